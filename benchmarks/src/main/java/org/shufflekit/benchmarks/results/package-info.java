/** Measured ratios, their file, and the tables and chart made from it. */
@NullMarked
package org.shufflekit.benchmarks.results;

import org.jspecify.annotations.NullMarked;
