package dev.faultline.agent.hooks;

import net.bytebuddy.asm.Advice;
import net.bytebuddy.implementation.bytecode.assign.Assigner;
import org.jspecify.annotations.Nullable;

/** The code that is copied into the method of each {@link Adjustment}. */
final class AdjustmentAdvice {
  private AdjustmentAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter(@Advice.Origin("#t") String type, @Advice.This Object self) {
    Adjustment.enter(type, self);
  }

  @SuppressWarnings("UnusedVariable") // Byte Buddy makes the assignment the method's result.
  @Advice.OnMethodExit(onThrowable = Throwable.class, suppress = Throwable.class)
  static void exit(
      @Advice.Origin("#t") String type,
      @Advice.This Object self,
      @Advice.AllArguments Object[] arguments,
      @Advice.Return(readOnly = false, typing = Assigner.Typing.DYNAMIC) @Nullable Object result) {
    result = Adjustment.exit(type, self, arguments, result);
  }
}
