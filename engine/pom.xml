<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.faultline</groupId>
    <artifactId>faultline-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>faultline-engine</artifactId>
  <name>Faultline engine</name>
  <description>Finds and runs tests, analyzes their traces and stores the result.</description>

  <dependencies>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-slicer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-spectra</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
    </dependency>
    <!-- These two only order the build: their jars are embedded below. -->
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-agent</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-maven-extension</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The jars that run in other JVMs. They exist once the reactor has reached "package". -->
      <resource>
        <directory>../agent/target</directory>
        <includes>
          <include>faultline-agent.jar</include>
        </includes>
        <targetPath>dev/faultline/engine/process</targetPath>
      </resource>
      <resource>
        <directory>../runner/target</directory>
        <includes>
          <include>faultline-runner.jar</include>
        </includes>
        <targetPath>dev/faultline/engine/process</targetPath>
      </resource>
      <resource>
        <directory>../maven-extension/target</directory>
        <includes>
          <include>faultline-maven-extension.jar</include>
        </includes>
        <targetPath>dev/faultline/engine/process</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
