package org.shufflekit.combiners.internal;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.map.WrappedMapper;
import org.shufflekit.combiners.Aggregation;

/** Runs the user's mapper with its output going into the table, and writes partials. */
public final class AggregatingMapper extends Mapper<Object, Object, Object, Object> {
  @Override
  public void run(Context context) throws IOException, InterruptedException {
    AggregatingWiring.checkIntact(context);
    Configuration conf = context.getConfiguration();
    @SuppressWarnings("unchecked") // The codec checks the class of each key.
    Class<Object> keyClass = (Class<Object>) context.getMapOutputKeyClass();
    Partial partial = new Partial();
    ObjectKeyTable<Object> table =
        new ObjectKeyTable<>(
            keyClass,
            Aggregation.load(conf),
            conf,
            (key, bytes, offset, length) -> {
              partial.set(bytes, offset, length);
              context.write(key, partial);
            });
    AggregatingWiring.newMapper(conf).run(new Contexts().writingTo(table, context));
    table.flush();
  }

  private static final class Contexts extends WrappedMapper<Object, Object, Object, Object> {
    Context writingTo(
        ObjectKeyTable<Object> table, MapContext<Object, Object, Object, Object> hadoop) {
      return new Context(hadoop) {
        @Override
        public void write(Object key, Object value) throws IOException, InterruptedException {
          table.add(key, value);
        }
      };
    }
  }
}
