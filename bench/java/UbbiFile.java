import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/**
 * Ubbi dubbi as a careful Java programmer writes it: large buffers, one StringBuilder, no regular
 * expression and no object for a word. It takes each char for a character, which holds for the
 * benchmark's English, French and Russian.
 */
public class UbbiFile {
  public static void main(String[] args) throws IOException {
    try (BufferedReader in = new BufferedReader(
            new InputStreamReader(new FileInputStream(args[0]), StandardCharsets.UTF_8), 1 << 16);
        Writer out = new BufferedWriter(
            new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8), 1 << 16)) {
      StringBuilder result = new StringBuilder();
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        line = line.trim();
        if (line.isEmpty()) continue;
        result.setLength(0);
        encodeLine(line, result);
        out.append(result.append('\n'));
      }
    }
  }

  static void encodeLine(String line, StringBuilder result) {
    int start = 0;
    while (start < line.length()) {
      int end = start;
      while (end < line.length() && line.charAt(end) > ' ') end++;
      encodeWord(line, start, end, result);
      if (end < line.length()) result.append(line.charAt(end));
      start = end + 1;
    }
  }

  static void encodeWord(String line, int start, int end, StringBuilder result) {
    boolean isShort = end - start <= 2;
    boolean afterVowel = false;
    for (int at = start; at < end; at++) {
      char c = line.charAt(at);
      boolean vowel = isVowel(c);
      boolean finalE = at == end - 1 && (c == 'e' || c == 'E');
      if (!isShort && (!vowel || afterVowel || finalE)) result.append(c);
      else if (!Character.isUpperCase(c)) result.append("ub").append(c);
      else if (isInCapitals(line, start, end)) result.append("UB").append(c);
      else result.append("Ub").append(Character.toLowerCase(c));
      afterVowel = vowel;
    }
  }

  static boolean isInCapitals(String line, int start, int end) {
    int capitals = 0;
    for (int at = start; at < end; at++) {
      if (Character.isLowerCase(line.charAt(at))) return false;
      if (Character.isUpperCase(line.charAt(at))) capitals++;
    }
    return capitals >= 2;
  }

  static boolean isVowel(char c) {
    switch (c) {
      case 'a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U':
        return true;
      default:
        return false;
    }
  }
}
