package dev.faultline.spectra.importer;

import dev.faultline.spectra.Element;
import dev.faultline.spectra.Method;
import dev.faultline.spectra.importer.TextFile.BadLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads JaCoCo's XML reports. Each is one row, named for its file. */
final class JacocoXmlReader {
  private static final int MAX_BRANCHES_ON_A_LINE = 65_535;

  private record Line(int number, boolean covered, int coveredBranches, int branches) {}

  private record Start(Method method, int line, int lines, boolean covered) {}

  private record Source(List<Start> methods, List<Line> lines) {}

  private final XMLStreamReader xml;
  private final Map<String, Source> sources = new LinkedHashMap<>();
  private String packagePrefix = "";
  private String className = "";
  private String file = "";

  private JacocoXmlReader(XMLStreamReader xml) {
    this.xml = xml;
  }

  static void read(List<Path> files, Draft draft) {
    for (Path file : files) {
      JacocoXmlReader report =
          XmlFile.read(
              file,
              xml -> {
                JacocoXmlReader reader = new JacocoXmlReader(xml);
                reader.parse();
                return reader;
              });
      // A report has totals of branches, and those of two tests cannot be joined.
      report.addTo(draft, draft.test(InputFiles.testName(file, files)), files.size() == 1);
    }
  }

  private void parse() throws XMLStreamException {
    boolean root = true;
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamConstants.START_ELEMENT) {
        if (root && !xml.getLocalName().equals("report")) {
          throw new BadLine(
              "a JaCoCo report starts with <report>, not <" + xml.getLocalName() + ">.");
        }
        root = false;
        element();
      }
    }
  }

  private void element() throws XMLStreamException {
    switch (xml.getLocalName()) {
      case "package" -> packagePrefix = text("name").isEmpty() ? "" : text("name") + "/";
      case "class" -> {
        className = text("name").replace('/', '.');
        file =
            text("sourcefilename").isEmpty()
                ? GzoltarNames.usualFile(className)
                : packagePrefix + text("sourcefilename");
      }
      case "method" -> method();
      case "sourcefile" -> file = packagePrefix + text("name");
      case "line" -> {
        int covered = number("cb");
        long branches = (long) covered + number("mb");
        if (text("nr").isEmpty() || branches > MAX_BRANCHES_ON_A_LINE) {
          throw new BadLine(
              "a <line> needs nr, and has at most " + MAX_BRANCHES_ON_A_LINE + " branches.");
        }
        source().lines().add(new Line(number("nr"), number("ci") > 0, covered, (int) branches));
      }
      default -> {}
    }
  }

  private void method() throws XMLStreamException {
    Method method = new Method(className, text("name"), text("desc"));
    int line = number("line");
    int lines = Integer.MAX_VALUE;
    boolean covered = false;
    while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
      covered |= number("covered") > 0;
      if (text("type").equals("LINE")) {
        lines = number("covered") + number("missed");
      }
      xml.nextTag();
    }
    source().methods().add(new Start(method, line, lines, covered));
  }

  private void addTo(Draft draft, DraftRow row, boolean withBranches) {
    sources.forEach(
        (path, source) -> {
          MethodStarts starts = new MethodStarts(path);
          for (Start start : source.methods()) {
            row.methods.set(
                draft.methods.of(starts.add(start.method(), start.line(), start.lines())),
                start.covered());
          }
          source.lines().sort(Comparator.comparingInt(Line::number));
          for (Line line : source.lines()) {
            Element element = starts.next(line.number());
            row.ran(draft.line(element), line.covered() ? 1 : 0);
            if (withBranches) {
              draft.branchTotals(element, line.coveredBranches(), line.branches(), row);
            }
          }
        });
  }

  private Source source() {
    return sources.computeIfAbsent(
        file, unseen -> new Source(new ArrayList<>(), new ArrayList<>()));
  }

  private String text(String attribute) {
    String value = xml.getAttributeValue(null, attribute);
    return value == null ? "" : value;
  }

  private int number(String attribute) {
    String value = text(attribute).strip();
    if (value.length() > 9 || !value.chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw new BadLine(
          attribute + " is " + TextFile.quote(value) + ", not a whole number of 0 or more.");
    }
    return value.isEmpty() ? 0 : Integer.parseInt(value);
  }
}
