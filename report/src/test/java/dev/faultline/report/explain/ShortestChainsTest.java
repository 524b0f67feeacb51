package dev.faultline.report.explain;

import static dev.faultline.report.samples.CartRun.CART;
import static dev.faultline.report.samples.CartRun.TAX;
import static dev.faultline.report.samples.CartRun.TEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.samples.CartRun;
import dev.faultline.sbfl.diagnosis.Chain;
import dev.faultline.sbfl.diagnosis.ChainStep;
import dev.faultline.sbfl.diagnosis.ShortestChains;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Step.Dependence;
import java.util.List;
import java.util.Optional;
import org.junit.Test;

public class ShortestChainsTest {
  private static final Location FAULT = new Location(CART, 11);
  private final Row threeSteps = CartRun.failing("T#three", "");

  @Test
  public void endsAtTheFirstStepOnTheLine() {
    assertThat(chain(threeSteps, FAULT).orElseThrow().steps())
        .extracting(ChainStep::location)
        .containsExactly(new Location(TEST, 7), new Location(CART, 21), FAULT);
  }

  @Test
  public void goesRoundALoopOnce() {
    assertThat(chain(CartRun.looping(), new Location(CART, 13)).orElseThrow().steps())
        .extracting(step -> step.location().line())
        .containsExactly(7, 11, 10, 13);
  }

  @Test
  public void hasNoChainToALineOutsideTheTree() {
    Location bystander = new Location(CART, 14);
    assertThat(chain(threeSteps, bystander)).isEmpty();
    assertThat(ShortestChains.of(CartRun.result()).to(bystander)).isEmpty();
  }

  @Test
  public void takesTheShortestOfAllFailuresAndTheFirstOfEqualOnes() {
    Row[] rows = {threeSteps, twoSteps("T#a", Dependence.DATA), twoSteps("T#b", Dependence.DATA)};
    assertThat(ShortestChains.of(CartRun.with(rows)).to(FAULT)).isEqualTo(chain(rows[1], FAULT));
  }

  @Test
  public void prefersRealDependencesToAShorterPotentialOne() {
    Row potential = twoSteps("T#a", Dependence.WRONG_PLACE);
    assertThat(ShortestChains.of(CartRun.with(potential, threeSteps)).testOf(FAULT))
        .contains(threeSteps);
  }

  @Test
  public void labelsEachStepAndNamesWhereStateWasInheritedFrom() {
    Chain chain = chain(threeSteps, new Location(TAX, 4)).orElseThrow();
    assertThat(chain.steps().stream().map(ChainStep::label))
        .containsExactly(
            "failed assertion",
            "return from total()",
            "return from on()",
            "data through percent, inherited from shop.Tax.<clinit>");
  }

  @Test
  public void doesNotCallItAnExceptionWhenNoneCame() {
    Location check = new Location(TEST, 7);
    Row missing =
        new Row(
            "T#t",
            Outcome.FAILED,
            Status.COMPLETE,
            "",
            0,
            "",
            ElementSet.of(1),
            Counts.UNKNOWN,
            Slice.EMPTY,
            List.of(new Criterion(Criterion.Kind.MISSING_EXCEPTION, check, false, Slice.EMPTY)),
            List.of(
                new Step(-1, check, Dependence.CRITERION, "", "", Observation.NONE),
                new Step(0, FAULT, Dependence.EXCEPTION, "", "", Observation.NONE)),
            Facts.none());
    Chain chain = chain(missing, FAULT).orElseThrow();
    assertThat(chain.steps().stream().map(ChainStep::label))
        .containsExactly("expected exception never came", "ran instead of a throw");
  }

  private static Optional<Chain> chain(Row test, Location line) {
    return ShortestChains.of(CartRun.with(test)).to(line);
  }

  private static Row twoSteps(String id, Dependence dependence) {
    Step root = new Step(-1, new Location(TEST, 7), Dependence.CRITERION, "", "", Observation.NONE);
    return CartRun.failing(
        id, "", List.of(root, new Step(0, FAULT, dependence, "net", "", Observation.NONE)));
  }
}
