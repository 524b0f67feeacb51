package dev.faultline.spectra.importer;

import static dev.faultline.spectra.importer.Inputs.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.Result;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jacoco.core.data.ExecutionDataWriter;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** The data comes from JaCoCo's own instrumenter and writer. */
public class JacocoExecImportTest {
  @Rule public final Inputs inputs = new Inputs();

  private byte[] original;
  private byte[] recorded;

  @Before
  public void recordOneDumpForEachTest() throws Exception {
    try (InputStream in = Magnitude.class.getResourceAsStream("Magnitude.class")) {
      original = in.readAllBytes();
    }
    LoggerRuntime runtime = new LoggerRuntime();
    RuntimeData data = new RuntimeData();
    runtime.startup(data);
    byte[] instrumented = new Instrumenter(runtime).instrument(original, "Magnitude");
    Class<?> copy = MethodHandles.lookup().defineHiddenClass(instrumented, true).lookupClass();
    IntUnaryOperator magnitude = (IntUnaryOperator) copy.getDeclaredConstructor().newInstance();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ExecutionDataWriter writer = new ExecutionDataWriter(bytes);
    data.setSessionId("");
    data.collect(writer, writer, true);
    for (int value : new int[] {-1, 1}) {
      data.setSessionId("T#of" + value);
      magnitude.applyAsInt(value);
      data.collect(writer, writer, true);
    }
    runtime.shutdown();
    recorded = bytes.toByteArray();
  }

  @Test
  public void eachNamedDumpIsARow() {
    Result result = exec(recorded, original).read();

    assertThat(Inputs.rows(result))
        .map(row -> row.replace("dev/faultline/spectra/importer/Magnitude.java:", ""))
        .containsExactly("T#of-1 PASSED [9, 10]", "T#of1 PASSED [9, 12]");
    assertThat(result.elements().get(result.outside().toArray()[0]).method().name())
        .isEqualTo("<init>");
  }

  @Test
  public void refusesAnotherBuildOfAClass() {
    byte[] rebuilt = original.clone();
    rebuilt[5] = 1;
    assertRefused(exec(recorded, rebuilt), "Magnitude", "not the build");
  }

  @Test
  public void refusesDamagedData() {
    assertRefused(exec(Arrays.copyOf(recorded, recorded.length - 3), original), "cut short");
    assertRefused(exec(new byte[] {1, 2, 3, 4, 5}, original), "not JaCoCo execution data");
    assertRefused(
        new Import(ImportFormat.JACOCO, inputs.file("jacoco.exec", recorded)), "--classes");
  }

  private Import exec(byte[] data, byte[] classFile) {
    Path classes = inputs.file("classes/Magnitude.class", classFile).getParent();
    return new Import(
        ImportFormat.JACOCO, inputs.file("jacoco.exec", data), List.of(classes), List.of(), null);
  }
}
