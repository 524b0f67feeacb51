package dev.faultline.spectra.importer;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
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

  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final int QUOTE_LENGTH = 80;

  private TextFile() {}

  static BufferedReader open(Path file) throws IOException {
    Charset charset = charset(file);
    BufferedReader reader =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), charset));
    reader.mark(1);
    if (reader.read() != BYTE_ORDER_MARK) {
      reader.reset();
    }
    return reader;
  }

  public static String read(Path file) throws IOException {
    try (Reader reader = new BoundedReader(file, "a text")) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    }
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

  private static Charset charset(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new InputException(file + " is not a regular file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      int start = in.read() << 8 | in.read();
      if (start == 0xFEFF || start == 0xFFFE) {
        return UTF_16;
      }
    }
    try (Reader strict = Files.newBufferedReader(file, UTF_8)) {
      strict.transferTo(Writer.nullWriter());
      return UTF_8;
    } catch (CharacterCodingException notUtf8) {
      return Charset.forName("windows-1252");
    }
  }
}
