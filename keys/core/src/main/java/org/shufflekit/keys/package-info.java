/**
 * Composite keys whose byte order is their value order. Declare a key as a Java record, or as a
 * {@link org.shufflekit.keys.KeySchema} for the mutable {@link org.shufflekit.keys.CompositeKey},
 * and start from {@link org.shufflekit.keys.KeyCodec}.
 *
 * <pre>{@code
 * record Reading(String station, @Descending int temperature) {}
 *
 * KeyCodec.of(Reading.class).configure(job); // the mapper may now write Reading keys
 * }</pre>
 */
@NullMarked
package org.shufflekit.keys;

import org.jspecify.annotations.NullMarked;
