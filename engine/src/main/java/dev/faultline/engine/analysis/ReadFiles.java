package dev.faultline.engine.analysis;

import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.Mismatch;
import dev.faultline.spectra.importer.TextFile;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The agent ends a failure's text with the files that its JVM opened last. This keeps the few that
 * concern the failure, under the paths at which the user edits them.
 */
final class ReadFiles {
  private static final Pattern OPENED =
      Pattern.compile("(?m)^\\[faultline] opened(-earlier)? (.*)\\R?");
  private static final Pattern OUTPUT =
      Pattern.compile("(.*)/(?:target/(?:test-)?classes|build/resources/\\w+)/(.+)");

  /** What builds, loggers and test frameworks read for themselves. */
  private static final Pattern INCIDENTAL =
      Pattern.compile(
          ".*/(target|build|\\.git|\\.gradle|META-INF/services|mockito-extensions)/.*"
              + "|.*/(logback|log4j|logging|simplelogger|junit-platform|MANIFEST)[^/]*");

  private static final Pattern QUOTED = Pattern.compile("\"([^\"\\n]{2,80})\"|'([^'\\n]{2,80})'");
  private static final int NAMED = 3;
  private static final int CONTEXT = 6;

  /** A shorter value may be in any file by chance, unless the test itself read that file. */
  private static final int TELLING_LENGTH = 4;

  private static final long MAX_BYTES = 1 << 20;

  private final Path project;
  private final FailureParts failure;

  private ReadFiles(Path project, FailureParts failure) {
    this.project = project;
    this.failure = failure;
  }

  static String in(String text, Path project) {
    List<MatchResult> opened = OPENED.matcher(text).results().toList();
    if (opened.isEmpty()) {
      return text;
    }
    String rest = OPENED.matcher(text).replaceAll("");
    return rest
        + new ReadFiles(project, FailureParts.of(rest))
            .choose(opened).stream()
                .map(file -> "[faultline] read " + file + "\n")
                .collect(Collectors.joining());
  }

  /** Those that the failure points to come first, and of each kind the last that were read. */
  private List<String> choose(List<MatchResult> opened) {
    boolean aboutSql =
        failure.everyException().anyMatch(thrown -> thrown.type().matches("(?i).*sql.*"));
    List<String> pointedTo = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (MatchResult each : opened) {
      boolean byTest = each.group(1) == null;
      sourceOf(each.group(2))
          .ifPresent(
              file -> {
                String path =
                    WorkTree.slashed(file.startsWith(project) ? project.relativize(file) : file);
                Optional<String> text = textOf(file);
                Optional<Integer> line = text.flatMap(all -> lineWithValue(all, byTest));
                if (line.isPresent() || failure.names(path)) {
                  pointedTo.add(0, path + line.map(number -> ":" + number).orElse(""));
                } else if (text.isPresent() && (byTest || (aboutSql && path.endsWith(".sql")))) {
                  others.add(0, path);
                }
              });
    }
    return Stream.concat(pointedTo.stream(), others.stream()).distinct().limit(NAMED).toList();
  }

  /** A build copies its resources from any source set, such as {@code src/main/resources}. */
  private static Optional<Path> sourceOf(String opened) {
    try {
      String name = WorkTree.slashed(Path.of(opened).normalize());
      Stream<String> candidates =
          OUTPUT
              .matcher(name)
              .results()
              .flatMap(copy -> originals(copy.group(1), copy.group(2), name));
      return Stream.concat(candidates, Stream.of(name))
          .filter(INCIDENTAL.asMatchPredicate().negate())
          .map(Path::of)
          .filter(Files::isRegularFile)
          .findFirst();
    } catch (InvalidPathException ofAnotherSystem) {
      return Optional.empty();
    }
  }

  private static Stream<String> originals(String module, String resource, String copy) {
    String set =
        copy.contains("/build/resources/")
            ? copy.replaceFirst(".*/build/resources/(\\w+)/.*", "$1")
            : copy.contains("/target/test-classes/") ? "test" : "main";
    return Stream.of("resources", "java")
        .map(kind -> String.join("/", module, "src", set, kind, resource));
  }

  /**
   * The first line that holds the actual value where it differs, or a text that the cause quotes.
   */
  private Optional<Integer> lineWithValue(String text, boolean byTest) {
    List<String> values = new ArrayList<>();
    failure.mismatch().ifPresent(pair -> values.addAll(differingParts(pair, text)));
    failure
        .everyException()
        .filter(thrown -> failure.mismatch().isEmpty() || !failure.chain().contains(thrown))
        .flatMap(thrown -> QUOTED.matcher(thrown.message()).results())
        .forEach(quoted -> values.add(quoted.group().substring(1, quoted.group().length() - 1)));
    return values.stream()
        .filter(value -> !value.isBlank() && !value.matches("true|false|null"))
        .filter(value -> byTest || value.length() >= TELLING_LENGTH)
        .flatMap(value -> asWord(value).matcher(text).results().limit(1))
        .map(found -> (int) text.substring(0, found.start() + 1).lines().count())
        .findFirst();
  }

  /** Empty for a file that nobody edits by hand: a large or a binary one. */
  private static Optional<String> textOf(Path file) {
    try {
      return Files.size(file) > MAX_BYTES
          ? Optional.empty()
          : Optional.of(TextFile.read(file)).filter(text -> text.indexOf(0) < 0);
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  /** The whole value, then the part from or up to the difference, as a template would hold it. */
  private static List<String> differingParts(Mismatch pair, String text) {
    String actual = pair.actual();
    if (text.contains(unquoted(pair.expected())) && !pair.expected().isEmpty()) {
      // A file that has the expected value too is the test's own data.
      return List.of();
    }
    int at = Math.min(pair.firstDifference(), actual.length());
    return Stream.concat(
            Stream.of(unquoted(actual)),
            Stream.of(
                    actual
                        .substring(Math.max(0, at - CONTEXT), Math.min(at + 1, actual.length()))
                        .replaceFirst("(?s).*\\n(?=.)", ""),
                    actual.substring(at, Math.min(at + CONTEXT, actual.length())))
                .filter(part -> part.strip().length() >= TELLING_LENGTH))
        .toList();
  }

  private static String unquoted(String value) {
    return value.replaceFirst("(?s)^[<\"](.*)[>\"]$", "$1");
  }

  /** A number must not be part of a longer one. */
  private static Pattern asWord(String value) {
    String quoted = Pattern.quote(value);
    return Pattern.compile(
        value.matches("[\\w.-]{1,3}|[\\d.-]+")
            ? "(?<![\\w.])" + quoted + "(?!\\w|\\.\\d)"
            : quoted);
  }
}
