package dev.faultline.engine.proof.difference;

import dev.faultline.engine.proof.difference.Alignment.Pair;
import dev.faultline.spectra.recording.Access;
import dev.faultline.spectra.recording.Contents;
import dev.faultline.spectra.recording.Value;
import dev.faultline.spectra.recording.ValueText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A variable that has one value in the failing run, and another in the passing run. */
record Contrast(Access failing, Access passing, String value, String was) {
  private static final int CONTEXT = 20;

  /** Those among what two twins read. */
  static List<Contrast> read(Run failing, Run passing, Pair twins) {
    return between(
        failing.read(twins.failing()), Access::name, passing.read(twins.passing()), Access::name);
  }

  /** Those among what two twins stored, returned or passed on. */
  static List<Contrast> made(Run failing, Run passing, Pair twins) {
    return between(
        failing.made(twins.failing()),
        failing::targetOf,
        passing.made(twins.passing()),
        passing::targetOf);
  }

  /** In order. The nth of a name goes with the nth. */
  private static List<Contrast> between(
      List<Access> failing,
      Function<Access, String> inFailing,
      List<Access> passing,
      Function<Access, String> inPassing) {
    Map<String, Deque<Access>> byName = new HashMap<>();
    passing.forEach(
        each ->
            byName.computeIfAbsent(inPassing.apply(each), first -> new ArrayDeque<>()).add(each));
    List<Contrast> found = new ArrayList<>();
    for (Access access : failing) {
      Optional.ofNullable(byName.get(inFailing.apply(access)))
          .map(Deque::poll)
          .flatMap(twin -> of(access, twin))
          .ifPresent(found::add);
    }
    return found;
  }

  /** Values differ only if the words for them do, since no object is the same in two runs. */
  private static Optional<Contrast> of(Access failing, Access passing) {
    Value one = failing.value();
    Value other = passing.value();
    if (!isShown(one) || !isShown(other)) {
      return Optional.empty();
    }
    if (one.isObject()
        && other.isObject()
        && (one.contents() == null) != (other.contents() == null)) {
      one = one.with(null);
      other = other.with(null);
    }
    String value = words(one, other);
    String was = words(other, one);
    return value.equals(was)
        ? Optional.empty()
        : Optional.of(new Contrast(failing, passing, value, was));
  }

  private static boolean isShown(Value value) {
    Contents contents = value.contents();
    return value.isKnown()
        && value.kind() != Value.Kind.MASKED
        && (contents == null || contents.elements().stream().allMatch(Contrast::isShown));
  }

  /** A long text is cut around the place where it differs, and a container shows its elements. */
  private static String words(Value value, Value other) {
    String text = value.text();
    int same = Math.max(0, Arrays.mismatch(text.toCharArray(), other.text().toCharArray()));
    String words =
        new ValueText(
                text.substring(Math.max(0, same - CONTEXT), same),
                text.substring(same, Math.min(text.length(), same + CONTEXT)))
            .of(value);
    Contents contents = value.contents();
    return contents == null
            || contents.elements().isEmpty()
            || !words.equals(ValueText.PLAIN.of(other))
        ? words
        : contents.elements().stream()
            .map(ValueText.PLAIN::of)
            .collect(Collectors.joining(", ", words + " [", "]"));
  }
}
