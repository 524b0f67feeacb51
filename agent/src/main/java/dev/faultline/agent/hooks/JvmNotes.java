package dev.faultline.agent.hooks;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** How this JVM was started, and what its build has set since: the head of a {@link ForkFile}. */
final class JvmNotes {
  /** Build tools add these parts of JUnit from their own repositories, beside the tests' path. */
  private static final String[] ADDED_BY_BUILDS = {
    "org/junit/platform/launcher/Launcher.class",
    "org/junit/platform/engine/TestEngine.class",
    "org/junit/jupiter/engine/JupiterTestEngine.class"
  };

  private final Properties atStart = (Properties) System.getProperties().clone();

  /** Takes the notes, given any class of the test framework. */
  Properties take(Class<?> framework) {
    Properties notes = new Properties();
    notes.setProperty("home", atStart.getProperty("java.home"));
    notes.setProperty("directory", atStart.getProperty("user.dir"));
    notes.setProperty("classpath", classPath(framework.getClassLoader()));
    List<String> arguments =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    // Surefire turns assertions on through the class loader, and not by a flag.
    arguments.add(framework.desiredAssertionStatus() ? "-ea" : "-da");
    for (int i = 0; i < arguments.size(); i++) {
      notes.setProperty("argument." + i, arguments.get(i));
    }
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      notes.setProperty("environment." + variable.getKey(), variable.getValue());
    }
    Properties now = System.getProperties();
    for (String name : now.stringPropertyNames()) {
      if (!now.getProperty(name).equals(atStart.getProperty(name))) {
        notes.setProperty("property." + name, now.getProperty(name));
      }
    }
    return notes;
  }

  private static String classPath(ClassLoader frameworks) {
    List<String> entries = new ArrayList<>();
    entries.add(
        System.getProperty("surefire.test.class.path", System.getProperty("java.class.path", "")));
    entries.add(System.getProperty("jdk.module.path", ""));
    for (String part : ADDED_BY_BUILDS) {
      URL url = frameworks == null ? null : frameworks.getResource(part);
      String jar = url == null ? "" : url.getPath().replaceFirst("!/.*", "");
      if (jar.startsWith("file:")) {
        entries.add(new File(URI.create(jar.replace(" ", "%20"))).getPath());
      }
    }
    return String.join(File.pathSeparator, entries);
  }
}
