import java.util.Scanner;

/** Sums up quiz scores. */
public class Scores {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int sum = 0;
    int count = 0;
    int highest = 0;

    System.out.print("Score 1 (-1 to stop): ");
    int score = keyboard.nextInt();
    while (score != -1) {
      sum += score;
      count++;
      highest = Math.max(highest, score);
      System.out.print("Score " + (count + 1) + " (-1 to stop): ");
      score = keyboard.nextInt();
    }

    double average = (double) sum / count;
    System.out.printf("Average %.1f, best %d: %s%n", average, highest, standingFor(average));
  }

  static String standingFor(double average) {
    if (average >= 80) {
      return "distinction";
    }
    return average >= 50 ? "satisfactory" : "probation";
  }
}
