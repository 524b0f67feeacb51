package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.trace.Verdict;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.ObjIntConsumer;

/**
 * The mocks and spies of a span, and the calls that they got. Each method name has a piece of
 * hidden state that stands for its calls and holds their arguments, so a verification of one method
 * does not depend on the calls of another.
 */
public final class Mocks {
  /** What tests have told their mocks to answer; the models in mocks.txt use this name. */
  public static final String STUBS = "mocks";

  /** The stubs of a class fixture, which outlive its span. */
  public static final String FIXTURE_STUBS = "@mocks";

  /** What argument captors have kept; mocks.txt uses this name too. */
  public static final String CAPTURED = "captured";

  /** Exists once a stub may match arguments by their fields; mocks.txt uses this name too. */
  public static final String REFLECTIVE_MATCHERS = "reflective-matchers";

  /** Holds the calls of every method. */
  public static final String ALL_CALLS = "calls of mocks";

  private final Execution execution;
  private final BitSet objects = new BitSet();
  private final Set<String> staticTypes = new HashSet<>();
  private final Set<String> types = new HashSet<>();
  private boolean any;

  Mocks(Execution execution) {
    this.execution = execution;
  }

  public static String callsOf(String method) {
    return "calls of " + method;
  }

  /** A spy shows only when it is verified, so this looks back over the whole span. */
  void find() {
    int stubs = execution.hidden.find(STUBS);
    if (stubs == 0) {
      return;
    }
    int fixture = execution.hidden.declare(FIXTURE_STUBS);
    if (execution.span.verdict == Verdict.OUTSIDE) {
      execution.heap.share(stubs, fixture);
    }
    forEachCall(this::recognize);
    forEachCall(this::logCall);
    any = !types.isEmpty();
  }

  private void forEachCall(ObjIntConsumer<CallSite> action) {
    Events events = execution.events;
    for (int event = 0; event < events.size(); event++) {
      if (events.kind(event) == Events.CALL) {
        action.accept(execution.loaded.site(events.site(event)).call(), events.record(event));
      }
    }
  }

  private void recognize(CallSite call, int record) {
    CallRecords calls = execution.calls;
    if (calls.isTraced(record)) {
      return;
    }
    Models models = execution.loaded.models;
    Model model = models.byId(calls.model(record));
    if (models.isAnsweredByMock(model) && (call.isStatic || call.constructs)) {
      staticTypes.add(call.owner);
      types.add(call.owner);
    } else if (models.isAnsweredByMock(model)) {
      add(calls.operand(record, 0));
    } else if (model.arms) {
      add(calls.result(record));
    } else if (isVerification(model)) {
      for (int i = 1; i < call.arity; i++) {
        addEach(calls.operand(record, i));
      }
    }
  }

  /** Whether a model checks the calls that mocks got. */
  public static boolean isVerification(Model model) {
    return model.check && model.consulted.contains(STUBS);
  }

  private void addEach(int mockOrArray) {
    Heap heap = execution.heap;
    if (mockOrArray > 0 && heap.kind(mockOrArray) == ObjectKind.ARRAY) {
      for (int link = heap.firstLink(mockOrArray); link != 0; link = heap.nextLink(link)) {
        add(heap.target(link));
      }
    } else if (mockOrArray > 0 && heap.kind(mockOrArray) != ObjectKind.LAMBDA) {
      add(mockOrArray);
    }
  }

  private void add(int mock) {
    if (mock > 0 && !objects.get(mock)) {
      objects.set(mock);
      types.addAll(execution.heap.type(mock).internalNames());
      types.remove("java/lang/Object");
    }
  }

  private void logCall(CallSite call, int record) {
    if (got(call, record)) {
      int log = execution.hidden.declare(callsOf(call.name));
      execution.heap.link(execution.hidden.declare(ALL_CALLS), log, Heap.HOLDS);
      for (int i = 1; i < call.arity; i++) {
        execution.heap.link(log, execution.calls.operand(record, i), Heap.HOLDS);
      }
    }
  }

  public boolean any() {
    return any;
  }

  /** Whether a mock or a spy got this call. */
  public boolean got(CallSite call, int record) {
    int receiver = execution.calls.operand(record, 0);
    return call.isStatic || call.constructs
        ? staticTypes.contains(call.owner)
        : receiver > 0 && objects.get(receiver);
  }

  /** The internal names of the types through which a call could reach a mock. */
  public Set<String> types() {
    return types;
  }
}
