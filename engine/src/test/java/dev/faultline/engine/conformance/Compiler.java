package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** Turns sources into class files with line numbers. */
interface Compiler {
  boolean run(List<String> arguments, PrintWriter messages) throws Exception;

  static Compiler javac(int release) {
    return (arguments, messages) ->
        ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(messages, messages, join(arguments, "--release=" + release))
            == 0;
  }

  static Compiler javacOf(Jdk jdk) {
    return (arguments, messages) -> {
      String javac = jdk.home().resolve("bin/javac").toString();
      Process process =
          new ProcessBuilder(join(arguments, javac, "-J-XX:TieredStopAtLevel=1"))
              .redirectErrorStream(true)
              .start();
      process.inputReader().transferTo(messages);
      return process.waitFor() == 0;
    };
  }

  /** The Eclipse compiler, for a level such as 1.5. */
  static Compiler ecj(String level) {
    return (arguments, messages) ->
        BatchCompiler.compile(
            join(arguments, "-source", level, "-target", level, "-preserveAllLocals"),
            messages,
            messages,
            null);
  }

  default void compile(List<Path> roots, List<Path> classPath, Path to) throws Exception {
    String joined =
        String.join(File.pathSeparator, classPath.stream().map(Path::toString).toList());
    List<String> arguments = new ArrayList<>(List.of("-g", "-nowarn", "-proc:none", "-cp", joined));
    arguments.addAll(List.of("-d", Files.createDirectories(to).toString()));
    for (Path root : roots) {
      sources(root).forEach(source -> arguments.add(source.toString()));
    }
    StringWriter messages = new StringWriter();
    boolean compiled = run(arguments, new PrintWriter(messages));
    assertThat(compiled).as("%s", messages).isTrue();
  }

  static List<Path> sources(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
  }

  private static String[] join(List<String> rest, String... first) {
    return Stream.concat(Stream.of(first), rest.stream()).toArray(String[]::new);
  }
}
