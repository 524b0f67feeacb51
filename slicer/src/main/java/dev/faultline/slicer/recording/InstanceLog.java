package dev.faultline.slicer.recording;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.label.GraphLabels;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Operation;
import dev.faultline.spectra.recording.RecordedCall;
import dev.faultline.spectra.recording.Recording;
import dev.faultline.spectra.recording.Value;
import dev.faultline.trace.Input;
import dev.faultline.trace.TraceException;
import gnu.trove.map.hash.TLongIntHashMap;
import gnu.trove.map.hash.TLongObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Notes every instance that a backward pass leaves behind, and in the end turns them around. An
 * instance gets a provisional number when the pass first meets it, which for a call is at its end.
 */
final class InstanceLog implements InstanceObserver, GraphLabels.Graph {
  static final int MAX_INSTANCES = 2_000_000;
  private static final int MAX_NODES = 16_000_000;

  final GraphLabels labels = new GraphLabels(this);

  private final Operations operations;
  private final ObjectNumbers objects = new ObjectNumbers();
  private final EdgeLog edges = new EdgeLog();

  /** The provisional numbers of the instances that the pass has not left yet, by their ids. */
  private final TLongIntHashMap open = new TLongIntHashMap();

  private int numbers;

  /** The instances from the last to the first. */
  private final List<Entry> entries = new ArrayList<>();

  private final List<RecordedCall> calls = new ArrayList<>();
  private final List<Input> inputs;
  private final Map<Integer, List<Input>> readers = new HashMap<>();

  /** By span and id, the links of the test's chains; and the provisional numbers found for them. */
  private final Map<Integer, TLongObjectHashMap<List<ChainLink>>> links = new HashMap<>();

  private final IdentityHashMap<ChainLink, Integer> linked = new IdentityHashMap<>();
  private @Nullable Span span;

  private record Entry(int number, int operation, int frame, Value value, List<Value> operands) {}

  private record Span(
      PassState pass,
      String origin,
      InstanceValues values,
      FrameLocal<FrameEntry> frames,
      TLongObjectHashMap<List<ChainLink>> links) {}

  private static final class FrameEntry {
    int index = -1;

    /** A constructor's object, which no probe can see before the call of its superclass's. */
    Value self = Value.NONE;
  }

  /** Ends a pass whose recording has reached its size. */
  static final class Full extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  InstanceLog(Operations operations, SlicedTest test, List<Input> inputs) {
    this.inputs = inputs;
    this.operations = operations;
    Set<ChainLink> seen = Sets.newIdentityHashSet();
    for (ChainLink end : test.chains.values()) {
      for (ChainLink link = end; link != null && seen.add(link); link = link.parent) {
        TLongObjectHashMap<List<ChainLink>> byId =
            links.computeIfAbsent(link.span, key -> new TLongObjectHashMap<>());
        byId.putIfAbsent(link.instance, new ArrayList<>(1));
        byId.get(link.instance).add(link);
      }
    }
  }

  void startSpan(PassState pass, String origin) throws TraceException {
    open.clear();

    span =
        new Span(
            pass,
            origin,
            new InstanceValues(pass, objects),
            new FrameLocal<>(FrameEntry::new),
            links.getOrDefault(pass.execution.span.id, new TLongObjectHashMap<>()));
  }

  @Override
  public int numberOf(long instance) {
    int number = open.get(instance);
    if (number == 0) {
      number = ++numbers;
      open.put(instance, number);
    }
    return number;
  }

  @Override
  public void addEdge(int dependent, int on, Edge.Kind kind) {
    edges.add(dependent, on, kind);
  }

  @Override
  public void see(Instance instance, int label) {
    if (!Operations.isPadding(instance.frame.method().body, instance.statement())) {
      add(instance);
    }
    if (entries.size() >= MAX_INSTANCES || labels.nodes() > MAX_NODES) {
      // The calls that are under way stay, so that the instances that are kept have their stacks.
      for (Frame caller = instance.frame.caller;
          caller != null && caller.call.isOpen();
          caller = caller.caller) {
        add(caller.instance);
      }
      throw new Full();
    }
  }

  private void add(Instance instance) {
    Span in = Objects.requireNonNull(span);
    Statement statement = instance.statement();
    boolean call = statement.op == Statement.Op.CALL;
    Model model = call ? in.pass.execution.modelOf(instance.record()) : null;
    int operation = operations.of(instance, model);
    Operation.Kind kind = operations.kindOf(operation);
    Value value = in.values.valueOf(instance);
    if (model != null) {
      readAll(instance, model, in.pass);
      in.values.forEachInput(
          instance,
          model,
          inputs,
          input ->
              readers
                  .computeIfAbsent(numberOf(instance.id()), key -> new ArrayList<>())
                  .add(input));
    }
    if (call && statement.onThis && instance.site().call().constructs) {
      in.frames.get(instance.frame).self = value;
    }
    add(
        instance.id(),
        operation,
        instance.frame,
        value,
        in.values.operandsOf(instance, kind, model));
  }

  /** A model follows only what somebody reads later, but a recording shows all that was passed. */
  private void readAll(Instance call, Model model, PassState pass) {
    int label = call.visit(GraphLabels.ANY);
    call.frame.registers.add(call.statement().uses, label);
    int copied =
        switch (model.op) {
          case ARRAYCOPY -> call.operand(1);
          case CLONE -> call.operand(Long.numberOfTrailingZeros(model.subject));
          default -> 0;
        };
    if (pass.heap.hasState(copied)) {
      pass.live.addWhole(copied, label);
    }
  }

  @Override
  public void entered(Frame frame) {
    Span in = Objects.requireNonNull(span);
    if (frame.relation() == Relation.RESUMED) {
      return;
    }
    for (int position = frame.method().body.parameters.length - 1; position >= 0; position--) {
      boolean constructed = position == 0 && frame.method().code.isConstructor();
      add(
          frame.parameterId(position),
          operations.ofParameter(frame.method(), position),
          frame,
          constructed ? in.frames.get(frame).self.with(null) : in.values.parameter(frame, position),
          List.of());
    }
  }

  private void add(long id, int operation, Frame frame, Value value, List<Value> operands) {
    int number = numberOf(id);
    open.remove(id);
    entries.add(new Entry(number, operation, indexOf(frame), value, operands));
    List<ChainLink> here = Objects.requireNonNull(span).links.get(id);
    if (here != null) {
      here.forEach(link -> linked.put(link, number));
    }
  }

  private int indexOf(Frame frame) {
    Span in = Objects.requireNonNull(span);
    FrameEntry entry = in.frames.get(frame);
    if (entry.index < 0) {
      entry.index = calls.size();
      Frame caller = frame.caller;
      calls.add(
          new RecordedCall(
              operations.methodOf(frame.method().code),
              caller != null && caller.call.isOpen() ? numberOf(caller.instance.id()) : 0,
              in.pass.thread,
              in.origin,
              frame.threw()
                  ? RecordedCall.Ending.THREW
                  : frame.outcome() == Events.STILL_OPEN
                      ? RecordedCall.Ending.OPEN
                      : RecordedCall.Ending.RETURNED,
              frame.threw() ? in.values.thrownBy(frame) : Value.NONE));
    }
    return entry.index;
  }

  UnmaskedRecording finish(boolean cut, boolean hasValues) {
    Collections.reverse(entries);
    int[] finals = new int[numbers + 1];
    Arrays.fill(finals, -1);
    for (int instance = 0; instance < entries.size(); instance++) {
      finals[entries.get(instance).number] = instance;
    }
    IdentityHashMap<ChainLink, Integer> instances = new IdentityHashMap<>();
    linked.forEach(
        (link, number) -> {
          instances.put(link, finals[number]);
          Integer dependent = link.dependence.isPotential() ? linked.get(link.parent) : null;
          if (dependent != null) {
            edges.add(dependent, number, Edge.Kind.POTENTIAL);
          }
        });
    Recording.Builder builder = new Recording.Builder(entries.size());
    EdgeLog.Sorted sorted = edges.sorted(finals, entries.size());
    for (int instance = 0; instance < entries.size(); instance++) {
      Entry entry = withCopiedValue(instance, sorted);
      builder.add(entry.operation, calls.size() - 1 - entry.frame, entry.value);
      entry.operands.forEach(builder::addOperand);
      sorted.addTo(builder, instance);
    }
    List<RecordedCall> frames =
        Lists.reverse(calls).stream().map(call -> call.withCaller(finals[call.caller()])).toList();
    Map<Integer, List<Input>> read = new TreeMap<>();
    readers.forEach((number, had) -> read.put(finals[number], had));
    Recording recording =
        builder.build(operations.tables(frames, objects.groups(), edges.failedChecks(finals), cut));
    return new UnmaskedRecording(
        recording, hasValues, instances, inputs, read, operations.constants());
  }

  /** No probe sees a temporary value being moved, so it is that of its definition. */
  private Entry withCopiedValue(int instance, EdgeLog.Sorted sorted) {
    Entry entry = entries.get(instance);
    if (!entry.value.isKnown() && operations.kindOf(entry.operation) == Operation.Kind.COPY) {
      int copied = sorted.onlyLocal(instance);
      if (copied >= 0) {
        entry =
            new Entry(
                entry.number,
                entry.operation,
                entry.frame,
                entries.get(copied).value.with(null),
                List.of());
        entries.set(instance, entry);
      }
    }
    return entry;
  }
}
