package dev.faultline.report.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/** GitLab's code quality report: an array of issues, each of which needs a line. */
final class GitlabCodeQuality {
  private static final Location WHOLE_PROJECT = new Location(".", 1);

  private GitlabCodeQuality() {}

  static void write(List<Annotation> annotations, Result result, Writer out) throws IOException {
    Json.array(
        out,
        json -> {
          for (Annotation annotation : annotations) {
            if (annotation.place().isPresent() || annotation.rule() == Annotation.Rule.PROBLEM) {
              Location line = annotation.place().orElse(WHOLE_PROJECT);
              Json.object(json, issue -> issue(annotation, line, result, issue));
            }
          }
        });
  }

  private static void issue(Annotation annotation, Location line, Result result, JsonGenerator json)
      throws IOException {
    boolean failure = annotation.rule() != Annotation.Rule.SUSPECT_LINE;
    String check = "faultline/" + annotation.rule().label();
    json.writeStringField(
        "description", annotation.title() + ". " + annotation.text().replace("\n", " | "));
    json.writeStringField("check_name", check);
    // Without the rank and the values, which vary between runs.
    json.writeStringField(
        "fingerprint",
        DigestUtils.sha256Hex(String.join("\n", check, annotation.test(), line.toString())));
    json.writeStringField("severity", !annotation.real() ? "info" : failure ? "critical" : "major");
    json.writeObjectFieldStart("location");
    json.writeStringField("path", Annotation.path(line, result));
    Json.object(json, "lines", lines -> lines.writeNumberField("begin", Math.max(1, line.line())));
    json.writeEndObject();
  }
}
