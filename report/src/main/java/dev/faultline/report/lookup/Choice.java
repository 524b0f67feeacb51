package dev.faultline.report.lookup;

import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.spectra.InputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names to choose from, in a message. */
final class Choice {
  private static final int LISTED = 10;

  private Choice() {}

  /** Throws {@link InputException} if what the user typed matches several names. */
  static Optional<String> only(List<String> matches, String noun, String typed) {
    if (matches.size() > 1) {
      String count = Numbers.count(matches.size(), noun);
      throw new InputException("'" + typed + "' matches " + count + ". Name one:" + list(matches));
    }
    return matches.stream().findFirst();
  }

  /** The first names, each on a new line. */
  static String list(List<String> names) {
    int more = names.size() - LISTED;
    return names.stream()
            .limit(LISTED)
            .map(name -> "\n  " + PlainText.line(name))
            .collect(Collectors.joining())
        + (more > 0 ? "\n  and " + Numbers.grouped(more) + " more" : "");
  }
}
