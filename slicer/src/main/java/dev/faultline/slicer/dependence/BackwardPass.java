package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.criteria.SlicingCriterion;
import dev.faultline.slicer.framework.Boundaries;
import dev.faultline.slicer.framework.TestInputs;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.MappedMethods;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.instance.Segment;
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

  private ResolvedSite siteOf(int event) {
    ResolvedSite site = sites[events.site(event)];
    return site != null ? site : state.execution.loaded.site(events.site(event));
  }

  private void inFrame(Frame frame, int event, int kind) {
    if (frame.method().unmapped) {
      unmapped.step(frame, siteOf(event));
    } else if (kind == Events.SEGMENT) {
      segment(frame, event);
    } else if (kind == Events.CALL) {
      callStart(frame, event);
    } else if (kind == Events.RETURNED) {
      callEnd(frame, event);
    } else if (kind == Events.CATCH) {
      exceptions.handler(frame, siteOf(event), event);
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

  private void segment(Frame frame, int event) {
    Segment segment = frame.method().segment(events.site(event));
    Statement last = segment.last;
    int end = segment.end;
    if (last != null && events.threw(event)) {
      frame.instance.moveTo(last, event);
      exceptions.statementThrew(frame.instance, siteOf(event));
      if (siteOf(event).kind == Site.Kind.LINK) {
        return;
      }
      end = last.index;
    } else if (last != null && segment.accessesObject) {
      statements.walk(frame, last.index + 1, end, event);
      frame.instance.moveTo(last, event);
      accesses.access(frame.instance, siteOf(event));
      end = last.index;
    } else if (last != null && last.op == Statement.Op.ALLOCATE && events.object(event) != 0) {
      state.live.forget(events.object(event));
    }
    statements.walk(frame, segment.start, end, event);
  }

  private void callEnd(Frame frame, int event) {
    Segment segment = frame.method().segment(events.site(event));
    Statement call = callOf(segment);
    if (!events.threw(event)) {
      statements.walk(frame, call.index + 1, segment.end, event);
    }
    frame.instance.moveTo(call, event);
    callers.end(frame.instance);
  }

  private void callStart(Frame frame, int event) {
    Segment segment = frame.method().segment(events.site(event));
    callers.start(frame.instance, siteOf(event).call());
    statements.walk(frame, segment.start, callOf(segment).index, event);
  }

  private static Statement callOf(Segment segment) {
    return Objects.requireNonNull(segment.last, "a call has no statement");
  }
}
