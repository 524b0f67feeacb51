package dev.faultline.defects4j.run;

import dev.faultline.defects4j.Bug;
import dev.faultline.spectra.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's copy of Defects4J. */
public record Installation(Path home) {
  private static final String COMMAND = "framework/bin/defects4j";
  private static final String ACTIVE_BUGS = "active-bugs.csv";
  private static final Pattern BUG_ROW = Pattern.compile("\\s*\"?(\\d{1,9})\"?\\s*(,|$)");

  /** Looks at the given directory, then at {@code D4J_HOME}, then for the command on the path. */
  public static Installation find(@Nullable Path given, Map<String, String> environment)
      throws IOException {
    String variable = environment.getOrDefault("D4J_HOME", "");
    if (given != null || !variable.isEmpty()) {
      Path home = given != null ? given : Path.of(variable);
      if (!Files.isRegularFile(home.resolve(COMMAND))) {
        throw new InputException(home + " is no Defects4J installation: it has no " + COMMAND);
      }
      return new Installation(home.toRealPath());
    }
    for (String directory : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      Path command = Path.of(directory, "defects4j");
      if (Files.isRegularFile(command) && command.toRealPath().endsWith(COMMAND)) {
        return new Installation(command.toRealPath().resolve("../../..").normalize());
      }
    }
    throw new InputException(
        "Defects4J was not found; set D4J_HOME, or put its framework/bin on the PATH");
  }

  Path command() {
    return home.resolve(COMMAND);
  }

  List<String> projects() throws IOException {
    if (!Files.isDirectory(projectsDirectory())) {
      throw new InputException(projectsDirectory() + " is missing from the installation");
    }
    try (Stream<Path> entries = Files.list(projectsDirectory())) {
      return entries
          .filter(entry -> Files.exists(entry.resolve(ACTIVE_BUGS)))
          .map(entry -> entry.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  /** Ids have gaps, where bugs were deprecated. */
  List<Bug> activeBugs(String project) throws IOException {
    Path file = projectsDirectory().resolve(project).resolve(ACTIVE_BUGS);
    return Files.readAllLines(file, StandardCharsets.ISO_8859_1).stream()
        .map(BUG_ROW::matcher)
        .filter(Matcher::lookingAt)
        .map(row -> new Bug(project, Integer.parseInt(row.group(1))))
        .sorted()
        .toList();
  }

  Path patch(Bug bug) {
    return projectsDirectory().resolve(bug.project() + "/patches/" + bug.id() + ".src.patch");
  }

  /** The JUnit that Defects4J runs every project with, whatever the project compiles against. */
  List<Path> junit() throws IOException {
    Path libraries = projectsDirectory().resolve("lib");
    if (!Files.isDirectory(libraries)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(libraries)) {
      return entries
          .filter(entry -> entry.getFileName().toString().matches("junit-4.*\\.jar"))
          .sorted()
          .toList();
    }
  }

  private Path projectsDirectory() {
    return home.resolve("framework/projects");
  }
}
