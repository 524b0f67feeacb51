package dev.faultline.engine.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.FailureVerdict.Kind;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.Test;

public class JudgeTest {
  private static final List<String> EARLIER =
      IntStream.range(0, 100).mapToObj(i -> "t" + i).toList();

  private int jvms;

  /** How many trials the present JVM has run before this one. */
  private int round;

  private Finding judgeBy(Function<Trial, Answer.Kind> test, String... suspects)
      throws IOException {
    jvms = 0;
    Judge judge =
        new Judge(
            "T#t",
            true,
            trial -> {
              round = trial.mayBeWarm() ? round + 1 : 0;
              jvms += round == 0 ? 1 : 0;
              return new Answer(test.apply(trial), "it is skipped alone", round > 0);
            });
    Optional<Finding> alone = judge.confirm(false);
    return alone.isPresent() ? alone.get() : judge.explain(List.of(suspects), EARLIER);
  }

  private Finding judge(Predicate<Trial> fails, String... suspects) throws IOException {
    return judgeBy(
        trial -> fails.test(trial) ? Answer.Kind.FAILED_ALIKE : Answer.Kind.PASSED, suspects);
  }

  @Test
  public void aRealFailureTakesOneJvm() throws IOException {
    Finding finding = judge(trial -> true);

    assertThat(finding.kind()).isEqualTo(Kind.REAL);
    assertThat(finding.needs()).isEmpty();
    assertThat(jvms).isOne();
  }

  @Test
  public void whatAWarmJvmGetsWrongIsDecidedInNewOnes() throws IOException {
    assertThat(judge(trial -> round == 0).kind()).isEqualTo(Kind.REAL);
    assertThat(judge(trial -> round % 2 == 0).kind()).isEqualTo(Kind.REAL);
    assertThat(
            judgeBy(trial -> round == 0 ? Answer.Kind.FAILED_ALIKE : Answer.Kind.FAILED_OTHERWISE)
                .kind())
        .isEqualTo(Kind.REAL);
    assertThat(judge(trial -> round > 0 || trial.first().contains("t7")).needs())
        .containsExactly("t7");
  }

  @Test
  public void aSuspectIsConfirmedWithoutASearch() throws IOException {
    assertThat(judge(trial -> trial.first().contains("t7"), "t3", "t7").needs())
        .containsExactly("t7");
    assertThat(jvms).isLessThan(8);
  }

  @Test
  public void aPolluterThatNoChainNamesIsFoundWhereverItRan() throws IOException {
    for (String polluter : EARLIER) {
      Finding finding = judge(trial -> trial.first().contains(polluter));

      assertThat(finding.kind()).isEqualTo(Kind.ORDER_DEPENDENT);
      assertThat(finding.needs()).containsExactly(polluter);
    }
  }

  @Test
  public void ofTwoTestsThatPolluteTogetherBothAreNeededAndTheLaterIsNamed() throws IOException {
    Finding finding = judge(trial -> trial.first().containsAll(List.of("t4", "t80")));

    assertThat(finding.needs()).contains("t4").endsWith("t80");
    assertThat(finding.reason()).contains("after t80 and some of the tests before");
  }

  @Test
  public void aPolluterThatLeavesAFileIsNoChance() throws IOException {
    boolean[] file = {false};
    Predicate<Trial> fails = trial -> file[0] |= trial.first().contains("t7");

    assertThat(judge(fails, "t7").kind()).isEqualTo(Kind.ORDER_DEPENDENT);
    file[0] = false;
    assertThat(judge(fails).kind()).isEqualTo(Kind.UNKNOWN);
  }

  @Test
  public void theAgentMayBreakATestAloneOrAfterOthers() throws IOException {
    assertThat(judge(Trial::agent).kind()).isEqualTo(Kind.TRACING);
    Finding late = judge(trial -> trial.agent() && trial.first().size() > 50);
    assertThat(late.kind()).isEqualTo(Kind.TRACING);
    assertThat(late.needs()).isEqualTo(EARLIER);
  }

  @Test
  public void aFailureThatStopsForGoodIsNotFlaky() throws IOException {
    for (int times = 0; times < 5; times++) {
      int[] left = {times};
      Finding finding = judge(trial -> left[0]-- > 0);

      assertThat(finding.kind()).as("after %d", times).isEqualTo(Kind.UNKNOWN);
      assertThat(finding.reproduced()).isFalse();
    }
  }

  @Test
  public void aTestThatCannotStandAloneSaysWhatItNeeds() throws IOException {
    for (Answer.Kind alone : List.of(Answer.Kind.NOT_RUN, Answer.Kind.FAILED_OTHERWISE)) {
      Finding finding =
          judgeBy(trial -> trial.first().contains("t9") ? Answer.Kind.FAILED_ALIKE : alone);

      assertThat(finding.kind()).isEqualTo(Kind.UNKNOWN);
      assertThat(finding.needs()).containsExactly("t9");
      assertThat(judgeBy(trial -> alone).reproduced()).isFalse();
    }
  }

  @Test
  public void chanceIsSeldomTakenForACause() throws IOException {
    Random random = new Random(1);
    int tests = 4000;
    for (double rate : new double[] {0.5, 0.25, 0.1}) {
      Map<Kind, Integer> found = new EnumMap<>(Kind.class);
      for (int i = 0; i < tests; i++) {
        found.merge(judge(trial -> random.nextDouble() < rate, "t1", "t2").kind(), 1, Integer::sum);
      }
      int flaky = found.getOrDefault(Kind.FLAKY, 0);

      assertThat(tests - flaky - found.getOrDefault(Kind.UNKNOWN, 0))
          .as("%s", found)
          .isLessThan(tests / 20);
      assertThat(flaky).as("%s", found).isGreaterThan((int) (tests * Math.min(0.9, 3 * rate)));
    }
  }
}
