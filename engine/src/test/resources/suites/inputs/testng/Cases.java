import static org.testng.Assert.assertEquals;

import app.Values;
import org.testng.ITestContext;
import org.testng.annotations.*;

public class Cases {
  @BeforeClass
  public void remember(ITestContext context) {
    context.setAttribute("key", Values.attribute());
  }

  @Test
  public void attribute(ITestContext context) {
    assertEquals(context.getAttribute("key"), (Object) 0);
  }

  @DataProvider
  public Object[][] numbers() {
    return new Object[][] {{0}, {Values.timed()}};
  }

  @Test(dataProvider = "numbers", timeOut = 600_000)
  public void timed(int value) {
    assertEquals(value, 0);
  }
}
