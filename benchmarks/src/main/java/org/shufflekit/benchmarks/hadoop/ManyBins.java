package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** A folder per user. That is too many files to keep open, so rows are shuffled by user first. */
final class ManyBins {
  private ManyBins() {}

  static void expert(Job job) {
    job.setMapperClass(UserMapper.class);
    job.setMapOutputKeyClass(Text.class);
    job.setReducerClass(FileReducer.class);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    job.getConfiguration().setClass("fs.file.impl", NoChmod.class, FileSystem.class);
    job.getConfiguration().setBoolean("fs.file.impl.disable.cache", true);
  }

  /** Without its native library Hadoop forks for each new file, which would be all that we time. */
  static final class NoChmod extends LocalFileSystem {
    NoChmod() {
      super(
          new RawLocalFileSystem() {
            @Override
            public void setPermission(Path path, FsPermission permission) {}
          });
    }
  }

  static final class UserMapper extends Mapper<Object, Text, Text, Text> {
    private final Text user = new Text();

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      user.set(line.getBytes(), 0, Ascii.indexOf(line.getBytes(), 0, ','));
      context.write(user, line);
    }
  }

  static final class FileReducer extends Reducer<Text, Text, Text, Text> {
    private FileSystem files;
    private Path folder;
    private String part;

    @Override
    protected void setup(Context context) throws IOException, InterruptedException {
      files = FileSystem.getLocal(context.getConfiguration()).getRaw();
      folder = FileOutputFormat.getWorkOutputPath(context);
      part = FileOutputFormat.getUniqueFile(context, "part", "");
    }

    @Override
    protected void reduce(Text user, Iterable<Text> lines, Context context) throws IOException {
      try (OutputStream out = files.create(new Path(folder, "c1=" + user + "/" + part))) {
        for (Text line : lines) {
          out.write(line.getBytes(), 0, line.getLength());
          out.write('\n');
        }
      }
    }
  }
}
