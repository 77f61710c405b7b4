package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import org.apache.hadoop.mapreduce.Job;

/** Runs a hand-written job: {@code HandWritten [-D k=v]... NAME INPUT... OUTPUT}. */
public final class HandWritten {
  private HandWritten() {}

  public static void main(String[] arguments) throws Exception {
    Driver.runAndExit(arguments, HandWritten::configure);
  }

  private static void configure(String name, Job job) throws IOException {
    switch (name) {
      case "dwell-time" -> DwellTime.expert(job);
      case "textbook-dwell-time" -> DwellTime.textbook(job);
      case "daily-visits" -> DailyVisits.expert(job);
      case "textbook-daily-visits" -> DailyVisits.textbook(job);
      case "pair-sort" -> PairSort.expert(job);
      case "textbook-pair-sort" -> PairSort.textbook(job);
      case "grouped-sort" -> GroupedSort.expert(job);
      case "textbook-grouped-sort" -> GroupedSort.textbook(job);
      case "tag-binning" -> Binning.expertByTag(job);
      case "textbook-tag-binning" -> Binning.textbookByTag(job);
      case "user-visits" -> UserVisits.expert(job);
      case "user-actions" -> UserActions.expert(job);
      case "number-sum" -> NumberSum.expert(job);
      case "aggregate" -> Statistics.expert(job);
      case "bin" -> Binning.expertByLastCell(job);
      case "many-bins" -> ManyBins.expert(job);
      case "join" -> Join.expert(job);
      case "avro-job" -> AvroSort.withAvroComparator(job);
      case "avro-sort" -> AvroSort.expert(job);
      default -> throw new IllegalArgumentException("Invalid job: " + name);
    }
  }
}
