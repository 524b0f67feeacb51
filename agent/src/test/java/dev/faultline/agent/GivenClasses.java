package dev.faultline.agent;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Defines some classes from given bytes, by binary name, and asks its parent for the others. */
public final class GivenClasses extends ClassLoader {
  private final Map<String, byte[]> classes;

  public GivenClasses(Map<String, byte[]> classes) {
    this(classes, GivenClasses.class.getClassLoader());
  }

  public GivenClasses(Map<String, byte[]> classes, ClassLoader parent) {
    super(parent);
    this.classes = classes;
  }

  /** All classes in the jar that holds this one. */
  public static Map<String, byte[]> beside(Class<?> type) throws IOException, URISyntaxException {
    Map<String, byte[]> classes = new HashMap<>();
    File file = new File(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ZipFile jar = new ZipFile(file)) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class") && !name.contains("-")) {
          classes.put(
              name.replace(".class", "").replace('/', '.'),
              jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    return classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> known = findLoadedClass(name);
    return known != null ? known : defineClass(name, bytes, 0, bytes.length);
  }
}
