package p;

import io.cucumber.java.en.Then;
import org.junit.platform.suite.api.*;

@Suite
@IncludeEngines("cucumber")
@SelectPackages("features")
@ConfigurationParameter(key = "cucumber.glue", value = "p")
public class FeaturesTest {
  @Then("twice {int} is {int}")
  public void twice(int n, int doubled) {
    org.junit.jupiter.api.Assertions.assertEquals(doubled, A.twice(n));
  }
}
