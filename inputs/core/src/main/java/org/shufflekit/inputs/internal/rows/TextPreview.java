package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.InputPreview;
import org.shufflekit.inputs.RowLayout;
import org.shufflekit.inputs.internal.Layout;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.files.FileListing;
import org.shufflekit.inputs.internal.files.FileSlice;
import org.shufflekit.inputs.internal.text.Head;
import org.shufflekit.inputs.internal.text.TextCursor;
import org.shufflekit.keys.FieldType;

/** The columns of a table in text, judged from its first file with no layout to go by. */
public final class TextPreview extends InputPreview {
  private final Configuration conf;
  private final List<String> names;
  private final boolean hasHeader;
  private final char delimiter;

  private TextPreview(Configuration conf, List<String> names, boolean hasHeader, char delimiter) {
    this.conf = conf;
    this.names = names;
    this.hasHeader = hasHeader;
    this.delimiter = delimiter;
  }

  public static InputPreview read(Configuration jobConf, List<String> columns) throws IOException {
    Configuration conf = new Configuration(jobConf);
    ReadOptions options = ReadOptions.of(conf);
    List<String> wanted = columns.stream().filter(column -> Layout.position(column) == 0).toList();
    TaskAttemptContext context = new TaskAttemptContextImpl(conf, new TaskAttemptID());
    for (FileStatus status : FileListing.of(conf)) {
      FileSlice file = FileSlice.whole(status);
      try (TextCursor cursor = new TextCursor(context, options)) {
        if (file.length() > 0) {
          Head head = cursor.open(file);
          List<Reading> readings = new ArrayList<>(Reading.of(head, options.delimiter(), ','));
          if (readings.size() == 1 && readings.get(0).uses(',') && options.delimiter() == null) {
            // Commas may be only the text of a single column.
            readings.add(Reading.with('\t', head));
          }
          if (readings.stream().noneMatch(reading -> reading.lines().isEmpty())) {
            checkHeaderIsKnown(options, wanted);
            TableShape table = TableShape.of(readings, file, wanted, options);
            if (table.header() >= 0 && !head.isValid(table.reading().lines().get(table.header()))) {
              throw new InputException(
                  "Cannot read " + file.name() + ": " + cursor.encodingFault());
            }
            return new TextPreview(conf, table.names(), table.header() >= 0, table.delimiter());
          }
        }
      }
    }
    char delimiter = Objects.requireNonNullElse(options.delimiter(), ',');
    return new TextPreview(conf, namesOfEmptyInput(columns, wanted), false, delimiter);
  }

  private static void checkHeaderIsKnown(ReadOptions options, List<String> wanted) {
    if (options.header() == null && wanted.isEmpty()) {
      throw new IllegalArgumentException(
          "Cannot tell whether the input has a header, since no column is given by name."
              + " Give --header or --no-header");
    }
  }

  private static List<String> namesOfEmptyInput(List<String> columns, List<String> wanted) {
    List<String> names = new ArrayList<>(new LinkedHashSet<>(wanted));
    int width = columns.stream().mapToInt(Layout::position).max().orElse(0);
    while (names.size() < Math.max(1, width)) {
      names.add(Reading.positionalName(names.size()));
    }
    return List.copyOf(names);
  }

  @Override
  public List<String> columnNames() {
    return names;
  }

  @Override
  public boolean hasHeader() {
    return hasHeader;
  }

  @Override
  public char delimiter() {
    return delimiter;
  }

  @Override
  public FieldType storedType(int index) {
    return FieldType.STRING;
  }

  @Override
  public FieldType inferType(int index) throws IOException {
    RowLayout asText = layout(List.of(new InputPreview.Column(index, FieldType.STRING)));
    return TypeGuess.of(conf, asText, names.get(index));
  }
}
