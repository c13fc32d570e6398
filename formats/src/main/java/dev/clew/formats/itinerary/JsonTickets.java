package dev.clew.formats.itinerary;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import dev.clew.PuzzleFormatException;
import dev.clew.formats.Json;
import dev.clew.formats.Lines;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Reads an array of pairs, alone, after {@code tickets =}, or as an object's "tickets". */
final class JsonTickets {
  private static final Pattern START =
      Pattern.compile(
          "(?m)^\\h*+(?:[\\w: ]{1,40}[=:]\\h*+)?(?=\\[\\s*+[\\[\\]{]|\\[[\"']|\\{\\s*+[\"'])");

  private static final Pattern OTHER_BRACKETS =
      Pattern.compile("(?:[^\\n\"']*=)?\\s*(?:\\[\\s*\\(|\\{\\s*\\{)");

  private static final Pattern MORE_JSON =
      Pattern.compile("\\A\\h*+[^\\s;#/]|(?m)^\\h*+[\\[\\]{,]|=\\h*+\\[");

  private final JsonParser parser;
  private final long firstLine;
  private final Tickets tickets;

  private JsonTickets(JsonParser parser, long firstLine, Tickets tickets) {
    this.parser = parser;
    this.firstLine = firstLine;
    this.tickets = tickets;
  }

  /** Reads the text if its head shows it to be JSON. Returns whether it did. */
  static boolean read(String head, Reader text, Tickets tickets) throws IOException {
    if (OTHER_BRACKETS.matcher(head).lookingAt()) {
      throw new PuzzleFormatException("write pairs in square brackets, as in [[\"JFK\", \"SFO\"]]");
    }
    Matcher start = START.matcher(head);
    if (!start.find()) {
      return false;
    }
    IOUtils.skipFully(text, start.end());
    long firstLine = (head.substring(0, start.end()) + "[").lines().count();
    try {
      new JsonTickets(Json.parser(text), firstLine, tickets)
          .document(head.substring(0, start.start()), text);
    } catch (JsonProcessingException e) {
      throw Json.fault(e, firstLine);
    }
    return true;
  }

  private void document(String before, Reader text) throws IOException {
    if (parser.nextToken() == JsonToken.START_ARRAY) {
      pairs();
    } else {
      object();
    }
    // Prose may follow, as in a problem statement; more tickets must not be dropped unread.
    StringWriter rest = new StringWriter();
    parser.releaseBuffered(rest);
    IOUtils.copyLarge(text, rest, 0, Lines.MAX_LENGTH);
    if (MORE_JSON.matcher(rest.toString()).find()) {
      throw fault("more follows the tickets, but an input holds one itinerary");
    }
    for (String line : (before + rest).lines().toList()) {
      if (!line.stripLeading().startsWith("#") && tickets.resemble(line)) {
        throw fault(
            "'" + Ascii.truncate(line, 40, "...") + "' is outside the JSON; an input has one form");
      }
    }
  }

  private void object() throws IOException {
    boolean found = false;
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      if (parser.nextToken() == JsonToken.START_ARRAY && "tickets".equals(parser.currentName())) {
        pairs();
        found = true;
      } else {
        parser.skipChildren();
      }
    }
    if (!found) {
      throw fault("the object has no array named \"tickets\"");
    }
  }

  private void pairs() throws IOException {
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      expectPair(parser.hasToken(JsonToken.START_ARRAY));
      String origin = place();
      String destination = place();
      expectPair(parser.nextToken() == JsonToken.END_ARRAY);
      tickets.add(line(), origin, destination);
    }
  }

  private String place() throws IOException {
    JsonToken token = parser.nextToken();
    expectPair(token == JsonToken.VALUE_STRING || token == JsonToken.VALUE_NUMBER_INT);
    return parser.getText();
  }

  private void expectPair(boolean condition) {
    if (!condition) {
      int column = parser.currentTokenLocation().getColumnNr();
      throw fault("expected a pair such as [\"JFK\", \"SFO\"], near column " + column);
    }
  }

  private PuzzleFormatException fault(String reason) {
    return new PuzzleFormatException(line(), reason);
  }

  private long line() {
    return firstLine + parser.currentTokenLocation().getLineNr() - 1;
  }
}
