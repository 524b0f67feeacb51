package dev.faultline.report.html;

import dev.faultline.report.studies.CoveragePage;
import dev.faultline.report.studies.CoverageScope;
import dev.faultline.report.studies.Page;
import dev.faultline.sbfl.Ranker;
import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.coverage.Coverage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code index.html} and the folder {@code faultline-data}, and touches nothing else. */
public final class HtmlReport {
  /** The folder of a result's directory in which its report is kept by default. */
  public static final String DIRECTORY = "report";

  private HtmlReport() {}

  /** Writes the standard report, and returns its {@code index.html}. */
  public static Path write(Result result, Path dir) {
    return write(result, dir, List.of());
  }

  /** The same for a ranker's result, which spares it what the ranker has measured already. */
  public static Path write(Ranker ranker, Path dir) {
    return write(ranker, dir, List.of());
  }

  /**
   * Writes the report with a tab for the coverage of a whole suite and one for each section, and
   * returns its {@code index.html}.
   *
   * @throws InputException if the directory cannot be written, or holds another {@code index.html}
   */
  public static Path write(Result result, Path dir, List<Section> more) {
    return write(new Ranker(result), dir, more);
  }

  private static Path write(Ranker ranker, Path dir, List<Section> more) {
    Result result = ranker.result();
    List<Section> sections = new ArrayList<>(more);
    if (!result.isPartial()) {
      Page coverage = CoveragePage.of(Coverage.of(result), List.of(CoverageScope.values()));
      sections.add(0, Section.of(coverage));
    }
    Path index = dir.resolve("index.html");
    try {
      if (Files.exists(index) && !IndexFile.isAt(index)) {
        throw new InputException(
            index
                + " is not a Faultline report, so it is left alone. Move it, or name another --to.");
      }
      DataFolder data = DataFolder.emptied(dir);
      IndexFile.writeTo(index);
      ProgramData program = new ProgramData(ranker);
      program.writeSources(data);
      DiagnosisData diagnosis = new DiagnosisData(ranker, program);
      diagnosis.writeGroups(data);
      new TestData(result, diagnosis::chainsOf).write(data);
      new RankingData(program).writeAll(ranker, data);
      for (int i = 0; i < sections.size(); i++) {
        data.write("section-" + i, sections.get(i)::write);
      }
      RecordingData.writeAll(result, program, data);
      data.write("names", json -> NameData.write(result.sources(), json));
      data.write("summary", new SummaryData(result, program, diagnosis, sections)::write);
      data.finish();
      return index;
    } catch (IOException e) {
      throw FileErrors.cannotWrite(dir, e, "--to");
    }
  }
}
