/**
 * Partitioners for {@code CompositeKey}, record and Avro keys: by a hash of the leading fields, or
 * by ranges for a total order.
 *
 * <pre>{@code
 * job.setMapOutputKeyClass(CompositeKey.class);
 * NaturalKeyPartitioner.configure(job, 1); // keys that share a first field meet in one reducer
 * }</pre>
 */
@NullMarked
package org.shufflekit.partitioners;

import org.jspecify.annotations.NullMarked;
