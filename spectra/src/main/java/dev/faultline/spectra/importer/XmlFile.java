package dev.faultline.spectra.importer;

import dev.faultline.spectra.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.MissingResourceException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.util.StreamReaderDelegate;

/** Streams an XML file without loading a DTD or an entity, and says in one place what is wrong. */
public final class XmlFile {
  /** Reads what it wants of a document. */
  public interface Content<T> {
    T read(XMLStreamReader xml) throws XMLStreamException;
  }

  private XmlFile() {}

  /**
   * A parser that accepts the same files on every JDK. From JDK 24 on, escapes of single characters
   * count against low limits on entities. Without a DTD nothing can expand, so those are lifted.
   */
  public static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    factory.setProperty("jdk.xml.maxElementDepth", "0");
    factory.setProperty("jdk.xml.elementAttributeLimit", "10000");
    return factory;
  }

  /** The parser gets text and not bytes, because it reports a wrong byte on the terminal. */
  public static <T> T read(Path file, Content<T> content) {
    try (BoundedReader text = new Text(file)) {
      XMLStreamReader xml = tagByTag(factory().createXMLStreamReader(text), text);
      try {
        return content.read(xml);
      } catch (TextFile.BadLine e) {
        throw TextFile.error(
            file, xml.getLocation().getLineNumber(), String.valueOf(e.getMessage()));
      } catch (MissingResourceException e) {
        // The JDK's parser lacks the message for a control character in a doctype.
        throw new XMLStreamException("the doctype is damaged.", xml.getLocation(), e);
      }
    } catch (XMLStreamException e) {
      throw TextFile.error(
          file,
          e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber()),
          "this is not well-formed XML: "
              + String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  /** A report is often one line, so the limit is on what lies between two tags. */
  private static XMLStreamReader tagByTag(XMLStreamReader xml, BoundedReader text) {
    return new StreamReaderDelegate(xml) {
      @Override
      public int next() throws XMLStreamException {
        int event = super.next();
        if (event == START_ELEMENT || event == END_ELEMENT) {
          text.nextItem();
        }
        return event;
      }
    };
  }

  /**
   * The parser also prints to the terminal when a doctype is cut short, so it never gets to know.
   */
  private static final class Text extends BoundedReader {
    private boolean inRoot;

    Text(Path file) throws IOException {
      super(file, "a tag or a text");
    }

    @Override
    void nextItem() {
      super.nextItem();
      inRoot = true;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      if (count < 0 && !inRoot) {
        throw new IOException("it ends before its first element.");
      }
      return count;
    }
  }
}
