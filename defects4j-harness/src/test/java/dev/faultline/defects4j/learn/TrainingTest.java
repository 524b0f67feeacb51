package dev.faultline.defects4j.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.Scope;
import dev.faultline.defects4j.learn.BugFeatures.Line;
import dev.faultline.sbfl.model.Calibration;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class TrainingTest {
  private static final int LEARNED = FeatureTable.NAMES.indexOf("special-case");
  private static final int NEAR_MISS = FeatureTable.NAMES.indexOf("near-miss");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path out;

  @Before
  public void chooseFolder() {
    out = folder.getRoot().toPath();
  }

  @Test
  public void theFitFindsTheWeightThatDrewTheFaults() {
    for (int seed = 0; seed < 5; seed++) {
      Random random = new Random(seed);
      double weight = 1.5 * random.nextDouble() - 0.75;
      double odds = Math.pow(2, FeatureTable.SHARPNESS * weight);
      List<BugFeatures> bugs = new ArrayList<>();
      for (int id = 0; id < 2000; id++) {
        double first = odds / (odds + 1);
        bugs.add(bug("A", id, LEARNED, random.nextDouble() < first));
      }
      assertThat(ListwiseFit.of(bugs, Priors.ALL, Priors.ALL.means())[LEARNED])
          .isCloseTo(weight, within(0.125));
    }
  }

  @Test
  public void aProjectGainsNothingFromWhatOnlyItTeaches() throws IOException {
    store("A", 30, LEARNED, true);
    store("B", 10, LEARNED, false);
    new FeatureFiles(out).write(new BugFeatures(new Bug("B", 11), Scope.RELEVANT, List.of()));

    String summary = Training.write(List.of(out), out).replaceAll(" +", " ");

    assertThat(summary)
        .contains("| A | 30 | 0/30/30/30 |", "| B | 11 | 0/10/10/10 |")
        .contains("| whole suites | 40 |", "| relevant tests | 1 | 0/0/0/0 |")
        .contains("Top-1 is 0.0% (0.0 to 8.6) and Top-10 is 97.6% (87.4 to 99.6)")
        .doesNotContain("pollution");
    assertThat(Files.readAllLines(out.resolve("left-out.csv")))
        .contains("A,1,2.0,1.5,1.5,2.0,1.5," + out.getFileName(), "B,11,,,,,," + out.getFileName());
    assertThat(Files.readAllLines(out.resolve("weights.properties")))
        .anyMatch(line -> line.matches("special-case = [01]\\.(?!00).*"));
  }

  @Test
  public void theAblationTrainsAgainWithoutTheIngredient() throws IOException {
    store("A", 5, LEARNED, true);
    store("B", 5, LEARNED, true);

    assertThat(Training.write(List.of(out), out).replaceAll(" +", " "))
        .contains("| all | 10 | 10/10/10/10 |", "| special-case | 0/10/10/10 |");
  }

  @Test
  public void aProjectIsLeftOutOfEveryExperimentAtOnce() throws IOException {
    Path real = out.resolve("real");
    Path seeded = out.resolve("seeded");
    for (int id = 1; id <= 20; id++) {
      new FeatureFiles(real).write(bug("A", id, LEARNED, true));
      new FeatureFiles(seeded).write(bug("A", id, LEARNED, true));
    }
    new FeatureFiles(seeded).write(bug("B", 1, LEARNED, false));

    assertThat(Training.write(List.of(real, seeded), out).replaceAll(" +", " "))
        .containsSubsequence("## real", "| A | 20 | 0/20/", "## seeded", "| A | 20 | 0/20/")
        .contains("| trained without | real | seeded |");
  }

  @Test
  public void theCalibrationFindsTheLineThatDrewTheOutcomes() {
    for (int seed = 0; seed < 5; seed++) {
      Random random = new Random(seed);
      Calibration truth = new Calibration(2 * random.nextDouble() - 1, 0.3 + random.nextDouble());
      List<Claim> claims = new ArrayList<>();
      for (int i = 0; i < 5000; i++) {
        double share = random.nextDouble();
        claims.add(new Claim(1, share, random.nextDouble() < truth.chance(share)));
      }
      Calibration found = Claim.calibrate(claims);
      assertThat(found.offset()).isCloseTo(truth.offset(), within(0.125));
      assertThat(found.slope()).isCloseTo(truth.slope(), within(0.125));
    }
  }

  @Test
  public void aFixedWeightStays() throws IOException {
    store("A", 20, NEAR_MISS, false);
    store("B", 20, NEAR_MISS, false);
    Training.write(List.of(out), out);

    assertThat(Files.readAllLines(out.resolve("weights.properties"))).contains("near-miss = 4.50");
  }

  @Test
  public void whatCannotBeTrainedOnIsRefusedWithItsCause() throws IOException {
    assertRefused("is missing; 'faultline defects4j score' writes it");
    store("A", 1, LEARNED, true);
    assertRefused("two projects or more");

    Path file = out.resolve("features/A-1.csv.gz");
    byte[] whole = Files.readAllBytes(file);
    for (int length : new int[] {0, 5, whole.length / 2, whole.length - 1}) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertRefused("A-1.csv.gz is damaged");
    }
    try (OutputStream zipped = new GZIPOutputStream(Files.newOutputStream(file))) {
      zipped.write("scope,file,line\n".getBytes(StandardCharsets.UTF_8));
    }
    assertRefused("holds other features");
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(() -> Training.write(List.of(out), out))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  private void store(String project, int bugs, int feature, boolean marksFault) throws IOException {
    for (int id = 1; id <= bugs; id++) {
      new FeatureFiles(out).write(bug(project, id, feature, marksFault));
    }
  }

  /** Two lines in two methods, of which the first has the feature. */
  private static BugFeatures bug(String project, int id, int feature, boolean firstIsFaulty) {
    float[] marked = new float[FeatureTable.NAMES.size()];
    marked[feature] = 1;
    float[] plain = new float[marked.length];
    return new BugFeatures(
        new Bug(project, id),
        Scope.ALL,
        List.of(
            new Line(new Location("A.java", 1), 0, firstIsFaulty, firstIsFaulty, 1, 1, marked),
            new Line(new Location("A.java", 2), 1, !firstIsFaulty, !firstIsFaulty, 1, 1, plain)));
  }
}
