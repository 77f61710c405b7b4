/**
 * Input formats for lines and delimited rows, read in large chunks and checked before a mapper sees
 * them.
 *
 * <p>Describe the columns with a {@link org.shufflekit.inputs.RowLayout}, and map each {@link
 * org.shufflekit.inputs.Row}. Delimiter, header and title lines are judged file by file; {@link
 * org.shufflekit.inputs.InputSettings} overrides that.
 *
 * <pre>{@code
 * class MinutesMapper extends RowMapper<Text, DecimalWritable> {
 *   protected void map(Row row, Context context) throws IOException, InterruptedException {
 *     context.write(row.text(0), row.decimal(1));
 *   }
 * }
 * RowInputFormat.configure(job, RowLayout.builder().string("name").decimal("minutes").build());
 * Inputs.add(job.getConfiguration(), "logs/2023, week [1]");
 * job.setMapperClass(MinutesMapper.class);
 * }</pre>
 */
@NullMarked
package org.shufflekit.inputs;

import org.jspecify.annotations.NullMarked;
