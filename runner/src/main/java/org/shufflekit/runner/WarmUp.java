package org.shufflekit.runner;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import java.util.concurrent.CompletableFuture;
import javax.crypto.KeyGenerator;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskCounter;

/**
 * Does the slow, one-time work of submitting any job on a second thread, a step ahead of the first,
 * which meanwhile reads the command line and wires the job.
 */
final class WarmUp implements Runnable {
  private final CompletableFuture<JobConf> site = new CompletableFuture<>();

  private WarmUp() {}

  static WarmUp start() {
    WarmUp warmUp = new WarmUp();
    Thread thread = new Thread(warmUp, "warm-up");
    thread.setDaemon(true);
    thread.start();
    return warmUp;
  }

  /** Returns the site's configuration, with its files parsed. */
  JobConf siteConfiguration() {
    return site.join();
  }

  @Override
  public void run() {
    try {
      JobConf conf = new JobConf();
      conf.size(); // parses the files
      site.complete(conf);
    } catch (RuntimeException | Error e) {
      site.completeExceptionally(e);
      return;
    }
    try {
      JobConf bare = new JobConf(false);
      FileSystem.getFileSystemClass("file", bare);
      KeyGenerator.getInstance("HmacSHA1").generateKey();
      ManagementFactory.getPlatformMBeanServer();
      bare.writeXml(OutputStream.nullOutputStream());
      new Counters().findCounter(TaskCounter.MAP_INPUT_RECORDS);
    } catch (IOException | GeneralSecurityException | RuntimeException e) {
      // The job itself will meet the same fault, and report it.
    }
  }
}
