package org.shufflekit.jobs.join;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JoinTest {
  @Test
  void aLeftJoinKeepsAUserWithNoOrders() {
    assertThat(
            new Join()
                .run("--on=id=user", "--type=left", "samples/users.csv", "samples/orders.csv", "-")
                .lines())
        .containsExactlyInAnyOrder(
            "id,name,item,price", "1,ann,pen,2.50", "1,ann,bag,30", "2,bob,,", "3,cy,ink,12");
  }
}
