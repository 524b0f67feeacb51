package dev.faultline.slicer.nearmiss;

import com.google.common.primitives.Ints;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.MappedMethod;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.spectra.NearMiss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A write to one field, or to the collection or library object in it, while a failure depends on
 * another field of the same type in the same object, which that method left alone.
 */
final class WrongFields implements InstanceObserver {
  private final PassState pass;
  private final Candidates candidates;
  private final SiblingFields siblings;
  private final Map<Statement, Boolean> named = new HashMap<>();
  private final FrameLocal<Stores> stores = new FrameLocal<>(Stores::new);

  private static final class Stores {
    /** A store outside the slice, whose array or collection the pass is about to see being read. */
    @Nullable Statement pending;

    /** The suspected writes of the frame, by the field that each may have been meant for. */
    final Map<Field, List<Statement>> meantFor = new HashMap<>();

    /** The fields for which the frame has a later write that matters. */
    final Set<Field> written = new HashSet<>();
  }

  WrongFields(PassState pass, Candidates candidates, SiblingFields siblings) {
    this.siblings = siblings;
    this.pass = pass;
    this.candidates = candidates;
  }

  @Override
  public void see(Instance instance, int label) {
    Statement statement = instance.statement();
    boolean inSlice = candidates.isInSlice(label);
    switch (statement.op) {
      case FIELD_WRITE, STATIC_WRITE -> {
        if (label != 0) {
          written(instance.frame, statement);
        }
        if (!inSlice && candidates.isOpen(instance)) {
          compare(instance, statement);
        }
      }
      case CALL, ARRAY_WRITE -> {
        Statement source = statement.source;
        if (source == null || !readsField(source) || UnreadStores.changedBy(instance, pass) == 0) {
          return;
        }
        if (label != 0) {
          written(instance.frame, source);
        }
        if (!inSlice && candidates.isOpen(instance)) {
          stores.get(instance.frame).pending = statement;
        }
      }
      case FIELD_READ, STATIC_READ -> {
        Stores known = stores.peek(instance.frame);
        if (known != null && known.pending != null && known.pending.source == statement) {
          compare(instance, known.pending);
          known.pending = null;
        }
      }
      default -> {}
    }
  }

  private static boolean readsField(Statement statement) {
    return statement.op == Statement.Op.FIELD_READ || statement.op == Statement.Op.STATIC_READ;
  }

  private void written(Frame frame, Statement access) {
    Field field = frame.method().field(access);
    Stores known = stores.get(frame);
    known.written.add(field);
    known.meantFor.getOrDefault(field, List.of()).forEach(candidates::clear);
  }

  /** Whether the value has the field's name, as in a setter, a constructor or a copy. */
  private static boolean isMeant(MappedMethod method, Statement write, Field field) {
    Body body = method.body;
    int parameter = body.parameterNames.indexOf(field.name());
    for (int at = write.index; at >= 0 && body.statements[at].line == write.line; at--) {
      Statement each = body.statements[at];
      if (each.op == Statement.Op.FIELD_READ
          ? !each.onThis && method.field(each).name().equals(field.name())
          : parameter >= 0 && Ints.contains(each.uses, body.parameters[parameter])) {
        return true;
      }
    }
    return method.code.node.name.matches("(?i)(set|with)" + Pattern.quote(field.name()));
  }

  /** {@code access} names the field and the object. */
  private void compare(Instance access, Statement write) {
    Statement statement = access.statement();
    int object = statement.accessesObject() ? access.object() : Heap.STATICS;
    Field field = access.frame.method().field(statement);
    if (statement == write
        && named.computeIfAbsent(write, key -> isMeant(access.frame.method(), key, field))) {
      return;
    }
    Stores known = stores.get(access.frame);
    Field meant = null;
    int nearest = 0;
    for (Field sibling : siblings.of(field)) {
      int label = known.written.contains(sibling) ? 0 : pass.live.weakUpdate(object, sibling.id());
      if (pass.labels.union(nearest, label) != nearest) {
        meant = sibling;
        nearest = label;
      }
    }
    if (meant != null) {
      candidates.suspectBesideRelevant(write, NearMiss.Kind.WRONG_TARGET, meant.name(), nearest);
      known.meantFor.computeIfAbsent(meant, key -> new ArrayList<>()).add(write);
    }
  }
}
