/**
 * Avro container files as input, in any of Avro's codecs: as the rows that text gives, or as
 * records. Paths are found as {@link org.shufflekit.inputs.Inputs} says, and a file that is cut
 * short fails the job.
 *
 * <pre>{@code
 * RowLayout layout = RowLayout.builder().string("station").int64("temp").build();
 * AvroRowInputFormat.configure(job, layout);
 * Inputs.add(job.getConfiguration(), "weather");
 * }</pre>
 */
@NullMarked
package org.shufflekit.inputs.avro;

import org.jspecify.annotations.NullMarked;
