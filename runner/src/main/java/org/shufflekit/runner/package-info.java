/**
 * Runs jobs: {@link org.shufflekit.runner.JobCommand} gives a job its command line, and {@link
 * org.shufflekit.runner.LocalJobs} runs any Hadoop job quickly in this process.
 *
 * <pre>{@code
 * try {
 *   Counters counters = LocalJobs.run(job);
 *   System.out.println(counters);
 * } catch (JobFailedException e) {
 *   System.err.println(e.getMessage());
 * }
 * }</pre>
 */
@NullMarked
package org.shufflekit.runner;

import org.jspecify.annotations.NullMarked;
