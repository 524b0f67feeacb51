package dev.faultline.slicer.program;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * The project's classes, and the library classes that traces bring. Questions about code that did
 * not run are answered from the project alone, so that no answer depends on what has loaded yet.
 */
public final class CodeBase {
  public final Lines lines;

  private final List<ClassCode> all;
  private final Map<String, ClassCode> project = new ConcurrentHashMap<>();
  private final Namesakes namesakes;
  private final Relocations relocations;
  private final Map<String, List<ClassCode>> traced = new ConcurrentHashMap<>();
  private final Map<String, Field> fields = new ConcurrentHashMap<>();
  private final Map<ClassCode, List<Field>> instanceFields = new ConcurrentHashMap<>();
  private final AtomicInteger nextField = new AtomicInteger(Field.FIRST_ID);

  public CodeBase(Collection<ClassCode> projectClasses, Lines lines) {
    this.lines = lines;
    this.all = List.copyOf(projectClasses);
    this.namesakes = new Namesakes(all);
    this.relocations = new Relocations(all);
    all.forEach(each -> project.putIfAbsent(each.name, each));
  }

  /**
   * If so, a name means what one JVM loaded under it, and no other JVM can share this code base.
   */
  public boolean hasNamesakes() {
    return !namesakes.isEmpty();
  }

  public Collection<ClassCode> projectClasses() {
    return all;
  }

  public @Nullable ClassCode inProject(String name) {
    return project.get(name);
  }

  /** The class with these bytes. Equal classes of several loaders or JVMs are analyzed once. */
  public ClassCode traced(String name, byte[] bytes, String url) {
    if (hasNamesakes() && project.containsKey(name)) {
      namesakes.choose(name, bytes, Origins.ofUrl(url), project);
    }
    ClassCode built = project.get(name);
    if (built != null && built.hasBytes(bytes)) {
      return built;
    }
    List<ClassCode> builds = traced.getOrDefault(name, List.of());
    for (ClassCode each : builds) {
      if (each.hasBytes(bytes) && (built == null || each.origin.equals(built.origin))) {
        return each;
      }
    }
    ClassCode code = new ClassCode(bytes, Role.LIBRARY, lines);
    ClassCode original = built != null ? built : relocations.originalOf(code);
    if (original != null) {
      code = original.changedTo(bytes);
      // From now on, code that did not run can be followed into a relocated class too.
      project.putIfAbsent(name, code);
    }
    if (code.role != Role.LIBRARY) {
      // It will stand in for the built class, so damage must show while it can still be refused.
      code.node();
    }
    List<ClassCode> extended = new ArrayList<>(builds);
    extended.add(code);
    traced.put(name, extended);
    return code;
  }

  /** Traced project classes whose bytes differ from the built ones, as another agent makes them. */
  public List<ClassCode> changedProjectClasses() {
    return traced.values().stream()
        .flatMap(List::stream)
        .filter(each -> each.role != Role.LIBRARY)
        .toList();
  }

  private @Nullable ClassCode find(String name, boolean projectOnly) {
    ClassCode code = project.get(name);
    List<ClassCode> builds = code != null || projectOnly ? null : traced.get(name);
    return builds == null ? code : builds.get(0);
  }

  /** The type itself, then its superclasses, then its interfaces, as far as they are known. */
  public List<String> supertypes(String name, boolean projectOnly) {
    Set<String> found = new LinkedHashSet<>();
    String next = name;
    while (next != null && found.add(next)) {
      ClassCode code = find(next, projectOnly);
      next = code == null ? null : code.superName;
    }
    List<String> all = new ArrayList<>(found);
    for (int i = 0; i < all.size(); i++) {
      ClassCode code = find(all.get(i), projectOnly);
      for (String each : code == null ? List.<String>of() : code.interfaces) {
        if (found.add(each)) {
          all.add(each);
        }
      }
    }
    return all;
  }

  public boolean isSynchronized(String owner, String signature) {
    for (String name : supertypes(owner, true)) {
      ClassCode code = find(name, true);
      MethodCode method = code == null ? null : code.method(signature);
      if (method != null) {
        return (method.node.access & Opcodes.ACC_SYNCHRONIZED) != 0;
      }
    }
    return false;
  }

  /** The instance fields that a class declares or inherits from the project's classes. */
  public List<Field> instanceFields(ClassCode type) {
    return instanceFields.computeIfAbsent(
        type, key -> fields(type, field -> (field.access & Opcodes.ACC_STATIC) == 0));
  }

  /** The chosen fields among those that a class declares or inherits from the project's classes. */
  public List<Field> fields(ClassCode type, Predicate<FieldNode> chosen) {
    return supertypes(type.name, true).stream()
        .map(this::inProject)
        .filter(Objects::nonNull)
        .flatMap(
            owner ->
                owner.node().fields.stream()
                    .filter(chosen)
                    .map(
                        each ->
                            field(
                                new FieldInsnNode(
                                    Opcodes.GETFIELD, owner.name, each.name, each.desc),
                                true)))
        .toList();
  }

  /**
   * A static field that stands for a piece of hidden state, where code that did not run names it.
   */
  public Field hiddenField(String name) {
    return fields.computeIfAbsent(name, key -> new Field(nextField.getAndIncrement(), "", name));
  }

  public Field field(FieldInsnNode access, boolean projectOnly) {
    String declaring = null;
    for (String name : supertypes(access.owner, projectOnly)) {
      ClassCode code = find(name, projectOnly);
      if (code != null && code.declaresField(access.name, access.desc)) {
        declaring = name;
        break;
      }
      if (code == null && declaring == null) {
        declaring = name;
      }
    }
    String owner = declaring == null ? access.owner : declaring;
    return fields.computeIfAbsent(
        owner + '.' + access.name + ':' + access.desc,
        key -> new Field(nextField.getAndIncrement(), owner, access.name));
  }
}
