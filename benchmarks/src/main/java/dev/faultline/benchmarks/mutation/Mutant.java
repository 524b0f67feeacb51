package dev.faultline.benchmarks.mutation;

import dev.faultline.spectra.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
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
        operator.label(),
        method + "." + instruction);
  }

  /** The operator that an {@link #id} names. */
  public static Operator operatorOf(String id) {
    return Operator.valueOf(id.split(":", -1)[2].toUpperCase(Locale.ROOT));
  }

  /** Every fault for a class, outside the code that the compiler generated. */
  static List<Mutant> allIn(ClassFiles classes, String type) throws IOException {
    ClassNode owner = classes.parse(type);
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
      MethodBody body = new MethodBody(classes, owner, method);
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        line = instruction instanceof LineNumberNode number ? number.line : line;
        for (Operator operator : Operator.values()) {
          if (line > 0 && operator.replace(body, instruction).isPresent()) {
            int at = method.instructions.indexOf(instruction);
            mutants.add(new Mutant(owner.name, index, at, operator, new Location(file, line)));
          }
        }
      }
    }
    return mutants;
  }

  /** Its class, from a directory of classes without faults. Every line keeps its number. */
  public byte[] classFile(Path classes) throws IOException {
    return classFile(classes, List.of(this));
  }

  /** A class with several faults, each in another method. */
  public static byte[] classFile(Path directory, List<Mutant> mutants) throws IOException {
    ClassFiles classes = new ClassFiles(directory);
    ClassNode owner = classes.parse(mutants.get(0).type);
    for (Mutant mutant : mutants) {
      mutant.seed(new MethodBody(classes, owner, owner.methods.get(mutant.method)));
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    owner.accept(writer);
    return writer.toByteArray();
  }

  private void seed(MethodBody body) {
    InsnList code = body.method.instructions;
    AbstractInsnNode right = code.get(instruction);
    code.insert(right, operator.replace(body, right).orElseThrow());
    code.remove(right);
    if (operator == Operator.JUMP) {
      WrongJumps.addFrame(body, (JumpInsnNode) code.get(instruction));
    }
  }

  /** The lines that count as the fault: its own, or a deleted statement's guard and neighbours. */
  public List<Location> lines(Path classes) throws IOException {
    List<Location> lines = new ArrayList<>(List.of(location));
    if (operator == Operator.DELETION) {
      MethodBody body = bodyIn(classes);
      AbstractInsnNode deleted = body.method.instructions.get(instruction);
      for (int line : Deletions.neighbours(body, deleted, location.line())) {
        lines.add(new Location(location.file(), line));
      }
    }
    return lines;
  }

  private MethodBody bodyIn(Path directory) throws IOException {
    ClassFiles classes = new ClassFiles(directory);
    ClassNode owner = classes.parse(type);
    return new MethodBody(classes, owner, owner.methods.get(method));
  }

  private static boolean isGenerated(ClassNode owner, MethodNode method) {
    boolean ofEnum =
        (owner.access & Opcodes.ACC_ENUM) != 0 && method.name.matches("values|valueOf");
    return ofEnum
        || ((method.access & Opcodes.ACC_SYNTHETIC) != 0 && !method.name.startsWith("lambda$"));
  }
}
