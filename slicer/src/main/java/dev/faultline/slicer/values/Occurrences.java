package dev.faultline.slicer.values;

import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.trace.Site;
import gnu.trove.list.array.TIntArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.JumpInsnNode;

/** Numbers the executions of some sites of a span, and the calls and iterations around them. */
final class Occurrences {
  /** How many events may be walked to find frames and count iterations. */
  private static final long MAX_WALK = 50_000_000;

  private final Execution execution;
  private final Events events;
  private final Map<Integer, TIntArrayList> bySite = new HashMap<>();
  private final TIntArrayList switches = new TIntArrayList();
  private long walked;

  /** Where in its test an instance is; see {@link Sighting}. */
  record Position(int call, int iteration) {}

  Occurrences(Execution execution, BitSet sites) {
    this.execution = execution;
    this.events = execution.events;
    sites.stream().forEach(site -> bySite.put(site, new TIntArrayList()));
    for (int event = 0; event < events.size(); event++) {
      int kind = events.kind(event);
      if (kind == Events.THREAD) {
        switches.add(event);
      } else if (kind != Events.EXIT && sites.get(events.site(event))) {
        eventsAt(events.site(event)).add(event);
      }
    }
  }

  private TIntArrayList eventsAt(int site) {
    return Objects.requireNonNull(bySite.get(site));
  }

  /** The events of a site that pass a test; none if several threads ran it, in any order. */
  TIntArrayList of(int site, IntPredicate counts) {
    TIntArrayList all = eventsAt(site);
    int thread = threadOf(all.get(0));
    boolean oneThread = switches.size() < 2 || all.forEach(event -> threadOf(event) == thread);
    return oneThread ? (TIntArrayList) all.grep(counts::test) : new TIntArrayList();
  }

  /** The start of the call that ends in this event. */
  int startOf(int returned) {
    TIntArrayList all = eventsAt(events.site(returned));
    int at = all.binarySearch(returned);
    while (at > 0
        && (events.kind(all.get(at)) != Events.CALL
            || events.record(all.get(at)) != events.record(returned))) {
      at--;
    }
    return all.get(at);
  }

  /** A switch names the thread before it, so the events after the last one belong to none. */
  private int threadOf(int event) {
    int next = -switches.binarySearch(event) - 1;
    return next < switches.size() ? events.threadBefore(switches.get(next)) : 0;
  }

  /** Walks back through the instance's frame to its entry. */
  Position positionOf(int instance, MappedMethod method, Statement statement) {
    Loop loop = Loop.around(method.code, statement.instruction);
    int own = threadOf(instance);
    int thread = own;
    int iteration = 0;
    for (int event = instance; event >= 0 && walked++ < MAX_WALK; event--) {
      int kind = events.kind(event);
      if (kind == Events.THREAD) {
        thread = events.threadBefore(event);
      } else if (thread == own && kind == Events.EXIT) {
        event = events.enterOf(event);
      } else if (thread == own && kind == Events.ENTER) {
        TIntArrayList calls = eventsAt(method.firstSite);
        return new Position(
            calls.size() > 1 ? Math.max(0, calls.binarySearch(event) + 1) : 0, iteration);
      } else if (thread == own && loop != null && (kind == Events.SEGMENT || kind == Events.CALL)) {
        Site site = execution.loaded.site(events.site(event)).probe;
        iteration += loop.startsIn(site) ? 1 : 0;
        loop = loop.isLeftBy(site) ? null : loop;
      }
    }
    return new Position(0, 0);
  }

  /** The instructions from the target of a backward jump to the last jump there. */
  private record Loop(int head, int end) {
    /** The innermost one. */
    static @Nullable Loop around(MethodCode method, int instruction) {
      Loop innermost = null;
      for (int i = instruction; i < method.size(); i++) {
        int target =
            method.instruction(i) instanceof JumpInsnNode jump
                ? method.indexOf(jump.label)
                : Integer.MAX_VALUE;
        if (target <= instruction && (innermost == null || target >= innermost.head)) {
          innermost = new Loop(target, i);
        }
      }
      return innermost;
    }

    /** The last instruction of a LINK site is the first of the next one too. */
    boolean startsIn(Site site) {
      return site.first <= head && head <= site.last - (site.kind == Site.Kind.LINK ? 1 : 0);
    }

    boolean isLeftBy(Site site) {
      return site.first <= site.last && (site.last < head || site.first > end);
    }
  }
}
