package dev.faultline.slicer.recording;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.ObjectTable;
import dev.faultline.spectra.recording.Contents;
import dev.faultline.spectra.recording.Value;
import dev.faultline.trace.Decoder;
import dev.faultline.trace.TraceException;
import dev.faultline.trace.ValueTag;
import gnu.trove.map.hash.TIntObjectHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what the agent recorded for one span's values into those of a recording. */
final class ValueDecoder {
  private static final ValueTag[] TAGS = ValueTag.values();
  private static final Contents.Shape[] SHAPES = Contents.Shape.values();
  private static final int MAX_CHARS = 1 << 16;

  private final Execution execution;
  private final ObjectNumbers objects;
  private final TIntObjectHashMap<Value> texts = new TIntObjectHashMap<>();
  private final TIntObjectHashMap<Contents> contents = new TIntObjectHashMap<>();

  ValueDecoder(Execution execution, ObjectNumbers objects) throws TraceException {
    this.execution = execution;
    this.objects = objects;
    for (byte[] chunk : execution.span.values) {
      Decoder in = new Decoder(chunk);
      while (in.hasMore()) {
        int number = in.below(Integer.MAX_VALUE);
        int shape = in.below(SHAPES.length + 1);
        int size = in.below(Integer.MAX_VALUE);
        int count = in.below(MAX_CHARS + 1);
        if (shape == ValueTag.TEXT) {
          texts.put(number, new Value(Value.Kind.STRING, size, text(in, count), null));
        } else {
          contents.put(number, new Contents(SHAPES[shape - 1], size, elements(in, count)));
        }
      }
    }
  }

  private static String text(Decoder in, int length) throws TraceException {
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) in.below(1 << Character.SIZE);
    }
    return new String(chars);
  }

  private List<Value> elements(Decoder in, int count) throws TraceException {
    Value[] elements = new Value[count];
    for (int i = 0; i < count; i++) {
      elements[i] = decode(TAGS[in.below(TAGS.length)], in.number()).with(null);
    }
    return List.of(elements);
  }

  /** A text that the agent had no room to keep is not known. */
  Value decode(ValueTag tag, long bits) {
    return switch (tag) {
      case NULL -> Value.of(Value.Kind.NULL, 0);
      case BOOLEAN -> Value.of(Value.Kind.BOOLEAN, bits);
      case CHARACTER -> Value.of(Value.Kind.CHARACTER, bits);
      case INTEGER -> Value.of(Value.Kind.INTEGER, bits >>> 1 ^ -(bits & 1));
      case FLOAT -> Value.of(Value.Kind.FLOAT, bits);
      case DOUBLE -> Value.of(Value.Kind.DOUBLE, bits);
      case STRING, LITERAL, CLASS -> text(tag, texts.get((int) bits));
      case OBJECT -> declared((int) bits, contents.get((int) (bits >>> 32)));
      case INPUT -> Value.NONE;
    };
  }

  private static Value text(ValueTag tag, @Nullable Value string) {
    if (string == null) {
      return Value.NONE;
    }
    return switch (tag) {
      case LITERAL -> new Value(Value.Kind.LITERAL, 0, string.text(), null);
      case CLASS -> new Value(Value.Kind.CLASS, 0, ObjectNumbers.simpleName(string.text()), null);
      default -> string;
    };
  }

  private Value declared(int number, @Nullable Contents held) {
    ObjectTable table = execution.objects;
    if (!table.declares(number)) {
      return Value.NONE;
    }
    Value object = objects.of(table.globalOf(number), table.typeOf(number));
    int inHeap = table.find(table.globalOf(number));
    if (inHeap != 0) {
      ofHeap(inHeap);
    }
    return held == null ? object : object.with(held);
  }

  /** An object that an event names, without contents; not known for null, a string or a box. */
  Value ofHeap(int object) {
    if (object <= 0) {
      return Value.NONE;
    }
    Heap heap = execution.heap;
    Value value = objects.of(heap.global(object), heap.type(object));
    int group = heap.group(object);
    if (group != object) {
      objects.share(value, objects.of(heap.global(group), heap.type(group)));
    }
    return value;
  }
}
