package org.shufflekit.runner;

import java.io.IOException;
import java.util.OptionalLong;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;

/** Estimates how many bytes a job's mappers will read. */
final class InputSize {
  private InputSize() {}

  static OptionalLong of(Job job) throws IOException {
    Path[] paths = FileInputFormat.getInputPaths(job);
    long bytes = 0;
    for (Path path : paths) {
      var fs = path.getFileSystem(job.getConfiguration());
      FileStatus[] matches = fs.globStatus(path);
      for (FileStatus match : matches == null ? new FileStatus[0] : matches) {
        bytes += fs.getContentSummary(match.getPath()).getLength();
      }
    }
    return paths.length == 0 ? OptionalLong.empty() : OptionalLong.of(bytes);
  }
}
