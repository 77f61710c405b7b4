/** The user-visits job wired with Hadoop's own Job setters. */
@NullMarked
package org.shufflekit.jobs.uservisitsplain;

import org.jspecify.annotations.NullMarked;
