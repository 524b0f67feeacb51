package dev.faultline.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Collectors;

/** Keeps the start and the end of the children's output, however much they print. */
public final class BoundedLog {
  private static final int PART_BYTES = 512 * 1024;
  private static final int MAX_LINE_CHARS = 400;

  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private final byte[] ring = new byte[PART_BYTES];
  private long afterHead;

  synchronized void write(byte[] bytes, int length) {
    int at = Math.min(length, PART_BYTES - head.size());
    head.write(bytes, 0, at);
    while (at < length) {
      int position = (int) (afterHead % PART_BYTES);
      int count = Math.min(length - at, PART_BYTES - position);
      System.arraycopy(bytes, at, ring, position, count);
      at += count;
      afterHead += count;
    }
  }

  public synchronized void clear() {
    head.reset();
    afterHead = 0;
  }

  public synchronized byte[] bytes() {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.writeBytes(head.toByteArray());
    int position = (int) (afterHead % PART_BYTES);
    if (afterHead > PART_BYTES) {
      all.writeBytes(("\n[" + (afterHead - PART_BYTES) + " bytes left out]\n").getBytes(UTF_8));
    }
    if (afterHead >= PART_BYTES) {
      all.write(ring, position, PART_BYTES - position);
    }
    all.write(ring, 0, position);
    return all.toByteArray();
  }

  /** The lines that are not blank, without colour codes. */
  public List<String> lines() {
    String text = new String(bytes(), UTF_8).replaceAll("\u001b\\[[0-9;]*m", "");
    return text.lines().filter(line -> !line.isBlank()).toList();
  }

  /** The last lines, to end a message with. */
  public String tail() {
    List<String> lines = lines();
    return quote(lines.subList(Math.max(0, lines.size() - 15), lines.size()));
  }

  /** Each line indented on a line of its own. */
  public static String quote(List<String> lines) {
    return lines.stream()
        .map(line -> "\n  " + line.substring(0, Math.min(line.length(), MAX_LINE_CHARS)))
        .collect(Collectors.joining());
  }
}
