/**
 * Unit tests for MapReduce jobs, whether hand-written or wired by shufflekit.
 *
 * <p>{@link org.shufflekit.testkit.JobTester} runs a whole job on a few rows. {@link
 * org.shufflekit.testkit.JobContracts} checks that hand-written keys, comparators, partitioners and
 * combiners keep the promises that Hadoop relies on.
 *
 * <pre>{@code
 * JobResult result = JobTester.of(job).lines("ann,60", "bea,5").lines("ann,70").run();
 * System.out.println(result.rows());
 * }</pre>
 */
@NullMarked
package org.shufflekit.testkit;

import org.jspecify.annotations.NullMarked;
