package dev.faultline.slicer.effects;

import dev.faultline.slicer.effects.EffectSummary.Base;
import dev.faultline.slicer.effects.EffectSummary.Callee;
import dev.faultline.slicer.ir.Bodies;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Statement;
import gnu.trove.list.array.TIntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** The effects of the code that a branch, a throw or a dispatch passed over. Thread-safe. */
public final class SideEffects {
  private final CodeBase code;
  private final Models models;
  private final Map<MethodCode, EffectSummary> summaries = new HashMap<>();
  private final Map<Object, Effects> callbacks = new ConcurrentHashMap<>();
  private final ReachedCalls reached = new ReachedCalls(this::summaryOf);
  private @Nullable StatementEffects statements;

  private record Call(EffectSummary caller, Callee callee) {}

  public SideEffects(CodeBase code, Models models) {
    this.code = code;
    this.models = models;
  }

  /** The other sides of a branch, up to the point where they meet the side that was taken. */
  public synchronized Effects untaken(MethodCode method, Statement branch, int taken) {
    Body body = Bodies.of(method);
    TIntArrayList starts = new TIntArrayList(branch.successors);
    starts.remove(taken);
    return region(method, starts, body.postDominator(branch.block));
  }

  /** A statement that threw, and the rest of its method. */
  public synchronized Effects abandoned(MethodCode method, Statement thrower) {
    return region(method, new TIntArrayList(new int[] {thrower.index}), -1);
  }

  /** What a jump passed over: the code after it, up to where it went. */
  public synchronized Effects skipped(MethodCode method, Statement jump) {
    Statement[] all = Bodies.of(method).statements;
    int stop = jump.successors.length == 0 ? -1 : all[jump.successors[0]].block;
    return region(method, new TIntArrayList(new int[] {jump.index + 1}), stop);
  }

  /** The {@code catch} clauses that cover a statement, and all that can follow them. */
  public synchronized Effects handlers(MethodCode method, Statement covered) {
    Body body = Bodies.of(method);
    TIntArrayList starts = new TIntArrayList();
    for (TryCatchBlockNode block : method.node.tryCatchBlocks) {
      if (block.type != null
          && covered.instruction >= method.indexOf(block.start)
          && covered.instruction < method.indexOf(block.end)) {
        starts.add(body.firstFrom(method.indexOf(block.handler)));
      }
    }
    return region(method, starts, -1);
  }

  /**
   * The methods that some code could call, directly or not, by a call that names one of the types.
   */
  public synchronized List<String> callsOn(Set<String> types, Effects effects) {
    return reached.on(types, effects.summary);
  }

  /** The locations that a method can write, directly or not. */
  public synchronized BitSet writtenBy(MethodCode method) {
    return method.hasCode() ? summaryOf(method).written() : new BitSet();
  }

  /** The fields that a method is there to change; see {@link Effects#intended}. */
  public synchronized BitSet intendedBy(MethodCode method) {
    return summaryOf(method).intended;
  }

  /** The project's methods that an instruction can call, or of which it makes a lambda. */
  public synchronized List<MethodCode> calleesOf(AbstractInsnNode instruction) {
    return statements().calleesOf(instruction);
  }

  public CodeBase code() {
    return code;
  }

  /** Whether one method's own statements can call another. */
  public synchronized boolean calls(MethodCode caller, MethodCode callee) {
    return caller.hasCode()
        && summaryOf(caller).callees.stream().anyMatch(each -> each.method() == callee);
  }

  /**
   * The locations that one statement can write; without {@code own}, not in what its method made.
   */
  public synchronized BitSet writtenBy(MethodCode method, Statement statement, boolean own) {
    EffectSummary summary = new EffectSummary();
    statements().add(method, statement, !own, summary);
    return summary.written();
  }

  /** Every method that a virtual call could have run; nothing if there is no choice. */
  public synchronized Effects alternatives(MethodCode method, Statement call) {
    EffectSummary summary = new EffectSummary();
    if (method.instruction(call.instruction) instanceof MethodInsnNode instruction
        && statements().isPolymorphic(instruction)) {
      statements().add(method, call, false, summary);
    }
    return finish(summary, new BitSet());
  }

  /** What a lambda would do if it were called. */
  public Effects of(Lambda lambda) {
    return callbacks.computeIfAbsent(lambda, key -> ofCallback(lambda, List.of()));
  }

  /** What the methods of a callback's class would do. */
  public Effects of(ClassCode callback) {
    return callbacks.computeIfAbsent(callback, key -> ofCallback(null, callback.methods()));
  }

  private synchronized Effects ofCallback(@Nullable Lambda lambda, List<MethodCode> methods) {
    EffectSummary summary = new EffectSummary();
    if (lambda != null) {
      statements().add(lambda, summary);
    }
    summary.callAny(methods, Base.OTHER);
    return finish(summary, new BitSet());
  }

  private Effects region(MethodCode method, TIntArrayList work, int stopBlock) {
    Body body = Bodies.of(method);
    EffectSummary summary = new EffectSummary();
    BitSet seen = new BitSet();
    BitSet registers = new BitSet();
    while (!work.isEmpty()) {
      Statement each = body.statements[work.removeAt(work.size() - 1)];
      if (each.block != stopBlock && !seen.get(each.index)) {
        seen.set(each.index);
        statements().add(method, each, false, summary);
        // A temporary is dead at any branch that could reach its definition.
        if (each.def != Statement.NONE && isVariable(method, each)) {
          registers.set(each.def);
        }
        work.add(each.successors);
      }
    }
    return finish(summary, registers);
  }

  private static boolean isVariable(MethodCode method, Statement definition) {
    int opcode = method.instruction(definition.instruction).getOpcode();
    return (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE) || opcode == Opcodes.IINC;
  }

  private Effects finish(EffectSummary summary, BitSet registers) {
    summary.closeOwnStatements();
    BitSet direct = summary.written();
    for (Callee callee : summary.callees) {
      summary.absorb(summaryOf(callee.method()), callee.receiver(), callee.forEffect());
    }
    return new Effects(registers, direct, summary);
  }

  /** Summarizes every method that this one can reach, and iterates to a fixed point. */
  private EffectSummary summaryOf(MethodCode root) {
    EffectSummary known = summaries.get(root);
    if (known != null) {
      return known;
    }
    List<EffectSummary> fresh = new ArrayList<>(List.of(summarize(root)));
    Map<EffectSummary, List<Call>> callers = new HashMap<>();
    for (int i = 0; i < fresh.size(); i++) {
      for (Callee callee : fresh.get(i).callees) {
        EffectSummary called = summaries.get(callee.method());
        if (called == null) {
          called = summarize(callee.method());
          fresh.add(called);
        }
        callers
            .computeIfAbsent(called, key -> new ArrayList<>())
            .add(new Call(fresh.get(i), callee));
      }
    }
    // The deepest first, so that most summaries are whole before they are handed on.
    Collections.reverse(fresh);
    Set<EffectSummary> grown = new LinkedHashSet<>(fresh);
    grown.addAll(callers.keySet());
    while (!grown.isEmpty()) {
      EffectSummary called = grown.iterator().next();
      grown.remove(called);
      for (Call call : callers.getOrDefault(called, List.of())) {
        if (call.caller.absorb(called, call.callee.receiver(), call.callee.forEffect())) {
          grown.add(call.caller);
        }
      }
    }
    return fresh.get(fresh.size() - 1);
  }

  private EffectSummary summarize(MethodCode method) {
    EffectSummary summary = new EffectSummary();
    summaries.put(method, summary);
    Body body = Bodies.of(method);
    summary.mayThrow = body == Body.UNMAPPED;
    for (Statement each : body.statements) {
      statements().add(method, each, true, summary);
    }
    summary.closeOwnStatements();
    return summary;
  }

  private StatementEffects statements() {
    if (statements == null) {
      statements = new StatementEffects(code, models);
    }
    return statements;
  }
}
