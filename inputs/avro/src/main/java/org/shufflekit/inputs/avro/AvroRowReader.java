package org.shufflekit.inputs.avro;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.Position;
import org.shufflekit.inputs.Row;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.rows.BadRow;
import org.shufflekit.inputs.internal.rows.Place;

/** Reads records as rows, and hands on only those that fit the layout. */
final class AvroRowReader extends ContainerReader<GenericRecord, Position, Row> implements Place {
  private final Layout layout;
  private final AvroRow row;

  AvroRowReader(TaskAttemptContext context) throws IOException {
    super(context, Container.genericData());
    layout = Layout.load(context.getConfiguration());
    row = new AvroRow(layout, this);
  }

  @Override
  public void open(FileSlice slice) throws IOException {
    super.open(slice);
    Schema schema = container.recordSchema();
    List<String> names = schema.getFields().stream().map(Schema.Field::name).toList();
    List<Schema.Field> fields = new ArrayList<>();
    for (String name : layout.fields()) {
      int index = Layout.indexOf(names, name);
      if (index < 0 || Layout.isAmbiguous(names, name)) {
        throw new InputException(
            "Cannot read %s: it has no single field %s. Its fields are: %s"
                .formatted(slice.name(), name, String.join(", ", names)));
      }
      fields.add(schema.getFields().get(index));
    }
    row.startFile(schema, fields);
  }

  @Override
  public boolean advance() throws IOException {
    while (container.next()) {
      ledger().countRow();
      BadRow bad = row.convert();
      if (bad == null) {
        return true;
      }
      ledger().reject(this, bad);
    }
    return false;
  }

  @Override
  public Position key() {
    return this;
  }

  @Override
  public Row value() {
    return row;
  }

  @Override
  public Path file() {
    return container.slice().path();
  }

  @Override
  public long offset() {
    return container.blockOffset();
  }

  @Override
  public String describe() {
    return container.describe();
  }

  /** As JSON, which has the fields that the layout leaves out too. */
  @Override
  public void copyRow(Text into) {
    into.set(container.datum().toString());
  }

  @Override
  public InputException failure(String reason) {
    return new InputException("Cannot read " + describe() + ": " + reason);
  }
}
