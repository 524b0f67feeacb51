package dev.faultline.engine.proof;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.faultline.engine.configuration.Resource;
import dev.faultline.engine.vcs.Diff;
import dev.faultline.engine.vcs.TrackedFiles;
import dev.faultline.spectra.Hunk;
import dev.faultline.spectra.importer.FileVersions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Hunks as a result may hold them: short, and without the secrets of a configuration file. */
record StoredHunks(Path root, FileVersions files) {
  private static final int LINES = 40;
  private static final int WIDTH = 400;

  List<Hunk> of(List<Hunk> hunks) throws IOException {
    List<Hunk> stored = new ArrayList<>();
    for (Hunk hunk : hunks) {
      List<String> added = hunk.added().text();
      List<String> removed = hunk.removed().text();
      if (!Diff.isCode(hunk.path()) && !added.isEmpty()) {
        boolean tracked = TrackedFiles.includes(root.resolve(hunk.path()));
        added = masked(hunk.path(), files.today(hunk.path()).orElse(""), tracked, hunk.added());
      }
      if (!Diff.isCode(hunk.oldPath()) && !removed.isEmpty()) {
        removed =
            masked(hunk.oldPath(), files.old(hunk.oldPath()), /* tracked= */ true, hunk.removed());
      }
      stored.add(
          new Hunk(
              hunk.kind(),
              hunk.path(),
              hunk.oldPath(),
              cut(hunk.added(), added),
              cut(hunk.removed(), removed),
              hunk.digest()));
    }
    return stored;
  }

  /** Only the whole file tells which key a line belongs to. Git ends no line at a lone return. */
  private static List<String> masked(
      String path, String content, boolean tracked, Hunk.Lines part) {
    String text = new String(content.getBytes(ISO_8859_1), UTF_8).replaceFirst("^\uFEFF", "");
    List<String> lines = new Resource(path, text).maskedLines(tracked);
    return text.replace("\r\n", "").contains("\r")
        ? List.of()
        : lines.stream().skip(part.after()).limit(part.count()).toList();
  }

  private static Hunk.Lines cut(Hunk.Lines lines, List<String> text) {
    return new Hunk.Lines(
        lines.after(),
        lines.count(),
        text.stream()
            .limit(LINES)
            .map(line -> line.length() > WIDTH ? line.substring(0, WIDTH) + "..." : line)
            .toList());
  }
}
