package dev.faultline.report.inspect;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Inspector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How an answer ends: with what it lacks, and with the places to ask next. */
final class Advice {
  private static final int MAX_NEXT = 6;

  private final Shapes shapes;
  private final Inspector inspector;

  Advice(Shapes shapes) {
    this.shapes = shapes;
    this.inspector = shapes.inspector;
  }

  List<String> notes(Selection chosen, Question question) {
    List<String> notes = new ArrayList<>(notes());
    int left = chosen.total() - question.skip() - chosen.listed().length;
    if (left > 0) {
      notes.add(
          Numbers.grouped(left)
              + " more are not listed. Ask with --skip "
              + (question.skip() + chosen.listed().length)
              + ", a larger --top, or --where name=value.");
    }
    return notes;
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!shapes.test.recording().hasValues()) {
      notes.add(
          "This recording has no values, because "
              + shapes.test.recording().withoutValues()
              + ". 'inspect --record' runs the test again for them.");
    }
    if (shapes.recording.tables().cut()) {
      notes.add("The run was too long to keep whole, so the recording has only a part of it.");
    }
    return notes;
  }

  /** The places that follow from some executions, first from those that the failure depends on. */
  List<Answer.Next> next(int... executions) {
    return distinct(
        IntStream.of(executions)
            .boxed()
            .sorted(Comparator.comparing(each -> !inspector.isInSlice(each)))
            .flatMap(each -> Stream.concat(Stream.of(stackOf(each)), around(each))));
  }

  Answer.Next stackOf(int execution) {
    return new Answer.Next(shapes.ids.of(execution), "its stack and variables");
  }

  static Answer.Next stepsOf(String id, String call) {
    return new Answer.Next(id.isEmpty() ? "" : "call" + id, "each line of " + call);
  }

  /** Where an execution's values were made, what it called, and why it ran. */
  Stream<Answer.Next> around(int execution) {
    Answer.Execution shown = shapes.execution(execution);
    List<Access> scope = inspector.scope(execution);
    return Stream.of(
            Stream.of(throwerOf(execution)),
            inspector.accesses.read(execution).stream()
                .filter(read -> read.from() >= 0)
                .map(read -> sourceOf(read, shown.id(), scope)),
            shown.called().stream().map(call -> stepsOf(call.id(), call.method())),
            Stream.of(new Answer.Next(shown.guard(), "why " + shown.id() + " ran")))
        .flatMap(places -> places);
  }

  /** An exception may have passed through many calls. The place is empty if there is none. */
  private Answer.Next throwerOf(int execution) {
    int[] instances = inspector.executions.instances(execution);
    int thrower =
        inspector.executions.of(inspector.frames.thrower(instances[instances.length - 1]));
    return new Answer.Next(
        thrower == execution ? "" : shapes.ids.of(thrower), "where the exception was thrown");
  }

  /** The whole trail, if the value's name leads to this very value; otherwise its first step. */
  private Answer.Next sourceOf(Access read, String id, List<Access> scope) {
    boolean named =
        read.value().isKnown()
            && read.name().matches("\\p{javaJavaIdentifierPart}+(\\(\\))?")
            && scope.stream()
                .filter(each -> each.name().equals(read.name()))
                .limit(1)
                .anyMatch(each -> each.from() == read.from());
    return new Answer.Next(
        named ? id + "." + read.name() : shapes.ids.of(read.from()),
        "where " + read.name() + " came from");
  }

  /** The first few places, each once. Without any, the failure is a place to start from. */
  List<Answer.Next> distinct(Stream<Answer.Next> places) {
    Set<String> seen = new HashSet<>(Set.of(""));
    List<Answer.Next> next = places.filter(each -> seen.add(each.place())).limit(MAX_NEXT).toList();
    if (!next.isEmpty()) {
      return next;
    }
    List<Integer> checks = shapes.recording.tables().failedChecks();
    int last =
        checks.isEmpty()
            ? inspector.executions.all().max().orElse(-1)
            : inspector.executions.maker(checks.get(checks.size() - 1));
    return last < 0
        ? List.of()
        : List.of(
            new Answer.Next(
                shapes.ids.of(last),
                checks.isEmpty() ? "where the test ended" : "the check that failed"));
  }
}
