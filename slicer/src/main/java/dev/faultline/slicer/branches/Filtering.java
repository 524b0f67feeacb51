package dev.faultline.slicer.branches;

import dev.faultline.slicer.program.MethodCode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.internal.analysis.filter.Filters;
import org.jacoco.core.internal.analysis.filter.IFilter;
import org.jacoco.core.internal.analysis.filter.IFilterContext;
import org.jacoco.core.internal.analysis.filter.IFilterOutput;
import org.jacoco.core.internal.analysis.filter.KotlinSMAP;
import org.jacoco.core.internal.analysis.filter.Replacements;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What JaCoCo's own filters say about one method: which instructions the compiler made up, which
 * are copies of one finally block, and which decisions have other sides in the source.
 */
final class Filtering implements IFilterOutput {
  private static final IFilter FILTERS = Filters.all();

  private final Set<AbstractInsnNode> ignored = new HashSet<>();
  private final Map<AbstractInsnNode, AbstractInsnNode> copyOf = new HashMap<>();
  private final Map<AbstractInsnNode, Replacements> replaced = new HashMap<>();

  private Filtering() {}

  static Filtering of(MethodCode method, IFilterContext context) {
    Filtering filtering = new Filtering();
    FILTERS.filter(asWritten(method), context, filtering);
    return filtering;
  }

  /** JaCoCo takes a synthetic method for the compiler's, even if a weaver moved user code there. */
  private static MethodNode asWritten(MethodCode method) {
    MethodNode node = method.node;
    if ((node.access & Opcodes.ACC_SYNTHETIC) == 0
        || method.isGenerated()
        || !method.owner.file().endsWith(".java")) {
      return node;
    }
    MethodNode plain =
        new MethodNode(node.access & ~Opcodes.ACC_SYNTHETIC, node.name, node.desc, null, null);
    plain.instructions = node.instructions;
    plain.tryCatchBlocks = node.tryCatchBlocks;
    return plain;
  }

  static IFilterContext contextOf(ClassNode type) {
    return new Context(
        type,
        Stream.concat(all(type.visibleAnnotations), all(type.invisibleAnnotations))
            .map(annotation -> annotation.desc)
            .collect(Collectors.toSet()),
        all(type.attrs).map(attribute -> attribute.type).collect(Collectors.toSet()));
  }

  /** Whether the instruction stands for code in the source, and is not just a copy. */
  boolean keeps(AbstractInsnNode instruction) {
    return (ignored.isEmpty() || !ignored.contains(instruction))
        && (copyOf.isEmpty() || !copyOf.containsKey(instruction));
  }

  /** The instruction that stands for all copies of this one. */
  AbstractInsnNode original(AbstractInsnNode instruction) {
    AbstractInsnNode other = copyOf.get(instruction);
    return other == null ? instruction : original(other);
  }

  /** For each side in the source, the sides in the bytecode that make it up. */
  List<Collection<Replacements.InstructionBranch>> sides(AbstractInsnNode decision) {
    List<Collection<Replacements.InstructionBranch>> sides = new ArrayList<>();
    Replacements replacements = replaced.get(decision);
    if (replacements != null) {
      replacements.values().forEach(sides::add);
    } else {
      for (int side = Decisions.sides(decision) - 1; side >= 0; side--) {
        sides.add(0, List.of(new Replacements.InstructionBranch(decision, side)));
      }
    }
    return sides;
  }

  @Override
  public void ignore(AbstractInsnNode from, AbstractInsnNode to) {
    for (AbstractInsnNode each = from; !each.equals(to); each = each.getNext()) {
      ignored.add(each);
    }
    ignored.add(to);
  }

  @Override
  public void merge(AbstractInsnNode first, AbstractInsnNode second) {
    if (!original(first).equals(original(second))) {
      copyOf.put(original(second), original(first));
    }
  }

  @Override
  public void replaceBranches(AbstractInsnNode decision, Replacements replacements) {
    replaced.put(decision, replacements);
  }

  private static <T> Stream<T> all(@Nullable List<T> list) {
    return list == null ? Stream.empty() : list.stream();
  }

  private record Context(ClassNode type, Set<String> annotations, Set<String> attributes)
      implements IFilterContext {
    @Override
    public String getClassName() {
      return type.name;
    }

    @Override
    public String getSuperClassName() {
      return type.superName;
    }

    @Override
    public Set<String> getClassAnnotations() {
      return annotations;
    }

    @Override
    public Set<String> getClassAttributes() {
      return attributes;
    }

    @Override
    public int getClassAccess() {
      return type.access;
    }

    @Override
    public String getSourceFileName() {
      return type.sourceFile;
    }

    @Override
    public @Nullable KotlinSMAP getKotlinSMAP() {
      return null;
    }
  }
}
