package dev.faultline.report.export;

import dev.faultline.report.terminal.PlainText;
import java.io.IOException;
import java.io.Writer;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An XML document with a tag on each line. Characters that XML cannot hold are dropped. */
final class Xml {
  @FunctionalInterface
  interface Content {
    void writeTo(Xml xml) throws XMLStreamException;
  }

  private final XMLStreamWriter writer;

  private Xml(XMLStreamWriter writer) {
    this.writer = writer;
  }

  static void write(Writer out, String doctype, Content content) throws IOException {
    out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + doctype);
    try {
      XMLStreamWriter writer = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
      content.writeTo(new Xml(writer));
      writer.flush();
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
    out.write('\n');
  }

  /** Starts an element. Attributes come as a name, its value, a name, and so on. */
  Xml open(String name, Object... attributes) throws XMLStreamException {
    writer.writeCharacters("\n");
    writer.writeStartElement(name);
    return attributes(attributes);
  }

  Xml empty(String name, Object... attributes) throws XMLStreamException {
    writer.writeCharacters("\n");
    writer.writeEmptyElement(name);
    return attributes(attributes);
  }

  Xml attributes(Object... attributes) throws XMLStreamException {
    for (int i = 0; i < attributes.length; i += 2) {
      writer.writeAttribute(attributes[i].toString(), legal(attributes[i + 1].toString()));
    }
    return this;
  }

  Xml text(String text) throws XMLStreamException {
    writer.writeCharacters(legal(text));
    return this;
  }

  Xml close() throws XMLStreamException {
    writer.writeEndElement();
    return this;
  }

  private static String legal(String text) {
    StringBuilder legal = new StringBuilder();
    PlainText.line(text)
        .codePoints()
        .filter(
            c ->
                c < Character.MIN_SURROGATE
                    || (c > Character.MAX_SURROGATE && c != 0xFFFE && c != 0xFFFF))
        .forEach(legal::appendCodePoint);
    return legal.toString();
  }
}
