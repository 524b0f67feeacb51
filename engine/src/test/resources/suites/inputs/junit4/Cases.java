import static org.junit.Assert.assertEquals;

import app.Values;
import org.junit.*;
import org.junit.experimental.theories.*;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.*;

public class Cases {
  @RunWith(Parameterized.class)
  public static class Fields {
    @Parameter public int value;

    @Parameters
    public static Object[] numbers() {
      return new Object[] {0, Values.classField()};
    }

    @Test
    public void classField() {
      assertEquals(0, value);
    }
  }

  @RunWith(Parameterized.class)
  public static class Child extends support.Base {
    private final int value;

    public Child(int value) {
      this.value = value;
    }

    @Test
    public void inherited() {
      assertEquals(0, value);
    }
  }

  @RunWith(Theories.class)
  public static class Points {
    @DataPoints public static int[] numbers = {0, Values.dataPoint()};

    @Theory
    public void dataPoint(int value) {
      assertEquals(0, value);
    }
  }

  @RunWith(org.mockito.junit.MockitoJUnitRunner.class)
  public static class Spies {
    @org.mockito.Spy Values values = new Values().spied();

    @Test
    public void spied() {
      assertEquals(0, values.size);
    }
  }
}
