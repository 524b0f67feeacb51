package state;

import org.junit.BeforeClass;
import org.junit.Test;

public class StateTest {
  private static Gauge shared;

  @BeforeClass
  public static void fill() {
    shared = new Gauge();
    shared.add(1);
  }

  @Test
  public void setsThenReads() {
    Counter counter = new Counter();
    counter.add(1);
    counter.get();
  }

  @Test
  public void usesTwoObjects() {
    Counter one = new Counter();
    Counter other = new Counter();
    one.reset();
    other.get();
  }

  @Test
  public void overwrites() {
    Counter counter = new Counter();
    counter.value = 5;
    counter.get();
    counter.twice(2);
  }

  @Test
  public void readsTheFixture() {
    shared.isZero();
  }

  @Test
  public void goesThroughReferences() {
    Plot plot = new Plot();
    plot.zoom();
    plot.width();
    plot.clear();
    plot.mark(1);
    plot.at(1);
  }

  @Test
  public void readsAConstant() {
    Level.LOW.weight();
  }

  @Test
  public void readsAConstantAgain() {
    Level.LOW.weight();
  }
}
