package dev.faultline.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;

/** A dependency is traced where the project's values pass through its code. */
public class LibrariesIT {
  private static final String KEEPS =
      "static int kept; public static void put(int n) { kept = n; } public static int get() { return kept; }";

  @Rule public final Suites suites = new Suites();
  private final List<Path> classPath = new ArrayList<>(Suites.JUNIT4);

  private Path compile(String folder, String inPackage, String name, String body)
      throws IOException {
    Path sources = Files.createDirectories(suites.path(folder + "-sources"));
    Files.writeString(
        sources.resolve(name.split(" ")[0] + ".java"),
        "package " + inPackage + "; public class " + name + " {\n" + body + "\n}");
    Suites.javac(sources, suites.path(folder), classPath, "-g");
    return suites.path(folder);
  }

  private void library(String inPackage, String body, boolean large) throws IOException {
    Path classes = compile(inPackage, inPackage, "Library", body);
    byte[] ballast = new byte[large ? 3 << 20 : 0];
    new Random(1).nextBytes(ballast);
    Files.write(classes.resolve("ballast"), ballast);
    Path jar = suites.path(inPackage + ".jar");
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), ".");
    classPath.add(jar);
  }

  @Test
  public void partsOfFrameworksAndLargeTestToolsAreNotTraced() throws IOException {
    library("inner", KEEPS, false);
    library("shared", KEEPS, false);
    library("shop.app.module", KEEPS, false);
    library(
        "org.springframework.fake",
        "public static void start() { inner.Library.get(); shared.Library.get(); shop.app.module.Library.get(); }",
        false);
    library("behind", KEEPS, true);
    library("large", "public static int get() { return behind.Library.get(); }", true);
    library("helper", KEEPS, false);
    library("tool", KEEPS + " static class SkipTests {}", true);
    Path main =
        compile(
            "classes",
            "shop.app",
            "Price",
            "public static int of() { return large.Library.get() + shared.Library.get(); }");
    classPath.add(main);
    String test =
        """
        public void testPrice() {
          org.springframework.fake.Library.start();
          helper.Library.get();
          tool.Library.put(Price.of());
          assertEquals(1, tool.Library.get());
        }""";
    Path tests =
        compile("test-classes", "shop.app", "Cases extends junit.framework.TestCase", test);

    Result result =
        Faultline.run(
            Project.compiled(List.of(main), List.of(tests), classPath, List.of()),
            suites.options().keepTraces(true).rerun(false));

    assertThat(Stream.of("inner", "shared", "shop/app/module", "behind", "large", "helper", "tool"))
        .filteredOn(this::isTraced)
        .containsExactly("shared", "shop/app/module", "behind", "large", "helper");
    assertThat(Suites.methods(result, result.rows().get(0).slice().lines())).containsExactly("of");
  }

  @Test
  public void theUsersRulesNeedNoExclude() throws IOException {
    library("helper", "public static void toBe(int n) {}", false);
    Path main = compile("classes", "shop", "Price", "public static int of() { return 1; }");
    classPath.add(main);
    String test = "public void testPrice() { helper.Library.toBe(Price.of()); }";
    Path tests = compile("test-classes", "shop", "Cases extends junit.framework.TestCase", test);
    Path rules = suites.path("rules.txt");
    Files.writeString(rules, "[helper.Library]\ntoBe : check reads=all\n[shop.Price]\nof : pure\n");

    Result result =
        Faultline.run(
            Project.compiled(List.of(main), List.of(tests), classPath, List.of()),
            suites.options().models(rules));

    assertThat(Suites.methods(result, result.rows().get(0).slice().lines())).containsExactly("of");
    assertThat(result.warnings()).singleElement().asString().startsWith("shop.Price was traced");
  }

  /** A class's record holds the place that it came from. */
  private boolean isTraced(String inPackage) {
    try (Stream<Path> files = Files.list(suites.path("out/traces"))) {
      String trace = Files.readString(files.findFirst().orElseThrow(), ISO_8859_1);
      return trace.contains("/" + inPackage.replace('/', '.') + ".jar");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
