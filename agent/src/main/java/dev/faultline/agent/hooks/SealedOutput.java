package dev.faultline.agent.hooks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Encrypts with ChaCha20, as in RFC 8439. Java 8 lacks that cipher, and loading any of the JDK's
 * would fix security settings that a test may mean to change.
 */
final class SealedOutput {
  private static final int[] CONSTANTS = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
  private static final int COUNTER = 12;

  private final OutputStream out;
  private final int[] state = new int[16];
  private final ByteBuffer keyStream = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
  private int position;

  /** The key has 32 bytes, and the nonce 12. */
  SealedOutput(OutputStream out, byte[] key, byte[] nonce) {
    this.out = out;
    System.arraycopy(CONSTANTS, 0, state, 0, 4);
    ByteBuffer.wrap(key).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(state, 4, 8);
    ByteBuffer.wrap(nonce).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(state, 13, 3);
  }

  void write(byte[] plain) throws IOException {
    byte[] sealed = new byte[plain.length];
    for (int i = 0; i < plain.length; i++) {
      if (position == 0) {
        nextBlock();
      }
      sealed[i] = (byte) (plain[i] ^ keyStream.get(position));
      position = (position + 1) % 64;
    }
    out.write(sealed);
  }

  private void nextBlock() {
    int[] words = state.clone();
    for (int round = 0; round < 20; round++) {
      // Even rounds mix the columns of the 4 by 4 words, and odd ones the diagonals.
      int shift = round % 2;
      for (int i = 0; i < 4; i++) {
        quarterRound(
            words, i, 4 + (i + shift) % 4, 8 + (i + 2 * shift) % 4, 12 + (i + 3 * shift) % 4);
      }
    }
    for (int i = 0; i < 16; i++) {
      keyStream.putInt(4 * i, words[i] + state[i]);
    }
    state[COUNTER]++;
  }

  private static void quarterRound(int[] words, int a, int b, int c, int d) {
    mix(words, a, b, d, 16);
    mix(words, c, d, b, 12);
    mix(words, a, b, d, 8);
    mix(words, c, d, b, 7);
  }

  private static void mix(int[] words, int sum, int addend, int rotated, int bits) {
    words[sum] += words[addend];
    words[rotated] = Integer.rotateLeft(words[rotated] ^ words[sum], bits);
  }
}
