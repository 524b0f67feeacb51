package dev.faultline.spectra.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Runs the installed {@code git} in a directory. No library reads every kind of repository that it
 * writes, such as partial clones and those with SHA-256 ids.
 */
public record GitProgram(Path directory, Map<String, String> environment) {
  /** A hook that calls Faultline has these set, and they would point at its repository. */
  private static final List<String> INHERITED =
      List.of(
          "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY");

  private static final List<String> NO_SIDE_EFFECTS =
      List.of(
          "core.hooksPath=/dev/null",
          "core.fsmonitor=",
          "core.splitIndex=false",
          "gc.auto=0",
          "maintenance.auto=false",
          "fetch.writeCommitGraph=false");

  /** How a command ended, and what it printed. */
  public record Answer(int status, String output, String errors) {}

  /** The output of a command that must succeed. */
  public String run(String... arguments) throws IOException {
    return succeeded(ask("", arguments), arguments);
  }

  /** The exact output of a command that must succeed, with a character for each byte. */
  public String bytes(String... arguments) throws IOException {
    return succeeded(execute("", ISO_8859_1, arguments), arguments);
  }

  private static String succeeded(Answer answer, String... arguments) {
    if (answer.status() != 0) {
      throw new InputException("git " + arguments[0] + " failed: " + answer.errors());
    }
    return answer.output();
  }

  public Answer ask(String input, String... arguments) throws IOException {
    Answer answer = execute(input, UTF_8, arguments);
    return new Answer(answer.status(), answer.output().stripTrailing(), answer.errors());
  }

  private Answer execute(String input, Charset charset, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("git"));
    NO_SIDE_EFFECTS.forEach(setting -> command.addAll(List.of("-c", setting)));
    command.addAll(List.of(arguments));
    Path errors = Files.createTempFile("faultline-git", ".txt");
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(directory.toFile()).redirectError(errors.toFile());
    builder.environment().keySet().removeAll(INHERITED);
    builder.environment().putAll(environment);
    try {
      Process git = start(builder);
      try (OutputStream in = git.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      }
      String output = new String(git.getInputStream().readAllBytes(), charset);
      return new Answer(git.waitFor(), output, TextFile.read(errors).strip());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      Files.delete(errors);
    }
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new InputException("cannot start git. Install it, and put it on the PATH.", e);
    }
  }
}
