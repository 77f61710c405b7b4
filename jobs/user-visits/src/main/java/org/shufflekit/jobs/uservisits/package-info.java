/** Each user's first visit and number of visits. */
@NullMarked
package org.shufflekit.jobs.uservisits;

import org.jspecify.annotations.NullMarked;
