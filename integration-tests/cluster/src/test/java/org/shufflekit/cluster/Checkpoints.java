package org.shufflekit.cluster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.shufflekit.cluster.Program.Running;

/** The test's side of {@link Checkpoint}. */
record Checkpoints(Path folder) {
  record Arrival(TaskAttemptID attempt, long pid) {
    static Arrival of(String fileName) {
      String[] parts = fileName.split("@", -1);
      return new Arrival(TaskAttemptID.forName(parts[0]), Long.parseLong(parts[1]));
    }

    void killProcess() {
      ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    }

    void awaitExit() throws Exception {
      Await.until(attempt + " has ended", () -> ProcessHandle.of(pid).isEmpty());
    }
  }

  static Checkpoints holding(Path parent, String... tasks) throws IOException {
    Path folder = Files.createTempDirectory(parent, "checkpoints");
    for (String task : tasks) {
      Files.createFile(folder.resolve(task));
    }
    return new Checkpoints(folder);
  }

  List<String> asOption() {
    return List.of("-D", Checkpoint.FOLDER + "=" + folder);
  }

  /** Waits until so many attempts of a task have arrived, and returns the first. */
  Arrival await(String task, int attempts, Running client) throws Exception {
    Await.until(
        attempts + " attempts of " + task + " are midway",
        () -> client.isStillRunning() && arrivals(task).size() >= attempts);
    return arrivals(task).get(0);
  }

  void release(String task) throws IOException {
    Files.delete(folder.resolve(task));
  }

  List<Arrival> arrivals(String task) throws IOException {
    try (var files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.contains("@"))
          .sorted()
          .map(Arrival::of)
          .filter(arrival -> Checkpoint.taskOf(arrival.attempt()).equals(task))
          .toList();
    }
  }
}
