/** Jobs written on shufflekit's libraries, as its users would write them. */
@NullMarked
package org.shufflekit.benchmarks.library;

import org.jspecify.annotations.NullMarked;
