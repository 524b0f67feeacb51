package dev.faultline.slicer.effects;

import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import org.jspecify.annotations.Nullable;

/** Remembers the effects of what one method's statements can pass over. Races are harmless. */
public final class UnexecutedRegions {
  private final MethodCode method;
  private final SideEffects sideEffects;
  private final @Nullable Effects[] @Nullable [] untaken;
  private final @Nullable Effects[] abandoned;
  private final @Nullable Effects[] alternatives;

  /** For a jump what it skipped, and for a call its handlers. */
  private final @Nullable Effects[] passedOver;

  public UnexecutedRegions(MethodCode method, Body body, SideEffects sideEffects) {
    this.method = method;
    this.sideEffects = sideEffects;
    untaken = new Effects[body.statements.length][];
    abandoned = new Effects[untaken.length];
    alternatives = new Effects[untaken.length];
    passedOver = new Effects[untaken.length];
  }

  /** See {@link SideEffects#untaken}. */
  public Effects untaken(Statement branch, int taken) {
    int[] successors = branch.successors;
    int side = 0;
    while (side < successors.length && successors[side] != taken) {
      side++;
    }
    @Nullable Effects[] sides = untaken[branch.index];
    if (sides == null) {
      sides = new Effects[successors.length + 1];
      untaken[branch.index] = sides;
    }
    Effects known = sides[side];
    return known != null ? known : keep(sides, side, sideEffects.untaken(method, branch, taken));
  }

  /** See {@link SideEffects#abandoned}. */
  public Effects abandoned(Statement thrower) {
    Effects known = abandoned[thrower.index];
    return known != null
        ? known
        : keep(abandoned, thrower.index, sideEffects.abandoned(method, thrower));
  }

  /** See {@link SideEffects#alternatives}. */
  public Effects alternatives(Statement call) {
    Effects known = alternatives[call.index];
    return known != null
        ? known
        : keep(alternatives, call.index, sideEffects.alternatives(method, call));
  }

  /** See {@link SideEffects#skipped}. */
  public Effects skipped(Statement jump) {
    Effects known = passedOver[jump.index];
    return known != null ? known : keep(passedOver, jump.index, sideEffects.skipped(method, jump));
  }

  /** See {@link SideEffects#handlers}. */
  public Effects handlers(Statement call) {
    Effects known = passedOver[call.index];
    return known != null ? known : keep(passedOver, call.index, sideEffects.handlers(method, call));
  }

  private static Effects keep(@Nullable Effects[] cache, int at, Effects effects) {
    cache[at] = effects;
    return effects;
  }
}
