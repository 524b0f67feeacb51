package dev.faultline.sbfl.feature;

import static dev.faultline.sbfl.Rows.failed;
import static dev.faultline.sbfl.Rows.passed;
import static dev.faultline.sbfl.Rows.result;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.Level;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.model.Calibration;
import dev.faultline.sbfl.model.Contribution;
import dev.faultline.sbfl.model.Weights;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Step;
import java.util.List;
import java.util.Map;
import org.junit.Test;

public class NearMissesTest {
  private static final Location STORE = new Location("p/A.java", 3);
  private static final Location KEY = new Location("application.properties", 7);
  private static final List<Step> CHAIN =
      List.of(
          new Step(
              -1, new Location("T.java", 9), Step.Dependence.CRITERION, "", "", Observation.NONE),
          new Step(
              0,
              new Location("p/A.java", 1),
              Step.Dependence.RETURN,
              "rate",
              "",
              Observation.NONE));

  @Test
  public void aNearMissLeadsTheHybridAndNoOtherSpectrum() {
    Result result = result(4, missing(NearMiss.Kind.WRONG_TARGET, STORE));

    assertThat(rank(result, Evidence.HYBRID).get(0).location()).isEqualTo(STORE);
    assertThat(rank(result, Evidence.RELEVANT))
        .isEqualTo(rank(result(4, failed("sshh")), Evidence.RELEVANT));
    assertThat(new Ranker(result).evidence(RankingOptions.DEFAULT, STORE).get(0).feature())
        .isEqualTo("near-miss");
  }

  @Test
  public void aDeadStoreCountsMoreThanAnUnusedValueUnlessAPassingTestNeedsIt() {
    Row dead = missing(NearMiss.Kind.DEAD_STORE, STORE);
    Row unused = missing(NearMiss.Kind.UNUSED_VALUE, STORE);

    assertThat(raisedBy(dead, passed("..h."))).contains("near-miss.store");
    assertThat(raisedBy(dead, passed("..r."))).doesNotContain("near-miss.store");
    assertThat(raisedBy(unused, passed("..h."))).doesNotContain("near-miss.store");
  }

  private static List<String> raisedBy(Row... rows) {
    return new Ranker(result(4, rows))
        .evidence(RankingOptions.DEFAULT, STORE).stream()
            .filter(Contribution::raised)
            .map(Contribution::feature)
            .toList();
  }

  @Test
  public void oneThatPassingChecksDependOnDoesNot() {
    Result result =
        result(
            4,
            missing(NearMiss.Kind.WRONG_TARGET, STORE),
            passed("sss."),
            passed("sssh"),
            passed("ssss"));

    assertThat(rank(result, Evidence.HYBRID).get(0).location()).isNotEqualTo(STORE);
  }

  @Test
  public void aDeclarationFollowsItsUserInTheHybridAlone() {
    Result result = result(4, missing(NearMiss.Kind.DECLARATION, KEY), passed("hs.."));

    assertThat(rank(result, Evidence.HYBRID))
        .extracting(Suspect::location)
        .startsWith(CHAIN.get(1).location(), KEY)
        .hasSize(5);
    assertThat(Ranking.of(result, RankingOptions.DEFAULT.with(Level.CLASS)).suspects())
        .extracting(suspect -> suspect.name(Level.CLASS))
        .containsExactly("p.A$0", KEY.file());
    for (Evidence pure : List.of(Evidence.HIT, Evidence.COUNT, Evidence.SLICE, Evidence.RELEVANT)) {
      assertThat(rank(result, pure)).extracting(Suspect::location).hasSize(4).doesNotContain(KEY);
    }
  }

  @Test
  public void theWeightsNameTheFeaturesAndDecideAlone() {
    assertThat(Weights.SHIPPED.byFeature().keySet())
        .containsExactlyInAnyOrderElementsOf(Features.ALL.stream().map(Feature::name).toList());
    Ranker deaf =
        new Ranker(
            result(4, missing(NearMiss.Kind.UNUSED_VALUE, STORE)),
            new Weights(Map.of(), new Calibration(0, 1)));

    assertThat(deaf.rank(RankingOptions.DEFAULT).suspectOf(2).rank()).isEqualTo(3.5);
  }

  private static Row missing(NearMiss.Kind kind, Location line) {
    return failed("sshh")
        .withChains(CHAIN)
        .with(Fact.NEAR_MISSES, List.of(new NearMiss(kind, line, "rate", 1)));
  }

  private static List<Suspect> rank(Result result, Evidence evidence) {
    return Ranking.of(result, RankingOptions.DEFAULT.with(evidence)).suspects();
  }
}
