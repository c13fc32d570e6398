package dev.clew;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.function.Function;

/**
 * Puzzles for a benchmark, and what to ask of them.
 *
 * @param name what reports call it, unique within its type
 * @param task {@link Task#FIRST}, {@link Task#SOLVE} or {@link Task#COUNT}
 * @param maker makes the same puzzles every time; it may ask the solver for verdicts
 * @param size where it stands in a series of growing workloads
 * @param unit what the size counts, such as "tickets"; empty if it is in no series
 */
public record Workload<P>(
    String name, Task task, Function<Solver<P, ?>, List<P>> maker, long size, String unit) {
  /** Checks that the task is one that benchmarks run. */
  public Workload {
    checkArgument(
        task == Task.FIRST || task == Task.SOLVE || task == Task.COUNT,
        "a workload cannot be %s",
        task);
  }

  /** Returns a workload that is in no series. */
  public static <P> Workload<P> of(String name, Task task, Function<Solver<P, ?>, List<P>> maker) {
    return new Workload<>(name, task, maker, 0, "");
  }

  /** Returns this workload as a point on the chart of growth with size. */
  public Workload<P> sized(long size, String unit) {
    return new Workload<>(name, task, maker, size, unit);
  }
}
