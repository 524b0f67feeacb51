package dev.faultline.slicer.backward;

import dev.faultline.slicer.code.Body;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.code.Statement;
import dev.faultline.slicer.label.Dependence;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.replay.Cell;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.Point;
import dev.faultline.slicer.replay.Steps;
import dev.faultline.slicer.replay.Steps.Relation;
import dev.faultline.trace.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Walks a span from its last step to its first. The lines that it finds go to the labels. */
public final class BackwardPass {
  private static final Relation[] RELATIONS = Relation.values();

  private final Pass pass;
  private final Execution execution;
  private final Steps steps;
  private final Labels labels;
  private final Plans plans;
  private final Statements statements;
  private final CallSites callSites;
  private final Callees callees;
  private final CoarseFrames coarse;
  private final Demands demands;
  private final @Nullable Point[] points;
  private @Nullable Frame top;
  private @Nullable Frame[] parked = new Frame[1];
  private int thread;

  public BackwardPass(Execution execution, Plans plans, Labels labels, Goal goal) {
    this.pass = new Pass(execution, labels, goal);
    this.execution = execution;
    this.steps = execution.steps;
    this.labels = labels;
    this.plans = plans;
    this.statements = new Statements(pass);
    this.callSites = new CallSites(pass, statements);
    this.callees = new Callees(pass);
    this.coarse = new CoarseFrames(pass);
    this.demands = new Demands(pass);
    this.points = execution.program.knownPoints();
  }

  /** Wants a cell as it is at the end of the span. False if the span never met its object. */
  public boolean demand(Cell cell, int label) {
    return demands.add(cell, label);
  }

  /** After the run: the cells that are wanted as they were at the start of the span. */
  public void forEachDemand(ObjIntConsumer<Cell> action) {
    demands.forEach(action);
  }

  /** After the run: the criteria, in the order of their numbers. */
  public List<Check> checks() {
    return pass.criteria.checks;
  }

  public void run() {
    for (int step = steps.size() - 1; step >= 0; step--) {
      int kind = steps.kind(step);
      if (kind == Steps.EXIT) {
        step = exit(step);
      } else if (kind == Steps.THREAD) {
        switchTo(steps.first(step));
      } else {
        step(step, kind);
      }
    }
  }

  private void step(int step, int kind) {
    Frame frame = Objects.requireNonNull(top);
    int site = steps.site(step);
    Point point = points[site];
    point = point != null ? point : execution.program.point(site);
    if (frame.plan.coarse) {
      coarse.step(frame, point);
    } else if (kind == Steps.SEGMENT) {
      segment(frame, point, step);
    } else if (kind == Steps.CATCH) {
      handler(frame, point, step);
    } else if (kind != Steps.ENTER) {
      call(frame, point, step, kind == Steps.CALL);
    }
    if (kind == Steps.ENTER) {
      callees.enter(frame, steps.first(step));
      top = frame.caller;
    }
  }

  private void switchTo(int next) {
    if (next >= parked.length) {
      parked = Arrays.copyOf(parked, 2 * next);
    }
    parked[thread] = top;
    top = parked[next];
    thread = next;
  }

  /** Returns the last step that it has dealt with: the frame's first, if nothing in it matters. */
  private int exit(int step) {
    Plan plan = plans.of(steps.site(step));
    Frame frame = top == null ? null : top.callee;
    if (frame == null) {
      frame = new Frame(top, plan);
      if (top != null) {
        top.callee = frame;
      }
    }
    int enter = steps.first(step);
    frame.open(plan, RELATIONS[steps.second(enter)]);
    top = frame;
    callees.exit(frame, steps.threw(step), steps.second(step), steps.first(enter));
    if (frame.caller == null
        || frame.relation == Relation.CALLBACK
        || steps.threw(step)
        || steps.second(step) == Steps.STILL_OPEN) {
      pass.criteria.exit(frame, steps.threw(step), steps.second(step));
    }
    if (plan.coarse) {
      coarse.exit(frame);
    }
    if (pass.thin && steps.isQuiet(step) && (frame.result | frame.thrown) == 0 && !frame.outside) {
      top = frame.caller;
      return enter;
    }
    return step;
  }

  private void segment(Frame frame, Point point, int step) {
    Plan plan = frame.plan;
    int at = point.id - plan.firstSite;
    Statement last = plan.key[at];
    int to = plan.to[at];
    if (last != null && steps.threw(step)) {
      int label = statements.threw(frame, last);
      if (label != 0) {
        label = statements.include(frame, last, label);
        frame.want(last.causes, label, labels);
      }
      // A class initializer that failed here comes next.
      frame.callThrown = label;
      to = last.index;
      if (point.site.kind == Site.Kind.LINK) {
        pass.wantFailedClasses(label);
        return;
      }
    } else if (last != null
        && last.index < to
        && (point.operandCount > 0
            || steps.first(step) != 0
            || last.op == Statement.Op.FIELD_WRITE)) {
      statements.walk(frame, last.index + 1, to);
      boolean done = statements.access(frame, point, last, steps.first(step), steps.second(step));
      to = done ? last.index : last.index + 1;
    }
    statements.walk(frame, plan.from[at], to);
  }

  private void call(Frame frame, Point point, int step, boolean start) {
    Plan plan = frame.plan;
    int at = point.id - plan.firstSite;
    Statement statement = Objects.requireNonNull(plan.key[at], "a call has no statement");
    Point.Call call = Objects.requireNonNull(point.call);
    if (start) {
      callSites.start(frame, statement, call, steps.first(step));
      statements.walk(frame, plan.from[at], statement.index);
    } else {
      boolean threw = steps.threw(step);
      if (!threw) {
        statements.walk(frame, statement.index + 1, plan.to[at]);
      }
      boolean empty = steps.kind(step - 1) == Steps.CALL;
      callSites.end(frame, statement, call, steps.first(step), threw, empty);
    }
  }

  /** The throw acts as a branch: what ran only because of it depends on it. */
  private void handler(Frame frame, Point point, int step) {
    Body body = frame.plan.body;
    Statement head = body.statements[body.firstFrom(point.site.first)];
    Statement thrower = thrower(frame, step);
    int depth =
        thrower == null
            ? 0
            : Math.min(body.commonDepth(thrower.block, head.block), thrower.depth - 1);
    int label = labels.union(frame.thrown, frame.popControl(depth, labels));
    frame.thrown = labels.through(label, Dependence.EXCEPTION, "");
    if (frame.plan.test
        && steps.first(step) == 0
        && isCatchClause(frame.plan.method, point.site.first)) {
      pass.criteria.caught(frame, frame.thrown);
    } else {
      frame.missing = 0;
    }
  }

  private @Nullable Statement thrower(Frame frame, int handlerStep) {
    int site = steps.second(handlerStep);
    return site == 0 ? null : frame.plan.key[site - frame.plan.firstSite];
  }

  private static boolean isCatchClause(MethodCode method, int handler) {
    return method.node.tryCatchBlocks.stream()
        .anyMatch(block -> block.type != null && method.indexOf(block.handler) == handler);
  }
}
