import java.util.*;

public class SevenUp {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Random random = new Random();
    int chips = 50, won = 0, lost = 0;
    System.out.print("Stake (0 to stop): ");
    int stake = in.nextInt();
    while (stake != 0) {
      int sum = random.nextInt(6) + 1 + random.nextInt(6) + 1;
      System.out.println("Sum: " + sum);
      if (sum >= 8) {
        System.out.println("You win.");
        chips += stake;
        won++;
      } else {
        System.out.println("You lose.");
        chips -= stake;
        lost++;
      }
      System.out.println("Chips: " + chips);
      System.out.print("Stake (0 to stop): ");
      stake = in.nextInt();
    }
    System.out.println("Rounds won: " + won);
    System.out.println("Rounds lost: " + lost);
  }
}
