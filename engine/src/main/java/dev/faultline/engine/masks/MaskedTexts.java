package dev.faultline.engine.masks;

import dev.faultline.spectra.recording.Value;
import gnu.trove.map.hash.TLongIntHashMap;
import gnu.trove.set.hash.TLongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds masked texts inside others. Messages cut, quote and mark what they show, so a long text is
 * found by any eight of its characters in a row, and a short one where it stands as a word.
 */
final class MaskedTexts {
  /** A shorter text is too likely to occur by chance. */
  static final int MIN_LENGTH = 4;

  private static final int RUN = 8;
  private static final int MAX_RUNS = 1 << 22;

  /** What assertions say themselves, which a masked document may happen to hold too. */
  private static final String WORDING =
      "Expected: expected:<null> but was:<null> expected: <true> but was: <false> Expecting actual:"
          + " to be equal to: to contain: java.lang.Exception";

  /** A stack frame, or the class of an exception at the start of a line. */
  private static final Pattern CODE =
      Pattern.compile(
          "^(\\s+at .*|(Caused by: )?[\\w$.]+(Exception|Error|Failure)\\b)", Pattern.MULTILINE);

  private final List<String> origins = new ArrayList<>();
  private final Map<String, String> words = new HashMap<>();

  /** By the hash of a run of characters, one more than the index of its origin. */
  private final TLongIntHashMap runs = new TLongIntHashMap();

  private final Set<String> publicWords = new HashSet<>(Set.of("null", "true", "false"));
  private final TLongHashSet publicRuns = new TLongHashSet();

  private final int maxRuns;

  /**
   * Where the first text came from that had no room. From then on, any text may be a part of it.
   */
  private @Nullable String overflow;

  MaskedTexts() {
    this(MAX_RUNS);
  }

  MaskedTexts(int maxRuns) {
    this.maxRuns = maxRuns;
    addPublic(List.of(WORDING));
  }

  boolean isEmpty() {
    return words.isEmpty() && runs.isEmpty();
  }

  /** Texts that stand in the code, where everybody can read them. */
  void addPublic(Collection<String> constants) {
    for (String text : constants) {
      if (publicWords.add(text)) {
        IntStream.rangeClosed(0, text.length() - RUN).forEach(at -> publicRuns.add(hash(text, at)));
      }
    }
  }

  boolean isPublic(String text) {
    return publicWords.contains(text);
  }

  void add(String text, String origin) {
    if (text.length() < RUN) {
      if (text.strip().length() >= MIN_LENGTH) {
        words.putIfAbsent(text.strip(), origin);
      }
      return;
    }
    if (!origins.contains(origin)) {
      origins.add(origin);
    }
    int number = origins.indexOf(origin) + 1;
    for (int at = 0; at + RUN <= text.length() && overflow == null; at++) {
      if (tellsSomething(text, at)) {
        runs.putIfAbsent(hash(text, at), number);
        overflow = runs.size() > maxRuns ? origin : null;
      }
    }
  }

  /** Indentation and rules of dashes tell nothing, and stand in every log. */
  private static boolean tellsSomething(String text, int start) {
    return start + RUN <= text.length()
        && text.substring(start, start + RUN).chars().filter(Character::isLetterOrDigit).count()
            >= MIN_LENGTH;
  }

  private static long hash(CharSequence text, int start) {
    long hash = 0;
    for (int at = start; at < start + RUN; at++) {
      hash = (hash + text.charAt(at)) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 29;
    }
    return hash;
  }

  /** Where the first masked text inside this one came from. */
  Optional<String> originOf(String text) {
    return isEmpty() || isPublic(text)
        ? Optional.empty()
        : Arrays.stream(find(text)).filter(Objects::nonNull).findFirst();
  }

  String hideIn(String text) {
    if (isEmpty()) {
      return text;
    }
    @Nullable String[] hidden = find(text);
    // JUnit 4 puts brackets around the part of a text that differs.
    int[] places =
        IntStream.range(0, text.length()).filter(at -> "[]".indexOf(text.charAt(at)) < 0).toArray();
    @Nullable String[] unmarked = find(text.replace("[", "").replace("]", ""));
    for (int i = 0; i < places.length; i++) {
      if (unmarked[i] != null) {
        boolean joined = i > 0 && unmarked[i - 1] != null;
        Arrays.fill(hidden, joined ? places[i - 1] + 1 : places[i], places[i] + 1, unmarked[i]);
      }
    }
    CODE.matcher(text)
        .results()
        .forEach(code -> Arrays.fill(hidden, code.start(), code.end(), null));
    StringBuilder shown = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      String origin = hidden[at];
      if (origin == null) {
        shown.append(text.charAt(at));
      } else if (at == 0 || hidden[at - 1] == null) {
        shown.append(Value.masked(origin));
      }
    }
    return shown.toString();
  }

  /** For each character, the origin of a masked text of which it is a part. */
  private @Nullable String[] find(String text) {
    @Nullable String[] found = new String[text.length()];
    BitSet fromCode = new BitSet();
    for (int at = 0; at < text.length(); at++) {
      long run = at + RUN <= text.length() ? hash(text, at) : 0;
      if (publicRuns.contains(run)) {
        fromCode.set(at, at + RUN);
      } else if (runs.containsKey(run)) {
        Arrays.fill(found, at, at + RUN, origins.get(runs.get(run) - 1));
      } else if (overflow != null && tellsSomething(text, at)) {
        Arrays.fill(found, at, at + RUN, overflow);
      }
      for (int end = at + MIN_LENGTH;
          !words.isEmpty() && end < at + RUN && end <= text.length();
          end++) {
        String word = isWord(text, at, end) ? text.substring(at, end) : "";
        if (words.containsKey(word) && !isPublic(word)) {
          Arrays.fill(found, at, end, words.get(word));
        }
      }
    }
    fromCode.stream().forEach(at -> found[at] = null);
    return found;
  }

  /** Whether a part of a text has no letter or digit on either side. */
  static boolean isWord(String text, int start, int end) {
    return (start == 0 || !Character.isLetterOrDigit(text.charAt(start - 1)))
        && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)));
  }
}
