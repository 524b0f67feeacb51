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

  @Test
  public void aWrongIndexThatWasOverwrittenBeforeTheWholeArrayWasRead() {
    Snippet.of(
            """
            static String bits() {
              char[] bits = {'-', '-'};
              bits[1] = '1';  // relevant
              bits[1] = '0';
              return new String(bits);
            }""")
        .fails("assertEquals(\"10\", bits());");
  }

  @Test
  public void aClassInitializerThatLeftAFieldAlone() {
    String code =
        """
        static boolean on;
        static int level = 1;
        static {
          if (level > 1) {  // inherited
            %s;
          }
        }
        static void enable() { on = true; }""";
    for (String write : new String[] {"on = true", "enable()"}) {
      Snippet.of(code.formatted(write)).fails("assertTrue(on);");
      Snippet.of(code.formatted(write)).after("new Code();").fails("assertTrue(on);");
      Snippet.of(code.formatted(write)).fixture("", "new Code();").fails("assertTrue(on);");
    }
  }

  @Test
  public void aTableThatWasNeverFilledAndSoKeptABranchFromRunning() {
    String code =
        """
        static final Map<String, String> RULES = new HashMap<>();
        static { load(RULES, 0); }
        static void load(Map<String, String> rules, int count) {
          for (int i = 0; i < count; i++) {  // inherited
            rules.put("a", "b");
          }
        }
        static String apply(String text) {
          String result = text;
          if (RULES.get(text) != null) {
            result = RULES.get(text);
          }
          return result;
        }""";
    Snippet.of(code).after("new Code();").fails("assertEquals(\"b\", apply(\"a\"));");
    Snippet.of(code).fixture("", "new Code();").fails("assertEquals(\"b\", apply(\"a\"));");
  }

  @Test
  public void aCallbackThatKeptAnotherFromRunning() {
    Snippet.of(
            """
            static int seen;
            static boolean accepts(int value) {
              return value > 1;  // relevant
            }
            static void count() {
              Stream.of(1).filter(Code::accepts).forEach(value -> seen++);
            }""")
        .fails("count(); assertEquals(1, seen);");
  }

  @Test
  public void anIteratorThatKeptAnInheritedMethodFromChangingItsCollection() {
    Snippet.of(
            """
            static class Box extends AbstractCollection<String> {
              int size = 1;
              public int size() { return size; }
              public void clear() { size = 0; }
              public Iterator<String> iterator() {
                return new Iterator<>() {
                  public boolean hasNext() {
                    return false;  // relevant
                  }
                  public String next() { return "a"; }
                  public void remove() { clear(); }
                };
              }
            }""")
        .fails("Box box = new Box(); box.remove(\"a\"); assertEquals(0, box.size);");
  }

  @Test
  public void aSkippedWriteThroughAWrapperOfAnArray() {
    Snippet.of(
            """
            static void f(ByteBuffer b, int v) {
              if (v > 1)  // kept
                b.put((byte) 1);
            }""")
        .fails("byte[] a = {0}; f(ByteBuffer.wrap(a), 1); assertEquals(1, a[0]);");
  }
}
