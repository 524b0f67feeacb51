package dev.faultline.benchmarks.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.library.Models;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ModelCheckerIT {
  private static final String OWN_JDK = System.getProperty("java.home");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aSampleOfTheModelsHoldsOnEachJdk() throws Exception {
    List<String> homes = new ArrayList<>(List.of(OWN_JDK));
    homes.addAll(
        List.of(System.getenv().getOrDefault("FAULTLINE_TEST_JDKS", "").split(File.pathSeparator)));
    homes.removeIf(String::isEmpty);
    Random random = new Random(1);
    for (String home : homes) {
      ModelReport report =
          checker(home).checkSome(new Models(List.of()), 1, method -> random.nextInt(20) == 0);
      assertThat(report.missing()).as(home).isEmpty();
      assertThat(report.called()).as(home).isGreaterThan(200);
    }
  }

  @Test
  public void catchesEachKindOfWrongRule() throws Exception {
    List<String> wrong =
        List.of(
            "[java.io.ByteArrayOutputStream]",
            "writeTo : peeks=this",
            "[java.util.regex.Matcher]",
            "group() : peeks=this",
            "[java.util.ArrayList]",
            "subList : peeks=this",
            "[java.lang.String]",
            "toUpperCase() : pure",
            "[java.util.Locale]",
            "setDefault(Ljava/util/Locale;) : pure");
    String methods =
        ".*(ByteArrayOutputStream#writeTo|Matcher#group|\\.ArrayList#subList|String#toUpperCase|Locale#setDefault)\\(.*";
    ModelChecker checker = checker(OWN_JDK);

    assertThat(
            checker
                .checkSome(new Models(List.of(), wrong), 1, each -> each.matches(methods))
                .missing())
        .extracting(each -> each.replaceAll(".*#(\\w+)\\(.*:", "$1:"))
        .contains(
            "writeTo: call -> 0",
            "group: before held this -> result",
            "subList: after result -> this",
            "toUpperCase: @locale -> result",
            "setDefault: call -> @locale");
    assertThat(checker.checkSome(new Models(List.of()), 1, each -> each.matches(methods)).missing())
        .isEmpty();
  }

  private ModelChecker checker(String javaHome) throws Exception {
    return new ModelChecker(
        Path.of(javaHome), Path.of("src/main/java").toAbsolutePath(), folder.newFolder().toPath());
  }
}
