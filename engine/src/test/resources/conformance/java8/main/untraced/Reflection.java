package untraced;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.IntUnaryOperator;

/** Fields that are read and written without a field instruction: reflection, clones, streams. */
public final class Reflection {
    static int shared;

    static final class Cell implements Cloneable, Serializable {
        volatile int value;
        int spare;
        Cell next;

        Cell() {}

        Cell(int value) {
            this.value = value;                 // in(constructor)
        }

        int plus(int amount) {
            return value + amount;              // in(method, handle)
        }

        Cell copy() throws CloneNotSupportedException {
            return (Cell) super.clone();        // in(cloned, shallowClone)
        }
    }

    static int method(int x) throws Exception {
        Cell cell = new Cell();                                        // in(method)
        cell.value = 2;                                                // in(method)
        int amount = x + 1;                                            // in(method)
        Method plus = Cell.class.getDeclaredMethod("plus", int.class); // in(method)
        return (Integer) plus.invoke(cell, amount);                    // in(method)
    }

    static int constructor(int x) throws Exception {
        int seed = x + 1;                       // in(constructor)
        Cell cell = Cell.class.getDeclaredConstructor(int.class).newInstance(seed); // in(constructor)
        return cell.value;                      // in(constructor)
    }

    static int fieldRead() throws Exception {
        Cell cell = new Cell();                             // in(fieldRead)
        cell.value = 3;                                     // in(fieldRead)
        Field value = Cell.class.getDeclaredField("value"); // in(fieldRead)
        return value.getInt(cell);                          // in(fieldRead)
    }

    static int fieldWrite(int x) throws Exception {
        Cell cell = new Cell();                                     // in(fieldWrite)
        cell.value = 1;
        int written = x + 4;                                        // in(fieldWrite)
        Cell.class.getDeclaredField("value").setInt(cell, written); // in(fieldWrite)
        return cell.value;                                          // in(fieldWrite)
    }

    static int staticWrite(int x) throws Exception {
        shared = 0;
        int written = x + 4;                    // in(staticWrite)
        Reflection.class.getDeclaredField("shared").setInt(null, written); // in(staticWrite)
        return shared;                          // in(staticWrite)
    }

    static int staticRead(int x) throws Exception {
        shared = x + 4;                         // in(staticRead)
        return Reflection.class.getDeclaredField("shared").getInt(null); // in(staticRead)
    }

    static int array(int x) {
        int[] cells = (int[]) Array.newInstance(int.class, 2); // in(array)
        Array.setInt(cells, 1, x + 1);                         // in(array)
        return cells[1];                                       // in(array)
    }

    static int handle(int x) throws Throwable {
        MethodType type = MethodType.methodType(int.class, int.class);
        MethodHandle plus = MethodHandles.lookup().findVirtual(Cell.class, "plus", type); // in(handle)
        int amount = x + 1;                                // in(handle)
        return (int) plus.invokeExact(new Cell(), amount); // in(handle)
    }

    static int updater(int x) {
        Cell cell = new Cell();                 // in(updater)
        cell.value = 1;                         // in(updater)
        AtomicIntegerFieldUpdater.newUpdater(Cell.class, "value").addAndGet(cell, x); // in(updater)
        return cell.value;                      // in(updater)
    }

    static int proxy(int x) {
        int input = x + 1;                                   // in(proxy)
        InvocationHandler handler = (self, method, arguments) -> {
            return (Integer) arguments[0] * 2;               // in(proxy)
        };
        Class<?>[] types = {IntUnaryOperator.class};
        Object twice = Proxy.newProxyInstance(Cell.class.getClassLoader(), types, handler); // in(proxy)
        return ((IntUnaryOperator) twice).applyAsInt(input); // in(proxy)
    }

    static int cloned() throws Exception {
        Cell cell = new Cell();                 // in(cloned)
        cell.value = 3;                         // in(cloned)
        cell.spare = 4;                         // out(cloned)
        Cell copy = cell.copy();                // in(cloned)
        cell.value = 5;                         // out(cloned)
        return copy.value;                      // in(cloned)
    }

    static int shallowClone() throws Exception {
        Cell cell = new Cell();                 // in(shallowClone)
        cell.next = new Cell();                 // in(shallowClone)
        Cell copy = cell.copy();                // in(shallowClone)
        cell.next.value = 6;                    // in(shallowClone)
        return copy.next.value;                 // in(shallowClone)
    }

    static int clonedArray() {
        int[] cells = new int[2];               // in(clonedArray)
        cells[0] = 1;                           // out(clonedArray)
        cells[1] = 2;                           // in(clonedArray)
        int[] copy = cells.clone();             // in(clonedArray)
        cells[1] = 3;                           // out(clonedArray)
        return copy[1];                         // in(clonedArray)
    }

    static Object clonedList(int x) {
        ArrayList<Integer> list = new ArrayList<>(); // in(clonedList)
        list.add(x + 1);                             // in(clonedList)
        return ((ArrayList<?>) list.clone()).get(0); // in(clonedList)
    }

    static int serialized() throws Exception {
        Cell cell = new Cell();                 // in(serialized)
        cell.next = new Cell();                 // in(serialized)
        cell.next.value = 7;                    // in(serialized)
        Cell copy = (Cell) roundTrip(cell);     // in(serialized)
        return copy.next.value;                 // in(serialized)
    }

    static final class Packed implements Serializable {
        transient int value;

        private void writeObject(ObjectOutputStream out) throws Exception {
            out.writeInt(value * 2);            // in(customForm)
        }

        private void readObject(ObjectInputStream in) throws Exception {
            value = in.readInt() + 1;           // in(customForm)
        }
    }

    static int customForm() throws Exception {
        Packed packed = new Packed();              // in(customForm)
        packed.value = 4;                          // in(customForm)
        return ((Packed) roundTrip(packed)).value; // in(customForm)
    }

    private static Object roundTrip(Object value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ObjectOutputStream out = new ObjectOutputStream(bytes);
        out.writeObject(value);                 // in(serialized, customForm)
        out.close();
        byte[] stored = bytes.toByteArray();    // in(serialized, customForm)
        return new ObjectInputStream(new ByteArrayInputStream(stored)).readObject(); // in(serialized, customForm)
    }
}
