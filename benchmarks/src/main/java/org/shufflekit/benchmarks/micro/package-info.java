/** JMH benchmarks of the hot paths, each beside the hand-written code that it replaces. */
@NullMarked
package org.shufflekit.benchmarks.micro;

import org.jspecify.annotations.NullMarked;
