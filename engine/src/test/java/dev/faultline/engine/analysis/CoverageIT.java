package dev.faultline.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.DefUsePair;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Goals;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.coverage.Coverage;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Ratio;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Lines, branches and methods against real JaCoCo, and def-use pairs against worked answers. */
public class CoverageIT {
  private static final Path SOURCES = Path.of("src/test/resources/coverage");

  @ClassRule public static final TemporaryFolder TEMPORARY = new TemporaryFolder();
  private static Path main;
  private static Path tests;
  private static Result traced;
  private static Result counted;

  @BeforeClass
  public static void runTheTests() throws IOException {
    List<Path> junit = List.of(jarOf(Test.class), jarOf(org.hamcrest.Matcher.class));
    main = compile("main", "");
    tests = compile("test", main + File.pathSeparator + junit.get(0));
    Project project =
        Project.compiled(List.of(main), List.of(tests), junit, List.of(SOURCES.resolve("main")));
    traced = Faultline.run(project, options("traced"));
    counted = Faultline.run(project, options("counted").hitOnly(true));
  }

  @Test
  public void eachTestAgreesWithJacoco() throws Exception {
    for (String test : List.of("first", "second")) {
      Map<String, Ratio> expected = jacoco(test);
      // The second test runs only the compiler's close() on this line, which is a hit all the same.
      assertThat(expected.put("line 79", new Ratio(1, 1)).covered())
          .isEqualTo(test.equals("first") ? 1 : 0);
      assertThat(expected).hasSizeGreaterThan(50);
      assertThat(own(traced, test)).as(test).containsExactlyInAnyOrderEntriesOf(expected);
      assertThat(own(counted, test)).as(test).containsExactlyInAnyOrderEntriesOf(expected);
    }
  }

  @Test
  public void findsThePairsWithinAndAcrossMethods() {
    assertThat(pairs(pair -> pair.className().equals("state.Counter") && !pair.methodScope()))
        .containsExactlyInAnyOrder(
            "initial>add", "initial>get", "add>add", "add>get", "store>add", "store>get");
    assertThat(pairs(DefUsePair::methodScope)).containsExactly("store>twice");
    assertThat(pairs(pair -> pair.className().equals("state.Gauge")))
        .containsExactlyInAnyOrder("initial>isZero", "add>isZero", "store>isZero");
    assertThat(pairs(DefUsePair::byReference))
        .containsExactlyInAnyOrder("zoom>width", "mark>at", "clear>at");
  }

  @Test
  public void aPairNeedsOneObjectAndNoWriteInBetween() {
    assertThat(ranBy("setsThenReads")).containsExactlyInAnyOrder("initial>add", "add>get");
    assertThat(ranBy("usesTwoObjects")).containsExactly("initial>get");
    assertThat(ranBy("overwrites")).containsExactly("store>twice");
    assertThat(ranBy("goesThroughReferences"))
        .contains("zoom>width", "store>get", "mark>at")
        .doesNotContain("clear>at");
  }

  @Test
  public void aWriteMayComeFromAFixtureOrAClassInitializer() {
    assertThat(ranBy("readsTheFixture")).containsExactly("add>isZero");
    assertThat(ranBy("readsAConstant")).containsExactly("made>weight");
    assertThat(ranBy("readsAConstantAgain")).containsExactly("made>weight");
  }

  @Test
  public void namesTheCallsThatWouldCoverAMissedPair() {
    assertThat(Coverage.of(traced).defUse().neverTogether())
        .extracting(pair -> pair.first() + " " + pair.then())
        .contains("reset() add(int)", "new Gauge() isZero()", "clear() at(int)");
  }

  @Test
  public void withoutTracingThereAreNoPairs() {
    assertThat(counted.structure().defUse()).isNull();
  }

  private static Options options(String out) {
    return Options.storingIn(TEMPORARY.getRoot().toPath().resolve(out))
        .jvmArgs(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-ea"));
  }

  private static List<String> pairs(Predicate<DefUsePair> which) {
    return traced.structure().defUse().pairs().all().stream()
        .filter(which)
        .map(CoverageIT::name)
        .toList();
  }

  private static List<String> ranBy(String test) {
    Goals<DefUsePair> pairs = traced.structure().defUse().pairs();
    return Arrays.stream(pairs.byTest().get("state.StateTest#" + test).toArray())
        .mapToObj(index -> name(pairs.all().get(index)))
        .toList();
  }

  /** By the comments that end the two lines. */
  private static String name(DefUsePair pair) {
    return Stream.of(pair.definition().element(), pair.use().element())
        .map(end -> traced.sources().get(end.file()).text().lines().toList().get(end.line() - 1))
        .map(line -> line.replaceFirst(".*// ", ""))
        .collect(Collectors.joining(">"));
  }

  /** With what class initializers ran, which JaCoCo gives to the test. */
  private static Map<String, Ratio> own(Result result, String test) {
    Map<String, Ratio> figures = new TreeMap<>();
    for (CoverageCriterion criterion :
        List.of(CoverageCriterion.LINE, CoverageCriterion.BRANCH, CoverageCriterion.METHOD)) {
      Goals<Element> goals = criterion.goals(result).orElseThrow();
      ElementSet reached = goals.byTest().get("flow.FlowTest#" + test).union(goals.outside());
      for (int i = 0; i < goals.all().size(); i++) {
        Element goal = goals.all().get(i);
        String key =
            criterion
                + " "
                + (criterion == CoverageCriterion.METHOD
                    ? goal.method().className() + goal.method().name()
                    : goal.line());
        if (goal.file().startsWith("flow/")) {
          figures.put(key, figures.getOrDefault(key, Ratio.EMPTY).plus(reached.contains(i)));
        }
      }
    }
    return figures;
  }

  private static Map<String, Ratio> jacoco(String test) throws Exception {
    LoggerRuntime runtime = new LoggerRuntime();
    Path instrumented = TEMPORARY.newFolder(test, "flow").toPath();
    try (Stream<Path> classes = Files.list(main.resolve("flow"))) {
      for (Path file : classes.toList()) {
        Files.write(
            instrumented.resolve(file.getFileName()),
            new Instrumenter(runtime).instrument(Files.readAllBytes(file), ""));
      }
    }
    RuntimeData data = new RuntimeData();
    runtime.startup(data);
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {instrumented.getParent().toUri().toURL(), tests.toUri().toURL()})) {
      loader.setDefaultAssertionStatus(true);
      Class.forName("flow.Flow$Colour", true, loader);
      Class<?> type = loader.loadClass("flow.FlowTest");
      type.getMethod(test).invoke(type.getConstructor().newInstance());
    } finally {
      runtime.shutdown();
    }
    ExecutionDataStore store = new ExecutionDataStore();
    data.collect(store, new SessionInfoStore(), false);
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(store, coverage).analyzeAll(main.resolve("flow").toFile());
    Map<String, Ratio> figures = new TreeMap<>();
    for (IClassCoverage type : coverage.getClasses()) {
      type.getMethods()
          .forEach(
              method ->
                  figures.put(
                      "method " + type.getName().replace('/', '.') + method.getName(),
                      ratio(method.getMethodCounter())));
    }
    var file = coverage.getSourceFiles().iterator().next();
    for (int line = file.getFirstLine(); line <= file.getLastLine(); line++) {
      if (file.getLine(line).getStatus() != ICounter.EMPTY) {
        figures.put(
            "line " + line,
            Ratio.EMPTY.plus(file.getLine(line).getStatus() != ICounter.NOT_COVERED));
        figures.put("branch " + line, ratio(file.getLine(line).getBranchCounter()));
      }
    }
    figures.values().removeIf(Ratio.EMPTY::equals);
    return figures;
  }

  private static Ratio ratio(ICounter counter) {
    return new Ratio(counter.getCoveredCount(), counter.getTotalCount());
  }

  private static Path compile(String name, String classPath) throws IOException {
    Path classes = TEMPORARY.newFolder(name).toPath();
    try (Stream<Path> files = Files.walk(SOURCES.resolve(name))) {
      String[] arguments =
          Stream.concat(
                  Stream.of("-g", "-proc:none", "-d", classes.toString(), "-cp", classPath),
                  files.map(Path::toString).filter(file -> file.endsWith(".java")))
              .toArray(String[]::new);
      assertThat(
              ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
          .isZero();
    }
    return classes;
  }

  private static Path jarOf(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}
