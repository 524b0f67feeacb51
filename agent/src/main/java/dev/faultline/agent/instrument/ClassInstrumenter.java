package dev.faultline.agent.instrument;

import dev.faultline.agent.runtime.Methods;
import dev.faultline.agent.runtime.Recorder;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.TracedMethod;
import dev.faultline.trace.TracedMethod.Detail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Instruments one class, with less detail for each method that would outgrow the JVM's limits. */
public final class ClassInstrumenter {
  private static final int UNTRACED = Detail.values().length;

  private final ClassFilter filter;
  private final boolean hitOnly;
  private final boolean values;
  private final Consumer<TracedClass> sink;
  private final AtomicInteger nextSite = new AtomicInteger(TraceFormat.THREAD_SITE + 1);

  public ClassInstrumenter(ClassFilter filter, Mode mode, Consumer<TracedClass> sink) {
    this.filter = filter;
    this.hitOnly = mode == Mode.HIT;
    this.values = mode == Mode.VALUES;
    this.sink = sink;
  }

  public byte[] instrument(byte[] original, String location) {
    ClassReader reader = new ClassReader(original);
    Map<String, Integer> levels = new HashMap<>();
    int floor = (hitOnly ? Detail.LINES : Detail.FULL).ordinal();
    while (true) {
      try {
        return attempt(reader, original, location, floor, levels);
      } catch (MethodTooLargeException e) {
        String method = e.getMethodName() + e.getDescriptor();
        // A method that is listed has neither guards nor values, which is the first thing to try.
        int level =
            floor == 0 && !levels.containsKey(method)
                ? 0
                : Math.max(floor, levels.getOrDefault(method, 0)) + 1;
        if (level > UNTRACED) {
          throw e;
        }
        if (level == UNTRACED) {
          Recorder.warn(e.getClassName() + "." + method + " ran untraced: it is too large.");
        }
        levels.put(method, level);
      } catch (ClassTooLargeException e) {
        if (++floor == UNTRACED) {
          throw e;
        }
      }
    }
  }

  private byte[] attempt(
      ClassReader reader,
      byte[] original,
      String location,
      int floor,
      Map<String, Integer> levels) {
    ClassNode owner = new ClassNode();
    reader.accept(owner, ClassReader.EXPAND_FRAMES);
    if (!hitOnly && Subroutines.occurIn(owner)) {
      return instrument(Subroutines.inline(reader), location);
    }
    Operands operands = new Operands(owner, filter);
    List<SitePlan> plans = new ArrayList<>();
    List<TracedMethod> methods = new ArrayList<>();
    int siteCount = 0;
    for (int index = 0; index < owner.methods.size(); index++) {
      MethodNode method = owner.methods.get(index);
      int level = levels.isEmpty() ? 0 : levels.getOrDefault(method.name + method.desc, 0);
      if (method.instructions.size() > 0 && level < UNTRACED) {
        Detail detail = Detail.values()[Math.max(floor, level)];
        boolean whole = floor == 0 && !levels.containsKey(method.name + method.desc);
        SitePlan plan = new SitePlan(owner, method, detail, operands, values && whole);
        List<Site> sites = new ArrayList<>();
        for (Placement placement : plan.placements) {
          sites.add(placement.site);
        }
        plans.add(plan);
        methods.add(new TracedMethod(index, detail, sites));
        siteCount += sites.size();
      }
    }
    int firstSite = nextSite.getAndAdd(siteCount);
    if (firstSite < 0 || firstSite + siteCount > TraceFormat.MAX_SITES) {
      throw new IllegalStateException("this JVM has loaded too much code to trace");
    }
    String binaryName = owner.name.replace('/', '.');
    int site = firstSite;
    for (SitePlan plan : plans) {
      int number = Methods.add(binaryName, site, plan.placements.size());
      new ProbeInserter(
              owner,
              plan,
              hitOnly,
              values || floor > 0 || levels.containsKey(plan.method.name + plan.method.desc))
          .insert(number);
      site += plan.placements.size();
    }
    for (MethodNode method : owner.methods) {
      // ASM would cut these to 16 bits, and the class would then fail to verify.
      if (Math.max(method.maxLocals, method.maxStack) > 0xffff) {
        throw new IllegalStateException("the frame of " + method.name + " has no room for probes");
      }
    }
    ClassWriter writer = new ClassWriter(reader, 0);
    owner.accept(writer);
    byte[] instrumented = writer.toByteArray();
    sink.accept(new TracedClass(owner.name, location, original, firstSite, methods));
    return instrumented;
  }
}
