package dev.faultline.slicer.framework;

import dev.faultline.slicer.heap.HiddenState;
import dev.faultline.slicer.program.Annotations;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** The fields of test classes that a test framework reads or writes by reflection. */
final class TestClasses {
  private static final Pattern PARAMETER = Pattern.compile("junit.*[/$]Parameter;");

  /** The ids of the fields that take a class's parameters, as the words of a bit set. */
  final long[] injected;

  private final Map<String, List<Field>> sources = new HashMap<>();
  private final CodeBase code;
  private final Map<ClassCode, Providers> providers = new ConcurrentHashMap<>();
  private boolean spies;

  /**
   * The names of the hidden state from which a class is handed values, and to which it gives them.
   */
  record Providers(List<String> read, List<String> written) {}

  TestClasses(CodeBase code) {
    this.code = code;
    BitSet ids = new BitSet();
    for (ClassCode type : code.projectClasses()) {
      // Searching the bytes spares parsing the classes that name no such annotation.
      String text =
          type.role == Role.TEST ? new String(type.bytes(), StandardCharsets.ISO_8859_1) : "";
      spies |= text.contains("Lorg/mockito/Spy;");
      if (text.contains("Parameter;")) {
        code.fields(type, field -> Annotations.any(field.visibleAnnotations, PARAMETER))
            .forEach(field -> ids.set(field.id()));
      }
      if (text.contains("/FieldSource;") || text.contains("/theories/DataPoint")) {
        List<Field> statics = code.fields(type, field -> (field.access & Opcodes.ACC_STATIC) != 0);
        statics.forEach(field -> sources.put(field.owner(), statics));
      }
    }
    injected = ids.toLongArray();
  }

  /** The static fields that a method may have filled with parameters. */
  List<Field> sources(MethodCode method) {
    return method.isStatic() ? sources.getOrDefault(method.owner.name, List.of()) : List.of();
  }

  /** See {@link TestInputs}. */
  Providers providers(MethodCode method) {
    Providers known = providers.get(method.owner);
    return known != null ? known : providers.computeIfAbsent(method.owner, this::findProviders);
  }

  /**
   * A class gives to its own package, and takes from those of its supertypes too, from which it may
   * inherit its provider. An extension of Jupiter only ever serves the class that is running.
   */
  private Providers findProviders(ClassCode type) {
    List<String> types = type.role == Role.TEST ? code.supertypes(type.name, true) : List.of();
    Stream<String> packages =
        types.stream().anyMatch(name -> name.startsWith("org/junit/jupiter/"))
            ? Stream.empty()
            : types.stream()
                .filter(name -> code.inProject(name) != null)
                .map(HiddenState::providedBy);
    List<String> read =
        Stream.concat(Stream.of(HiddenState.PROVIDED), packages).distinct().toList();
    return new Providers(read, read.stream().limit(2).toList());
  }

  boolean hasSpies() {
    return spies;
  }
}
