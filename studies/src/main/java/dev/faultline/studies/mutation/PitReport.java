package dev.faultline.studies.mutation;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.importer.XmlFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * PIT's {@code mutations.xml}, written with {@code fullMutationMatrix}.
 *
 * @param tests PIT's name for every test that it ran on a mutant
 */
public record PitReport(List<PitMutant> mutants, SortedSet<String> tests) {
  /** Reads the file, or the one in this directory. */
  public static PitReport read(Path path) {
    Path file = Files.isDirectory(path) ? path.resolve("mutations.xml") : path;
    return XmlFile.read(file, xml -> read(xml, file));
  }

  private static PitReport read(XMLStreamReader xml, Path file) throws XMLStreamException {
    List<PitMutant> mutants = new ArrayList<>();
    // Each name recurs in thousands of lists, and one copy of it serves them all.
    Map<String, String> names = new HashMap<>();
    while (xml.hasNext()) {
      if (xml.next() == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("mutation")) {
        String where = file + ":" + xml.getLocation().getLineNumber();
        String status = Objects.toString(xml.getAttributeValue(null, "status"), "");
        mutants.add(mutant(status, fields(xml), names, where));
      }
    }
    if (mutants.isEmpty()) {
      throw new InputException(file + " holds no mutant. Name the mutations.xml that PIT wrote.");
    }
    return new PitReport(mutants, new TreeSet<>(names.keySet()));
  }

  private static Map<String, String> fields(XMLStreamReader xml) throws XMLStreamException {
    Map<String, String> fields = new HashMap<>();
    StringBuilder text = new StringBuilder();
    for (int depth = 1; depth > 0; ) {
      switch (xml.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          depth++;
          text.setLength(0);
        }
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> text.append(xml.getText());
        case XMLStreamConstants.END_ELEMENT -> {
          depth--;
          fields.put(xml.getLocalName(), text.toString().strip());
        }
        default -> {}
      }
    }
    return fields;
  }

  private static PitMutant mutant(
      String status, Map<String, String> fields, Map<String, String> names, String where) {
    if (!fields.containsKey("killingTests")) {
      throw new InputException(
          where + " does not list every killing test. Run PIT with fullMutationMatrix=true.");
    }
    String type = fields.getOrDefault("mutatedClass", "");
    String source = fields.getOrDefault("sourceFile", "");
    String line = fields.getOrDefault("lineNumber", "");
    if (status.isEmpty() || type.isEmpty() || source.isEmpty() || !line.matches("-?\\d{1,9}")) {
      throw new InputException(
          where + ": a mutation needs a status, a mutatedClass, a sourceFile and a lineNumber.");
    }
    Function<String, List<String>> tests =
        field ->
            PitNames.split(fields.getOrDefault(field, "")).stream()
                .map(name -> names.computeIfAbsent(name, Function.identity()))
                .toList();
    for (String field : List.of("succeedingTests", "coveringTests")) {
      PitNames.split(fields.getOrDefault(field, "")).forEach(name -> names.putIfAbsent(name, name));
    }
    String folder = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/');
    return new PitMutant(
        new Location(folder + source, Integer.parseInt(line)), status, tests.apply("killingTests"));
  }
}
