package dev.faultline.slicer.branches;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.LoadedMethod;
import dev.faultline.slicer.replay.SiteCounts;
import dev.faultline.trace.Site;
import dev.faultline.trace.TracedMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Works out the edges that a method took from how often its sites ran, which is known even for a
 * test that was not traced. A jump was taken as often as it ran and did not fall through. A switch
 * reached a case as often as the case started and nothing else led there.
 */
final class EdgeCounts {
  private static final int NONE = -1;

  private final MethodCode method;
  private final int[] firstEdges;

  /** For each instruction, the latest counted site up to its segment, and the next one after. */
  private final int[] before;

  private final int[] after;
  private final int[] decisions;

  /** For each case of a switch, the instructions that lead to it. */
  private final Map<Integer, List<Integer>> entries = new HashMap<>();

  EdgeCounts(LoadedMethod loadedMethod) {
    method = loadedMethod.method();
    firstEdges = Decisions.firstEdges(method);
    decisions =
        loadedMethod.traced.detail == TracedMethod.Detail.METHOD || edges() == 0
            ? new int[0]
            : IntStream.range(0, method.size())
                .filter(i -> firstEdges[i + 1] > firstEdges[i])
                .toArray();
    before = new int[decisions.length == 0 ? 0 : method.size()];
    after = new int[before.length];
    if (decisions.length > 0) {
      findSites(loadedMethod);
      findEntries();
    }
  }

  int edges() {
    return firstEdges[firstEdges.length - 1];
  }

  void forEachTaken(SiteCounts counts, IntConsumer edge) {
    for (int decision : decisions) {
      long runs = counts.count(before[decision]);
      if (runs == 0) {
        continue;
      }
      AbstractInsnNode instruction = method.instruction(decision);
      if (instruction instanceof JumpInsnNode jump) {
        if (fellThrough(decision, counts) > 0) {
          edge.accept(firstEdges[decision]);
        }
        // Threads can lose each other's counts, so the target must have run too.
        if (runs > fellThrough(decision, counts)
            && starts(method.indexOf(jump.label), counts) > 0) {
          edge.accept(firstEdges[decision] + 1);
        }
      } else {
        int[] cases = Decisions.targets(instruction).stream().mapToInt(method::indexOf).toArray();
        forEachCase(decision, cases, counts, side -> edge.accept(firstEdges[decision] + side));
      }
    }
  }

  /**
   * An exception, or a second switch, can make other entries seem too many. The switch's own count
   * then tells.
   */
  private void forEachCase(int decision, int[] cases, SiteCounts counts, IntConsumer side) {
    long unexplained = counts.count(before[decision]);
    List<Integer> doubtful = new ArrayList<>();
    for (int i = 0; i < cases.length; i++) {
      long started = starts(cases[i], counts);
      long bySwitch = started;
      for (int other : entries.getOrDefault(cases[i], List.of())) {
        bySwitch -= other == decision ? 0 : flow(other, cases[i], counts);
      }
      if (bySwitch > 0) {
        side.accept(i);
        unexplained -= bySwitch;
      } else if (started > 0) {
        doubtful.add(i);
      }
    }
    if (unexplained > 0 && doubtful.size() == 1) {
      side.accept(doubtful.get(0));
    }
  }

  /**
   * How often control went from one instruction to another, or more if it could have gone
   * elsewhere.
   */
  private long flow(int from, int to, SiteCounts counts) {
    long runs = counts.count(before[from]);
    if (method.instruction(from) instanceof JumpInsnNode jump && Decisions.isConditional(jump)) {
      long fell = fellThrough(from, counts);
      return (to == from + 1 ? fell : 0) + (to == method.indexOf(jump.label) ? runs - fell : 0);
    }
    return runs;
  }

  private long fellThrough(int jump, SiteCounts counts) {
    return after[jump] == NONE ? 0 : counts.count(after[jump]);
  }

  private long starts(int block, SiteCounts counts) {
    return counts.count(before[block]);
  }

  private void findSites(LoadedMethod loadedMethod) {
    Arrays.fill(after, NONE);
    int counted = loadedMethod.firstSite;
    int waiting = NONE;
    int site = loadedMethod.firstSite;
    for (Site each : loadedMethod.traced.sites) {
      if (each.counted) {
        counted = site;
        if (waiting != NONE) {
          after[waiting] = site;
        }
        waiting = each.first <= each.last ? each.last : NONE;
      }
      for (int i = each.first; i <= each.last; i++) {
        before[i] = counted;
      }
      site++;
    }
    // Where only lines are followed, the sites leave gaps.
    for (int i = 1; i < before.length; i++) {
      before[i] = Math.max(before[i], before[i - 1]);
    }
  }

  private void findEntries() {
    for (int decision : decisions) {
      Decisions.targets(method.instruction(decision))
          .forEach(
              label ->
                  entries
                      .computeIfAbsent(method.indexOf(label), unseen -> new ArrayList<>())
                      .add(decision));
    }
    for (int i = 0; !entries.isEmpty() && i < before.length; i++) {
      AbstractInsnNode instruction = method.instruction(i);
      int target = instruction instanceof JumpInsnNode jump ? method.indexOf(jump.label) : NONE;
      addEntry(i, target);
      if (target != i + 1 && fallsThrough(instruction.getOpcode())) {
        addEntry(i, i + 1);
      }
    }
  }

  private void addEntry(int from, int to) {
    List<Integer> known = entries.get(to);
    if (known != null) {
      known.add(from);
    }
  }

  private static boolean fallsThrough(int opcode) {
    return (opcode < Opcodes.GOTO || opcode > Opcodes.RETURN) && opcode != Opcodes.ATHROW;
  }
}
