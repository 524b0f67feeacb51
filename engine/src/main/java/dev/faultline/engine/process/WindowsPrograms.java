package dev.faultline.engine.process;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a program as {@code cmd.exe} would. A JVM on Windows tries no suffix but {@code .exe}, and
 * resolves a relative path against its own directory, not the child's.
 */
final class WindowsPrograms {
  private static final List<String> SUFFIXES = List.of(".com", ".exe", ".bat", ".cmd");

  private WindowsPrograms() {}

  /** The program's full path, or the name as it is if there is no such file. */
  static String find(String name, @Nullable File directory, Map<String, String> environment) {
    String path = environment.getOrDefault(Children.pathKey(environment), "");
    Stream<File> places =
        new File(name).getParent() != null
            ? Stream.empty()
            : Stream.of(path.replace("\"", "").split(";")).map(entry -> new File(entry, name));
    File near = new File(name).isAbsolute() ? new File(name) : new File(directory, name);
    return Stream.concat(Stream.of(near), places)
        .flatMap(WindowsPrograms::spellings)
        .filter(File::isFile)
        .findFirst()
        .map(file -> file.toPath().toAbsolutePath().normalize().toString())
        .orElse(name);
  }

  /** Never the bare name, which is the Unix script that lies beside mvn.cmd or gradlew.bat. */
  private static Stream<File> spellings(File file) {
    return file.getName().matches("(?i).*\\.(com|exe|bat|cmd)")
        ? Stream.of(file)
        : SUFFIXES.stream().map(suffix -> new File(file.getPath() + suffix));
  }
}
