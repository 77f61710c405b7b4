/** Splitting a table into Hive-style folders. */
@NullMarked
package org.shufflekit.jobs.bin;

import org.jspecify.annotations.NullMarked;
