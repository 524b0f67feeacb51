package dev.faultline.borders;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.faultline.spectra.Api;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A program written against a released API still compiles and links. */
public class ApiTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void nothingThatWasReleasedIsBroken() throws IOException {
    for (String release : ReleasedApi.versions()) {
      assertThat(new ReleasedApi(ReleasedApi.sources(release), folder.newFolder()).breaks())
          .as("breaks against %s", release)
          .isEmpty();
    }
  }

  /** Had the release been as edited here, today's classes would break it. */
  @Test
  public void binaryAndSourceBreaksAreNoticed() throws IOException {
    Map<String, String> sources = ReleasedApi.sources("0.1.0");
    sources.replaceAll(
        (name, text) ->
            text.replace("int size()", "long size()")
                .replace("Options options) throws IOException", "Options options)")
                .replace("List<Suspect> suspects()", "List<String> suspects()")
                .replace("Step(int parent, ", "Step(")
                .replace("PASSED, FAILED", "PASSED, LOST, FAILED"));
    assertThat(String.join("\n", new ReleasedApi(sources, folder.newFolder()).breaks()))
        .contains(
            "ElementSet.size: METHOD_RETURN_TYPE_CHANGED",
            "Faultline.run: METHOD_NOW_THROWS_CHECKED_EXCEPTION",
            "Ranking.suspects: METHOD_RETURN_TYPE_GENERICS_CHANGED",
            "Step.<init>: CONSTRUCTOR_REMOVED",
            "Outcome.LOST: FIELD_REMOVED");
  }

  @Test
  public void whatTheApiExposesIsMarkedToo() {
    List<JavaMember> members =
        new ClassFileImporter()
            .importPaths(ReleasedApi.MODULES).stream()
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .filter(member -> member.isAnnotatedWith(Api.class) || isMarked(member.getOwner()))
                .toList();
    assertThat(members).extracting(JavaMember::getName).contains("run", "read", "suspects", "hit");
    assertThat(members.stream().flatMap(ApiTest::unmarkedTypesOf)).isEmpty();
  }

  private static Stream<String> unmarkedTypesOf(JavaMember member) {
    return member.getAllInvolvedRawTypes().stream()
        .filter(type -> type.getName().startsWith("dev.faultline.") && !isMarked(type))
        .map(type -> type.getName() + " needs @Api, for " + member.getFullName());
  }

  private static boolean isMarked(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && (type.isAnnotatedWith(Api.class)
            || type.getEnclosingClass().filter(ApiTest::isMarked).isPresent());
  }
}
