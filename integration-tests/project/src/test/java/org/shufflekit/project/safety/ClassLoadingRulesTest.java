package org.shufflekit.project.safety;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Lists every place in the product that could turn a name into a class, or bytes into anything. */
class ClassLoadingRulesTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.shufflekit");

  @Test
  void onlyNamedClassesLoadsAClassByAStoredName() {
    assertThat(
            callersOf(
                "java.lang.Class.forName\\(.*",
                ".*ClassLoader.loadClass\\(.*",
                ".*Lookup.findClass\\(.*",
                ".*(Configuration|JobConf).(getClass|getClasses|getInstances)\\(java.lang.String.*",
                ".*(Configuration|JobConf).getClassByName.*",
                ".*ClassUtils.forName\\(.*"))
        // The other two load the job jar's own main class, and Log4j by a constant name.
        .containsExactlyInAnyOrder("NamedClasses", "JobJar", "Logging");
  }

  @Test
  void nothingReadsObjectsWhoseClassTheBytesChoose() {
    assertThat(
            callersOf(
                "java.io.ObjectInput.*",
                "java.beans.XMLDecoder.*",
                ".*\\.(SerializationUtils|ObjectWritable|DefaultStringifier)\\..*",
                ".*\\.JavaSerialization.*",
                "org.apache.avro.reflect\\..*"))
        .isEmpty();
  }

  @Test
  void hadoopsSerializationsAreReachedOnlyThroughTheOneThatLeavesOutJavas() {
    // The test kit's contract checks round-trip the tester's own objects, in memory.
    assertThat(callersOf(".*\\.SerializationFactory\\..*"))
        .containsExactlyInAnyOrder("Serializations", "Serde");
  }

  private static List<String> callersOf(String... signatures) {
    Pattern called = Pattern.compile(String.join("|", signatures));
    return PRODUCT.stream()
        .filter(
            type ->
                type.getAccessesFromSelf().stream()
                    .anyMatch(access -> called.matcher(access.getTarget().getFullName()).matches()))
        .map(JavaClass::getSimpleName)
        .toList();
  }
}
