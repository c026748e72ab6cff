package answerkey;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** Standard output and standard error of one run. */
final class Screen extends PrintStream {
  private static final int MAX_BYTES = 256 * 1024;
  private static final int STEPS_A_WRITE = 20;

  private final Run run;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private int total;
  private boolean isClosed;

  Screen(Run run) {
    super(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);
    this.run = run;
  }

  /** What was printed since the last call. */
  String take() {
    String text = printed.toString(StandardCharsets.UTF_8);
    printed.reset();
    return text;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    if (isClosed || Run.current() != run) return;
    run.stopIfOver();
    run.stepsLeft -= STEPS_A_WRITE;
    // A script calls methods many times over, so their debug prints are dropped and not held against them.
    if (total + length <= MAX_BYTES) printed.write(bytes, offset, length);
    else if (run.job.script == null) run.end("flooded");
    total = Math.min(total + length, MAX_BYTES);
  }

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  /** Most output comes this way, and the JDK's own route to `write` is long. */
  @Override
  public void print(String text) {
    byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
    write(bytes, 0, bytes.length);
  }

  @Override
  public void println(String text) {
    print(text + "\n");
  }

  @Override
  public void println() {
    print("\n");
  }

  @Override
  public void close() {
    isClosed = true;
  }
}
