package dev.clew.formats.sudoku;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.clew.PuzzleFormatException;
import dev.clew.sudoku.Sudoku;
import dev.clew.text.PuzzleReader;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins rows into puzzles, so that a broken block is one fault and never borrows its neighbour's
 * rows.
 *
 * <p>A <i>paragraph</i> is a run of rows up to a gap or title. It is one or more whole blocks, or a
 * <i>piece</i> of one: a band, or a single row of a double-spaced block. Three bands or nine single
 * rows, with equal gaps between them, make a block.
 */
final class Blocks {
  /** Rows with nothing between them are held up to here, in case their number turns out wrong. */
  private static final int LONGEST_PARAGRAPH = 9 * 1000;

  /** A row, or a row of blanks that may be a border. */
  private record Row(long line, String cells, boolean doubtful) {}

  private final PuzzleReader.Listener<Sudoku> listener;
  private final List<Row> paragraph = new ArrayList<>();

  /** Short lines with no block under way. One or two head a puzzle; three are a broken one. */
  private final List<Row> shortLines = new ArrayList<>();

  private final List<Row> pieced = new ArrayList<>();
  private int certainRows;
  private int pieces;
  private int piecesWanted;
  private int gapBetweenPieces;
  private int gapBeforeParagraph;
  private int gap;
  private boolean afterBorder;

  Blocks(PuzzleReader.Listener<Sudoku> listener) {
    this.listener = listener;
  }

  void add(long number, Line line) {
    if (!(line instanceof Line.RowOrTitle) && line != Line.Filler.BORDER) {
      shortLines.clear();
    }
    if (line instanceof Line.Row row) {
      addRow(new Row(number, row.cells(), false));
    } else if (line instanceof Line.RowOrBorder row) {
      addRow(new Row(number, String.valueOf(row.symbol()).repeat(9), true));
    } else if (line instanceof Line.RowOrTitle row && certainRows % 9 != 0) {
      addRow(new Row(number, row.cells(), false));
    } else if (line instanceof Line.RowOrTitle row
        && row.cells().chars().noneMatch(Character::isLetter)) {
      addShortLine(new Row(number, row.cells(), false));
    } else if (line == Line.Filler.GAP) {
      endParagraph();
      gap++;
    } else if (line != Line.Filler.BORDER || afterBorder) {
      close(); // Two borders in a row are the bottom of one frame and the top of the next.
    }
    afterBorder = line == Line.Filler.BORDER;
  }

  /** Reports whatever rows are held, since no more of their block can follow. */
  void close() {
    shortLines.clear();
    if (!paragraph.isEmpty() || pieces > 0) {
      endParagraph();
      endPieces();
    }
  }

  private void addShortLine(Row row) {
    endParagraph();
    shortLines.add(row);
    if (shortLines.size() == 3) {
      shortLines.forEach(this::addRow);
      shortLines.clear();
    }
  }

  private void addRow(Row row) {
    if (paragraph.isEmpty()) {
      gapBeforeParagraph = gap;
    }
    gap = 0;
    paragraph.add(row);
    certainRows += row.doubtful() ? 0 : 1;
    if (paragraph.size() >= LONGEST_PARAGRAPH
        && paragraph.size() % 9 == 0
        && (withoutBorders(paragraph).size() % 9 == 0
            || paragraph.size() >= 2 * LONGEST_PARAGRAPH)) {
      endParagraph();
    }
  }

  private void endParagraph() {
    int rows = paragraph.size() == 3 ? 3 : withoutBorders(paragraph).size();
    if (paragraph.size() == 6 && pieces == 2 && piecesWanted == 3) {
      // The last band of one block touches the first of the next, as when files are joined.
      addPiece(paragraph.subList(0, 3), 3);
      addPiece(paragraph.subList(3, 6), 3);
    } else if (rows > 4) {
      endPieces();
      report(paragraph);
    } else if (rows > 0) {
      addPiece(paragraph, rows == 1 ? 9 : 3);
    }
    paragraph.clear();
    certainRows = 0;
  }

  private void addPiece(List<Row> rows, int wanted) {
    if (wanted != piecesWanted || (pieces > 1 && gapBeforeParagraph != gapBetweenPieces)) {
      endPieces();
    }
    pieced.addAll(rows);
    piecesWanted = wanted;
    gapBetweenPieces = gapBeforeParagraph;
    if (++pieces == wanted) {
      endPieces();
    }
  }

  private void endPieces() {
    report(pieced);
    pieced.clear();
    pieces = 0;
  }

  /**
   * Doubtful rows count if the others use their blank, unless only the others make whole blocks.
   */
  private static List<Row> withoutBorders(List<Row> rows) {
    List<Row> certain = rows.stream().filter(row -> !row.doubtful()).toList();
    if (certain.size() == rows.size()) {
      return certain;
    }
    CharMatcher used =
        CharMatcher.anyOf(certain.stream().map(Row::cells).collect(joining())).precomputed();
    List<Row> counted =
        rows.stream()
            .filter(row -> !row.doubtful() || used.matches(row.cells().charAt(0)))
            .toList();
    return counted.size() % 9 != 0 && certain.size() % 9 == 0 ? certain : counted;
  }

  private void report(List<Row> held) {
    List<Row> rows = withoutBorders(held);
    if (rows.size() % 9 == 0) {
      Lists.partition(rows, 9).forEach(this::reportBlock);
      return;
    }
    int blocks = Math.max(1, (rows.size() + 4) / 9);
    long last = rows.get(rows.size() - 1).line();
    String reason;
    if (rows.size() == 1) {
      reason =
          "expected 81 cells or a block of 9 rows, found "
              + rows.get(0).cells().length()
              + " cells";
    } else if (blocks == 1) {
      reason = "expected 9 rows, found " + rows.size() + ", ending on line " + last;
    } else {
      reason =
          "the "
              + rows.size()
              + " rows up to line "
              + last
              + " are not whole blocks of 9; put an empty line between puzzles";
    }
    for (int block = 0; block < blocks; block++) {
      listener.invalid(new PuzzleFormatException(rows.get(9 * block).line(), reason));
    }
  }

  private void reportBlock(List<Row> rows) {
    StringBuilder cells = new StringBuilder();
    for (Row row : rows) {
      if (row.cells().length() != 9) {
        listener.invalid(
            new PuzzleFormatException(
                row.line(), "expected 9 cells in the row, found " + row.cells().length()));
        return;
      }
      cells.append(row.cells().replace(RowGrammar.EMPTY_FIELD, '.')).append('\n');
    }
    Sudoku puzzle;
    try {
      puzzle = Sudoku.parse(cells.toString());
    } catch (PuzzleFormatException e) {
      listener.invalid(new PuzzleFormatException(rows.get((int) e.line() - 1).line(), e.reason()));
      return;
    }
    listener.puzzle(rows.get(0).line(), puzzle);
  }
}
