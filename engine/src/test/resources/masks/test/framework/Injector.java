package framework;

import app.Sources;
import java.io.FileReader;
import java.util.Properties;

/** Runs untraced, and sets a field by reflection as a framework would. */
public class Injector {
  private static final Properties SETTINGS = new Properties();

  public static Sources make() throws Exception {
    Thread loader = new Thread(Injector::load);
    loader.start();
    loader.join();
    Sources made = new Sources();
    Sources.class.getField("injected").set(made, SETTINGS.getProperty("owner"));
    return made;
  }

  private static void load() {
    try (FileReader in = new FileReader("local/framework.properties")) {
      SETTINGS.load(in);
    } catch (java.io.IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
