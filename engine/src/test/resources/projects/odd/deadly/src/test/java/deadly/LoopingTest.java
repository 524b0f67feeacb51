package deadly;

public class LoopingTest {
  @org.junit.Test public void loops() { core.Sums.spin(0); }
}
