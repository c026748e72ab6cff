package answerkey;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;

/** Standard input of one run, a line for each read as from a keyboard: every Scanner gets its turn. */
final class Keyboard extends InputStream {
  private final Run run;
  private Iterator<String> lines;
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
  private boolean hasEnded;
  private boolean isClosed;

  Keyboard(Run run) {
    this.run = run;
  }

  @Override
  public int read() throws IOException {
    return line().read();
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return length == 0 ? 0 : line().read(into, offset, length);
  }

  @Override
  public int available() {
    return line.available();
  }

  @Override
  public void close() {
    isClosed = true;
  }

  private ByteArrayInputStream line() throws IOException {
    if (isClosed) throw new IOException("Stream closed");
    if (line.available() > 0 || hasEnded) return line;
    if (lines == null) lines = run.job.lines.iterator();
    if (!lines.hasNext() && !run.job.endsInput) run.end("waiting");
    run.endTurn(null);
    hasEnded = !lines.hasNext();
    if (!hasEnded) line = new ByteArrayInputStream((lines.next() + "\n").getBytes(StandardCharsets.UTF_8));
    return line;
  }
}
