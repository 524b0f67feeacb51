package dev.faultline.slicer.potential;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

public class PotentialDependencesTest {
  @Test
  public void aBreakThatSkippedAWrite() {
    Snippet.of(
            """
            static int sum(int... values) {
              int sum = 0;
              for (int value : values) {
                if (value < 0) {
                  break;  // relevant
                }
                sum += value;
              }
              return sum;
            }""")
        .fails("assertEquals(4, sum(1, -1, 3));");
  }

  @Test
  public void aContinueThatLetTheLoopGoOn() {
    Snippet.of(
            """
            static int first(int... values) {
              int found = -1;
              for (int i = 0; i < values.length; i++) {
                if (values[i] > 0) {
                  found = i;
                  continue;  // relevant
                }
                Math.abs(i);
              }
              return found;
            }""")
        .fails("assertEquals(0, first(1, 2));");
  }

  @Test
  public void anEarlyReturnCountsOnlyForWhatItSkipped() {
    String code =
        """
        static int size;
        static int calls;
        static void grow(boolean full) {
          if (full) {
            return;  // %s
          }
          size++;
        }""";
    Snippet.of(code.formatted("relevant")).fails("grow(true); assertEquals(1, size);");
    Snippet.of(code.formatted("irrelevant")).passes("grow(true); assertEquals(0, calls);");
  }

  @Test
  public void aLibraryCallThatDidNotThrow() {
    Snippet.of(
            """
            static boolean isInt(String text) {
              String trimmed = text.trim();  // relevant
              try {
                Long.parseLong(trimmed);     // relevant
                return true;
              } catch (NumberFormatException e) {
                return false;
              }
            }""")
        .fails("assertFalse(isInt(\"99999999999\"));");
  }

  @Test
  public void aGuardInAFixtureCountsForAFailureAlone() {
    String code =
        """
        int limit;
        void setLimit(int value) {
          limit = value;
        }
        static Code load(int value) {
          Code made = new Code();
          if (value > 10) {  // %s
            made.setLimit(value);
          }
          return made;
        }""";
    Snippet.of(code.formatted("inherited"))
        .fixture("static Code code;", "code = load(5);")
        .fails("assertEquals(5, code.limit);");
    Snippet.of(code.formatted("absent"))
        .fixture("static Code code;", "code = load(5);")
        .passes("assertEquals(0, code.limit);");
  }

  @Test
  public void aWrongKeyInAClassInitializer() {
    Snippet.of(
            """
            static final Map<String, Integer> NUMBERS = new HashMap<>();
            static {
              NUMBERS.put("tow", 2);  // inherited
            }""")
        .fails("assertEquals((Integer) 2, NUMBERS.get(\"two\"));");
  }
}
