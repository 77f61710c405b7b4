package org.shufflekit.combiners.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;
import org.shufflekit.combiners.Aggregator;
import org.shufflekit.combiners.Cells;
import org.shufflekit.keys.DecimalWritable;

/**
 * What an aggregation computes: its types, a way to make its fold, and its text in prefix notation,
 * which {@link FormulaParser} reads.
 */
public final class Formula {
  private static final List<Class<?>> SUMMABLE =
      List.of(IntWritable.class, LongWritable.class, DoubleWritable.class, DecimalWritable.class);

  private final String text;
  private final Class<?> valueClass;
  private final Class<?> resultClass;
  private final Function<HeapStates, Fold> folds;

  private Formula(
      String text, Class<?> valueClass, Class<?> resultClass, Function<HeapStates, Fold> folds) {
    this.text = text;
    this.valueClass = valueClass;
    this.resultClass = resultClass;
    this.folds = folds;
  }

  public static Formula count() {
    return new Formula("count", Object.class, LongWritable.class, heap -> new CountFold());
  }

  public static Formula sum(Class<?> type) {
    if (!SUMMABLE.contains(type)) {
      throw new IllegalArgumentException(
          "Cannot sum "
              + type.getName()
              + ": use one of "
              + SUMMABLE.stream().map(Class::getSimpleName).toList());
    }
    String text = "sum " + type.getName();
    return type == DoubleWritable.class
        ? new Formula(text, type, DoubleWritable.class, DoubleSumFold::new)
        : new Formula(text, type, DecimalWritable.class, DecimalSumFold::new);
  }

  public static Formula mean(Class<?> type) {
    Formula sum = sum(type);
    return new Formula(
        "mean " + type.getName(), type, sum.resultClass, heap -> new MeanFold(sum.newFold(heap)));
  }

  public static Formula min(Class<?> type) {
    return new Formula("min " + type.getName(), type, type, extremeFolds(Extreme.MIN, type));
  }

  public static Formula max(Class<?> type) {
    return new Formula("max " + type.getName(), type, type, extremeFolds(Extreme.MAX, type));
  }

  public static Formula cell(int index, Formula of) {
    if (index < 0) {
      throw new IllegalArgumentException("Invalid cell index: " + index);
    }
    // A list of one result, because that result may be null.
    return new Formula(
        "cell " + index + " " + of.text,
        Cells.class,
        Cells.class,
        heap -> new SeveralFold(List.of(new CellFold(index, of.valueClass, of.newFold(heap)))));
  }

  public static Formula several(List<Formula> parts) {
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("Cannot aggregate with no functions");
    }
    Class<?> valueClass = Object.class;
    for (Formula part : parts) {
      if (valueClass.isAssignableFrom(part.valueClass)) {
        valueClass = part.valueClass;
      } else if (!part.valueClass.isAssignableFrom(valueClass)) {
        throw new IllegalArgumentException(
            "Cannot aggregate a value as both "
                + valueClass.getName()
                + " and "
                + part.valueClass.getName()
                + ": write Cells and use onCell");
      }
    }
    String text = parts.stream().map(part -> part.text).collect(Collectors.joining(" "));
    return new Formula(
        "several " + parts.size() + " " + text,
        valueClass,
        Cells.class,
        heap -> new SeveralFold(parts.stream().map(part -> part.newFold(heap)).toList()));
  }

  public static Formula user(
      Class<?> aggregator,
      Class<?> valueClass,
      Class<?> resultClass,
      @Nullable Configuration conf) {
    if (!Aggregator.class.isAssignableFrom(aggregator)) {
      throw new IllegalArgumentException(
          "Invalid aggregator: " + aggregator.getName() + " does not implement Aggregator");
    }
    try {
      var unused = aggregator.getDeclaredConstructor();
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(
          "Invalid aggregator: "
              + aggregator.getName()
              + " must be a top-level or static class with a constructor that takes no arguments");
    }
    String text =
        String.join(" ", "user", aggregator.getName(), valueClass.getName(), resultClass.getName());
    return new Formula(
        text,
        valueClass,
        resultClass,
        heap ->
            new UserFold<>(
                (Aggregator<?, ?, ?>) ReflectionUtils.newInstance(aggregator, conf), heap));
  }

  public Class<?> valueClass() {
    return valueClass;
  }

  public Class<?> resultClass() {
    return resultClass;
  }

  @Override
  public String toString() {
    return text;
  }

  Fold newFold(HeapStates heap) {
    return folds.apply(heap);
  }

  private static Function<HeapStates, Fold> extremeFolds(Extreme extreme, Class<?> type) {
    if (type == DecimalWritable.class) {
      return heap -> new DecimalExtremeFold(extreme, heap);
    }
    if (type == Text.class) {
      return heap -> new TextExtremeFold(extreme, heap);
    }
    List<String> choices = new ArrayList<>(List.of("DecimalWritable", "Text"));
    for (Ranking<?> ranking : Ranking.ALL) {
      if (ranking.type() == type) {
        return heap -> new RankedExtremeFold(extreme, ranking);
      }
      choices.add(ranking.type().getSimpleName());
    }
    throw new IllegalArgumentException(
        "Cannot take the min or max of " + type.getName() + ": use one of " + choices);
  }
}
