package dev.faultline.trace;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The answer to a {@link Watchpoint}. */
public final class WatchedValue {
  /** The watchpoint's position in the request. */
  public final int watchpoint;

  public final Kind kind;
  public final String text;

  /** What the text is. */
  public enum Kind {
    STRING,
    CHARACTER,
    /** A number, a date, a constant's name or the like, as it is shown. */
    LITERAL,
    /** Null, a boolean, or an object's class and size: nothing that could hold a secret. */
    SHAPE,
    /** There is no text, since it could reveal a secret. */
    MASKED
  }

  public WatchedValue(int watchpoint, Kind kind, String text) {
    this.watchpoint = watchpoint;
    this.kind = kind;
    this.text = text;
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(watchpoint);
    out.writeUTF(kind.name());
    out.writeInt(text.length());
    out.writeChars(text);
  }

  public static WatchedValue read(DataInput in) throws IOException {
    int watchpoint = in.readInt();
    Kind kind = Kind.valueOf(in.readUTF());
    StringBuilder text = new StringBuilder();
    for (int left = in.readInt(); left > 0; left--) {
      text.append(in.readChar());
    }
    return new WatchedValue(watchpoint, kind, text.toString());
  }
}
