package dev.faultline.engine.analysis;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where a source file declares and uses names. Class files do not tell. Lines count from 1. */
interface Outline {
  /**
   * A field or a method.
   *
   * @param owner the simple name of its class
   * @param firstLine that of a method's code; 0 without code
   */
  record Member(String owner, String name, boolean method, int firstLine) {}

  /** An annotation by its simple name, with the text of its arguments. */
  record Annotation(String name, int line, String arguments) {}

  /** The names on a line, and on the lines that continue its statement without an instruction. */
  Set<String> namesAt(int line);

  Optional<Integer> lineOfField(String owner, String name);

  Optional<Integer> lineOfType(String name);

  /** Those of a member and of its parameters. */
  List<Annotation> annotationsOf(Member member);
}
