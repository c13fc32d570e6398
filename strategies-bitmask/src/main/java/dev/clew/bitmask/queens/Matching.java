package dev.clew.bitmask.queens;

import dev.clew.Search;

/**
 * Counts the pairs, one from each of two lists of halves, that share no diagonal. Not thread-safe.
 *
 * <p>The shorter list is taken 64 halves at a time. For each value of each {@link Cut} group, a
 * table holds which of the 64 leave those diagonals free, so a half of the other list is tested
 * against them all by four lookups. Both lists are in order of key: the 64 have much of their key
 * in common, and most buckets of the other list clash with it and are never visited.
 */
final class Matching {
  private static final int GROUP = 256;

  private final Cut cut;
  private final long[] users = new long[Integer.SIZE];

  // The keys among the 64, and which of them have each.
  private final int[] keys = new int[Long.SIZE];
  private final long[] holders = new long[Long.SIZE];
  private int distinctKeys;

  Matching(Cut cut) {
    this.cut = cut;
  }

  /** Returns the number of pairs of two sorted lists, or some of them if the search must stop. */
  long count(Buckets one, Buckets other, Search<?> search) {
    Buckets tabled = one.size() < other.size() ? one : other;
    Buckets asking = tabled == one ? other : one;
    byte[] halves = asking.groups();
    // The JIT compiler drops the bounds checks below only if it sees this array being made.
    long[] free = new long[4 * GROUP];
    long pairs = 0;
    int firstBucket = 0;
    for (int first = 0; first < tabled.size() && !search.stopped(); first += Long.SIZE) {
      int end = Math.min(first + Long.SIZE, tabled.size());
      transpose(tabled, first, end);
      fill(free);
      int allowed = ((1 << cut.keyBits()) - 1) & ~noteKeys(tabled, firstBucket, first, end);
      firstBucket = tabled.bucketOf(keys[distinctKeys - 1]);
      int key = 0;
      do {
        long fitting = fittingKey(key);
        int bucket = asking.bucketOf(key);
        int last = fitting == 0 ? 0 : 4 * asking.start(bucket + 1);
        int found = 0;
        for (int i = 4 * asking.start(bucket); i < last; i += 4) {
          found +=
              Long.bitCount(
                  fitting
                      & free[halves[i] & 0xff]
                      & free[GROUP + (halves[i + 1] & 0xff)]
                      & free[2 * GROUP + (halves[i + 2] & 0xff)]
                      & free[3 * GROUP + (halves[i + 3] & 0xff)]);
        }
        pairs += found;
        key = (key - allowed) & allowed; // The next subset.
      } while (key != 0);
    }
    return pairs;
  }

  /** Notes the keys of some sorted halves, and returns the bits that all of those have. */
  private int noteKeys(Buckets sorted, int firstBucket, int first, int end) {
    int common = -1;
    distinctKeys = 0;
    for (int bucket = firstBucket, from = first; from < end; bucket++) {
      int to = Math.min(end, sorted.start(bucket + 1));
      if (to > from) {
        int key = Buckets.keyOf(bucket);
        keys[distinctKeys] = key;
        holders[distinctKeys++] = -1L >>> (Long.SIZE - (to - from)) << (from - first);
        common &= key;
        from = to;
      }
    }
    return common;
  }

  /** Returns which of the 64 have a key that is disjoint from this one. */
  private long fittingKey(int key) {
    long fitting = 0;
    for (int i = 0; i < distinctKeys; i++) {
      fitting |= holders[i] & (((keys[i] & key) - 1) >> 31);
    }
    return fitting;
  }

  /**
   * Fills each group's table. An entry is that of its value without one diagonal, less the halves
   * that use that diagonal; the lowest three are spelled out, eight entries at a time.
   */
  private void fill(long[] free) {
    for (int group = 0; group < 4; group++) {
      int start = group * GROUP;
      long a = ~users[Byte.SIZE * group];
      long b = ~users[Byte.SIZE * group + 1];
      long c = ~users[Byte.SIZE * group + 2];
      free[start] = -1L;
      for (int value = 0; value < 1 << cut.groupBits(group); value += 8) {
        long rest =
            value == 0
                ? -1L
                : free[start + (value & (value - 1))]
                    & ~users[Byte.SIZE * group + Integer.numberOfTrailingZeros(value)];
        int at = start + value;
        free[at] = rest;
        free[at + 1] = rest & a;
        free[at + 2] = rest & b;
        free[at + 3] = rest & a & b;
        free[at + 4] = rest & c;
        free[at + 5] = rest & c & a;
        free[at + 6] = rest & c & b;
        free[at + 7] = rest & c & a & b;
      }
    }
  }

  /**
   * Turns up to 64 halves into a word for each bit, of the halves that have it. They are two square
   * bit matrices side by side, each transposed by swapping ever smaller squares.
   */
  private void transpose(Buckets halves, int first, int end) {
    for (int i = 0; i < users.length; i++) {
      // Past the end comes the last half again, which no key holds.
      long low = Integer.toUnsignedLong(halves.groups(Math.min(first + i, end - 1)));
      users[i] =
          low | (long) halves.groups(Math.min(first + i + Integer.SIZE, end - 1)) << Integer.SIZE;
    }
    swapSquares(16, 0x0000_ffff_0000_ffffL);
    swapSquares(8, 0x00ff_00ff_00ff_00ffL);
    swapSquares(4, 0x0f0f_0f0f_0f0f_0f0fL);
    swapSquares(2, 0x3333_3333_3333_3333L);
    swapSquares(1, 0x5555_5555_5555_5555L);
  }

  private void swapSquares(int side, long mask) {
    for (int pair = 0; pair < 16; pair++) {
      int i = pair + (pair & -side);
      long swapped = ((users[i] >>> side) ^ users[i + side]) & mask;
      users[i] ^= swapped << side;
      users[i + side] ^= swapped;
    }
  }
}
