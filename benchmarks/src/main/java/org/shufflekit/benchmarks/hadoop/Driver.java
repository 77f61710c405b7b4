package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Runs a job on Hadoop's local runner, with the well-chosen settings that every peer gets. */
public final class Driver {
  /** Sets up the job of a given name, which already has its paths. */
  public interface Wiring {
    void configure(String name, Job job) throws IOException;
  }

  private Driver() {}

  /** Runs {@code [-D k=v]... NAME INPUT... OUTPUT}, and exits. */
  public static void runAndExit(String[] arguments, Wiring wiring) throws Exception {
    Configuration conf = new Configuration();
    int cores = Runtime.getRuntime().availableProcessors();
    conf.setInt("mapreduce.local.map.tasks.maximum", cores);
    conf.setInt("mapreduce.local.reduce.tasks.maximum", cores);
    conf.setInt("mapreduce.job.reduces", cores);
    conf.setInt("mapreduce.client.completion.pollinterval", 20);
    conf.setInt("mapreduce.task.io.sort.mb", 256);
    conf.setInt("io.file.buffer.size", 128 << 10);
    conf.setLong("fs.local.block.size", 64 << 20);
    int next = 0;
    for (; arguments[next].equals("-D"); next += 2) {
      String[] setting = arguments[next + 1].split("=", 2);
      conf.set(setting[0], setting[1]);
    }
    String[] words = Arrays.copyOfRange(arguments, next, arguments.length);
    Job job = Job.getInstance(conf, words[0]);
    for (int i = 1; i < words.length - 1; i++) {
      FileInputFormat.addInputPath(job, new Path(words[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(words[words.length - 1]));
    wiring.configure(words[0], job);
    System.exit(job.waitForCompletion(false) ? 0 : 1);
  }
}
