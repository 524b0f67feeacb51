package dev.faultline.report.export;

import dev.faultline.report.terminal.PlainText;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** GitHub Actions' workflow commands, one a line, in which users' text can start no other. */
final class GithubCommands {
  /** GitHub drops what a step writes beyond this, at each level. */
  private static final int PER_LEVEL = 10;

  private GithubCommands() {}

  static void write(List<Annotation> annotations, Result result, Writer out) throws IOException {
    Map<String, Integer> written = new HashMap<>();
    for (Annotation annotation : annotations) {
      boolean failure = annotation.rule() != Annotation.Rule.SUSPECT_LINE;
      String level = !annotation.real() ? "notice" : failure ? "error" : "warning";
      if (written.merge(level, 1, Integer::sum) <= PER_LEVEL) {
        String place =
            annotation
                .place()
                .map(
                    line ->
                        "file="
                            + property(Annotation.path(line, result))
                            + ",line="
                            + Math.max(1, line.line())
                            + ",")
                .orElse("");
        out.write(
            "::"
                + level
                + " "
                + place
                + "title="
                + property(annotation.title())
                + "::"
                + data(annotation.text())
                + "\n");
      }
    }
  }

  private static String data(String text) {
    return PlainText.noLogCommand(text)
        .replace("%", "%25")
        .replace("\r", "%0D")
        .replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
