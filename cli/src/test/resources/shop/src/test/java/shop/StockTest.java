package shop;

import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import org.junit.Test;

public class StockTest {
  /** Fails every other time. */
  @Test
  public void isReady() throws IOException {
    File deliveries = new File("deliveries");
    try (Writer out = new FileWriter(deliveries, true)) {
      out.write('x');
    }
    assertTrue(Stock.isReady(deliveries.length()));
  }
}
