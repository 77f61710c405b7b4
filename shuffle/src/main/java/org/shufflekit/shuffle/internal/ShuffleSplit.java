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
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.mapred.SplitLocationInfo;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.internal.Serializations;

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
    Serializer<InputSplit> serializer = serialization(type).getSerializer(type);
    serializer.open((OutputStream) out);
    serializer.serialize(original());
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    source = in.readInt();
    ordinal = in.readInt();
    sampleWhole = in.readBoolean();
    original = read(Classes.load(getConf(), Text.readString(in)).asSubclass(InputSplit.class), in);
  }

  private <T> T read(Class<T> type, DataInput in) throws IOException {
    Deserializer<T> deserializer = serialization(type).getDeserializer(type);
    deserializer.open((DataInputStream) in);
    return deserializer.deserialize(null);
  }

  private <T> Serialization<T> serialization(Class<T> type) {
    Serialization<T> serialization = Serializations.find(type, getConf());
    if (serialization == null) {
      throw new IllegalArgumentException(
          "Cannot send splits of " + type.getName() + " to the tasks: make it a Writable");
    }
    return serialization;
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
