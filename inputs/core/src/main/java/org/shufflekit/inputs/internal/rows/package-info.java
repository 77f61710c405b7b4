/** Typed rows: what each file looks like, and what becomes of each row. Not public API. */
@NullMarked
package org.shufflekit.inputs.internal.rows;

import org.jspecify.annotations.NullMarked;
