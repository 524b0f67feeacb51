package dev.faultline.spectra.importer;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.rules.TemporaryFolder;

/** A folder of files to import, and a short way to say what came of them. */
final class Inputs extends TemporaryFolder {
  Path root() {
    return getRoot().toPath();
  }

  Path file(String name, String text) {
    return file(name, text.getBytes(StandardCharsets.UTF_8));
  }

  Path file(String name, byte[] bytes) {
    try {
      Path file = root().resolve(name);
      Files.createDirectories(file.getParent());
      return Files.write(file, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each row like {@code T#a FAILED [p/A.java:3]}. */
  static List<String> rows(Result result) {
    return result.rows().stream()
        .map(
            row ->
                row.id()
                    + " "
                    + row.outcome()
                    + " "
                    + Arrays.stream(row.hit().toArray())
                        .mapToObj(i -> result.elements().get(i).location())
                        .toList())
        .toList();
  }

  static void assertRefused(Import data, String... phrases) {
    assertThatThrownBy(data::read)
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(phrases);
  }
}
