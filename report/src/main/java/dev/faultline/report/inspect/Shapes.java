package dev.faultline.report.inspect;

import dev.faultline.report.terminal.SourceLines;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Inspector;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import dev.faultline.spectra.recording.ValueText;
import dev.faultline.spectra.store.RecordingFile;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts what the queries on one test's recording find into the shapes of an {@link Answer}. */
public final class Shapes {
  private static final int MAX_MEMBERS = 40;
  private static final int MAX_FRAMES = 40;

  final Result result;
  final Row test;
  public final Inspector inspector;
  final Recording recording;
  public final ExecutionIds ids;
  final ValueText text;
  private final SourceLines sources;

  /** For a test whose recording exists. */
  public Shapes(Result result, Row test) {
    this.result = result;
    this.test = test;
    this.recording = RecordingFile.open(test.recording());
    this.inspector = new Inspector(recording);
    this.ids = ExecutionIds.of(result, test);
    this.text = ValueText.forFailure(test.failure());
    this.sources = new SourceLines(result);
  }

  public Answer.Execution execution(int execution) {
    return execution(execution, null, null);
  }

  Answer.Execution execution(
      int execution,
      @Nullable List<Answer.StackFrame> stack,
      @Nullable List<Answer.Named> variables) {
    Location location = inspector.location(execution);
    int[] instances = inspector.executions.instances(execution);
    int last = instances[instances.length - 1];
    return new Answer.Execution(
        ids.of(execution),
        path(location),
        location.line(),
        location,
        sources.text(location),
        new Observation(
                "",
                inspector.occurrences.call(execution),
                inspector.occurrences.iteration(last),
                -1)
            .occurrence(),
        originOf(recording.frame(execution)),
        inspector.isInSlice(execution),
        inspector.accesses.read(execution).stream().map(this::named).toList(),
        inspector.accesses.written(execution).stream().map(this::named).toList(),
        inspector.tested(execution, text),
        recording.operation(last).threw()
                && recording.operation(last).kind() != Operation.Kind.THROW
            ? thrownAt(last)
            : "",
        IntStream.of(instances).boxed().flatMap(this::callee).toList(),
        ids.of(guardOf(execution)),
        stack,
        variables);
  }

  /** A call that returned a value is already reached through that value. */
  private Stream<Answer.Callee> callee(int instance) {
    Operation operation = recording.operation(instance);
    int frame = operation.kind() == Operation.Kind.CALL ? inspector.frames.callee(instance) : -1;
    boolean gaveValue =
        frame >= 0
            && !operation.threw()
            && !recording.method(frame).method().descriptor().endsWith(")V");
    return frame < 0 || gaveValue || startOf(frame) < 0
        ? Stream.empty()
        : Stream.of(new Answer.Callee(nameOf(frame), ids.of(startOf(frame))));
  }

  /** Throws {@link InputException} if the id is none of this test's. */
  int executionOf(long id) {
    int instance = ExecutionIds.instanceOf(id);
    int execution = instance < recording.size() ? inspector.executions.of(instance) : -1;
    if (execution < 0) {
      throw new InputException(
          "@" + id + " is no execution of " + test.id() + ". Inspect a line to get its ids.");
    }
    return execution;
  }

  private String path(Location location) {
    String path = result.path(location);
    return path.isEmpty() ? location.packagePath() : path;
  }

  String originOf(int frame) {
    return recording.call(frame).origin();
  }

  /** An exception is seen where it is caught, or where it leaves the method. */
  private String thrownAt(int instance) {
    int next = inspector.frames.next(instance);
    return exception(
        next < 0 ? recording.call(recording.frame(instance)).thrown() : recording.value(next));
  }

  private String exception(Value thrown) {
    return thrown.isObject() ? text.of(thrown) : "an exception";
  }

  private int guardOf(int execution) {
    int branch = recording.latest(execution, Edge.Kind.CONTROL);
    return inspector.executions.maker(
        branch >= 0 ? branch : recording.call(recording.frame(execution)).caller());
  }

  Answer.Named named(Access access) {
    return new Answer.Named(
        access.name(), text.of(access.value()), ids.of(access.from()), List.of());
  }

  /** With the members that it had when an instance started, so many levels deep. */
  Answer.Named named(Access access, int time, int depth) {
    List<Answer.Named> members =
        depth == 0
            ? List.of()
            : inspector.objects.members(access.value(), time).stream()
                .limit(MAX_MEMBERS)
                .map(member -> named(member, time, depth - 1))
                .toList();
    return new Answer.Named(access.name(), text.of(access.value()), ids.of(access.from()), members);
  }

  /** Of a deep stack, only both ends. */
  List<Answer.StackFrame> stack(int instance) {
    int[] all =
        IntStream.of(inspector.frames.stack(instance))
            .map(inspector.executions::of)
            .filter(at -> at >= 0)
            .toArray();
    return IntStream.range(0, all.length)
        .filter(at -> at < MAX_FRAMES / 2 || at >= all.length - MAX_FRAMES / 2)
        .mapToObj(
            at -> {
              Location location = inspector.location(all[at]);
              return new Answer.StackFrame(
                  ids.of(all[at]),
                  nameOf(recording.frame(all[at])),
                  path(location),
                  location.line(),
                  location);
            })
        .toList();
  }

  /** As it can be asked for, such as {@code Order#add}. */
  String nameOf(int frame) {
    Method method = recording.method(frame).method();
    return method.className().substring(method.className().lastIndexOf('.') + 1)
        + "#"
        + method.name();
  }

  /** The first execution of a frame; -1 if it ran no line. */
  int startOf(int frame) {
    return executionsIn(frame).findFirst().orElse(-1);
  }

  IntStream executionsIn(int frame) {
    return IntStream.iterate(inspector.frames.first(frame), at -> at >= 0, inspector.frames::next)
        .filter(at -> inspector.executions.of(at) == at);
  }

  boolean isInSlice(int frame) {
    return executionsIn(frame).anyMatch(inspector::isInSlice);
  }

  Answer.Call call(int frame) {
    RecordedCall call = recording.call(frame);
    int last = inspector.frames.last(frame);
    List<Answer.Named> arguments =
        IntStream.of(inspector.frames.parameters(frame))
            .filter(at -> !recording.operation(at).name().equals("this"))
            .mapToObj(
                at ->
                    named(
                        new Access(
                            inspector.accesses.nameOf(at),
                            recording.value(at),
                            makerOfArgument(at),
                            at)))
            .toList();
    return new Answer.Call(
        ids.of(startOf(frame)),
        recording.method(frame).method().signature(),
        originOf(frame),
        isInSlice(frame),
        ids.of(inspector.executions.maker(call.caller())),
        arguments,
        call.ending() == RecordedCall.Ending.RETURNED ? text.of(recording.value(last)) : "",
        call.ending() == RecordedCall.Ending.THREW ? exception(call.thrown()) : "",
        ids.of(inspector.executions.of(last)));
  }

  private int makerOfArgument(int parameter) {
    int definition = recording.latest(parameter, Edge.Kind.LOCAL);
    return inspector.executions.maker(definition < 0 ? parameter : definition);
  }
}
