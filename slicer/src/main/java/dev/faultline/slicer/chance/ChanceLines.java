package dev.faultline.slicer.chance;

import dev.faultline.slicer.heap.Heap;
import dev.faultline.slicer.instance.Frame;
import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.instance.InstanceObserver;
import dev.faultline.slicer.instance.PassState;
import dev.faultline.slicer.instance.Phase;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.CallSite;
import dev.faultline.spectra.Chance;
import dev.faultline.spectra.Location;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches the passes that find a failed test's chains, for what differs from run to run. */
public final class ChanceLines {
  private static final Pattern UNSEEDED =
      Pattern.compile(
          "java/util/(Random|SplittableRandom)\\.<init>\\(\\).*|java/security/SecureRandom\\..*"
              + "|java/util/concurrent/ThreadLocalRandom\\..*|java/lang/(Strict)?Math\\.random.*"
              + "|java/util/UUID\\.randomUUID.*|java/util/Collections\\.shuffle\\(Ljava/util/List;\\).*"
              + "|java/util/random/RandomGenerator\\.(getDefault|of).*");
  private static final Pattern DRAWS =
      Pattern.compile(
          "java/.*Random(Generator)?\\.(next|ints|longs|doubles).*|java/util/Collections\\.shuffle.*");
  private static final Pattern CLOCK =
      Pattern.compile(
          "java/lang/System\\.(currentTimeMillis|nanoTime).*|java/time/\\w+\\.now\\((Ljava/time/ZoneId;)?\\).*"
              + "|java/time/Clock\\.system.*|java/util/(Date|GregorianCalendar)\\.<init>\\(\\).*"
              + "|java/util/Calendar\\.getInstance.*");
  private static final Pattern STARTS_THREAD =
      Pattern.compile(
          "java/lang/Thread.*\\.start.*|java/util/concurrent/.*\\.(submit|execute|schedule\\w*|\\w+Async)\\(.*"
              + "|java/util/Timer\\.schedule.*|java/util/.*\\.parallel(Stream)?\\(.*");
  private static final Pattern LISTS =
      Pattern.compile(
          "java/io/File\\.list.*|java/nio/file/Files\\.(list|walk|find|newDirectoryStream).*"
              + "|java/lang/Class\\.get(Declared)?(Methods|Constructors).*");
  private static final Pattern ITERATES =
      Pattern.compile("iterator|stream|forEach|toArray|toString|keySet|values|entrySet");
  private static final Pattern UNORDERED =
      Pattern.compile(
          "java\\.util\\.((Identity|Weak)?Hash(Map|Set|table)|ImmutableCollections\\$(Set|Map)|concurrent\\.ConcurrentHashMap).*");

  /** What was seen, in the order in which one is preferred to another. */
  private enum Sign {
    /** It counts only beside an unseeded generator. */
    DRAW(Chance.Kind.RANDOM),
    UNSEEDED(Chance.Kind.RANDOM),
    CLOCK(Chance.Kind.CLOCK),
    OTHER_THREAD(Chance.Kind.THREAD),
    ORDER(Chance.Kind.ORDER),
    /** Nothing depends on a thread that came too late, so its start has to do. */
    THREAD_START(Chance.Kind.THREAD);

    final Chance.Kind kind;

    Sign(Chance.Kind kind) {
      this.kind = kind;
    }
  }

  private record Seen(int line, long cost) {}

  private final Map<Sign, Seen> nearest = new EnumMap<>(Sign.class);

  /** The line nearest to the failure, of the most telling kind. */
  public Optional<Chance> found(IntFunction<Location> locations) {
    return nearest.entrySet().stream()
        .filter(each -> each.getKey() != Sign.DRAW || nearest.containsKey(Sign.UNSEEDED))
        .map(each -> new Chance(locations.apply(each.getValue().line), each.getKey().kind))
        .findFirst();
  }

  /** The observer for one pass. */
  public InstanceObserver in(PassState pass, ChainLabels labels) {
    return new InstanceObserver() {
      private final IdentityHashMap<CallSite, Optional<Sign>> signs = new IdentityHashMap<>();
      private int threadOfCheck = -1;

      @Override
      public void see(Instance instance, int label) {
        long cost = label == 0 ? Long.MAX_VALUE : labels.link(label).cost;
        if (label != 0 && pass.phase == Phase.TEST) {
          threadOfCheck = threadOfCheck < 0 ? pass.thread : threadOfCheck;
          if (pass.thread != threadOfCheck) {
            note(Sign.OTHER_THREAD, instance, cost);
          }
        }
        if ((label != 0 || pass.phase == Phase.TEST)
            && instance.statement().op == Statement.Op.CALL
            && !pass.execution.calls.isTraced(instance.record())) {
          signs
              .computeIfAbsent(instance.site().call(), ChanceLines::signOf)
              .filter(sign -> sign != Sign.ORDER || isUnordered(instance, pass.heap))
              .filter(sign -> label != 0 || sign == Sign.THREAD_START)
              .ifPresent(sign -> note(sign, instance, cost));
        }
      }
    };
  }

  private static boolean isUnordered(Instance call, Heap heap) {
    return !ITERATES.matcher(call.site().call().name).matches()
        || (call.operand(0) > 0
            && UNORDERED.matcher(heap.type(call.operand(0)).untraced.get(0)).matches());
  }

  private static Optional<Sign> signOf(CallSite site) {
    String method = site.owner + "." + site.signature;
    return Stream.of(
            Map.entry(UNSEEDED, Sign.UNSEEDED),
            Map.entry(DRAWS, Sign.DRAW),
            Map.entry(CLOCK, Sign.CLOCK),
            Map.entry(STARTS_THREAD, Sign.THREAD_START),
            Map.entry(LISTS, Sign.ORDER))
        .filter(rule -> rule.getKey().matcher(method).matches())
        .map(Map.Entry::getValue)
        .findFirst()
        .or(() -> Optional.of(Sign.ORDER).filter(sign -> ITERATES.matcher(site.name).matches()));
  }

  /** Inside a library, the line is that of the project's call. */
  private void note(Sign sign, Instance instance, long cost) {
    Seen known = nearest.get(sign);
    if (known != null && known.cost <= cost) {
      return;
    }
    Frame frame = instance.frame;
    while (frame != null
        && (frame.method().code.owner.role == Role.LIBRARY
            || frame.instance.statement().line == Lines.NONE)) {
      frame = frame.caller;
    }
    if (frame != null) {
      nearest.put(sign, new Seen(frame.instance.statement().line, cost));
    }
  }
}
