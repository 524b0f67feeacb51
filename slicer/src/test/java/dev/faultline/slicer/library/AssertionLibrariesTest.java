package dev.faultline.slicer.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.snippet.SlicedSnippet;
import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** What assertion and mocking libraries look at without a call of traced code. */
public class AssertionLibrariesTest {
  private static final String BOXES =
      """
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""";

  private static final String BOX_SINK =
      """
            public interface Sink { int put(Box box); }
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""";

  private static final String GUARD =
      """
            static void take(int n) {
              int limit = n + 1;  // in
              if (limit < 0)  // in
                throw new IllegalArgumentException();
            }""";

  private static Snippet withAssertJ(String code) {
    return Snippet.of(code).using("org.assertj.core.api.Assertions");
  }

  @Test
  public void theExpectedSideOfARecursiveComparator() {
    withAssertJ(BOXES)
        .fails(
            "assertThat(List.of(new Box())).usingRecursiveFieldByFieldElementComparator()"
                + ".containsExactly(box(2));");
  }

  @Test
  public void theActualSideAfterAnotherStep() {
    withAssertJ(BOXES)
        .fails(
            "assertThat(List.of(box(2))).usingRecursiveFieldByFieldElementComparator()"
                + ".as(\"boxes\").filteredOn(Objects::nonNull).contains(new Box());");
  }

  @Test
  public void aComparatorThatUsesReflection() {
    withAssertJ(BOXES)
        .fails(
            "assertThat(new Box()).usingComparator("
                + "new org.assertj.core.api.recursive.comparison.RecursiveComparator()).isEqualTo(box(2));");
  }

  @Test
  public void aPlainAssertionReadsNoField() {
    Snippet.of(
            """
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // irrelevant
              return made;
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails(
            "assertThat(new Box()).usingRecursiveComparison().isEqualTo(new Box());"
                + " assertThat(List.of(box(2))).isEmpty();");
  }

  @Test
  public void theExpectedSideOfRefEq() {
    Snippet.of(BOX_SINK)
        .using("org.mockito.Mockito")
        .fails("Sink s = mock(Sink.class); s.put(new Box()); verify(s).put(refEq(box(2)));");
  }

  @Test
  public void theArgumentOfAStubWithRefEq() {
    Snippet.of(BOX_SINK)
        .using("org.mockito.Mockito")
        .fails(
            "Sink s = mock(Sink.class); when(s.put(refEq(new Box()))).thenReturn(1);"
                + " assertEquals(1, s.put(box(2)));");
  }

  @Test
  public void catchThrowableThatCaughtNothing() {
    withAssertJ(GUARD)
        .fails("Throwable t = catchThrowable(() -> take(-1)); assertThat(t).isNotNull();");
  }

  @Test
  public void catchThrowableOfTypeThatCaughtNothing() {
    withAssertJ(GUARD)
        .fails(
            "assertEquals(\"no\", catchThrowableOfType(Exception.class, () -> take(-1)).getMessage());");
  }

  @Test
  public void assertThatCodeThatThrewNothing() {
    withAssertJ(GUARD)
        .fails("assertThatCode(() -> take(-1)).isInstanceOf(RuntimeException.class);");
  }

  @Test
  public void assertThatCodeThatThrew() {
    withAssertJ(GUARD).fails("assertThatCode(() -> take(-5)).doesNotThrowAnyException();");
  }

  @Test
  public void aSoftAssertionThatCaughtNothing() {
    Snippet.of(GUARD)
        .fails(
            "var softly = new org.assertj.core.api.SoftAssertions();"
                + " softly.assertThatThrownBy(() -> take(-1)); softly.assertAll();");
  }

  @Test
  public void theChecksOfAssertAllAreIndependent() {
    SlicedSnippet sliced =
        Snippet.of(
                """
            static int first() { return 1; }  // in
            static int second() { return 2; }  // in""")
            .fails(
                "org.junit.jupiter.api.Assertions.assertAll("
                    + "() -> assertEquals(0, first()), () -> assertEquals(0, second()));");

    // Each of the two checks has one line, and assertAll itself has both.
    assertThat(sliced.test.criteria)
        .extracting(each -> each.slice.size())
        .containsExactlyInAnyOrder(1, 1, 2);
  }

  @Test
  public void mockitoKotlinsVerify() {
    Snippet.of(
            """
            public interface Sink { void put(int key); }
            static void run(Sink sink, int n) {
              if (n > 3)  // in
                sink.put(n);
            }""")
        .using("org.mockito.kotlin.VerificationKt")
        .fails("Sink s = org.mockito.Mockito.mock(Sink.class); run(s, 3); verify(s).put(3);");
  }
}
