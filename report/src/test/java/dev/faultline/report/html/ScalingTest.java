package dev.faultline.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Counts;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Observation;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Slice;
import dev.faultline.spectra.Status;
import dev.faultline.spectra.Step;
import dev.faultline.spectra.Step.Dependence;
import dev.faultline.spectra.Structure;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Ten times the input costs at most twelve times the work, which is counted in allocated bytes. */
public class ScalingTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void independentFailures() {
    IntFunction<Result> run = size -> result(2 * size, size, i -> new int[] {2 * i, 2 * i + 1});
    assertThat(Diagnosis.of(run.apply(100)).groups()).hasSize(100);
    assertScales(run);
  }

  @Test
  public void failuresThatEachShareALineWithTheNext() {
    assertScales(size -> result(size + 1, size, i -> new int[] {i, i + 1}));
  }

  @Test
  public void aLongChain() {
    assertScales(size -> result(size, 1, i -> IntStream.range(0, size).toArray()));
  }

  private void assertScales(IntFunction<Result> run) {
    work(run.apply(10));
    long small = work(run.apply(100));
    assertThat(work(run.apply(1000))).isLessThan(12 * small);
  }

  /** What the smallest report costs is taken off, since it would hide the growth. */
  private long work(Result result) {
    return allocated(result) - allocated(result(1, 1, i -> new int[] {0}));
  }

  private long allocated(Result result) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    HtmlReport.write(result, folder.getRoot().toPath().resolve("report" + before));
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  /** Each failure has one chain through all its lines. */
  private static Result result(int lines, int failures, IntFunction<int[]> slices) {
    List<Element> elements =
        IntStream.range(0, lines)
            .mapToObj(i -> new Element(at(i), new Method("p.Big", "m" + i / 2, "()V")))
            .toList();
    List<Row> rows = IntStream.range(0, failures).mapToObj(i -> row(i, slices.apply(i))).toList();
    return new Result(
        elements,
        rows,
        ElementSet.EMPTY,
        Map.of(),
        Map.of(),
        List.of(),
        Structure.UNKNOWN,
        Facts.none());
  }

  private static Row row(int number, int[] lines) {
    ElementSet hit = ElementSet.of(lines);
    List<Step> chain =
        IntStream.range(0, lines.length)
            .mapToObj(
                i -> new Step(i - 1, at(lines[i]), Dependence.DATA, "x", "", Observation.NONE))
            .toList();
    return new Row(
        "p.BigTest#t" + number,
        Outcome.FAILED,
        Status.COMPLETE,
        "",
        0,
        "",
        hit,
        Counts.UNKNOWN,
        new Slice(hit, hit, ElementSet.EMPTY),
        List.of(),
        chain,
        Facts.none());
  }

  private static Location at(int element) {
    return new Location("p/Big.java", element + 1);
  }
}
