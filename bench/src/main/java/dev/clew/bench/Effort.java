package dev.clew.bench;

import java.time.Duration;

/**
 * How thorough a run is.
 *
 * @param limit the time in which a strategy must finish a workload, to be timed on it
 * @param perType the time for all of a type's checks and timings
 * @param warmUp how long each fork runs before it is timed; some get a second more
 * @param iteration how long each timing lasts, at least
 * @param puzzles how many puzzles a quick solver gets in a pass, by copying the workload
 */
record Effort(
    String name,
    Duration limit,
    Duration perType,
    int forks,
    Duration warmUp,
    int iterations,
    Duration iteration,
    int puzzles) {
  static final Effort QUICK =
      new Effort(
          "quick",
          Duration.ofMillis(1200),
          Duration.ofSeconds(45),
          1,
          Duration.ofMillis(400),
          4,
          Duration.ofMillis(80),
          50_000);

  static final Effort FULL =
      new Effort(
          "full",
          Duration.ofSeconds(15),
          Duration.ofDays(1),
          2,
          Duration.ofSeconds(2),
          5,
          Duration.ofMillis(500),
          200_000);
}
