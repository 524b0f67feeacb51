package flow;

import org.junit.Test;

public class FlowTest {
  @Test
  public void first() {
    Flow.conditions(false, true, false);
    Flow.fallsThrough(1);
    Flow.fallsThrough(4);
    Flow.nested(1, 1);
    Flow.nested(1, 3);
    Flow.strings("BB");
    Flow.exhaustive(Flow.Colour.BLUE);
    Flow.cleansUp(true);
    Flow.lambda(1);
    new Flow.Point(1, 2).toString();
  }

  @Test
  public void second() {
    Flow.fallsThrough(9);
    Flow.fallsThrough(2);
    Flow.nested(0, 0);
    Flow.cleansUp(false);
    Flow.lambda(1).test(2);
    Flow.madeByATool(1);
  }
}
