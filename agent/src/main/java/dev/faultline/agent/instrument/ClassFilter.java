package dev.faultline.agent.instrument;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which classes are traced: by their names, and then by the place that they come from. */
public final class ClassFilter {
  private static final String[] NEVER = {"java/", "jdk/", "sun/", "dev/faultline/agent/"};

  /** The JDK's other packages, and what runs tests or fakes objects. {@code include} overrules. */
  private static final String[] TOOLS = {
    "junit/",
    "org/junit/",
    "org/testng/",
    "org/opentest4j/",
    "org/apiguardian/",
    "org/hamcrest/",
    "org/assertj/",
    "com/google/common/truth/",
    "org/mockito/",
    "org/easymock/",
    "org/powermock/",
    "org/jmock/",
    "mockit/",
    "org/aspectj/weaver/",
    "org/aspectj/bridge/",
    "org/aspectj/util/",
    "org/aspectj/apache/",
    "org/aspectj/asm/",
    "aj/org/objectweb/",
    "javassist/",
    "io/opentelemetry/javaagent/",
    "org/objenesis/",
    // In one piece, shading would rewrite this to the name of the agent's own copy.
    "net/".concat("bytebuddy/"),
    "net/sf/cglib/",
    "org/jacoco/",
    "com/gzoltar/",
    "org/pitest/",
    "org/gradle/",
    "worker/org/gradle/",
    "net/rubygrapefruit/",
    "org/apache/maven/surefire/",
    "org/apache/maven/plugin/surefire/",
    "com/intellij/rt/",
    "org/codehaus/plexus/classworlds/",
    "org/junitpioneer/",
    "org/spockframework/",
    "spock/",
    "io/kotest/",
    "io/mockk/",
    "kotlin/test/",
    "kotlin/reflect/jvm/",
    "kotlin/reflect/full/",
    "kotlinx/coroutines/debug/",
    "io/github/classgraph/",
    "nonapi/io/github/classgraph/",
    "io/cucumber/",
    "net/jqwik/",
    "com/beust/jcommander/",
    "dev/faultline/engine/",
    "dev/faultline/runner/",
    "org/codehaus/groovy/",
    "org/apache/groovy/",
    "groovyjarjar",
    "groovy/"
  };

  /** Packages that the JDK shares with libraries, so the name does not tell. */
  private static final String[] MAYBE_JDK = {"javax/", "com/sun/", "org/w3c/", "org/xml/"};

  private static final String[] GENERATED = {
    "$$Lambda",
    "$MockitoMock$",
    "$SpockMock$",
    "$$EnhancerBy",
    "$$FastClassBy",
    "CGLIB$$",
    "$Proxy",
    "$$$EasyMock"
  };

  private final @Nullable Pattern include;
  private final @Nullable Pattern exclude;

  private final @Nullable Pattern modelled;
  private final Frameworks frameworks;

  /** Null if the name alone decides. */
  private final @Nullable Libraries libraries;

  /** Globs on binary names. With any {@code include}, nothing else is traced. */
  public ClassFilter(List<String> include, List<String> exclude) {
    this(include, exclude, Collections.emptyList(), new Frameworks(Collections.emptyList()), null);
  }

  /** The {@code modelled} classes have rules of the user's, which apply only to untraced code. */
  public ClassFilter(
      List<String> include, List<String> exclude, List<String> modelled, Frameworks frameworks) {
    this(include, exclude, modelled, frameworks, include.isEmpty() ? new Libraries() : null);
  }

  private ClassFilter(
      List<String> include,
      List<String> exclude,
      List<String> modelled,
      Frameworks frameworks,
      @Nullable Libraries libraries) {
    this.include = compile(include);
    this.exclude = compile(exclude);
    this.modelled = compile(modelled);
    this.frameworks = frameworks;
    this.libraries = libraries;
  }

  private static @Nullable Pattern compile(List<String> globs) {
    if (globs.isEmpty()) {
      return null;
    }
    StringBuilder regex = new StringBuilder();
    for (String glob : globs) {
      String quoted = Pattern.quote(glob.replace('.', '/'));
      regex.append(regex.length() == 0 ? "" : "|");
      regex.append(quoted.replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q")).append("(\\$.*)?");
    }
    return Pattern.compile(regex.toString());
  }

  boolean accepts(String name) {
    if (name.startsWith("[") || isNeverTraced(name) || isGenerated(name)) {
      return false;
    }
    if (exclude != null && exclude.matcher(name).matches()) {
      return false;
    }
    return include == null ? !startsWithAny(name, TOOLS) : include.matcher(name).matches();
  }

  /**
   * For a class that is accepted by name: whether it is still traced, given where it comes from.
   */
  boolean acceptsFrom(String name, String location) {
    // Production code stays traced, since its lines could otherwise never be suspects.
    if (isModelled(name) && (!frameworks.isBuilt(location) || ProjectUses.holdsTests(location))) {
      return false;
    }
    return include != null
        || (!frameworks.holds(name, location)
            && (libraries == null || libraries.pays(name, location, frameworks)));
  }

  /** Whether a class that other code names will be traced, whichever loader defines it. */
  boolean surelyAccepts(String name) {
    return accepts(name)
        && !isModelled(name)
        && !startsWithAny(name, MAYBE_JDK)
        && (include != null || !Frameworks.mayHold(name))
        && (libraries == null || libraries.surelyPays(name));
  }

  private boolean isModelled(String name) {
    return modelled != null && modelled.matcher(name).matches();
  }

  static boolean isNeverTraced(String name) {
    return startsWithAny(name, NEVER);
  }

  private static boolean isGenerated(String name) {
    if (name.indexOf('$') >= 0) {
      if (name.contains("$Subclass") && name.matches(".*\\$Subclass\\d+")) {
        // MockK's mocks.
        return true;
      }
      for (String mark : GENERATED) {
        int at = name.indexOf(mark);
        // A proxy is $Proxy12; Outer$ProxyFactory is the user's.
        if (at >= 0 && (!mark.equals("$Proxy") || at == name.lastIndexOf('/') + 1)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean startsWithAny(String name, String[] prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
