// The bytes of JSON's grammar. A const enum is inlined, which the hot loops need.
export const enum Byte {
  Tab = 0x09,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Dot = 0x2e,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  UpperE = 0x45,
  OpenArray = 0x5b,
  Backslash = 0x5c,
  CloseArray = 0x5d,
  LowerE = 0x65,
  LowerF = 0x66,
  LowerN = 0x6e,
  LowerT = 0x74,
  LowerU = 0x75,
  OpenObject = 0x7b,
  CloseObject = 0x7d,
}

/** Four bytes, read as one little-endian number. */
export const enum Word {
  Null = 0x6c6c756e,
  True = 0x65757274,
  Fals = 0x736c6166,
  Ones = 0x01010101,
  Spaces = 0x20202020,
  Quotes = 0x22222222,
  Backslashes = 0x5c5c5c5c,
  HighBits = 0x80808080,
}

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
