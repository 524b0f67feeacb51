package dev.faultline.cli.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.report.explain.Why;
import dev.faultline.report.export.DiagnosisFormat;
import dev.faultline.report.export.Json;
import dev.faultline.report.inspect.Answer;
import dev.faultline.report.inspect.Inspection;
import dev.faultline.report.inspect.Question;
import dev.faultline.report.lookup.TestLookup;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** Answers about one result, with the JSON that the commands of the same names print. */
final class Questions {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int EXECUTIONS = 20;

  @FunctionalInterface
  private interface Command {
    void print(Terminal terminal) throws IOException;
  }

  /** A question is about a test that has to be recorded first. */
  static final class Unrecorded extends IOException {
    private static final long serialVersionUID = 1;

    final String test;

    Unrecorded(String test) {
      super(test + " has no recording");
      this.test = test;
    }
  }

  private final Result result;
  private final Inspection inspection;
  private final SourceLines sources;

  Questions(Result result) {
    this.result = result;
    sources = new SourceLines(result);
    Inspection.OnDemand later =
        row -> {
          throw new Unrecorded(row.id());
        };
    inspection = new Inspection(result, later, /* needsValues= */ false);
  }

  synchronized String diagnose(Arguments arguments) throws IOException {
    Diagnosis diagnosis =
        arguments
            .number("top")
            .map(top -> Diagnosis.of(result, top))
            .orElseGet(() -> Diagnosis.of(result));
    ObjectNode answer = json(to -> DiagnosisFormat.JSON.write(diagnosis, result, sources, to));
    Optional<Integer> only =
        arguments
            .text("test")
            .map(test -> groupOf(test, diagnosis))
            .or(() -> arguments.number("group"));
    if (only.isPresent()) {
      int groups = diagnosis.groups().size();
      if (only.get() > groups) {
        throw new InputException(
            "The result has " + Numbers.count(groups, "group") + ". Leave out group.");
      }
      JsonNode group = answer.path("groups").get(only.get() - 1);
      answer.put("group", only.get()).put("groupCount", groups).putArray("groups").add(group);
    }
    String rest =
        "Call why for a suspect's chain, or diagnose with a group's number for more of it.";
    return Fitting.json(answer, arguments.maxChars(), rest);
  }

  synchronized String why(Arguments arguments) throws IOException {
    String place = arguments.text("place").orElse("");
    String test = arguments.text("test").orElse(null);
    ObjectNode answer =
        json(to -> new Why(result, RankingOptions.DEFAULT, sources, to).printJson(place, test));
    return Fitting.json(answer, arguments.maxChars(), "Call inspect for the values at a step.");
  }

  /** Lists fewer until the answer fits, so that those which matter most are the ones that stay. */
  synchronized String inspect(Arguments arguments) throws IOException {
    int asked = arguments.number("top").orElse(EXECUTIONS);
    int skip = arguments.number("skip").orElse(0);
    for (int top = asked; ; top /= 2) {
      Answer found =
          inspection.answer(
              new Question(
                  arguments.text("place").orElse(""),
                  arguments.text("test").orElse(null),
                  arguments.text("where").orElse(""),
                  skip,
                  top));
      ObjectNode answer = json(to -> Json.record(to.out(), found));
      if (top < found.total() - skip) {
        answer.put("more", "For the next, pass skip: " + (skip + top) + ". Or narrow with where.");
      }
      if (top == 1 || answer.toString().length() <= arguments.maxChars()) {
        return Fitting.json(answer, arguments.maxChars(), "Inspect an id for one execution.");
      }
    }
  }

  private int groupOf(String test, Diagnosis diagnosis) {
    String id = TestLookup.find(result, test).id();
    List<Boolean> holds =
        diagnosis.groups().stream()
            .map(group -> group.rows().stream().anyMatch(row -> row.id().equals(id)))
            .toList();
    if (!holds.contains(true)) {
      throw new InputException(id + " did not fail. Leave out test to see those that did.");
    }
    return holds.indexOf(true) + 1;
  }

  private static ObjectNode json(Command command) throws IOException {
    StringWriter text = new StringWriter();
    command.print(new Terminal(new PrintWriter(text), false));
    return (ObjectNode) JSON.readTree(text.toString());
  }
}
