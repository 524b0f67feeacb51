package dev.faultline.benchmarks.influence;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions that stand for traced code: they note what they are passed, and read none of it. */
@SuppressWarnings({"PatternMatchingInstanceof", "StatementSwitchToExpressionSwitch"}) // Java 8.
final class Callbacks {
  static final int VARIANTS = 10;

  private Callbacks() {}

  static boolean canStandFor(Class<?> type) {
    return type.isAnnotationPresent(FunctionalInterface.class)
        && !type.getName().startsWith("java.time.");
  }

  static Object make(Class<?> type, Operand operand, int variant) {
    Element own = operand.element();
    return Proxy.newProxyInstance(
        Callbacks.class.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("toString") ? "callback" : resultOf(method, 0);
          }
          for (Object each : arguments == null ? new Object[0] : arguments) {
            boolean value = each instanceof String || each instanceof Number;
            operand.passed.append(
                each instanceof Element ? ((Element) each).name() : value ? each : "");
          }
          if (method.getReturnType() != Object.class) {
            return resultOf(method, variant);
          }
          Object result = objectOf(variant, own);
          operand.returned.add(result);
          return result;
        });
  }

  private static @Nullable Object resultOf(Method method, int variant) {
    Class<?> type = method.getReturnType();
    return type.isPrimitive() && type != void.class ? Arguments.primitive(type, variant % 2) : null;
  }

  /** Erasure hides what a function has to return, so each variant tries another type. */
  private static Object objectOf(int variant, Element own) {
    switch (variant) {
      case 0:
        return Stream.of(own);
      case 1:
        return IntStream.of(1);
      case 2:
        return LongStream.of(1);
      case 3:
        return DoubleStream.of(1);
      case 4:
        return Optional.of(own);
      case 5:
        return new Object[3];
      case 6:
        return "b";
      default:
        return own;
    }
  }
}
