/** Classes that Hadoop loads by name on the runner's behalf. Not for users. */
@NullMarked
package org.shufflekit.runner.internal;

import org.jspecify.annotations.NullMarked;
