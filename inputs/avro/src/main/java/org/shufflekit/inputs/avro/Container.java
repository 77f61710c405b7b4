package org.shufflekit.inputs.avro;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.Objects;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericData;
import org.apache.avro.io.DatumReader;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.InputException;
import org.shufflekit.inputs.internal.files.FileSlice;

/** The records of the blocks that start in a slice of a container file. */
final class Container<D> implements Closeable {
  /** How many records go by between Hadoop's looks at the reader. */
  private static final int BATCH = 256;

  private final Configuration conf;
  private final GenericData model;
  private final @Nullable Schema readerSchema;
  private FileSlice slice = new FileSlice(new Path("."), 0, 0);
  private @Nullable FSDataInputStream stream;
  private @Nullable DataFileReader<D> file;
  private @Nullable D datum;
  private long length;
  private long block;
  private long numberInSlice;
  private long numberInBlock;
  private int batchLeft;
  private boolean ended;

  Container(Configuration conf, GenericData model, @Nullable Schema readerSchema) {
    this.conf = conf;
    this.model = model;
    this.readerSchema = readerSchema;
  }

  /** A model that loads no class, whatever a file's schema names. */
  static GenericData genericData() {
    GenericData data = new GenericData();
    data.getFastReaderBuilder().withClassPropEnabled(false).withKeyClassEnabled(false);
    return data;
  }

  @SuppressWarnings("unchecked") // Avro's factory returns a raw type.
  void open(FileSlice opened) throws IOException {
    slice = opened;
    datum = null;
    block = 0;
    numberInSlice = 0;
    batchLeft = 0;
    ended = false;
    FSDataInputStream in = slice.open(conf);
    stream = in;
    try {
      length = slice.path().getFileSystem(conf).getFileStatus(slice.path()).getLen();
      DatumReader<D> reader = model.createDatumReader(readerSchema);
      file = new DataFileReader<>(new Input(in, length), reader);
      if (slice.start() > 0) {
        file().sync(slice.start());
      }
    } catch (IOException | RuntimeException e) {
      throw slice.cannotRead(e);
    }
  }

  /** The schema that records are read under, which must be a record's. */
  Schema recordSchema() throws InputException {
    Schema schema = readerSchema == null ? file().getSchema() : readerSchema;
    if (schema.getType() != Schema.Type.RECORD) {
      throw new InputException(
          "Cannot read " + slice.name() + " as rows: it holds " + schema + ", not records");
    }
    return schema;
  }

  /** Whether the file has a field that reading it under {@link #recordSchema} leaves out. */
  boolean dropsFields() {
    Schema kept = Objects.requireNonNullElse(readerSchema, file().getSchema());
    return file().getSchema().getFields().stream().anyMatch(f -> kept.getField(f.name()) == null);
  }

  boolean startBatch() {
    batchLeft = BATCH;
    return !ended;
  }

  /** Reads the next record of the batch, if there is one. */
  boolean next() throws IOException {
    if (ended || batchLeft == 0) {
      return false;
    }
    batchLeft--;
    try {
      if (file().previousSync() != block) {
        block = file().previousSync();
        numberInBlock = 0;
        ended = file().pastSync(slice.end());
        if (ended) {
          return false;
        }
      }
      // Avro takes the end of a file in the middle of a block for its proper end.
      if (!file().hasNext()) {
        throw new EOFException();
      }
      datum = file().next(datum);
    } catch (IOException | RuntimeException e) {
      throw slice.cannotRead(e);
    }
    numberInSlice++;
    numberInBlock++;
    return true;
  }

  D datum() {
    return Objects.requireNonNull(datum, "Cannot use a null as a record");
  }

  @Nullable D datumOrNull() {
    return datum;
  }

  FileSlice slice() {
    return slice;
  }

  long blockOffset() {
    return block;
  }

  /** {@code FILE:N} for the Nth record, which only a file's first slice can know. */
  String describe() {
    return slice.start() == 0
        ? slice.name() + ":" + numberInSlice
        : slice.name() + " at record " + numberInBlock + " of the block at byte " + block;
  }

  @Override
  public void close() throws IOException {
    ended = true;
    file = null;
    if (stream != null) {
      stream.close();
    }
    stream = null;
  }

  private DataFileReader<D> file() {
    return Objects.requireNonNull(file, "Cannot read before open()");
  }

  /** Avro's own {@code FsInput} opens the file itself, and fails on a colon in its name. */
  private record Input(FSDataInputStream in, long length) implements SeekableInput {
    @Override
    public void seek(long position) throws IOException {
      in.seek(position);
    }

    @Override
    public long tell() throws IOException {
      return in.getPos();
    }

    @Override
    public int read(byte[] bytes, int offset, int count) throws IOException {
      return in.read(bytes, offset, count);
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
