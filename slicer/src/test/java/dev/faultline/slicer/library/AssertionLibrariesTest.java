package dev.faultline.slicer.library;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** What assertion and mocking libraries look at without a call of traced code. */
public class AssertionLibrariesTest {
  @Test
  public void theExpectedSideOfARecursiveComparator() {
    Snippet.of(
            """
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails(
            "assertThat(List.of(new Box())).usingRecursiveFieldByFieldElementComparator()"
                + ".containsExactly(box(2));");
  }

  @Test
  public void theActualSideAfterAnotherStep() {
    Snippet.of(
            """
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails(
            "assertThat(List.of(box(2))).usingRecursiveFieldByFieldElementComparator()"
                + ".as(\"boxes\").filteredOn(Objects::nonNull).contains(new Box());");
  }

  @Test
  public void aComparatorThatUsesReflection() {
    Snippet.of(
            """
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""")
        .using("org.assertj.core.api.Assertions")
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
    Snippet.of(
            """
            public interface Sink { int put(Box box); }
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""")
        .using("org.mockito.Mockito")
        .fails("Sink s = mock(Sink.class); s.put(new Box()); verify(s).put(refEq(box(2)));");
  }

  @Test
  public void theArgumentOfAStubWithRefEq() {
    Snippet.of(
            """
            public interface Sink { int put(Box box); }
            public static class Box { int size; }
            static Box box(int n) {
              Box made = new Box();
              made.size = n + 1;  // in
              return made;
            }""")
        .using("org.mockito.Mockito")
        .fails(
            "Sink s = mock(Sink.class); when(s.put(refEq(new Box()))).thenReturn(1);"
                + " assertEquals(1, s.put(box(2)));");
  }

  @Test
  public void catchThrowableThatCaughtNothing() {
    Snippet.of(
            """
            static void take(int n) {
              int limit = n + 1;  // in
              if (limit < 0)  // in
                throw new IllegalArgumentException();
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails("Throwable t = catchThrowable(() -> take(-1)); assertThat(t).isNotNull();");
  }

  @Test
  public void catchThrowableOfTypeThatCaughtNothing() {
    Snippet.of(
            """
            static void take(int n) {
              int limit = n + 1;  // in
              if (limit < 0)  // in
                throw new IllegalArgumentException();
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails(
            "assertEquals(\"no\", catchThrowableOfType(Exception.class, () -> take(-1)).getMessage());");
  }

  @Test
  public void assertThatCodeThatThrewNothing() {
    Snippet.of(
            """
            static void take(int n) {
              int limit = n + 1;  // in
              if (limit < 0)  // in
                throw new IllegalArgumentException();
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails("assertThatCode(() -> take(-1)).isInstanceOf(RuntimeException.class);");
  }

  @Test
  public void assertThatCodeThatThrew() {
    Snippet.of(
            """
            static void take(int n) {
              int limit = n + 1;  // in
              if (limit < 0)  // in
                throw new IllegalArgumentException();
            }""")
        .using("org.assertj.core.api.Assertions")
        .fails("assertThatCode(() -> take(-5)).doesNotThrowAnyException();");
  }

  @Test
  public void aSoftAssertionThatCaughtNothing() {
    Snippet.of(
            """
            static void take(int n) {
              int limit = n + 1;  // in
              if (limit < 0)  // in
                throw new IllegalArgumentException();
            }""")
        .fails(
            "var softly = new org.assertj.core.api.SoftAssertions();"
                + " softly.assertThatThrownBy(() -> take(-1)); softly.assertAll();");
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
