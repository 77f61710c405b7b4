package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.DecimalWritable;

/** Receives the cells of a row in order, each in a form that needs no allocation. */
public abstract class CellSink {
  private final CellDispatch cells = new CellDispatch(this);

  /** Receives the cells of a key or value: none, one, or one per field. */
  public final void cells(@Nullable Object keyOrValue) throws IOException {
    cells.writeAll(keyOrValue);
  }

  /** Receives any value as one cell. */
  public final void cell(@Nullable Object value) throws IOException {
    cells.writeOne(value);
  }

  public abstract void nullCell() throws IOException;

  public abstract void booleanCell(boolean value) throws IOException;

  public abstract void longCell(long value) throws IOException;

  public abstract void floatCell(float value) throws IOException;

  public abstract void doubleCell(double value) throws IOException;

  public abstract void decimalCell(DecimalWritable value) throws IOException;

  public abstract void stringCell(byte[] utf8, int offset, int length) throws IOException;

  public abstract void bytesCell(byte[] bytes, int offset, int length) throws IOException;

  public abstract void dateCell(long epochDay) throws IOException;

  public abstract void timeCell(long nanoOfDay) throws IOException;

  /** A date and time with no zone, counted as if it were in UTC. */
  public abstract void localTimestampCell(long epochSecond, int nano) throws IOException;

  public abstract void timestampCell(long epochSecond, int nano) throws IOException;

  /** Any number of cells that are already delimited and quoted. */
  public abstract void rawCells(byte[] utf8, int offset, int length) throws IOException;

  /** The zone in which instants become text. */
  protected abstract ZoneId zone();
}
