package answerkey;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** Standard output and standard error of one run. */
final class Screen extends PrintStream {
  private static final int MAX_BYTES = 256 * 1024;
  private static final int STEPS_A_WRITE = 20;
  private static final String OWN_FRAME = "\tat " + Loader.NAME + "//";

  private final Run run;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private String halfCharacter = "";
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
    String whole = halfCharacter.isEmpty() ? String.valueOf(text) : halfCharacter + text;
    // A program that prints letter by letter prints an emoji in two halves.
    int end = whole.length() - (!whole.isEmpty() && Character.isHighSurrogate(whole.charAt(whole.length() - 1)) ? 1 : 0);
    halfCharacter = whole.substring(end);
    byte[] bytes = whole.substring(0, end).getBytes(StandardCharsets.UTF_8);
    write(bytes, 0, bytes.length);
  }

  @Override
  public void print(char letter) {
    print(String.valueOf(letter));
  }

  /** A stack trace comes this way. It loses the frames of the harness and of the JDK, which differ between JDKs. */
  @Override
  public void println(Object value) {
    String text = String.valueOf(String.valueOf(value));
    if (text.startsWith(OWN_FRAME)) println("\tat " + text.substring(OWN_FRAME.length()));
    else if (!text.startsWith("\t") || !text.matches("\t(at \\S+\\(.*\\)|\\.\\.\\. \\d+ more)")) println(text);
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
