package ng;

import org.testng.*;
import org.testng.annotations.Test;

public class Listed {
  static int calls;

  public static class Again implements IRetryAnalyzer {
    public boolean retry(ITestResult result) { return true; }
  }

  @Test(retryAnalyzer = Again.class)
  public void top() { Assert.assertEquals(++calls, 3); }

  @Test
  public void other() {}
}
