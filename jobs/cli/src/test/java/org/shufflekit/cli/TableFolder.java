package org.shufflekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.shufflekit.runner.JobCommand.Outcome;

/** Runs commands in this process, on the files of one folder. */
record TableFolder(Path folder) {
  void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }

  /** Words are split at spaces, and {@code @name} is a path in the folder. */
  Outcome run(String command) {
    String[] words = command.split(" ", -1);
    String[] arguments =
        Stream.of(words)
            .skip(1)
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    return Catalog.find(words[0]).orElseThrow().newCommand().run(arguments);
  }

  List<String> prints(String command) {
    return run(command + " -").lines();
  }

  /** Runs a command into a new folder, and returns that. */
  Path writes(String command, String output) {
    assertThat(run(command + " @" + output).lines()).isEmpty();
    return folder.resolve(output);
  }

  void assertRefused(int status, String command, String... words) {
    Outcome outcome = run(command + " @refused");
    assertThat(outcome.err()).contains(words).doesNotContain("\tat ");
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
    assertThat(folder.resolve("refused")).doesNotExist();
  }
}
