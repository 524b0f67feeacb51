package toy;

import java.util.TimeZone;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.SAXParserFactory;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestSuite;

public class ParcelTest extends TestCase {
  public ParcelTest(String name) {
    super(name);
  }

  public static Test suite() {
    TestSuite suite = new TestSuite();
    for (String name : new String[] {"testWeight", "testPrice", "testFree", "testFirst"}) {
      suite.addTest(new ParcelTest(name));
    }
    return suite;
  }

  public void testWeight() {
    Parcel.sent++;
    assertEquals(520, new Parcel(500).weight());
  }

  public void testPrice() {
    assertEquals(5, new Parcel(500).price());
  }

  public void testFree() {
    assertEquals("America/Los_Angeles", TimeZone.getDefault().getID());
    assertFalse(Parcel.class.desiredAssertionStatus());
    // The class path offers other parsers, and only the JDK's have no class loader.
    assertNull(DocumentBuilderFactory.newInstance().getClass().getClassLoader());
    assertNull(SAXParserFactory.newInstance().getClass().getClassLoader());
    assertEquals(0, Free.PARCEL.price());
  }

  /** Passes only when it runs alone. */
  public void testFirst() {
    assertEquals(0, Parcel.sent);
  }

  static class Free {
    static final Parcel PARCEL = new Parcel(0);
  }
}
