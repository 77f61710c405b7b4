package org.shufflekit.inputs.internal.rows;

import java.io.IOException;
import org.apache.hadoop.io.Text;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.Position;

/** A reader's position, with what it takes to report the row there. */
public interface Place extends Position {
  /** Sets a text to the row as it was written. */
  void copyRow(Text into) throws IOException;

  /** The exception that stops the task at this row. */
  InputException failure(String reason) throws IOException;
}
