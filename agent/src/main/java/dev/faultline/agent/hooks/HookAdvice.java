package dev.faultline.agent.hooks;

import net.bytebuddy.asm.Advice;

/**
 * The code that is copied into each hooked method. Nothing that it throws reaches the framework.
 */
final class HookAdvice {
  private HookAdvice() {}

  @Advice.OnMethodEnter(suppress = Throwable.class)
  static void enter(
      @Advice.Origin("#t") String type,
      @Advice.Origin("#m") String method,
      @Advice.This(optional = true) Object self,
      @Advice.AllArguments Object[] arguments) {
    Announcements.enter(type, method, self, arguments);
  }

  @Advice.OnMethodExit(onThrowable = Throwable.class, suppress = Throwable.class)
  static void exit(
      @Advice.Origin("#t") String type,
      @Advice.Origin("#m") String method,
      @Advice.This(optional = true) Object self,
      @Advice.Thrown Throwable thrown)
      throws ReflectiveOperationException {
    Announcements.exit(type, method, self, thrown);
  }
}
