package org.shufflekit.keys.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.KeyCodec;

/** Lets Hadoop store keys that are not Writables, through the job's {@link KeyCodec}. */
public class KeySerialization<K> extends Configured implements Serialization<K> {
  private static final String SERIALIZATIONS = "io.serializations";
  private static final String KEY_CLASS = "shufflekit.key.class";

  /** Makes a serialization take charge of a key class, ahead of any other that accepts it. */
  public static void register(Configuration conf, Class<?> serialization, Class<?> keyClass) {
    conf.set(KEY_CLASS, keyClass.getName());
    putFirst(conf, serialization);
  }

  /** Puts a serialization at the head of Hadoop's list. */
  public static void putFirst(Configuration conf, Class<?> serialization) {
    List<String> names = new ArrayList<>(conf.getTrimmedStringCollection(SERIALIZATIONS));
    if (names.isEmpty()) {
      names.add(WritableSerialization.class.getName());
    }
    names.remove(serialization.getName());
    names.add(0, serialization.getName());
    conf.set(SERIALIZATIONS, String.join(",", names));
  }

  @Override
  public boolean accept(Class<?> type) {
    return type.getName().equals(getConf().get(KEY_CLASS));
  }

  @Override
  public Serializer<K> getSerializer(Class<K> type) {
    return new Channel<>(JobKeys.codec(getConf()));
  }

  @Override
  public Deserializer<K> getDeserializer(Class<K> type) {
    return new Channel<>(JobKeys.codec(getConf()));
  }

  private static final class Channel<K> implements Serializer<K>, Deserializer<K> {
    private final KeyCodec<K> codec;
    private final SerializedKey stored = new SerializedKey();
    private DataOutputStream out = new DataOutputStream(OutputStream.nullOutputStream());
    private DataInputStream in = new DataInputStream(InputStream.nullInputStream());

    Channel(KeyCodec<K> codec) {
      this.codec = codec;
    }

    @Override
    public void open(OutputStream stream) {
      out = stream instanceof DataOutputStream data ? data : new DataOutputStream(stream);
    }

    @Override
    public void open(InputStream stream) {
      in = stream instanceof DataInputStream data ? data : new DataInputStream(stream);
    }

    @Override
    public void serialize(K key) throws IOException {
      stored.write(codec.encode(key), out);
    }

    @Override
    public K deserialize(@Nullable K reuse) throws IOException {
      stored.read(in);
      int length = stored.orderedLength();
      int start = SerializedKey.START;
      return codec.decode(
          stored.bytes(), start, length, start + length, stored.payloadLength(), reuse);
    }

    @Override
    public void close() throws IOException {
      out.close();
      in.close();
    }
  }
}
