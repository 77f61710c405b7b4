/** A count per user and kind of action. */
@NullMarked
package org.shufflekit.jobs.useractions;

import org.jspecify.annotations.NullMarked;
