/** Functions of a table's columns for each group, with subtotals. */
@NullMarked
package org.shufflekit.jobs.aggregate;

import org.jspecify.annotations.NullMarked;
