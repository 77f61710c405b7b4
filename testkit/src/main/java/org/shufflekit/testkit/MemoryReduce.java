package org.shufflekit.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.reduce.WrappedReducer;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs a reducer once over groups in memory, refilling one key and one value as Hadoop does. Its
 * context is a proxy, because Hadoop's own implementation is not public API.
 */
final class MemoryReduce implements InvocationHandler {
  interface Output {
    void write(Object key, Object value) throws IOException;
  }

  private final JobContext job;
  private final Serde keys;
  private final Serde values;
  private final Iterator<List<Pair>> groups;
  private final Output output;
  private final Counters counters = new Counters();
  private Iterator<Pair> group = Collections.emptyIterator();
  private boolean firstUnread;
  private @Nullable Object key;
  private @Nullable Object value;

  MemoryReduce(JobContext job, Serde keys, Serde values, List<List<Pair>> groups, Output output) {
    this.job = job;
    this.keys = keys;
    this.values = values;
    this.groups = groups.iterator();
    this.output = output;
  }

  @SuppressWarnings("unchecked") // The reducer only ever gets the job's own keys and values.
  void run(Class<? extends Reducer<?, ?, ?, ?>> type) throws IOException, InterruptedException {
    var context =
        (ReduceContext<Object, Object, Object, Object>)
            Proxy.newProxyInstance(
                ReduceContext.class.getClassLoader(), new Class<?>[] {ReduceContext.class}, this);
    var reducer =
        (Reducer<Object, Object, Object, Object>)
            ReflectionUtils.newInstance(type, job.getConfiguration());
    reducer.run(new WrappedReducer<Object, Object, Object, Object>().getReducerContext(context));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    return switch (method.getName()) {
      case "nextKey" -> nextKey();
      case "nextKeyValue" -> nextKeyValue();
      case "getCurrentKey" -> key;
      case "getCurrentValue" -> value;
      case "getValues" -> (Iterable<Object>) Values::new;
      case "write" -> {
        output.write(arguments[0], arguments[1]);
        yield null;
      }
      case "getCounter" ->
          arguments.length == 1
              ? counters.findCounter((Enum<?>) arguments[0])
              : counters.findCounter((String) arguments[0], (String) arguments[1]);
      case "getTaskAttemptID" -> new TaskAttemptID("contracts", 1, TaskType.REDUCE, 0, 0);
      case "progress", "setStatus" -> null;
      default -> askJob(method, arguments);
    };
  }

  private @Nullable Object askJob(Method method, Object[] arguments) throws Throwable {
    if (!method.getDeclaringClass().isInstance(job)) {
      throw new UnsupportedOperationException(
          "Cannot call " + method.getName() + " in a contract check: use JobTester");
    }
    try {
      return method.invoke(job, arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  private boolean nextKey() throws IOException {
    if (!groups.hasNext()) {
      return false;
    }
    group = groups.next().iterator();
    return nextKeyValue();
  }

  private boolean nextKeyValue() throws IOException {
    if (!group.hasNext()) {
      return nextKey();
    }
    Pair pair = group.next();
    key = keys.read(pair.key(), key);
    value = values.read(pair.value(), value);
    firstUnread = true;
    return true;
  }

  private final class Values implements Iterator<Object> {
    @Override
    public boolean hasNext() {
      return firstUnread || group.hasNext();
    }

    @Override
    public Object next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      try {
        if (!firstUnread) {
          nextKeyValue();
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      firstUnread = false;
      return Objects.requireNonNull(value);
    }
  }
}
