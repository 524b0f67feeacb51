import app.Work;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class Cases {
  @Test
  public void fails() {
    org.junit.Assert.assertEquals(0, Work.a());
  }

  @Test
  public void waits() throws Exception {
    System.out.println("waiting for " + Work.b());
    new java.io.File(System.getProperty("signal")).createNewFile();
    Thread.sleep(600_000);
  }
}
