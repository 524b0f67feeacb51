package dev.faultline.engine.analysis;

import dev.faultline.runner.TestIds;
import dev.faultline.slicer.JvmSlicer;
import dev.faultline.slicer.Slicer;
import dev.faultline.slicer.program.ClassCode;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.result.SlicedTest;
import dev.faultline.spectra.ElementSet;
import dev.faultline.spectra.Fact;
import dev.faultline.spectra.Facts;
import dev.faultline.spectra.InputException;
import dev.faultline.spectra.Result;
import dev.faultline.spectra.Row;
import dev.faultline.spectra.SourceFile;
import dev.faultline.spectra.Structure;
import dev.faultline.spectra.failure.StackFrame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Puts the result together once every JVM's tests are sliced.
 *
 * @param loaded the internal names of the classes that were traced
 */
record Results(ProjectCode code, List<Slicer> slicers, Set<String> loaded, StructureLog log) {

  Result of(List<JvmSlicer> jvms, AnalysisOptions options) throws IOException {
    Subject subject = code.subject;
    ProjectClasses project = code.classes;
    if (project.production().isEmpty()) {
      throw new InputException(
          "no production classes were found"
              + (subject.classes().isEmpty() ? "" : " in " + subject.classes())
              + ". Name them with --classes.");
    }
    ProjectFiles files = code.files();
    List<ClassCode> production = tracedProduction();
    Elements elements = code.elementsOf(production);
    Set<String> warnings = new LinkedHashSet<>(code.warnings);
    Rows converter = new Rows(elements, subject.projectDir());
    NearMissList nearMisses = new NearMissList(elements, production, code.texts(), subject);
    List<Row> rows = new ArrayList<>();
    BitSet outside = new BitSet();
    for (JvmSlicer jvm : jvms) {
      outside.or(jvm.outside());
      warnings.addAll(jvm.warnings());
    }
    Map<SlicedTest, JvmSlicer> homes = new HashMap<>();
    jvms.forEach(jvm -> jvm.tests().forEach(test -> homes.put(test, jvm)));
    Map<String, RecordedTests.Candidate> candidates = new HashMap<>();
    Map<SlicedTest, String> ids = new HashMap<>();
    for (Attempts test :
        Attempts.among(jvms.stream().flatMap(jvm -> jvm.tests().stream()).toList())) {
      Chains chains = new Chains(elements, test.deciding());
      Row row =
          nearMisses
              .addTo(converter.of(test.deciding(), chains), test.deciding())
              .with(Fact.ATTEMPTS, test.described());
      rows.add(row);
      candidates.put(
          row.id(),
          new RecordedTests.Candidate(
              Objects.requireNonNull(homes.get(test.deciding())), test.deciding(), chains.links));
      ids.put(test.deciding(), row.id());
    }
    Structure structure =
        options.rowsOnly()
            ? Structure.UNKNOWN
            : log.structure(production, project.codeBase(), elements, ids, warnings);
    Map<String, SourceFile> sources =
        new HashMap<>(files.read(filesOf(files, elements, rows, options.fewClasses())));
    sources.putAll(nearMisses.configurationFiles());
    Result result =
        new Result(
            elements.all,
            rows,
            ElementSet.of(
                outside.stream().map(elements::indexOf).filter(index -> index >= 0).toArray()),
            sources,
            builds(project.production()),
            List.copyOf(warnings),
            structure,
            Facts.none());
    result = options.recorded().addTo(result, candidates, elements);
    jvms.forEach(jvm -> warnings.addAll(jvm.warnings()));
    return result.withWarnings(List.copyOf(warnings));
  }

  /** Where a class ran with other bytes than were built, those that ran give the lines. */
  private List<ClassCode> tracedProduction() {
    List<ClassCode> classes = new ArrayList<>();
    for (Slicer slicer : slicers) {
      slicer.code.changedProjectClasses().stream()
          .filter(each -> each.role == Role.PRODUCTION)
          .forEach(classes::add);
    }
    Set<String> changed = new HashSet<>();
    classes.forEach(each -> changed.add(ProjectClasses.key(each)));
    code.classes.production().stream()
        .filter(each -> !changed.contains(ProjectClasses.key(each)))
        .forEach(classes::add);
    return classes;
  }

  /** Also the project's files that no row names, such as interfaces, since people look for them. */
  private Set<String> filesOf(
      ProjectFiles project, Elements elements, List<Row> rows, boolean fewClasses) {
    Set<String> files =
        fewClasses ? withoutOtherTests(project, rows) : new HashSet<>(project.withSource());
    elements.all.forEach(element -> files.add(element.file()));
    for (Row row : rows) {
      row.criteria().forEach(criterion -> files.add(criterion.location().file()));
      row.chains().forEach(step -> files.add(step.location().file()));
      row.nearMisses().forEach(miss -> files.add(miss.location().file()));
    }
    return files;
  }

  /** The sources of tests that did not run would make the cost grow with the suite. */
  private Set<String> withoutOtherTests(ProjectFiles project, List<Row> rows) {
    Set<String> used = new HashSet<>(loaded);
    // A test's class need not be traced.
    for (Row row : rows) {
      used.add(TestIds.classOf(row.id()).replace('.', '/'));
      StackFrame.in(row.failure()).forEach(frame -> used.add(frame.className().replace('.', '/')));
    }
    Set<String> files = new HashSet<>();
    code.classes.all().stream()
        .filter(type -> type.role == Role.PRODUCTION || used.contains(type.name))
        .forEach(type -> files.add(project.nameOf(type)));
    files.retainAll(project.withSource());
    return files;
  }

  /** Two checksums tell builds apart, and the JVM computes them far faster than a digest. */
  private static Map<String, String> builds(List<ClassCode> classes) {
    Map<String, String> builds = new HashMap<>();
    for (ClassCode each : classes) {
      CRC32 first = new CRC32();
      CRC32C second = new CRC32C();
      first.update(each.bytes());
      second.update(each.bytes());
      long hash = first.getValue() << 32 | second.getValue();
      builds.merge(each.name.replace('/', '.'), HexFormat.of().toHexDigits(hash), String::concat);
    }
    return builds;
  }
}
