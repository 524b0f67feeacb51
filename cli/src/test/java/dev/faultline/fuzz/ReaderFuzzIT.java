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
import dev.faultline.trace.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataWriter;
import org.jacoco.core.data.SessionInfo;
import org.jacoco.core.internal.data.CRC64;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Fuzzes every reader of files, from one valid file each. */
public class ReaderFuzzIT {
  private static final Path SAMPLE =
      Path.of("../spectra/src/test/resources/format-1/result.faultline");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void noInputCrashesOrHangsAReader() throws Exception {
    writeSeeds(folder.newFolder("corpus").toPath());

    Jazzer.fuzz(ReaderFuzzer.class, folder.getRoot(), 6_000, "spectra", "trace");
  }

  /** A seed that is refused would test little more than its refusal. */
  @Test
  public void theImportersAcceptTheirSeeds() throws IOException {
    Path directory = folder.getRoot().toPath();
    Result sample = ResultStore.read(SAMPLE);

    assertThat(ReaderFuzzer.readGzoltar(gzoltar(sample), directory).rows()).isNotEmpty();
    Path exec = Files.write(directory.resolve("jacoco.exec"), jacoco());
    assertThat(ReaderFuzzer.readJacoco(exec).rows())
        .hasSize(2)
        .noneMatch(row -> row.hit().isEmpty());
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
              case GZOLTAR -> gzoltar(sample);
              case JACOCO -> jacoco();
              default -> exported(sample, ExportFormat.valueOf(kind.name()));
            });
      }
    }
  }

  private byte[] exported(Result result, ExportFormat format) throws IOException {
    Export export = new Export(format, RankingOptions.DEFAULT.with(Evidence.COUNT), 1, "1");
    return Files.readAllBytes(export.write(result, folder.newFolder().toPath()));
  }

  private byte[] gzoltar(Result result) throws IOException {
    Path directory = folder.newFolder().toPath();
    new Export(ExportFormat.GZOLTAR, RankingOptions.DEFAULT.with(Evidence.HIT), 1, "1")
        .write(result, directory);
    List<byte[]> files = new ArrayList<>();
    for (String name : ReaderFuzzer.GZOLTAR_FILES) {
      try (Stream<Path> found =
          Files.find(directory, 3, (file, attributes) -> file.endsWith(name))) {
        Optional<Path> file = found.findFirst();
        files.add(file.isPresent() ? Files.readAllBytes(file.get()) : new byte[0]);
      }
    }
    return Containers.join(files);
  }

  /** Two dumps for one class, which goes where the fuzzer looks for it. */
  private byte[] jacoco() throws IOException {
    byte[] classFile;
    try (InputStream in = Containers.class.getResourceAsStream("Containers.class")) {
      classFile = in.readAllBytes();
    }
    Files.write(folder.newFolder(ReaderFuzzer.CLASSES).toPath().resolve("A.class"), classFile);
    boolean[] probes = new boolean[200];
    Arrays.fill(probes, 0, 20, true);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ExecutionDataWriter writer = new ExecutionDataWriter(bytes);
    for (String test : List.of("T#one", "T#two")) {
      writer.visitSessionInfo(new SessionInfo(test, 0, 1));
      writer.visitClassExecution(
          new ExecutionData(
              CRC64.classId(classFile), Containers.class.getName().replace('.', '/'), probes));
    }
    return bytes.toByteArray();
  }

  private byte[] trace() throws IOException {
    Path directory = folder.newFolder().toPath();
    TraceWriter writer = new TraceWriter(directory.toFile(), "jvm", null);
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
    Words events = new Words(0);
    events.add(new int[] {3, 2, 5}, 0, 3);
    writer.events(1, events);
    writer.counts(1, false, new Encoder().number(1).number(7));
    writer.end(1, Verdict.FAILED, 0, 1000, "java.lang.AssertionError");
    writer.warning("a warning");
    writer.close();
    return Files.readAllBytes(directory.resolve(TraceFormat.fileName("jvm", 0)));
  }
}
