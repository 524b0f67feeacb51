package dev.faultline.agent.instrument;

import java.io.File;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;

/**
 * The frameworks that applications run on, with their servers, databases and loggers. Tracing them
 * takes minutes and buries the user's lines, so the slicer models what crosses them instead.
 */
public final class Frameworks {
  private static final String[] PACKAGES =
      ("org/springframework/ io/quarkus/ io/micronaut/ com/google/inject/ org/jboss/ org/glassfish/"
              + " io/smallrye/ org/eclipse/microprofile/ org/aopalliance/ jakarta/ javax/servlet/"
              + " javax/persistence/ javax/validation/ javax/cache/ javax/ws/ javax/el/"
              + " org/hibernate/ org/eclipse/persistence/ org/apache/ibatis/ org/mybatis/ org/jooq/"
              + " com/querydsl/ org/flywaydb/ liquibase/ com/zaxxer/hikari/ org/h2/ org/hsqldb/"
              + " org/apache/derby/ org/sqlite/ org/postgresql/ com/mysql/ org/mariadb/ com/mongodb/"
              + " org/bson/ io/r2dbc/ io/lettuce/ org/apache/kafka/ org/antlr/v4/ net/sf/jsqlparser/"
              + " com/fasterxml/ tools/jackson/ org/yaml/snakeyaml/ org/modelmapper/ com/ctc/wstx/"
              + " org/apache/catalina/ org/apache/coyote/ org/apache/tomcat/ org/apache/juli/"
              + " org/apache/el/ org/apache/naming/ org/eclipse/jetty/ io/undertow/ org/xnio/"
              + " io/netty/ io/vertx/ reactor/ org/reactivestreams/ org/apache/http/ org/apache/hc/"
              + " org/thymeleaf/ org/attoparser/ org/unbescape/ freemarker/ com/samskivert/mustache/"
              + " org/webjars/ org/springdoc/ io/swagger/ io/micrometer/ io/prometheus/"
              + " com/github/benmanes/caffeine/ org/ehcache/ com/nimbusds/ org/slf4j/ ch/qos/logback/"
              + " org/apache/logging/ org/apache/commons/logging/ com/jayway/jsonpath/ net/minidev/"
              + " org/skyscreamer/ org/xmlunit/ io/restassured/ org/awaitility/ org/testcontainers/"
              + " com/github/dockerjava/ com/github/tomakehurst/ wiremock/ kotlin/reflect/jvm/"
              + " kotlin/reflect/full/")
          .split(" ");

  /** The ends of the names of classes that frameworks generate beside the user's. */
  private static final String[] GENERATED = {
    "$HibernateProxy",
    "$HibernateInstantiator",
    "$HibernateAccessOptimizer",
    "$HibernateBasicProxy",
    "_Accessor_",
    "_Instantiator_",
    "$ByteBuddy$"
  };

  private final List<String> own = new ArrayList<>();

  /** {@code project} holds the files and directories whose jars are the user's own. */
  public Frameworks(List<File> project) {
    project.forEach(each -> own.add(each.toURI().getPath()));
  }

  /** Whether a class may turn out to be a framework's, once it is known where it comes from. */
  static boolean mayHold(String name) {
    for (String prefix : PACKAGES) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }

  /** What the build made is the user's under any name, as Spring's own samples are. */
  boolean holds(String name, String location) {
    for (String mark : GENERATED) {
      if (name.contains(mark)) {
        return true;
      }
    }
    return mayHold(name) && !isBuilt(location);
  }

  /** Whether the project's build made the classes of this place. */
  boolean isBuilt(String location) {
    return (location.startsWith("file:") && location.endsWith("/")) || isOwn(location);
  }

  private boolean isOwn(String location) {
    try {
      String path = URLDecoder.decode(location.replace("+", "%2B"), "UTF-8");
      return own.stream().anyMatch(root -> path.endsWith(":" + root) || isBuiltIn(root, path));
    } catch (UnsupportedEncodingException | IllegalArgumentException e) {
      return false;
    }
  }

  private static boolean isBuiltIn(String root, String jar) {
    int at = jar.indexOf(root);
    return at >= 0
        && root.endsWith("/")
        && jar.substring(at + root.length() - 1).matches(".*/(target|build/libs)/[^/]+");
  }
}
