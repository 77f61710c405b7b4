package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A command to run as a process, with its output in files of its working folder. */
final class Program {
  private static final AtomicInteger STARTED = new AtomicInteger();

  private final String name;
  private final Path folder;
  // A build that runs in the background ignores SIGINT, and its children would too.
  private final List<String> words = new ArrayList<>(List.of("env", "--default-signal=INT"));
  private final Map<String, String> environment = new HashMap<>();

  Program(String name, Path folder) {
    this.name = name;
    this.folder = folder;
  }

  /** {@code ./shufflekit}, with no cluster configured. */
  static Program launcher(Path folder) {
    return new Program("shufflekit", folder).with(Workspace.CHECKOUT.resolve("shufflekit"));
  }

  /** Adds arguments; a list stands for its items. */
  Program with(Object... arguments) {
    for (Object argument : Arrays.asList(arguments)) {
      if (argument instanceof List<?> several) {
        with(several.toArray());
      } else {
        words.add(argument.toString());
      }
    }
    return this;
  }

  Program env(String variable, Object value) {
    environment.put(variable, value.toString());
    return this;
  }

  Running start() throws IOException {
    Path logs = Files.createDirectories(folder.resolve("logs"));
    String stem = "%02d-%s".formatted(STARTED.incrementAndGet(), name);
    Path out = logs.resolve(stem + ".out");
    Path err = logs.resolve(stem + ".err");
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    // Whatever cluster the developer's shell points at is not this one.
    builder.environment().keySet().removeIf(v -> v.matches("(HADOOP|YARN|KRB5).*|.*JAVA.*_OPT.*"));
    builder.environment().putAll(environment);
    return new Running(
        builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
  }

  record Running(Process process, Path outFile, Path errFile) {
    String out() throws IOException {
      return Files.readString(outFile);
    }

    String err() throws IOException {
      return Files.readString(errFile);
    }

    int status() throws Exception {
      boolean ended = process.waitFor(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS);
      assertThat(ended).as("has ended: %s%n%s", errFile, err()).isTrue();
      return process.exitValue();
    }

    Running succeeds() throws Exception {
      assertThat(status()).as("exit status: %s%n%s", errFile, err()).isZero();
      return this;
    }

    /** Returns the message, which is never a stack trace. */
    String fails() throws Exception {
      assertThat(status()).as("exit status: %s%n%s", errFile, err()).isNotZero();
      assertThat(err()).doesNotContain("\tat ");
      return err();
    }

    /** Always true, so that it can be part of a condition that is waited for. */
    boolean isStillRunning() throws IOException {
      assertThat(process.isAlive()).as("still running: %s%n%s", errFile, err()).isTrue();
      return true;
    }

    void signal(String signal) throws Exception {
      Process kill =
          new ProcessBuilder("bash", "-c", "kill -" + signal + " " + process.pid()).start();
      assertThat(kill.waitFor()).isZero();
    }
  }
}
