package dev.faultline.engine.rerun;

import dev.faultline.trace.WatchedValue;
import dev.faultline.trace.Watchpoint;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A request to the agent for values, and its answer. Both stay in the temporary directory. */
record WatchFile(Path path, List<Watchpoint> watchpoints) {
  static WatchFile write(Path path, List<Watchpoint> watchpoints) throws IOException {
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
      out.writeInt(watchpoints.size());
      for (Watchpoint watchpoint : watchpoints) {
        watchpoint.write(out);
      }
    }
    Files.createFile(answerTo(path));
    return new WatchFile(path, watchpoints);
  }

  private static Path answerTo(Path request) {
    return Path.of(request + ".out");
  }

  /** The first answer to each watchpoint that has one. */
  Map<Watchpoint, WatchedValue> values() throws IOException {
    Map<Watchpoint, WatchedValue> values = new HashMap<>();
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(answerTo(path))))) {
      while (true) {
        WatchedValue value = WatchedValue.read(in);
        values.putIfAbsent(watchpoints.get(value.watchpoint), value);
      }
    } catch (EOFException end) {
      return values;
    }
  }
}
