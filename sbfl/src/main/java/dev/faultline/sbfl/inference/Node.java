package dev.faultline.sbfl.inference;

import java.util.List;

/**
 * An instance as the inference sees it. A call has two nodes, since its callee depends on its start
 * and its outcome on the callee.
 */
record Node(Role role, List<Input> inputs) {
  /** A dependence on the node with this number. */
  record Input(int node, Link link) {}

  static int start(int instance) {
    return 2 * instance;
  }

  static int outcome(int instance) {
    return 2 * instance + 1;
  }

  static int instanceOf(int node) {
    return node / 2;
  }
}
