package dev.faultline.engine.masks;

import dev.faultline.engine.configuration.Resource;
import dev.faultline.engine.launch.Fork;
import dev.faultline.engine.launch.Withheld;
import dev.faultline.trace.Input;
import dev.faultline.trace.SecretNames;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which of a JVM's inputs came from outside the repository, and words where from. */
final class Origins {
  private static final int MAX_FILE_BYTES = 1 << 20;
  private static final Pattern CONFIGURATION =
      Pattern.compile("(?s).*\\.(properties|ya?ml|xml|json|conf|cfg|ini|toml|env)");

  /**
   * These go into most texts and dates that a program builds, and very many machines share them.
   */
  private static final Pattern OF_THE_PLATFORM =
      Pattern.compile(
          "(?s)((line|file|path)\\.separator|file\\.encoding|os\\.name|java\\.(\\w+\\.)?version"
              + "|user\\.(timezone|language|country))=.*");

  private final Path project;
  private final MaskedTexts masked;
  private final PublicFiles files;
  private final Withheld withheld;
  private final List<Fork> forks = new ArrayList<>();
  private final Map<String, Optional<String>> ofFiles = new HashMap<>();

  /** The values of the settings, and the texts of the files from outside, each with its origin. */
  private final Map<String, String> settings = new HashMap<>();

  private final Map<String, String> documents = new LinkedHashMap<>();

  /** Secrets go to {@code masked} as they become known. */
  Origins(Path project, MaskedTexts masked) {
    this.project = project.toAbsolutePath().normalize();
    this.masked = masked;
    this.files = new PublicFiles(this.project);
    this.withheld = new Withheld(project);
  }

  void add(Fork fork) {
    if (forks.contains(fork)) {
      return;
    }
    forks.add(fork);
    files.add(fork);
    addSettings(
        Objects.requireNonNullElse(fork.jvm().environment(), Map.of()),
        Stream.concat(
            fork.jvm().arguments().stream(),
            fork.jvm().properties().entrySet().stream()
                .map(each -> "-D" + each.getKey() + "=" + each.getValue())));
  }

  void addSettings(Map<String, String> environment, Stream<String> flags) {
    environment.forEach((name, value) -> addSetting(name, value, variable(name)));
    flags
        .filter(flag -> flag.startsWith("-D") && flag.contains("="))
        .map(flag -> flag.substring(2))
        .forEach(
            property ->
                ofProperty(property)
                    .ifPresent(
                        origin ->
                            addSetting(
                                keyOf(property),
                                property.substring(property.indexOf('=') + 1),
                                origin)));
  }

  private void addSetting(String name, String value, String origin) {
    // A path is in every message about a file, and the result's own paths tell as much.
    if (value.length() >= MaskedTexts.MIN_LENGTH && !new File(value).exists()) {
      settings.put(value, origin);
      (SecretNames.matches(name) ? List.of(value) : new Resource("", value).secrets())
          .forEach(secret -> masked.add(secret, origin));
    }
  }

  /** Completes the words "masked: from"; empty for an input whose values may be shown. */
  Optional<String> of(Input input) {
    return switch (input.kind) {
      case FILE -> ofFiles.computeIfAbsent(input.name, name -> ofFile(Path.of(name).normalize()));
      case VARIABLE -> Optional.of(input.name.isEmpty() ? "the environment" : variable(input.name));
      case PROPERTY ->
          input.name.isEmpty() ? Optional.of("the system properties") : ofProperty(input.name);
      case SOCKET -> Optional.of("a socket");
      case PROCESS -> Optional.of("another process");
    };
  }

  private static String variable(String name) {
    return "the environment variable " + name;
  }

  private Optional<String> ofProperty(String property) {
    boolean shown =
        OF_THE_PLATFORM.matcher(property).matches()
            || forks.stream().anyMatch(fork -> withheld.isPublic("-D" + property, fork));
    return shown ? Optional.empty() : Optional.of("the system property " + keyOf(property));
  }

  private static String keyOf(String property) {
    return property.split("=", 2)[0];
  }

  private Optional<String> ofFile(Path file) {
    String name =
        (file.startsWith(project) ? project.relativize(file) : file.getFileName())
            .toString()
            .replace('\\', '/');
    boolean shown = files.includes(file);
    Optional<String> text =
        shown && !CONFIGURATION.matcher(name).matches() ? Optional.empty() : textOf(file);
    if (shown) {
      text.stream()
          .flatMap(each -> new Resource(name, each).secrets().stream())
          .forEach(secret -> masked.add(secret, "a secret in " + name));
      return Optional.empty();
    }
    String origin = "the file " + name;
    text.ifPresent(
        each -> {
          documents.put(each, origin);
          new Resource(name, each).secrets().forEach(secret -> masked.add(secret, origin));
        });
    return Optional.of(origin);
  }

  private static Optional<String> textOf(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(new String(in.readNBytes(MAX_FILE_BYTES), StandardCharsets.UTF_8));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  /** A message may quote parts of a file that no traced code ever held. */
  void maskFiles(Set<String> origins) {
    documents.forEach(
        (text, origin) -> {
          if (origins.contains(origin)) {
            masked.add(text, origin);
          }
        });
  }

  /**
   * For a text that untraced code handed over, as a framework does with what it injects: the
   * setting or the file from outside in which it stands.
   */
  Optional<String> ofHandedOver(String text) {
    if (text.length() < MaskedTexts.MIN_LENGTH || masked.isPublic(text)) {
      return Optional.empty();
    }
    return Stream.concat(
            settings.entrySet().stream()
                .filter(
                    each ->
                        text.equals(each.getKey())
                            || (each.getKey().length() >= 8 && text.contains(each.getKey()))),
            documents.entrySet().stream().filter(each -> standsIn(each.getKey(), text)))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static boolean standsIn(String document, String text) {
    int at = document.indexOf(text);
    while (at >= 0 && !MaskedTexts.isWord(document, at, at + text.length())) {
      at = document.indexOf(text, at + 1);
    }
    return at >= 0;
  }
}
