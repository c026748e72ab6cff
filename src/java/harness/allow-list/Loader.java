package answerkey;

import java.io.IOException;

/** Loads the student's classes, each of them through the linker. */
final class Loader extends ClassLoader {
  static final String NAME = "student";
  private static final String REFUSED = Linker.REFUSED.replace('/', '.');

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
    // The linker lets no member of the harness through but the hooks and the stand-ins.
    if (name.startsWith("answerkey.")) return Class.forName(name, false, Loader.class.getClassLoader());
    String type = name.replace('.', '/');
    if (!linker.isOwn(type)) return super.loadClass(name, resolve);
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    try {
      byte[] bytes = linker.link(type);
      if (linker.open(type).hasStaticState) useUp();
      return defineClass(name, bytes, 0, bytes.length, Guard.STUDENT_DOMAIN);
    } catch (Linker.Refused refused) {
      throw Run.refuseCall(refused.getMessage().replace('/', '.'));
    } catch (IOException | RuntimeException malformed) {
      throw new ClassFormatError(name + ": " + malformed);
    }
  }
}
