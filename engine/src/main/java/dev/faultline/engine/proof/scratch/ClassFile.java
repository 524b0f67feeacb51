package dev.faultline.engine.proof.scratch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A compiled class, as far as the compiler of another class can see it. */
final class ClassFile extends ClassVisitor {
  /**
   * Something that other classes can use.
   *
   * @param name empty for the class's own heading
   * @param inlined whether it is a constant, whose uses leave no trace in a class file
   * @param binding whether a class can depend on it without naming it, as on an abstract method
   */
  record Member(String name, String declaration, boolean inlined, boolean binding) {}

  private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;

  final Path output;

  /** With a character for each byte, so that a name can be looked for. */
  final String content;

  final List<String> supertypes = new ArrayList<>();
  final Set<Member> members = new HashSet<>();
  String name = "";
  int version;
  private String sourceName = "";

  /** Throws a {@link RuntimeException} if the content is no class. */
  ClassFile(Path output, String content) {
    super(Opcodes.ASM9);
    this.output = output;
    this.content = content;
    new ClassReader(content.getBytes(ISO_8859_1)).accept(this, ClassReader.SKIP_CODE);
  }

  Path file() {
    return output.resolve(name + ".class");
  }

  /** The package path of its source, such as {@code shop/Order.java}. */
  String source() {
    return sourceName.isEmpty()
        ? name.replaceFirst("\\$[^/]*$", "") + ".java"
        : name.substring(0, name.lastIndexOf('/') + 1) + sourceName;
  }

  String simpleName() {
    return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1);
  }

  /** Whether it is anonymous or local, so that no other file can use it. */
  boolean isLocal() {
    return name.matches(".*\\$\\d.*");
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String[] interfaces) {
    this.name = name;
    this.version = version;
    supertypes.add(String.valueOf(superName));
    supertypes.addAll(List.of(interfaces));
    members.add(new Member("", access + " " + signature + supertypes, false, true));
  }

  @Override
  public void visitSource(@Nullable String source, @Nullable String debug) {
    sourceName = source == null ? "" : source;
  }

  @Override
  public void visitPermittedSubclass(String subclass) {
    members.add(new Member("", subclass, false, true));
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access, String name, String type, @Nullable String signature, @Nullable Object value) {
    if ((access & HIDDEN) == 0) {
      String declaration = access + type + signature + " " + value;
      members.add(new Member(name, declaration, value != null, (access & Opcodes.ACC_ENUM) != 0));
    }
    return null;
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String type,
      @Nullable String signature,
      String @Nullable [] thrown) {
    if ((access & HIDDEN) == 0 && !name.equals("<clinit>")) {
      String declaration = access + type + signature + Arrays.toString(thrown);
      members.add(new Member(name, declaration, false, (access & Opcodes.ACC_ABSTRACT) != 0));
    }
    return null;
  }
}
