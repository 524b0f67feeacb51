package dev.faultline.engine.conformance;

import java.util.Random;

/**
 * Writes a random class whose {@code run()} returns an int. Whatever its constants are, it ends and
 * raises no implicit exception: loops are counted, indices masked, and calls go to later methods.
 */
final class Generator {
  private static final int METHODS = 4;
  private static final String[] OPERATORS = {"+", "-", "*", "^", "&", "|"};
  private static final String[] LOCALS = {"a", "b", "c", "d"};

  private final Random random;
  private final StringBuilder text = new StringBuilder();
  private int method;
  private int names;

  private Generator(long seed) {
    random = new Random(seed);
  }

  static String source(String name, long seed) {
    Generator generator = new Generator(seed);
    generator.type(name);
    return generator.text.toString();
  }

  private void type(String name) {
    line("import java.util.*;");
    line("public class " + name + " {");
    line("static class Cell { int f; int g; }");
    line("static int s, t;");
    line("static int[] cells;");
    line("static Cell p, q;");
    line("static List<Integer> list;");
    line("static Map<Integer, Integer> map;");
    line("public static int run() {");
    line("s = " + constant() + ";");
    line("t = " + constant() + ";");
    line("cells = new int[4];");
    line("p = new Cell();");
    line("q = new Cell();");
    line("list = new ArrayList<>(Arrays.asList(5, 6));");
    line("map = new HashMap<>();");
    line("try {");
    line("return m0(" + constant() + ", " + constant() + ");");
    line("} catch (IllegalStateException e) {");
    line("return s;");
    line("}");
    line("}");
    for (method = 0; method < METHODS; method++) {
      line("static int m" + method + "(int a, int b) {");
      line("int c = " + constant() + ";");
      line("int d = " + constant() + ";");
      block(method == 0 ? 7 : 3, 2);
      line("return " + expression() + ";");
      line("}");
    }
    line("}");
  }

  private void block(int statements, int depth) {
    for (int i = 0; i < statements; i++) {
      if (depth > 0 && random.nextInt(5) < 2) {
        compound(depth - 1);
      } else {
        simple();
      }
    }
  }

  private void simple() {
    switch (random.nextInt(14)) {
      case 0, 1, 2 -> line(pick(LOCALS) + " = " + expression() + ";");
      case 3 -> line(pick("s", "t") + pick(" = ", " += ") + expression() + ";");
      case 4 -> line(field() + " = " + expression() + ";");
      case 5 -> line("cells[" + masked(3) + "] = " + expression() + ";");
      case 6 -> line(pick("p", "q") + " = " + condition() + " ? q : new Cell();");
      case 7 -> line("list.set(" + masked(1) + ", " + expression() + ");");
      case 8 -> line("list.add(" + pick("", masked(1) + ", ") + "(Integer) " + expression() + ");");
      case 9 -> line("map.put(" + masked(3) + ", " + expression() + ");");
      case 10 ->
          line("if (" + rarely() + ") " + pick("return c;", "throw new IllegalStateException();"));
      default -> line(pick(pick(LOCALS) + " = ", "") + call() + ";");
    }
  }

  private void compound(int depth) {
    String name = "v" + names++;
    switch (random.nextInt(7)) {
      case 0, 1 -> nested("if (" + condition() + ") {", depth);
      case 2 -> {
        nested("if (" + condition() + ") {", depth);
        nested("} else {", depth);
      }
      case 3 ->
          nested("for (int %1$s = %2$s; %1$s > 0; %1$s--) {".formatted(name, masked(3)), depth);
      case 4 -> {
        nested("switch (" + masked(3) + ") { case 0:", depth);
        nested(pick("break; ", "") + "case 1:", depth);
        nested("break; case 2:", depth);
      }
      case 5 -> {
        nested("try {", depth);
        nested("} catch (IllegalStateException " + name + ") {", depth);
      }
      default -> {
        nested("try {", depth);
        nested("} finally {", 0);
      }
    }
    line("}");
  }

  private void nested(String head, int depth) {
    line(head);
    block(1 + random.nextInt(2), depth);
  }

  private String call() {
    String arguments = "(" + operand() + ", " + operand() + ")";
    return method + 1 == METHODS
        ? "Math.max" + arguments
        : "m" + random.nextInt(method + 1, METHODS) + arguments;
  }

  private String condition() {
    return operand() + pick(" < ", " > ", " == ", " != ") + operand();
  }

  private String rarely() {
    return masked(3) + " == 3";
  }

  private String masked(int mask) {
    return "((" + pick(LOCALS) + " + " + constant() + ") & " + mask + ")";
  }

  private String expression() {
    return "(" + operand() + " " + pick(OPERATORS) + " " + operand() + ")";
  }

  private String operand() {
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> constant();
      case 3 -> pick("s", "t");
      case 4 -> field();
      case 5 -> "cells[" + masked(3) + "]";
      case 6 -> pick("(int) list.get(" + masked(1) + ")", "list.size()");
      case 7 -> "(int) map.getOrDefault(" + masked(3) + ", 0)";
      default -> pick(LOCALS);
    };
  }

  private String field() {
    return pick("p", "q") + pick(".f", ".g");
  }

  /** From 10 up, which tells it from the masks. */
  private String constant() {
    return Integer.toString(random.nextInt(10, 30));
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private void line(String code) {
    text.append(code).append('\n');
  }
}
