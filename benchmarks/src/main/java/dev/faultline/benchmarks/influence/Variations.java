package dev.faultline.benchmarks.influence;

import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Repeats one call with one thing changed at a time, and notes what else changes. */
final class Variations {
  /** A difference counts only if it comes out the same this often, as clocks and chance do not. */
  private static final int REPEATS = 5;

  private final Target target;
  private final Arguments arguments;
  private final long seed;
  private final Influences influences;

  /** Receives a source, a place that it changes, and a call that shows their classes. */
  interface Influences {
    void add(String source, String place, Call example);
  }

  private interface Run {
    /** Null if the change cannot be made. */
    @Nullable Call once() throws Exception;
  }

  Variations(Target target, Arguments arguments, long seed, Influences influences) {
    this.target = target;
    this.arguments = arguments;
    this.seed = seed;
    this.influences = influences;
  }

  /** The call with nothing changed. */
  Call plain() throws Exception {
    return finish(fresh());
  }

  void tryAll() throws Exception {
    compare("call", () -> effects(false), effects(false), () -> effects(true));
    Call plain = plain();
    for (int i = 0; i < plain.operands.size(); i++) {
      for (String place : Arrays.asList("" + i, "held " + i)) {
        compare("before " + place, this::plain, plain, () -> changedBefore(place));
        compare("after " + place, this::plain, plain, () -> changedAfter(place));
      }
    }
    compare("after result", this::plain, plain, () -> changedAfter(Call.RESULT));
    for (Setting setting : Setting.values()) {
      compare(setting.label(), this::plain, plain, () -> under(setting));
    }
  }

  private void compare(String source, Run base, Call plain, Run varied) throws Exception {
    Call changed = varied.once();
    if (changed == null) {
      return;
    }
    Set<String> places = new TreeSet<>(changed.seen.keySet());
    places.removeIf(place -> Objects.equals(changed.seen.get(place), plain.seen.get(place)));
    places.removeIf(place -> source.endsWith(" " + place));
    // A call that throws reads all its operands, so only a setting is news.
    if (changed.thrown != null) {
      places.clear();
      places.addAll(source.startsWith("@") ? Arrays.asList("thrown") : Arrays.asList());
    }
    for (int i = 1; i < REPEATS && !places.isEmpty(); i++) {
      retainStable(places, plain, base.once());
      retainStable(places, changed, varied.once());
    }
    places.forEach(place -> influences.add(source, place, source.equals("call") ? changed : plain));
  }

  private static void retainStable(Set<String> places, Call first, @Nullable Call again) {
    places.removeIf(
        place ->
            again == null
                || (again.thrown == null) != (first.thrown == null)
                || !Objects.equals(first.seen.get(place), again.seen.get(place)));
  }

  /** The operands and settings with or without the call, whose result is left untouched. */
  private Call effects(boolean called) throws Exception {
    Call call = fresh();
    if (called) {
      call.run();
    }
    call.seeSettings();
    reset();
    call.seeOperands().seen.replaceAll((place, text) -> Element.withoutValues(text));
    return call;
  }

  private @Nullable Call changedBefore(String place) throws Exception {
    Call call = fresh();
    return call.change(place) ? finish(call) : null;
  }

  private @Nullable Call changedAfter(String place) throws Exception {
    Call call = fresh();
    call.run();
    reset();
    return call.change(place) ? call.seeResult().seeOperands() : null;
  }

  private Call under(Setting setting) throws Exception {
    Call call = fresh();
    setting.set(true);
    return finish(call);
  }

  private Call fresh() throws Exception {
    return new Call(target, arguments, seed);
  }

  private static Call finish(Call call) throws ReflectiveOperationException {
    call.run();
    reset();
    return call.seeResult().seeOperands();
  }

  static void reset() {
    for (Setting setting : Setting.values()) {
      setting.set(false);
    }
  }
}
