// Prose uses the same words again and again, so a large file is translated by looking its words up.
// Nothing here knows a rule of Ubbi dubbi. It works on UTF-8 bytes, because making a string of every word for a
// `Map` takes several times as long.

/** How many bytes are translated at a time. Their words then fit in the processor's own cache. */
const PIECE = 1 << 13;
const SLOT_BITS = 19;
const SLOTS = 1 << SLOT_BITS;
const STORE_LENGTH = 1 << 23;
const OUTPUT_LENGTH = 1 << 19;

/**
 * Gives a function that translates UTF-8 text, which must end in white space, and passes the result to `send`.
 * `translate` must treat each word by itself, keep white space, and make no word over ten times as long.
 */
export function cachedByWord(translate: (text: string) => string, send: (bytes: Uint8Array) => void) {
  // These arrays are made once, out here: the loops run much faster on arrays that never move.
  const isSpace = new Uint8Array(256);
  for (const byte of Buffer.from(" \t\n\v\f\r")) isSpace[byte] = 1;
  const input = Buffer.alloc(PIECE + 4);
  const output = new Uint8Array(OUTPUT_LENGTH);
  const [inputView, outputView] = [new DataView(input.buffer), new DataView(output.buffer)];
  let outputLength = 0;
  /** For each word of the input, where it ends, and the slot where the search for it starts. */
  const [ends, firstSlots] = [new Int32Array(PIECE), new Int32Array(PIECE)];

  /** A hash table. A slot holds the place of an entry in `store`, or 0. */
  const slots = new Int32Array(SLOTS);
  /** An entry is the lengths of a word and of its translation, and then the bytes of each, four to an element. */
  const store = new Int32Array(STORE_LENGTH);
  const [storeBytes, storeView] = [Buffer.from(store.buffer), new DataView(store.buffer)];
  let storeLength = 1;
  let entries = 0;

  /** Gives the number of words. There is no `if`, because a processor cannot guess where a word will end. */
  function findWords(length: number): number {
    let words = 0;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      const byte = input[at];
      const space = isSpace[byte];
      ends[words] = at;
      firstSlots[words] = hash;
      words += space;
      hash = ((hash << 5) - hash + byte) & (space - 1);
    }
    return words;
  }

  /** Turns each hash into a slot, and reads its entry once: the processor fetches many from memory at a time. */
  function fetchEntries(words: number): void {
    let fetched = 0;
    for (let word = 0; word < words; word++) {
      firstSlots[word] = Math.imul(firstSlots[word], 0x9e3779b1) >>> (32 - SLOT_BITS);
      fetched ^= store[slots[firstSlots[word]]];
    }
    // No entry is here. Without this write, the compiler would drop the reads.
    store[0] = fetched;
  }

  function writeWords(words: number): void {
    let start = 0;
    let length = outputLength;
    for (let word = 0; word < words; word++) {
      const end = ends[word];
      let slot = firstSlots[word];
      while (!holds(slots[slot] || addEntry(slot, start, end), start, end)) slot = (slot + 1) & (SLOTS - 1);
      const entry = slots[slot];
      const stop = length + store[entry + 1];
      // This copies up to 15 bytes too many, which the next word writes over.
      for (let from = 4 * translationIn(entry); length < stop; length += 16, from += 16) {
        outputView.setInt32(length, storeView.getInt32(from, true), true);
        outputView.setInt32(length + 4, storeView.getInt32(from + 4, true), true);
        outputView.setInt32(length + 8, storeView.getInt32(from + 8, true), true);
        outputView.setInt32(length + 12, storeView.getInt32(from + 12, true), true);
      }
      output[stop] = input[end];
      length = stop + 1;
      start = end + 1;
    }
    outputLength = length;
  }

  /** Whether the entry is for the word between `start` and `end` of the input. */
  function holds(entry: number, start: number, end: number): boolean {
    let difference = store[entry] ^ (end - start);
    let place = entry + 2;
    let at = start;
    for (; at + 4 <= end; at += 4) difference |= store[place++] ^ inputView.getInt32(at, true);
    const lastBytes = ~(-1 << (8 * (end - at)));
    return (difference | ((store[place] ^ inputView.getInt32(at, true)) & lastBytes)) === 0;
  }

  function translationIn(entry: number): number {
    return entry + 3 + (store[entry] >> 2);
  }

  function addEntry(slot: number, start: number, end: number): number {
    const entry = storeLength;
    store[entry] = end - start;
    for (let at = start, place = entry + 2; at <= end; at += 4) store[place++] = inputView.getInt32(at, true);
    const place = translationIn(entry);
    store[entry + 1] = storeBytes.write(translate(input.toString("utf8", start, end)), 4 * place);
    storeLength = place + (store[entry + 1] >> 2) + 1;
    entries++;
    slots[slot] = entry;
    return entry;
  }

  function translatePiece(piece: Buffer): void {
    if (entries > SLOTS / 2 || storeLength > STORE_LENGTH - 10 * PIECE) {
      slots.fill(0);
      [entries, storeLength] = [0, 1];
    }
    if (outputLength > OUTPUT_LENGTH - 11 * PIECE) flush();
    input.set(piece);
    const words = findWords(piece.length);
    fetchEntries(words);
    writeWords(words);
  }

  function flush(): void {
    send(output.subarray(0, outputLength));
    outputLength = 0;
  }

  return (text: Buffer): void => {
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = Math.min(start + PIECE, text.length);
      while (end > start && !isSpace[text[end - 1]]) end--;
      if (end > start) {
        translatePiece(text.subarray(start, end));
        continue;
      }
      // One word fills the whole piece. It will hardly come again.
      while (end < text.length && !isSpace[text[end]]) end++;
      flush();
      send(Buffer.from(translate(text.toString("utf8", start, end))));
    }
    flush();
  };
}
