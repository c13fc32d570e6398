package dev.clew.sudoku;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The size of a Sudoku and its regions: the groups of cells that each hold every digit once. Cells
 * are numbered from 0, row by row. Immutable.
 */
public final class Shape {
  /** The most digits that a Sudoku has. */
  public static final int MAX_SIZE = 36;

  /** Nine digits, in boxes of three by three. */
  public static final Shape CLASSIC = new Shape(3, 3);

  private final int boxHeight;
  private final int boxWidth;
  private final List<Region> regions;
  private final List<List<Region>> regionsByCell;

  private Shape(int boxHeight, int boxWidth) {
    this.boxHeight = boxHeight;
    this.boxWidth = boxWidth;
    List<Region> all = new ArrayList<>();
    addRectangles(all, "row", 1, size());
    addRectangles(all, "column", size(), 1);
    addRectangles(all, "box", boxHeight, boxWidth);
    this.regions = List.copyOf(all);
    this.regionsByCell = new ArrayList<>();
    for (int cell = 0; cell < cells(); cell++) {
      regionsByCell.add(new ArrayList<>());
    }
    for (Region region : regions) {
      for (int i = 0; i < size(); i++) {
        regionsByCell.get(region.cell(i)).add(region);
      }
    }
    for (int cell = 0; cell < cells(); cell++) {
      regionsByCell.set(cell, List.copyOf(regionsByCell.get(cell)));
    }
  }

  /** Returns the shape whose regions are rows, columns, and boxes of this height and width. */
  public static Shape boxes(int height, int width) {
    checkArgument(
        height >= 2 && width >= 2 && (long) height * width <= MAX_SIZE,
        "boxes are at least 2x2 and hold at most %s cells, not %sx%s",
        MAX_SIZE,
        height,
        width);
    return height == 3 && width == 3 ? CLASSIC : new Shape(height, width);
  }

  private void addRectangles(List<Region> all, String kind, int height, int width) {
    int across = size() / width;
    for (int i = 0; i < size(); i++) {
      int corner = i / across * height * size() + i % across * width;
      int[] cells = new int[size()];
      for (int j = 0; j < size(); j++) {
        cells[j] = corner + j / width * size() + j % width;
      }
      all.add(new Region(kind + " " + (i + 1), cells));
    }
  }

  /** Returns the number of digits, of rows, and of columns. */
  public int size() {
    return boxHeight * boxWidth;
  }

  /** Returns the number of cells. */
  public int cells() {
    return size() * size();
  }

  /** Returns the rows of a box. */
  public int boxHeight() {
    return boxHeight;
  }

  /** Returns the columns of a box. */
  public int boxWidth() {
    return boxWidth;
  }

  /** Returns the rows, then the columns, then the boxes. */
  public List<Region> regions() {
    return regions;
  }

  /** Returns the regions that a cell is in: its row, its column and its box. */
  public List<Region> regionsOf(int cell) {
    return regionsByCell.get(cell);
  }

  /** Returns a cell's usual name, such as r1c9. */
  public String nameOf(int cell) {
    return "r" + (cell / size() + 1) + "c" + (cell % size() + 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that && boxHeight == that.boxHeight && boxWidth == that.boxWidth;
  }

  @Override
  public int hashCode() {
    return boxHeight * MAX_SIZE + boxWidth;
  }

  @Override
  public String toString() {
    return size() + "x" + size() + " in boxes of " + boxHeight + "x" + boxWidth;
  }
}
