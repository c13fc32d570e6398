package dev.clew.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** One run of the command, in this JVM. */
record Run(int exit, String out, String err) {
  static Run of(String... args) {
    return withInput("", args);
  }

  static Run withInput(String input, String... args) {
    return run(input, false, args);
  }

  static Run onTerminal(String... args) {
    return run("", true, args);
  }

  private static Run run(String input, boolean terminal, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    int exit =
        Main.run(
            new Console(in, out, new PrintStream(err, true, UTF_8), terminal, false),
            List.of(args));
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Path example(String name) {
    return Path.of(System.getProperty("clew.root"), "examples", name);
  }

  List<String> lines() {
    return out.lines().toList();
  }
}
