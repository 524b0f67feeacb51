package dev.faultline.agent.hooks;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/** Advises the classes of {@link Hook} as they load. No other class touches Byte Buddy. */
public final class FrameworkHooks implements ClassFileTransformer {
  private FrameworkHooks() {}

  public static void install(Instrumentation instrumentation) {
    // Loaded now: a class that first loads inside a transformer would be loaded recursively.
    Hook.of("");
    instrumentation.addTransformer(new FrameworkHooks());
    BuildWatchdog.startIfAsked();
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    Hook hook = name == null ? null : Hook.of(name);
    if (name == null || hook == null) {
      return null;
    }
    try {
      return Weaver.weave(loader, name, bytes, hook.methods);
    } catch (RuntimeException | LinkageError e) {
      System.err.println("faultline: cannot follow the tests that " + name + " announces: " + e);
      return null;
    }
  }
}
