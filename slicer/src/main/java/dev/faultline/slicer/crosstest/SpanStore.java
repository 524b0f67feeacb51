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
import org.jspecify.annotations.Nullable;

/** Keeps the spans that must be walked again, in memory and then in a temporary file. */
public final class SpanStore implements AutoCloseable {
  private static final long MEMORY_BYTES = 24L << 20;

  private final Map<Integer, Entry> entries = new HashMap<>();
  private long inMemory;
  private @Nullable FileChannel file;

  /** The lengths are those of the event chunks in the file; empty if they stayed in memory. */
  private record Entry(RecordedSpan span, long offset, List<Integer> lengths) {}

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
      entries.put(position, new Entry(span, 0, List.of()));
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
      List<Integer> lengths = span.events.stream().map(chunk -> chunk.length).toList();
      entries.put(position, new Entry(withoutEvents(span), file.position(), lengths));
      for (byte[] chunk : span.events) {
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
    RecordedSpan span = withoutEvents(entry.span());
    long at = entry.offset();
    try {
      for (int length : entry.lengths()) {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
          if (Objects.requireNonNull(file).read(buffer, at + buffer.position()) < 0) {
            throw new IOException("a temporary file was cut short");
          }
        }
        span.events.add(buffer.array());
        at += length;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return span;
  }

  private static RecordedSpan withoutEvents(RecordedSpan span) {
    RecordedSpan copy = new RecordedSpan(span.id);
    copy.objects.addAll(span.objects);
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
