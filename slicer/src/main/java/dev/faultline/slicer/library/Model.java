package dev.faultline.slicer.library;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * What an untraced method does with its operands. Sets of operands are bit masks: the receiver,
 * then the arguments, with the result in the top bit. The words are explained in docs/models.md.
 */
public final class Model {
  public static final long THIS = 1;
  public static final long RESULT = Long.MIN_VALUE;
  public static final long ARGUMENTS = ~(THIS | RESULT);

  /** Behaviour that masks cannot express. */
  public enum Op {
    NONE,
    STRUCTURE,
    ELEMENT,
    TAKE,
    STORE,
    REPLACE,
    PUT,
    LOOKUP,
    CONTAINS_KEY,
    HAS_NEXT,
    NEXT,
    ARRAYCOPY,
    CLONE,
    LAMBDA,
    /** Makes a map whose lookups change it, so that no precise model applies. */
    IMPRECISE;

    /** Whether its result comes out of the receiver. */
    public boolean yieldsElement() {
      return switch (this) {
        case ELEMENT, TAKE, REPLACE, PUT, LOOKUP, NEXT -> true;
        default -> false;
      };
    }

    public boolean changesReceiver() {
      return switch (this) {
        case STORE, REPLACE, PUT, TAKE, NEXT -> true;
        default -> false;
      };
    }
  }

  /** Which argument is a message, and so no part of the criterion. */
  public enum Message {
    NONE,
    FIRST,
    LAST,
    ALL
  }

  /** What any JDK method may read without being handed it. */
  private static final String SETTINGS = "@locale,@zone,@properties";

  public final int id;

  /** The words that it was made from. */
  public final String effects;

  public Op op = Op.NONE;

  /** The operand that is stored or cloned. */
  public long subject;

  /** Whether a stored value also decides the order or the size. */
  public boolean keyed;

  public long reads;
  public long peeks;
  public long writes;
  public long shares;
  public long holders;
  public long held;
  public long copies;

  /** The operands that a collection orders or finds its contents by. */
  public long keys;

  /** Whether the holders may hold objects that the call made, and traced code has yet to see. */
  public boolean nests;

  /** Whether it may run callbacks that its operands were handed earlier. */
  public boolean callsBack;

  /** Whether it runs each of its callbacks, whatever the earlier ones returned or threw. */
  public boolean runsEach;

  /** Whether it opens the files that its operands name. */
  public boolean opens;

  /** Whether it runs a method chosen by name on its first argument. */
  public boolean invokes;

  /** Whether writes reach what the operands hold. */
  public boolean transitive;

  public boolean readsFields;
  public boolean writesFields;

  /** Whether each later call that is handed its receiver or its result reads fields. */
  public boolean reflects;

  /** Whether a null operand stands for static fields. */
  public boolean statics;

  /** Names of hidden state that is read and written; one that starts with @ outlives the test. */
  public List<String> consulted = List.of();

  public List<String> touched = List.of();

  /** The consulted state that its result goes on reading, and never changes. */
  public List<String> watched = List.of();

  /** Hidden state that can only make it throw, and that the throw may clear. */
  public List<String> throwsOn = List.of();

  /** Whether the write replaces the hidden state. */
  public boolean resets;

  /** Whether the operands that it shares also share the hidden state that it consults last. */
  public boolean joins;

  public boolean check;
  public boolean fails;
  public boolean expectsThrow;

  /** Whether it runs a callback in order to keep what that throws, for a later check. */
  public boolean catches;

  /** Whether the next call on the result is a check. */
  public boolean arms;

  public Message message = Message.NONE;
  public Crossing crossing = Crossing.NONE;

  /** Whether it consults, touches or throws on any hidden state. */
  public final boolean namesHiddenState;

  private final boolean changesState;

  Model(int id, String effects) {
    this.id = id;
    this.effects = effects;
    for (String word : effects.trim().split("\\s+", -1)) {
      int equals = word.indexOf('=');
      apply(equals < 0 ? word : word.substring(0, equals), word.substring(equals + 1));
    }
    namesHiddenState = !consulted.isEmpty() || !touched.isEmpty() || !throwsOn.isEmpty();
    changesState =
        switch (op) {
          case TAKE, STORE, REPLACE, PUT, NEXT, ARRAYCOPY, LAMBDA, CLONE -> true;
          default -> writes != 0 || !touched.isEmpty();
        };
  }

  /** Throws if a word is no effect. Returns the model that it makes by itself. */
  static Model requireKnown(String word) {
    return new Model(0, word);
  }

  private void apply(String word, String value) {
    switch (word) {
      case "pure" -> {}
      case "default" -> {
        reads = ~RESULT;
        writes = -1;
        shares = -1;
        holders = -1;
        held = -1;
        transitive = true;
        callsBack = true;
        opens = true;
        consulted = plus(consulted, SETTINGS);
        throwsOn = plus(throwsOn, "@interrupts,@access");
      }
      case "reads" -> reads = operands(value);
      case "peeks" -> peeks = operands(value);
      case "writes" -> writes = operands(value);
      case "shares" -> shares = operands(value);
      case "copies" -> copies = operands(value);
      case "holds" -> {
        holders = operands(value.substring(0, value.indexOf('>')));
        held = operands(value.substring(value.indexOf('>') + 1));
      }
      case "keyed" -> keyed = true;
      case "transitive" -> transitive = true;
      case "reads-fields" -> readsFields = true;
      case "writes-fields" -> writesFields = true;
      case "reflects" -> reflects = true;
      case "statics" -> statics = true;
      case "keys" -> keys = operands(value);
      case "nests" -> nests = true;
      case "calls-back" -> callsBack = true;
      case "runs-each" -> runsEach = true;
      case "opens" -> opens = true;
      case "invokes" -> invokes = true;
      case "consults" -> consulted = plus(consulted, value);
      case "touches" -> touched = plus(touched, value);
      case "watches" -> {
        consulted = plus(consulted, value);
        watched = plus(watched, value);
      }
      case "throws-on" -> throwsOn = plus(throwsOn, value);
      case "resets" -> resets = true;
      case "joins" -> joins = true;
      case "check" -> check = true;
      case "fails" -> fails = true;
      case "expects-throw" -> expectsThrow = true;
      case "catches" -> catches = true;
      case "crossing" -> crossing = Crossing.valueOf(constant(value));
      case "arms" -> arms = true;
      case "message" -> message = Message.valueOf(constant(value));
      default -> {
        op = Op.valueOf(constant(word));
        subject = value.equals(word) ? 0 : operands(value);
      }
    }
  }

  private static List<String> plus(List<String> names, String more) {
    return Stream.concat(names.stream(), Stream.of(more.split(",", -1))).toList();
  }

  private static String constant(String word) {
    return word.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  private static long operands(String list) {
    long mask = 0;
    for (String name : list.split(",", -1)) {
      mask |=
          switch (name) {
            case "this" -> THIS;
            case "result" -> RESULT;
            case "args" -> ARGUMENTS;
            case "all" -> THIS | ARGUMENTS;
            default -> 2L << Integer.parseInt(name);
          };
    }
    return mask;
  }

  /** The arguments of a call with this descriptor that only describe a failure. */
  public long messageOperands(String descriptor) {
    if (message == Message.ALL) {
      return ARGUMENTS;
    }
    Type[] types = Type.getArgumentTypes(descriptor);
    // Two strings alone are the values that are compared.
    if (message == Message.NONE
        || types.length < 2
        || descriptor.startsWith("(Ljava/lang/String;Ljava/lang/String;)")) {
      return 0;
    }
    int at = message == Message.FIRST ? 0 : types.length - 1;
    String type = types[at].getClassName();
    boolean text = type.equals("java.lang.String") || type.equals("java.util.function.Supplier");
    return text ? 2L << at : 0;
  }

  /** Whether a call can be in a slice although nobody wants its result. */
  public boolean changesState() {
    return changesState;
  }

  /** Whether it may change the receiver, at position 0, or an argument. */
  public boolean writes(int position) {
    return (writes & 1L << position) != 0;
  }

  /** Whether it claims nothing that the default does not. */
  public boolean isDefault() {
    return writes == -1 && transitive;
  }
}
