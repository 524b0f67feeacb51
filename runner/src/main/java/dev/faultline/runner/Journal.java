package dev.faultline.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.runner.Event.Kind;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * The log of a run's {@link Event}s, written through so that it survives the JVM. It gives the
 * engine the outcomes, and tells the next JVM where to go on.
 */
public final class Journal implements Closeable {
  /** Stands for a line break in a detail. */
  static final char LINE_BREAK = '\0';

  // A channel would close when a test interrupts the writing thread.
  private final OutputStream out;

  public Journal(Path file) throws IOException {
    out = new FileOutputStream(file.toFile(), true);
  }

  public synchronized void add(Kind kind, String subject, String detail) {
    String line = kind.name() + '\t' + subject + '\t' + detail.replace('\n', LINE_BREAK) + '\n';
    try {
      out.write(line.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
