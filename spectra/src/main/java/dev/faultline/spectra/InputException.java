package dev.faultline.spectra;

/** A wrong call or unusable input. The message names the cause and the remedy, for the user. */
@Api
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
