package dev.faultline.slicer.instance;

import dev.faultline.slicer.label.Labels;

/** The labels of a call whose end the pass has met, and whose start it has not. */
public final class PendingCall {
  private final Labels labels;
  private boolean open;
  private boolean ignoresText;
  private int label;
  private int result;
  private int thrown;
  private int passed;

  PendingCall(Labels labels) {
    this.labels = labels;
  }

  /** {@code outcome} is the label of what the call returned or threw. */
  public void open(int outcome, boolean threw, boolean textIsMessage) {
    open = true;
    ignoresText = textIsMessage;
    label = outcome;
    result = threw ? 0 : outcome;
    thrown = threw ? outcome : 0;
  }

  /**
   * A statement that is no call threw, perhaps because of the class initializer that comes next.
   */
  public void failedToLink(int outcome) {
    thrown = outcome;
  }

  public void close() {
    open = false;
    ignoresText = false;
    label = 0;
    result = 0;
    thrown = 0;
    passed = 0;
  }

  public boolean isOpen() {
    return open;
  }

  /** Whether a string that a callback returns only describes a failure. */
  public boolean ignoresText() {
    return ignoresText;
  }

  /** The label of the call for any reason. */
  public int label() {
    return label;
  }

  public void add(int more) {
    label = labels.union(label, more);
  }

  /** The label has passed through the call's line, which a chain must remember. */
  public void advance(int onward) {
    label = onward;
  }

  public int result() {
    return result;
  }

  public int thrown() {
    return thrown;
  }

  /** The label of what an untraced callee passed to its callbacks. */
  public int passed() {
    return passed;
  }

  public void addPassed(int more) {
    passed = labels.union(passed, more);
  }
}
