import java.util.Scanner;

/** The translator question as a student writes it, for one sentence and the handout's year. */
public class Translate {
  public static void main(String[] args) {
    String sentence = new Scanner(System.in).nextLine();
    int cameTo = sentence.indexOf(" came to ");
    int comma = sentence.lastIndexOf(", ");
    int in = sentence.lastIndexOf(" in ");
    String name = sentence.substring(0, cameTo);
    String city = sentence.substring(cameTo + 9, comma);
    String country = sentence.substring(comma + 2, in);
    int years = 2020 - Integer.parseInt(sentence.substring(in + 4, in + 8));
    System.out.println(name + " stays in " + city + " for " + years + " years. " + city + " is in " + country + ".");
  }
}
