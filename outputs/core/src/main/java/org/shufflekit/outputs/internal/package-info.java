/** Row encoding, buffering and bin files. For shufflekit's own modules; it may change at will. */
@NullMarked
package org.shufflekit.outputs.internal;

import org.jspecify.annotations.NullMarked;
