package org.shufflekit.jobs.useractions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserActionsTest {
  @TempDir Path folder;

  @Test
  void countsPerUserAndKind() {
    assertThat(new UserActions().run("samples", "-").lines())
        .containsExactlyInAnyOrder("alice\tlogin\t1", "alice\tview\t1", "bob\tlogout\t1");
  }

  @Test
  void mergedActionsAreOneGroupThoughOthersSortBetweenThem() throws IOException {
    String in =
        input("ann,1628534401,add_to_cart", "ann,1628534402,LOGIN", "ann,1628534403,View_Product");

    assertThat(new UserActions().run("--shuffle=stock", in, "-").lines())
        .containsExactlyInAnyOrder("ann\tlogin\t1", "ann\tview\t2");
  }

  @Test
  void mergeReplacesTheDefault() throws IOException {
    String in =
        input(
            "ann,1628534401,add_to_cart",
            "ann,1628534402,login",
            "ann,1628534403,logout",
            "ann,1628534404,pay");

    assertThat(
            new UserActions()
                .run("--merge", "Login, logout=Session", "--merge", "pay=${user.name}", in, "-")
                .lines())
        .containsExactlyInAnyOrder(
            "ann\tadd_to_cart\t1", "ann\tsession\t2", "ann\t${user.name}\t1");
  }

  @Test
  void aMergeWithoutAKindIsAWrongCall() {
    assertThat(new UserActions().run("--merge=login,logout", "samples", "-").status()).isEqualTo(2);
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }

  @Test
  void aForeignHeaderIsNotCounted() throws IOException {
    String in = input("who,when,what", "ann,1628534401,login", "ann,,login");

    assertThat(new UserActions().run(in, "-").err()).contains("in:1", "--header");
    assertThat(new UserActions().run("--header", in, "-").lines()).containsExactly("ann\tlogin\t2");
  }
}
