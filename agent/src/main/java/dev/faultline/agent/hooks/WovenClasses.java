package dev.faultline.agent.hooks;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Hands the framework classes that one JVM has advised to the later JVMs of a run. Those then need
 * not start Byte Buddy, which takes longer than a short test.
 */
public final class WovenClasses {
  /** Keeps nothing. */
  public static final WovenClasses NONE = new WovenClasses("");

  private final String directory;

  /** The directory must serve only this build of the agent. It is empty for none. */
  public WovenClasses(String directory) {
    this.directory = directory;
  }

  /** What was made of exactly these bytes, since two JVMs may have two versions of a framework. */
  byte @Nullable [] find(String name, byte[] original) {
    try {
      if (directory.isEmpty() || !fileOf(name).exists()) {
        return null;
      }
      try (DataInputStream in = new DataInputStream(new FileInputStream(fileOf(name)))) {
        return Arrays.equals(read(in), original) ? read(in) : null;
      }
    } catch (IOException | SecurityException unreadable) {
      return null;
    }
  }

  void keep(String name, byte[] original, byte[] woven) {
    if (directory.isEmpty()) {
      return;
    }
    try {
      // Other JVMs may be running, and must never see half a file.
      File draft = new File(fileOf(name).getPath() + System.nanoTime());
      if (draft.createNewFile()) {
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream(draft))) {
          write(original, out);
          write(woven, out);
        }
        draft.renameTo(fileOf(name));
      }
    } catch (IOException | SecurityException unwritable) {
      // The next JVM weaves the class itself.
    }
  }

  /** No class file counts as something that a test has read. */
  private File fileOf(String name) {
    return new File(directory, "woven-" + name.replace('/', '.') + ".class");
  }

  private static byte[] read(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }

  private static void write(byte[] bytes, DataOutputStream out) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
