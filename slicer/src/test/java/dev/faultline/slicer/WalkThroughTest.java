package dev.faultline.slicer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.dependence.BackwardPass;
import dev.faultline.slicer.dependence.StaticFacts;
import dev.faultline.slicer.effects.SideEffects;
import dev.faultline.slicer.framework.Application;
import dev.faultline.slicer.instance.CriteriaScope;
import dev.faultline.slicer.instance.MappedMethods;
import dev.faultline.slicer.label.ChainLink;
import dev.faultline.slicer.label.CriterionLabels;
import dev.faultline.slicer.program.Statement;
import dev.faultline.slicer.replay.Events;
import dev.faultline.slicer.replay.Execution;
import dev.faultline.slicer.replay.LoadedMethod;
import dev.faultline.slicer.replay.ResolvedSite;
import dev.faultline.slicer.snippet.SlicedSnippet;
import dev.faultline.slicer.snippet.Snippet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.Test;

/** Keeps true what docs/architecture.md shows of its program, from the probes to the chain. */
public class WalkThroughTest {
  private static final List<String> EVENTS =
      List.of("SEGMENT", "CALL", "RETURNED", "ENTER", "EXIT");

  private static String page;
  private static SlicedSnippet sliced;
  private static Execution execution;

  @BeforeClass
  public static void slice() throws IOException {
    page = Files.readString(Path.of("../docs/architecture.md")).replace("\r", "");
    String members = page.split("public class Code \\{", 2)[1].split("\n}\n", 2)[0];
    String test = page.split("void onSale\\(\\) \\{", 2)[1].split("}", 2)[0];
    sliced = Snippet.of(members).run(test);
    execution = sliced.execution;
  }

  private static void assertShown(Stream<String> lines) {
    assertThat(page)
        .contains(
            lines.map(String::stripTrailing).collect(Collectors.joining("\n", "```\n", "\n```")));
  }

  private static int number(int line) {
    return sliced.lines.get(line).number();
  }

  private static ResolvedSite siteOf(int event) {
    return execution.loaded.site(execution.events.site(event));
  }

  private static IntStream eventsOfAdd() {
    return IntStream.range(0, execution.events.size())
        .filter(event -> siteOf(event).method.node.name.equals("add"));
  }

  @Test
  public void probes() {
    LoadedMethod add = siteOf(eventsOfAdd().findFirst().orElseThrow()).loadedMethod;
    assertShown(
        IntStream.range(0, add.traced.sites.size())
            .mapToObj(
                at -> {
                  ResolvedSite site = execution.loaded.site(add.firstSite + at);
                  return "site %d  %-11s  lines %-6s  %s"
                      .formatted(
                          at,
                          site.probe.kind,
                          Arrays.stream(site.lines())
                              .mapToObj(line -> "" + number(line))
                              .collect(Collectors.joining(",")),
                          site.operandCount == 0 ? "" : "records an object");
                }));
  }

  @Test
  public void events() {
    assertShown(
        eventsOfAdd()
            .mapToObj(
                event -> {
                  ResolvedSite site = siteOf(event);
                  int kind = execution.events.kind(event);
                  int object = kind == Events.EXIT ? 0 : execution.events.object(event);
                  return "event %d  %-7s  site %d  %s"
                      .formatted(
                          event,
                          EVENTS.get(kind),
                          site.id - site.loadedMethod.firstSite,
                          object == 0 ? "" : "object " + object);
                }));
  }

  @Test
  public void instances() {
    SideEffects effects = new SideEffects(execution.loaded.code, execution.loaded.models);
    StaticFacts facts =
        new StaticFacts(
            new MappedMethods(execution.loaded, effects),
            effects,
            new Application(execution.loaded.code));
    CriteriaScope scope = new CriteriaScope(true, CriteriaScope.Blamed.NOTHING, "");
    BackwardPass pass = new BackwardPass(execution, facts, new CriterionLabels(), scope);
    List<String> seen = new ArrayList<>();
    pass.state.observe(
        (instance, label) -> {
          Statement statement = instance.statement();
          if (instance.frame.method().code.node.name.equals("add")) {
            seen.add(
                "event %d  line %-2d  %-11s  %-5s  %s"
                    .formatted(
                        instance.event(),
                        number(statement.line),
                        statement.op,
                        statement.name,
                        label == 0 ? "" : "in the slice"));
          }
        });
    pass.run();
    assertShown(seen.stream());
  }

  @Test
  public void dependences() {
    assertShown(
        sliced.test.chains.values().stream()
            .filter(link -> sliced.lines.get(link.line).production())
            .sorted(
                Comparator.<ChainLink>comparingLong(link -> link.cost)
                    .thenComparing(link -> number(link.line)))
            .map(
                link ->
                    "%-9s depends on line %d  %s %s"
                        .formatted(
                            link.parent.parent == null
                                ? "the check"
                                : "line " + number(link.parent.line),
                            number(link.line),
                            link.dependence,
                            link.detail)));
  }
}
