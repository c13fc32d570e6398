package dev.clew;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A toy for testing the engine: the solutions of {@code n} are the numbers below it. */
final class Numbers {
  static final PuzzleType<Long, Long> TYPE =
      new PuzzleType<>() {
        @Override
        public String name() {
          return "numbers";
        }

        @Override
        public Long parse(String text) {
          return Long.valueOf(text);
        }

        @Override
        public String format(Long solution) {
          return solution.toString();
        }

        @Override
        public Optional<String> violation(Long puzzle, Long solution) {
          return solution < puzzle ? Optional.empty() : Optional.of("too large");
        }
      };

  static final Solver<Long, Long> COUNT_UP =
      (puzzle, search) -> {
        long next = 0;
        while (next < puzzle && search.step() && search.found(next)) {
          next++;
        }
      };

  record Toy(String name, Function<Long, Fit> fits, Solver<Long, Long> solver)
      implements Strategy<Long, Long> {
    @Override
    public PuzzleType<Long, Long> type() {
      return TYPE;
    }

    @Override
    public Fit fit(Long puzzle, Task task) {
      return fits.apply(puzzle);
    }
  }

  private Numbers() {}

  static Engine<Long, Long> engine(Solver<Long, Long> solver) {
    return Engine.of(List.of(new Toy("toy", puzzle -> Fit.PLAIN, solver)));
  }
}
