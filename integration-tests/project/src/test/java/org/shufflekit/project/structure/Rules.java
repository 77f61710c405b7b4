package org.shufflekit.project.structure;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The module table of docs/architecture.md. ArchUnit fails a rule that selects no class. */
final class Rules {
  private static final String CORE =
      "keys runs comparators partitioners combiners outputs inputs shuffle";
  private static final String AVRO = "keys.avro outputs.avro inputs.avro";

  /** Each module, by its package, and the others that it may use. */
  static final Map<String, List<String>> MAY_USE =
      new TreeMap<>(
          Map.ofEntries(
              module("keys"),
              module("keys.avro", "keys"),
              module("runs"),
              module("comparators", "keys"),
              module("partitioners", "keys"),
              module("combiners", "keys"),
              module("outputs", "keys runs"),
              module("outputs.avro", "keys runs outputs"),
              module("inputs", "keys outputs"),
              module("inputs.avro", "keys outputs outputs.avro inputs"),
              module("shuffle", CORE),
              module("tables", CORE, AVRO),
              module("runner", CORE, AVRO),
              module("testkit", CORE, AVRO, "runner"),
              module("jobs", CORE, AVRO, "tables runner"),
              module("cli", "runner jobs")));

  static final ArchRule EVERY_CLASS_IS_IN_A_MODULE =
      classes()
          .should()
          .resideInAnyPackage(
              MAY_USE.keySet().stream()
                  .map(name -> "org.shufflekit." + name + "..")
                  .toArray(String[]::new));

  static final ArchRule JOBS_USE_PUBLIC_API_ONLY =
      noClasses()
          .that(in(List.of("jobs")))
          .should()
          .dependOnClassesThat()
          .resideInAPackage("org.shufflekit..internal..");

  static final ArchRule JOBS_DO_NOT_USE_EACH_OTHER =
      slices().matching("org.shufflekit.jobs.(*)..").should().notDependOnEachOther();

  static final ArchRule CORE_HAS_NO_AVRO =
      noClasses()
          .that(in(words(CORE)))
          .should()
          .dependOnClassesThat(resideInAPackage("org.apache.avro.."));

  static final ArchRule ONLY_RUNNER_AND_JOBS_KNOW_A_TERMINAL =
      noClasses()
          .that(in(words(CORE, AVRO, "tables testkit")))
          .should()
          .dependOnClassesThat(resideInAnyPackage("picocli..", "me.tongfei.."))
          .orShould()
          .accessField(System.class, "out")
          .orShould()
          .accessField(System.class, "err")
          .orShould()
          .accessField(System.class, "in")
          .orShould()
          .callMethod(System.class, "console")
          .orShould()
          .callMethod(System.class, "exit", int.class);

  private Rules() {}

  static List<String> forbiddenTo(String module) {
    return MAY_USE.keySet().stream()
        .filter(other -> !other.equals(module) && !MAY_USE.get(module).contains(other))
        .toList();
  }

  static ArchRule usesOnlyWhatItMay(String module) {
    return noClasses()
        .that(in(List.of(module)))
        .should()
        .dependOnClassesThat(in(forbiddenTo(module)));
  }

  private static DescribedPredicate<JavaClass> in(List<String> modules) {
    return DescribedPredicate.describe(
        "are in " + modules, type -> modules.contains(moduleOf(type)));
  }

  private static String moduleOf(JavaClass type) {
    String name = type.getPackageName() + ".";
    return MAY_USE.keySet().stream()
        .filter(module -> name.startsWith("org.shufflekit." + module + "."))
        .max(Comparator.comparingInt(String::length))
        .orElse("");
  }

  private static Map.Entry<String, List<String>> module(String name, String... mayUse) {
    return Map.entry(name, words(mayUse));
  }

  private static List<String> words(String... lists) {
    return Arrays.stream(lists).flatMap(list -> Arrays.stream(list.split(" "))).toList();
  }
}
