package dev.faultline.report.export;

import dev.faultline.report.terminal.PlainText;
import dev.faultline.sbfl.Formula;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.Ranking;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.sbfl.Suspect;
import dev.faultline.sbfl.formula.SpectrumMatrix;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Spectrum;
import dev.faultline.spectra.importer.GzoltarNames;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** GZoltar's text report. The hybrid has no matrix, so its rankings stand beside the hit matrix. */
final class GzoltarFiles {
  /** In characters of up to three bytes; GZoltar stops at 65,534 bytes. */
  private static final int MAX_TRACE = 21_000;

  /**
   * The format has no quoting, so a separator inside text starts a cell that could be a formula.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(^|[,;])(?=[ \"]*+(?:[=@]|[+-](?![\\d.]++(?:[,;\\]]|$))))");

  private GzoltarFiles() {}

  static void write(Result result, RankingOptions options, Path directory) throws IOException {
    SpectrumMatrix matrix =
        SpectrumMatrix.of(
            result, options.evidence().spectrum().orElse(Spectrum.HIT), options.rows());
    List<Element> elements = result.elements();
    Map<Element, String> names =
        elements.stream()
            .distinct()
            .collect(
                Collectors.toMap(element -> element, element -> inert(GzoltarNames.of(element))));
    TextOutput.write(
        directory.resolve("spectra.csv"),
        out ->
            out.write(
                elements.stream()
                    .map(element -> names.get(element) + "\n")
                    .collect(Collectors.joining("", "name\n", ""))));
    TextOutput.write(directory.resolve("matrix.txt"), out -> matrix(matrix, elements.size(), out));
    TextOutput.write(directory.resolve("tests.csv"), out -> tests(matrix, out));
    TextOutput.write(
        directory.resolve(GzoltarNames.SOURCES_FILE), out -> unusualFiles(elements, out));
    Ranker ranker = new Ranker(result);
    for (Formula formula : Formula.values()) {
      Ranking ranking = ranker.rank(options.with(formula));
      TextOutput.write(
          directory.resolve(formula + ".ranking.csv"), out -> ranking(ranking, names, out));
    }
  }

  private static void matrix(SpectrumMatrix matrix, int width, Writer out) throws IOException {
    char[] zeros = "0 ".repeat(width).toCharArray();
    for (SpectrumMatrix.Entry row : matrix.rows()) {
      char[] cells = zeros.clone();
      row.elements().forEach(element -> cells[2 * element] = '1');
      out.write(cells);
      out.write(row.failed() ? "-\n" : "+\n");
    }
  }

  private static void tests(SpectrumMatrix matrix, Writer out) throws IOException {
    out.write("name,outcome,runtime,stacktrace\n");
    for (SpectrumMatrix.Entry row : matrix.rows()) {
      String trace = row.failed() ? row.test().failure().replaceAll("\\R\\s*", " ").strip() : "";
      out.write(
          inert(row.id())
              + (row.failed() ? ",FAIL," : ",PASS,")
              + row.test().nanos()
              + ","
              + PlainText.line(inert(trace), MAX_TRACE)
              + "\n");
    }
  }

  private static void unusualFiles(List<Element> elements, Writer out) throws IOException {
    Map<String, String> files = new TreeMap<>();
    elements.forEach(
        element -> files.put(element.method().className(), element.location().packagePath()));
    for (Map.Entry<String, String> file : files.entrySet()) {
      if (!file.getValue().equals(GzoltarNames.usualFile(file.getKey()))) {
        out.write(PlainText.line(file.getKey()) + "\t" + PlainText.line(file.getValue()) + "\n");
      }
    }
  }

  private static void ranking(Ranking ranking, Map<Element, String> names, Writer out)
      throws IOException {
    out.write("name;suspiciousness_value\n");
    for (Suspect suspect : ranking.suspects()) {
      // The hybrid also ranks declarations, which are no columns of the matrix.
      if (names.containsKey(suspect.element())) {
        out.write(names.get(suspect.element()) + ";" + suspect.score() + "\n");
      }
    }
  }

  private static String inert(String text) {
    return FORMULA.matcher(PlainText.line(text)).replaceAll("$1'");
  }
}
