package dev.faultline.report.lookup;

import static dev.faultline.report.samples.CartRun.CART;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.report.samples.CartRun;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.util.List;
import java.util.Map;
import org.junit.Test;

public class LookupTest {
  private final Result result = CartRun.result();

  @Test
  public void findsALineHoweverItsFileIsNamed() {
    assertThat(
            List.of(
                "shop/Cart.java:11",
                "Cart.java:11",
                "./src/main/java/shop/Cart.java:11",
                "/home/me/app/src/main/java/shop/Cart.java:11:7",
                "C:\\app\\src\\main\\java\\shop\\Cart.java:11",
                "shop.Cart:11",
                " Cart:11 "))
        .extracting(text -> LineLookup.find(result, text))
        .containsOnly(new Location(CART, 11));
  }

  @Test
  public void listsTheFilesThatAShortNameCouldMean() {
    Result twins =
        CartRun.with(
            Map.of("golf/Cart.java", new SourceFile("golf/Cart.java", "", "golf/Cart.java")));
    assertThatThrownBy(() -> LineLookup.find(twins, "Cart.java:11"))
        .hasMessage("'Cart.java' matches 2 files. Name one:\n  golf/Cart.java\n  shop/Cart.java");
  }

  @Test
  public void rejectsWhatNamesNoLine() {
    for (String text :
        List.of("Cart.java", "Cart.java:x", "Cart.java:99999999999", "art.java:11")) {
      assertThatThrownBy(() -> LineLookup.find(result, text)).isInstanceOf(InputException.class);
    }
  }

  @Test
  public void findsATestAsOtherToolsSpellIt() {
    assertThat(List.of("shop.CartTest#empty", "CartTest.empty", "shop.CartTest::empty", "empty"))
        .extracting(name -> TestLookup.find(result, name).id())
        .containsOnly("shop.CartTest#empty");
  }

  @Test
  public void listsTheTestsThatANameCouldMean() {
    assertThatThrownBy(() -> TestLookup.find(result, "adds"))
        .hasMessageContainingAll("matches 2 tests", "adds[1]", "adds[2]");
    assertThatThrownBy(() -> TestLookup.find(result, "kind"))
        .hasMessageEndingWith("similar:\n  shop.CartTest#twoOfAKind");
    assertThatThrownBy(() -> TestLookup.find(result, "nope"))
        .hasMessageEndingWith("failed:\n  shop.CartTest#twoOfAKind");
  }
}
