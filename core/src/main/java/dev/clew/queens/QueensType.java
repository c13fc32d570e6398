package dev.clew.queens;

import com.google.auto.service.AutoService;
import dev.clew.PuzzleType;
import dev.clew.Task;
import dev.clew.Workload;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The rules of N-Queens. Public for the service loader; use {@link Queens#TYPE}. */
@AutoService(PuzzleType.class)
public final class QueensType implements PuzzleType<Queens, Placement> {
  @Override
  public String name() {
    return "queens";
  }

  @Override
  public String description() {
    return "place N queens on an N by N board so that none attacks another";
  }

  @Override
  public Queens parse(String text) {
    return Queens.parse(text);
  }

  @Override
  public String format(Placement solution) {
    return solution.toString();
  }

  @Override
  public List<Integer> values(Placement solution) {
    return IntStream.range(0, solution.size()).mapToObj(row -> solution.column(row) + 1).toList();
  }

  @Override
  public boolean isPlain(Queens puzzle) {
    return puzzle.isOpen();
  }

  @Override
  public Optional<String> violation(Queens puzzle, Placement solution) {
    int size = puzzle.size();
    if (solution.size() != size) {
      return Optional.of("there are " + solution.size() + " queens, not " + size);
    }
    for (Square square : puzzle.placed()) {
      if (solution.column(square.row()) != square.column()) {
        return Optional.of("the queen placed at " + square + " is missing");
      }
    }
    for (Square square : puzzle.blocked()) {
      if (solution.column(square.row()) == square.column()) {
        return Optional.of("a queen stands on the blocked square at " + square);
      }
    }
    return attack(solution);
  }

  @Override
  public List<Workload<Queens>> workloads() {
    List<Workload<Queens>> workloads = new ArrayList<>();
    workloads.add(Workload.of("first of 22", Task.FIRST, solver -> List.of(Queens.of(22))));
    for (int size : new int[] {8, 10, 12, 14}) {
      workloads.add(
          Workload.<Queens>of("count " + size, Task.COUNT, solver -> List.of(Queens.of(size)))
              .sized(size, "queens"));
    }
    return workloads;
  }

  private static Optional<String> attack(Placement solution) {
    int size = solution.size();
    BitSet columns = new BitSet();
    BitSet rising = new BitSet();
    BitSet falling = new BitSet();
    for (int row = 0; row < size; row++) {
      int column = solution.column(row);
      if (columns.get(column) || rising.get(row + column) || falling.get(row - column + size)) {
        return Optional.of("the queen at " + new Square(row, column) + " is attacked from above");
      }
      columns.set(column);
      rising.set(row + column);
      falling.set(row - column + size);
    }
    return Optional.empty();
  }
}
