package dev.clew.formats.queens;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.auto.service.AutoService;
import dev.clew.PuzzleType;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.text.Drawing;
import java.util.List;

/** Draws a board as rows of {@code Q} and {@code .}. */
@AutoService(Drawing.class)
public final class QueensDrawing implements Drawing<Queens, Placement> {
  @Override
  public PuzzleType<Queens, Placement> type() {
    return Queens.TYPE;
  }

  @Override
  public List<String> grid(Queens puzzle, Placement solution) {
    checkArgument(
        solution.size() <= Queens.MAX_DRAWN_SIZE,
        "a board is drawn up to size %s; use --format line",
        Queens.MAX_DRAWN_SIZE);
    return solution.toRows();
  }
}
