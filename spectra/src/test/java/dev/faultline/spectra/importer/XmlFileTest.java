package dev.faultline.spectra.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class XmlFileTest {
  /** What newer JDKs set to 100,000 by default. */
  private static final List<String> LIMITS =
      List.of("jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void escapesCountAgainstNoLimit() throws IOException {
    Path file = folder.newFile().toPath();
    Files.writeString(file, "<a>" + "<m name='&lt;init&gt;'/>".repeat(60_000) + "</a>");
    LIMITS.forEach(limit -> System.setProperty(limit, "100000"));
    try {
      int elements =
          XmlFile.read(
              file,
              xml -> {
                int count = 0;
                while (xml.hasNext()) {
                  xml.next();
                  count += xml.isStartElement() ? 1 : 0;
                }
                return count;
              });

      assertThat(elements).isEqualTo(60_001);
    } finally {
      LIMITS.forEach(System::clearProperty);
    }
  }
}
