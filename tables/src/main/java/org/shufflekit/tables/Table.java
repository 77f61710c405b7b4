package org.shufflekit.tables;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.InputPreview;
import org.shufflekit.inputs.RowInputFormat;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.avro.AvroPreview;
import org.shufflekit.inputs.avro.AvroRowInputFormat;
import org.shufflekit.keys.FieldType;
import org.shufflekit.outputs.RowFormat;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.outputs.RowSchema;
import org.shufflekit.outputs.avro.AvroRows;
import org.shufflekit.outputs.avro.internal.AvroCells;

/**
 * A job's input, seen before submission as a table with the columns of its first file. A wrong
 * column or type is refused with an {@link IllegalArgumentException} that gives the valid ones.
 */
public final class Table {
  static final String IS_AVRO = "shufflekit.table.avro";

  private final InputPreview preview;
  private final @Nullable Schema avroSchema;
  private final Map<Integer, Column> guesses = new TreeMap<>();

  private Table(InputPreview preview, @Nullable Schema avroSchema) {
    this.preview = preview;
    this.avroSchema = avroSchema;
  }

  /**
   * Looks at the input that a configuration names.
   *
   * @param choices all the columns that the user named, which show which row is the header
   */
  public static Table open(Configuration conf, List<ColumnChoice> choices) throws IOException {
    if (AvroRowInputFormat.isAvro(conf)) {
      AvroPreview avro = AvroPreview.of(conf);
      return new Table(avro, avro.schema());
    }
    List<String> names = choices.stream().map(ColumnChoice::name).toList();
    return new Table(InputPreview.of(conf, names), null);
  }

  /** Finds a column to group, join or count. With no type given, text is a string. */
  public Column stored(ColumnChoice choice) {
    int index = indexOf(choice.name());
    FieldType type = Objects.requireNonNullElse(choice.type(), preview.storedType(index));
    List<String> symbols =
        type == FieldType.ENUM
            ? AvroFields.branches(avroField(index)).get(0).getEnumSymbols()
            : List.of();
    return new Column(
        index, names().get(index), type, symbols, choice.descending(), choice.nullsFirst());
  }

  /**
   * Finds a column to order or compute on. With no type given, text is a decimal, a date or a
   * timestamp if its first cells are.
   */
  public Column inferred(ColumnChoice choice) throws IOException {
    Column column = stored(choice);
    if (choice.type() != null || isAvro()) {
      return column;
    }
    Column guess = guesses.get(column.index());
    if (guess == null) {
      guess = column.as(preview.inferType(column.index()));
      guesses.put(column.index(), guess);
    }
    return column.as(guess.type());
  }

  /** A sentence on each type that was {@link #inferred}, for the job's summary. */
  public List<String> notes() {
    return guesses.values().stream()
        .map(column -> "Inferred: column " + column.name() + " is a " + column.typeName())
        .toList();
  }

  /**
   * Sets the job's input format. Column i of each {@code Row} is the i-th of these, and a cell that
   * does not fit its type makes a bad row.
   */
  public void read(Job job, List<Column> columns) {
    RowLayout layout =
        preview.layout(
            columns.stream().map(c -> new InputPreview.Column(c.index(), c.type())).toList());
    if (avroSchema == null) {
      RowInputFormat.configure(job, layout);
    } else {
      AvroRowInputFormat.configure(job, layout, avroSchema);
    }
    job.getConfiguration().setBoolean(IS_AVRO, isAvro());
    Column.store(columns, job.getConfiguration());
  }

  /**
   * Makes the job write rows from {@link TableRows#whole}, as the values of {@code NullWritable}
   * keys. They keep the input's header and delimiter, or its schema.
   */
  public void writeWholeRows(Job job) {
    if (avroSchema == null) {
      RowOutputFormat.configure(job, rowSchema(strings(names()), hasHeader()));
    } else {
      AvroRows.configure(job, avroSchema);
    }
    RowOutputFormat.setRawValues(job);
  }

  /**
   * Makes the job write rows of other columns, all nullable. They have the input's delimiter, a
   * header if it has one, and its format unless the job has chosen.
   */
  public void writeColumns(Job job, List<Column> columns) {
    RowOutputFormat.configure(job, rowSchema(columns, hasHeader()));
    if (isAvro()) {
      job.getConfiguration().setIfUnset(RowFormat.SETTING, "avro");
      keepNanos(job.getConfiguration(), columns);
    }
  }

  /** Avro output keeps microseconds, unless one of these columns is known to be finer. */
  void keepNanos(Configuration conf, List<Column> columns) {
    if (isAvro()
        && columns.stream()
            .anyMatch(c -> c.index() >= 0 && AvroFields.hasNanos(avroField(c.index())))) {
      conf.setIfUnset(AvroCells.NANOS, "true");
    }
  }

  RowSchema rowSchema(List<Column> columns, boolean header) {
    RowSchema.Builder schema = RowSchema.builder().delimiter(preview.delimiter());
    columns.forEach(column -> schema.column(column.name(), column.type()).nullable());
    return (header ? schema.header() : schema).build();
  }

  static List<Column> strings(List<String> names) {
    return names.stream().map(name -> Column.computed(name, FieldType.STRING)).toList();
  }

  List<String> names() {
    return preview.columnNames();
  }

  boolean hasHeader() {
    return preview.hasHeader();
  }

  boolean isAvro() {
    return avroSchema != null;
  }

  Schema avroField(int index) {
    return Objects.requireNonNull(avroSchema).getFields().get(index).schema();
  }

  private int indexOf(String name) {
    int colon = name.lastIndexOf(':');
    if (colon >= 0 && names().stream().noneMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          ("Invalid column \"%s\": \"%s\" is not a type (%s), desc or nulls-first."
                  + " The columns are: %s")
              .formatted(
                  name,
                  name.substring(colon + 1),
                  String.join(", ", ColumnChoice.TYPES),
                  String.join(", ", names())));
    }
    return preview.indexOf(name);
  }
}
