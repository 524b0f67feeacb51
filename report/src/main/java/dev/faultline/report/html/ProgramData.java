package dev.faultline.report.html;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.sbfl.Ranker;
import dev.faultline.sbfl.feature.RankedLines;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The files, methods and lines that the page knows. Data files name each by its position. The lines
 * are the result's elements, and then the declarations that the hybrid ranks.
 */
final class ProgramData {
  /** A file whose elements are those from {@code first} up to {@code end}; tests have none. */
  private record File(String name, @Nullable SourceFile source, int first, int end) {}

  private final Result result;
  private final List<Element> elements;
  private final Map<Location, Integer> positions = new HashMap<>();
  private final List<File> files;
  private final Set<String> fileNames;
  private final List<Location> declarations;
  private final Set<Location> changed;

  ProgramData(Ranker ranker) {
    result = ranker.result();
    elements = new RankedLines(result).all();
    List<Location> lines = elements.stream().map(Element::location).toList();
    for (int i = 0; i < lines.size(); i++) {
      positions.put(lines.get(i), i);
    }
    int executable = result.elements().size();
    declarations = lines.subList(executable, lines.size());
    changed = new HashSet<>(result.changes().lines());
    lines.stream().filter(ranker::isChanged).forEach(changed::add);
    Map<String, File> byName = new TreeMap<>();
    declarations.forEach(line -> byName.put(line.file(), new File(line.file(), null, 0, 0)));
    result.sources().forEach((name, source) -> byName.put(name, new File(name, source, 0, 0)));
    int first = 0;
    for (int end = 1; end <= executable; end++) {
      String name = elements.get(first).file();
      if (end == executable || !elements.get(end).file().equals(name)) {
        byName.put(name, new File(name, result.sources().get(name), first, end));
        first = end;
      }
    }
    files = List.copyOf(byName.values());
    fileNames = Set.copyOf(byName.keySet());
  }

  List<Element> lines() {
    return elements;
  }

  /** Whether the page can open a file. */
  boolean hasFile(String name) {
    return fileNames.contains(name);
  }

  /** The name of the file with this path in the work tree. */
  Optional<String> fileAt(String path) {
    return files.stream()
        .filter(file -> file.source() != null && file.source().workTreePath().equals(path))
        .map(File::name)
        .findFirst();
  }

  boolean isDeclaration(int position) {
    return position >= result.elements().size();
  }

  int positionOf(Location line) {
    return Objects.requireNonNull(positions.get(line));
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
    Map<String, List<Integer>> declared = byFile(declarations, this::positionOf);
    Map<String, List<Integer>> edited = byFile(changed, Location::line);
    Map<String, List<Integer>> deleted = byFile(result.changes().deletions(), Location::line);
    json.writeArrayFieldStart("files");
    for (File file : files) {
      SourceFile source = file.source();
      json.writeStartObject();
      json.writeStringField("name", file.name());
      json.writeStringField("path", source == null ? file.name() : source.path());
      json.writeBooleanField("hasSource", source != null);
      json.writeNumberField("first", file.first());
      json.writeNumberField("end", file.end());
      json.writeObjectField("declarations", declared.getOrDefault(file.name(), List.of()));
      json.writeObjectField("changed", edited.getOrDefault(file.name(), List.of()));
      json.writeObjectField("deletions", deleted.getOrDefault(file.name(), List.of()));
      json.writeEndObject();
    }
    json.writeEndArray();
    DataFolder.array(json, "lines", elements.stream().mapToInt(Element::line).toArray());
    writeMethods(json);
  }

  private static Map<String, List<Integer>> byFile(
      Collection<Location> lines, Function<Location, Integer> number) {
    return lines.stream().sorted().collect(groupingBy(Location::file, mapping(number, toList())));
  }

  private void writeMethods(JsonGenerator json) throws IOException {
    Map<Method, Integer> numbers = new HashMap<>();
    int[] methodOf = new int[elements.size()];
    json.writeArrayFieldStart("methods");
    for (int element = 0; element < methodOf.length; element++) {
      Method method = elements.get(element).distinctMethod();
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
