package dev.faultline.slicer.defuse;

import dev.faultline.slicer.ir.Bodies;
import dev.faultline.slicer.program.Body;
import dev.faultline.slicer.program.Field;
import dev.faultline.slicer.program.Role;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.ResolvedSite;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one site means for def-use coverage. */
final class Watch {
  static final Watch NOTHING = new Watch(Kind.NOTHING, null, null, 0);
  static final Watch CALL_ON_THIS = new Watch(Kind.CALL_ON_THIS, null, null, 0);

  enum Kind {
    NOTHING,
    FIELD_READ,
    FIELD_WRITE,
    CELL_READ,
    CELL_WRITE,
    CALL_ON_THIS,
    CALL_ON_FIELD
  }

  final Kind kind;

  /** The field that is accessed, or whose object is called. */
  final @Nullable Field field;

  /** The ids of the end that it is, by value or else by reference; 0 for none. */
  final int own;

  final int behind;
  final int line;

  /** For a call on a field: the end that each of the callee's own ends is, seen from here. */
  final Map<Watch, Integer> seenFromHere;

  Watch(Kind kind, @Nullable Field field, @Nullable End end, int line) {
    this.kind = kind;
    this.field = field;
    this.own = end != null && end.variable.isByValue() ? end.id : 0;
    this.behind = end != null && !end.variable.isByValue() ? end.id : 0;
    this.line = line;
    this.seenFromHere = kind == Kind.CALL_ON_FIELD ? new HashMap<>(4) : Map.of();
  }

  static Watch of(ResolvedSite site, Accesses accesses) {
    Kind kind =
        switch (site.probe.kind) {
          case FIELD_READ -> Kind.FIELD_READ;
          case FIELD_WRITE -> Kind.FIELD_WRITE;
          case ARRAY_READ -> Kind.CELL_READ;
          case ARRAY_WRITE -> Kind.CELL_WRITE;
          case CALL -> Kind.CALL_ON_FIELD;
          default -> Kind.NOTHING;
        };
    Statement statement = kind == Kind.NOTHING ? null : statementAt(site);
    if (kind == Kind.CALL_ON_FIELD) {
      Field holder = statement == null ? null : accesses.through(site.method, statement);
      if (statement == null || holder == null) {
        return statement != null && statement.onThis ? CALL_ON_THIS : NOTHING;
      }
      return new Watch(kind, holder, null, statement.line);
    }
    End end = statement == null ? null : accesses.of(site.method, statement);
    // Any write ends the one before it, whoever makes it.
    boolean overwrites =
        kind == Kind.CELL_WRITE
            || (kind == Kind.FIELD_WRITE
                && site.field != null
                && accesses.production(site.field.owner()) != null);
    return end != null || overwrites ? new Watch(kind, site.field, end, 0) : NOTHING;
  }

  /** Only production code that has a this can be the end of a pair. */
  private static @Nullable Statement statementAt(ResolvedSite site) {
    if (site.method.owner.role != Role.PRODUCTION || site.method.isStatic()) {
      return null;
    }
    Body body = Bodies.of(site.method);
    for (int i = body.firstFrom(site.probe.last); i < body.statements.length; i++) {
      Statement each = body.statements[i];
      if (each.instruction != site.probe.last || each.base != Statement.NONE) {
        return each.instruction == site.probe.last ? each : null;
      }
    }
    return null;
  }
}
