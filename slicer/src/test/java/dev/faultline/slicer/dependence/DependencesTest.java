package dev.faultline.slicer.dependence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.snippet.SlicedSnippet;
import dev.faultline.slicer.snippet.Snippet;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

/** Data, control, call and exception dependences, an instance at a time. */
public class DependencesTest {
  @Test
  public void aReadDependsOnTheLastWriteAlone() {
    Snippet.of(
            """
            int side;
            static int area(int n) {
              Code square = new Code();
              Code other = new Code();
              square.side = 1;     // out
              square.side = n;     // in
              other.side = 7;      // out
              int unused = n + 1;  // irrelevant
              return square.side * square.side;
            }""")
        .passes("assertEquals(9, area(3));")
        .isComplete();
  }

  @Test
  public void oneIterationCanBeInTheSliceWhileAnotherIsNot() {
    Snippet.of(
            """
            static int[] fill() {
              int[] cells = new int[2];
              for (int i = 0; i < 2; i++) {  // in
                if (i == 0) {
                  cells[i] = 5;              // out
                } else {
                  cells[i] = 6;              // in
                }
              }
              return cells;
            }""")
        .passes("assertEquals(6, fill()[1]);");
  }

  @Test
  public void aCallBringsInOnlyTheArgumentsThatAreUsed() {
    Snippet.of(
            """
            static int first(int a, int b) {
              return a;       // in
            }
            static int run() {
              int a = 1;      // in
              int b = 2;      // irrelevant
              return first(a, b);
            }""")
        .passes("assertEquals(1, run());");
  }

  @Test
  public void aHandlerDependsOnWhatCausedTheThrow() {
    Snippet.of(
            """
            static int divide() {
              int dividend = 4;  // out
              int divisor = 0;   // in
              try {
                return dividend / divisor;  // in
              } catch (ArithmeticException e) {
                return -1;       // in
              }
            }""")
        .passes("assertEquals(-1, divide());");
  }

  @Test
  public void whatAnEarlierTestLeftIsInherited() {
    Snippet.of(
            """
            static int limit;
            static int calls;
            static void configure() {
              limit = 3;  // inherited
              calls++;    // absent
            }""")
        .after("configure();")
        .fails("assertEquals(0, limit);")
        .isComplete();
  }

  @Test
  public void aChainNamesTheInstanceThatSuppliedTheValue() {
    String code =
        """
        static int[] fill() {
          int[] cells = new int[3];
          for (int i = 0; i < 3; i++) {
            cells[i] = i;  // in
          }
          return cells;
        }""";
    List<Long> instances = new ArrayList<>();
    for (int cell = 0; cell < 3; cell++) {
      SlicedSnippet sliced = Snippet.of(code).fails("assertEquals(9, fill()[" + cell + "]);");
      instances.add(sliced.chainTo(4).instance);
    }
    assertThat(instances).isSorted().doesNotHaveDuplicates();
  }
}
