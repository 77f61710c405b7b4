package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/**
 * Samples pieces in a map-only job, for mappers that need the distributed cache and for files that
 * must be read whole.
 */
final class SamplingJob {
  /** Submission asks for splits on the calling thread. */
  private static final ThreadLocal<List<ShuffleSplit>> PIECES = new ThreadLocal<>();

  private static final String FILE = "_keys-";

  private SamplingJob() {}

  static List<PieceSample> run(Job job, List<ShuffleSplit> pieces)
      throws IOException, InterruptedException {
    Configuration conf = job.getConfiguration();
    reuseUploads(job);
    job.setJobName("Sample for " + job.getJobName());
    job.setInputFormatClass(Pieces.class);
    job.setMapperClass(Sampler.class);
    job.setNumReduceTasks(0);
    job.setOutputFormatClass(TextOutputFormat.class);
    FileOutputFormat.setCompressOutput(job, false);
    job.setCancelDelegationTokenUponJobCompletion(false);
    PIECES.set(pieces);
    try {
      job.submit();
      if (!succeeds(job)) {
        throw new IOException("Cannot sample for total order: " + job.getStatus().getFailureInfo());
      }
    } catch (ClassNotFoundException e) {
      throw new IOException("Cannot sample for total order", e);
    } finally {
      PIECES.remove();
    }
    LocalCleanUp.await(job);
    List<PieceSample> samples = new ArrayList<>();
    for (ShuffleSplit piece : pieces) {
      Path file = new Path(FileOutputFormat.getOutputPath(job), FILE + piece.ordinal);
      try (DataInputStream in = file.getFileSystem(conf).open(file)) {
        samples.add(read(in));
      }
    }
    return samples;
  }

  /** Hadoop's own {@code waitForCompletion} ignores an interrupt, and leaves the job running. */
  private static boolean succeeds(Job job) throws IOException, InterruptedException {
    int pollMillis = Job.getCompletionPollInterval(job.getConfiguration());
    boolean ended = false;
    try {
      while (!job.isComplete()) {
        Thread.sleep(pollMillis);
      }
      ended = true;
    } finally {
      if (!ended) {
        Thread.interrupted(); // or the call to the cluster would be interrupted too
        job.killJob();
      }
    }
    return job.isSuccessful();
  }

  /** The outer submission has already copied the job's files to its own folder. */
  private static void reuseUploads(Job job) throws IOException {
    Configuration conf = job.getConfiguration();
    List.of("tmpfiles", "tmpjars", "tmparchives", MRJobConfig.MAPREDUCE_JOB_LOG4J_PROPERTIES_FILE)
        .forEach(conf::unset);
    if (job.getJar() != null) {
      // Hadoop noted the copy's path with no scheme, and would now look for it on the local disk.
      Path folder = new Path(conf.get(MRJobConfig.MAPREDUCE_JOB_DIR));
      Path qualified = folder.getFileSystem(conf).makeQualified(folder);
      job.setJar(new Path(qualified, job.getJar()).toString());
    }
  }

  private static PieceSample read(DataInput in) throws IOException {
    PieceSample sample = new PieceSample();
    sample.rows = in.readLong();
    sample.written = in.readLong();
    for (int left = in.readInt(); left > 0; left--) {
      byte[] key = new byte[in.readInt()];
      in.readFully(key);
      sample.keys.add(key);
    }
    return sample;
  }

  private static void write(PieceSample sample, DataOutput out) throws IOException {
    out.writeLong(sample.rows);
    out.writeLong(sample.written);
    out.writeInt(sample.keys.size());
    for (byte[] key : sample.keys) {
      out.writeInt(key.length);
      out.write(key);
    }
  }

  static final class Pieces<A, B> extends ShuffleInputFormat<A, B> {
    @Override
    public List<InputSplit> getSplits(JobContext job) {
      return new ArrayList<>(requireNonNull(PIECES.get()));
    }
  }

  static final class Sampler<A, B> extends Mapper<A, B, Text, Text> {
    @Override
    public void run(Context task) throws IOException, InterruptedException {
      PieceSample sample = PieceSample.take(task);
      int piece = ((ShuffleSplit) task.getInputSplit()).ordinal;
      Path file = new Path(FileOutputFormat.getWorkOutputPath(task), FILE + piece);
      try (java.io.DataOutputStream out =
          file.getFileSystem(task.getConfiguration()).create(file)) {
        write(sample, out);
      }
    }
  }
}
