package dev.faultline.slicer.instance;

import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.replay.LoadedCode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One JVM's methods, mapped when a pass first meets them. Thread-safe. */
public final class MappedMethods {
  private final LoadedCode loaded;
  private final SideEffects sideEffects;
  private volatile @Nullable MappedMethod[] methods = new MappedMethod[0];

  public MappedMethods(LoadedCode loaded, SideEffects sideEffects) {
    this.loaded = loaded;
    this.sideEffects = sideEffects;
  }

  /** The method with this ENTER site. */
  public MappedMethod of(int site) {
    @Nullable MappedMethod[] known = methods;
    MappedMethod method = site < known.length ? known[site] : null;
    return method != null
        ? method
        : store(new MappedMethod(loaded.site(site).loadedMethod, loaded, sideEffects));
  }

  private synchronized MappedMethod store(MappedMethod method) {
    if (method.firstSite >= methods.length) {
      methods = Arrays.copyOf(methods, loaded.siteBound());
    }
    methods[method.firstSite] = method;
    return method;
  }
}
