import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.junit.Test;

public class Cases {
  @Test public void failsWithTheVariable() { assertTrue(System.getenv("FROM_VAULT") == null); }

  /** Reads the engine's temporary directory, which is what a kill would leave now. */
  @Test public void noFileHoldsIt() throws Exception {
    Path workspace = Paths.get(System.getProperty("faultline.parent")).getParent();
    boolean sawNotes = false;
    for (Path file : Files.walk(workspace).filter(Files::isRegularFile).toArray(Path[]::new)) {
      sawNotes |= file.getParent().toString().endsWith("forks") && Files.size(file) > 100;
      assertFalse(file.toString(), new String(Files.readAllBytes(file), "ISO-8859-1").contains("FROM_VAULT"));
    }
    assertTrue(sawNotes);
  }
}
