package dev.faultline.benchmarks.influence;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.CharArrayReader;
import java.io.CharArrayWriter;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Streams of bytes and characters, and files in the working directory. */
@SuppressWarnings({
  "JdkObsolete",
  "DefaultCharset",
  "BanSerializableRead"
}) // These have models too.
final class IoRecipes {
  private IoRecipes() {}

  static List<Recipe> all() {
    List<Recipe> all = new ArrayList<>(inputs());
    all.addAll(outputs());
    return all;
  }

  private static List<Recipe> inputs() {
    return Arrays.asList(
        o -> bytes(),
        o -> marked(new BufferedInputStream(bytes())),
        o -> new DataInputStream(bytes()),
        o -> new PushbackInputStream(bytes()),
        o -> new SequenceInputStream(Collections.enumeration(Arrays.asList(o.holding(bytes())))),
        o -> new CheckedInputStream(bytes(), new CRC32()),
        o -> new DeflaterInputStream(bytes()),
        o -> new InflaterInputStream(new DeflaterInputStream(bytes())),
        o -> new ObjectInputStream(serialized(false)),
        o -> new ObjectInputStream(serialized(true)),
        o -> characters(),
        o -> new CharArrayReader("ab\ncd\nef".toCharArray()),
        o -> marked(new BufferedReader(characters())),
        o -> marked(new LineNumberReader(characters())),
        o -> new PushbackReader(characters()),
        o -> new InputStreamReader(bytes()),
        o -> new File("a", "b"),
        o -> Paths.get("a", "b"),
        o -> Paths.get("a").toUri());
  }

  private static List<Recipe> outputs() {
    return Arrays.asList(
        o -> written(new ByteArrayOutputStream()),
        o -> new BufferedOutputStream(o.wrapping(new ByteArrayOutputStream())),
        o -> new DataOutputStream(o.wrapping(new ByteArrayOutputStream())),
        o -> new ObjectOutputStream(o.wrapping(new ByteArrayOutputStream())),
        o -> new CheckedOutputStream(new ByteArrayOutputStream(), new CRC32()),
        o -> new DeflaterOutputStream(o.wrapping(new ByteArrayOutputStream())),
        o -> new PrintStream(o.wrapping(new ByteArrayOutputStream())),
        o -> new StringWriter(),
        o -> new CharArrayWriter(),
        o -> new BufferedWriter(o.wrapping(new StringWriter())),
        o -> new PrintWriter(o.wrapping(new StringWriter())),
        o -> new OutputStreamWriter(o.wrapping(new ByteArrayOutputStream())));
  }

  private static InputStream bytes() {
    return new ByteArrayInputStream(new byte[] {0, 1, 'a', 0, 4, 5, 6, 7, 8, 9, 10, 11});
  }

  private static OutputStream written(OutputStream out) throws IOException {
    out.write('a');
    return out;
  }

  private static Reader characters() {
    return new StringReader("ab\ncd\nef");
  }

  private static InputStream serialized(boolean objects) throws IOException {
    ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(buffer)) {
      for (int i = 0; i < 6; i++) {
        if (objects) {
          out.writeObject(new Element(i));
        } else {
          out.writeUTF("a" + i);
        }
      }
    }
    return new ByteArrayInputStream(buffer.toByteArray());
  }

  private static InputStream marked(InputStream in) {
    in.mark(9);
    return in;
  }

  private static Reader marked(Reader in) throws IOException {
    in.mark(9);
    return in;
  }
}
