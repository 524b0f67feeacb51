package dev.faultline.report.inspect;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers the questions about one execution: its variables, or one value and its trail. */
final class ExecutionAnswers {
  private static final int MAX_NAMES = 40;

  private final Shapes shapes;
  private final Inspector inspector;
  private final Advice advice;

  ExecutionAnswers(Shapes shapes) {
    this.shapes = shapes;
    this.inspector = shapes.inspector;
    this.advice = new Advice(shapes);
  }

  Answer answer(Place.Execution place, Question question) {
    int execution = shapes.executionOf(place.id());
    return place.path().isEmpty() ? variables(execution) : value(execution, place.path(), question);
  }

  private Answer variables(int execution) {
    List<Answer.Named> variables =
        inspector.variables(execution).stream()
            .map(each -> shapes.named(each, execution, 1))
            .toList();
    Answer.Execution shown = shapes.execution(execution, shapes.stack(execution), variables);
    List<Answer.Next> next = new ArrayList<>(advice.distinct(advice.around(execution)));
    next.add(Advice.stepsOf(shown.id(), "this call"));
    next.add(
        new Answer.Next(
            shapes.nameOf(shapes.recording.frame(execution)), "all calls of this method"));
    variables.stream().flatMap(each -> inside(shown.id(), each)).limit(1).forEach(next::add);
    String summary = "The variables are as they were when " + shown.id() + " started.";
    return new Answer(
        shapes.test.id(),
        summary,
        1,
        List.of(shown),
        null,
        null,
        List.of(),
        List.of(),
        advice.notes(),
        next);
  }

  private Answer value(int execution, List<String> path, Question question) {
    Access found = find(execution, path);
    Answer.Named named = shapes.named(found, execution, 2);
    String name = String.join(".", path).replace(".[", "[");
    Answer.Named value =
        new Answer.Named(name, shapes.text.whole(found.value()), named.from(), named.members());
    Answer.Execution shown = shapes.execution(execution, null, List.of(value));

    int[] trail =
        IntStream.of(inspector.provenance.trail(found.instance()))
            .dropWhile(each -> each == execution)
            .toArray();
    if (trail.length == 0 && found.from() >= 0) {
      trail = new int[] {found.from()};
    }
    int left = Math.max(0, trail.length - Math.max(1, question.top()));
    int start = (trail.length - left) / 2;
    List<String> notes = new ArrayList<>(advice.notes());
    if (left > 0) {
      notes.add(
          "The trail lacks "
              + Numbers.count(left, "step")
              + " in its middle. Ask with a larger --top.");
    }
    int end = trail.length == 0 ? execution : trail[trail.length - 1];
    // A value that the execution itself fetched may be younger than its start.
    int time = found.instance() < execution ? execution : inspector.frames.end(found.instance());
    int[] changers = inspector.objects.lastChange(found.value(), time);
    Stream<Answer.Next> next =
        Stream.of(
                IntStream.of(changers)
                    .limit(1)
                    .mapToObj(
                        each -> new Answer.Next(shapes.ids.of(each), "where its contents changed")),
                Stream.of(
                    advice.stackOf(end),
                    Advice.stepsOf(shapes.ids.of(end), "the call that it is in")),
                inside(shown.id(), value),
                advice.around(end))
            .flatMap(places -> places);
    return new Answer(
        shapes.test.id(),
        "This is " + name + " at " + shown.id() + "." + inWords(changers),
        1,
        List.of(shown),
        null,
        null,
        IntStream.concat(IntStream.of(trail).limit(start), IntStream.of(trail).skip(start + left))
            .mapToObj(shapes::execution)
            .toList(),
        List.of(),
        notes,
        advice.distinct(next));
  }

  /** A trail follows a container itself, so it does not pass what filled or emptied it. */
  private String inWords(int[] changers) {
    if (changers.length == 0) {
      return "";
    }
    return " Its contents were last seen to change at "
        + shapes.ids.of(changers[0])
        + ", in "
        + inspector.location(changers[0])
        + (changers.length == 1
            ? "."
            : ", or between " + shapes.ids.of(changers[changers.length - 1]) + " and there.");
  }

  private static Stream<Answer.Next> inside(String id, Answer.Named variable) {
    return variable.members().stream()
        .limit(1)
        .map(member -> (variable.name() + "." + member.name()).replace(".[", "["))
        .map(path -> new Answer.Next(id + "." + path, "further inside a variable"));
  }

  private Access find(int execution, List<String> path) {
    Access found = null;
    for (String name : path) {
      List<Access> among =
          found == null
              ? inspector.scope(execution)
              : inspector.objects.members(found.value(), execution);
      found =
          among.stream()
              .filter(each -> each.name().equals(name))
              .findFirst()
              .orElseThrow(() -> missing(name, among));
    }
    return Objects.requireNonNull(found);
  }

  private static InputException missing(String name, List<Access> among) {
    String names =
        among.stream()
            .map(Access::name)
            .distinct()
            .limit(MAX_NAMES)
            .collect(Collectors.joining(", "));
    return new InputException(
        "the recording has no "
            + name
            + " there."
            + (names.isEmpty() ? "" : " It has: " + names + "."));
  }
}
