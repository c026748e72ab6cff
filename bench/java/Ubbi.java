import java.util.Scanner;

/** The Ubbi dubbi question as a student writes it, for one sentence in lower case. */
public class Ubbi {
  public static void main(String[] args) {
    String result = "";
    for (String word : new Scanner(System.in).nextLine().split(" ")) {
      boolean afterVowel = false;
      for (int at = 0; at < word.length(); at++) {
        char c = word.charAt(at);
        boolean vowel = "aeiou".indexOf(c) >= 0;
        boolean finalE = c == 'e' && at == word.length() - 1;
        if (word.length() <= 2 || (vowel && !afterVowel && !finalE)) result += "ub";
        result += c;
        afterVowel = vowel;
      }
      result += " ";
    }
    System.out.println(result.trim());
  }
}
