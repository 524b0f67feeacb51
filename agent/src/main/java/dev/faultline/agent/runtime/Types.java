package dev.faultline.agent.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Numbers the classes of objects, and declares each in the trace with its supertypes. */
final class Types {
  private static final AtomicInteger NEXT = new AtomicInteger();

  private static final ClassValue<Integer> IDS =
      new ClassValue<Integer>() {
        @Override
        protected Integer computeValue(Class<?> type) {
          List<String> classes = new ArrayList<>();
          List<String> interfaces = new ArrayList<>();
          for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            classes.add(each.getName());
            addInterfaces(each, interfaces);
          }
          int id = NEXT.getAndIncrement();
          Recorder.write(trace -> trace.type(id, classes, interfaces));
          return id;
        }
      };

  private Types() {}

  static int idOf(Class<?> type) {
    return IDS.get(type);
  }

  private static void addInterfaces(Class<?> type, List<String> names) {
    for (Class<?> each : type.getInterfaces()) {
      if (!names.contains(each.getName())) {
        names.add(each.getName());
        addInterfaces(each, names);
      }
    }
  }
}
