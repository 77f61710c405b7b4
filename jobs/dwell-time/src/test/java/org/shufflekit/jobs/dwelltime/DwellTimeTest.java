package org.shufflekit.jobs.dwelltime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shufflekit.runner.JobCommand.Outcome;

class DwellTimeTest {
  @TempDir Path folder;

  @Test
  void totalsWomenAboveTwoHours() {
    assertThat(new DwellTime().run("samples", "-").lines())
        .containsExactlyInAnyOrder("CaiXuyu\t300", "FangBo\t320");
  }

  @Test
  void readsItsSettingsFromTheConfiguration() {
    assertThat(
            new DwellTime()
                .run("-Dlog.sex.filter=male", "-Dlog.time.threshold=50", "samples", "-")
                .lines())
        .containsExactlyInAnyOrder("GuoYijun\t110");
  }

  @Test
  void optionsWinOverTheConfiguration() throws IOException {
    String in = input("Ann:Male:1.5", "Bob:male:1");

    assertThat(
            new DwellTime()
                .run(
                    "-Dlog.delimiter=:",
                    "-Dlog.sex.filter=x",
                    "--gender=MALE",
                    "--threshold=1",
                    in,
                    "-")
                .lines())
        .containsExactlyInAnyOrder("Ann\t1.5");
  }

  @Test
  void exactlyTheThresholdIsNotAboveItAndTotalsPass32Bits() throws IOException {
    String in =
        input(
            "Ann,female,60",
            "Ann,female,60",
            "Bea,female,2147483647",
            "Bea,female,2147483647",
            "female,male,500");

    assertThat(new DwellTime().run(in, "-").lines()).containsExactlyInAnyOrder("Bea\t4294967294");
  }

  @Test
  void aFilterThatMatchesNothingShowsWhatItSaw() {
    Outcome outcome = new DwellTime().run("--gender=F", "samples", "-");

    assertThat(outcome.lines()).isEmpty();
    assertThat(outcome.err()).contains("female");
  }

  @Test
  void aThresholdThatIsNoNumberIsAWrongCall() {
    Outcome outcome = new DwellTime().run("-Dlog.time.threshold=lots", "samples", "-");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("lots");
  }

  private String input(String... rows) throws IOException {
    return Files.writeString(folder.resolve("in"), String.join("\n", rows)).toString();
  }
}
