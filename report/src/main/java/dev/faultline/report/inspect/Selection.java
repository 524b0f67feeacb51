package dev.faultline.report.inspect;

import dev.faultline.report.terminal.Numbers;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The executions or calls that an answer lists.
 *
 * @param listed in the order in which they ran
 * @param fitting all that fit the question
 * @param sliced how many of those the failure depends on
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Selection(int[] listed, int[] fitting, int sliced, String where) {
  /** Where there is no room for all, those that the failure depends on are taken first. */
  static Selection of(
      int[] all,
      Question question,
      IntPredicate inSlice,
      IntFunction<Stream<Answer.Named>> values) {
    int[] fitting =
        question.where().isEmpty()
            ? all
            : IntStream.of(all)
                .filter(each -> values.apply(each).anyMatch(named -> fits(named, question.where())))
                .toArray();
    int[] sliced = IntStream.of(fitting).filter(inSlice).toArray();
    int[] listed =
        IntStream.concat(IntStream.of(sliced), IntStream.of(fitting).filter(inSlice.negate()))
            .skip(question.skip())
            .limit(question.top())
            .sorted()
            .toArray();
    return new Selection(listed, fitting, sliced.length, question.where());
  }

  /** For what has an order of its own. */
  static Selection inOrder(int[] all, Question question) {
    return new Selection(
        IntStream.of(all).skip(question.skip()).limit(question.top()).toArray(), all, 0, "");
  }

  int total() {
    return fitting.length;
  }

  /** By the id of a listed one, how many were passed over just before it, if any were. */
  Map<String, Integer> gaps(ExecutionIds ids) {
    Map<String, Integer> gaps = new LinkedHashMap<>();
    int expected = 0;
    for (int each : listed) {
      int position = Arrays.binarySearch(fitting, each);
      if (position > expected) {
        gaps.put(ids.of(each), position - expected);
      }
      expected = position + 1;
    }
    return gaps;
  }

  /** {@code i=7} wants that very value, and any other text is looked for in names and values. */
  private static boolean fits(Answer.Named named, String where) {
    String[] parts = where.split("\\s*=\\s*", 2);
    if (parts.length == 2 && parts[0].equals(named.name())) {
      return named.value().equals(parts[1]) || named.value().equals('"' + parts[1] + '"');
    }
    return named.name().contains(where) || named.value().contains(where);
  }

  /** The end of a sentence, such as "3 times, and the failure depends on 1 of them." */
  String inWords() {
    int total = total();
    String times =
        (total == 1 ? "once" : Numbers.grouped(total) + " times")
            + (where.isEmpty() ? "" : " with " + where);
    if (sliced == 0) {
      return times + ".";
    }
    return times
        + ", and the failure depends on "
        + (total == 1
            ? "it."
            : sliced == total ? "all of them." : Numbers.grouped(sliced) + " of them.");
  }
}
