package dev.clew.bench.peers;

import dev.clew.Strategy;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.testkit.QueensContract;

class ChocoQueensTest extends QueensContract {
  @Override
  protected Strategy<Queens, Placement> strategy() {
    return new ChocoQueens();
  }
}
