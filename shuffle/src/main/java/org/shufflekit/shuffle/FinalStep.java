package org.shufflekit.shuffle;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;
import org.shufflekit.shuffle.internal.Plan;
import org.shufflekit.shuffle.internal.Wiring;

/** A {@link Shuffle} that is complete. */
public sealed class FinalStep permits ReduceStep {
  final Plan plan;

  FinalStep(Plan plan) {
    this.plan = plan;
  }

  /**
   * Sets the job's mapper, reducer, map output classes, comparator and partitioner, and wraps its
   * input format. A combiner, partitioner, reducer or {@code MultipleInputs} that it already has is
   * adopted.
   *
   * @throws IllegalArgumentException if the calls, or the job's settings, do not go together
   */
  public final void applyTo(Job job) throws IOException {
    Wiring.apply(plan.copy(), job);
  }
}
