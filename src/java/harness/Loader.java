package answerkey;

import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Loads the student's classes. Of the harness it shows them only `Hooks`. */
final class Loader extends ClassLoader {
  static final String NAME = "student";
  private final Map<String, byte[]> classes;
  private final List<Class<?>> unexamined = new ArrayList<>();

  Loader(Map<String, byte[]> classes) {
    super(NAME, getPlatformClassLoader());
    this.classes = classes;
  }

  /** A loader whose classes are as new. Classes without static state always are, and loading them again is slow. */
  synchronized Loader renewed() {
    while (!unexamined.isEmpty()) {
      if (hasStaticState(unexamined.remove(0))) return new Loader(classes);
    }
    return this;
  }

  private boolean hasStaticState(Class<?> type) {
    if (new String(classes.get(type.getName()), StandardCharsets.ISO_8859_1).contains("<clinit>")) return true;
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) return true;
    }
    return false;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.equals(Hooks.class.getName())) return Hooks.class;
    byte[] bytes = classes.get(name);
    if (bytes == null) return super.loadClass(name, resolve);
    synchronized (this) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      loaded = defineClass(name, bytes, 0, bytes.length, Guard.STUDENT_DOMAIN);
      unexamined.add(loaded);
      return loaded;
    }
  }
}
