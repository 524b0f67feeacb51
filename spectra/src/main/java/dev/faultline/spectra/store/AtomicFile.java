package dev.faultline.spectra.store;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file so that a reader, or a crash, sees the old content or the new one, whole. */
public final class AtomicFile {
  /** What goes into the file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path file, Content content) throws IOException {
    Path draft = draftOf(file);
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Throws what {@link #write} would throw for want of access. */
  static void probe(Path file) throws IOException {
    Files.delete(Files.createFile(draftOf(file)));
  }

  /** Not {@code createTempFile}, whose files only their owner can read. */
  private static Path draftOf(Path file) {
    return file.resolveSibling(
        ".faultline-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
  }
}
