package dev.faultline.benchmarks.models;

import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Model.Op;
import dev.faultline.slicer.library.ObjectKind;
import java.util.regex.Pattern;

/**
 * A change that was seen to cause another, and whether a model has a dependence for it.
 *
 * @param source "call", a setting, or "before" or "after" and the place that was changed
 * @param place what changed with it: an operand's number, "result", "callbacks", "thrown" or a
 *     setting
 * @param from the kind of the object at the source, as {@code to} is that at the place
 */
record Influence(String source, ObjectKind from, String place, ObjectKind to, boolean constructs) {
  boolean isIn(Model model) {
    if (place.startsWith("@")) {
      return model.touched.contains(place);
    } else if (source.startsWith("@")) {
      return model.consulted.contains(source)
          || (place.equals("thrown") && model.throwsOn.contains(source));
    } else if (source.equals("call")) {
      return to.hasState() && (written(model) & bit(place)) != 0;
    }
    long changed = bit(source.substring(source.lastIndexOf(' ') + 1));
    boolean held = source.contains("held");
    boolean flows = isResult(place) || (written(model) & bit(place)) != 0;
    return (source.startsWith("before") && flows && (read(model, held) & changed) != 0)
        || isLinked(model, changed, held);
  }

  private static boolean isResult(String place) {
    return place.equals("result") || place.equals("callbacks");
  }

  /** A constructor's result is its receiver too. */
  private long bit(String name) {
    if (isResult(name)) {
      return constructs ? Model.THIS | Model.RESULT : Model.RESULT;
    }
    return 1L << Integer.parseInt(name);
  }

  private static boolean isPrecise(Model model) {
    return model.op != Op.NONE && model.op.compareTo(Op.NEXT) <= 0;
  }

  private static long written(Model model) {
    return switch (model.op) {
      case STORE, REPLACE, PUT, TAKE, NEXT -> Model.THIS;
      case ARRAYCOPY -> 2L << 2;
      default -> model.writes;
    };
  }

  private long read(Model model, boolean held) {
    // What a callback returns is read with all that it holds.
    if (from == ObjectKind.LAMBDA) {
      return -1;
    }
    if (isPrecise(model)) {
      return (Model.ARGUMENTS & ~(model.keyed ? 0 : model.subject)) | (held ? 0 : Model.THIS);
    }
    long copied = model.op == Op.ARRAYCOPY ? 2L : model.op == Op.CLONE ? model.subject : 0;
    return model.reads | (held ? 0 : model.peeks | copied);
  }

  /** Whether whoever reads the place later on will read what was changed. */
  private boolean isLinked(Model model, long changed, boolean held) {
    if (place.equals("callbacks") || !(to.hasState() || to == ObjectKind.LAMBDA)) {
      return false;
    }
    long reached = bit(place);
    // An entry shares the state of its map, and a collection holds what comes out of it.
    boolean entry = (reached == Model.RESULT ? to : from) == ObjectKind.ENTRY;
    long shares = model.shares | (entry ? Model.THIS | Model.RESULT : 0);
    reached |= (shares & reached) != 0 ? shares : 0;
    if ((model.holders & reached) != 0) {
      reached |= model.held | (from == ObjectKind.LAMBDA ? changed : 0);
    }
    if (model.op.yieldsElement() && (reached & Model.THIS) != 0) {
      reached |= Model.RESULT;
    }
    reached |= (shares & reached) != 0 ? shares : 0;
    if (held && (reached & Model.RESULT) != 0) {
      reached |= model.copies | (model.op == Op.CLONE ? model.subject : 0);
    }
    if (held && model.op == Op.ARRAYCOPY && reached == 2L << 2) {
      reached |= 2L;
    }
    return (reached & changed) != 0;
  }

  /** Operands are named as in a rule. */
  @Override
  public String toString() {
    return named(source) + " -> " + named(place);
  }

  private static String named(String text) {
    return Pattern.compile("\\d+")
        .matcher(text)
        .replaceAll(n -> n.group().equals("0") ? "this" : "" + (Integer.parseInt(n.group()) - 1));
  }
}
