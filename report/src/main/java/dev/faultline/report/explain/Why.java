package dev.faultline.report.explain;

import dev.faultline.report.export.DiagnosisJson;
import dev.faultline.report.inspect.Answer;
import dev.faultline.report.inspect.AnswerText;
import dev.faultline.report.inspect.Inspection;
import dev.faultline.report.lookup.LineLookup;
import dev.faultline.report.lookup.TestLookup;
import dev.faultline.report.terminal.ChainLines;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Table;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.Tally;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.sbfl.diagnosis.LineExplanation;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says why a line is suspect, or why it is not: its involvement, chain, evidence and scores. */
public record Why(Result result, RankingOptions options, SourceLines sources, Terminal terminal) {
  /** The parts of a stored result that it reads, besides those of the default ranking. */
  public static final Set<Part> NEEDS =
      Set.of(Part.SLICES, Part.COUNTS, Part.CHAINS, Part.FAILED_CRITERIA, Part.SOURCES);

  private static final int MAX_GUARDS = 3;
  private static final int MAX_TESTS_ASKED = 3;

  /**
   * Explains one line.
   *
   * @param place {@code FILE:LINE}, as the user typed it
   * @param testName the test to start from; null for the failure with the shortest chain
   * @throws InputException if the result has no such line or test
   */
  public void print(String place, @Nullable String testName) {
    LineExplanation found = explain(place, testName);
    terminal.println(Style.BOLD, sources.link(found.line()));
    code("  ", found.line(), Style.PLAIN);
    List<String> summary = InvolvementText.on(found, result, testName != null);
    if (!summary.isEmpty()) {
      terminal.println();
      summary.forEach(terminal::println);
    }
    Optional<Answer> guards = guardsOf(found, testName);
    if (guards.isPresent()) {
      terminal.println();
      terminal.println(
          "In " + guards.get().test() + ", these turned away from it, the nearest first:");
      new AnswerText(sources, terminal).executions(Objects.requireNonNull(guards.get().guards()));
    }
    Optional<Row> test = found.test();
    if (test.isPresent()) {
      terminal.println();
      TestHeading.print(test.get(), terminal);
    }
    if (found.chain().isPresent()) {
      steps(found.chain().get().steps());
    } else if (test.isPresent()
        && Involvement.of(test.get(), found.element()).compareTo(Involvement.INHERITED) <= 0) {
      terminal.println(
          test.get().failed()
              ? "No chain from this failure to the line was recorded."
              : "Chains are recorded for failed tests only.");
    }
    evidence(
        "The hybrid raises it because",
        found.evidence().stream().filter(Contribution::raised).toList());
    evidence(
        "The hybrid lowers it because",
        found.evidence().stream().filter(each -> !each.raised()).toList());
    if (!found.standings().isEmpty()) {
      scores(found.standings());
    }
  }

  /** The same as one JSON object. */
  public void printJson(String place, @Nullable String testName) throws IOException {
    LineExplanation found = explain(place, testName);
    DiagnosisJson.writeLine(
        result,
        found,
        InvolvementText.on(found, result, testName != null),
        guardsOf(found, testName).map(Answer::guards).orElse(List.of()),
        terminal.out());
  }

  /** For a line that no test in question ran, why not, if one of those tests is recorded. */
  private Optional<Answer> guardsOf(LineExplanation line, @Nullable String testName) {
    List<Row> tests =
        testName == null
            ? result.rows().stream().filter(Row::failed).toList()
            : line.test().stream().toList();
    if (line.element() < 0
        || tests.stream().anyMatch(test -> test.hit().contains(line.element()))) {
      return Optional.empty();
    }
    for (Row test :
        tests.stream().filter(each -> each.recording().exists()).limit(MAX_TESTS_ASKED).toList()) {
      Answer answer = Inspection.ofLine(result, test, line.line(), MAX_GUARDS);
      if (answer.guards() != null && !answer.guards().isEmpty()) {
        return Optional.of(answer);
      }
    }
    return Optional.empty();
  }

  private LineExplanation explain(String place, @Nullable String testName) {
    Location line = LineLookup.find(result, place);
    Optional<Row> test = Optional.ofNullable(testName).map(name -> TestLookup.find(result, name));
    LineExplanation found = LineExplanation.of(result, options, line, test);
    if (found.element() < 0 && found.chain().isEmpty() && found.standings().isEmpty()) {
      throw notRanked(line, -found.element() - 1);
    }
    return found;
  }

  private void steps(List<ChainStep> steps) {
    terminal.println();
    int width = String.valueOf(steps.size()).length() + 2;
    for (int i = 0; i < steps.size(); i++) {
      ChainLines.print(steps, i, sources, terminal);
      code(
          " ".repeat(width + 4),
          steps.get(i).location(),
          i == steps.size() - 1 ? Style.BOLD : Style.PLAIN);
    }
  }

  private void code(String indent, Location line, Style style) {
    String text = sources.text(line);
    if (!text.isEmpty()) {
      terminal.println(style, indent + text);
    }
  }

  private void evidence(String heading, List<Contribution> contributions) {
    if (!contributions.isEmpty()) {
      terminal.println();
      terminal.println(heading);
    }
    for (Contribution each : contributions) {
      terminal.println(
          String.format(
              Locale.ROOT, "  %s (%s, x%.2f)", each.words(), each.feature(), each.factor()));
    }
  }

  private void scores(Map<Evidence, Suspect> standings) {
    Table table = new Table().left("spectrum", Style.PLAIN).right("rank", Style.BOLD);
    table.right(options.formula().toString(), Style.YELLOW);
    List.of("ef", "ep", "nf", "np").forEach(count -> table.right(count, Style.PLAIN));
    standings.forEach(
        (evidence, suspect) -> {
          Tally tally = suspect.tally();
          String rank = Numbers.rank(suspect.rank());
          String score = Numbers.score(suspect.score());
          table.row(evidence, rank, score, tally.ef(), tally.ep(), tally.nf(), tally.np());
        });
    terminal.println();
    table.print(terminal);
    terminal.println(
        Style.DIM,
        "  ef, ep: failing and passing rows that hold the line; nf, np: those that do not");
  }

  private InputException notRanked(Location line, int next) {
    List<Element> lines = result.elements();
    String nearest =
        IntStream.of(next - 1, next)
            .filter(i -> i >= 0 && i < lines.size() && lines.get(i).file().equals(line.file()))
            .mapToObj(i -> String.valueOf(lines.get(i).line()))
            .collect(Collectors.joining(" or "));
    return new InputException(
        nearest.isEmpty()
            ? line + " is not production code, and no chain passes through it."
            : line + " holds no instruction, so it is not ranked. Try line " + nearest + ".");
  }
}
