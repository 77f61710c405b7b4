package org.shufflekit.combiners;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.LongWritable;
import org.shufflekit.keys.DecimalWritable;

final class Values {
  private Values() {}

  static DecimalWritable decimal(String text) {
    DecimalWritable decimal = new DecimalWritable();
    decimal.set(new BigDecimal(text));
    return decimal;
  }

  static List<DecimalWritable> decimals(String... texts) {
    return Arrays.stream(texts).map(Values::decimal).toList();
  }

  static List<LongWritable> longs(long... values) {
    return Arrays.stream(values).mapToObj(LongWritable::new).toList();
  }

  static List<DoubleWritable> doubles(double... values) {
    return Arrays.stream(values).mapToObj(DoubleWritable::new).toList();
  }
}
