package dev.clew.formats;

import dev.clew.PuzzleFormatException;
import dev.clew.PuzzleType;
import dev.clew.text.PuzzleReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** What a reader makes of a text: each puzzle's {@code toString}, or its fault's message. */
public final class Readings {
  private Readings() {}

  public static <P> List<String> of(PuzzleType<P, ?> type, String text) {
    return of(PuzzleFiles.readerFor(type), text);
  }

  static <P> List<String> of(PuzzleReader<P> reader, String text) {
    List<String> found = new ArrayList<>();
    try {
      reader.read(
          new StringReader(text),
          new PuzzleReader.Listener<P>() {
            @Override
            public void puzzle(long line, P puzzle) {
              found.add(puzzle.toString());
            }

            @Override
            public void invalid(PuzzleFormatException fault) {
              found.add(fault.getMessage());
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }
}
