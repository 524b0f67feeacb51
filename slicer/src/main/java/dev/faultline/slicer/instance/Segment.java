package dev.faultline.slicer.instance;

import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Statement;
import dev.faultline.trace.Site;
import org.jspecify.annotations.Nullable;

/** The statements of one site. */
public final class Segment {
  /** The index of the first, and the index after the last. */
  public final int start;

  public final int end;

  /** The statement of the last instruction, the only one that can throw, access or call. */
  public final @Nullable Statement last;

  /** Whether that statement reads or writes a field of an object or a cell of an array. */
  public final boolean accessesObject;

  Segment(Body body, Site site) {
    start = body.firstFrom(site.first);
    end = body.firstFrom(site.kind == Site.Kind.LINK ? site.last : site.last + 1);
    last = site.last < site.first ? null : statementOf(body, site.last);
    accessesObject = last != null && last.index < end && last.accessesObject();
  }

  private static @Nullable Statement statementOf(Body body, int instruction) {
    int at = body.firstFrom(instruction);
    while (at < body.statements.length && body.statements[at].op == Statement.Op.CAUGHT) {
      at++;
    }
    boolean found = at < body.statements.length && body.statements[at].instruction == instruction;
    return found ? body.statements[at] : null;
  }
}
