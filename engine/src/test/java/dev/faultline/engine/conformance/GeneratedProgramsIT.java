package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.BeforeClass;
import org.junit.Test;

/**
 * Properties of slices, checked by running the programs and not by reasoning about them. Program n
 * comes from seed n, and -Dfaultline.programs=N tries more of them.
 */
public class GeneratedProgramsIT {
  private static final int PROGRAMS = Integer.getInteger("faultline.programs", 100);
  private static final Path ROOT =
      Path.of("target/generated-programs", "" + PROGRAMS).toAbsolutePath();

  private static Program program;
  private static Rows rows;

  @BeforeClass
  public static void run() throws Exception {
    Path main = Files.createDirectories(ROOT.resolve("main"));
    Path test = Files.createDirectories(ROOT.resolve("test"));
    for (int n = 0; n < PROGRAMS; n++) {
      Files.writeString(main.resolve("P" + n + ".java"), Generator.source("P" + n, n));
    }
    Path plain = ROOT.resolve("plain");
    Compiler.javac(17).compile(List.of(main), List.of(main), plain);
    StringBuilder tests = new StringBuilder("public class AllTest {\n");
    for (int n = 0; n < PROGRAMS; n++) {
      tests.append(
          "@org.junit.Test public void p%d() { org.junit.Assert.assertEquals(%d, P%1$d.run()); }\n"
              .formatted(n, new Variation(plain, "P" + n, 0, 0).run()));
    }
    Files.writeString(test.resolve("AllTest.java"), tests + "}\n");
    program = Program.compile("generated", Compiler.javac(17), List.of(ROOT));
    rows = program.run(options -> options.jobs(1));
  }

  @Test
  public void tracedCodeVerifiesAndComputesTheSameValue() {
    assertThat(rows.all()).hasSize(PROGRAMS);
    assertThat(rows.all()).extracting(Row::outcome).containsOnly(Outcome.PASSED);
    assertThat(rows.all()).extracting(Row::status).containsOnly(Status.COMPLETE);
  }

  @Test
  public void aConstantOutsideRelevantDoesNotChangeTheAssertedValue() throws Exception {
    List<String> lost = new ArrayList<>();
    int tried = 0;
    for (int n = 0; n < PROGRAMS; n++) {
      Row row = rows.of("AllTest#p" + n);
      int value = new Variation(program.classes(), "P" + n, 0, 0).run();
      List<String> source = Files.readAllLines(ROOT.resolve("main/P" + n + ".java"));
      for (int line = 1; line <= source.size(); line++) {
        Location location = new Location("P" + n + ".java", line);
        if (rows.place(row, location) == Place.HIT
            && source.get(line - 1).matches(".*\\b\\d\\d.*")) {
          tried++;
          for (int change : new int[] {1, 2, 3, -40}) {
            if (new Variation(program.classes(), "P" + n, line, change).run() != value) {
              lost.add("%s, constants %+d: %s".formatted(location, change, source.get(line - 1)));
              break;
            }
          }
        }
      }
    }
    assertThat(lost).withFailMessage(() -> ROOT + "\n" + String.join("\n", lost)).isEmpty();
    // Otherwise relevant could be all of hit.
    assertThat(tried).isGreaterThan(2 * PROGRAMS);
  }

  /**
   * Sets of criteria take shortcuts: bit sets for labels, and no work for a line that has its label
   * already. The pass that finds a failure's chains takes none, and must reach the same lines.
   */
  @Test
  public void theSetsHoldTheLinesThatTheChainsReach() throws Exception {
    Map<String, String> sources = new HashMap<>();
    StringBuilder tests = new StringBuilder("public class RedTest {\n");
    for (int n = 0; n < PROGRAMS / 2; n++) {
      sources.put("P" + n, Generator.source("P" + n, n));
      // With over 15 checks, labels are numbers of sets. The pass meets the last check first.
      String held = "org.junit.Assert.assertTrue(one == 1);\n".repeat(n % 2 * 20);
      tests.append(
          """
          @org.junit.Test public void p%d() { int one = 1;
          try { org.junit.Assert.assertEquals(0.5, P%1$d.run(), 0); } finally { %s } }
          """
              .formatted(n, held));
    }
    sources.put("RedTest", tests + "}\n");
    Rows red = Program.of("red", ROOT.resolve("red"), sources).run(options -> options.rerun(false));
    assertThat(red.all()).hasSize(PROGRAMS / 2);
    for (Row row : red.all()) {
      Map<Location, Place> reached = new HashMap<>();
      List<Boolean> real = new ArrayList<>();
      for (Step step : row.chains()) {
        real.add(
            !step.dependence().isPotential() && (step.parent() < 0 || real.get(step.parent())));
        if (!step.location().file().equals("RedTest.java")) {
          // The shortest chain to a line comes first.
          reached.putIfAbsent(
              step.location(), real.get(real.size() - 1) ? Place.SLICE : Place.RELEVANT);
        }
      }
      assertThat(reached).as(row.id()).hasSize(row.slice().relevant().size());
      reached.forEach(
          (line, place) -> assertThat(red.place(row, line)).as("%s", line).isEqualTo(place));
    }
  }

  @Test
  public void rowsDependNeitherOnJobsNorOnTheOrderOfTests() throws Exception {
    List<String> order =
        new ArrayList<>(IntStream.range(0, PROGRAMS).mapToObj(n -> "AllTest#p" + n).toList());
    Collections.reverse(order);
    Path list = Files.write(ROOT.resolve("order.txt"), order);
    Rows other = program.run(options -> options.jobs(4).tests(List.of("@" + list)));

    assertThat(other.all()).extracting(Row::id).isEqualTo(order);
    for (Row row : rows.all()) {
      assertThat(other.of(row.id()))
          .as(row.id())
          .extracting(Row::hit, Row::slice, Row::criteria)
          .containsExactly(row.hit(), row.slice(), row.criteria());
    }
  }
}
