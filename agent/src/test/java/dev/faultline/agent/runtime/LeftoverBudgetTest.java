package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

public class LeftoverBudgetTest {
  private final LeftoverBudget budget = new LeftoverBudget();

  private int roomAfterSpending(int words) {
    budget.spend(words);
    budget.nextSpan();
    return budget.cap(Integer.MAX_VALUE);
  }

  @Test
  public void aThreadThatOverrunsTwiceInARowGetsLittleUntilItRests() {
    assertThat(roomAfterSpending(65_536)).isEqualTo(65_536);
    assertThat(roomAfterSpending(65_536)).isEqualTo(512);
    assertThat(roomAfterSpending(512)).isEqualTo(512);
    assertThat(roomAfterSpending(10)).isEqualTo(65_536);
  }

  @Test
  public void aBufferIsCutToWhatIsLeft() {
    budget.spend(65_530);

    assertThat(budget.cap(100)).isEqualTo(6);
    assertThat(budget.isSpent()).isFalse();
  }
}
