package dev.clew.bench;

import java.util.function.Function;

/**
 * One thing to time.
 *
 * @param strategy the name of a strategy, or of a peer program
 */
record Case(String type, String workload, String strategy, Mode mode, int threads) {
  /** How the puzzles reach the solver. */
  enum Mode {
    /** All at once through the library, with the Vector API on. */
    BATCH,
    /** One for each library call, with no JVM flags. */
    SINGLE,
    /** In a file, to a new process. */
    PROCESS
  }

  /** Returns the case that JMH's parameters name. */
  static Case of(Function<String, String> parameter) {
    return new Case(
        parameter.apply("type"),
        parameter.apply("workload"),
        parameter.apply("strategy"),
        Mode.valueOf(parameter.apply("mode")),
        Integer.parseInt(parameter.apply("threads")));
  }

  /** Returns what reports call the contestant. */
  String label() {
    return switch (mode) {
      case BATCH -> strategy;
      case SINGLE -> strategy + ", one per call";
      case PROCESS -> strategy + ", whole process";
    };
  }
}
