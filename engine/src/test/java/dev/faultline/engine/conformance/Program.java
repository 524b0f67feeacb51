package dev.faultline.engine.conformance;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Compiled sources, ready to be sliced. The result stays under target/conformance for a look. */
record Program(Path directory, List<Path> sources) {
  private static final Path TARGET = Path.of("target").toAbsolutePath();

  /** Compiles the main and test folders of each root. */
  static Program compile(String name, Compiler compiler, List<Path> roots) throws Exception {
    Path parent = Files.createDirectories(TARGET.resolve("conformance"));
    Path directory = Files.createTempDirectory(parent, name.replaceAll("\\W+", "-") + "-");
    Program program = new Program(directory, under(roots, "main"));
    List<Path> classPath = new ArrayList<>(libraries());
    compiler.compile(program.sources, classPath, program.classes());
    classPath.add(program.classes());
    compiler.compile(under(roots, "test"), classPath, directory.resolve("test"));
    return program;
  }

  /** Writes and compiles sources that are given by class name. Names that end in Test are tests. */
  static Program of(String name, Path folder, Map<String, String> sources) throws Exception {
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path root =
          Files.createDirectories(
              folder.resolve(source.getKey().endsWith("Test") ? "test" : "main"));
      Files.writeString(root.resolve(source.getKey() + ".java"), source.getValue());
    }
    return compile(name, Compiler.javac(17), List.of(folder));
  }

  Path classes() {
    return directory.resolve("main");
  }

  Rows run(UnaryOperator<Options> choices) throws IOException {
    Project project =
        Project.compiled(
            List.of(classes()), List.of(directory.resolve("test")), libraries(), sources);
    Options options =
        Options.storingIn(directory.resolve("out"))
            .jvmArgs(List.of("-ea", "-Xss512k", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    Result result = Faultline.run(project, choices.apply(options));
    return new Rows(result);
  }

  private static List<Path> under(List<Path> roots, String folder) {
    return roots.stream().map(root -> root.resolve(folder)).toList();
  }

  /** The test frameworks, which the build copies here. */
  private static List<Path> libraries() throws IOException {
    try (Stream<Path> jars = Files.list(TARGET.resolve("conformance-libraries"))) {
      return jars.sorted().toList();
    }
  }
}
