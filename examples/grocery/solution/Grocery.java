// Prices a basket of groceries, takes off the discount of its band, and gives a member's points.
import java.util.Scanner;

public class Grocery {
  static final double[] PRICES = {26.99, 22.99, 13.99, 56.99};
  static final double SEAFOOD_PRICE = 38.99;

  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.print("Enter the quantities of fruit, cheese, dairy, meat and seafood: ");
    double discounted = 0;
    for (double price : PRICES) {
      discounted += price * keyboard.nextInt();
    }
    double seafood = SEAFOOD_PRICE * keyboard.nextInt();
    System.out.print("Are you a member (Y/N)? ");
    boolean isMember = keyboard.next().equalsIgnoreCase("Y");

    double subtotal = discounted + seafood;
    double rate = subtotal < 250 ? 0.9 : subtotal <= 500 ? 0.85 : 0.8;
    double total = discounted * rate + seafood;
    System.out.printf("The total price is $%.2f.%n", total);
    if (isMember) {
      System.out.println("You will receive " + Math.round(total * (subtotal > 500 ? 3 : 2)) + " points.");
    }
  }
}
