/**
 * Raw comparators for Hadoop's own shuffle. They compare serialized keys in place, need no schema,
 * and serve {@code CompositeKey}, record and Avro keys alike.
 *
 * <pre>{@code
 * job.setMapOutputKeyClass(CompositeKey.class);
 * job.setSortComparatorClass(KeySortComparator.class);
 * KeyGroupingComparator.configure(job, 1); // one reduce call for each value of the first field
 * }</pre>
 */
@NullMarked
package org.shufflekit.comparators;

import org.jspecify.annotations.NullMarked;
