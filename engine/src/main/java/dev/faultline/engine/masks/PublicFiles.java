package dev.faultline.engine.masks;

import com.google.common.base.Suppliers;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.process.Workspace;
import dev.faultline.engine.vcs.TrackedFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The files that whoever reads the repository can read: those that git tracks, and the build's
 * copies of them. Without git, they are those in the source folders and on the class path.
 */
final class PublicFiles {
  private final Path project;
  private final Set<Path> classPath = new HashSet<>();
  private final Set<Path> sources = new HashSet<>();
  private final Set<Path> jdks = new HashSet<>();
  private final Supplier<Optional<Set<Path>>> tracked;

  PublicFiles(Path project) {
    this.project = project;
    this.tracked = Suppliers.memoize(() -> TrackedFiles.around(project));
  }

  void add(Fork fork) {
    jdks.add(real(fork.jvm().java()).resolve("../..").normalize());
    Stream.concat(fork.classPath().stream(), fork.testClasses().stream())
        .map(PublicFiles::real)
        .forEach(classPath::add);
    fork.layout().sources().stream().map(PublicFiles::real).forEach(sources::add);
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException gone) {
      return path.toAbsolutePath().normalize();
    }
  }

  boolean includes(Path opened) {
    Path file = real(opened);
    if (classPath.contains(file) || Workspace.holds(file) || isOfPlatform(file)) {
      return true;
    }
    Optional<Path> resource =
        classPath.stream().filter(file::startsWith).map(root -> root.relativize(file)).findFirst();
    if (tracked.get().isEmpty()) {
      return resource.isPresent()
          || sources.stream().anyMatch(file::startsWith)
          || isInSourceSet(file);
    }
    Set<Path> known = tracked.get().orElseThrow();
    // What tools generate from the code goes to META-INF.
    return known.contains(file)
        || resource
            .filter(
                name ->
                    name.startsWith("META-INF")
                        || known.stream().anyMatch(each -> each.endsWith(name)))
            .isPresent();
  }

  /** The JDK reads these by itself. A Linux package links the JDK's settings to another place. */
  private boolean isOfPlatform(Path file) {
    return file.toString().matches("/(sys|proc)/(?!.*(environ|cmdline)).*")
        || jdks.stream()
            .flatMap(
                home ->
                    Stream.of("conf", "conf/security", "lib", "lib/security").map(home::resolve))
            .anyMatch(folder -> real(folder.resolve(file.getFileName())).equals(file));
  }

  private boolean isInSourceSet(Path file) {
    return file.startsWith(real(project))
        && real(project).relativize(file).toString().replace('\\', '/').matches("(?s)(.*/)?src/.*");
  }
}
