package dev.faultline.agent.hooks;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes methods call a listener as they start and end. Nothing that such a call throws reaches the
 * method, not even if its loader cannot find the listener. The listener is a public class with:
 *
 * <pre>
 * static void enter(String type, String method, Object self, Object[] arguments)
 * static Object exit(
 *     String type, String method, Object self, Object[] arguments, Object result, Throwable thrown)
 * </pre>
 *
 * A method that returns an object returns what {@code exit} does.
 */
final class Weaver extends MethodEditor {
  private final List<String> methods;
  private final Class<?> listener;
  private final boolean exits;

  /** Without {@code exits}, the listener needs only {@code enter}. */
  Weaver(List<String> methods, Class<?> listener, boolean exits) {
    this.methods = methods;
    this.listener = listener;
    this.exits = exits;
  }

  @Override
  boolean wants(String owner, int access, String name, String descriptor) {
    return (access & Opcodes.ACC_BRIDGE) == 0 && methods.contains(name);
  }

  @Override
  void edit(String owner, MethodNode method) {
    ListenerCalls calls = new ListenerCalls(owner, method, listener);
    InsnList body = new InsnList();
    body.add(method.instructions);
    calls.enter();
    if (exits) {
      calls.exitAfter(body);
    } else {
      method.instructions.add(body);
    }
  }
}
