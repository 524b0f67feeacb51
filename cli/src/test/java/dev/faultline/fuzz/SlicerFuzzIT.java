package dev.faultline.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.Faultline;
import dev.faultline.engine.Options;
import dev.faultline.engine.Project;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Fuzzes the analysis, starting from a trace that the agent has just written. */
public class SlicerFuzzIT {
  private static final Path SOURCES = Path.of("src/test/resources/fuzz");
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path directory;
  private Result recorded;
  private byte[] trace;

  @Before
  public void record() throws IOException {
    directory = folder.getRoot().toPath();
    Path main = compile("Ledger.java", "main");
    Path test = compile("LedgerTest.java", "test");
    List<Path> junit =
        Stream.of(CLASS_PATH.split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(junit-4|hamcrest).*"))
            .map(Path::of)
            .toList();
    recorded =
        Faultline.run(
            Project.compiled(List.of(main), List.of(test), junit, List.of()),
            Options.storingIn(directory.resolve("out")).keepTraces(true));
    try (Stream<Path> files = Files.list(directory.resolve("out/traces"))) {
      trace = Containers.unpackTrace(Files.readAllBytes(files.findFirst().orElseThrow()));
    }
  }

  @Test
  public void nonsenseEvents() throws Exception {
    // A record starts with its type, and a class's is 0.
    Map<Boolean, List<byte[]>> isClass =
        Containers.split(trace).stream().collect(Collectors.partitioningBy(each -> each[0] == 0));

    fuzz(Containers.join(isClass.get(true)), Containers.join(isClass.get(false)));
  }

  @Test
  public void nonsenseClassesAndSites() throws Exception {
    fuzz(new byte[0], trace);
  }

  private void fuzz(byte[] preamble, byte[] seed) throws Exception {
    Files.write(directory.resolve(SlicerFuzzer.PREAMBLE), preamble);
    Files.write(folder.newFolder("corpus").toPath().resolve("seed"), seed);
    assertThat(SlicerFuzzer.analyze(seed, directory).rows().stream().map(Row::slice).toList())
        .hasSize(3)
        .isEqualTo(recorded.rows().stream().map(Row::slice).toList());

    Jazzer.fuzz(SlicerFuzzer.class, folder.getRoot(), 300, "slicer", "engine", "trace");
  }

  private Path compile(String source, String target) throws IOException {
    Path classes = folder.newFolder(target).toPath();
    String classPath = directory.resolve("main") + File.pathSeparator + CLASS_PATH;
    String[] arguments = {
      "-g",
      "-proc:none",
      "-cp",
      classPath,
      "-d",
      classes.toString(),
      SOURCES.resolve(source).toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    return classes;
  }
}
