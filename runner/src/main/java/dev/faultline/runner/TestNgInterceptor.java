package dev.faultline.runner;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestNGMethod;
import org.testng.TestRunner;

/** Narrows TestNG's methods to a selection, with the methods that those depend on. */
final class TestNgInterceptor implements IMethodInterceptor {
  /** "Every data row but these" has to be spelled out; this many follow the last one known. */
  private static final int LOOK_AHEAD = 5000;

  private final Selection selection;
  private final Set<String> finished;

  TestNgInterceptor(Selection selection) {
    this.selection = selection;
    this.finished = new HashSet<>(selection.finishedMethods());
  }

  /** The runner is TestNG's, for one {@code <test>} of a suite. */
  static void addTo(Object runner, Selection selection) throws ReflectiveOperationException {
    // It is public only from TestNG 7 on.
    Method add =
        TestRunner.class.getDeclaredMethod("addMethodInterceptor", IMethodInterceptor.class);
    add.setAccessible(true);
    add.invoke(runner, new TestNgInterceptor(selection));
  }

  static String id(ITestNGMethod method) {
    Class<?> type =
        method.getTestClass() == null
            ? method.getRealClass()
            : method.getTestClass().getRealClass();
    return TestIds.of(type.getName(), method.getMethodName());
  }

  @Override
  public List<IMethodInstance> intercept(List<IMethodInstance> methods, ITestContext context) {
    Set<IMethodInstance> kept = new LinkedHashSet<>();
    for (IMethodInstance method : methods) {
      String id = id(method.getMethod());
      Set<IMethodInstance> needed = new LinkedHashSet<>();
      if (selection.wants(TestIds.classOf(id), id)
          && !finished.contains(id)
          && chooseRows(method.getMethod(), id)
          && addWithDependencies(method, methods, needed)) {
        kept.addAll(needed);
      }
    }
    List<IMethodInstance> chosen = new ArrayList<>();
    for (IMethodInstance method : methods) {
      if (kept.contains(method)) {
        chosen.add(method);
      } else {
        // TestNG checks the dependencies of the methods that are left out, too.
        method.getMethod().setIgnoreMissingDependencies(true);
      }
    }
    if (selection.isOrdered()) {
      chosen.sort(
          Comparator.comparingInt(method -> selection.position("", id(method.getMethod()))));
    }
    return chosen;
  }

  /** Returns whether anything of the method is left to run. */
  private boolean chooseRows(ITestNGMethod method, String id) {
    List<String> only = selection.onlyInvocations(id);
    Set<String> omitted = new HashSet<>(selection.omittedInvocations(id));
    if (method.getInvocationCount() > 1 || (only.isEmpty() && omitted.isEmpty())) {
      return omitted.isEmpty();
    }
    List<Integer> rows = new ArrayList<>();
    for (String suffix : only) {
      if (suffix.matches("\\[\\d{1,9}]") && !omitted.contains(suffix)) {
        rows.add(Integer.valueOf(suffix.substring(1, suffix.length() - 1)));
      }
    }
    for (int row = 0; only.isEmpty() && row < omitted.size() + LOOK_AHEAD; row++) {
      if (!omitted.contains("[" + row + "]")) {
        rows.add(row);
      }
    }
    method.setInvocationNumbers(rows);
    return !rows.isEmpty();
  }

  /** Returns false if the method needs one that has already ended a JVM. */
  private boolean addWithDependencies(
      IMethodInstance method, List<IMethodInstance> all, Set<IMethodInstance> needed) {
    if (!needed.add(method)) {
      return true;
    }
    List<String> methods = Arrays.asList(method.getMethod().getMethodsDependedUpon());
    List<String> groups = Arrays.asList(method.getMethod().getGroupsDependedUpon());
    if (methods.isEmpty() && groups.isEmpty()) {
      return true;
    }
    for (IMethodInstance candidate : all) {
      ITestNGMethod other = candidate.getMethod();
      String declared = other.getConstructorOrMethod().getDeclaringClass().getName();
      boolean dependency =
          methods.contains(declared + '.' + other.getMethodName())
              || methods.contains(id(other).replace('#', '.'))
              || !Collections.disjoint(groups, Arrays.asList(other.getGroups()));
      if (dependency
          && (selection.hasDied(id(other)) || !addWithDependencies(candidate, all, needed))) {
        return false;
      }
    }
    return true;
  }
}
