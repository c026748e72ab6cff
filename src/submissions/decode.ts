export function decodeJava(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  // A letter of another encoding decodes to a character that javac takes anywhere but in a name.
  return text.replace(/"(?:[^"\\\n]|\\.)*"|'\ufffd'|\/\/.*|\ufffd/g, (match) => (match === "\ufffd" ? "$" : match));
}
