package dev.faultline.report.inspect;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers each kind of question on one test's recording. */
final class Answers {
  private final Shapes shapes;
  private final Inspector inspector;
  private final Recording recording;
  private final Advice advice;

  Answers(Shapes shapes) {
    this.shapes = shapes;
    this.inspector = shapes.inspector;
    this.recording = shapes.recording;
    this.advice = new Advice(shapes);
  }

  boolean isOf(Row test) {
    return shapes.test.id().equals(test.id());
  }

  Answer line(Location line, Question question) {
    int[] all = own(inspector.executionsOf(line), recording::frame);
    Excerpt excerpt = Excerpt.around(line, shapes);
    if (all.length == 0) {
      return withoutCode(excerpt)
          .orElseGet(() -> notRun(line, line.toString(), question))
          .with(excerpt);
    }
    Selection chosen = choose(all, question);
    List<Answer.Range> ranges =
        question.where().isEmpty() && chosen.listed().length < all.length
            ? Ranges.of(shapes, all)
            : List.of();
    return listing(line + " ran " + chosen.inWords(), chosen, ranges, question).with(excerpt);
  }

  /** What fixtures and earlier tests ran is listed only if the test itself ran none of it. */
  private int[] own(int[] all, IntUnaryOperator frameOf) {
    int[] own =
        IntStream.of(all)
            .filter(each -> shapes.originOf(frameOf.applyAsInt(each)).isEmpty())
            .toArray();
    return own.length > 0 ? own : all;
  }

  private Selection choose(int[] executions, Question question) {
    return Selection.of(
        executions,
        question,
        inspector::isInSlice,
        each -> {
          Answer.Execution shown = shapes.execution(each);
          return Stream.concat(shown.read().stream(), shown.written().stream());
        });
  }

  private Answer listing(
      String summary, Selection chosen, List<Answer.Range> ranges, Question question) {
    List<Answer.Execution> listed =
        IntStream.of(chosen.listed()).mapToObj(shapes::execution).toList();
    return new Answer(
        shapes.test.id(),
        summary,
        chosen.total(),
        listed,
        null,
        null,
        List.of(),
        ranges,
        advice.notes(chosen, question),
        advice.next(chosen.listed()),
        chosen.gaps(shapes.ids),
        null);
  }

  private Answer notRun(Location line, String asked, Question question) {
    int[] guards = own(inspector.guardsOf(line, Integer.MAX_VALUE), recording::frame);
    Selection chosen = Selection.inOrder(guards, question);
    List<Answer.Execution> listed =
        IntStream.of(chosen.listed()).mapToObj(shapes::execution).toList();
    String summary =
        asked
            + (recording.tables().cut()
                ? " did not run in the part of this test that was kept."
                : " did not run in this test.")
            + (listed.isEmpty()
                ? " No code that ran comes near to calling it."
                : " These executions turned away from it, the nearest first.");
    return new Answer(
        shapes.test.id(),
        summary,
        0,
        List.of(),
        listed,
        null,
        List.of(),
        List.of(),
        advice.notes(chosen, question),
        advice.next(chosen.listed()));
  }

  /** Only the production lines are all known, so of any other line nothing can be said. */
  private Optional<Answer> withoutCode(Excerpt excerpt) {
    Location line = excerpt.asked();
    int nearest =
        shapes.result.elements().stream()
            .filter(each -> each.file().equals(line.file()))
            .map(Element::line)
            .min(
                Comparator.comparing((Integer each) -> Math.abs(each - line.line()))
                    .thenComparing(Comparator.reverseOrder()))
            .orElse(line.line());
    if (nearest == line.line() || inspector.guardsOf(line, 1).length > 0) {
      return Optional.empty();
    }
    String summary = line + " holds no instruction. Try line " + nearest + ".";
    if (excerpt.lines().isEmpty()) {
      throw new InputException(summary);
    }
    Answer.Next next =
        new Answer.Next(
            new Location(line.file(), nearest).toString(), "the nearest line with code");
    return Optional.of(
        new Answer(
            shapes.test.id(),
            summary,
            0,
            List.of(),
            null,
            null,
            List.of(),
            List.of(),
            List.of(),
            List.of(next)));
  }

  Answer member(Place.Member member, Question question) {
    BitSet methods = new BitSet();
    IntStream.range(0, recording.methods().size())
        .filter(at -> member.is(recording.methods().get(at).method()))
        .forEach(methods::set);
    if (!methods.isEmpty()) {
      return calls(member, methods, question);
    }
    Predicate<Operation> onField =
        operation -> operation.name().equals(member.name()) && member.isIn(operation.owner());
    if (recording.tables().operations().stream()
        .anyMatch(
            onField.and(operation -> !operation.kind().isCall() && !operation.owner().isEmpty()))) {
      int[] writes =
          executionsOf(onField.and(operation -> operation.kind() == Operation.Kind.FIELD_WRITE));
      Selection chosen = choose(writes, question);
      return listing(
          writes.length == 0
              ? "The field " + member + " was read, but no traced code of this test wrote it."
              : "The field " + member + " was written " + chosen.inWords(),
          chosen,
          List.of(),
          question);
    }
    Optional<Element> unrun =
        shapes.result.elements().stream().filter(each -> member.is(each.method())).findFirst();
    if (unrun.isPresent()) {
      Answer answer = notRun(unrun.get().location(), member.toString(), question);
      return new Answer(
          answer.test(),
          answer.summary(),
          0,
          List.of(),
          answer.guards(),
          List.of(),
          List.of(),
          List.of(),
          answer.notes(),
          answer.next());
    }
    int[] callers = executionsOf(onField.and(operation -> operation.kind().isCall()));
    if (callers.length == 0) {
      throw new InputException(
          "this test ran no method "
              + member
              + ", and used no such field. Check the name, or ask for FILE:LINE.");
    }
    Selection chosen = choose(callers, question);
    return listing(
        "Lines that call " + member + " ran " + chosen.inWords(), chosen, List.of(), question);
  }

  private int[] executionsOf(Predicate<Operation> wanted) {
    return inspector
        .instancesOf(wanted)
        .map(inspector.executions::maker)
        .filter(at -> at >= 0)
        .sorted()
        .distinct()
        .toArray();
  }

  private Answer calls(Place.Member member, BitSet methods, Question question) {
    int[] starts =
        IntStream.range(0, recording.tables().calls().size())
            .filter(frame -> methods.get(recording.call(frame).method()))
            .map(inspector.frames::first)
            .filter(first -> first >= 0)
            .sorted()
            .toArray();
    // A bridge that the compiler made has the method's name too, and no lines.
    int[] withLines =
        IntStream.of(starts).filter(first -> shapes.startOf(recording.frame(first)) >= 0).toArray();
    Selection chosen =
        Selection.of(
            own(withLines.length > 0 ? withLines : starts, recording::frame),
            question,
            first -> shapes.isInSlice(recording.frame(first)),
            first -> {
              Answer.Call call = shapes.call(recording.frame(first));
              return Stream.concat(
                  call.arguments().stream(),
                  Stream.of(
                      new Answer.Named("result", call.result(), "", List.of()),
                      new Answer.Named("thrown", call.thrown(), "", List.of())));
            });
    List<Answer.Call> listed =
        IntStream.of(chosen.listed())
            .mapToObj(first -> shapes.call(recording.frame(first)))
            .toList();
    Stream<Answer.Next> next =
        listed.stream()
            .sorted(Comparator.comparing(call -> !call.slice()))
            .flatMap(
                call ->
                    Stream.of(
                        Advice.stepsOf(call.id(), "that call"),
                        new Answer.Next(call.end(), "where it ended"),
                        new Answer.Next(call.caller(), "its caller")));
    return new Answer(
        shapes.test.id(),
        member + " was called " + chosen.inWords(),
        chosen.total(),
        List.of(),
        null,
        listed,
        List.of(),
        List.of(),
        advice.notes(chosen, question),
        advice.distinct(next));
  }

  Answer execution(Place.Execution place, Question question) {
    return new ExecutionAnswers(shapes).answer(place, question);
  }

  /** The executions of one call, as a debugger would step over them. */
  Answer steps(Place.Call place, Question question) {
    int frame = recording.frame(shapes.executionOf(place.id()));
    Selection chosen = choose(shapes.executionsIn(frame).toArray(), question);
    String summary =
        "This call of %s took %s%s."
            .formatted(
                shapes.nameOf(frame),
                Numbers.count(chosen.total(), "step"),
                question.where().isEmpty() ? "" : " with " + question.where());
    return listing(summary, chosen, List.of(), question);
  }
}
