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
      /** Keeps the student's threads in their own group, and few. */
      @Override
      public void checkAccess(ThreadGroup group) {
        boolean isStudents = STUDENT_THREADS.parentOf(group);
        if (!isStudents || STUDENT_THREADS.activeCount() > Runner.MAX_THREADS) {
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
    rights.add(new RuntimePermission("exitVM"));
    rights.add(new RuntimePermission("setIO"));
    return rights;
  }
}
