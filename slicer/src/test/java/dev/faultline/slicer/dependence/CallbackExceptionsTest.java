package dev.faultline.slicer.dependence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.snippet.SlicedSnippet;
import dev.faultline.slicer.snippet.Snippet;
import dev.faultline.spectra.Step.Dependence;
import org.junit.Test;

/** An exception that a library passes on reaches its handler from its throw, and is not read. */
public class CallbackExceptionsTest {
  @Test
  public void throughASort() {
    SlicedSnippet sliced =
        Snippet.of(
                """
            static int weight(String item) {
              String message = "empty item " + item.hashCode();  // out
              if (item.isEmpty())  // in
                throw new IllegalStateException(message);  // in
              return 1;
            }
            static int run(int n) {
              List<String> items = new ArrayList<>(List.of("a", ""));
              try {
                Collections.sort(items, Comparator.comparing(Code::weight));
              } catch (IllegalStateException e) {
                return -1;
              }
              return 1;
            }""")
            .fails("assertEquals(1, run(3));")
            .isComplete();
    assertThat(sliced.chainTo(4).dependence).isEqualTo(Dependence.EXCEPTION);
  }

  @Test
  public void aWrapperKeepsItsMessage() {

    Snippet.of(
            """
            static int weight(int n) {
              String message = "heavy " + n;  // in
              throw new IllegalStateException(message);
            }
            static int run(int n) {
              return CompletableFuture.completedFuture(n).thenApply(Code::weight)
                  .handle((value, failure) -> failure.getMessage().length()).join();
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }
}
