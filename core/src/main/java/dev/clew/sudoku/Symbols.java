package dev.clew.sudoku;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/** The characters that stand for digits and blanks. */
public final class Symbols {
  /** What {@link #digitOf} returns for a character that is not a cell. */
  public static final int NOT_A_CELL = -1;

  private static final String BLANKS = ".0_-*";
  private static final byte[] SYMBOLS =
      ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ@".getBytes(ISO_8859_1);
  private static final byte[] DIGITS = new byte[256];

  static {
    for (char c = 0; c < DIGITS.length; c++) {
      DIGITS[c] = (byte) (BLANKS.indexOf(c) >= 0 ? 0 : c >= '1' && c <= '9' ? c - '0' : NOT_A_CELL);
    }
  }

  private Symbols() {}

  /**
   * Returns the digit that a character is in a 9x9 grid, 0 for any of the blanks {@code .0_-*}, or
   * {@link #NOT_A_CELL}.
   */
  public static int digitOf(char symbol) {
    return symbol < DIGITS.length ? DIGITS[symbol] : NOT_A_CELL;
  }

  /** Returns the digits of a text of nothing but cells, or null for any other. */
  static byte @Nullable [] read(String text) {
    byte[] digits = text.getBytes(ISO_8859_1);
    int faults = 0;
    for (int i = 0; i < digits.length; i++) {
      digits[i] = DIGITS[digits[i] & 0xff];
      faults |= digits[i];
    }
    return faults < 0 ? null : digits;
  }

  static String write(byte[] digits) {
    byte[] line = new byte[digits.length];
    for (int i = 0; i < line.length; i++) {
      line[i] = SYMBOLS[digits[i]];
    }
    return new String(line, ISO_8859_1);
  }
}
