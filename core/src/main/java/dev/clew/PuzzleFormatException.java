package dev.clew;

/** Text is not a readable puzzle. Says where, and why. */
public final class PuzzleFormatException extends IllegalArgumentException {
  private final long line;
  private final String reason;

  /** Reports a fault on the first, or only, line of the text. */
  public PuzzleFormatException(String reason) {
    this(1, reason);
  }

  /** Reports a fault on a line, counted from 1. */
  public PuzzleFormatException(long line, String reason) {
    super("line " + line + ": " + reason);
    this.line = line;
    this.reason = reason;
  }

  /** Returns the line of the fault, counted from 1. */
  public long line() {
    return line;
  }

  /** Returns what is wrong, without the line. */
  public String reason() {
    return reason;
  }
}
