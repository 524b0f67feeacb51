<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.faultline</groupId>
    <artifactId>faultline-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>faultline-sbfl</artifactId>
  <name>Faultline ranking</name>
  <description>Formulas, ties, the hybrid ranking and accuracy measures.</description>

  <dependencies>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-spectra</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
