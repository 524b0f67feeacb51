package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.criteria.SlicingCriterion;
import dev.faultline.slicer.framework.Boundaries;
import dev.faultline.slicer.framework.TestInputs;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.MappedMethods;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.potential.PotentialDependences;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Relation;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.trace.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks a span from its last instance to its first, and so slices for all its criteria at once. The
 * lines that it finds go to the labels.
 *
 * <p>Take {@code a = 1; b = 2; c = a + 1; assertEquals(3, c);}. The assertion is a criterion, and
 * puts its label on {@code c}. The definition of {@code c} takes that label, joins the slice and
 * puts it on {@code a}. The definition of {@code b} finds no label, and that of {@code a} ends the
 * search.
 */
public final class BackwardPass {
  /** In an earlier test with more events than this, calls that wrote nothing are skipped. */
  private static final int LONG_TEST = 50_000;

  public final PassState state;

  private final Events events;
  private final MappedMethods methods;
  private final Criteria criteria;
  private final Statements statements;
  private final HeapAccesses accesses;
  private final Exceptions exceptions;
  private final CallerSide callers;
  private final CalleeSide callees;
  private final UnmappedFrames unmapped;
  private final @Nullable ResolvedSite[] sites;
  private final boolean skipsReadOnlyCalls;
  private @Nullable Frame top;
  private @Nullable Frame[] parked = new Frame[1];

  public BackwardPass(Execution execution, StaticFacts facts, Labels labels, CriteriaScope scope) {
    this.methods = facts.methods();
    state = new PassState(execution, labels, scope);
    events = execution.events;
    criteria = new Criteria(state, scope);
    PotentialDependences potential = new PotentialDependences(state, criteria, facts.sideEffects());
    statements = new Statements(state, criteria, potential);
    Boundaries frameworks = new Boundaries(state, facts.application());
    accesses = new HeapAccesses(state, statements, potential, frameworks);
    exceptions = new Exceptions(state, criteria, potential);
    OpenFrames open = new OpenFrames(state);
    callers = new CallerSide(state, criteria, potential, statements, exceptions, open, frameworks);
    callees = new CalleeSide(state, open, frameworks, new TestInputs(state, facts.application()));
    unmapped = new UnmappedFrames(state, criteria);
    sites = execution.loaded.knownSites();
    skipsReadOnlyCalls = state.phase == Phase.EARLIER_TEST && events.size() > LONG_TEST;
  }

  /** After the run: the criteria, in the order of their numbers. */
  public List<SlicingCriterion> criteria() {
    return criteria.found();
  }

  public void run() {
    for (int event = events.size() - 1; event >= 0; event--) {
      int kind = events.kind(event);
      if (kind == Events.EXIT) {
        event = exit(event);
      } else if (kind == Events.THREAD) {
        switchTo(events.threadBefore(event));
      } else {
        inFrame(Objects.requireNonNull(top), event, kind);
      }
    }
  }

  private void inFrame(Frame frame, int event, int kind) {
    ResolvedSite site = sites[events.site(event)];
    site = site != null ? site : state.execution.loaded.site(events.site(event));
    if (frame.method().unmapped) {
      unmapped.step(frame, site);
    } else if (kind == Events.SEGMENT) {
      segment(frame, site, event);
    } else if (kind == Events.CATCH) {
      exceptions.handler(frame, site, event);
    } else if (kind != Events.ENTER) {
      call(frame, site, event, kind == Events.CALL);
    }
    if (kind != Events.RETURNED) {
      frame.instance.finish();
    }
    if (kind == Events.ENTER) {
      callees.enter(frame);
      frame.close();
      top = frame.caller;
    }
  }

  private void switchTo(int next) {
    if (next >= parked.length) {
      parked = Arrays.copyOf(parked, 2 * next);
    }
    parked[state.thread] = top;
    top = parked[next];
    state.thread = next;
  }

  /** Returns the last event that it has dealt with: the frame's first, if nothing in it matters. */
  private int exit(int event) {
    Frame frame = Frame.open(top, methods.of(events.site(event)), event, state);
    Frame caller = frame.caller;
    if (criteria.missing.any() && caller != null && frame.relation() != Relation.INITIALIZER) {
      criteria.missing.descend(caller, frame);
    }
    callees.exit(frame);
    if (caller == null
        || frame.relation() == Relation.CALLBACK
        || events.threw(event)
        || events.outcome(event) == Events.STILL_OPEN) {
      criteria.exit(frame);
    }
    if (frame.method().unmapped) {
      unmapped.exit(frame);
    }
    if (skipsReadOnlyCalls
        && events.isReadOnly(event)
        && (frame.result() | frame.thrown()) == 0
        && events.outcome(event) != Events.STILL_OPEN
        && frame.phase() == Phase.EARLIER_TEST) {
      return events.enterOf(event);
    }
    top = frame;
    return event;
  }

  private void segment(Frame frame, ResolvedSite site, int event) {
    MappedMethod method = frame.method();
    Statement last = method.last(site.id);
    int end = method.end(site.id);
    if (last != null && events.threw(event)) {
      frame.instance.moveTo(last, event);
      exceptions.statementThrew(frame.instance, site);
      if (site.probe.kind == Site.Kind.LINK) {
        return;
      }
      end = last.index;
    } else if (last != null && last.index < end && last.accessesObject()) {
      statements.walk(frame, last.index + 1, end, event);
      frame.instance.moveTo(last, event);
      accesses.access(frame.instance, site);
      end = last.index;
    } else if (last != null && last.op == Statement.Op.ALLOCATE && events.object(event) != 0) {
      state.live.forget(events.object(event));
    }
    statements.walk(frame, method.start(site.id), end, event);
  }

  private void call(Frame frame, ResolvedSite site, int event, boolean start) {
    MappedMethod method = frame.method();
    Statement statement = Objects.requireNonNull(method.last(site.id), "a call has no statement");
    if (start) {
      callers.start(frame.instance, site.call());
      statements.walk(frame, method.start(site.id), statement.index, event);
    } else {
      if (!events.threw(event)) {
        statements.walk(frame, statement.index + 1, method.end(site.id), event);
      }
      frame.instance.moveTo(statement, event);
      callers.end(frame.instance, site.call(), events.kind(event - 1) != Events.CALL);
    }
  }
}
