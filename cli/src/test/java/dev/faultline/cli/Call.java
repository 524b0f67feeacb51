package dev.faultline.cli;

import dev.faultline.report.terminal.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One call of the command, made inside this JVM. */
record Call(int status, String out, String err) {
  static Call faultline(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int status =
        Main.execute(new Terminal(new PrintWriter(out), false), new PrintWriter(err), words);
    return new Call(status, out.toString(), err.toString());
  }
}
