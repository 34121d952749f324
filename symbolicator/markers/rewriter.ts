import { Byte } from '../json/bytes';
import { NumberList } from '../json/number-list';
import { JsonReader } from '../json/reader';
import { JsonWriter, toRaw } from '../json/writer';
import { isIndex } from '../model/checks';
import { HoleKind, type JsonObject, type Payloads } from '../model/profile';
import type { IndexMaps } from '../model/references';
import type { Spool } from '../model/spool';
import { shiftTime } from '../model/time';
import {
  parsePayload,
  Payload,
  type ScannedPayloads,
  scanPayloads,
  Span,
  SpecialKey,
  typeOf,
} from './scanner';

/** What becomes of a payload's top-level number. */
export const enum FieldRole {
  Keep = 1,
  StringIndex,
  Time,
  Text,
}

/** How one input format's payloads become those of processed format 70. */
export interface PayloadRules extends IndexMaps {
  stringCount: number;
  timeShift: number;
  roleOf(type: string, key: string): FieldRole;
  /** For the few types whose shape changes. Each is parsed, and must come out in the processed format. */
  reshapers: Map<string, (payload: JsonObject) => JsonObject>;
}

/** Joins the payloads that `order` lists (NaN for a marker without one) into a thread's `data` column. */
export function rewritePayloads(
  scanned: ScannedPayloads,
  order: Float64Array,
  rules: PayloadRules,
  spool: Spool,
): { payloads: Payloads; innerWindowIDs: Set<number> } {
  const rewriter = new Rewriter(rules, scanned.text.length);
  const { out } = rewriter;
  const reshapers = scanned.words.map((type) => rules.reshapers.get(type));
  const roles: FieldRole[][] = [];
  out.byte(Byte.OpenArray);
  for (let marker = 0; marker < order.length; marker++) {
    const index = order[marker];
    if (marker > 0) out.byte(Byte.Comma);
    if (!Number.isFinite(index)) {
      out.ascii('null');
      continue;
    }
    const type = scanned.payloads[index * Payload.Size + Payload.Type];
    const reshape = reshapers[type];
    if (reshape) rewriter.copy(scanOne(reshape(parsePayload(scanned, index))), 0, []);
    else rewriter.copy(scanned, index, (roles[type] ??= []));
  }
  out.byte(Byte.CloseArray);
  const payloads = {
    text: spool.park(out.take()),
    holeOffset: rewriter.holeOffset.toArray(),
    holeKind: rewriter.holeKind.toArray(),
    holeValue: rewriter.holeValue.toArray(),
  };
  return { payloads, innerWindowIDs: rewriter.innerWindowIDs };
}

function scanOne(payload: JsonObject): ScannedPayloads {
  return scanPayloads(JsonReader.of(toRaw(payload)), 'processed', (scan) => scan());
}

class Rewriter {
  readonly out: JsonWriter;
  readonly holeOffset = new NumberList();
  readonly holeKind = new NumberList();
  readonly holeValue = new NumberList();
  readonly innerWindowIDs = new Set<number>();

  constructor(
    private readonly rules: PayloadRules,
    capacity: number,
  ) {
    this.out = new JsonWriter(capacity);
  }

  /** `roles` remembers the role of each key, for this payload's type. */
  copy(scanned: ScannedPayloads, index: number, roles: FieldRole[]): void {
    const { text, words, payloads, spans } = scanned;
    const record = index * Payload.Size;
    let copied = payloads[record + Payload.Start];
    for (
      let at = payloads[record + Payload.FirstSpan];
      at < payloads[record + Payload.EndSpan];
      at += Span.Size
    ) {
      const key = spans[at + Span.Key] | 0;
      const value = spans[at + Span.Value];
      if (key === SpecialKey.BacktracePart) continue;
      if (key >= 0) {
        if (value !== 0 && words[key] === 'innerWindowID') this.innerWindowIDs.add(value);
        if ((roles[key] ??= this.rules.roleOf(typeOf(scanned, index), words[key])) === FieldRole.Keep)
          continue;
      }
      const dropped = key === SpecialKey.Backtrace && Number.isNaN(value);
      const [start, end] = dropped
        ? withComma(text, copied, spans, at)
        : [spans[at + Span.Start], spans[at + Span.End]];
      this.out.raw(text, copied, start);
      copied = end;
      if (key >= 0) this.writeField(roles[key], value);
      else if (key === SpecialKey.CauseStack) this.hole(HoleKind.stack, this.rules.stack(value));
      else if (!dropped)
        this.writeCause(value, spans[at + Span.Size + Span.Value], spans[at + 2 * Span.Size + Span.Value]);
    }
    this.out.raw(text, copied, payloads[record + Payload.End]);
  }

  private writeField(role: FieldRole, value: number): void {
    const { out, rules } = this;
    if (role === FieldRole.Time) out.number(shiftTime(value, rules.timeShift));
    else if (role === FieldRole.Text) out.ascii(`"${value}"`);
    else if (isIndex(value, rules.stringCount)) this.hole(HoleKind.string, rules.string(value));
    // A payload can disagree with its schema. That is no reason to lose the profile, or to show another string.
    else out.ascii('null');
  }

  private writeCause(stack: number, time: number, tid: number): void {
    const { out, rules } = this;
    out.ascii('"cause":{');
    if (Number.isFinite(tid)) out.ascii(`"tid":${tid},`);
    if (Number.isFinite(time)) {
      out.ascii('"time":');
      out.number(shiftTime(time, rules.timeShift));
      out.byte(Byte.Comma);
    }
    out.ascii('"stack":');
    this.hole(HoleKind.stack, rules.stack(stack));
    out.byte(Byte.CloseObject);
  }

  private hole(kind: number, value: number): void {
    this.holeOffset.push(this.out.length);
    this.holeKind.push(kind);
    this.holeValue.push(value);
  }
}

/** The range of a member that is to be dropped, with one of the commas beside it. */
function withComma(text: Uint8Array, copied: number, spans: Float64Array, at: number): [number, number] {
  const [start, end] = [spans[at + Span.Start], spans[at + Span.End]];
  let before = start - 1;
  while (text[before] <= Byte.Space) before--;
  if (before >= copied && text[before] === Byte.Comma) return [before, end];
  let after = end;
  while (text[after] <= Byte.Space) after++;
  return [start, text[after] === Byte.Comma ? after + 1 : end];
}
