package dev.clew;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Optional;

/**
 * The result of solving one puzzle.
 *
 * @param status what is known about its solutions
 * @param solution the first solution found
 * @param stats what the search cost
 */
public record Answer<S>(Status status, Optional<S> solution, Stats stats) {
  /** What is known about a puzzle's solutions. */
  public enum Status {
    /** There is none. */
    NONE,
    /** There is exactly one. */
    UNIQUE,
    /** There are two or more. */
    MULTIPLE,
    /** There is one, and nobody asked for a second. */
    SOLVED,
    /** The search was stopped before it could tell, perhaps after one solution. */
    UNKNOWN
  }

  /** Checks that there is a solution just when the status says so. */
  public Answer {
    checkArgument(
        status == Status.UNKNOWN || solution.isEmpty() == (status == Status.NONE),
        "the status %s does not go with the solution %s",
        status,
        solution);
  }
}
