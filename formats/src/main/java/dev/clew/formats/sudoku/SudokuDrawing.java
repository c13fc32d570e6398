package dev.clew.formats.sudoku;

import com.google.auto.service.AutoService;
import dev.clew.PuzzleType;
import dev.clew.sudoku.Grid;
import dev.clew.sudoku.Shape;
import dev.clew.sudoku.Sudoku;
import dev.clew.text.Drawing;
import java.util.ArrayList;
import java.util.List;

/** Draws a grid with borders round its boxes, in a form that {@link SudokuReader} reads back. */
@AutoService(Drawing.class)
public final class SudokuDrawing implements Drawing<Sudoku, Grid> {
  @Override
  public PuzzleType<Sudoku, Grid> type() {
    return Sudoku.TYPE;
  }

  @Override
  public List<String> grid(Sudoku puzzle, Grid solution) {
    Shape shape = solution.shape();
    String boxTop = "+" + "-".repeat(2 * shape.boxWidth() + 1);
    String border = boxTop.repeat(shape.size() / shape.boxWidth()) + "+";
    char[][] rows = solution.toChars();
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < shape.size(); row++) {
      if (row % shape.boxHeight() == 0) {
        lines.add(border);
      }
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < shape.size(); column++) {
        line.append(column % shape.boxWidth() == 0 ? "| " : "")
            .append(rows[row][column])
            .append(' ');
      }
      lines.add(line.append('|').toString());
    }
    lines.add(border);
    return lines;
  }
}
