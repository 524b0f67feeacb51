package dev.faultline.slicer.heap;

import dev.faultline.slicer.library.ObjectKind;
import dev.faultline.slicer.program.Lambda;
import gnu.trove.map.hash.TIntObjectHashMap;
import gnu.trove.map.hash.TLongIntHashMap;
import gnu.trove.set.hash.TLongHashSet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The objects of one span, numbered densely, and the links between them. Objects that share state
 * form a group. Links ignore time, which can only make a slice larger.
 */
public final class Heap {
  /** The holder of all static fields. */
  public static final int STATICS = 0;

  /** A container holds an object. */
  public static final int HOLDS = 0;

  /** A traced field refers to an object, which only reflection can follow. */
  public static final int FIELD = 1;

  /** A container holds whatever another holds. */
  public static final int COPIES = 2;

  /** An object goes on reading hidden state that it never changes, as a reader does its file. */
  public static final int WATCHES = 3;

  /** Seen in an earlier span, or hidden state that outlives spans. */
  public static final int OLD = 1;

  /** Run by another thread, so that handing it over counts as a write. */
  public static final int TASK = 2;

  /** A reference to an untraced method that changes its operands. */
  public static final int MUTATOR = 4;

  /** No precise model applies to the collections of its group. */
  public static final int IMPRECISE = 8;

  /** Untraced code may have changed it. */
  public static final int WRITTEN = 16;

  /** Untraced code may have read what it holds. */
  public static final int READ = 32;

  /** Traced code stored into this array. */
  public static final int STORED = 64;

  /** Traced code got it from its maker, and not out of a container that a library had filled. */
  public static final int MADE = 128;

  /** It makes a library read fields by reflection, as an assertion with a recursive comparator. */
  public static final int REFLECTS = 256;

  /** Its kind has state. That is asked so often that it is kept beside the flags. */
  private static final int STATEFUL = 512;

  private static final int FIRST_CAPACITY = 32;

  private ObjectType[] types = new ObjectType[FIRST_CAPACITY];
  private long[] globals = new long[FIRST_CAPACITY];
  private short[] flags = new short[FIRST_CAPACITY];
  private int[] parents = new int[FIRST_CAPACITY];
  private int[] nextMembers = new int[FIRST_CAPACITY];
  private int[] firstLinks = new int[FIRST_CAPACITY];
  private int size;

  /** Pairs of {@code target << 2 | kind} and the source's next link. */
  private int[] links = new int[2 * FIRST_CAPACITY];

  private int linkSize = 2;
  private final TLongIntHashMap byGlobal = new TLongIntHashMap();
  private final TIntObjectHashMap<Lambda> lambdas = new TIntObjectHashMap<>();

  /** The cells of old objects that traced code wrote, as {@code object << 32 | key}. */
  private final TLongHashSet oldCellsWritten = new TLongHashSet();

  private boolean readByReflection;

  public Heap() {
    add(ObjectType.HIDDEN, 0, true);
  }

  public int add(ObjectType type, long global, boolean old) {
    if (size == types.length) {
      int capacity = 2 * size;
      types = Arrays.copyOf(types, capacity);
      globals = Arrays.copyOf(globals, capacity);
      flags = Arrays.copyOf(flags, capacity);
      parents = Arrays.copyOf(parents, capacity);
      nextMembers = Arrays.copyOf(nextMembers, capacity);
      firstLinks = Arrays.copyOf(firstLinks, capacity);
    }
    types[size] = type;
    globals[size] = global;
    parents[size] = size;
    nextMembers[size] = size;
    flags[size] = (short) ((old ? OLD : 0) | (type.kind.hasState() ? STATEFUL : 0));
    if (old) {
      byGlobal.put(PairKeys.of(global), size);
    }
    return size++;
  }

  /** The number of an old object, which is added if the span has not met it. */
  public int old(ObjectType type, long global) {
    int known = findOld(global);
    return known != 0 ? known : add(type, global, true);
  }

  /** The number of an old object; 0 if the span has not met it. */
  public int findOld(long global) {
    return byGlobal.get(PairKeys.of(global));
  }

  public int size() {
    return size;
  }

  public ObjectType type(int object) {
    return types[object];
  }

  public ObjectKind kind(int object) {
    return types[object].kind;
  }

  /** The id across spans: the span that first saw the object, and its number there. */
  public long global(int object) {
    return globals[object];
  }

  public boolean isOld(int object) {
    return has(object, OLD);
  }

  /** Whether an operand is an object whose state untraced code can read or change. */
  public boolean hasState(int operand) {
    return operand > 0 && has(operand, STATEFUL | TASK | MUTATOR);
  }

  /** Whether an operand is a map in which a key's token finds its entry. */
  public boolean isKeyed(int map, int key) {
    return map > 0
        && kind(map) == ObjectKind.HASH_MAP
        && (key <= 0 || kind(key) == ObjectKind.ENUM);
  }

  /** Whether it is a collection, or a view of one, that no precise model describes. */
  public boolean isImprecise(int operand) {
    return operand > 0
        && has(group(operand), IMPRECISE)
        && (type(operand).location == Locations.COLLECTION || type(operand).iterates);
  }

  public boolean has(int object, int flag) {
    return (flags[object] & flag) != 0;
  }

  public void set(int object, int flag) {
    flags[object] = (short) (flags[object] | flag);
  }

  public int flags(int object) {
    return flags[object];
  }

  public @Nullable Lambda lambda(int object) {
    return object > 0 && kind(object) == ObjectKind.LAMBDA ? lambdas.get(object) : null;
  }

  /**
   * The {@link Lambda} or the class whose code a library may run through an object; null if none.
   */
  public @Nullable Object callback(int object) {
    Lambda lambda = lambda(object);
    return lambda != null ? lambda : type(object).callback;
  }

  public void setLambda(int object, Lambda lambda) {
    lambdas.put(object, lambda);
  }

  public int[] lambdas() {
    int[] all = lambdas.keys();
    Arrays.sort(all);
    return all;
  }

  /** The member that stands for an object's group: the one that was seen first. */
  public int group(int object) {
    return parents[object] == object ? object : rootAbove(object);
  }

  private int rootAbove(int object) {
    int at = object;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Whether it holds nothing, and shares its state with nothing. */
  public boolean isAlone(int object) {
    return firstLinks[object] == 0 && nextMembers[object] == object;
  }

  /** The members of a group form a ring. */
  public int nextMember(int object) {
    return nextMembers[object];
  }

  public void share(int first, int second) {
    int one = group(first);
    int other = group(second);
    if (one != other) {
      parents[Math.max(one, other)] = Math.min(one, other);
      set(Math.min(one, other), (flags[one] | flags[other]) & IMPRECISE);
      int next = nextMembers[one];
      nextMembers[one] = nextMembers[other];
      nextMembers[other] = next;
    }
  }

  public void link(int holder, int held, int kind) {
    if (held <= 0 || held == holder || kind(held) == ObjectKind.IMMUTABLE) {
      return;
    }
    int first = firstLinks[holder];
    if (first != 0 && links[first] == (held << 2 | kind)) {
      return;
    }
    if (linkSize == links.length) {
      links = Arrays.copyOf(links, 2 * linkSize);
    }
    links[linkSize] = held << 2 | kind;
    links[linkSize + 1] = first;
    firstLinks[holder] = linkSize;
    linkSize += 2;
  }

  /** Links are visited newest first, until 0. */
  public int firstLink(int object) {
    return firstLinks[object];
  }

  public int nextLink(int link) {
    return links[link + 1];
  }

  public int target(int link) {
    return links[link] >>> 2;
  }

  public int linkKind(int link) {
    return links[link] & 3;
  }

  /** Links made later have larger numbers. */
  public int linkBound() {
    return linkSize;
  }

  /** Traced code has written a cell. Only those of old objects matter to other spans. */
  public void noteWrite(int object, int key) {
    if (isOld(object)) {
      oldCellsWritten.add((long) object << 32 | key);
    }
  }

  public List<Cell> oldCellsWritten() {
    return Arrays.stream(oldCellsWritten.toArray())
        .mapToObj(written -> new Cell(global((int) (written >>> 32)), (int) written))
        .toList();
  }

  public void noteReflection() {
    readByReflection = true;
  }

  /** Whether untraced code read the fields of traced objects. */
  public boolean isReadByReflection() {
    return readByReflection;
  }
}
