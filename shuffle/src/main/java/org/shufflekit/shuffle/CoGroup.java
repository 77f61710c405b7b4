package org.shufflekit.shuffle;

/**
 * Both sides' values for one key, valid until the reducer moves on. Either side may be larger than
 * memory. As everywhere in Hadoop, an iterator refills a mutable value.
 *
 * @param left the left values, which can be walked once
 * @param right the right values, which can be walked any number of times
 * @param <L> the class of the left values
 * @param <R> the class of the right values
 */
public record CoGroup<L, R>(Iterable<L> left, Iterable<R> right) {}
