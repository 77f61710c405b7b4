/** The exact sum of all numbers. */
@NullMarked
package org.shufflekit.jobs.numbersum;

import org.jspecify.annotations.NullMarked;
