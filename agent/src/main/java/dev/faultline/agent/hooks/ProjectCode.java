package dev.faultline.agent.hooks;

import java.io.File;
import java.lang.instrument.ClassFileTransformer;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Knows the project's files, and the classes that were loaded from them. It changes no class. */
public final class ProjectCode implements ClassFileTransformer {
  private static final List<String> PATHS = new CopyOnWriteArrayList<>();
  private static final List<String> URLS = new CopyOnWriteArrayList<>();
  private static final Set<String> CLASSES = ConcurrentHashMap.newKeySet();

  public ProjectCode(List<File> roots) {
    for (File root : roots) {
      PATHS.add(root.getPath());
      URLS.add(root.toURI().getRawPath());
    }
  }

  static boolean holds(String absolutePath) {
    return startsWithAny(absolutePath, PATHS);
  }

  /** Whether one of so many frames from the top is the project's. */
  static boolean isAmong(StackTraceElement[] frames, int count) {
    for (int i = 0; i < Math.min(count, frames.length); i++) {
      if (CLASSES.contains(frames[i].getClassName())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    CodeSource source = domain == null ? null : domain.getCodeSource();
    URL place = source == null ? null : source.getLocation();
    if (name != null
        && place != null
        && (place.getPath().endsWith("/") || startsWithAny(place.getPath(), URLS))) {
      CLASSES.add(name.replace('/', '.'));
    }
    return null;
  }

  private static boolean startsWithAny(String text, List<String> starts) {
    for (String start : starts) {
      if (text.startsWith(start)) {
        return true;
      }
    }
    return false;
  }
}
