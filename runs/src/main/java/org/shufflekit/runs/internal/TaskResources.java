package org.shufflekit.runs.internal;

import java.io.File;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;

/** The memory and disk that a task may use, as its configuration and JVM tell. */
public final class TaskResources {
  private TaskResources() {}

  /** Whether tasks run in the client's JVM. */
  public static boolean isLocal(Configuration conf) {
    return conf.get("mapreduce.framework.name", "local").equals("local");
  }

  /** This JVM's heap, divided among the tasks that share it. */
  public static long heapShare(Configuration conf) {
    int maps = conf.getInt("mapreduce.local.map.tasks.maximum", 1);
    int reduces = conf.getInt("mapreduce.local.reduce.tasks.maximum", 1);
    return Runtime.getRuntime().maxMemory() / (isLocal(conf) ? Math.max(maps, reduces) : 1);
  }

  /** This task's share of the heap, less Hadoop's sort buffer. */
  public static long heapBytes(Configuration conf) {
    long share = heapShare(conf);
    boolean sorts =
        conf.getBoolean("mapreduce.task.ismap", true)
            && conf.getInt("mapreduce.job.reduces", 1) > 0;
    long sortBuffer = sorts ? conf.getLong("mapreduce.task.io.sort.mb", 100) << 20 : 0;
    return Math.max(share - sortBuffer, share / 8);
  }

  /** Where Hadoop keeps this task's own spills. */
  public static Path tempFolder(Configuration conf) {
    String[] folders = conf.getTrimmedStrings("mapreduce.cluster.local.dir");
    return folders.length == 0
        ? Path.of(System.getProperty("java.io.tmpdir"))
        : localPath(new org.apache.hadoop.fs.Path(folders[0]));
  }

  /** A path of Hadoop's local file system, with or without its scheme. */
  public static Path localPath(org.apache.hadoop.fs.Path path) {
    return new File(path.toUri().getPath()).toPath();
  }
}
