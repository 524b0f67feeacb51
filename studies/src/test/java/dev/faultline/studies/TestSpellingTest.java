package dev.faultline.studies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class TestSpellingTest {
  @Test
  public void readsEveryToolsSpelling() {
    assertThat(
            List.of(
                "p.C$D#m",
                "p.C$D::m",
                "p.C.D.m",
                "p/C$D/m",
                "m(p.C$D)",
                "p.C$D#m(int)",
                "p.C$D#m()"))
        .allSatisfy(id -> assertThat(TestSpelling.parse(id).methodKey()).isEqualTo("p.C.D#m"));
  }

  @Test
  public void keepsTheInvocationWhateverItHolds() {
    TestSpelling expected = new TestSpelling("p.C", "m", "[0: a.b#c(d)]");
    assertThat(TestSpelling.parse("p.C#m[0: a.b#c(d)]")).isEqualTo(expected);
    assertThat(TestSpelling.parse("m[0: a.b#c(d)](p.C)")).isEqualTo(expected);
  }
}
