/** A file of rows for each tag. */
@NullMarked
package org.shufflekit.jobs.tagbinning;

import org.jspecify.annotations.NullMarked;
