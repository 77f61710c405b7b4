/** A job for the cluster tests to kill, duplicate and interrupt. */
@NullMarked
package org.shufflekit.cluster;

import org.jspecify.annotations.NullMarked;
