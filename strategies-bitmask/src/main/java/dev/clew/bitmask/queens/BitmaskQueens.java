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
  /** A board past this takes days to count, so it is no stand-in for a strategy that refuses. */
  private static final int MAX_SIZE_TO_OFFER_A_COUNT = 21;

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
    if (puzzle.size() > Integer.SIZE) {
      return new Fit.Refuses("takes boards up to size " + Integer.SIZE);
    }
    return task == Task.COUNT && puzzle.size() > MAX_SIZE_TO_OFFER_A_COUNT
        ? Fit.ON_REQUEST
        : Fit.FAST;
  }

  @Override
  public Solver<Queens, Placement> solver() {
    return new SplittingSolver();
  }

  private static final class SplittingSolver implements Splittable<Queens, Placement> {
    @Override
    public void search(Queens board, Search<Placement> search) {
      new RowSearch(RowSearch.allowedColumns(board))
          .list(
              search,
              columns -> {
                Placement placement = Placement.of(columns);
                return !board.counts(placement) || search.found(placement);
              });
    }

    @Override
    public Parts split(Queens board) {
      return DistinctParts.wrap(board, new Openings(board));
    }
  }
}
