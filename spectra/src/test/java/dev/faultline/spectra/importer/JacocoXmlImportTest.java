package dev.faultline.spectra.importer;

import static dev.faultline.spectra.importer.Inputs.assertRefused;
import static dev.faultline.spectra.importer.Inputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;

public class JacocoXmlImportTest {
  private static final String REPORT =
      """
      <report name="shop"><group name="core"><package name="p">
        <class name="p/A" sourcefilename="A.java">
          <method name="lambda$run$0" desc="()V" line="4"><counter type="LINE" missed="1" covered="0"/></method>
          <method name="run" desc="()V" line="3"><counter type="LINE" missed="0" covered="2"/></method>
        </class>
        <sourcefile name="A.java">
          <line nr="3" mi="1" ci="2" mb="1" cb="1"/><line nr="4" mi="2" ci="0"/><line nr="6" ci="1"/>
        </sourcefile>
      </package></group></report>
      """;

  @Rule public final Inputs inputs = new Inputs();

  @Test
  public void aReportIsOneRow() {
    Result result =
        xml("<!DOCTYPE report PUBLIC \"-//JACOCO//DTD Report 1.1//EN\" \"report.dtd\">" + REPORT)
            .read();

    assertThat(rows(result)).containsExactly("suite PASSED [p/A.java:3, p/A.java:6]");
    assertThat(result.elements())
        .extracting(line -> line.method().name())
        .containsExactly("run", "lambda$run$0", "run");
    assertThat(result.structure().methods().reached().stream()).containsExactly(0);
    assertThat(result.structure().branches().all()).hasSize(2);
  }

  @Test
  public void resolvesNoEntity() {
    Path part = inputs.file("part.txt", "<package name='leak'/>");
    Path dtd = inputs.file("broken.dtd", "reading this would be an error");

    assertRefused(
        xml(
            "<!DOCTYPE report [<!ENTITY e SYSTEM '"
                + part.toUri()
                + "'>]>"
                + REPORT.replace("</group>", "&e;</group>")),
        "not well-formed");
    assertThat(xml("<!DOCTYPE report SYSTEM '" + dtd.toUri() + "'>" + REPORT).read().elements())
        .hasSize(3);
  }

  @Test
  public void aMistakeIsNamedWithItsLine() {
    assertRefused(xml(REPORT.replace("nr=\"4\"", "nr=\"four\"")), "line 7", "'four'");
    assertRefused(xml(REPORT.substring(0, 200)), "line 3", "not well-formed");
    assertRefused(xml("<!DOCTYPE report [\4]>" + REPORT), "line 1", "not well-formed");
    assertRefused(xml("<coverage/>"), "not <coverage>");
  }

  private Import xml(String text) {
    return new Import(ImportFormat.JACOCO, inputs.file("suite.xml", text));
  }
}
