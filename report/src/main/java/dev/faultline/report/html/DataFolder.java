package dev.faultline.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.export.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Checksum;

/** The report's data: JSON values, each wrapped in a call so that a page on disk can load it. */
final class DataFolder {
  private static final String CALL = "faultlineData(";

  /**
   * The checksum of all other files. It is removed first and written last, and the page reads it
   * after everything that it loads. So the page mixes no two reports, and shows none half written.
   */
  private static final String STAMP = "stamp";

  @FunctionalInterface
  interface Value {
    void write(JsonGenerator json) throws IOException;
  }

  private final Path folder;
  private final Checksum checksum = new CRC32C();

  private DataFolder(Path folder) {
    this.folder = folder;
  }

  /**
   * Creates the folder inside a report's directory, or removes an earlier report's data from it.
   */
  static DataFolder emptied(Path report) throws IOException {
    Path folder = report.resolve("faultline-data");
    if (!Files.isDirectory(report)) {
      Files.createDirectories(report);
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectory(folder);
    }
    deleteIfData(folder.resolve(STAMP + ".js"));
    try (DirectoryStream<Path> scripts = Files.newDirectoryStream(folder, "*.js")) {
      for (Path script : scripts) {
        deleteIfData(script);
      }
    }
    return new DataFolder(folder);
  }

  void write(String name, Value value) throws IOException {
    // It writes ASCII, which reads the same whichever charset a web server declares.
    try (OutputStream out =
            new CheckedOutputStream(Files.newOutputStream(folder.resolve(name + ".js")), checksum);
        JsonGenerator json = Json.generator(out)) {
      json.writeRaw(CALL + '"' + name + "\",");
      value.write(json);
      json.writeRaw(");\n");
    }
  }

  void finish() throws IOException {
    long stamp = checksum.getValue();
    write(STAMP, json -> json.writeNumber(stamp));
  }

  /** Writes strings, numbers and booleans as an array. */
  static void array(JsonGenerator json, Iterable<?> values) throws IOException {
    json.writeStartArray();
    for (Object value : values) {
      json.writeObject(value);
    }
    json.writeEndArray();
  }

  static void array(JsonGenerator json, String field, int[] values) throws IOException {
    json.writeFieldName(field);
    json.writeArray(values, 0, values.length);
  }

  private static void deleteIfData(Path file) throws IOException {
    if (isData(file)) {
      Files.delete(file);
    }
  }

  private static boolean isData(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(CALL.length()), CALL.getBytes(StandardCharsets.US_ASCII));
    }
  }
}
