package dev.faultline.trace;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads one JVM's trace, also while it is being written. What is whole is kept. */
public final class TraceReader implements Closeable {
  /** These first parts are deleted last, so that a run that is killed can still be analyzed. */
  private static final int KEPT_PARTS = 8;

  private final Path directory;
  private final String jvm;
  private final boolean deleteParts;
  private final TraceListener listener;
  private final RecordParser parser;
  private final CRC32 checksum = new CRC32();
  private byte @Nullable [] key;
  private @Nullable ChaCha20 cipher;
  private long decrypted;
  private @Nullable RandomAccessFile file;
  private int part;
  private int version;
  private byte[] buffer = new byte[1 << 16];
  private int start;
  private int end;
  private boolean headerRead;
  private boolean damaged;

  /** With {@code deleteParts}, each file is deleted once it has been read. */
  public TraceReader(Path directory, String jvm, boolean deleteParts, TraceListener listener) {
    this.directory = directory;
    this.jvm = jvm;
    this.deleteParts = deleteParts;
    this.listener = listener;
    this.parser = new RecordParser(listener);
  }

  /** Lets it read parts that were encrypted with this key, too. */
  public TraceReader withKey(byte[] key) {
    this.key = key;
    return this;
  }

  /** The JVMs whose trace starts in the directory, in the order they started. */
  public static List<String> jvms(Path directory) throws IOException {
    String firstPart = TraceFormat.fileName("", 0);
    List<String> jvms = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "*" + firstPart)) {
      for (Path path : files) {
        String name = path.getFileName().toString();
        jvms.add(name.substring(0, name.length() - firstPart.length()));
      }
    }
    Collections.sort(jvms);
    return jvms;
  }

  /** Delivers every whole record written so far, and tells whether there was any. */
  public boolean poll() throws IOException {
    boolean progress = false;
    while (!damaged && readHeader()) {
      try {
        if (!readRecord()) {
          break;
        }
        progress = true;
      } catch (TraceException e) {
        damaged = true;
        listener.lost(path() + " is damaged (" + e.getMessage() + "); the rest of it is lost.");
      }
    }
    return progress;
  }

  /** Reads the rest once the JVM has ended. Tests that never ended are delivered as such. */
  public void finish() throws IOException {
    poll();
    Path next = directory.resolve(TraceFormat.fileName(jvm, part + 1));
    boolean cut = end > start || Files.exists(next);
    if (!damaged && (cut || !headerRead)) {
      listener.lost(path() + " is cut short or missing; the tests before that point are kept.");
    }
    parser.finish(damaged || cut);
    closePart();
    if (deleteParts && !damaged) {
      Files.deleteIfExists(next);
    }
    for (int kept = 0; deleteParts && kept < KEPT_PARTS; kept++) {
      Files.deleteIfExists(directory.resolve(TraceFormat.fileName(jvm, kept)));
    }
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
      file = null;
    }
  }

  private Path path() {
    return directory.resolve(TraceFormat.fileName(jvm, part));
  }

  private boolean readHeader() throws IOException {
    if (!headerRead && fill(TraceFormat.HEADER_BYTES)) {
      boolean sealed = intAt(start) == TraceFormat.SEALED_MAGIC;
      if (!sealed && intAt(start) != TraceFormat.MAGIC) {
        throw new TraceException(path() + " is not a Faultline trace.");
      }
      version = intAt(start + 4);
      if (version < 1 || version > TraceFormat.VERSION) {
        throw new TraceException(
            path() + " has trace format " + version + "; upgrade Faultline to read it.");
      }
      start += TraceFormat.HEADER_BYTES;
      if (sealed) {
        if (key == null) {
          throw new TraceException(path() + " can be read only by the run that wrote it.");
        }
        cipher = ChaCha20.ofPart(key, jvm, part);
        decrypted = 0;
        decrypt(start, end);
      }
      headerRead = true;
    }
    return headerRead;
  }

  private void decrypt(int from, int to) {
    if (cipher != null) {
      cipher.apply(buffer, from, to, decrypted);
      decrypted += to - from;
    }
  }

  private boolean readRecord() throws IOException {
    if (!fill(8)) {
      return false;
    }
    int length = intAt(start);
    if (length <= 0 || length > TraceFormat.MAX_RECORD_BYTES) {
      throw new TraceException("a record claims " + length + " bytes");
    }
    if (!fill(8 + length)) {
      return false;
    }
    checksum.reset();
    checksum.update(buffer, start + 8, length);
    if ((int) checksum.getValue() != intAt(start + 4)) {
      throw new TraceException("a checksum is wrong");
    }
    start += 8 + length;
    if (parser.parse(new Decoder(buffer, start - length, start), version) == RecordType.NEXT_PART) {
      closePart();
      part++;
      cipher = null;
      start = end;
      headerRead = false;
    }
    return true;
  }

  private void closePart() throws IOException {
    close();
    if (deleteParts && part >= KEPT_PARTS) {
      Files.deleteIfExists(path());
    }
  }

  private boolean fill(int needed) throws IOException {
    if (end - start >= needed) {
      return true;
    }
    if (file == null) {
      if (!Files.exists(path())) {
        return false;
      }
      file = new RandomAccessFile(path().toFile(), "r");
    }
    byte[] target = needed > buffer.length ? new byte[needed + (needed >> 2)] : buffer;
    System.arraycopy(buffer, start, target, 0, end - start);
    buffer = target;
    end -= start;
    start = 0;
    while (end < needed) {
      int read = file.read(buffer, end, buffer.length - end);
      if (read <= 0) {
        return false;
      }
      decrypt(end, end + read);
      end += read;
    }
    return true;
  }

  private int intAt(int at) {
    return ByteBuffer.wrap(buffer).getInt(at);
  }
}
