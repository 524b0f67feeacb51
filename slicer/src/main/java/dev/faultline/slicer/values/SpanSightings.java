package dev.faultline.slicer.values;

import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.MappedMethods;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.label.DependenceKind;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Watchpoint;
import dev.faultline.trace.Watchpoint.Place;
import dev.faultline.trace.Watchpoint.Secrecy;
import gnu.trove.list.array.TIntArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the instances of chain links in the span in which they ran. */
final class SpanSightings {
  private final Execution execution;
  private final Events events;
  private final MappedMethods methods;
  private final SecretSources secrets;
  private final Occurrences occurrences;

  SpanSightings(
      Execution execution, MappedMethods methods, SecretSources secrets, List<ChainLink> links) {
    this.execution = execution;
    this.events = execution.events;
    this.methods = methods;
    this.secrets = secrets;
    BitSet sites = new BitSet();
    for (ChainLink link : links) {
      sites.set(events.site(eventOf(link.instance)));
      sites.set(methodOf(execution, methods, link.instance).firstSite);
    }
    this.occurrences = new Occurrences(execution, sites);
  }

  private static int eventOf(long instance) {
    return (int) (instance >>> 32);
  }

  static MappedMethod methodOf(Execution execution, MappedMethods methods, long instance) {
    return methods.of(
        execution.loaded.site(execution.events.site(eventOf(instance))).loadedMethod.firstSite);
  }

  /** Null for an instance that stands for a whole frame. */
  static @Nullable Statement statementOf(MappedMethod method, long instance) {
    int index = (int) instance;
    return index >= 0 && index < method.body.statements.length
        ? method.body.statements[index]
        : null;
  }

  Sighting of(ChainLink link) {
    MappedMethod method = methodOf(execution, methods, link.instance);
    Statement statement = statementOf(method, link.instance);
    if (statement == null) {
      return Sighting.NONE;
    }
    int event = eventOf(link.instance);
    Occurrences.Position position = occurrences.positionOf(event, method, statement);
    Place place = placeOf(link, new Places(method.code), statement);
    return new Sighting(
        position.call(),
        position.iteration(),
        place == null ? null : watchpoint(link, method, statement, place));
  }

  private @Nullable Place placeOf(ChainLink link, Places places, Statement statement) {
    if (link.dependence == DependenceKind.CALL || statement.op == Statement.Op.CAUGHT) {
      return null;
    }
    int event = eventOf(link.instance);
    if (statement.op != Statement.Op.CALL) {
      return places.valueAt(statement.instruction);
    }
    if (link.dependence != DependenceKind.DATA || events.kind(event) != Events.RETURNED) {
      return null;
    }
    int count = statement.arguments.length;
    if (link.detail.contains(".")) {
      // Untraced code changed its receiver, and what it was given is what flows on.
      boolean given = statement.base != Statement.NONE && count > 0 && count <= 2;
      return given ? places.argumentAt(statement.instruction, count - 1) : null;
    }
    if (!link.detail.isEmpty() || isInside(link.parent, link)) {
      int argument = argumentNamed(link.detail, event, count);
      return argument < 0 ? null : places.argumentAt(statement.instruction, argument);
    }
    return places.valueAt(statement.instruction);
  }

  private boolean isInside(@Nullable ChainLink step, ChainLink call) {
    int end = eventOf(call.instance);
    return step != null
        && step.origin.equals(call.origin)
        && (step.instance == Labels.NO_INSTANCE ? events.threw(end) : eventOf(step.instance) < end);
  }

  /** Without the names of parameters, only a single one can be told. */
  private int argumentNamed(String name, int returned, int count) {
    if (events.kind(returned - 1) != Events.EXIT) {
      return -1;
    }
    List<String> names = methods.of(events.site(returned - 1)).body.parameterNames;
    int position = names.indexOf(name);
    return position < 0 || position != names.lastIndexOf(name)
        ? -1
        : position - (names.size() - count);
  }

  private @Nullable Watchpoint watchpoint(
      ChainLink link, MappedMethod method, Statement statement, Place place) {
    int instance = eventOf(link.instance);
    int site = events.site(instance);
    boolean last = statement == method.last(site);
    int event =
        last && !place.after && events.kind(instance) == Events.RETURNED
            ? occurrences.startOf(instance)
            : instance;
    int kind = events.kind(event);
    boolean mustComplete = kind == Events.RETURNED || (last && place.after);
    TIntArrayList executions =
        occurrences.of(
            site, each -> events.kind(each) == kind && !(mustComplete && events.threw(each)));
    int number = executions.binarySearch(event) + 1;
    if (number <= 0) {
      return null;
    }
    boolean secret = secrets.isName(link.detail) || secrets.isSource(method.code, statement);
    String test = method.code.isInitializer() ? "" : execution.span.name;
    return new Watchpoint(
        place, test, number, executions.size(), secret ? Secrecy.SECRET : Secrecy.NONE);
  }
}
