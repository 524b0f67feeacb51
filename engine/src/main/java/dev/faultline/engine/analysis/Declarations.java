package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import dev.faultline.spectra.SourceFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the declarations that a failed test's slice uses and that run no instruction: constants,
 * annotations and keys of the configuration. Only the source shows where they are used.
 */
final class Declarations {
  private final SourceTexts sources;
  private final Constants constants;
  private final AnnotatedMembers annotations;
  private final GeneratorAnnotations generators;
  private final ConfigurationKeys keys;

  Declarations(List<ClassCode> production, SourceTexts sources, Subject subject) {
    this.sources = sources;
    generators = new GeneratorAnnotations(production, sources);
    constants = new Constants(production, sources);
    annotations = new AnnotatedMembers(production, sources);
    keys = new ConfigurationKeys(subject);
  }

  /** {@code filesRun} are those of which the test ran any line. */
  List<NearMiss> usedBy(ChainPlaces chains, Set<String> filesRun) {
    Map<Location, NearMiss> found = new LinkedHashMap<>();
    for (Location use : chains.inSlice()) {
      int step = chains.stepAt(use);
      addUsedAt(use, step, found);
      annotations.around(use).forEach(declared -> add(declared, step, found));
      generators.behind(use).forEach(declared -> add(declared, step, found));
    }
    // A constraint that rejects a request leaves no line in the slice.
    filesRun.stream()
        .sorted()
        .flatMap(annotations::constraintsIn)
        .forEach(declared -> add(declared, 0, found));
    return List.copyOf(found.values());
  }

  /** See {@link ConfigurationKeys#excerpts}. */
  Map<String, SourceFile> excerpts(Set<Location> suspects) throws IOException {
    return keys.excerpts(suspects);
  }

  private void addUsedAt(Location use, int step, Map<Location, NearMiss> found) {
    for (String name : sources.namesAt(use, word -> constants.has(word) || annotations.has(word))) {
      constants.named(name, use).forEach(declared -> add(declared, step, found));
      annotations.named(name, use.file()).forEach(declared -> add(declared, step, found));
    }
    keys.namedIn(sources.line(use)).forEach(declared -> add(declared, step, found));
  }

  /** One declaration may use others, as a constant its operands or an annotation a key. */
  private void add(Declaration declared, int step, Map<Location, NearMiss> found) {
    Location location = declared.location();
    if (!found.containsKey(location)) {
      found.put(location, new NearMiss(NearMiss.Kind.DECLARATION, location, declared.name(), step));
      keys.namedIn(sources.line(location)).forEach(key -> add(key, step, found));
      sources.namesAt(location, constants::has).stream()
          .flatMap(name -> constants.named(name, location))
          .forEach(constant -> add(constant, step, found));
    }
  }
}
