/** Seeded inputs: what their rows hold, how their keys are spread, and how they are saved. */
@NullMarked
package org.shufflekit.benchmarks.data;

import org.jspecify.annotations.NullMarked;
