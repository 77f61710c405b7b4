package org.shufflekit.shuffle.internal;

import static java.util.Objects.requireNonNull;

import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.SplitLocationInfo;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.jspecify.annotations.Nullable;

/** A split of one of the job's inputs, with its place in input order. */
final class ShuffleSplit extends InputSplit implements Writable, Configurable {
  int source;
  int ordinal;

  /** Whether a sample must come from all of this split, since its head may be unlike the rest. */
  boolean sampleWhole;

  /** The task's reader, for the mapper to reach past Hadoop's wrapper of it. */
  @Nullable RecordReader<?, ?> reader;

  private @Nullable InputSplit original;
  private @Nullable Configuration conf;

  ShuffleSplit() {}

  ShuffleSplit(InputSplit original, int source, int ordinal, Configuration conf) {
    this.original = original;
    this.source = source;
    this.ordinal = ordinal;
    this.conf = conf;
  }

  InputSplit original() {
    return requireNonNull(original);
  }

  @Override
  public long getLength() throws IOException, InterruptedException {
    return original().getLength();
  }

  @Override
  public String[] getLocations() throws IOException, InterruptedException {
    return original().getLocations();
  }

  @Override
  public SplitLocationInfo[] getLocationInfo() throws IOException {
    return original().getLocationInfo();
  }

  @Override
  @SuppressWarnings("unchecked") // The class of the object that is serialized.
  public void write(DataOutput out) throws IOException {
    out.writeInt(source);
    out.writeInt(ordinal);
    out.writeBoolean(sampleWhole);
    Class<InputSplit> type = (Class<InputSplit>) original().getClass();
    Text.writeString(out, type.getName());
    Serializer<InputSplit> serializer = new SerializationFactory(getConf()).getSerializer(type);
    serializer.open((OutputStream) out);
    serializer.serialize(original());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    source = in.readInt();
    ordinal = in.readInt();
    sampleWhole = in.readBoolean();
    Class<?> type = Classes.load(getConf(), Text.readString(in));
    Deserializer<? extends InputSplit> deserializer =
        new SerializationFactory(getConf()).getDeserializer(type.asSubclass(InputSplit.class));
    deserializer.open((DataInputStream) in);
    original = deserializer.deserialize(null);
  }

  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
  }

  @Override
  public Configuration getConf() {
    return requireNonNull(conf);
  }

  @Override
  public String toString() {
    return String.valueOf(original);
  }
}
