package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.Word;
import org.shufflekit.inputs.internal.Batched;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.SliceReader;
import org.shufflekit.inputs.internal.cells.CellParser;
import org.shufflekit.inputs.internal.cells.CellValue;
import org.shufflekit.inputs.internal.cells.Fault;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.FieldType;

/** The typed values of a row, whatever kind of file they came from. */
public abstract class TypedRow extends Row implements Batched {
  private static final int FIRST_TEXT_BYTES = 128;

  protected final Layout layout;
  protected final CellValue[] values;
  protected final CellParser parser;
  private final ReadOptions options;
  private final SliceReader<Position, Row> reader;
  private final RowLedger ledger;
  private final Place place;
  private final Text[] lowerCase;

  protected TypedRow(
      Layout layout, ReadOptions options, SliceReader<Position, Row> reader, Place place) {
    this.layout = layout;
    this.options = options;
    this.reader = reader;
    this.place = place;
    ledger = reader.ledger();
    parser = new CellParser(options);
    values =
        layout.columns().stream()
            .map(column -> new CellValue(column.type(), column.optional()))
            .toArray(CellValue[]::new);
    lowerCase = texts(values.length);
  }

  protected static Text[] texts(int count) {
    return Stream.generate(TypedRow::roomyText).limit(count).toArray(Text[]::new);
  }

  /**
   * Keys and bins read a text eight bytes at a time, which is slow at the very end of its array.
   */
  protected static Text roomyText() {
    Text text = new Text(new byte[FIRST_TEXT_BYTES]);
    text.clear();
    return text;
  }

  /** The place in {@link #values}, and in other arrays by column, that a column uses. */
  protected int slot(int column) {
    return column;
  }

  protected CellValue value(int column) {
    return values[column];
  }

  /** Describes a cell's fault, or stops the task if it is a limit. */
  protected final BadRow badCell(int column, Fault fault) throws IOException {
    BadRow bad = new BadRow(layout.columnName(column), string(column), fault.phrase());
    if (fault == Fault.TOO_MANY_DIGITS) {
      throw place.failure(
          "%s. The limit is %s: raise %s"
              .formatted(
                  bad.message(), options.maxNumberDigits(), InputSettings.MAX_NUMBER_DIGITS));
    }
    return bad;
  }

  @Override
  public final boolean advance() throws IOException, InterruptedException {
    return reader.advance();
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public int cellCount() {
    return layout.fields().size();
  }

  @Override
  public final boolean isNull(int column) {
    return value(column).isNull;
  }

  @Override
  public boolean is(int column, Word word) {
    Text text = text(column);
    return word.matches(text.getBytes(), 0, text.getLength());
  }

  @Override
  public final Text lowerCase(int column) {
    Text lower = lowerCase[slot(column)];
    lower.set(text(column));
    byte[] bytes = lower.getBytes();
    for (int i = 0; i < lower.getLength(); i++) {
      if (bytes[i] < 0) {
        lower.set(string(column).toLowerCase(Locale.ROOT));
        break;
      }
      if (bytes[i] >= 'A' && bytes[i] <= 'Z') {
        bytes[i] = (byte) (bytes[i] | 0x20);
      }
    }
    return lower;
  }

  @Override
  public final long longValue(int column) {
    return typed(column, FieldType.LONG, FieldType.INT).integer;
  }

  @Override
  public final double doubleValue(int column) {
    return typed(column, FieldType.DOUBLE, FieldType.FLOAT).real;
  }

  @Override
  public final boolean booleanValue(int column) {
    return typed(column, FieldType.BOOLEAN, FieldType.BOOLEAN).integer != 0;
  }

  @Override
  public final DecimalWritable decimal(int column) {
    CellValue value = value(column);
    if (value.type != FieldType.DECIMAL || value.isNull) {
      value.decimal.set(longValue(column));
    }
    return value.decimal;
  }

  @Override
  public final long epochSecond(int column) {
    return typed(column, FieldType.TIMESTAMP, FieldType.TIMESTAMP).integer;
  }

  @Override
  public final int nano(int column) {
    return typed(column, FieldType.TIMESTAMP, FieldType.TIMESTAMP).nano;
  }

  @Override
  public final long epochDay(int column) {
    CellValue value = typed(column, FieldType.TIMESTAMP, FieldType.DATE);
    return value.type == FieldType.DATE ? value.integer : parser.epochDay(value.integer);
  }

  @Override
  public @Nullable Object get(int column) {
    CellValue value = value(column);
    if (value.isNull) {
      return null;
    }
    return switch (value.type) {
      case BOOLEAN -> Boolean.valueOf(value.integer != 0);
      case INT -> Integer.valueOf((int) value.integer);
      case LONG -> Long.valueOf(value.integer);
      case FLOAT -> Float.valueOf((float) value.real);
      case DOUBLE -> Double.valueOf(value.real);
      case DECIMAL -> value.decimal.toBigDecimal();
      case DATE -> date(column);
      case TIMESTAMP -> instant(column);
      default -> string(column);
    };
  }

  @Override
  public final void filteredOut(int column) {
    ledger.filterOut(slot(Objects.checkIndex(column, size())));
  }

  @Override
  public final void reject(String reason) throws IOException {
    ledger.reject(place, BadRow.of(reason));
  }

  @Override
  public String toString() {
    return line().toString();
  }

  private CellValue typed(int column, FieldType type, FieldType alternative) {
    CellValue value = value(column);
    if ((value.type != type && value.type != alternative) || value.isNull) {
      throw notA(type, column);
    }
    return value;
  }

  private IllegalStateException notA(FieldType type, int column) {
    return new IllegalStateException(
        "Cannot read column %s as %s: it is %s"
            .formatted(
                layout.columnName(column), type, isNull(column) ? "null" : value(column).type));
  }
}
