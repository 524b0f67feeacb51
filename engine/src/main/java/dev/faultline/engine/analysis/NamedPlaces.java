package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.failure.FailureParts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The production lines that a failure's message names, and that the test did not run. A test of the
 * code's structure, such as an ArchUnit rule, reads class files and can tell its fault no other
 * way.
 */
final class NamedPlaces {
  /** A file and a line, but not those of a stack frame, which follow a method's name. */
  private static final Pattern PLACE =
      Pattern.compile("(?<![\\w$]|[\\w$>]\\()([\\w$]++\\.(?:java|kt|groovy|scala)):(\\d{1,9})");

  private static final Pattern FIELD = Pattern.compile("^\\s*Field <[\\w.$]*?([\\w]+)\\.(\\w+)>");
  private static final int MAX_PLACES = 1000;

  private final SourceTexts sources;
  private final Map<Location, Integer> indices = new HashMap<>();

  /** The full names of the production files, by their own. */
  private final Map<String, Set<String>> files = new HashMap<>();

  NamedPlaces(List<ClassCode> production, List<Element> elements, SourceTexts sources) {
    this.sources = sources;
    elements.forEach(element -> indices.put(element.location(), indices.size()));
    for (ClassCode type : production) {
      String file = sources.fileOf(type);
      files
          .computeIfAbsent(file.substring(file.lastIndexOf('/') + 1), name -> new TreeSet<>())
          .add(file);
    }
  }

  static boolean mayBeIn(Row row) {
    return row.failed() && PLACE.matcher(row.failure()).find();
  }

  List<NearMiss> in(Row row) {
    return FailureParts.of(row.failure()).chain().stream()
        .flatMap(thrown -> thrown.message().lines())
        .flatMap(text -> PLACE.matcher(text).results().flatMap(place -> resolve(place, text, row)))
        .distinct()
        .limit(MAX_PLACES)
        .toList();
  }

  private Stream<NearMiss> resolve(MatchResult place, String text, Row row) {
    List<String> named = new ArrayList<>(files.getOrDefault(place.group(1), Set.of()));
    if (named.size() > 1) {
      named.removeIf(file -> !text.replace('.', '/').contains(stem(file)));
    }
    int line = Integer.parseInt(place.group(2));
    return named.stream()
        .flatMap(file -> line == 0 ? declared(file, text) : unrun(new Location(file, line), row));
  }

  private static String stem(String file) {
    return Location.packagePath(file).replaceFirst("\\.\\w+$", "");
  }

  private Stream<NearMiss> unrun(Location location, Row row) {
    return Stream.ofNullable(indices.get(location))
        .filter(index -> !row.hit().contains(index))
        .map(index -> new NearMiss(NearMiss.Kind.NAMED, location, "", -1));
  }

  /** A class file has no line for a field or for the class itself, so the message says 0. */
  private Stream<NearMiss> declared(String file, String text) {
    Outline outline = sources.outline(file);
    Optional<MatchResult> field = FIELD.matcher(text).results().findFirst();
    String name = field.map(found -> found.group(2)).orElse(SourceTexts.simpleName(stem(file)));
    Optional<Integer> line =
        field.isPresent()
            ? outline.lineOfField(field.get().group(1), name)
            : outline.lineOfType(name);
    return line
        .map(at -> new NearMiss(NearMiss.Kind.DECLARATION, new Location(file, at), name, -1))
        .stream();
  }
}
