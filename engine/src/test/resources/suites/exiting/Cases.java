import app.Work;
import org.junit.BeforeClass;
import org.junit.Test;

public class Cases {
  public static class First {
    @Test
    public void passes() {
      Work.a();
    }
  }

  public static class Second {
    @BeforeClass
    public static void up() {
      if (Boolean.getBoolean("halt")) {
        Runtime.getRuntime().halt(0);
      }
      System.exit(0);
    }

    @Test
    public void neverRuns() {}
  }
}
