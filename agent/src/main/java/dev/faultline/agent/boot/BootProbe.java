package dev.faultline.agent.boot;

import dev.faultline.agent.runtime.ValueProbe;

/**
 * The name under which classes call {@link ValueProbe} and its superclass. The jar has it in the
 * package {@code java.faultline}, which every class loader must leave to the JVM, so none makes its
 * own copy.
 */
public final class BootProbe extends ValueProbe {
  private BootProbe() {}
}
