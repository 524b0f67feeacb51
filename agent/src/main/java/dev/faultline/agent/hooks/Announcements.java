package dev.faultline.agent.hooks;

import dev.faultline.agent.runtime.Recorder;
import dev.faultline.agent.runtime.Tests;
import org.jspecify.annotations.Nullable;

/**
 * Where every hooked method calls in. A framework hosted in another passes each event on from
 * inside its own announcement, so only the outermost call on a thread is news.
 */
public final class Announcements {
  private static final ThreadLocal<int[]> DEPTH =
      new ThreadLocal<int[]>() {
        @Override
        protected int[] initialValue() {
          return new int[1];
        }
      };

  private Announcements() {}

  public static void enter(String type, String method, Object self, Object[] arguments) {
    try {
      dispatch(type, method, self, arguments);
    } catch (ReflectiveOperationException | LinkageError e) {
      Recorder.warn("A test may be missing, since " + type + " could not be followed: " + e);
    }
  }

  private static void dispatch(String type, String method, Object self, Object[] arguments)
      throws ReflectiveOperationException {
    ForkFile.frameworkStarted(self == null ? arguments[0] : self);
    Hook hook = Hook.of(type.replace('.', '/'));
    if (hook == Hook.PREPARATION) {
      OpenTests.prepare();
    } else if (hook == Hook.START_UP) {
      Tests.startUp(true);
    } else if (method.equals("invokeMethod")) {
      TestNgEvents.enterInvocation();
    } else if (DEPTH.get()[0]++ == 0) {
      if (hook == Hook.JUNIT3) {
        JUnit3Events.on(method, self, arguments);
      } else if (hook == Hook.JUNIT4) {
        JUnit4Events.on(method, self, arguments[0]);
      } else if (hook == Hook.PLATFORM) {
        PlatformEvents.on(method, self, arguments);
      } else {
        TestNgEvents.on(method, arguments[0]);
      }
    }
  }

  public static void exit(String type, String method, Object self, @Nullable Throwable thrown)
      throws ReflectiveOperationException {
    if (method.equals("invokeMethod")) {
      TestNgEvents.exitInvocation();
    } else if (Hook.of(type.replace('.', '/')) == Hook.START_UP) {
      Tests.startUp(false);
    } else if (Hook.of(type.replace('.', '/')) != Hook.PREPARATION
        && --DEPTH.get()[0] == 0
        && thrown != null
        && method.equals("fireTestStarted")) {
      JUnit4Events.refused(self);
    }
  }
}
