package answerkey;

import java.lang.reflect.*;
import java.security.*;
import java.util.*;

/** Works a student's class by reflection, and turns values to and from plain lists, strings and numbers. */
@SuppressWarnings("removal")
final class Mirror {
  /** The class has no member that the step fits. */
  static final class Unfit extends Exception {
    Unfit(String message) {
      super(message);
    }
  }

  private final Class<?> type;
  /** Looking a member up costs more than using it, and a script uses the same few again and again. */
  private final Map<String, Method[]> methods = new HashMap<>();
  private final Map<String, Field> fields = new HashMap<>();
  private Object instance;

  Mirror(Class<?> type) {
    this.type = type;
  }

  void callMain(List<String> words) throws Exception {
    for (List<?> args : List.<List<?>>of(List.of(words), List.of())) {
      for (Method method : methods("main")) {
        if (method.getParameterCount() == args.size()) {
          invoke(new Executable[] {method}, args, "main");
          return;
        }
      }
    }
    throw new Unfit("There is no main method that Java can start");
  }

  /** Takes a step: new, call, get or set. */
  Object take(List<?> step) throws Exception {
    String name = (String) step.get(1);
    switch ((String) step.get(0)) {
      case "new":
        instance = invoke(type.getDeclaredConstructors(), (List<?>) step.get(2), "constructor");
        return null;
      case "call":
        Object result = invoke(methods(name), (List<?>) step.get(2), "method " + name);
        return result == null || isPlain(result) || result.getClass().isArray() || result instanceof Collection ? result : result.toString();
      case "get":
        return field(name).get(instance);
      default:
        field(name).set(instance, fromPlain(step.get(2), field(name).getGenericType()));
        return null;
    }
  }

  private Object invoke(Executable[] candidates, List<?> given, String what) throws Exception {
    // The JDK lists overloads in no fixed order. Numbers go before text, which anything would fit.
    for (String preferred : List.of("int", "long", "double", "")) {
      for (Executable candidate : candidates) {
        Type[] types = candidate.getGenericParameterTypes();
        if (types.length != given.size() || (types.length > 0 && !types[0].getTypeName().startsWith(preferred))) continue;
        Object[] args = new Object[types.length];
        try {
          for (int at = 0; at < args.length; at++) args[at] = fromPlain(given.get(at), types[at]);
        } catch (Unfit otherOverload) {
          continue;
        }
        if (candidate instanceof Constructor<?> constructor) {
          constructor.setAccessible(true);
          return constructor.newInstance(args);
        }
        if (instance == null && !Modifier.isStatic(candidate.getModifiers())) makeAnyInstance();
        return ((Method) candidate).invoke(instance, args);
      }
    }
    throw new Unfit(type.getSimpleName() + " has no " + what + " that takes " + (given.isEmpty() ? "no arguments" : "these arguments"));
  }

  /** For a method that is not static, though it needs no particular object. */
  private void makeAnyInstance() throws Exception {
    int fewest = Integer.MAX_VALUE;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) fewest = Math.min(fewest, constructor.getParameterCount());
    instance = invoke(type.getDeclaredConstructors(), Collections.nCopies(fewest, "5"), "constructor");
  }

  private Method[] methods(String name) {
    if (methods.containsKey(name)) return methods.get(name);
    List<Method> found = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      if (owner == Object.class && !found.isEmpty()) break;
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(name) && method.trySetAccessible()) found.add(method);
      }
    }
    methods.put(name, found.toArray(new Method[0]));
    return methods.get(name);
  }

  private Field field(String name) throws Unfit {
    try {
      if (!fields.containsKey(name)) {
        fields.put(name, type.getDeclaredField(name));
        fields.get(name).setAccessible(true);
      }
      return fields.get(name);
    } catch (NoSuchFieldException missing) {
      throw new Unfit(type.getSimpleName() + " has no field " + name);
    }
  }

  /** Called from under the student's code, which has no right to reflect. */
  static Map<String, Object> fieldsOf(Object object) {
    return AccessController.doPrivileged(new PrivilegedAction<Map<String, Object>>() {
      @Override
      public Map<String, Object> run() {
        Map<String, Object> values = new HashMap<>();
        for (Field field : object.getClass().getDeclaredFields()) {
          try {
            if (field.trySetAccessible()) values.put(field.getName(), toPlain(field.get(object)));
          } catch (IllegalAccessException hidden) {
            continue;
          }
        }
        return values;
      }
    });
  }

  /** A copy that holds nothing of the student's, made without running any of their code. */
  static Object toPlain(Object value) {
    if (value == null || isPlain(value)) {
      boolean isJson = value instanceof Number number ? Double.isFinite(number.doubleValue()) : !(value instanceof Character);
      return isJson ? value : value.toString();
    }
    if (value instanceof StringBuilder || value instanceof StringBuffer) return value.toString();
    boolean isJdkCollection = value instanceof Collection && value.getClass().getClassLoader() == null;
    Object array = isJdkCollection ? ((Collection<?>) value).toArray() : value;
    if (!array.getClass().isArray()) return null;
    List<Object> items = new ArrayList<>();
    for (int at = 0; at < Array.getLength(array); at++) items.add(toPlain(Array.get(array, at)));
    return items;
  }

  private static boolean isPlain(Object value) {
    boolean isJdkNumber = value instanceof Number && value.getClass().getClassLoader() == null;
    return isJdkNumber || value instanceof String || value instanceof Character || value instanceof Boolean;
  }

  private static Object fromPlain(Object plain, Type wanted) throws Unfit {
    if (plain == null && !(wanted instanceof Class<?> type && type.isPrimitive())) return null;
    if (plain instanceof List<?> items && wanted instanceof Class<?> type && type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) Array.set(array, at, fromPlain(items.get(at), type.getComponentType()));
      return array;
    }
    if (plain instanceof List<?> items && wanted instanceof ParameterizedType generic) {
      List<Object> list = generic.getRawType() == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
      for (Object item : items) list.add(fromPlain(item, generic.getActualTypeArguments()[0]));
      if (((Class<?>) generic.getRawType()).isInstance(list)) return list;
    }
    try {
      Object value = plain instanceof String text ? parse(text, wanted instanceof Class<?> type ? type.getSimpleName() : "") : null;
      if (value != null) return value;
    } catch (NumberFormatException notThatKindOfNumber) {
      // Reported below, like any other misfit.
    }
    throw new Unfit(plain + " does not fit the type " + wanted.getTypeName());
  }

  private static Object parse(String text, String type) {
    return switch (type) {
      case "int", "Integer" -> Integer.valueOf(text);
      case "long", "Long" -> Long.valueOf(text);
      case "short", "Short" -> Short.valueOf(text);
      case "byte", "Byte" -> Byte.valueOf(text);
      case "double", "Double" -> Double.valueOf(text);
      case "float", "Float" -> Float.valueOf(text);
      case "boolean", "Boolean" -> text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : null;
      case "char", "Character" -> text.length() == 1 ? Character.valueOf(text.charAt(0)) : null;
      case "String", "CharSequence", "Object" -> text;
      default -> null;
    };
  }
}
