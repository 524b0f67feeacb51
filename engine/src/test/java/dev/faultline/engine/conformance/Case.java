package dev.faultline.engine.conformance;

import dev.faultline.spectra.Location;
import dev.faultline.spectra.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One test of {@code XTest}, with the markers that name it in {@code X}. They are model-labelled.
 */
record Case(String test, List<Claim> claims) {
  record Claim(Marker marker, Location location, String code) {}

  private static final Pattern MARKER = Pattern.compile("\\b(\\w+)\\(([\\w, ]+)\\)");

  static List<Case> in(Path main) throws IOException {
    Map<String, Case> cases = new TreeMap<>();
    for (Path source : Compiler.sources(main)) {
      String file = main.relativize(source).toString().replace('\\', '/');
      String testClass = file.replace(".java", "Test").replace('/', '.');
      List<String> lines = Files.readAllLines(source);
      for (int line = 1; line <= lines.size(); line++) {
        String[] parts = lines.get(line - 1).split("//", 2);
        Matcher found = MARKER.matcher(parts.length == 2 ? parts[1] : "");
        while (found.find()) {
          Marker marker = Marker.valueOf(found.group(1).toUpperCase(Locale.ROOT));
          for (String method : found.group(2).split(", *")) {
            cases
                .computeIfAbsent(testClass + "#" + method, id -> new Case(id, new ArrayList<>()))
                .claims
                .add(new Claim(marker, new Location(file, line), parts[0].strip()));
          }
        }
      }
    }
    return List.copyOf(cases.values());
  }

  /** A test must fail if its name says so. */
  Outcome outcome() {
    return test.matches("(?i).*#.*fails.*") ? Outcome.FAILED : Outcome.PASSED;
  }

  /** Only the cases that exhaust a resource may get an approximate row. */
  boolean exhausts() {
    return test.contains(".LimitsTest#");
  }

  @Override
  public String toString() {
    return test;
  }
}
