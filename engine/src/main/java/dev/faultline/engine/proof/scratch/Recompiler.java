package dev.faultline.engine.proof.scratch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Brings the classes of a scratch copy up to date with its sources, without the build tool. */
final class Recompiler implements AutoCloseable {
  private static final int MAX_ROUNDS = 20;

  private final Scratch scratch;
  private final Classes classes;
  private final Dependents dependents;
  private final Javac javac;
  private final boolean canBuild;

  /** The classes of each source that was compiled since the copy was reset. */
  private final Map<String, List<ClassFile>> current = new HashMap<>();

  /** {@code canBuild} says whether a build tool could generate classes again. */
  Recompiler(Scratch scratch, Classes classes, Path root, Javac javac, boolean canBuild) {
    this.scratch = scratch;
    this.classes = classes;
    this.dependents = new Dependents(classes, root);
    this.javac = javac;
    this.canBuild = canBuild;
  }

  /**
   * Compiles these sources, some of which may be gone, and then what depends on them.
   *
   * @return the errors; empty if only the build tool can tell
   */
  Optional<List<CompileError>> compile(Collection<String> changed) throws IOException {
    current.clear();
    Set<String> pending = new TreeSet<>(changed);
    for (int round = 0; !pending.isEmpty(); round++) {
      List<ClassFile> before = classesOf(pending);
      for (ClassFile old : before) {
        scratch.change(old.file(), Optional.empty());
      }
      List<String> sources =
          pending.stream().filter(path -> Files.exists(scratch.root().resolve(path))).toList();
      Optional<Javac.Made> output =
          sources.isEmpty()
              ? Optional.of(new Javac.Made(List.of(), List.of()))
              : javac.compile(sources, like(pending));
      if (output.isEmpty() || round == MAX_ROUNDS) {
        return Optional.empty();
      }
      if (!output.get().errors().isEmpty()) {
        return Optional.of(output.get().errors());
      }
      List<ClassFile> after = install(output.get().classes(), pending, sources);
      Set<ClassFile> stale = dependents.of(before, after);
      before.forEach(type -> stale.addAll(dependents.generatedFrom(type)));
      stale.removeIf(type -> after.stream().anyMatch(made -> made.name.equals(type.name)));
      Set<String> next = new TreeSet<>();
      for (ClassFile type : stale) {
        Optional<String> source = classes.sourceOf(type);
        if (source.isPresent() ? !source.get().endsWith(".java") : canBuild) {
          return Optional.empty();
        }
        source.ifPresent(next::add);
      }
      next.removeAll(pending);
      pending = next;
    }
    return Optional.of(List.of());
  }

  /** The sources that the last call compiled. */
  Set<String> compiled() {
    return Set.copyOf(current.keySet());
  }

  @Override
  public void close() throws IOException {
    javac.close();
  }

  private List<ClassFile> classesOf(Collection<String> sources) {
    return sources.stream()
        .flatMap(source -> current.getOrDefault(source, classes.of(source)).stream())
        .toList();
  }

  private List<ClassFile> like(Set<String> sources) {
    List<ClassFile> own = sources.stream().flatMap(source -> classes.of(source).stream()).toList();
    return own.isEmpty() ? classes.all() : own;
  }

  /** Puts each class beside those of its source. A generated one goes with the first source. */
  private List<ClassFile> install(List<ClassFile> made, Set<String> pending, List<String> sources)
      throws IOException {
    pending.forEach(source -> current.put(source, new ArrayList<>()));
    List<ClassFile> installed = new ArrayList<>();
    for (ClassFile type : made) {
      Optional<String> source =
          Stream.of("/" + type.source(), "/" + Classes.fileName(type.source()))
              .flatMap(end -> sources.stream().filter(path -> ("/" + path).endsWith(end)))
              .findFirst();
      Path output = classes.outputOf(source.orElse(sources.get(0))).orElseThrow();
      ClassFile placed = new ClassFile(output, type.content);
      scratch.change(placed.file(), Optional.of(placed.content));
      source.map(current::get).ifPresent(own -> own.add(placed));
      installed.add(placed);
    }
    return installed;
  }
}
