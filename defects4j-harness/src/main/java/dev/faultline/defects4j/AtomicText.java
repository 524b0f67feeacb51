package dev.faultline.defects4j;

import dev.faultline.spectra.store.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes text whole or not at all, since runs get killed and shards share a directory. */
public final class AtomicText {
  private AtomicText() {}

  public static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }
}
