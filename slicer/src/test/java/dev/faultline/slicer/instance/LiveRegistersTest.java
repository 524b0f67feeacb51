package dev.faultline.slicer.instance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.program.Statement;
import org.junit.Test;

public class LiveRegistersTest {
  @Test
  public void aConstantAmongACallsArgumentsIsIgnored() {
    LiveRegisters registers = new LiveRegisters(new CriterionLabels());
    registers.reset(2);

    registers.add(new int[] {Statement.NONE, 1}, 1);

    assertThat(registers.get(0)).isZero();
    assertThat(registers.get(1)).isEqualTo(1);
  }
}
