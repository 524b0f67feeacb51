package dev.faultline.studies.evolution;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Which kinds of code a commit changed. */
public enum ChangeKind {
  SOURCE,
  TEST,
  BOTH,
  NON_CODE;

  private static final Pattern CODE = Pattern.compile("(?s).*\\.(?:java|kt|scala|groovy)");
  private static final Pattern TEST_FOLDER =
      Pattern.compile("(?:^|/)(?:src/it|tests?|test[A-Z_-][^/]*|[^/]*(?:Test|[_-]test)s?)/");

  static ChangeKind of(Collection<String> paths) {
    List<String> code = paths.stream().filter(CODE.asMatchPredicate()).toList();
    long tests = code.stream().filter(ChangeKind::isTest).count();
    if (tests == 0) {
      return code.isEmpty() ? NON_CODE : SOURCE;
    }
    return tests == code.size() ? TEST : BOTH;
  }

  /** The paper takes any path with "test" in it, which would also take Contest.java. */
  private static boolean isTest(String path) {
    return !("/" + path).contains("/src/main/") && TEST_FOLDER.matcher(path).find();
  }

  /** The spelling in every output. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
