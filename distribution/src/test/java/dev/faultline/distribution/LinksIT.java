package dev.faultline.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.ClassRule;
import org.junit.Test;

/** The manual's links hold in the archive, and so in the checkout too. */
public class LinksIT {
  @ClassRule public static final Installation FAULTLINE = new Installation();

  private static List<Path> pagesIn(String directory) throws IOException {
    try (Stream<Path> files = Files.list(FAULTLINE.path(directory))) {
      return files.filter(file -> file.toString().endsWith(".md")).toList();
    }
  }

  private static boolean holds(Path page, String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
    return Files.exists(target)
        && (parts.length == 1 || Page.read(target).anchors().contains(parts[1]));
  }

  @Test
  public void everyLinkLeadsToAFileAndAHeading() throws IOException {
    List<Path> pages = new ArrayList<>(pagesIn(""));
    pages.addAll(pagesIn("docs"));
    List<String> broken = new ArrayList<>();
    for (Path page : pages) {
      for (String link : Page.read(page).relativeLinks()) {
        if (!holds(page, link)) {
          broken.add(page.getFileName() + ": " + link);
        }
      }
    }

    assertThat(pages).contains(FAULTLINE.path("README.md"), FAULTLINE.path("CHANGELOG.md"));
    assertThat(broken).isEmpty();
  }

  @Test
  public void theIndexListsEveryPage() throws IOException {
    List<String> listed = Page.read(FAULTLINE.path("docs/README.md")).relativeLinks();

    assertThat(pagesIn("docs"))
        .map(page -> page.getFileName().toString())
        .filteredOn(name -> !name.equals("README.md"))
        .isNotEmpty()
        .isSubsetOf(listed);
  }
}
