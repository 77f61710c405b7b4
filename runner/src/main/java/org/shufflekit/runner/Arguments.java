package org.shufflekit.runner;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The part of the command line that every job has. */
final class Arguments {
  enum ShufflePath {
    BLOCKS,
    STOCK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Parameters(
      paramLabel = "INPUT... OUTPUT",
      hideParamSyntax = true,
      description =
          "Files, folders or globs to read, then a new folder for the results, or - to print them.")
  List<String> paths = new ArrayList<>();

  @Mixin FormatOptions formats = new FormatOptions();

  @Option(names = "--reducers", paramLabel = "N", description = "Default: by input size and cores.")
  @Nullable Integer reducers;

  @Option(
      names = "--shuffle",
      paramLabel = "blocks|stock",
      description = "Default: blocks, wherever they pay.")
  @Nullable ShufflePath shuffle;

  @Mixin HadoopOptions hadoop = new HadoopOptions();

  @Option(names = "--explain", description = "Print how the job is wired, and do not run it.")
  boolean explain;

  @Option(names = "--verbose", description = "Show Hadoop's log and stack traces.")
  boolean verbose;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this help.")
  boolean help;

  /** Returns a parser that fills in both the job's own options and these. */
  CommandLine parserFor(JobCommand command) {
    CommandSpec spec = CommandSpec.forAnnotatedObjectLenient(command);
    if (spec.name().equals(CommandSpec.DEFAULT_COMMAND_NAME)) {
      spec.name(command.getClass().getSimpleName());
    }
    spec.addMixin("standard", CommandSpec.forAnnotatedObject(this));
    spec.usageMessage()
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .width(100)
        .longOptionsMaxWidth(26)
        .footerHeading("%nExample:%n");
    return new CommandLine(spec)
        .registerConverter(BigDecimal.class, Arguments::number)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF));
  }

  /** picocli's own message would quote a Java exception. */
  private static BigDecimal number(String text) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw new CommandLine.TypeConversionException("'" + text + "' is not a number");
    }
  }

  void check() {
    if (paths.size() < 2 && !explain) {
      throw new IllegalArgumentException(
          "Missing "
              + (paths.isEmpty() ? "INPUT and OUTPUT" : "OUTPUT")
              + ": name a new folder for the results, or - to print them");
    }
    if (inputs().contains("-")) {
      throw new IllegalArgumentException("Cannot read standard input: save it to a file first");
    }
    if (paths.contains("")) {
      throw new IllegalArgumentException("Invalid path: it is empty");
    }
    if (reducers != null && reducers < 1) {
      throw new IllegalArgumentException(
          "Invalid --reducers " + reducers + ": it must be at least 1");
    }
  }

  /** Under --explain, OUTPUT may be left out after a single INPUT. */
  List<String> inputs() {
    return paths.size() < 2 ? paths : paths.subList(0, paths.size() - 1);
  }

  String output() {
    return paths.size() < 2 ? "-" : paths.get(paths.size() - 1);
  }

  boolean prints() {
    return output().equals("-");
  }
}
