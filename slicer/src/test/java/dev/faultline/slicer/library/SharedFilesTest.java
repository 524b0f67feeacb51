package dev.faultline.slicer.library;

import dev.faultline.slicer.snippet.Snippet;
import org.junit.Test;

/** All files count as one piece of state, which only a write changes. */
public class SharedFilesTest {
  @Test
  public void aReadInheritsNoEarlierRead() {
    Snippet.of(
            """
            static File file;
            static void make() throws Exception { file = File.createTempFile("case", ".txt"); file.deleteOnExit(); }
            static void readInManyWays() throws Exception {
              Files.readString(file.toPath());  // absent
              file.exists();  // absent
              try (var in = new BufferedReader(new FileReader(file))) { in.readLine(); }  // absent
              try (var lines = Files.lines(file.toPath())) { lines.count(); }  // absent
              try (var in = Files.newInputStream(file.toPath())) { new Properties().load(in); }  // absent
              try (var in = new Scanner(file)) { in.hasNext(); }  // absent
              try (var in = file.toURI().toURL().openStream()) { in.read(); }  // absent
            }
            static int size() throws Exception {
              return Files.readAllBytes(file.toPath()).length;  // in
            }""")
        .fixture("", "make();")
        .after("readInManyWays();")
        .fails("assertEquals(1, size());");
  }

  @Test
  public void aReaderSeesAWriteAfterItWasOpened() {
    Snippet.of(
            """
            static int run(int n) throws Exception {
              Path file = Files.createTempFile("case", ".txt");
              try (var in = new BufferedReader(new FileReader(file.toFile()))) {
                Files.writeString(file, "" + n);  // in
                return in.read();
              } finally { Files.delete(file); }
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void closingAStringWriterWritesNothing() {
    Snippet.of(
            """
            static int run(int n) throws Exception {
              Writer out = new StringWriter();
              out.write("a" + n);  // in
              out.flush();  // irrelevant
              out.close();  // irrelevant
              return out.toString().length();
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }

  @Test
  public void aReaderThatFillsAnObject() {
    Snippet.of(
            """
            public int level;
            static int run(int n) throws Exception {
              Code it = new Code();
              var reader = new com.fasterxml.jackson.databind.ObjectMapper().readerForUpdating(it);
              String json = "{\\"level\\":" + n + "}";  // in
              reader.readValue(json);
              return it.level;
            }""")
        .fails("assertEquals(1, run(3));")
        .isComplete();
  }
}
