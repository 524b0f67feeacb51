package dev.faultline.benchmarks.influence;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.nio.Buffer;
import java.text.Collator;
import java.text.DateFormat;
import java.text.DateFormatSymbols;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Random;
import java.util.SimpleTimeZone;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.stream.BaseStream;
import java.util.stream.Collector;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to see an object's state, and how to change it, through its public methods. */
@SuppressWarnings({
  "unchecked",
  "rawtypes",
  "JavaUtilDate",
  "JdkObsolete",
  "LockNotBeforeTry",
  "PatternMatchingInstanceof"
})
final class States {
  private static final int MOST = 12;
  private static final List<Kind<?>> KINDS = new ArrayList<>();

  private interface View<T> {
    @Nullable Object of(T object) throws Exception;
  }

  private interface Change<T> {
    void apply(T object) throws Exception;
  }

  private static final class Kind<T> {
    final Class<T> type;
    final View<T> view;
    final Change<T> change;

    Kind(Class<T> type, View<T> view, Change<T> change) {
      this.type = type;
      this.view = view;
      this.change = change;
    }
  }

  static {
    add(Element.class, Element::toString, Element::change);
    add(Properties.class, p -> p + p.getProperty("a"), p -> p.setProperty("a", "changed"));
    add(Map.class, m -> m.entrySet().iterator(), States::shrink);
    add(Collection.class, Collection::iterator, States::shrink);
    add(Map.Entry.class, e -> Arrays.asList(e.getKey(), e.getValue()), e -> e.setValue("b"));
    add(Iterator.class, States::drain, Iterator::next);
    add(Enumeration.class, Collections::list, Enumeration::nextElement);
    add(Spliterator.class, Spliterators::iterator, s -> s.tryAdvance(each -> {}));
    add(BaseStream.class, BaseStream::iterator, BaseStream::close);
    add(Collector.class, c -> Stream.of(new Element(7)).collect(c), c -> {});
    add(Optional.class, o -> o.orElse(""), o -> {});
    add(BitSet.class, BitSet::toString, bits -> bits.flip(0, 4));
    add(StringBuilder.class, Object::toString, text -> text.reverse().append('z'));
    add(StringBuffer.class, Object::toString, text -> text.reverse().append('z'));
    add(StringJoiner.class, Object::toString, text -> text.add("z"));
    add(Buffer.class, b -> b + ":" + b.hashCode(), b -> b.position(1));
    add(Matcher.class, m -> m.group() + m.find(), Matcher::find);
    add(Random.class, Random::nextLong, Random::nextLong);
    add(Date.class, Date::getTime, date -> date.setTime(-40_000_000_000L));
    add(Calendar.class, States::ofCalendar, c -> c.add(Calendar.HOUR, 9_001));
    add(TimeZone.class, TimeZone::getRawOffset, zone -> zone.setRawOffset(7_200_000));
    add(NumberFormat.class, f -> f.format(1.5), f -> f.setMinimumIntegerDigits(4));
    add(DateFormat.class, f -> f.format(0L), f -> f.setTimeZone(new SimpleTimeZone(1 << 23, "z")));
    add(MessageFormat.class, MessageFormat::toPattern, f -> f.applyPattern("z{0}"));
    add(DecimalFormatSymbols.class, s -> s.getDecimalSeparator(), s -> s.setDecimalSeparator('z'));
    add(DateFormatSymbols.class, s -> s.getMonths()[0], s -> s.setMonths(new String[] {"z"}));
    add(ParsePosition.class, Object::toString, position -> position.setIndex(1));
    add(FieldPosition.class, Object::toString, position -> position.setEndIndex(9));
    add(Collator.class, Collator::getStrength, c -> c.setStrength(Collator.PRIMARY));
    add(InputStream.class, in -> in.read() + " " + in.read(), in -> in.skip(2));
    add(Reader.class, in -> in.read() + " " + in.read(), in -> in.skip(2));
    add(OutputStream.class, Object::toString, out -> out.write('z'));
    add(Writer.class, Object::toString, out -> out.write('z'));
    add(AtomicBoolean.class, AtomicBoolean::get, value -> value.set(!value.get()));
    add(AtomicInteger.class, AtomicInteger::get, AtomicInteger::incrementAndGet);
    add(AtomicLong.class, AtomicLong::get, AtomicLong::incrementAndGet);
    add(AtomicReference.class, AtomicReference::get, reference -> reference.set("z"));
    add(AtomicIntegerArray.class, Object::toString, cells -> cells.set(1, 9));
    add(AtomicLongArray.class, Object::toString, cells -> cells.set(1, 9));
    add(AtomicReferenceArray.class, Object::toString, cells -> cells.set(1, "z"));
    add(AtomicMarkableReference.class, r -> r.getReference(), r -> r.set("z", false));
    add(AtomicStampedReference.class, r -> r.getReference(), r -> r.set("z", 9));
    add(LongAdder.class, LongAdder::sum, LongAdder::increment);
    add(DoubleAdder.class, DoubleAdder::sum, adder -> adder.add(1));
    add(IntConsumer.class, Object::toString, statistics -> statistics.accept(9));
    add(DoubleConsumer.class, Object::toString, statistics -> statistics.accept(9));
    add(ThreadLocal.class, ThreadLocal::get, local -> local.set("z"));
    add(Reference.class, Reference::get, Reference::clear);
    add(ReentrantLock.class, ReentrantLock::getHoldCount, Lock::lock);
    add(ReentrantReadWriteLock.class, Object::toString, lock -> lock.readLock().lock());
    add(Lock.class, Object::toString, Lock::unlock);
    add(Thread.class, t -> t.getName() + t.getPriority() + t.isDaemon(), t -> t.setName("z"));
    add(Throwable.class, States::ofThrowable, thrown -> thrown.addSuppressed(new IOException()));
  }

  private States() {}

  private static <T> void add(Class<T> type, View<T> view, Change<T> change) {
    KINDS.add(new Kind<>(type, view, change));
  }

  /** Seeing a state may use it up, as with an iterator. */
  static String see(@Nullable Object object) {
    return see(object, 0);
  }

  private static String see(@Nullable Object object, int depth) {
    if (object == null || object instanceof String || depth > MOST) {
      return object instanceof String ? (String) object : "nothing";
    }
    try {
      if (object.getClass().isArray()) {
        StringJoiner cells = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < Math.min(4 * MOST, Array.getLength(object)); i++) {
          cells.add(see(Array.get(object, i), depth + 1));
        }
        return cells.toString();
      }
      Kind kind = kindOf(object);
      return kind == null ? object.toString() : see(kind.view.of(object), depth + 1);
    } catch (Exception e) {
      return e.getClass().getName();
    }
  }

  /** Tells whether it could. */
  static boolean change(@Nullable Object object) {
    if (object == null) {
      return false;
    }
    try {
      if (object.getClass().isArray()) {
        Object first = Array.get(object, 0);
        Array.set(object, 0, Array.get(object, 1));
        Array.set(object, 1, first);
        return true;
      }
      Kind kind = kindOf(object);
      if (kind != null) {
        kind.change.apply(object);
      }
      return kind != null;
    } catch (Exception e) {
      return false;
    }
  }

  private static @Nullable Kind<?> kindOf(Object object) {
    for (int i = 0; !Proxy.isProxyClass(object.getClass()) && i < KINDS.size(); i++) {
      if (KINDS.get(i).type.isInstance(object)) {
        return KINDS.get(i);
      }
    }
    return null;
  }

  private static Object[] drain(Iterator<?> iterator) {
    List<Object> rest = new ArrayList<>();
    while (rest.size() < MOST && iterator.hasNext()) {
      rest.add(iterator.next());
    }
    return rest.toArray();
  }

  private static void shrink(Map<?, ?> map) {
    shrink(map.keySet());
  }

  /** A list whose size is fixed can still be reordered. */
  private static void shrink(Collection<?> collection) {
    try {
      collection.remove(collection.iterator().next());
    } catch (UnsupportedOperationException e) {
      Collections.reverse((List<?>) collection);
    }
  }

  private static Object[] ofCalendar(Calendar calendar) {
    return new Object[] {calendar.getTime(), calendar.getTimeZone(), calendar.getFirstDayOfWeek()};
  }

  private static Object[] ofThrowable(Throwable thrown) {
    return new Object[] {thrown.getMessage(), thrown.getCause(), thrown.getSuppressed().length};
  }
}
