package dev.faultline.engine.configuration;

import dev.faultline.trace.SecretNames;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads all the documents of a YAML file as flat keys, as Spring does. It constructs no object. */
final class YamlSettings {
  private final List<Setting> settings = new ArrayList<>();

  /** An alias may lead to a node many times. It is read once under each kind of key. */
  private final Set<List<Object>> seen = new HashSet<>();

  /** The offset of each code point, which is what the parser counts. */
  private final int[] offsets;

  private YamlSettings(String text) {
    offsets =
        IntStream.rangeClosed(0, text.length())
            .filter(at -> at == text.length() || !Character.isLowSurrogate(text.charAt(at)))
            .toArray();
  }

  /** Throws {@link IllegalArgumentException} if the text is not YAML. */
  static List<Setting> in(String text) {
    YamlSettings reader = new YamlSettings(text);
    // Maven fills in @project.version@, which is no YAML until then.
    String filled = text.replaceAll("(?<=\\s)@(?=[\\w.-]++@)", "_");
    try {
      new Yaml().composeAll(new StringReader(filled)).forEach(root -> reader.add("", root, root));
    } catch (YAMLException e) {
      throw new IllegalArgumentException(e);
    }
    return reader.settings;
  }

  private void add(String key, Node place, Node node) {
    if (node instanceof ScalarNode scalar) {
      int end = offsets[node.getEndMark().getIndex()];
      settings.add(new Setting(key, scalar.getValue(), start(place), start(node), end));
    } else if (seen.add(List.of(node, SecretNames.matches(key)))) {
      if (node instanceof SequenceNode list) {
        for (int i = 0; i < list.getValue().size(); i++) {
          add(key + "[" + i + "]", list.getValue().get(i), list.getValue().get(i));
        }
      } else if (node instanceof MappingNode map) {
        map.getValue().forEach(entry -> add(key, entry));
      }
    }
  }

  private void add(String parent, NodeTuple entry) {
    String name = entry.getKeyNode() instanceof ScalarNode scalar ? scalar.getValue() : "?";
    String key = name.equals("<<") ? parent : parent.isEmpty() ? name : parent + "." + name;
    add(key, entry.getKeyNode(), entry.getValueNode());
  }

  private int start(Node node) {
    return offsets[node.getStartMark().getIndex()];
  }
}
