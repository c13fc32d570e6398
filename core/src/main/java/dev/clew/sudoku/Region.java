package dev.clew.sudoku;

/** Cells of a Sudoku that hold every digit once, such as a row. Immutable. */
public final class Region {
  private final String name;
  private final int[] cells;

  Region(String name, int[] cells) {
    this.name = name;
    this.cells = cells;
  }

  /** Returns what messages call it, such as "row 4". */
  public String name() {
    return name;
  }

  /** Returns one of its cells, of which it has as many as there are digits. They ascend. */
  public int cell(int index) {
    return cells[index];
  }

  @Override
  public String toString() {
    return name;
  }
}
