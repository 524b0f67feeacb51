package dev.faultline.report.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.report.terminal.ProofWords;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.Tally;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** SARIF 2.1.0: a result for each suspect, with its chain as a code flow. */
final class Sarif {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final String RULE = "suspect-line";
  private static final String GUILTY = "guilty-change";

  private final TopSuspects findings;
  private final String version;
  private final List<ProvedHunk> guilty;

  Sarif(TopSuspects findings, String version) {
    this.findings = findings;
    this.version = version;
    guilty = ProvedHunk.of(findings.result.rows());
  }

  void write(Writer out) throws IOException {
    Json.line(
        out,
        json -> {
          json.writeStringField("$schema", SCHEMA);
          json.writeStringField("version", "2.1.0");
          one(json, "runs", this::run);
        });
  }

  private void run(JsonGenerator json) throws IOException {
    Json.object(json, "tool", tool -> Json.object(tool, "driver", this::driver));
    one(json, "invocations", this::invocation);
    json.writeArrayFieldStart("results");
    for (ProvedHunk proved : guilty) {
      Json.object(json, result -> result(proved, result));
    }
    for (Suspect suspect : findings.suspects) {
      Json.object(json, result -> result(suspect, result));
    }
    json.writeEndArray();
  }

  private void driver(JsonGenerator json) throws IOException {
    json.writeStringField("name", "Faultline");
    json.writeStringField("version", version);
    json.writeArrayFieldStart("rules");
    Json.object(
        json,
        rule -> {
          rule.writeStringField("id", RULE);
          rule.writeStringField("name", "SuspectLine");
          text(rule, "shortDescription", "This line may have made a test fail.");
          text(
              rule,
              "fullDescription",
              "Failing tests ran or depend on this line more than passing tests do.");
          text(rule, "help", "Follow the code flow from this line to the check that failed.");
        });
    if (!guilty.isEmpty()) {
      Json.object(
          json,
          rule -> {
            rule.writeStringField("id", GUILTY);
            rule.writeStringField("name", "GuiltyChange");
            text(rule, "shortDescription", "This change made a test fail.");
            text(rule, "fullDescription", "The test was seen to pass with the change reverted.");
            text(rule, "help", "'faultline diagnose --format patch' prints the reversal.");
          });
    }
    json.writeEndArray();
  }

  private void invocation(JsonGenerator json) throws IOException {
    json.writeBooleanField("executionSuccessful", findings.result.problems().isEmpty());
    json.writeArrayFieldStart("toolExecutionNotifications");
    for (String problem : findings.result.problems()) {
      Json.object(
          json,
          notification -> {
            notification.writeStringField("level", "error");
            text(notification, "message", problem);
          });
    }
    for (String note : findings.notes()) {
      Json.object(json, notification -> text(notification, "message", note));
    }
    json.writeEndArray();
  }

  private void result(ProvedHunk proved, JsonGenerator json) throws IOException {
    json.writeStringField("ruleId", GUILTY);
    json.writeNumberField("ruleIndex", 1);
    json.writeStringField("level", "error");
    json.writeNumberField("rank", 100);
    ProofWords words = proved.words();
    text(
        json,
        "message",
        Stream.of(
                Stream.of(words.headline()),
                words.firstDifference().stream(),
                words.notes().stream())
            .flatMap(sentences -> sentences)
            .collect(Collectors.joining(". ", "", ".")));
    one(json, "locations", location -> location(proved.place(), location));
    Json.object(
        json,
        "properties",
        properties ->
            Json.strings(properties, "tests", proved.tests().stream().map(Row::id).toList()));
  }

  private void result(Suspect suspect, JsonGenerator json) throws IOException {
    Tally tally = suspect.tally();
    Optional<Chain> chain = findings.chainTo(suspect);
    json.writeStringField("ruleId", RULE);
    json.writeNumberField("ruleIndex", 0);
    json.writeStringField("level", suspect.best() == 1 ? "warning" : "note");
    // SARIF's rank is a priority from 0 to 100, and scores may have no upper bound.
    double highest = findings.suspects.get(0).score();
    json.writeNumberField(
        "rank", highest <= 1 ? 100 * suspect.score() : 100 - 100 / (1 + suspect.score()));
    text(
        json,
        "message",
        "Suspect at rank "
            + Numbers.rank(suspect.rank())
            + " with score "
            + Numbers.score(suspect.score())
            + " ("
            + findings.method()
            + ")."
            + chain
                .map(found -> " The failure of " + found.test().id() + " depends on this line.")
                .orElse(""));
    one(json, "locations", location -> location(suspect.location(), location));
    if (chain.isPresent()) {
      one(
          json,
          "codeFlows",
          flow -> one(flow, "threadFlows", thread -> steps(chain.get(), thread)));
    }
    Json.object(
        json,
        "properties",
        properties -> {
          properties.writeNumberField("score", suspect.score());
          properties.writeNumberField("meanRank", suspect.rank());
          properties.writeNumberField("ef", tally.ef());
          properties.writeNumberField("ep", tally.ep());
          properties.writeNumberField("nf", tally.nf());
          properties.writeNumberField("np", tally.np());
        });
  }

  /** A code flow runs forward in time, from the suspect to the failure. */
  private void steps(Chain chain, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("locations");
    for (int position = chain.steps().size() - 1; position >= 0; position--) {
      json.writeStartObject();
      json.writeObjectFieldStart("location");
      location(chain.steps().get(position).location(), json);
      text(json, "message", chain.steps().get(position).description());
      json.writeEndObject();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void location(Location line, JsonGenerator json) throws IOException {
    String onDisk = findings.result.path(line);
    String path = onDisk.isEmpty() ? line.packagePath() : onDisk;
    String uri = URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    String source = findings.sources.text(line);
    json.writeObjectFieldStart("physicalLocation");
    Json.object(
        json,
        "artifactLocation",
        artifact -> artifact.writeStringField("uri", path.startsWith("/") ? "file://" + uri : uri));
    if (line.line() > 0) {
      json.writeObjectFieldStart("region");
      json.writeNumberField("startLine", line.line());
      if (!source.isEmpty()) {
        Json.object(json, "snippet", snippet -> snippet.writeStringField("text", source));
      }
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  /** In a SARIF message, brackets make links and braces make placeholders. */
  private static void text(JsonGenerator json, String name, String text) throws IOException {
    String literal =
        PlainText.line(text).replaceAll("[\\\\\\[\\]]", "\\\\$0").replaceAll("[{}]", "$0$0");
    Json.object(json, name, message -> message.writeStringField("text", literal));
  }

  /** Writes an array of one object. */
  private static void one(JsonGenerator json, String name, Json.Fields fields) throws IOException {
    json.writeArrayFieldStart(name);
    Json.object(json, fields);
    json.writeEndArray();
  }
}
