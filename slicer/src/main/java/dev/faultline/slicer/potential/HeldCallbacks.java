package dev.faultline.slicer.potential;

import dev.faultline.slicer.effects.Effects;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lambda;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The tasks and listeners that a span's threads, futures, loggers and their like hold. Any code
 * that changes library state could make them run.
 */
final class HeldCallbacks {
  private HeldCallbacks() {}

  /**
   * The locations that they could write, as the words of a bit set; with {@code streams}, also the
   * stages of streams.
   */
  static long[] writes(Heap heap, SideEffects sideEffects, boolean streams) {
    BitSet locations = new BitSet();
    for (int holder = 1; holder < heap.size(); holder++) {
      // The stages of a stream run only when it is consumed, or when its iterator advances.
      boolean idle =
          heap.type(holder).streams && !streams && !heap.has(heap.group(holder), Heap.IMPRECISE);
      if (heap.kind(holder) == ObjectKind.OPAQUE && !idle) {
        for (int link = heap.firstLink(holder); link != 0; link = heap.nextLink(link)) {
          Effects effects = effectsOf(heap.target(link), heap, sideEffects);
          if (effects != null && heap.linkKind(link) == Heap.HOLDS) {
            locations.or(BitSet.valueOf(effects.locations));
          }
        }
      }
    }
    return locations.toLongArray();
  }

  /** What the object would do if a library called it; null if it is no callback. */
  static @Nullable Effects effectsOf(int object, Heap heap, SideEffects sideEffects) {
    Lambda lambda = heap.lambda(object);
    if (lambda != null) {
      return sideEffects.of(lambda);
    }
    ClassCode callback = heap.type(object).callback;
    return callback == null ? null : sideEffects.of(callback);
  }
}
