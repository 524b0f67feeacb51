package dev.faultline.engine.proof.scratch;

import dev.faultline.engine.launch.Fork;
import dev.faultline.spectra.importer.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Turns a scratch copy into another version of the code, with javac and by copying resources. */
final class QuickBuild implements AutoCloseable {
  /**
   * What came of a version.
   *
   * @param changes to the copy's files, classes included
   * @param sources those that were compiled
   */
  record Compiled(
      Map<Path, Optional<String>> changes, Set<String> sources, List<CompileError> errors) {}

  private final Scratch scratch;
  private final Path root;
  private final Fork fork;
  private final Classes classes;
  private final FileRoles roles;
  private final boolean canBuild;
  private final Map<Version, Optional<Compiled>> known = new HashMap<>();

  /** The sources that javac was seen to compile as they are today. */
  private final Set<String> compilable = new HashSet<>();

  private @Nullable Recompiler recompiler;

  QuickBuild(Scratch scratch, Tree tree, Fork original, Setting setting, Duration timeout)
      throws IOException {
    this.scratch = scratch;
    canBuild = setting.build().isPresent();
    root = tree.root();
    List<Path> entries = Forks.outputs(original, root);
    scratch.copyTree(entries, tree.leftOut());
    List<Output> outputs = new ArrayList<>();
    for (Path entry : entries) {
      boolean ofTests =
          original.layout().testClasses().contains(entry) || entry.endsWith("resources/test");
      outputs.add(new Output(entry, inTree(entry), scratch.copyClasses(entry), ofTests));
    }
    List<String> roots =
        original.layout().sources().stream().map(folder -> inTree(folder) + "/").toList();
    classes = new Classes(outputs, tree.files(), roots);
    String project = inTree(setting.tracing().project());
    roles = new FileRoles(root, project.isEmpty() ? "" : project + "/", classes, outputs, canBuild);
    fork = Forks.into(scratch, root, original, timeout);
  }

  private String inTree(Path path) {
    Path real = Scratch.real(path);
    return WorkTree.slashed(real.startsWith(root) ? root.relativize(real) : real);
  }

  Fork fork() {
    return fork;
  }

  Path map(Path path) {
    return scratch.map(path);
  }

  FileRoles roles() {
    return roles;
  }

  /** Empty if only the build tool can compile it. */
  Optional<Compiled> compile(Version version) throws IOException {
    Optional<Compiled> compiled = known.get(version);
    if (compiled == null) {
      compiled = make(version);
      if (compiled.isPresent() && !areReal(compiled.get().errors())) {
        compiled = Optional.empty();
      }
      known.put(version, compiled);
    }
    return compiled;
  }

  /** Errors mean nothing in a file that needs more than the tests' class path, such as Lombok. */
  private boolean areReal(List<CompileError> errors) throws IOException {
    Set<String> doubtful =
        errors.stream()
            .map(CompileError::path)
            .filter(path -> !classes.of(path).isEmpty() && !compilable.contains(path))
            .collect(Collectors.toSet());
    if (errors.stream().anyMatch(error -> error.path().isEmpty())
        || make(Version.today(root, doubtful))
            .filter(today -> today.errors().isEmpty())
            .isEmpty()) {
      return false;
    }
    compilable.addAll(doubtful);
    return true;
  }

  private Optional<Compiled> make(Version version) throws IOException {
    scratch.reset();
    List<String> sources = new ArrayList<>();
    for (Map.Entry<String, Optional<String>> file : version.files().entrySet()) {
      scratch.change(scratch.root().resolve(file.getKey()), file.getValue());
      switch (roles.of(file.getKey())) {
        case JAVA -> sources.add(file.getKey());
        case RESOURCE ->
            scratch.change(roles.placeOf(file.getKey()).orElseThrow().file(), file.getValue());
        case PLAIN -> {}
        case BUILT -> {
          return Optional.empty();
        }
      }
    }
    if (sources.isEmpty()) {
      return Optional.of(new Compiled(scratch.changes(), Set.of(), List.of()));
    }
    if (recompiler == null) {
      JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
      if (compiler == null) {
        return Optional.empty();
      }
      recompiler =
          new Recompiler(scratch, classes, root, new Javac(compiler, scratch, fork), canBuild);
    }
    Recompiler used = recompiler;
    return used.compile(sources)
        .map(errors -> new Compiled(scratch.changes(), used.compiled(), errors));
  }

  /** Makes the copy that version, if it compiles. */
  boolean install(Version version) throws IOException {
    Optional<Compiled> compiled = compile(version).filter(made -> made.errors().isEmpty());
    if (compiled.isPresent() && !compiled.get().changes().equals(scratch.changes())) {
      scratch.reset();
      for (Map.Entry<Path, Optional<String>> file : compiled.get().changes().entrySet()) {
        scratch.change(file.getKey(), file.getValue());
      }
    }
    return compiled.isPresent();
  }

  /** Whether every class of the installed version has a namesake in today's code. */
  boolean addsNoClass() {
    Set<Path> today = classes.all().stream().map(ClassFile::file).collect(Collectors.toSet());
    return scratch.changes().keySet().stream()
        .filter(file -> file.toString().endsWith(".class"))
        .allMatch(today::contains);
  }

  @Override
  public void close() throws IOException {
    try (scratch) {
      if (recompiler != null) {
        recompiler.close();
      }
    }
  }
}
