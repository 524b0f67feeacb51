package dev.faultline.benchmarks.process;

import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a command and measures it. CPU time comes from the shell's {@code times}, which counts every
 * descendant that was waited for, however short its life. Memory and disk are sampled.
 */
public final class Meter {
  private static final String SCRIPT =
      "f=$1; shift; \"$@\" </dev/null; s=$?; times >\"$f\"; exit $s";
  private static final Pattern TIME = Pattern.compile("(\\d+)m(\\d+[.,]?\\d*)s");
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+) kB");
  private static final long SAMPLE_MILLIS = 100;

  private final Path scratch;
  private final Path workdir;
  private final Predicate<String> watched;

  /**
   * Creates a meter.
   *
   * @param scratch takes the command's output, and is watched for files whose names pass {@code
   *     watched}
   */
  public Meter(Path scratch, Path workdir, Predicate<String> watched) {
    this.scratch = scratch;
    this.workdir = workdir;
    this.watched = watched;
  }

  /** Throws {@link InputException} unless the command ends with status 0. */
  public Usage run(List<String> command, Map<String, String> environment)
      throws IOException, InterruptedException {
    Path times = scratch.resolve("times.txt");
    File log = scratch.resolve("output.log").toFile();
    List<String> line = new ArrayList<>(List.of("sh", "-c", SCRIPT, "sh", times.toString()));
    line.addAll(command);
    ProcessBuilder builder =
        new ProcessBuilder(line)
            .directory(workdir.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log));
    builder.environment().putAll(environment);
    long memory = 0;
    long disk = 0;
    long start = System.nanoTime();
    Process process = builder.start();
    try {
      while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
        memory = Math.max(memory, process.descendants().mapToLong(Meter::residentBytes).sum());
        disk = Math.max(disk, size(scratch.toFile()));
      }
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
    }
    double wall = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new InputException(
          "%s ended with status %d; see %s.".formatted(command.get(0), process.exitValue(), log));
    }
    double cpu = childSeconds(Files.readString(times));
    return new Usage(cpu, wall, memory, Math.max(disk, size(scratch.toFile())));
  }

  /** The second line of {@code times} holds the children's user and system time. */
  static double childSeconds(String times) {
    return TIME.matcher(times)
        .results()
        .skip(2)
        .mapToDouble(
            time ->
                60 * Double.parseDouble(time.group(1))
                    + Double.parseDouble(time.group(2).replace(',', '.')))
        .sum();
  }

  private static long residentBytes(ProcessHandle process) {
    try {
      Matcher resident =
          RESIDENT.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return resident.find() ? 1024 * Long.parseLong(resident.group(1)) : 0;
    } catch (IOException e) {
      // The process has just ended, or this is not Linux.
      return 0;
    }
  }

  // File, unlike Files.walk, shrugs at a trace that is deleted during the walk.
  private long size(File file) {
    File[] children = file.listFiles();
    if (children == null) {
      return watched.test(file.getName()) ? file.length() : 0;
    }
    long sum = 0;
    for (File child : children) {
      sum += size(child);
    }
    return sum;
  }
}
