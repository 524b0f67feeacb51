package dev.faultline.slicer.framework;

import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.program.Field;
import org.jspecify.annotations.Nullable;

/**
 * One way in which values cross a framework. The backward pass tells it what happens at the edge.
 */
interface Boundary {
  /** The label of what a frame gives back, given the usual one. */
  default int outcome(Frame frame, int usual) {
    return usual;
  }

  /** A frame that is in a slice starts; {@code label} is that of its control. */
  default void enter(Frame frame, int label) {}

  /**
   * The pass is about to leave a call at its start, and its label is known. The model is null if it
   * was traced.
   */
  default void callStart(Instance call, @Nullable Model model, int label) {}

  /** The label of a write to a field, given that of its readers in traced code. */
  default int written(Instance write, Field field, int readers) {
    return readers;
  }
}
