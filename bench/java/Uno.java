import java.util.Scanner;

/** The Uno question as a student writes it: a Scanner, switches and string concatenation. */
public class Uno {
  public static void main(String[] args) {
    String typed = new Scanner(System.in).nextLine().trim();
    System.out.println("You entered " + typed + " which is " + describe(typed.toUpperCase()));
  }

  static String describe(String card) {
    if (card.equals("W")) return "Wild";
    if (card.equals("W4")) return "Wild Draw 4";
    if (card.length() > 2) return "not entered in the required format";
    if (card.length() < 2) return "not a valid Uno card";
    String[] digits = {"Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"};
    char first = card.charAt(0);
    String value = switch (first) {
      case 'D' -> "Draw 2";
      case 'S' -> "Skip";
      case 'V' -> "Reverse";
      default -> first >= '0' && first <= '9' ? digits[first - '0'] : null;
    };
    String colour = switch (card.charAt(1)) {
      case 'R' -> "Red";
      case 'B' -> "Blue";
      case 'G' -> "Green";
      case 'Y' -> "Yellow";
      default -> null;
    };
    return value == null || colour == null ? "not a valid Uno card" : value + " " + colour;
  }
}
