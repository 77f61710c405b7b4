/**
 * Times whole processes beside their peers and checks that their results agree. {@code Workloads}
 * is the table of what is compared.
 */
@NullMarked
package org.shufflekit.benchmarks;

import org.jspecify.annotations.NullMarked;
