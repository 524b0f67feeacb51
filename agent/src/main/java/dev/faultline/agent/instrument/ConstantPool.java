package dev.faultline.agent.instrument;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;

/** Looks into a class file without parsing its code. */
public final class ConstantPool {
  private static final int CLASS = 7;

  private ConstantPool() {}

  /** Whether the class refers to another, as one that the agent has changed does to the agent. */
  public static boolean mentions(byte[] classFile, Class<?> other) {
    return classes(classFile).contains(Type.getInternalName(other));
  }

  /** The internal names of the classes that it extends, creates, calls or accesses. */
  static List<String> classes(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    char[] buffer = new char[reader.getMaxStringLength()];
    List<String> names = new ArrayList<>();
    for (int i = 1; i < reader.getItemCount(); i++) {
      int offset = reader.getItem(i);
      if (offset > 0 && classFile[offset - 1] == CLASS) {
        names.add(reader.readUTF8(offset, buffer));
      }
    }
    return names;
  }
}
