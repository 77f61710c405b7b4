/**
 * Byte records, with no Hadoop job in sight: buffer, radix sort, spill and merge. Records order by
 * the unsigned bytes of their keys, and equal keys keep the order in which they came.
 */
@NullMarked
package org.shufflekit.runs.internal;

import org.jspecify.annotations.NullMarked;
