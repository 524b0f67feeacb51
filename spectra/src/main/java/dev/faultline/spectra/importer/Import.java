package dev.faultline.spectra.importer;

import dev.faultline.spectra.FileErrors;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Outcome;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Another tool's data, and what it takes to read it.
 *
 * @param path a file, or a directory of them
 * @param classes directories or jars; JaCoCo's execution data means nothing without them
 * @param sources directories or jars, whose files go into the result
 * @param failing a file that lists the failed tests, for the formats that hold no outcomes
 */
public record Import(
    ImportFormat format,
    Path path,
    List<Path> classes,
    List<Path> sources,
    @Nullable Path failing) {
  public Import {
    classes = List.copyOf(classes);
    sources = List.copyOf(sources);
  }

  public Import(ImportFormat format, Path path) {
    this(format, path, List.of(), List.of(), null);
  }

  /** Throws {@link InputException}, with the file, the line and the cause, for unusable data. */
  public Result read() {
    if (!Files.exists(path)) {
      throw new InputException(
          path + " does not exist. Name the " + format + " file or its directory.");
    }
    Draft draft = new Draft();
    try {
      SourceRoots roots = new SourceRoots(sources);
      switch (format) {
        case GZOLTAR -> GzoltarReader.read(path, draft);
        case CSV -> CsvMatrixReader.read(path, draft);
        case LCOV -> LcovReader.read(InputFiles.in(path, ".info", ".lcov", ".dat"), roots, draft);
        case JACOCO_XML -> JacocoXmlReader.read(InputFiles.in(path, ".xml"), draft);
        case JACOCO -> readJacoco(draft);
      }
      if (draft.lineCount() == 0 || draft.tests().isEmpty()) {
        throw new InputException(
            path
                + " holds no "
                + (draft.lineCount() == 0 ? "lines" : "tests")
                + ". Check that it is "
                + format
                + " data.");
      }
      if (failing != null) {
        FailingTests.mark(failing, draft.tests());
        if (draft.tests().stream().noneMatch(test -> test.outcome == Outcome.FAILED)) {
          draft.warn(failing + " lists no test.");
        }
      } else if (format != ImportFormat.GZOLTAR && format != ImportFormat.CSV) {
        draft.warn(
            format
                + " data holds no outcomes, so every test counts as passed. List the failed ones with --failing.");
      }
      return draft.toResult(roots.read(draft.files()));
    } catch (IOException e) {
      throw FileErrors.cannotRead(path, e);
    }
  }

  private void readJacoco(Draft draft) throws IOException {
    List<Path> files = InputFiles.in(path, ".exec", ".xml");
    List<Path> dumps = files.stream().filter(file -> !InputFiles.endsWith(file, ".xml")).toList();
    if (dumps.isEmpty()) {
      JacocoXmlReader.read(files, draft);
    } else {
      JacocoExecReader.read(dumps, classes, draft);
    }
  }
}
