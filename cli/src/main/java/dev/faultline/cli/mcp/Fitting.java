package dev.faultline.cli.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts a JSON answer down to a length, the least useful parts first. A list keeps its first items,
 * and the key {@code xOmitted} beside a list {@code x} counts the others. A cut text ends in "…".
 */
final class Fitting {
  private static final String LATER = "/[1-9]\\d*";

  /** Lists, or else texts, whose JSON pointer matches may keep this many items or characters. */
  private record Cut(boolean lists, Pattern pointer, int keep) {}

  private static final List<Cut> CUTS =
      Stream.concat(
              Stream.of(
                  texts(".*/failure", 600),
                  lists(".*/suspects" + LATER + "/evidence", 0),
                  lists(".*/suspects/([3-9]|\\d\\d+)/chain", 0),
                  lists(".*/suspects" + LATER + "/chain", 0),
                  lists("/groups/\\d+/tests", 3),
                  texts(".*", 400),
                  lists(".*/evidence", 0),
                  texts(".*/failure", 0),
                  lists("/groups" + LATER + "/suspects/0/chain", 0),
                  lists("/groups" + LATER + "/suspects", 3),
                  lists("/groups" + LATER + "/tests", 1),
                  lists("/groups" + LATER + "/suspects", 1)),
              IntStream.of(100, 50, 30, 20, 14, 10, 7, 5, 3, 2, 1, 0)
                  .boxed()
                  .flatMap(keep -> Stream.of(lists(".*", keep), texts(".*", 100 + 20 * keep))))
          .toList();

  private Fitting() {}

  /** The answer itself if it fits. Otherwise a cut copy, with {@code rest} under the key "cut". */
  static String json(ObjectNode answer, int limit, String rest) {
    String text = answer.toString();
    if (text.length() <= limit) {
      return text;
    }
    String note = rest + " For all of it, pass max_chars: " + text.length() + ".";
    ObjectNode copy = answer.deepCopy();
    for (int i = 0; text.length() > limit && i < CUTS.size(); i++) {
      copy.remove("cut");
      apply(CUTS.get(i), copy, "");
      text = copy.put("cut", note).toString();
    }
    return text.length() <= limit ? text : copy.removeAll().put("cut", note).toString();
  }

  static String text(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Math.max(0, limit - 1);
    return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + "…";
  }

  private static void apply(Cut cut, JsonNode node, String pointer) {
    if (node instanceof ArrayNode items) {
      for (int i = 0; i < items.size(); i++) {
        items.set(i, shortened(cut, items.get(i), pointer + "/" + i));
      }
    } else if (node instanceof ObjectNode fields) {
      for (Map.Entry<String, JsonNode> field : new ArrayList<>(fields.properties())) {
        String name = field.getKey();
        if (cut.lists()
            && field.getValue() instanceof ArrayNode items
            && items.size() > cut.keep()
            && cut.pointer().matcher(pointer + "/" + name).matches()) {
          int omitted = fields.path(name + "Omitted").asInt() + items.size() - cut.keep();
          fields.put(name + "Omitted", omitted);
          while (items.size() > cut.keep()) {
            items.remove(items.size() - 1);
          }
        }
        if (field.getValue().isContainerNode() || field.getValue().isTextual()) {
          fields.set(name, shortened(cut, field.getValue(), pointer + "/" + name));
        }
      }
    }
  }

  private static JsonNode shortened(Cut cut, JsonNode node, String pointer) {
    if (node.isTextual() && !cut.lists() && cut.pointer().matcher(pointer).matches()) {
      return TextNode.valueOf(text(node.asText(), cut.keep()));
    }
    apply(cut, node, pointer);
    return node;
  }

  private static Cut lists(String pointer, int keep) {
    return new Cut(true, Pattern.compile(pointer), keep);
  }

  /** A name is never cut, since the next call needs it whole. */
  private static Cut texts(String pointer, int keep) {
    return new Cut(false, Pattern.compile("(?!.*/(id|path|test|polluter)$)" + pointer), keep);
  }
}
