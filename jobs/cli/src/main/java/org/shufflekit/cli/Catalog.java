package org.shufflekit.cli;

import java.util.List;
import java.util.Optional;
import org.shufflekit.jobs.aggregate.Aggregate;
import org.shufflekit.jobs.bin.BinByColumns;
import org.shufflekit.jobs.dailyvisits.DailyVisits;
import org.shufflekit.jobs.dwelltime.DwellTime;
import org.shufflekit.jobs.join.Join;
import org.shufflekit.jobs.numbersum.NumberSum;
import org.shufflekit.jobs.pairsort.PairSort;
import org.shufflekit.jobs.sort.Sort;
import org.shufflekit.jobs.tagbinning.TagBinning;
import org.shufflekit.jobs.useractions.UserActions;
import org.shufflekit.jobs.uservisits.UserVisits;
import org.shufflekit.jobs.uservisitsavro.UserVisitsAvro;
import org.shufflekit.jobs.uservisitsplain.UserVisitsPlain;
import org.shufflekit.runner.JobCommand;
import picocli.CommandLine.Command;

/** The jobs that the command offers, in the order of its help. */
final class Catalog {
  static final List<Entry> JOBS =
      List.of(
          new Entry("user-visits", UserVisits.class, List.of("user-visits.txt")),
          new Entry("user-actions", UserActions.class, List.of("user-actions.csv")),
          new Entry("daily-visits", DailyVisits.class, List.of("daily-visits.csv")),
          new Entry("pair-sort", PairSort.class, List.of("pair-sort.txt")),
          new Entry(
              "dwell-time",
              DwellTime.class,
              List.of("dwell-time-saturday.csv", "dwell-time-sunday.csv")),
          new Entry("number-sum", NumberSum.class, List.of("number-sum.txt")),
          new Entry("tag-binning", TagBinning.class, List.of("tag-binning.txt")),
          new Entry("sort", Sort.class, List.of()),
          new Entry("aggregate", Aggregate.class, List.of()),
          new Entry("bin", BinByColumns.class, List.of()),
          new Entry("join", Join.class, List.of()),
          new Entry("user-visits-avro", UserVisitsAvro.class, List.of()),
          new Entry("user-visits-plain", UserVisitsPlain.class, List.of()));

  /**
   * @param name repeats the job's own, so that finding a job reads no other job's annotations
   * @param demoSamples the files in the job's samples folder that the demo runs it on, if any
   */
  record Entry(String name, Class<? extends JobCommand> type, List<String> demoSamples) {
    JobCommand newCommand() {
      try {
        return type.getConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("Cannot create " + type.getName(), e);
      }
    }

    String summary() {
      return type.getAnnotation(Command.class).description()[0];
    }
  }

  private Catalog() {}

  static Optional<Entry> find(String name) {
    return JOBS.stream().filter(job -> job.name().equals(name)).findFirst();
  }
}
