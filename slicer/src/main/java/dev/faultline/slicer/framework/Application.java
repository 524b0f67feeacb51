package dev.faultline.slicer.framework;

import dev.faultline.slicer.program.Annotations;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** What a project's classes tell about the frameworks that it runs on. Thread-safe. */
public final class Application {
  private static final List<String> FRAMEWORKS =
      List.of(
          "org/springframework/",
          "jakarta/",
          "javax/persistence/",
          "javax/ws/",
          "/jackson/",
          "org/modelmapper/");
  private static final Pattern ENTITY =
      Pattern.compile(
          "/persistence/(Entity|MappedSuperclass|Embeddable);|/springframework/data/.*/(Document|Table);");

  private static final Pattern CONSTRAINT = Pattern.compile("/validation/|/hibernate/validator/");

  /** False for a plain library, for which only the test framework is followed. */
  public final boolean usesFrameworks;

  /** Whether the project answers requests itself. */
  final boolean hasHandlers;

  final TestClasses testClasses;

  private final CodeBase code;

  private final Map<String, ClassCode> entities = new HashMap<>();
  private final List<Field> persistent = new ArrayList<>();
  private final BitSet persistentIds = new BitSet();
  private final Map<Field, Boolean> constrained = new ConcurrentHashMap<>();

  public Application(CodeBase code) {
    this.code = code;
    this.testClasses = new TestClasses(code);
    boolean any = false;
    boolean handlers = false;
    for (ClassCode each : code.projectClasses()) {
      int endOfConstants = new ClassReader(each.bytes()).header;
      String text = new String(each.bytes(), 0, endOfConstants, StandardCharsets.ISO_8859_1);
      if (FRAMEWORKS.stream().anyMatch(text::contains)) {
        any = true;
        handlers |= text.contains("Controller;") || text.contains("/ws/rs/Path;");
        if (Annotations.any(each.node().visibleAnnotations, ENTITY)) {
          entities.put(each.name, each);
          persistent.addAll(code.instanceFields(each));
        }
      }
    }
    usesFrameworks = any;
    hasHandlers = handlers;
    persistent.forEach(field -> persistentIds.set(field.id()));
  }

  /** The fields of all entities. */
  List<Field> persistentFields() {
    return persistent;
  }

  boolean isPersistent(Field field) {
    return persistentIds.get(field.id());
  }

  /** Whether a field has a constraint of Bean Validation, or one that the project defines. */
  boolean isConstrained(Field field) {
    return constrained.computeIfAbsent(
        field,
        key ->
            Stream.ofNullable(code.inProject(field.owner()))
                .flatMap(owner -> owner.node().fields.stream())
                .filter(each -> each.name.equals(field.name()) && each.visibleAnnotations != null)
                .flatMap(each -> each.visibleAnnotations.stream())
                .anyMatch(this::isConstraint));
  }

  private boolean isConstraint(AnnotationNode annotation) {
    ClassCode own = code.inProject(Type.getType(annotation.desc).getInternalName());
    return Annotations.any(
        own == null ? List.of(annotation) : own.node().visibleAnnotations, CONSTRAINT);
  }

  /** Whether a descriptor or a generic signature names an entity. */
  boolean namesEntity(String types) {
    return entities.keySet().stream().anyMatch(name -> types.contains("L" + name + ";"));
  }
}
