package dev.faultline.spectra;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says in words why a file cannot be used. The JDK's own message is often just the path. */
public final class FileErrors {
  private FileErrors() {}

  public static InputException cannotRead(Path path, IOException cause) {
    return new InputException("cannot read " + path + ": " + reason(cause) + ".", cause);
  }

  /** The option is the one with which the user can name another place. */
  public static InputException cannotWrite(Path path, IOException cause, String option) {
    return new InputException(
        "cannot write to "
            + path
            + ": "
            + reason(cause)
            + ". Name another place with "
            + option
            + ".",
        cause);
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof FileAlreadyExistsException existing) {
      return existing.getFile() + " is a file, not a directory";
    }
    if (cause instanceof FileSystemException failure && failure.getReason() != null) {
      return failure.getReason();
    }
    return String.valueOf(cause.getMessage());
  }
}
