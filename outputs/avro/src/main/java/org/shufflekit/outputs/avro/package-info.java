/**
 * Avro container files as parts and bins. With this module on the class path, any job that has a
 * {@link org.shufflekit.outputs.RowSchema} can write Avro; {@link
 * org.shufflekit.outputs.avro.AvroRows} is for jobs whose rows are already Avro records.
 *
 * <pre>{@code
 * Schema reading =
 *     SchemaBuilder.record("Reading").fields().requiredString("station").requiredInt("temp").endRecord();
 * AvroRows.configure(job, reading);
 * RowOutputFormat.setCompression(job, Compression.SNAPPY);
 * }</pre>
 */
@NullMarked
package org.shufflekit.outputs.avro;

import org.jspecify.annotations.NullMarked;
