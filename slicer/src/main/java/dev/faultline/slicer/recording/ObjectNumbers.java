package dev.faultline.slicer.recording;

import dev.faultline.slicer.heap.ObjectType;
import dev.faultline.spectra.recording.Value;
import gnu.trove.list.array.TIntArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/** Numbers the objects of a recording across its spans, and groups those that share their state. */
final class ObjectNumbers {
  private final Map<Long, Value> byGlobal = new HashMap<>();
  private final IdentityHashMap<ObjectType, String> names = new IdentityHashMap<>();
  private final TIntArrayList parents = new TIntArrayList();

  /** The object with this id across spans, without contents. */
  Value of(long global, ObjectType type) {
    return byGlobal.computeIfAbsent(
        global,
        key -> {
          parents.add(parents.size());
          String name =
              names.computeIfAbsent(type, each -> simpleName(each.internalNames().get(0)));
          return new Value(Value.Kind.OBJECT, parents.size() - 1, name, null);
        });
  }

  /** Such as {@code Order}, {@code Entry}, {@code int[]} or {@code Order lambda}. */
  static String simpleName(String className) {
    String name =
        (className.startsWith("[")
                ? Type.getType(className.replace('.', '/')).getClassName()
                : className)
            .replaceFirst("\\$\\$Lambda.*", " lambda")
            .replace('/', '.');
    return name.substring(name.lastIndexOf('.') + 1).replaceFirst(".*\\$(?=[A-Z])", "");
  }

  void share(Value one, Value other) {
    parents.set(groupOf((int) one.bits()), groupOf((int) other.bits()));
  }

  private int groupOf(int object) {
    int at = object;
    while (parents.get(at) != at) {
      parents.set(at, parents.get(parents.get(at)));
      at = parents.get(at);
    }
    return at;
  }

  List<Integer> groups() {
    return IntStream.range(0, parents.size()).mapToObj(this::groupOf).toList();
  }
}
