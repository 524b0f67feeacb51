package dev.faultline.slicer.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds the tables against the methods that the libraries' own class files declare. */
public class RealMethodsTest {
  private static final Models MODELS = new Models(List.of());
  private static final String CLIENT = "org.springframework.web.client.";
  private static final String SERVLET = "org.springframework.test.web.servlet.";
  private static final String RESPONSE = "io.restassured.response.ValidatableResponseOptions";
  private static final String ASSERTJ = "org.assertj.core.api.";
  private static final String JACKSON = "com.fasterxml.jackson.databind.";
  private static final String KOTLIN_VERIFY = "org.mockito.kotlin.VerificationKt";

  @Test
  public void aMethodThatALaterReleaseAddsGetsTheDefault() {
    for (String type :
        List.of(
            CLIENT + "RestClient$ResponseSpec",
            CLIENT + "RestTemplate",
            SERVLET + "MockMvc",
            SERVLET + "request.MockHttpServletRequestBuilder",
            SERVLET + "result.MockMvcResultMatchers",
            SERVLET + "client.RestTestClient$ResponseSpec",
            SERVLET + "assertj.MockMvcTester",
            "org.springframework.http.HttpHeaders",
            "org.springframework.ui.Model",
            "org.springframework.validation.Errors",
            RESPONSE,
            "io.restassured.RestAssured",
            ASSERTJ + "Assertions",
            ASSERTJ + "ListAssert",
            ASSERTJ + "SoftAssertions",
            JACKSON + "ObjectMapper",
            "org.mockito.Mockito",
            KOTLIN_VERIFY,
            "org.hamcrest.CoreMatchers",
            "org.junit.jupiter.api.Assertions")) {
      Model model = MODELS.of(supertypes(type), "unheardOf(Ljava/lang/Object;)Ljava/lang/Object;");
      assertThat(model.isDefault()).as(type).isTrue();
    }
  }

  @Test
  public void whatAClientReturnsComesFromARequest() {
    Predicate<Model> request =
        model -> model.crossing == Crossing.REQUEST && model.consulted.contains("body");
    all(CLIENT + "RestClient$ResponseSpec", "(?!.*Spec;$).*", request);
    all(CLIENT + "RestClient$RequestHeadersSpec", "(?!.*Spec;$).*", request);
    all(CLIENT + "RestOperations", ".*", request);
    all(
        "io.restassured.specification.RequestSenderOptions",
        ".*",
        model -> model.crossing == Crossing.REQUEST);
  }

  @Test
  public void aMatcherOnAResponseIsACheck() {
    all(RESPONSE, ".*Matcher;.*", model -> model.check && model.consulted.contains("exchange"));
    all(
        RESPONSE,
        "body.*",
        model -> model.crossing == Crossing.SELECTS || model.consulted.contains("body"));
    all(RESPONSE, ".*[rR]oot.*", model -> model.consulted.contains("body"));
    all(
        "io.restassured.response.ResponseBodyExtractionOptions",
        ".*",
        model -> model.consulted.contains("body"));
  }

  @Test
  public void aReaderMayFillWhatItHolds() {
    Predicate<Model> fills = model -> model.writesFields && model.transitive;
    all(JACKSON + "ObjectReader", "readValue.*", fills);
    all(JACKSON + "ObjectMapper", "updateValue.*", fills);
  }

  @Test
  public void everyVerificationIsACheckOrArmsOne() {
    for (String type :
        List.of(
            "org.mockito.Mockito",
            "org.mockito.InOrder",
            "org.mockito.BDDMockito$Then",
            KOTLIN_VERIFY,
            "org.mockito.kotlin.KInOrder",
            "org.mockito.kotlin.InOrderOnType")) {
      all(type, "(verify|should).*V", model -> model.check);
    }
    all(KOTLIN_VERIFY, "verify.*;", model -> model.arms);
    all(
        "org.mockito.kotlin.KArgumentCaptor",
        "get.*",
        model -> model.consulted.contains("captured"));
  }

  @Test
  public void everyAssertionOfJUnitIsACheck() {
    for (String type :
        List.of(
            "org.junit.Assert",
            "org.junit.jupiter.api.Assertions",
            "org.junit.jupiter.api.AssertionsKt")) {
      all(type, "(assert|fail).*", model -> model.check);
      all(type, "fail.*", model -> model.fails);
      all(type, "assertThrows.*", model -> model.expectsThrow);
    }
  }

  @Test
  public void assertJRunsCodeInOrderToSeeItThrow() {
    for (String type :
        List.of(
            "Assertions",
            "BDDAssertions",
            "WithAssertions",
            "Java6StandardSoftAssertionsProvider",
            "Java6BDDSoftAssertionsProvider",
            "ThrowableTypeAssert")) {
      all(ASSERTJ + type, ".*ThrowingCallable;.*", model -> model.expectsThrow || model.catches);
    }
  }

  @Test
  public void assertJReadsFieldsWhereItsNamesSaySo() {
    for (String type :
        List.of(
            "AbstractObjectAssert",
            "AbstractIterableAssert",
            "AbstractObjectArrayAssert",
            "AbstractOptionalAssert")) {
      all(ASSERTJ + type, "[^(]*(Field|Recursive|xtracting).*", model -> model.readsFields);
      all(ASSERTJ + type, "using[^(]*(Field|Recursive).*", model -> model.reflects);
      all(
          ASSERTJ + type,
          "(is|has|contains|doesNot|all|any|none|satisfies).*",
          model -> model.check);
    }
  }

  /** There are public methods whose name and descriptor match, and each has a model that fits. */
  private static void all(String type, String signatures, Predicate<Model> fits) {
    Map<String, Model> models = new TreeMap<>();
    for (MethodNode method : read(type).methods) {
      String signature = method.name + method.desc;
      if ((method.access & Opcodes.ACC_PUBLIC) != 0 && signature.matches(signatures)) {
        models.put(signature, MODELS.of(supertypes(type), signature));
      }
    }
    assertThat(models).as("methods of %s like %s", type, signatures).isNotEmpty();
    assertThat(models.keySet().stream().filter(each -> !fits.test(models.get(each))))
        .as(type)
        .isEmpty();
  }

  private static List<String> supertypes(String type) {
    Set<String> all = new LinkedHashSet<>(List.of(type));
    if (!type.startsWith("java.")) {
      ClassNode node = read(type);
      List<String> direct = new ArrayList<>(node.interfaces);
      direct.add(0, node.superName);
      direct.forEach(each -> all.addAll(supertypes(each.replace('/', '.'))));
    }
    return List.copyOf(all);
  }

  private static ClassNode read(String type) {
    try (InputStream in =
        RealMethodsTest.class.getResourceAsStream("/" + type.replace('.', '/') + ".class")) {
      ClassNode node = new ClassNode();
      new ClassReader(in).accept(node, ClassReader.SKIP_CODE);
      return node;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
