import java.util.Scanner;

/** The grocery question as a student writes it, with doubles. */
public class Grocery {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    double discounted = 0;
    for (double price : new double[] {26.99, 22.99, 13.99, 56.99}) discounted += price * keyboard.nextInt();
    double seafood = 38.99 * keyboard.nextInt();
    boolean member = keyboard.next().equalsIgnoreCase("Y");
    double subtotal = discounted + seafood;
    double rate = subtotal < 250 ? 0.9 : subtotal <= 500 ? 0.85 : 0.8;
    double total = Math.round((discounted * rate + seafood) * 10000) / 10000.0;
    System.out.print("The total price is $" + total + ".");
    if (member) System.out.print(" You will receive " + Math.round(total * (subtotal > 500 ? 3 : 2)) + " points.");
    System.out.println();
  }
}
