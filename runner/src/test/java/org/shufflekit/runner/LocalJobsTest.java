package org.shufflekit.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalJobsTest {
  private static final AtomicInteger FAILING_MAPS_STARTED = new AtomicInteger();

  @TempDir Path folder;
  private Job job;

  static final class NameOwnClass extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(offset, new Text(context.getConfiguration().get("mapreduce.job.map.class")));
    }
  }

  static final class FailingMapper extends Mapper<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void setup(Context context) {
      FAILING_MAPS_STARTED.incrementAndGet();
      throw new NumberFormatException("not a number");
    }
  }

  static final class FailingReducer extends Reducer<LongWritable, Text, LongWritable, Text> {
    @Override
    protected void setup(Context context) throws IOException {
      throw new IOException("cannot reduce");
    }
  }

  static final class FailsOnClose extends TextOutputFormat<Object, Object> {
    @Override
    public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext task) {
      return new RecordWriter<>() {
        @Override
        public void write(Object key, Object value) {}

        @Override
        public void close(TaskAttemptContext context) throws IOException {
          throw new IOException("cannot close");
        }
      };
    }
  }

  static final class NoCommitter extends TextOutputFormat<Object, Object> {
    @Override
    public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext task) {
      throw new IllegalStateException("no committer");
    }
  }

  @BeforeEach
  void plainJob() throws IOException {
    Files.writeString(folder.resolve("in"), "a\nb\nc\nd\ne\nf\n");
    job = Job.getInstance();
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    FileInputFormat.addInputPath(job, new org.apache.hadoop.fs.Path(folder + "/in"));
    FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(folder + "/out"));
  }

  @Test
  void aTemporaryFolderThatHadoopCannotFetchFromIsRefusedByName() {
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("my files").toString());

    assertThatThrownBy(() -> LocalJobs.run(job))
        .hasMessageContainingAll("my files", "a space", "hadoop.tmp.dir");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void runsAPlainJobThatSeesItsOwnSettingsAndLeavesOnlyItsOutput() throws Exception {
    job.setMapperClass(NameOwnClass.class);

    Counters counters = LocalJobs.run(job);

    assertThat(counters.findCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).getValue()).isEqualTo(6);
    assertThat(folder.resolve("out").toFile().list())
        .containsExactlyInAnyOrder("_SUCCESS", "part-r-00000");
    assertThat(folder.resolve("out/part-r-00000")).content().contains("$NameOwnClass");
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
    assertThat(job.getMapperClass()).isEqualTo(NameOwnClass.class);
  }

  @Test
  void theFirstFailingTaskStopsTheJobAndIsItsCause() {
    job.setMapperClass(FailingMapper.class);
    job.getConfiguration().setInt("mapreduce.local.map.tasks.maximum", 1);
    FileInputFormat.setMaxInputSplitSize(job, 2);

    assertThatThrownBy(() -> LocalJobs.run(job))
        .isInstanceOf(JobFailedException.class)
        .hasMessage("NumberFormatException: not a number")
        .hasCauseInstanceOf(NumberFormatException.class);
    assertThat(FAILING_MAPS_STARTED).hasValue(1);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void reportsAFailingCombiner() {
    job.setCombinerClass(FailingReducer.class);
    assertThatThrownBy(() -> LocalJobs.run(job)).hasMessage("cannot reduce");
  }

  @Test
  void reportsAFailingReducer() {
    job.setReducerClass(FailingReducer.class);
    assertThatThrownBy(() -> LocalJobs.run(job)).hasMessage("cannot reduce");
  }

  @Test
  void reportsAWriterThatFailsOnClose() {
    job.setOutputFormatClass(FailsOnClose.class);
    assertThatThrownBy(() -> LocalJobs.run(job)).hasMessage("cannot close");
  }

  @Test
  void failsRatherThanHangsWithoutACommitter() {
    job.setOutputFormatClass(NoCommitter.class);
    assertThatThrownBy(() -> LocalJobs.run(job))
        .hasMessage("Cannot create the output committer: no committer");
  }

  @Test
  void defaultsGiveWayToChosenSettings() throws IOException {
    Configuration conf = job.getConfiguration();
    conf.setInt("mapreduce.fileoutputcommitter.algorithm.version", 2);

    LocalJobs.applyDefaults(job);

    assertThat(conf.get("mapreduce.fileoutputcommitter.algorithm.version")).isEqualTo("2");
    assertThat(conf.get("mapreduce.task.io.sort.factor")).isEqualTo("64");
  }

  @Test
  void aClusterJobGetsNoLocalDefaults() throws IOException {
    Configuration conf = job.getConfiguration();
    conf.set("mapreduce.framework.name", "yarn");
    var before = conf.getPropsWithPrefix("");

    LocalJobs.applyDefaults(job);

    assertThat(conf.getPropsWithPrefix("")).isEqualTo(before);
    assertThatThrownBy(() -> LocalJobs.run(job)).hasMessageContaining("yarn");
  }
}
