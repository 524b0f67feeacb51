package dev.faultline.slicer.replay;

import dev.faultline.slicer.code.Field;
import dev.faultline.slicer.code.Lambda;
import dev.faultline.slicer.code.MethodCode;
import dev.faultline.slicer.model.Model;
import dev.faultline.trace.Site;
import org.jspecify.annotations.Nullable;

/** A site, joined with what the code says about it. Nothing changes once it is published. */
public final class Point {
  private static final Point[] NONE = {};

  public final int id;
  public final Site site;
  public final Routine routine;
  public final MethodCode method;
  public final int operandCount;

  /** The distinct lines of its segment. */
  int[] lines = new int[0];

  /** The sites that ran just before it with no event, in order. */
  Point[] implied = NONE;

  /** Whether it reads a field of {@code this}. */
  boolean readsThis;

  public @Nullable Field field;

  /** Whether untraced code may use the field too, so that it is part of the object's state. */
  public boolean opaqueField;

  /** The field's number among the locations. */
  public int location;

  public @Nullable Call call;

  /** What a call instruction names. */
  public static final class Call {
    String owner = "";
    public String name = "";
    public String descriptor = "";
    public String signature = "";

    /** Describes the state that it writes, for a chain. */
    public String stateName = "";

    public boolean virtual;
    public boolean constructs;

    /** Whether it is a constructor's call of another constructor on {@code this}. */
    boolean initializesThis;

    public boolean isStatic;

    /** The operands for which values may be recorded: the receiver, if any, and the arguments. */
    public int arity;

    public boolean userCheck;
    public @Nullable Lambda lambda;

    /** Whether it makes a reference to an untraced method that changes its operands. */
    boolean mutator;

    /** The model if the receiver's class is unknown. */
    public Model model;

    long messages;

    /** The model for the receiver's class that was seen last. */
    volatile @Nullable Dispatch last;

    Call(Model model) {
      this.model = model;
    }

    /** The arguments that only describe a failure. */
    public long messageOperands(Model applied) {
      if (applied.message == Model.Message.NONE) {
        return 0;
      }
      return applied == model ? messages : applied.messageOperands(descriptor);
    }
  }

  record Dispatch(ObjectType type, Model model) {}

  Point(int id, Site site, Routine routine) {
    this.id = id;
    this.site = site;
    this.routine = routine;
    this.method = routine.method();
    this.operandCount = Long.bitCount(site.operands);
  }

  public int[] lines() {
    return lines;
  }
}
