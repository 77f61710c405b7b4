package org.shufflekit.benchmarks.hadoop;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.MultipleOutputs;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;

/** Map-only jobs that send each row to one of a few files, named after its last word or cell. */
public final class Binning {
  private static final String BINS = "bins";

  private Binning() {}

  public static void mapOnly(Job job, Class<? extends Mapper<?, ?, Text, NullWritable>> mapper) {
    job.setMapperClass(mapper);
    job.setNumReduceTasks(0);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(NullWritable.class);
  }

  static void textbookByTag(Job job) {
    wire(job, TextbookMapper.class);
    MultipleOutputs.setCountersEnabled(job, true);
  }

  static void expertByTag(Job job) {
    wire(job, TagMapper.class);
  }

  static void expertByLastCell(Job job) {
    wire(job, CellMapper.class);
  }

  private static void wire(Job job, Class<? extends BinMapper> mapper) {
    mapOnly(job, mapper);
    LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
    MultipleOutputs.addNamedOutput(
        job, BINS, TextOutputFormat.class, Text.class, NullWritable.class);
  }

  abstract static class BinMapper extends Mapper<Object, Text, Text, NullWritable> {
    private MultipleOutputs<Text, NullWritable> bins;

    abstract String path(Text line);

    @Override
    protected void setup(Context context) {
      bins = new MultipleOutputs<>(context);
    }

    @Override
    protected void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      bins.write(BINS, line, NullWritable.get(), path(line));
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      bins.close();
    }
  }

  static final class TextbookMapper extends BinMapper {
    @Override
    String path(Text line) {
      String text = line.toString();
      return text.substring(text.lastIndexOf(' ') + 1) + "-tag";
    }
  }

  abstract static class ExpertMapper extends BinMapper {
    private final Map<Text, String> paths = new HashMap<>();
    private final Text name = new Text();

    String cachedPath(Text line, char separator, String prefix, String suffix) {
      int start = Ascii.afterLast(line, separator);
      name.set(line.getBytes(), start, line.getLength() - start);
      String path = paths.get(name);
      if (path == null) {
        path = prefix + name + suffix;
        paths.put(new Text(name), path);
      }
      return path;
    }
  }

  static final class TagMapper extends ExpertMapper {
    @Override
    String path(Text line) {
      return cachedPath(line, ' ', "", "-tag");
    }
  }

  static final class CellMapper extends ExpertMapper {
    @Override
    String path(Text line) {
      return cachedPath(line, ',', "c3=", "/part");
    }
  }
}
