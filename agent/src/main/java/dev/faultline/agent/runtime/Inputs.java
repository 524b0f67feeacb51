package dev.faultline.agent.runtime;

import dev.faultline.trace.Input;
import dev.faultline.trace.TraceWriter;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketAddress;
import java.nio.channels.NetworkChannel;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * What a recorded JVM reads from outside itself, which decides the masks. The JDK's own classes
 * call this on any thread and under any lock, so it takes no lock but its own, and writes nothing.
 */
public final class Inputs {
  private static final int MAX_PENDING = 1 << 10;
  private static final String JDK = System.getProperty("java.home") + File.separator;

  private static final List<Input> ALL = new ArrayList<>();
  private static final Map<String, Integer> NUMBERS = new HashMap<>();
  private static final Set<String> OWN_FILES = ConcurrentHashMap.newKeySet();
  private static final Set<String> OWN_PROPERTIES = ConcurrentHashMap.newKeySet();
  private static final Queue<WeakReference<Object>> SERVERS = new ConcurrentLinkedQueue<>();
  private static final AtomicInteger SOCKET_READS = new AtomicInteger();

  /** The input that stands for all sockets, once one has led to another process; until then -1. */
  private static volatile int sockets = -1;

  private static int written;

  private Inputs() {}

  /**
   * A file is opened. {@code how} is null to read, and otherwise what the JDK's method was told.
   */
  public static void opened(Object path, @Nullable Object how) {
    try {
      File file = new File(path.toString()).getAbsoluteFile();
      String name = file.getPath();
      if (name.endsWith(".class")
          || name.endsWith(".jar")
          || name.startsWith(JDK)
          || name.startsWith("/dev/")) {
        return;
      }
      boolean reads = how == null || (how instanceof Set && !writes((Set<?>) how));
      boolean replaces =
          Boolean.FALSE.equals(how)
              || (how instanceof Set
                  && ((Set<?>) how).contains(StandardOpenOption.TRUNCATE_EXISTING));
      if (!reads && (replaces || file.length() == 0)) {
        OWN_FILES.add(name);
      } else if (!(how instanceof Boolean)
          && !OWN_FILES.contains(name)
          && file.exists()
          && !file.isDirectory()) {
        read(Input.Kind.FILE, name);
      }
    } catch (RuntimeException refused) {
      // The call that is about to open the file will be refused too.
    }
  }

  private static boolean writes(Set<?> options) {
    return options.contains(StandardOpenOption.WRITE)
        || options.contains(StandardOpenOption.APPEND);
  }

  /** A server socket or its channel is about to get a port. */
  public static void listens(Object server, @Nullable Object unused) {
    SERVERS.add(new WeakReference<>(server));
  }

  public static void connects(@Nullable Object address, @Nullable Object unused) {
    if (sockets < 0 && !isServedHere(address)) {
      sockets = numberOf(Input.Kind.SOCKET, "");
    }
  }

  private static boolean isServedHere(@Nullable Object address) {
    if (!(address instanceof InetSocketAddress)) {
      return false;
    }
    InetSocketAddress remote = (InetSocketAddress) address;
    InetAddress host = remote.getAddress();
    if (host != null && (host.isLoopbackAddress() || host.isAnyLocalAddress())) {
      for (WeakReference<Object> server : SERVERS) {
        if (portOf(server.get()) == remote.getPort()) {
          return true;
        }
      }
    }
    return false;
  }

  private static int portOf(@Nullable Object server) {
    try {
      SocketAddress local =
          server instanceof ServerSocket
              ? ((ServerSocket) server).getLocalSocketAddress()
              : server instanceof NetworkChannel
                  ? ((NetworkChannel) server).getLocalAddress()
                  : null;
      return local instanceof InetSocketAddress ? ((InetSocketAddress) local).getPort() : -1;
    } catch (IOException | RuntimeException closed) {
      return -1;
    }
  }

  /** Clients read on threads of their own, so every thread hears of it. */
  public static void receives(@Nullable Object socket, @Nullable Object unused) {
    if (sockets >= 0) {
      SOCKET_READS.incrementAndGet();
    }
  }

  public static void starts(@Nullable Object process, @Nullable Object unused) {
    read(Input.Kind.PROCESS, "");
  }

  static void variable(@Nullable String name) {
    try {
      if (name == null || System.getenv(name) != null) {
        read(Input.Kind.VARIABLE, name == null ? "" : name);
      }
    } catch (SecurityException e) {
      // The tested code will be refused too.
    }
  }

  static void property(@Nullable String key) {
    try {
      String value = key == null || OWN_PROPERTIES.contains(key) ? null : System.getProperty(key);
      if (key == null || value != null) {
        read(Input.Kind.PROPERTY, key == null ? "" : key + "=" + value);
      }
    } catch (SecurityException | IllegalArgumentException e) {
      // The tested code will be refused too.
    }
  }

  /** What traced code sets has the origin of the value that it is set to. */
  static void ownProperty(@Nullable String key) {
    if (key != null) {
      OWN_PROPERTIES.add(key);
    }
  }

  private static void read(Input.Kind kind, String name) {
    int number = numberOf(kind, name);
    Log log = Threads.log();
    if (log.inputs == null) {
      log.inputs = new ArrayDeque<>();
    }
    if (log.inputs.size() < MAX_PENDING) {
      log.inputs.add(number);
    }
  }

  private static synchronized int numberOf(Input.Kind kind, String name) {
    Integer known = NUMBERS.putIfAbsent(kind + name, ALL.size());
    if (known == null) {
      ALL.add(new Input(ALL.size(), kind, name));
    }
    return known == null ? ALL.size() - 1 : known;
  }

  /** Takes the number of an input that the current thread has had; -1 if there is none left. */
  static int next(Log log) {
    int reads = SOCKET_READS.get();
    if (log.socketReads != reads) {
      log.socketReads = reads;
      return sockets;
    }
    return log.inputs == null || log.inputs.isEmpty() ? -1 : log.inputs.remove();
  }

  /** Puts those that are new into a span that is ending. */
  static synchronized void writeTo(TraceWriter trace, int span) throws IOException {
    for (; written < ALL.size(); written++) {
      trace.input(span, ALL.get(written));
    }
  }
}
