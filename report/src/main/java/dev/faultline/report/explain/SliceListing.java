package dev.faultline.report.explain;

import dev.faultline.report.lookup.TestLookup;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.sbfl.diagnosis.StepLabels;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Prints slices as source, method by method.
 *
 * @param relevant whether to add the lines that only potential dependences bring in
 * @param inherited whether to add the lines that ran outside the test
 */
public record SliceListing(
    Result result, boolean relevant, boolean inherited, SourceLines sources, Terminal terminal) {
  /** The union of a test's slices. */
  public void ofTest(String name) {
    Row test = sliced(name);
    TestHeading.print(test, terminal);
    terminal.println();
    terminal.println(Style.BOLD, "Slice of " + Numbers.count(test.criteria().size(), "check"));
    print(test, test.slice());
  }

  /** One slice for each of a test's criteria. */
  public void ofEachCriterion(String name) {
    Row test = sliced(name);
    TestHeading.print(test, terminal);
    for (int number = 1; number <= test.criteria().size(); number++) {
      criterion(test, number);
    }
  }

  /** The slice of one criterion, counted from 1. */
  public void ofCriterion(String name, int number) {
    Row test = sliced(name);
    if (number < 1 || number > test.criteria().size()) {
      String checks = Numbers.count(test.criteria().size(), "check");
      throw new InputException(
          test.id() + " has " + checks + " and none numbered " + number + ". See --per-assertion.");
    }
    TestHeading.print(test, terminal);
    criterion(test, number);
  }

  private Row sliced(String name) {
    Row test = TestLookup.find(result, name);
    if (test.outcome() == Outcome.SKIPPED) {
      throw new InputException(test.id() + " was skipped, so it has no slice.");
    }
    if (test.status() == Status.NOT_SLICED) {
      throw new InputException(
          test.id() + " was not sliced. Slice it with 'faultline run', and without --hit-only.");
    }
    return test;
  }

  private void criterion(Row test, int number) {
    Criterion criterion = test.criteria().get(number - 1);
    String verdict = StepLabels.of(criterion.kind()) + (criterion.held() ? ", held" : ", failed");
    terminal.println();
    terminal.println(
        criterion.held() ? Style.BOLD : Style.RED,
        "Check " + number + " (" + verdict + ") at " + sources.link(criterion.location()));
    if (!sources.text(criterion.location()).isEmpty()) {
      terminal.println("  " + sources.text(criterion.location()));
    }
    print(test, criterion.slice());
  }

  private void print(Row test, Slice slice) {
    String ran = Numbers.count(test.hit().size(), "line");
    terminal.println(Numbers.grouped(slice.lines().size()) + " of " + ran + " that the test ran.");
    int potential = slice.relevant().size() - slice.lines().size();
    further(potential, "that could have mattered", relevant ? "" : " (see --relevant)");
    further(slice.inherited().size(), "inherited", inherited ? "" : " (see --inherited)");
    ElementSet shown =
        (relevant ? slice.relevant() : slice.lines())
            .union(inherited ? slice.inherited() : ElementSet.EMPTY);
    Map<Method, List<Integer>> byMethod =
        Arrays.stream(shown.toArray())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    element -> result.elements().get(element).distinctMethod(),
                    LinkedHashMap::new,
                    Collectors.toList()));
    byMethod.values().forEach(elements -> method(elements, slice));
  }

  private void further(int lines, String kind, String hint) {
    if (lines > 0) {
      terminal.println("Also " + Numbers.count(lines, "line") + " " + kind + hint + ".");
    }
  }

  private void method(List<Integer> elements, Slice slice) {
    Element first = result.elements().get(elements.get(0));
    String signature = first.method().signature();
    String name = signature.substring(first.method().className().lastIndexOf('.') + 1);
    String link = terminal.paint(Style.CYAN, sources.link(first.location()));
    terminal.println();
    terminal.out().println(link + "  " + terminal.paint(Style.DIM, name));
    int margin = elements.stream().mapToInt(i -> sources.indent(locate(i))).min().orElse(0);
    for (int element : elements) {
      Location line = locate(element);
      String code = " ".repeat(sources.indent(line) - margin) + sources.text(line);
      String note =
          slice.inherited().contains(element)
              ? "  [inherited]"
              : slice.lines().contains(element) ? "" : "  [could have mattered]";
      String number = String.valueOf(line.line());
      terminal
          .out()
          .println(
              terminal.paint(Style.DIM, " ".repeat(Math.max(0, 6 - number.length())) + number)
                  + terminal.paint(Style.PLAIN, ("  " + code).stripTrailing())
                  + terminal.paint(Style.YELLOW, note));
    }
  }

  private Location locate(int element) {
    return result.elements().get(element).location();
  }
}
