package org.shufflekit.keys;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One field of a {@link KeySchema}. Immutable. */
public final class KeyField {
  enum Nulls {
    REFUSED,
    LAST,
    FIRST
  }

  private final String name;
  private final FieldType type;
  private final boolean descending;
  private final Nulls nulls;
  private final List<String> symbols;
  private final @Nullable KeySchema nested;
  private final @Nullable Derivation derivation;

  KeyField(
      String name,
      FieldType type,
      boolean descending,
      Nulls nulls,
      List<String> symbols,
      @Nullable KeySchema nested,
      @Nullable Derivation derivation) {
    this.name = name;
    this.type = type;
    this.descending = descending;
    this.nulls = nulls;
    this.symbols = symbols;
    this.nested = nested;
    this.derivation = derivation;
  }

  /** The field's name. */
  public String name() {
    return name;
  }

  /** The field's type. */
  public FieldType type() {
    return type;
  }

  /** Whether values sort from greatest to least. */
  public boolean descending() {
    return descending;
  }

  /** Whether the field may be null. */
  public boolean nullable() {
    return nulls != Nulls.REFUSED;
  }

  /** Whether nulls sort first, in either direction, rather than last. */
  public boolean nullsFirst() {
    return nulls == Nulls.FIRST;
  }

  /** The symbols of an enum field, in order; empty for another type. */
  public List<String> symbols() {
    return symbols;
  }

  /** The schema of a record field. Fails for another type. */
  public KeySchema nested() {
    if (nested == null) {
      throw new IllegalStateException("Cannot look into key field '" + this + "'");
    }
    return nested;
  }

  boolean isDerived() {
    return derivation != null;
  }

  KeyField with(boolean descending, Nulls nulls, @Nullable Derivation derivation) {
    return new KeyField(name, type, descending, nulls, symbols, nested, derivation);
  }

  Nulls nulls() {
    return nulls;
  }

  /** What derives the value by which the field is ordered, if anything does. */
  public @Nullable Derivation derivation() {
    return derivation;
  }

  private String derivationName() {
    return derivation == null ? "" : derivation.getClass().getName();
  }

  boolean hasPayload() {
    return type == FieldType.DECIMAL || isDerived() || (nested != null && nested.hasPayload());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KeyField that
        && name.equals(that.name)
        && type == that.type
        && descending == that.descending
        && nulls == that.nulls
        && symbols.equals(that.symbols)
        && Objects.equals(nested, that.nested)
        && derivationName().equals(that.derivationName());
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, type.name(), descending);
  }

  /** Describes the field, as in {@code day date descending}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(name).append(' ');
    text.append(type.name().toLowerCase(Locale.ROOT));
    text.append(nested != null ? nested : symbols.isEmpty() ? "" : symbols);
    if (derivation != null) {
      text.append(derivation instanceof CaseFolding ? " ignoring case" : " by " + derivationName());
    }
    text.append(descending ? " descending" : "");
    return text.append(nullsFirst() ? " nulls first" : nullable() ? " nullable" : "").toString();
  }
}
