package dev.faultline.studies.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.faultline.spectra.Result;
import dev.faultline.spectra.coverage.CoverageCriterion;
import dev.faultline.spectra.coverage.Ratio;
import dev.faultline.studies.Results;
import dev.faultline.studies.prioritize.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ProjectStudyTest {
  private static final Result RESULT =
      Results.lines(5)
          .test("p.T#a", "11100", "10000")
          .test("p.T#b[0]", "10000", "10000")
          .test("p.T#b[1]", "01000", "01000")
          .test("p.U#c", "00010", "00000")
          .test("p.U#excluded", "10001", "10001")
          .build();

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  private static String mutant(int line, String status, String killing, String succeeding) {
    return """
        <mutation detected='false' status='%s'><sourceFile>A.java</sourceFile>\
        <mutatedClass>p.A$In</mutatedClass><lineNumber>%d</lineNumber><indexes><index>1</index></indexes>\
        <killingTests>%s</killingTests><succeedingTests>%s</succeedingTests></mutation>
        """
        .formatted(status, line, killing, succeeding);
  }

  private PitReport read(String xml) throws IOException {
    return PitReport.read(Files.writeString(temporary.newFile().toPath(), xml));
  }

  private PitReport report() throws IOException {
    return read(
        "\uFEFF<?xml version='1.0'?>\r\n<mutations>"
            + mutant(1, "KILLED", "p.T.a(p.T)|p.T.b[0](p.T)", "p.T.renamed(p.T)")
            + mutant(2, "KILLED", "p.T.b[1](p.T)", "p.T.a(p.T)")
            + mutant(2, "TIMED_OUT", "", "")
            + mutant(3, "SURVIVED", "", "p.T.a(p.T)")
            + mutant(4, "KILLED", "p.U.c(p.U)", "")
            + mutant(5, "NO_COVERAGE", "", "")
            + "</mutations>");
  }

  private ProjectStudy study(long seed) throws IOException {
    return ProjectStudy.of("p", RESULT, report(), 100, seed);
  }

  @Test
  public void reportsWhatDoesNotMatch() throws IOException {
    assertThat(study(1).matching())
        .isEqualTo(
            new Matching(
                3,
                List.of("p.T.renamed(p.T)"),
                List.of("p.U#excluded"),
                5,
                Map.of("TIMED_OUT", 1L),
                0));
  }

  @Test
  public void countsSurvivorsByTheKindOfLine() throws IOException {
    assertThat(study(1).survival())
        .isEqualTo(new Survival(new Ratio(0, 3), new Ratio(1, 2), new Ratio(1, 1)));
  }

  @Test
  public void measuresEverySubset() throws IOException {
    Suites suites = study(1).scatter();
    Set<List<Double>> points = new HashSet<>();
    for (int i = 0; i < 100; i++) {
      points.add(
          List.of(
              suites.tests().get(i),
              suites.coverage().get(CoverageCriterion.LINE).get(i),
              suites.coverage().get(CoverageCriterion.CHECKED).get(i),
              suites.killed().get(i)));
    }
    assertThat(points)
        .containsExactlyInAnyOrder(
            List.of(1.0, 60.0, 20.0, 20.0),
            List.of(1.0, 40.0, 40.0, 40.0),
            List.of(1.0, 20.0, 0.0, 20.0),
            List.of(2.0, 60.0, 40.0, 40.0),
            List.of(2.0, 80.0, 20.0, 40.0),
            List.of(2.0, 60.0, 40.0, 60.0),
            List.of(3.0, 80.0, 40.0, 60.0));
  }

  @Test
  public void drawsWholeClassesAndFixedSizes() throws IOException {
    Pool pool = new Pool(RESULT, report());
    assertThat(new Sampling(Sampling.Unit.CLASS, 40).draw(pool, 50, new Random(1)))
        .extracting(BitSet::toString)
        .containsOnly("{0, 1}", "{2}");
    assertThat(new Sampling(Sampling.Unit.METHOD, 60).draw(pool, 50, new Random(1)))
        .extracting(BitSet::cardinality)
        .containsOnly(2);
  }

  @Test
  public void theSeedDecides() throws IOException {
    assertThat(study(7)).isEqualTo(study(7)).isNotEqualTo(study(8));
  }

  @Test
  public void ratesOrdersAndSubsets() throws IOException {
    ProjectStudy study = study(1);
    // By hits the order is a c b: the mutants fall at places 1, 3 and 2. By slices, b a c: 1, 1, 3.
    List<FaultDetection> additional =
        study.faultDetection().stream()
            .filter(each -> each.strategy() == Strategy.ADDITIONAL)
            .toList();
    assertThat(additional.get(0).apfd()).isCloseTo(1 - 6 / 9.0 + 1 / 6.0, within(1e-12));
    assertThat(additional.get(1).apfd()).isCloseTo(1 - 5 / 9.0 + 1 / 6.0, within(1e-12));
    assertThat(additional.get(1).subsetTests()).isOne();
    assertThat(additional.get(1).kept()).isEqualTo(new Ratio(2, 3));
    // One test in three kills the mutants with chances of 2/3, 1/3 and 1/3.
    assertThat(additional.get(1).keptByChance()).isCloseTo(400 / 9.0, within(1e-9));
    assertThat(study.apfdByChance()).isCloseTo(1 - (4 / 3.0 + 2 + 2) / 9 + 1 / 6.0, within(1e-12));
  }

  @Test
  public void augmentationKeepsOnlyTestsThatAddCoverage() {
    Augmentation grown =
        Augmentation.of(
            CoverageCriterion.LINE,
            Results.matrix("10", "01", "00"),
            Results.matrix("1000", "0100", "0011"),
            new Random(1));
    assertThat(grown.tests()).isEqualTo(2);
    assertThat(grown.killed()).containsExactly(25.0, 50.0);
  }

  @Test
  public void namesWhatIsWrongWithTheReport() throws IOException {
    String one = "<mutations>" + mutant(1, "KILLED", "q.V.v(q.V)", "") + "</mutations>";
    assertThatThrownBy(() -> read(one.replace("killingTests", "killingTest")))
        .hasMessageContaining("fullMutationMatrix");
    assertThatThrownBy(() -> read(one.substring(0, 90))).hasMessageContaining("well-formed");
    assertThatThrownBy(() -> read("<report/>")).hasMessageContaining("holds no mutant");
    PitReport foreign = read(one);
    assertThatThrownBy(() -> ProjectStudy.of("p", RESULT, foreign, 10, 1))
        .hasMessageContaining("no test in common");
  }
}
