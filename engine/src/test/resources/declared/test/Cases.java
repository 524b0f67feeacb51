import static org.junit.Assert.assertEquals;

import org.junit.Test;

public class Cases {
  @Test
  public void price() {
    assertEquals(8, shop.Price.of(new java.util.Properties()));
  }

  @Test
  public void mapped() {
    assertEquals("b", new shop.MapperImpl().board("a"));
  }

  @Test
  public void rule() {
    throw new AssertionError(
        "Method <shop.Price.clock()> calls nanoTime in (Price.java:20)\n"
            + "Field <shop.Price.count> is not final in (Price.java:0)\n"
            + "Class <shop.Mapper> is an interface in (Mapper.java:0)\n"
            + "-> at shop.Price.of(Price.java:13)");
  }

  @Test
  public void namesakes() {
    assertEquals("", shop.Price.kind());
  }
}
