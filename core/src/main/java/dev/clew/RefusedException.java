package dev.clew;

/** No strategy on offer takes the puzzle, which is past its limits or not of its kind. */
public final class RefusedException extends IllegalArgumentException {
  RefusedException(String reason) {
    super(reason);
  }
}
