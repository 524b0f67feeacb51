package dev.faultline.benchmarks.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class MutantTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** Gives 15 for (3, 5). */
  public static final class Sample {
    static long low;
    static long high;

    public static long run(long a, long b) {
      high = a << 2;
      if (a < b) {
        return high + a;
      }
      return 0;
    }
  }

  @Test
  public void eachOperatorSeedsItsKindOfFault() throws Exception {
    assertThat(results(Operator.CONSTANT, 3, 5)).containsExactly(27L, 15L);
    assertThat(results(Operator.ARITHMETIC, 3, 5)).containsExactly(3L, 9L);
    assertThat(results(Operator.BOUNDARY, 3, 3)).containsExactly(15L);
    assertThat(results(Operator.NEGATION, 3, 5)).containsExactly(0L);
    assertThat(results(Operator.VARIABLE, 3, 5)).containsExactly(23L, 0L, 0L, 17L);
    assertThat(results(Operator.FIELD, 3, 5)).containsExactly(3L);
    assertThat(results(Operator.RETURN, 3, 5)).containsExactly(16L, 15L);
  }

  @Test
  public void everyMutantOfALibraryClassVerifies() throws Exception {
    byte[] original = bytes(junit.framework.ComparisonCompactor.class);
    List<Mutant> mutants = Mutant.allIn(original);
    assertThat(mutants).hasSizeGreaterThan(100).extracting(Mutant::id).doesNotHaveDuplicates();
    for (Mutant mutant : mutants) {
      assertThat(new Loader().define(mutant.applyTo(original)).getConstructors()).hasSize(1);
    }
  }

  @Test
  public void theSampleFollowsItsSeedAndVisitsEveryLineFirst() throws IOException {
    Path classes = folder.getRoot().toPath();
    Files.write(classes.resolve("Sample.class"), bytes(Sample.class));
    List<Mutant> order = Sampler.order(classes, 1);
    assertThat(order)
        .isEqualTo(Sampler.order(classes, 1))
        .isNotEqualTo(Sampler.order(classes, 2))
        .containsExactlyInAnyOrderElementsOf(Mutant.allIn(bytes(Sample.class)));
    assertThat(order.subList(0, 4)).extracting(Mutant::location).doesNotHaveDuplicates();
  }

  private static List<Object> results(Operator operator, long a, long b)
      throws IOException, NoSuchMethodException, IllegalAccessException, InvocationTargetException {
    List<Object> results = new ArrayList<>();
    for (Mutant mutant : Mutant.allIn(bytes(Sample.class))) {
      if (mutant.operator() == operator) {
        Class<?> mutated = new Loader().define(mutant.applyTo(bytes(Sample.class)));
        results.add(mutated.getMethod("run", long.class, long.class).invoke(null, a, b));
      }
    }
    return results;
  }

  private static byte[] bytes(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return in.readAllBytes();
    }
  }

  private static final class Loader extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }
}
