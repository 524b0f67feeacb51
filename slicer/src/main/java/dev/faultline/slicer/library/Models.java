package dev.faultline.slicer.library;

import com.google.common.collect.ObjectArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the model of an untraced method, by the tables beside this class. Thread-safe. */
public final class Models {
  /** In this order, since the first rule that matches wins. */
  private static final List<String> TABLES =
      List.of(
          "mocks.txt", "frameworks.txt", "kotlin.txt", "groovy.txt", "assertions.txt", "jdk.txt");

  /** Up to three names of a package, as in {@code org.apache.kafka.}. */
  private static final Pattern ROOT_PACKAGE = Pattern.compile("([^.]+\\.){1,3}");

  /** For a JDK method that no rule covers. */
  public final Model fallback;

  /** For a call that a mock answered. */
  public final Model mocked;

  /** For such a call in test code, which may be the start of a stubbing. */
  public final Model stubbed;

  /** For a call on a proxy, whose handler may keep any state, and may be a mock's. */
  public final Model proxied;

  /** For a call on a proxy that sends it to a server, as an HTTP interface does. */
  public final Model remote;

  /** For the call on a mock that follows {@code verify}. */
  public final Model verified;

  public final Model lambda;

  /** For a call on a lambda that did not go straight to traced code. */
  public final Model ofLambda;

  /** For a method of a string or box that is called through a supertype. */
  public final Model ofValue;

  private volatile Model[] all = {};
  private final List<Section> sections = new ArrayList<>();
  private final @Nullable Globs userChecks;
  private final Model userCheck;
  private final Map<String, Model> libraries = new ConcurrentHashMap<>();
  private final Map<Model, Model> onFiles = new ConcurrentHashMap<>();
  private final Map<Model, Model> reflecting = new ConcurrentHashMap<>();
  private final Map<List<String>, List<Rule>> rulesByType = new ConcurrentHashMap<>();

  private record Rule(Globs methods, Model model) {}

  private record Section(Globs types, List<Rule> rules) {}

  /** {@code assertions} are globs on {@code pkg.Class#method}, or on a whole class. */
  public Models(List<String> assertions) {
    this(assertions, List.of());
  }

  /** {@code first} are sections and rules that go before the tables', one to a line. */
  public Models(List<String> assertions, List<String> first) {
    fallback = define("default");
    mocked = define("reads=args consults=mocks calls-back");
    stubbed = define("reads=args consults=mocks touches=mocks calls-back");
    proxied =
        define(
            "reads=all writes=this shares=this holds=this>args,result consults=mocks touches=mocks joins");
    remote =
        define(
            "crossing=request reads=args reads-fields writes=result consults=@framework,exchange,body touches=exchange");
    verified = define("check reads=args reads-fields consults=mocks");
    lambda = define("lambda");
    ofLambda = define("reads=all holds=result>all calls-back");
    ofValue = define("reads=args");
    userCheck = define("check default reads-fields");
    userChecks =
        assertions.isEmpty()
            ? null
            : new Globs(assertions.stream().map(a -> a.contains("#") ? a : a + "#*").toList());
    first.forEach(this::add);
    TABLES.forEach(table -> RuleFile.read(table).forEach(this::add));
  }

  private void add(String entry) {
    if (entry.startsWith("[")) {
      Globs types = new Globs(RuleFile.words(entry.substring(1, entry.length() - 1)));
      sections.add(new Section(types, new ArrayList<>()));
      return;
    }
    int colon = entry.indexOf(" : ");
    List<String> methods =
        RuleFile.words(entry.substring(0, colon)).stream()
            .map(name -> name.contains("(") ? name + "*" : name + "(*")
            .toList();
    Rule rule = new Rule(new Globs(methods), define(entry.substring(colon + 3)));
    sections.get(sections.size() - 1).rules().add(rule);
  }

  private synchronized Model define(String effects) {
    Model model = new Model(all.length, effects);
    all = ObjectArrays.concat(all, model);
    return model;
  }

  /** The model of a call that opens files, when it is handed one. */
  public Model onFiles(Model model) {
    if (model.consulted.contains("@files")) {
      return model;
    }
    String more = model.isDefault() ? " consults=@files touches=@files joins" : " consults=@files";
    return onFiles.computeIfAbsent(model, plain -> define(plain.effects + more));
  }

  /** The model of a call that meets an object which {@linkplain Model#reflects reflects}. */
  public Model reflecting(Model model) {
    return reflecting.computeIfAbsent(
        model, plain -> define(plain.effects + " reads-fields reflects"));
  }

  public Model byId(int id) {
    return all[id];
  }

  public boolean isAnsweredByMock(Model model) {
    return model == mocked || model == stubbed || model == proxied;
  }

  public boolean hasUserChecks() {
    return userChecks != null;
  }

  /** Whether the user has named this method as an assertion. Types are binary names. */
  public boolean isUserCheck(List<String> types, String name) {
    return userChecks != null
        && !name.startsWith("<")
        && userChecks.matchesAny(types.stream().map(type -> type + "#" + name).toList());
  }

  public Model userCheck() {
    return userCheck;
  }

  /**
   * The model of a method.
   *
   * @param types binary names: the nearest untraced class, then its supertypes
   * @param signature the name followed by the descriptor
   */
  public Model of(List<String> types, String signature) {
    for (Rule rule : rulesByType.computeIfAbsent(types, this::rulesOf)) {
      if (rule.methods().matches(signature)) {
        return rule.model();
      }
    }
    String type = types.get(0);
    if (isJdk(type)) {
      return fallback;
    }
    // A library may use reflection, and may keep state in static fields or on a server. All its
    // packages share that state, as a broker's producer and consumer do.
    Matcher root = ROOT_PACKAGE.matcher(type);
    String state = "@" + (root.lookingAt() ? root.group() : "");
    return libraries.computeIfAbsent(
        state,
        name -> define("default reads-fields writes-fields consults=" + name + " touches=" + name));
  }

  private List<Rule> rulesOf(List<String> types) {
    // Only the JDK's own classes are known to keep the contracts of its interfaces.
    List<String> trusted =
        isJdk(types.get(0)) ? types : types.stream().filter(name -> !isJdk(name)).toList();
    List<Rule> rules = new ArrayList<>();
    for (Section section : sections) {
      if (section.types().matchesAny(trusted) || section.types().matches("=" + types.get(0))) {
        rules.addAll(section.rules());
      }
    }
    return rules;
  }

  private static boolean isJdk(String name) {
    return name.startsWith("java.")
        || name.startsWith("javax.")
        || name.startsWith("jdk.")
        || name.startsWith("sun.")
        || name.startsWith("com.sun.")
        || name.startsWith("org.w3c.")
        || name.startsWith("org.xml.")
        || name.startsWith("[");
  }
}
