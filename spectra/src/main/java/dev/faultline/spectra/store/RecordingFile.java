package dev.faultline.spectra.store;

import static dev.faultline.spectra.store.FormatException.require;

import dev.faultline.spectra.InputException;
import dev.faultline.spectra.PackedRecording;
import dev.faultline.spectra.recording.Edge;
import dev.faultline.spectra.recording.Recording;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Packs a recording into sections of its own, a column each, since like numbers deflate best. */
public final class RecordingFile {
  private static final Edge.Kind[] EDGE_KINDS = Edge.Kind.values();

  private RecordingFile() {}

  /** {@code withoutValues} is as in {@link PackedRecording}. */
  public static PackedRecording pack(Recording recording, String withoutValues) {
    Encoder tables = new Encoder();
    RecordingTables.write(recording.tables(), tables);
    Encoder instances = new Encoder();
    Encoder edges = new Encoder();
    Encoder values = new Encoder();
    ValueCodec.Writer valueWriter = new ValueCodec.Writer(values);
    instances.number(recording.size());
    for (int at = 0; at < recording.size(); at++) {
      int instance = at;
      instances.signed(
          recording.operationIndex(at) - (at == 0 ? 0 : recording.operationIndex(at - 1)));
      instances.signed(recording.frame(at) - (at == 0 ? 0 : recording.frame(at - 1)));
      valueWriter.write(recording.value(at));
      values.list(recording.operands(at), valueWriter::write);
      edges.list(
          recording.edges(at),
          edge ->
              edges.signed(
                  (long) (instance - edge.on()) * EDGE_KINDS.length + edge.kind().ordinal()));
    }
    Map<String, ByteBuffer> sections = new LinkedHashMap<>();
    sections.put("tables", tables.bytes());
    sections.put("instances", instances.bytes());
    sections.put("values", values.bytes());
    sections.put("edges", edges.bytes());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      SectionFile.write(sections, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new PackedRecording(ByteBuffer.wrap(bytes.toByteArray()), withoutValues);
  }

  /** For a recording that {@link PackedRecording#exists}. */
  public static Recording open(PackedRecording packed) {
    byte[] bytes = new byte[packed.bytes().remaining()];
    packed.bytes().duplicate().get(bytes);
    try {
      SectionFile file = new SectionFile(bytes);
      Recording.Tables tables = file.read("tables", RecordingTables::read);
      return file.read(
          "instances",
          instances ->
              file.read(
                  "values",
                  values -> file.read("edges", edges -> read(tables, instances, values, edges))));
    } catch (FormatException e) {
      throw new InputException(
          "a recording is damaged: " + e.getMessage() + ". Run the tests again.", e);
    }
  }

  private static Recording read(
      Recording.Tables tables, Decoder instances, Decoder values, Decoder edges) {
    int size = instances.length();
    Recording.Builder builder = new Recording.Builder(size);
    ValueCodec.Reader valueReader = new ValueCodec.Reader(values, tables.groups().size());
    int operation = 0;
    int frame = 0;
    for (int at = 0; at < size; at++) {
      operation = within(operation + instances.signed(), tables.operations().size());
      frame = within(frame + instances.signed(), tables.calls().size());
      require(tables.calls().get(frame).caller() < at, "a call starts after its callee");
      builder.add(operation, frame, valueReader.read());
      for (int left = values.length(); left > 0; left--) {
        builder.addOperand(valueReader.read());
      }
      for (int left = edges.length(); left > 0; left--) {
        long edge = edges.signed();
        builder.addEdge(
            within(at - Math.floorDiv(edge, EDGE_KINDS.length), size),
            EDGE_KINDS[Math.floorMod(edge, EDGE_KINDS.length)]);
      }
    }
    tables.calls().forEach(call -> within(call.caller() + 1L, size + 1));
    return builder.build(tables);
  }

  static int within(long index, int size) {
    require(index >= 0 && index < size, "a number is out of range");
    return (int) index;
  }
}
