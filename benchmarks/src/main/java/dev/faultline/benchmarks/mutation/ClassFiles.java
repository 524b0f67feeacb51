package dev.faultline.benchmarks.mutation;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** A subject's directory of classes, with the JDK's behind it. */
final class ClassFiles {
  private final Path directory;
  private final Map<String, Optional<ClassNode>> declarations = new HashMap<>();

  ClassFiles(Path directory) {
    this.directory = directory;
  }

  /** One of the subject's classes, parsed anew so that it can be changed. */
  ClassNode parse(String type) throws IOException {
    return parse(Files.readAllBytes(fileOf(type)), ClassReader.EXPAND_FRAMES);
  }

  private static ClassNode parse(byte[] classFile, int options) {
    ClassNode owner = new ClassNode();
    new ClassReader(classFile).accept(owner, options);
    return owner;
  }

  /** A class without its code; empty for a library's. */
  Optional<ClassNode> declaration(String type) {
    return declarations.computeIfAbsent(type, this::read);
  }

  private Optional<ClassNode> read(String type) {
    try (InputStream in =
        Files.exists(fileOf(type))
            ? Files.newInputStream(fileOf(type))
            : ClassLoader.getPlatformClassLoader().getResourceAsStream(type + ".class")) {
      return in == null
          ? Optional.empty()
          : Optional.of(parse(in.readAllBytes(), ClassReader.SKIP_CODE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path fileOf(String type) {
    return directory.resolve(type + ".class");
  }
}
