package dev.faultline.slicer.dependence;

import dev.faultline.slicer.framework.Boundaries;
import dev.faultline.slicer.heap.LiveCells;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.potential.PotentialDependences;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.slicer.result.Gap;
import dev.faultline.trace.Site;

/** Data dependence through the fields of objects and the cells of arrays. */
final class HeapAccesses {
  private final PassState pass;
  private final Labels labels;
  private final LiveCells live;
  private final Statements statements;
  private final PotentialDependences potential;

  private final Boundaries frameworks;

  HeapAccesses(
      PassState pass,
      Statements statements,
      PotentialDependences potential,
      Boundaries frameworks) {
    this.frameworks = frameworks;
    this.pass = pass;
    this.labels = pass.labels;
    this.live = pass.live;
    this.statements = statements;
    this.potential = potential;
  }

  void access(Instance instance, ResolvedSite site) {
    int object = instance.object();
    Statement.Op op = instance.statement().op;
    if (op == Statement.Op.FIELD_WRITE) {
      Field field = site.field();
      int label = object == 0 ? 0 : live.updateField(object, field.id());
      label = site.opaqueField ? labels.union(label, live.anyState(object)) : label;
      write(instance, frameworks.written(instance, field, labels.data(label, field.name())));
    } else if (op == Statement.Op.ARRAY_WRITE) {
      int label = object == 0 ? 0 : live.updateArrayCell(object, instance.arrayIndex());
      write(instance, labels.data(label, "array element"));
    } else {
      int label = statements.labelOf(instance);
      // Only an object can be changed later.
      if (site.readsObject) {
        label = potential.ofRead(instance, label);
      }
      if (label != 0) {
        read(instance, site, instance.includeWithUses(label));
      }
    }
  }

  private void read(Instance instance, ResolvedSite site, int label) {
    int object = instance.object();
    if (pass.servesFailure
        && site.field != null
        && labels.relevantToFailures(label) != 0
        && isOvertaken(instance, site.field)) {
      pass.gaps.put(Gap.RACE, "another thread for " + site.field.name());
    }
    if (site.opaqueField) {
      live.addWhole(object, label);
    }
    if (object != 0 && site.field != null) {
      live.addField(object, site.field.id(), site.location, label);
    } else if (object != 0) {
      live.addPart(object, instance.arrayIndex(), label);
    }
  }

  /**
   * A probe comes just before its read. If the thread lost its turn there and another then wrote
   * the field, the read may have seen either value.
   */
  private boolean isOvertaken(Instance read, Field field) {
    Events events = pass.execution.events;
    int away = read.event() + 1;
    if (away == events.size() || events.kind(away) != Events.THREAD) {
      return false;
    }
    int reader = events.threadBefore(away);
    boolean written = false;
    boolean writing = false;
    // A switch names the thread that ran before it, so a stretch is judged at its end.
    for (int event = away + 1; event < events.size() && !written; event++) {
      if (events.kind(event) == Events.THREAD) {
        if (events.threadBefore(event) == reader) {
          break;
        }
        written = writing;
      } else if (events.kind(event) == Events.SEGMENT && events.object(event) == read.object()) {
        ResolvedSite site = pass.execution.loaded.site(events.site(event));
        writing |= site.probe.kind == Site.Kind.FIELD_WRITE && field.equals(site.field);
      }
    }
    return written;
  }

  private void write(Instance instance, int readers) {
    int label = labels.union(readers, statements.labelOf(instance));
    if (label != 0) {
      instance.includeWithUses(label);
    }
    potential.atWrite(instance, label);
  }
}
