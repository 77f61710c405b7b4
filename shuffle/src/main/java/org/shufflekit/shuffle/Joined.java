package org.shufflekit.shuffle;

import org.jspecify.annotations.Nullable;

/**
 * One result of a join. As everywhere in Hadoop, a mutable value is refilled for the next result.
 *
 * @param left the left value, or null if the right one had no match
 * @param right the right value, or null if the left one had no match
 * @param <L> the class of the left values
 * @param <R> the class of the right values
 */
public record Joined<L, R>(@Nullable L left, @Nullable R right) {}
