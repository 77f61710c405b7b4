package org.shufflekit.outputs.internal;

import java.io.IOException;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.DecimalWritable;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.keys.internal.KeyReader;

/** Passes on the fields of a {@link CompositeKey} straight from its bytes. */
final class KeyCells {
  private static final long NANOS_PER_SECOND = 1_000_000_000;

  private final KeyReader reader = new KeyReader();
  private final DecimalWritable decimal = new DecimalWritable();

  void write(CompositeKey key, CellSink sink) throws IOException {
    reader.wrap(key.encoded());
    for (int index = 0; reader.hasNext(); index++) {
      FieldType type = reader.type();
      if (type == FieldType.STRING) {
        ByteSink utf8 = reader.readUtf8();
        sink.stringCell(utf8.bytes(), 0, utf8.length());
      } else if (type == FieldType.LONG) {
        sink.longCell(reader.readLong());
      } else if (type == FieldType.DATE) {
        sink.dateCell(reader.readEpochDay());
      } else if (type == null) {
        reader.skip();
        sink.nullCell();
      } else {
        writeLessCommon(type, key, index, sink);
      }
    }
  }

  private void writeLessCommon(FieldType type, CompositeKey key, int index, CellSink sink)
      throws IOException {
    switch (type) {
      case BOOLEAN -> sink.booleanCell(reader.readBoolean());
      case FLOAT -> sink.floatCell(reader.readFloat());
      case DOUBLE -> sink.doubleCell(reader.readDouble());
      case DECIMAL -> sink.decimalCell(reader.readDecimal(decimal));
      case TIME -> sink.timeCell(reader.readSeconds(type) * NANOS_PER_SECOND + reader.nanos());
      case LOCAL_TIMESTAMP -> sink.localTimestampCell(reader.readSeconds(type), reader.nanos());
      case TIMESTAMP -> sink.timestampCell(reader.readSeconds(type), reader.nanos());
      default -> {
        // An enum's symbol and a nested record's fields need the key's schema.
        reader.skip();
        sink.cell(key.get(index));
      }
    }
  }
}
