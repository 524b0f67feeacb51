package dev.faultline.engine.configuration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.Test;

public class ResourceTest {
  private static List<String> keys(String name, String text) {
    Resource resource = new Resource(name, text);
    return resource.settings().stream()
        .map(each -> resource.lineOf(each) + " " + each.key() + "=" + each.value())
        .toList();
  }

  private static String masked(String name, String text, boolean tracked) {
    List<String> lines = new Resource(name, text).maskedLines(tracked);
    assertThat(lines).hasSameSizeAs(text.lines().toList());
    return String.join("\n", lines).replaceAll("<masked: [^>]*>", "*");
  }

  @Test
  public void yamlInAllItsStyles() {
    String text =
        """
        version: @project.version@
        "shop": {name: \uD83D\uDE00, rate: 3}
        note: |
          no: key
        ports:
          - 80
        ---
        loop: &l {self: *l, vat: 19}
        """;

    for (String end : List.of("\n", "\r\n")) {
      assertThat(keys("a.yml", text.replace("\n", end)))
          .containsSubsequence(
              "2 shop.rate=3", "3 note=no: key\n", "6 ports[0]=80", "8 loop.vat=19")
          .hasSize(6);
    }
  }

  @Test
  public void propertiesWithContinuationsAndComments() {
    assertThat(keys("a.properties", "# a=1 \\\r\nb = 2\\\r\n  c=3\r\n\r\n  d 4\re"))
        .containsExactly("2 b=2c=3", "5 d=4", "6 e=");
  }

  @Test
  public void readsWhatPropertiesWrites() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      Properties written = new Properties();
      for (int i = 0; i < 4; i++) {
        written.setProperty(noise(random), noise(random));
      }
      StringWriter text = new StringWriter();
      written.store(text, "a comment");

      Map<Object, Object> read =
          new Resource("a.properties", text.toString())
              .settings().stream().collect(Collectors.toMap(Setting::key, Setting::value));
      assertThat(read).as(text.toString()).isEqualTo(written);
    }
  }

  private static String noise(Random random) {
    String letters = "ab =:#!\\\n\r\té";
    return random
        .ints(random.nextInt(6), 0, letters.length())
        .mapToObj(at -> letters.substring(at, at + 1))
        .collect(Collectors.joining());
  }

  @Test
  public void secretsGoAndTheRestStays() {
    assertThat(
            masked(
                "a.properties",
                """
                rate=3
                db.password  one\\
                  two
                url=amqp://app:p@ss@host/queue
                jdbc=jdbc:h2:mem:x;user=a;password=three
                key=${API_KEY:four}
                ora=jdbc:oracle:thin:app/five@host:1521:x
                site=https://host:8080/a
                """,
                true))
        .isEqualTo(
            """
            rate=3
            db.password  *
              *
            url=amqp://app:*@host/queue
            jdbc=jdbc:h2:mem:x;user=a;password=*
            key=${API_KEY:*
            ora=jdbc:oracle:thin:app/*@host:1521:x
            site=https://host:8080/a""");
  }

  @Test
  public void aSecretInYamlMayStandAnywhere() {
    String text =
        """
        shared: &s CANARY
        credentials:
          user: CANARY
        db: {rate: 3, password: *s}
        rate: 4 # the old secret: CANARY
        private-key: |
          CANARY
        """;

    assertThat(masked("a.yaml", text, true))
        .doesNotContain("CANARY")
        .contains("rate: 3", "rate: 4");
    assertThat(new Resource("a.yaml", text).secrets()).contains("CANARY");
  }

  @Test
  public void aSentenceInAMessageBundleIsNoSecret() {
    String text = "unexpected.token = Unexpected {0} here\napi.key=CANARY\n";

    for (String name : List.of("i18n/messages.properties", "AppMessageBundle_en_US.properties")) {
      assertThat(new Resource(name, text).secrets()).containsExactly("CANARY");
      assertThat(masked(name, text, true)).contains("Unexpected {0} here", "api.key=*");
    }
    assertThat(new Resource("messages/broker.properties", text).secrets()).hasSize(2);
  }

  @Test
  public void otherFormats() {
    String text =
        """
        <password>CANARY</password>
        <property name="db.password" value="CANARY"/>
        {"apiKey": "CAN\\"ARY", "rate": 3}
        """;

    assertThat(masked("a.txt", text, true)).doesNotContain("ARY").contains("\"rate\": 3");
  }

  @Test
  public void anUntrackedOrMalformedFileShowsNoValue() {
    assertThat(masked("a.yml", "shop:\n  rate: 3 # CANARY\n", false)).endsWith("  rate: *");
    assertThat(masked("a.yml", "a: [CANARY\n", true)).isEqualTo("*");
  }
}
