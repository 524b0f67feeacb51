package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;

/** The project's compile-time constants, whose values the compiler copies into their uses. */
final class Constants {
  private final Set<String> names = new HashSet<>();

  /** The classes with a static field of each name, since another field can hide a constant. */
  private final Map<String, List<ClassCode>> owners = new HashMap<>();

  private final Set<String> classes = new HashSet<>();
  private final SourceTexts sources;

  Constants(List<ClassCode> production, SourceTexts sources) {
    this.sources = sources;
    for (ClassCode owner : production) {
      classes.add(SourceTexts.simpleName(owner.name));
      for (FieldNode field : owner.node().fields) {
        if (field.value != null) {
          names.add(field.name);
        }
        if (field.value != null || (field.access & Opcodes.ACC_STATIC) != 0) {
          owners.computeIfAbsent(field.name, name -> new ArrayList<>()).add(owner);
        }
      }
    }
  }

  boolean has(String name) {
    return names.contains(name);
  }

  /** The classes whose field a name can mean in a statement. */
  private List<ClassCode> ownersAt(String name, Location use) {
    List<ClassCode> all = owners.getOrDefault(name, List.of());
    String qualifier = sources.qualifierOf(name, use);
    List<ClassCode> named =
        all.stream().filter(owner -> SourceTexts.simpleName(owner.name).equals(qualifier)).toList();
    // A class of the project may inherit the field, but a library's class has its own.
    if (!named.isEmpty() || !(qualifier.isEmpty() || classes.contains(qualifier))) {
      return named;
    }
    List<ClassCode> around =
        all.stream()
            .filter(owner -> sources.fileOf(owner).equals(use.file()) && hasLine(owner, use.line()))
            .toList();
    if (!around.isEmpty() && !sources.line(use).contains("case " + name)) {
      return around;
    }
    boolean labelsEnum =
        sources.line(use).contains("case " + name)
            && all.stream()
                .anyMatch(
                    owner ->
                        (owner.node().access & Opcodes.ACC_ENUM) != 0 && !isConstant(owner, name));
    return labelsEnum ? List.of() : sources.visibleFrom(use.file(), all);
  }

  private static boolean hasLine(ClassCode owner, int line) {
    return owner.node().methods.stream()
        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
        .anyMatch(node -> node instanceof LineNumberNode number && number.line == line);
  }

  private static boolean isConstant(ClassCode owner, String name) {
    return owner.node().fields.stream()
        .anyMatch(field -> field.name.equals(name) && field.value != null);
  }

  /** The constants that a name can mean in a statement. */
  Stream<Declaration> named(String name, Location use) {
    return ownersAt(name, use).stream()
        .filter(owner -> isConstant(owner, name))
        .flatMap(
            owner -> {
              String source = sources.fileOf(owner);
              return sources
                  .outline(source)
                  .lineOfField(SourceTexts.simpleName(owner.name), name)
                  .map(line -> new Declaration(new Location(source, line), name))
                  .stream();
            });
  }
}
