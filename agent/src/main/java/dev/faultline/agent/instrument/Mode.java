package dev.faultline.agent.instrument;

/** How much the probes of a JVM record. Each is spelled in lower case in the agent's options. */
public enum Mode {
  /** The events that slicing needs. */
  SLICE,
  /** Only how often each line ran. */
  HIT,
  /** The events, and the values that were computed between them. */
  VALUES
}
