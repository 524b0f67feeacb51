package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The files, methods and lines that the page knows. Data files name a file by its position. */
final class ProgramData {
  /** A file whose elements are those from {@code first} up to {@code end}; tests have none. */
  record File(String name, @Nullable SourceFile source, int first, int end) {}

  private final List<Element> elements;
  private final List<File> files;

  ProgramData(Result result) {
    elements = result.elements();
    Map<String, File> byName = new TreeMap<>();
    result.sources().forEach((name, source) -> byName.put(name, new File(name, source, 0, 0)));
    int first = 0;
    for (int end = 1; end <= elements.size(); end++) {
      String name = elements.get(first).file();
      if (end == elements.size() || !elements.get(end).file().equals(name)) {
        byName.put(name, new File(name, result.sources().get(name), first, end));
        first = end;
      }
    }
    files = List.copyOf(byName.values());
  }

  List<File> files() {
    return files;
  }

  void writeSources(DataFolder data) throws IOException {
    for (int i = 0; i < files.size(); i++) {
      SourceFile source = files.get(i).source();
      if (source != null) {
        data.write("source-" + i, json -> json.writeString(source.text()));
      }
    }
  }

  /** Adds its fields to the summary. */
  void writeFields(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("files");
    for (File file : files) {
      SourceFile source = file.source();
      json.writeStartObject();
      json.writeStringField("name", file.name());
      json.writeStringField("path", source == null ? file.name() : source.path());
      json.writeBooleanField("hasSource", source != null);
      json.writeNumberField("first", file.first());
      json.writeNumberField("end", file.end());
      json.writeEndObject();
    }
    json.writeEndArray();
    DataFolder.array(json, "lines", elements.stream().mapToInt(Element::line).toArray());
    writeMethods(json);
  }

  private void writeMethods(JsonGenerator json) throws IOException {
    Map<Method, Integer> numbers = new HashMap<>();
    int[] methodOf = new int[elements.size()];
    json.writeArrayFieldStart("methods");
    for (int element = 0; element < methodOf.length; element++) {
      Method method = elements.get(element).method();
      int next = numbers.size();
      methodOf[element] = numbers.computeIfAbsent(method, unseen -> next);
      if (methodOf[element] == next) {
        json.writeStartObject();
        json.writeStringField("name", method.signature());
        json.writeStringField("owner", method.className());
        json.writeNumberField("first", element);
        json.writeEndObject();
      }
    }
    json.writeEndArray();
    DataFolder.array(json, "methodOf", methodOf);
  }
}
