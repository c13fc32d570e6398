package dev.clew;

/** Hears how far a long count has got, on the thread that asked for the count. */
@FunctionalInterface
public interface Progress {
  /** Hears nothing. */
  Progress IGNORED = (done, total) -> {};

  /**
   * Takes the parts done so far. The two are equal just once, when the count ends for any reason.
   */
  void update(int done, int total);
}
