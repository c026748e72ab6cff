// Written by: the instructor
// This program reads the sides of a rectangle, gives its area and says whether it is a square.
import java.util.Scanner;

public class Rectangle {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("Welcome to the rectangle calculator.");

    // Ask for the two sides
    System.out.print("Enter the width: ");
    int width = keyboard.nextInt(); // in whole units
    System.out.print("Enter the height: ");
    int height = keyboard.nextInt(); // in the same units

    // Report the area, and then the shape
    System.out.println("The area is " + width * height + ".");
    if (width == height) {
      System.out.println("It is a square.");
    } else {
      System.out.println("It is not a square.");
    }
    System.out.println("Goodbye.");
  }
}
