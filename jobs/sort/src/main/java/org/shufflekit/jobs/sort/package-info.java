/** Sorting a table, overall or within groups, with an optional limit. */
@NullMarked
package org.shufflekit.jobs.sort;

import org.jspecify.annotations.NullMarked;
