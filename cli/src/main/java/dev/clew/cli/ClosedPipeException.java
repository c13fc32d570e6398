package dev.clew.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Whoever read standard output has stopped, as {@code head} does. That is no fault. */
final class ClosedPipeException extends RuntimeException {
  ClosedPipeException(IOException cause) {
    super(cause);
  }

  /**
   * Java tells a broken pipe only by its message, which is translated; so break one and compare.
   */
  static boolean explains(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException broken) {
      return Objects.equals(broken.getMessage(), failure.getMessage());
    }
  }
}
