/** Rows in the order of their first two numbers. */
@NullMarked
package org.shufflekit.jobs.pairsort;

import org.jspecify.annotations.NullMarked;
