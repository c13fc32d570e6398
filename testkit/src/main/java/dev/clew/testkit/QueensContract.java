package dev.clew.testkit;

import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.queens.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@link StrategyContract} with puzzles for an N-Queens strategy. */
public abstract class QueensContract extends StrategyContract<Queens, Placement> {
  /** OEIS A000170, from a size of 1. */
  private static final int[] COUNTS = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724};

  /** OEIS A002562: the same up to rotation and reflection. */
  private static final int[] DISTINCT = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92};

  @Override
  protected List<Example<Queens>> examples() {
    List<Example<Queens>> examples = new ArrayList<>();
    for (int size = 1; size <= COUNTS.length; size++) {
      examples.add(new Example<>(Queens.of(size), COUNTS[size - 1]));
      examples.add(new Example<>(Queens.of(size).distinct(), DISTINCT[size - 1]));
    }
    // The two solutions of size 4 start in its second and third columns.
    examples.add(new Example<>(Queens.of(4).withPlaced(Set.of(new Square(0, 1))), 1));
    examples.add(new Example<>(Queens.of(4).withBlocked(Set.of(new Square(0, 1))), 1));
    examples.add(
        new Example<>(Queens.of(8).withPlaced(Set.of(new Square(3, 1), new Square(3, 5))), 0));
    return examples;
  }

  @Override
  protected Queens endlessPuzzle() {
    return Queens.of(21);
  }

  @Override
  protected Queens randomPuzzle(RandomGenerator random) {
    int size = random.nextInt(1, 9);
    return Queens.of(size)
        .withPlaced(squares(random.nextInt(3), size, random))
        .withBlocked(squares(random.nextInt(size), size, random));
  }

  private static Set<Square> squares(int tries, int size, RandomGenerator random) {
    return Stream.generate(() -> new Square(random.nextInt(size), random.nextInt(size)))
        .limit(tries)
        .collect(Collectors.toSet());
  }
}
