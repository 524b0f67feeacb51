package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** One class file, parsed when first needed. Thread-safe. */
public final class ClassCode {
  /** The internal name, with slashes. */
  public final String name;

  public final @Nullable String superName;
  public final List<String> interfaces;
  public final Role role;

  /**
   * The directory or jar of a project's class, with forward slashes; in a multi-release one, down
   * to the version's folder. It tells classes of one name apart, and is empty for a library's.
   */
  public final String origin;

  final Lines lines;

  private final byte[] bytes;

  /** The source's package path once it is known. A class may have left its source's package. */
  private volatile @Nullable String file;

  private volatile @Nullable Members members;

  private record Members(
      ClassNode node,
      List<MethodCode> methods,
      Map<String, MethodCode> named,
      SourceMap sourceMap) {}

  /** Throws a runtime exception if the bytes are no class file that ASM knows. */
  public ClassCode(byte[] bytes, Role role, Lines lines) {
    this(bytes, role, "", lines);
  }

  public ClassCode(byte[] bytes, Role role, String origin, Lines lines) {
    this(bytes, role, origin, lines, null);
  }

  private ClassCode(byte[] bytes, Role role, String origin, Lines lines, @Nullable String file) {
    this.file = file;
    ClassReader reader = new ClassReader(bytes);
    this.name = reader.getClassName();
    this.superName = reader.getSuperName();
    this.interfaces = List.of(reader.getInterfaces());
    this.bytes = bytes;
    this.role = role;
    this.origin = origin;
    this.lines = lines;
    if (role != Role.LIBRARY) {
      lines.declare(this);
    }
  }

  /** This class with other bytes, and perhaps another name, but with the same lines. */
  ClassCode changedTo(byte[] other) {
    return new ClassCode(other, role, origin, lines, file());
  }

  public byte[] bytes() {
    return bytes;
  }

  public boolean hasBytes(byte[] other) {
    return Arrays.equals(bytes, other);
  }

  public ClassNode node() {
    return members().node();
  }

  /** The methods in the order of the class file. */
  public List<MethodCode> methods() {
    return members().methods();
  }

  /** The method with this name followed by this descriptor. */
  public @Nullable MethodCode method(String signature) {
    return members().named().get(signature);
  }

  /** The package path of the source file. */
  public String file() {
    String known = file;
    if (known == null) {
      known = findFile();
      file = known;
    }
    return known;
  }

  private String findFile() {
    String directory = name.substring(0, name.lastIndexOf('/') + 1);
    String source = members == null ? header().sourceFile : node().sourceFile;
    if (source == null) {
      int nested = name.indexOf('$', directory.length() + 1);
      return (nested < 0 ? name : name.substring(0, nested)) + ".java";
    }
    return directory
        + source.substring(Math.max(source.lastIndexOf('/'), source.lastIndexOf('\\')) + 1);
  }

  /** Most test classes of a large suite are never needed whole. */
  private ClassNode header() {
    ClassNode header =
        new ClassNode(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return null;
          }
        };
    new ClassReader(bytes).accept(header, ClassReader.SKIP_CODE);
    return header;
  }

  public boolean hasLineNumbers() {
    return node().methods.stream()
        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
        .anyMatch(LineNumberNode.class::isInstance);
  }

  SourceMap sourceMap() {
    return members().sourceMap();
  }

  boolean declaresField(String field, String descriptor) {
    for (FieldNode each : node().fields) {
      if (each.name.equals(field) && each.desc.equals(descriptor)) {
        return true;
      }
    }
    return false;
  }

  /** Reads the constant pool alone, which is far cheaper than parsing the code. */
  boolean mayCreateLambdas() {
    ClassReader reader = new ClassReader(bytes);
    int invokeDynamic = 18;
    for (int i = 1; i < reader.getItemCount(); i++) {
      int offset = reader.getItem(i);
      if (offset > 0 && bytes[offset - 1] == invokeDynamic) {
        return true;
      }
    }
    return false;
  }

  boolean is(int access) {
    return (node().access & access) != 0;
  }

  boolean isEnum() {
    return is(Opcodes.ACC_ENUM);
  }

  private Members members() {
    Members known = members;
    return known != null ? known : parse();
  }

  private synchronized Members parse() {
    Members known = members;
    if (known == null) {
      ClassNode node = new ClassNode();
      new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
      known =
          new Members(node, new ArrayList<>(), new HashMap<>(), new SourceMap(node.sourceDebug));
      for (MethodNode each : node.methods) {
        MethodCode method = new MethodCode(this, each);
        known.methods().add(method);
        known.named().put(method.signature, method);
      }
      members = known;
    }
    return known;
  }
}
