package dev.clew.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a run was measured on. */
final class Machine {
  private Machine() {}

  static String describe() {
    return String.join(
        " · ",
        cpu(),
        Runtime.getRuntime().availableProcessors() + " cores",
        System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
        System.getProperty("os.name"),
        LocalDate.now(ZoneId.systemDefault()).toString());
  }

  /**
   * Returns the CPU's name and widest vectors where Linux tells them, and else its architecture.
   */
  private static String cpu() {
    String info;
    try {
      info = Files.readString(Path.of("/proc/cpuinfo"));
    } catch (IOException e) {
      info = "";
    }
    Matcher name = Pattern.compile("model name\\s*: (.*)").matcher(info);
    String vectors =
        info.contains(" avx512f") ? " with AVX-512" : info.contains(" avx2") ? " with AVX2" : "";
    return (name.find() ? name.group(1) : System.getProperty("os.arch")) + vectors;
  }
}
