package org.shufflekit.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeyContractsTest {
  private static final IntWritable ONE = new IntWritable(1);

  private Job job;

  static final class Unsigned extends WritableComparator {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return compareBytes(a, aStart, aLength, b, bStart, bLength);
    }
  }

  static final class IgnoresOffset extends WritableComparator {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return Integer.compare(readInt(a, 0), readInt(b, 0));
    }
  }

  static final class ByTemp extends WritableComparator {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return Integer.compare(readInt(a, aStart + 4), readInt(b, bStart + 4));
    }
  }

  static final class Subtracts implements RawComparator<YearTemp> {
    @Override
    public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
      return WritableComparator.readInt(a, aStart) - WritableComparator.readInt(b, bStart);
    }

    @Override
    public int compare(YearTemp a, YearTemp b) {
      return a.year - b.year;
    }
  }

  static final class Remainder extends Partitioner<YearTemp, IntWritable> {
    @Override
    public int getPartition(YearTemp key, IntWritable value, int reducers) {
      return (key.year + key.temp) % reducers;
    }
  }

  static final class NeverCleared implements Writable {
    final List<Integer> items = new ArrayList<>();

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeInt(items.size());
      for (int item : items) {
        out.writeInt(item);
      }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      for (int left = in.readInt(); left > 0; left--) {
        items.add(in.readInt());
      }
    }

    @Override
    public String toString() {
      return items.toString();
    }
  }

  @BeforeEach
  void wireACorrectSecondarySort() throws IOException {
    job = Job.getInstance();
    job.setMapOutputKeyClass(YearTemp.class);
    job.setMapOutputValueClass(IntWritable.class);
    job.setGroupingComparatorClass(YearTemp.ByYear.class);
    job.setPartitionerClass(YearTemp.YearPartitioner.class);
  }

  @Test
  void aCorrectJobPasses() {
    assertThatCode(() -> check(1901, -5, 1901, 7, 1901, 7, 1902, 7, -3, 0))
        .doesNotThrowAnyException();
  }

  @Test
  void findsARawComparatorThatDisagreesWithCompareTo() {
    job.setSortComparatorClass(Unsigned.class);
    assertFails(
        "KeyContractsTest$Unsigned disagrees with compareTo: as bytes <1901 7> is before <1901 -5>, but as objects <1901 7> is after <1901 -5>",
        1901,
        -5,
        1901,
        7,
        1902,
        7);
  }

  @Test
  void findsAComparatorThatIgnoresOffsets() {
    job.setSortComparatorClass(IgnoresOffset.class);
    assertFails("reads outside its keys", 1, 1, 2, 2);
  }

  @Test
  void findsAnOrderThatOverflowsIntoACycle() {
    job.setSortComparatorClass(Subtracts.class);
    assertFails("is not transitive", -2_000_000_000, 0, 0, 0, 2_000_000_000, 0, 5, 0);
  }

  @Test
  void findsAGroupThatIsNotAPrefixOfTheOrder() {
    job.setGroupingComparatorClass(ByTemp.class);
    assertFails(
        "groups <1901 5> with <1902 5>, but <1901 7> sorts between them",
        1901,
        5,
        1901,
        7,
        1902,
        5);
  }

  @Test
  void findsAPartitionerThatSplitsAGroup() {
    job.setPartitionerClass(Remainder.class);
    assertFails(
        "Remainder splits a group: of 2 reducers, <1901 1>=<1> goes to 0 and <1901 2>=<1> to 1",
        1901,
        1,
        1901,
        2);
  }

  @Test
  void findsANegativePartition() {
    job.setPartitionerClass(Remainder.class);
    assertFails("Remainder sends <-1 0>=<1> to reducer -1 of 2", -1, 0, 4, 0);
  }

  @Test
  void findsAKeyWithoutHashCode() {
    job.setPartitionerClass(HashPartitioner.class);
    assertFails("does the key define hashCode?", 1, 0, 2, 0);
  }

  @Test
  void findsAValueThatKeepsItsOldContent() throws IOException {
    job.setMapOutputValueClass(NeverCleared.class);
    NeverCleared seven = new NeverCleared();
    seven.items.add(7);
    JobContracts contracts =
        JobContracts.of(job).add(new YearTemp(), seven).add(new YearTemp(), new NeverCleared());
    assertThatThrownBy(contracts::check)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("<[]> became <[7]> when read into an object that held <[7]>");
  }

  @Test
  void refusesSamplesThatCouldShowNothing() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> check(1, 1))
        .withMessageContaining("at least 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JobContracts.of(job).add(new Text(), ONE))
        .withMessageContainingAll("Invalid key", "YearTemp", "Text");
  }

  private void assertFails(String message, int... yearsAndTemps) {
    assertThatThrownBy(() -> check(yearsAndTemps))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(message);
  }

  private void check(int... yearsAndTemps) throws Exception {
    JobContracts contracts = JobContracts.of(job);
    for (int i = 0; i < yearsAndTemps.length; i += 2) {
      contracts.add(new YearTemp(yearsAndTemps[i], yearsAndTemps[i + 1]), ONE);
    }
    contracts.check();
  }
}
