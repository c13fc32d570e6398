package dev.clew.bitmask.itinerary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.math.BigIntegerMath;
import dev.clew.Answer;
import dev.clew.Clew;
import dev.clew.Engine;
import dev.clew.Limits;
import dev.clew.RefusedException;
import dev.clew.Strategy;
import dev.clew.itinerary.Itinerary;
import dev.clew.itinerary.ItineraryBuilder;
import dev.clew.itinerary.Trip;
import dev.clew.testkit.ItineraryContract;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HierholzerItineraryTest extends ItineraryContract {
  @Override
  protected Strategy<Itinerary, Trip> strategy() {
    return new HierholzerItinerary();
  }

  @Test
  void listsAndCountsAsBacktrackingDoes() {
    Random random = new Random(2);
    Engine<Itinerary, Trip> plain = Clew.solver(Itinerary.TYPE).withStrategy("backtracking");
    for (int i = 0; i < 3000; i++) {
      Itinerary puzzle = randomPuzzle(random);
      List<Trip> trips = solutions(plain, puzzle, Limits.NONE);
      assertThat(solutions(engine(), puzzle, Limits.NONE)).as("%s", puzzle).isEqualTo(trips);
      assertThat(engine().count(puzzle).exact()).as("%s", puzzle).isEqualTo(trips.size());
    }
  }

  /** By Cayley's formula, n places with all tickets between them have n^(n-2) trees. */
  @Test
  void countsExactlyFarPastALong() {
    int n = 60;
    BigInteger trees = BigInteger.valueOf(n).pow(n - 2);
    BigInteger orders = BigIntegerMath.factorial(n - 2).pow(n).multiply(BigInteger.valueOf(n - 1));
    assertThat(engine().count(complete(n)).exact()).isEqualTo(trees.multiply(orders));
  }

  @Test
  void refusesToCountPastItsLimitUnlessTheCountIsLimited() {
    Itinerary large = complete(BestTheorem.MAX_JUNCTIONS + 1);
    assertThatThrownBy(() -> engine().count(large))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("500 places");
    assertThat(engine().count(large, Limits.NONE.withSolutions(2)).atLeast()).isEqualTo(2);
  }

  /**
   * Each stop tempts the walk to go on before taking a side trip, which it could not come back for.
   */
  @Test
  void provesALongTripUniqueWithoutTryingDeadEnds() {
    ItineraryBuilder builder = Itinerary.builder();
    for (int i = 0; i < 50_000; i++) {
      String side = (i % 2 == 0 ? "A" : "Z") + i;
      builder.add("M" + i, "M" + (i + 1)).add("M" + i, side).add(side, "M" + i);
    }
    Answer<Trip> answer = engine().solve(builder.build());
    assertThat(answer.status()).isEqualTo(Answer.Status.UNIQUE);
    assertThat(answer.stats().nodes()).isLessThanOrEqualTo(2 * 150_000);
  }

  private static Itinerary complete(int places) {
    ItineraryBuilder builder = Itinerary.builder();
    for (int from = 0; from < places; from++) {
      for (int step = 1; step < places; step++) {
        builder.add("P" + from, "P" + (from + step) % places);
      }
    }
    return builder.build();
  }
}
