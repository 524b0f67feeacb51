package dev.faultline.benchmarks.mutation;

import dev.faultline.benchmarks.subjects.Subject;
import dev.faultline.benchmarks.subjects.Trees;
import dev.faultline.benchmarks.subjects.Workspace;
import dev.faultline.spectra.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One fault at a line that the user names. */
public final class SeededFault {
  private SeededFault() {}

  /** A copy of the subject with the first fault that {@code CLASS:LINE} can take. */
  public static Subject in(Subject subject, String place, Workspace workspace) throws IOException {
    String type = place.replaceFirst(":\\d+$", "").replace('.', '/');
    List<Mutant> mutants =
        Files.exists(subject.classes().resolve(type + ".class"))
            ? Mutant.allIn(new ClassFiles(subject.classes()), type)
            : List.of();
    Mutant mutant =
        mutants.stream()
            .filter(each -> place.endsWith(":" + each.location().line()))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        "no fault can be seeded at %s in %s. Give a class's binary name and a line of its code."
                            .formatted(place, subject.name())));
    Path copy = workspace.fresh("seeded/" + subject.name());
    Trees.copy(subject.classes(), copy, file -> true);
    Files.write(copy.resolve(type + ".class"), mutant.classFile(subject.classes()));
    return subject.withClasses(copy);
  }
}
