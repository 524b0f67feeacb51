import static org.junit.Assert.assertEquals;

import java.io.FileOutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

public class Cases {
  private static final List<Object> BEANS = new ArrayList<>();

  interface Bean {}

  static class Loader extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }

  static {
    try (FileOutputStream starts = new FileOutputStream("starts", true)) {
      byte[] bytes = Files.readAllBytes(Paths.get(Cases.class.getResource("Cases$Bean.class").toURI()));
      for (int i = 0; i < 5000; i++) {
        BEANS.add(new Loader().define(bytes));
      }
      starts.write(0);
      Thread.sleep(600);
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  @Test public void first() { assertEquals(1, 2); }
  @Test public void second() { assertEquals(1, 3); }
}
