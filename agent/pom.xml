<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.faultline</groupId>
    <artifactId>faultline-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>faultline-agent</artifactId>
  <name>Faultline agent</name>
  <description>The Java agent that records one trace per test.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <!-- All optional: the shaded jar holds them, so no dependent needs them. -->
  <dependencies>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-trace</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>net.bytebuddy</groupId>
      <artifactId>byte-buddy</artifactId>
      <version>${byte-buddy.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <finalName>faultline-agent</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build would shade the shaded jar. -->
          <forceCreation>true</forceCreation>
          <archive>
            <manifestEntries>
              <Premain-Class>dev.faultline.agent.Premain</Premain-Class>
              <Can-Retransform-Classes>true</Can-Retransform-Classes>
              <Boot-Class-Path>faultline-agent.jar faultline-agent-${project.version}.jar</Boot-Class-Path>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <relocations>
                <relocation>
                  <pattern>org.objectweb.asm</pattern>
                  <shadedPattern>dev.faultline.agent.shaded.asm</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>net.bytebuddy</pattern>
                  <shadedPattern>dev.faultline.agent.shaded.bytebuddy</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>dev.faultline.trace</pattern>
                  <shadedPattern>dev.faultline.agent.shaded.trace</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>dev.faultline.agent.runtime.DontInline</pattern>
                  <shadedPattern>jdk.internal.vm.annotation.DontInline</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>dev.faultline.agent.runtime.ForceInline</pattern>
                  <shadedPattern>jdk.internal.vm.annotation.ForceInline</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>dev.faultline.agent.boot</pattern>
                  <shadedPattern>java.faultline</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>dev/faultline/agent/runtime/*Inline.class</exclude>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/maven/**</exclude>
                  </excludes>
                </filter>
              </filters>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
