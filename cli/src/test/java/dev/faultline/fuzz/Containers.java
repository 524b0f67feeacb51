package dev.faultline.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.faultline.trace.TraceFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/**
 * Takes results and traces out of their checksums, lengths and compression, and puts them back. The
 * unpacked form is the pieces with a separator between them, so a mutation may change their sizes.
 */
final class Containers {
  private static final String SEPARATOR = "~~~~";

  private Containers() {}

  /** The pieces are each section's name and content. */
  static byte[] unpackResult(byte[] file) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
    in.skipNBytes(12);
    List<byte[]> pieces = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      pieces.add(in.readNBytes(in.readInt()));
      int size = in.readInt();
      byte[] deflated = in.readNBytes(in.readInt());
      pieces.add(
          new InflaterInputStream(new ByteArrayInputStream(deflated), new Inflater(true))
              .readNBytes(size));
    }
    return join(pieces);
  }

  static byte[] packResult(byte[] unpacked) throws IOException {
    List<byte[]> pieces = split(unpacked);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    out.writeBytes("\211FLR\r\n\032\n");
    out.writeInt(1);
    out.writeInt(pieces.size() / 2);
    for (int i = 0; i + 1 < pieces.size(); i += 2) {
      out.writeInt(pieces.get(i).length);
      out.write(pieces.get(i));
      byte[] deflated = deflate(pieces.get(i + 1));
      out.writeInt(pieces.get(i + 1).length);
      out.writeInt(deflated.length);
      out.write(deflated);
    }
    out.writeInt(checksum(file.toByteArray()));
    return file.toByteArray();
  }

  /** The pieces are the records. */
  static byte[] unpackTrace(byte[] file) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(file));
    in.skipNBytes(8);
    List<byte[]> records = new ArrayList<>();
    while (in.available() > 0) {
      int length = in.readInt();
      in.skipNBytes(4);
      records.add(in.readNBytes(length));
    }
    return join(records);
  }

  static byte[] packTrace(byte[] unpacked) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(file);
    out.writeBytes("FLTR");
    out.writeInt(TraceFormat.VERSION);
    for (byte[] record : split(unpacked)) {
      out.writeInt(record.length);
      out.writeInt(checksum(record));
      out.write(record);
    }
    return file.toByteArray();
  }

  private static byte[] deflate(byte[] content) throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.NO_COMPRESSION, true);
    try (OutputStream out = new DeflaterOutputStream(deflated, deflater)) {
      out.write(content);
    }
    deflater.end();
    return deflated.toByteArray();
  }

  private static int checksum(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return (int) checksum.getValue();
  }

  static byte[] join(List<byte[]> pieces) {
    return String.join(
            SEPARATOR, pieces.stream().map(piece -> new String(piece, ISO_8859_1)).toList())
        .getBytes(ISO_8859_1);
  }

  static List<byte[]> split(byte[] joined) {
    return List.of(new String(joined, ISO_8859_1).split(SEPARATOR, -1)).stream()
        .map(piece -> piece.getBytes(ISO_8859_1))
        .toList();
  }
}
