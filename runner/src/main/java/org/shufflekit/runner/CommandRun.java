package org.shufflekit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;
import org.shufflekit.inputs.InputSettings;
import org.shufflekit.inputs.Inputs;
import org.shufflekit.runs.internal.TaskResources;
import org.shufflekit.shuffle.Shuffle;

/** Builds the job that a command line asks for, runs it, and delivers its results. */
final class CommandRun implements AutoCloseable {
  private static final String REDUCERS = "mapreduce.job.reduces";

  private final String name;
  private final JobCommand command;
  private final Arguments arguments;
  private final OutputStream out;
  private final PrintStream err;
  private final Summary summary;
  private final TemporaryFolders temporary = new TemporaryFolders();
  private volatile @Nullable OutputFolder output;

  CommandRun(
      String name, JobCommand command, Arguments arguments, OutputStream out, PrintStream err) {
    this.name = name;
    this.command = command;
    this.arguments = arguments;
    this.out = out;
    this.err = err;
    this.summary = new Summary(name);
  }

  void run(Configuration conf) throws IOException, InterruptedException {
    arguments.formats.applyToInput(conf);
    OutputFolder folder = chooseOutput(conf);
    output = folder;
    if (arguments.explain) {
      out.write((Shuffle.explain(newJob(conf, folder)).stripTrailing() + "\n").getBytes(UTF_8));
      return;
    }
    folder.checkAbsent();
    try {
      runJob(conf, folder);
    } catch (JobFailedException e) {
      if (!String.valueOf(e.getMessage()).contains(InputSettings.WHOLE_FILES)) {
        throw e;
      }
      err.println(name + ": a quoted cell may hold a line break; reading each file whole instead");
      folder.discard();
      InputSettings.setWholeFiles(conf, true);
      runJob(conf, folder);
    }
    if (arguments.prints()) {
      ResultPrinter.print(folder, out, err);
    } else {
      folder.keep();
    }
    summary.print(arguments.prints() ? null : arguments.output(), err);
  }

  private OutputFolder chooseOutput(Configuration conf) throws IOException {
    if (!arguments.prints()) {
      return new OutputFolder(Inputs.path(arguments.output()), arguments.output(), conf);
    }
    Path scratch =
        TaskResources.isLocal(conf)
            ? new Path(temporary.create(conf).resolve("results").toUri())
            : new Path(FileSystem.get(conf).getHomeDirectory(), ".shufflekit-" + UUID.randomUUID());
    return new OutputFolder(scratch, scratch.toString(), conf);
  }

  private void runJob(Configuration conf, OutputFolder folder)
      throws IOException, InterruptedException {
    try (Job job = newJob(conf, folder)) {
      try (Progress progress = new Progress(job, err)) {
        Step claim = () -> folder.claim(name, job.getConfiguration());
        if (TaskResources.isLocal(conf)) {
          new LocalRun(job, notice -> err.println(name + ": " + notice))
              .run(claim, progress::update);
        } else {
          new ClusterRun(job, err).run(claim, progress::update);
        }
      }
      summary.count(job);
    }
  }

  private Job newJob(Configuration site, OutputFolder folder)
      throws IOException, InterruptedException {
    Job job = Job.getInstance(site);
    Configuration conf = job.getConfiguration();
    Defaults.set(conf, "mapreduce.job.name", name);
    List<Path> inputs = new ArrayList<>();
    for (String input : arguments.inputs()) {
      Inputs.add(conf, input);
      inputs.add(Inputs.path(input));
    }
    folder.setAsOutputOf(job);
    if (arguments.prints()) {
      arguments.formats.applyToPrintedOutput(job);
    } else {
      arguments.formats.applyToOutput(job);
    }
    if (arguments.shuffle != null) {
      conf.set(Shuffle.PATH, arguments.shuffle.toString());
    }
    long inputBytes = InputSize.of(conf).orElse(0);
    chooseReducers(job, inputBytes);
    if (!TaskResources.isLocal(conf)) {
      ClusterRun.applyDefaults(job, command.getClass());
    }
    summary.setNotes(command.configure(job, inputs));
    if (TaskResources.isLocal(conf)) {
      LocalDefaults.applyTasks(conf, OptionalLong.of(inputBytes));
    }
    return job;
  }

  private void chooseReducers(Job job, long inputBytes) {
    Configuration conf = job.getConfiguration();
    if (arguments.reducers != null) {
      job.setNumReduceTasks(arguments.reducers);
    } else if (TaskResources.isLocal(conf)) {
      Defaults.set(conf, REDUCERS, Sizing.of(conf).reducers(inputBytes));
    } else {
      Defaults.set(conf, REDUCERS, Sizing.clusterReducers(inputBytes));
    }
  }

  @Override
  public void close() {
    OutputFolder folder = output;
    try {
      if (folder != null) {
        folder.discard();
      }
    } catch (IOException e) {
      err.println(name + ": " + FailureMessages.of(e));
    } finally {
      temporary.close();
    }
  }
}
