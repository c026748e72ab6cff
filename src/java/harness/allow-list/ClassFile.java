package answerkey;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

/** A class file, opened for change. Chapter 4 of the JVM Specification has the format. */
final class ClassFile {
  static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11, NAME_AND_TYPE = 12, HANDLE = 15;
  private static final int STATIC = 0x8, FINAL = 0x10;

  /** An entry of the constant pool: a text, or one or two numbers, which are mostly the places of other entries. */
  static final class Constant {
    int tag, first, second;
    String text;
  }

  /** A field or a method, as code refers to it. */
  record Member(String owner, String name, String descriptor) {}

  /** Every class and member that the code can name is here. */
  final List<Constant> pool = new ArrayList<>();
  /** All that follows the pool. */
  final ByteBuffer body;
  /** The superclass, then the interfaces. */
  final List<String> supertypes = new ArrayList<>();
  /** The name and descriptor of each member that it declares. */
  final List<Member> members = new ArrayList<>();
  /** Where in the body each method's Code attribute has its content. */
  final List<Integer> codeStarts = new ArrayList<>();
  boolean hasStaticState;

  private final long magicAndVersion;

  ClassFile(byte[] bytes) throws IOException {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
    magicAndVersion = in.readLong();
    pool.add(new Constant());
    for (int count = in.readUnsignedShort(); pool.size() < count; ) readConstant(in);
    body = ByteBuffer.wrap(in.readAllBytes()).position(2);
    String name = className(body.getChar());
    supertypes.add(className(body.getChar()));
    for (int left = body.getChar(); left > 0; left--) supertypes.add(className(body.getChar()));
    for (int left = body.getChar(); left > 0; left--) hasStaticState |= (readMember(name) & (STATIC | FINAL)) == STATIC;
    for (int left = body.getChar(); left > 0; left--) readMember(name);
    hasStaticState |= declares("<clinit>", "()V");
  }

  boolean declares(String name, String descriptor) {
    for (Member member : members) {
      if (member.name.equals(name) && member.descriptor.equals(descriptor)) return true;
    }
    return false;
  }

  String text(int index) {
    return pool.get(index).text;
  }

  String className(int index) {
    return text(pool.get(index).first);
  }

  Member member(int index) {
    Constant nameAndType = pool.get(pool.get(index).second);
    return new Member(className(pool.get(index).first), text(nameAndType.first), text(nameAndType.second));
  }

  int addClass(String name) {
    return add(CLASS, addText(name), 0);
  }

  int addMethod(Member method) {
    return add(METHOD, addClass(method.owner), add(NAME_AND_TYPE, addText(method.name), addText(method.descriptor)));
  }

  byte[] toBytes() throws IOException {
    if (pool.size() > 0xffff) throw new IOException("The class is too large");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(magicAndVersion);
    out.writeShort(pool.size());
    for (Constant constant : pool) {
      if (constant.tag == 0) continue;
      out.writeByte(constant.tag);
      if (constant.tag == TEXT) out.writeUTF(constant.text);
      writeNumber(out, constant.first, firstSize(constant.tag));
      writeNumber(out, constant.second, secondSize(constant.tag));
    }
    out.write(body.array());
    return bytes.toByteArray();
  }

  private int addText(String text) {
    int index = add(TEXT, 0, 0);
    pool.get(index).text = text;
    return index;
  }

  private int add(int tag, int first, int second) {
    Constant constant = new Constant();
    constant.tag = tag;
    constant.first = first;
    constant.second = second;
    pool.add(constant);
    return pool.size() - 1;
  }

  private void readConstant(DataInputStream in) throws IOException {
    int tag = in.readUnsignedByte();
    if (tag != TEXT) add(tag, readNumber(in, firstSize(tag)), readNumber(in, secondSize(tag)));
    else addText(withStandIns(in.readUTF()));
    // These two take up two places.
    if (tag == LONG || tag == DOUBLE) pool.add(new Constant());
  }

  /** A type that has a stand-in gives way to it wherever it is named. */
  private static String withStandIns(String text) {
    if (!text.contains("java/")) return text;
    for (Map.Entry<String, String> type : StandIns.TYPES.entrySet()) {
      if (text.equals(type.getKey())) return type.getValue();
      if (text.contains(type.getKey())) text = text.replace("L" + type.getKey() + ";", "L" + type.getValue() + ";");
    }
    return text;
  }

  /** Gives its access flags. */
  private int readMember(String owner) {
    int flags = body.getChar();
    members.add(new Member(owner, text(body.getChar()), text(body.getChar())));
    for (int left = body.getChar(); left > 0; left--) {
      boolean isCode = text(body.getChar()).equals("Code");
      int length = body.getInt();
      if (isCode) codeStarts.add(body.position());
      body.position(body.position() + length);
    }
    return flags;
  }

  private static int firstSize(int tag) throws IOException {
    return switch (tag) {
      case TEXT -> 0;
      case HANDLE -> 1;
      case CLASS, 8, FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, 16, 17, 18 -> 2;
      case 3, 4, LONG, DOUBLE -> 4;
      default -> throw new IOException("Unknown kind of constant: " + tag);
    };
  }

  private static int secondSize(int tag) {
    return switch (tag) {
      case FIELD, METHOD, INTERFACE_METHOD, NAME_AND_TYPE, HANDLE, 17, 18 -> 2;
      case LONG, DOUBLE -> 4;
      default -> 0;
    };
  }

  private static int readNumber(DataInputStream in, int size) throws IOException {
    int number = 0;
    while (size-- > 0) number = number << 8 | in.readUnsignedByte();
    return number;
  }

  private static void writeNumber(DataOutputStream out, int number, int size) throws IOException {
    while (size-- > 0) out.writeByte(number >> 8 * size);
  }
}
