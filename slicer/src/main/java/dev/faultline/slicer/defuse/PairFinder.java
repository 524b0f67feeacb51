package dev.faultline.slicer.defuse;

import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Finds the pairs of every production class. Its methods may be called in any order after a
 * constructor, so each write that outlives one call pairs with each read that another leaves open.
 */
final class PairFinder {
  private final Accesses accesses;
  private final Map<ClassCode, ClassFlow> members = new HashMap<>();
  private final Map<End, Map<End, Pair>> byRead = new HashMap<>();
  private @Nullable MethodCode entry;

  private PairFinder(Accesses accesses) {
    this.accesses = accesses;
  }

  /** In no order. */
  static List<Pair> pairs(Accesses accesses) {
    PairFinder finder = new PairFinder(accesses);
    accesses.code.projectClasses().stream()
        .filter(type -> type.role == Role.PRODUCTION)
        .map(finder::lineage)
        .filter(lineage -> lineage.stream().anyMatch(PairFinder::hasState))
        .sorted(
            Comparator.<List<ClassCode>>comparingInt(List::size)
                .thenComparing(lineage -> lineage.get(0).name))
        .forEach(finder::analyze);
    return finder.byRead.values().stream().flatMap(pairs -> pairs.values().stream()).toList();
  }

  /** The class and its production supertypes. */
  private List<ClassCode> lineage(ClassCode type) {
    return accesses.code.supertypes(type.name, true).stream()
        .flatMap(name -> Stream.ofNullable(accesses.production(name)))
        .toList();
  }

  private static boolean hasState(ClassCode type) {
    return type.node().fields.stream().anyMatch(field -> Accesses.isState(field.access));
  }

  private void analyze(List<ClassCode> lineage) {
    ClassCode type = lineage.get(0);
    ClassFlow flow =
        new ClassFlow(
            accesses,
            type,
            this::member,
            (write, read) -> {
              MethodCode running = Objects.requireNonNull(entry);
              add(type, write, running, read, running, true);
            });
    Map<End, MethodCode> writers = new HashMap<>();
    Map<End, MethodCode> readers = new HashMap<>();
    for (MethodCode method : callable(lineage)) {
      // A private method that no other calls on this is called from outside, as by an inner class.
      if (!isPrivate(method) || method.isConstructor() || !flow.hasMet(method)) {
        entry = method;
        ClassFlow.Effect effect = flow.of(method);
        effect.exit().writes().forEach(write -> offer(writers, write, method));
        if (!method.isConstructor()) {
          effect.reads().forEach(read -> offer(readers, read, method));
        }
      }
    }
    Map<StateVariable, List<End>> writes =
        writers.keySet().stream().collect(Collectors.groupingBy(write -> write.variable));
    readers.forEach(
        (read, reader) -> {
          for (End write : writes.getOrDefault(read.variable, List.of())) {
            add(type, write, Objects.requireNonNull(writers.get(write)), read, reader, false);
          }
        });
  }

  /**
   * The class's constructors and its methods, inherited ones included: public first, private last.
   */
  private List<MethodCode> callable(List<ClassCode> lineage) {
    Map<String, MethodCode> methods = new LinkedHashMap<>();
    for (ClassCode type : lineage) {
      boolean own = type.equals(lineage.get(0));
      for (MethodCode method : type.methods()) {
        if (!method.isStatic() && (own || !(method.isConstructor() || isPrivate(method)))) {
          methods.putIfAbsent(method.signature, method);
        }
      }
    }
    return methods.values().stream()
        .filter(method -> method.hasCode() && !method.isGenerated())
        .sorted(Comparator.comparingInt(PairFinder::privacy))
        .toList();
  }

  /**
   * The method that holds the line is the plainest way there, unless a test can call it less well.
   */
  private static void offer(Map<End, MethodCode> entries, End end, MethodCode method) {
    MethodCode known = entries.putIfAbsent(end, method);
    if (known != null
        && privacy(known) == privacy(method)
        && holds(method, end)
        && !holds(known, end)) {
      entries.put(end, method);
    }
  }

  private static boolean holds(MethodCode method, End end) {
    for (int i = method.size() - 1; i >= 0; i--) {
      if (method.line(i) == end.line) {
        return true;
      }
    }
    return false;
  }

  private void add(
      ClassCode owner,
      End write,
      MethodCode writer,
      End read,
      MethodCode reader,
      boolean methodScope) {
    if (write.line != Lines.NONE && read.line != Lines.NONE) {
      byRead
          .computeIfAbsent(read, unseen -> new HashMap<>())
          .putIfAbsent(write, new Pair(owner, write, writer, read, reader, methodScope));
    }
  }

  private ClassFlow member(ClassCode type) {
    return members.computeIfAbsent(
        type, unseen -> new ClassFlow(accesses, type, null, (write, read) -> {}));
  }

  private static boolean isPrivate(MethodCode method) {
    return (method.node.access & Opcodes.ACC_PRIVATE) != 0;
  }

  private static int privacy(MethodCode method) {
    if (isPrivate(method)) {
      return method.isLambdaBody() ? 3 : 2;
    }
    return (method.node.access & Opcodes.ACC_PUBLIC) != 0 ? 0 : 1;
  }
}
