package answerkey;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Runs one submission's code, case after case, and tells what happened. It judges nothing. */
public final class Runner extends Thread {
  static final int MAX_THREADS = 64;
  private static final int POLL_MILLIS = 25;
  private static final int WIND_DOWN_MILLIS = 300;
  private static final ThreadGroup STUDENTS = Guard.STUDENT_THREADS;
  private static final Wire wire = new Wire();
  private static boolean threadsEndAlone = true;

  public static void main(String[] args) throws Exception {
    wire.start();
    Runtime.getRuntime().addShutdownHook(new Runner());
    System.setIn(new Keyboard());
    for (String property : List.of("user.name", "user.home", "user.dir", "java.class.path")) System.setProperty(property, "?");
    if (args.length > 0) Guard.install();
    wire.reply("ready");

    Map<Object, Map<String, byte[]>> builds = new HashMap<>();
    InputStream keyboard = System.in;
    while (true) {
      List<?> request = wire.nextRequest();
      if (request.get(1) instanceof List<?> classes) builds.put(request.get(0), decode(classes));
      Run run = new Run(new Loader(builds.get(request.get(0))), request.subList(2, request.size()));
      // A new loader resets the student's statics. These are the JDK's.
      Locale.setDefault(Locale.US);
      PrintStream screen = new PrintStream(run.screen, true, StandardCharsets.UTF_8);
      System.setOut(screen);
      System.setErr(screen);
      System.setIn(keyboard);
      finish(run, supervise(run));
    }
  }

  /** The shutdown hook, for an exit that was not redirected to `Hooks`. */
  @Override
  public void run() {
    Run run = Hooks.run;
    if (run == null || run.isOver) return;
    run.end("exited");
    finish(run, false);
  }

  /** Waits for the run to end, and ends it if it takes too long. Gives whether the JVM can take another. */
  private static boolean supervise(Run run) throws InterruptedException {
    Hooks.run = run;
    Thread main = run.main;
    main.start();
    main.join(POLL_MILLIS);
    long blockedMillis = 0;
    for (long waited = POLL_MILLIS; main.isAlive() && !run.isOver; waited += POLL_MILLIS) {
      if (main.getState() == State.WAITING || main.getState() == State.TIMED_WAITING || main.getState() == State.BLOCKED) {
        blockedMillis += POLL_MILLIS;
      }
      // The thread's own CPU time, not the clock's: a loaded machine is not the student's fault.
      long busyMillis = waited < run.maxMillis ? 0 : ManagementFactory.getThreadMXBean().getThreadCpuTime(main.getId()) / 1_000_000;
      if (busyMillis + blockedMillis > run.maxMillis || STUDENTS.activeCount() > MAX_THREADS) run.end("timed-out");
      main.join(POLL_MILLIS);
    }
    // Other threads may be about to print. Once they have been seen to go on for ever, nobody waits for them.
    if (!run.isOver && threadsEndAlone) threadsEndAlone = awaitQuiet();
    run.end("finished");
    STUDENTS.interrupt();
    main.join(WIND_DOWN_MILLIS);
    return !main.isAlive() && awaitQuiet() && STUDENTS.activeCount() < MAX_THREADS / 2;
  }

  /** Gives the student's threads a moment to end or to fall asleep. */
  private static boolean awaitQuiet() throws InterruptedException {
    Thread[] threads = new Thread[MAX_THREADS];
    for (int waited = 0; waited < WIND_DOWN_MILLIS; waited++) {
      int busy = STUDENTS.enumerate(threads);
      while (busy > 0 && threads[busy - 1].getState() != State.RUNNABLE) busy--;
      if (busy == 0) return true;
      Thread.sleep(1);
    }
    return false;
  }

  private static synchronized void finish(Run run, boolean reusable) {
    try {
      wire.reply(Map.of("outcome", run.outcome(), "reusable", reusable));
      if (reusable) return;
    } catch (IOException tooLongOrParentGone) {
      // The parent sees the JVM end without a reply.
    }
    Runtime.getRuntime().halt(0);
  }

  private static Map<String, byte[]> decode(List<?> classes) {
    Map<String, byte[]> decoded = new HashMap<>();
    for (Object item : classes) {
      List<?> pair = (List<?>) item;
      decoded.put((String) pair.get(0), Base64.getDecoder().decode((String) pair.get(1)));
    }
    return decoded;
  }
}
