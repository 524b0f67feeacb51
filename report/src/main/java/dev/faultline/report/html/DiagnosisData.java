package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.diagnosis.ChainBuilder;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The failures and their groups. Where there are several groups, each has a file of its own. */
final class DiagnosisData {
  private static final int MESSAGE_WIDTH = 400;

  /** A failing test, with its index among all tests. */
  record FailureEntry(
      int index, String id, String status, String message, @Nullable Location place) {}

  /** A group. It names its failures by position, and says what raised its first suspect. */
  record GroupEntry(
      String verdict,
      String reason,
      String polluter,
      @Nullable Location pollutingLine,
      String changes,
      List<Integer> failures,
      List<String> raised) {}

  private final Ranker ranker;
  private final ProgramData program;
  private final LineEvidence evidence;
  private final List<Row> failed;
  private final Map<String, Integer> positions = new HashMap<>();
  private final Diagnosis diagnosis;
  private @Nullable ChainBuilder chains;

  DiagnosisData(Ranker ranker, ProgramData program) {
    this.ranker = ranker;
    this.program = program;
    evidence = new LineEvidence(ranker.result(), program);
    failed = ranker.result().rows().stream().filter(Row::failed).toList();
    failed.forEach(row -> positions.put(row.id(), positions.size()));
    diagnosis = failed.isEmpty() ? new Diagnosis(List.of(), "") : Diagnosis.of(ranker, 1);
  }

  ShortestChains chainsOf(List<Row> failures) {
    return chains().from(failures);
  }

  void writeGroups(DataFolder data) throws IOException {
    List<FailureGroup> groups = diagnosis.groups();
    for (int i = 0; groups.size() > 1 && i < groups.size(); i++) {
      List<Row> rows = groups.get(i).rows();
      Ranking ranking = ranker.only(rows).rank(RankingOptions.DEFAULT);
      data.write(
          "group-" + (i + 1),
          json -> {
            json.writeStartObject();
            writeLines(rows, json);
            json.writeFieldName("ties");
            new RankingData(program).write(ranking, json);
            json.writeEndObject();
          });
    }
  }

  /** Adds its fields to the summary. */
  void writeFields(ElementSet unchecked, JsonGenerator json) throws IOException {
    if (failed.isEmpty()) {
      evidence.writePassing(unchecked, json);
    } else {
      writeLines(failed, json);
    }
    List<Row> rows = ranker.result().rows();
    json.writeArrayFieldStart("failures");
    for (int index = 0; index < rows.size(); index++) {
      Row row = rows.get(index);
      if (row.failed()) {
        String message = PlainText.line(FailedTest.heading(row), MESSAGE_WIDTH);
        Location place = chains().failure(row).place().orElse(null);
        json.writeObject(new FailureEntry(index, row.id(), row.status().label(), message, place));
      }
    }
    json.writeEndArray();
    json.writeObjectField("groups", diagnosis.groups().stream().map(this::entry).toList());
    json.writeNumberField("setAside", failed.isEmpty() ? 0 : ranker.setAside().size());
    json.writeStringField("since", ranker.result().changes().ref());
  }

  /** Also {@code nearest}: for each line, the failure with the shortest chain to it, or -1. */
  private void writeLines(List<Row> failures, JsonGenerator json) throws IOException {
    evidence.writeFailing(failures, json);
    ShortestChains shortest = chainsOf(failures);
    DataFolder.array(
        json,
        "nearest",
        program.lines().stream()
            .mapToInt(line -> shortest.testOf(line.location()).map(this::positionOf).orElse(-1))
            .toArray());
  }

  private GroupEntry entry(FailureGroup group) {
    return new GroupEntry(
        group.verdict().kind().label(),
        group.verdict().reason(),
        group.verdict().polluter(),
        group.verdict().pollutingLine(),
        group.changes().describe(diagnosis.since()),
        group.rows().stream().map(this::positionOf).toList(),
        group.suspects().stream()
            .flatMap(first -> first.evidence().stream())
            .filter(Contribution::raised)
            .map(Contribution::words)
            .toList());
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
