package dev.clew;

import static com.google.common.base.Preconditions.checkState;

import java.math.BigInteger;

/**
 * The result of counting or listing solutions.
 *
 * @param atLeast how many were found
 * @param ending why the search ended
 * @param stats what the search cost
 */
public record Count(BigInteger atLeast, Ending ending, Stats stats) {
  /** Why a search ended. */
  public enum Ending {
    /** It found every solution. */
    COMPLETE,
    /** It reached the solution limit. There may or may not be more. */
    AT_LIMIT,
    /** Time ran out, the thread was interrupted, or the solver gave up. */
    STOPPED
  }

  /**
   * Returns the number of all solutions.
   *
   * @throws IllegalStateException if a limit ended the search first
   */
  public BigInteger exact() {
    checkState(isExact(), "the count ended early (%s), at %s", ending, atLeast);
    return atLeast;
  }

  /** Whether every solution was counted. */
  public boolean isExact() {
    return ending == Ending.COMPLETE;
  }
}
