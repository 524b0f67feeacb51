package dev.faultline.defects4j.learn;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.defects4j.Bug;
import dev.faultline.defects4j.Cells;
import dev.faultline.defects4j.Scope;
import dev.faultline.defects4j.learn.BugFeatures.Line;
import dev.faultline.sbfl.model.FeatureTable;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Location;
import dev.faultline.spectra.store.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;

/** The folder {@code features} of a scored experiment: a compressed table for each bug. */
public final class FeatureFiles {
  private static final String SUFFIX = ".csv.gz";
  private static final List<String> FACTS =
      List.of("scope", "file", "line", "method", "faulty", "in_faulty_method", "hit", "slice");
  private static final List<String> HEADER =
      Stream.concat(FACTS.stream(), FeatureTable.NAMES.stream()).toList();

  private final Path directory;

  public FeatureFiles(Path experiment) {
    directory = experiment.resolve("features");
  }

  public void write(BugFeatures bug) throws IOException {
    StringBuilder text = new StringBuilder();
    try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
      csv.printRecord(HEADER);
      if (bug.lines().isEmpty()) {
        csv.printRecord(scope(bug));
      }
      for (Line line : bug.lines()) {
        csv.print(scope(bug));
        csv.print(Cells.text(line.location().file()));
        for (Object fact :
            List.of(
                line.location().line(),
                line.method(),
                line.faulty(),
                line.inFaultyMethod(),
                line.hit(),
                line.slice())) {
          csv.print(fact);
        }
        for (float value : line.values()) {
          csv.print(value == 0 ? "0" : value);
        }
        csv.println();
      }
    }
    AtomicFile.write(
        Files.createDirectories(directory).resolve(bug.bug() + SUFFIX),
        out -> {
          GZIPOutputStream zipped = new GZIPOutputStream(out);
          zipped.write(text.toString().getBytes(UTF_8));
          zipped.finish();
        });
  }

  private static String scope(BugFeatures bug) {
    return bug.scope().label();
  }

  List<BugFeatures> readAll() throws IOException {
    if (!Files.isDirectory(directory)) {
      throw new InputException(directory + " is missing; 'faultline defects4j score' writes it");
    }
    try (Stream<Path> files = Files.list(directory)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(SUFFIX))
          .flatMap(name -> Bug.named(name.replace(SUFFIX, "")).stream())
          .sorted(Comparator.naturalOrder())
          .map(this::read)
          .toList();
    }
  }

  private BugFeatures read(Bug bug) {
    Path file = directory.resolve(bug + SUFFIX);
    String remedy = "; 'faultline defects4j score' writes it again";
    try (InputStream in = Files.newInputStream(file);
        Reader text = new InputStreamReader(new GZIPInputStream(in), UTF_8);
        CSVParser csv = CSVFormat.RFC4180.parse(text)) {
      List<CSVRecord> records = csv.getRecords();
      if (!records.get(0).toList().equals(HEADER)) {
        throw new InputException(file + " holds other features than this version has" + remedy);
      }
      List<Line> lines = new ArrayList<>();
      records.stream().skip(1).filter(row -> row.size() > 1).forEach(row -> lines.add(line(row)));
      return new BugFeatures(
          bug, Scope.valueOf(records.get(1).get(0).toUpperCase(Locale.ROOT)), lines);
    } catch (IOException
        | UncheckedIOException
        | IllegalArgumentException
        | IndexOutOfBoundsException e) {
      throw new InputException(file + " is damaged" + remedy, e);
    }
  }

  private static Line line(CSVRecord row) {
    float[] values = new float[FeatureTable.NAMES.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = Float.parseFloat(row.get(FACTS.size() + i));
    }
    return new Line(
        new Location(row.get(1), Integer.parseInt(row.get(2))),
        Integer.parseInt(row.get(3)),
        Boolean.parseBoolean(row.get(4)),
        Boolean.parseBoolean(row.get(5)),
        Double.parseDouble(row.get(6)),
        Double.parseDouble(row.get(7)),
        values);
  }
}
