import java.io.*;
import java.util.*;

public class Wages {
  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    System.out.print("Workers: ");
    int count = in.nextInt(), over = 0;
    double total = 0;
    try (PrintWriter out = new PrintWriter("wages.txt")) {
      for (int i = 0; i < count; i++) {
        System.out.print("Name: ");
        String name = in.next();
        System.out.print("Hours: ");
        int hours = in.nextInt();
        System.out.print("Rate: ");
        double rate = in.nextDouble();
        double pay = hours * rate;
        if (hours > 40) {
          pay += (hours - 40) * rate / 2;
          over++;
        }
        total += pay;
        out.printf("%s earns %.2f%n", name, pay);
      }
      out.printf("Total: %.2f%n", total);
    }
    System.out.println("Workers with overtime: " + over);
  }
}
