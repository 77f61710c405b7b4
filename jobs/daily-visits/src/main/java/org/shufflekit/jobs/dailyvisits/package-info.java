/** A count per user and day. */
@NullMarked
package org.shufflekit.jobs.dailyvisits;

import org.jspecify.annotations.NullMarked;
