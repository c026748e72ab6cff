// A menu over a list of scores: the model of 100 lines that `audit` is timed on.
import java.util.Scanner;

public class Gradebook {
  static final int CAPACITY = 20;
  static int[] scores = new int[CAPACITY];
  static int count = 0;

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int choice;
    do {
      System.out.print("1 add, 2 remove, 3 list, 4 statistics, 5 grade, 0 quit: ");
      choice = keyboard.nextInt();
      if (choice == 1) {
        System.out.print("Score to add: ");
        add(keyboard.nextInt());
      } else if (choice == 2) {
        System.out.print("Score to remove: ");
        remove(keyboard.nextInt());
      } else if (choice >= 3 && choice <= 5 && count == 0) {
        System.out.println("Error: there are no scores.");
      } else if (choice == 3) {
        list();
      } else if (choice == 4) {
        statistics();
      } else if (choice == 5) {
        System.out.println("Grade: " + grade(average()));
      } else if (choice != 0) {
        System.out.println("Unknown choice.");
      }
    } while (choice != 0);
    System.out.println("Goodbye.");
  }

  static void add(int score) {
    if (score < 0 || score > 100) {
      System.out.println("The score must be from 0 to 100.");
      return;
    }
    int place = count;
    while (place > 0 && scores[place - 1] > score) {
      scores[place] = scores[place - 1];
      place--;
    }
    scores[place] = score;
    count++;
  }

  static void remove(int score) {
    int place = 0;
    while (place < count && scores[place] != score) {
      place++;
    }
    if (place == count) {
      System.out.println("That score was not found.");
      return;
    }
    for (int next = place + 1; next < count; next++) {
      scores[next - 1] = scores[next];
    }
    count--;
  }

  static void list() {
    System.out.print("Scores:");
    for (int at = 0; at < count; at++) {
      System.out.print(" " + scores[at]);
    }
    System.out.println();
  }

  static void statistics() {
    double median = (scores[count / 2] + scores[(count - 1) / 2]) / 2.0;
    int passes = 0;
    for (int at = 0; at < count; at++) {
      if (scores[at] >= 50) {
        passes++;
      }
    }
    System.out.printf("Average: %.2f%n", average());
    System.out.println("Median: " + median);
    System.out.println("Passes: " + passes + ", failures: " + (count - passes));
  }

  static double average() {
    int sum = 0;
    for (int at = 0; at < count; at++) {
      sum += scores[at];
    }
    return (double) sum / count;
  }

  static char grade(double average) {
    if (average >= 85) return 'A';
    if (average >= 70) return 'B';
    if (average >= 50) return 'C';
    return 'F';
  }
}
