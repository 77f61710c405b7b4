package org.shufflekit.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;

class WordTest {
  private static boolean matches(String word, String text) {
    byte[] bytes = (">" + text).getBytes(UTF_8);
    return Word.of(word).matches(bytes, 1, bytes.length - 1);
  }

  @Test
  void onlyLetterCaseIsIgnored() {
    assertThat(matches("Female", "fEMALE")).isTrue();
    assertThat(matches("Ärztin", "äRZTIN")).isTrue();
    assertThat(matches("女", "女")).isTrue();
    assertThat(matches("female", "male")).isFalse();
    assertThat(matches("a[", "a{")).isFalse();
  }

  @Test
  void theLastOccurrenceIsFoundWithAnyBlanks() {
    Word marker = Word.of("tags =");
    assertThat(marker.endOfLast(new Text("tags = a TAGS=b=c"))).isEqualTo(14);
    assertThat(marker.endOfLast(new Text("tags \t ="))).isEqualTo(8);
    assertThat(marker.endOfLast(new Text("ags = tags"))).isEqualTo(-1);
  }
}
