package org.shufflekit.runs.internal;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Merges sorted runs from their blocks, which arrive in order of first key and then origin.
 *
 * <p>No unopened block has a record before the first one of the newest block. So the next block is
 * opened only once that record has been passed on, and a run has at most one block open besides.
 */
public abstract class BlockMerge extends RecordCursor {
  private final Tournament<BlockCursor> open = new Tournament<>();
  private @Nullable BlockCursor current;
  private @Nullable BlockCursor newest;
  private @Nullable BlockCursor spare;

  /** Fills {@code block} with the next block and returns its origin, or -1 if there is none. */
  protected abstract long readBlock(BlockCursor block) throws IOException;

  @Override
  public final boolean next() throws IOException {
    BlockCursor passed = current;
    boolean goesOn = passed != null && open.advance(passed);
    if (!goesOn || passed == newest) {
      return changeBlocks(passed, goesOn);
    }
    moveToWinner(requireNonNull(open.winner()));
    return true;
  }

  /** Apart from {@link #next}, which stays compiled for other tasks when this one ends. */
  private boolean changeBlocks(@Nullable BlockCursor passed, boolean goesOn) throws IOException {
    if (passed != null && !goesOn) {
      spare = passed;
    }
    if (passed == newest) {
      openNext();
    }
    BlockCursor winner = open.winner();
    if (winner == null) {
      current = null;
      // Left on zeros, it looks to a test for the end of a group like any other change of key.
      moveTo(new byte[keyLength() + KeyWords.SLACK], 0, keyLength(), 0);
      return false;
    }
    moveToWinner(winner);
    return true;
  }

  private void moveToWinner(BlockCursor winner) {
    current = winner;
    moveTo(winner);
  }

  private void openNext() throws IOException {
    BlockCursor block = spare != null ? spare : new BlockCursor();
    spare = null;
    newest = block;
    long origin = readBlock(block);
    if (origin >= 0 && block.next()) {
      open.add(block, origin);
    }
  }
}
