package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.Test;

public class ScreenWidthTest {
  @Test
  public void columnsCountIfTheyAreANumberAndElseALogHas120() {
    assertThat(ScreenWidth.of(Map.of("COLUMNS", "80"), false)).isEqualTo(80);
    assertThat(ScreenWidth.of(Map.of("COLUMNS", "3"), false)).isEqualTo(50);
    assertThat(ScreenWidth.of(Map.of("COLUMNS", "wide"), false)).isEqualTo(120);
    assertThat(ScreenWidth.of(Map.of(), false)).isEqualTo(120);
  }
}
