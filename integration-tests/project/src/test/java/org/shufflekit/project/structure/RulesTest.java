package org.shufflekit.project.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shufflekit.project.Javac;

/** Shows that each rule can fail, on classes that are compiled to break it. */
class RulesTest {
  private static JavaClasses offenders;

  @BeforeAll
  static void compileOffenders(@TempDir Path folder) {
    List<JavaFileObject> sources = new ArrayList<>();
    for (String module : Rules.MAY_USE.keySet()) {
      String usesEveryModule =
          Rules.MAY_USE.keySet().stream()
              .map(other -> "void use(org.shufflekit.%s.Greedy other) {}".formatted(other))
              .collect(Collectors.joining());
      sources.add(type(module, "Greedy", usesEveryModule));
    }
    sources.add(type("stray", "Homeless", ""));
    sources.add(type("jobs.one", "Prying", "org.shufflekit.keys.internal.ByteSink sink;"));
    sources.add(type("jobs.two", "Borrowing", "org.shufflekit.jobs.one.Prying job;"));
    sources.add(type("shuffle", "WithAvro", "org.apache.avro.Schema schema;"));
    sources.add(type("inputs", "WithOptions", "picocli.CommandLine line;"));
    sources.add(type("inputs", "WithBar", "me.tongfei.progressbar.ProgressBar bar;"));
    sources.add(type("outputs", "Printing", "Object stream = System.out;"));
    sources.add(type("outputs", "Warning", "Object stream = System.err;"));
    sources.add(type("keys.avro", "Asking", "Object stream = System.in;"));
    sources.add(type("tables", "Prompting", "Object console = System.console();"));
    sources.add(type("testkit", "Exiting", "void stop() { System.exit(1); }"));
    Javac.compile(sources, folder);
    offenders = new ClassFileImporter().importPath(folder);
  }

  @ParameterizedTest
  @MethodSource("org.shufflekit.project.structure.ArchitectureTest#modules")
  void eachForbiddenUseOfAModuleIsFound(String module) {
    assertThat(violations(Rules.usesOnlyWhatItMay(module)))
        .contains(
            Rules.forbiddenTo(module).stream()
                .map("of type <org.shufflekit.%s.Greedy>"::formatted)
                .toList());
  }

  @Test
  void aClassOutsideEveryModuleIsFound() {
    assertThat(violations(Rules.EVERY_CLASS_IS_IN_A_MODULE)).contains("Homeless");
  }

  @Test
  void aJobThatUsesAnInternalClassIsFound() {
    assertThat(violations(Rules.JOBS_USE_PUBLIC_API_ONLY)).contains("Prying");
  }

  @Test
  void aJobThatUsesAnotherIsFound() {
    assertThat(violations(Rules.JOBS_DO_NOT_USE_EACH_OTHER)).contains("Borrowing");
  }

  @Test
  void avroInACoreModuleIsFound() {
    assertThat(violations(Rules.CORE_HAS_NO_AVRO)).contains("WithAvro");
  }

  @Test
  void eachWayToATerminalIsFound() {
    assertThat(violations(Rules.ONLY_RUNNER_AND_JOBS_KNOW_A_TERMINAL))
        .contains(
            "WithOptions", "WithBar", "Printing", "Warning", "Asking", "Prompting", "Exiting");
  }

  @Test
  void aRuleThatSeesNoClassFails() {
    JavaClasses unrelated = new ClassFileImporter().importClasses(String.class);

    assertThatThrownBy(() -> Rules.usesOnlyWhatItMay("keys").check(unrelated))
        .hasMessageContaining("failed to check any classes");
    assertThatThrownBy(() -> Rules.JOBS_DO_NOT_USE_EACH_OTHER.check(unrelated))
        .hasMessageContaining("failed to check any classes");
  }

  private static String violations(ArchRule rule) {
    return String.join("\n", rule.evaluate(offenders).getFailureReport().getDetails());
  }

  private static JavaFileObject type(String where, String name, String members) {
    return Javac.source(
        where + "." + name,
        "package org.shufflekit.%s; public class %s { %s }".formatted(where, name, members));
  }
}
