package dev.clew.sudoku;

import java.util.random.RandomGenerator;

/** The rearrangements of a classic grid that keep its rules. */
final class Symmetries {
  private Symmetries() {}

  static byte[] shuffle(byte[] digits, RandomGenerator random) {
    int[] names = permutation(9, random);
    int[] rows = lineOrder(random);
    int[] columns = lineOrder(random);
    boolean transpose = random.nextBoolean();
    byte[] shuffled = new byte[81];
    for (int cell = 0; cell < 81; cell++) {
      int row = rows[cell / 9];
      int column = columns[cell % 9];
      int digit = digits[transpose ? column * 9 + row : row * 9 + column];
      shuffled[cell] = (byte) (digit == 0 ? 0 : names[digit - 1] + 1);
    }
    return shuffled;
  }

  /** Returns an order of nine lines that keeps each three of a box together. */
  private static int[] lineOrder(RandomGenerator random) {
    int[] order = new int[9];
    int next = 0;
    for (int box : permutation(3, random)) {
      for (int line : permutation(3, random)) {
        order[next++] = 3 * box + line;
      }
    }
    return order;
  }

  static int[] permutation(int size, RandomGenerator random) {
    int[] order = new int[size];
    for (int i = 0; i < size; i++) {
      int j = random.nextInt(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
    return order;
  }
}
