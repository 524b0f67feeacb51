package dev.faultline.agent.hooks;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import net.bytebuddy.ClassFileVersion;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.asm.AsmVisitorWrapper;
import net.bytebuddy.description.field.FieldList;
import net.bytebuddy.description.method.MethodDescription;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.scaffold.TypeInitializer;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.implementation.auxiliary.AuxiliaryType;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.matcher.ElementMatcher;
import net.bytebuddy.pool.TypePool;
import org.jspecify.annotations.Nullable;

/**
 * Inlines advice into methods of one class. It drives Byte Buddy's visitor directly, since the type
 * builder would load several hundred classes more in every tested JVM.
 */
final class Weaver {
  private static final Map<Class<?>, Advice> PARSED = new ConcurrentHashMap<>();

  private Weaver() {}

  static byte[] weave(
      @Nullable ClassLoader loader,
      String name,
      byte[] bytes,
      List<String> methods,
      Class<?> advice) {
    String binaryName = name.replace('/', '.');
    TypePool pool =
        TypePool.Default.WithLazyResolution.of(
            new ClassFileLocator.Compound(
                ClassFileLocator.Simple.of(binaryName, bytes),
                ClassFileLocator.ForClassLoader.of(loader)));
    TypeDescription type = pool.describe(binaryName).resolve();
    ClassFileVersion version = ClassFileVersion.ofClassFile(bytes);
    Implementation.Context context =
        Implementation.Context.Disabled.Factory.INSTANCE.make(
            type,
            new AuxiliaryType.NamingStrategy.Suffixing("unused"),
            TypeInitializer.None.INSTANCE,
            version,
            version,
            Implementation.Context.FrameGeneration.GENERATE);
    if (!PARSED.containsKey(advice)) {
      PARSED.put(advice, Advice.to(advice, ClassFileLocator.ForClassLoader.ofSystemLoader()));
    }
    AsmVisitorWrapper advised = Objects.requireNonNull(PARSED.get(advice)).on(new Named(methods));
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    reader.accept(
        advised.wrap(
            type, writer, context, pool, new FieldList.Empty<>(), type.getDeclaredMethods(), 0, 0),
        0);
    return writer.toByteArray();
  }

  private static final class Named implements ElementMatcher<MethodDescription> {
    private final List<String> names;

    Named(List<String> names) {
      this.names = names;
    }

    @Override
    public boolean matches(@Nullable MethodDescription method) {
      return method != null && !method.isBridge() && names.contains(method.getInternalName());
    }
  }
}
