package dev.faultline.agent.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.Test;

public class ClassFilterTest {
  @Test
  public void byDefaultLibrariesAreTracedButNotToolsOrGeneratedClasses() {
    ClassFilter filter = new ClassFilter(List.of(), List.of());
    assertThat(List.of("shop/Cart", "com/google/gson/Gson", "shop/Cart$ProxyFactory"))
        .allMatch(filter::accepts);
    assertThat(List.of("java/util/List", "org/junit/Assert", "shop/$Proxy3", "a/B$MockitoMock$1"))
        .noneMatch(filter::accepts);
  }

  @Test
  public void aGlobCoversNestedClassesAndExcludeWins() {
    ClassFilter filter = new ClassFilter(List.of("shop.*", "java.*"), List.of("shop.Log"));
    assertThat(List.of("shop/Cart", "shop/deep/Item", "shop/Logger")).allMatch(filter::accepts);
    assertThat(List.of("shop/Log", "shop/Log$Line", "shopping/Cart", "java/util/List"))
        .noneMatch(filter::accepts);
  }
}
