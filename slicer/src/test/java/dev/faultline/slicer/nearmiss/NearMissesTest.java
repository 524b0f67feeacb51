package dev.faultline.slicer.nearmiss;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

public class NearMissesTest {
  private static void check(String code, String test) {
    Snippet.of(code).fails("Code code = new Code(); " + test).hasNearMisses("near miss");
  }

  @Test
  public void aWriteToAnotherFieldOfTheSameType() {
    check(
        """
        int width, height;
        String name;
        void setHeight(int value) {
          width = value;  // near miss
          name = "box";
        }""",
        "code.setHeight(3); assertEquals(3, code.height);");
  }

  @Test
  public void butNotWhereTheMethodWritesBoth() {
    check(
        """
        int width, height;
        void resize(int value) {
          width = value;       // irrelevant
          height = value + 1;
        }""",
        "code.resize(3); assertEquals(3, code.height);");
  }

  @Test
  public void aStoreIntoAnotherListEvenIfThatIsRead() {
    check(
        """
        final List<String> names = new ArrayList<>(), flags = new ArrayList<>();
        boolean addFlag(String flag) {
          names.add(flag);  // near miss
          return names.isEmpty();
        }""",
        "code.addFlag(\"x\"); assertEquals(1, code.flags.size());");
  }

  @Test
  public void aChangeOfAnotherLibraryObject() {
    check(
        """
        final AtomicBoolean done = new AtomicBoolean(), cancelled = new AtomicBoolean();
        void finish() {
          cancelled.set(true);  // near miss
        }""",
        "code.finish(); assertTrue(code.done.get());");
  }

  @Test
  public void aStoreIntoACopy() {
    String code =
        """
        final List<String> items = new ArrayList<>();
        List<String> items() {
          return new ArrayList<>(items);  // near miss
        }""";
    check(code, "code.items().add(\"x\"); assertEquals(1, code.items.size());");
  }

  @Test
  public void aCopyInTheWrongDirection() {
    check(
        """
        int[] copy(int[] from) {
          int[] to = new int[from.length];
          System.arraycopy(to, 0, from, 0, from.length);  // near miss
          return to;
        }""",
        "assertEquals(1, code.copy(new int[] {1})[0]);");
  }

  @Test
  public void aDroppedResultAndAnOverwrittenValue() {
    check(
        """
        String clean(String text) {
          String mark = null;
          text.trim();  // near miss
          mark = "!";   // near miss
          mark = "?";
          return text + mark;
        }""",
        "assertEquals(\"a!\", code.clean(\" a\"));");
  }

  @Test
  public void aParameterThatHidesItsField() {
    check(
        """
        int size;
        void resize(int size) {
          size = size;  // near miss
        }""",
        "code.resize(3); assertEquals(3, code.size);");
  }

  @Test
  public void aCallOfASiblingMethod() {
    check(
        """
        int count;
        boolean open;
        final Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        void increment() { count++; }
        void open() { open = true; }
        int step() {
          open();               // near miss
          return queue.peek();  // near miss
        }""",
        "code.step(); assertEquals(1, code.count - code.queue.size());");
  }

  @Test
  public void aClassInitializerThatSetsOneFieldTwiceAndItsSiblingNever() {
    String code =
        """
        static String first, second, third;
        static {
          first = "a";  // near miss
          first = "b";  // near miss
          third = "c";
        }""";
    String test = "assertEquals(\"b\", second);";
    Snippet.of(code).fails(test).hasNearMisses("near miss");
    Snippet.of(code).after("new Code();").fails(test).hasNearMisses("near miss");
  }

  @Test
  public void aFlagThatWouldHaveOpenedABranch() {
    check(
        """
        boolean stopped, quiet;
        int count;
        void stop() {
          quiet = true;  // near miss
        }
        void step() {
          if (stopped) { count = 1; }
        }""",
        "code.stop(); code.step(); assertEquals(1, code.count);");
  }

  @Test
  public void aStoreThatNoPathReadsIsDeadAndOneThatThisRunSkippedIsUnused() {
    String code =
        """
        static int mix(int left, int right, int step, boolean both) {
          left = 1;   // dead
          left = 2;
          step = 3;   // unused
          int result = both ? step : left;
          left += right;  // a running index
          right = result - right;  // dead
          return result;
        }""";
    var sliced = Snippet.of(code).fails("assertEquals(1, mix(0, 0, 0, false));");
    assertThat(sliced.test.nearMisses)
        .extracting(miss -> sliced.lines.get(miss.line()).number() + " " + miss.kind())
        .containsExactly("7 DEAD_STORE", "6 UNUSED_VALUE", "4 UNUSED_VALUE", "2 DEAD_STORE");
  }

  @Test
  public void butNotAWriteWhoseValueOrSetterHasTheFieldsName() {
    check(
        """
        String city, street, zip, phone, note;
        void setCity(String value) { city = value; }
        void move(String street, Code old) {
          this.street = street;
          zip = old.zip;
          note = street;  // near miss
        }""",
        "code.setCity(\"a\"); code.move(\"b\", new Code()); assertEquals(\"b\", code.phone);");
  }

  @Test
  public void norTheDroppedResultOfAGuard() {
    check(
        """
        static int positive(int value) {
          if (value < 0) { throw new IllegalArgumentException(); }
          return value;
        }
        static String checkNamed(String text) { return java.util.Objects.requireNonNull(text); }
        static int larger(int value) {
          value++;
          return value;
        }
        int size(String text, int more) {
          positive(more);
          checkNamed(text);
          larger(more);  // near miss
          return text.length() + more;
        }""",
        "assertEquals(3, code.size(\"a\", 1));");
  }

  @Test
  public void norTheDroppedResultOfAMock() {
    Snippet.of(
            """
            public interface Store { String save(String text); }
            static int submit(Store store) {
              store.save("a");  // out
              return 1;
            }""")
        .using("org.mockito.Mockito")
        .fails("assertEquals(2, submit(mock(Store.class)));")
        .hasNearMisses("near miss");
  }
}
