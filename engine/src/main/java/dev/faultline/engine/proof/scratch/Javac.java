package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.process.Workspace;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Compiles sources of a scratch copy in this JVM, as far as possible like the classes there. */
final class Javac implements AutoCloseable {
  /** The classes that came of it, or else the errors. */
  record Made(List<ClassFile> classes, List<CompileError> errors) {}

  private static final int VERSION_OF_JAVA_0 = 44;
  private static final int OLDEST_RELEASE = 8;

  private final JavaCompiler compiler;
  private final StandardJavaFileManager files;
  private final ProcessorFiles withProcessors;
  private final Scratch scratch;
  private final Path home;

  /** {@code fork} is in the copy. */
  Javac(JavaCompiler compiler, Scratch scratch, Fork fork) throws IOException {
    this.compiler = compiler;
    this.scratch = scratch;
    home = Scratch.real(fork.jvm().java().resolve("../.."));
    files = compiler.getStandardFileManager(ignored -> {}, Locale.ROOT, null);
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, Forks.classPath(fork));
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    withProcessors = new ProcessorFiles(files, Forks.classPath(fork));
    List<Path> library = libraryOfJava8();
    if (!library.isEmpty()) {
      files.setLocationFromPaths(StandardLocation.PLATFORM_CLASS_PATH, library);
    }
  }

  /** Old code uses parts of it that {@code --release 8} hides. */
  private List<Path> libraryOfJava8() throws IOException {
    for (Path folder : List.of(home.resolve("jre/lib"), home.resolve("lib"))) {
      if (Files.exists(folder.resolve("rt.jar"))) {
        try (Stream<Path> jars = Files.list(folder)) {
          return jars.filter(jar -> jar.toString().endsWith(".jar")).sorted().toList();
        }
      }
    }
    return List.of();
  }

  /**
   * Compiles against the classes that are in the copy now, and writes none there.
   *
   * @param like classes that the build made of these sources or their neighbours
   * @return empty if this compiler does not know their version, or a processor made it crash
   */
  Optional<Made> compile(Collection<String> sources, List<ClassFile> like) throws IOException {
    List<JavaFileObject> units = new ArrayList<>();
    for (String source : sources) {
      units.add(new Source(scratch.root().resolve(source)));
    }
    Path output = scratch.newDirectory();
    try {
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
      DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
      boolean compiled =
          compiler
              .getTask(Writer.nullWriter(), withProcessors, found, options(like), null, units)
              .call();
      List<CompileError> errors =
          found.getDiagnostics().stream()
              .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
              .map(this::error)
              .toList();
      return compiled || !errors.isEmpty()
          ? Optional.of(new Made(Classes.read(output), errors))
          : Optional.empty();
    } catch (RuntimeException | LinkageError crash) {
      return Optional.empty();
    } finally {
      Workspace.deleteTree(output);
    }
  }

  private List<String> options(List<ClassFile> like) throws IOException {
    int version = like.stream().mapToInt(type -> type.version & 0xFFFF).max().orElse(0);
    String release = String.valueOf(Math.max(OLDEST_RELEASE, version - VERSION_OF_JAVA_0));
    List<String> options = new ArrayList<>(List.of("-g", "-nowarn", "-implicit:none"));
    boolean own = home.equals(Scratch.real(Path.of(System.getProperty("java.home"))));
    options.addAll(
        own || !libraryOfJava8().isEmpty()
            ? List.of("-source", release, "-target", release)
            : List.of("--release", release));
    if (like.stream().anyMatch(type -> type.content.contains("MethodParameters"))) {
      options.add("-parameters");
    }
    if (like.stream().anyMatch(type -> type.version >>> 16 == 0xFFFF)) {
      options.add("--enable-preview");
    }
    // From JDK 23 on, the processors on the class path run only on request.
    if (compiler.isSupportedOption("-proc:full") >= 0) {
      options.add("-proc:full");
    }
    return options;
  }

  private CompileError error(Diagnostic<? extends JavaFileObject> error) {
    JavaFileObject source = error.getSource();
    boolean ours = source != null && "file".equals(source.toUri().getScheme());
    return new CompileError(
        ours ? WorkTree.slashed(scratch.root().relativize(Path.of(source.toUri()))) : "",
        (int) error.getLineNumber(),
        error.getMessage(Locale.ROOT));
  }

  /** The file manager would go on using a text that it has read before. */
  private static final class Source extends SimpleJavaFileObject {
    private final String text;

    Source(Path file) throws IOException {
      super(file.toUri(), Kind.SOURCE);
      text = SourceText.decode(Scratch.read(file).orElse(""));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  @Override
  public void close() throws IOException {
    withProcessors.close();
  }
}
