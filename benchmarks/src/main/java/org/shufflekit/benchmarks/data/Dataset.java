package org.shufflekit.benchmarks.data;

/** Describes one generated input, at scale 1. */
public record Dataset(Scenario scenario, long rows, Keys keys, Form form) {
  /** Plain text with skewed keys. */
  public static Dataset of(Scenario scenario, long rows) {
    return new Dataset(scenario, rows, Keys.SKEWED, Form.PLAIN);
  }

  public Dataset with(Keys other) {
    return new Dataset(scenario, rows, other, form);
  }

  public Dataset as(Form other) {
    return new Dataset(scenario, rows, keys, other);
  }

  /** Multiplies the rows, but leaves at least a hundred. */
  public Dataset times(double factor) {
    return new Dataset(scenario, Math.max(100, Math.round(rows * factor)), keys, form);
  }
}
