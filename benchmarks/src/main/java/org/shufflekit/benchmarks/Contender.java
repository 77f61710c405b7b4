package org.shufflekit.benchmarks;

import java.util.List;
import org.shufflekit.benchmarks.data.Dataset;
import org.shufflekit.benchmarks.data.Form;

/**
 * One process to time. Equal contenders in several workloads are timed once.
 *
 * @param arguments what comes before the inputs and the output
 * @param javaOptions the launcher's {@code JAVA_OPTS}
 */
record Contender(
    Program program, List<String> arguments, List<Dataset> inputs, String javaOptions) {
  static Contender of(Program program, String arguments, Dataset... inputs) {
    return new Contender(program, List.of(arguments.split(" ", -1)), List.of(inputs), "");
  }

  Contender withHeap(String size) {
    return new Contender(program, arguments, inputs, "-Xmx" + size);
  }

  Contender on(Dataset input) {
    return new Contender(program, arguments, List.of(input), javaOptions);
  }

  /** The floor computes nothing, and other rows give another result. */
  boolean shouldAgreeWith(Contender other) {
    return program != Program.FLOOR && rows().equals(other.rows());
  }

  /** The inputs, however they are saved. */
  List<Dataset> rows() {
    return inputs.stream().map(input -> input.as(Form.PLAIN)).toList();
  }
}
