package dev.faultline.report.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.spectra.store.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a text file whole or not at all. */
final class TextOutput {
  @FunctionalInterface
  interface Text {
    void writeTo(Writer out) throws IOException;
  }

  private TextOutput() {}

  static void write(Path file, Text text) throws IOException {
    if (Files.isSymbolicLink(file) || (Files.exists(file) && !Files.isRegularFile(file))) {
      // A link, a pipe or a device such as /dev/stdout is written through, never replaced.
      try (OutputStream stream = Files.newOutputStream(file)) {
        write(stream, text);
      }
      return;
    }
    Path directory = file.getParent();
    if (directory != null && !Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
    AtomicFile.write(file, stream -> write(stream, text));
  }

  private static void write(OutputStream stream, Text text) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
    try {
      text.writeTo(out);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
    out.flush();
  }
}
