package dev.faultline.report.inspect;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.SourceLines;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Terminal;
import dev.faultline.spectra.Location;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Prints an answer for people. Of a line, the executions that the failure depends on come first.
 */
public record AnswerText(SourceLines sources, Terminal terminal) {
  private static final String DEPENDS = "  (the failure depends on it)";

  public void print(Answer answer) {
    terminal.println(Style.DIM, "In " + answer.test());
    terminal.println(Style.BOLD, answer.summary());
    for (Answer.Range range : answer.ranges()) {
      String bounds =
          range.least().isEmpty() ? "" : ", between " + range.least() + " and " + range.most();
      terminal.println(
          "  " + range.name() + " went from " + range.first() + " to " + range.last() + bounds);
    }
    Excerpt excerpt = answer.excerpt();
    if (excerpt == null) {
      // These tell a story, so they stay in the order in which they ran.
      executions(answer.executions(), answer.gaps());
    } else {
      excerpt.print(sources, terminal);
      executions(
          answer.executions().stream()
              .sorted(Comparator.comparing(each -> !each.slice()))
              .toList());
    }
    trail(answer.trail());
    executions(Objects.requireNonNullElse(answer.guards(), List.of()));
    Objects.requireNonNullElse(answer.calls(), List.<Answer.Call>of()).stream()
        .sorted(Comparator.comparing(call -> !call.slice()))
        .forEach(this::call);
    terminal.println();
    answer.notes().forEach(terminal::println);
    terminal.println("Ask next:");
    answer.next().forEach(next -> terminal.println("  " + next.place() + "  " + next.about()));
  }

  /** Each line's place and source stand once, above its executions. */
  public void executions(List<Answer.Execution> executions) {
    executions(executions, Map.of());
  }

  private void executions(List<Answer.Execution> executions, Map<String, Integer> gaps) {
    Location shown = null;
    for (Answer.Execution each : executions) {
      Integer gap = gaps.get(each.id());
      if (gap != null) {
        terminal.println();
        terminal.println(Style.DIM, "... " + Numbers.count(gap, "execution") + " not listed");
        shown = null;
      }
      if (!each.location().equals(shown)) {
        shown = each.location();
        terminal.println();
        terminal.println(Style.CYAN, sources.link(shown) + "  " + each.source());
      }
      execution(each);
    }
  }

  /** Only the end of a trail did more than hand the value on, so only it is shown whole. */
  private void trail(List<Answer.Execution> trail) {
    if (trail.isEmpty()) {
      return;
    }
    if (trail.size() > 1) {
      terminal.println();
      terminal.println("It came through");
    }
    for (Answer.Execution each : trail.subList(0, trail.size() - 1)) {
      terminal.println(
          "  " + each.id() + "  " + sources.link(each.location()) + "  " + each.source());
    }
    terminal.println();
    terminal.println("It goes back to");
    Answer.Execution end = trail.get(trail.size() - 1);
    terminal.println(Style.CYAN, sources.link(end.location()) + "  " + end.source());
    execution(end);
  }

  private void execution(Answer.Execution each) {
    heading(
        each.id() + (each.occurrence().isEmpty() ? "" : "  " + each.occurrence()),
        each.origin(),
        each.slice());
    fact("read", list(each.read()));
    fact("tested", String.join(", ", each.tested()));
    fact(
        "called",
        each.called().stream()
            .map(call -> call.method() + " at " + call.id())
            .collect(Collectors.joining(", ")));
    fact("wrote", list(each.written()));
    fact("threw", each.thrown());
    if (each.variables() != null) {
      terminal.println();
      terminal.println(each.variables().isEmpty() ? "No variable is in scope." : "Variables");
      each.variables().forEach(variable -> tree(variable, "  "));
    }
    if (each.stack() != null) {
      terminal.println();
      terminal.println("Stack");
      each.stack()
          .forEach(
              frame ->
                  terminal.println(
                      "  "
                          + frame.id()
                          + "  "
                          + frame.method()
                          + "  "
                          + sources.link(frame.location())));
    }
  }

  private void call(Answer.Call call) {
    terminal.println();
    heading(
        call.id() + "  " + call.method().replaceFirst("^[^#]*\\.", ""),
        call.origin(),
        call.slice());
    fact("called", call.caller().isEmpty() ? "" : "by " + call.caller());
    fact("with", list(call.arguments()));
    fact("gave", call.result().isEmpty() ? "" : call.result() + " at " + call.end());
    fact("threw", call.thrown().isEmpty() ? "" : call.thrown() + " at " + call.end());
  }

  private void heading(String text, String origin, boolean slice) {
    terminal.println(
        slice ? Style.BOLD : Style.PLAIN,
        "  " + text + (origin.isEmpty() ? "" : "  in " + origin) + (slice ? DEPENDS : ""));
  }

  private void fact(String verb, String text) {
    if (!text.isEmpty()) {
      terminal.println("      %-6s %s".formatted(verb, text));
    }
  }

  private void tree(Answer.Named named, String indent) {
    terminal.println(indent + words(named));
    named.members().forEach(member -> tree(member, indent + "  "));
  }

  private static String list(List<Answer.Named> values) {
    return values.stream().map(AnswerText::words).collect(Collectors.joining(", "));
  }

  private static String words(Answer.Named named) {
    return named.name()
        + (named.value().isEmpty() ? "" : " = " + named.value())
        + (named.from().isEmpty() ? "" : " from " + named.from());
  }
}
