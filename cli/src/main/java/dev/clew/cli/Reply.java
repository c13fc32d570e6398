package dev.clew.cli;

import dev.clew.PuzzleType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What the command says of one puzzle, or of one solution in a listing.
 *
 * @param origin where the puzzle is
 * @param puzzle the puzzle, unless it was unreadable
 * @param solution the solution to show, if any
 * @param count the count to show, if any
 * @param reason why the puzzle is invalid or has no solution, if that is known
 */
record Reply<P, S>(
    Origin origin,
    Status status,
    @Nullable P puzzle,
    @Nullable S solution,
    @Nullable BigInteger count,
    @Nullable String reason) {

  /** A line of an input. */
  record Origin(String input, long line) {
    @Override
    public String toString() {
      return input + ", line " + line;
    }
  }

  enum Status {
    UNIQUE("unique", Exit.OK),
    MULTIPLE("multiple", Exit.OK),
    SOLVED("solved", Exit.OK),
    COUNTED("counted", Exit.OK),
    AT_LEAST("at-least", Exit.OK),
    NONE("none", Exit.NO_SOLUTION),
    UNKNOWN("unknown", Exit.OUT_OF_TIME),
    INVALID("invalid", Exit.INVALID);

    final String word;
    final Exit exit;

    Status(String word, Exit exit) {
      this.word = word;
      this.exit = exit;
    }
  }

  static <P, S> Reply<P, S> invalid(Origin origin, String reason) {
    return new Reply<>(origin, Status.INVALID, null, null, null, reason);
  }

  static <P, S> Reply<P, S> none(Origin origin, P puzzle, PuzzleType<P, S> type) {
    return new Reply<>(origin, Status.NONE, puzzle, null, null, type.obstacle(puzzle).orElse(null));
  }

  static <P, S> Reply<P, S> of(Origin origin, Status status, P puzzle, @Nullable S solution) {
    return new Reply<>(origin, status, puzzle, solution, null, null);
  }

  /** Returns the solution on one line, or the count, or null if there is neither. */
  @Nullable String answer(PuzzleType<P, S> type) {
    return solution != null ? type.format(solution) : count != null ? count.toString() : null;
  }

  /** Whether the status has to be said beside a solution. */
  boolean hasCaveat() {
    return status == Status.MULTIPLE || status == Status.UNKNOWN;
  }
}
