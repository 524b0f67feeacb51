package dev.faultline.engine.paths;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What discovery needs of one class file. Names are internal names. */
final class ClassHeader extends ClassVisitor {
  String name = "";
  int access;
  final List<String> supertypes = new ArrayList<>();
  final Set<String> classAnnotations = new HashSet<>();
  final Set<String> memberAnnotations = new HashSet<>();

  /** The member classes that are not static. */
  final List<String> innerClasses = new ArrayList<>();

  /** The classes that its {@code suite()} method or its JUnit annotations name. */
  final Set<String> named = new HashSet<>();

  boolean hasSuiteMethod;
  boolean hasJUnit3Method;
  boolean hasJUnit3Constructor;

  /** Whether it is an inner, local or anonymous class, which no framework runs on its own. */
  boolean dependent;

  private ClassHeader() {
    super(Opcodes.ASM9);
  }

  /** Null if the bytes are no class file. */
  static @Nullable ClassHeader read(byte[] bytes) {
    try {
      // ASM refuses versions that it does not know, but what is read here does not change.
      bytes[6] = 0;
      bytes[7] = Opcodes.V17;
      ClassHeader header = new ClassHeader();
      new ClassReader(bytes).accept(header, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return header;
    } catch (RuntimeException malformed) {
      return null;
    }
  }

  @Override
  public void visit(
      int version,
      int flags,
      String internalName,
      @Nullable String signature,
      @Nullable String superName,
      String[] interfaces) {
    name = internalName;
    access = flags;
    if (superName != null) {
      supertypes.add(superName);
    }
    supertypes.addAll(List.of(interfaces));
  }

  @Override
  public void visitInnerClass(
      String inner, @Nullable String outer, @Nullable String simpleName, int flags) {
    boolean isStatic = (flags & Opcodes.ACC_STATIC) != 0;
    if (inner.equals(name)) {
      dependent = outer == null || !isStatic || (flags & Opcodes.ACC_PRIVATE) != 0;
    } else if (name.equals(outer) && !isStatic) {
      innerClasses.add(inner);
    }
  }

  @Override
  public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    classAnnotations.add(Type.getType(descriptor).getInternalName());
    if (!descriptor.startsWith("Lorg/junit/")) {
      return null;
    }
    return new AnnotationVisitor(api) {
      @Override
      public void visit(@Nullable String key, Object value) {
        if (value instanceof Type type) {
          named.add(type.getInternalName());
        }
      }

      @Override
      public AnnotationVisitor visitArray(String key) {
        return this;
      }
    };
  }

  @Override
  public FieldVisitor visitField(
      int flags,
      String field,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    return new FieldVisitor(api) {
      @Override
      public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
        memberAnnotations.add(Type.getType(annotation).getInternalName());
        return null;
      }
    };
  }

  @Override
  public MethodVisitor visitMethod(
      int flags,
      String method,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    boolean isPublic = (flags & Opcodes.ACC_PUBLIC) != 0;
    boolean suite =
        isPublic
            && (flags & Opcodes.ACC_STATIC) != 0
            && method.equals("suite")
            && descriptor.startsWith("()Ljunit/");
    hasSuiteMethod |= suite;
    hasJUnit3Method |= isPublic && method.startsWith("test") && descriptor.equals("()V");
    hasJUnit3Constructor |=
        isPublic
            && method.equals("<init>")
            && (descriptor.equals("()V") || descriptor.equals("(Ljava/lang/String;)V"));
    return new MethodVisitor(api) {
      @Override
      public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
        memberAnnotations.add(Type.getType(annotation).getInternalName());
        return null;
      }

      @Override
      public void visitLdcInsn(Object constant) {
        if (suite && constant instanceof Type type) {
          named.add(type.getInternalName());
        } else if (suite && constant instanceof String text) {
          // Before Java 5, a class literal was compiled to its name.
          named.add(text.replace('.', '/'));
        }
      }

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String callee, String type, boolean itf) {
        if (suite && (callee.equals("suite") || callee.equals("<init>"))) {
          named.add(owner);
        }
      }
    };
  }
}
