package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.inputs.internal.Layout;

/**
 * Says what a filter saw when it let no row through. Any rows will do as examples then, so they are
 * read again here, and tasks need not send values through counters.
 */
public final class FilterNote {
  private static final int SHOWN_VALUES = 5;
  private static final int MOST_ROWS = 10_000;

  private final Set<String> values = new LinkedHashSet<>();
  private int rows;

  private FilterNote() {}

  public static String of(Configuration conf, int column) throws IOException {
    if (!FirstRows.isConfigured(conf)) {
      return "No row matched the filter";
    }
    FilterNote note = new FilterNote();
    FirstRows.visit(conf, row -> note.add(row.string(column)));
    return "No row matched the filter on %s. Values seen: %s"
        .formatted(Layout.load(conf).columnName(column), String.join(", ", note.values));
  }

  private boolean add(String value) {
    values.add(BadRow.show(value));
    return values.size() < SHOWN_VALUES && ++rows < MOST_ROWS;
  }
}
