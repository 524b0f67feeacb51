package dev.faultline.defects4j.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Sets up the stand-in for Defects4J from the test resources. */
final class StandIn {
  private StandIn() {}

  static Installation install(Path home) throws IOException {
    Path original = Path.of("src/test/resources/stand-in");
    try (Stream<Path> entries = Files.walk(original)) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path copy = home.resolve(original.relativize(entry));
        Files.createDirectories(copy.getParent());
        Files.copy(entry, copy);
      }
    }
    Installation installation = new Installation(home.toRealPath());
    assertThat(installation.command().toFile().setExecutable(true)).isTrue();
    return installation;
  }

  static void compile(Installation installation) throws Exception {
    Path toy = installation.home().resolve("toy");
    String junit = jar(org.junit.Test.class) + File.pathSeparator + jar(org.hamcrest.Matcher.class);
    Files.writeString(installation.home().resolve("libraries"), junit);
    javac(toy.resolve("src/toy"), toy.resolve("build/classes"), junit);
    javac(
        toy.resolve("test/toy"),
        toy.resolve("build/tests"),
        junit + File.pathSeparator + toy.resolve("build/classes"));
  }

  private static void javac(Path sources, Path out, String classpath) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-d", out.toString(), "-cp", classpath));
    try (Stream<Path> files = Files.list(sources)) {
      files.forEach(file -> arguments.add(file.toString()));
    }
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, arguments.toArray(String[]::new));
    assertThat(status).isZero();
  }

  private static Path jar(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
