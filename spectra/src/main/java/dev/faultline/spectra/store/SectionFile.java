package dev.faultline.spectra.store;

import static dev.faultline.spectra.store.FormatException.require;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.faultline.spectra.InputException;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;

/**
 * The container: a signature, the format's version, named sections and a checksum of it all. A
 * section is inflated only when asked for, and one that nobody asks for is ignored.
 */
final class SectionFile {
  static final int VERSION = 3;
  static final int MAX_FILE_BYTES = 1 << 30;
  static final int MAX_SECTION_BYTES = 1 << 30;

  /** A line-end conversion or a seven-bit transfer breaks it, as it does PNG's. */
  private static final byte[] SIGNATURE = {(byte) 0x89, 'F', 'L', 'R', '\r', '\n', 0x1A, '\n'};

  static final int SIGNATURE_BYTES = SIGNATURE.length;
  private static final int MAX_SECTIONS = 256;
  private static final int MAX_DEFLATE_RATIO = 1032;

  private record Section(int inflatedBytes, ByteBuffer deflated) {}

  private final Map<String, Section> sections = new HashMap<>();
  final int version;

  /** Whether these first bytes of a file fit a result, even one that was cut short. */
  static boolean startsLikeResult(byte[] start) {
    int length = Math.min(start.length, SIGNATURE_BYTES);
    return Arrays.equals(start, 0, length, SIGNATURE, 0, length);
  }

  static void write(Map<String, ByteBuffer> sections, OutputStream target) throws IOException {
    CRC32 checksum = new CRC32();
    DataOutputStream out = new DataOutputStream(new CheckedOutputStream(target, checksum));
    out.write(SIGNATURE);
    out.writeInt(VERSION);
    out.writeInt(sections.size());
    for (Map.Entry<String, ByteBuffer> section : sections.entrySet()) {
      byte[] name = section.getKey().getBytes(US_ASCII);
      byte[] deflated = deflate(section.getValue());
      out.writeInt(name.length);
      out.write(name);
      out.writeInt(section.getValue().remaining());
      out.writeInt(deflated.length);
      out.write(deflated);
    }
    out.writeInt((int) checksum.getValue());
    out.flush();
    if (out.size() > MAX_FILE_BYTES) {
      throw new InputException(
          "the result is too large to store: it passes 1 GiB. Run fewer tests at once.");
    }
  }

  /** The version of a file that starts with the signature. */
  static int version(byte[] file) {
    return integer(ByteBuffer.wrap(file).position(Math.min(file.length, SIGNATURE_BYTES)));
  }

  SectionFile(byte[] file) {
    version = version(file);
    require(version >= 1 && version <= VERSION, "it names no known format");
    ByteBuffer in = ByteBuffer.wrap(file).position(SIGNATURE_BYTES + Integer.BYTES);
    int count = integer(in);
    require(count <= MAX_SECTIONS, "it has more than " + MAX_SECTIONS + " sections");
    for (int i = 0; i < count; i++) {
      String name = US_ASCII.decode(block(in)).toString();
      require(sections.put(name, new Section(integer(in), block(in))) == null, "a section repeats");
    }
    CRC32 checksum = new CRC32();
    checksum.update(file, 0, in.position());
    require(integer(in) == (int) checksum.getValue(), "its checksum is wrong");
    require(!in.hasRemaining(), "it goes on after its end");
  }

  boolean has(String name) {
    return sections.containsKey(name);
  }

  <T> T read(String name, Function<Decoder, T> reader) {
    Section section = sections.get(name);
    if (section == null) {
      throw new FormatException("its section '" + name + "' is missing");
    }
    Decoder decoder = new Decoder(inflate(section));
    T value = reader.apply(decoder);
    decoder.requireEnd();
    return value;
  }

  private static int integer(ByteBuffer in) {
    require(in.remaining() >= Integer.BYTES, "it is cut short");
    return in.getInt();
  }

  private static ByteBuffer block(ByteBuffer in) {
    int length = integer(in);
    require(length >= 0 && length <= in.remaining(), "it is cut short");
    ByteBuffer block = in.slice(in.position(), length);
    in.position(in.position() + length);
    return block;
  }

  @SuppressWarnings("ByteBufferBackingArray") // Encoders wrap an array from its start.
  private static byte[] deflate(ByteBuffer content) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    try (OutputStream out = new DeflaterOutputStream(deflated, deflater, 1 << 16)) {
      out.write(content.array(), 0, content.limit());
    } finally {
      deflater.end();
    }
    return deflated.toByteArray();
  }

  private static byte[] inflate(Section section) {
    int size = section.inflatedBytes();
    long possible = (long) section.deflated().remaining() * MAX_DEFLATE_RATIO;
    require(size >= 0 && size <= Math.min(possible, MAX_SECTION_BYTES), "a section is too large");
    Inflater inflater = new Inflater(true);
    try {
      byte[] content = new byte[size];
      inflater.setInput(section.deflated().duplicate());
      require(
          inflater.inflate(content) == size
              && inflater.inflate(new byte[1]) == 0
              && inflater.finished(),
          "a section has the wrong size");
      return content;
    } catch (DataFormatException e) {
      throw new FormatException("a section cannot be inflated");
    } finally {
      inflater.end();
    }
  }
}
