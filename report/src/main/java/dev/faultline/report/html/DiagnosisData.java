package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.GroupRanking;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.diagnosis.ChainBuilder;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.ExplainedSuspect;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The failures and their groups. Where there are several groups, each has a file of its own. */
final class DiagnosisData {
  /** A group. It names its failures by position, and says what raised its first suspect. */
  record GroupEntry(
      String verdict,
      String reason,
      String polluter,
      @Nullable Location pollutingLine,
      @Nullable Luck chance,
      String changes,
      @Nullable ProofEntry proof,
      List<Integer> failures,
      @Nullable Location first,
      List<String> raised) {}

  /** What a flaky failure depends on, and where that entered. */
  record Luck(String source, Location place) {}

  private final Ranker ranker;
  private final ProgramData program;
  private final List<Row> failed;
  private final Map<String, Integer> positions = new HashMap<>();
  private final Diagnosis diagnosis;
  private @Nullable ChainBuilder chains;

  DiagnosisData(Ranker ranker, ProgramData program) {
    this.ranker = ranker;
    this.program = program;
    failed = ranker.result().rows().stream().filter(Row::failed).toList();
    failed.forEach(row -> positions.put(row.id(), positions.size()));
    diagnosis = failed.isEmpty() ? new Diagnosis(List.of(), "") : Diagnosis.of(ranker, 1);
  }

  ChainData chainsOf(Row failure) {
    return new ChainData(failure, chains(), program);
  }

  void writeGroups(DataFolder data) throws IOException {
    List<FailureGroup> groups = diagnosis.groups();
    for (int i = 0; groups.size() > 1 && i < groups.size(); i++) {
      List<Row> rows = groups.get(i).rows();
      data.write(
          "group-" + (i + 1),
          json -> {
            json.writeStartObject();
            LineEvidence.ofGroup(rows, program).writeFields(json);
            writeNearest(rows, Set.of(), json);
            json.writeFieldName("ties");
            new RankingData(program).write(new GroupRanking(ranker, rows).suspects(), json);
            json.writeEndObject();
          });
    }
  }

  /** Adds its fields to the summary. */
  void writeFields(JsonGenerator json) throws IOException {
    LineEvidence.ofRun(ranker.result(), program).writeFields(json);
    Set<String> setAside = new HashSet<>();
    if (!failed.isEmpty()) {
      ranker.setAside().forEach(row -> setAside.add(row.id()));
      writeNearest(failed, setAside, json);
    }
    List<Row> rows = ranker.result().rows();
    json.writeArrayFieldStart("failures");
    for (int index = 0; index < rows.size(); index++) {
      Row row = rows.get(index);
      if (row.failed()) {
        json.writeObject(
            FailureEntry.of(index, chains().failure(row), setAside.contains(row.id())));
      }
    }
    json.writeEndArray();
    json.writeObjectField("groups", diagnosis.groups().stream().map(this::entry).toList());
    json.writeStringField("since", ranker.result().changes().ref());
  }

  /**
   * For each line with a chain, the failure whose chain is shown. That is the shortest, but a
   * failure that is set aside comes after all that have a say in the ranking.
   */
  private void writeNearest(List<Row> failures, Set<String> setAside, JsonGenerator json)
      throws IOException {
    ShortestChains any = chains().from(failures);
    ShortestChains preferred =
        setAside.isEmpty()
            ? any
            : chains().from(failures.stream().filter(row -> !setAside.contains(row.id())).toList());
    ElementSet reached =
        ElementSet.unionOf(failures.stream().map(row -> ranker.hybrid().failure(row).reached()));
    json.writeObjectFieldStart("nearest");
    for (int element : reached.toArray()) {
      Location line = program.lines().get(element).location();
      Optional<Row> test = preferred.testOf(line).or(() -> any.testOf(line));
      if (test.isPresent()) {
        json.writeNumberField(Integer.toString(element), positionOf(test.get()));
      }
    }
    json.writeEndObject();
  }

  private GroupEntry entry(FailureGroup group) {
    return new GroupEntry(
        group.verdict().kind().label(),
        group.verdict().reason(),
        group.verdict().polluter(),
        group.verdict().pollutingLine(),
        chanceOf(group),
        group.proof().wasTried() ? "" : group.changes().describe(diagnosis.since()),
        ProofEntry.of(group, program),
        group.rows().stream().map(this::positionOf).toList(),
        group.suspects().stream().map(ExplainedSuspect::location).findFirst().orElse(null),
        group.suspects().stream()
            .flatMap(first -> first.evidence().stream())
            .filter(Contribution::raised)
            .map(Contribution::words)
            .toList());
  }

  private static @Nullable Luck chanceOf(FailureGroup group) {
    return group.rows().stream()
        .filter(row -> row.verdict().kind() == FailureVerdict.Kind.FLAKY)
        .flatMap(row -> row.chance().stream())
        .map(chance -> new Luck(chance.kind().words(), chance.location()))
        .findFirst()
        .orElse(null);
  }

  private int positionOf(Row failure) {
    return Objects.requireNonNull(positions.get(failure.id()));
  }

  /** Made late, because it measures the whole suite, which a green run has no use for. */
  private ChainBuilder chains() {
    if (chains == null) {
      chains = new ChainBuilder(ranker);
    }
    return chains;
  }
}
