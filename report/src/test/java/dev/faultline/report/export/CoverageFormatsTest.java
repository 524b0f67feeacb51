package dev.faultline.report.export;

import static dev.faultline.report.export.Exports.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.report.samples.CartRun;
import dev.faultline.sbfl.Evidence;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.importer.Import;
import dev.faultline.spectra.importer.ImportFormat;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.jacoco.report.xml.XMLFormatter;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

public class CoverageFormatsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Result cart = Exports.withBranches();

  @Test
  public void lcovSumsExecutionsAndCountsWhatRanOutsideTests() {
    assertThat(text(ExportFormat.LCOV, cart))
        .containsSubsequence(
            "SF:src/main/java/shop/Cart.java\nFN:10,shop.Cart#add(int;int)\n",
            "BRDA:10,0,0,1\nBRDA:10,0,1,0\nBRDA:18,0,0,-\nBRDA:18,0,1,-\nBRF:4\nBRH:1\n",
            "DA:10,3\nDA:11,4\n",
            "DA:19,0\n",
            "LF:8\nLH:7\nend_of_record\n",
            "DA:4,1\n");
  }

  @Test
  public void aSliceSpectrumGivesCheckedCoverage() {
    assertThat(text(ExportFormat.LCOV, Evidence.SLICE, cart))
        .contains("DA:11,2\n", "DA:18,0\n", "DA:25,0\n", "DA:4,2\n")
        .doesNotContain("BRDA");
    assertThatThrownBy(() -> text(ExportFormat.LCOV, Evidence.HYBRID, cart))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("--spectrum hit");
  }

  @Test
  public void genhtmlReadsTheTracefile() throws Exception {
    Path root = folder.getRoot().toPath();
    for (SourceFile source : cart.sources().values()) {
      Files.createDirectories(root.resolve(source.path()).getParent());
      Files.writeString(root.resolve(source.path()), source.text());
    }
    Exports.export(ExportFormat.LCOV, Evidence.HIT).write(cart, root);

    assertThat(Exports.run(root, "genhtml", "--branch-coverage", "-o", "html", "lcov.info"))
        .contains("9 of 10 lines", "5 of 5 functions", "1 of 4 branches");
  }

  @Test
  public void lcovAndJacocoXmlImportAsTheSameLinesAndMethods() {
    Map.of(ExportFormat.LCOV, ImportFormat.LCOV, ExportFormat.JACOCO_XML, ImportFormat.JACOCO_XML)
        .forEach(
            (written, read) -> {
              Path file =
                  Exports.export(written, Evidence.HIT).write(cart, folder.getRoot().toPath());
              Result back = new Import(read, file).read();

              assertThat(back.elements())
                  .map(line -> line.location() + line.method().signature())
                  .isEqualTo(
                      cart.elements().stream()
                          .map(line -> line.location() + line.method().signature())
                          .toList());
              assertThat(back.rows().get(0).hit().toArray())
                  .containsExactly(0, 1, 2, 3, 4, 6, 7, 8, 9);
              assertThat(back.structure().branches().reached().stream()).containsExactly(0);
            });
  }

  @Test
  public void jacocoXmlIsValidAgainstJacocosOwnDtd() throws Exception {
    Document report = parse(text(ExportFormat.JACOCO_XML, cart), true);

    assertThat(
            at(
                report,
                "concat(/report/counter[@type='LINE']/@covered, '+', /report/counter[@type='LINE']/@missed)"))
        .isEqualTo("9+1");
    assertThat(at(report, "//sourcefile[@name='Cart.java']/line[@nr=10]/@cb")).isEqualTo("1");
    assertThat(at(report, "//method[@name='add']/counter[@type='COMPLEXITY']/@missed"))
        .isEqualTo("1");
  }

  @Test
  public void coberturaHasRatesSourcesAndConditions() throws Exception {
    Document report = parse(text(ExportFormat.COBERTURA, cart), false);

    assertThat(at(report, "concat(/coverage/@line-rate, ' ', /coverage/@branch-rate)"))
        .isEqualTo("0.9 0.25");
    assertThat(at(report, "concat(//source, ' ', //class/@filename)"))
        .isEqualTo(". src/main/java/shop/Cart.java");
    assertThat(at(report, "//class/lines/line[@number=10]/@condition-coverage"))
        .isEqualTo("50% (1/2)");
    assertThat(at(report, "//method[@name='add']/@complexity")).isEqualTo("2.0");
  }

  @Test
  public void xmlHoldsOnlyWhatXmlCan() throws Exception {
    assertThat(
            at(
                parse(text(ExportFormat.COBERTURA, Exports.hostile()), false),
                "//class[starts-with(@filename, 'my')]/@filename"))
        .startsWith("my src&/");
  }

  @Test
  public void coverallsHasAnEntryForEveryLineOfTheFile() throws Exception {
    Result result =
        CartRun.with(
            Map.of(CartRun.TAX, new SourceFile("Tax.java", "\n".repeat(8), "Tax.java")),
            CartRun.failing("T#t", ""));
    JsonNode tax =
        new ObjectMapper().readTree(text(ExportFormat.COVERALLS, result)).at("/source_files/1");

    assertThat(tax.get("coverage")).hasToString("[null,null,null,1,null,null,1,null]");
    assertThat(tax.get("source_digest").asText()).isEqualTo("8d1b69dd9bdc9df4a8073c7a8193c7af");
    assertThat(text(ExportFormat.COVERALLS, cart))
        .contains("\"branches\":[10,0,0,1,10,0,1,0,18,0,0,0,18,0,1,0]");
  }

  private static Document parse(String xml, boolean validate) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setValidating(validate);
    DocumentBuilder parser = factory.newDocumentBuilder();
    parser.setEntityResolver(
        (name, place) -> new InputSource(XMLFormatter.class.getResourceAsStream("report.dtd")));
    parser.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException e) throws SAXParseException {
            throw e;
          }
        });
    return parser.parse(new InputSource(new StringReader(xml)));
  }

  private static String at(Document document, String path) throws Exception {
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
  }
}
