package org.shufflekit.outputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A JVM takes the encoding of file names from the locale that it starts in. */
@EnabledOnOs(OS.LINUX)
class AsciiLocaleTest {
  @Test
  void aBinThatTheJvmCannotNameIsRefused(@TempDir Path folder) throws Exception {
    Path printed = folder.resolve("printed");
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            AccentedBin.class.getName(),
            folder.toString());
    java.environment().put("LC_ALL", "C");

    int status = java.redirectErrorStream(true).redirectOutput(printed.toFile()).start().waitFor();

    assertThat(Files.readString(printed)).contains("bin 'caf", "LC_ALL=C.UTF-8");
    assertThat(status).isZero();
  }

  /** Prints why the job failed, and fails if it did not. */
  static final class AccentedBin {
    private AccentedBin() {}

    public static void main(String[] arguments) throws Exception {
      ScriptedJob run = new ScriptedJob(Path.of(arguments[0]), 1);
      FileOutputFormat.setOutputPath(run.job, new org.apache.hadoop.fs.Path(run.file("").toUri()));
      RowOutputFormat.configure(run.job, RowSchema.lines("row"));
      Bins.configure(run.job);
      Throwable failure =
          run.failureOf(
              context -> {
                Bins bins = new Bins(context);
                bins.bin("café").writeRaw(new Text("row"));
                bins.close();
              });
      System.out.println(failure.getMessage());
    }
  }
}
