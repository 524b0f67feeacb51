package dev.faultline.report.export;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Collection;
import java.util.List;

/** Writes JSON in pure ASCII, which keeps every string intact and harmless on a terminal. */
public final class Json {
  /** A record has a key for each component and no other; an enum is in lower case. */
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .enable(MapperFeature.REQUIRE_SETTERS_FOR_GETTERS)
          .build();

  /** The fields of an object. */
  @FunctionalInterface
  public interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  /** The fields of the object that stands for an item. */
  @FunctionalInterface
  interface Item<T> {
    void write(T item) throws IOException;
  }

  private Json() {}

  /** Writes one object on one line. */
  public static void line(Writer out, Fields fields) throws IOException {
    try (JsonGenerator json = MAPPER.createGenerator(out)) {
      object(json, fields);
    }
    out.write('\n');
  }

  /** Writes one array on one line. */
  static void array(Writer out, Fields items) throws IOException {
    try (JsonGenerator json = MAPPER.createGenerator(out)) {
      json.writeStartArray();
      items.write(json);
      json.writeEndArray();
    }
    out.write('\n');
  }

  /** Writes a field that holds an object for each item. */
  static <T> void objects(JsonGenerator json, String name, Collection<T> items, Item<T> fields)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      object(json, object -> fields.write(item));
    }
    json.writeEndArray();
  }

  static void strings(JsonGenerator json, String name, List<String> values) throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.toArray(String[]::new), 0, values.size());
  }

  /** Writes a field unless its text is empty. */
  static void optional(JsonGenerator json, String name, String text) throws IOException {
    if (!text.isEmpty()) {
      json.writeStringField(name, text);
    }
  }

  /** Writes a record on one line. */
  public static void record(Writer out, Record value) throws IOException {
    MAPPER.writeValue(out, value);
    out.write('\n');
  }

  /** A generator whose {@code writeObject} takes records, maps and collections. */
  public static JsonGenerator generator(OutputStream out) throws IOException {
    return MAPPER.createGenerator(out);
  }

  /** Writes an object as an item of an array. */
  public static void object(JsonGenerator json, Fields fields) throws IOException {
    json.writeStartObject();
    fields.write(json);
    json.writeEndObject();
  }

  /** Writes an object as a field of another. */
  public static void object(JsonGenerator json, String name, Fields fields) throws IOException {
    json.writeFieldName(name);
    object(json, fields);
  }
}
