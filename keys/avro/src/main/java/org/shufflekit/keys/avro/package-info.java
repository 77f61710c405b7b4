/**
 * Avro records as map output keys and values. Keys get the same bytes, order and partition as the
 * equal {@code CompositeKey} or Java record. Use these calls in place of {@code AvroJob}'s {@code
 * setMapOutputKeySchema}, which also replaces the job's comparators.
 *
 * <pre>{@code
 * Schema reading =
 *     SchemaBuilder.record("Reading").fields().requiredString("station").requiredInt("temp").endRecord();
 *
 * AvroKeys.builder(reading).field("station").field("temp").descending().build().configure(job);
 * AvroValues.configure(job, reading);
 * }</pre>
 */
@NullMarked
package org.shufflekit.keys.avro;

import org.jspecify.annotations.NullMarked;
