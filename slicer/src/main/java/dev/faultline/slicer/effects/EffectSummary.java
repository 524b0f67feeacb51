package dev.faultline.slicer.effects;

import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.tree.MethodInsnNode;

/** The effects of some statements, while they are gathered. */
final class EffectSummary {
  /** What is written in any object but the receiver. */
  final BitSet locations = new BitSet();

  /** The receiver's fields that are written. They matter to no caller that has just made it. */
  final BitSet own = new BitSet();

  final Set<Callee> callees = new LinkedHashSet<>();

  /** The calls among the statements themselves, whether or not the project has code for them. */
  final List<MethodInsnNode> calls = new ArrayList<>();

  /**
   * The fields that the code is there to change, or whose contents it is; {@linkplain
   * CodeBase#hiddenField hidden state} counts as a field. What a call changes on the way to a
   * result that is used is left out: that is mostly a cache, which whoever needs it would fill
   * anyway.
   */
  final BitSet intended = new BitSet();

  /** The fields that the statements themselves fetch an array or a library's object from. */
  final BitSet fetched = new BitSet();

  /** Whether they hand an array or a collection to a static method of the project. */
  boolean passesState;

  boolean mayThrow;
  boolean fails;

  /** What a statement's base object is to the method that holds the statement. */
  enum Base {
    THIS,
    /** Made by the method itself, so that nothing wanted from before can lie in it. */
    FRESH,
    OTHER
  }

  /** With {@code forEffect}, the call is not made for the sake of its result. */
  record Callee(MethodCode method, Base receiver, boolean forEffect) {}

  void write(Base base, int location) {
    if (base != Base.FRESH) {
      (base == Base.THIS ? own : locations).set(location);
    }
  }

  /** Any instance method among these may run on the receiver. */
  void callAny(List<MethodCode> methods, Base receiver) {
    methods.stream()
        .filter(each -> each.hasCode() && !each.isConstructor() && !each.isStatic())
        .forEach(each -> callees.add(new Callee(each, receiver, each.node.desc.endsWith(")V"))));
  }

  /** Takes in a callee's effects, and tells whether that added any. */
  boolean absorb(EffectSummary callee, Base receiver, boolean forEffect) {
    boolean grew = addAll(callee.locations, locations);
    grew |= forEffect && addAll(callee.intended, intended);
    if (receiver != Base.FRESH) {
      grew |= addAll(callee.own, receiver == Base.THIS ? own : locations);
    }
    grew |= callee.mayThrow && !mayThrow;
    mayThrow |= callee.mayThrow;
    return grew;
  }

  private static boolean addAll(BitSet added, BitSet to) {
    if (added.isEmpty()) {
      return false;
    }
    int before = to.cardinality();
    to.or(added);
    return to.cardinality() != before;
  }

  /**
   * To be called after the last statement, before any callee is taken in. Which object a change
   * hits is not known, so it may be any that was fetched.
   */
  void closeOwnStatements() {
    if (passesState || written().previousSetBit(Field.FIRST_ID - 1) >= 0) {
      intended.or(fetched);
    }
  }

  BitSet written() {
    BitSet all = (BitSet) locations.clone();
    all.or(own);
    return all;
  }
}
