package answerkey;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Requests come in on standard input as nested lists of strings. Messages go back as lines of JSON. */
final class Wire {
  private static final int NULL = Integer.MIN_VALUE;
  private static final int LONGEST_MESSAGE = 16_000_000;

  private final DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
  private final OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 64 * 1024);

  /** Ends the JVM once its parent has gone. */
  List<?> nextRequest() {
    try {
      return (List<?>) read();
    } catch (IOException parentIsGone) {
      Runtime.getRuntime().halt(0);
      return null;
    }
  }

  void send(Object value) throws IOException {
    sendLater(value);
    out.flush();
  }

  /** The message may wait for the next `send`, so that the parent wakes once for many. */
  synchronized void sendLater(Object value) throws IOException {
    StringBuilder json = new StringBuilder();
    write(json, value);
    out.write(json.append('\n').toString().getBytes(StandardCharsets.UTF_8));
  }

  /** A length n starts a string of n bytes, and its complement a list of n items. */
  private Object read() throws IOException {
    int length = in.readInt();
    if (length == NULL) return null;
    if (length >= 0) return new String(in.readNBytes(length), StandardCharsets.UTF_8);
    List<Object> items = new ArrayList<>();
    while (items.size() < ~length) items.add(read());
    return items;
  }

  private static void write(StringBuilder json, Object value) throws IOException {
    if (json.length() > LONGEST_MESSAGE) throw new IOException("The message is too long");
    if (value instanceof String text) {
      json.append('"');
      int copied = 0;
      char[] chars = text.toCharArray();
      for (int at = 0; at < chars.length; at++) {
        char c = chars[at];
        if (c >= ' ' && c != '"' && c != '\\') continue;
        json.append(chars, copied, at - copied).append(c == '\n' ? "\\n" : (c < 16 ? "\\u000" : "\\u00") + Integer.toHexString(c));
        copied = at + 1;
      }
      json.append(chars, copied, chars.length - copied);
      json.append('"');
    } else if (value instanceof Collection<?> items) {
      String separator = "";
      json.append('[');
      for (Object item : items) {
        write(json.append(separator), item);
        separator = ",";
      }
      json.append(']');
    } else if (value instanceof Map<?, ?> fields) {
      String separator = "";
      json.append('{');
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        write(json.append(separator), field.getKey());
        write(json.append(':'), field.getValue());
        separator = ",";
      }
      json.append('}');
    } else {
      json.append(value);
    }
  }
}
