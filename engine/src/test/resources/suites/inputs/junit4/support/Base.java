package support;

import app.Values;
import org.junit.runners.Parameterized.Parameters;

public abstract class Base {
  @Parameters
  public static Object[] numbers() {
    return new Object[] {0, Values.inherited()};
  }
}
