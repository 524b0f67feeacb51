package dev.faultline.spectra.store;

import static dev.faultline.spectra.store.FormatException.require;

import dev.faultline.spectra.recording.Contents;
import dev.faultline.spectra.recording.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stores values. A primitive stands in place, and any other value is written once. */
final class ValueCodec {
  private static final Value.Kind[] KINDS = Value.Kind.values();
  private static final Contents.Shape[] SHAPES = Contents.Shape.values();

  private ValueCodec() {}

  static final class Writer {
    private final Map<Value, Integer> seen = new HashMap<>();
    private final Encoder out;

    Writer(Encoder out) {
      this.out = out;
    }

    void write(Value value) {
      out.number(value.kind().ordinal());
      if (value.kind().isPrimitive()) {
        if (value.isKnown()) {
          out.signed(value.bits());
        }
        return;
      }
      // A value is mostly used again soon, and the distance back is then short.
      Integer earlier = seen.get(value);
      out.number(earlier == null ? 0 : seen.size() - earlier);
      if (earlier == null) {
        out.number(value.bits());
        out.text(value.text());
        Contents contents = value.contents();
        out.flag(contents != null);
        if (contents != null) {
          out.number(contents.shape().ordinal());
          out.number(contents.size());
          out.list(contents.elements(), this::write);
        }
        seen.put(value, seen.size());
      }
    }
  }

  static final class Reader {
    private final List<Value> seen = new ArrayList<>();
    private final Decoder in;
    private final int objects;
    private boolean inContents;

    Reader(Decoder in, int objects) {
      this.in = in;
      this.objects = objects;
    }

    Value read() {
      Value.Kind kind = KINDS[in.below(KINDS.length)];
      if (kind.isPrimitive()) {
        return kind == Value.Kind.NONE ? Value.NONE : Value.of(kind, in.signed());
      }
      int distance = in.below(seen.size() + 1L);
      if (distance > 0) {
        return seen.get(seen.size() - distance);
      }
      long bits = in.below(kind == Value.Kind.OBJECT ? objects : Integer.MAX_VALUE + 1L);
      Value value = new Value(kind, bits, in.text(), in.flag() ? contents(kind) : null);
      seen.add(value);
      return value;
    }

    private Contents contents(Value.Kind holder) {
      require(holder == Value.Kind.OBJECT && !inContents, "a value cannot have contents");
      inContents = true;
      Contents contents =
          new Contents(
              SHAPES[in.below(SHAPES.length)],
              in.below(Integer.MAX_VALUE + 1L),
              in.list(this::read));
      inContents = false;
      return contents;
    }
  }
}
