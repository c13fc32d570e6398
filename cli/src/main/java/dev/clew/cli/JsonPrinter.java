package dev.clew.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.clew.PuzzleType;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/** One JSON object a line. A count is a string, as it can pass what a JSON reader keeps exact. */
final class JsonPrinter<P, S> implements Printer<P, S> {
  private final PuzzleType<P, S> type;
  private final Output out;
  private final JsonFactory factory = new JsonFactory();

  JsonPrinter(PuzzleType<P, S> type, Output out) {
    this.type = type;
    this.out = out;
  }

  @Override
  public void print(Reply<P, S> reply) {
    StringWriter text = new StringWriter(192);
    try (JsonGenerator json = factory.createGenerator(text)) {
      json.writeStartObject();
      json.writeNumberField("line", reply.origin().line());
      json.writeStringField("status", reply.status().word);
      json.writeStringField("answer", reply.answer(type));
      S solution = reply.solution();
      List<?> values = solution == null ? List.of() : type.values(solution);
      if (!values.isEmpty()) {
        json.writeArrayFieldStart("values");
        for (Object value : values) {
          json.writeObject(value);
        }
        json.writeEndArray();
      }
      if (reply.reason() != null) {
        json.writeStringField("reason", reply.reason());
      }
      json.writeStringField("input", reply.origin().input());
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.line(text.toString());
  }
}
