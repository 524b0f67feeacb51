package dev.faultline.engine.analysis;

import dev.faultline.slicer.Program;
import dev.faultline.slicer.library.UserModels;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Lines;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The static side of an analysis: all that does not depend on which tests ran. */
final class ProjectCode {
  final Subject subject;
  final Lines lines = new Lines();
  final Set<String> warnings = new LinkedHashSet<>();
  final ProjectClasses classes;
  private @Nullable Program program;
  private @Nullable ProjectFiles files;
  private @Nullable SourceTexts texts;
  private @Nullable Elements elements;
  private List<ClassCode> withElements = List.of();

  ProjectCode(Subject subject) {
    this.subject = subject;
    this.classes = new ProjectClasses(subject, lines, warnings);
  }

  /** Whether loading that subject would give the same. */
  boolean serves(Subject other) throws IOException {
    // A build's run sees modules, and a trial one class path. That matters only to namesakes.
    return (subject.equals(other)
            || (!subject.oneClassPath()
                && subject.asOneClassPath().equals(other)
                && !classes.codeBase().hasNamesakes()))
        && classes.areCurrent();
  }

  /** A build of several modules compiles the later ones after the first tests have run. */
  void refresh() throws IOException {
    if (classes.refresh()) {
      forget();
    }
  }

  /** See {@link ProjectClasses#loadFromTrace}. */
  void loadFromTrace(Path root, Map<String, byte[]> traced) {
    classes.loadFromTrace(root, traced);
    forget();
  }

  private void forget() {
    program = null;
    files = null;
    texts = null;
    elements = null;
  }

  /** For one more JVM. */
  Program program(UserModels models) throws IOException {
    refresh();
    if (program == null || program.code.hasNamesakes()) {
      program = new Program(classes.codeBase(), models);
    }
    return program;
  }

  /** Classes that ran with other bytes than were built may not do so in the next analysis. */
  void forgetChangedClasses() {
    if (program != null && !program.code.changedProjectClasses().isEmpty()) {
      program = null;
    }
  }

  ProjectFiles files() throws IOException {
    if (files == null) {
      files = new ProjectFiles(subject, classes.all());
    }
    return files;
  }

  SourceTexts texts() throws IOException {
    if (texts == null) {
      texts = new SourceTexts(files());
    }
    return texts;
  }

  Elements elementsOf(List<ClassCode> production) throws IOException {
    if (elements == null || !production.equals(withElements)) {
      elements = new Elements(production, lines, files(), warnings);
      withElements = production;
    }
    return elements;
  }
}
