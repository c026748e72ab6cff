package answerkey;

import java.io.*;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

/** Runs one submission's code, case after case, and tells what happened. It judges nothing. */
public final class Runner implements Runnable {
  static final int MAX_THREADS = 64;
  private static final int WIND_DOWN_MILLIS = 300;
  private static final ThreadGroup STUDENTS = Guard.STUDENT_THREADS;
  /** One thread takes every case: handing each to a new one would cost more than most cases do. */
  static final Thread WORKER = new Thread(STUDENTS, new Runner(), "main");
  private static final Wire wire = new Wire();

  private boolean threadsEndAlone = true;

  public static void main(String[] args) throws Exception {
    // For an exit that was not redirected to `Hooks`.
    Runtime.getRuntime().addShutdownHook(new Thread() {
      @Override
      public void run() {
        abandon(Hooks.run, "exited");
      }
    });
    for (String property : List.of("user.name", "user.home", "user.dir", "java.class.path")) System.setProperty(property, "?");
    if (args.length > 0) Guard.install();
    wire.reply("ready");
    WORKER.start();
    Watchdog.watch(WORKER);
    Runtime.getRuntime().halt(0);
  }

  @Override
  public void run() {
    Map<Object, Loader> builds = new HashMap<>();
    InputStream keyboard = new Keyboard();
    while (true) {
      List<?> request = wire.nextRequest();
      if (request.get(1) instanceof List<?> classes) builds.put(request.get(0), new Loader(decode(classes)));
      Loader loader = builds.get(request.get(0)).renewed();
      builds.put(request.get(0), loader);
      Run run = new Run(loader, request.subList(2, request.size()));
      // That resets the student's statics. These are the JDK's.
      if (Locale.getDefault(Locale.Category.FORMAT) != Locale.US || Locale.getDefault() != Locale.US) Locale.setDefault(Locale.US);
      System.setOut(run.screen);
      System.setErr(run.screen);
      System.setIn(keyboard);
      Hooks.run = run;
      Thread.interrupted();
      run.run();
      report(run, windDown(run));
    }
  }

  /** Reports a run whose code will not stop, and ends the JVM. */
  static void abandon(Run run, String ending) {
    if (run == null) return;
    run.end(ending);
    report(run, false);
  }

  /** Gives whether the JVM can take another run. */
  private boolean windDown(Run run) {
    // Other threads may be about to print. Once they have been seen to go on for ever, nobody waits for them.
    if (!run.isOver && threadsEndAlone) threadsEndAlone = awaitQuiet();
    run.end("finished");
    STUDENTS.interrupt();
    return Run.spareMemory != null && awaitQuiet() && STUDENTS.activeCount() < MAX_THREADS / 2;
  }

  /** Gives the student's other threads a moment to end or to fall asleep. */
  private static boolean awaitQuiet() {
    Thread[] threads = new Thread[MAX_THREADS];
    for (int waited = 0; waited < WIND_DOWN_MILLIS; waited++) {
      Thread.interrupted();
      int busy = STUDENTS.enumerate(threads);
      while (busy > 0 && (threads[busy - 1] == WORKER || threads[busy - 1].getState() != Thread.State.RUNNABLE)) busy--;
      if (busy == 0) return true;
      LockSupport.parkNanos(1_000_000);
    }
    return false;
  }

  private static synchronized void report(Run run, boolean reusable) {
    if (run.isReported) return;
    run.isReported = true;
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
