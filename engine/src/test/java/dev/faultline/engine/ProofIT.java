package dev.faultline.engine;

import static dev.faultline.engine.Repository.proofs;
import static dev.faultline.engine.Suites.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.sbfl.diagnosis.Diagnosis;
import dev.faultline.spectra.Proof;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;

/** Proofs on compiled classes. One run has many faults, each beside the others' innocent edits. */
public class ProofIT {
  private static final String SETTINGS = "rate=3\r\ndb.password=CANARY-1\r\nend=1\r\n";

  @Rule public final Suites suites = new Suites();

  private Repository repository;

  @Before
  public void createRepository() throws IOException {
    repository = new Repository(suites.path("my shop"));
  }

  @Test
  public void provesChangesToCodeAndNamesTheirCommits() throws IOException {
    repository.main(
        "Order",
        "static int grams(int... counts) { int grams = 0;",
        "  for (int count : counts)",
        "    grams += 250 * count;",
        "  return grams; }");
    repository.test(
        "OrderTest",
        "ten: assertEquals(2500, Order.grams(10));",
        "two: assertEquals(750, Order.grams(1, 2));",
        "none: assertEquals(250, Order.grams(0));");
    repository.main("Limits", "static final int MAX = 5;");
    repository.main("Derived", "static final int TWICE = 2 * Limits.MAX;");
    repository.main("Door", "static boolean admits(int n) { return n <= Derived.TWICE; }");
    repository.test("DoorTest", "constant: assertTrue(Door.admits(10));");
    repository.main("Tax", "static int of(int net) { return net / 5; }");
    repository.main("Bill", "static int gross(int net) {", "  return net + Tax.of(net); }");
    repository.test("BillTest", "renamed: assertEquals(120, Bill.gross(100));");
    repository.main("Name", "static String of(String s) {", "  s = s.trim();", "  return s; }");
    repository.test("NameTest", "deleted: assertEquals(\"a\", Name.of(\" a \"));");
    repository.main(
        "Sum", "static int of() {", "  int a = 5;", "", "  int b = 5;", "  return a + b; }");
    repository.test("SumTest", "either: assertTrue(Sum.of() < 14);");
    repository.main(
        "Age",
        "static int of(int years) {",
        "  if (years >= 18)",
        "    return 9;",
        "  return 0; }");
    repository.test("AgeTest", "branch: assertEquals(9, Age.of(18));");
    repository.main(
        "Pin",
        "static void check(int digits) {",
        "  int least = 4;",
        "  if (digits < least)",
        "    throw new IllegalStateException();",
        "}");
    repository.test(
        "PinTest", "thrown: assertThrows(IllegalStateException.class, () -> Pin.check(3));");
    repository.commit("Start");
    repository.edit("Order.java", "250 * count", "count * 250");
    repository.commit("Swap");
    repository.edit("Order.java", "count * 250", "250");
    String guilty = repository.commit("Tidy Order");
    repository.edit("Order.java", "250;", "250; // each");
    repository.edit("Name.java", "  s = s.trim();\n", "");
    String deletion = repository.commit("Comment");
    repository.edit("Limits.java", "5", "4");
    repository.edit("Tax.java", "of(int net) { return net / 5", "on(int net) { return net / 4");
    repository.edit("Bill.java", "Tax.of", "Tax.on");
    repository.edit("Sum.java", "5", "7");
    repository.edit("Pin.java", "4", "3");
    repository.edit("Age.java", ">=", ">");

    Result result = run(options().since("HEAD~3").values(true));

    assertThat(proofs(result))
        .containsExactlyInAnyOrder(
            "ten proved Order.java:4",
            "two proved Order.java:4",
            "constant proved Limits.java:2",
            "renamed proved Tax.java:2 + Bill.java:3",
            "deleted proved Name.java:2",
            "branch proved Age.java:3",
            "thrown proved Pin.java:3",
            "either proved Sum.java:3");
    assertThat(
            Stream.of("#ten", "#constant", "#renamed", "#deleted", "#either", "#branch", "#thrown")
                .map(id -> differences(row(result, id).proof())))
        .containsExactly(
            "Order.java:5 grams() 250/2500 < Order.java:4 grams 250/2500",
            "Door.java:2 admits() false/true",
            "Bill.java:3 gross() 125/120 < Tax.java:2 on() 25/20",
            "Name.java:3 of() \" a \"/\"a\" < Name.java:3 s \" a \"/\"a\"",
            "Sum.java:6 of() 14/12 < Sum.java:3 a 7/5",
            "Age.java:5 of() 0/9 < Age.java:3  went on to line 5/went on to line 4",
            "PinTest.java:2  returned/threw < Pin.java:4  went on to line 6/went on to line 5"
                + " < Pin.java:3 least 3/4");
    Proof order = row(result, "#ten").proof();
    assertThat(order).isEqualTo(row(result, "#two").proof());
    assertThat(order.trials()).isEqualTo(1);
    assertThat(order.reversal().commit()).isEqualTo(new Proof.Commit(guilty, "Tidy Order"));
    assertThat(order.reversal().breaks()).containsExactly("OrderTest#none");
    assertThat(row(result, "#deleted").proof().reversal().commit().id()).isEqualTo(deletion);
    assertThat(row(result, "#constant").proof().reversal().commit()).isEqualTo(Proof.Commit.NONE);
    assertThat(Repository.places(row(result, "#either").proof().reversal().alternatives()))
        .isEqualTo("Sum.java:5");
  }

  @Test
  public void namesACallThatAHunkAdded() throws IOException {
    repository.main(
        "Gate",
        "static void open(int n) {}",
        "static void shut(int n) { IN.close(); }",
        "static final java.io.StringReader IN = new java.io.StringReader(\"a\");",
        "static void prepare() { open(1); }");
    repository.test("GateTest", "added: Gate.prepare(); Gate.IN.read();");
    repository.commit("Start");
    repository.edit("Gate.java", "open(1)", "shut(9); open(1)");

    Result result = run(options().since("HEAD").values(true));

    // The n of one method is not that of another.
    assertThat(differences(row(result, "#added").proof()))
        .isEqualTo("Gate.java:5  called Gate.shut()/did not");
  }

  @Test
  public void findsTheFirstDifferenceThoughAnEarlierFailureInitializedTheClasses()
      throws IOException {
    for (String name : List.of("A", "B", "C")) {
      repository.main(name, "static final int[] BASE = {1};");
    }
    repository.main(
        "Fee",
        "static int of() {",
        "  int extra = 1;",
        "  return extra + A.BASE[0] + B.BASE[0] + C.BASE[0]; }");
    repository.test("EarlyTest", "old: assertEquals(0, A.BASE[0] + B.BASE[0] + C.BASE[0]);");
    repository.test("FeeTest", "fee: assertEquals(4, Fee.of());");
    repository.commit("Start");
    repository.edit("Fee.java", "extra = 1", "extra = 2");

    Result result = run(options().since("HEAD").values(true));

    assertThat(differences(row(result, "#fee").proof()))
        .isEqualTo("Fee.java:4 of() 5/4 < Fee.java:3 extra 2/1");
    assertThat(Diagnosis.of(result).groups().get(0).rows()).containsExactly(row(result, "#fee"));
  }

  @Test
  public void provesChangesToOtherFilesAndBlamesNoneForAnOldFault() throws IOException {
    repository.file("src/main/resources/shop.properties", SETTINGS);
    repository.file("src/main/resources/logo.bin", "\0\1");
    repository.file("src/main/resources/page.txt", "a page\n");
    repository.file("data/limit.txt", "7");
    repository.main(
        "Load",
        "static byte[] of(String name) throws Exception {",
        "  java.net.URI file = Load.class.getResource(name).toURI();",
        "  return java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(file)); }");
    repository.test(
        "LoadTest",
        "setting: assertEquals('3', Load.of(\"shop.properties\")[5]);",
        "binary: assertEquals(1, Load.of(\"logo.bin\")[1]);",
        "moved: assertEquals(7, Load.of(\"page.txt\").length);",
        "nearby: assertEquals('7', new java.io.FileReader(\"data/limit.txt\").read());");
    repository.main("Calc", "static int twice(int n) {", "  int m = n;", "", "  return 3 * m; }");
    repository.test(
        "CalcTest",
        "old: assertEquals(4, Calc.twice(2));",
        "wrong: assertEquals(3, Calc.twice(1));");
    repository.main("Cart", "static int fee() { return 2; }", "", "");
    repository.commit("Start");
    repository.file(
        "src/main/resources/shop.properties", SETTINGS.replace("3", "4").replace("-1", "-2"));
    repository.file("src/main/resources/logo.bin", "\0\2");
    Path page = repository.root.resolve("src/main/resources/page.txt");
    Files.move(page, page.resolveSibling("index.txt"));
    repository.file("data/limit.txt", "8");
    repository.edit("Calc.java", "m = n", "m = n + 0");
    repository.edit("CalcTest.java", "(3,", "(5,");
    repository.main(
        "Cart",
        "static int fee() { return 3; }",
        "",
        "",
        "static int total(int n) { return n + fee(); }");
    repository.test("CartTest", "newApi: assertEquals(12, Cart.total(10));");
    repository.test("FreshTest", "fresh: assertEquals(6, Calc.twice(3));");

    Result result = run(options().since("HEAD"));

    assertThat(proofs(result))
        .containsExactlyInAnyOrder(
            "setting proved shop.properties:1",
            "binary proved logo.bin:1",
            "moved proved index.txt:1",
            "nearby proved limit.txt:1",
            "old older the test fails there too",
            "wrong test-changed CalcTest.java:3",
            "newApi proved Cart.java:2",
            "fresh older the test is new, and fails on that code too");
    assertThat(row(result, "#setting").proof().toString())
        .contains("rate=4")
        .doesNotContain("CANARY");
  }

  @Test
  public void failedTriesTheLastCommitAndStaleClassesProveNothing() throws IOException {
    repository.main("Fare", "static int of() { return 2; }");
    repository.main("Toll", "static int of() {", "  int n = 2;", "", "  return 2; }");
    repository.test(
        "FareTest", "fare: assertEquals(2, Fare.of());", "stale: assertEquals(2, Toll.of());");
    repository.commit("Start");
    repository.edit("Fare.java", "2", "3");
    String guilty = repository.commit("Raise");
    repository.edit("Toll.java", "return 2", "return 9");
    Project project = repository.compile();
    repository.edit("Toll.java", "9", "2");
    repository.edit("Toll.java", "n = 2", "n = 1");

    Result result = Faultline.run(project, options().failed(true));

    assertThat(proofs(result))
        .containsExactlyInAnyOrder(
            "fare proved Fare.java:2",
            "stale unknown with today's sources compiled anew, the test passes");
    assertThat(row(result, "#fare").proof().reversal().commit().id()).isEqualTo(guilty);
  }

  @Test
  public void luckProvesNothing() throws IOException {
    String passes = suites.path("passes").toUri().toString();
    repository.main("Dice", "static int of() { return 1 + new java.util.Random().nextInt(1); }");
    repository.test(
        "DiceTest",
        "twice: assertEquals(1, Dice.of());"
            + (" java.io.File passes = new java.io.File(new java.net.URI(\"" + passes + "\"));")
            + " new java.io.FileOutputStream(passes, true).write(0);"
            + " assertTrue(passes.length() <= 2);");
    repository.commit("Start");
    repository.edit("Dice.java", "1 +", "2 +");

    assertThat(proofs(run(options().since("HEAD"))))
        .containsExactly("twice unknown a reversal made the test pass, but not every time");
  }

  @Test
  public void aSingleFailureHasItsPeersAndItsFirstDifference() throws IOException {
    repository.main("Fare", "static int of() { return 2; }");
    repository.test(
        "FareTest",
        "fare: assertEquals(2, Fare.of());",
        "odd: assertEquals(1, Fare.of() % 2);",
        "paid: assertTrue(Fare.of() > 0);");
    repository.commit("Start");
    repository.edit("Fare.java", "2", "3");

    Proof proof = row(run(options().since("HEAD").values(true)), "#fare").proof();

    assertThat(proof.reversal().breaks()).containsExactly("FareTest#odd");
    assertThat(differences(proof)).isEqualTo("Fare.java:2 of() 3/2");
  }

  @Test
  public void aPassInTheWarmJvmAloneProvesNothing() throws IOException {
    repository.main("Fare", "static int of() { return 2; }");
    repository.test(
        "FareTest",
        "fare: assertEquals(2, Fare.of());"
            + " assertNotSame(ClassLoader.getSystemClassLoader(), Fare.class.getClassLoader());");
    repository.commit("Start");
    repository.edit("Fare.java", "2", "3");

    assertThat(proofs(run(options().since("HEAD").values(true))))
        .containsExactly(
            "fare unknown a reversal made the test pass once, but not again in a new JVM");
  }

  @Test
  public void reversalsThatNeverEndLeaveTimeForTheOthers() throws IOException {
    repository.main(
        "Walk",
        "static int of() throws Exception {",
        "  int from = 1;",
        "",
        "  int to = 1;",
        "  while (from != to) Thread.sleep(100);",
        "  return from + to; }");
    repository.test("WalkTest", "walk: assertEquals(2, Walk.of());");
    repository.commit("Start");
    repository.edit("Walk.java", "from = 1", "from = 2");
    repository.edit("Walk.java", "to = 1", "to = 2");

    assertThat(proofs(run(options().since("HEAD"))))
        .singleElement()
        .asString()
        .contains("walk proved", "Walk.java:3", "Walk.java:5");
  }

  @Test
  public void aPassThatTookTooLongIsTriedAgain() throws IOException {
    String seen = suites.path("seen").toUri().toString();
    repository.main("Fare", "static int of() { return 2; }");
    repository.test(
        "FareTest",
        "fare: assertEquals(2, Fare.of());"
            + (" if (new java.io.File(new java.net.URI(\"" + seen + "\")).createNewFile())")
            + " Thread.sleep(600_000);");
    repository.commit("Start");
    repository.edit("Fare.java", "2", "3");

    assertThat(proofs(run(options().since("HEAD")))).containsExactly("fare proved Fare.java:2");
  }

  @Test
  public void theTestThatWasNamedIsSearchedFirst() throws IOException {
    repository.main("Fare", "static int of() { return 2; }");
    // Each of the others passes in a copy, and so uses up a search. JUnit runs z last.
    String here = repository.root.toRealPath().toUri().toString();
    String inCopy =
        "assertNotEquals(\""
            + here
            + "\", java.nio.file.Paths.get(\"\").toRealPath().toUri().toString());";
    repository.test(
        "FareTest",
        Stream.concat(
                "abcdefghij".chars().mapToObj(name -> (char) name + ": " + inCopy),
                Stream.of("z: assertEquals(2, Fare.of());"))
            .toArray(String[]::new));
    repository.commit("Start");
    repository.edit("Fare.java", "2", "3");

    assertThat(proofs(run(options().since("HEAD").failed(true).tests(List.of("FareTest#z")))))
        .contains(
            "z proved Fare.java:2",
            "j unknown the searches for other failures took all the trials");
  }

  @Test
  public void aChangedTestIsBlamedWithAWordAboutWhatWasNotTried() throws IOException {
    repository.file("fare.proto", "old");
    repository.main("Fare", "static int of() { return 2; }");
    repository.test("FareTest", "fare: assertEquals(2, Fare.of());");
    repository.commit("Start");
    repository.file("fare.proto", "new");
    repository.edit("FareTest.java", "(2,", "(3,");

    Proof proof = row(run(options().since("HEAD")), "#fare").proof();

    assertThat(proof.status()).isEqualTo(Proof.Status.TEST_CHANGED);
    assertThat(proof.reason()).isEqualTo("only a build tool can try the change to fare.proto");
  }

  @Test
  public void noTrialRunsIfNothingChanged() throws IOException {
    repository.main("Fare", "static int of() { return 3; }");
    repository.test("FareTest", "fare: assertEquals(2, Fare.of());");
    repository.commit("Start");

    assertThat(proofs(run(options().since("HEAD"))))
        .containsExactly("fare older nothing has changed");
  }

  private static String differences(Proof proof) {
    return proof.differences().stream()
        .map(
            step -> step.location() + " " + step.variable() + " " + step.value() + "/" + step.was())
        .collect(Collectors.joining(" < "));
  }

  private Options options() {
    return suites.options().workdir(repository.root);
  }

  private Result run(Options options) throws IOException {
    Project project = repository.compile();
    Map<Path, String> before = repository.contents();
    Result result = Faultline.run(project, options);
    assertThat(repository.contents()).isEqualTo(before);
    return result;
  }
}
