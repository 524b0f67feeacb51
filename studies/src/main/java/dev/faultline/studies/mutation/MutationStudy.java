package dev.faultline.studies.mutation;

import java.util.List;

/**
 * The study of some projects.
 *
 * @param originalSuites each project's whole suite
 * @param acrossProjects the associations among those; empty for fewer than three
 */
public record MutationStudy(
    List<ProjectStudy> projects, Suites originalSuites, List<Association> acrossProjects) {
  public static MutationStudy of(List<ProjectStudy> projects) {
    Suites original = Suites.joined(projects.stream().map(ProjectStudy::whole).toList());
    return new MutationStudy(
        projects, original, projects.size() < 3 ? List.of() : Association.in(original));
  }
}
