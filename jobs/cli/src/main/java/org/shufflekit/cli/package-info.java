/** The {@code shufflekit} command, which lists the jobs and runs any of them. */
@NullMarked
package org.shufflekit.cli;

import org.jspecify.annotations.NullMarked;
