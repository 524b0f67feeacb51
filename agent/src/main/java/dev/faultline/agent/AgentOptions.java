package dev.faultline.agent;

import dev.faultline.agent.instrument.Mode;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;

/** The text after {@code -javaagent:faultline-agent.jar=}. */
final class AgentOptions {
  private static final List<String> KEYS =
      Arrays.asList(
          "out",
          "mode",
          "include",
          "exclude",
          "modelled",
          "budget",
          "keep",
          "options",
          "forks",
          "woven",
          "favoured",
          "project");
  private static final long DEFAULT_BUDGET = 1_000_000;

  /** Keeping the last events is for a few failing tests, which deserve more. */
  private static final long DEFAULT_LAST_BUDGET = 16_000_000;

  /** Values take most of the words. */
  private static final long DEFAULT_VALUES_BUDGET = 2 * DEFAULT_LAST_BUDGET;

  private static final long MAX_BUDGET = 200_000_000;

  /** Some seconds of analysis. */
  static final long PASSING_WORDS = 32 * DEFAULT_BUDGET;

  final File out;
  final Mode mode;
  final List<String> include;
  final List<String> exclude;
  final List<String> modelled;

  /** The project's directory, and any jars of its own that lie elsewhere. */
  final List<File> project = new ArrayList<>();

  final long budget;
  final boolean keepLast;

  /** The test methods that keep their budget once the passing tests have used theirs together. */
  final List<String> favoured = new ArrayList<>();

  /** Where to note how this JVM was started; empty for nowhere. */
  final String forks;

  /** Where the JVMs of one run share their advised classes; empty for nowhere. */
  final String woven;

  private AgentOptions(Properties values) {
    for (String key : values.stringPropertyNames()) {
      if (!KEYS.contains(key)) {
        throw new IllegalArgumentException("unknown agent option '" + key + "'; use " + KEYS);
      }
    }
    out = new File(values.getProperty("out", "faultline-trace")).getAbsoluteFile();
    mode = Mode.values()[choice(values, "mode", "slice", "hit", "values")];
    keepLast = choice(values, "keep", "first", "last") == 1;
    forks = values.getProperty("forks", "");
    woven = values.getProperty("woven", "");

    for (String path : values.getProperty("project", "").split(File.pathSeparator, -1)) {
      project.add(new File(path).getAbsoluteFile());
    }
    favoured.addAll(Arrays.asList(values.getProperty("favoured", "").split("\n", -1)));
    favoured.remove("");
    include = globs(values.getProperty("include", ""));
    exclude = globs(values.getProperty("exclude", ""));
    modelled = globs(values.getProperty("modelled", ""));
    budget = budget(values.getProperty("budget", Long.toString(defaultBudget())).trim());
  }

  private long defaultBudget() {
    if (!keepLast) {
      return DEFAULT_BUDGET;
    }
    // The last words wait in memory, and may take a quarter of the heap.
    long room = Runtime.getRuntime().maxMemory() / 4 / Integer.BYTES;
    return Math.min(room, mode == Mode.VALUES ? DEFAULT_VALUES_BUDGET : DEFAULT_LAST_BUDGET);
  }

  static AgentOptions parse(String arguments) throws IOException {
    Properties values = new Properties();
    // A comma that starts no option belongs to the value, as in a path.
    for (String option : arguments.split(",(?=[a-z]+=)", -1)) {
      int equals = option.indexOf('=');
      if (equals > 0) {
        values.setProperty(option.substring(0, equals), option.substring(equals + 1));
      } else if (!option.isEmpty()) {
        throw new IllegalArgumentException("the agent option '" + option + "' is not key=value");
      }
    }
    String file = values.getProperty("options");
    if (file != null) {
      try (Reader in = Files.newBufferedReader(path(file), StandardCharsets.UTF_8)) {
        in.mark(1);
        if (in.read() != 0xfeff) {
          in.reset();
        }
        values.load(in);
      }
    }
    return new AgentOptions(values);
  }

  /** A URI can spell a path that holds this text's separators, or letters that the JVM garbles. */
  private static Path path(String file) {
    return file.startsWith("file:") ? Paths.get(URI.create(file)) : Paths.get(file);
  }

  /** The position of an option's value among its choices, of which the first is the default. */
  private static int choice(Properties values, String key, String... choices) {
    String value = values.getProperty(key, choices[0]).trim();
    int position = Arrays.asList(choices).indexOf(value);
    if (position < 0) {
      throw new IllegalArgumentException(
          "the agent option "
              + key
              + " is "
              + String.join(" or ", choices)
              + ", not '"
              + value
              + "'");
    }
    return position;
  }

  private static List<String> globs(String text) {
    List<String> globs = new ArrayList<>();
    for (String glob : text.split("[:,]", -1)) {
      if (!glob.trim().isEmpty()) {
        globs.add(glob.trim());
      }
    }
    return globs;
  }

  private static long budget(String text) {
    long budget = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : 0;
    if (budget < 1 || budget > MAX_BUDGET) {
      throw new IllegalArgumentException(
          "the agent option budget is a number from 1 to " + MAX_BUDGET + ", not '" + text + "'");
    }
    return budget;
  }
}
