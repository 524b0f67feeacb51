package dev.faultline.engine.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.engine.Options;
import dev.faultline.engine.conformance.Case.Claim;
import dev.faultline.engine.conformance.Marker.Place;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Holds each row against the markers in src/test/resources/conformance. */
@RunWith(Parameterized.class)
public class ConformanceIT {
  @Parameterized.Parameter public Build build;

  @Parameterized.Parameter(1)
  public Case marked;

  private static List<Build> builds() {
    Optional<Jdk> here = Optional.of(Jdk.CURRENT);
    Optional<Jdk> eight = Jdk.find(version -> version == 8).or(() -> here);
    Optional<Jdk> eleven = Jdk.find(version -> version == 11).or(() -> here);
    Optional<Jdk> newest = Jdk.find(version -> version >= 25);
    return List.of(
        new Build(
            "javac 17", here, jdk -> Compiler.javac(17), "java1", "java8", "java17", "libraries"),
        new Build("javac 25", newest, Compiler::javacOf, "java1", "java8", "java17", "java25"),
        new Build("javac 8", eight, jdk -> Compiler.javac(8), "java1", "java8"),
        new Build("ECJ 8", eleven, jdk -> Compiler.ecj("1.8"), "java1", "java8"),
        new Build("ECJ 5", here, jdk -> Compiler.ecj("1.5"), "java1"),
        // Compiles finally to subroutines.
        new Build("ECJ 1.4", here, jdk -> Compiler.ecj("1.4"), "java1").safeOnly(),
        new Build("exclude", here, jdk -> Compiler.javac(17), "options")
            .with(options -> ownAssertion(options).exclude(List.of("vendor.*"))),
        new Build("include", here, jdk -> Compiler.javac(17), "options")
            .with(options -> ownAssertion(options).include(List.of("app.*"))));
  }

  private static Options ownAssertion(Options options) {
    return options.assertions(List.of("vendor.Checks#same"));
  }

  @Parameterized.Parameters(name = "{0}: {1}")
  public static List<Object[]> cases() throws IOException {
    List<Object[]> cases = new ArrayList<>();
    for (Build build : builds()) {
      build.cases().forEach(marked -> cases.add(new Object[] {build, marked}));
    }
    return cases;
  }

  @Test
  public void matchesItsMarkers() {
    Rows rows = build.rows();
    Row row = rows.of(marked.test());
    assertThat(row.outcome()).as("%s", row.failure()).isEqualTo(marked.outcome());
    assertThat(row.slice().lines().minus(row.slice().relevant()).toArray()).isEmpty();
    assertThat(row.slice().relevant().minus(row.hit()).toArray()).isEmpty();
    assertThat(row.slice().inherited().intersection(row.hit()).toArray()).isEmpty();

    boolean exact = build.isExact() && !marked.exhausts();
    List<String> wrong = new ArrayList<>();
    if (exact && row.status() == Status.APPROXIMATE) {
      wrong.add("the row is approximate: " + row.reason());
    }
    for (Claim claim : marked.claims()) {
      Place place = rows.place(row, claim.location());
      if (exact ? !claim.marker().allows(place) : !claim.marker().allowsOrExceeds(place)) {
        wrong.add(
            "%s is marked %s, and is in %s: %s"
                .formatted(claim.location(), claim.marker(), place, claim.code()));
      }
    }
    assertThat(wrong).withFailMessage(() -> String.join("\n", wrong)).isEmpty();
  }
}
