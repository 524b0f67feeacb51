package dev.faultline.runner;

import java.io.IOException;

/**
 * The system properties that a build sets after its test JVM has started. They come on standard
 * input, since they may hold secrets, which must be neither in a file nor on a command line.
 */
final class BuildProperties {
  private BuildProperties() {}

  static void restore() throws IOException {
    System.getProperties().load(System.in);
  }
}
