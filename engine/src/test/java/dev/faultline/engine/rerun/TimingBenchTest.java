package dev.faultline.engine.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.Test;

public class TimingBenchTest {
  @Test
  public void aTestThatDependsOnTimingGetsANewJvm() throws IOException {
    TimingBench bench =
        new TimingBench(trial -> new Answer(Answer.Kind.PASSED, "", trial.mayBeWarm()));

    assertThat(bench.run(Trial.of(List.of("T#t")).warm()).warm()).isFalse();
  }
}
