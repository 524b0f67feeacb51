package dev.faultline.benchmarks.influence;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code Observation OUT} lists the targets, and {@code Observation OUT CHOSEN SEED} tries those
 * whose numbers are in a file. Each line of OUT is a record of tab-separated fields.
 */
public final class Observation {
  private static final int ATTEMPTS = 1000;
  private static final int CALLS = 6;

  private final PrintWriter out;
  private final Targets targets = new Targets();
  private final Arguments arguments = new Arguments(targets.recipes);
  private final Set<Class<?>> described = new HashSet<>();

  private Observation(PrintWriter out) throws Exception {
    this.out = out;
  }

  public static void main(String[] args) throws Exception {
    Variations.reset();
    try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(Paths.get(args[0])))) {
      Observation observer = new Observation(out);
      if (args.length == 1) {
        observer.list();
      } else {
        for (String number : Files.readAllLines(Paths.get(args[1]))) {
          observer.observe(Integer.parseInt(number), Long.parseLong(args[2]));
        }
      }
    }
  }

  private void list() {
    for (Target target : targets.all) {
      print(
          "target",
          nameOf(target.type),
          target.signature(),
          target.canBeCalled(),
          target.receiver == null);
    }
  }

  private void observe(int number, long seed) throws Exception {
    Target target = targets.all.get(number);
    Set<String> found = new HashSet<>();
    Variations.Influences influences =
        (source, place, call) -> {
          String from = classAt(call, source);
          String to = classAt(call, place);
          if (found.add(source + from + place + to)) {
            print("influence", number, source, from, place, to);
          }
        };
    Random seeds = new Random(seed + target.signature().hashCode());
    int attempts = target.executable.getParameterCount() == 0 ? 1 : ATTEMPTS;
    int calls = 0;
    boolean refused = false;
    for (int i = 0; i < attempts && calls < CALLS && !refused && target.canBeCalled(); i++) {
      Variations variations = new Variations(target, arguments, seeds.nextLong(), influences);
      Throwable thrown = variations.plain().thrown;
      refused = calls == 0 && isRefusal(thrown);
      if (thrown == null) {
        variations.tryAll();
        calls++;
      }
    }
    if (calls > 0 || refused) {
      print("called", number);
    }
  }

  private static boolean isRefusal(@Nullable Throwable thrown) {
    return thrown instanceof UnsupportedOperationException
        || (thrown instanceof IOException
            && String.valueOf(thrown.getMessage()).endsWith("not supported"));
  }

  private String classAt(Call call, String place) {
    Object object = call.at(place);
    if (object != null && Proxy.isProxyClass(object.getClass())) {
      return "callback";
    }
    return object == null ? "" : nameOf(object.getClass());
  }

  private String nameOf(Class<?> type) {
    if (described.add(type)) {
      print(
          "type",
          Targets.supertypes(type).stream().map(Class::getName).collect(Collectors.joining("\t")));
    }
    return type.getName();
  }

  private void print(Object... fields) {
    out.println(Stream.of(fields).map(String::valueOf).collect(Collectors.joining("\t")));
  }
}
