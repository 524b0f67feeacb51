package dev.faultline.benchmarks.oracle;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.benchmarks.mutation.Mutant;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One subject's findings, saved after each mutant as JSON lines, so that a run can resume. */
final class FindingLog {
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

  private final Path file;
  private final Map<String, Finding> byMutant = new LinkedHashMap<>();

  FindingLog(Path file) throws IOException {
    this.file = file;
    byte[] saved = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    List<String> lines =
        new String(saved, StandardCharsets.UTF_8).replace("\uFEFF", "").lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isBlank()) {
          // Older files have no chains.
          ObjectNode fields =
              JSON.readerForUpdating(JSON.createObjectNode().put("steps", 0))
                  .readValue(lines.get(i));
          Finding finding = JSON.treeToValue(fields, Finding.class);
          byMutant.put(finding.mutant(), finding);
        }
      } catch (JacksonException e) {
        throw new InputException(
            "line %d of %s is no finding. Delete the line to run its mutant again."
                .formatted(i + 1, file),
            e);
      }
    }
  }

  Optional<Finding> of(Mutant mutant) {
    return Optional.ofNullable(byMutant.get(mutant.id()));
  }

  Collection<Finding> all() {
    return byMutant.values();
  }

  long detected() {
    return all().stream().filter(Finding::detected).count();
  }

  /** Takes the place of an earlier finding for the same mutant. */
  void save(Finding finding) throws IOException {
    byMutant.put(finding.mutant(), finding);
    List<String> lines = new ArrayList<>();
    for (Finding each : all()) {
      lines.add(JSON.writeValueAsString(each));
    }
    Path draft = Files.write(file.resolveSibling(file.getFileName() + ".new"), lines);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
