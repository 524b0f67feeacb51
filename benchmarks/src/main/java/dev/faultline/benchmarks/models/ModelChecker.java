package dev.faultline.benchmarks.models;

import com.google.common.io.Resources;
import dev.faultline.slicer.library.Model;
import dev.faultline.slicer.library.Models;
import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.library.ObjectKinds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Requires each influence that a JDK's methods show to be a dependence in their models. */
public final class ModelChecker {
  private final ObservedJdk jdk;
  private final Map<String, List<String>> supertypes = new HashMap<>();
  private final List<JdkMethod> methods = new ArrayList<>();

  /** What a receiver inherits is accounted for at the public class that has {@code declared} it. */
  private record JdkMethod(String type, String signature, boolean callable, boolean declared) {
    @Override
    public String toString() {
      return type + "#" + signature;
    }
  }

  /** {@code sources} is the root of the benchmarks' Java files. */
  public ModelChecker(Path javaHome, Path sources, Path scratch)
      throws IOException, InterruptedException {
    jdk = new ObservedJdk(javaHome, sources, scratch);
    for (List<String> fields : withoutTypes(jdk.list())) {
      methods.add(
          new JdkMethod(
              fields.get(1),
              fields.get(2),
              Boolean.parseBoolean(fields.get(3)),
              Boolean.parseBoolean(fields.get(4))));
    }
  }

  /** Checks every method that a rule matches. */
  public ModelReport checkAll(Models models, long seed) throws IOException, InterruptedException {
    return check(models, seed, method -> true, true);
  }

  /** Checks those whose {@code type#signature} is chosen, and does not look for unchecked ones. */
  public ModelReport checkSome(Models models, long seed, Predicate<String> chosen)
      throws IOException, InterruptedException {
    return check(models, seed, chosen, false);
  }

  private ModelReport check(Models models, long seed, Predicate<String> chosen, boolean all)
      throws IOException, InterruptedException {
    List<JdkMethod> claimed = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    for (int i = 0; i < methods.size(); i++) {
      JdkMethod method = methods.get(i);
      if (!modelOf(models, method).isDefault() && chosen.test(method.toString())) {
        claimed.add(method);
        numbers.addAll(method.callable() ? List.of(i) : List.of());
      }
    }
    SortedSet<String> missing = new TreeSet<>();
    Set<String> exercised = new HashSet<>();
    int called = 0;
    int influences = 0;
    for (List<String> fields : withoutTypes(jdk.observe(numbers, seed))) {
      JdkMethod method = methods.get(Integer.parseInt(fields.get(1)));
      if (fields.get(0).equals("called")) {
        called++;
        boolean inherited = !method.signature().startsWith("<init>");
        (inherited ? typesOf(method.type()) : List.of(method.type()))
            .forEach(type -> exercised.add(type + "#" + method.signature()));
      } else {
        influences++;
        Influence influence = influenceOf(fields, method);
        if (!influence.isIn(modelOf(models, method))) {
          missing.add(method + ": " + influence);
        }
      }
    }
    SortedSet<String> unchecked = new TreeSet<>();
    claimed.stream()
        .filter(each -> all && each.declared())
        .forEach(each -> unchecked.add(each.toString()));
    unchecked.removeAll(exercised);
    int uncalled = unchecked.size();
    unchecked.removeIf(ownCases());
    return new ModelReport(called, influences, uncalled - unchecked.size(), missing, unchecked);
  }

  private Influence influenceOf(List<String> fields, JdkMethod method) {
    boolean constructs = method.signature().startsWith("<init>");
    return new Influence(
        fields.get(2), kindOf(fields.get(3)), fields.get(4), kindOf(fields.get(5)), constructs);
  }

  private ObjectKind kindOf(String type) {
    if (type.isEmpty() || type.equals("callback")) {
      return type.isEmpty() ? ObjectKind.IMMUTABLE : ObjectKind.LAMBDA;
    }
    return ObjectKinds.of(typesOf(type));
  }

  private Model modelOf(Models models, JdkMethod method) {
    return models.of(typesOf(method.type()), method.signature());
  }

  private List<String> typesOf(String type) {
    return Objects.requireNonNull(supertypes.get(type));
  }

  private List<List<String>> withoutTypes(List<List<String>> records) {
    List<List<String>> rest = new ArrayList<>();
    for (List<String> fields : records) {
      if (fields.get(0).equals("type")) {
        supertypes.put(fields.get(1), fields.subList(1, fields.size()));
      } else {
        rest.add(fields);
      }
    }
    return rest;
  }

  private static Predicate<String> ownCases() throws IOException {
    String patterns =
        Resources.readLines(
                Resources.getResource(ModelChecker.class, "own-cases.txt"), StandardCharsets.UTF_8)
            .stream()
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .collect(Collectors.joining("|"));
    return Pattern.compile(patterns).asMatchPredicate();
  }
}
