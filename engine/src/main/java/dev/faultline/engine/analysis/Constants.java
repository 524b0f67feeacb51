package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.NearMiss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.FieldNode;

/**
 * Finds the compile-time constants that a failed test's slice uses. The compiler copies their
 * values into the code, so only the source shows where they are used and declared.
 */
final class Constants {
  private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierPart}+");

  /** A statement is followed over at most so many lines. */
  private static final int MAX_LINES = 8;

  private final Map<String, List<ClassCode>> owners = new HashMap<>();
  private final SourceTexts sources;

  Constants(List<ClassCode> production, SourceTexts sources) {
    this.sources = sources;
    for (ClassCode owner : production) {
      for (FieldNode field : owner.node().fields) {
        if (field.value != null) {
          owners.computeIfAbsent(field.name, name -> new ArrayList<>()).add(owner);
        }
      }
    }
  }

  List<NearMiss> usedBy(ChainPlaces chains) {
    Map<Location, NearMiss> found = new LinkedHashMap<>();
    chains.inSlice().forEach(use -> addUsedAt(use, chains.stepAt(use), found));
    return List.copyOf(found.values());
  }

  private void addUsedAt(Location use, int step, Map<Location, NearMiss> found) {
    for (Matcher word = WORD.matcher(statementAt(use)); word.find(); ) {
      String name = word.group();
      for (ClassCode owner : visibleOwners(name, use.file())) {
        Optional<Location> declared =
            sources.find(
                sources.fileOf(owner), "\\b" + Pattern.quote(name) + "\\s*(:\\s*\\w+\\s*)?=(?!=)");
        if (declared.isPresent()
            && !declared.get().equals(use)
            && !found.containsKey(declared.get())) {
          found.put(
              declared.get(), new NearMiss(NearMiss.Kind.DECLARATION, declared.get(), name, step));
          // One constant may be computed from others.
          addUsedAt(declared.get(), step, found);
        }
      }
    }
  }

  /** A file's own constant hides those of the classes that it names. */
  private List<ClassCode> visibleOwners(String name, String file) {
    List<ClassCode> all = owners.getOrDefault(name, List.of());
    List<ClassCode> own = all.stream().filter(owner -> sources.fileOf(owner).equals(file)).toList();
    return !own.isEmpty() || all.size() < 2
        ? own.isEmpty() ? all : own
        : all.stream()
            .filter(
                owner ->
                    sources
                        .find(file, "\\b" + Pattern.quote(simpleName(owner)) + "\\b")
                        .isPresent())
            .toList();
  }

  private static String simpleName(ClassCode type) {
    return type.name.substring(
        Math.max(type.name.lastIndexOf('/'), type.name.lastIndexOf('$')) + 1);
  }

  private String statementAt(Location start) {
    List<String> lines = sources.code(start.file());
    StringBuilder text = new StringBuilder();
    int end =
        Math.min(
            lines.size(), start.file().endsWith(".java") ? start.line() + MAX_LINES : start.line());
    for (int i = Math.max(0, start.line() - 1); i < end; i++) {
      text.append(lines.get(i)).append('\n');
      if (lines.get(i).matches(".*[;{}]\\s*")) {
        break;
      }
    }
    return text.toString();
  }
}
