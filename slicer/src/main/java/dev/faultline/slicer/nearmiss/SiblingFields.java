package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** The fields that can be mistaken for each other: those of one type in one class. */
final class SiblingFields {
  private final CodeBase code;
  private final Map<Field, List<Field>> known = new HashMap<>();

  SiblingFields(CodeBase code) {
    this.code = code;
  }

  List<Field> of(Field field) {
    return known.computeIfAbsent(field, this::find);
  }

  private List<Field> find(Field field) {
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
