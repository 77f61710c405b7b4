/** Joining two tables. */
@NullMarked
package org.shufflekit.jobs.join;

import org.jspecify.annotations.NullMarked;
