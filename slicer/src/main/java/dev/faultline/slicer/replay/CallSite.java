package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.ObjectType;
import dev.faultline.slicer.library.Crossing;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lambda;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.slicer.program.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** What a call instruction names. */
public final class CallSite {
  private static final Set<String> MONITOR_METHODS = Set.of("wait", "notify", "notifyAll", "join");

  /** The internal name of the class; empty for {@code invokedynamic}. */
  public final String owner;

  public final String name;
  public final String descriptor;
  public final String signature;

  /** Describes the state that it writes, for a chain. */
  public final String stateName;

  public final boolean virtual;
  public final boolean constructs;
  public final boolean isStatic;

  /** The operands for which values may be recorded: the receiver, if any, and the arguments. */
  public final int arity;

  public final @Nullable Lambda lambda;

  /** The model if the receiver's class is unknown. */
  public final Model model;

  /** Whether it is a constructor's call of another constructor on {@code this}. */
  final boolean initializesThis;

  /** Whether the user has named the method as an assertion. */
  final boolean userCheck;

  /** The model of the untraced method that it makes a reference to, if it does. */
  final @Nullable Model referenced;

  /** Whether its result is dropped. */
  public final boolean discarded;

  /** Whether it waits for another thread, and gives up after some time. */
  final boolean waitsWithLimit;

  /** Whether it names a method of a declarative HTTP client. */
  private final boolean sendsRequest;

  private final long messages;

  /** The model if a mock answers. */
  private final Model mocked;

  /** The model for the receiver's class that was seen last. */
  private volatile @Nullable Dispatch last;

  private record Dispatch(ObjectType type, Model model) {}

  CallSite(MethodCode method, int index, LoadedCode loaded) {
    AbstractInsnNode instruction = method.instruction(index);
    mocked = method.owner.role == Role.PRODUCTION ? loaded.models.mocked : loaded.models.stubbed;
    // Where a call names probed code and none runs, a static or constructor mock has stepped in.
    boolean named =
        instruction instanceof MethodInsnNode call
            && (call.getOpcode() == Opcodes.INVOKESTATIC || call.name.equals("<init>"))
            && loaded.hasProbes(call.owner, call.name + call.desc);
    model = named ? mocked : loaded.callModels.of(instruction);
    lambda = Lambda.of(instruction);
    if (instruction instanceof MethodInsnNode call) {
      owner = call.owner;
      name = call.name;
      descriptor = call.desc;
      stateName = owner.substring(owner.lastIndexOf('/') + 1) + "." + name;
      userCheck = loaded.callModels.isUserCheck(call);
      sendsRequest = loaded.callModels.sendsRequest(call);
    } else {
      owner = "";
      name = ((InvokeDynamicInsnNode) instruction).name;
      descriptor = ((InvokeDynamicInsnNode) instruction).desc;
      stateName = "";
      userCheck = false;
      sendsRequest = false;
    }
    int opcode = instruction.getOpcode();
    signature = (name + descriptor).intern();
    messages = model.messageOperands(descriptor);
    virtual = opcode == Opcodes.INVOKEVIRTUAL || opcode == Opcodes.INVOKEINTERFACE;
    waitsWithLimit =
        synchronizes()
            && (descriptor.contains("/TimeUnit;")
                || (MONITOR_METHODS.contains(name) && !descriptor.startsWith("()")));
    isStatic = opcode == Opcodes.INVOKESTATIC || opcode == Opcodes.INVOKEDYNAMIC;
    constructs = name.equals("<init>");
    initializesThis = constructs && method.initializesThisAt(index);
    arity = Math.min(Type.getArgumentCount(descriptor) + 1, Long.SIZE - 1);
    referenced = lambda == null ? null : modelOf(lambda, loaded);
    AbstractInsnNode next = instruction.getNext();
    discarded =
        next != null && (next.getOpcode() == Opcodes.POP || next.getOpcode() == Opcodes.POP2);
  }

  private static @Nullable Model modelOf(Lambda lambda, LoadedCode loaded) {
    ClassCode owner = loaded.code.inProject(lambda.owner());
    return lambda.hasBody() || (owner != null && owner.method(lambda.signature()) != null)
        ? null
        : loaded.callModels.of(lambda.owner(), lambda.signature());
  }

  /** Whether it may wait for another thread, or hand something over to one. */
  public boolean synchronizes() {
    return owner.startsWith("java/util/concurrent/")
        || owner.startsWith("java/io/Piped")
        || (owner.startsWith("java/") && MONITOR_METHODS.contains(name));
  }

  /** Whether what a callback throws comes out as it is, as from {@code Collections.sort}. */
  public boolean passesExceptionsOn(Model applied) {
    return owner.startsWith("java/util/") && !applied.transitive && !applied.joins;
  }

  /** The arguments that only describe a failure. */
  public long messageOperands(Model applied) {
    if (applied.message == Model.Message.NONE) {
      return 0;
    }
    return applied == model ? messages : applied.messageOperands(descriptor);
  }

  /** The model of a call that reached no traced code, given the class of its receiver. */
  Model modelFor(ObjectType type, Models models) {
    Dispatch known = last;
    if (known == null || known.type() != type) {
      known = new Dispatch(type, dispatch(type, models));
      last = known;
    }
    return known.model();
  }

  private Model dispatch(ObjectType type, Models models) {
    if (signature.equals("getClass()Ljava/lang/Class;")) {
      return models.of(List.of("java.lang.Object"), signature);
    }
    if (type.kind == ObjectKind.LAMBDA) {
      return models.ofLambda;
    }
    if (virtual && type.kind == ObjectKind.PROXY) {
      Model named = models.of(type.untraced, signature);
      return named.crossing != Crossing.NONE
          ? named
          : sendsRequest ? models.remote : models.proxied;
    }
    if (virtual && (type.kind == ObjectKind.MOCK || type.hasTracedCodeFor(signature))) {
      return mocked;
    }
    return type.models.computeIfAbsent(signature, key -> models.of(type.untraced, key));
  }
}
