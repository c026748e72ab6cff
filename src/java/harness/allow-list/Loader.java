package answerkey;

import java.io.IOException;
import java.util.Set;

/** Loads the student's classes, each of them through the linker. */
final class Loader extends ClassLoader {
  static final String NAME = "student";
  private static final String REFUSED = Linker.REFUSED.replace('/', '.');
  /** All that the student's code can see of the harness, with the classes nested in these. */
  private static final Set<String> SHOWN =
      Set.of("answerkey.Hooks", "answerkey.Dice", "answerkey.IoCalls", "answerkey.NioCalls", "answerkey.SystemCalls");

  final Linker linker;
  private volatile boolean isUsedUp;

  Loader(Linker linker) {
    super(NAME, getPlatformClassLoader());
    this.linker = linker;
  }

  /** A loader whose classes are as new. Classes without static state always are, and loading them again is slow. */
  Loader renewed() {
    return isUsedUp ? new Loader(linker) : this;
  }

  /** The JVM remembers that a call could not be linked, and would not ask again in the next case. */
  void useUp() {
    isUsedUp = true;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith(REFUSED)) throw Run.refuseCall(name.substring(REFUSED.length()));
    if (SHOWN.contains(name.contains("$") ? name.substring(0, name.indexOf('$')) : name)) return Class.forName(name, false, Loader.class.getClassLoader());
    String type = name.replace('.', '/');
    if (!linker.isOwn(type)) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    try {
      byte[] bytes = linker.link(type);
      if (linker.mayLeaveMarks && Runner.hasServedOthers) throw Hooks.run.askForOwnJvm("It needs a JVM that no other submission has used.");
      if (linker.open(type).hasStaticState) useUp();
      return defineClass(name, bytes, 0, bytes.length, Guard.STUDENT_DOMAIN);
    } catch (Linker.Refused refused) {
      throw Run.refuseCall(refused.getMessage().replace('/', '.'));
    } catch (IOException | RuntimeException malformed) {
      throw new ClassFormatError(name + ": " + malformed);
    }
  }
}
