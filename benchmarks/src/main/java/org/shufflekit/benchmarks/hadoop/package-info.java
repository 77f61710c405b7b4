/**
 * The jobs to beat, in Hadoop's public API alone. "Textbook" is the code that tutorials teach.
 * "Expert" is what a careful engineer writes by hand: raw comparators, reused objects, byte parsing
 * and in-mapper combining. Neither checks its input.
 */
@NullMarked
package org.shufflekit.benchmarks.hadoop;

import org.jspecify.annotations.NullMarked;
