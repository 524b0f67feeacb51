package dev.faultline.slicer.program;

import java.util.List;

/** A method's statements, in the order of their instructions, and its post-dominator tree. */
public final class Body {
  /** Stands for a method that Soot could not map. */
  public static final Body UNMAPPED =
      new Body(new Statement[0], 0, new int[0], List.of(), new int[0], new int[0]);

  public final Statement[] statements;
  public final int registers;

  /** The registers of {@code this}, if there is one, and of the parameters. */
  public final int[] parameters;

  public final List<String> parameterNames;

  /** Per block, its immediate post-dominator; the exit is the last block. */
  private final int[] postDominators;

  private final int[] depths;

  public Body(
      Statement[] statements,
      int registers,
      int[] parameters,
      List<String> parameterNames,
      int[] postDominators,
      int[] depths) {
    this.statements = statements;
    this.registers = registers;
    this.parameters = parameters;
    this.parameterNames = parameterNames;
    this.postDominators = postDominators;
    this.depths = depths;
  }

  /** The first statement that comes from this instruction or a later one. */
  public int firstFrom(int instruction) {
    int low = 0;
    int high = statements.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (statements[middle].instruction < instruction) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Whether a jump goes on with the next round of a loop, other than from the loop's end. */
  public boolean continuesLoop(Statement jump) {
    if (jump.successors.length != 1) {
      return false;
    }
    int target = jump.successors[0];
    for (int last = Math.max(target, jump.index + 1); last < statements.length; last++) {
      for (int head : statements[last].successors) {
        if (head <= Math.min(target, jump.index)) {
          return head == target || statements[target].block == statements[last].block;
        }
      }
    }
    return false;
  }

  public int postDominator(int block) {
    return postDominators[block];
  }

  /** The depth of the nearest block that post-dominates both. */
  public int commonDepth(int first, int second) {
    int one = first;
    int other = second;
    while (one != other) {
      if (depths[one] >= depths[other]) {
        one = postDominators[one];
      } else {
        other = postDominators[other];
      }
    }
    return depths[one];
  }
}
