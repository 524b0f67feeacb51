package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class AllowanceTest {
  @Test
  public void onceUsedUpItCoversOnlyTheFavouredMethods() {
    Allowance allowance = new Allowance(List.of("p.A#fails"), 100);
    allowance.spend(99);
    assertThat(allowance.covers("p.A#passes")).isTrue();

    allowance.spend(1);
    assertThat(
            List.of("p.A#fails", "p.A#fails[2]", "p.A#failsNot", "p.B#fails").stream()
                .filter(allowance::covers))
        .containsExactly("p.A#fails", "p.A#fails[2]");
  }

  @Test
  public void withoutFailuresThereIsNoLimit() {
    assertThat(new Allowance(List.of(), 0).covers("p.A#passes")).isTrue();
  }
}
