/** What the readers share with the shuffle and with the Avro input formats. Not public API. */
@NullMarked
package org.shufflekit.inputs.internal;

import org.jspecify.annotations.NullMarked;
