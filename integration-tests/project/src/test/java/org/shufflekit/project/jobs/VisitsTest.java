package org.shufflekit.project.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisitsTest {
  private static final long IDLE_MILLIS = 30 * 60 * 1000;

  @Test
  void aVisitEndsAtThirtyIdleMinutesWhateverTheOrderAndOffset(@TempDir Path folder)
      throws IOException {
    Path log =
        Files.writeString(
            folder.resolve("log"),
            """
        a - - [24/Apr/2011:06:59:59 -0400] "GET / HTTP/1.1" 200 1
        a - - [24/Apr/2011:10:00:00 +0000] "GET / HTTP/1.1" 200 1
        a - - [24/Apr/2011:10:29:59 +0000] "GET / HTTP/1.1" 200 1
        """);

    assertThat(new Visits().run(log.toString(), "-").lines())
        .containsExactly(
            "a\t2011-04-24 10:00:00\t2011-04-24 10:29:59\t2",
            "a\t2011-04-24 10:59:59\t2011-04-24 10:59:59\t1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"blocks", "stock"})
  void agreesWithAModelOnARealLog(String path) throws Exception {
    String log = PublicData.file("access-log.gz").toString();

    List<String> visits = new Visits().run("--reducers", "3", "--shuffle", path, log, "-").lines();

    assertThat(visits.stream().sorted().toList())
        .hasSizeGreaterThan(1_615)
        .isEqualTo(model(PublicData.lines("access-log.gz")));
  }

  /**
   * Starts a visit at each time with no request in the half hour before it, with a parser of its
   * own.
   */
  private static List<String> model(List<String> log) throws ParseException {
    SimpleDateFormat logged = new SimpleDateFormat("'['dd/MMM/yyyy:HH:mm:ssZ']'", Locale.US);
    Map<String, NavigableMap<Long, Integer>> requests = new HashMap<>();
    for (String line : log) {
      String[] words = line.split(" ", 6);
      long time = logged.parse(words[3] + words[4]).toInstant().toEpochMilli();
      requests.computeIfAbsent(words[0], host -> new TreeMap<>()).merge(time, 1, Integer::sum);
    }
    SimpleDateFormat printed = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss", Locale.US);
    printed.setTimeZone(TimeZone.getTimeZone("UTC"));
    List<String> visits = new ArrayList<>();
    requests.forEach(
        (host, times) -> {
          TreeSet<Long> starts = new TreeSet<>(times.keySet());
          starts.removeIf(time -> !times.subMap(time - IDLE_MILLIS, false, time, false).isEmpty());
          for (long start : starts) {
            var visit =
                times.subMap(
                    start,
                    true,
                    Objects.requireNonNullElse(starts.higher(start), Long.MAX_VALUE),
                    false);
            int count = visit.values().stream().mapToInt(Integer::intValue).sum();
            visits.add(
                String.join(
                    "\t",
                    host,
                    printed.format(start),
                    printed.format(visit.lastKey()),
                    "" + count));
          }
        });
    return visits.stream().sorted().toList();
  }
}
