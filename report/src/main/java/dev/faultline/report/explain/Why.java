package dev.faultline.report.explain;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Table;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.Tally;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainBuilder;
import dev.faultline.sbfl.diagnosis.Involvement;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.store.Part;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says why a line is suspect, or why it is not: its verdict, its chain and its scores. */
public record Why(Result result, RankingOptions options, SourceLines sources, Terminal terminal) {
  /** The parts of a stored result that it reads, besides those of the default ranking. */
  public static final Set<Part> NEEDS =
      Set.of(Part.SLICES, Part.COUNTS, Part.CHAINS, Part.FAILED_CRITERIA, Part.SOURCES);

  /**
   * Explains one line.
   *
   * @param place {@code FILE:LINE}, as the user typed it
   * @param testName the test to start from; null for the failure with the shortest chain
   * @throws InputException if the result has no such line or test
   */
  public void print(String place, @Nullable String testName) {
    Location line = LineLookup.find(result, place);
    Optional<Row> test = Optional.ofNullable(testName).map(name -> TestLookup.find(result, name));
    Optional<Chain> chain =
        new ChainBuilder(new Ranker(result))
            .from(test.map(List::of).orElse(result.rows()))
            .to(line);
    List<Location> lines = result.elements().stream().map(Element::location).toList();
    int element = Collections.binarySearch(lines, line);
    if (element < 0 && chain.isEmpty()) {
      throw notRanked(line, lines, -element - 1);
    }
    terminal.println(Style.BOLD, sources.link(line));
    code("  ", line, Style.PLAIN);
    if (element >= 0) {
      terminal.println();
      InvolvementText.on(element, result, test).forEach(terminal::println);
    }
    Optional<Row> shown = test.or(() -> chain.map(Chain::test)).or(() -> failureThatRan(element));
    if (shown.isPresent()) {
      terminal.println();
      TestHeading.print(shown.get(), terminal);
    }
    if (chain.isPresent()) {
      steps(chain.get());
    } else if (shown.isPresent()
        && Involvement.of(shown.get(), element).compareTo(Involvement.INHERITED) <= 0) {
      terminal.println(
          shown.get().failed()
              ? "No chain from this failure to the line was recorded."
              : "Chains are recorded for failed tests only.");
    }
    if (element >= 0 && result.rows().stream().anyMatch(Row::failed)) {
      scores(element);
    }
  }

  private Optional<Row> failureThatRan(int element) {
    return result.rows().stream()
        .filter(Row::failed)
        .filter(row -> Involvement.of(row, element) != Involvement.NONE)
        .min(Comparator.comparing(row -> Involvement.of(row, element)));
  }

  private void steps(Chain chain) {
    terminal.println();
    int count = chain.steps().size();
    int width = String.valueOf(count).length() + 2;
    for (int i = 0; i < count; i++) {
      Location at = chain.steps().get(i).location();
      String number = String.valueOf(i + 1);
      String label =
          terminal.paint(i == 0 ? Style.RED : Style.YELLOW, chain.steps().get(i).description());
      String link = terminal.paint(Style.CYAN, sources.link(at));
      terminal
          .out()
          .println(" ".repeat(width - number.length()) + number + "  " + link + "  " + label);
      code(" ".repeat(width + 4), at, i == count - 1 ? Style.BOLD : Style.PLAIN);
    }
  }

  private void code(String indent, Location line, Style style) {
    String text = sources.text(line);
    if (!text.isEmpty()) {
      terminal.println(style, indent + text);
    }
  }

  private void scores(int element) {
    Table table = new Table().left("spectrum", Style.PLAIN).right("rank", Style.BOLD);
    table.right(options.formula().toString(), Style.YELLOW);
    List.of("ef", "ep", "nf", "np").forEach(count -> table.right(count, Style.PLAIN));
    Ranker ranker = new Ranker(result);
    for (Evidence evidence : Evidence.availableIn(result)) {
      Suspect suspect = ranker.rank(options.with(evidence)).suspectOf(element);
      Tally tally = suspect.tally();
      String rank = Numbers.rank(suspect.rank());
      String score = Numbers.score(suspect.score());
      table.row(evidence, rank, score, tally.ef(), tally.ep(), tally.nf(), tally.np());
    }
    terminal.println();
    table.print(terminal);
    terminal.println(
        Style.DIM,
        "  ef, ep: failing and passing rows that hold the line; nf, np: those that do not");
  }

  private static InputException notRanked(Location line, List<Location> lines, int next) {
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
