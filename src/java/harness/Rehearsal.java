package answerkey;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;

/** Compiles and runs programs of its own, so that the JDK's classes are loaded before a student's code needs them. */
public final class Rehearsal {
  private static final String VARIED = """
      import java.text.*;
      import java.util.*;
      import java.util.stream.*;
      /** A comment. */
      public class Varied {
        enum Suit { RED, BLUE }
        record Card(int face, Suit suit) {}
        private static final double RATE = 0.5;
        private final List<Card> cards = new ArrayList<>();
        @Override public String toString() { return cards.stream().map(card -> card.suit().name()).collect(Collectors.joining()); }
        public static void main(String[] args) throws Exception {
          answerkey.Hooks.enter(null, new Object[] {args, 1});
          Scanner in = new Scanner(System.in);
          String[] words = in.nextLine().trim().toUpperCase().split("\\\\s+");
          int[] sizes = {in.nextInt(), new Random().nextInt(5), (int) (Math.random() * in.nextDouble())};
          char letter = in.next().charAt(0);
          for (String word : words) switch (word) { case "A": letter++; break; default: continue; }
          for (int at = 0; at < 2 && !Character.isDigit(letter); at += 1) do sizes[at] %= 2; while (sizes[at] > 9);
          String kind = switch (letter) { case 'a' -> "one"; default -> letter > 'b' ? "two" : "three"; };
          try { Integer.parseInt(kind); } catch (NumberFormatException wrong) { System.out.println(wrong.getMessage() + RATE); }
          if (kind.matches("[a-z]+")) System.out.printf("%5d %-5s %,.2f%n", 1, kind.replaceAll("o", "0"), RATE);
          else throw new IllegalStateException();
          Varied hand = new Varied();
          hand.cards.add(new Card(java.time.LocalDate.now().getYear(), Suit.RED));
          System.out.println(hand + new DecimalFormat("0.00").format(RATE) + NumberFormat.getCurrencyInstance().format(1) + Arrays.toString(sizes));
        }
      }
      """;

  /** Loads more than is worth warming up on, so that harness.ts can learn which classes to archive. */
  public static void main(String[] args) throws Exception {
    Compiler compiler = new Compiler();
    compiler.compile(List.of(List.of("Wrong.java", "class Wrong { int size = missing(); }")), List.of(), Compiler.Mode.WARM);
    Map<?, ?> compiled = (Map<?, ?>) compiler.compile(List.of(List.of("Varied.java", VARIED)), List.of(), Compiler.Mode.WARM).get("classes");
    List<Object> classes = new ArrayList<>();
    for (Map.Entry<?, ?> each : compiled.entrySet()) classes.add(List.of(each.getKey(), each.getValue()));
    Watchdog.cpuMillis();
    StandIns.load();
    run(new AllowList(Path.of("allowed.txt")), "Varied", classes);
  }

  static void warmUp(Compiler compiler) throws IOException {
    compiler.compile(List.of(List.of("Typical.java", Files.readString(Path.of("Typical.java")))), List.of(), Compiler.Mode.WARM);
  }

  static void warmUp(AllowList list) throws IOException {
    run(list, "Typical", List.of(List.of("Typical", Base64.getEncoder().encodeToString(Files.readAllBytes(Path.of("Typical.class"))))));
  }

  private static void run(AllowList list, String name, List<?> classes) {
    List<?> none = List.of();
    Job job = new Job(Arrays.asList("", name, List.of("a b", "1 2.5 x"), "false", none, none, none, none, null, null, "0", "true", "1000", "1000"));
    Run run = new Run(new Loader(new Linker(list, Linker.Unlisted.REFUSED, classes)), job);
    // Nobody is to hear of it, and the watchdog is to leave it alone.
    run.isReported = true;
    Hooks.run = run;
    System.setIn(run.keyboard);
    System.setOut(run.screen);
    run.run();
  }
}
