package dev.faultline.engine.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.FailureVerdict;
import dev.faultline.spectra.FailureVerdict.Kind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.Test;

public class JudgeTest {
  private static final List<String> EARLIER =
      IntStream.range(0, 100).mapToObj(i -> "t" + i).toList();

  /** A test that fails as the predicates say. */
  private static final class Pretend implements Experiments {
    private final Predicate<List<String>> untraced;
    private final Predicate<List<String>> traced;
    private int runs;

    Pretend(Predicate<List<String>> untraced, Predicate<List<String>> traced) {
      this.untraced = untraced;
      this.traced = traced;
    }

    Pretend(Predicate<List<String>> fails) {
      this(fails, fails);
    }

    @Override
    public boolean failsUntraced(List<String> after) {
      runs++;
      return untraced.test(after);
    }

    @Override
    public boolean failsTraced(List<String> after) {
      runs++;
      return traced.test(after);
    }

    FailureVerdict verdict(String... suspects) throws IOException {
      Judge judge = new Judge(this);
      Optional<FailureVerdict> alone = judge.tryAlone();
      return alone.isPresent() ? alone.get() : judge.explain(List.of(suspects), EARLIER);
    }
  }

  @Test
  public void aRealFailureTakesOneRun() throws IOException {
    Pretend test = new Pretend(after -> true);

    assertThat(test.verdict().kind()).isEqualTo(Kind.REAL);
    assertThat(test.runs).isOne();
  }

  @Test
  public void aSuspectIsConfirmedWithoutASearch() throws IOException {
    Pretend test = new Pretend(after -> after.contains("t7"));

    assertThat(test.verdict("t3", "t7").polluter()).isEqualTo("t7");
    assertThat(test.runs).isLessThan(8);
  }

  @Test
  public void aPolluterThatNoChainNamesIsFoundWhereverItRan() throws IOException {
    for (String polluter : EARLIER) {
      FailureVerdict verdict = new Pretend(after -> after.contains(polluter)).verdict();

      assertThat(verdict.kind()).isEqualTo(Kind.ORDER_DEPENDENT);
      assertThat(verdict.polluter()).isEqualTo(polluter);
    }
  }

  @Test
  public void ofTwoTestsThatPolluteTogetherTheLaterIsNamed() throws IOException {
    FailureVerdict verdict =
        new Pretend(after -> after.containsAll(List.of("t4", "t80"))).verdict();

    assertThat(verdict.polluter()).isEqualTo("t80");
    assertThat(verdict.reason()).contains("some of the tests before");
  }

  @Test
  public void theAgentMayBreakATestAloneOrAfterOthers() throws IOException {
    assertThat(new Pretend(after -> false, after -> true).verdict().kind()).isEqualTo(Kind.TRACING);
    assertThat(new Pretend(after -> false, after -> after.size() > 50).verdict().kind())
        .isEqualTo(Kind.TRACING);
  }

  @Test
  public void aTestThatFailsEverySoOftenIsFlakyWhicheverExperimentItHits() throws IOException {
    for (int period = 2; period < 20; period++) {
      int[] run = {0};
      int every = period;

      assertThat(new Pretend(after -> ++run[0] % every == 0).verdict("t1").kind())
          .as("every %d", every)
          .isEqualTo(Kind.FLAKY);
    }
  }
}
