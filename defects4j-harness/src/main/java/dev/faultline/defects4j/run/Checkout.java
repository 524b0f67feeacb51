package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The compiled buggy version of one bug. Each {@code defects4j export} starts Ant twice, so the
 * answers are kept in the checkout.
 */
final class Checkout {
  private final Installation installation;
  private final Path root;
  private final Path notes;

  private Checkout(Installation installation, Path root) {
    this.installation = installation;
    this.root = root;
    this.notes = root.resolve(".faultline");
  }

  /** Reuses a checkout that an earlier run compiled. */
  static Checkout prepare(Installation installation, Bug bug, Path root)
      throws IOException, InterruptedException {
    Checkout checkout = new Checkout(installation, root);
    Path compiled = checkout.notes.resolve("compiled");
    if (Files.exists(compiled)) {
      return checkout;
    }
    // Only a directory that carries this mark is a half-made checkout of ours, safe to delete.
    Path mark = root.resolveSibling("." + bug + ".unfinished");
    if (Files.exists(root) && !Files.exists(mark)) {
      throw new InputException(
          root + " exists and was not made by Faultline; move it, or give another --work");
    }
    Files.createDirectories(mark);
    Directories.delete(root);
    checkout.call("checkout", "-p", bug.project(), "-v", bug.id() + "b");
    checkout.call("compile");
    Files.createDirectories(checkout.notes);
    Files.writeString(compiled, "");
    Files.delete(mark);
    return checkout;
  }

  Path root() {
    return root;
  }

  /** A property that is one directory. */
  Path directory(String property) throws IOException, InterruptedException {
    return root.resolve(export(property).strip()).normalize();
  }

  /** A property that has an entry on each line. */
  List<String> list(String property) throws IOException, InterruptedException {
    return export(property).lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  /** Defects4J's class paths name entries that do not exist; those are left out. */
  List<Path> testClasspath() throws IOException, InterruptedException {
    return Stream.of(export("cp.test").strip().split(File.pathSeparator))
        .filter(entry -> !entry.isEmpty())
        .map(entry -> root.resolve(entry).normalize())
        .filter(Files::exists)
        .distinct()
        .toList();
  }

  private String export(String property) throws IOException, InterruptedException {
    Path kept = notes.resolve(property);
    if (!Files.exists(kept)) {
      Path draft = notes.resolve(property + ".draft");
      call("export", "-p", property, "-o", draft.toString());
      Files.move(draft, kept);
    }
    return new String(Files.readAllBytes(kept), StandardCharsets.UTF_8);
  }

  private void call(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(installation.command().toString()));
    command.addAll(List.of(arguments));
    command.addAll(List.of("-w", root.toString()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    System.out.print(output);
    if (process.waitFor() != 0) {
      String cause =
          output.contains("Java 11 is required")
              ? "Java 11 is required; give it with --java-home"
              : output.lines().filter(line -> !line.isBlank()).reduce("", (a, b) -> b).strip();
      throw new InputException("defects4j " + arguments[0] + " failed: " + cause);
    }
  }
}
