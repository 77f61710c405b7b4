package org.shufflekit.keys;

/**
 * Gives the value by which a string field is sorted, grouped and partitioned. Reading the field
 * still gives the original. An implementation needs a constructor without parameters, must be safe
 * to share between threads, and must give the same result on every machine.
 */
public interface Derivation {
  /** Returns the value to order by. */
  String derive(String original);
}
