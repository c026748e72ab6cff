package answerkey;

import java.io.*;

/** Standard input, a line for each read as from a keyboard: every Scanner gets its turn. */
final class Keyboard extends InputStream {
  @Override
  public int read() throws IOException {
    return line().read();
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    return length == 0 ? 0 : line().read(into, offset, length);
  }

  @Override
  public void close() {
    Hooks.run.isKeyboardClosed = true;
  }

  private ByteArrayInputStream line() throws IOException {
    Run run = Hooks.run;
    if (run.isKeyboardClosed) throw new IOException("Stream closed");
    if (run.line.available() == 0) run.typeNextLine();
    return run.line;
  }
}
