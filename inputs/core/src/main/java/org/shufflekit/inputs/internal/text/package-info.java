/** Text as chunks of whole lines, and lines as cells. Not public API. */
@NullMarked
package org.shufflekit.inputs.internal.text;

import org.jspecify.annotations.NullMarked;
