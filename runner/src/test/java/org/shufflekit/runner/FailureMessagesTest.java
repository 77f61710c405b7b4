package org.shufflekit.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class FailureMessagesTest {
  @Test
  void ourDeepestExceptionSpeaksRatherThanItsCauseOrItsWrappers() {
    assertSays(
        new IOException(
            "Spill failed", new RunException("in:3: two\nlines", new IOException("why"))),
        "in:3: two\nlines: why");
  }

  @Test
  void otherwiseTheRootCauseDoes() {
    assertSays(new RuntimeException(new IOException("No space left")), "No space left");
  }

  @Test
  void anUnusualExceptionIsNamed() {
    assertSays(new NullPointerException(), "NullPointerException");
    assertSays(new OutOfMemoryError("Java heap space"), "OutOfMemoryError: Java heap space");
  }

  @Test
  void aClustersPlainSentenceIsKept() {
    assertThat(FailureMessages.ofDiagnostics("Container killed: over its limit\n"))
        .isEqualTo("Container killed: over its limit");
  }

  /** Checks the exception itself, and the text in which a cluster would report it. */
  private static void assertSays(Throwable failure, String message) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));

    assertThat(FailureMessages.of(failure)).isEqualTo(message);
    assertThat(FailureMessages.ofDiagnostics("Error: " + trace)).isEqualTo(message);
  }
}
