package org.shufflekit.tables;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparator;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.shuffle.Joined;

/** Puts the values from {@link JoinHalves} together, in the reducer of a {@link TableJoin}. */
public final class JoinedRows {
  private static final String LEFT_FIELDS = "shufflekit.table.join.left-fields";
  private static final String STAND_INS = "shufflekit.table.join.stand-ins";

  private final FieldWriter writer;
  private final int leftFields;

  /** Whether each right value starts with a left half, and ends with that half's length. */
  private final boolean hasStandIns;

  private final ByteSink nulls = new ByteSink();
  private final Text row = new Text();

  /** Loads the join from the reducer's configuration. */
  public JoinedRows(Configuration conf) {
    writer = FieldWriter.load(conf);
    leftFields = leftFields(conf);
    hasStandIns = conf.getBoolean(STAND_INS, false);
  }

  static void configure(Configuration conf, int leftFields, boolean hasStandIns) {
    conf.setInt(LEFT_FIELDS, leftFields);
    conf.setBoolean(STAND_INS, hasStandIns);
  }

  static int leftFields(Configuration conf) {
    int fields = conf.getInt(LEFT_FIELDS, -1);
    if (fields < 0) {
      throw new IllegalArgumentException("Cannot join rows: call TableJoin.writeJoinedRows first");
    }
    return fields;
  }

  /** The row of one result of the join. It is reused. */
  public Text of(Joined<Text, Text> halves) throws IOException {
    Text left = halves.left();
    Text right = halves.right();
    row.clear();
    if (left != null) {
      row.set(left);
    }
    if (right == null) {
      appendNulls();
    } else {
      int end = right.getLength() - (hasStandIns ? Integer.BYTES : 0);
      int start =
          hasStandIns && left != null ? WritableComparator.readInt(right.getBytes(), end) : 0;
      row.append(right.getBytes(), start, end - start);
    }
    writer.finish(row);
    return row;
  }

  /** Made on first need, since the right fields admit null only if that can come. */
  private void appendNulls() throws IOException {
    if (nulls.length() == 0) {
      for (int field = leftFields; field < writer.fields(); field++) {
        writer.writeNull(field, nulls);
      }
    }
    row.append(nulls.bytes(), 0, nulls.length());
  }
}
