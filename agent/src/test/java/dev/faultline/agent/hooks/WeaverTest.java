package dev.faultline.agent.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.agent.GivenClasses;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.Before;
import org.junit.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

public class WeaverTest {
  private static final List<String> HEARD = new ArrayList<>();

  public static final class Sample implements UnaryOperator<String> {
    @Override
    public String apply(String text) {
      // A loop at the very start has a frame there.
      while (text.startsWith(" ")) {
        text = text.substring(1);
      }
      if (text.isEmpty()) {
        throw new IllegalArgumentException("empty");
      }
      return text + twice(text.length(), true);
    }

    static long twice(long number, boolean really) {
      return really ? 2 * number : number;
    }
  }

  public static final class Listener {
    public static void enter(String type, String method, Object self, Object[] arguments) {
      HEARD.add(method + Arrays.toString(arguments) + (self == null ? " static" : ""));
    }

    public static Object exit(
        String type,
        String method,
        Object self,
        Object[] arguments,
        Object result,
        Throwable thrown) {
      HEARD.add(method + " " + result + " " + thrown);
      return result + "!";
    }
  }

  /** It throws at the start, and has no method for the end. */
  public static final class Broken {
    public static void enter(String type, String method, Object self, Object[] arguments) {
      throw new StackOverflowError();
    }
  }

  @Before
  public void forget() {
    HEARD.clear();
  }

  @Test
  public void theListenerHearsEachCallAndMayReplaceAnObject() throws Exception {
    assertThat(woven(Listener.class, getClass().getClassLoader()).apply("  ab")).isEqualTo("ab4!");
    assertThat(HEARD)
        .containsExactly("apply[  ab]", "twice[2, true] static", "twice 4 null", "apply ab4 null");
  }

  @Test
  public void anExceptionIsHeardAndGoesOn() throws Exception {
    UnaryOperator<String> sample = woven(Listener.class, getClass().getClassLoader());
    assertThatThrownBy(() -> sample.apply("")).hasMessage("empty");
    assertThat(HEARD)
        .containsExactly("apply[]", "apply null java.lang.IllegalArgumentException: empty");
  }

  @Test
  public void aListenerThatFailsOrIsHiddenChangesNothing() throws Exception {
    for (UnaryOperator<String> sample :
        List.of(woven(Broken.class, getClass().getClassLoader()), woven(Listener.class, null))) {
      assertThat(sample.apply(" a")).isEqualTo("a2");
      assertThatThrownBy(() -> sample.apply("")).hasMessage("empty");
    }
    assertThat(HEARD).isEmpty();
  }

  /** ASM is compiled for Java 5 and has no frames; jqwik's engine has frames and lambdas. */
  @Test
  public void everyMethodOfRealLibrariesStillVerifies() throws Exception {
    Map<String, byte[]> classes = GivenClasses.beside(ClassReader.class);
    classes.putAll(GivenClasses.beside(Class.forName("net.jqwik.engine.JqwikTestEngine")));
    classes.replaceAll((name, bytes) -> weaveAll(bytes, Listener.class));
    ClassLoader loader = new GivenClasses(classes);
    for (String name : classes.keySet()) {
      // Asking for the methods links the class, which verifies it.
      assertThat(loader.loadClass(name).getDeclaredMethods()).isNotNull();
    }
  }

  @SuppressWarnings("unchecked")
  private static UnaryOperator<String> woven(Class<?> listener, ClassLoader parent)
      throws Exception {
    String name = Sample.class.getName();
    try (InputStream in = Sample.class.getResourceAsStream("WeaverTest$Sample.class")) {
      ClassLoader loader =
          new GivenClasses(Map.of(name, weaveAll(in.readAllBytes(), listener)), parent);
      return (UnaryOperator<String>) loader.loadClass(name).getConstructor().newInstance();
    }
  }

  private static byte[] weaveAll(byte[] bytes, Class<?> listener) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
    List<String> names = new ArrayList<>();
    type.methods.forEach(method -> names.add(method.name));
    names.removeIf("<init>"::equals);
    return new Weaver(names, listener, /* exits= */ true).rewrite(bytes);
  }
}
