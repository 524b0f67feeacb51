package dev.faultline.report.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** One object for each test, with its four sets as lines by file. */
final class JsonLines {
  private JsonLines() {}

  static void write(Result result, Writer out) throws IOException {
    for (Row row : result.rows()) {
      Json.line(out, json -> test(row, result.elements(), json));
    }
  }

  private static void test(Row row, List<Element> elements, JsonGenerator json) throws IOException {
    json.writeStringField("id", row.id());
    json.writeStringField("outcome", row.outcome().name().toLowerCase(Locale.ROOT));
    json.writeStringField("status", row.status().label());
    if (!row.reason().isEmpty()) {
      json.writeStringField("reason", row.reason());
    }
    if (!row.failure().isEmpty()) {
      json.writeStringField("failure", row.failure());
    }
    set("hit", row.hit(), elements, json);
    set("slice", row.slice().lines(), elements, json);
    set("relevant", row.slice().relevant(), elements, json);
    set("inherited", row.slice().inherited(), elements, json);
  }

  private static void set(String name, ElementSet set, List<Element> elements, JsonGenerator json)
      throws IOException {
    json.writeObjectFieldStart(name);
    Map<String, Set<Integer>> files = new TreeMap<>();
    set.forEach(
        index -> {
          Location line = elements.get(index).location();
          files.computeIfAbsent(line.packagePath(), file -> new TreeSet<>()).add(line.line());
        });
    for (Map.Entry<String, Set<Integer>> file : files.entrySet()) {
      json.writeArrayFieldStart(file.getKey());
      for (int line : file.getValue()) {
        json.writeNumber(line);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }
}
