package dev.faultline.engine.proof.scratch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** The build's encoding is not known, so a source is UTF-8 if it can be, and Latin-1 otherwise. */
final class SourceText {
  private SourceText() {}

  /** {@code content} has a character for each byte. */
  static String decode(String content) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(content.getBytes(ISO_8859_1))).toString();
    } catch (CharacterCodingException e) {
      return content;
    }
  }
}
