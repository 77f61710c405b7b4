package org.shufflekit.inputs.internal.rows;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * What one text file looks like.
 *
 * @param delimiter null if rows are split by blanks, or not at all
 * @param dataStart the offset of the first row after any titles and header
 * @param firstRow the offset of the first row that is not blank, if it was taken for data only for
 *     want of a known header; else -1
 * @param width how many cells a row has
 * @param padded whether empty cells may follow those, as when each row ends with a delimiter
 * @param cellOfField where each of the layout's fields is in a row
 * @param header the header as it was written, or as it would be
 * @param inferred what the summary should say of the file
 */
record FileShape(
    @Nullable Character delimiter,
    int dataStart,
    int firstRow,
    int width,
    boolean padded,
    List<Integer> cellOfField,
    Text header,
    List<String> inferred) {
  static List<Integer> inOrder(int count) {
    return IntStream.range(0, count).boxed().toList();
  }
}
