package dev.faultline.benchmarks.micro;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The time that analysis takes per posting of a recorded run. The backward pass is most of it. */
public class AnalysisBenchmark {
  static final String SCRATCH = "faultline.scratch";
  static final int TESTS = 10;
  static final int POSTINGS = 50_000;

  @Benchmark
  @OperationsPerInvocation(TESTS * POSTINGS)
  public Result posting() throws IOException {
    Path scratch = Path.of(System.getProperty(SCRATCH, ""));
    Path classes = Path.of(System.getProperty(ProbeBenchmark.CLASSES, ""));
    return Faultline.analyze(
        scratch.resolve("recorded"),
        Project.compiled(List.of(classes), List.of(), List.of(), List.of()),
        Options.storingIn(scratch.resolve("out")).jobs(1));
  }
}
