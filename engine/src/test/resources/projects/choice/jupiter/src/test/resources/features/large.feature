Feature: Large numbers
  Scenario: doubles
    Then twice 3 is 6
