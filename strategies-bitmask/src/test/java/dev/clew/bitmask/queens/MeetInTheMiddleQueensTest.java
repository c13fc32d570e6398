package dev.clew.bitmask.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.clew.Strategy;
import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.testkit.QueensContract;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeetInTheMiddleQueensTest extends QueensContract {
  @Override
  protected Strategy<Queens, Placement> strategy() {
    return new MeetInTheMiddleQueens();
  }

  /** OEIS A000170 and A002562. */
  @ParameterizedTest
  @CsvSource({
    "11, 2680, 341",
    "12, 14200, 1787",
    "13, 73712, 9233",
    "14, 365596, 45752",
    "15, 2279184, 285053"
  })
  void agreesWithRowByRowSearchAndThePublishedCounts(int size, int all, int distinct) {
    Queens board = Queens.of(size);
    assertThat(engine().count(board).exact())
        .isEqualTo(all)
        .isEqualTo(new BitmaskQueens().solver().count(board).exact());
    assertThat(engine().count(board.distinct()).exact()).isEqualTo(distinct);
  }

  @Test
  void costsTheSameOnAnyThreads() {
    assertThat(engine().withThreads(3).count(Queens.of(14)))
        .isEqualTo(engine().withThreads(1).count(Queens.of(14)));
  }

  @Test
  void reportsProgressUpToTheEnd() {
    List<Double> shares = new ArrayList<>();
    engine().withProgress((done, total) -> shares.add((double) done / total)).count(Queens.of(14));
    assertThat(shares).hasSizeGreaterThan(10).isSorted().doesNotHaveDuplicates().endsWith(1.0);
  }

  @Test
  void givesEveryDiagonalOfEverySizeABitOfItsOwn() {
    for (int size = Cut.MIN_SIZE; size <= Cut.MAX_SIZE; size++) {
      Cut cut = new Cut(size);
      long all =
          IntStream.range(0, size)
              .mapToLong(row -> cut.crossings(Cut.RIGHT, row, 1))
              .reduce(0, (a, b) -> a | b);
      assertThat(Long.bitCount(all)).as("size %d", size).isEqualTo(2 * (size - 1));
      assertThat(all >>> Integer.SIZE).isEqualTo((1L << cut.keyBits()) - 1);
    }
  }
}
