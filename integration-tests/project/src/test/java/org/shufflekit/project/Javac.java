package org.shufflekit.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles sources that are not part of the build, against the tests' class path. */
public final class Javac {
  private Javac() {}

  /** A source file. Its name is for messages, and need not match its class. */
  public static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(Path.of(name).toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public String getName() {
        return name;
      }

      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }

  /** Writes the classes to a folder, and fails the test on any error. */
  public static void compile(List<JavaFileObject> sources, Path folder) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    List<String> options = List.of("-proc:none", "-d", folder.toString());
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(null, null, found, options, null, sources)
            .call();
    assertThat(compiled).withFailMessage("%s", found.getDiagnostics()).isTrue();
  }
}
