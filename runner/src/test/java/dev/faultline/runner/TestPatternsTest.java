package dev.faultline.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;

public class TestPatternsTest {
  private static final List<String> IDS =
      List.of(
          "a.b.Foo#x",
          "a.b.Foo#xy[1]",
          "a.b.Foo#xy[10]",
          "a.b.Foo$In#x",
          "a.b.FooBar#x",
          "Foo#z[*]");

  @Test
  public void aClassTakesInItsNestedClassesAndMayLackItsPackage() {
    assertThat(matching("a.b.Foo")).isEqualTo(IDS.subList(0, 4));
    assertThat(matching("FooBar")).containsExactly("a.b.FooBar#x");
  }

  @Test
  public void aMethodTakesInItsInvocationsButNoLongerName() {
    assertThat(matching("a.b.Foo#xy")).containsExactly("a.b.Foo#xy[1]", "a.b.Foo#xy[10]");
    assertThat(matching("a.b.Foo#xy[1]")).containsExactly("a.b.Foo#xy[1]");
  }

  @Test
  public void wildcardsCrossPackagesButAreLiteralInASuffix() {
    assertThat(matching("a.*Bar")).containsExactly("a.b.FooBar#x");
    assertThat(matching("*#x?")).containsExactly("a.b.Foo#xy[1]", "a.b.Foo#xy[10]");
    assertThat(matching("*#*[*]")).containsExactly("Foo#z[*]");
  }

  @Test
  public void aMethodPatternDoesNotMatchItsWholeClass() {
    assertThat(Stream.of("a.B#*", "a.B#c", "*#c"))
        .noneMatch(pattern -> new TestPatterns(List.of(pattern)).matches("a.B"));
  }

  private static List<String> matching(String pattern) {
    return IDS.stream().filter(new TestPatterns(List.of(pattern))::matches).toList();
  }
}
