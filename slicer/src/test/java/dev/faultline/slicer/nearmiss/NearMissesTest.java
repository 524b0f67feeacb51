package dev.faultline.slicer.nearmiss;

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
}
