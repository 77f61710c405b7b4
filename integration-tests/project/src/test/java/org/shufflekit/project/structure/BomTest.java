package org.shufflekit.project.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.shufflekit.project.Checkout;

class BomTest {
  private static final String LIBRARY_MARK = "src/main/module.mf";

  /** The folders of the modules that have main code, other than jobs, benchmarks and tests. */
  private final List<Path> libraries =
      groups(
              "<module>((?!jobs|benchmarks|integration-tests).*)</module>",
              Checkout.ROOT.resolve("pom.xml"))
          .stream()
          .map(Checkout.ROOT::resolve)
          .filter(module -> Files.exists(module.resolve("src/main/java")))
          .toList();

  @Test
  void theBomListsExactlyTheLibraries() {
    List<String> listed =
        groups(
            "<artifactId>(.*)</artifactId>\\s*<version>\\$\\{project.version}",
            Checkout.ROOT.resolve("bom/pom.xml"));

    assertThat(listed)
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(libraries.stream().map(BomTest::artifact).toList());
  }

  @Test
  void theBomHasTheLibrariesVersion() {
    Path parent = Checkout.ROOT.resolve("pom.xml");
    String version = groups("<version>(.*)</version>", parent).get(0);

    assertThat(groups("<version>(.*)</version>", Checkout.ROOT.resolve("bom/pom.xml")))
        .first()
        .isEqualTo(version);
    assertThat(groups("<shufflekit.version>(.*)</", parent)).containsExactly(version);
  }

  @Test
  void eachLibraryHasItsRootPackageAsItsModuleName() {
    assertThat(libraries)
        .allSatisfy(
            library -> {
              String name = "org." + artifact(library).replace('-', '.');
              assertThat(library.resolve(LIBRARY_MARK))
                  .hasContent("Automatic-Module-Name: " + name);
              assertThat(library.resolve("src/main/java/" + name.replace('.', '/'))).isDirectory();
            });
  }

  private static String artifact(Path module) {
    return groups("(?s)</parent>.*?<artifactId>(.*?)</artifactId>", module.resolve("pom.xml"))
        .get(0);
  }

  private static List<String> groups(String regex, Path pom) {
    return Pattern.compile(regex)
        .matcher(Checkout.read(pom))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
