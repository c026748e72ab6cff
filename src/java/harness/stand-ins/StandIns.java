package answerkey;

import answerkey.ClassFile.Member;
import java.lang.reflect.*;
import java.util.*;

/**
 * Finds what takes the place of a type or a member of the JDK. The stand-in for `System.exit` is a public static method
 * called `System_exit`, and for a constructor of Scanner, `Scanner_new`. Calls.java says what its first arguments are.
 */
final class StandIns {
  static final Map<String, String> TYPES = Map.of(
      "java/io/FileInputStream", "answerkey/IoCalls$FileInput",
      "java/io/FileOutputStream", "answerkey/IoCalls$FileOutput",
      "java/io/FileReader", "answerkey/IoCalls$FileTextInput",
      "java/io/FileWriter", "answerkey/IoCalls$FileTextOutput",
      "java/io/Console", "answerkey/SystemCalls$Terminal",
      "java/lang/ProcessBuilder", "answerkey/SystemCalls$Command",
      "java/security/SecureRandom", "answerkey/Dice",
      "java/util/concurrent/ThreadLocalRandom", "answerkey/Dice");

  /** By name and descriptor. */
  private static final Map<String, Member> METHODS = new HashMap<>();
  private static final Set<String> NAMES = new HashSet<>();

  static void load() {
    for (Class<?> holder : List.of(SystemCalls.class, IoCalls.class, NioCalls.class)) {
      for (Method method : holder.getDeclaredMethods()) {
        if (!Modifier.isPublic(method.getModifiers())) continue;
        StringBuilder descriptor = new StringBuilder("(");
        for (Class<?> parameter : method.getParameterTypes()) descriptor.append(parameter.descriptorString());
        descriptor.append(')').append(method.getReturnType().descriptorString());
        METHODS.put(method.getName() + descriptor, new Member(holder.getName().replace('.', '/'), method.getName(), descriptor.toString()));
        NAMES.add(method.getName().substring(method.getName().indexOf('_') + 1));
      }
    }
  }

  /** The stand-in for a member of a type, or null. */
  static Member of(String type, String name, String descriptor) {
    String rest = descriptor.substring(1);
    if (name.equals("<init>")) {
      String key = "_new(" + Calls.UNMADE + rest.substring(0, rest.length() - 1) + "L" + type + ";";
      return METHODS.get(type.substring(type.lastIndexOf('/') + 1) + key);
    }
    return NAMES.contains(name) ? inherited(AllowList.jdkType(type), name, rest) : null;
  }

  private static Member inherited(Class<?> type, String name, String rest) {
    if (type == null) return null;
    String start = type.getSimpleName() + "_" + name + "(";
    Member found = METHODS.getOrDefault(start + rest, METHODS.get(start + type.descriptorString() + rest));
    if (found == null) found = inherited(type.getSuperclass(), name, rest);
    for (Class<?> implemented : type.getInterfaces()) {
      if (found == null) found = inherited(implemented, name, rest);
    }
    return found;
  }
}
