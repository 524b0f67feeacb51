package dev.faultline.borders;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.Test;

/** Data flows one way: agent, trace, slicer, spectra, then sbfl and studies, then report. */
public class ModuleBordersTest {
  private static final String ROOT = "dev.faultline.";

  /** The other modules that each may use, by their packages. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          entry("trace", ""),
          entry("agent", "trace"),
          entry("runner", ""),
          entry("extension", ""),
          entry("slicer", "trace spectra"),
          entry("spectra", ""),
          entry("sbfl", "spectra"),
          entry("studies", "spectra"),
          entry("report", "spectra sbfl studies"),
          entry("engine", "trace runner slicer spectra sbfl"),
          entry("defects4j", "engine report spectra sbfl"),
          entry("maven", "engine extension report trace spectra sbfl"),
          entry("cli", "engine report defects4j spectra sbfl studies"));

  private static JavaClasses product;

  /**
   * From each module's own output, where no library is shaded in. All are built before this one.
   */
  @BeforeClass
  public static void importTheModules() throws IOException {
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    try (Stream<Path> modules = Files.list(Path.of("..").toRealPath())) {
      product =
          new ClassFileImporter()
              .importPaths(
                  modules
                      .filter(module -> !module.endsWith("benchmarks"))
                      .map(module -> module.resolve("target/classes/dev/faultline"))
                      .filter(Files::isDirectory)
                      .toList());
    }
  }

  @Test
  public void everyModuleHasItsBorders() {
    assertThat(product.stream().map(type -> type.getPackageName().split("\\.")[2]).distinct())
        .contains("trace", "agent", "spectra", "sbfl", "studies", "report", "engine", "cli")
        .isSubsetOf(MAY_USE.keySet());
  }

  @Test
  public void aModuleUsesOnlyThoseBeforeIt() {
    MAY_USE.forEach(
        (module, allowed) -> {
          String[] forbidden =
              MAY_USE.keySet().stream()
                  .filter(
                      other ->
                          !other.equals(module)
                              && !Arrays.asList(allowed.split(" ")).contains(other))
                  .map(other -> ROOT + other + "..")
                  .toArray(String[]::new);
          noClasses()
              .that()
              .resideInAPackage(ROOT + module + "..")
              .should()
              .dependOnClassesThat()
              .resideInAnyPackage(forbidden)
              .allowEmptyShould(true)
              .check(product);
        });
  }

  @Test
  public void sootStaysBehindOnePackageOfTheSlicer() {
    assertThat(packagesThatUse("soot."))
        .hasSizeLessThan(2)
        .allMatch(name -> name.startsWith(ROOT + "slicer"));
  }

  @Test
  public void otherLibrariesStayWhereTheyBelong() {
    Map.of(
            "picocli.",
            "cli",
            "net.bytebuddy.",
            "agent",
            "org.jacoco.",
            "(spectra.importer|slicer.branches|slicer.library)")
        .forEach(
            (library, home) ->
                assertThat(packagesThatUse(library))
                    .isNotEmpty()
                    .allMatch(name -> name.matches(ROOT + home + ".*")));
  }

  @Test
  public void theTraceFormatNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage(ROOT + "trace..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(ROOT + "trace..", "java..", "org.jspecify..")
        .check(product);
  }

  @Test
  public void theAgentNeverWritesToStandardOutput() {
    noClasses()
        .that()
        .resideInAnyPackage(ROOT + "agent..", ROOT + "trace..")
        .should()
        .accessField(System.class, "out")
        .check(product);
  }

  private static Stream<String> packagesThatUse(String library) {
    return product.stream()
        .filter(
            type ->
                type.getDirectDependenciesFromSelf().stream()
                    .anyMatch(use -> use.getTargetClass().getName().startsWith(library)))
        .map(JavaClass::getPackageName)
        .distinct();
  }
}
