package org.shufflekit.tables;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.Row;
import org.shufflekit.keys.internal.ByteSink;

/**
 * Gives a mapper of either side of a {@link TableJoin} its values. They are already in the output's
 * form, so a row is formatted once however many it matches.
 */
public final class JoinHalves {
  private final FieldWriter writer;
  private final int[] sources;
  private final int firstField;

  /** How many of the sources are for the left half that a right row brings. */
  private final int standInFields;

  private final ByteSink bytes = new ByteSink();
  private final Text half = new Text();

  /** Loads the side from the mapper's configuration. */
  public JoinHalves(Configuration conf) {
    JoinShape.Half side = JoinShape.Half.load(conf);
    writer = FieldWriter.load(conf);
    sources = side.sources().stream().mapToInt(Integer::intValue).toArray();
    firstField = side.firstField();
    standInFields = side.isRight() ? JoinedRows.leftFields(conf) - firstField : 0;
  }

  /** A row's half of a joined row. It is reused. */
  public Text of(Row row) throws IOException {
    bytes.clear();
    write(row, 0, standInFields);
    int standInLength = bytes.length();
    write(row, standInFields, sources.length);
    if (standInFields > 0) {
      bytes.writeInt(standInLength);
    }
    half.set(bytes.bytes(), 0, bytes.length());
    return half;
  }

  private void write(Row row, int from, int to) throws IOException {
    for (int i = from; i < to; i++) {
      if (sources[i] == JoinShape.Half.NULL) {
        writer.writeNull(firstField + i, bytes);
      } else {
        writer.write(firstField + i, row, sources[i], bytes);
      }
    }
  }
}
