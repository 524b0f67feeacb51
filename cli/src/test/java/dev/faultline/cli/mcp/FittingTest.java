package dev.faultline.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Random;
import org.junit.Test;

public class FittingTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  public void anAnswerThatFitsIsUntouched() {
    ObjectNode answer = diagnosis(1, 1, 1, 1);
    assertThat(Fitting.json(answer, 8000, "More.")).isEqualTo(answer.toString());
  }

  @Test
  public void everyGroupAndTheFirstChainOutlastTheRest() throws IOException {
    JsonNode cut = JSON.readTree(Fitting.json(diagnosis(4, 20, 10, 12), 8000, "More."));
    assertThat(cut.get("groups")).hasSize(4);
    assertThat(cut.at("/groups/0/suspects/0/chain")).hasSize(12);
    assertThat(cut.at("/groups/0/suspects/1/chainOmitted").asInt()).isEqualTo(12);
  }

  @Test
  public void anyAnswerFitsAndCountsWhatItLacks() throws IOException {
    Random random = new Random(5);
    for (int i = 0; i < 60; i++) {
      int groups = 1 + random.nextInt(12);
      ObjectNode whole = diagnosis(groups, 1 + random.nextInt(9), 6, 1 + random.nextInt(30));
      int limit = 500 + random.nextInt(6000);
      String text = Fitting.json(whole, limit, "More.");
      JsonNode cut = JSON.readTree(text);
      assertThat(text).hasSizeLessThanOrEqualTo(limit);
      assertThat(cut.get("groups").size() + cut.path("groupsOmitted").asInt()).isEqualTo(groups);
      assertThat(cut.get("cut").asText()).endsWith("max_chars: " + whole.toString().length() + ".");
      assertThat(cut.findValuesAsText("path")).allMatch(path -> path.endsWith("Order.java"));
    }
  }

  private static ObjectNode diagnosis(int groups, int tests, int suspects, int steps) {
    Map<String, ?> step = Map.of("path", "src/main/java/shop/Order.java", "value", "😀".repeat(40));
    Map<String, ?> suspect = Map.of("rank", 1, "chain", Collections.nCopies(steps, step));
    Map<String, ?> test = Map.of("id", "T#t", "failure", "\tat a.B.c(B.java:1)\n".repeat(99));
    Map<String, ?> group =
        Map.of(
            "tests", Collections.nCopies(tests, test),
            "suspects", Collections.nCopies(suspects, suspect));
    return JSON.valueToTree(Map.of("groups", Collections.nCopies(groups, group)));
  }
}
