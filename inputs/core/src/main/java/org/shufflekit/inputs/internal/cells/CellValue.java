package org.shufflekit.inputs.internal.cells;

import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.FieldType;

/** The value of one column in the current row. Which fields count depends on the type. */
public final class CellValue {
  public final FieldType type;
  public final boolean optional;
  public final DecimalWritable decimal = new DecimalWritable();

  public boolean isNull;

  /** An integer, 0 or 1 for a boolean, an epoch day or an epoch second. */
  public long integer;

  public int nano;
  public double real;

  public CellValue(FieldType type, boolean optional) {
    this.type = type;
    this.optional = optional;
  }
}
