package org.shufflekit.benchmarks.micro;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.shufflekit.benchmarks.hadoop.UserTime;
import org.shufflekit.benchmarks.library.KeyForms;
import org.shufflekit.keys.CompositeKey;

/** The settings and the seeded keys that the microbenchmarks share. Times are per key. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Visits.COUNT)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public abstract class Visits {
  static final int COUNT = 4096;

  final UserTime[] handWritten = new UserTime[COUNT];
  final CompositeKey[] composite = new CompositeKey[COUNT];

  Visits() {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < COUNT; i++) {
      UserTime key = new UserTime();
      key.user.set("user" + random.nextInt(1000));
      key.time = random.nextLong(1_600_000_000, 1_700_000_000);
      handWritten[i] = key;
      composite[i] = new CompositeKey(KeyForms.SCHEMA).add(key.user).add(key.time);
    }
  }
}
