package dev.clew;

/** Counts {@link Parts} on several threads and adds them up in order. */
final class SplitCount {
  private final Parts parts;
  private final Limits limits;
  private final long start = System.nanoTime();
  private final Search<?> total;

  private SplitCount(Parts parts, Limits limits) {
    this.parts = parts;
    this.limits = limits;
    this.total = Search.counting(Limits.NONE.withSolutions(limits.solutions()));
  }

  static Count of(Parts parts, Limits limits, int threads) {
    return new SplitCount(parts, limits).run(threads);
  }

  private Count run(int threads) {
    try (OrderedWork work = new OrderedWork(threads)) {
      for (int i = 0; i < parts.size() && !total.stopped(); i++) {
        int part = i;
        work.submit(() -> countPart(part), this::add);
      }
      while (!total.stopped() && work.hasPending()) {
        work.deliverNext();
      }
    }
    return total.count();
  }

  private Count countPart(int part) {
    Search<?> search = Search.counting(limits.leftSince(start));
    if (!search.stopped()) {
      parts.count(part, search);
    }
    return search.count();
  }

  private void add(Count part) {
    if (!total.stopped()) {
      total.steps(part.stats().nodes());
      total.tally(part.atLeast());
      if (!part.isExact()) {
        total.giveUp();
      }
    }
  }
}
