package dev.faultline.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.Test;

public class SecretNamesTest {
  @Test
  public void knowsTheUsualSpellings() {
    assertThat(
            Arrays.asList(
                "password",
                "db.passwd",
                "API_KEY",
                "getApiKey",
                "token",
                "GITHUB_TOKEN",
                "client-secret",
                "credentials"))
        .allMatch(SecretNames::matches);
  }

  @Test
  public void leavesOrdinaryNamesAlone() {
    assertThat(
            Arrays.asList(
                "", "key", "passed", "author", "tokens", "tokenizer", "nextToken", "tokenType"))
        .noneMatch(SecretNames::matches);
  }
}
