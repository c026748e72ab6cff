import java.util.*;

public class Attendant {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.print("Spaces: ");
    CarPark park = new CarPark(in.nextInt());
    int sold = 0, choice;
    do {
      System.out.print("1 arrive, 2 leave, 3 status, 0 quit: ");
      choice = in.nextInt();
      if (choice == 1) {
        System.out.print("Cars: ");
        int cars = in.nextInt();
        if (park.enter(cars)) {
          sold += cars;
          System.out.println("Group admitted.");
        } else {
          System.out.println("Group refused.");
        }
      } else if (choice == 2) {
        System.out.print("Cars: ");
        park.leave(in.nextInt());
      } else if (choice == 3) {
        System.out.println("Occupied: " + park.getParked());
        System.out.println("Free: " + park.getFree());
      }
    } while (choice != 0);
    System.out.printf("Takings: %.2f%n", sold * 3.5);
  }
}
