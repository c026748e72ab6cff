package answerkey;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.time.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.stream.*;

/** Stand-ins for calls that would end the JVM, waste time, start something, or differ from run to run. See StandIns.java. */
public final class SystemCalls {
  private static final long LONGEST_SLEEP_MILLIS = 300_000;
  private static final Map<String, String> PROPERTIES = Map.of(
      "line.separator", "\n", "file.separator", "/", "path.separator", ":", "file.encoding", "UTF-8", "os.name", "Linux",
      "user.name", "student", "user.dir", Folder.PATH, "user.home", Folder.PATH, "java.io.tmpdir", Folder.PATH, "java.version", "17");

  public static void System_exit(int status) {
    Hooks.tick();
    Hooks.run.end("exited");
    Hooks.run.stopIfOver();
  }
  public static void Runtime_exit(Runtime self, int status) { System_exit(status); }
  public static void Runtime_halt(Runtime self, int status) { System_exit(status); }

  // Time. A sleep moves the clock on and takes none.

  public static void Thread_sleep(long millis) throws InterruptedException {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    if (Thread.currentThread() != Runner.WORKER) Thread.sleep(millis);
    else if (millis < LONGEST_SLEEP_MILLIS) Hooks.run.skippedMillis += millis;
    else Hooks.run.end("looped");
    Hooks.tick();
  }
  public static void Thread_sleep(long millis, int nanos) throws InterruptedException { Thread_sleep(millis); }
  public static void Thread_sleep(Duration time) throws InterruptedException { Thread_sleep(Math.max(0, time.toMillis())); }
  public static void TimeUnit_sleep(TimeUnit unit, long time) throws InterruptedException { Thread_sleep(Math.max(0, unit.toMillis(time))); }
  public static long System_currentTimeMillis() { return System.currentTimeMillis() + Hooks.run.skippedMillis; }
  public static Date Date_new(Void a, Void b) { return new Date(System_currentTimeMillis()); }
  public static Instant Instant_now() { return Instant.now().plusMillis(Hooks.run.skippedMillis); }
  public static LocalDateTime LocalDateTime_now() { return LocalDateTime.ofInstant(Instant_now(), ZoneOffset.UTC); }
  public static LocalTime LocalTime_now() { return LocalDateTime_now().toLocalTime(); }
  /** On the scale of the calendar, so that Dice can tell a seed that came from the clock. */
  public static long System_nanoTime() { return System.nanoTime() + NANO_ORIGIN + Hooks.run.skippedMillis * 1_000_000; }
  private static final long NANO_ORIGIN = System.currentTimeMillis() * 1_000_000 - System.nanoTime();

  // Randomness.

  public static double Math_random() { return Hooks.run.draws.next(); }
  public static double StrictMath_random() { return Math_random(); }
  public static Random Random_new(Void a, Void b) { return new Dice(); }
  public static Random Random_new(Void a, Void b, long seed) {
    Dice dice = new Dice();
    dice.setSeed(seed);
    return dice;
  }
  public static void Collections_shuffle(List<?> list) { Collections.shuffle(list, new Dice()); }
  public static UUID UUID_randomUUID() { return UUID.nameUUIDFromBytes(Double.toString(Math_random()).getBytes(StandardCharsets.UTF_8)); }

  // The machine, which is the same one everywhere.

  public static String System_getenv(String name) { return null; }
  public static Map<String, String> System_getenv() { return Map.of(); }
  public static String System_getProperty(String key) { return Hooks.run.properties.getOrDefault(key, PROPERTIES.get(key)); }
  public static String System_getProperty(String key, String otherwise) { return System_getProperty(key) == null ? otherwise : System_getProperty(key); }
  public static String System_setProperty(String key, String value) {
    String old = System_getProperty(key);
    Hooks.run.properties.put(key, value);
    return old;
  }
  public static String System_clearProperty(String key) { return System_setProperty(key, null); }
  public static void System_gc() {}
  public static void Runtime_gc(Runtime self) {}
  public static int Runtime_availableProcessors(Runtime self) { return 1; }
  public static long Runtime_maxMemory(Runtime self) { return 128 << 20; }
  public static long Runtime_totalMemory(Runtime self) { return 128 << 20; }
  public static long Runtime_freeMemory(Runtime self) { return 64 << 20; }

  // A parallel stream would hand the student's code to threads that outlive the case.

  public static Stream<?> Collection_parallelStream(Collection<?> self) { return self.stream(); }
  public static BaseStream<?, ?> BaseStream_parallel(BaseStream<?, ?> self) { return self; }
  public static IntStream IntStream_parallel(IntStream self) { return self; }
  public static LongStream LongStream_parallel(LongStream self) { return self; }
  public static DoubleStream DoubleStream_parallel(DoubleStream self) { return self; }

  // The terminal. The JDK's own IO and Console would hold on to the first run's input.

  public static Terminal System_console() { return new Terminal(); }
  public static void IO_print(Object value) { System.out.print(value); }
  public static void IO_println(Object value) { System.out.println(value); }
  public static void IO_println() { System.out.println(); }
  public static String IO_readln(String prompt) {
    IO_print(prompt);
    return IO_readln();
  }
  public static String IO_readln() {
    try {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      int next = System.in.read();
      if (next < 0) return null;
      for (; next >= 0 && next != '\n'; next = System.in.read()) line.write(next);
      return line.toString(StandardCharsets.UTF_8);
    } catch (IOException closed) {
      throw new IOError(closed);
    }
  }

  /** Stands in for Console. */
  public static final class Terminal {
    public String readLine() { return IO_readln(); }
    public String readLine(String format, Object... args) { return IO_readln(String.format(format, args)); }
    public char[] readPassword() { return readPassword(""); }
    public char[] readPassword(String format, Object... args) {
      String line = readLine(format, args);
      return line == null ? null : line.toCharArray();
    }
    public Terminal printf(String format, Object... args) { return format(format, args); }
    public Terminal format(String format, Object... args) {
      System.out.printf(format, args);
      return this;
    }
    public Reader reader() { return new InputStreamReader(System.in, StandardCharsets.UTF_8); }
    public PrintWriter writer() { return new PrintWriter(System.out, true); }
    public void flush() {}
  }

  // Programs. None is ever started: one that only tidies the terminal seems to have run, and any other is refused.

  public static Process Runtime_exec(Runtime self, String command) { return new Command(command).start(); }
  public static Process Runtime_exec(Runtime self, String[] command) { return new Command(command).start(); }

  /** Stands in for ProcessBuilder. */
  public static final class Command {
    private static final String TIDIES = "(?i)(cmd(\\.exe)? /c |(/bin/)?(ba)?sh -c |/usr/bin/)?(cls|clear|tput clear|pause|(color|chcp|title|mode) .*)";
    private String line;

    public Command(String... words) { command(words); }
    public Command(List<String> words) { command(words); }
    public Command command(String... words) { return command(Arrays.asList(words)); }
    public Command command(List<String> words) {
      line = String.join(" ", words).trim();
      return this;
    }
    public Command inheritIO() { return this; }
    public Command redirectErrorStream(boolean isMerged) { return this; }
    public Process start() {
      if (line.matches(TIDIES)) return new Ended();
      throw Hooks.run.refuse("It starts a program with ProcessBuilder or Runtime.exec, which the sandbox does not allow.");
    }
  }

  private static final class Ended extends Process {
    @Override public OutputStream getOutputStream() { return OutputStream.nullOutputStream(); }
    @Override public InputStream getInputStream() { return InputStream.nullInputStream(); }
    @Override public InputStream getErrorStream() { return InputStream.nullInputStream(); }
    @Override public int waitFor() { return 0; }
    @Override public int exitValue() { return 0; }
    @Override public void destroy() {}
  }
}
