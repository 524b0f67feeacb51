package dev.faultline.slicer.framework;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Relation;
import java.util.List;
import java.util.Set;

/**
 * The values that the test framework carries. Whatever it got from traced code, such as the result
 * of a data provider, a resolver or a converter, may be what it hands to traced code later: as a
 * parameter, or in an injected field.
 *
 * <p>Two pieces of hidden state stand for what it holds. {@link HiddenState#PROVIDED} takes
 * everything, and lasts while one test class runs. The other belongs to a package of test code and
 * lasts for good, since JUnit 4 asks all classes for their parameters before it runs any.
 */
public final class TestInputs {
  /** The framework calls these only to name or to tell apart what it was given. */
  private static final Set<String> DESCRIBING = Set.of("toString", "hashCode");

  private final PassState pass;
  private final Labels labels;
  private final Application application;
  private final CodeBase code;

  public TestInputs(PassState pass, Application application) {
    this.pass = pass;
    this.labels = pass.labels;
    this.application = application;
    this.code = pass.execution.loaded.code;
  }

  /** Declares the hidden state for a frame that no traced code called by name. */
  static void declare(Execution execution, Application application, int enter) {
    MethodCode method = execution.loaded.site(execution.events.site(enter)).method;
    HiddenState hidden = execution.hidden;
    if (isCalledByFramework(execution.events, enter, method, application)) {
      application.testClasses.providers(method).read().forEach(hidden::declare);
      if (method.isLambdaBody()) {
        hidden.declare(HiddenState.capturesOf(method));
      }
      if (returnsInput(method) || !application.testClasses.sources(method).isEmpty()) {
        application.testClasses.providers(method).written().forEach(hidden::write);
      }
    }
  }

  private static boolean isCalledByFramework(
      Events events, int enter, MethodCode method, Application application) {
    boolean annotated = method.node.visibleAnnotations != null;
    if (events.relation(enter) != Relation.ROOT) {
      return events.relation(enter) == Relation.INITIALIZER
          && !application.testClasses.sources(method).isEmpty();
    }
    if (events.subject(enter) != 0) {
      // Another thread runs a task, unless a timeout has moved the test there.
      return method.owner.role == Role.TEST && annotated;
    }
    // An application's container calls its beans too, which Beans follows.
    return method.owner.role == Role.TEST
        || !application.usesFrameworks
        || !(annotated || method.owner.node().visibleAnnotations != null);
  }

  private static boolean returnsInput(MethodCode method) {
    return !method.node.desc.endsWith(")V") && !DESCRIBING.contains(method.node.name);
  }

  private boolean isCalledByFramework(Frame frame) {
    Events events = pass.execution.events;
    return isCalledByFramework(
        events, events.enterOf(frame.exit()), frame.method().code, application);
  }

  /** The label of what an outermost frame or a class initializer returns to the framework. */
  public int outcome(Frame frame) {
    MethodCode method = frame.method().code;
    if (frame.threw() || !isCalledByFramework(frame)) {
      return 0;
    }
    if (method.isConstructor() && frame.outcome() > 0 && application.testClasses.hasSpies()) {
      copySpies(frame.outcome());
    }
    int label = 0;
    for (String name : application.testClasses.providers(method).written()) {
      label = labels.union(label, pass.hidden(name));
    }
    if (label != 0) {
      for (Field field : application.testClasses.sources(method)) {
        readSource(field, label);
      }
    }
    return returnsInput(method) ? label : 0;
  }

  /** The framework takes the parameters out of a static field by reflection. */
  private void readSource(Field field, int label) {
    pass.live.addField(Heap.STATICS, field.id(), field.id(), label);
    for (long write : pass.execution.staticValues()) {
      if (write >>> 32 == field.id()) {
        pass.reachability.read((int) write, label, false);
      }
    }
  }

  /**
   * Mockito replaces an object that the test's instance holds by a copy, where no probe sees it.
   */
  private void copySpies(int test) {
    Heap heap = pass.heap;
    for (int link = heap.firstLink(test); link != 0; link = heap.nextLink(link)) {
      int original = heap.target(link);
      for (Field field :
          heap.type(original).traced.isEmpty()
              ? List.<Field>of()
              : code.instanceFields(heap.type(original).traced.get(0))) {
        int label = pass.live.locations.of(field.id());
        if (label != 0) {
          pass.live.addField(original, field.id(), field.id(), label);
        }
      }
    }
  }

  /** An outermost frame starts; {@code parameters} is the label of what it was handed. */
  public void enter(Frame frame, int parameters) {
    int label =
        labels.union(parameters, pass.live.locations.ofAny(application.testClasses.injected));
    if (label != 0 && isCalledByFramework(frame)) {
      application
          .testClasses
          .providers(frame.method().code)
          .read()
          .forEach(name -> pass.readHidden(name, label));
    }
  }
}
