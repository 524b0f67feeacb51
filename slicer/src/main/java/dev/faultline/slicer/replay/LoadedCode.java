package dev.faultline.slicer.replay;

import dev.faultline.slicer.heap.Locations;
import dev.faultline.slicer.heap.ObjectType;
import dev.faultline.slicer.library.CallModels;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.MethodCode;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.TracedMethod;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The classes, sites and object types of one JVM. One thread adds to it while others read. */
public final class LoadedCode {
  public final CodeBase code;
  public final Models models;

  private final Map<String, ClassCode> classes = new ConcurrentHashMap<>();
  private final Map<Integer, ObjectType> types = new ConcurrentHashMap<>();
  private final Map<String, TracedClass> probed = new ConcurrentHashMap<>();
  final CallModels callModels;
  private volatile @Nullable LoadedMethod[] loadedMethods = new LoadedMethod[1 << 12];
  private volatile @Nullable ResolvedSite[] resolved = new ResolvedSite[1 << 12];

  private volatile boolean hasValues;

  public LoadedCode(CodeBase code, Models models) {
    this.code = code;
    this.models = models;
    this.callModels = new CallModels(code, models, classes::containsKey, false);
  }

  public synchronized void add(TracedClass traced) throws TraceException {
    ClassCode owner;
    try {
      owner = code.traced(traced.name, traced.bytes, traced.location);
    } catch (RuntimeException e) {
      throw new TraceException("the class " + traced.name + " is unreadable");
    }
    classes.put(traced.name, owner);
    probed.put(traced.name, traced);
    callModels.forget(traced.name);
    int site = traced.firstSite;
    for (TracedMethod method : traced.methods) {
      if (method.sites.size() > 1 && method.sites.get(1).kind == Site.Kind.VALUE) {
        hasValues = true;
      }
      int end = site + method.sites.size();
      if (end > TraceFormat.MAX_SITES) {
        throw new TraceException("there are too many sites");
      }
      if (end > loadedMethods.length) {
        loadedMethods = Arrays.copyOf(loadedMethods, end + (end >> 1));
        resolved = Arrays.copyOf(resolved, loadedMethods.length);
      }
      Arrays.fill(loadedMethods, site, end, new LoadedMethod(site, method, owner));
      site = end;
    }
  }

  public void addType(int id, List<String> superclasses, List<String> interfaces) {
    List<ClassCode> traced = new ArrayList<>();
    List<String> untraced = new ArrayList<>();
    for (String name : superclasses) {
      ClassCode known = untraced.isEmpty() ? classes.get(name.replace('.', '/')) : null;
      if (known != null) {
        traced.add(known);
      } else {
        untraced.add(name);
      }
    }
    untraced.addAll(interfaces);
    types.put(id, untraced.isEmpty() ? ObjectType.HIDDEN : new ObjectType(traced, untraced));
  }

  ObjectType type(int id) {
    return types.getOrDefault(id, ObjectType.HIDDEN);
  }

  /** Whether the JVM records values. */
  public boolean hasValues() {
    return hasValues;
  }

  /** A bound on the numbers of the sites known so far. */
  public int siteBound() {
    return resolved.length;
  }

  /** The sites by number, null where none was asked for yet. A faster way to {@link #site}. */
  public @Nullable ResolvedSite[] knownSites() {
    return resolved;
  }

  public ResolvedSite site(int id) {
    ResolvedSite site = resolved[id];
    return site != null ? site : make(id);
  }

  private synchronized ResolvedSite make(int id) {
    if (resolved[id] == null) {
      LoadedMethod loadedMethod =
          Objects.requireNonNull(loadedMethods[id], "an event names no known site");
      List<Site> sites = loadedMethod.traced.sites;
      // A long chain of implied sites would overflow the stack, so it is made from its far end.
      Deque<Integer> missing = new ArrayDeque<>(List.of(id - loadedMethod.firstSite));
      for (int at = sites.get(missing.getFirst()).implies;
          at != 0 && resolved[loadedMethod.firstSite + at] == null;
          at = sites.get(at).implies) {
        if (missing.size() > sites.size()) {
          throw new IllegalArgumentException("sites imply each other");
        }
        missing.push(at);
      }
      missing.forEach(at -> publish(loadedMethod, at));
    }
    return Objects.requireNonNull(resolved[id]);
  }

  private void publish(LoadedMethod in, int position) {
    int implies = in.traced.sites.get(position).implies;
    ResolvedSite before = implies == 0 ? null : resolved[in.firstSite + implies];
    ResolvedSite site = new ResolvedSite(in.firstSite + position, in, before, this);
    VarHandle.releaseFence();
    resolved[site.id] = site;
  }

  /** A site, and those after it that have no counts of their own. */
  List<ResolvedSite> restOfLine(int id) {
    LoadedMethod method = site(id).loadedMethod;
    List<Site> probes = method.traced.sites;
    List<ResolvedSite> sites = new ArrayList<>();
    int at = id - method.firstSite;
    do {
      sites.add(site(method.firstSite + at++));
    } while (at < probes.size() && !probes.get(at).counted);
    return sites;
  }

  public boolean isTraced(String className) {
    return classes.containsKey(className);
  }

  /** Whether a class declares a method whose start the trace would show. */
  boolean hasProbes(String className, String signature) {
    ClassCode owner = classes.get(className);
    TracedClass traced = probed.get(className);
    MethodCode method = owner == null ? null : owner.method(signature);
    if (owner == null || traced == null || method == null) {
      return false;
    }
    int index = owner.methods().indexOf(method);
    return traced.methods.stream().anyMatch(each -> each.index == index);
  }

  public int locationOf(Field field) {
    return code.inProject(field.owner()) == null ? Locations.OTHER : field.id();
  }
}
