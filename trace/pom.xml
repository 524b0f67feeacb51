<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.faultline</groupId>
    <artifactId>faultline-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>faultline-trace</artifactId>
  <name>Faultline trace</name>
  <description>The versioned trace format, its writer and its reader.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
</project>
