/** Total minutes per person, where above a threshold. */
@NullMarked
package org.shufflekit.jobs.dwelltime;

import org.jspecify.annotations.NullMarked;
