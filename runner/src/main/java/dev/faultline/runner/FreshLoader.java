package dev.faultline.runner;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Enumeration;
import java.util.List;

/**
 * Defines classes anew although the JVM's class path has them, so their static state starts over.
 */
final class FreshLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private static final ClassLoader JDK = getSystemClassLoader().getParent();

  private final boolean sharesLibraries;

  /** Without {@code sharesLibraries}, the entries are all that it sees besides the JDK. */
  FreshLoader(List<String> entries, boolean sharesLibraries) throws IOException {
    super(urls(entries), sharesLibraries ? getSystemClassLoader() : JDK);
    this.sharesLibraries = sharesLibraries;
  }

  private static URL[] urls(List<String> entries) throws MalformedURLException {
    URL[] urls = new URL[entries.size()];
    for (int i = 0; i < urls.length; i++) {
      urls[i] = new File(entries.get(i)).toURI().toURL();
    }
    return urls;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return sharesLibraries && isOwn(name) ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  /** The JDK still hides a class of the same name. */
  private boolean isOwn(String name) {
    String file = name.replace('.', '/') + ".class";
    URL own = findResource(file);
    return own != null && JDK.getResource(file) == null;
  }

  /** The parent has the same entries, so resources would otherwise be listed twice. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return sharesLibraries ? getParent().getResources(name) : super.getResources(name);
  }
}
