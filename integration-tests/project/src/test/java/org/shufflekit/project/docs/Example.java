package org.shufflekit.project.docs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.shufflekit.project.Checkout;
import org.shufflekit.project.Javac;

/**
 * A piece of Java in the docs. docs/building.md describes the blocks that may follow it.
 *
 * @param place its file and line
 * @param inputs the text of each input by name; the job's own has the empty name
 * @param output the rows that the job must write, or none if it is only compiled
 */
record Example(String place, String code, Map<String, String> inputs, List<String> output) {
  private static final Pattern FENCED = Pattern.compile("(?ms)^ *```([^\\n]*)\\n(.*?)^ *```$");
  private static final Pattern IN_JAVADOC = Pattern.compile("(?s)<pre>\\{@code(.*?)}</pre>");

  static List<Example> inMarkdown(Path page) {
    String text = Checkout.read(page);
    List<Example> examples = new ArrayList<>();
    for (Matcher block = FENCED.matcher(text); block.find(); ) {
      String label = block.group(1);
      if (label.equals("java") || label.startsWith("java ")) {
        examples.add(
            new Example(
                place(page, text, block), block.group(2), new TreeMap<>(), new ArrayList<>()));
      } else if (label.startsWith("text input")) {
        examples
            .get(examples.size() - 1)
            .inputs
            .put(label.substring("text input".length()).strip(), block.group(2));
      } else if (label.equals("text output")) {
        examples.get(examples.size() - 1).output.addAll(block.group(2).lines().toList());
      }
    }
    return examples;
  }

  static List<Example> inJavadoc(Path source) {
    String text = Checkout.read(source);
    List<Example> examples = new ArrayList<>();
    for (Matcher block = IN_JAVADOC.matcher(text); block.find(); ) {
      String code = block.group(1).replaceAll("(?m)^ *\\* ?", "");
      examples.add(new Example(place(source, text, block), code, Map.of(), List.of()));
    }
    return examples;
  }

  private static String place(Path file, String text, Matcher block) {
    return Checkout.name(file) + ":" + text.substring(0, block.start() + 1).lines().count();
  }

  String className() {
    return place.replaceAll("\\W", "_");
  }

  /**
   * The example as a source file. Statements become a method, with a path for each name that it
   * uses.
   */
  JavaFileObject source(String imports) {
    if (code.startsWith("package ") || code.startsWith("import ")) {
      return Javac.source(place, code);
    }
    StringBuilder paths = new StringBuilder();
    if (!inputs.isEmpty()) {
      Stream.concat(inputs.keySet().stream(), Stream.of("scratch"))
          .filter(name -> !name.isEmpty())
          .forEach(name -> paths.append("Path %1$s = new Path(folder, \"%1$s\");".formatted(name)));
    }
    // A class that is local to a static method has no outer instance, just like a static one.
    String statements = code.replaceAll("(?m)^static ", "");
    String job = code.contains("Job job =") ? "unused" : "job";
    return Javac.source(
        place,
        "%s public class %s { public static void configure(Job %s, Path folder) throws Exception { %s %s%n}}"
            .formatted(imports, className(), job, paths, statements));
  }
}
