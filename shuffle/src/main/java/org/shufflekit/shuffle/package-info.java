/**
 * {@link org.shufflekit.shuffle.Shuffle}, the one call that wires a job: secondary sort, total
 * order, aggregation, top-N, rollup, distinct count and joins, around an ordinary mapper and
 * reducer.
 *
 * <pre>{@code
 * record Reading(String station, @Descending int temperature) {}
 *
 * class ReadingMapper extends Mapper<LongWritable, Text, Reading, Text> {
 *   protected void map(LongWritable offset, Text line, Context context)
 *       throws IOException, InterruptedException {
 *     String[] cells = line.toString().split(",");
 *     context.write(new Reading(cells[0], Integer.parseInt(cells[1])), line);
 *   }
 * }
 *
 * // The three hottest readings of each station.
 * Shuffle.on(Reading.class).groupBy("station").limit(3).map(ReadingMapper.class, Text.class).applyTo(job);
 * }</pre>
 */
@NullMarked
package org.shufflekit.shuffle;

import org.jspecify.annotations.NullMarked;
