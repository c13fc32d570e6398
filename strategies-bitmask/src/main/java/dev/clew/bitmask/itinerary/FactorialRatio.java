package dev.clew.bitmask.itinerary;

import dev.clew.Search;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Optional;

/**
 * A product of factorials over another, kept as exponents. They cancel before anything is
 * multiplied, so no number grows larger than the result.
 */
final class FactorialRatio {
  /** For each {@code n}, the power of {@code n!}. */
  private int[] powers = new int[2];

  void multiplyByFactorial(int n) {
    raise(n, 1);
  }

  void divideByFactorial(int n) {
    raise(n, -1);
  }

  private void raise(int n, int by) {
    if (n >= powers.length) {
      powers = Arrays.copyOf(powers, n + 1);
    }
    powers[n] += by;
  }

  /** Returns this ratio times a number that makes it whole, or empty if the search must stop. */
  Optional<BigInteger> times(BigInteger number, Search<?> search) {
    int[] exponents = primeExponents();
    Deque<BigInteger> factors = new ArrayDeque<>();
    for (int prime = 2; prime < exponents.length; prime++) {
      BigInteger power = BigInteger.valueOf(prime).pow(Math.abs(exponents[prime]));
      if (exponents[prime] > 0) {
        factors.add(power);
      } else if (exponents[prime] < 0) {
        number = number.divide(power);
      }
    }
    factors.add(number);
    // Multiplying in pairs keeps the operands of like size, which is far faster than in a row.
    while (factors.size() > 1) {
      if (search.stopped()) {
        return Optional.empty();
      }
      factors.add(factors.remove().multiply(factors.remove()));
    }
    return Optional.of(factors.remove());
  }

  private int[] primeExponents() {
    int[] exponents = new int[powers.length];
    int factorials = 0;
    for (int n = powers.length - 1; n >= 2; n--) {
      factorials += powers[n];
      exponents[n] += factorials;
      for (int divisor = 2; divisor * divisor <= n; divisor++) {
        if (n % divisor == 0) {
          exponents[divisor] += exponents[n];
          exponents[n / divisor] += exponents[n];
          exponents[n] = 0;
          break;
        }
      }
    }
    return exponents;
  }
}
