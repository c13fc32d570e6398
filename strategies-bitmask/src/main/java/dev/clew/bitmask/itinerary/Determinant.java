package dev.clew.bitmask.itinerary;

import com.google.common.math.IntMath;
import dev.clew.Search;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The exact determinant of a Laplacian, by Gaussian elimination modulo enough primes to pin it
 * down, joined by the Chinese remainder theorem.
 */
final class Determinant {
  /** Products of residues have 52 bits, so a {@code long} takes 2,048 before it is reduced. */
  private static final int PRIME_BITS = 26;

  private Determinant() {}

  /** Returns the determinant, or empty if the search must stop. */
  static Optional<BigInteger> of(int[][] laplacian, Search<?> search) {
    // A tree takes one ticket from each row, so there are no more trees than such choices.
    BigInteger bound = BigInteger.ONE;
    for (int row = 0; row < laplacian.length; row++) {
      bound = bound.multiply(BigInteger.valueOf(laplacian[row][row]));
    }
    BigInteger value = BigInteger.ZERO;
    BigInteger modulus = BigInteger.ONE;
    long[][] scratch = new long[laplacian.length][laplacian.length];
    for (int prime = (1 << PRIME_BITS) - 1; modulus.compareTo(bound) <= 0; prime -= 2) {
      if (IntMath.isPrime(prime)) {
        BigInteger residue = BigInteger.valueOf(modulo(prime, laplacian, scratch, search));
        if (search.stopped()) {
          return Optional.empty();
        }
        BigInteger p = BigInteger.valueOf(prime);
        BigInteger lift = residue.subtract(value).multiply(modulus.modInverse(p)).mod(p);
        value = value.add(modulus.multiply(lift));
        modulus = modulus.multiply(p);
      }
    }
    return Optional.of(value);
  }

  private static long modulo(long prime, int[][] matrix, long[][] rows, Search<?> search) {
    int size = matrix.length;
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        rows[row][column] = matrix[row][column];
      }
    }
    long determinant = 1;
    for (int column = 0; column < size && !search.stopped(); column++) {
      int found = column;
      while (found < size && rows[found][column] % prime == 0) {
        found++;
      }
      if (found == size) {
        return 0;
      }
      long[] pivot = rows[found];
      rows[found] = rows[column];
      rows[column] = pivot;
      for (int i = column; i < size; i++) {
        pivot[i] %= prime;
      }
      determinant = determinant * (found == column ? pivot[column] : -pivot[column]) % prime;
      long inverse =
          BigInteger.valueOf(pivot[column]).modInverse(BigInteger.valueOf(prime)).longValue();
      for (int row = column + 1; row < size; row++) {
        subtract(rows[row], rows[row][column] % prime * inverse % prime, pivot, column + 1);
      }
    }
    return determinant;
  }

  private static void subtract(long[] row, long times, long[] pivot, int from) {
    if (times != 0) {
      for (int i = from; i < row.length; i++) {
        row[i] -= times * pivot[i];
      }
    }
  }
}
