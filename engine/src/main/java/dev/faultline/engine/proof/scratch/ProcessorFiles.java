package dev.faultline.engine.proof.scratch;

import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * Keeps the annotation processors in jars loaded from one compilation to the next. Loading Lombok
 * takes longer than compiling a few files. The project's own classes are loaded anew each time,
 * since a reversal may change them.
 */
final class ProcessorFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final URLClassLoader jars;
  private final URL[] directories;

  ProcessorFiles(StandardJavaFileManager files, List<Path> classPath) throws IOException {
    super(files);
    jars = new URLClassLoader(urls(classPath, false), files.getClass().getClassLoader());
    directories = urls(classPath, true);
  }

  private static URL[] urls(List<Path> classPath, boolean directories)
      throws MalformedURLException {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      if (Files.isDirectory(entry) == directories) {
        urls.add(entry.toUri().toURL());
      }
    }
    return urls.toArray(URL[]::new);
  }

  /** The compiler closes the loader that it gets. */
  @Override
  public ClassLoader getClassLoader(Location location) {
    return location == StandardLocation.CLASS_PATH
        ? new URLClassLoader(directories, jars)
        : super.getClassLoader(location);
  }

  @Override
  public void close() throws IOException {
    try (jars) {
      super.close();
    }
  }
}
