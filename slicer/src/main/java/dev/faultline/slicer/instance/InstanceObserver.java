package dev.faultline.slicer.instance;

/** Sees every instance of a pass once its label is final, from the last to the first. */
public interface InstanceObserver {
  /** A call comes after the instances of its callees. */
  void see(Instance instance, int label);

  /** After all of a frame's instances. */
  default void entered(Frame frame) {}
}
