/** The Avro row encoders, which the core module finds through {@link java.util.ServiceLoader}. */
@NullMarked
package org.shufflekit.outputs.avro.internal;

import org.jspecify.annotations.NullMarked;
