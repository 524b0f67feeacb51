package dev.faultline.benchmarks.influence;

import java.io.IOException;
import java.lang.ref.PhantomReference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.text.BreakIterator;
import java.text.ChoiceFormat;
import java.text.Collator;
import java.text.DateFormatSymbols;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.MessageFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.text.StringCharacterIterator;
import java.time.Clock;
import java.time.Instant;
import java.time.MonthDay;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Currency;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SimpleTimeZone;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicMarkableReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.AtomicStampedReference;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text, numbers, times, atomics and reflection. */
@SuppressWarnings({
  "JdkObsolete",
  "JavaUtilDate",
  "UnnecessaryStringBuilder"
}) // These have models too.
final class ValueRecipes {
  private ValueRecipes() {}

  static List<Recipe> all() {
    List<Recipe> all = new ArrayList<>(text());
    all.addAll(times());
    all.addAll(shared());
    return all;
  }

  private static List<Recipe> text() {
    return Arrays.asList(
        o -> "Title i",
        o -> new StringBuilder("ab1"),
        o -> new StringBuffer("ab1"),
        o -> CharBuffer.wrap(new char[] {'a', 'b', '1'}),
        o -> ByteBuffer.wrap(new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9}),
        o -> IntBuffer.wrap(new int[] {1, 2}),
        o -> LongBuffer.wrap(new long[] {1, 2}),
        o -> new StringJoiner(",").add("a"),
        o -> Pattern.compile("(?<a>.)(.)"),
        o -> found(Pattern.compile("(?<a>.)(.)").matcher(o.holding(new StringBuilder("abcd")))),
        o -> new DecimalFormat("0.0"),
        o -> new ChoiceFormat("0#a|1#b"),
        o -> new SimpleDateFormat("H"),
        o -> new MessageFormat("{0}"),
        o -> new DecimalFormatSymbols(),
        o -> new DateFormatSymbols(),
        o -> new ParsePosition(0),
        o -> new FieldPosition(0),
        o -> Collator.getInstance(Locale.US),
        o -> BigInteger.valueOf(7),
        o -> BigInteger.valueOf(5),
        o -> new BigDecimal("4"),
        o -> MathContext.DECIMAL32,
        o -> new UUID(1, 2),
        o -> Currency.getInstance("USD"),
        o -> Locale.FRANCE,
        o -> new Locale.LanguageRange("fr"),
        o -> StandardCharsets.UTF_8,
        o -> new java.util.Formatter(),
        o -> new StringCharacterIterator("ab"),
        o -> BreakIterator.getWordInstance(),
        o -> Collator.getInstance(Locale.US).getCollationKey("a"),
        o -> new java.util.jar.Attributes(),
        o -> new Random(1));
  }

  private static List<Recipe> times() {
    return Arrays.asList(
        o -> new Date(86_400_000L),
        o -> calendar(o.holding(new SimpleTimeZone(0, "UTC"))),
        o -> new SimpleTimeZone(0, "own"),
        o -> TimeZone.getTimeZone("Europe/Paris"),
        o -> Instant.EPOCH.atZone(ZoneOffset.UTC),
        o -> MonthDay.of(1, 2),
        o -> YearMonth.of(1, 2),
        o -> Year.of(1),
        o -> Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
  }

  private static List<Recipe> shared() {
    return Arrays.asList(
        o -> new AtomicBoolean(),
        o -> new AtomicInteger(1),
        o -> new AtomicLong(1),
        o -> new AtomicReference<>(o.element()),
        o -> new AtomicIntegerArray(3),
        o -> new AtomicLongArray(3),
        o -> new AtomicReferenceArray<>(o.elements().toArray()),
        o -> new AtomicMarkableReference<>(o.element(), true),
        o -> new AtomicStampedReference<>(o.element(), 1),
        o -> new LongAdder(),
        o -> new DoubleAdder(),
        o -> new LongAccumulator(Long::sum, 0),
        o -> new DoubleAccumulator(Double::sum, 0),
        o -> new ThreadLocal<>(),
        o -> new WeakReference<>(o.element()),
        o -> new SoftReference<>(o.element()),
        o -> new PhantomReference<>(o.element(), null),
        o -> locked(new ReentrantLock()),
        o -> new ReentrantReadWriteLock(),
        o -> locked(new ReentrantReadWriteLock().readLock()),
        o -> locked(new ReentrantReadWriteLock().writeLock()),
        o -> new Thread("idle"),
        o -> new CompletableFuture<>(),
        o -> new CountDownLatch(1),
        o -> new Semaphore(1),
        o -> new IllegalStateException("a", o.holding(new IOException())),
        o -> new IllegalStateException(),
        o -> new StackTraceElement("a", "b", "c", 1),
        o -> Element.class,
        o -> Object.class,
        o -> TimeUnit.NANOSECONDS,
        o -> Element.class.getMethod("toString"),
        o -> Object.class.getConstructor(),
        o -> Integer.class.getField("MAX_VALUE"),
        o -> new Object());
  }

  private static Matcher found(Matcher matcher) {
    return matcher.find() ? matcher : matcher.reset();
  }

  private static Calendar calendar(TimeZone zone) {
    Calendar calendar = new GregorianCalendar(zone);
    calendar.setTimeInMillis(0);
    return calendar;
  }

  @SuppressWarnings("LockNotBeforeTry") // So that unlock can be called.
  private static Lock locked(Lock lock) {
    lock.lock();
    return lock;
  }
}
