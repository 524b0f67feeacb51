package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;

/** Suspects that run no instruction in the failing test. */
public class DeclarationsIT {
  private static final String SETTINGS = "main/resources/application.properties";

  @ClassRule public static final Suites SUITES = new Suites();
  private static Result result;

  @BeforeClass
  public static void run() throws IOException {
    Path root = SUITES.copy(Path.of("src/test/resources/declared"), "project");
    List<Path> main = List.of(SUITES.path("classes"));
    List<Path> test = List.of(SUITES.path("test-classes"));
    Suites.javac(root.resolve("main"), main.get(0), List.of(), "-g");
    Suites.javac(root.resolve("test"), test.get(0), Suites.join(main, Suites.JUNIT4), "-g");
    List<Path> sources = List.of(root.resolve("main/java"), root.resolve("test"));
    result =
        Faultline.run(
            new Project(root, List.of(), main, test, Suites.JUNIT4, sources), SUITES.options());
  }

  private static List<String> suspects(String test) {
    return Suites.row(result, test).nearMisses().stream()
        .filter(
            miss -> List.of(NearMiss.Kind.DECLARATION, NearMiss.Kind.NAMED).contains(miss.kind()))
        .map(miss -> miss.location().file() + ":" + miss.location().line())
        .toList();
  }

  @Test
  public void constantsAndKeys() {
    assertThat(suspects("price"))
        .containsExactlyInAnyOrder(
            "shop/Price.java:6", "shop/Price.java:7", SETTINGS + ":2", SETTINGS + ":3");
  }

  @Test
  public void anotherFieldOfTheSameNameIsNotTheConstant() {
    assertThat(suspects("namesakes")).isEmpty();
  }

  @Test
  public void aResultKeepsOnlyTheSuspectsLinesOfAConfiguration() {
    assertThat(result.sources().get(SETTINGS).text())
        .startsWith("\nshop.rate=3\nshop.secret=<masked")
        .doesNotContain("CANARY");
  }

  @Test
  public void theAnnotationBehindAGeneratedLine() {
    assertThat(suspects("mapped")).containsExactly("shop/Mapper.java:16");
  }

  @Test
  public void theLinesThatAViolationNames() {
    assertThat(suspects("rule"))
        .containsExactly("shop/Price.java:20", "shop/Price.java:10", "shop/Mapper.java:3");
  }
}
