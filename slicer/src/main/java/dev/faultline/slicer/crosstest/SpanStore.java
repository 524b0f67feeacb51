package dev.faultline.slicer.crosstest;

import dev.faultline.trace.RecordedSpan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the spans that must be walked again, in memory and then in a temporary file. */
public final class SpanStore implements AutoCloseable {
  private static final long MEMORY_BYTES = 24L << 20;

  private final Map<Integer, Entry> entries = new HashMap<>();
  private long inMemory;
  private @Nullable FileChannel file;

  /**
   * The lengths are those of the chunks in the file, objects first; empty if they stayed in memory.
   */
  private record Entry(RecordedSpan span, long offset, List<Integer> lengths, int objectChunks) {}

  public static long size(RecordedSpan span) {
    long bytes = 0;
    for (byte[] chunk : span.events) {
      bytes += chunk.length;
    }
    return bytes;
  }

  public synchronized void put(int position, RecordedSpan span) {
    if (inMemory + size(span) <= MEMORY_BYTES) {
      inMemory += size(span);
      entries.put(position, new Entry(span, 0, List.of(), 0));
      return;
    }
    try {
      if (file == null) {
        file =
            FileChannel.open(
                Files.createTempFile("faultline", ".spans"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
      }
      List<byte[]> chunks = Stream.concat(span.objects.stream(), span.events.stream()).toList();
      List<Integer> lengths = chunks.stream().map(chunk -> chunk.length).toList();
      entries.put(
          position, new Entry(withoutChunks(span), file.position(), lengths, span.objects.size()));
      for (byte[] chunk : chunks) {
        ByteBuffer buffer = ByteBuffer.wrap(chunk);
        while (buffer.hasRemaining()) {
          file.write(buffer);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public synchronized RecordedSpan get(int position) {
    Entry entry = Objects.requireNonNull(entries.get(position));
    if (entry.lengths().isEmpty()) {
      return entry.span();
    }
    RecordedSpan span = withoutChunks(entry.span());
    long at = entry.offset();
    try {
      for (int length : entry.lengths()) {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
          if (Objects.requireNonNull(file).read(buffer, at + buffer.position()) < 0) {
            throw new IOException("a temporary file was cut short");
          }
        }
        (span.objects.size() < entry.objectChunks() ? span.objects : span.events)
            .add(buffer.array());
        at += length;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return span;
  }

  private static RecordedSpan withoutChunks(RecordedSpan span) {
    RecordedSpan copy = new RecordedSpan(span.id);

    copy.values.addAll(span.values);
    copy.name = span.name;
    copy.verdict = span.verdict;
    copy.flags = span.flags;
    copy.counted = span.counted;
    copy.packed = span.packed;
    copy.ended = span.ended;
    copy.failure = span.failure;
    return copy;
  }

  @Override
  public synchronized void close() throws IOException {
    entries.clear();
    if (file != null) {
      file.close();
    }
  }
}
