package answerkey;

import java.util.Map;

/** Loads the student's classes afresh. Of the harness it shows them only `Hooks`. */
final class Loader extends ClassLoader {
  static final String NAME = "student";
  private final Map<String, byte[]> classes;

  Loader(Map<String, byte[]> classes) {
    super(NAME, getPlatformClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.equals(Hooks.class.getName())) return Hooks.class;
    byte[] bytes = classes.get(name);
    if (bytes == null) return super.loadClass(name, resolve);
    synchronized (this) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length, Guard.STUDENT_DOMAIN);
    }
  }
}
