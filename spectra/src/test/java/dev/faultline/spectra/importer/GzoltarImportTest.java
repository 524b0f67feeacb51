package dev.faultline.spectra.importer;

import static dev.faultline.spectra.importer.Inputs.assertRefused;
import static dev.faultline.spectra.importer.Inputs.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

public class GzoltarImportTest {
  @Rule public final Inputs inputs = new Inputs();

  @Before
  public void writeReport() {
    inputs.file(
        "sfl/txt/spectra.csv",
        """
        name
        p.q$A$B#A$B(java.lang.String[],int):9
        $Top#<clinit>():2
        p.q$A$B#A$B():9
        """);
    inputs.file("sfl/txt/matrix.txt", "0 0 1 -\r\n0 1 0 +\r\n");
    inputs.file(
        "sfl/txt/tests.csv",
        """
        name,outcome,runtime,stacktrace
        T#a[1,2],FAIL,700,java.lang.AssertionError: at least 1, not 2 at T.a(T.java:5)
        T#b[x,FAIL,],PASS,12,
        """);
  }

  @Test
  public void readsNamesWithCommasAndJoinsColumnsOfOneLine() {
    Result result = data().read();

    assertThat(rows(result))
        .containsExactly("T#a[1,2] FAILED [p/q/A.java:9]", "T#b[x,FAIL,] PASSED [Top.java:2]");
    assertThat(result.elements())
        .extracting(Element::method)
        .containsExactly(
            new Method("Top", "<clinit>", "()"),
            new Method("p.q.A$B", "<init>", "([Ljava/lang/String;I)"));
    assertThat(result.rows().get(0).nanos()).isEqualTo(700);
    assertThat(result.rows().get(0).failure())
        .isEqualTo("java.lang.AssertionError: at least 1, not 2\n\tat T.a(T.java:5)");
    assertThat(result.warnings()).singleElement().asString().contains("3 columns became 2 lines");
  }

  @Test
  public void spellsALineAsItWasRead() {
    assertThat(data().read().elements())
        .extracting(GzoltarNames::of)
        .containsExactly("$Top#<clinit>():2", "p.q$A$B#A$B(java.lang.String[],int):9");
  }

  @Test
  public void findsTheReportFromAnyOfItsFiles() {
    Import fromFile = new Import(ImportFormat.GZOLTAR, inputs.root().resolve("sfl/txt/tests.csv"));
    assertThat(fromFile.read()).isEqualTo(data().read());
  }

  @Test
  public void readsTheOlderLayout() {
    inputs.file("old/spectra", "p.A$1#12\n");
    Import old = new Import(ImportFormat.GZOLTAR, inputs.file("old/matrix", "1 -\n0 +\n"));
    assertThat(rows(old.read())).containsExactly("test1 FAILED [p/A.java:12]", "test2 PASSED []");
  }

  @Test
  public void refusesFilesThatDoNotFitTogether() {
    inputs.file("sfl/txt/matrix.txt", "0 0 1 -\n0 1");
    assertRefused(data(), "matrix.txt, line 2", "cut short");
    inputs.file("sfl/txt/matrix.txt", "0 0 1 -\n");
    assertRefused(data(), "lists 2 tests", "has 1 rows");
    inputs.file("sfl/txt/matrix.txt", "0 0 1 1 -\n");
    assertRefused(data(), "line 1", "4 cells", "3 elements");
    inputs.file("sfl/txt/matrix.txt", "0 0 1 +\n");
    assertRefused(data(), "line 1", "the row passed");
  }

  private Import data() {
    return new Import(ImportFormat.GZOLTAR, inputs.root());
  }

  @Test
  public void readsFilesThatASpreadsheetSavedAgain() {
    Result clean = data().read();
    inputs.file(
        "sfl/txt/spectra.csv",
        "name;\r\np.q$A$B#A$B(java.lang.String[];int):9\r\n$Top#<clinit>():2;\r\n\"p.q$A$B#A$B():9\";\r\n");
    for (String tests :
        List.of(
            """
            name;outcome;runtime;stacktrace;;
            T#a[1;2];FAIL;7,00E+2;java.lang.AssertionError: at least 1;" not 2 at T.a(T.java:5)"
            T#b[x;FAIL;];PASS;12;
            ;;;;;
            """,
            """
            "name","outcome","runtime","stacktrace"
            "T#a[1,2]","FAIL","700","java.lang.AssertionError: at least 1, not 2 at T.a(T.java:5)"
            "T#b[x,FAIL,]","PASS","12",""
            """,
            """
            name,outcome,runtime,stacktrace,,
            T#a[1,2],FAIL,7.00E+2,java.lang.AssertionError: at least 1, not 2 at T.a(T.java:5),,
            T#b[x,FAIL,],PASS,12,
            """)) {
      inputs.file("sfl/txt/tests.csv", tests);

      assertThat(data().read()).as(tests).isEqualTo(clean);
    }
  }

  @Test
  public void quotesThatGzoltarWroteAreText() {
    inputs.file("sfl/txt/tests.csv", "T#a[1,\"\"],FAIL,7,E: <\"\">,\"b\" c\nT#b,PASS,1,\n");

    assertThat(data().read().rows().get(0).id()).isEqualTo("T#a[1,\"\"]");
    assertThat(data().read().rows().get(0).failure()).isEqualTo("E: <\"\">,\"b\" c");
  }

  @Test
  public void aBadEntryIsBlamedOnTheTestsFile() {
    inputs.file("sfl/txt/tests.csv", "name;outcome\nT#a;FAIL\nT#b;maybe\n");

    Inputs.assertRefused(data(), "tests.csv, line 3", "T#b,maybe");
  }
}
