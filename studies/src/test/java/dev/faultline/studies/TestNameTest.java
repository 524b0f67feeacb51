package dev.faultline.studies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class TestNameTest {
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
        .allSatisfy(id -> assertThat(TestName.parse(id).methodKey()).isEqualTo("p.C.D#m"));
  }

  @Test
  public void keepsTheInvocationWhateverItHolds() {
    TestName expected = new TestName("p.C", "m", "[0: a.b#c(d)]");
    assertThat(TestName.parse("p.C#m[0: a.b#c(d)]")).isEqualTo(expected);
    assertThat(TestName.parse("m[0: a.b#c(d)](p.C)")).isEqualTo(expected);
  }
}
