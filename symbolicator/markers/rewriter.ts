import { chunksOfStored, extended, readStored, type StoredText } from '../io/stored-text';
import { Byte } from '../json/bytes';
import { NumberList } from '../json/number-list';
import { JsonReader } from '../json/reader';
import { JsonWriter, toRaw } from '../json/writer';
import { MIB } from '../limits';
import { copyBytes, sharedBytes } from '../memory/arena';
import { isIndex, stackOfMarker } from '../model/checks';
import { HoleKind, type JsonObject, type Payloads } from '../model/profile';
import type { IndexMaps } from '../model/references';
import type { Spool } from '../model/spool';
import { shiftTime } from '../model/time';
import { PayloadText } from './payload-text';
import { parsePayload, Payload, type ScannedPayloads, scanPayloads, Span, SpecialKey } from './scanner';

/** What becomes of a payload's top-level number. */
export const enum FieldRole {
  Keep = 1,
  StringIndex,
  Time,
  Text,
}

/** How one input format's payloads become those of processed format 70. */
export interface PayloadRules extends IndexMaps {
  /** The thread's place in the file, for errors. */
  where: string;
  timeShift: number;
  roleOf(type: string, key: string): FieldRole;
  /** For the few types whose shape changes. Each is parsed, and must come out in the processed format. */
  reshapers: Map<string, Reshaper>;
}

type Reshaper = (payload: JsonObject) => JsonObject;

// Rewrites don't nest, so one scratch space serves them all.
const scratch = sharedBytes(8 * MIB);
const [holeOffset, holeKind, holeValue] = [new NumberList(), new NumberList(), new NumberList()];

/** Joins the payloads that `order` lists (NaN for a marker without one) into a thread's `data` column. It uses `scanned` up. */
export function rewritePayloads(
  scanned: ScannedPayloads,
  order: Float64Array,
  rules: PayloadRules,
  spool: Spool,
): { payloads: Payloads; innerWindowIDs: Set<number> } {
  holeOffset.length = holeKind.length = holeValue.length = 0;
  const { length } = scanned.text;
  // A text that was too long for memory goes back to the file, a part at a time.
  let stored: StoredText | undefined;
  const store = (bytes: Buffer, length: number): Buffer => {
    stored = extended(stored, bytes.subarray(0, length), (part) => spool.file.put(part));
    rewriter.passedOn = stored.length;
    return bytes;
  };
  const room = length > scratch.length ? Buffer.allocUnsafeSlow(length) : scratch;
  const out = new JsonWriter(room, scanned.stored && store);
  const rewriter = new Rewriter(rules, out);
  out.byte(Byte.OpenArray);
  rewriter.copyAll(
    openText(scanned),
    order,
    scanned.strings.map((type) => rules.reshapers.get(type)),
  );
  out.byte(Byte.CloseArray);
  if (scanned.stored) store(out.bytes, out.length);
  const payloads = {
    text: stored ? inFile(stored) : spool.store(keep(out.written(), scanned.text)),
    holeOffset: holeOffset.take(),
    holeKind: holeKind.take(),
    holeValue: holeValue.take(),
  };
  return { payloads, innerWindowIDs: rewriter.innerWindowIDs };
}

function inFile(text: StoredText): Payloads['text'] {
  return { get: () => readStored(text), chunks: () => chunksOfStored(text, MIB) };
}

/** Where the result about fills the old text's place it goes there, which spares the page faults of fresh memory. */
function keep(result: Uint8Array, old: Buffer): Uint8Array {
  if (result.length > old.length || result.length < old.length / 2) return Buffer.from(result);
  copyBytes(result, old, 0);
  return old.subarray(0, result.length);
}

interface Text {
  scanned: ScannedPayloads;
  part: PayloadText;
  windowKey: number;
  /** By type, then by key: what `roleOf` has said. */
  roles: FieldRole[][];
}

function openText(scanned: ScannedPayloads): Text {
  return {
    scanned,
    part: new PayloadText(scanned),
    windowKey: scanned.strings.indexOf('innerWindowID'),
    roles: scanned.strings.map(() => []),
  };
}

function scanOne(payload: JsonObject): Text {
  return openText(scanPayloads(JsonReader.of([toRaw(payload)]), 'processed', (scan) => scan()));
}

class Rewriter {
  readonly innerWindowIDs = new Set<number>();
  /** How much of the result has left `out`. */
  passedOn = 0;

  constructor(
    private readonly rules: PayloadRules,
    private readonly out: JsonWriter,
  ) {}

  copyAll(text: Text, order: Float64Array, reshapers: (Reshaper | undefined)[]): void {
    for (let marker = 0; marker < order.length; marker++) {
      if (marker > 0) this.out.byte(Byte.Comma);
      if (!Number.isFinite(order[marker])) {
        this.out.ascii('null');
        continue;
      }
      const index = order[marker] | 0;
      const reshape = reshapers[text.scanned.payloads[index * Payload.Size + Payload.Type]];
      if (reshape) this.copy(scanOne(reshape(parsePayload(text.scanned, index))), 0);
      else this.copy(text, index);
    }
  }

  private copy(text: Text, index: number): void {
    const { payloads, spans } = text.scanned;
    const record = index * Payload.Size;
    const endSpan = payloads[record + Payload.EndSpan];
    text.part.cover(payloads[record + Payload.Start], payloads[record + Payload.End]);
    const { view, base } = text.part;
    let copied = payloads[record + Payload.Start] - base;
    for (let at = payloads[record + Payload.FirstSpan]; at < endSpan; at += Span.Size) {
      const key = spans[at + Span.Key] | 0;
      const value = spans[at + Span.Value];
      if (key === SpecialKey.BacktracePart) continue;
      if (key === SpecialKey.Backtrace && Number.isNaN(value)) {
        copied = this.dropMember(text, copied, at);
        continue;
      }
      if (key === text.windowKey && value !== 0) this.innerWindowIDs.add(value);
      const role = key < 0 ? undefined : this.roleOf(text, payloads[record + Payload.Type], key);
      if (role === FieldRole.Keep) continue;
      this.out.part(view, copied, (spans[at + Span.Start] | 0) - base);
      copied = (spans[at + Span.End] | 0) - base;
      if (role) this.writeField(role, value);
      else if (key === SpecialKey.CauseStack) this.writeStack(value);
      else this.writeCause(value, spans[at + Span.Size + Span.Value], spans[at + 2 * Span.Size + Span.Value]);
    }
    this.out.part(view, copied, payloads[record + Payload.End] - base);
  }

  private roleOf({ scanned: { strings }, roles }: Text, type: number, key: number): FieldRole {
    return (roles[type][key] ??= this.rules.roleOf(strings[type], strings[key]));
  }

  /** Copies up to a span's member, and gives the place after it. One of the commas beside it goes too. */
  private dropMember({ scanned: { spans }, part }: Text, copied: number, at: number): number {
    const { bytes: text, view, base } = part;
    const [start, end] = [spans[at + Span.Start] - base, spans[at + Span.End] - base];
    let before = start - 1;
    while (text[before] <= Byte.Space) before--;
    const hasCommaBefore = before >= copied && text[before] === Byte.Comma;
    this.out.part(view, copied, hasCommaBefore ? before : start);
    let after = end;
    while (text[after] <= Byte.Space) after++;
    return !hasCommaBefore && text[after] === Byte.Comma ? after + 1 : end;
  }

  private writeField(role: FieldRole, value: number): void {
    const { out, rules } = this;
    if (role === FieldRole.Time) out.number(shiftTime(value, rules.timeShift));
    else if (role === FieldRole.Text) out.ascii(`"${value}"`);
    else if (isIndex(value, rules.string.length)) this.hole(HoleKind.string, rules.string.get(value | 0));
    // A payload can disagree with its schema. That is no reason to lose the profile, or to show another string.
    else out.ascii('null');
  }

  private writeCause(stack: number, time: number, tid: number): void {
    const { out, rules } = this;
    out.ascii('"cause":{');
    this.writeIfFinite('"tid":', tid);
    this.writeIfFinite('"time":', shiftTime(time, rules.timeShift));
    out.ascii('"stack":');
    this.writeStack(stack);
    out.byte(Byte.CloseObject);
  }

  private writeStack(index: number): void {
    this.hole(HoleKind.stack, stackOfMarker(this.rules.stack, index, this.rules.where));
  }

  private writeIfFinite(key: string, value: number): void {
    if (!Number.isFinite(value)) return;
    this.out.ascii(key);
    this.out.number(value);
    this.out.byte(Byte.Comma);
  }

  private hole(kind: number, value: number): void {
    holeOffset.push(this.passedOn + this.out.length);
    holeKind.push(kind);
    holeValue.push(value);
  }
}
