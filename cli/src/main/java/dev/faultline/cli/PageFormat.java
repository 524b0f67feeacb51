package dev.faultline.cli;

import dev.faultline.report.export.Json;
import dev.faultline.report.studies.Page;
import java.io.IOException;
import java.util.Locale;

/** The choices of {@code --format} for a command that prints several tables. */
enum PageFormat {
  TEXT,
  MARKDOWN,
  JSON;

  void print(Record study, Page page, int top, Streams streams) throws IOException {
    switch (this) {
      case TEXT -> page.print(top, streams.terminal());
      case MARKDOWN -> page.printMarkdown(top, streams.out());
      case JSON -> Json.record(streams.out(), study);
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
