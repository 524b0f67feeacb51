package dev.faultline.sbfl.feature;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import org.junit.Test;

public class TestWordsTest {
  @Test
  public void classAndMethodCountOnceEach() {
    assertThat(matches("p.XMLReaderTest#testReadNextTag", "nextTag")).isEqualTo(2);
    assertThat(matches("p.TestXmlReader_Basics#next_tag_is_skipped[2]", "nextTag")).isEqualTo(2);
    assertThat(matches("p.XMLReaderTest#testNext", "nextTag")).isEqualTo(1);
    assertThat(matches("p.ReaderTest#testConstructor", "<init>")).isEqualTo(1);
  }

  @Test
  public void packagesPartsOfWordsAndThePrefixNameNothing() {
    assertThat(matches("xml.reader.IssueTest#testSettings", "set")).isZero();
    assertThat(matches("p.IssueTest#testIt", "test")).isZero();
    assertThat(matches("", "")).isZero();
  }

  private static int matches(String test, String method) {
    Location location = new Location("p/XMLReader.java", 1);
    return new TestWords(test)
        .matches(new Element(location, new Method("p.XMLReader", method, "")));
  }
}
