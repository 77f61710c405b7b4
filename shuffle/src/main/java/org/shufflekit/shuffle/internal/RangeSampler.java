package org.shufflekit.shuffle.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.shufflekit.inputs.internal.ReadOptions;
import org.shufflekit.inputs.internal.files.Decompression;
import org.shufflekit.partitioners.CutPoints;
import org.shufflekit.partitioners.KeySample;

/**
 * Chooses a total order's cuts from the mappers' output on pieces spread evenly over the input, so
 * that input which is already sorted is sampled as well as any.
 */
final class RangeSampler {
  private static final int PIECES_PER_REDUCER = 12;
  private static final int MOST_PIECES = 2048;
  private static final long SMALLEST_PIECE_BYTES = 4 << 10;

  /** Pieces that must be read whole are read here up to this total, and by a job beyond it. */
  private static final long MOST_CLIENT_BYTES = 4 << 20;

  private final Plan plan;
  private final JobContext job;
  private final List<ShuffleSplit> splits;
  private final KeySample sample = new KeySample();

  RangeSampler(Plan plan, JobContext job, List<ShuffleSplit> splits) {
    this.plan = plan;
    this.job = job;
    this.splits = splits;
  }

  /** A piece that stands for so many bytes of the input, which start in this real split. */
  private record Pick(ShuffleSplit piece, long bytes, int ordinal) {}

  CutPoints cutPoints() throws IOException, InterruptedException {
    int reducers = job.getNumReduceTasks();
    int wanted = (int) Math.min((long) reducers * PIECES_PER_REDUCER, MOST_PIECES);
    long pieceBytes = Math.max(Splits.totalLength(splits) / wanted, SMALLEST_PIECE_BYTES);
    Job scratch = Job.getInstance(job.getConfiguration());
    Configuration conf = scratch.getConfiguration();
    conf.setBoolean(ReadOptions.SAMPLING, true);
    conf.setLong(FileInputFormat.SPLIT_MAXSIZE, pieceBytes);
    conf.setLong(FileInputFormat.SPLIT_MINSIZE, 1);
    List<Pick> picks =
        pick(splits.size() >= wanted ? splits : Splits.of(plan.copy(), scratch), wanted);

    Decompression codecs = new Decompression(conf);
    List<ShuffleSplit> pieces = new ArrayList<>();
    long wholeBytes = 0;
    for (Pick pick : picks) {
      ShuffleSplit piece = pick.piece();
      piece.sampleWhole =
          isCompressed(piece.original(), codecs) || piece.getLength() > 2 * pieceBytes;
      wholeBytes += piece.sampleWhole ? piece.getLength() : 0;
      pieces.add(piece);
    }
    PieceSample.shareMemory(conf, pieces.size());
    // The submission's own folder, which Hadoop removes with all that a mapper wrote on the side.
    FileOutputFormat.setOutputPath(
        scratch, new Path(conf.get(MRJobConfig.MAPREDUCE_JOB_DIR), "sample"));
    boolean needsTasks =
        wholeBytes > MOST_CLIENT_BYTES
            || job.getCacheFiles() != null
            || job.getCacheArchives() != null;
    List<PieceSample> samples =
        needsTasks ? SamplingJob.run(scratch, pieces) : ClientSampling.run(scratch, pieces);
    for (int i = 0; i < picks.size(); i++) {
      add(picks.get(i), samples.get(i));
    }
    return sample.cutPoints(reducers);
  }

  private void add(Pick pick, PieceSample piece) {
    for (byte[] key : piece.keys) {
      sample.add(Cuts.sampled(plan, key, pick.ordinal()), piece.weight() * pick.bytes());
    }
  }

  /** About {@code wanted} pieces, each standing for those up to the next. */
  private List<Pick> pick(List<ShuffleSplit> pieces, int wanted)
      throws IOException, InterruptedException {
    long stride = Splits.totalLength(pieces) / wanted / 2;
    List<Pick> picks = new ArrayList<>();
    long position = 0;
    long splitsEnd = 0;
    int ordinal = -1;
    for (int next = 0; next < pieces.size(); ) {
      ShuffleSplit piece = pieces.get(next);
      while (splitsEnd <= position && ordinal + 1 < splits.size()) {
        splitsEnd += splits.get(++ordinal).getLength();
      }
      long bytes = 0;
      do {
        bytes += pieces.get(next++).getLength();
      } while (bytes < stride && next < pieces.size() && pieces.get(next).source == piece.source);
      // A copy, since a real split is among the pieces of a large input.
      ShuffleSplit own =
          new ShuffleSplit(piece.original(), piece.source, picks.size(), piece.getConf());
      picks.add(new Pick(own, Math.max(bytes, 1), Math.max(ordinal, 0)));
      position += bytes;
    }
    return picks;
  }

  private static boolean isCompressed(InputSplit split, Decompression codecs) {
    Path[] paths =
        split instanceof CombineFileSplit several
            ? several.getPaths()
            : split instanceof FileSplit one ? new Path[] {one.getPath()} : new Path[0];
    return Arrays.stream(paths).anyMatch(codecs::isCompressed);
  }
}
