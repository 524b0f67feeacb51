package dev.faultline.agent.hooks;

import dev.faultline.agent.instrument.ConstantPool;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Advises the classes of {@link Hook} and {@link Adjustment} as they load. */
public final class FrameworkHooks implements ClassFileTransformer {
  private final WovenClasses woven;

  private FrameworkHooks(WovenClasses woven) {
    this.woven = woven;
  }

  public static void install(Instrumentation instrumentation, WovenClasses woven)
      throws IOException, UnmodifiableClassException {
    // Loaded now: a class that first loads inside a transformer would be loaded recursively.
    Hook.of("");
    Adjustment.of("");
    ChosenTests.load();
    Retries.load();
    Completion.install();
    instrumentation.addTransformer(new FrameworkHooks(woven), /* canRetransform= */ true);
    // An earlier agent may have loaded some, as JMockit does to follow the tests itself.
    for (Class<?> loaded : instrumentation.getAllLoadedClasses()) {
      String name = loaded.getName().replace('.', '/');
      if (Hook.of(name) != null || Adjustment.of(name) != null) {
        instrumentation.retransformClasses(loaded);
      }
    }
    if (ChildProcesses.wouldInherit()) {
      ChildProcesses.install(instrumentation);
    }
    BuildWatchdog.startIfAsked();
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (name == null) {
      return null;
    }
    try {
      // A tool that fakes a framework's class hands back what has the advice already.
      Hook hook = Hook.of(name);
      if (hook != null && !ConstantPool.mentions(bytes, Announcements.class)) {
        Completion.frameworkLoaded();
        return advised(loader, name, bytes, hook.methods, HookAdvice.class);
      }
      Adjustment adjustment = Adjustment.of(name);
      if (adjustment != null
          && adjustment.isNeeded()
          && !ConstantPool.mentions(bytes, Adjustment.class)) {
        return advised(
            loader,
            name,
            bytes,
            Collections.singletonList(adjustment.method),
            AdjustmentAdvice.class);
      }
    } catch (RuntimeException | LinkageError e) {
      System.err.println("faultline: cannot follow the tests that " + name + " announces: " + e);
    }
    return null;
  }

  private byte[] advised(
      @Nullable ClassLoader loader,
      String name,
      byte[] bytes,
      List<String> methods,
      Class<?> advice) {
    byte[] advised = woven.find(name, bytes);
    if (advised == null) {
      advised = Weaver.weave(loader, name, bytes, methods, advice);
      woven.keep(name, bytes, advised);
    }
    return advised;
  }
}
