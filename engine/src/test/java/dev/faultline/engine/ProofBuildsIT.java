package dev.faultline.engine;

import static dev.faultline.engine.Repository.proofs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.Assume.assumeTrue;

import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Before;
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

  private static final String PARENT =
      """
      <project><modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId><artifactId>shop</artifactId><version>1</version><packaging>pom</packaging>
        <modules><module>core</module><module>app</module></modules>
        <properties><maven.compiler.release>11</maven.compiler.release></properties>
        <build><plugins>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.0</version></plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.4</version></plugin>
        </plugins></build>
      </project>
      """;

  private static final String MODULE =
      """
      <project><modelVersion>4.0.0</modelVersion>
        <parent><groupId>example</groupId><artifactId>shop</artifactId><version>1</version></parent>
        <artifactId>%s</artifactId>
        <dependencies>%s</dependencies>
      </project>
      """;

  private static final String APP_DEPENDENCIES =
      """
      <dependency><groupId>example</groupId><artifactId>core</artifactId><version>1</version></dependency>
      <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
      """;

  /** Lombok is not on the tests' class path here, so only Gradle can compile its class. */
  private static final String GRADLE_BUILD =
      """
      plugins { id 'java'; id 'org.jetbrains.kotlin.jvm' version '2.2.21' }
      repositories { mavenCentral() }
      dependencies {
        compileOnly 'org.projectlombok:lombok:1.18.38'
        annotationProcessor 'org.projectlombok:lombok:1.18.38'
        implementation 'org.apache.commons:commons-lang3:3.12.0'
        testImplementation 'junit:junit:4.13.2'
      }
      """;

  private static final String GRADLE_PROPERTIES =
      """
      kotlin.compiler.execution.strategy=in-process
      org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC
      """;

  @Rule public final Suites suites = new Suites();

  private Repository repository;

  @Before
  public void createRepository() throws IOException {
    repository = new Repository(suites.path("shop"));
  }

  @Test
  public void mavenWithADependencyKotlinAndLombok() throws IOException {
    repository.file("pom.xml", POM);

    provesADependencyKotlinAndLombok("pom.xml");
  }

  @Test
  public void gradleWithADependencyKotlinAndLombok() throws IOException {
    assumeTrue("gradle is not on the PATH", Suites.hasGradle());
    repository.file("settings.gradle", "pluginManagement { repositories { mavenCentral() } }");
    repository.file("gradle.properties", GRADLE_PROPERTIES);
    repository.file("build.gradle", GRADLE_BUILD);

    provesADependencyKotlinAndLombok("build.gradle");
  }

  /** The dependency is on line 6 of the build file. */
  private void provesADependencyKotlinAndLombok(String buildFile) throws IOException {
    repository.file("src/main/kotlin/Fee.kt", "fun fee(): Int {\n  return 2\n}\n");
    repository.main(
        "Item", "@lombok.Getter int price = 5;", "int twice() { return 2 * getPrice(); }");
    repository.test(
        "ShopTest",
        "dependency: assertEquals(\"3.12.0\", org.apache.commons.lang3.Range.class.getPackage().getImplementationVersion());",
        "kotlin: assertEquals(2, FeeKt.fee());",
        "lombok: assertEquals(10, new Item().twice());");
    repository.commit("Start");
    repository.edit(buildFile, "3.12.0", "3.14.0");
    repository.edit("Fee.kt", "2", "3");
    repository.edit("Item.java", "2 *", "3 *");

    assertThat(proofs(run()))
        .containsExactlyInAnyOrder(
            "dependency proved " + buildFile + ":6",
            "kotlin proved Fee.kt:2",
            "lombok proved Item.java:3");
  }

  @Test
  public void mavenWithTwoModulesAResourceAWrongTestAndAnOldFault() throws IOException {
    repository.file("pom.xml", PARENT);
    repository.file("core/pom.xml", MODULE.formatted("core", ""));
    repository.file("app/pom.xml", MODULE.formatted("app", APP_DEPENDENCIES));

    provesTwoModulesAResourceAWrongTestAndAnOldFault();
  }

  @Test
  public void gradleWithTwoModulesAResourceAWrongTestAndAnOldFault() throws IOException {
    assumeTrue("gradle is not on the PATH", Suites.hasGradle());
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

    provesTwoModulesAResourceAWrongTestAndAnOldFault();
  }

  private void provesTwoModulesAResourceAWrongTestAndAnOldFault() throws IOException {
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

    assertThat(proofs(run()))
        .containsExactlyInAnyOrder(
            "modules proved Tax.java:2",
            "resource proved rate.txt:1",
            "wrong test-changed BillTest.java:4",
            "old older the test fails there too");
  }

  private Result run() throws IOException {
    return Faultline.run(Project.in(repository.root), suites.options().since("HEAD"));
  }
}
