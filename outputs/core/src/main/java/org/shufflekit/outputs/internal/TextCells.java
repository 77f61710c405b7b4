package org.shufflekit.outputs.internal;

import java.io.IOException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HexFormat;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.internal.ByteSink;

/** Appends the text of each cell to a buffer. A subclass puts in what goes between cells. */
public abstract class TextCells extends CellSink {
  private final ZoneId zone;
  private final TimeText times;
  private final StringBuilder javaText = new StringBuilder();

  /** Where the text goes. */
  protected ByteSink out = new ByteSink();

  protected TextCells(ZoneId zone) {
    this.zone = zone;
    this.times = new TimeText(zone);
  }

  /** The zone that {@code shufflekit.zone} names; UTC by default, never the machine's. */
  public static ZoneId zoneOf(Configuration conf) {
    String id = conf.getTrimmed("shufflekit.zone");
    try {
      return id == null ? ZoneOffset.UTC : ZoneId.of(id);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException("Invalid shufflekit.zone: '" + id + "'");
    }
  }

  /**
   * Called after each cell's text.
   *
   * @param anyText false if the text holds only ASCII letters, digits, inner spaces and {@code
   *     +-.:}
   */
  protected abstract void endCell(boolean anyText) throws IOException;

  @Override
  protected final ZoneId zone() {
    return zone;
  }

  @Override
  public final void nullCell() throws IOException {
    endCell(false);
  }

  @Override
  public final void booleanCell(boolean value) throws IOException {
    NumberText.appendAscii(String.valueOf(value), out);
    endCell(false);
  }

  @Override
  public final void longCell(long value) throws IOException {
    NumberText.appendLong(value, out);
    endCell(false);
  }

  @Override
  public final void floatCell(float value) throws IOException {
    javaText.setLength(0);
    NumberText.appendFloating(javaText.append(value), out);
    endCell(false);
  }

  @Override
  public final void doubleCell(double value) throws IOException {
    javaText.setLength(0);
    NumberText.appendFloating(javaText.append(value), out);
    endCell(false);
  }

  @Override
  public final void decimalCell(DecimalWritable value) throws IOException {
    NumberText.appendDecimal(value, out);
    endCell(false);
  }

  @Override
  public final void stringCell(byte[] utf8, int offset, int length) throws IOException {
    out.write(utf8, offset, length);
    endCell(true);
  }

  @Override
  public final void bytesCell(byte[] bytes, int offset, int length) throws IOException {
    NumberText.appendAscii(HexFormat.of().formatHex(bytes, offset, offset + length), out);
    endCell(false);
  }

  @Override
  public final void dateCell(long epochDay) throws IOException {
    times.appendDate(epochDay, out);
    endCell(false);
  }

  @Override
  public final void timeCell(long nanoOfDay) throws IOException {
    TimeText.appendTime(nanoOfDay, out);
    endCell(false);
  }

  @Override
  public final void localTimestampCell(long epochSecond, int nano) throws IOException {
    times.appendLocal(epochSecond, nano, out);
    endCell(false);
  }

  @Override
  public final void timestampCell(long epochSecond, int nano) throws IOException {
    times.appendInstant(epochSecond, nano, out);
    endCell(false);
  }

  @Override
  public void rawCells(byte[] utf8, int offset, int length) throws IOException {
    stringCell(utf8, offset, length);
  }
}
