package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shufflekit.combiners.Aggregations;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.inputs.LineInputFormat;
import org.shufflekit.keys.CompositeKey;
import org.shufflekit.keys.KeySchema;
import org.shufflekit.outputs.RowOutputFormat;
import org.shufflekit.shuffle.Shuffle;

/** A job on the core artifacts alone. */
class WritableJobTest {
  static final KeySchema WORD = KeySchema.builder().string("word").build();

  static class WordMapper extends Mapper<LongWritable, Text, CompositeKey, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text word, Context context)
        throws IOException, InterruptedException {
      context.write(new CompositeKey(WORD).add(word), new LongWritable(1));
    }
  }

  @Test
  void countsWords(@TempDir Path folder) throws Exception {
    Job job = Job.getInstance();
    job.getConfiguration().set("hadoop.tmp.dir", folder.resolve("tmp").toString());
    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 20);
    Inputs.add(
        job.getConfiguration(), Files.writeString(folder.resolve("in"), "b\na\nb\n").toString());
    FileOutputFormat.setOutputPath(job, Inputs.path(folder.resolve("out").toString()));
    job.setInputFormatClass(LineInputFormat.class);
    RowOutputFormat.configure(job);
    Shuffle.on(WORD)
        .map(WordMapper.class, LongWritable.class)
        .aggregate(Aggregations.sumOfLongs())
        .applyTo(job);

    assertTrue(job.waitForCompletion(false));
    assertEquals(List.of("a\t1", "b\t2"), Files.readAllLines(folder.resolve("out/part-r-00000")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "org/apache/avro",
        "org/shufflekit/keys/avro",
        "org/shufflekit/inputs/avro",
        "org/shufflekit/outputs/avro"
      })
  void noAvroIsOnTheClassPath(String folder) {
    assertNull(ClassLoader.getSystemResource(folder));
  }
}
