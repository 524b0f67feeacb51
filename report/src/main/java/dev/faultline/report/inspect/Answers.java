package dev.faultline.report.inspect;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.Recording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers each kind of question on one test's recording. */
final class Answers {
  private static final int MAX_NEXT = 6;

  private final Shapes shapes;
  private final Inspector inspector;
  private final Recording recording;

  Answers(Shapes shapes) {
    this.shapes = shapes;
    this.inspector = shapes.inspector;
    this.recording = shapes.recording;
  }

  boolean isOf(Row test) {
    return shapes.test.id().equals(test.id());
  }

  Answer line(Location line, Question question) {
    int[] all = own(inspector.executionsOf(line), recording::frame);
    if (all.length == 0) {
      return notRun(line, line.toString(), question);
    }
    Selection chosen = choose(all, question);
    List<Answer.Range> ranges =
        chosen.listed().length < all.length ? Ranges.of(shapes, all) : List.of();
    return listing(line + " ran " + chosen.inWords(), chosen, ranges, question);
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
        ranges,
        notes(chosen, question),
        next(listed));
  }

  private Answer notRun(Location line, String asked, Question question) {
    int[] guards = own(inspector.guardsOf(line, Integer.MAX_VALUE), recording::frame);
    boolean hasCode =
        shapes.result.elements().stream().anyMatch(each -> each.location().equals(line));
    if (guards.length == 0 && !hasCode) {
      requireCode(line);
    }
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
        notes(chosen, question),
        next(listed));
  }

  /** Only the production lines are all known, so of any other line nothing can be said. */
  private void requireCode(Location line) {
    int[] lines =
        shapes.result.elements().stream()
            .filter(each -> each.file().equals(line.file()))
            .mapToInt(Element::line)
            .toArray();
    IntStream.of(lines)
        .boxed()
        .min(
            Comparator.comparing((Integer each) -> Math.abs(each - line.line()))
                .thenComparing(Comparator.reverseOrder()))
        .ifPresent(
            nearest -> {
              throw new InputException(line + " holds no instruction. Try line " + nearest + ".");
            });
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
    List<Answer.Next> next =
        listed.stream()
            .sorted(Comparator.comparing(call -> !call.slice()))
            .flatMap(
                call ->
                    Stream.of(
                        new Answer.Next(call.end(), "where that call ended"),
                        new Answer.Next(call.caller(), "its caller")))
            .filter(place -> !place.place().isEmpty())
            .distinct()
            .limit(MAX_NEXT)
            .toList();
    return new Answer(
        shapes.test.id(),
        member + " was called " + chosen.inWords(),
        chosen.total(),
        List.of(),
        null,
        listed,
        List.of(),
        notes(chosen, question),
        orFailure(next));
  }

  Answer execution(Place.Execution place) {
    int instance = ExecutionIds.instanceOf(place.id());
    int execution = instance < recording.size() ? inspector.executions.of(instance) : -1;
    if (execution < 0) {
      throw new InputException(
          "@"
              + place.id()
              + " is no execution of "
              + shapes.test.id()
              + ". Inspect a line to get its ids.");
    }
    List<Answer.Named> variables =
        place.path().isEmpty()
            ? inspector.variables(execution).stream()
                .map(each -> shapes.named(each, execution, 1))
                .toList()
            : List.of(inside(place, execution));
    Answer.Execution shown = shapes.execution(execution, shapes.stack(execution), variables);
    List<Answer.Next> next = new ArrayList<>(next(List.of(shown)));
    next.add(
        new Answer.Next(shapes.nameOf(recording.frame(execution)), "all calls of this method"));
    variables.stream()
        .filter(each -> !each.members().isEmpty())
        .findFirst()
        .ifPresent(
            each ->
                next.add(
                    new Answer.Next(
                        shown.id()
                            + "."
                            + each.name()
                            + (each.members().get(0).name().startsWith("[") ? "" : ".")
                            + each.members().get(0).name(),
                        "further inside a variable")));
    String summary = "The variables are as they were when " + shown.id() + " started.";
    return new Answer(
        shapes.test.id(), summary, 1, List.of(shown), null, null, List.of(), notes(), next);
  }

  private Answer.Named inside(Place.Execution place, int execution) {
    List<Access> choices = new ArrayList<>(inspector.variables(execution));
    // As in the source, a field needs no "this".
    List.copyOf(choices).stream()
        .filter(each -> each.name().equals("this"))
        .forEach(self -> choices.addAll(inspector.objects.members(self.value(), execution)));
    choices.addAll(inspector.accesses.read(execution));
    choices.addAll(inspector.accesses.written(execution));
    Access found = null;
    for (String name : place.path()) {
      List<Access> among =
          found == null ? choices : inspector.objects.members(found.value(), execution);
      found =
          among.stream()
              .filter(each -> each.name().equals(name))
              .findFirst()
              .orElseThrow(
                  () ->
                      new InputException(
                          "the recording has no "
                              + name
                              + " there. It has: "
                              + among.stream()
                                  .map(Access::name)
                                  .distinct()
                                  .limit(40)
                                  .collect(Collectors.joining(", "))
                              + "."));
    }
    Access inner = Objects.requireNonNull(found);
    Answer.Named named = shapes.named(inner, execution, 2);
    return new Answer.Named(
        String.join(".", place.path()).replace(".[", "["),
        shapes.text.whole(inner.value()),
        named.from(),
        named.members());
  }

  private List<String> notes(Selection chosen, Question question) {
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

  private List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!shapes.test.recording().hasValues()) {
      notes.add(
          "This recording has no values, because "
              + shapes.test.recording().withoutValues()
              + ". 'inspect --record' runs the test again for them.");
    }
    if (recording.tables().cut()) {
      notes.add("The run was too long to keep whole, so the recording has only a part of it.");
    }
    return notes;
  }

  /** Where the values came from, first for the executions that the failure depends on. */
  private List<Answer.Next> next(List<Answer.Execution> listed) {
    List<Answer.Next> next = new ArrayList<>();
    for (Answer.Execution each :
        listed.stream().sorted(Comparator.comparing(one -> !one.slice())).toList()) {
      if (each.variables() == null) {
        next.add(new Answer.Next(each.id(), "its stack and variables"));
      }
      each.read()
          .forEach(
              read ->
                  next.add(new Answer.Next(read.from(), "where " + read.name() + " came from")));
      next.add(new Answer.Next(each.guard(), "why " + each.id() + " ran"));
    }
    Set<String> seen = new HashSet<>(Set.of(""));
    return orFailure(
        next.stream().filter(place -> seen.add(place.place())).limit(MAX_NEXT).toList());
  }

  private List<Answer.Next> orFailure(List<Answer.Next> next) {
    if (!next.isEmpty()) {
      return next;
    }
    List<Integer> checks = recording.tables().failedChecks();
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
