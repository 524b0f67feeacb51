package dev.faultline.engine.process;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * A key with which child processes encrypt the files that they write for this one. It reaches them
 * through the environment and is never written, so what a killed run leaves cannot be read.
 */
public final class Seal {
  /** The agent's {@code ForkFile} reads it. */
  static final String VARIABLE = "FAULTLINE_RUN";

  private static final int NONCE_BYTES = 12;

  /** One serves all of this process's runs, since their traces are read apart from their JVMs. */
  private static final byte[] TRACE_KEY = newKey();

  private final byte[] key = newKey();

  Seal() {}

  private static byte[] newKey() {
    byte[] key = new byte[32];
    new SecureRandom().nextBytes(key);
    return key;
  }

  /** The key of the traces that hold values. */
  public static byte[] traceKey() {
    return TRACE_KEY.clone();
  }

  String text() {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(Bytes.concat(key, TRACE_KEY));
  }

  /** Decrypts a file that holds a nonce, and then ChaCha20's output. */
  public byte[] open(Path file) throws IOException {
    byte[] sealed = Files.readAllBytes(file);
    if (sealed.length <= NONCE_BYTES) {
      return new byte[0];
    }
    try {
      Cipher cipher = Cipher.getInstance("ChaCha20");
      cipher.init(
          Cipher.DECRYPT_MODE,
          new SecretKeySpec(key, "ChaCha20"),
          new ChaCha20ParameterSpec(Arrays.copyOf(sealed, NONCE_BYTES), 0));
      return cipher.doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES);
    } catch (GeneralSecurityException e) {
      throw new IOException("cannot decrypt " + file, e);
    }
  }
}
