package org.shufflekit.project.structure;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shufflekit.project.Checkout;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.shufflekit");

  static Set<String> modules() {
    return Rules.MAY_USE.keySet();
  }

  @ParameterizedTest
  @MethodSource("modules")
  void aModuleUsesOnlyWhatItMay(String module) {
    Rules.usesOnlyWhatItMay(module).check(PRODUCT);
  }

  @Test
  void everyClassIsInAModule() {
    Rules.EVERY_CLASS_IS_IN_A_MODULE.check(PRODUCT);
  }

  @Test
  void jobsUsePublicApiOnly() {
    Rules.JOBS_USE_PUBLIC_API_ONLY.check(PRODUCT);
  }

  @Test
  void jobsDoNotUseEachOther() {
    Rules.JOBS_DO_NOT_USE_EACH_OTHER.check(PRODUCT);
  }

  @Test
  void coreModulesHaveNoAvro() {
    Rules.CORE_HAS_NO_AVRO.check(PRODUCT);
  }

  @Test
  void onlyRunnerAndJobsKnowATerminal() {
    Rules.ONLY_RUNNER_AND_JOBS_KNOW_A_TERMINAL.check(PRODUCT);
  }

  @Test
  void theRulesSawEveryClassOfTheLibrariesAndJobs() {
    List<String> sources =
        Checkout.files("(?!benchmarks|integration-tests).*/src/main/java/.*/[A-Z]\\w*\\.java")
            .stream()
            .map(
                file ->
                    Checkout.name(file)
                        .replaceAll(".*/src/main/java/|\\.java$", "")
                        .replace('/', '.'))
            .toList();

    assertThat(sources).isNotEmpty().allMatch(PRODUCT::contain);
  }
}
