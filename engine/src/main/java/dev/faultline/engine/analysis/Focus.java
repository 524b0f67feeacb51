package dev.faultline.engine.analysis;

import dev.faultline.runner.TestIds;
import dev.faultline.slicer.JvmSlicer;
import dev.faultline.slicer.result.Extent;
import dev.faultline.slicer.result.SlicedTest;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Slices only the passing tests that share a class with a failure. The others add little. */
public final class Focus {
  /** The most that are sliced of one class. */
  public static final int PASSING_TESTS = 200;

  private Focus() {}

  static void slicePassingTests(List<JvmSlicer> jvms) {
    Set<SlicedTest> chosen = new HashSet<>();
    jvms.stream()
        .flatMap(jvm -> jvm.tests().stream())
        .collect(Collectors.groupingBy(test -> outerClass(test.name)))
        .values()
        .stream()
        .filter(tests -> tests.stream().anyMatch(SlicedTest::failed))
        .flatMap(
            tests ->
                nearestFirst(tests, SlicedTest::failed).stream()
                    .filter(test -> !test.failed() && test.extent() == Extent.NOT_SLICED)
                    .limit(PASSING_TESTS))
        .forEach(chosen::add);
    jvms.forEach(jvm -> jvm.sliceDeferred(chosen::contains));
  }

  /** The top-level class of a test, which takes in those nested in it. */
  public static String outerClass(String id) {
    String name = TestIds.classOf(id);
    return name.indexOf('$') < 0 ? name : name.replaceFirst("(?<=[^.$])\\$.*", "");
  }

  /** Orders tests by their distance from a marked one, since neighbours tend to be alike. */
  public static <T> List<T> nearestFirst(List<T> tests, Predicate<T> marked) {
    int[] distance = new int[tests.size()];
    for (int i = 0, run = distance.length; i < distance.length; i++) {
      run = marked.test(tests.get(i)) ? 0 : run + 1;
      distance[i] = run;
    }
    for (int i = distance.length - 2; i >= 0; i--) {
      distance[i] = Math.min(distance[i], distance[i + 1] + 1);
    }
    return IntStream.range(0, distance.length)
        .boxed()
        .sorted(Comparator.comparingInt(i -> distance[i]))
        .map(tests::get)
        .toList();
  }
}
