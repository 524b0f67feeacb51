package dev.faultline.report.samples;

import static dev.faultline.spectra.Step.Dependence.BRANCH_NOT_TAKEN;
import static dev.faultline.spectra.Step.Dependence.CONTROL;
import static dev.faultline.spectra.Step.Dependence.CRITERION;
import static dev.faultline.spectra.Step.Dependence.DATA;
import static dev.faultline.spectra.Step.Dependence.RETURN;

import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A small run with every kind of evidence. The fault is line 11 of the cart: it ignores count. */
public final class CartRun {
  public static final String CART = "shop/Cart.java";
  public static final String TAX = "shop/Tax.java";
  public static final String TEST = "shop/CartTest.java";

  private static final String CART_SOURCE =
      """
      package shop;

      /** Adds up prices. */
      public class Cart {
        private int net;
        private int items;
        private String last;

        void add(int price, int count) {
          if (count > 0) {
            net += price;
          }
          items += count;
          last = "item " + price;
        }

        int total() {
          if (items > 9) {
            net -= 5;
          }
          return Tax.on(net);
        }

        void clear() {
          net = 0;
        }
      }
      """;

  private static final String TAX_SOURCE =
      """
      package shop;

      class Tax {
        static int percent = 20;

        static int on(int net) {
          return net + net * percent / 100;
        }
      }
      """;

  private static final String TEST_SOURCE =
      """
      package shop;

      public class CartTest {
        @Test public void twoOfAKind() {
          cart.add(10, 2);
          assertEquals(2, cart.items);
          assertEquals(24, cart.total());
        }

        @Test public void empty() {
          assertEquals(0, cart.total());
        }
      }
      """;

  private static final Method ADD = new Method("shop.Cart", "add", "(II)V");
  private static final Method TOTAL = new Method("shop.Cart", "total", "()I");

  private static final List<Element> ELEMENTS =
      List.of(
          element(CART, 10, ADD),
          element(CART, 11, ADD),
          element(CART, 13, ADD),
          element(CART, 14, ADD),
          element(CART, 18, TOTAL),
          element(CART, 19, TOTAL),
          element(CART, 21, TOTAL),
          element(CART, 25, new Method("shop.Cart", "clear", "()V")),
          element(TAX, 4, new Method("shop.Tax", "<clinit>", "()V")),
          element(TAX, 7, new Method("shop.Tax", "on", "(I)I")));

  private CartRun() {}

  public static Result result() {
    Slice total = slice(set(6, 9), set(4, 6, 9), set(8));
    Criterion check = new Criterion(Criterion.Kind.ASSERTION, new Location(TEST, 11), true, total);
    Slice all = slice(set(0, 1, 2, 3), set(0, 1, 2, 3), set());
    return with(
        failing("shop.CartTest#twoOfAKind", "java.lang.AssertionError: expected:<24> but was:<12>"),
        passing("shop.CartTest#empty", Status.COMPLETE, set(4, 6, 9), total, List.of(check)),
        passing("shop.CartTest#adds[1]", Status.APPROXIMATE, set(0, 1, 2, 3), all, List.of()),
        passing("shop.CartTest#adds[2]", Status.NO_CRITERION, set(0, 2, 3), Slice.EMPTY, List.of()),
        unsliced("shop.CartTest#clears", Outcome.PASSED, set(7)),
        unsliced("shop.CartTest#later", Outcome.SKIPPED, set()));
  }

  /** The same program with other tests. */
  public static Result with(Row... rows) {
    return with(
        Map.of(
            CART, new SourceFile("src/main/java/" + CART, CART_SOURCE, "src/main/java/" + CART),
            TAX, new SourceFile("src/main/java/" + TAX, TAX_SOURCE, "src/main/java/" + TAX),
            TEST, new SourceFile("src/test/java/" + TEST, TEST_SOURCE, "src/test/java/" + TEST)),
        rows);
  }

  public static Result with(Map<String, SourceFile> sources, Row... rows) {
    return new Result(
        ELEMENTS,
        List.of(rows),
        set(8),
        sources,
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  public static Row failing(String id, String message) {
    return failing(
        id,
        message,
        List.of(
            new Step(-1, new Location(TEST, 7), CRITERION, "", "", Observation.NONE),
            new Step(0, new Location(CART, 21), RETURN, "total", "", Observation.NONE),
            new Step(1, new Location(TAX, 7), RETURN, "on", "", Observation.NONE),
            new Step(1, new Location(CART, 11), DATA, "net", "", Observation.NONE),
            new Step(
                2, new Location(TAX, 4), DATA, "percent", "shop.Tax.<clinit>", Observation.NONE),
            new Step(3, new Location(CART, 10), CONTROL, "", "", Observation.NONE),
            new Step(1, new Location(CART, 18), BRANCH_NOT_TAKEN, "net", "", Observation.NONE),
            new Step(5, new Location(CART, 11), DATA, "later", "", Observation.NONE)));
  }

  public static Row failing(String id, String message, List<Step> chains) {
    Slice items = slice(set(2), set(2), set());
    Slice total = slice(set(0, 1, 6, 9), set(0, 1, 4, 6, 9), set(8));
    return new Row(
        id,
        Outcome.FAILED,
        Status.COMPLETE,
        "",
        2_500_000,
        message + "\n\tat shop.CartTest.twoOfAKind(CartTest.java:7)\n",
        set(0, 1, 2, 3, 4, 6, 9),
        Counts.of(1, 3, 1, 1, 2, 1, 1),
        slice(set(0, 1, 2, 6, 9), set(0, 1, 2, 4, 6, 9), set(8)),
        List.of(
            new Criterion(Criterion.Kind.ASSERTION, new Location(TEST, 6), true, items),
            new Criterion(Criterion.Kind.ASSERTION, new Location(TEST, 7), false, total)),
        chains,
        Facts.none());
  }

  /** A failure whose chain goes three times round lines 11 and 10 before it reaches line 13. */
  public static Row looping() {
    List<Step> steps = new ArrayList<>();
    steps.add(new Step(-1, new Location(TEST, 7), CRITERION, "", "", Observation.NONE));
    for (int line : new int[] {11, 10, 11, 10, 11, 10, 13}) {
      steps.add(
          new Step(steps.size() - 1, new Location(CART, line), DATA, "net", "", Observation.NONE));
    }
    return failing("shop.CartTest#loops", "", steps);
  }

  public static Row unsliced(String id, Outcome outcome, ElementSet hit) {
    return row(id, outcome, Status.NOT_SLICED, hit, Slice.EMPTY, List.of());
  }

  static Row passing(
      String id, Status status, ElementSet hit, Slice slice, List<Criterion> checks) {
    return row(id, Outcome.PASSED, status, hit, slice, checks);
  }

  private static Row row(
      String id,
      Outcome outcome,
      Status status,
      ElementSet hit,
      Slice slice,
      List<Criterion> checks) {
    String reason = status == Status.APPROXIMATE ? "trace budget reached" : "";
    return new Row(
        id,
        outcome,
        status,
        reason,
        0,
        "",
        hit,
        Counts.UNKNOWN,
        slice,
        checks,
        List.of(),
        Facts.none());
  }

  private static Element element(String file, int line, Method method) {
    return new Element(new Location(file, line), method);
  }

  private static Slice slice(ElementSet lines, ElementSet relevant, ElementSet inherited) {
    return new Slice(lines, relevant, inherited);
  }

  private static ElementSet set(int... elements) {
    return ElementSet.of(elements);
  }
}
