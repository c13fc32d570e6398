package dev.clew.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.clew.UnknownNameException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Hands the command line to its verb, and turns whatever goes wrong into one line and a code. */
public final class Main {
  private final Console console;
  private final Map<String, Verb> verbs = new LinkedHashMap<>();

  private Main(Console console) {
    this.console = console;
  }

  /** Runs the command on the process's own streams, and exits with its code. */
  public static void main(String[] args) {
    System.exit(run(Console.system(), List.of(args)));
  }

  /** Runs the command and returns its exit code. */
  public static int run(Console console, List<String> args) {
    try {
      return new Main(console).dispatch(args).code();
    } catch (ClosedPipeException e) {
      return Exit.OK.code();
    } catch (IllegalArgumentException | UncheckedIOException | ServiceConfigurationError e) {
      console.complain(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      console.complain("out of memory; allow more with CLEW_JAVA_OPTS=-Xmx8g");
    } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
      console.complain("failed: " + e);
    }
    return Exit.INVALID.code();
  }

  private Exit dispatch(List<String> args) throws IOException {
    for (Verb verb : ServiceLoader.load(Verb.class)) {
      verbs.put(verb.name(), verb);
    }
    if (args.isEmpty()) {
      console.err().print(Overview.of(verbs.values()));
      return Exit.INVALID;
    }
    String first = args.get(0);
    List<String> rest = args.subList(1, args.size());
    switch (first) {
      case "-h", "--help", "help" -> {
        if (!rest.isEmpty()) {
          List<String> asked = new ArrayList<>(rest);
          asked.add("--help");
          return dispatch(asked);
        }
        console.print(Overview.of(verbs.values()));
        return Exit.OK;
      }
      case "-V", "--version" -> {
        String version = Main.class.getPackage().getImplementationVersion();
        console.print("clew " + Objects.requireNonNullElse(version, "(not packaged)") + "\n");
        return Exit.OK;
      }
      default -> {
        return verb(first).run(rest, console);
      }
    }
  }

  private Verb verb(String name) {
    checkArgument(
        !name.startsWith("-"), "options follow the verb, as in: clew solve sudoku %s", name);
    Verb verb = verbs.get(name);
    if (verb == null) {
      throw new UnknownNameException("verb", name, verbs.keySet());
    }
    return verb;
  }
}
