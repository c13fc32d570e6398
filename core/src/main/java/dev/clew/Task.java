package dev.clew;

/** What a caller wants to know about a puzzle. */
public enum Task {
  /** Any one solution. */
  FIRST,
  /** A solution, and whether it is the only one. */
  SOLVE,
  /** The number of solutions, however large. */
  COUNT,
  /** The number of solutions, up to a limit. */
  COUNT_TO_LIMIT,
  /** The solutions themselves. */
  LIST;

  /** Returns what it usually means to solve a puzzle of this type. */
  public static Task solving(PuzzleType<?, ?> type) {
    return type.expectsUniqueSolution() ? SOLVE : FIRST;
  }

  /** Returns the task of counting under these limits. */
  public static Task counting(Limits limits) {
    return limits.limitsSolutions() ? COUNT_TO_LIMIT : COUNT;
  }
}
