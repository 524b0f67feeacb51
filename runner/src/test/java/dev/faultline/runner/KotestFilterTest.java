package dev.faultline.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.Test;

public class KotestFilterTest {
  @Test
  public void onlyTheNamedTestsAreLeftOut() {
    String filter = KotestFilter.allBut(Arrays.asList("first cup", "2 * 3, twice", "f[(1) holds]"));

    assertThat(filter).doesNotContain(",", "*");
    assertThat(
            Arrays.asList(
                "first cup", "tea.Brew/green -- first cup", "a -- 2 * 3, twice", "f(1) holds"))
        .noneMatch(path -> path.matches(filter));
    assertThat(Arrays.asList("green", "tea.Brew/green -- third cup", "the first cup"))
        .allMatch(path -> path.matches(filter));
  }
}
