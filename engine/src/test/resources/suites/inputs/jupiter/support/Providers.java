package support;

import app.Values;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.*;

public class Providers {
  private static final ExtensionContext.Namespace SPACE = ExtensionContext.Namespace.GLOBAL;

  static IntStream numbers() {
    return IntStream.of(0, Values.elsewhere());
  }

  static IntStream unrelated() {
    return IntStream.of(Values.unrelated());
  }

  public static class Resolver implements ParameterResolver {
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return true;
    }

    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return Values.resolved();
    }
  }

  public static class Storing extends Resolver implements BeforeAllCallback {
    public void beforeAll(ExtensionContext context) {
      context.getStore(SPACE).put("key", Values.stored());
    }

    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context.getStore(SPACE).get("key");
    }
  }

  public static class Around implements InvocationInterceptor {
    public void interceptTestTemplateMethod(
        Invocation<Void> call,
        ReflectiveInvocationContext<java.lang.reflect.Method> method,
        ExtensionContext context)
        throws Throwable {
      call.proceed();
    }
  }
}
