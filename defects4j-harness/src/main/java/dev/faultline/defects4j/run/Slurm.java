package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Runs bugs as a Slurm job array, one task a bug, in a directory that all nodes share. */
public final class Slurm {
  /** Lets the harness record a timeout itself, before Slurm ends the task. */
  private static final int SPARE_MINUTES = 5;

  private Slurm() {}

  /**
   * Submits the bugs that are not done yet, and waits for the array to end.
   *
   * @param options for {@code sbatch}; they override those in the script
   */
  public static void run(
      Settings settings, List<Bug> bugs, List<String> options, Consumer<String> progress)
      throws IOException, InterruptedException {
    List<Bug> pending = new Experiment(settings, progress).plan(bugs);
    if (pending.isEmpty()) {
      return;
    }
    Path directory = Files.createDirectories(settings.out().resolve("slurm"));
    Path script = Files.createTempFile(directory, "array-", ".sh");
    Files.writeString(script, script(settings, pending));
    List<String> command = new ArrayList<>(List.of("sbatch", "--wait"));
    command.add("--array=1-" + pending.size());
    command.addAll(options);
    command.add(script.toString());
    Process sbatch;
    try {
      // Slurm writes each task's log to the directory that it was submitted from.
      sbatch =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectErrorStream(true)
              .start();
    } catch (IOException e) {
      throw new InputException("--slurm needs sbatch on the PATH", e);
    }
    progress.accept("Waiting for " + pending.size() + " Slurm tasks; logs are in " + directory);
    List<String> output = new ArrayList<>();
    try (BufferedReader lines = sbatch.inputReader(StandardCharsets.UTF_8)) {
      lines.lines().forEach(progress.andThen(output::add));
    }
    // With --wait, a failed task fails sbatch too; that bug stays in the tables as not run.
    if (sbatch.waitFor() != 0 && output.stream().noneMatch(line -> line.startsWith("Submitted"))) {
      throw new InputException("sbatch refused the job: " + String.join(" ", output));
    }
  }

  static String script(Settings settings, List<Bug> bugs) {
    return String.join(
        "\n",
        "#!/bin/sh",
        "#SBATCH --job-name=faultline",
        "#SBATCH --time=" + (settings.timeLimit().toMinutes() + SPARE_MINUTES),
        "exec "
            + quoted(settings.command(Slurm.class))
            + " \"$SLURM_ARRAY_TASK_ID\" "
            + quoted(bugs.stream().map(Bug::toString).toList()),
        "");
  }

  private static String quoted(List<String> words) {
    return words.stream()
        .map(word -> "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }

  /** One task of the array. Its arguments: the settings, its number, and all the bugs. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    int task = Integer.parseInt(arguments[Settings.ARGUMENTS]);
    Bug bug = Bug.named(arguments[Settings.ARGUMENTS + task]).orElseThrow();
    new Experiment(Settings.of(arguments), System.out::println).run(List.of(bug));
  }
}
