package dev.faultline.engine.analysis;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.spectra.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.tree.FieldNode;

/** The project's compile-time constants, whose values the compiler copies into their uses. */
final class Constants {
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

  boolean has(String name) {
    return owners.containsKey(name);
  }

  /** The constants that a name can mean in a file. */
  Stream<Declaration> named(String name, String file) {
    return sources.visibleFrom(file, owners.getOrDefault(name, List.of())).stream()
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
