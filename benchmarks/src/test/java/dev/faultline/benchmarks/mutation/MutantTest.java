package dev.faultline.benchmarks.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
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

  /** Gives "[3] [] -2" for (3, 5). */
  public static final class Calls {
    public static String run(long a, long b) {
      List<Long> one = new ArrayList<>();
      List<Long> other = new ArrayList<>();
      if (a > 0) {
        one.add(a);
      }
      return one + " " + other + " " + minus(a, b);
    }

    static long minus(long a, long b) {
      return a - b;
    }

    static long times(long a, long b) {
      return a * b;
    }
  }

  /** Gives "0124" for (3, 5). */
  public static final class Loops {
    public static String run(long a, long b) {
      String text = "";
      for (int i = 0; i < 8; i++) {
        if (i == a) {
          continue;
        }
        text += i;
        if (i == b - 1) {
          break;
        }
        text += "";
      }
      for (int i = 0; i < 3; i++) {
        if (i == a - 3) {
          break;
        }
        text += "x";
      }
      return text;
    }
  }

  @Test
  public void eachOperatorSeedsItsKindOfFault() throws Exception {
    assertThat(results(Sample.class, Operator.CONSTANT, 5)).containsExactly(27L, 15L);
    assertThat(results(Sample.class, Operator.ARITHMETIC, 5)).containsExactly(3L, 9L);
    assertThat(results(Sample.class, Operator.BOUNDARY, 3)).containsExactly(15L);
    assertThat(results(Sample.class, Operator.NEGATION, 5)).containsExactly(0L);
    assertThat(results(Sample.class, Operator.VARIABLE, 5)).containsExactly(23L, 0L, 0L, 17L);
    assertThat(results(Sample.class, Operator.FIELD, 5)).containsExactly(3L);
    assertThat(results(Sample.class, Operator.RETURN, 5)).containsExactly(16L, 15L);
    assertThat(results(Sample.class, Operator.DELETION, 5)).containsExactly(3L);
    assertThat(results(Sample.class, Operator.TARGET, 5)).containsExactly(3L);
    assertThat(results(Calls.class, Operator.DELETION, 5)).containsExactly("[] [] -2");
    assertThat(results(Calls.class, Operator.TARGET, 5)).containsExactly("[] [3] -2");
    assertThat(results(Calls.class, Operator.SWAP, 5)).containsExactly("[3] [] 2");
    assertThat(results(Calls.class, Operator.SIBLING, 5)).contains("[] [] -2", "[3] [] 15");
    assertThat(results(Loops.class, Operator.JUMP, 5)).containsExactly("012", "0124567", "0124xx");
  }

  @Test
  public void aDeletedStatementIsFoundAtItsGuardOrANeighbour() throws IOException {
    Mutant deletion = mutants(Calls.class, Operator.DELETION).get(0);
    int line = deletion.location().line();
    assertThat(deletion.lines(classes()))
        .extracting(each -> each.line() - line)
        .containsExactly(0, -1, 2);
  }

  @Test
  public void everyMutantOfALibraryClassVerifies() throws Exception {
    List<Mutant> mutants = mutants(junit.framework.ComparisonCompactor.class);
    assertThat(mutants).hasSizeGreaterThan(100).extracting(Mutant::id).doesNotHaveDuplicates();
    for (Mutant mutant : mutants) {
      assertThat(new Loader().define(mutant.classFile(classes())).getConstructors()).hasSize(1);
    }
  }

  @Test
  public void theSampleFollowsItsSeedAndVisitsEveryOperatorFirst() throws IOException {
    List<Mutant> all = mutants(Sample.class);
    List<Mutant> order = Sampler.order(classes(), 1);
    assertThat(order)
        .isEqualTo(Sampler.order(classes(), 1))
        .isNotEqualTo(Sampler.order(classes(), 2))
        .containsExactlyInAnyOrderElementsOf(all);
    assertThat(order.subList(0, 9)).extracting(Mutant::operator).doesNotHaveDuplicates();
  }

  private List<Object> results(Class<?> type, Operator operator, long b) throws Exception {
    List<Object> results = new ArrayList<>();
    for (Mutant mutant : mutants(type, operator)) {
      Class<?> mutated = new Loader().define(mutant.classFile(classes()));
      results.add(mutated.getMethod("run", long.class, long.class).invoke(null, 3, b));
    }
    return results;
  }

  private List<Mutant> mutants(Class<?> type, Operator operator) throws IOException {
    return mutants(type).stream().filter(mutant -> mutant.operator() == operator).toList();
  }

  private List<Mutant> mutants(Class<?> type) throws IOException {
    String name = type.getName().replace('.', '/');
    Path file = classes().resolve(name + ".class");
    Files.createDirectories(file.getParent());
    try (InputStream in = type.getResourceAsStream("/" + name + ".class")) {
      Files.write(file, in.readAllBytes());
    }
    return Mutant.allIn(new ClassFiles(classes()), name);
  }

  private Path classes() {
    return folder.getRoot().toPath();
  }

  private static final class Loader extends ClassLoader {
    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }
}
