package dev.faultline.agent.instrument;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;

/** Looks into a class file without parsing its code. */
public final class ConstantPool {
  private static final int CLASS = 7;

  private ConstantPool() {}

  /** Whether the class refers to another, as one that the agent has changed does to the agent. */
  public static boolean mentions(byte[] classFile, Class<?> other) {
    String name = Type.getInternalName(other);
    ClassReader reader = new ClassReader(classFile);
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int offset = reader.getItem(i);
      if (offset > 0
          && classFile[offset - 1] == CLASS
          && name.equals(reader.readUTF8(offset, buffer))) {
        return true;
      }
    }
    return false;
  }
}
