package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.spectra.NearMiss;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A class initializer that assigns one field twice, while a failure depends on another of the same
 * type. Setting each field once is its job, so no other write of it is suspect.
 */
final class DoubleAssignments implements InstanceObserver {
  private final PassState pass;
  private final Candidates candidates;
  private final SiblingFields siblings;

  /** By field, the frame's next write, unless a read comes first. */
  private final FrameLocal<Map<Field, Statement>> next = new FrameLocal<>(HashMap::new);

  DoubleAssignments(PassState pass, Candidates candidates, SiblingFields siblings) {
    this.pass = pass;
    this.candidates = candidates;
    this.siblings = siblings;
  }

  @Override
  public void see(Instance instance, int label) {
    Statement statement = instance.statement();
    if (statement.op == Statement.Op.STATIC_READ) {
      next.get(instance.frame).remove(instance.frame.method().field(statement));
    } else if (statement.op == Statement.Op.STATIC_WRITE && candidates.isOpen(instance)) {
      Field field = instance.frame.method().field(statement);
      Statement again = next.get(instance.frame).put(field, statement);
      if (again != null && again != statement) {
        for (Field sibling : siblings.of(field)) {
          int read = pass.live.weakUpdate(Heap.STATICS, sibling.id());
          if (!isAssigned(instance, sibling)) {
            candidates.suspectBesideRelevant(
                again, NearMiss.Kind.WRONG_TARGET, sibling.name(), read);
            candidates.suspectBesideRelevant(
                statement, NearMiss.Kind.WRONG_TARGET, sibling.name(), read);
          }
        }
      }
    }
  }

  private static boolean isAssigned(Instance in, Field field) {
    return Arrays.stream(in.frame.method().body.statements)
        .anyMatch(
            each ->
                each.op == Statement.Op.STATIC_WRITE
                    && in.frame.method().field(each).equals(field));
  }
}
