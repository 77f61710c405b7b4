package org.shufflekit.benchmarks.hadoop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;

/** Rows per user and kind of action, where two actions count as views. */
final class UserActions {
  private UserActions() {}

  static void expert(Job job) {
    SummingMapper.wire(job, ExpertMapper.class);
  }

  static final class ExpertMapper extends SummingMapper {
    private static final byte[] VIEW_PRODUCT = "view_product".getBytes(UTF_8);
    private static final byte[] ADD_TO_CART = "add_to_cart".getBytes(UTF_8);
    private static final byte[] VIEW = "view".getBytes(UTF_8);
    private final Text userKind = new Text();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      byte[] bytes = line.getBytes();
      int comma = Ascii.indexOf(bytes, 0, ',');
      int action = Ascii.afterLast(line, ',');
      int end = line.getLength();
      userKind.set(bytes, 0, comma + 1);
      userKind.getBytes()[comma] = '\t';
      if (Arrays.equals(bytes, action, end, VIEW_PRODUCT, 0, VIEW_PRODUCT.length)
          || Arrays.equals(bytes, action, end, ADD_TO_CART, 0, ADD_TO_CART.length)) {
        userKind.append(VIEW, 0, VIEW.length);
      } else {
        userKind.append(bytes, action, end - action);
      }
      add(userKind, 1, context);
    }
  }
}
