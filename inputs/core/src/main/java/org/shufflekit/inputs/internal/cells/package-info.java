/** Parsers of numbers and times that work on bytes. Not public API. */
@NullMarked
package org.shufflekit.inputs.internal.cells;

import org.jspecify.annotations.NullMarked;
