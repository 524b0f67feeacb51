package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.FrameLocal;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.result.MissedLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * A write to one field, or to the collection in it, while the slice reads another field of the same
 * type in the same object, which that method left alone.
 */
final class WrongFields implements InstanceObserver {
  private final PassState pass;
  private final Candidates candidates;
  private final Map<Field, List<Field>> siblings = new HashMap<>();
  private final FrameLocal<Stores> stores = new FrameLocal<>(Stores::new);

  private static final class Stores {
    /** A store outside the slice, whose array or collection the pass is about to see being read. */
    @Nullable Statement pending;

    /** The suspected writes of the frame, by the field that each may have been meant for. */
    final Map<Field, List<Statement>> meantFor = new HashMap<>();

    /** The fields for which the frame has a later write in the slice. */
    final Set<Field> written = new HashSet<>();
  }

  WrongFields(PassState pass, Candidates candidates) {
    this.pass = pass;
    this.candidates = candidates;
  }

  @Override
  public void see(Instance instance, int label) {
    Statement statement = instance.statement();
    boolean inSlice = candidates.isInSlice(label);
    switch (statement.op) {
      case FIELD_WRITE, STATIC_WRITE -> {
        if (inSlice) {
          written(instance.frame, statement);
        } else if (candidates.isOpen(instance)) {
          compare(instance, statement);
        }
      }
      case CALL, ARRAY_WRITE -> {
        Statement source = statement.source;
        if (source == null || !readsField(source) || UnreadStores.targetOf(instance, pass) == 0) {
          return;
        }
        if (inSlice) {
          written(instance.frame, source);
        } else if (candidates.isOpen(instance)) {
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

  /** {@code access} names the field and the object. */
  private void compare(Instance access, Statement write) {
    Statement statement = access.statement();
    int object = statement.accessesObject() ? access.object() : Heap.STATICS;
    Field field = access.frame.method().field(statement);
    for (Field sibling : siblings.computeIfAbsent(field, this::siblingsOf)) {
      int label = pass.live.weakUpdate(object, sibling.id());
      if (candidates.isInSlice(label) && !stores.get(access.frame).written.contains(sibling)) {
        candidates.suspect(write, MissedLine.Kind.WRONG_TARGET, sibling.name(), label);
        stores
            .get(access.frame)
            .meantFor
            .computeIfAbsent(sibling, key -> new ArrayList<>())
            .add(write);
        return;
      }
    }
  }

  private List<Field> siblingsOf(Field field) {
    CodeBase code = pass.execution.loaded.code;
    ClassCode owner = code.inProject(field.owner());
    List<FieldNode> all = owner == null ? List.of() : owner.node().fields;
    return all.stream()
        .filter(own -> own.name.equals(field.name()))
        .flatMap(own -> all.stream().filter(other -> other != own && other.desc.equals(own.desc)))
        .map(
            other ->
                code.field(
                    new FieldInsnNode(Opcodes.GETFIELD, field.owner(), other.name, other.desc),
                    false))
        .toList();
  }
}
