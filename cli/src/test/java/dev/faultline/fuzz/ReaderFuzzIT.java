package dev.faultline.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.fuzz.ReaderFuzzer.Kind;
import dev.faultline.report.export.Export;
import dev.faultline.report.export.ExportFormat;
import dev.faultline.sbfl.Evidence;
import dev.faultline.sbfl.RankingOptions;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.store.ResultStore;
import dev.faultline.trace.Encoder;
import dev.faultline.trace.Site;
import dev.faultline.trace.TraceFormat;
import dev.faultline.trace.TraceWriter;
import dev.faultline.trace.TracedClass;
import dev.faultline.trace.TracedMethod;
import dev.faultline.trace.Verdict;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * A short, seeded run of Jazzer. For a long one, pass {@code -Dfuzz.runs} and {@code -Dfuzz.seed}.
 */
public class ReaderFuzzIT {
  private static final Path SAMPLE =
      Path.of("../spectra/src/test/resources/format-1/result.faultline");
  private static final int RUNS = Integer.getInteger("fuzz.runs", 5_000);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void noInputCrashesOrHangsAReader() throws Exception {
    writeSeeds(folder.newFolder("corpus").toPath());
    Path log = folder.newFile("log").toPath();
    Process jazzer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + ReaderFuzzer.class.getName(),
                "--instrumentation_includes=dev.faultline.spectra.**"
                    + File.pathSeparator
                    + "dev.faultline.trace.**",
                "--custom_hook_includes=dev.faultline.spectra.**",
                "-seed=" + Integer.getInteger("fuzz.seed", 1),
                "-runs=" + RUNS,
                "-timeout=60",
                "-artifact_prefix=" + Path.of("target").toAbsolutePath() + "/",
                "corpus")
            .directory(folder.getRoot())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int status = jazzer.waitFor();

    String output = Files.readString(log, StandardCharsets.ISO_8859_1);
    assertThat(output.substring(Math.max(0, output.length() - 6000)))
        .contains("Done " + RUNS + " runs");
    assertThat(status).isZero();
  }

  @Test
  public void unpackingAndPackingLosesNothing() throws IOException {
    Path repacked = folder.newFile().toPath();
    Files.write(
        repacked, Containers.packResult(Containers.unpackResult(Files.readAllBytes(SAMPLE))));
    byte[] trace = trace();

    assertThat(ResultStore.read(repacked)).isEqualTo(ResultStore.read(SAMPLE));
    assertThat(Containers.packTrace(Containers.unpackTrace(trace))).isEqualTo(trace);
  }

  private void writeSeeds(Path corpus) throws IOException {
    Result sample = ResultStore.read(SAMPLE);
    for (Kind kind : Kind.values()) {
      try (OutputStream out = Files.newOutputStream(corpus.resolve(kind.name()))) {
        out.write(kind.ordinal());
        out.write(
            switch (kind) {
              case RESULT -> Files.readAllBytes(SAMPLE);
              case UNPACKED_RESULT -> Containers.unpackResult(Files.readAllBytes(SAMPLE));
              case TRACE -> trace();
              case UNPACKED_TRACE -> Containers.unpackTrace(trace());
              default -> exported(sample, ExportFormat.valueOf(kind.name()));
            });
      }
    }
  }

  private byte[] exported(Result result, ExportFormat format) throws IOException {
    Export export = new Export(format, RankingOptions.DEFAULT.with(Evidence.COUNT), 1, "1");
    return Files.readAllBytes(export.write(result, folder.newFolder().toPath()));
  }

  private byte[] trace() throws IOException {
    Path directory = folder.newFolder().toPath();
    TraceWriter writer = new TraceWriter(directory.toFile(), "jvm");
    List<Site> sites =
        List.of(new Site(Site.Kind.ENTER, 0, 1, 0, true), new Site(Site.Kind.CALL, 2, 3, 1, false));
    writer.tracedClass(
        new TracedClass(
            "p/A",
            "file:/classes/",
            new byte[] {1, 2},
            1,
            List.of(new TracedMethod(0, TracedMethod.Detail.FULL, sites))));
    writer.type(0, List.of("p.A", "java.lang.Object"), List.of("java.lang.Runnable"));
    writer.name(1, "p.ATest#adds");
    writer.objects(1, new Encoder().number(0));
    writer.events(1, new Encoder().number(5).number(2).number(5));
    writer.counts(1, false, new Encoder().number(1).number(7));
    writer.end(1, Verdict.FAILED, 0, 1000, "java.lang.AssertionError");
    writer.warning("a warning");
    writer.close();
    return Files.readAllBytes(directory.resolve(TraceFormat.fileName("jvm", 0)));
  }
}
