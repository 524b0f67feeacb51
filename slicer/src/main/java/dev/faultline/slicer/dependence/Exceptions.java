package dev.faultline.slicer.dependence;

import dev.faultline.slicer.criteria.Criteria;
import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.potential.PotentialDependences;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.spectra.Step.Dependence;
import dev.faultline.trace.Site;

/** A handler depends on the throw that reached it, and a throw on the operands that caused it. */
final class Exceptions {
  private final PassState pass;
  private final Labels labels;
  private final Criteria criteria;
  private final PotentialDependences potential;

  Exceptions(PassState pass, Criteria criteria, PotentialDependences potential) {
    this.pass = pass;
    this.labels = pass.labels;
    this.criteria = criteria;
    this.potential = potential;
  }

  /** The throw acts as a branch: what ran only because of it depends on it. */
  void handler(Frame frame, ResolvedSite site, int event) {
    Events events = pass.execution.events;
    MappedMethod method = frame.method();
    Body body = method.body;
    Statement head = body.statements[body.firstFrom(site.probe.first)];
    int throwerSite = events.throwerSite(event);
    Statement thrower = throwerSite == 0 ? null : method.segment(throwerSite).last;
    int depth =
        thrower == null
            ? 0
            : Math.min(body.commonDepth(thrower.block, head.block), thrower.depth - 1);
    int label = labels.union(frame.takeThrown(), frame.control.popBelow(depth));
    frame.addThrown(labels.through(label, Dependence.EXCEPTION, ""));
    criteria.missing.caught(frame);
    if (method.test
        && !events.catchesFailedAssertion(event)
        && isCatchClause(method.code, site.probe.first)) {
      criteria.exceptions.caught(frame);
    }
  }

  private static boolean isCatchClause(MethodCode method, int handler) {
    return method.node.tryCatchBlocks.stream()
        .anyMatch(block -> block.type != null && method.indexOf(block.handler) == handler);
  }

  /** The label of an instance that threw, and so defined and wrote nothing. */
  int labelOf(Instance thrower) {
    int label = criteria.exceptions.thrown(thrower, thrower.frame.takeThrown());
    return potential.ofThrow(thrower, labels.union(label, pass.ofAll));
  }

  /** For any instance but a call. */
  void statementThrew(Instance thrower, ResolvedSite site) {
    int label = labelOf(thrower);
    if (label != 0) {
      label = thrower.include(label);
      thrower.frame.registers.add(thrower.statement().causes, label);
    }
    thrower.frame.call.failedToLink(label);
    if (site.probe.kind == Site.Kind.LINK) {
      pass.readHidden(HiddenState.FAILED_CLASSES, label);
    }
  }
}
