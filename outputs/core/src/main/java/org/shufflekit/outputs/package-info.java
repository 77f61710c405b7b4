/**
 * What a job writes: typed rows ({@link org.shufflekit.outputs.RowOutputFormat}) and named side
 * files ({@link org.shufflekit.outputs.Bins}). Each works alone in a plain Hadoop job.
 *
 * <pre>{@code
 * RowSchema visits = RowSchema.builder().string("user").date("day").int64("visits").header().build();
 * RowOutputFormat.configure(job, visits);
 * RowOutputFormat.setCompression(job, Compression.ZSTD);
 * }</pre>
 */
@NullMarked
package org.shufflekit.outputs;

import org.jspecify.annotations.NullMarked;
