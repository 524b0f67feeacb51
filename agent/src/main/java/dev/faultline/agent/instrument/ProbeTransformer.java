package dev.faultline.agent.instrument;

import dev.faultline.agent.runtime.Recorder;
import java.lang.instrument.ClassFileTransformer;
import java.net.URL;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Instruments classes as they load. Whatever goes wrong, the class still loads, untraced. */
public final class ProbeTransformer implements ClassFileTransformer {
  private final ClassFilter filter;
  private final ClassInstrumenter instrumenter;

  /** By the loader's class, since a loader's own {@code hashCode} may be application code. */
  private final Map<Class<?>, Boolean> seesProbes =
      Collections.synchronizedMap(new WeakHashMap<>());

  public ProbeTransformer(ClassFilter filter, Mode mode) {
    this.filter = filter;
    this.instrumenter = new ClassInstrumenter(filter, mode, Recorder::tracedClass);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (loader == null || name == null || !filter.accepts(name)) {
      return null;
    }
    try {
      String location = location(domain);
      if (location.startsWith("jrt:")
          || !filter.acceptsFrom(name, location)
          || isExtensionLoader(loader)
          || !seesProbes(loader)) {
        return null;
      }
      // Another agent may hand back, or define anew, what it made of a class with probes.
      return ConstantPool.mentions(bytes, ProbeCode.TARGET)
          ? null
          : instrumenter.instrument(bytes, location);
    } catch (RuntimeException | LinkageError | StackOverflowError e) {
      Recorder.warn(name.replace('/', '.') + " ran untraced: " + e);
      return null;
    }
  }

  private static boolean isExtensionLoader(ClassLoader loader) {
    return loader.getClass().getName().equals("sun.misc.Launcher$ExtClassLoader");
  }

  private static String location(@Nullable ProtectionDomain domain) {
    CodeSource source = domain == null ? null : domain.getCodeSource();
    URL url = source == null ? null : source.getLocation();
    return url == null ? "" : url.toString();
  }

  private boolean seesProbes(ClassLoader loader) {
    Boolean sees = seesProbes.get(loader.getClass());
    if (sees == null) {
      try {
        sees = Class.forName(ProbeCode.TARGET.getName(), false, loader) == ProbeCode.TARGET;
      } catch (ClassNotFoundException | LinkageError e) {
        sees = false;
      }
      seesProbes.put(loader.getClass(), sees);
      if (!sees) {
        Recorder.warn(
            "Classes of "
                + loader.getClass().getName()
                + " ran untraced: it hides the boot class path.");
      }
    }
    return sees;
  }
}
