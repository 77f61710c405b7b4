/** The byte encoding behind the keys. For shufflekit's own modules; it may change at any time. */
@NullMarked
package org.shufflekit.keys.internal;

import org.jspecify.annotations.NullMarked;
