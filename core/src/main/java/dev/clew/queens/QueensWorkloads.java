package dev.clew.queens;

import dev.clew.Task;
import dev.clew.Workload;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Open boards, and seeded boards with blocked squares or placed queens. */
final class QueensWorkloads {
  private QueensWorkloads() {}

  static List<Workload<Queens>> all() {
    List<Workload<Queens>> workloads = new ArrayList<>();
    workloads.add(Workload.of("first of 22", Task.FIRST, solver -> List.of(Queens.of(22))));
    workloads.add(
        Workload.of("blocked 20", Task.FIRST, solver -> boards(10, random -> blocked(20, random))));
    workloads.add(
        Workload.of(
            "half of 200", Task.FIRST, solver -> boards(1, random -> halfFilled(200, random))));
    for (int size : new int[] {9, 12, 16}) {
      workloads.add(
          Workload.<Queens>of("count " + size, Task.COUNT, solver -> List.of(Queens.of(size)))
              .sized(size, "queens"));
    }
    return workloads;
  }

  private static List<Queens> boards(int count, Function<Random, Queens> maker) {
    Random random = new Random(1);
    return Stream.generate(() -> maker.apply(random)).limit(count).toList();
  }

  /** Leaves about six free squares in a row, which is where boards stop having solutions. */
  private static Queens blocked(int size, Random random) {
    Set<Square> blocked = new LinkedHashSet<>();
    for (int square = 0; square < size * size; square++) {
      if (random.nextInt(size) >= 6) {
        blocked.add(new Square(square / size, square % size));
      }
    }
    return Queens.of(size).withBlocked(blocked);
  }

  private static Queens halfFilled(int size, Random random) {
    Set<Square> placed = new LinkedHashSet<>();
    while (placed.size() < size / 2) {
      Square square = new Square(random.nextInt(size), random.nextInt(size));
      if (placed.stream().noneMatch(queen -> attacks(queen, square))) {
        placed.add(square);
      }
    }
    return Queens.of(size).withPlaced(placed);
  }

  private static boolean attacks(Square one, Square other) {
    int down = Math.abs(one.row() - other.row());
    int across = Math.abs(one.column() - other.column());
    return down == 0 || across == 0 || down == across;
  }
}
