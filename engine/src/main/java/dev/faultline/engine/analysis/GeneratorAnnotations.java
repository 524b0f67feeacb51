package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/**
 * The annotations from which a processor such as MapStruct wrote a class. They stand on the
 * abstract methods that the class implements, and a fault in the generated line is a fault in them.
 */
final class GeneratorAnnotations {
  private final SourceTexts sources;
  private final Map<String, List<ClassCode>> byFile = new HashMap<>();
  private final Map<String, ClassCode> byName = new HashMap<>();

  GeneratorAnnotations(List<ClassCode> production, SourceTexts sources) {
    this.sources = sources;
    for (ClassCode type : production) {
      byName.put(type.name, type);
      byFile.computeIfAbsent(sources.fileOf(type), file -> new ArrayList<>()).add(type);
    }
  }

  /** Those whose arguments share the most words with a generated line. */
  Stream<Declaration> behind(Location line) {
    List<ClassCode> types = byFile.getOrDefault(line.file(), List.of());
    if (types.isEmpty() || !sources.isGenerated(line.file())) {
      return Stream.empty();
    }
    Set<String> used = properties(sources.line(line));
    Map<Long, List<Declaration>> bySharedWords = new HashMap<>();
    for (ClassCode type : types) {
      List<ClassCode> parents =
          Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
              .flatMap(name -> Stream.ofNullable(byName.get(name)))
              .toList();
      for (ClassCode parent : parents) {
        String file = sources.fileOf(parent);
        for (String method : implemented(type, parent, line.line())) {
          Outline.Member member =
              new Outline.Member(SourceTexts.simpleName(parent.name), method, true, 0);
          for (Outline.Annotation each : sources.outline(file).annotationsOf(member)) {
            long shared =
                properties(valuesIn(each.arguments())).stream().filter(used::contains).count();
            bySharedWords
                .computeIfAbsent(shared, count -> new ArrayList<>())
                .add(new Declaration(new Location(file, each.line()), "@" + each.name()));
          }
        }
      }
    }
    bySharedWords.put(0L, List.of());
    return bySharedWords.getOrDefault(Collections.max(bySharedWords.keySet()), List.of()).stream();
  }

  /** The parent's abstract method that holds the line. A helper method may serve any of them. */
  private static List<String> implemented(ClassCode type, ClassCode parent, int line) {
    Set<String> around =
        type.node().methods.stream()
            .filter(method -> holds(method, line))
            .map(method -> method.name)
            .collect(Collectors.toSet());
    List<String> all =
        parent.node().methods.stream()
            .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
            .map(method -> method.name)
            .distinct()
            .toList();
    List<String> own = all.stream().filter(around::contains).toList();
    return own.isEmpty() && !around.isEmpty() ? all : own;
  }

  private static boolean holds(MethodNode method, int line) {
    IntSummaryStatistics lines = AnnotatedMembers.linesOf(method);
    return lines.getMin() <= line && line <= lines.getMax();
  }

  /** Without the names of the arguments, such as {@code source}, which a variable may share. */
  private static String valuesIn(String arguments) {
    return arguments.replaceAll("\\w++\\s*+=", "");
  }

  /** The words of a text, with each accessor as the name of its property. */
  private static Set<String> properties(String text) {
    return SourceTexts.words(text).stream()
        .map(
            word -> word.replaceFirst("^(get|set|is|with)(?=\\p{Lu})", "").toLowerCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }
}
