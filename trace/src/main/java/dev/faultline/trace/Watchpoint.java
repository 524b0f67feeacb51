package dev.faultline.trace;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Asks a second run for the value at one execution of one instruction. */
public final class Watchpoint {
  public final Place place;

  /** The test in which executions are counted; empty for all that run in no test. */
  public final String test;

  /** Which execution, from 1. */
  public final int execution;

  /** How many there were. If a second run has another number, it may be another execution. */
  public final int executions;

  /** How the value relates to a secret. */
  public final Secrecy secrecy;

  /** Whether a value may be shown. */
  public enum Secrecy {
    NONE,
    /** It was computed from a secret. */
    DERIVED,
    /** It is one, so any other value that contains it is hidden too. */
    SECRET
  }

  /** An instruction, and what to take from the operand stack there. */
  public static final class Place {
    /** The class's internal name. */
    public final String owner;

    /** The name followed by the descriptor. */
    public final String method;

    public final int instruction;
    public final int opcode;

    /** Whether the stack is read once the instruction has completed. */
    public final boolean after;

    /** The top of the stack, deepest first, in the letters ZCIJFDL. The deepest is the value. */
    public final String stack;

    /** Whether the value is how the two entries of {@link #stack} compare. */
    public final boolean compares;

    public Place(
        String owner,
        String method,
        int instruction,
        int opcode,
        boolean after,
        String stack,
        boolean compares) {
      this.owner = owner;
      this.method = method;
      this.instruction = instruction;
      this.opcode = opcode;
      this.after = after;
      this.stack = stack;
      this.compares = compares;
    }

    /** The same for places that one probe serves. */
    public String key() {
      return owner + " " + method + " " + instruction + " " + after + " " + stack + " " + compares;
    }
  }

  public Watchpoint(Place place, String test, int execution, int executions, Secrecy secrecy) {
    this.place = place;
    this.test = test;
    this.execution = execution;
    this.executions = executions;
    this.secrecy = secrecy;
  }

  public void write(DataOutput out) throws IOException {
    out.writeUTF(place.owner);
    out.writeUTF(place.method);
    out.writeInt(place.instruction);
    out.writeInt(place.opcode);
    out.writeBoolean(place.after);
    out.writeUTF(place.stack);
    out.writeBoolean(place.compares);
    out.writeUTF(test);
    out.writeInt(execution);
    out.writeInt(executions);
    out.writeUTF(secrecy.name());
  }

  public static Watchpoint read(DataInput in) throws IOException {
    Place place =
        new Place(
            in.readUTF(),
            in.readUTF(),
            in.readInt(),
            in.readInt(),
            in.readBoolean(),
            in.readUTF(),
            in.readBoolean());
    return new Watchpoint(
        place, in.readUTF(), in.readInt(), in.readInt(), Secrecy.valueOf(in.readUTF()));
  }
}
