package dev.faultline.report.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.Branch;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;

/** The source files of a Coveralls job. Whoever uploads it adds the token or the job's id. */
final class Coveralls {
  /** A class file has no higher line number, so only foreign data can. */
  private static final int MAX_LINE = 65_535;

  private Coveralls() {}

  static void write(SuiteCoverage coverage, Writer out) throws IOException {
    Json.line(
        out,
        json -> {
          json.writeArrayFieldStart("source_files");
          for (Map.Entry<String, GoalGroup> file : coverage.goals().byFile().entrySet()) {
            SourceFile source =
                coverage
                    .sources()
                    .getOrDefault(file.getKey(), new SourceFile(file.getKey(), "", file.getKey()));
            Json.object(
                json,
                fields -> file(coverage.path(file.getKey()), source, file.getValue(), fields));
          }
          json.writeEndArray();
        });
  }

  private static void file(String path, SourceFile source, GoalGroup goals, JsonGenerator json)
      throws IOException {
    json.writeStringField("name", path);
    json.writeStringField("source_digest", DigestUtils.md5Hex(source.text().getBytes(UTF_8)));
    TreeMap<Integer, Long> hits = new TreeMap<>();
    goals.lines().forEach(line -> hits.put(line.what().line(), line.hits()));
    long last =
        Math.max(
            source.text().lines().count(), hits.isEmpty() ? 0 : Math.min(hits.lastKey(), MAX_LINE));
    json.writeArrayFieldStart("coverage");
    for (int line = 1; line <= last; line++) {
      json.writeObject(hits.get(line));
    }
    json.writeEndArray();
    json.writeArrayFieldStart("branches");
    for (Decision decision : Decision.of(goals.branches())) {
      for (Goal<Branch> side : decision.sides()) {
        json.writeNumber(decision.line());
        json.writeNumber(decision.block());
        json.writeNumber(side.what().side());
        json.writeNumber(side.hits());
      }
    }
    json.writeEndArray();
  }
}
