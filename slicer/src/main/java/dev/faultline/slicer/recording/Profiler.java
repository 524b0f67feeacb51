package dev.faultline.slicer.recording;

import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.ValueLog;
import dev.faultline.spectra.recording.Profile;
import dev.faultline.spectra.recording.Traits;
import dev.faultline.spectra.recording.Value;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.ValueTag;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Gathers the {@link Profile} of each instruction from the values of passing tests. */
public final class Profiler {
  /** By method, and then by instruction; a parameter has the complement of its position. */
  private final Map<MethodCode, TIntObjectHashMap<Seen>> methods = new HashMap<>();

  private int tests;

  private static final class Seen {
    int tests;
    int lastTest;

    /** By the slots of {@link ValueTag}. */
    final long[] traits = new long[3];

    /** The operand of a comparison that came first, and waits for the other. */
    @Nullable Value waiting;
  }

  /** Takes in one passing test, if its JVM recorded values. */
  public synchronized void add(Execution execution) throws TraceException {
    ValueLog log = execution.values;
    if (log == null) {
      return;
    }
    tests++;
    ValueDecoder decoder = new ValueDecoder(execution, new ObjectNumbers());
    for (int entry = 1; entry < log.size(); entry++) {
      boolean parameter = log.instruction(entry) == ValueTag.ENTRY;
      int slot = parameter ? ValueTag.RESULT : log.slot(entry);
      if (log.tag(entry) != ValueTag.INPUT && slot < ValueTag.AFTER) {
        MethodCode method = log.method(entry);
        Seen seen = seenAt(method, parameter ? ~log.slot(entry) : log.instruction(entry));
        Value value = decoder.decode(log.tag(entry), log.bits(entry));
        seen.traits[slot] |= Traits.of(value);
        if (slot != ValueTag.RESULT && compares(method, log.instruction(entry))) {
          compare(seen, slot, value);
        }
      }
    }
  }

  private static boolean compares(MethodCode method, int instruction) {
    int opcode = method.instruction(instruction).getOpcode();
    return (opcode >= Opcodes.LCMP && opcode <= Opcodes.DCMPG)
        || (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE);
  }

  private static void compare(Seen seen, int slot, Value value) {
    Value other = seen.waiting;
    seen.waiting = other == null ? value : null;
    if (other != null) {
      seen.traits[ValueTag.RESULT] |=
          slot == 1 ? Traits.ofComparison(value, other) : Traits.ofComparison(other, value);
    }
  }

  private Seen seenAt(MethodCode method, int place) {
    TIntObjectHashMap<Seen> places =
        methods.computeIfAbsent(method, key -> new TIntObjectHashMap<>());
    Seen seen = places.get(place);
    if (seen == null) {
      seen = new Seen();
      places.put(place, seen);
    }
    if (seen.lastTest != tests) {
      seen.lastTest = tests;
      seen.tests++;
      seen.waiting = null;
    }
    return seen;
  }

  /** {@code place} is an instruction, or the complement of a parameter's position. */
  synchronized Profile of(MethodCode method, int place) {
    TIntObjectHashMap<Seen> places = methods.get(method);
    Seen seen = places == null ? null : places.get(place);
    return seen == null
        ? Profile.NONE
        : new Profile(seen.tests, seen.traits[0], seen.traits[1], seen.traits[2]);
  }
}
