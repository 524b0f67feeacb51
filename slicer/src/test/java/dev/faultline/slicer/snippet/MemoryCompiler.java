package dev.faultline.slicer.snippet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles sources against the tests' own class path, without files. */
final class MemoryCompiler {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Shared, because opening the class path takes most of the time. */
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);

  private MemoryCompiler() {}

  /** From sources by simple name to class files by binary name. */
  static Map<String, byte[]> compile(Map<String, String> sources) {
    Map<String, byte[]> classes = new TreeMap<>();
    JavaFileManager output =
        new ForwardingJavaFileManager<>(FILES) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return classFile(name, classes);
          }
        };
    List<JavaFileObject> units = new ArrayList<>();
    sources.forEach((name, text) -> units.add(source(name, text)));
    StringWriter errors = new StringWriter();
    boolean compiled =
        JAVAC.getTask(errors, output, null, List.of("-g", "-proc:none"), null, units).call();
    assertThat(compiled).withFailMessage(errors::toString).isTrue();
    return classes;
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(
        URI.create("memory:/" + name + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }
    };
  }

  private static JavaFileObject classFile(String name, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(
        URI.create("memory:/" + name + ".class"), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }
}
