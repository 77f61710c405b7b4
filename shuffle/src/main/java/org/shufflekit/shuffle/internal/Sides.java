package org.shufflekit.shuffle.internal;

import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.runs.internal.RecordCursor;
import org.shufflekit.runs.internal.RecordList;
import org.shufflekit.runs.internal.TaskResources;
import org.shufflekit.shuffle.JoinType;

/** A key's two sides. Its right records come first and are held; its left ones then stream past. */
final class Sides<K, L, R> implements Closeable {
  static final int RIGHT = 0;
  static final int LEFT = 1;
  static final int SUFFIX_BYTES = 1;

  /** Also the size of a block on disk, which each walk of the right side holds. */
  private static final long MOST_HELD_BYTES = 8 << 20;

  final RecordList rights;
  final ValueBytes<L> leftValues;
  final ValueBytes<R> rightValues;

  private final Groups<K> groups;

  Sides(Plan plan, Groups<K> groups, Configuration conf) {
    this.groups = groups;
    long held =
        Math.min(MOST_HELD_BYTES, Transport.runBytes(conf, TaskResources.heapBytes(conf) / 4));
    rights = new RecordList((int) held, TaskResources.tempFolder(conf));
    leftValues = ValueBytes.of(plan, plan.sources.get(0), conf);
    rightValues = ValueBytes.of(plan, plan.sources.get(1), conf);
  }

  static boolean keepsUnmatched(JoinType type, int side) {
    return type == JoinType.FULL || type == (side == LEFT ? JoinType.LEFT : JoinType.RIGHT);
  }

  /** Enters the next group and holds its right side. What is then left of the group is left. */
  void enterGroup() throws IOException {
    rights.close();
    groups.enter();
    while (groups.hasMoreInGroup() && isRight(groups.peek())) {
      rights.add(groups.skip());
    }
  }

  private static boolean isRight(RecordCursor record) {
    return record.bytes()[record.valueOffset() - SUFFIX_BYTES] == RIGHT;
  }

  @Override
  public void close() throws IOException {
    rights.close();
  }
}
