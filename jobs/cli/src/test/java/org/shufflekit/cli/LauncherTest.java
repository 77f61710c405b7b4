package org.shufflekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's own decisions, with a mvn that counts its calls and a java that prints its. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;
  private Path source;
  private Path builds;

  @BeforeEach
  void makeCheckout() throws IOException {
    builds = folder.resolve("builds");
    source = write("a checkout/keys/src/main/Key.java", "");
    write("a checkout/shufflekit", Files.readString(Path.of("../../shufflekit")));
    write("bin/mvn", "#!/bin/sh\nsleep 0.2; echo built >>'" + builds + "'\n");
    write("bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
    write("bin/jar", "#!/bin/sh\n");
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/shufflekit"));
  }

  @Test
  void buildsOnceThoughStartedTwiceAndAgainAfterAChange() throws Exception {
    Process first = start(Map.of(), "--version");
    Process second = start(Map.of(), "--version");
    assertThat(javaArguments(first)).isEqualTo(javaArguments(second));
    assertThat(builds).content().hasLineCount(1);

    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
    javaArguments(start(Map.of(), "--version"));

    assertThat(builds).content().hasLineCount(2);
  }

  @Test
  void aLockLeftByAKilledBuildIsTakenOver() throws Exception {
    Process ended = new ProcessBuilder("true").start();
    ended.waitFor();
    Path home = Files.createDirectories(folder.resolve("a checkout/target/launcher"));
    Files.createSymbolicLink(home.resolve("lock"), Path.of(Long.toString(ended.pid())));

    assertThat(javaArguments(start(Map.of(), "--version"))).endsWith("--version");
  }

  @Test
  void onlyAnInputKnownToBeSmallSkipsTheOptimizingCompiler() throws Exception {
    write("small", "1\n");
    write("large/file", "1\n".repeat(5_000_000));

    assertThat(javaArguments(start(Map.of(), "job", "small", "my out")))
        .contains("-XX:TieredStopAtLevel=1")
        .endsWith("job", "small", "my out");
    for (String input : List.of("large", "la*/file", "hdfs:///logs")) {
      assertThat(javaArguments(start(Map.of(), "job", input, "-")))
          .doesNotContain("-XX:TieredStopAtLevel=1");
    }
  }

  @Test
  void javaOptsComeLastAndMayChooseTheCollector() throws Exception {
    assertThat(javaArguments(start(Map.of("JAVA_OPTS", "-XX:+UseG1GC  -Dglob=*"), "demo")))
        .containsSequence("-XX:+UseG1GC", "-Dglob=*", "-cp")
        .doesNotContain("-XX:+UseSerialGC");
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text).toFile().setExecutable(true);
    return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(60)));
  }

  private Process start(Map<String, String> variables, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(folder.resolve("link").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    builder.environment().putAll(variables);
    return builder.start();
  }

  private static List<String> javaArguments(Process launcher) throws Exception {
    String out = new String(launcher.getInputStream().readAllBytes(), UTF_8);
    String err = new String(launcher.getErrorStream().readAllBytes(), UTF_8);
    assertThat(launcher.waitFor()).as(err).isZero();
    return out.lines().toList();
  }
}
