package dev.faultline.benchmarks.influence;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The public methods of the JDK's core packages, and those of every object that can be made. */
final class Targets {
  private static final Pattern CORE =
      Pattern.compile("/(java/(?:lang|util|io|math|text|time|nio)/[\\w/$]+)\\.class$");

  /** By run-time class. */
  final Map<Class<?>, Recipe> recipes = new LinkedHashMap<>();

  final List<Target> all = new ArrayList<>();

  Targets() throws Exception {
    List<Recipe> written = new ArrayList<>(ContainerRecipes.all());
    written.addAll(ValueRecipes.all());
    written.addAll(IoRecipes.all());
    for (Recipe recipe : written) {
      add(recipe);
    }
    List<Class<?>> classes = publicClasses();
    for (Class<?> type : classes) {
      addSimpleRecipes(type);
    }
    for (Class<?> type : classes) {
      List<Executable> declared = new ArrayList<>(Arrays.asList(type.getDeclaredMethods()));
      if (!Modifier.isAbstract(type.getModifiers())) {
        declared.addAll(Arrays.asList(type.getConstructors()));
      }
      declared.sort(Comparator.comparing(Executable::toString));
      declared.stream()
          .filter(each -> Modifier.isPublic(each.getModifiers()) && !each.isSynthetic())
          .forEach(each -> all.add(new Target(type, each, null)));
    }
  }

  private void add(Recipe recipe) throws Exception {
    Class<?> type = recipe.make(new Operand()).getClass();
    recipes.putIfAbsent(type, recipe);
    Map<String, Target> bySignature = new TreeMap<>();
    for (Class<?> each : supertypes(type)) {
      for (Method method : isPublic(each) ? each.getDeclaredMethods() : new Method[0]) {
        int modifiers = method.getModifiers();
        // Nothing overrides these, so one receiver is enough.
        boolean ofObject = each == Object.class && Modifier.isFinal(modifiers) && type != each;
        if (Modifier.isPublic(modifiers) && !Modifier.isStatic(modifiers) && !ofObject) {
          Target target = new Target(type, method, recipe);
          bySignature.putIfAbsent(target.signature(), target);
        }
      }
    }
    all.addAll(bySignature.values());
  }

  /** Boxes, constants, and exceptions, all of which are harmless to make. */
  private void addSimpleRecipes(Class<?> type) throws Exception {
    if (recipes.containsKey(type)) {
      return;
    }
    Class<?> primitive = java.lang.invoke.MethodType.methodType(type).unwrap().returnType();
    if (primitive != type && primitive != void.class) {
      add(operand -> Arguments.primitive(primitive, 1));
    } else if (Throwable.class.isAssignableFrom(type)) {
      addThrowable(type);
    } else if (type.getName()
        .matches("java\\.(time|math|text|lang|util|nio)\\.[A-Z].*|java\\.time\\..*")) {
      Optional<Field> constant =
          Stream.of(type.getFields())
              .filter(field -> field.getType() == type && Modifier.isStatic(field.getModifiers()))
              .min(Comparator.comparing(Field::getName));
      if (constant.isPresent()) {
        add(operand -> constant.get().get(null));
      }
    }
  }

  private void addThrowable(Class<?> type) {
    Constructor<?>[] constructors = type.getConstructors();
    Arrays.sort(constructors, Comparator.comparing(Constructor::toString));
    Arguments arguments = new Arguments(new LinkedHashMap<>(recipes));
    for (int i = 0; i < constructors.length && !recipes.containsKey(type); i++) {
      Constructor<?> constructor = constructors[i];
      try {
        add(
            operand -> {
              List<@Nullable Object> values = new ArrayList<>();
              for (Class<?> parameter : constructor.getParameterTypes()) {
                Object value = arguments.make(parameter, operand, new Random(1));
                values.add(value instanceof Throwable ? operand.holding(value) : value);
              }
              return constructor.newInstance(values.toArray());
            });
      } catch (Exception e) {
        // Another constructor may do.
      }
    }
  }

  /** A class, its superclasses, and then its interfaces. */
  static Set<Class<?>> supertypes(Class<?> type) {
    List<Class<?>> found = new ArrayList<>();
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      found.add(each);
    }
    for (int i = 0; i < found.size(); i++) {
      found.addAll(Arrays.asList(found.get(i).getInterfaces()));
    }
    found.add(Object.class);
    return new LinkedHashSet<>(found);
  }

  private static boolean isPublic(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && type.getName().startsWith("java.")
        && (type.getEnclosingClass() == null || isPublic(type.getEnclosingClass()));
  }

  private static List<Class<?>> publicClasses() throws IOException, ClassNotFoundException {
    Path jar = Paths.get(System.getProperty("java.home"), "lib", "rt.jar");
    Path root =
        Files.exists(jar)
            ? FileSystems.newFileSystem(jar, (ClassLoader) null).getPath("/java")
            : FileSystems.getFileSystem(java.net.URI.create("jrt:/"))
                .getPath("/modules/java.base/java");
    List<Class<?>> classes = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (String file : files.map(Path::toString).sorted().collect(Collectors.toList())) {
        Matcher name = CORE.matcher(file);
        if (name.find()
            && !file.matches(".*(\\$\\d|/(classfile|management|prefs|logging|instrument)/).*")) {
          classes.add(Class.forName(name.group(1).replace('/', '.'), false, null));
        }
      }
    }
    classes.removeIf(type -> !isPublic(type));
    return classes;
  }
}
