import static org.junit.Assert.assertEquals;

import app.Work;
import org.junit.Test;

public class Cases {
  public static void main(String[] arguments) {
    System.out.print(Work.a());
  }

  @Test
  public void hearsOnlyItsChild() throws Exception {
    String java = System.getProperty("java.home") + "/bin/java";
    Process child =
        new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), "Cases")
            .redirectErrorStream(true)
            .start();
    assertEquals('0' + Work.a(), child.getInputStream().read());
  }
}
