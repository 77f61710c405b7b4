/** The aggregation table and the arithmetic behind it. Not API. */
@NullMarked
package org.shufflekit.combiners.internal;

import org.jspecify.annotations.NullMarked;
