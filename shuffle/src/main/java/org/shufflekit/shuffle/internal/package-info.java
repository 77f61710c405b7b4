/** What runs a wired job: at submission, in map tasks and in reduce tasks. Not API. */
@NullMarked
package org.shufflekit.shuffle.internal;

import org.jspecify.annotations.NullMarked;
