package dev.faultline.engine.paths;

import dev.faultline.engine.paths.TestClass.Kind;
import dev.faultline.runner.Framework;
import dev.faultline.runner.TestPatterns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/** Tells from class files which classes hold tests, and for which framework. */
final class TestDiscovery {
  private static final String TESTABLE = "org/junit/platform/commons/annotation/Testable";
  private static final String PLATFORM_SUITE = "org/junit/platform/suite/api/Suite";
  private static final String RUN_WITH = "org/junit/runner/RunWith";
  private static final String KOTEST_SPEC = "io/kotest/core/spec/Spec";
  private static final String TESTNG = "org/testng/annotations/";
  private static final Set<String> GATHERING =
      Set.of(
          "org/junit/runners/Suite$SuiteClasses",
          "org/junit/experimental/runners/Enclosed",
          "org/junit/platform/runner/JUnitPlatform",
          PLATFORM_SUITE);

  private final Set<String> known;
  private final ClassFiles files;
  private final Set<String> names = new TreeSet<>();
  private final Map<String, Boolean> testable = new HashMap<>();

  private TestDiscovery(Set<String> known, ClassFiles files) {
    this.known = known;
    this.files = files;
  }

  /**
   * Suites come first, the most inclusive at the top; the other classes follow by name.
   *
   * @param wanted the binary names of the classes to look at
   * @param known those in which a build has run tests
   */
  static List<TestClass> find(
      List<Path> roots, Predicate<String> wanted, Set<String> known, ClassFiles files)
      throws IOException {
    TestDiscovery discovery = new TestDiscovery(known, files);
    for (Path root : roots) {
      discovery.names.addAll(ClassFiles.list(root));
    }
    return discovery.find(wanted);
  }

  private List<TestClass> find(Predicate<String> wanted) {
    List<TestClass> found = new ArrayList<>();
    Set<String> outers = new HashSet<>();
    Map<String, Integer> reach = new HashMap<>();
    for (String name : names) {
      ClassHeader header = wanted.test(name.replace('/', '.')) ? files.header(name) : null;
      if (header == null || header.dependent) {
        continue;
      }
      boolean onlyByName = TestPatterns.spellings(name).stream().anyMatch(outers::contains);
      List<ClassHeader> hierarchy = hierarchy(header);
      // An abstract JUnit 3 test nests classes that only its own suite can construct.
      if (any(hierarchy, type -> type.hasJUnit3Method)
          && any(hierarchy, type -> type.supertypes.contains("junit/framework/TestCase"))) {
        outers.add(name);
      }
      for (Framework framework : frameworks(header, hierarchy)) {
        Kind kind = kind(hierarchy);
        boolean part =
            kind == Kind.PLAIN && framework == Framework.JUNIT3 && !header.hasJUnit3Constructor;
        TestClass test =
            new TestClass(name.replace('/', '.'), framework, part ? Kind.PART : kind, onlyByName);
        found.add(test);
        outers.add(name);
        reach.put(test.name(), test.kind() == Kind.SUITE ? reach(name, new HashSet<>()) : 0);
      }
    }
    found.sort(Comparator.comparingInt(test -> -reach.getOrDefault(test.name(), 0)));
    return found;
  }

  private List<Framework> frameworks(ClassHeader header, List<ClassHeader> hierarchy) {
    List<Framework> frameworks = new ArrayList<>();
    boolean concrete = (header.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0;
    boolean isPublic = (header.access & Opcodes.ACC_PUBLIC) != 0;
    boolean platform = concrete && isTestable(hierarchy, new HashSet<>());
    boolean runWith = any(hierarchy, type -> type.classAnnotations.contains(RUN_WITH));
    boolean testCase = any(hierarchy, type -> type.supertypes.contains("junit/framework/TestCase"));
    boolean junit4 = any(hierarchy, type -> type.memberAnnotations.contains("org/junit/Test"));
    boolean junit3 =
        isPublic
            && concrete
            && (any(hierarchy, type -> type.hasSuiteMethod)
                || (testCase && any(hierarchy, type -> type.hasJUnit3Method)));
    if (concrete && (junit4 || (runWith && !platform))) {
      frameworks.add(Framework.JUNIT4);
    } else if (junit3) {
      boolean ignored = header.classAnnotations.contains("org/junit/Ignore");
      frameworks.add(ignored ? Framework.JUNIT4 : Framework.JUNIT3);
    }
    if (platform) {
      frameworks.add(Framework.PLATFORM);
    }
    if (concrete && any(hierarchy, TestDiscovery::isTestNg)) {
      frameworks.add(Framework.TESTNG);
    }
    // An engine of the Platform need not mark its classes.
    if (frameworks.isEmpty()
        && concrete
        && !testCase
        && (any(hierarchy, type -> type.supertypes.contains(KOTEST_SPEC))
            || (known.contains(header.name.replace('/', '.')) && files.find(TESTABLE) != null))) {
      frameworks.add(Framework.PLATFORM);
    }
    return frameworks;
  }

  private static boolean isTestNg(ClassHeader type) {
    return type.classAnnotations.contains(TESTNG + "Test")
        || type.memberAnnotations.contains(TESTNG + "Test")
        || type.memberAnnotations.contains(TESTNG + "Factory");
  }

  private Kind kind(List<ClassHeader> hierarchy) {
    Kind kind = Kind.PLAIN;
    for (ClassHeader type : hierarchy) {
      if (type.classAnnotations.stream().anyMatch(GATHERING::contains)
          || type.named.stream().anyMatch(GATHERING::contains)
          || (type.hasSuiteMethod && type.named.stream().anyMatch(other -> isOther(other, type)))) {
        return Kind.SUITE;
      }
      kind = type.hasSuiteMethod || type.classAnnotations.contains(RUN_WITH) ? Kind.CUSTOM : kind;
    }
    return kind;
  }

  /** Whether a class that {@code suite()} names could also be found on its own. */
  private boolean isOther(String name, ClassHeader suite) {
    ClassHeader other =
        names.contains(name) && !name.equals(suite.name) ? files.header(name) : null;
    return other != null && !other.dependent && !frameworks(other, hierarchy(other)).isEmpty();
  }

  private int reach(String name, Set<String> seen) {
    ClassHeader header = names.contains(name) && seen.add(name) ? files.header(name) : null;
    if (header != null) {
      header.named.forEach(member -> reach(member, seen));
    }
    return seen.size();
  }

  /** The Platform's engines mark their annotations as testable, at any remove. */
  private boolean isTestable(List<ClassHeader> hierarchy, Set<String> seen) {
    for (ClassHeader type : hierarchy) {
      if (type.classAnnotations.stream().anyMatch(this::marksTest)
          || type.memberAnnotations.stream().anyMatch(this::marksTest)) {
        return true;
      }
      for (String name : type.innerClasses) {
        ClassHeader inner = seen.add(name) ? files.header(name) : null;
        if (inner != null && isTestable(hierarchy(inner), seen)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean marksTest(String annotation) {
    if (annotation.equals(TESTABLE) || annotation.equals(PLATFORM_SUITE)) {
      return true;
    }
    // False while it is being worked out, since annotations annotate each other.
    if (testable.putIfAbsent(annotation, false) == null) {
      ClassHeader header = files.header(annotation);
      testable.put(
          annotation,
          header == null
              ? annotation.equals("org/junit/jupiter/api/Test")
              : header.classAnnotations.stream().anyMatch(this::marksTest));
    }
    return testable.getOrDefault(annotation, false);
  }

  /** The class and those of its supertypes that the class path has. */
  private List<ClassHeader> hierarchy(ClassHeader header) {
    Set<String> seen = new LinkedHashSet<>(List.of(header.name));
    List<ClassHeader> hierarchy = new ArrayList<>(List.of(header));
    for (int i = 0; i < hierarchy.size(); i++) {
      for (String name : hierarchy.get(i).supertypes) {
        ClassHeader supertype = seen.add(name) ? files.header(name) : null;
        if (supertype != null) {
          hierarchy.add(supertype);
        }
      }
    }
    return hierarchy;
  }

  private static boolean any(List<ClassHeader> hierarchy, Predicate<ClassHeader> test) {
    return hierarchy.stream().anyMatch(test);
  }
}
