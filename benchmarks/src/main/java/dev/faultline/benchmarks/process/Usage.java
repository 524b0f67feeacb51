package dev.faultline.benchmarks.process;

/**
 * What a command and all its descendants used.
 *
 * @param memoryBytes the highest sampled sum of resident memory; 0 where the system does not tell
 * @param diskBytes the highest sampled size of the watched directory
 */
public record Usage(double cpuSeconds, double wallSeconds, long memoryBytes, long diskBytes) {
  /** The use of this command followed by another. */
  public Usage then(Usage next) {
    return new Usage(
        cpuSeconds + next.cpuSeconds,
        wallSeconds + next.wallSeconds,
        Math.max(memoryBytes, next.memoryBytes),
        Math.max(diskBytes, next.diskBytes));
  }
}
