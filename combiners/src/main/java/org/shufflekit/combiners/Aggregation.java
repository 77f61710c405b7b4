package org.shufflekit.combiners;

import org.apache.hadoop.conf.Configuration;
import org.shufflekit.combiners.internal.Formula;
import org.shufflekit.combiners.internal.FormulaParser;

/**
 * An immutable description of what to compute for each key. Get one from {@link Aggregations}.
 *
 * @param <V> what the mapper writes
 * @param <R> the result for a key; the object may be reused for the next key
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc does allow @hidden on a method.
public final class Aggregation<V, R> {
  private static final String SETTING = "shufflekit.aggregation";

  private final Formula formula;

  Aggregation(Formula formula) {
    this.formula = formula;
  }

  /**
   * Returns this aggregation applied to one cell, counted from 0, of a mapper value that has
   * several. Null cells are left out. The result is one cell: where a key has only nulls, a count
   * is 0 and a sum, min, max or mean is null.
   */
  public Aggregation<Cells, Cells> onCell(int index) {
    return new Aggregation<>(Formula.cell(index, formula));
  }

  /** Returns the class of the values that this accepts. */
  @SuppressWarnings("unchecked") // Aggregations pairs each formula with its own types.
  public Class<V> valueClass() {
    return (Class<V>) formula.valueClass();
  }

  /** Returns the class of the results. */
  @SuppressWarnings("unchecked") // Aggregations pairs each formula with its own types.
  public Class<R> resultClass() {
    return (Class<R>) formula.resultClass();
  }

  /**
   * Saves this in a job's configuration, for {@link #load}.
   *
   * @hidden
   */
  public void store(Configuration conf) {
    conf.set(SETTING, formula.toString());
  }

  /**
   * Returns the aggregation that {@link #store} saved.
   *
   * @hidden
   */
  public static Aggregation<?, ?> load(Configuration conf) {
    String text = conf.get(SETTING);
    if (text == null) {
      throw new IllegalArgumentException("Cannot load an aggregation: " + SETTING + " is not set");
    }
    return new Aggregation<>(FormulaParser.parse(text, conf));
  }

  /**
   * Not API.
   *
   * @hidden
   */
  public Formula formula() {
    return formula;
  }

  /** Returns a short description, such as {@code sum DecimalWritable}. */
  @Override
  public String toString() {
    return formula.toString().replaceAll("[^ ]*[.$]", "");
  }
}
