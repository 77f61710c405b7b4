package org.shufflekit.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Picks from a chain of exceptions the one message that the user needs: that of the deepest
 * exception of ours, or else of the root cause.
 */
final class FailureMessages {
  private static final int DEEPEST_CHAIN = 100; // causes can form a cycle

  /** Types so general that their name adds nothing to their message. */
  private static final Set<String> GENERAL_TYPES =
      Set.of(
          "java.io.IOException",
          "java.io.FileNotFoundException",
          "java.lang.IllegalArgumentException",
          "java.lang.IllegalStateException",
          "java.lang.RuntimeException");

  private record Link(String type, @Nullable String message) {
    static Link parse(String text) {
      int colon = text.indexOf(": ");
      return colon < 0
          ? new Link(text.strip(), null)
          : new Link(text.substring(0, colon), text.substring(colon + 2).strip());
    }

    boolean isOurs() {
      return type.startsWith("org.shufflekit.");
    }

    String describe() {
      String name = type.substring(type.lastIndexOf('.') + 1);
      if (message == null) {
        return name;
      }
      return isOurs() || GENERAL_TYPES.contains(type) ? message : name + ": " + message;
    }
  }

  private FailureMessages() {}

  static String of(Throwable failure) {
    List<Link> chain = new ArrayList<>();
    for (Throwable t = failure; t != null && chain.size() < DEEPEST_CHAIN; t = t.getCause()) {
      chain.add(new Link(t.getClass().getName(), t.getMessage()));
    }
    return choose(chain);
  }

  /** The same for what a cluster reports, which is a printed stack trace or a plain sentence. */
  static String ofDiagnostics(String diagnostics) {
    if (!diagnostics.contains("\n\tat ")) {
      return diagnostics.strip();
    }
    List<Link> chain = new ArrayList<>();
    for (String section : diagnostics.replaceFirst("^Error: ", "").split("\nCaused by: ", -1)) {
      chain.add(Link.parse(section.split("\n\t(at |\\.\\.\\. )", 2)[0]));
    }
    return choose(chain);
  }

  private static String choose(List<Link> chain) {
    for (int i = chain.size() - 1; i >= 0; i--) {
      if (chain.get(i).isOurs()) {
        return chain.get(i).describe();
      }
    }
    return chain.get(chain.size() - 1).describe();
  }
}
