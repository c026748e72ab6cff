import java.io.*;
import java.util.*;

public class FunRun {
  public static void main(String[] args) throws IOException {
    System.out.print("File: ");
    String name = new Scanner(System.in).nextLine();
    try (Scanner file = new Scanner(new File(name))) {
      String winner = "";
      int best = Integer.MAX_VALUE, medals = 0, missed = 0;
      while (file.hasNext()) {
        String runner = file.next();
        int time = file.nextInt();
        if (time < best) { best = time; winner = runner; }
        if (time <= 60) medals++;
        else missed++;
      }
      System.out.println("Winner: " + winner + " in " + best + " minutes");
      System.out.println("Medals: " + medals);
      System.out.println("Missed out: " + missed);
    } catch (FileNotFoundException e) {
      System.out.println("File not found.");
    }
  }
}
