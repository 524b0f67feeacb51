package dev.faultline.report.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.inspect.Answer;
import dev.faultline.report.inspect.ExecutionIds;
import dev.faultline.report.terminal.Census;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.ChangeScope;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.sbfl.diagnosis.ExplainedSuspect;
import dev.faultline.sbfl.diagnosis.FailedTest;
import dev.faultline.sbfl.diagnosis.FailureGroup;
import dev.faultline.sbfl.diagnosis.LineExplanation;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.Chance;
import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import dev.faultline.spectra.failure.Mismatch;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Optional;

/** The diagnosis as {@code docs/diagnosis.schema.json} describes it, and one line's part of it. */
public final class DiagnosisJson {
  private final Result result;
  private final SourceLines sources;
  private final JsonGenerator json;

  private DiagnosisJson(Result result, JsonGenerator json) {
    this.result = result;
    this.json = json;
    sources = new SourceLines(result);
  }

  static void write(Result result, Diagnosis diagnosis, Writer out) throws IOException {
    Json.line(out, json -> new DiagnosisJson(result, json).diagnosis(diagnosis));
  }

  /** What {@code why} prints, with the sentences that sum it up. */
  public static void writeLine(
      Result result,
      LineExplanation line,
      List<String> summary,
      List<Answer.Execution> guards,
      Writer out)
      throws IOException {
    Json.line(
        out,
        json -> {
          new DiagnosisJson(result, json).line(line, summary);
          if (!guards.isEmpty()) {
            json.writeObjectField("guards", guards);
          }
        });
  }

  private void diagnosis(Diagnosis diagnosis) throws IOException {
    Json.objects(json, "groups", diagnosis.groups(), this::group);
    RankingExport.census(Census.of(result), json);
    Json.optional(json, "since", diagnosis.since());
    RankingExport.remarks(result, json);
  }

  private void group(FailureGroup group) throws IOException {
    FailureVerdict verdict = group.verdict();
    json.writeStringField("verdict", verdict.kind().label());
    json.writeStringField("reason", verdict.reason());
    if (group.proof().wasTried()) {
      Json.object(
          json,
          "proof",
          fields -> new ProofJson(result, json).write(group.proof(), group.tests().size()));
    }
    Json.optional(json, "polluter", verdict.polluter());
    Location state = verdict.pollutingLine();
    if (state != null) {
      Json.object(json, "pollutingLine", fields -> location(state));
    }
    Optional<Chance> chance =
        group.rows().stream().flatMap(row -> row.chance().stream()).findFirst();
    if (chance.isPresent()) {
      Json.object(
          json,
          "chance",
          fields -> {
            location(chance.get().location());
            json.writeObjectField("kind", chance.get().kind());
          });
    }
    if (group.changes() != ChangeScope.UNKNOWN) {
      json.writeStringField("changes", group.changes().toString());
    }
    Json.objects(json, "tests", group.tests(), this::test);
    Json.objects(json, "suspects", group.suspects(), this::suspect);
    json.writeNumberField("suspectCount", group.suspectCount());
  }

  private void test(FailedTest test) throws IOException {
    Row row = test.row();
    json.writeStringField("id", row.id());
    json.writeStringField("message", test.message());
    location(test.place().orElse(new Location("", 0)));
    json.writeStringField("verdict", row.verdict().kind().label());
    status(row);
    json.writeStringField("failure", row.failure());
    Json.optional(json, "withoutValues", row.recording().withoutValues());
    FailureParts parts = FailureParts.of(row.failure());
    Json.optional(json, "rootCause", parts.causes().isEmpty() ? "" : parts.rootCause().heading());
    Optional<Mismatch> mismatch = parts.mismatch();
    if (mismatch.isPresent()) {
      json.writeStringField("expected", mismatch.get().expected());
      json.writeStringField("actual", mismatch.get().actual());
    }
    if (!test.attempts().isEmpty()) {
      Json.strings(json, "attempts", test.attempts());
    }
  }

  private void status(Row row) throws IOException {
    json.writeStringField("status", row.status().label());
    Json.optional(json, "statusReason", row.reason());
  }

  private void suspect(ExplainedSuspect explained) throws IOException {
    standing(explained.suspect());
    location(explained.location());
    json.writeBooleanField("changed", explained.changed());
    Json.objects(json, "evidence", explained.evidence(), this::contribution);
    Json.optional(json, "test", explained.chain().map(chain -> chain.test().id()).orElse(""));
    chain(explained.chain());
  }

  private void line(LineExplanation line, List<String> summary) throws IOException {
    location(line.line());
    json.writeBooleanField("changed", line.changed());
    Json.strings(json, "summary", summary);
    if (line.test().isPresent()) {
      json.writeStringField("test", line.test().get().id());
      status(line.test().get());
    }
    chain(line.chain());
    Json.objects(json, "evidence", line.evidence(), this::contribution);
    Json.objects(
        json,
        "scores",
        line.standings().entrySet(),
        spectrum -> {
          json.writeStringField("spectrum", spectrum.getKey().toString());
          standing(spectrum.getValue());
        });
  }

  private void standing(Suspect suspect) throws IOException {
    json.writeNumberField("rank", suspect.rank());
    json.writeNumberField("score", suspect.score());
    json.writeNumberField("ef", suspect.tally().ef());
    json.writeNumberField("ep", suspect.tally().ep());
    json.writeNumberField("nf", suspect.tally().nf());
    json.writeNumberField("np", suspect.tally().np());
  }

  private void contribution(Contribution contribution) throws IOException {
    json.writeStringField("feature", contribution.feature());
    json.writeNumberField("factor", contribution.factor());
    json.writeStringField("text", contribution.words());
  }

  private void chain(Optional<Chain> chain) throws IOException {
    ExecutionIds ids =
        chain.map(each -> ExecutionIds.of(result, each.test())).orElse(new ExecutionIds(0));
    Json.objects(json, "chain", chain.map(Chain::steps).orElse(List.of()), step -> step(step, ids));
  }

  private void step(ChainStep step, ExecutionIds ids) throws IOException {
    location(step.location());
    json.writeStringField("kind", step.kind());
    json.writeStringField("label", step.label());
    Json.optional(json, "variable", step.variable());
    Json.optional(json, "value", step.observation().value());
    Json.optional(json, "id", ids.of(step.observation().execution()));
    optional("call", step.observation().call());
    optional("iteration", step.observation().iteration());
    optional("folded", step.folded());
    json.writeBooleanField("changed", step.changed());
  }

  private void location(Location location) throws IOException {
    json.writeStringField("path", result.path(location));
    json.writeNumberField("line", Math.max(0, location.line()));
    json.writeStringField("file", location.packagePath());
    Json.optional(json, "source", sources.text(location));
  }

  private void optional(String name, int number) throws IOException {
    if (number > 0) {
      json.writeNumberField(name, number);
    }
  }
}
