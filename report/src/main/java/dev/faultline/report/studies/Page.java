package dev.faultline.report.studies;

import dev.faultline.report.plot.Plot;
import dev.faultline.report.terminal.Numbers;
import dev.faultline.report.terminal.PlainText;
import dev.faultline.report.terminal.Style;
import dev.faultline.report.terminal.Table;
import dev.faultline.report.terminal.Terminal;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one command shows. Only the HTML report draws the plots. */
public record Page(String title, List<Block> blocks, List<Plot> plots) {
  private static final Pattern SENTENCE_LINE = Pattern.compile("\\S.{0,95}(?= |$)|\\S+");

  /** What Markdown, and the hosts that link mentions and issue numbers in it, leave alone. */
  private static final Pattern PLAIN = Pattern.compile("(?:[A-Za-z0-9 %.,()+-]|(?<=\\d)/(?=\\d))*");

  public Page {
    blocks = blocks.stream().filter(block -> !block.isEmpty()).toList();
  }

  Page(String title, List<Block> blocks) {
    this(title, blocks, List.of());
  }

  /** Prints aligned text, with at most {@code top} rows of each list. */
  public void print(int top, Terminal terminal) {
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      if (i > 0) {
        terminal.println();
      }
      terminal.println(Style.BOLD, block.title());
      SENTENCE_LINE.matcher(block.note()).results().forEach(line -> terminal.println(line.group()));
      if (!block.rows().isEmpty()) {
        Table table = new Table();
        for (int column = 0; column < block.columns().size(); column++) {
          String heading = block.columns().get(column);
          table =
              block.isNumeric(column)
                  ? table.right(heading, Style.PLAIN)
                  : table.left(heading, Style.PLAIN);
        }
        for (List<String> row : block.first(top)) {
          table.row(row.toArray());
        }
        table.print(terminal);
        more(block, top).ifPresent(more -> terminal.println(Style.DIM, "  " + more));
      }
    }
  }

  /** Prints GitHub-flavoured Markdown, with at most {@code top} rows of each list. */
  public void printMarkdown(int top, PrintWriter out) {
    out.println("## " + title);
    for (Block block : blocks) {
      out.println();
      out.println("### " + markdown(block.title()));
      if (!block.note().isEmpty()) {
        out.println();
        out.println(block.note());
      }
      if (!block.rows().isEmpty()) {
        out.println();
        out.println(row(block.columns().stream()));
        out.println(
            row(
                IntStream.range(0, block.columns().size())
                    .mapToObj(column -> block.isNumeric(column) ? "--:" : "---")));
        block.first(top).forEach(cells -> out.println(row(cells.stream().map(Page::markdown))));
        more(block, top).ifPresent(more -> out.println(System.lineSeparator() + more));
      }
    }
  }

  private static Optional<String> more(Block block, int top) {
    int hidden = block.rows().size() - block.first(top).size();
    return hidden == 0
        ? Optional.empty()
        : Optional.of("... and " + Numbers.grouped(hidden) + " more (--top shows more)");
  }

  private static String row(Stream<String> cells) {
    return cells.collect(Collectors.joining(" | ", "| ", " |"));
  }

  /** Anything that could be markup goes into a code span, whose fence it cannot contain. */
  private static String markdown(String cell) {
    String text = PlainText.line(cell);
    if (text.length() < 200 && PLAIN.matcher(text).matches() && !text.contains("www.")) {
      return text;
    }
    String fence = "`";
    while (text.contains(fence)) {
      fence += "`";
    }
    String padding = fence.length() > 1 ? " " : "";
    return fence + padding + text.replace("|", "\\|") + padding + fence;
  }
}
