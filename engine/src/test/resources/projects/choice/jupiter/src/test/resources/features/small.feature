Feature: Small numbers
  Scenario: doubles
    Then twice 2 is 4
