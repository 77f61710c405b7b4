package org.shufflekit.combiners.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.internal.NamedClasses;

/** Reads the text of a {@link Formula}. */
public final class FormulaParser {
  private final Iterator<String> words;
  private final Configuration conf;

  private FormulaParser(String text, Configuration conf) {
    this.words = List.of(text.split(" ", -1)).iterator();
    this.conf = conf;
  }

  public static Formula parse(String text, Configuration conf) {
    FormulaParser parser = new FormulaParser(text, conf);
    Formula formula;
    try {
      formula = parser.formula();
    } catch (NoSuchElementException | NumberFormatException e) {
      throw new IllegalArgumentException("Invalid aggregation: " + text, e);
    }
    if (parser.words.hasNext()) {
      throw new IllegalArgumentException("Invalid aggregation: " + text);
    }
    return formula;
  }

  private Formula formula() {
    String function = words.next();
    return switch (function) {
      case "count" -> Formula.count();
      case "sum" -> Formula.sum(type());
      case "mean" -> Formula.mean(type());
      case "min" -> Formula.min(type());
      case "max" -> Formula.max(type());
      case "cell" -> Formula.cell(Integer.parseInt(words.next()), formula());
      case "several" -> Formula.several(formulas(Integer.parseInt(words.next())));
      case "user" -> Formula.user(type(), type(), type(), conf);
      default -> throw new IllegalArgumentException("Invalid aggregate function: " + function);
    };
  }

  private List<Formula> formulas(int count) {
    List<Formula> formulas = new ArrayList<>();
    while (formulas.size() < count) {
      formulas.add(formula());
    }
    return formulas;
  }

  private Class<?> type() {
    return NamedClasses.load(conf.getClassLoader(), words.next());
  }
}
