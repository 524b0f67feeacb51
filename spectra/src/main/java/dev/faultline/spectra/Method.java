package dev.faultline.spectra;

import java.util.List;
import java.util.stream.Collectors;

/**
 * A method of production code.
 *
 * @param className the binary name, such as {@code shapes.Circle$Arc}
 * @param descriptor the JVM descriptor; imported data may lack the return type, or be empty
 */
@Api
public record Method(String className, String name, String descriptor) {
  /** The parameter types as Java source spells them, with binary class names. */
  public List<String> parameterTypes() {
    return Descriptors.parameterTypes(descriptor);
  }

  /** For people, such as {@code shapes.Circle#scale(double,String[])}. */
  public String signature() {
    if (descriptor.isEmpty()) {
      return name.isEmpty() ? className : className + "#" + name;
    }
    return parameterTypes().stream()
        .map(type -> type.substring(type.lastIndexOf('.') + 1))
        .collect(Collectors.joining(",", className + "#" + name + "(", ")"));
  }
}
