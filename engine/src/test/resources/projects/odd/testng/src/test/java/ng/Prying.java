package ng;

public class Prying {
  @org.testng.annotations.Test public void needsWhatJacocoOpens() throws Exception {
    Throwable.class.getDeclaredField("detailMessage").setAccessible(true);
  }
}
