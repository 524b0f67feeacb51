package dev.faultline.studies.compare;

import dev.faultline.spectra.Criterion;
import dev.faultline.spectra.Element;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Spectrum;
import dev.faultline.studies.TestSpelling;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each differing cell a cause, as far as the two results allow. */
final class Attribution {
  private static final Pattern GENERATED =
      Pattern.compile("<clinit>|\\$values|values|valueOf|(?:access|lambda|\\$SWITCH_TABLE)\\$.*");

  private final Alignment alignment;
  private final Columns columns;
  private final @Nullable Cause[] ofColumn;
  private final ElementSet outside;
  private final Map<Cause, Comparison.Attributed> found = new EnumMap<>(Cause.class);

  private Attribution(Alignment alignment) {
    this.alignment = alignment;
    columns = alignment.columns;
    outside =
        alignment
            .left
            .result()
            .outside()
            .renumbered(columns.ofLeft)
            .union(alignment.right.result().outside().renumbered(columns.ofRight));
    ofColumn = new Cause[columns.size()];
    Set<String> shared = packages(columns.inLeft);
    shared.retainAll(packages(columns.inRight));
    Map<Method, Long> lines =
        Stream.of(alignment.left, alignment.right)
            .flatMap(side -> side.result().elements().stream())
            .collect(Collectors.groupingBy(Element::method, Collectors.counting()));
    for (int column = 0; column < ofColumn.length; column++) {
      if (columns.inLeft.get(column) != columns.inRight.get(column)) {
        ofColumn[column] = oneSided(column, shared, lines);
      }
    }
  }

  static List<Comparison.Attributed> of(Alignment alignment) {
    Attribution attribution = new Attribution(alignment);
    IntStream.range(0, alignment.tests.size())
        .boxed()
        .collect(
            Collectors.groupingBy(
                test -> TestSpelling.parse(alignment.tests.get(test).id()).className(),
                TreeMap::new,
                Collectors.toList()))
        .values()
        .forEach(attribution::testClass);
    return List.copyOf(attribution.found.values());
  }

  private Cause oneSided(int column, Set<String> sharedPackages, Map<Method, Long> lines) {
    Method method = columns.firstLine(column).method();
    if (!sharedPackages.contains(packageOf(column))) {
      return Cause.OTHER_MODULE;
    }
    // A constructor that nobody wrote has the one line of its class's declaration.
    boolean defaultConstructor =
        method.name().equals("<init>") && lines.getOrDefault(method, 0L) == 1;
    return columns.generated.get(column)
            || defaultConstructor
            || GENERATED.matcher(method.name()).matches()
        ? Cause.GENERATED_CODE
        : Cause.ELEMENT_ON_ONE_SIDE;
  }

  private void testClass(List<Integer> tests) {
    List<Integer> common = tests.stream().filter(i -> alignment.tests.get(i).inBoth()).toList();
    ElementSet alwaysLeft = inEvery(common, alignment.leftRows);
    ElementSet alwaysRight = inEvery(common, alignment.rightRows);
    for (int test : tests) {
      ElementSet difference = alignment.difference(test);
      if (!difference.isEmpty()) {
        TestPair pair = alignment.tests.get(test);
        ElementSet ranInBoth =
            Alignment.row(pair.left(), Spectrum.HIT, columns.ofLeft)
                .intersection(Alignment.row(pair.right(), Spectrum.HIT, columns.ofRight));
        Set<Method> threw = threw(pair.left(), alignment.left, columns.ofLeft);
        threw.addAll(threw(pair.right(), alignment.right, columns.ofRight));
        for (int column : difference.toArray()) {
          boolean onLeft = alignment.leftRows.get(test).contains(column);
          ElementSet always = onLeft ? alwaysLeft : alwaysRight;
          count(cause(pair, column, ranInBoth, threw, always), onLeft, pair, column);
        }
      }
    }
  }

  private Cause cause(
      TestPair test, int column, ElementSet ranInBoth, Set<Method> threw, ElementSet always) {
    Method method = columns.firstLine(column).method();
    Cause oneSided = ofColumn[column];
    if (!test.inBoth()) {
      return Cause.TEST_ON_ONE_SIDE;
    } else if (oneSided != null) {
      return oneSided;
    } else if (ranInBoth.contains(column)) {
      return alignment.left.spectrum() == alignment.right.spectrum()
          ? Cause.UNEXPLAINED
          : Cause.SPECTRUM;
    } else if (builtDifferently(method.className())) {
      return Cause.OTHER_BUILD;
    } else if (test.left().stream().anyMatch(Row::failed)
        != test.right().stream().anyMatch(Row::failed)) {
      return Cause.OTHER_OUTCOME;
    } else if (method.name().equals("<clinit>")) {
      return Cause.CLASS_INITIALIZER;
    } else if (threw.contains(method)) {
      return Cause.EXCEPTION;
    } else if (always.contains(column)) {
      return Cause.SET_UP;
    }
    return outside.contains(column) ? Cause.CLASS_INITIALIZER : Cause.UNEXPLAINED;
  }

  /** The methods that a test's exceptions depend on, which include those that they left. */
  private Set<Method> threw(List<Row> rows, Side side, int[] columnOf) {
    Set<Method> methods = new HashSet<>();
    for (Row row : rows) {
      for (Criterion criterion : row.criteria()) {
        if (criterion.kind() == Criterion.Kind.EXCEPTION) {
          criterion
              .slice()
              .lines()
              .forEach(i -> methods.add(columns.firstLine(columnOf[i]).method()));
        }
      }
      if (row.failed()) {
        row.hit()
            .forEach(
                i -> {
                  Method method = side.result().elements().get(i).method();
                  if (row.failure().contains(method.className() + "." + method.name() + "(")) {
                    methods.add(columns.firstLine(columnOf[i]).method());
                  }
                });
      }
    }
    return methods;
  }

  private boolean builtDifferently(String className) {
    String left = alignment.left.result().builds().get(className);
    String right = alignment.right.result().builds().get(className);
    return left != null && right != null && !left.equals(right);
  }

  /** One test cannot tell its set-up from its body. */
  private static ElementSet inEvery(List<Integer> tests, List<ElementSet> rows) {
    return tests.size() < 2
        ? ElementSet.EMPTY
        : tests.stream().map(rows::get).reduce(ElementSet::intersection).orElseThrow();
  }

  private void count(Cause cause, boolean onLeft, TestPair test, int column) {
    Comparison.Attributed sum =
        found.computeIfAbsent(
            cause,
            first -> new Comparison.Attributed(cause, 0, 0, test.id(), columns.name(column)));
    found.put(cause, sum.plus(onLeft));
  }

  private Set<String> packages(BitSet known) {
    return known.stream().mapToObj(this::packageOf).collect(Collectors.toCollection(HashSet::new));
  }

  private String packageOf(int column) {
    String file = columns.firstLine(column).file();
    return file.substring(0, file.lastIndexOf('/') + 1);
  }
}
