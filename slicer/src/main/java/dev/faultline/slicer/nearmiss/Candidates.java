package dev.faultline.slicer.nearmiss;

import dev.faultline.slicer.instance.Instance;
import dev.faultline.slicer.label.ChainLabels;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.program.Lines;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.result.MissedLine;
import dev.faultline.spectra.NearMiss;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The statements under suspicion. One of which any instance served a purpose is cleared. */
final class Candidates {
  private final ChainLabels labels;
  private final Map<Statement, MissedLine> suspected = new LinkedHashMap<>();
  private final Set<Statement> cleared = new HashSet<>();

  Candidates(ChainLabels labels) {
    this.labels = labels;
  }

  /** Whether the failed criterion really depends on what has this label, not only potentially. */
  boolean isInSlice(int label) {
    return labels.fails(label);
  }

  /** Whether an instance is production code about which nothing is settled yet. */
  boolean isOpen(Instance instance) {
    Statement statement = instance.statement();
    return instance.frame.method().code.owner.role == Role.PRODUCTION
        && statement.line != Lines.NONE
        && !cleared.contains(statement)
        && !suspected.containsKey(statement);
  }

  /** Does nothing unless {@code beside} is the label of something in the slice. */
  void suspect(Statement statement, NearMiss.Kind kind, String detail, int beside) {
    suspectBesideRelevant(statement, kind, detail, isInSlice(beside) ? beside : 0);
  }

  /** For a sign so rare that a potential dependence is enough. */
  void suspectBesideRelevant(Statement statement, NearMiss.Kind kind, String detail, int beside) {
    if (beside != 0) {
      ChainLink link = labels.link(beside);
      int line = link.line == Lines.NONE ? Objects.requireNonNull(link.parent).line : link.line;
      suspected.putIfAbsent(statement, new MissedLine(kind, statement.line, detail, line));
    }
  }

  void clear(Statement statement) {
    cleared.add(statement);
  }

  List<MissedLine> lines() {
    Map<Integer, MissedLine> byLine = new LinkedHashMap<>();
    suspected.forEach(
        (statement, miss) -> {
          if (!cleared.contains(statement)) {
            byLine.putIfAbsent(miss.line(), miss);
          }
        });
    return List.copyOf(byLine.values());
  }
}
