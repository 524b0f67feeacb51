package dev.faultline.trace;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes one JVM's trace as a series of parts, so that a reader can delete what it has finished. It
 * uses streams, because an interrupt in the tested code would close a channel. Not thread-safe.
 */
public final class TraceWriter {
  private static final int FLUSH_BYTES = 1 << 18;
  private static final long PART_BYTES = 8L << 20;

  private final File directory;
  private final String jvm;
  // Large enough never to grow for events, since a test may measure what its thread allocates.
  private final Encoder record = new Encoder(6 * Words.CAPACITY);
  private final Encoder pending = new Encoder(FLUSH_BYTES + 6 * Words.CAPACITY);
  private final Packer packer = new Packer();
  private final CRC32 checksum = new CRC32();
  private final byte @Nullable [] key;
  private OutputStream out;
  private int part;
  private long partBytes;

  /** With a key, the records are encrypted. */
  public TraceWriter(File directory, String jvm, byte @Nullable [] key) throws IOException {
    this.key = key;
    this.directory = directory;
    this.jvm = jvm;
    this.out = open(0);
  }

  private OutputStream open(int part) throws IOException {
    byte[] header = new byte[TraceFormat.HEADER_BYTES];
    putInt(header, 0, key == null ? TraceFormat.MAGIC : TraceFormat.SEALED_MAGIC);
    putInt(header, 4, TraceFormat.VERSION);
    OutputStream stream =
        new FileOutputStream(new File(directory, TraceFormat.fileName(jvm, part)));
    stream.write(header);
    return stream;
  }

  public void tracedClass(TracedClass traced) throws IOException {
    begin(RecordType.CLASS).text(traced.name).text(traced.location).block(traced.bytes);
    record.number(traced.firstSite).number(traced.methods.size());
    for (TracedMethod method : traced.methods) {
      record.number(method.index).number(method.detail.ordinal()).number(method.sites.size());
      for (Site site : method.sites) {
        record.number(site.kind.ordinal() << 1 | (site.counted ? 1 : 0));
        record.number(site.first).number(site.last - site.first + 1).number(site.operands);
        record.number(site.implies);
      }
    }
    commit();
  }

  /** Declares the class of some objects: its name, then its superclasses, then its interfaces. */
  public void type(int id, List<String> classes, List<String> interfaces) throws IOException {
    begin(RecordType.TYPE).number(id);
    texts(classes);
    texts(interfaces);
    commit();
  }

  private void texts(List<String> values) {
    record.number(values.size());
    for (String value : values) {
      record.text(value);
    }
  }

  public void name(int span, String test) throws IOException {
    begin(RecordType.NAME).number(span).text(test);
    commit();
  }

  /** Per object: {@code type << 1 | old}, and for an old one its first span and number there. */
  public void objects(int span, Encoder objects) throws IOException {
    chunk(RecordType.OBJECTS, span, objects);
  }

  public void events(int span, Words events) throws IOException {
    if (events.size > 0) {
      packer.pack(events, begin(RecordType.PACKED_EVENTS).number(span));
      commit();
      events.clear();
    }
  }

  /** Pairs of a site and its executions, for the test or for none. */
  public void counts(int span, boolean outside, Encoder counts) throws IOException {
    chunk(outside ? RecordType.OUTSIDE_COUNTS : RecordType.COUNTS, span, counts);
  }

  /** Entries of a span's table of values; see {@link ValueTag}. */
  public void values(int span, Encoder entries) throws IOException {
    chunk(RecordType.VALUES, span, entries);
  }

  public void input(int span, Input input) throws IOException {
    begin(RecordType.INPUT).number(span).number(input.number).number(input.kind.ordinal());
    record.text(input.name);
    commit();
  }

  private void chunk(RecordType type, int span, Encoder content) throws IOException {
    if (content.size > 0) {
      begin(type).number(span).raw(content.bytes, content.size);
      commit();
      content.clear();
    }
  }

  public void end(int span, Verdict verdict, int flags, long nanos, String failure)
      throws IOException {
    begin(RecordType.END).number(span).number(verdict.ordinal()).number(flags);
    record.number(nanos).text(failure);
    commit();
  }

  public void warning(String message) throws IOException {
    begin(RecordType.WARNING).text(message);
    commit();
  }

  /** Hands everything to the operating system, so that it survives the JVM. */
  public void flush() throws IOException {
    if (pending.size > 0) {
      byte[] bytes = pending.bytes;
      if (key != null) {
        // A copy, since a stack overflow may cut this call short, and it is then made again.
        bytes = Arrays.copyOf(bytes, pending.size);
        ChaCha20.ofPart(key, jvm, part).apply(bytes, 0, bytes.length, partBytes);
      }
      out.write(bytes, 0, pending.size);
      partBytes += pending.size;
      pending.size = 0;
    }
  }

  /** Starts the next part if this one is large. */
  public void roll() throws IOException {
    if (partBytes >= PART_BYTES) {
      OutputStream next = open(part + 1);
      begin(RecordType.NEXT_PART);
      commit();
      close();
      out = next;
      part++;
      partBytes = 0;
    }
  }

  /**
   * Says that records are missing, since a failed write may end between two. The sign is a next
   * part that no record leads to: an empty file fits where no byte does.
   */
  public void abandon() {
    try {
      new FileOutputStream(new File(directory, TraceFormat.fileName(jvm, part + 1))).close();
    } catch (IOException | SecurityException e) {
      // The user still has the message on standard error.
    }
  }

  public void close() throws IOException {
    flush();
    out.close();
  }

  private Encoder begin(RecordType type) {
    record.clear();
    return record.number(type.ordinal());
  }

  private void commit() throws IOException {
    checksum.reset();
    checksum.update(record.bytes, 0, record.size);
    pending.reserve(record.size + 8);
    putInt(pending.bytes, pending.size, record.size);
    putInt(pending.bytes, pending.size + 4, (int) checksum.getValue());
    System.arraycopy(record.bytes, 0, pending.bytes, pending.size + 8, record.size);
    pending.size += record.size + 8;
    if (pending.size >= FLUSH_BYTES) {
      flush();
    }
  }

  private static void putInt(byte[] bytes, int at, int value) {
    for (int i = 0; i < 4; i++) {
      bytes[at + i] = (byte) (value >>> (24 - 8 * i));
    }
  }
}
