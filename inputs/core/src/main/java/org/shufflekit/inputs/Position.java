package org.shufflekit.inputs;

import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** Where the current row stands in the input. The reader moves it along with the row. */
public interface Position {
  /** The file. */
  Path file();

  /** The row's offset in the decoded text, or the offset of an Avro record's block. */
  long offset();

  /**
   * {@code FILE:LINE}, for messages. The first call in a later split of a file reads what precedes
   * the split. Past {@link InputSettings#MAX_LINE_SEARCH_BYTES}, the byte offset is given instead.
   */
  String describe() throws IOException;
}
