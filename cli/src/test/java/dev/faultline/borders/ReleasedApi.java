package dev.faultline.borders;

import static org.assertj.core.api.Assertions.assertThat;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A release's API, kept as Java declarations without bodies, a file for each package. They are
 * compiled here, so that japicmp has a baseline that needs no download and no history.
 */
final class ReleasedApi {
  static final List<Path> MODULES =
      Stream.of("spectra", "sbfl", "engine").map(m -> Path.of("..", m, "target/classes")).toList();

  private static final Path RELEASES = Path.of("src/test/resources/api");

  private final Path folder;
  private final Path classes;

  ReleasedApi(Map<String, String> sources, File folder) {
    this.folder = folder.toPath();
    classes = this.folder.resolve("classes");
    List<JavaFileObject> files = new ArrayList<>();
    sources.forEach((name, text) -> files.add(source(name, text)));
    StringWriter errors = new StringWriter();
    List<String> options = List.of("-proc:none", "-cp", folder.getPath(), "-d", classes.toString());
    boolean compiled =
        ToolProvider.getSystemJavaCompiler()
            .getTask(errors, null, null, options, null, files)
            .call();
    assertThat(compiled).as("%s", errors).isTrue();
  }

  static List<String> versions() {
    return List.of(RELEASES.toFile().list());
  }

  static Map<String, String> sources(String version) throws IOException {
    Map<String, String> sources = new TreeMap<>();
    for (File file : RELEASES.resolve(version).toFile().listFiles()) {
      sources.put(file.getName(), Files.readString(file.toPath()));
    }
    return sources;
  }

  /** Each change in today's classes that breaks a program, in binary or in source. */
  List<String> breaks() {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    List<JApiCmpArchive> today = MODULES.stream().map(this::jar).toList();
    List<String> breaks = new ArrayList<>();
    for (JApiClass type : new JarArchiveComparator(options).compare(List.of(jar(classes)), today)) {
      if (type.getOldClass().isPresent()) {
        String name = type.getFullyQualifiedName();
        add(name, type, breaks);
        add(name, type.getSuperclass(), breaks);
        type.getInterfaces().forEach(each -> add(name, each, breaks));
        type.getConstructors().forEach(each -> add(name + ".<init>", each, breaks));
        type.getFields().forEach(each -> add(name + "." + each.getName(), each, breaks));
        for (var method : type.getMethods()) {
          String member = name + "." + method.getName();
          add(member, method, breaks);
          add(member, method.getReturnType(), breaks);
          method.getParameters().forEach(each -> add(member, each, breaks));
        }
      }
    }
    return breaks;
  }

  private static void add(String name, JApiCompatibility part, List<String> breaks) {
    part.getCompatibilityChanges().stream()
        .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
        .forEach(change -> breaks.add(name + ": " + change.getType()));
  }

  private JApiCmpArchive jar(Path directory) {
    File jar = folder.resolve(MODULES.indexOf(directory) + "api.jar").toFile();
    java.util.spi.ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "-c0f", jar.getPath(), "-C", directory.toString(), "dev");
    return new JApiCmpArchive(jar, "");
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(URI.create("string:///" + name), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      /** Lets one file hold all the public types of its package. */
      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }
}
