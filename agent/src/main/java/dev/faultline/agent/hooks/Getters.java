package dev.faultline.agent.hooks;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Calls a framework object's public methods without parameters. */
final class Getters {
  private static final ClassValue<Map<String, Method>> METHODS =
      new ClassValue<Map<String, Method>>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private Getters() {}

  static Object get(Object target, String name) throws ReflectiveOperationException {
    Object value = find(target, name);
    if (value == null) {
      throw new NoSuchFieldException(name + " of " + target.getClass().getName() + " is null");
    }
    return value;
  }

  /** The value, or the content of an {@code Optional}. */
  static @Nullable Object find(Object target, String name) throws ReflectiveOperationException {
    Map<String, Method> known = METHODS.get(target.getClass());
    Method method = known.get(name);
    if (method == null) {
      method = declaration(target.getClass(), name);
      if (method == null) {
        throw new NoSuchMethodException(target.getClass().getName() + '.' + name);
      }
      known.put(name, method);
    }
    Object value = method.invoke(target);
    return value instanceof Optional ? ((Optional<?>) value).orElse(null) : value;
  }

  static boolean is(Object target, String name) throws ReflectiveOperationException {
    return (Boolean) get(target, name);
  }

  /** The most general declaration, which is the one that a module exports. */
  private static @Nullable Method declaration(@Nullable Class<?> type, String name) {
    if (type == null) {
      return null;
    }
    Method found = declaration(type.getSuperclass(), name);
    for (Class<?> implemented : type.getInterfaces()) {
      Method inInterface = declaration(implemented, name);
      found = inInterface == null ? found : inInterface;
    }
    try {
      return found == null && Modifier.isPublic(type.getModifiers()) ? type.getMethod(name) : found;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }
}
