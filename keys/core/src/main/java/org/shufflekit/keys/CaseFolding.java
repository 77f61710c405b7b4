package org.shufflekit.keys;

/** Makes strings equal when they are by {@link String#equalsIgnoreCase}, whatever the locale. */
final class CaseFolding implements Derivation {
  @Override
  public String derive(String original) {
    StringBuilder folded = new StringBuilder(original.length());
    int at = 0;
    while (at < original.length()) {
      int codePoint = original.codePointAt(at);
      folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(codePoint)));
      at += Character.charCount(codePoint);
    }
    return folded.toString();
  }
}
