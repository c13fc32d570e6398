package dev.clew.cli;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.google.common.base.Strings;
import dev.clew.PuzzleType;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** A header, then one record a reply. */
final class CsvPrinter<P, S> implements Printer<P, S> {
  /** A spreadsheet runs a cell that starts with one of these as a formula. */
  private static final String FORMULA_STARTS = "=+-@\t\r";

  private final PuzzleType<P, S> type;
  private final Output out;
  private final CsvFactory factory =
      CsvFactory.builder().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING).build();
  private boolean first = true;

  CsvPrinter(PuzzleType<P, S> type, Output out) {
    this.type = type;
    this.out = out;
  }

  @Override
  public void print(Reply<P, S> reply) {
    if (first) {
      write("line", "status", "answer", "reason", "input");
      first = false;
    }
    write(
        Long.toString(reply.origin().line()),
        reply.status().word,
        Strings.nullToEmpty(reply.answer(type)),
        Strings.nullToEmpty(reply.reason()),
        reply.origin().input());
  }

  private void write(String... cells) {
    StringWriter text = new StringWriter(128);
    try (CsvGenerator csv = factory.createGenerator(text)) {
      csv.writeStartArray();
      for (String cell : cells) {
        boolean formula = !cell.isEmpty() && FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0;
        csv.writeString(formula ? "'" + cell : cell);
      }
      csv.writeEndArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.write(text.toString());
  }
}
