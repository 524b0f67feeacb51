package dev.faultline.report.studies;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.faultline.report.export.Json;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a study's record as JSON, with a key for each component. */
public final class RecordJson {
  private RecordJson() {}

  public static void write(Record study, Writer out) throws IOException {
    Json.line(out, json -> fields(study, json));
  }

  private static void fields(Record record, JsonGenerator json) throws IOException {
    for (RecordComponent component : record.getClass().getRecordComponents()) {
      json.writeFieldName(component.getName());
      try {
        value(component.getAccessor().invoke(record), json);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Cannot read " + component, e);
      }
    }
  }

  /** Writes a record, a map, a collection or a plain value. */
  public static void value(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof Record record) {
      Json.object(json, inner -> fields(record, inner));
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(spelling(entry.getKey()));
        value(entry.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        value(item, json);
      }
      json.writeEndArray();
    } else {
      json.writeObject(value instanceof Enum<?> ? spelling(value) : value);
    }
  }

  private static String spelling(Object key) {
    return key instanceof Enum<?> ? key.toString().toLowerCase(Locale.ROOT) : key.toString();
  }
}
