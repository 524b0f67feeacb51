package dev.faultline.benchmarks.influence;

import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Scanner;
import java.util.Stack;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Collections, their views and iterators, and streams. */
@SuppressWarnings({"JdkObsolete", "StreamResourceLeak"}) // Old classes have models too.
final class ContainerRecipes {
  private ContainerRecipes() {}

  static List<Recipe> all() {
    List<Recipe> all = new ArrayList<>(lists());
    all.addAll(sets());
    all.addAll(maps());
    all.addAll(cursors());
    return all;
  }

  private static List<Recipe> lists() {
    return Arrays.asList(
        Operand::elements,
        o -> new LinkedList<>(o.elements()),
        o -> new Vector<>(o.elements()),
        o -> with(new Stack<>(), o.elements()),
        o -> new CopyOnWriteArrayList<>(o.elements()),
        o -> new CopyOnWriteArrayList<>(o.elements()).subList(0, 2),
        o -> Arrays.asList(o.element(), o.element()),
        o -> o.elements().subList(0, 2),
        o -> Collections.synchronizedList(o.elements()),
        o -> Collections.unmodifiableList(o.elements()),
        o -> Collections.checkedList(o.elements(), Element.class),
        o -> Collections.singletonList(o.element()),
        o -> Collections.nCopies(2, o.element()),
        o -> new ArrayDeque<>(o.elements()),
        o -> new ConcurrentLinkedQueue<>(o.elements()),
        o -> new ConcurrentLinkedDeque<>(o.elements()),
        o -> new LinkedBlockingQueue<>(o.elements()),
        o -> new LinkedBlockingDeque<>(o.elements()),
        o -> new LinkedTransferQueue<>(o.elements()),
        o -> new ArrayBlockingQueue<>(4, false, o.elements()),
        o -> new SynchronousQueue<>(),
        o -> new DelayQueue<>());
  }

  private static List<Recipe> sets() {
    return Arrays.asList(
        o -> new HashSet<>(words()),
        o -> new LinkedHashSet<>(words()),
        o -> new TreeSet<>(words()),
        o -> new ConcurrentSkipListSet<>(words()),
        o -> new CopyOnWriteArraySet<>(words()),
        o -> with(ConcurrentHashMap.newKeySet(), words()),
        o -> Collections.synchronizedNavigableSet(new TreeSet<>(words())),
        o -> EnumSet.of(TimeUnit.NANOSECONDS, TimeUnit.DAYS),
        o -> new PriorityQueue<>(words()),
        o -> new PriorityBlockingQueue<>(words()),
        o -> o.filled(new HashMap<>()).keySet(),
        o -> o.filled(new HashMap<>()).values(),
        o -> o.filled(new TreeMap<>()).entrySet(),
        o -> BitSet.valueOf(new long[] {5}));
  }

  private static List<Recipe> maps() {
    return Arrays.asList(
        o -> o.filled(new HashMap<>()),
        o -> o.filled(new LinkedHashMap<>()),
        o -> o.filled(new TreeMap<>()),
        o -> o.filled(new TreeMap<>()).headMap("d", true),
        o -> o.filled(new Hashtable<>()),
        o -> o.filled(new WeakHashMap<>()),
        o -> o.filled(new IdentityHashMap<>()),
        o -> o.filled(new ConcurrentHashMap<>()),
        o -> o.filled(new ConcurrentSkipListMap<>()),
        o -> Collections.synchronizedMap(o.filled(new HashMap<>())),
        o -> Collections.unmodifiableNavigableMap(o.filled(new TreeMap<>())),
        o -> new EnumMap<>(Collections.singletonMap(TimeUnit.NANOSECONDS, o.element())),
        o -> new Properties(o.holding(new Properties())),
        o -> new AbstractMap.SimpleEntry<>("a", o.element()),
        o -> new AbstractMap.SimpleImmutableEntry<>("a", o.element()),
        o -> o.filled(new HashMap<>()).entrySet().iterator().next(),
        o -> Optional.of(o.element()),
        o -> Optional.empty(),
        o -> OptionalInt.of(1),
        o -> OptionalLong.of(1),
        o -> OptionalDouble.of(1));
  }

  private static List<Recipe> cursors() {
    return Arrays.asList(
        o -> advanced(o.elements().iterator()),
        o -> advanced(o.elements().listIterator()),
        o -> advanced(new LinkedList<>(o.elements()).listIterator()),
        o -> advanced(o.filled(new HashMap<>()).entrySet().iterator()),
        o -> advanced(new TreeSet<>(words()).iterator()),
        o -> Collections.enumeration(o.elements()),
        o -> IntStream.of(1, 2).iterator(),
        o -> LongStream.of(1, 2).iterator(),
        o -> DoubleStream.of(1, 2).iterator(),
        o -> o.elements().spliterator(),
        o -> new StringTokenizer("a b c"),
        o -> new Scanner("a b c"),
        o -> o.elements().stream(),
        o -> words().stream().map(String::trim),
        o -> Arrays.stream(o.holding(new int[] {1, 2, 3})),
        o -> Arrays.stream(o.holding(new long[] {1, 2, 3})),
        o -> Arrays.stream(o.holding(new double[] {1, 2, 3})),
        o -> Collectors.toList(),
        o -> Comparator.naturalOrder(),
        o -> new IntSummaryStatistics(),
        o -> new LongSummaryStatistics(),
        o -> new DoubleSummaryStatistics());
  }

  private static List<String> words() {
    return Arrays.asList("a", "ab", "c");
  }

  private static <T> Collection<T> with(Collection<T> collection, List<T> contents) {
    collection.addAll(contents);
    return collection;
  }

  private static Iterator<?> advanced(Iterator<?> iterator) {
    iterator.next();
    return iterator;
  }
}
