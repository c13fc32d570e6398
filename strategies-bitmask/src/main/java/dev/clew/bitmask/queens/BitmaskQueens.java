package dev.clew.bitmask.queens;

import com.google.auto.service.AutoService;
import dev.clew.Fit;
import dev.clew.Parts;
import dev.clew.PuzzleType;
import dev.clew.Search;
import dev.clew.Solver;
import dev.clew.Splittable;
import dev.clew.Strategy;
import dev.clew.Task;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;

/**
 * N-Queens row by row, with the attacked squares of the next row as three bitmasks. A count looks
 * at one of each pair of mirror images, and splits into parts by the queens of the first rows.
 *
 * <p>Solutions come in order of their columns. Time is exponential; recursion is one level a row.
 */
@AutoService(Strategy.class)
public final class BitmaskQueens implements Strategy<Queens, Placement> {
  @Override
  public String name() {
    return "bitmask";
  }

  @Override
  public PuzzleType<Queens, Placement> type() {
    return Queens.TYPE;
  }

  @Override
  public String description() {
    return "row by row over bitmasks; counts use mirror symmetry and every core";
  }

  @Override
  public Fit fit(Queens puzzle, Task task) {
    return puzzle.size() <= Integer.SIZE
        ? Fit.FAST
        : new Fit.Refuses("takes boards up to size " + Integer.SIZE);
  }

  @Override
  public Solver<Queens, Placement> solver() {
    return new SplittingSolver();
  }

  private static final class SplittingSolver
      implements Solver<Queens, Placement>, Splittable<Queens> {
    @Override
    public void search(Queens board, Search<Placement> search) {
      if (search.wantsSolution()) {
        new RowSearch(RowSearch.allowedColumns(board))
            .list(search, columns -> search.found(Placement.of(columns)));
        return;
      }
      Parts parts = split(board);
      for (int part = 0; part < parts.size() && !search.stopped(); part++) {
        parts.count(part, search);
      }
    }

    @Override
    public Parts split(Queens board) {
      return new Openings(board);
    }
  }
}
