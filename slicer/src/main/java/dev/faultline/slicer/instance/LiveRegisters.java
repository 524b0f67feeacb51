package dev.faultline.slicer.instance;

import dev.faultline.slicer.label.Labels;
import dev.faultline.slicer.program.Statement;

/** The locals of a frame that were read later, each with the label of those who read it. */
public final class LiveRegisters {
  private final Labels labels;
  private int[] live = new int[0];

  LiveRegisters(Labels labels) {
    this.labels = labels;
  }

  void reset(int count) {
    if (live.length < count) {
      live = new int[count + 8];
    } else {
      int[] all = live;
      for (int i = 0; i < count; i++) {
        all[i] = 0;
      }
    }
  }

  public int get(int register) {
    return live[register];
  }

  /** Ignores {@link Statement#NONE}, which stands for a constant. */
  public void add(int register, int label) {
    if (register != Statement.NONE) {
      live[register] = labels.union(live[register], label);
    }
  }

  public void add(int[] registers, int label) {
    for (int register : registers) {
      add(register, label);
    }
  }

  /** The pass has met the register's definition. */
  public int kill(int register) {
    int label = live[register];
    live[register] = 0;
    return label;
  }
}
