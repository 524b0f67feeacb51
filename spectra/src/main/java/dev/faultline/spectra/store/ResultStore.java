package dev.faultline.spectra.store;

import dev.faultline.spectra.Api;
import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * Keeps a result as one file inside an output directory, and changes nothing else there. Every
 * method throws {@link InputException} when the place or the file cannot be used.
 */
public final class ResultStore {
  public static final String FILE_NAME = "result.faultline";

  private ResultStore() {}

  /** Creates the directory, and fails now if {@link #write} would fail after a long run. */
  public static void checkWritable(Path out) {
    Path file = out.resolve(FILE_NAME);
    try {
      ResultFolder.create(out);
      if (Files.exists(file) && !startsLikeResult(file)) {
        throw new InputException(
            file
                + " is not a Faultline result, so it is left alone. Move it, or name another --out.");
      }
      AtomicFile.probe(file);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(out, e, "--out");
    }
  }

  /** An earlier result stays whole until the new one is. */
  public static void write(Result result, Path out) {
    checkWritable(out);
    Map<String, ByteBuffer> sections = ResultWriter.sections(result);
    try {
      AtomicFile.write(out.resolve(FILE_NAME), stream -> SectionFile.write(sections, stream));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(out, e, "--out");
    }
  }

  /** Reads all of the result in a directory, or of a result file that is named itself. */
  @Api
  public static Result read(Path out) {
    return read(out, EnumSet.allOf(Part.class));
  }

  /** Reads only these of the optional parts. The whole file's checksum is still checked. */
  @Api
  public static Result read(Path out, Set<Part> parts) {
    Path file = Files.isDirectory(out) ? out.resolve(FILE_NAME) : out;
    if (!Files.exists(file)) {
      throw new InputException(
          (Files.exists(out) ? out + " holds no result" : out + " does not exist")
              + ". Name the --out directory of 'faultline run' or 'faultline import'.");
    }
    try {
      if (!startsLikeResult(file)) {
        throw new InputException(
            file + " is not a Faultline result. 'faultline import' reads other tools' files.");
      }
      if (Files.size(file) > SectionFile.MAX_FILE_BYTES) {
        throw new InputException(file + " is larger than 1 GiB, the limit for a result.");
      }
      return decode(Files.readAllBytes(file), parts, file.toString());
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  static Result decode(byte[] bytes, Set<Part> parts, String name) {
    try {
      int version = SectionFile.version(bytes);
      if (version > SectionFile.VERSION) {
        throw new InputException(
            name
                + " has format "
                + version
                + ", and this Faultline reads up to format "
                + SectionFile.VERSION
                + ". Open it with a newer Faultline, or run the tests again.");
      }
      return new ResultReader(new SectionFile(bytes), parts).result();
    } catch (FormatException e) {
      throw new InputException(
          name + " is damaged: " + e.getMessage() + ". Copy it again, or run the tests again.", e);
    }
  }

  private static boolean startsLikeResult(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return SectionFile.startsLikeResult(in.readNBytes(SectionFile.SIGNATURE_BYTES));
    }
  }
}
