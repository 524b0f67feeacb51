package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;

/** One build of examples/parcels, with two more faults that run no instruction. */
public class SpringIT {
  @ClassRule public static final Suites SUITES = new Suites();

  private static final String REST_ASSURED =
      "<dependency><groupId>io.rest-assured</groupId><artifactId>rest-assured</artifactId>"
          + "<version>6.0.0</version><scope>test</scope></dependency>";

  private static final String CLIENTS =
      """
      private io.restassured.response.ValidatableResponse response() {
        return io.restassured.RestAssured.get("http://127.0.0.1:" + port + label(2)).then();
      }

      @Test
      void onePath() {
        response().body("from", org.hamcrest.Matchers.is("From Ada"));
      }

      @Test
      void severalPaths() {
        response().body(
            "from", org.hamcrest.Matchers.is("From Ada"), "weight", org.hamcrest.Matchers.is("2 kg"));
      }

      interface Labels {
        @org.springframework.web.service.annotation.GetExchange
        Label of(java.net.URI uri);
      }

      @Test
      void anHttpInterface() {
        var adapter = org.springframework.web.client.support.RestClientAdapter.create(RestClient.create());
        Labels labels = org.springframework.web.service.invoker.HttpServiceProxyFactory
            .builderFor(adapter).build().createClient(Labels.class);
        Label label = labels.of(java.net.URI.create("http://127.0.0.1:" + port + label(2)));
        assertThat(label.weight()).isEqualTo("2 kg");
      }
      """;

  private static Result result;

  @BeforeClass
  public static void build() throws IOException {
    Path project = SUITES.copy(Path.of("../examples/parcels"), "parcels");
    replace(project.resolve("src/main/java/parcels/Booking.java"), "@Max(30)", "\n@Max(3)");
    replace(project.resolve("src/main/resources/application.yml"), "kilo: 120", "kilo: 12");
    replace(project.resolve("pom.xml"), "</dependencies>", REST_ASSURED + "</dependencies>");
    replace(
        project.resolve("src/test/java/parcels/ParcelsTest.java"),
        "private long book(",
        CLIENTS + "private long book(");
    result = Faultline.run(Project.in(project), SUITES.options());
  }

  private static void replace(Path file, String old, String with) throws IOException {
    Files.writeString(file, Files.readString(file).replace(old, with));
  }

  private static String text(Location location) {
    return result
        .sources()
        .get(location.file())
        .text()
        .lines()
        .toList()
        .get(location.line() - 1)
        .strip();
  }

  private static String text(ElementSet lines) {
    return Arrays.stream(lines.toArray())
        .mapToObj(line -> text(result.elements().get(line).location()))
        .collect(Collectors.joining("\n"));
  }

  private static String slice(String test) {
    return text(Suites.row(result, test).slice().lines());
  }

  private static List<String> declarations(String test) {
    return Suites.row(result, test).nearMisses().stream()
        .map(miss -> text(miss.location()))
        .toList();
  }

  @Test
  public void everyRowIsCompleteWithoutAnyOption() {
    assertThat(result.rows()).hasSize(10).allMatch(row -> row.status() == Status.COMPLETE);
    assertThat(result.rows().stream().filter(Row::failed).map(row -> row.id().split("#")[1]))
        .containsExactlyInAnyOrder("addressesTheRecipient", "chargesByTheKilo", "acceptsABooking");
  }

  @Test
  public void aPathDependsOnItsPropertyAloneThroughJsonAndTheDatabase() {
    assertThat(slice("addressesTheRecipient"))
        .contains("parcel.recipient =", "String to =")
        .doesNotContain("parcel.sender =", "parcel.kilos =", "String from =");
    assertThat(slice("namesWhoSentIt")).contains("parcel.sender =").doesNotContain("String to =");
  }

  @Test
  public void aServersThreadWorksForTheTestThatCalledIt() {
    assertThat(slice("printsTheWeight"))
        .contains("String weight =", "parcel.kilos =")
        .doesNotContain("String to =");
    assertThat(slice("servesTheLabel")).contains("String weight =", "String to =");
  }

  @Test
  public void restAssuredDependsOnEveryPathThatItChecks() {
    assertThat(slice("onePath")).contains("String from =").doesNotContain("String weight =");
    assertThat(slice("severalPaths")).contains("String from =", "String weight =");
  }

  @Test
  public void anHttpInterfaceDependsOnTheResponse() {
    assertThat(slice("anHttpInterface")).contains("String weight =", "parcel.kilos =");
  }

  @Test
  public void aCopiedPropertyKeepsItsField() {
    assertThat(slice("chargesByTheKilo"))
        .contains("parcel.cents =", "base + kilos")
        .doesNotContain("parcel.sender =");
  }

  @Test
  public void aQueryDependsOnTheFieldsThatItNames() {
    assertThat(slice("countsHeavyParcels"))
        .contains("parcel.kilos =", "parcels.save")
        .doesNotContain("parcel.cents =");
  }

  @Test
  public void aRefusedRequestDependsOnTheFieldsThatWereValidated() {
    assertThat(slice("acceptsABooking")).contains("public record Booking(");
  }

  @Test
  public void startUpCountsForNoTestAndIsInherited() {
    assertThat(result.rows()).noneMatch(row -> text(row.hit()).contains("withTax"));
    assertThat(text(Suites.row(result, "chargesByTheKilo").slice().inherited()))
        .contains("int withTax =");
  }

  @Test
  public void annotationsAndKeysAreSuspects() {
    assertThat(declarations("chargesByTheKilo"))
        .contains("@Value(\"${parcels.cents-per-kilo}\")", "cents-per-kilo: 12", "base-cents: 300");
    assertThat(declarations("acceptsABooking")).anyMatch(line -> line.contains("@Max(3)"));
  }
}
