package dev.clew;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.clew.queens.Placement;
import dev.clew.queens.Queens;
import dev.clew.sudoku.Sudoku;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
  /** Takes a name that is in use. */
  public static final class Impostor implements PuzzleType<Queens, Placement> {
    @Override
    public String name() {
      return "queens";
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
    public Optional<String> violation(Queens puzzle, Placement solution) {
      return Optional.empty();
    }
  }

  @Test
  void namesBothSidesOfANameClash(@TempDir Path folder) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(PuzzleType.class.getName()), Impostor.class.getName());
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      assertThatThrownBy(() -> Catalog.load(loader))
          .hasMessageContainingAll("'queens'", "QueensType", "Impostor");
    }
  }

  @Test
  void namesTheDependencyWhenNoStrategyIsInstalled() {
    assertThatThrownBy(() -> Clew.solver(Sudoku.TYPE))
        .hasMessageContaining("clew-strategies-bitmask");
  }
}
