package dev.faultline.spectra.importer;

import com.glaforge.i18n.io.CharsetToolkit;
import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/** Opens text as people save it: UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
public final class TextFile {
  /** A complaint about the line that is being read. */
  static final class BadLine extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadLine(String cause) {
      super(cause);
    }
  }

  private static final Charset NOT_UNICODE = Charset.forName("windows-1252");

  /** How much of a file decides its charset. */
  private static final int SAMPLE_BYTES = 1 << 28;

  /** CharsetToolkit does not look at the last bytes that it is given. */
  private static final int PADDING = 6;

  private static final int QUOTE_LENGTH = 80;

  private TextFile() {}

  static BufferedReader open(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(file + " is not a regular file.");
    }
    byte[] sample = new byte[(int) Math.min(Files.size(file), SAMPLE_BYTES) + PADDING];
    try (InputStream in = Files.newInputStream(file)) {
      in.readNBytes(sample, 0, sample.length);
    }
    return reader(sample, Files.newInputStream(file));
  }

  /** For bytes that are no file of their own, such as an entry of a jar. */
  public static String decode(byte[] bytes) {
    CharsetToolkit toolkit = toolkit(Arrays.copyOf(bytes, bytes.length + PADDING));
    Charset charset = toolkit.guessEncoding();
    int start = Math.min(toolkit.getBomSize(), bytes.length);
    return new String(bytes, start, bytes.length - start, charset);
  }

  public static String read(Path file) throws IOException {
    return text(new BoundedReader(file, "a text"));
  }

  /** Visits each line that is not blank, stripped. A {@link BadLine} gains its place. */
  static void forEachLine(Path file, Consumer<String> action) {
    long number = 0;
    try (BoundedReader text = new BoundedReader(file, "a line")) {
      BufferedReader reader = new BufferedReader(text);
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        number++;
        text.nextItem();
        if (!line.isBlank()) {
          action.accept(line.strip());
        }
      }
    } catch (BadLine e) {
      throw error(file, number, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  static InputException error(Path file, long line, String cause) {
    return new InputException(file + ", line " + line + ": " + cause);
  }

  static String quote(String text) {
    return "'"
        + (text.length() > QUOTE_LENGTH ? text.substring(0, QUOTE_LENGTH) + "..." : text)
        + "'";
  }

  private static CharsetToolkit toolkit(byte[] sample) {
    CharsetToolkit toolkit = new CharsetToolkit(sample, NOT_UNICODE);
    toolkit.setEnforce8Bit(true);
    return toolkit;
  }

  private static BufferedReader reader(byte[] sample, InputStream in) throws IOException {
    CharsetToolkit toolkit = toolkit(sample);
    Charset charset = toolkit.guessEncoding();
    in.skipNBytes(toolkit.getBomSize());
    return new BufferedReader(new InputStreamReader(in, charset));
  }

  private static String text(Reader reader) throws IOException {
    try (reader) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    }
  }
}
