package org.shufflekit.outputs;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.ByteSink;
import org.shufflekit.outputs.internal.BinCounters;
import org.shufflekit.outputs.internal.BinFiles;
import org.shufflekit.outputs.internal.BinNames;
import org.shufflekit.outputs.internal.BinStore;
import org.shufflekit.outputs.internal.TextCells;

/**
 * Sends a mapper's or reducer's records to named files, on top of Hadoop's {@link MultipleOutputs}.
 * Create it in {@code setup} and {@link #close} it in {@code cleanup}. One thread uses it at a
 * time.
 *
 * <p>Any value can name a bin. Each bin that gets a record is one file per task, in the job's
 * output format, with its records in the order written. Memory and open files stay bounded however
 * many bins there are.
 */
public final class Bins implements Closeable {
  /** The group of counters that hold the number of rows in each bin. */
  public static final String COUNTER_GROUP = "shufflekit bins";

  private static final String MAX_BINS = "shufflekit.bins.max";

  private final BinNames names;
  private final BinLabel label;
  private final BinStore store;
  private final int maxBins;
  private final Map<String, Bin> byPath = new HashMap<>();
  private final LabelCache<Bin> byLabel = new LabelCache<>();

  /** Creates flat bins: the bin {@code NAME} is the file {@code NAME-m-00000}. */
  public Bins(TaskInputOutputContext<?, ?, ?, ?> context) throws IOException {
    this(context, List.of());
  }

  private Bins(TaskInputOutputContext<?, ?, ?, ?> context, List<String> columns)
      throws IOException {
    Configuration conf = context.getConfiguration();
    names = new BinNames(columns);
    label = new BinLabel(names, TextCells.zoneOf(conf));
    store = new BinStore(context);
    maxBins = conf.getInt(MAX_BINS, 100_000);
  }

  /**
   * Creates bins in Hive-style folders, one level for each column: {@code
   * state=NY/city=Troy/part-m-00000}. A bin is then named by one value for each column.
   */
  public static Bins nested(TaskInputOutputContext<?, ?, ?, ?> context, String... columns)
      throws IOException {
    if (columns.length == 0) {
      throw new IllegalArgumentException("Cannot nest bins by no columns");
    }
    return new Bins(context, List.of(columns));
  }

  /**
   * Keeps the job from writing empty {@code part} files beside its bins, and fails a task that ends
   * its output with bins still open. Call it after choosing the output format.
   *
   * @param countedBins bins that get a counter before any other, where there are too many for all
   */
  public static void configure(Job job, String... countedBins) {
    BinFiles.makeLazy(job);
    BinCounters.reserve(job.getConfiguration(), List.of(countedBins));
  }

  /** Writes bins in another format than the job's main output, such as SequenceFile. */
  @SuppressWarnings("rawtypes") // A class literal of a generic format is raw.
  public static void setFormat(
      Job job, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
    BinFiles.setFormat(job.getConfiguration(), format, keyClass, valueClass);
  }

  /**
   * The bin with this name, which is anything that {@link RowOutputFormat} prints as one cell. For
   * nested bins it is a {@code CompositeKey}, record or {@code List} with one cell for each column.
   */
  public Bin bin(@Nullable Object name) throws IOException {
    if (name instanceof Text text) {
      return bin(text.getBytes(), 0, text.getLength());
    }
    ByteSink bytes = label.of(name);
    return bin(bytes.bytes(), 0, bytes.length());
  }

  /** The bin whose name is these UTF-8 bytes. */
  public Bin bin(byte[] name, int offset, int length) throws IOException {
    Bin bin = byLabel.get(name, offset, length);
    return bin != null ? bin : findByPath(name, offset, length);
  }

  /** Writes one record to the bin with this name. */
  public void write(@Nullable Object name, @Nullable Object key, @Nullable Object value)
      throws IOException, InterruptedException {
    bin(name).write(key, value);
  }

  /**
   * Creates a reusable set, for records that go to several bins and to each only once.
   *
   * @param binOfLabel gives the name of a label's bin, or null for none. Its answers are remembered
   */
  public BinSet newSet(Function<String, @Nullable String> binOfLabel) {
    return new BinSet(this, binOfLabel);
  }

  /** Writes what is still buffered, closes every file and sets the counters. */
  @Override
  public void close() throws IOException {
    store.close();
  }

  private Bin findByPath(byte[] name, int offset, int length) throws IOException {
    byte[] bytes = Arrays.copyOfRange(name, offset, offset + length);
    BinNames.Name resolved = names.of(bytes);
    Bin bin = byPath.get(resolved.path());
    if (bin == null) {
      if (byPath.size() >= maxBins) {
        throw new OutputException(
            "Cannot write more than "
                + maxBins
                + " bins in one task, at '"
                + resolved.display()
                + "': raise "
                + MAX_BINS);
      }
      bin = new Bin(store, store.add(resolved, () -> names.printed(bytes)));
      byPath.put(resolved.path(), bin);
    }
    byLabel.put(name, offset, length, bin);
    return bin;
  }
}
