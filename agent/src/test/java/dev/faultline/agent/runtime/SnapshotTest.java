package dev.faultline.agent.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.Test;

public class SnapshotTest {
  private static final class OwnList extends ArrayList<String> {
    private static final long serialVersionUID = 1L;

    @Override
    public Iterator<String> iterator() {
      throw new AssertionError("the user's code was called");
    }
  }

  private static final class OwnMessage extends Exception {
    private static final long serialVersionUID = 1L;

    @Override
    public String getMessage() {
      throw new AssertionError("the user's code was called");
    }
  }

  @Test
  public void aContainerGivesItsSizeAndItsFirstElements() {
    Snapshot snapshot = Snapshot.of(new ArrayList<>(Collections.nCopies(50, "x")));

    assertThat(snapshot.size).isEqualTo(50);
    assertThat(snapshot.elements).hasSize(20).containsOnly("x");
    assertThat(Snapshot.of(new int[] {4, 5}).elements).containsExactly(4, 5);
    assertThat(Snapshot.of(Arrays.asList("a", null)).elements).containsExactly("a", null);
    assertThat(Snapshot.of(Collections.singletonMap("k", 1)).elements).containsExactly("k", 1);
  }

  @Test
  public void aHolderGivesWhatItHolds() {
    assertThat(Snapshot.of(Optional.empty()).elements).isEmpty();
    assertThat(Snapshot.of(new AtomicInteger(3)).elements).containsExactly(3L);
    assertThat(Snapshot.of(new StringBuilder("ab")).elements).containsExactly("ab");
    assertThat(Snapshot.of(new IllegalStateException("shut")).elements).containsExactly("shut");
  }

  @Test
  public void nothingIsTakenThatCouldRunTheUsersCode() {
    List<String> own = new OwnList();

    assertThat(Snapshot.of(own)).isNull();
    assertThat(Snapshot.of(Collections.unmodifiableList(own))).isNull();
    assertThat(Snapshot.of(own.subList(0, 0))).isNull();
    assertThat(Snapshot.of(new OwnMessage())).isNull();
  }
}
