package dev.clew.backtracking.queens;

import dev.clew.Strategy;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.testkit.QueensContract;

class BacktrackingQueensTest extends QueensContract {
  @Override
  protected Strategy<Queens, Placement> strategy() {
    return new BacktrackingQueens();
  }
}
