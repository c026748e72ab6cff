package answerkey;

import java.security.*;
import java.util.PropertyPermission;

/** The SecurityManager sandbox, on a JDK that still has one. */
@SuppressWarnings("removal")
final class Guard extends Policy {
  static final ThreadGroup STUDENT_THREADS = new ThreadGroup("student");

  /** These rights are all that the student's code has, whatever the policy says. */
  static final ProtectionDomain STUDENT_DOMAIN = new ProtectionDomain(null, harmless());

  static void install() {
    Policy.setPolicy(new Guard());
    System.setSecurityManager(new SecurityManager() {
      /** The code could catch the exception and go on to a wrong answer, which would be no fault of its own. */
      @Override
      public void checkPermission(Permission permission) {
        try {
          super.checkPermission(permission);
        } catch (SecurityException denied) {
          if (Runner.unlisted == Linker.Unlisted.REFUSED) throw denied;
          throw Hooks.run.refuse("It needs " + permission + ", which the sandbox does not allow.");
        }
      }

      /** Keeps the student's threads in their own group, and few. */
      @Override
      public void checkAccess(ThreadGroup group) {
        boolean areTooMany = STUDENT_THREADS.activeCount() > Runner.MAX_THREADS;
        if (areTooMany) Hooks.run.end("timed-out");
        if (areTooMany || !STUDENT_THREADS.parentOf(group)) {
          checkPermission(new RuntimePermission("modifyThreadGroup"));
        }
      }
    });
  }

  /** The JDK and the harness may do anything. */
  @Override
  public boolean implies(ProtectionDomain domain, Permission permission) {
    return domain != STUDENT_DOMAIN;
  }

  private static Permissions harmless() {
    Permissions rights = new Permissions();
    rights.add(new PropertyPermission("*", "read"));
    rights.add(new PropertyPermission("user.language", "write")); // Locale.setDefault
    rights.add(new RuntimePermission("modifyThread")); // ExecutorService.shutdown
    rights.add(new RuntimePermission("exitVM"));
    rights.add(new RuntimePermission("setIO"));
    return rights;
  }
}
