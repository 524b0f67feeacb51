package dev.faultline.engine;

import static dev.faultline.engine.Repository.proofs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;

/** Proofs through Maven and Gradle. Builds are slow, so each project has several faults. */
public class ProofBuildsIT {
  private static final String POM =
      """
      <project><modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <dependencies>
          <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
          <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.12.0</version></dependency>
          <dependency><groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-stdlib</artifactId><version>2.0.21</version></dependency>
          <dependency><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.38</version></dependency>
        </dependencies>
        <build><plugins>
          <plugin>
            <groupId>org.jetbrains.kotlin</groupId><artifactId>kotlin-maven-plugin</artifactId><version>2.0.21</version>
            <configuration><sourceDirs><dir>src/main/kotlin</dir></sourceDirs></configuration>
            <executions><execution><goals><goal>compile</goal></goals></execution></executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId><version>3.14.0</version>
            <configuration><proc>full</proc></configuration>
          </plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
        </plugins></build>
      </project>
      """;

  @Rule public final Suites suites = new Suites();

  @Test
  public void mavenWithADependencyKotlinAndLombok() throws IOException {
    Repository repository = new Repository(suites.path("shop"));
    repository.file("pom.xml", POM);
    repository.file("src/main/kotlin/Fee.kt", "fun fee(): Int {\n  return 2\n}\n");
    repository.main(
        "Item", "@lombok.Getter int price = 5;", "int twice() { return 2 * getPrice(); }");
    repository.test(
        "ShopTest",
        "dependency: assertEquals(\"3.12.0\", org.apache.commons.lang3.Range.class.getPackage().getImplementationVersion());",
        "kotlin: assertEquals(2, FeeKt.fee());",
        "lombok: assertEquals(10, new Item().twice());");
    repository.commit("Start");
    repository.edit("pom.xml", "3.12.0", "3.14.0");
    repository.edit("Fee.kt", "2", "3");
    repository.edit("Item.java", "2 *", "3 *");

    assertThat(proofs(run(repository)))
        .containsExactlyInAnyOrder(
            "dependency proved pom.xml:6", "kotlin proved Fee.kt:2", "lombok proved Item.java:3");
  }

  @Test
  public void gradleWithTwoModulesAResourceAWrongTestAndAnOldFault() throws IOException {
    assumeTrue("gradle is not on the PATH", Suites.hasGradle());
    Repository repository = new Repository(suites.path("shop"));
    repository.file("settings.gradle", "include 'core', 'app'");
    repository.file("core/build.gradle", "plugins { id 'java' }");
    repository.file(
        "app/build.gradle",
        "plugins { id 'java' }\n"
            + "dependencies { implementation project(':core'), fileTree('../lib') }");
    for (Path jar : Suites.JUNIT4) {
      Files.copy(
          jar, Files.createDirectories(repository.root.resolve("lib")).resolve(jar.getFileName()));
    }
    repository.file("core/src/main/resources/rate.txt", "3");
    repository.main(
        "core/Tax",
        "public static final int RATE = 5;",
        "",
        "public static int old() { return 1; }");
    repository.main("app/Bill", "static int gross(int net) { return net + Tax.RATE; }");
    repository.test(
        "app/BillTest",
        "modules: assertEquals(15, Bill.gross(10));",
        "resource: assertEquals('3', Tax.class.getResourceAsStream(\"/rate.txt\").read());",
        "wrong: assertEquals(1, Tax.old());",
        "old: assertEquals(7, Tax.old());");
    repository.commit("Start");
    repository.edit("Tax.java", "= 5", "= 6");
    repository.edit("Tax.java", "return 1", "return 2 - 1");
    repository.edit("rate.txt", "3", "4");
    repository.edit("BillTest.java", "(1,", "(2,");

    assertThat(proofs(run(repository)))
        .containsExactlyInAnyOrder(
            "modules proved Tax.java:2",
            "resource proved rate.txt:1",
            "wrong test-changed BillTest.java:4",
            "old older the test fails there too");
  }

  private Result run(Repository repository) throws IOException {
    return Faultline.run(Project.in(repository.root), suites.options().since("HEAD"));
  }
}
