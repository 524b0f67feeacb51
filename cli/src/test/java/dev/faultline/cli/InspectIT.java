package dev.faultline.cli;

import static dev.faultline.cli.Call.faultline;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** One run of a small cart, and the questions that people ask of it. */
public class InspectIT {
  private static final String CART =
      """
      package shop; import java.util.*; public class Cart {
        int total; boolean member; final List<String> names = new ArrayList<>();
        void add(String name, int price) {
          names.add(name);
          total += price;
          if (member) {
            reward();
          }
        }
        void reward() {
          bonus();
        }
        void bonus() {
          total -= 5;
        }
        static int pick(int wanted) {
          int[] cells = new int[30];
          for (int i = 0; i < cells.length; i++) {
            cells[i] = i * 3;
          }
          return cells[wanted];
        }
        static int parse(String text) {
          int number = Integer.parseInt(text);
          return number;
        }
        static boolean heads() {
          Random luck = new Random();
          return luck.nextInt(1) == 0;
        }
      }
      """;
  private static final String SHELF =
      """
      package shop; import java.util.*; public class Shelf {
        final List<String> labels = new ArrayList<>(); String first;
        void put(int number) {
          String label = "no. " + number;
          labels.add(label);
          labels.add("spare");
        }
        String first() {
          for (String each : new ArrayList<>(labels)) {
            keep(each);
            break;
          }
          return first;
        }
        void keep(String label) {
          first = label;
        }
        private int[] counts; private int step = 41;
        class Counter {
          void count() {
            counts[0] = step + 1;
          }
        }
        int drain(long limit) {
          for (String each : labels) {
            first = each;
          }
          int left = 1;
          List<String> all = labels;
          all.clear();
          all.remove("none");
          if (Math.abs(limit) > limit + all.size()) { left++; }
          if ((left & 2) != 0) { left++; }
          return all.size() + left;
        }
      }
      """;
  private static final String TESTS =
      """
      package shop; import static org.junit.Assert.*; import org.junit.*; public class CartTest {
        @Test public void aTotal() {
          Cart cart = new Cart();
          cart.add("tea", 3);
          cart.add("jam", 4);
          cart.names.iterator().forEachRemaining(name -> {});
          assertEquals(2,
              cart.total);
        }
        @Test public void pick() { assertEquals(1, Cart.pick(25)); }
        @Test public void parse() { Cart.parse("4o"); }
        @Test public void passes() { assertEquals(6, Cart.pick(2)); }
        @Test public void passesToo() { assertEquals(7, Cart.parse("7")); }
        @Test public void shelf() { Shelf shelf = new Shelf(); shelf.put(1); assertNull(shelf.first()); }
        @Test public void inner() { new Shelf().new Counter().count(); }
        @Test public void drain() { Shelf shelf = new Shelf(); shelf.put(1); assertEquals(0, shelf.drain(-7)); }
        @Test public void flaky() throws Exception {
          java.io.File turn = new java.io.File("turn");
          assertTrue(Cart.heads() == (turn.delete() || !turn.createNewFile()));
        }
      }
      """;

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Path root;
  private static Path out;

  @BeforeClass
  public static void runOnce() throws IOException {
    root = FOLDER.getRoot().toPath();
    compile("Cart", CART, "main");
    compile("Shelf", SHELF, "main");
    compile("CartTest", TESTS, "test");
    out = run("out");
  }

  @Test
  public void aLineThatRanShowsEachExecutionAndWhereItsValuesCameFrom() throws IOException {
    JsonNode line = inspect("Cart.java:5");

    assertThat(line.get("total").asInt()).isEqualTo(2);
    JsonNode second = line.at("/executions/1");
    assertThat(values(second.get("read"))).containsExactly("total=3", "price=4");
    assertThat(values(second.get("written"))).containsExactly("total=7");
    assertThat(second.at("/read/0/from")).isEqualTo(line.at("/executions/0/id"));
    assertThat(inspect(second.at("/read/1/from").asText()).at("/executions/0/line").asInt())
        .isEqualTo(5);
  }

  @Test
  public void aStatementOnTwoLinesRunsEachOnce() throws IOException {
    assertThat(inspect("CartTest.java:7", "--test", "aTotal").get("total").asInt()).isEqualTo(1);
  }

  @Test
  public void aLoopIsSummedUpWithWhatTheFailureDependsOn() throws IOException {
    JsonNode loop = inspect("Cart.java:19", "--top", "2");

    assertThat(loop.get("total").asInt()).isEqualTo(30);
    assertThat(loop.get("executions"))
        .map(each -> values(each.get("written")).get(0))
        .containsExactly("cells[0]=0", "cells[25]=75");
    assertThat(loop.at("/ranges/0/most").asText()).isEqualTo("87");
    assertThat(inspect("Cart.java:18").get("total").asInt()).isEqualTo(31);
    assertThat(values(inspect("Cart.java:19", "--where", "i=7").at("/executions/0/written")))
        .containsExactly("cells[7]=21");
    assertThat(inspect("Cart.java:19", "--where", "i=7").has("ranges")).isFalse();
    assertThat(faultline("inspect", out, "Cart.java:19").out())
        .containsPattern("(?s)iteration 26  \\(the failure depends on it\\).*iteration 1\\b");
  }

  @Test
  public void aLineThatDidNotRunShowsItsGuardsThroughCallersThatNeverRan() throws IOException {
    JsonNode skipped = inspect("Cart.java:14", "--test", "aTotal");

    assertThat(skipped.get("executions")).isEmpty();
    assertThat(skipped.get("guards")).hasSize(2).allMatch(guard -> guard.get("line").asInt() == 6);
    assertThat(skipped.at("/guards/0/tested/0").asText()).isEqualTo("member is false");
    assertThat(faultline("why", out, "Cart.java:14").out())
        .contains("if (member) {", "member is false");
    assertThat(inspect("Cart.java:25", "--test", "parse").at("/guards/0/thrown").asText())
        .startsWith("NumberFormatException(");
  }

  @Test
  public void aMethodShowsItsCallsHoweverItIsSpelled() throws IOException {
    for (String spelling :
        List.of("Cart#add", "shop.Cart.add()", "Cart::add", "shop.Cart#add(String, int)")) {
      assertThat(values(inspect(spelling).at("/calls/1/arguments")))
          .as(spelling)
          .containsExactly("name=\"jam\"", "price=4");
    }
    assertThat(inspect("Cart#pick").at("/calls/0/result").asText()).isEqualTo("75");
    assertThat(inspect("Cart#parse").at("/calls/0/thrown").asText()).contains("For input string");
    assertThat(inspect("Cart::new", "--test", "aTotal").get("total").asInt()).isEqualTo(1);
    assertThat(inspect("\tat app//shop.Cart.add(Cart.java:5) ~[classes/:na]").get("total").asInt())
        .isEqualTo(2);
  }

  @Test
  public void aFieldShowsItsWrites() throws IOException {
    assertThat(inspect("Cart.total", "--test", "aTotal").get("executions"))
        .map(each -> values(each.get("written")).get(0))
        .containsExactly("total=3", "total=7");
  }

  @Test
  public void anExecutionShowsItsStackAndItsObjectsAsTheyWereThen() throws IOException {
    String id = inspect("Cart.java:4").at("/executions/1/id").asText();
    JsonNode execution = inspect(id).at("/executions/0");

    assertThat(execution.get("stack"))
        .map(frame -> frame.get("method").asText())
        .containsExactly("Cart#add", "CartTest#aTotal");
    assertThat(values(execution.get("variables")))
        .containsExactly("this=Cart", "name=\"jam\"", "price=4");
    assertThat(values(execution.at("/variables/0/members")))
        .containsExactlyInAnyOrder("names=ArrayList(size 1)", "total=3", "member=false");
    assertThat(values(inspect(id + ".names").at("/executions/0/variables/0/members")))
        .containsExactly("[0]=\"tea\"");
  }

  @Test
  public void aValueIsFollowedThroughFieldsArgumentsAndCopiesToTheLineThatMadeIt()
      throws IOException {
    String place = inspect("Shelf.java:13").at("/next/1/place").asText();
    JsonNode trail = inspect(place).get("trail");

    assertThat(place).endsWith(".first");
    assertThat(trail).map(each -> each.get("line").asInt()).containsExactly(16, 10, 9, 5, 4);
    assertThat(values(trail.at("/4/read"))).containsExactly("number=1");
    assertThat(inspect(place, "--top", "2").get("trail"))
        .map(each -> each.get("line").asInt())
        .containsExactly(16, 4);
    assertThat(faultline("inspect", out, place).out())
        .containsPattern("(?s)came through.*keep\\(each\\).*goes back to.*Shelf.java:4");
  }

  @Test
  public void aCallIsSteppedThroughAndOneWithoutAResultCanBeEntered() throws IOException {
    JsonNode steps =
        inspect("call" + inspect("Shelf.java:13").at("/executions/0/id").asText())
            .get("executions");

    assertThat(steps).map(each -> each.get("line").asInt()).containsExactly(9, 10, 11, 13);
    assertThat(steps.at("/1/called/0/method").asText()).isEqualTo("Shelf#keep");
    assertThat(inspect("call" + steps.at("/1/called/0/id").asText()).get("executions"))
        .map(each -> each.get("line").asInt())
        .containsExactly(16, 17);
  }

  @Test
  public void whatTheCompilerAddedOrAStoreNeverWroteIsNotShown() throws IOException {
    assertThat(values(inspect("Shelf.java:21").at("/executions/0/read")))
        .containsExactly("counts=null", "step=41");
    assertThat(faultline("why", out, "Shelf.java:21").out())
        .contains("exception from count()")
        .doesNotContain("= 42");
  }

  @Test
  public void aLineIsShownInItsSourceWhetherOrNotItRanOrHasCode() {
    for (int line : List.of(6, 7, 8)) {
      assertThat(faultline("inspect", out, "Cart.java:" + line, "--test", "aTotal").out())
          .contains(">  " + line)
          .containsPattern(
              "6 \\*( +)  if \\(member\\) \\{\\R.  7  \\1    reward\\(\\);\\R.  8  \\1  }\\R   9 \\*\\1}");
    }
  }

  @Test
  public void theIteratorOfALoopIsNotTakenForTheNextVariableInItsSlot() throws IOException {
    assertThat(inspect("Shelf.java:25").get("executions"))
        .flatMap(each -> values(each.get("written")))
        .containsExactly("each=\"no. 1\"", "each=\"spare\"");
    assertThat(faultline("inspect", out, "Shelf.java:25").out())
        .doesNotContain("<local", "left from");
    assertThat(values(inspect("Shelf.java:28").at("/executions/0/written")))
        .containsExactly("left=1");
  }

  @Test
  public void stepsThatAPagePassesOverAreMarked() throws IOException {
    String call =
        "call" + inspect("Cart.java:21", "--test", "pick").at("/executions/0/id").asText();
    List<String> all =
        inspect(call).get("executions").valueStream().map(each -> each.get("id").asText()).toList();
    JsonNode page = inspect(call, "--skip", "20", "--top", "20");

    int position = 0;
    for (JsonNode step : page.get("executions")) {
      position += page.path("gaps").path(step.get("id").asText()).asInt();
      assertThat(step.get("id").asText()).isEqualTo(all.get(position++));
    }
    assertThat(position).isGreaterThan(20);
    assertThat(faultline("inspect", out, call, "--skip", "20").out())
        .containsPattern("\\.{3} \\d+ executions? not listed");
  }

  @Test
  public void aTestOfWideNumbersShowsBothOfThem() throws IOException {
    assertThat(inspect("Shelf.java:32").at("/executions/0/tested/0").asText()).isEqualTo("7 > -7");
    assertThat(inspect("Shelf.java:33").at("/executions/0/tested/0").asText())
        .isEqualTo("the result is 2");
  }

  @Test
  public void aContainerNamesTheCallThatLastChangedIt() throws IOException {
    String cleared = inspect("Shelf.java:30").at("/executions/0/id").asText();
    JsonNode all = inspect(inspect("Shelf.java:34").at("/executions/0/id").asText() + ".all");

    assertThat(all.get("summary").asText())
        .endsWith("change at " + cleared + ", in shop/Shelf.java:30.");
    assertThat(all.at("/next/0/place").asText()).isEqualTo(cleared);
  }

  @Test
  public void anExceptionLeadsToWhereItWasThrown() throws IOException {
    JsonNode next = inspect("CartTest.java:11", "--test", "parse").at("/next/1");

    assertThat(next.get("about").asText()).isEqualTo("where the exception was thrown");
    assertThat(inspect(next.get("place").asText()).at("/executions/0/line").asInt()).isEqualTo(24);
  }

  @Test
  public void aFlakyGroupNamesWhereLuckEntered() throws IOException {
    JsonNode groups =
        new ObjectMapper()
            .readTree(faultline("diagnose", out, "--format", "json").out())
            .get("groups");

    assertThat(groups)
        .filteredOn(group -> group.has("chance"))
        .map(
            group ->
                group.get("verdict").asText()
                    + " "
                    + group.at("/chance/kind").asText()
                    + " "
                    + group.at("/chance/line"))
        .containsExactly("flaky random 29");
  }

  @Test
  public void aPassingTestIsRecordedOnDemandUnlessTheCodeHasChanged() throws IOException {
    String before = faultline("rank", out, "--format", "csv").out();

    assertThat(inspect("Cart#pick", "--test", "passes").at("/calls/0/result").asText())
        .isEqualTo("6");
    assertThat(faultline("rank", out, "--format", "csv").out()).isEqualTo(before);
    try {
      compile("Cart", CART.replace("i * 3", "3 * i"), "main");
      Call refused = faultline("inspect", out, "Cart#parse", "--test", "passesToo");
      assertThat(refused.status()).isEqualTo(2);
      assertThat(refused.err()).contains("the code has changed");
    } finally {
      compile("Cart", CART, "main");
    }
  }

  @Test
  public void withoutASecondRunTheGraphHasNoValuesUntilTheyAreAskedFor() {
    Path once = run("once", "--no-rerun", "--tests", "*#aTotal");

    assertThat(faultline("inspect", once, "Cart.java:5").out())
        .contains("ran 2 times", "total from @", "no test was to run twice");
    assertThat(faultline("inspect", once, "Cart.java:5", "--record").out()).contains("total = 7");
  }

  @Test
  public void aWrongPlaceGetsTheNextStep() {
    Map.of(
            "Cart.java:2000",
            "Try line 29",
            "Cart#nothing",
            "Check the name",
            "@999999",
            "Inspect a line",
            "Cart.java",
            "names no place")
        .forEach(
            (place, advice) -> assertThat(faultline("inspect", out, place).err()).contains(advice));
  }

  private static JsonNode inspect(String... words) throws IOException {
    Call call =
        faultline(
            Stream.concat(Stream.of("inspect", out, "--format", "json"), Stream.of(words))
                .toArray());
    assertThat(call.status()).as(call.err()).isZero();
    JsonNode answer = new ObjectMapper().readTree(call.out());
    assertThat(answer.get("next")).isNotEmpty();
    return answer;
  }

  private static List<String> values(JsonNode named) {
    return named
        .valueStream()
        .map(each -> each.get("name").asText() + "=" + each.path("value").asText())
        .toList();
  }

  private static Path run(String name, String... options) {
    Stream<Object> words =
        Stream.of(
            "run",
            root,
            "--classes",
            root.resolve("main"),
            "--test-classes",
            root.resolve("test"),
            "--classpath",
            Javac.junit(),
            "--sources",
            root.resolve("src"),
            "--workdir",
            root,
            "--out",
            root.resolve(name),
            "--no-report",
            "--jvm-arg=-XX:TieredStopAtLevel=1");
    assertThat(faultline(Stream.concat(words, Stream.of(options)).toArray()).status()).isZero();
    return root.resolve(name);
  }

  private static void compile(String name, String text, String to) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectories(root.resolve("src/shop")).resolve(name + ".java"), text);
    Javac.compile(file, root.resolve(to));
  }
}
