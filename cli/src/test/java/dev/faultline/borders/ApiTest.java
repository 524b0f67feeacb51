package dev.faultline.borders;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.faultline.spectra.Api;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;

/** What is marked as API can be used without any unmarked type. */
public class ApiTest {
  private static final List<Path> MODULES =
      Stream.of("spectra", "sbfl", "engine")
          .map(name -> Path.of("..", name, "target/classes"))
          .toList();

  @Test
  public void whatTheApiExposesIsMarkedToo() {
    List<JavaMember> members =
        new ClassFileImporter()
            .importPaths(MODULES).stream()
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
