package dev.faultline.benchmarks.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class MeterTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void addsTheChildrensUserAndSystemTimeInAnyShellAndLocale() {
    assertThat(Meter.childSeconds("0m0.010000s 0m0.020000s\n1m2.500000s 0m0.250000s\n"))
        .isEqualTo(62.75);
    assertThat(Meter.childSeconds("0m0,001s 0m0,002s\n0m1,500s 0m0,500s\n")).isEqualTo(2);
  }

  @Test
  public void countsAGrandchildsTimeAndTheWatchedFiles() throws Exception {
    String loop = "i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done";
    String script = "sh -c \"$LOOP\"; printf abc >a.trace; printf abcdef >b.log";
    Usage usage = meter().run(List.of("sh", "-c", script), Map.of("LOOP", loop));
    assertThat(usage.cpuSeconds()).isPositive();
    assertThat(usage.diskBytes()).isEqualTo(3);
  }

  @Test
  public void aFailedCommandIsNoMeasurement() {
    Meter meter = meter();
    assertThatThrownBy(() -> meter.run(List.of("sh", "-c", "exit 3"), Map.of()))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("status 3", "output.log");
  }

  private Meter meter() {
    assumeTrue(File.separatorChar == '/');
    Path root = folder.getRoot().toPath();
    return new Meter(root, root, file -> file.endsWith(".trace"));
  }
}
