package org.shufflekit.shuffle;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** On the local runner, blocks stay in a file of the map task's own. */
class BlocksByReferenceTest {
  private static final List<String> ROWS = Event.rows(1, 30_000);
  private static final List<String> SORTED = ROWS.stream().sorted(Event.ROW_ORDER).toList();
  private static final long ROW_BYTES = ROWS.stream().mapToLong(String::length).sum();
  private static final String FOLDER = "test.folder";
  private static final String DAMAGES = "test.damages";

  enum Seen {
    BLOCK_FILES
  }

  @TempDir Path folder;

  /** Counts the block files before it reads any, and may damage them. */
  static final class Inspecting extends Reducer<Event, Text, Text, NullWritable> {
    @Override
    protected void setup(Context context) throws IOException {
      for (Path file : blockFiles(Path.of(context.getConfiguration().get(FOLDER)))) {
        context.getCounter(Seen.BLOCK_FILES).increment(1);
        assertThat(Files.getPosixFilePermissions(file)).containsOnly(OWNER_READ, OWNER_WRITE);
        if (context.getConfiguration().getBoolean(DAMAGES, false)) {
          byte[] bytes = Files.readAllBytes(file);
          // A note's last digit, so that only a checksum can tell.
          bytes[bytes.length - 1]++;
          Files.write(file, bytes);
        }
      }
    }

    @Override
    protected void reduce(Event key, Iterable<Text> rows, Context context)
        throws IOException, InterruptedException {
      for (Text row : rows) {
        context.write(row, NullWritable.get());
      }
    }
  }

  private static List<Path> blockFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(".blocks")).toList();
    }
  }

  private TextJob job() throws IOException {
    TextJob run = new TextJob(folder, "blocks", 1).reading(ROWS).tiny(ROW_BYTES * 2 / 3, 400_000);
    run.conf.set(FOLDER, folder.toString());
    return run;
  }

  private static FinalStep sort() {
    return Shuffle.on(Event.class)
        .stable()
        .map(Event.Rows.class, Text.class)
        .reduce(Inspecting.class);
  }

  @Test
  void hadoopCarriesOnlyReferencesAndNoFileIsLeft() throws Exception {
    TextJob run = job();
    assertThat(run.rows(sort())).isEqualTo(SORTED);
    assertThat(run.counter(Seen.BLOCK_FILES)).isEqualTo(2);
    assertThat(run.counter(TaskCounter.MAP_OUTPUT_BYTES)).isLessThan(ROW_BYTES / 20);
    assertThat(blockFiles(folder)).isEmpty();
  }

  @Test
  void localFoldersMayBeSeveralAndUris() throws Exception {
    TextJob run = job();
    run.conf.setStrings(
        "mapreduce.cluster.local.dir", folder + "/one", "file://" + folder + "/other");
    assertThat(run.rows(sort())).isEqualTo(SORTED);
    assertThat(run.counter(Seen.BLOCK_FILES)).isEqualTo(2);
    assertThat(blockFiles(folder)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, MRJobConfig.MAP_OUTPUT_COMPRESS})
  void whatIsToBeEncryptedOrCompressedGoesThroughHadoop(String setting) throws Exception {
    TextJob run = job();
    run.conf.setBoolean(setting, true);
    assertThat(run.rows(sort())).isEqualTo(SORTED);
    assertThat(run.counter(Seen.BLOCK_FILES)).isZero();
    assertThat(run.counter(TaskCounter.MAP_OUTPUT_BYTES)).isGreaterThan(ROW_BYTES);
  }

  @Test
  void aDamagedBlockFailsTheJob() throws Exception {
    TextJob run = job();
    run.conf.setBoolean(DAMAGES, true);
    sort().applyTo(run.job);
    assertThat(run.job.waitForCompletion(false)).isFalse();
    assertThat(blockFiles(folder)).isEmpty();
  }
}
