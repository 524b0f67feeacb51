package dev.faultline.agent.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.trace.TracedClass;
import dev.faultline.trace.TracedMethod.Detail;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

public class ClassInstrumenterTest {
  private final List<TracedClass> traced = new ArrayList<>();

  private ClassInstrumenter instrumenter(boolean hitOnly) {
    return new ClassInstrumenter(
        new ClassFilter(List.of("*"), List.of()), hitOnly ? Mode.HIT : Mode.SLICE, traced::add);
  }

  /** ASM is compiled for Java 5 and has no frames; jqwik's engine has frames and lambdas. */
  @Test
  public void realLibrariesStillVerifyAndGainNoMember() throws Exception {
    Map<String, byte[]> classes = classesBeside(ClassReader.class);
    classes.putAll(classesBeside(Class.forName("net.jqwik.engine.JqwikTestEngine")));
    for (boolean hitOnly : new boolean[] {false, true}) {
      ClassInstrumenter instrumenter = instrumenter(hitOnly);
      Map<String, byte[]> probed = new HashMap<>();
      classes.forEach((name, bytes) -> probed.put(name, instrumenter.instrument(bytes, "")));
      ClassLoader loader = new Loader(probed);
      for (String name : classes.keySet()) {
        // Asking for the methods links the class, which verifies it.
        assertThat(loader.loadClass(name).getDeclaredMethods()).isNotNull();
        assertThat(members(probed.get(name))).isEqualTo(members(classes.get(name)));
      }
    }
    assertThat(traced).hasSize(2 * classes.size()).hasSizeGreaterThan(1000);
  }

  @Test
  public void aMethodThatWouldOutgrowTheLimitGetsFewerProbes() throws Exception {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, "Large", null, "java/lang/Object", null);
    addStores(writer, "small", 10);
    addStores(writer, "large", 10_000);
    byte[] probed = instrumenter(false).instrument(writer.toByteArray(), "");
    assertThat(traced.get(0).methods)
        .extracting(method -> method.detail)
        .containsExactly(Detail.FULL, Detail.LINES);
    assertThat(new Loader(Map.of("Large", probed)).loadClass("Large").getDeclaredMethods())
        .hasSize(2);
  }

  @Test
  public void subroutinesAreInlinedInTheBytesThatTheTraceKeeps() throws Exception {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, "Old", null, "java/lang/Object", null);
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "run", "()V", null, null);
    Label subroutine = new Label();
    method.visitJumpInsn(Opcodes.JSR, subroutine);
    method.visitInsn(Opcodes.RETURN);
    method.visitLabel(subroutine);
    method.visitVarInsn(Opcodes.ASTORE, 0);
    method.visitVarInsn(Opcodes.RET, 0);
    method.visitMaxs(0, 0);
    byte[] probed = instrumenter(false).instrument(writer.toByteArray(), "");
    ClassNode kept = new ClassNode();
    new ClassReader(traced.get(0).bytes).accept(kept, 0);
    assertThat(Subroutines.occurIn(kept)).isFalse();
    assertThat(new Loader(Map.of("Old", probed)).loadClass("Old").getDeclaredMethods()).hasSize(1);
  }

  /** Its sites are known by their order. */
  static class Sample {
    int size;

    int choose(boolean flag) {
      if (flag) {
        return size;
      }
      Thread.yield();
      return size + size;
    }
  }

  @Test
  public void aJumpAndAReadOfThisNeedNoEventUnlessTheFrameMayHaveWaited() throws IOException {
    String file = "ClassInstrumenterTest$Sample.class";
    instrumenter(false).instrument(getClass().getResourceAsStream(file).readAllBytes(), "");
    assertThat(traced.get(0).methods.get(1).sites)
        .extracting(site -> site.kind + " after " + site.implies)
        .containsExactly(
            "ENTER after 0",
            "STEP after 0",
            "FIELD_READ after 1",
            "RETURN after 2",
            "CALL after 1",
            "FIELD_READ after 0",
            "FIELD_READ after 0",
            "RETURN after 6",
            "UNWIND after 0");
  }

  private static void addStores(ClassWriter writer, String name, int stores) {
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, name, "([I)V", null, null);
    for (int i = 0; i < stores; i++) {
      method.visitVarInsn(Opcodes.ALOAD, 0);
      method.visitInsn(Opcodes.ICONST_0);
      method.visitInsn(Opcodes.ICONST_1);
      method.visitInsn(Opcodes.IASTORE);
    }
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(0, 0);
  }

  private static List<String> members(byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
    List<String> members = new ArrayList<>(node.interfaces);
    node.fields.forEach(field -> members.add(field.access + field.name));
    node.methods.forEach(method -> members.add(method.access + method.name + method.desc));
    return members;
  }

  private static Map<String, byte[]> classesBeside(Class<?> type)
      throws IOException, URISyntaxException {
    Map<String, byte[]> classes = new HashMap<>();
    File file = new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ZipFile jar = new ZipFile(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class") && !name.contains("-")) {
          classes.put(
              name.replace(".class", "").replace('/', '.'),
              jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    return classes;
  }

  private static final class Loader extends ClassLoader {
    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes) {
      super(ClassInstrumenterTest.class.getClassLoader());
      this.classes = classes;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (bytes == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> known = findLoadedClass(name);
      return known != null ? known : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
