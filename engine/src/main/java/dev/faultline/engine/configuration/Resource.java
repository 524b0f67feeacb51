package dev.faultline.engine.configuration;

import dev.faultline.trace.SecretNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of a file that is no source code, and the secrets in it: the values of keys that are
 * named like one, and passwords inside URLs.
 */
public final class Resource {
  private static final String SECRET = "<masked: a secret in the configuration>";
  private static final String UNTRACKED = "<masked: a file that git does not track>";

  /** A name that is given a value, as in a URL's query, a comment, JSON or XML. */
  private static final Pattern ASSIGNED =
      Pattern.compile(
          "(?<![\\w./-])([\\w.-]++)[\"']?(?:[ \\t]*+[=:]|>|(?<=[\"'])\\s++value=)[ \\t]*+");

  /** What follows such a name: a quoted text, or else the rest of the line or element. */
  private static final Pattern VALUE =
      Pattern.compile("\"((?:[^\"\\\\\\r\\n]++|\\\\.)*+)|'([^'\\r\\n]*+)|([^<\\r\\n]*+)");

  private static final Pattern IN_URL =
      Pattern.compile("(?://[^\\s/:@]*+:|jdbc:oracle:\\w++:[^\\s/:@]++/)([^\\s\"']+)@");

  /** The usual names of files with texts for people, as in {@code messages_de.properties}. */
  private static final Pattern MESSAGE_BUNDLE =
      Pattern.compile(
          "(?i)(messages|message_?bundle|localstrings)(_[a-z]{2}(_\\w+)?)?\\.properties$");

  private final String text;
  private final boolean holdsMessages;
  private final int[] lineEnds;
  private final List<Setting> settings = new ArrayList<>();

  /** Whether the file claims a format that it does not have, so that no value can be told apart. */
  private final boolean malformed;

  /** The name's extension tells the format. Only properties and YAML files have settings. */
  public Resource(String name, String text) {
    this.text = text;
    holdsMessages = MESSAGE_BUNDLE.matcher(name).find();
    lineEnds =
        Pattern.compile("\\r\\n?|\\n").matcher(text).results().mapToInt(MatchResult::end).toArray();
    boolean read = true;
    try {
      if (name.endsWith(".properties")) {
        settings.addAll(PropertiesSettings.in(text));
      } else if (name.matches("(?s).*\\.ya?ml")) {
        settings.addAll(YamlSettings.in(text));
      }
    } catch (IllegalArgumentException e) {
      read = false;
    }
    malformed = !read;
  }

  public List<Setting> settings() {
    return settings;
  }

  /** Counted from 1. */
  public int lineOf(Setting setting) {
    int found = Arrays.binarySearch(lineEnds, setting.at());
    return found < 0 ? -found : found + 2;
  }

  /** The texts that are secrets, as a program would read them. */
  public List<String> secrets() {
    Stream<String> values = secretSettings().map(Setting::value);
    return Stream.concat(values, embedded().map(span -> text.substring(span[0], span[1]).strip()))
        .filter(secret -> !secret.isEmpty())
        .distinct()
        .toList();
  }

  /**
   * The file's lines without their secrets.
   *
   * @param tracked whether everybody who reads the repository can read the file; if not, all its
   *     values and comments are masked
   */
  public List<String> maskedLines(boolean tracked) {
    BitSet hidden = new BitSet();
    if (!tracked || malformed) {
      hidden.set(0, text.length());
      settings.stream()
          .filter(each -> each.at() < each.start() && isOnlyKey(each))
          .forEach(each -> hidden.clear(each.at(), each.start()));
    }
    secretSettings().forEach(each -> hidden.set(each.start(), each.end()));
    embedded().forEach(span -> hidden.set(span[0], span[1]));
    StringBuilder shown = new StringBuilder();
    boolean masking = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!hidden.get(at) || c == '\r' || c == '\n' || (!masking && Character.isWhitespace(c))) {
        shown.append(c);
        masking = false;
      } else if (!masking) {
        shown.append(tracked ? SECRET : UNTRACKED);
        masking = true;
      }
    }
    return shown.toString().lines().toList();
  }

  private Stream<Setting> secretSettings() {
    return settings.stream()
        .filter(each -> SecretNames.matches(each.key()) && !isSentence(each.value()));
  }

  /** In a message bundle, {@code password.short=Too short} is about a secret, and is none. */
  private boolean isSentence(String value) {
    return holdsMessages && value.strip().contains(" ");
  }

  /** A comment may stand between a key and its value. */
  private boolean isOnlyKey(Setting setting) {
    return text.substring(setting.at(), setting.start()).indexOf('#') < 0;
  }

  /** The start and end of each secret that needs no knowledge of the format to be found. */
  private Stream<int[]> embedded() {
    Stream<int[]> assigned =
        ASSIGNED
            .matcher(text)
            .results()
            .filter(found -> SecretNames.matches(found.group(1)))
            .flatMap(
                name -> VALUE.matcher(text).region(name.end(), text.length()).results().limit(1))
            .map(found -> span(found, found.start(1) >= 0 ? 1 : found.start(2) >= 0 ? 2 : 3))
            .filter(span -> !isSentence(text.substring(span[0], span[1])));
    return Stream.concat(assigned, IN_URL.matcher(text).results().map(found -> span(found, 1)));
  }

  private static int[] span(MatchResult found, int group) {
    return new int[] {found.start(group), found.end(group)};
  }
}
