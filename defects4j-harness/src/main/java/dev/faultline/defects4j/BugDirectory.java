package dev.faultline.defects4j;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What an experiment keeps of one bug: enough to score it again without Defects4J. */
public record BugDirectory(Bug bug, Path path) {
  private static final int VERSION = 1;
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

  public static BugDirectory in(Path experiment, Bug bug) {
    return new BugDirectory(bug, experiment.resolve("bugs").resolve(bug.toString()));
  }

  /** Every bug that the experiment has run or planned, in order. */
  public static List<BugDirectory> allIn(Path experiment) throws IOException {
    Path bugs = experiment.resolve("bugs");
    if (!Files.isDirectory(bugs)) {
      throw new InputException(
          experiment + " holds no experiment; give the --out of 'faultline defects4j run'");
    }
    try (Stream<Path> entries = Files.list(bugs)) {
      return entries
          .filter(Files::isDirectory)
          .flatMap(entry -> Bug.named(entry.getFileName().toString()).stream())
          .sorted(Comparator.naturalOrder())
          .map(bug -> in(experiment, bug))
          .toList();
    }
  }

  /** The stored result, which every other command can open. */
  public Path result() {
    return path.resolve("result");
  }

  public Path patch() {
    return path.resolve("src.patch");
  }

  public Path log() {
    return path.resolve("log.txt");
  }

  public Attempt attempt() throws IOException {
    Path file = attemptFile();
    if (!Files.exists(file)) {
      return Attempt.NONE;
    }
    try {
      JsonNode tree = JSON.readTree(file.toFile());
      if (tree.path("version").asInt() != VERSION) {
        throw new InputException(
            file + " is not of version " + VERSION + "; delete it to run " + bug + " again");
      }
      if (tree instanceof ObjectNode fields && !fields.has("scope")) {
        // Earlier experiments had only two.
        Scope scope = fields.path("relevantOnly").asBoolean() ? Scope.RELEVANT : Scope.ALL;
        fields.put("scope", scope.name()).remove("relevantOnly");
      }
      return JSON.treeToValue(tree, Attempt.class);
    } catch (JacksonException e) {
      throw new InputException(file + " is damaged; delete it to run " + bug + " again", e);
    }
  }

  /** Written last, so its presence means that the rest is complete. */
  public void save(Attempt attempt) throws IOException {
    ObjectNode tree = JSON.createObjectNode().put("version", VERSION);
    tree.setAll(JSON.<ObjectNode>valueToTree(attempt));
    AtomicText.write(attemptFile(), tree.toPrettyString() + "\n");
  }

  /** Marks the bug as planned and not yet run. */
  public void reset() throws IOException {
    Files.createDirectories(path);
    Files.deleteIfExists(attemptFile());
  }

  private Path attemptFile() {
    return path.resolve("attempt.json");
  }
}
