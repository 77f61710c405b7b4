package org.shufflekit.inputs;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Mapper;
import org.shufflekit.inputs.internal.Batched;
import org.shufflekit.inputs.internal.rows.RowFailures;
import org.shufflekit.outputs.internal.TaskOutput;

/**
 * A mapper of rows that goes through Hadoop once a chunk instead of once a row. In a map-only job
 * on shufflekit's row output, it buffers what it writes too.
 *
 * @param <K> the output key
 * @param <V> the output value
 */
public abstract class RowMapper<K, V> extends Mapper<Position, Row, K, V> {
  /** Or a slow mapper could time out within one chunk. */
  private static final int ROWS_PER_PROGRESS = 64;

  /** For subclasses. */
  protected RowMapper() {}

  /** Called for each good row. {@code context.getCurrentKey()} is its position. */
  protected abstract void map(Row row, Context context) throws IOException, InterruptedException;

  @Override
  protected final void map(Position position, Row row, Context context)
      throws IOException, InterruptedException {
    map(row, context);
  }

  @Override
  public void run(Context taskContext) throws IOException, InterruptedException {
    TaskOutput output = TaskOutput.open(taskContext);
    Context context = output.wrap(taskContext);
    setup(context);
    try {
      while (context.nextKeyValue()) {
        mapChunk(context.getCurrentKey(), context.getCurrentValue(), context);
      }
    } finally {
      cleanup(context);
    }
    output.flush();
  }

  private void mapChunk(Position position, Row row, Context context)
      throws IOException, InterruptedException {
    try {
      int rows = 0;
      do {
        map(row, context);
        if (++rows % ROWS_PER_PROGRESS == 0) {
          context.progress();
        }
      } while (row instanceof Batched chunk && chunk.advance());
    } catch (IOException | RuntimeException e) {
      RowFailures.locate(e, position);
      throw e;
    }
  }
}
