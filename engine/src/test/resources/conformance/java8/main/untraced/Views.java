package untraced;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JDK objects that share state with another object or an array. */
public final class Views {
    static int subList() {
        List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 3)); // in(subList)
        List<Integer> tail = list.subList(1, 3);                      // in(subList)
        tail.set(0, 9);                                               // in(subList)
        return list.get(1);                                           // in(subList)
    }

    static int unmodifiable() {
        List<Integer> list = new ArrayList<>();                  // in(unmodifiable)
        List<Integer> view = Collections.unmodifiableList(list); // in(unmodifiable)
        list.add(7);                                             // in(unmodifiable)
        return view.get(0);                                      // in(unmodifiable)
    }

    static String arrayBehindList() {
        String[] cells = {"a", "b"};              // in(arrayBehindList)
        List<String> list = Arrays.asList(cells); // in(arrayBehindList)
        cells[1] = "c";                           // in(arrayBehindList)
        return list.get(1);                       // in(arrayBehindList)
    }

    static String listOverArray() {
        String[] cells = {"a", "b"};              // in(listOverArray)
        List<String> list = Arrays.asList(cells); // in(listOverArray)
        list.set(1, "c");                         // in(listOverArray)
        return cells[1];                          // in(listOverArray)
    }

    static boolean keySet() {
        Map<String, Integer> map = new HashMap<>(); // in(keySet)
        map.put("a", 1);
        Set<String> keys = map.keySet();            // in(keySet)
        keys.remove("a");                           // in(keySet)
        return map.containsKey("a");                // in(keySet)
    }

    static int entry() {
        Map<String, Integer> map = new HashMap<>(); // in(entry)
        map.put("a", 1);
        Map.Entry<String, Integer> entry = map.entrySet().iterator().next(); // in(entry)
        entry.setValue(5);                          // in(entry)
        return map.get("a");                        // in(entry)
    }

    static int headMap() {
        TreeMap<Integer, Integer> map = new TreeMap<>(); // in(headMap)
        Map<Integer, Integer> low = map.headMap(5);      // in(headMap)
        map.put(1, 2);                                   // in(headMap)
        return low.size();                               // in(headMap)
    }

    static String listIterator() {
        List<String> list = new ArrayList<>(Arrays.asList("a", "b")); // in(listIterator)
        ListIterator<String> cursor = list.listIterator();            // in(listIterator)
        cursor.next();                                                // in(listIterator)
        cursor.add("x");                                              // in(listIterator)
        return list.get(1);                                           // in(listIterator)
    }

    static String writer(int x) {
        StringWriter text = new StringWriter();  // in(writer)
        PrintWriter out = new PrintWriter(text); // in(writer)
        int shown = x + 1;                       // in(writer)
        int hidden = x + 2;                      // irrelevant(writer)
        out.print(shown);                        // in(writer)
        return text.toString();                  // in(writer)
    }

    static int dataStream(int x) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(); // in(dataStream)
        DataOutputStream out = new DataOutputStream(bytes);        // in(dataStream)
        out.writeInt(x + 1);                                       // in(dataStream)
        byte[] written = bytes.toByteArray();                      // in(dataStream)
        return written[3];                                         // in(dataStream)
    }

    static int readIntoBuffer() throws IOException {
        byte[] source = new byte[2];                       // in(readIntoBuffer)
        InputStream in = new ByteArrayInputStream(source); // in(readIntoBuffer)
        source[1] = 6;                                     // in(readIntoBuffer)
        in.skip(1);                                        // in(readIntoBuffer)
        byte[] buffer = new byte[1];                       // in(readIntoBuffer)
        in.read(buffer);                                   // in(readIntoBuffer)
        return buffer[0];                                  // in(readIntoBuffer)
    }

    static String reader() throws IOException {
        StringReader source = new StringReader("abc");     // in(reader)
        BufferedReader lines = new BufferedReader(source); // in(reader)
        source.read();                                     // in(reader)
        return lines.readLine();                           // in(reader)
    }

    static int byteBuffer(int x) {
        byte[] bytes = new byte[4];                 // in(byteBuffer)
        ByteBuffer buffer = ByteBuffer.wrap(bytes); // in(byteBuffer)
        buffer.asIntBuffer().put(x + 1);            // in(byteBuffer)
        return bytes[3];                            // in(byteBuffer)
    }

    static String matcher(String name) {
        StringBuilder text = new StringBuilder("ab");            // in(matcher)
        Matcher digits = Pattern.compile("[0-9]").matcher(text); // in(matcher)
        text.replace(0, 1, name);                                // in(matcher)
        digits.find();                                           // in(matcher)
        return digits.group();                                   // in(matcher)
    }

    static String builderAlias() {
        StringBuilder text = new StringBuilder(); // in(builderAlias)
        StringBuilder same = text.append("a");    // in(builderAlias)
        same.append("b");                         // in(builderAlias)
        return text.toString();                   // in(builderAlias)
    }

    static String nestedLists() {
        Map<String, List<Integer>> groups = new HashMap<>(); // in(nestedLists)
        List<Integer> group = new ArrayList<>();             // in(nestedLists)
        groups.put("a", group);                              // in(nestedLists)
        group.add(4);                                        // in(nestedLists)
        return groups.toString();                            // in(nestedLists)
    }
}
