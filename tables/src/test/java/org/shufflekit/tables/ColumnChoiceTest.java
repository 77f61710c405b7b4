package org.shufflekit.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.shufflekit.keys.FieldType;

class ColumnChoiceTest {
  @Test
  void aTypeAndAnOrderFollowTheNameInAnyCaseAndSequence() {
    assertThat(ColumnChoice.parseOrder("2:long:desc, date:NULLS-FIRST:Date,desc"))
        .containsExactly(
            new ColumnChoice("2", FieldType.LONG, true, false),
            new ColumnChoice("date", FieldType.DATE, false, true),
            new ColumnChoice("desc", null, false, false));
  }

  @Test
  void otherColonsAndInnerQuotesBelongToTheName() {
    assertThat(ColumnChoice.parseList("geo:lat:double,5\" nail,sum(v:long)"))
        .extracting(ColumnChoice::name)
        .containsExactly("geo:lat", "5\" nail", "sum(v:long)");
  }

  @Test
  void quotesKeepANameWhole() {
    assertThat(ColumnChoice.parseList("\"a,b\":long, \"x:desc\",\"say \"\"a,b\"\"\""))
        .extracting(ColumnChoice::name)
        .containsExactly("a,b", "x:desc", "say \"a,b\"");
    assertThat(ColumnChoice.split("sum(\"a,b\"),count", ','))
        .containsExactly("sum(\"a,b\")", "count");
  }

  @Test
  void aMissingNameAnOpenQuoteAndAMisplacedOrderAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ColumnChoice.parseList("a,,b"))
        .withMessageContaining("header name");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ColumnChoice.parseList("\"a,b"))
        .withMessageContaining("never closes");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ColumnChoice.parseList("a:desc"))
        .withMessageContaining("no order");
  }
}
