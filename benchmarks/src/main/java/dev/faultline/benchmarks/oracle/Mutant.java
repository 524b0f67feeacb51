package dev.faultline.benchmarks.oracle;

import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One fault that can be seeded in a class file.
 *
 * @param type the internal name of the class
 * @param method the method's index in the class, as {@code instruction} is an index in the method
 */
public record Mutant(
    String type, int method, int instruction, Operator operator, Location location) {

  /** Names the mutant for {@code --mutant}. */
  public String id() {
    return String.join(
        ":",
        type.replace('/', '.').replace('$', '+'),
        Integer.toString(location.line()),
        operator.name().toLowerCase(Locale.ROOT),
        method + "." + instruction);
  }

  /** Every fault for a class, outside the code that the compiler generated. */
  static List<Mutant> allIn(byte[] classFile) {
    ClassNode owner = parse(classFile);
    List<Mutant> mutants = new ArrayList<>();
    if (owner.sourceFile == null || (owner.access & Opcodes.ACC_SYNTHETIC) != 0) {
      return mutants;
    }
    String file = owner.name.substring(0, owner.name.lastIndexOf('/') + 1) + owner.sourceFile;
    for (int index = 0; index < owner.methods.size(); index++) {
      MethodNode method = owner.methods.get(index);
      if (isGenerated(owner, method)) {
        continue;
      }
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        line = instruction instanceof LineNumberNode number ? number.line : line;
        for (Operator operator : Operator.values()) {
          if (line > 0 && operator.replace(owner, method, instruction).isPresent()) {
            int at = method.instructions.indexOf(instruction);
            mutants.add(new Mutant(owner.name, index, at, operator, new Location(file, line)));
          }
        }
      }
    }
    return mutants;
  }

  /** The class file with this fault in it. Every line keeps its number. */
  byte[] applyTo(byte[] classFile) {
    ClassNode owner = parse(classFile);
    MethodNode body = owner.methods.get(method);
    AbstractInsnNode right = body.instructions.get(instruction);
    body.instructions.insert(right, operator.replace(owner, body, right).orElseThrow());
    body.instructions.remove(right);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    owner.accept(writer);
    return writer.toByteArray();
  }

  private static boolean isGenerated(ClassNode owner, MethodNode method) {
    boolean ofEnum =
        (owner.access & Opcodes.ACC_ENUM) != 0 && method.name.matches("values|valueOf");
    return ofEnum
        || ((method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$"));
  }

  private static ClassNode parse(byte[] classFile) {
    ClassNode owner = new ClassNode();
    new ClassReader(classFile).accept(owner, 0);
    return owner;
  }
}
