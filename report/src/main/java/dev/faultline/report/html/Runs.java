package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.ElementSet;
import java.io.IOException;
import java.util.Arrays;

/**
 * Ascending indices as short text, which {@code runs.js} decodes: for each run of neighbours, the
 * gap before it and its length. A number is written five bits at a time, lowest first, in
 * characters that JSON need not escape. {@code 2, 3, 4, 40} is {@code _`+^^}.
 */
final class Runs {
  private static final int MORE = '(';
  private static final int LAST = ']';
  private static final int LONGEST_RUN = 14;

  private byte[] text;
  private int length;
  private int written;
  private int start;
  private int end;

  Runs(int capacity) {
    text = new byte[capacity];
  }

  static void write(JsonGenerator json, String field, ElementSet set) throws IOException {
    int[] indices = set.toArray();
    Runs runs = new Runs(indices.length + LONGEST_RUN);
    for (int index : indices) {
      runs.add(index);
    }
    runs.write(json, field);
  }

  /** The index must be larger than all before it. */
  void add(int index) {
    if (index != end) {
      closeRun();
      start = index;
    }
    end = index + 1;
  }

  boolean isEmpty() {
    return end == 0;
  }

  void write(JsonGenerator json, String field) throws IOException {
    closeRun();
    json.writeFieldName(field);
    json.writeRawUTF8String(text, 0, length);
  }

  private void closeRun() {
    if (start < end) {
      if (length + LONGEST_RUN > text.length) {
        text = Arrays.copyOf(text, 2 * length + LONGEST_RUN);
      }
      number(start - written);
      number(end - start);
      written = end;
      start = end;
    }
  }

  private void number(int value) {
    int rest = value;
    for (; rest >= 32; rest >>>= 5) {
      text[length++] = (byte) (MORE + (rest & 31));
    }
    text[length++] = (byte) (LAST + rest);
  }
}
