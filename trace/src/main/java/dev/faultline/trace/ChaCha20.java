package dev.faultline.trace;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The stream cipher of RFC 8439, for the tested JVM. Java 8 lacks it, and loading any of the JDK's
 * ciphers would fix security settings that a test may mean to change.
 */
public final class ChaCha20 {
  public static final int KEY_BYTES = 32;
  public static final int NONCE_BYTES = 12;

  private static final int[] CONSTANTS = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
  private static final int COUNTER = 12;
  private static final int BLOCK_BYTES = 64;

  private final int[] state = new int[16];
  private final int[] block = new int[16];

  public ChaCha20(byte[] key, byte[] nonce) {
    System.arraycopy(CONSTANTS, 0, state, 0, 4);
    ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(state, 4, 8);
    ByteBuffer.wrap(nonce).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(state, 13, 3);
  }

  /** The cipher for one part of a JVM's trace. */
  static ChaCha20 ofPart(byte[] key, String jvm, int part) {
    long name = 0;
    for (int i = 0; i < jvm.length(); i++) {
      name = (name + jvm.charAt(i)) * 0x9e3779b97f4a7c15L;
    }
    return new ChaCha20(key, ByteBuffer.allocate(NONCE_BYTES).putLong(name).putInt(part).array());
  }

  /** Encrypts or decrypts a range in place. It starts at {@code position} in its stream. */
  public void apply(byte[] bytes, int from, int to, long position) {
    for (int at = from; at < to; ) {
      long place = position + at - from;
      makeBlock((int) (place / BLOCK_BYTES));
      for (int i = (int) (place % BLOCK_BYTES); i < BLOCK_BYTES && at < to; i++, at++) {
        bytes[at] = (byte) (bytes[at] ^ block[i >> 2] >>> 8 * (i & 3));
      }
    }
  }

  private void makeBlock(int number) {
    state[COUNTER] = number;
    System.arraycopy(state, 0, block, 0, 16);
    for (int round = 0; round < 20; round++) {
      // Even rounds mix the columns of the 4 by 4 words, and odd ones the diagonals.
      int shift = round & 1;
      for (int i = 0; i < 4; i++) {
        quarterRound(i, 4 + (i + shift & 3), 8 + (i + 2 * shift & 3), 12 + (i + 3 * shift & 3));
      }
    }
    for (int i = 0; i < 16; i++) {
      block[i] += state[i];
    }
  }

  private void quarterRound(int a, int b, int c, int d) {
    int w = block[a];
    int x = block[b];
    int y = block[c];
    int z = block[d];
    w += x;
    z = Integer.rotateLeft(z ^ w, 16);
    y += z;
    x = Integer.rotateLeft(x ^ y, 12);
    w += x;
    z = Integer.rotateLeft(z ^ w, 8);
    y += z;
    block[b] = Integer.rotateLeft(x ^ y, 7);
    block[a] = w;
    block[c] = y;
    block[d] = z;
  }
}
