package dev.faultline.spectra.store;

/** The bytes are not what the format allows. The message completes "the file is damaged: ". */
final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  FormatException(String message) {
    super(message);
  }

  static void require(boolean condition, String message) {
    if (!condition) {
      throw new FormatException(message);
    }
  }
}
