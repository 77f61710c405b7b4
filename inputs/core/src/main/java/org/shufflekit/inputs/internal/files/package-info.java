/** Finding input files, cutting them into splits, and opening them. Not public API. */
@NullMarked
package org.shufflekit.inputs.internal.files;

import org.jspecify.annotations.NullMarked;
