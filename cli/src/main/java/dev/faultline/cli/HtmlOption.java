package dev.faultline.cli;

import dev.faultline.report.html.HtmlReport;
import dev.faultline.report.html.Section;
import dev.faultline.report.studies.Page;
import dev.faultline.spectra.store.ResultStore;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin with {@code --html}. */
final class HtmlOption {
  @Option(
      names = "--html",
      paramLabel = "DIR",
      description = "Also write the HTML report there, with a tab for this.")
  private @Nullable Path directory;

  void write(Path result, Supplier<Page> page, Streams streams) {
    writeSections(result, () -> List.of(Section.of(page.get())), streams);
  }

  void writeSections(Path result, Supplier<List<Section>> sections, Streams streams) {
    if (directory != null) {
      Path index = HtmlReport.write(ResultStore.read(result), directory, sections.get());
      streams.out().flush();
      streams.err().println("Report: " + index.toAbsolutePath().normalize().toUri());
    }
  }
}
