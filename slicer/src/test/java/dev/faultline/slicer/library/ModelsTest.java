package dev.faultline.slicer.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.slicer.program.CodeBase;
import dev.faultline.slicer.program.Lines;
import java.util.List;
import org.junit.Test;

public class ModelsTest {
  private final Models models = new Models(List.of("shop.Checks#expect*"));
  private final CallModels calls =
      new CallModels(new CodeBase(List.of(), new Lines()), models, name -> false, true);

  @Test
  public void aMethodWithoutARuleGetsTheDefault() {
    assertThat(calls.of("java/nio/ByteBuffer", "getInt()I")).isSameAs(models.fallback);
    assertThat(calls.of("java/util/Scanner", "next()Ljava/lang/String;").transitive).isTrue();
  }

  @Test
  public void rulesFollowTheJdkHierarchy() {
    String add = "add(Ljava/lang/Object;)Z";
    assertThat(calls.of("java/util/ArrayList", add).keyed).isFalse();
    assertThat(calls.of("java/util/TreeSet", add).keyed).isTrue();
    assertThat(calls.of("java/util/PriorityQueue", add).keyed).isTrue();
  }

  @Test
  public void aLibraryIsNotTrustedToKeepTheContractOfAJdkInterface() {
    Model size = models.of(List.of("lib.Bag", "java.util.List"), "size()I");
    assertThat(size.op).isEqualTo(Model.Op.NONE);
    assertThat(size.writesFields).isTrue();
  }

  @Test
  public void theMessageIsNotTheValueCompared() {
    String strings = "Ljava/lang/String;Ljava/lang/String;";
    assertThat(message("junit/framework/Assert", "(" + strings + ")V")).isZero();
    assertThat(message("org/junit/Assert", "(Ljava/lang/String;JJ)V")).isEqualTo(0b10);
    assertThat(message("org/testng/Assert", "(" + strings + "Ljava/lang/String;)V"))
        .isEqualTo(0b1000);
  }

  private long message(String owner, String descriptor) {
    return calls.of(owner, "assertEquals" + descriptor).messageOperands(descriptor);
  }

  @Test
  public void usersNameTheirOwnAssertions() {
    assertThat(models.isUserCheck(List.of("shop.CartTest", "shop.Checks"), "expectSum")).isTrue();
    assertThat(models.isUserCheck(List.of("shop.Checks"), "describe")).isFalse();
  }

  @Test
  public void kindsTellWhatHasHiddenState() {
    assertThat(ObjectKinds.of(calls.untracedTypes("java/math/BigDecimal")))
        .isEqualTo(ObjectKind.IMMUTABLE);
    assertThat(ObjectKinds.of(calls.untracedTypes("java/util/TreeMap")))
        .isEqualTo(ObjectKind.COLLECTION);
    assertThat(ObjectKinds.of(calls.untracedTypes("java/util/Date"))).isEqualTo(ObjectKind.OPAQUE);
  }
}
