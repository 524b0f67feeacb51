package dev.faultline.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** A page of the manual. */
record Page(Node root) {
  static Page read(Path file) throws IOException {
    return new Page(Parser.builder().build().parse(Files.readString(file)));
  }

  /** The parts of one kind, in the order of the page. */
  <T extends Node> Stream<T> all(Class<T> kind) {
    return descendants(root).filter(kind::isInstance).map(kind::cast);
  }

  private static Stream<Node> descendants(Node node) {
    return Stream.iterate(node.getFirstChild(), child -> child != null, Node::getNext)
        .flatMap(child -> Stream.concat(Stream.of(child), descendants(child)));
  }

  /** Where its links and pictures lead, unless that is another site. */
  List<String> relativeLinks() {
    return Stream.concat(
            all(Link.class).map(Link::getDestination), all(Image.class).map(Image::getDestination))
        .filter(link -> !link.contains("://"))
        .toList();
  }

  List<String> anchors() {
    IdGenerator ids = IdGenerator.builder().build();
    TextContentRenderer text = TextContentRenderer.builder().build();
    return all(Heading.class).map(heading -> ids.generateId(text.render(heading).strip())).toList();
  }
}
