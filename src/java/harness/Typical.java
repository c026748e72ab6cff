import java.util.*;

/** A program like a student's, on which a new JVM warms up while it waits for real work. See Rehearsal.java. */
public class Typical {
  public static void main(String[] args) {
    answerkey.Hooks.enter(null, new Object[] {args});
    Scanner in = new Scanner(System.in);
    for (String word : in.nextLine().trim().split("\\s+")) System.out.println(word.toUpperCase() + word.length());
    System.out.printf("%d %.2f%n", in.nextInt(), Math.random());
  }
}
