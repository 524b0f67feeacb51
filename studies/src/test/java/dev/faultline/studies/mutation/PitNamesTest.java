package dev.faultline.studies.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.Test;

public class PitNamesTest {
  private static String key(String name) {
    return PitNames.parse(name).methodKey();
  }

  @Test
  public void readsJUnit4() {
    assertThat(key("p.T.m(p.T)")).isEqualTo("p.T#m");
    assertThat(key("p.Suite.m[0: a.b(c)](p.T$In)")).isEqualTo("p.T.In#m");
    assertThat(key("p.T.m(1, 2) [0](p.T)")).isEqualTo("p.T#m");
  }

  @Test
  public void readsJUnit5() {
    String start = "p.T.[engine:junit-jupiter]/[class:p.T]/";
    assertThat(key(start + "[nested-class:In]/[method:m()]")).isEqualTo("p.T.In#m");
    assertThat(key(start + "[test-template:m(%5BI)]/[test-template-invocation:#2]"))
        .isEqualTo("p.T#m");
    assertThat(key(start + "[test-factory:m()]/[dynamic-test:#1]")).isEqualTo("p.T#m");
    assertThat(key("p.T.[engine:junit-vintage]/[runner:p.T]/[test:%5B0%5D]/[test:m%5B0%5D(p.T)]"))
        .isEqualTo("p.T#m");
  }

  @Test
  public void aBarInAParameterSplitsNothing() {
    assertThat(PitNames.split("p.T.m[a|b.c|](p.T)|p.T.n(p.T)|p.NgTest.o|p.T.m[||](p.T)"))
        .containsExactly("p.T.m[a|b.c|](p.T)", "p.T.n(p.T)", "p.NgTest.o", "p.T.m[||](p.T)");
    assertThat(PitNames.split("")).isEmpty();
  }
}
