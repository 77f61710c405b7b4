/**
 * Exact aggregation by key: count, sum, min, max, mean, and functions of your own.
 *
 * <p>{@link org.shufflekit.combiners.Aggregations} lists the functions. Give one to {@code
 * Shuffle.aggregate}, or to {@link org.shufflekit.combiners.AggregatingJob} in a plain Hadoop job.
 * To add only a sum to an existing job, use {@link org.shufflekit.combiners.SumCombiner}, {@link
 * org.shufflekit.combiners.SumReducer} or {@link org.shufflekit.combiners.InMapperSum}.
 *
 * <pre>{@code
 * // The job's mapper writes a Text and a LongWritable.
 * job.setMapOutputKeyClass(Text.class);
 * AggregatingJob.configure(
 *     job, Aggregations.several(Aggregations.count(), Aggregations.meanOfLongs()));
 * }</pre>
 */
@NullMarked
package org.shufflekit.combiners;

import org.jspecify.annotations.NullMarked;
