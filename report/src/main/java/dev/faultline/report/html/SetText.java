package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.spectra.ElementSet;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;

/**
 * Writes a test's sets as short strings, which {@code set-text.js} reads. There are three forms.
 *
 * <p><b>Runs:</b> for each run of neighbours, the gap before it and its length. A number is written
 * five bits at a time, lowest first. {@code 2, 3, 4, 40} is {@code _`+^^}.
 *
 * <p><b>Mask:</b> {@code !}, then in Base64 one bit for each element of the test's hit set.
 *
 * <p><b>Change:</b> {@code ~}, then the runs of the elements in which it differs from another set.
 */
final class SetText {
  private static final int MORE = '(';
  private static final int LAST = ']';
  private static final int LONGEST_RUN = 14;

  /** A mask is the shorter form once a set holds about one in this many of the hit elements. */
  private static final int DENSE = 8;

  private final int[] positions;
  private int[] hit = {};
  private byte[] text = new byte[1];

  SetText(int elements) {
    positions = new int[elements];
  }

  /** Makes this hit set the one that later subsets belong to. */
  void start(ElementSet testHit) {
    int[] elements = testHit.toArray();
    for (int position = 0; position < elements.length; position++) {
      positions[elements[position]] = position;
    }
    hit = elements;
  }

  void writeRuns(ElementSet set, JsonGenerator json) throws IOException {
    writeRuns(0, set.toArray(), json);
  }

  /** Writes a set that is expected to be much like another, which the reader knows. */
  void writeLike(ElementSet set, ElementSet base, JsonGenerator json) throws IOException {
    ElementSet change = set.equals(base) ? ElementSet.EMPTY : set.symmetricDifference(base);
    if (change.size() < set.size()) {
      text[0] = '~';
      writeRuns(1, change.toArray(), json);
    } else {
      writeRuns(set, json);
    }
  }

  /** Writes a set that is expected to lie within the hit set. */
  void writeSubset(ElementSet set, JsonGenerator json) throws IOException {
    int[] elements = set.toArray();
    byte[] mask = new byte[(hit.length + 7) / 8];
    if (elements.length > hit.length / DENSE && fill(mask, elements, hit, positions)) {
      json.writeRawValue("\"!" + Base64.getEncoder().encodeToString(mask) + '"');
    } else {
      writeRuns(0, elements, json);
    }
  }

  /** False if an element is not in the hit set. */
  private static boolean fill(byte[] mask, int[] elements, int[] hit, int[] positions) {
    for (int element : elements) {
      int position = positions[element];
      if (position >= hit.length || hit[position] != element) {
        return false;
      }
      mask[position >> 3] |= (byte) (1 << (position & 7));
    }
    return true;
  }

  private void writeRuns(int offset, int[] elements, JsonGenerator json) throws IOException {
    if (text.length < offset + elements.length * LONGEST_RUN) {
      text = Arrays.copyOf(text, 2 * elements.length * LONGEST_RUN);
    }
    int length = offset;
    int written = 0;
    for (int i = 0; i < elements.length; ) {
      int start = elements[i];
      int end = start;
      for (; i < elements.length && elements[i] == end; i++) {
        end++;
      }
      length = number(end - start, number(start - written, length));
      written = end;
    }
    json.writeRawUTF8String(text, 0, length);
  }

  /** Returns the offset after the number. */
  private int number(int value, int offset) {
    int next = offset;
    int rest = value;
    for (; rest >= 32; rest >>>= 5) {
      text[next++] = (byte) (MORE + (rest & 31));
    }
    text[next] = (byte) (LAST + rest);
    return next + 1;
  }
}
