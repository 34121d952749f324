"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc2) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc2 = __getOwnPropDesc(from, key)) || desc2.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// symbolicator/main.ts
var main_exports = {};
__export(main_exports, {
  FORMATS: () => FORMATS,
  INTERFACE_VERSION: () => INTERFACE_VERSION,
  askServer: () => askServer,
  askServerAboutAll: () => askServerAboutAll,
  cacheLookUps: () => cacheLookUps,
  identify: () => identify,
  joinSymbols: () => joinSymbols,
  lookUpOnServer: () => lookUpOnServer,
  processProfile: () => processProfile
});
module.exports = __toCommonJS(main_exports);

// symbolicator/command.ts
var import_node_fs7 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path5 = __toESM(require("node:path"));
var import_node_util2 = require("node:util");

// symbolicator/plain-text.ts
function plainText(text2) {
  return text2.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escape).replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=\[|vso\[)/g, "## ").replace(/TEST-UNEXPECTED-/g, "TEST_UNEXPECTED_").replace(/(PERFHERDER_DATA|TinderboxPrint):/g, "$1_:");
}
function escape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

// symbolicator/limits.ts
var MIB = 2 ** 20;
var MAX_DEPTH = 512;
var MAX_TOKEN_BYTES = 128 * MIB;
var MAX_CAPTURED_BYTES = 1536 * MIB;
var MAX_PARSED_BYTES = 500 * MIB;
var MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
var MAX_GZIP_RATIO = 400;
var GZIP_RATIO_FROM_BYTES = 1024 * MIB;
var TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;
var isTooDense = (packed, unpacked) => unpacked > GZIP_RATIO_FROM_BYTES && unpacked > packed * MAX_GZIP_RATIO;

// symbolicator/arena.ts
var BLOCK_BYTES = 4 * MIB;
var LARGEST_CUT = BLOCK_BYTES / 2;
var WORD = Float64Array.BYTES_PER_ELEMENT;
var TEXT_SPACE_BYTES = 64 * MIB;
var ZERO_PAGE = new Uint8Array(4096);
var lastingBytes = (length) => Buffer.from(new SharedArrayBuffer(length));
function copyBytes(from, to, at) {
  if (from.length > 0) to.fill(from, at, at + from.length);
}
var Block = class {
  bytes = lastingBytes(BLOCK_BYTES);
  used = 0;
};
var idleBlocks = [];
var idleTextSpaces = [];
var current;
function uncleared(Type, length) {
  return current?.cut(Type, length, false) ?? new Type(length);
}
function zeros(Type, length) {
  return current?.cut(Type, length, true) ?? new Type(length).fill(0);
}
function copyAs(Type, values) {
  const copy = uncleared(Type, values.length);
  copy.set(values);
  return copy;
}
var Arena = class _Arena {
  /** Past `maxBytes`, arrays are left to the collector, so a large profile's garbage doesn't pile up here. */
  constructor(maxBytes) {
    this.maxBytes = maxBytes;
  }
  maxBytes;
  blocks = [];
  text;
  /** Serves the arrays until `work` returns, or first waits. */
  during(work) {
    const outer = current;
    current = this;
    try {
      return work();
    } finally {
      current = outer;
    }
  }
  /** For work whose result holds no typed array: all that it used is free again at once. */
  briefly(work) {
    const scratch2 = new _Arena(this.maxBytes);
    try {
      return scratch2.during(work);
    } finally {
      scratch2.release();
    }
  }
  /** Room for the profile's text, with old content. A page that is never touched costs nothing. */
  textSpace() {
    this.text ??= idleTextSpaces.pop() ?? lastingBytes(TEXT_SPACE_BYTES);
    return this.text.subarray(0, this.maxBytes / 2);
  }
  release() {
    if (this.text) idleTextSpaces.push(this.text);
    this.text = void 0;
    for (const block of this.blocks.splice(0).reverse()) {
      block.used = 0;
      idleBlocks.push(block);
    }
  }
  cut(Type, length, clear) {
    const size = Math.ceil(length * Type.BYTES_PER_ELEMENT / WORD) * WORD;
    const block = size <= LARGEST_CUT ? this.blockWithRoom(size) : void 0;
    if (!block) return void 0;
    const start = block.used;
    block.used += size;
    if (clear) block.bytes.fill(ZERO_PAGE, start, block.used);
    return new Type(block.bytes.buffer, start, length);
  }
  blockWithRoom(size) {
    const { blocks } = this;
    const last = blocks.at(-1);
    if (last && last.used + size <= BLOCK_BYTES) return last;
    if ((blocks.length + 1) * BLOCK_BYTES > this.maxBytes) return void 0;
    blocks.push(idleBlocks.pop() ?? new Block());
    return blocks.at(-1);
  }
};

// symbolicator/json/number-list.ts
var MOST_KEPT = 2 ** 21;
var NumberList = class {
  /** Room that is never used costs nothing, and growing does. */
  constructor(room = 8) {
    this.room = room;
    this.values = new Float64Array(room);
  }
  room;
  length = 0;
  values;
  push(value) {
    this.reserve(1)[this.length++] = value;
  }
  /** Makes room for `count` more, and gives the array. Whoever writes there moves `length`. */
  reserve(count) {
    if (this.length + count > this.values.length) {
      const larger = new Float64Array((this.length + count) * 2 + 256);
      larger.set(this.values);
      this.values = larger;
    }
    return this.values;
  }
  /** A view that is valid until the next push. */
  view() {
    return this.values.subarray(0, this.length);
  }
  /** Gives the values, and leaves the list empty. */
  take() {
    const taken = this.length > MOST_KEPT ? this.view() : copyAs(Float64Array, this.view());
    this.clear();
    return taken;
  }
  clear() {
    this.length = 0;
    if (this.values.length > MOST_KEPT) this.values = new Float64Array(this.room);
  }
};
function enlarged(values, length = values.length * 2) {
  const larger = zeros(Int32Array, length);
  larger.set(values);
  return larger;
}

// symbolicator/slots.ts
function rehashed(old, length, slotSize = 2) {
  const slots = zeros(Int32Array, length);
  const mask = length - slotSize;
  for (let from = 0; from < old.length; from += slotSize) {
    if (old[from] === 0) continue;
    let slot = old[from + 1] & mask;
    while (slots[slot] > 0) slot = slot + slotSize & mask;
    for (let field = 0; field < slotSize; field++) slots[slot + field] = old[from + field];
  }
  return slots;
}

// symbolicator/model/row-table.ts
var NONE = -1;
var RowTable = class {
  constructor(names, key, expectedRows = 0) {
    this.names = names;
    this.expectedRows = expectedRows;
    this.values = new Float64Array(names.length);
    this.keyColumn = names.indexOf(key);
    this.grow(0);
  }
  names;
  expectedRows;
  length = 0;
  /** Each holds at least `length` values, and is replaced when the table grows. */
  columns = {};
  arrays = [];
  values;
  keyColumn;
  /** By key + 1: its first row's index + 1. */
  firstRows = zeros(Int32Array, 256);
  /** Each slot is a row's index + 1, and its hash. */
  slots = zeros(Int32Array, 256);
  slotsUsed = 0;
  intern(row2) {
    for (let c = 0; c < this.names.length; c++) this.values[c] = row2[this.names[c]];
    return this.internValues(this.values);
  }
  /** Several times faster. The values are in the order of `names`. */
  internValues(values) {
    const key = values[this.keyColumn] + 1 | 0;
    while (key >= this.firstRows.length) this.firstRows = enlarged(this.firstRows);
    const first = this.firstRows[key] - 1;
    if (first < 0) this.firstRows[key] = this.length + 1;
    const index = first < 0 ? this.length : this.holds(first, values) ? first : this.claimSlot(values);
    if (index < this.length) return index;
    if (index === this.arrays[0].length) this.grow(Math.max(index * 2, Math.ceil(this.expectedRows) + 256));
    const { arrays } = this;
    for (let c = 0; c < values.length; c++) arrays[c][index] = values[c];
    return this.length++;
  }
  row(index) {
    const row2 = {};
    for (let c = 0; c < this.names.length; c++) row2[this.names[c]] = this.arrays[c][index];
    return row2;
  }
  holds(index, values) {
    const { arrays } = this;
    let c = 0;
    while (c < values.length && arrays[c][index] === values[c]) c++;
    return c === values.length;
  }
  /** Gives the index of the row with these values, or that of the next new row. */
  claimSlot(values) {
    const { slots } = this;
    let hash = 0;
    for (let c = 0; c < values.length; c++) {
      hash = Math.imul(hash ^ values[c], 2654435761);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = slot + 2 & mask) {
      if (slots[slot + 1] === hash && this.holds(slots[slot] - 1, values)) return slots[slot] - 1;
    }
    slots[slot] = this.length + 1;
    slots[slot + 1] = hash;
    if (++this.slotsUsed * 4 > slots.length) this.slots = rehashed(slots, slots.length * 4);
    return this.length;
  }
  grow(capacity) {
    this.arrays = this.names.map((name) => {
      const array = uncleared(Float64Array, capacity);
      if (this.length > 0) array.set(this.columns[name]);
      return this.columns[name] = array;
    });
  }
};

// symbolicator/highlights/call-tree.ts
function buildCallTree({ sampledLength: length, prefix, frame }, totalOfStack, { keys, keyCount }, leastWeight) {
  const next = uncleared(Int32Array, length + 1).fill(NONE);
  const firstBelow = uncleared(Int32Array, length + 1).fill(NONE);
  listCallees(prefix, totalOfStack, firstBelow, next);
  const [key, firstCallee, firstStack] = [1, 2, 3].map(() => uncleared(Int32Array, length + 2));
  const total = uncleared(Float64Array, length + 2);
  [key[0], total[0], firstStack[0]] = [NONE, 0, length];
  const nodeOfKey = zeros(Int32Array, keyCount);
  joinStacks(
    frame,
    keys,
    totalOfStack,
    firstBelow,
    next,
    nodeOfKey,
    key,
    total,
    firstCallee,
    firstStack,
    leastWeight
  );
  return { key, total, firstCallee };
}
function listCallees(prefix, totalOfStack, firstBelow, next) {
  for (let stack = totalOfStack.length - 1; stack >= 0; stack--) {
    if (totalOfStack[stack] === 0) continue;
    const caller = prefix[stack] === NONE ? totalOfStack.length : prefix[stack];
    next[stack] = firstBelow[caller];
    firstBelow[caller] = stack;
  }
}
function joinStacks(frame, keyOfFrame, totalOfStack, firstBelow, next, nodeOfKey, key, total, firstCallee, firstStack, leastWeight) {
  firstCallee[0] = 1;
  for (let node = 0, count = 1; node < count; firstCallee[++node] = count) {
    if (node > 0 && total[node] < leastWeight) continue;
    for (let own = firstStack[node]; own !== NONE; own = next[own]) {
      for (let stack = firstBelow[own], sibling; stack !== NONE; stack = sibling) {
        const itsKey = keyOfFrame[frame[stack]];
        if (nodeOfKey[itsKey] < firstCallee[node]) {
          key[count] = itsKey;
          total[count] = 0;
          firstStack[count] = NONE;
          nodeOfKey[itsKey] = count++;
        }
        const callee = nodeOfKey[itsKey];
        total[callee] += totalOfStack[stack];
        sibling = next[stack];
        next[stack] = firstStack[callee];
        firstStack[callee] = stack;
      }
    }
  }
}

// symbolicator/highlights/weights.ts
var UNITS_PER_MS = { ns: 1e6, \u00B5s: 1e3 };
function weighSamples(profile) {
  const [cpu, counted] = ["cpu", "samples"].map((weighting) => ({
    weighting,
    ofStack: zeros(Float64Array, profile.tables.stacks.sampledLength),
    ofThread: new Float64Array(profile.threads.length)
  }));
  const idle = findIdleStacks(profile);
  const unmeasured = cpuOfBusySample(profile.meta);
  let measured = false;
  profile.threads.forEach((thread, index) => {
    const { length, numbers } = thread.data.get().samples;
    const absent = uncleared(Float64Array, length).fill(NaN);
    const { stack, weight = absent, threadCPUDelta = absent } = numbers;
    measured ||= hasReading(length, stack, threadCPUDelta, idle);
    cpu.ofThread[index] = add(length, stack, threadCPUDelta, weight, unmeasured, idle, cpu.ofStack);
    if (!measured) counted.ofThread[index] = add(length, stack, absent, weight, 1, idle, counted.ofStack);
  });
  const weights = measured ? cpu : counted;
  return { ...weights, total: weights.ofThread.reduce((sum, weight) => sum + weight, 0) };
}
function hasReading(length, stack, reading, idle) {
  for (let i = 0; i < length; i++) if (reading[i] > 0 && idle[stack[i]] === 0) return true;
  return false;
}
function add(length, stack, reading, weight, unit, idle, ofStack) {
  let sum = 0;
  for (let i = 0; i < length; i++) {
    const otherwise = (Number.isNaN(weight[i]) ? 1 : weight[i]) * unit;
    const amount = reading[i] >= 0 ? reading[i] : otherwise;
    if (!(stack[i] >= 0 && amount > 0 && amount < Infinity) || idle[stack[i]] === 1) continue;
    ofStack[stack[i]] += amount;
    sum += amount;
  }
  return sum;
}
function cpuOfBusySample({ interval, sampleUnits }) {
  const unit = sampleUnits?.threadCPUDelta;
  return Number(interval) * UNITS_PER_MS[String(unit)] || 0;
}
function findIdleStacks({ meta, tables }) {
  const { sampledLength: length, prefix, frame } = tables.stacks;
  const idle = zeros(Uint8Array, length);
  const categories = Array.isArray(meta.categories) ? meta.categories : [];
  const idleCategory = categories.findIndex((category) => category?.name === "Idle");
  if (idleCategory >= 0) markIdle(prefix, frame, tables.frames.columns.category, idleCategory, idle);
  return idle;
}
function markIdle(prefix, frame, category, idleCategory, idle) {
  for (let stack = 0; stack < idle.length; stack++) {
    const own = category[frame[stack]];
    const inherited = prefix[stack] === NONE ? 0 : idle[prefix[stack]];
    idle[stack] = +(own === idleCategory) | (own === NONE ? inherited : 0);
  }
}
function shareOf(weight, total) {
  return Math.round(weight / total * 1e4) / 1e4;
}

// symbolicator/highlights/flame.ts
var MOST_BOXES = 600;
var NARROWEST_SHARE = 3e-3;
var PASSED_ON = 0.9;
var RUN_HEAD = 3;
var RUN_TAIL = 5;
var SHORTEST_FOLD = 6;
function pruneFlame(tree, total, names) {
  let boxes;
  for (let share2 = NARROWEST_SHARE; !boxes; share2 *= 1.4) boxes = layOut(tree, share2 * total);
  return boxes.map(({ node, depth, folds }) => {
    const { name, kind, library } = folds ? { name: `${folds} more frames`, kind: "folded" } : names.describe(tree.key[node]);
    return { name, kind, library, depth, share: shareOf(tree.total[node], total) };
  });
}
function layOut(tree, leastWeight) {
  const { total, firstCallee } = tree;
  const boxes = [];
  const waiting = calleeBoxes(tree, 0, 0, leastWeight);
  for (let start = waiting.pop(); start; start = waiting.pop()) {
    const run = runFrom(total, firstCallee, start.node, leastWeight);
    const folds = run.length - RUN_HEAD - RUN_TAIL;
    let { depth } = start;
    for (let i = 0; i < run.length; i++) {
      const isFold = i === RUN_HEAD && folds >= SHORTEST_FOLD;
      boxes.push({ node: run[i], depth: depth++, folds: isFold ? folds : 0 });
      if (isFold) i += folds - 1;
    }
    if (boxes.length > MOST_BOXES) return void 0;
    waiting.push(...calleeBoxes(tree, run[run.length - 1], depth, leastWeight));
  }
  return boxes;
}
function calleeBoxes({ total, firstCallee }, caller, depth, least) {
  const callees = wideCallees(total, firstCallee, caller, least).sort((a, b) => total[a] - total[b] || b - a);
  return callees.map((node) => ({ node, depth, folds: 0 }));
}
function wideCallees(total, firstCallee, caller, least) {
  const callees = [];
  for (let node = firstCallee[caller]; node < firstCallee[caller + 1]; node++) {
    if (total[node] >= least) callees.push(node);
  }
  return callees;
}
function runFrom(total, firstCallee, start, least) {
  const run = [start];
  for (; ; ) {
    const callees = wideCallees(total, firstCallee, run[run.length - 1], least);
    if (callees.length !== 1 || total[callees[0]] < total[start] * PASSED_ON) return run;
    run.push(callees[0]);
  }
}

// symbolicator/quality/traits.ts
var isUserCall = (bits) => (bits & (1 /* native */ | 4 /* inlined */ | 16384 /* kernel */)) === 1 /* native */;

// symbolicator/quality/names.ts
var ADDRESS = /^0x[0-9a-f]+$/i;
var ADDRESS_IN_LIBRARY = /^(<unknown at .*>|[^(]*[^ (]\+0x[0-9a-f]+)$/;
var PLACEHOLDER = /^(fun_[0-9a-f]+|<unknown in .*>|<name omitted>|<\S+ ELF section in .*>)$/;
var ENTRY_POINTS = [
  // Linux, Android and macOS
  "start|EntryPoint|start_main|(GI_+)?clone3?|start_thread|libc_start_\\w+|libc_init|start_context",
  "thread_start|pthread_start|start_wqthread|dl_start\\w*",
  // Windows
  "RtlUserThreadStart|BaseThreadInitThunk|LdrInitializeThunk|RtlUserFiberStart",
  // Go, which also switches to a stack of its own for the scheduler and the collector
  "runtime\\.(goexit|mstart|mcall|morestack|systemstack|rt0_go)",
  // Coroutine libraries
  "make_fcontext|\\w*(coroutine|coro|fiber|context)_(entry|start|trampoline)|caml_runstack"
];
var SUFFIX = "($|[(@]|\\.(abi0|cold|part|isra|constprop))";
var ENTRY_POINT = new RegExp(`^_*(${ENTRY_POINTS.join("|")})${SUFFIX}`);
var MAIN = new RegExp(`^_*w?(main|WinMain)${SUFFIX}`);
var isResumption = (name) => name === "AsyncFunctionNext" || name === "InterpretGeneratorResume";
function traitsOfUnresolved(name) {
  const first = name[0];
  if (first === "0" && ADDRESS.test(name)) return 16 /* unresolved */ | 32 /* lacksSymbols */ | 1 /* native */;
  if ((first === "<" || first === "f") && PLACEHOLDER.test(name)) {
    return 16 /* unresolved */ | 32 /* lacksSymbols */ | 64 /* placeholder */;
  }
  const isGap = (first === "<" || endsInOffset(name)) && ADDRESS_IN_LIBRARY.test(name);
  return isGap || name === "" ? 16 /* unresolved */ : 0;
}
function endsInOffset(name) {
  let at = name.length - 1;
  while (at > 0 && isHexDigit(name.charCodeAt(at))) at--;
  return at > 0 && name[at] === "x";
}
var isHexDigit = (code) => code >= 48 && code <= 57 || code >= 97 && code <= 102;
var isUnresolvedName = (name) => traitsOfUnresolved(name) !== 0;
function traitsOfName(name, isJs) {
  if (isResumption(name)) return 2 /* js */ | 512 /* resumption */;
  if (isJs) return 2 /* js */;
  if (MAIN.test(name)) return 128 /* entryPoint */ | 256 /* main */;
  return ENTRY_POINT.test(name) ? 128 /* entryPoint */ : traitsOfUnresolved(name);
}

// symbolicator/highlights/frame-names.ts
var LONGEST_TEXT = 300;
function shorten(text2) {
  return text2.length > LONGEST_TEXT ? `${text2.slice(0, LONGEST_TEXT - 1)}\u2026` : text2;
}
var FrameNames = class {
  constructor(tables) {
    this.tables = tables;
    const { frames, funcs, libs, strings } = tables;
    this.firstNamelessKey = funcs.length * 2;
    this.keyCount = this.firstNamelessKey + libs.values.length + 1;
    this.keys = uncleared(Int32Array, frames.length);
    this.frameOfKey = zeros(Int32Array, this.keyCount);
    const nameless = findNameless(funcs.columns.name.subarray(0, funcs.length), strings.values);
    const { func, lib, inlineDepth } = frames.columns;
    assignKeys(this.keys, this.frameOfKey, nameless, func, lib, inlineDepth);
  }
  tables;
  /** Every key is below this. */
  keyCount;
  /** Per frame. A function has one key where it is called and one where it is inlined. Nameless code has one per library. */
  keys;
  firstNamelessKey;
  frameOfKey;
  describe(key) {
    const { frames, funcs, libs, strings } = this.tables;
    const frame = this.frameOfKey[key];
    const lib = libs.values[frames.columns.lib[frame]];
    const library = lib && shorten(lib.debugName || lib.name) || void 0;
    if (key >= this.firstNamelessKey) {
      return {
        name: library ? `no symbol in ${library}` : "code outside any library",
        kind: "unresolved",
        library
      };
    }
    const func = frames.columns.func[frame];
    const native = key % 2 === 1 ? "inline" : "native";
    const kind = funcs.columns.isJS[func] === 1 ? "js" : lib ? native : "label";
    return { name: shorten(strings.values[funcs.columns.name[func]] ?? ""), kind, library };
  }
  fileOf(key) {
    const { funcs, sources } = this.tables;
    const source = key < this.firstNamelessKey ? sources.values[funcs.columns.source[key >> 1]] : void 0;
    return source && shorten(source.filename);
  }
};
function findNameless(nameOfFunc, strings) {
  const nameless = uncleared(Uint8Array, nameOfFunc.length);
  for (let func = 0; func < nameless.length; func++) {
    nameless[func] = +isUnresolvedName(strings[nameOfFunc[func]] ?? "");
  }
  return nameless;
}
function assignKeys(keys, frameOfKey, nameless, func, lib, inlineDepth) {
  for (let frame = 0; frame < keys.length; frame++) {
    const ofLibrary = nameless.length * 2 + lib[frame] + 1;
    const ofFunction = func[frame] * 2 + (inlineDepth[frame] > 0 ? 1 : 0);
    keys[frame] = nameless[func[frame]] === 1 ? ofLibrary : ofFunction;
    frameOfKey[keys[frame]] = frame;
  }
}

// symbolicator/highlights/largest.ts
function largest(values, count) {
  const left = values.slice();
  const best = [];
  for (let index; best.length < count && (index = indexOfLargest(left)) >= 0; left[index] = 0)
    best.push(index);
  return best;
}
function indexOfLargest(values) {
  let best = -1;
  for (let index = 0, toBeat = 0; index < values.length; index++) {
    if (values[index] > toBeat) toBeat = values[best = index];
  }
  return best;
}

// symbolicator/highlights/totals.ts
function totalsOfStacks(prefix, weightOfStack) {
  const totals = copyAs(Float64Array, weightOfStack);
  for (let stack = totals.length - 1; stack >= 0; stack--) {
    if (prefix[stack] !== NONE) totals[prefix[stack]] += totals[stack];
  }
  return totals;
}
function totalsOfKeys({ sampledLength: length, prefix, frame }, totals, names, keys) {
  const rankOfKey = uncleared(Int8Array, names.keyCount).fill(NONE);
  keys.forEach((key, rank) => rankOfKey[key] = rank);
  const sums = new Float64Array(keys.length);
  addOutermost(prefix, frame, totals, names.keys, rankOfKey, zeros(Uint16Array, length), sums);
  return sums;
}
function addOutermost(prefix, frame, totals, keyOfFrame, rankOfKey, seen, sums) {
  for (let stack = 0; stack < seen.length; stack++) {
    if (totals[stack] === 0) continue;
    const above = prefix[stack] === NONE ? 0 : seen[prefix[stack]];
    const rank = rankOfKey[keyOfFrame[frame[stack]]];
    seen[stack] = rank === NONE ? above : above | 1 << rank;
    if (seen[stack] !== above) sums[rank] += totals[stack];
  }
}

// symbolicator/highlights/hottest.ts
var MOST_FUNCTIONS = 10;
var MOST_INLINED = 6;
var LEAST_SHARE = { function: 1e-3, inlined: 0.05 };
var Code = class _Code {
  constructor(key, depth) {
    this.key = key;
    this.depth = depth;
  }
  key;
  depth;
  weight = 0;
  lines = /* @__PURE__ */ new Map();
  inlined = /* @__PURE__ */ new Map();
  /** Counts a stack's frames from this code's own, which is the last, inwards. */
  add(frames, weight, tables, names) {
    const line = tables.frames.columns.line[frames.pop()];
    this.weight += weight;
    if (line > 0) this.lines.set(line, (this.lines.get(line) ?? 0) + weight);
    if (frames.length === 0 || this.depth === MOST_INLINED) return;
    const key = names.keys[frames[frames.length - 1]];
    if (!this.inlined.has(key)) this.inlined.set(key, new _Code(key, this.depth + 1));
    this.inlined.get(key).add(frames, weight, tables, names);
  }
  /** All that was inlined here, each before what was inlined into it, heaviest first. */
  descendants() {
    const heaviestFirst = [...this.inlined.values()].sort((a, b) => b.weight - a.weight);
    return heaviestFirst.flatMap((code) => [code, ...code.descendants()]);
  }
};
function findHottest(tables, weights, totalOfStack, names) {
  const { sampledLength: length, prefix, frame } = tables.stacks;
  const [holder, ownWeight] = [uncleared(Int32Array, length), zeros(Float64Array, names.keyCount)];
  weighHolders(
    prefix,
    frame,
    tables.frames.columns.inlineDepth,
    names.keys,
    weights.ofStack,
    holder,
    ownWeight
  );
  const keys = largest(ownWeight, MOST_FUNCTIONS).filter(
    (key) => ownWeight[key] >= weights.total * LEAST_SHARE.function
  );
  const hot = keys.map((key) => weighCode(key, holder, weights.ofStack, tables, names));
  const describe2 = ({ key, lines, weight }) => {
    const file = names.fileOf(key);
    const [hottestLine] = [...lines].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return {
      name: names.describe(key).name,
      ...file && { file, ...hottestLine && { line: hottestLine[0] } },
      share: shareOf(weight, weights.total)
    };
  };
  const totals = totalsOfKeys(tables.stacks, totalOfStack, names, keys);
  return hot.map((code, index) => ({
    ...names.describe(code.key),
    ...describe2(code),
    total: shareOf(totals[index], weights.total),
    inlined: heaviestInlined(code).map((inner) => ({ ...describe2(inner), depth: inner.depth }))
  }));
}
function weighCode(key, holder, weightOfStack, tables, names) {
  const code = new Code(key, 0);
  for (let stack = -1; (stack = holder.indexOf(key, stack + 1)) >= 0; ) {
    if (weightOfStack[stack] > 0) code.add(inlinedFrames(tables, stack), weightOfStack[stack], tables, names);
  }
  return code;
}
function weighHolders(prefix, frame, inlineDepth, keyOfFrame, weightOfStack, holder, ownWeight) {
  for (let stack = 0; stack < holder.length; stack++) {
    const isInlined = inlineDepth[frame[stack]] > 0 && prefix[stack] !== NONE;
    holder[stack] = isInlined ? holder[prefix[stack]] : keyOfFrame[frame[stack]];
    ownWeight[holder[stack]] += weightOfStack[stack];
  }
}
function inlinedFrames({ stacks: { prefix, frame }, frames }, stack) {
  const found = [frame[stack]];
  for (let at = stack; frames.columns.inlineDepth[frame[at]] > 0 && prefix[at] !== NONE; ) {
    found.push(frame[at = prefix[at]]);
  }
  return found;
}
function heaviestInlined(holder) {
  const codes = holder.descendants().filter(({ weight }) => weight >= holder.weight * LEAST_SHARE.inlined);
  const kept = new Set(codes.toSorted((a, b) => b.weight - a.weight).slice(0, MOST_INLINED));
  return codes.filter((code) => kept.has(code));
}

// symbolicator/highlights/measure.ts
var MOST_THREADS = 20;
function measureHighlights(profile) {
  const weights = weighSamples(profile);
  const names = new FrameNames(profile.tables);
  const totals = totalsOfStacks(profile.tables.stacks.prefix, weights.ofStack);
  const tree = buildCallTree(profile.tables.stacks, totals, names, weights.total * NARROWEST_SHARE);
  return {
    weighting: weights.weighting,
    threads: largest(weights.ofThread, MOST_THREADS).map((index) => ({
      pid: String(profile.threads[index].info.pid),
      tid: String(profile.threads[index].info.tid),
      share: shareOf(weights.ofThread[index], weights.total)
    })),
    hottest: findHottest(profile.tables, weights, totals, names),
    flame: pruneFlame(tree, weights.total, names),
    libraries: librariesWithFrames(profile)
  };
}
function librariesWithFrames({ tables: { frames, libs } }) {
  const hasFrames = new Uint8Array(libs.values.length);
  markLibraries(frames.columns.lib.subarray(0, frames.length), hasFrames);
  return libs.values.filter((_, lib) => hasFrames[lib]);
}
function markLibraries(libOfFrame, marks) {
  for (let frame = 0; frame < libOfFrame.length; frame++) {
    if (libOfFrame[frame] !== NONE) marks[libOfFrame[frame]] = 1;
  }
}

// symbolicator/formats.ts
var FORMATS = {
  reads: { gecko: { min: 27, max: 36 }, processed: { min: 49, max: 70 } },
  writes: 70
};

// symbolicator/json/file-bytes.ts
var import_node_fs = require("node:fs");

// node_modules/minizlib/dist/esm/index.js
var import_assert = __toESM(require("assert"), 1);
var import_buffer = require("buffer");

// node_modules/minipass/dist/esm/index.js
var import_node_events = require("node:events");
var import_node_stream = __toESM(require("node:stream"), 1);
var import_node_string_decoder = require("node:string_decoder");
var proc = typeof process === "object" && process ? process : {
  stdout: null,
  stderr: null
};
var isStream = (s) => !!s && typeof s === "object" && (s instanceof Minipass || s instanceof import_node_stream.default || isReadable(s) || isWritable(s));
var isReadable = (s) => !!s && typeof s === "object" && s instanceof import_node_events.EventEmitter && typeof s.pipe === "function" && // node core Writable streams have a pipe() method, but it throws
s.pipe !== import_node_stream.default.Writable.prototype.pipe;
var isWritable = (s) => !!s && typeof s === "object" && s instanceof import_node_events.EventEmitter && typeof s.write === "function" && typeof s.end === "function";
var EOF = /* @__PURE__ */ Symbol("EOF");
var MAYBE_EMIT_END = /* @__PURE__ */ Symbol("maybeEmitEnd");
var EMITTED_END = /* @__PURE__ */ Symbol("emittedEnd");
var EMITTING_END = /* @__PURE__ */ Symbol("emittingEnd");
var EMITTED_ERROR = /* @__PURE__ */ Symbol("emittedError");
var CLOSED = /* @__PURE__ */ Symbol("closed");
var READ = /* @__PURE__ */ Symbol("read");
var FLUSH = /* @__PURE__ */ Symbol("flush");
var FLUSHCHUNK = /* @__PURE__ */ Symbol("flushChunk");
var ENCODING = /* @__PURE__ */ Symbol("encoding");
var DECODER = /* @__PURE__ */ Symbol("decoder");
var FLOWING = /* @__PURE__ */ Symbol("flowing");
var PAUSED = /* @__PURE__ */ Symbol("paused");
var RESUME = /* @__PURE__ */ Symbol("resume");
var BUFFER = /* @__PURE__ */ Symbol("buffer");
var PIPES = /* @__PURE__ */ Symbol("pipes");
var BUFFERLENGTH = /* @__PURE__ */ Symbol("bufferLength");
var BUFFERPUSH = /* @__PURE__ */ Symbol("bufferPush");
var BUFFERSHIFT = /* @__PURE__ */ Symbol("bufferShift");
var OBJECTMODE = /* @__PURE__ */ Symbol("objectMode");
var DESTROYED = /* @__PURE__ */ Symbol("destroyed");
var ERROR = /* @__PURE__ */ Symbol("error");
var EMITDATA = /* @__PURE__ */ Symbol("emitData");
var EMITEND = /* @__PURE__ */ Symbol("emitEnd");
var EMITEND2 = /* @__PURE__ */ Symbol("emitEnd2");
var ASYNC = /* @__PURE__ */ Symbol("async");
var ABORT = /* @__PURE__ */ Symbol("abort");
var ABORTED = /* @__PURE__ */ Symbol("aborted");
var SIGNAL = /* @__PURE__ */ Symbol("signal");
var DATALISTENERS = /* @__PURE__ */ Symbol("dataListeners");
var DISCARDED = /* @__PURE__ */ Symbol("discarded");
var defer = (fn) => Promise.resolve().then(fn);
var nodefer = (fn) => fn();
var isEndish = (ev) => ev === "end" || ev === "finish" || ev === "prefinish";
var isArrayBufferLike = (b) => b instanceof ArrayBuffer || !!b && typeof b === "object" && b.constructor && b.constructor.name === "ArrayBuffer" && b.byteLength >= 0;
var isArrayBufferView = (b) => !Buffer.isBuffer(b) && ArrayBuffer.isView(b);
var Pipe = class {
  src;
  dest;
  opts;
  ondrain;
  constructor(src, dest, opts) {
    this.src = src;
    this.dest = dest;
    this.opts = opts;
    this.ondrain = () => src[RESUME]();
    this.dest.on("drain", this.ondrain);
  }
  unpipe() {
    this.dest.removeListener("drain", this.ondrain);
  }
  // only here for the prototype
  /* c8 ignore start */
  proxyErrors(_er) {
  }
  /* c8 ignore stop */
  end() {
    this.unpipe();
    if (this.opts.end)
      this.dest.end();
  }
};
var PipeProxyErrors = class extends Pipe {
  unpipe() {
    this.src.removeListener("error", this.proxyErrors);
    super.unpipe();
  }
  constructor(src, dest, opts) {
    super(src, dest, opts);
    this.proxyErrors = (er) => this.dest.emit("error", er);
    src.on("error", this.proxyErrors);
  }
};
var isObjectModeOptions = (o) => !!o.objectMode;
var isEncodingOptions = (o) => !o.objectMode && !!o.encoding && o.encoding !== "buffer";
var Minipass = class extends import_node_events.EventEmitter {
  [FLOWING] = false;
  [PAUSED] = false;
  [PIPES] = [];
  [BUFFER] = [];
  [OBJECTMODE];
  [ENCODING];
  [ASYNC];
  [DECODER];
  [EOF] = false;
  [EMITTED_END] = false;
  [EMITTING_END] = false;
  [CLOSED] = false;
  [EMITTED_ERROR] = null;
  [BUFFERLENGTH] = 0;
  [DESTROYED] = false;
  [SIGNAL];
  [ABORTED] = false;
  [DATALISTENERS] = 0;
  [DISCARDED] = false;
  /**
   * true if the stream can be written
   */
  writable = true;
  /**
   * true if the stream can be read
   */
  readable = true;
  /**
   * If `RType` is Buffer, then options do not need to be provided.
   * Otherwise, an options object must be provided to specify either
   * {@link Minipass.SharedOptions.objectMode} or
   * {@link Minipass.SharedOptions.encoding}, as appropriate.
   */
  constructor(...args) {
    const options = args[0] || {};
    super();
    if (options.objectMode && typeof options.encoding === "string") {
      throw new TypeError("Encoding and objectMode may not be used together");
    }
    if (isObjectModeOptions(options)) {
      this[OBJECTMODE] = true;
      this[ENCODING] = null;
    } else if (isEncodingOptions(options)) {
      this[ENCODING] = options.encoding;
      this[OBJECTMODE] = false;
    } else {
      this[OBJECTMODE] = false;
      this[ENCODING] = null;
    }
    this[ASYNC] = !!options.async;
    this[DECODER] = this[ENCODING] ? new import_node_string_decoder.StringDecoder(this[ENCODING]) : null;
    if (options && options.debugExposeBuffer === true) {
      Object.defineProperty(this, "buffer", { get: () => this[BUFFER] });
    }
    if (options && options.debugExposePipes === true) {
      Object.defineProperty(this, "pipes", { get: () => this[PIPES] });
    }
    const { signal } = options;
    if (signal) {
      this[SIGNAL] = signal;
      if (signal.aborted) {
        this[ABORT]();
      } else {
        signal.addEventListener("abort", () => this[ABORT]());
      }
    }
  }
  /**
   * The amount of data stored in the buffer waiting to be read.
   *
   * For Buffer strings, this will be the total byte length.
   * For string encoding streams, this will be the string character length,
   * according to JavaScript's `string.length` logic.
   * For objectMode streams, this is a count of the items waiting to be
   * emitted.
   */
  get bufferLength() {
    return this[BUFFERLENGTH];
  }
  /**
   * The `BufferEncoding` currently in use, or `null`
   */
  get encoding() {
    return this[ENCODING];
  }
  /**
   * @deprecated - This is a read only property
   */
  set encoding(_enc) {
    throw new Error("Encoding must be set at instantiation time");
  }
  /**
   * @deprecated - Encoding may only be set at instantiation time
   */
  setEncoding(_enc) {
    throw new Error("Encoding must be set at instantiation time");
  }
  /**
   * True if this is an objectMode stream
   */
  get objectMode() {
    return this[OBJECTMODE];
  }
  /**
   * @deprecated - This is a read-only property
   */
  set objectMode(_om) {
    throw new Error("objectMode must be set at instantiation time");
  }
  /**
   * true if this is an async stream
   */
  get ["async"]() {
    return this[ASYNC];
  }
  /**
   * Set to true to make this stream async.
   *
   * Once set, it cannot be unset, as this would potentially cause incorrect
   * behavior.  Ie, a sync stream can be made async, but an async stream
   * cannot be safely made sync.
   */
  set ["async"](a) {
    this[ASYNC] = this[ASYNC] || !!a;
  }
  // drop everything and get out of the flow completely
  [ABORT]() {
    this[ABORTED] = true;
    this.emit("abort", this[SIGNAL]?.reason);
    this.destroy(this[SIGNAL]?.reason);
  }
  /**
   * True if the stream has been aborted.
   */
  get aborted() {
    return this[ABORTED];
  }
  /**
   * No-op setter. Stream aborted status is set via the AbortSignal provided
   * in the constructor options.
   */
  set aborted(_) {
  }
  write(chunk, encoding, cb) {
    if (this[ABORTED])
      return false;
    if (this[EOF])
      throw new Error("write after end");
    if (this[DESTROYED]) {
      this.emit("error", Object.assign(new Error("Cannot call write after a stream was destroyed"), { code: "ERR_STREAM_DESTROYED" }));
      return true;
    }
    if (typeof encoding === "function") {
      cb = encoding;
      encoding = "utf8";
    }
    if (!encoding)
      encoding = "utf8";
    const fn = this[ASYNC] ? defer : nodefer;
    if (!this[OBJECTMODE] && !Buffer.isBuffer(chunk)) {
      if (isArrayBufferView(chunk)) {
        chunk = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
      } else if (isArrayBufferLike(chunk)) {
        chunk = Buffer.from(chunk);
      } else if (typeof chunk !== "string") {
        throw new Error("Non-contiguous data written to non-objectMode stream");
      }
    }
    if (this[OBJECTMODE]) {
      if (this[FLOWING] && this[BUFFERLENGTH] !== 0)
        this[FLUSH](true);
      if (this[FLOWING])
        this.emit("data", chunk);
      else
        this[BUFFERPUSH](chunk);
      if (this[BUFFERLENGTH] !== 0)
        this.emit("readable");
      if (cb)
        fn(cb);
      return this[FLOWING];
    }
    if (!chunk.length) {
      if (this[BUFFERLENGTH] !== 0)
        this.emit("readable");
      if (cb)
        fn(cb);
      return this[FLOWING];
    }
    if (typeof chunk === "string" && // unless it is a string already ready for us to use
    !(encoding === this[ENCODING] && !this[DECODER]?.lastNeed)) {
      chunk = Buffer.from(chunk, encoding);
    }
    if (Buffer.isBuffer(chunk) && this[ENCODING]) {
      chunk = this[DECODER].write(chunk);
    }
    if (this[FLOWING] && this[BUFFERLENGTH] !== 0)
      this[FLUSH](true);
    if (this[FLOWING])
      this.emit("data", chunk);
    else
      this[BUFFERPUSH](chunk);
    if (this[BUFFERLENGTH] !== 0)
      this.emit("readable");
    if (cb)
      fn(cb);
    return this[FLOWING];
  }
  /**
   * Low-level explicit read method.
   *
   * In objectMode, the argument is ignored, and one item is returned if
   * available.
   *
   * `n` is the number of bytes (or in the case of encoding streams,
   * characters) to consume. If `n` is not provided, then the entire buffer
   * is returned, or `null` is returned if no data is available.
   *
   * If `n` is greater that the amount of data in the internal buffer,
   * then `null` is returned.
   */
  read(n) {
    if (this[DESTROYED])
      return null;
    this[DISCARDED] = false;
    if (this[BUFFERLENGTH] === 0 || n === 0 || n && n > this[BUFFERLENGTH]) {
      this[MAYBE_EMIT_END]();
      return null;
    }
    if (this[OBJECTMODE])
      n = null;
    if (this[BUFFER].length > 1 && !this[OBJECTMODE]) {
      this[BUFFER] = [
        this[ENCODING] ? this[BUFFER].join("") : Buffer.concat(this[BUFFER], this[BUFFERLENGTH])
      ];
    }
    const ret = this[READ](n || null, this[BUFFER][0]);
    this[MAYBE_EMIT_END]();
    return ret;
  }
  [READ](n, chunk) {
    if (this[OBJECTMODE])
      this[BUFFERSHIFT]();
    else {
      const c = chunk;
      if (n === c.length || n === null)
        this[BUFFERSHIFT]();
      else if (typeof c === "string") {
        this[BUFFER][0] = c.slice(n);
        chunk = c.slice(0, n);
        this[BUFFERLENGTH] -= n;
      } else {
        this[BUFFER][0] = c.subarray(n);
        chunk = c.subarray(0, n);
        this[BUFFERLENGTH] -= n;
      }
    }
    this.emit("data", chunk);
    if (!this[BUFFER].length && !this[EOF])
      this.emit("drain");
    return chunk;
  }
  end(chunk, encoding, cb) {
    if (typeof chunk === "function") {
      cb = chunk;
      chunk = void 0;
    }
    if (typeof encoding === "function") {
      cb = encoding;
      encoding = "utf8";
    }
    if (chunk !== void 0)
      this.write(chunk, encoding);
    if (cb)
      this.once("end", cb);
    this[EOF] = true;
    this.writable = false;
    if (this[FLOWING] || !this[PAUSED])
      this[MAYBE_EMIT_END]();
    return this;
  }
  // don't let the internal resume be overwritten
  [RESUME]() {
    if (this[DESTROYED])
      return;
    if (!this[DATALISTENERS] && !this[PIPES].length) {
      this[DISCARDED] = true;
    }
    this[PAUSED] = false;
    this[FLOWING] = true;
    this.emit("resume");
    if (this[BUFFER].length)
      this[FLUSH]();
    else if (this[EOF])
      this[MAYBE_EMIT_END]();
    else
      this.emit("drain");
  }
  /**
   * Resume the stream if it is currently in a paused state
   *
   * If called when there are no pipe destinations or `data` event listeners,
   * this will place the stream in a "discarded" state, where all data will
   * be thrown away. The discarded state is removed if a pipe destination or
   * data handler is added, if pause() is called, or if any synchronous or
   * asynchronous iteration is started.
   */
  resume() {
    return this[RESUME]();
  }
  /**
   * Pause the stream
   */
  pause() {
    this[FLOWING] = false;
    this[PAUSED] = true;
    this[DISCARDED] = false;
  }
  /**
   * true if the stream has been forcibly destroyed
   */
  get destroyed() {
    return this[DESTROYED];
  }
  /**
   * true if the stream is currently in a flowing state, meaning that
   * any writes will be immediately emitted.
   */
  get flowing() {
    return this[FLOWING];
  }
  /**
   * true if the stream is currently in a paused state
   */
  get paused() {
    return this[PAUSED];
  }
  [BUFFERPUSH](chunk) {
    if (this[OBJECTMODE])
      this[BUFFERLENGTH] += 1;
    else
      this[BUFFERLENGTH] += chunk.length;
    this[BUFFER].push(chunk);
  }
  [BUFFERSHIFT]() {
    if (this[OBJECTMODE])
      this[BUFFERLENGTH] -= 1;
    else
      this[BUFFERLENGTH] -= this[BUFFER][0].length;
    return this[BUFFER].shift();
  }
  [FLUSH](noDrain = false) {
    do {
    } while (this[FLUSHCHUNK](this[BUFFERSHIFT]()) && this[BUFFER].length);
    if (!noDrain && !this[BUFFER].length && !this[EOF])
      this.emit("drain");
  }
  [FLUSHCHUNK](chunk) {
    this.emit("data", chunk);
    return this[FLOWING];
  }
  /**
   * Pipe all data emitted by this stream into the destination provided.
   *
   * Triggers the flow of data.
   */
  pipe(dest, opts) {
    if (this[DESTROYED])
      return dest;
    this[DISCARDED] = false;
    const ended = this[EMITTED_END];
    opts = opts || {};
    if (dest === proc.stdout || dest === proc.stderr)
      opts.end = false;
    else
      opts.end = opts.end !== false;
    opts.proxyErrors = !!opts.proxyErrors;
    if (ended) {
      if (opts.end)
        dest.end();
    } else {
      this[PIPES].push(!opts.proxyErrors ? new Pipe(this, dest, opts) : new PipeProxyErrors(this, dest, opts));
      if (this[ASYNC])
        defer(() => this[RESUME]());
      else
        this[RESUME]();
    }
    return dest;
  }
  /**
   * Fully unhook a piped destination stream.
   *
   * If the destination stream was the only consumer of this stream (ie,
   * there are no other piped destinations or `'data'` event listeners)
   * then the flow of data will stop until there is another consumer or
   * {@link Minipass#resume} is explicitly called.
   */
  unpipe(dest) {
    const p = this[PIPES].find((p2) => p2.dest === dest);
    if (p) {
      if (this[PIPES].length === 1) {
        if (this[FLOWING] && this[DATALISTENERS] === 0) {
          this[FLOWING] = false;
        }
        this[PIPES] = [];
      } else
        this[PIPES].splice(this[PIPES].indexOf(p), 1);
      p.unpipe();
    }
  }
  /**
   * Alias for {@link Minipass#on}
   */
  addListener(ev, handler) {
    return this.on(ev, handler);
  }
  /**
   * Mostly identical to `EventEmitter.on`, with the following
   * behavior differences to prevent data loss and unnecessary hangs:
   *
   * - Adding a 'data' event handler will trigger the flow of data
   *
   * - Adding a 'readable' event handler when there is data waiting to be read
   *   will cause 'readable' to be emitted immediately.
   *
   * - Adding an 'endish' event handler ('end', 'finish', etc.) which has
   *   already passed will cause the event to be emitted immediately and all
   *   handlers removed.
   *
   * - Adding an 'error' event handler after an error has been emitted will
   *   cause the event to be re-emitted immediately with the error previously
   *   raised.
   */
  on(ev, handler) {
    const ret = super.on(ev, handler);
    if (ev === "data") {
      this[DISCARDED] = false;
      this[DATALISTENERS]++;
      if (!this[PIPES].length && !this[FLOWING]) {
        this[RESUME]();
      }
    } else if (ev === "readable" && this[BUFFERLENGTH] !== 0) {
      super.emit("readable");
    } else if (isEndish(ev) && this[EMITTED_END]) {
      super.emit(ev);
      this.removeAllListeners(ev);
    } else if (ev === "error" && this[EMITTED_ERROR]) {
      const h = handler;
      if (this[ASYNC])
        defer(() => h.call(this, this[EMITTED_ERROR]));
      else
        h.call(this, this[EMITTED_ERROR]);
    }
    return ret;
  }
  /**
   * Alias for {@link Minipass#off}
   */
  removeListener(ev, handler) {
    return this.off(ev, handler);
  }
  /**
   * Mostly identical to `EventEmitter.off`
   *
   * If a 'data' event handler is removed, and it was the last consumer
   * (ie, there are no pipe destinations or other 'data' event listeners),
   * then the flow of data will stop until there is another consumer or
   * {@link Minipass#resume} is explicitly called.
   */
  off(ev, handler) {
    const ret = super.off(ev, handler);
    if (ev === "data") {
      this[DATALISTENERS] = this.listeners("data").length;
      if (this[DATALISTENERS] === 0 && !this[DISCARDED] && !this[PIPES].length) {
        this[FLOWING] = false;
      }
    }
    return ret;
  }
  /**
   * Mostly identical to `EventEmitter.removeAllListeners`
   *
   * If all 'data' event handlers are removed, and they were the last consumer
   * (ie, there are no pipe destinations), then the flow of data will stop
   * until there is another consumer or {@link Minipass#resume} is explicitly
   * called.
   */
  removeAllListeners(ev) {
    const ret = super.removeAllListeners(ev);
    if (ev === "data" || ev === void 0) {
      this[DATALISTENERS] = 0;
      if (!this[DISCARDED] && !this[PIPES].length) {
        this[FLOWING] = false;
      }
    }
    return ret;
  }
  /**
   * true if the 'end' event has been emitted
   */
  get emittedEnd() {
    return this[EMITTED_END];
  }
  [MAYBE_EMIT_END]() {
    if (!this[EMITTING_END] && !this[EMITTED_END] && !this[DESTROYED] && this[BUFFER].length === 0 && this[EOF]) {
      this[EMITTING_END] = true;
      this.emit("end");
      this.emit("prefinish");
      this.emit("finish");
      if (this[CLOSED])
        this.emit("close");
      this[EMITTING_END] = false;
    }
  }
  /**
   * Mostly identical to `EventEmitter.emit`, with the following
   * behavior differences to prevent data loss and unnecessary hangs:
   *
   * If the stream has been destroyed, and the event is something other
   * than 'close' or 'error', then `false` is returned and no handlers
   * are called.
   *
   * If the event is 'end', and has already been emitted, then the event
   * is ignored. If the stream is in a paused or non-flowing state, then
   * the event will be deferred until data flow resumes. If the stream is
   * async, then handlers will be called on the next tick rather than
   * immediately.
   *
   * If the event is 'close', and 'end' has not yet been emitted, then
   * the event will be deferred until after 'end' is emitted.
   *
   * If the event is 'error', and an AbortSignal was provided for the stream,
   * and there are no listeners, then the event is ignored, matching the
   * behavior of node core streams in the presense of an AbortSignal.
   *
   * If the event is 'finish' or 'prefinish', then all listeners will be
   * removed after emitting the event, to prevent double-firing.
   */
  emit(ev, ...args) {
    const data = args[0];
    if (ev !== "error" && ev !== "close" && ev !== DESTROYED && this[DESTROYED]) {
      return false;
    } else if (ev === "data") {
      return !this[OBJECTMODE] && !data ? false : this[ASYNC] ? (defer(() => this[EMITDATA](data)), true) : this[EMITDATA](data);
    } else if (ev === "end") {
      return this[EMITEND]();
    } else if (ev === "close") {
      this[CLOSED] = true;
      if (!this[EMITTED_END] && !this[DESTROYED])
        return false;
      const ret2 = super.emit("close");
      this.removeAllListeners("close");
      return ret2;
    } else if (ev === "error") {
      this[EMITTED_ERROR] = data;
      super.emit(ERROR, data);
      const ret2 = !this[SIGNAL] || this.listeners("error").length ? super.emit("error", data) : false;
      this[MAYBE_EMIT_END]();
      return ret2;
    } else if (ev === "resume") {
      const ret2 = super.emit("resume");
      this[MAYBE_EMIT_END]();
      return ret2;
    } else if (ev === "finish" || ev === "prefinish") {
      const ret2 = super.emit(ev);
      this.removeAllListeners(ev);
      return ret2;
    }
    const ret = super.emit(ev, ...args);
    this[MAYBE_EMIT_END]();
    return ret;
  }
  [EMITDATA](data) {
    for (const p of this[PIPES]) {
      if (p.dest.write(data) === false)
        this.pause();
    }
    const ret = this[DISCARDED] ? false : super.emit("data", data);
    this[MAYBE_EMIT_END]();
    return ret;
  }
  [EMITEND]() {
    if (this[EMITTED_END])
      return false;
    this[EMITTED_END] = true;
    this.readable = false;
    return this[ASYNC] ? (defer(() => this[EMITEND2]()), true) : this[EMITEND2]();
  }
  [EMITEND2]() {
    if (this[DECODER]) {
      const data = this[DECODER].end();
      if (data) {
        for (const p of this[PIPES]) {
          p.dest.write(data);
        }
        if (!this[DISCARDED])
          super.emit("data", data);
      }
    }
    for (const p of this[PIPES]) {
      p.end();
    }
    const ret = super.emit("end");
    this.removeAllListeners("end");
    return ret;
  }
  /**
   * Return a Promise that resolves to an array of all emitted data once
   * the stream ends.
   */
  async collect() {
    const buf = Object.assign([], {
      dataLength: 0
    });
    if (!this[OBJECTMODE])
      buf.dataLength = 0;
    const p = this.promise();
    this.on("data", (c) => {
      buf.push(c);
      if (!this[OBJECTMODE])
        buf.dataLength += c.length;
    });
    await p;
    return buf;
  }
  /**
   * Return a Promise that resolves to the concatenation of all emitted data
   * once the stream ends.
   *
   * Not allowed on objectMode streams.
   */
  async concat() {
    if (this[OBJECTMODE]) {
      throw new Error("cannot concat in objectMode");
    }
    const buf = await this.collect();
    return this[ENCODING] ? buf.join("") : Buffer.concat(buf, buf.dataLength);
  }
  /**
   * Return a void Promise that resolves once the stream ends.
   */
  async promise() {
    return new Promise((resolve, reject) => {
      this.on(DESTROYED, () => reject(new Error("stream destroyed")));
      this.on("error", (er) => reject(er));
      this.on("end", () => resolve());
    });
  }
  /**
   * Asynchronous `for await of` iteration.
   *
   * This will continue emitting all chunks until the stream terminates.
   */
  [Symbol.asyncIterator]() {
    this[DISCARDED] = false;
    let stopped = false;
    const stop = async () => {
      this.pause();
      stopped = true;
      return { value: void 0, done: true };
    };
    const next = () => {
      if (stopped)
        return stop();
      const res = this.read();
      if (res !== null)
        return Promise.resolve({ done: false, value: res });
      if (this[EOF])
        return stop();
      let resolve;
      let reject;
      const onerr = (er) => {
        this.off("data", ondata);
        this.off("end", onend);
        this.off(DESTROYED, ondestroy);
        stop();
        reject(er);
      };
      const ondata = (value) => {
        this.off("error", onerr);
        this.off("end", onend);
        this.off(DESTROYED, ondestroy);
        this.pause();
        resolve({ value, done: !!this[EOF] });
      };
      const onend = () => {
        this.off("error", onerr);
        this.off("data", ondata);
        this.off(DESTROYED, ondestroy);
        stop();
        resolve({ done: true, value: void 0 });
      };
      const ondestroy = () => onerr(new Error("stream destroyed"));
      return new Promise((res2, rej) => {
        reject = rej;
        resolve = res2;
        this.once(DESTROYED, ondestroy);
        this.once("error", onerr);
        this.once("end", onend);
        this.once("data", ondata);
      });
    };
    return {
      next,
      throw: stop,
      return: stop,
      [Symbol.asyncIterator]() {
        return this;
      },
      [Symbol.asyncDispose]: async () => {
      }
    };
  }
  /**
   * Synchronous `for of` iteration.
   *
   * The iteration will terminate when the internal buffer runs out, even
   * if the stream has not yet terminated.
   */
  [Symbol.iterator]() {
    this[DISCARDED] = false;
    let stopped = false;
    const stop = () => {
      this.pause();
      this.off(ERROR, stop);
      this.off(DESTROYED, stop);
      this.off("end", stop);
      stopped = true;
      return { done: true, value: void 0 };
    };
    const next = () => {
      if (stopped)
        return stop();
      const value = this.read();
      return value === null ? stop() : { done: false, value };
    };
    this.once("end", stop);
    this.once(ERROR, stop);
    this.once(DESTROYED, stop);
    return {
      next,
      throw: stop,
      return: stop,
      [Symbol.iterator]() {
        return this;
      },
      [Symbol.dispose]: () => {
      }
    };
  }
  /**
   * Destroy a stream, preventing it from being used for any further purpose.
   *
   * If the stream has a `close()` method, then it will be called on
   * destruction.
   *
   * After destruction, any attempt to write data, read data, or emit most
   * events will be ignored.
   *
   * If an error argument is provided, then it will be emitted in an
   * 'error' event.
   */
  destroy(er) {
    if (this[DESTROYED]) {
      if (er)
        this.emit("error", er);
      else
        this.emit(DESTROYED);
      return this;
    }
    this[DESTROYED] = true;
    this[DISCARDED] = true;
    this[BUFFER].length = 0;
    this[BUFFERLENGTH] = 0;
    const wc = this;
    if (typeof wc.close === "function" && !this[CLOSED])
      wc.close();
    if (er)
      this.emit("error", er);
    else
      this.emit(DESTROYED);
    return this;
  }
  /**
   * Alias for {@link isStream}
   *
   * Former export location, maintained for backwards compatibility.
   *
   * @deprecated
   */
  static get isStream() {
    return isStream;
  }
};

// node_modules/minizlib/dist/esm/index.js
var realZlib2 = __toESM(require("zlib"), 1);

// node_modules/minizlib/dist/esm/constants.js
var import_zlib = __toESM(require("zlib"), 1);
var realZlibConstants = import_zlib.default.constants || { ZLIB_VERNUM: 4736 };
var constants = Object.freeze(Object.assign(/* @__PURE__ */ Object.create(null), {
  Z_NO_FLUSH: 0,
  Z_PARTIAL_FLUSH: 1,
  Z_SYNC_FLUSH: 2,
  Z_FULL_FLUSH: 3,
  Z_FINISH: 4,
  Z_BLOCK: 5,
  Z_OK: 0,
  Z_STREAM_END: 1,
  Z_NEED_DICT: 2,
  Z_ERRNO: -1,
  Z_STREAM_ERROR: -2,
  Z_DATA_ERROR: -3,
  Z_MEM_ERROR: -4,
  Z_BUF_ERROR: -5,
  Z_VERSION_ERROR: -6,
  Z_NO_COMPRESSION: 0,
  Z_BEST_SPEED: 1,
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1,
  Z_FILTERED: 1,
  Z_HUFFMAN_ONLY: 2,
  Z_RLE: 3,
  Z_FIXED: 4,
  Z_DEFAULT_STRATEGY: 0,
  DEFLATE: 1,
  INFLATE: 2,
  GZIP: 3,
  GUNZIP: 4,
  DEFLATERAW: 5,
  INFLATERAW: 6,
  UNZIP: 7,
  BROTLI_DECODE: 8,
  BROTLI_ENCODE: 9,
  Z_MIN_WINDOWBITS: 8,
  Z_MAX_WINDOWBITS: 15,
  Z_DEFAULT_WINDOWBITS: 15,
  Z_MIN_CHUNK: 64,
  Z_MAX_CHUNK: Infinity,
  Z_DEFAULT_CHUNK: 16384,
  Z_MIN_MEMLEVEL: 1,
  Z_MAX_MEMLEVEL: 9,
  Z_DEFAULT_MEMLEVEL: 8,
  Z_MIN_LEVEL: -1,
  Z_MAX_LEVEL: 9,
  Z_DEFAULT_LEVEL: -1,
  BROTLI_OPERATION_PROCESS: 0,
  BROTLI_OPERATION_FLUSH: 1,
  BROTLI_OPERATION_FINISH: 2,
  BROTLI_OPERATION_EMIT_METADATA: 3,
  BROTLI_MODE_GENERIC: 0,
  BROTLI_MODE_TEXT: 1,
  BROTLI_MODE_FONT: 2,
  BROTLI_DEFAULT_MODE: 0,
  BROTLI_MIN_QUALITY: 0,
  BROTLI_MAX_QUALITY: 11,
  BROTLI_DEFAULT_QUALITY: 11,
  BROTLI_MIN_WINDOW_BITS: 10,
  BROTLI_MAX_WINDOW_BITS: 24,
  BROTLI_LARGE_MAX_WINDOW_BITS: 30,
  BROTLI_DEFAULT_WINDOW: 22,
  BROTLI_MIN_INPUT_BLOCK_BITS: 16,
  BROTLI_MAX_INPUT_BLOCK_BITS: 24,
  BROTLI_PARAM_MODE: 0,
  BROTLI_PARAM_QUALITY: 1,
  BROTLI_PARAM_LGWIN: 2,
  BROTLI_PARAM_LGBLOCK: 3,
  BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING: 4,
  BROTLI_PARAM_SIZE_HINT: 5,
  BROTLI_PARAM_LARGE_WINDOW: 6,
  BROTLI_PARAM_NPOSTFIX: 7,
  BROTLI_PARAM_NDIRECT: 8,
  BROTLI_DECODER_RESULT_ERROR: 0,
  BROTLI_DECODER_RESULT_SUCCESS: 1,
  BROTLI_DECODER_RESULT_NEEDS_MORE_INPUT: 2,
  BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT: 3,
  BROTLI_DECODER_PARAM_DISABLE_RING_BUFFER_REALLOCATION: 0,
  BROTLI_DECODER_PARAM_LARGE_WINDOW: 1,
  BROTLI_DECODER_NO_ERROR: 0,
  BROTLI_DECODER_SUCCESS: 1,
  BROTLI_DECODER_NEEDS_MORE_INPUT: 2,
  BROTLI_DECODER_NEEDS_MORE_OUTPUT: 3,
  BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_NIBBLE: -1,
  BROTLI_DECODER_ERROR_FORMAT_RESERVED: -2,
  BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_META_NIBBLE: -3,
  BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_ALPHABET: -4,
  BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_SAME: -5,
  BROTLI_DECODER_ERROR_FORMAT_CL_SPACE: -6,
  BROTLI_DECODER_ERROR_FORMAT_HUFFMAN_SPACE: -7,
  BROTLI_DECODER_ERROR_FORMAT_CONTEXT_MAP_REPEAT: -8,
  BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_1: -9,
  BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_2: -10,
  BROTLI_DECODER_ERROR_FORMAT_TRANSFORM: -11,
  BROTLI_DECODER_ERROR_FORMAT_DICTIONARY: -12,
  BROTLI_DECODER_ERROR_FORMAT_WINDOW_BITS: -13,
  BROTLI_DECODER_ERROR_FORMAT_PADDING_1: -14,
  BROTLI_DECODER_ERROR_FORMAT_PADDING_2: -15,
  BROTLI_DECODER_ERROR_FORMAT_DISTANCE: -16,
  BROTLI_DECODER_ERROR_DICTIONARY_NOT_SET: -19,
  BROTLI_DECODER_ERROR_INVALID_ARGUMENTS: -20,
  BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MODES: -21,
  BROTLI_DECODER_ERROR_ALLOC_TREE_GROUPS: -22,
  BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MAP: -25,
  BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_1: -26,
  BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_2: -27,
  BROTLI_DECODER_ERROR_ALLOC_BLOCK_TYPE_TREES: -30,
  BROTLI_DECODER_ERROR_UNREACHABLE: -31
}, realZlibConstants));

// node_modules/minizlib/dist/esm/index.js
var OriginalBufferConcat = import_buffer.Buffer.concat;
var desc = Object.getOwnPropertyDescriptor(import_buffer.Buffer, "concat");
var noop = (args) => args;
var passthroughBufferConcat = desc?.writable === true || desc?.set !== void 0 ? (makeNoOp) => {
  import_buffer.Buffer.concat = makeNoOp ? noop : OriginalBufferConcat;
} : (_) => {
};
var _superWrite = /* @__PURE__ */ Symbol("_superWrite");
var ZlibError = class extends Error {
  code;
  errno;
  constructor(err, origin) {
    super("zlib: " + err.message, { cause: err });
    this.code = err.code;
    this.errno = err.errno;
    if (!this.code)
      this.code = "ZLIB_ERROR";
    this.message = "zlib: " + err.message;
    Error.captureStackTrace(this, origin ?? this.constructor);
  }
  get name() {
    return "ZlibError";
  }
};
var _flushFlag = /* @__PURE__ */ Symbol("flushFlag");
var ZlibBase = class extends Minipass {
  #sawError = false;
  #ended = false;
  #flushFlag;
  #finishFlushFlag;
  #fullFlushFlag;
  #handle;
  #onError;
  get sawError() {
    return this.#sawError;
  }
  get handle() {
    return this.#handle;
  }
  /* c8 ignore start */
  get flushFlag() {
    return this.#flushFlag;
  }
  /* c8 ignore stop */
  constructor(opts, mode) {
    if (!opts || typeof opts !== "object")
      throw new TypeError("invalid options for ZlibBase constructor");
    super(opts);
    this.#flushFlag = opts.flush ?? 0;
    this.#finishFlushFlag = opts.finishFlush ?? 0;
    this.#fullFlushFlag = opts.fullFlushFlag ?? 0;
    if (typeof realZlib2[mode] !== "function") {
      throw new TypeError("Compression method not supported: " + mode);
    }
    try {
      this.#handle = new realZlib2[mode](opts);
    } catch (er) {
      throw new ZlibError(er, this.constructor);
    }
    this.#onError = (err) => {
      if (this.#sawError)
        return;
      this.#sawError = true;
      this.close();
      this.emit("error", err);
    };
    this.#handle?.on("error", (er) => this.#onError(new ZlibError(er)));
    this.once("end", () => this.close);
  }
  close() {
    if (this.#handle) {
      this.#handle.close();
      this.#handle = void 0;
      this.emit("close");
    }
  }
  reset() {
    if (!this.#sawError) {
      (0, import_assert.default)(this.#handle, "zlib binding closed");
      return this.#handle.reset?.();
    }
  }
  flush(flushFlag) {
    if (this.ended)
      return;
    if (typeof flushFlag !== "number")
      flushFlag = this.#fullFlushFlag;
    this.write(Object.assign(import_buffer.Buffer.alloc(0), { [_flushFlag]: flushFlag }));
  }
  end(chunk, encoding, cb) {
    if (typeof chunk === "function") {
      cb = chunk;
      encoding = void 0;
      chunk = void 0;
    }
    if (typeof encoding === "function") {
      cb = encoding;
      encoding = void 0;
    }
    if (chunk) {
      if (encoding)
        this.write(chunk, encoding);
      else
        this.write(chunk);
    }
    this.flush(this.#finishFlushFlag);
    this.#ended = true;
    return super.end(cb);
  }
  get ended() {
    return this.#ended;
  }
  // overridden in the gzip classes to do portable writes
  [_superWrite](data) {
    return super.write(data);
  }
  write(chunk, encoding, cb) {
    if (typeof encoding === "function")
      cb = encoding, encoding = "utf8";
    if (typeof chunk === "string")
      chunk = import_buffer.Buffer.from(chunk, encoding);
    if (this.#sawError)
      return;
    (0, import_assert.default)(this.#handle, "zlib binding closed");
    const nativeHandle = this.#handle._handle;
    const originalNativeClose = nativeHandle.close;
    nativeHandle.close = () => {
    };
    const originalClose = this.#handle.close;
    this.#handle.close = () => {
    };
    passthroughBufferConcat(true);
    let result = void 0;
    try {
      const flushFlag = typeof chunk[_flushFlag] === "number" ? chunk[_flushFlag] : this.#flushFlag;
      result = this.#handle._processChunk(chunk, flushFlag);
      passthroughBufferConcat(false);
    } catch (err) {
      passthroughBufferConcat(false);
      this.#onError(new ZlibError(err, this.write));
    } finally {
      if (this.#handle) {
        ;
        this.#handle._handle = nativeHandle;
        nativeHandle.close = originalNativeClose;
        this.#handle.close = originalClose;
        this.#handle.removeAllListeners("error");
      }
    }
    if (this.#handle)
      this.#handle.on("error", (er) => this.#onError(new ZlibError(er, this.write)));
    let writeReturn;
    if (result) {
      if (Array.isArray(result) && result.length > 0) {
        const r = result[0];
        writeReturn = this[_superWrite](import_buffer.Buffer.from(r));
        for (let i = 1; i < result.length; i++) {
          writeReturn = this[_superWrite](result[i]);
        }
      } else {
        writeReturn = this[_superWrite](import_buffer.Buffer.from(result));
      }
    }
    if (cb)
      cb();
    return writeReturn;
  }
};
var Zlib = class extends ZlibBase {
  #level;
  #strategy;
  constructor(opts, mode) {
    opts = opts || {};
    opts.flush = opts.flush || constants.Z_NO_FLUSH;
    opts.finishFlush = opts.finishFlush || constants.Z_FINISH;
    opts.fullFlushFlag = constants.Z_FULL_FLUSH;
    super(opts, mode);
    this.#level = opts.level;
    this.#strategy = opts.strategy;
  }
  params(level, strategy) {
    if (this.sawError)
      return;
    if (!this.handle)
      throw new Error("cannot switch params when binding is closed");
    if (!this.handle.params)
      throw new Error("not supported in this implementation");
    if (this.#level !== level || this.#strategy !== strategy) {
      this.flush(constants.Z_SYNC_FLUSH);
      (0, import_assert.default)(this.handle, "zlib binding closed");
      const origFlush = this.handle.flush;
      this.handle.flush = (flushFlag, cb) => {
        if (typeof flushFlag === "function") {
          cb = flushFlag;
          flushFlag = this.flushFlag;
        }
        this.flush(flushFlag);
        cb?.();
      };
      try {
        ;
        this.handle.params(level, strategy);
      } finally {
        this.handle.flush = origFlush;
      }
      if (this.handle) {
        this.#level = level;
        this.#strategy = strategy;
      }
    }
  }
};
var Gzip = class extends Zlib {
  #portable;
  constructor(opts) {
    super(opts, "Gzip");
    this.#portable = opts && !!opts.portable;
  }
  [_superWrite](data) {
    if (!this.#portable)
      return super[_superWrite](data);
    this.#portable = false;
    data[9] = 255;
    return super[_superWrite](data);
  }
};
var Gunzip = class extends Zlib {
  constructor(opts) {
    super(opts, "Gunzip");
  }
};

// symbolicator/is-gzip.ts
function isGzip(head) {
  return head[0] === 31 && head[1] === 139;
}

// symbolicator/profile-error.ts
var ProfileError = class extends Error {
  name = "ProfileError";
};
var WriteError = class extends Error {
  name = "WriteError";
  constructor(cause) {
    super(messageOf(cause), { cause });
  }
};
function messageOf(error) {
  return error?.message ?? String(error);
}
function describeUnreadable(file, error) {
  const fromSystem = typeof error?.syscall === "string";
  const nextStep = fromSystem ? "Check its path and permissions." : "Check that its program finished writing it, and capture it again.";
  return `${file} can't be read: ${messageOf(error)}. ${nextStep}`;
}

// symbolicator/json/file-bytes.ts
function withFileBytes(file, use) {
  const fd = (0, import_node_fs.openSync)(file, "r");
  try {
    const magic = Buffer.alloc(2);
    (0, import_node_fs.readSync)(fd, magic, 0, 2, 0);
    const gzip = isGzip(magic);
    return use(gzip ? gunzipped(chunksOf(fd, 32 * 1024)) : chunksOf(fd, 256 * 1024), gzip);
  } finally {
    (0, import_node_fs.closeSync)(fd);
  }
}
function chunksOf(fd, size) {
  const chunk = Buffer.allocUnsafeSlow(size);
  return () => {
    const length = (0, import_node_fs.readSync)(fd, chunk);
    return length > 0 ? chunk.subarray(0, length) : void 0;
  };
}
function gunzipped(nextPacked) {
  const gunzip = new Gunzip({ chunkSize: MIB });
  const ready = [];
  let packedBytes = 0;
  let unpackedBytes = 0;
  let ended = false;
  let failure;
  gunzip.on("error", (error) => failure ??= error);
  gunzip.on("data", (chunk) => {
    unpackedBytes += chunk.length;
    if (chunk.length > 0) ready.push(chunk);
  });
  return () => {
    while (ready.length === 0 && !ended) {
      const packed = nextPacked();
      packedBytes += packed?.length ?? 0;
      if (packed) gunzip.write(packed);
      else gunzip.end();
      ended = !packed;
      if (failure) {
        throw new ProfileError(
          `its gzip data is cut off or damaged by byte ${packedBytes} (${messageOf(failure)})`
        );
      }
      checkUnpackedSize(packedBytes, unpackedBytes);
    }
    return ready.shift();
  };
}
function checkUnpackedSize(packed, unpacked) {
  if (unpacked > MAX_UNPACKED_BYTES) {
    throw new ProfileError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MIB / 1024} GiB`);
  }
  if (isTooDense(packed, unpacked)) throw new ProfileError(TOO_DENSE);
}

// symbolicator/json/bytes.ts
function viewOf({ buffer, byteOffset, length }) {
  return new DataView(buffer, byteOffset, length);
}

// symbolicator/json/tokens.ts
var Tokens = class {
  kinds;
  starts;
  ends;
  /** A number's value; NaN, 1 or 0 for null, true or false; the count of a string's escapes. */
  values;
  constructor(capacity) {
    this.kinds = new Uint8Array(capacity + 1).fill(7 /* Spent */);
    this.starts = new Int32Array(capacity);
    this.ends = new Int32Array(capacity);
    this.values = new Float64Array(capacity);
  }
};

// symbolicator/json/tokenizer.ts
var POWERS_OF_TEN = Float64Array.of(1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);
var byByte = (valueOf) => new Uint8Array(256).map((_, byte) => valueOf(String.fromCharCode(byte)));
var ESCAPE_LENGTHS = byByte((letter) => letter === "u" ? 6 : '"\\/bfnrt'.includes(letter) ? 2 : 0);
var IS_HEX_DIGIT = byByte((character) => Number(/[0-9a-f]/i.test(character)));
var Tokenizer = class {
  /** Where the next scan begins. */
  pos = 0;
  /** The byte that ended the latest scan: `pos`, or one within the token that begins there. */
  stuckAt = 0;
  next = 1 /* Value */;
  depth = 0;
  /** By depth: the byte that closes the array or object. */
  closers = new Uint8Array(MAX_DEPTH + 1);
  /**
   * Fills `tokens`, and gives their count. Zeros must follow the text: they stop every loop as a stray byte would,
   * so none needs a bounds check. A number that reaches `openEnd` may go on there, and is not taken.
   */
  scan(bytes, view, openEnd, tokens) {
    const { kinds, starts, ends, values } = tokens;
    const { closers } = this;
    let { pos, next, depth } = this;
    let closer = closers[depth];
    let afterComma = closer === 125 /* CloseObject */ ? 2 /* Key */ : 1 /* Value */;
    let afterValue = depth > 0 ? 4 /* Comma */ | 16 /* Close */ : 0;
    let start = pos;
    let count = 0;
    let lastLong = -1;
    while (count < starts.length) {
      let byte = view.getUint8(pos);
      if (byte === 44 /* Comma */ && next & 4 /* Comma */) {
        next = afterComma;
        byte = view.getUint8(++pos);
      } else if (byte === 58 /* Colon */ && next === 8 /* Colon */) {
        next = 1 /* Value */;
        byte = view.getUint8(++pos);
      }
      start = pos;
      let kind;
      let value = 0;
      if (byte === 34 /* Quote */ && next & (1 /* Value */ | 2 /* Key */)) {
        for (pos++; ; ) {
          const word = view.getInt32(pos, true);
          const below2 = (word ^ 572662306 /* Quotes */) - 16843009 /* Ones */ | (word ^ 1549556828 /* Backslashes */) - 16843009 /* Ones */ | word - 538976288 /* Spaces */;
          const stops = below2 & ~word & 2155905152 /* HighBits */;
          if (stops === 0) {
            pos += 4;
            continue;
          }
          pos += 31 - Math.clz32(stops & -stops) >> 3;
          if (view.getUint8(pos) !== 92 /* Backslash */) break;
          let escape2 = ESCAPE_LENGTHS[view.getUint8(pos + 1)];
          for (let at = 2; at < escape2; at++) escape2 *= IS_HEX_DIGIT[view.getUint8(pos + at)];
          if (escape2 === 0) break;
          pos += escape2;
          value++;
        }
        if (view.getUint8(pos) !== 34 /* Quote */) break;
        pos++;
        kind = 2 /* String */;
        next = next & 2 /* Key */ ? 8 /* Colon */ : afterValue;
      } else if (next & 16 /* Close */ && byte === closer) {
        pos++;
        closer = closers[--depth];
        afterComma = closer === 125 /* CloseObject */ ? 2 /* Key */ : 1 /* Value */;
        if (depth === 0) afterValue = 0;
        kind = 5 /* Close */;
        next = afterValue;
      } else if (byte <= 32 /* Space */) {
        while (byte === 32 /* Space */ || byte === 10 /* LineFeed */ || byte === 13 /* Return */ || byte === 9 /* Tab */)
          byte = view.getUint8(++pos);
        if (pos === start) break;
        continue;
      } else if (!(next & 1 /* Value */)) {
        break;
      } else if (byte <= 57 /* Nine */) {
        const first = byte === 45 /* Minus */ ? ++pos : pos;
        let digits = 0;
        for (; (byte = view.getUint8(pos) - 48 /* Zero */) >>> 0 < 10; pos++)
          digits = Math.imul(digits, 10) + byte | 0;
        if (pos === first || pos > first + 1 && view.getUint8(first) === 48 /* Zero */) break;
        let isShort = pos - first <= 9 /* Int32 */;
        value = digits;
        if (view.getUint8(pos) === 46 /* Dot */) {
          const fraction = ++pos;
          for (digits = 0; (byte = view.getUint8(pos) - 48 /* Zero */) >>> 0 < 10; pos++)
            digits = Math.imul(digits, 10) + byte | 0;
          if (pos === fraction) break;
          isShort &&= pos - fraction <= 9 /* Int32 */ && pos - first <= 15 /* Exact */;
          const scale = POWERS_OF_TEN[isShort ? pos - fraction : 0];
          value = (value * scale + digits) / scale;
        }
        if (first > start) value = -value;
        byte = view.getUint8(pos);
        const hasExponent = byte === 101 /* LowerE */ || byte === 69 /* UpperE */;
        if (hasExponent) {
          byte = view.getUint8(++pos);
          const exponent = byte === 43 /* Plus */ || byte === 45 /* Minus */ ? ++pos : pos;
          while (view.getUint8(pos) >= 48 /* Zero */ && view.getUint8(pos) <= 57 /* Nine */) pos++;
          if (pos === exponent) break;
        }
        if (pos === openEnd) break;
        if (hasExponent || !isShort) {
          value = NaN;
          lastLong = count;
        }
        kind = 0 /* Number */;
        next = afterValue;
      } else if (byte === 91 /* OpenArray */ || byte === 123 /* OpenObject */) {
        if (depth === MAX_DEPTH) break;
        pos++;
        closers[++depth] = closer = byte === 91 /* OpenArray */ ? 93 /* CloseArray */ : 125 /* CloseObject */;
        afterComma = byte === 91 /* OpenArray */ ? 1 /* Value */ : 2 /* Key */;
        afterValue = 4 /* Comma */ | 16 /* Close */;
        kind = byte === 91 /* OpenArray */ ? 3 /* OpenArray */ : 4 /* OpenObject */;
        next = afterComma | 16 /* Close */;
      } else {
        const word = view.getInt32(pos, true);
        const isFalse = word === 1936482662 /* Fals */ && view.getUint8(pos + 4) === 101 /* LowerE */;
        if (!isFalse && word !== 1819047278 /* Null */ && word !== 1702195828 /* True */) break;
        value = isFalse ? 0 : word === 1702195828 /* True */ ? 1 : NaN;
        pos += isFalse ? 5 : 4;
        kind = 1 /* Literal */;
        next = afterValue;
      }
      kinds[count] = kind;
      starts[count] = start;
      ends[count] = pos;
      values[count++] = value;
      start = pos;
    }
    kinds[count] = 7 /* Spent */;
    readLongNumbers(bytes, tokens, lastLong);
    this.pos = start;
    this.stuckAt = pos;
    this.next = next;
    this.depth = depth;
    return count;
  }
};
function readLongNumbers(bytes, { kinds, starts, ends, values }, last) {
  for (let at = 0; at <= last; at++) {
    if (Number.isNaN(values[at]) && kinds[at] === 0 /* Number */)
      values[at] = longNumber(bytes, starts[at], ends[at]);
  }
}
function longNumber(bytes, start, end) {
  let value = 0;
  let pos = start;
  for (; bytes[pos] >= 48 /* Zero */ && bytes[pos] <= 57 /* Nine */; pos++)
    value = value * 10 + (bytes[pos] - 48 /* Zero */);
  return pos === end && end - start <= 15 /* Exact */ ? value : Number(bytes.toString("latin1", start, end));
}
var EVERY_BRANCH = Buffer.from(
  `[${'{"a\\n\\u00e9": [-1.5e+3, 2E4, 0, 12345678901234567.25, true, false, null, {}]},\r\n	'.repeat(8)}1\0\0\0\0`
);
new Tokenizer().scan(EVERY_BRANCH, viewOf(EVERY_BRANCH), -1, new Tokens(128));

// symbolicator/json/faults.ts
var LONGEST_UNIT = 6;
var LITERALS = ["null", "true", "false"];
function failAtFault({ pos, stuckAt, next, depth, closers }, window) {
  const first = String.fromCharCode(window.bytes[pos]);
  const rest = window.bytes.toString("latin1", stuckAt, Math.min(stuckAt + LONGEST_UNIT, window.end));
  if (stuckAt > pos && first === '"') {
    const isCutOff = /^\\(u[0-9a-f]{0,3})?$/i.test(rest);
    failExpecting("a character or a valid escape", window, isCutOff ? window.end : stuckAt);
  }
  if (stuckAt > pos) failExpecting("a valid number", window, stuckAt < window.end ? pos : stuckAt);
  if (next & 1 /* Value */) {
    if (first === "[" || first === "{")
      window.fail(`the JSON is nested deeper than the limit of ${MAX_DEPTH}`, pos);
    const literal = LITERALS.find((word) => word[0] === first);
    const matching = literal ? [...literal].findIndex((letter, i) => letter !== rest[i]) : 0;
    failExpecting(literal ?? "a JSON value", window, pos + matching);
  }
  if (next & 4 /* Comma */) failExpecting(`',' or '${String.fromCharCode(closers[depth])}'`, window, pos);
  failExpecting(
    next & 2 /* Key */ ? "a string" : next & 8 /* Colon */ ? "':'" : "the end of the file",
    window,
    pos
  );
}
function failExpecting(what, window, pos) {
  if (pos >= window.end) window.fail("the JSON is cut off", window.end);
  const byte = window.bytes[pos];
  const printable = byte > 32 /* Space */ && byte < 127;
  const found = printable ? `'${String.fromCharCode(byte)}'` : `byte 0x${byte.toString(16)}`;
  window.fail(`expected ${what} but found ${found}`, pos);
}

// symbolicator/json/window.ts
var ZEROS = 8;
var LONGEST_COPY = 4 * MIB;
var Window = class {
  bytes;
  view;
  end;
  /** The offset of `bytes[0]` in the whole text. */
  base = 0;
  /** Whether the window reaches to the end of the text. */
  isLast;
  /** -1 outside a capture. */
  captureStart = -1;
  /** The line that `base` is in, and that line's offset. */
  line = 1;
  lineOffset = 0;
  /** Whether a capture has taken a part of `bytes`. */
  isTaken = false;
  /** Absent if the window holds the whole text from the start. */
  nextChunk;
  /** A whole text comes with the zeros after it. */
  constructor(text2) {
    this.nextChunk = typeof text2 === "function" ? text2 : void 0;
    this.bytes = typeof text2 === "function" ? Buffer.alloc(ZEROS) : text2;
    this.view = viewOf(this.bytes);
    this.end = this.bytes.length - ZEROS;
    this.isLast = !this.nextChunk;
  }
  /** Reads on, and keeps what lies from `pos`. Gives the new place of `pos`. */
  advance(pos) {
    const unfinished = this.end - pos;
    if (unfinished > MAX_TOKEN_BYTES)
      this.fail(`a value is longer than the limit of ${MAX_TOKEN_BYTES / MIB} MiB`, pos);
    const passed = this.captureStart < 0 ? pos : this.captureStart;
    if (pos - passed > MAX_CAPTURED_BYTES)
      this.fail(`a table is larger than the limit of ${MAX_CAPTURED_BYTES / MIB} MiB`, passed);
    this.drop(passed);
    const enough = pos - passed + Math.min(unfinished * 2, MAX_TOKEN_BYTES);
    while (this.end <= enough && !this.isLast) this.append(this.nextChunk());
    this.bytes.fill(0, this.end, this.end + ZEROS);
    return pos - passed;
  }
  /** Keeps all from `pos` on, until `endCapture`. Captures don't nest. */
  beginCapture(pos) {
    this.captureStart = pos;
  }
  endCapture(pos) {
    const text2 = this.bytes.subarray(this.captureStart, pos);
    this.captureStart = -1;
    if (this.nextChunk && text2.length <= LONGEST_COPY) return Buffer.from(text2);
    this.isTaken = true;
    return text2;
  }
  /** Throws an error that names the place of `pos`. */
  fail(cause, pos) {
    const offset = this.base + pos;
    this.countLines(pos);
    throw new ProfileError(
      `${cause} at line ${this.line}, column ${offset - this.lineOffset + 1} (byte ${offset})`
    );
  }
  drop(count) {
    if (count === 0) return;
    this.countLines(count);
    if (this.isTaken) this.moveTo(Buffer.allocUnsafe(this.end - count + ZEROS), count);
    else this.bytes.copyWithin(0, count, this.end);
    this.base += count;
    this.end -= count;
    if (this.captureStart > 0) this.captureStart = 0;
  }
  countLines(end) {
    const text2 = this.bytes.subarray(0, end);
    for (let at = text2.indexOf(10 /* LineFeed */); at >= 0; at = text2.indexOf(10 /* LineFeed */, at + 1)) {
      this.line++;
      this.lineOffset = this.base + at + 1;
    }
  }
  append(chunk) {
    this.isLast = !chunk;
    if (!chunk) return;
    const end = this.end + chunk.length;
    if (end + ZEROS > this.bytes.length) this.moveTo(Buffer.allocUnsafe(end * 2 + ZEROS), 0);
    this.bytes.set(chunk, this.end);
    this.end = end;
  }
  moveTo(bytes, from) {
    this.bytes.copy(bytes, 0, from, this.end);
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.isTaken = false;
  }
};

// symbolicator/json/words.ts
var Words = class {
  /** `add` gives the id of a string whose spelling is new. */
  constructor(add2) {
    this.add = add2;
  }
  add;
  slots = new Int32Array(16 * 4 /* Size */);
  count = 0;
  spellings = new Int32Array(16);
  spellingsLength = 0;
  /** For the JSON string, quotes included, that lies at `start`. */
  idOf(window, start, length) {
    const { slots, spellings } = this;
    const { view } = window;
    const last = start + (length - 1 & ~3);
    const tail = fourBytes(view, last, start + length - last);
    let hash = tail;
    for (let pos = start; pos < last; pos += 4)
      hash = Math.imul(hash ^ hash >>> 15 ^ view.getInt32(pos, true), 739982445);
    hash = Math.imul(hash ^ hash >>> 15, 739982445);
    hash ^= hash >>> 15;
    const mask = slots.length - 4 /* Size */;
    let slot = hash & mask;
    for (; slots[slot + 0 /* Length */] > 0; slot = slot + 4 /* Size */ & mask) {
      if (slots[slot + 1 /* Hash */] !== hash || slots[slot + 0 /* Length */] !== length) continue;
      let pos = start;
      let at = slots[slot + 2 /* Spelling */];
      for (; pos < last && spellings[at] === view.getInt32(pos, true); pos += 4) at++;
      if (pos === last && spellings[at] === tail) return slots[slot + 3 /* Id */];
    }
    return this.learn(window, start, length, hash, slot);
  }
  learn({ bytes, view }, start, length, hash, slot) {
    const text2 = bytes.toString("utf8", start + 1, start + length - 1);
    const id = this.add(text2.includes("\\") ? JSON.parse(`"${text2}"`) : text2);
    const { slots } = this;
    slots[slot + 0 /* Length */] = length;
    slots[slot + 1 /* Hash */] = hash;
    slots[slot + 2 /* Spelling */] = this.spellingsLength;
    slots[slot + 3 /* Id */] = id;
    while (this.spellingsLength + length / 4 > this.spellings.length)
      this.spellings = enlarged(this.spellings);
    for (let i = 0; i < length; i += 4)
      this.spellings[this.spellingsLength++] = fourBytes(view, start + i, length - i);
    if (++this.count * 2 * 4 /* Size */ > slots.length)
      this.slots = rehashed(slots, slots.length * 4, 4 /* Size */);
    return id;
  }
};
function fourBytes(view, at, left) {
  const word = view.getInt32(at, true);
  return left >= 4 ? word : word & (1 << left * 8) - 1;
}

// symbolicator/json/reader.ts
var BATCH_TOKENS = 2048;
var NOT_A_NUMBER = Infinity;
var JsonReader = class _JsonReader {
  window;
  tokens;
  /** The index of the next token. */
  at = 0;
  tokenizer = new Tokenizer();
  texts = [];
  words = new Words((text2) => this.texts.push(text2) - 1);
  constructor(text2, batchTokens = BATCH_TOKENS) {
    this.window = new Window(text2);
    this.tokens = new Tokens(batchTokens);
  }
  static of(chunks) {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    let next = 0;
    return new _JsonReader(() => chunks[next++], Math.min(length >> 3, BATCH_TOKENS) + 1);
  }
  /** Passes a byte order mark. */
  begin() {
    const { window, tokenizer } = this;
    while (window.end < 3 && !window.isLast) window.advance(0);
    const head = window.bytes.toString("hex", 0, 3);
    if (head === "efbbbf") tokenizer.pos = 3;
    if (/^(fffe|feff)/.test(head)) throw new ProfileError("it is encoded as UTF-16, and a profile is UTF-8");
    if (this.peek() === 6 /* End */) throw new ProfileError("the file is empty (no JSON at byte 0)");
  }
  /** After the one value, the tokenizer lets nothing pass but the end. */
  finish() {
    this.peek();
  }
  /** The kind of the next token. */
  peek() {
    const kind = this.tokens.kinds[this.at];
    return kind === 7 /* Spent */ ? this.nextBatch() : kind;
  }
  firstKey() {
    this.open(4 /* OpenObject */);
    return this.nextKey();
  }
  nextKey() {
    return this.nextItem() ? this.readWord() : void 0;
  }
  firstItem() {
    this.open(3 /* OpenArray */);
    return this.nextItem();
  }
  nextItem() {
    if (this.peek() !== 5 /* Close */) return true;
    this.at++;
    return false;
  }
  atContainer() {
    const kind = this.peek();
    return kind === 3 /* OpenArray */ || kind === 4 /* OpenObject */;
  }
  /** The string that `peek` has found. For keys and other strings that recur: each is remembered. */
  readWord() {
    return this.texts[this.readId(this.words)];
  }
  /** The id that `words` has for the string that `peek` has found. */
  readId(words) {
    const { starts, ends } = this.tokens;
    const at = this.at++;
    return words.idOf(this.window, starts[at], ends[at] - starts[at]);
  }
  /** Any value, as a table's cell: null becomes NaN, and a boolean 0 or 1. */
  readCell() {
    if (this.peek() <= 1 /* Literal */) return this.tokens.values[this.at++];
    this.skipValue();
    return NOT_A_NUMBER;
  }
  /** Adds the items of an array to `cells`. `readObject` may consume those that are objects, and give their cells. */
  readCells(cells2, readObject) {
    const { kinds, values } = this.tokens;
    this.open(3 /* OpenArray */);
    for (; ; ) {
      const room = cells2.reserve(kinds.length);
      let { length } = cells2;
      let { at } = this;
      while (kinds[at] <= 1 /* Literal */) room[length++] = values[at++];
      cells2.length = length;
      this.at = at;
      if (!this.nextItem()) return;
      cells2.push(readObject && kinds[this.at] === 4 /* OpenObject */ ? readObject() : this.readCell());
    }
  }
  /** Checks the next value, and builds nothing. */
  skipValue() {
    const { kinds } = this.tokens;
    let { at } = this;
    for (let depth = 0; ; ) {
      const kind = kinds[at++];
      if (kind === 7 /* Spent */) {
        at = 0;
        if (this.nextBatch() === 6 /* End */) break;
        continue;
      }
      if (kind === 5 /* Close */) depth--;
      else if (kind === 3 /* OpenArray */ || kind === 4 /* OpenObject */) depth++;
      if (depth === 0) break;
    }
    this.at = at;
  }
  /** Runs `consume`, which takes one value, and gives that value's text. */
  capture(consume) {
    this.peek();
    this.window.beginCapture(this.tokens.starts[this.at]);
    consume();
    return this.window.endCapture(this.tokens.ends[this.at - 1]);
  }
  /** During a capture: where in its text the token that `peek` has found begins. */
  captureOffset() {
    return this.tokens.starts[this.at] - this.window.captureStart;
  }
  /** During a capture: where in its text the token that was just taken ends. */
  capturedLength() {
    return this.tokens.ends[this.at - 1] - this.window.captureStart;
  }
  /** The next value as JSON text. */
  readRaw() {
    return this.capture(() => this.skipValue());
  }
  /** The next value as JSON.parse gives it. For small parts. */
  readValue() {
    return parseRaw(this.readRaw());
  }
  /** Throws an error that names the end of the token that was just taken. */
  fail(cause) {
    this.window.fail(cause, this.tokens.ends[this.at - 1]);
  }
  /** Replaces the spent tokens, and gives the kind of the first new one. A fault shows only when its turn comes. */
  nextBatch() {
    const { window, tokenizer, tokens } = this;
    this.at = 0;
    while (tokenizer.scan(window.bytes, window.view, window.isLast ? -1 : window.end, tokens) === 0) {
      if (!window.isLast && tokenizer.stuckAt + LONGEST_UNIT > window.end) {
        tokenizer.pos = window.advance(tokenizer.pos);
      } else if (tokenizer.pos === window.end && tokenizer.depth === 0) {
        return 6 /* End */;
      } else {
        failAtFault(tokenizer, window);
      }
    }
    return tokens.kinds[0];
  }
  open(kind) {
    if (this.peek() !== kind)
      failExpecting(
        kind === 3 /* OpenArray */ ? "an array" : "an object",
        this.window,
        this.tokens.starts[this.at]
      );
    this.at++;
  }
};
function parseRaw(text2) {
  if (text2.length > MAX_PARSED_BYTES) {
    throw new ProfileError(`one of its tables is larger than the limit of ${MAX_PARSED_BYTES / MIB} MiB`);
  }
  return JSON.parse(Buffer.from(text2.buffer, text2.byteOffset, text2.length).toString());
}

// symbolicator/model/checks.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function objectsOf(value, where) {
  if (value === void 0 || value === null) return [];
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw new ProfileError(`${where} is no list of objects`);
}
function required(value, where) {
  if (value === void 0) throw new ProfileError(`${where} is missing`);
  return value;
}
var isNoString = (value) => typeof value !== "string";
function parseStrings(text2, where) {
  const strings = parseRaw(required(text2, where));
  if (!Array.isArray(strings)) throw new ProfileError(`${where} is no list`);
  const bad = strings.findIndex(isNoString);
  if (bad >= 0) throw new ProfileError(`${where}[${bad}] is no string`);
  return strings;
}
function tableColumn(table, name, fallback = NONE) {
  const column2 = table.numbers[name];
  const values = uncleared(Float64Array, table.length);
  if (!column2) return values.fill(fallback);
  for (let row2 = 0; row2 < values.length; row2++)
    values[row2] = Number.isFinite(column2[row2]) ? column2[row2] : fallback;
  return values;
}
function indexColumn(table, name, { below: below2, optional, where }) {
  const column2 = table.numbers[name];
  if (!optional && table.length > 0) required(column2, `${where}.${name}`);
  const indexes = uncleared(Float64Array, table.length);
  if (!column2) return indexes.fill(NONE);
  for (let row2 = 0; row2 < table.length; row2++) {
    const index = column2[row2];
    if (isIndex(index, below2)) indexes[row2] = index;
    else if (optional && (index === NONE || Number.isNaN(index))) indexes[row2] = NONE;
    else badIndex(`${where}.${name}[${row2}]`, index, below2);
  }
  return indexes;
}
function isIndex(value, below2) {
  return value >= 0 && value < below2 && Number.isInteger(value);
}
function badIndex(where, index, below2) {
  const found = Number.isNaN(index) ? "null" : Number.isFinite(index) ? index : "no number";
  throw new ProfileError(`${where} is ${found}, but must be an index into a table of ${below2} rows`);
}
function stackOfMarker(stacks, index, where) {
  if (!isIndex(index, stacks.length)) badIndex(`the stack of a marker in ${where}`, index, stacks.length);
  return stacks.get(index | 0);
}
function checkCallersComeFirst(prefix, where) {
  for (let row2 = 0; row2 < prefix.length; row2++) {
    if (prefix[row2] >= row2) {
      throw new ProfileError(
        `${where} has a cycle or is out of order: stack ${row2} has stack ${prefix[row2]} as its caller`
      );
    }
  }
}

// symbolicator/json/write-numbers.ts
var MAX_NUMBER_LENGTH = 25;
var FOUR_DIGITS = new Int32Array(1e4);
for (let value = 0; value < FOUR_DIGITS.length; value++) {
  const higher = value === 0 ? 808464432 : FOUR_DIGITS[value / 10 | 0];
  FOUR_DIGITS[value] = higher >>> 8 | 48 /* Zero */ + value % 10 << 24;
}
var LEADING_ZEROS = new Uint8Array(1e4).fill(1, 0, 1e3).fill(2, 0, 100).fill(3, 0, 10);
function writeNumbers(view, at, values, nullValue) {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const whole = value | 0;
    if (whole === value && whole >= 0 && whole < 1e8) {
      const high = whole / 1e4 | 0;
      const lead = high > 0 ? high : whole;
      view.setInt32(at, FOUR_DIGITS[lead] >>> LEADING_ZEROS[lead] * 8, true);
      at += 4 - LEADING_ZEROS[lead];
      view.setInt32(at, FOUR_DIGITS[whole - high * 1e4], true);
      at += high > 0 ? 4 : 0;
    } else if (value === nullValue || Number.isNaN(value)) at = writeNull(view, at);
    else at = writeNumber(view, at, value);
    view.setUint8(at++, 44 /* Comma */);
  }
  return at;
}
function writeNumber(view, at, value) {
  const size = Math.abs(value);
  const whole = size | 0;
  const millionths = (size - whole) * 1e6 + 0.5 | 0;
  if (!(size < 2 ** 31 && (whole * 1e6 + millionths) / 1e6 === size))
    return writeAscii(view, at, JSON.stringify(value));
  view.setUint8(at, 45 /* Minus */);
  at = writeWhole(view, value < 0 ? at + 1 : at, whole);
  if (millionths === 0) return at;
  const high = millionths / 1e4 | 0;
  view.setInt32(at, FOUR_DIGITS[high] >>> 8 & ~255 | 46 /* Dot */, true);
  view.setInt32(at + 3, FOUR_DIGITS[millionths - high * 1e4], true);
  for (at += 7; view.getUint8(at - 1) === 48 /* Zero */; ) at--;
  return at;
}
function writeWhole(view, at, value) {
  const high = value / 1e4 | 0;
  if (high === 0) return writeShort(view, at, value);
  at = high < 1e4 ? writeShort(view, at, high) : writeWhole(view, at, high);
  view.setInt32(at, FOUR_DIGITS[value - high * 1e4], true);
  return at + 4;
}
function writeShort(view, at, value) {
  const zeros2 = LEADING_ZEROS[value];
  view.setInt32(at, FOUR_DIGITS[value] >>> zeros2 * 8, true);
  return at + 4 - zeros2;
}
function writeNull(view, at) {
  view.setInt32(at, 1819047278 /* Null */, true);
  return at + 4;
}
function writeAscii(view, at, text2) {
  for (let i = 0; i < text2.length; i++) view.setUint8(at + i, text2.charCodeAt(i));
  return at + text2.length;
}

// symbolicator/json/writer.ts
var NUMBERS_PER_STEP = 1024;
var LONG_COPY_BYTES = 512;
var STEP_BYTES = 16;
var JsonWriter = class {
  /** When `bytes` is full it goes to `spill`, or else is replaced by a larger buffer. */
  constructor(bytes = Buffer.allocUnsafe(256), spill) {
    this.bytes = bytes;
    this.spill = spill;
    this.view = viewOf(bytes);
  }
  bytes;
  spill;
  length = 0;
  view;
  written() {
    return this.bytes.subarray(0, this.length);
  }
  byte(byte) {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }
  ascii(text2) {
    if (text2.length > LONG_COPY_BYTES) return this.raw(Buffer.from(text2));
    this.reserve(text2.length);
    for (let i = 0; i < text2.length; i++) this.bytes[this.length++] = text2.charCodeAt(i);
  }
  raw(text2) {
    while (this.length + text2.length > this.bytes.length) {
      const room = this.bytes.length - this.length;
      this.raw(text2.subarray(0, room));
      text2 = text2.subarray(room);
      this.makeRoom(text2.length);
    }
    copyBytes(text2, this.bytes, this.length);
    this.length += text2.length;
  }
  /** Like `raw`, for one of many small parts of a text. */
  part(text2, start, end) {
    const length = end - start;
    if (length > LONG_COPY_BYTES || end + STEP_BYTES > text2.byteLength)
      return this.raw(new Uint8Array(text2.buffer, text2.byteOffset + start, length));
    this.reserve(length + STEP_BYTES);
    const { view } = this;
    for (let from = start, to = this.length; from < end; from += STEP_BYTES, to += STEP_BYTES) {
      view.setFloat64(to, text2.getFloat64(from, true), true);
      view.setFloat64(to + 8, text2.getFloat64(from + 8, true), true);
    }
    this.length += length;
  }
  value(value) {
    this.raw(toRaw(value));
  }
  /** NaN is written as null. Every other number reads back exactly. */
  number(value) {
    this.reserve(MAX_NUMBER_LENGTH);
    this.length = writeNumber(this.view, this.length, value);
  }
  /** `nullValue` is written as null too. */
  numbers(values, nullValue = NaN) {
    this.byte(91 /* OpenArray */);
    for (let start = 0; start < values.length; start += NUMBERS_PER_STEP) {
      const step = values.subarray(start, start + NUMBERS_PER_STEP);
      this.reserve(step.length * (MAX_NUMBER_LENGTH + 1));
      this.length = writeNumbers(this.view, this.length, step, nullValue);
    }
    if (values.length > 0) this.length--;
    this.byte(93 /* CloseArray */);
  }
  reserve(count) {
    if (this.length + count > this.bytes.length) this.makeRoom(count);
  }
  makeRoom(count) {
    if (this.spill) {
      this.bytes = this.spill(this.bytes, this.length);
      this.length = 0;
    } else {
      const larger = Buffer.allocUnsafe(Math.max(this.length + count, this.bytes.length * 2));
      larger.set(this.written());
      this.bytes = larger;
    }
    this.view = viewOf(this.bytes);
  }
};
for (let round = 0; round < 24; round++) {
  const writer = new JsonWriter(Buffer.alloc(0));
  writer.part(viewOf(new Uint8Array(STEP_BYTES * 2)), 0, round % 2 ? STEP_BYTES : STEP_BYTES * 2);
  writer.numbers(Float64Array.of(1, 1e4, 1e9, -12345.5, 1e-9, NaN));
}
function toRaw(value) {
  return Buffer.from(JSON.stringify(value ?? null));
}
function joinRaw(items) {
  const comma = Buffer.from(",");
  const parts = items.flatMap((item, index) => index > 0 ? [comma, item] : [item]);
  return Buffer.concat([Buffer.from("["), ...parts, Buffer.from("]")]);
}

// symbolicator/model/spool-file.ts
var import_node_fs2 = require("node:fs");
var import_node_path = __toESM(require("node:path"));
var import_node_v8 = require("node:v8");

// symbolicator/unique-name.ts
function uniqueName() {
  return `profsym-${process.pid.toString(36)}${Math.random().toString(36).slice(2)}`;
}

// symbolicator/model/spool-file.ts
var MOST_BYTES_PER_CALL = 2 ** 30;
var LARGEST_SERIALIZED = 8 * MIB;
var SpoolFile = class {
  file;
  fd;
  length = 0;
  constructor(tempDir) {
    this.file = import_node_path.default.join(tempDir, `${uniqueName()}.spool`);
  }
  park(value) {
    return { get: this.store(value) };
  }
  close() {
    if (this.fd === void 0) return;
    (0, import_node_fs2.closeSync)(this.fd);
    this.fd = void 0;
    (0, import_node_fs2.rmSync)(this.file, { force: true });
  }
  /** It gives bound functions, since a closure would keep the value alive. */
  store(value) {
    if (Buffer.isBuffer(value)) return this.append(value);
    if (ArrayBuffer.isView(value)) {
      const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      return getArray.bind(null, this.append(bytes), value.constructor);
    }
    if (!isObject(value) || bytesIn(value) <= LARGEST_SERIALIZED)
      return getSerialized.bind(null, this.append((0, import_node_v8.serialize)(value)));
    const members = new Map(Object.entries(value).map(([key, member2]) => [key, this.store(member2)]));
    return getObject.bind(null, members);
  }
  append(bytes) {
    const position = this.length;
    try {
      this.fd ??= this.open();
      for (let done = 0; done < bytes.length; ) {
        const count = Math.min(bytes.length - done, MOST_BYTES_PER_CALL);
        done += (0, import_node_fs2.writeSync)(this.fd, bytes, done, count, position + done);
      }
    } catch (error) {
      throw new WriteError(error);
    }
    this.length += bytes.length;
    return getBytes.bind(null, this.fd, position, bytes.length);
  }
  open() {
    const fd = (0, import_node_fs2.openSync)(this.file, "wx+", 384);
    if (process.platform !== "win32") (0, import_node_fs2.rmSync)(this.file);
    return fd;
  }
};
var getArray = (bytes, Type) => new Type(bytes().buffer);
var getSerialized = (bytes) => (0, import_node_v8.deserialize)(bytes());
var getObject = (members) => Object.fromEntries([...members].map(([key, get]) => [key, get()]));
function getBytes(fd, position, length) {
  const bytes = Buffer.allocUnsafeSlow(length);
  for (let done = 0; done < length; ) {
    const count = (0, import_node_fs2.readSync)(fd, bytes, done, Math.min(length - done, MOST_BYTES_PER_CALL), position + done);
    if (count === 0) throw new WriteError("a temporary file was cut short");
    done += count;
  }
  return bytes;
}
function bytesIn(value) {
  const OBJECT_OVERHEAD = 128;
  if (ArrayBuffer.isView(value)) return OBJECT_OVERHEAD + value.byteLength;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce((sum, part) => sum + bytesIn(part), OBJECT_OVERHEAD);
}

// symbolicator/model/spool.ts
var Spool = class {
  constructor(tempDir, bytesLeft) {
    this.bytesLeft = bytesLeft;
    this.file = new SpoolFile(tempDir);
  }
  bytesLeft;
  file;
  get isFull() {
    return this.bytesLeft <= 0;
  }
  park(value) {
    if (!this.isFull) this.bytesLeft -= bytesIn(value);
    return this.isFull ? this.file.park(value) : inMemory(value);
  }
  /** The payloads' text is parked on its own, since only the writer needs it. */
  parkThread({ payloads: { text: text2, ...holes }, ...rest }) {
    return withText(this.park({ ...rest, payloads: holes }), text2);
  }
  close() {
    this.file.close();
  }
};
function inMemory(value) {
  return { get: () => value };
}
function withText(parked, text2) {
  return {
    get() {
      const data = parked.get();
      return { ...data, payloads: { ...data.payloads, text: text2 } };
    }
  };
}

// symbolicator/model/keyed-list.ts
var KeyedList = class {
  /** Without `keyOf`, the values are strings, and their own keys. */
  constructor(keyOf) {
    this.keyOf = keyOf;
  }
  keyOf;
  values = [];
  keys = [];
  /** Each is a key's index + 1, and its hash. A Map would fetch several keys from all over the heap for each look-up. */
  slots = zeros(Int32Array, 256);
  intern(value) {
    const key = this.keyOf ? this.keyOf(value) : value;
    const { keys, slots } = this;
    const hash = hashOf(key);
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot] > 0; slot = slot + 2 & mask) {
      if (slots[slot + 1] === hash && keys[slots[slot] - 1] === key) return slots[slot] - 1;
    }
    slots[slot] = keys.push(key);
    slots[slot + 1] = hash;
    if (keys.length * 4 > slots.length) this.slots = rehashed(slots, slots.length * 4);
    return this.values.push(value) - 1;
  }
};
function hashOf(text2) {
  let hash = text2.length;
  for (let first = 0, last = text2.length - 1; first <= last; first++, last--)
    hash = Math.imul(
      hash ^ hash >>> 15 ^ text2.charCodeAt(first) ^ text2.charCodeAt(last) << 16,
      16777619
    );
  hash = Math.imul(hash ^ hash >>> 16, 2654435761);
  return hash ^ hash >>> 15;
}

// symbolicator/model/stack-table.ts
var StackTable = class {
  constructor(expectedStacks = 0) {
    this.expectedStacks = expectedStacks;
  }
  expectedStacks;
  length = 0;
  /** Each is longer than `length`, and is replaced when the table grows. */
  prefix = new Int32Array(1);
  frame = new Int32Array(1);
  /** These two hold stack index + 1. `firstCallee` is by prefix + 1. */
  firstCallee = new Int32Array(1);
  slots = zeros(Int32Array, 16384);
  slotsUsed = 0;
  sampledEnd;
  /** Every sample's stack lies below this. Often two stacks in five serve only markers and allocations. */
  get sampledLength() {
    return this.sampledEnd ?? this.length;
  }
  /** Says that no sample has a stack that is yet to come. */
  endSampled() {
    this.sampledEnd = this.length;
  }
  intern(prefix, frame) {
    if (this.length + 1 === this.frame.length) this.grow();
    const first = this.firstCallee[prefix + 1] - 1;
    if (first < 0) {
      this.firstCallee[prefix + 1] = this.length + 1;
    } else {
      if (this.frame[first] === frame) return first;
      if (this.slotsUsed * 2 === this.slots.length) this.rehash(this.slots);
      const slot = this.findSlot(prefix, frame);
      const known = this.slots[slot] - 1;
      if (known >= 0) return known;
      this.slots[slot] = this.length + 1;
      this.slotsUsed++;
    }
    this.prefix[this.length] = prefix;
    this.frame[this.length] = frame;
    return this.length++;
  }
  findSlot(prefix, frame) {
    const { slots } = this;
    const mask = slots.length - 1;
    const hash = Math.imul(Math.imul(prefix, 2246822507) ^ frame, 2654435761);
    for (let slot = (hash ^ hash >>> 15) & mask; ; slot = slot + 1 & mask) {
      const index = slots[slot] - 1;
      if (index < 0 || this.frame[index] === frame && this.prefix[index] === prefix) return slot;
    }
  }
  grow() {
    const capacity = Math.max(this.frame.length * 2, Math.ceil(this.expectedStacks) + 4096);
    this.prefix = enlarged(this.prefix, capacity);
    this.frame = enlarged(this.frame, capacity);
    this.firstCallee = enlarged(this.firstCallee, capacity);
  }
  rehash(old) {
    this.slots = zeros(Int32Array, old.length * 4);
    for (let slot = 0; slot < old.length; slot++) {
      const index = old[slot] - 1;
      if (index >= 0) this.slots[this.findSlot(this.prefix[index], this.frame[index])] = index + 1;
    }
  }
};

// symbolicator/model/tables.ts
var FRAME_COLUMNS = [
  "address",
  "lib",
  "inlineDepth",
  "category",
  "subcategory",
  "func",
  "nativeSymbol",
  "innerWindowID",
  "line",
  "column",
  "originalLocation"
];
var FUNC_COLUMNS = [
  "name",
  "isJS",
  "relevantForJS",
  "resource",
  "source",
  "lineNumber",
  "columnNumber",
  "originalLocation"
];
var ResourceType = { library: 1, addon: 2, webhost: 3, url: 5 };
var Tables = class {
  strings = new KeyedList();
  libs = new KeyedList((lib) => `${lib.debugName}/${lib.breakpadId}`);
  sources = new KeyedList(
    (source) => source.id === null ? source.filename : `\0${source.id}`
  );
  sourceLocations = new RowTable(["source", "line", "column"], "source");
  resources = new RowTable(["name", "host", "type"], "name");
  nativeSymbols;
  funcs;
  frames;
  stacks;
  /** A good guess of the rows to come spares the tables from growing. */
  constructor({ nativeSymbols = 0, funcs = 0, frames = 0, stacks = 0 } = {}) {
    this.nativeSymbols = new RowTable(["libIndex", "address", "name", "functionSize"], "name", nativeSymbols);
    this.funcs = new RowTable(FUNC_COLUMNS, "name", funcs);
    this.frames = new RowTable(FRAME_COLUMNS, "func", frames);
    this.stacks = new StackTable(stacks);
  }
};
function namedSource(filename) {
  return { id: null, filename, startLine: 1, startColumn: 1, sourceMapURL: null, content: null };
}
function plainFunc(name, details) {
  const func = new Float64Array(FUNC_COLUMNS.length);
  func[0 /* name */] = name;
  func[1 /* isJS */] = details.isJS ?? 0;
  func[2 /* relevantForJS */] = details.relevantForJS ?? 0;
  func[3 /* resource */] = details.resource ?? NONE;
  func[4 /* source */] = details.source ?? NONE;
  func[5 /* lineNumber */] = details.lineNumber ?? NONE;
  func[6 /* columnNumber */] = details.columnNumber ?? NONE;
  func[7 /* originalLocation */] = NONE;
  return func;
}
function blankFrame() {
  const frame = new Float64Array(FRAME_COLUMNS.length).fill(NONE);
  frame[2 /* inlineDepth */] = 0;
  return frame;
}
function internLibraryResource({ resources, strings }, libraryName) {
  return resources.intern({ name: strings.intern(libraryName), host: NONE, type: ResourceType.library });
}

// symbolicator/simpleperf/categories.ts
var COLORS = {
  Other: "grey",
  Native: "magenta",
  Java: "green",
  System: "yellow",
  Kernel: "orange"
};
var CATEGORIES = Object.entries(COLORS).map(([name, color]) => ({
  name,
  color,
  subcategories: ["Other"]
}));
var KERNEL_FILE = /^\[kernel\.kallsyms\]$|\.ko$/;
var MANAGED_FILE = /^\[JIT app cache\]$|\.(apk|jar|oat|odex|vdex)$/;
var SYSTEM_PARTITION = /^\/(apex|system|vendor)\//;
var PLATFORM_PACKAGE = /^(javax?|kotlinx?|androidx?|com\.android|dalvik|libcore)\./;
function categoryOf(file, functionName) {
  const name = categoryName(file, functionName);
  return CATEGORIES.findIndex((category) => category.name === name);
}
function categoryName(file, functionName) {
  if (KERNEL_FILE.test(file)) return "Kernel";
  const isManaged = MANAGED_FILE.test(file);
  if (!isManaged && !file.endsWith(".so")) return "Other";
  if (SYSTEM_PARTITION.test(file) || isManaged && PLATFORM_PACKAGE.test(functionName)) return "System";
  return isManaged ? "Java" : "Native";
}

// symbolicator/simpleperf/frames.ts
function stackInterner(tables, files) {
  const known = new Map(
    [...files].map(([id, file]) => [id, { file, frames: /* @__PURE__ */ new Map() }])
  );
  function frameOf({ fileId, symbolId, hexAddress }) {
    const entry2 = known.get(fileId);
    if (!entry2 || symbolId >= entry2.file.symbols.length) {
      throw new ProfileError(
        "the simpleperf trace is damaged: a sample names a file or symbol that it does not list"
      );
    }
    const { file, frames } = entry2;
    const key = symbolId < 0 ? hexAddress : symbolId;
    let frame = frames.get(key);
    if (frame === void 0) {
      const name = symbolId < 0 ? `${file.path.split(/[\\/]/).at(-1)}+0x${hexAddress}` : file.symbols[symbolId];
      frames.set(key, frame = addFrame(tables, file.path, name));
    }
    return frame;
  }
  return (callChain) => callChain.reduceRight((prefix, entry2) => tables.stacks.intern(prefix, frameOf(entry2)), NONE);
}
function addFrame(tables, file, name) {
  const resource = internLibraryResource(tables, file);
  const frame = blankFrame();
  frame[5 /* func */] = tables.funcs.internValues(plainFunc(tables.strings.intern(name), { resource }));
  frame[3 /* category */] = categoryOf(file, name);
  frame[4 /* subcategory */] = 0;
  return tables.frames.internValues(frame);
}

// symbolicator/simpleperf/protobuf.ts
var WireType = { varint: 0, fixed64: 1, bytes: 2, fixed32: 5 };
var LONGEST_VARINT = 10;
var utf8 = new TextDecoder();
var Message = class _Message {
  constructor(bytes, position, end) {
    this.bytes = bytes;
    this.position = position;
    this.end = end;
  }
  bytes;
  position;
  end;
  /** The number of the field that `next` reached. */
  field = 0;
  wireType = 0;
  valueStart = 0;
  /** The two halves of the last varint. */
  low = 0;
  high = 0;
  next() {
    if (this.position === this.end) return false;
    this.readVarint();
    this.field = this.low >>> 3;
    this.wireType = this.low & 7;
    if (this.wireType === WireType.varint) this.readVarint();
    else if (this.wireType === WireType.fixed64) this.take(8);
    else if (this.wireType === WireType.fixed32) this.take(4);
    else if (this.wireType === WireType.bytes) this.take(this.readVarint());
    else throw this.damaged("a field of unknown type");
    return true;
  }
  /** Rounded above 2^53. */
  uint() {
    this.expect(WireType.varint);
    return this.high * 2 ** 32 + this.low;
  }
  int32() {
    this.expect(WireType.varint);
    return this.low | 0;
  }
  /** Exact for all 64 bits, which kernel addresses need. */
  hex() {
    this.expect(WireType.varint);
    const low = this.low.toString(16);
    return this.high === 0 ? low : this.high.toString(16) + low.padStart(8, "0");
  }
  string() {
    this.expect(WireType.bytes);
    return utf8.decode(this.bytes.subarray(this.valueStart, this.position));
  }
  message() {
    this.expect(WireType.bytes);
    return new _Message(this.bytes, this.valueStart, this.position);
  }
  damaged(what) {
    return new ProfileError(`the simpleperf trace is damaged: ${what} before byte ${this.position}`);
  }
  expect(wireType) {
    if (this.wireType !== wireType) throw this.damaged("a field of the wrong type");
  }
  take(length) {
    if (length > this.end - this.position) throw this.damaged("a field longer than its record");
    this.valueStart = this.position;
    this.position += length;
  }
  readVarint() {
    let low = 0;
    let high = 0;
    for (let index = 0; index < LONGEST_VARINT && this.position < this.end; index++) {
      const byte = this.bytes[this.position++];
      const bits = byte & 127;
      const shift = index * 7;
      if (shift < 32) low |= bits << shift;
      if (shift >= 28) high |= shift === 28 ? bits >>> 4 : bits << shift - 32;
      if (byte < 128) {
        this.low = low >>> 0;
        this.high = high >>> 0;
        return this.high * 2 ** 32 + this.low;
      }
    }
    throw this.damaged("a number without an end");
  }
};

// symbolicator/simpleperf/records.ts
var MAGIC = "SIMPLEPERF";
var TRACE_VERSION = 1;
var RecordField = { sample: 1, lost: 2, file: 3, thread: 4, metaInfo: 5 };
function readDirectory(bytes) {
  const directory = { files: /* @__PURE__ */ new Map(), threads: [], events: [], lostSamples: 0 };
  for (const record of records(bytes)) {
    if (record.field === RecordField.file) directory.files.set(...readFile(record.message()));
    else if (record.field === RecordField.thread) directory.threads.push(readThread(record.message()));
    else if (record.field === RecordField.lost) {
      for (const lost = record.message(); lost.next(); ) {
        if (lost.field === 2) directory.lostSamples = lost.uint();
      }
    } else if (record.field === RecordField.metaInfo) {
      for (const meta = record.message(); meta.next(); ) {
        if (meta.field === 1) directory.events.push(meta.string());
        else if (meta.field === 2) directory.appName = meta.string();
      }
    }
  }
  return directory;
}
function* readSamples(bytes) {
  for (const record of records(bytes)) {
    if (record.field !== RecordField.sample) continue;
    const sample = { nanoseconds: 0, tid: 0, callChain: [], eventCount: 0, eventIndex: 0 };
    for (const message = record.message(); message.next(); ) {
      if (message.field === 1) sample.nanoseconds = message.uint();
      else if (message.field === 2) sample.tid = message.int32();
      else if (message.field === 3) sample.callChain.push(readEntry(message.message()));
      else if (message.field === 4) sample.eventCount = message.uint();
      else if (message.field === 5) sample.eventIndex = message.uint();
    }
    yield sample;
  }
}
function* records(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let position = MAGIC.length + 2; position + 4 <= bytes.length; ) {
    const size = view.getUint32(position, true);
    if (size === 0) return;
    const start = position + 4;
    position = start + size;
    if (position > bytes.length) break;
    const record = new Message(bytes, start, position);
    if (record.next()) yield record;
  }
  throw new ProfileError(`the simpleperf trace is cut off after ${bytes.length} bytes`);
}
function readEntry(message) {
  const entry2 = { fileId: 0, symbolId: -1, hexAddress: "0" };
  while (message.next()) {
    if (message.field === 1) entry2.hexAddress = message.hex();
    else if (message.field === 2) entry2.fileId = message.uint();
    else if (message.field === 3) entry2.symbolId = message.int32();
  }
  return entry2;
}
function readFile(message) {
  let id = 0;
  const file = { path: "", symbols: [] };
  while (message.next()) {
    if (message.field === 1) id = message.uint();
    else if (message.field === 2) file.path = message.string();
    else if (message.field === 3) file.symbols.push(message.string());
  }
  return [id, file];
}
function readThread(message) {
  const thread = { tid: 0, pid: 0, name: "" };
  while (message.next()) {
    if (message.field === 1) thread.tid = message.int32();
    else if (message.field === 2) thread.pid = message.int32();
    else if (message.field === 3) thread.name = message.string();
  }
  return thread;
}

// symbolicator/simpleperf/read.ts
var NANOSECONDS_PER_MS = 1e6;
var GECKO_VERSION = 30;
function isSimpleperfTrace(head) {
  return Buffer.from(head.subarray(0, MAGIC.length)).toString("latin1") === MAGIC;
}
function readSimpleperf(bytes) {
  const directory = readDirectory(bytes);
  const tables = new Tables();
  const internStack = stackInterner(tables, directory.files);
  const tracks = new Map(directory.threads.map((thread) => [thread.tid, newTrack(thread)]));
  const clock = directory.events.indexOf("cpu-clock");
  let sampleCount = 0;
  for (const { tid, callChain, nanoseconds, eventIndex, eventCount } of readSamples(bytes)) {
    let track = tracks.get(tid);
    if (!track) tracks.set(tid, track = newTrack({ tid, pid: tid, name: `Thread ${tid}` }));
    const stack = internStack(callChain);
    track.stack.push(stack === NONE ? NaN : stack);
    track.time.push(nanoseconds / NANOSECONDS_PER_MS);
    track.weight.push(eventIndex === clock ? eventCount / NANOSECONDS_PER_MS : 0);
    sampleCount++;
  }
  return {
    inputFormat: { family: "simpleperf", version: TRACE_VERSION },
    meta: describe(directory, sampleCount),
    tables,
    threads: [...tracks.values()].map((track) => toThread(track, clock >= 0)),
    raw: {}
  };
}
function newTrack(thread) {
  return { ...thread, stack: [], time: [], weight: [] };
}
function describe({ appName, events, lostSamples }, sampleCount) {
  const entries = [
    { label: "Sample Count", format: "integer", value: sampleCount },
    { label: "Lost Samples", format: "integer", value: lostSamples },
    { label: "Sampled events", format: "list", value: events }
  ];
  return {
    version: GECKO_VERSION,
    preprocessedProfileVersion: FORMATS.writes,
    importedFrom: "Simpleperf",
    product: appName ?? "Android Profile",
    platform: "Android",
    toolkit: "android",
    startTime: 0,
    interval: 0,
    processType: 0,
    stackwalk: 0,
    categories: CATEGORIES,
    markerSchema: [],
    extra: [{ label: "Profile Information", entries }],
    keepProfileThreadOrder: true,
    sourceCodeIsNotOnSearchfox: true,
    symbolicationNotSupported: true,
    usesOnlyOneStackType: true
  };
}
function toThread({ name, pid, tid, stack, time, weight }, weighted) {
  const none = new Float64Array(0);
  const data = {
    samples: {
      length: stack.length,
      numbers: { stack: Float64Array.from(stack), ...weighted && { weight: Float64Array.from(weight) } },
      raw: {
        time: toRaw(time),
        weightType: toRaw(weighted ? "tracing-ms" : "samples"),
        ...!weighted && { weight: toRaw(null) }
      }
    },
    markers: {
      length: 0,
      numbers: { name: none },
      raw: { startTime: toRaw([]), endTime: toRaw([]), phase: toRaw([]), category: toRaw([]) }
    },
    payloads: { text: inMemory(toRaw([])), holeOffset: none, holeKind: none, holeValue: none },
    raw: {}
  };
  const info = {
    name,
    pid: String(pid),
    tid,
    isMainThread: tid === pid,
    processType: "default",
    processStartupTime: 0,
    processShutdownTime: null,
    registerTime: 0,
    unregisterTime: null,
    pausedRanges: []
  };
  return { info, data: inMemory(data) };
}

// symbolicator/identify.ts
var PROFILE_KEYS = /* @__PURE__ */ new Set(["libs", "threads", "processes"]);
var NO_PROFILE = "it is JSON, but no Gecko or processed profile";
var CHROME_TRACE = "it is a Chrome trace, which has no addresses to symbolicate";
var PERFHERDER_DATA = "it is Perfherder data";
function identify(file) {
  const keys = /* @__PURE__ */ new Set();
  try {
    return withFileBytes(file, (nextChunk, gzip) => {
      const { head, all } = peekAt(nextChunk);
      if (isSimpleperfTrace(head))
        return { kind: "profile", format: { family: "simpleperf", version: TRACE_VERSION }, gzip };
      const found = findFormat(new JsonReader(all), keys);
      if (typeof found === "string") return { kind: "look-alike", reason: found };
      const refusal = refusalOf(found);
      return refusal ? { kind: "unsupported", format: found, gzip, message: `${file} ${refusal}` } : { kind: "profile", format: found, gzip };
    });
  } catch (error) {
    return {
      kind: "unreadable",
      message: describeUnreadable(file, error),
      resemblesProfile: hasProfileKey(keys)
    };
  }
}
function peekAt(nextChunk) {
  const unread = [nextChunk()];
  return { head: unread[0] ?? new Uint8Array(), all: () => unread.pop() ?? nextChunk() };
}
function hasProfileKey(keys) {
  return [...PROFILE_KEYS].some((key) => keys.has(key));
}
function findFormat(reader, keys) {
  reader.begin();
  if (reader.peek() !== 4 /* OpenObject */) {
    reader.skipValue();
    reader.finish();
    return NO_PROFILE;
  }
  let meta = {};
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "traceEvents") return CHROME_TRACE;
    if (keys.size < 100) keys.add(key);
    if (key === "meta") {
      const value = reader.readValue();
      if (isObject(value)) meta = value;
    }
    if (meta.symbolicationNotSupported) return "it says symbolicationNotSupported";
    const { preprocessedProfileVersion, version } = meta;
    if (typeof preprocessedProfileVersion === "number")
      return { family: "processed", version: preprocessedProfileVersion };
    if (typeof version === "number" && hasProfileKey(keys)) return { family: "gecko", version };
    if (key !== "meta") reader.skipValue();
  }
  reader.finish();
  return keys.has("suites") && keys.has("framework") ? PERFHERDER_DATA : NO_PROFILE;
}
function refusalOf({ family, version }) {
  const { min, max } = family === "gecko" ? FORMATS.reads.gecko : FORMATS.reads.processed;
  if (Number.isInteger(version) && version >= min && version <= max) return void 0;
  const name = family === "gecko" ? "Gecko" : "processed";
  const wayOut = version > max ? "Pin a newer symbolicator (`profsym pins bump symbolicator VERSION`), or pass a profiler-edit.js that knows the format as --engine." : "Pass a profiler-edit.js as --engine, or load it in the Firefox Profiler and save it again.";
  return `has ${name} format ${version}, and this symbolicator reads ${name} formats ${min} to ${max}. ${wayOut}`;
}

// symbolicator/json/whole-text.ts
var import_node_fs3 = require("node:fs");
var import_node_zlib = require("node:zlib");
async function loadWholeText(file, space) {
  const maxBytes = space.length - ZEROS;
  const { size } = (0, import_node_fs3.statSync)(file);
  if (size > maxBytes || readInto(space, file) !== size) return void 0;
  let length = size;
  if (size >= 4 && isGzip(space)) {
    length = space.readUInt32LE(size - 4);
    if (length > maxBytes) return void 0;
    const packed = Buffer.allocUnsafeSlow(size);
    copyBytes(space.subarray(0, size), packed, 0);
    if (await gunzipInto(space, packed) !== length) return void 0;
  }
  return space.subarray(0, length + ZEROS).fill(0, length);
}
function readInto(space, file) {
  const fd = (0, import_node_fs3.openSync)(file, "r");
  try {
    return (0, import_node_fs3.readSync)(fd, space);
  } finally {
    (0, import_node_fs3.closeSync)(fd);
  }
}
function gunzipInto(space, packed) {
  const gunzip = (0, import_node_zlib.createGunzip)({ flush: import_node_zlib.constants.Z_FINISH });
  Object.assign(gunzip, { _outBuffer: space, _chunkSize: space.length });
  return new Promise((resolve) => {
    const settle = (chunk) => {
      const isWhole = chunk?.buffer === space.buffer && gunzip.bytesWritten === packed.length;
      resolve(isWhole ? chunk.length : void 0);
      gunzip.destroy();
    };
    gunzip.on("data", settle).on("end", settle).on("error", () => settle());
    gunzip.end(packed);
  });
}

// symbolicator/result.ts
var SEVERITIES = {
  unreadable: "error",
  "unsupported-format": "error",
  "server-failed": "error",
  "write-failed": "error",
  "symbols-missing": "warning",
  "unwind-failed": "warning",
  empty: "warning",
  "js-frames-missing": "note"
};
function finding(code, message) {
  return { code, severity: SEVERITIES[code], message };
}
function failedResult(code, message) {
  return { status: "failed", findings: [finding(code, message)], libraries: [], written: false };
}

// symbolicator/quality/tally.ts
var MIN_AWAKE = 100;
var Tally = class {
  samples = 0;
  all = 0;
  asleep = 0;
  // Of the samples that are awake:
  noSymbol = 0;
  unresolvedLeaf = 0;
  unresolvedOwner = 0;
  unresolvedSystem = 0;
  leafInNoLibrary = 0;
  // Of all samples:
  /** Each sample adds the part of its calls that are the program's own and unresolved. */
  unresolvedCalls = 0;
  leafOnly = 0;
  garbage = 0;
  cutShort = 0;
  skipsCallers = 0;
  resumes = 0;
  resumesNothing = 0;
  get broken() {
    return this.leafOnly + this.garbage + this.cutShort + this.skipsCallers;
  }
  /** What the counts of waking samples are shares of. A sleeper is not judged by the few moments when it stirs. */
  get symbolBase() {
    const awake = this.all - this.asleep;
    return this.asleep > awake && awake / this.all * this.samples < MIN_AWAKE ? this.all : awake;
  }
  add(other) {
    for (const key of COUNTS) this[key] += other[key];
  }
  shares() {
    const { all, symbolBase: base } = this;
    return {
      asleep: share(this.asleep, all),
      noSymbol: share(this.noSymbol, base),
      unresolvedLeaf: share(this.unresolvedLeaf, base),
      unresolvedProgram: Math.max(share(this.unresolvedOwner, base), share(this.unresolvedCalls, all)),
      unresolvedSystem: share(this.unresolvedSystem, base),
      brokenStack: share(this.broken, all),
      jsFramesMissing: share(this.resumesNothing, this.resumes)
    };
  }
};
var COUNTS = Object.keys(new Tally());
var share = (part, whole) => whole > 0 ? Math.min(1, Math.round(part / whole * 1e4) / 1e4) : 0;
function percent(fraction) {
  if (fraction > 0 && fraction < 0.01) return "under 1%";
  return `${fraction < 1 ? Math.min(99, Math.round(fraction * 100)) : 100}%`;
}

// symbolicator/quality/capture-messages.ts
var RECORD_WITH_DWARF = "perf record --call-graph dwarf,32768, or profsym record";
var BINARIES_AT_HAND = "If it was recorded with DWARF, its binaries were not at hand for the import: pass them with --symbols.";
var KEEP_FRAME_POINTERS = "build everything with -fno-omit-frame-pointer";
function describeUnwindSymptom({
  leafOnly,
  garbage: garbage2,
  cutShort,
  skipsCallers,
  broken,
  all
}) {
  const kinds = [
    { weight: leafOnly, text: "have a single frame" },
    { weight: garbage2, text: "end in an address outside any library" },
    { weight: cutShort, text: "stop before the start of their thread" },
    { weight: skipsCallers, text: "jump from the start of their thread to the sampled function" }
  ].filter(({ weight }) => weight > broken / 20);
  const total = percent(share(broken, all));
  if (kinds.length === 1) return `${total} of stacks ${kinds[0].text}.`;
  const parts = kinds.map(({ weight, text: text2 }) => `${percent(share(weight, all))} ${text2}`);
  return `${total} of stacks are broken: ${parts.join(", ")}.`;
}
function cureUnwinding({ leafOnly, garbage: garbage2, skipsCallers, broken }, { meta }) {
  if (meta.stackwalk === 1) {
    return `The profiler could not walk this build's stacks: keep its unwind tables, or ${KEEP_FRAME_POINTERS}.`;
  }
  if (garbage2 + skipsCallers > broken / 4) {
    return `Frame pointers were followed through code that has none. Record again with ${RECORD_WITH_DWARF}; or ${KEEP_FRAME_POINTERS} (Rust: -C force-frame-pointers=yes; Java: -XX:+PreserveFramePointer). ` + BINARIES_AT_HAND;
  }
  if (leafOnly > broken * 0.75) {
    return `No call graph was recorded, or the code has no frame pointers. Record again with ${RECORD_WITH_DWARF}. ` + BINARIES_AT_HAND;
  }
  return `The stack dump was probably too small. Record again with a larger one: perf record --call-graph dwarf,65528, or profsym record --stack-size 65528. With --call-graph fp, ${KEEP_FRAME_POINTERS}, and raise kernel.perf_event_max_stack for over 127 frames.`;
}
var describeFailedUnwinding = (tally, profile) => `${describeUnwindSymptom(tally)} Total times and callers can't be trusted. ${cureUnwinding(tally, profile)}`;
var describeJsSymptom = ({ resumesNothing, resumes }) => `${percent(share(resumesNothing, resumes))} of the samples that resume an async function have no JS function below.`;
var describeMissingJsFrames = (tally) => `${describeJsSymptom(tally)} This Firefox build loses the resumed function, so its time shows under AsyncFunctionNext or InterpretGeneratorResume. To see it by name, profile another build.`;
var EMPTY = "The profile has no samples: the program ended before the first one, or sampling was off. Profile a longer run or sample more often, and check which threads are profiled.";

// symbolicator/quality/frame-traits.ts
var import_node_path2 = require("node:path");

// symbolicator/quality/library-roles.ts
var Role = ((Role2) => {
  Role2[Role2["program"] = 2048 /* program */] = "program";
  Role2[Role2["system"] = 0] = "system";
  Role2[Role2["libc"] = 4096 /* libc */] = "libc";
  Role2[Role2["starter"] = 8192 /* starter */] = "starter";
  Role2[Role2["kernel"] = 16384 /* kernel */] = "kernel";
  return Role2;
})(Role || {});
var KERNEL = /^(\[kernel|vmlinux|ntoskrnl\.|ntkrnl|kernel(\.release.*)?$)|\.(ko(\.\w+)?|sys)$/i;
var STARTER = /^(ld-linux|ld-[\d.]+so|ld(64)?\.so|linker(64)?$|dyld$|libdyld\.|libsystem_pthread\.|ntdll\.)/i;
var LIBC = /^(lib(c|pthread)(-[\d.]+|\.)so|ld-musl-|libc\.musl-)/;
var RUNTIME = /^(\[|linux-(vdso|gate)|lib(m|dl|rt|gcc_s|stdc\+\+|c\+\+(abi|_shared)?)[.-]|(ucrtbase|kernel32|kernelbase|win32u)\.|vcruntime|msvc[pr])/i;
var SYSTEM_FOLDER = /^((\/usr)?\/lib(32|64)?\/([^/]+$|\w+-linux-\w+\/|system\/|dri\/)|\/(system|apex|vendor)\/|[a-z]:\/windows\/)/i;
function roleOf(library) {
  const name = library.name || library.debugName;
  if (KERNEL.test(name)) return Role.kernel;
  if (STARTER.test(name)) return Role.starter;
  if (LIBC.test(name)) return Role.libc;
  if (RUNTIME.test(name) || SYSTEM_FOLDER.test(library.path.replaceAll("\\", "/"))) return 0 /* system */;
  return Role.program;
}

// symbolicator/quality/frame-traits.ts
function findFrameTraits({ tables, meta }) {
  const { lib, libraries } = findLibraries(tables);
  const roles = Uint16Array.from(libraries, roleOf);
  const categories = Array.isArray(meta.categories) ? meta.categories : [];
  const kernelCategory = categories.findIndex((category) => category?.name === "Kernel");
  const traits = combineTraits(tables, findFuncTraits(tables), lib, roles, kernelCategory);
  return { traits, lib, libraries, roles };
}
function findFuncTraits({ funcs, strings: { values } }) {
  const { name, isJS } = funcs.columns;
  const traits = uncleared(Uint16Array, funcs.length);
  for (let func = 0; func < traits.length; func++) {
    traits[func] = traitsOfName(values[name[func]] ?? "", isJS[func] === 1);
  }
  return traits;
}
function combineTraits({ frames }, funcTraits, lib, roles, kernelCategory) {
  const { func, inlineDepth, category, line } = frames.columns;
  const traits = uncleared(Uint16Array, frames.length);
  for (let frame = 0; frame < traits.length; frame++) {
    const bits = funcTraits[func[frame]] | (lib[frame] === NONE ? 0 : 1 /* native */ | 1024 /* inLibrary */ | roles[lib[frame]]) | (line[frame] === NONE ? 0 : 8 /* hasLine */) | (inlineDepth[frame] > 0 ? 4 /* inlined */ : 0);
    const isKernel = kernelCategory >= 0 && category[frame] === kernelCategory;
    traits[frame] = isKernel ? bits & ~2048 /* program */ | 16384 /* kernel */ : bits;
  }
  return traits;
}
function findLibraries({
  libs,
  frames,
  funcs,
  resources,
  strings
}) {
  const libraries = [...libs.values];
  const lib = new Int32Array(frames.columns.lib.subarray(0, frames.length));
  if (libraries.length > 0) return { libraries, lib };
  for (let resource = 0; resource < resources.length; resource++) {
    const path5 = strings.values[resources.columns.name[resource]] ?? "";
    const name = import_node_path2.win32.basename(path5);
    libraries.push({ name, debugName: name, breakpadId: "", path: path5 });
  }
  for (let frame = 0; frame < frames.length; frame++) {
    const resource = funcs.columns.resource[frames.columns.func[frame]];
    if (resources.columns.type[resource] === ResourceType.library) lib[frame] = resource;
  }
  return { libraries, lib };
}

// symbolicator/quality/libraries.ts
function findFirstAppearances({ prefix, frame, sampledLength: length }, libs) {
  const first = uncleared(Int32Array, length);
  for (let stack = 0; stack < length; stack++) {
    const lib = libs[frame[stack]];
    const above = prefix[stack] === NONE ? NONE : first[prefix[stack]];
    let seen = lib === NONE ? NONE : above;
    while (seen !== NONE && libs[frame[seen]] !== lib)
      seen = prefix[seen] === NONE ? NONE : first[prefix[seen]];
    first[stack] = lib !== NONE && seen === NONE ? stack : above;
  }
  return first;
}
function weighLibraries({ stacks }, { traits, lib: libs }, { stackWeights, stackFacts: { calls } }, onStack, unresolvedCalls) {
  const { prefix, frame, sampledLength: length } = stacks;
  const first = findFirstAppearances(stacks, libs);
  const below2 = zeros(Float64Array, length);
  const perCallBelow = zeros(Float64Array, length);
  for (let stack = length - 1; stack >= 0; stack--) {
    const weight = below2[stack] + stackWeights[stack];
    if (weight === 0) continue;
    const perCall = perCallBelow[stack] + stackWeights[stack] / Math.max(1, calls[stack]);
    const lib = libs[frame[stack]];
    if (lib !== NONE) {
      const bits = traits[frame[stack]] & (32 /* lacksSymbols */ | 2048 /* program */ | 4 /* inlined */);
      onStack[lib] += first[stack] === stack ? weight : 0;
      unresolvedCalls[lib] += bits === (32 /* lacksSymbols */ | 2048 /* program */) ? perCall : 0;
    }
    if (prefix[stack] === NONE) continue;
    below2[prefix[stack]] += weight;
    perCallBelow[prefix[stack]] += perCall;
  }
}
function judgeLibraries(tables, frames, counter, symbols, answers) {
  const onStack = new Float64Array(frames.libraries.length);
  const unresolvedCalls = new Float64Array(frames.libraries.length);
  weighLibraries(tables, frames, counter, onStack, unresolvedCalls);
  const { all, symbolBase } = counter.total;
  return [...symbols].map(([lib, { status, holdsNames }]) => ({
    debugName: frames.libraries[lib].debugName,
    breakpadId: frames.libraries[lib].breakpadId,
    status,
    share: share(onStack[lib], all),
    lookedIn: answers.get(lib)?.lookedIn ?? [],
    unresolved: Math.max(
      share(counter.unresolvedWeights[lib], symbolBase),
      share(unresolvedCalls[lib], all)
    ),
    isSystem: frames.roles[lib] !== Role.program,
    serverFailed: answers.get(lib)?.serverFailure !== void 0,
    holdsNames
  })).sort((a, b) => b.share - a.share || (a.debugName + a.breakpadId < b.debugName + b.breakpadId ? -1 : 1));
}

// symbolicator/quality/symbol-messages.ts
var MAX_LIBRARIES = 3;
var MAX_PLACES = 6;
var SYMPTOMS = {
  noSymbol: "have no function name at any depth",
  unresolvedLeaf: "end in a function without a name",
  unresolvedProgram: "are in code of the program that lacks symbols",
  unresolvedSystem: "are running in system code that has no function names"
};
var CAUSES = {
  missing: "has no symbols",
  "exports-only": "is stripped, so its private functions have no name or the wrong one",
  mismatch: "has symbols only from another build",
  corrupt: "has a damaged symbol file",
  unreachable: "has no symbols, because a symbol source could not be reached",
  resolved: "has a symbol file that does not cover the sampled code"
};
var CURES = {
  missing: "Pass --symbols with this build's symbol files or unstripped binaries.",
  "exports-only": "Pass --symbols with the unstripped binary or its debug file.",
  mismatch: "Pass --symbols from the very build that was profiled: a rebuild has another id.",
  corrupt: "Download or make the symbol file again.",
  unreachable: "Check that the source can be reached from this machine, and run again.",
  resolved: "Make the symbol file again, from the unstripped binary."
};
var describeSymptom = (shares, name) => `${percent(shares[name])} of samples ${SYMPTOMS[name]}.`;
var nameLibrary = ({ debugName, breakpadId, unresolved }) => `${debugName || "a library without a name"} (${breakpadId ? `id ${breakpadId}` : "no id"}, ${percent(unresolved)} of the profile)`;
function listSome(items) {
  const distinct = [...new Set(items)];
  const more = distinct.length > MAX_PLACES ? ` and ${distinct.length - MAX_PLACES} more` : "";
  return distinct.slice(0, MAX_PLACES).join(", ") + more;
}
function causeOf(lib) {
  if (lib.serverFailed) return `${nameLibrary(lib)} got no answer from the symbol server.`;
  const details = lib.lookedIn.flatMap(({ detail }) => detail ?? []);
  return `${nameLibrary(lib)} ${CAUSES[lib.status]}${details.length > 0 ? ` (${listSome(details)})` : ""}.`;
}
function cureOf({ isSystem, serverFailed, status }) {
  if (serverFailed) return "Mend what server-failed says, and run again.";
  return isSystem && (status === "missing" || status === "exports-only") ? "For a system library, install its debug package, or pass --symbols with the system's debug files." : CURES[status];
}
function describeMissingSymbols(symptom, tally, culprits) {
  const shown = culprits.slice(0, MAX_LIBRARIES);
  const causes = shown.map(causeOf);
  if (culprits.length > shown.length) causes.push(`The report lists ${culprits.length - shown.length} more.`);
  const places = shown.flatMap((lib) => lib.serverFailed ? [] : lib.lookedIn.map(({ place }) => place));
  if (places.length > 0) causes.push(`Searched ${listSome(places)}.`);
  const cures = new Set(shown.map(cureOf));
  const inNoLibrary = share(tally.leafInNoLibrary, tally.symbolBase);
  if (inNoLibrary > 0.25 || inNoLibrary > 0 && shown.length === 0) {
    causes.push(`${percent(inNoLibrary)} end at an address in no library, as JIT code does.`);
    cures.add(
      "For JIT code, have the runtime write a perf map or jitdump (node --perf-basic-prof, java -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit), and import the capture on that machine."
    );
  }
  if (cures.size === 0) {
    cures.add("For kernel code, record as root or with kernel.kptr_restrict=0; or record user code alone.");
  }
  return [symptom, ...causes, ...cures].join(" ");
}

// symbolicator/quality/stamp.ts
var VERDICT = "profsym verdict";
var CAPTURE = "profsym capture";
var SOURCES = "profsym sources";
var STRIPPED = "Stripped libraries";
var MAX_LIBRARIES2 = 5;
var MAX_FILES = 20;
var entry = (label, value) => ({
  label,
  format: Array.isArray(value) ? "list" : "string",
  value
});
var listOf = (value) => Array.isArray(value) ? value : [];
var entriesOf = (meta, label) => listOf(listOf(meta.extra).find((section) => section?.label === label)?.entries);
var strippedLibraryKey = ({ debugName, breakpadId }) => `${debugName} ${breakpadId}`;
function readStrippedLibraries(meta) {
  return new Set(listOf(entriesOf(meta, VERDICT).find((found) => found?.label === STRIPPED)?.value));
}
function stampVerdict({ meta }, assessment, info = {}) {
  meta.symbolicated = assessment.status === "symbolicated" || assessment.status === "partial";
  const sections = listOf(meta.extra);
  const settings = new Map(entriesOf(meta, CAPTURE).map((setting) => [setting?.label, setting]));
  for (const [label, value] of Object.entries(info)) settings.set(label, entry(label, value));
  meta.extra = [
    { label: VERDICT, entries: describeVerdict(assessment) },
    ...settings.size > 0 ? [{ label: CAPTURE, entries: [...settings.values()] }] : [],
    ...sections.filter((section) => section?.label !== VERDICT && section?.label !== CAPTURE)
  ];
}
function stampSourcesLeftOut({ meta }, files) {
  const others = listOf(meta.extra).filter((section) => section?.label !== SOURCES);
  const more = files.length > MAX_FILES ? [`and ${files.length - MAX_FILES} more`] : [];
  const entries = [
    entry("Not embedded (over --embed-limit, or not text)", [...files.slice(0, MAX_FILES), ...more])
  ];
  meta.extra = files.length > 0 ? [...others, { label: SOURCES, entries }] : others;
}
function describeVerdict({ status, findings, libraries, quality }) {
  const stripped = libraries.filter((library) => library.status === "exports-only").map(strippedLibraryKey);
  const lasting = findings.filter(({ severity }) => severity !== "error");
  const warnings = lasting.filter(({ severity }) => severity === "warning").map(({ code }) => code);
  const { shares } = quality;
  return [
    entry("Verdict", warnings.length > 0 ? `Read with care: ${warnings.join(", ")}` : "No fault found"),
    entry("Status", status),
    ...lasting.map((found) => entry(found.code, describeFinding(found, quality))),
    ...stripped.length > 0 ? [entry(STRIPPED, stripped)] : [],
    entry("Samples without any symbol", percent(shares.noSymbol)),
    entry("Samples with an unresolved leaf", percent(shares.unresolvedLeaf)),
    entry("Broken stacks", percent(shares.brokenStack))
  ];
}
function describeFinding({ code, message }, { librariesToFix }) {
  if (code !== "symbols-missing" || librariesToFix.length === 0) return message;
  return `Function names are missing for ${librariesToFix.slice(0, MAX_LIBRARIES2).map(nameLibrary).join(", ")}. Run profsym again with --symbols from the build that was profiled. The job's report says where it looked.`;
}

// symbolicator/quality/library-status.ts
function judgeSymbols(profile, frames, answers) {
  const stripped = readStrippedLibraries(profile.meta);
  const libraries = /* @__PURE__ */ new Map();
  const blamed = new Uint16Array(frames.libraries.length);
  countFrames(frames).forEach((held, lib) => {
    if (held.named + held.unresolved === 0) return;
    const answer = answers.get(lib);
    const isStripped = () => stripped.has(strippedLibraryKey(frames.libraries[lib])) || answer?.status === "exports-only" && hasOnlyNamesOf(answer, lib, profile, frames);
    const status = statusOf(held, answer, isStripped);
    libraries.set(lib, { status, holdsNames: held.named > 0 });
    if (status === "exports-only") blamed[lib] = 1 /* native */;
    else if (held.unresolved > held.named) blamed[lib] = 16 /* unresolved */;
  });
  blameFrames(frames, blamed);
  return libraries;
}
function countFrames({ traits, lib, libraries }) {
  const counts = libraries.map(() => ({ named: 0, withLine: 0, unresolved: 0, placeholders: 0 }));
  for (let frame = 0; frame < traits.length; frame++) {
    if (lib[frame] === NONE) continue;
    const held = counts[lib[frame]];
    const bits = traits[frame];
    held.named += bits & 16 /* unresolved */ ? 0 : 1;
    held.unresolved += bits & 16 /* unresolved */ ? 1 : 0;
    held.withLine += bits & 8 /* hasLine */ ? 1 : 0;
    held.placeholders += bits & 64 /* placeholder */ ? 1 : 0;
  }
  return counts;
}
function blameFrames({ traits, lib }, blamed) {
  for (let frame = 0; frame < traits.length; frame++) {
    if (lib[frame] !== NONE) traits[frame] |= traits[frame] & blamed[lib[frame]] ? 32 /* lacksSymbols */ : 0;
  }
}
function hasOnlyNamesOf({ symbols }, library, { tables: { frames, funcs, strings } }, { traits, lib }) {
  const names = new Set(symbols?.strings);
  for (let frame = lib.indexOf(library); frame >= 0; frame = lib.indexOf(library, frame + 1)) {
    const name = strings.values[funcs.columns.name[frames.columns.func[frame]]];
    if (!(traits[frame] & 16 /* unresolved */) && !names.has(name)) return false;
  }
  return true;
}
function statusOf(held, answer, isStripped) {
  if (answer?.status === "corrupt" && answer.symbols && held.unresolved > 0) return "corrupt";
  if (answer?.status === "resolved" || held.withLine > 0 && held.named > 0) return "resolved";
  if (isStripped()) return "exports-only";
  if (held.placeholders * 10 > held.named) return "exports-only";
  return held.named > 0 ? "resolved" : answer?.status ?? "missing";
}

// symbolicator/quality/rules.ts
var MIN_FAULTY = 5;
var SYMBOL_SHARES = ["noSymbol", "unresolvedLeaf", "unresolvedProgram", "unresolvedSystem"];
function findFaults(tally, shares, limits) {
  const exceeds = (name) => shares[name] > limits[name];
  const areEnough = (weight) => weight * tally.samples >= MIN_FAULTY * tally.all;
  return {
    symbols: SYMBOL_SHARES.find(exceeds),
    unwinding: exceeds("brokenStack") && areEnough(tally.broken),
    jsFrames: exceeds("jsFramesMissing") && areEnough(tally.resumesNothing)
  };
}

// symbolicator/quality/doubtful-stacks.ts
var MIN_FUNCTIONS = 5;
var STRAY_SHARE = 0.05;
var CUT_SHARE = 0.15;
var PAGE_SIZE = 4096;
var DoubtfulStacks = class {
  constructor(tables) {
    this.tables = tables;
  }
  tables;
  fromMain = 0;
  /** The whole stacks that go beyond the thread's first function. */
  deeper = 0;
  /** Garbage above the program's own code, which shows that it keeps no frame pointers. */
  ownGarbage = 0;
  firstCalls = /* @__PURE__ */ new Map();
  addFirstCall(stack, weight) {
    this.firstCalls.set(stack, (this.firstCalls.get(stack) ?? 0) + weight);
  }
  settle(tally) {
    if (tally.cutShort + tally.leafOnly > tally.all * CUT_SHARE) tally.cutShort += this.fromMain;
    tally.skipsCallers = this.weighSkippedCallers();
  }
  /**
   * Code without frame pointers may leave the register as libc set it. Every stack then looks whole, but has
   * nothing between the start-up code and the leaf, so that one thread seems to begin in many functions.
   */
  weighSkippedCallers() {
    const { lib, address, nativeSymbol } = this.tables.frames.columns;
    const functions = /* @__PURE__ */ new Map();
    let all = 0;
    let largest2 = 0;
    for (const [stack, weight] of this.firstCalls) {
      const frame = this.tables.stacks.frame[stack];
      const key = nativeSymbol[frame] !== NONE ? nativeSymbol[frame] : `${lib[frame]}/${Math.floor(address[frame] / PAGE_SIZE)}`;
      const sum = (functions.get(key) ?? 0) + weight;
      functions.set(key, sum);
      all += weight;
      largest2 = Math.max(largest2, sum);
    }
    const lacksFramePointers = functions.size >= MIN_FUNCTIONS || this.ownGarbage > all * STRAY_SHARE;
    return lacksFramePointers && this.deeper < all * STRAY_SHARE ? all - largest2 : 0;
  }
};

// symbolicator/quality/stack-facts.ts
var MAX_COUNT = 65535;
function findStackFacts(stacks, frames) {
  const length = stacks.sampledLength;
  const found = {
    facts: uncleared(Uint8Array, length),
    leafLib: uncleared(Int32Array, length),
    ownerLib: uncleared(Int32Array, length),
    calls: uncleared(Uint16Array, length),
    unresolvedCalls: uncleared(Uint16Array, length)
  };
  fillStackFacts(found, stacks, frames);
  return found;
}
function fillStackFacts({ facts, leafLib, ownerLib, calls, unresolvedCalls }, { prefix: prefixes2, frame: frames }, { traits, lib }) {
  for (let stack = 0; stack < facts.length; stack++) {
    const prefix = prefixes2[stack];
    const isRoot = prefix === NONE;
    const bits = traits[frames[stack]];
    const known = isRoot ? 0 : facts[prefix];
    const isJit = known & 16 /* leafInJs */ && !(bits & (1024 /* inLibrary */ | 16384 /* kernel */));
    const isCall = (bits & (1 /* native */ | 4 /* inlined */ | 2 /* js */)) === 1 /* native */ && !isJit;
    const isOwn = isCall && (bits & 2048 /* program */) !== 0;
    const callsAbove = isRoot ? 0 : calls[prefix];
    const counts = isCall && (bits & 1024 /* inLibrary */) !== 0 && callsAbove < MAX_COUNT;
    facts[stack] = isCall ? afterCall(known, bits) : bits & 2 /* js */ ? afterJs(known, bits) : known;
    leafLib[stack] = isCall ? lib[frames[stack]] : isRoot ? NONE : leafLib[prefix];
    ownerLib[stack] = isOwn ? lib[frames[stack]] : isRoot ? NONE : ownerLib[prefix];
    calls[stack] = callsAbove + (counts ? 1 : 0);
    unresolvedCalls[stack] = (isRoot ? 0 : unresolvedCalls[prefix]) + (bits & 32 /* lacksSymbols */ && counts && isOwn ? 1 : 0);
  }
}
var afterJs = (known, bits) => known & ~(28 /* ofLeaf */ | 32 /* ownerUnresolved */ | 128 /* resumesNothing */) | (2 /* hasSymbol */ | 16 /* leafInJs */) | (bits & 512 /* resumption */ ? 64 /* resumes */ | 128 /* resumesNothing */ : 0);
function afterCall(known, bits) {
  const next = known & ~28 /* ofLeaf */ | 1 /* hasNative */ | (bits & 16 /* unresolved */ ? 4 /* leafUnresolved */ : 2 /* hasSymbol */);
  if (bits & 2048 /* program */)
    return next & ~32 /* ownerUnresolved */ | (bits & 32 /* lacksSymbols */ ? 32 /* ownerUnresolved */ : 0);
  return next | (bits & (1024 /* inLibrary */ | 16384 /* kernel */) ? 8 /* leafInSystem */ : 0);
}

// symbolicator/quality/stack-weights.ts
var ABSENT = new Float64Array(0);
function idleCpuLimit(meta) {
  const unit = meta.sampleUnits?.threadCPUDelta;
  const unitsPerMs = unit === "ns" ? 1e6 : unit === "\xB5s" ? 1e3 : 0;
  return typeof meta.interval === "number" ? meta.interval * unitsPerMs / 2 : 0;
}
var StackWeights = class {
  /** The first `length` are the stacks that have samples. */
  stacks;
  length = 0;
  /** Per stack: its samples, their weight, and the weight of those that used no CPU time. */
  samples;
  weight;
  idle;
  constructor(stackCount) {
    this.stacks = uncleared(Int32Array, stackCount);
    this.samples = zeros(Uint32Array, stackCount);
    this.weight = zeros(Float64Array, stackCount);
    this.idle = zeros(Float64Array, stackCount);
  }
  add({ length, numbers }, idleCpu = 0) {
    if (length === 0) return;
    this.addColumns(
      length,
      numbers.stack,
      numbers.weight ?? ABSENT,
      numbers.threadCPUDelta ?? ABSENT,
      idleCpu
    );
  }
  clear() {
    const { stacks, samples, weight, idle } = this;
    while (this.length > 0) {
      const stack = stacks[--this.length];
      samples[stack] = weight[stack] = idle[stack] = 0;
    }
  }
  addColumns(count, stacks, weights, cpu, idleCpu) {
    const { samples, weight, idle } = this;
    for (let sample = 0; sample < count; sample++) {
      if (!(stacks[sample] >= 0)) continue;
      const stack = stacks[sample] | 0;
      const given = sample < weights.length ? weights[sample] : NaN;
      const own = Number.isFinite(given) ? Math.abs(given) : 1;
      const used = sample < cpu.length ? cpu[sample] : NaN;
      const repeats = sample > 0 && stacks[sample - 1] === stack || sample + 1 < count && stacks[sample + 1] === stack;
      if (samples[stack]++ === 0) this.stacks[this.length++] = stack;
      weight[stack] += own;
      idle[stack] += (Number.isNaN(used) ? repeats : used <= idleCpu) ? own : 0;
    }
  }
};

// symbolicator/quality/roots.ts
var MAX_DEPTH2 = 255;
var STATIC_DEPTH = 4;
var STATIC_REACH = 4096;
var GO_DEPTH = 10;
var GO_RUNTIME_SIZE = 262144;
var Roots = class {
  constructor(tables, frames) {
    this.tables = tables;
    this.frames = frames;
    this.depth = uncleared(Uint8Array, tables.stacks.length);
    this.root = uncleared(Int32Array, tables.stacks.length);
    this.deepest = zeros(Uint8Array, frames.traits.length);
    this.callsOut = zeros(Uint8Array, frames.traits.length);
    this.height = zeros(Uint8Array, frames.traits.length);
    this.reachesFar = zeros(Uint8Array, frames.traits.length);
    this.isDynamic = frames.roles.includes(Role.libc) || frames.roles.includes(Role.starter);
    this.measure();
  }
  tables;
  frames;
  /** Per stack: its calls in libraries, and the outermost of them. */
  depth;
  root;
  /** Per frame: the greatest depth at which it occurs. */
  deepest;
  /** Per frame: whether it ever calls code outside libc. */
  callsOut;
  /** Per root frame: the depth of its deepest stack, and whether any frame below it lies far from it. */
  height;
  reachesFar;
  isDynamic;
  /**
   * Static programs and Go start their threads without a libc that shows as a library.
   * Where such a root has no name, trust it if nothing ever calls it and deep stacks reach it.
   */
  isSteady(stack, isBelowJunk) {
    const root = this.root[stack];
    if (root === NONE || !(this.frames.traits[root] & 16 /* unresolved */) || this.deepest[root] !== 1)
      return false;
    if (isBelowJunk) return !this.isDynamic && this.depth[stack] >= STATIC_DEPTH - 1;
    if (this.reachesFar[root] === 0) return false;
    return this.isDynamic ? this.height[root] >= GO_DEPTH && this.tables.frames.columns.address[root] >= GO_RUNTIME_SIZE : this.height[root] >= STATIC_DEPTH;
  }
  measure() {
    const { depth, root, deepest, callsOut, height, reachesFar } = this;
    const { prefix: prefixes2, frame: frames } = this.tables.stacks;
    const { address } = this.tables.frames.columns;
    const { traits } = this.frames;
    for (let stack = 0; stack < depth.length; stack++) {
      const prefix = prefixes2[stack];
      const frame = frames[stack];
      const above = prefix === NONE ? 0 : depth[prefix];
      const isCall = isUserCall(traits[frame]) && (traits[frame] & 1024 /* inLibrary */) !== 0;
      const own = Math.min(MAX_DEPTH2, above + (isCall ? 1 : 0));
      const top = above > 0 ? root[prefix] : isCall ? frame : NONE;
      depth[stack] = own;
      root[stack] = top;
      if (!isCall) continue;
      if (prefix !== NONE) callsOut[frames[prefix]] |= traits[frame] & 4096 /* libc */ ? 0 : 1;
      deepest[frame] = Math.max(deepest[frame], own);
      height[top] = Math.max(height[top], own);
      reachesFar[top] |= Math.abs(address[frame] - address[top]) >= STATIC_REACH ? 1 : 0;
    }
  }
};

// symbolicator/quality/thread-starts.ts
var START_UP_DEPTH = 3;
function readFromRoots({ prefix: prefixes2, frame: frames, sampledLength: length }, traits, { deepest, callsOut }) {
  const all = uncleared(Uint16Array, length);
  for (let stack = 0; stack < length; stack++) {
    const prefix = prefixes2[stack];
    const bits = traits[frames[stack]];
    let seen = (prefix === NONE ? 0 : all[prefix]) | (bits & 2 /* js */ ? 256 /* js */ : 0);
    if (isUserCall(bits)) {
      const isInLibrary = (bits & 1024 /* inLibrary */) !== 0;
      const isFirstCall = isInLibrary && seen & (2 /* inLibc */ | 4 /* inStartUp */) && callsOut[frames[prefix]];
      const start = isInLibrary ? advance(seen & 31 /* start */, bits, deepest[frames[stack]]) : seen & 31 /* start */;
      const calls = seen & 32 /* oneCall */ ? 64 /* moreCalls */ : isInLibrary ? 32 /* oneCall */ : 32 /* oneCall */ | 128 /* junkRoot */;
      seen = seen & ~(31 /* start */ | 512 /* firstCall */) | start | calls | (isFirstCall ? 512 /* firstCall */ : 0);
    }
    all[stack] = seen;
  }
  return all;
}
function advance(start, bits, deepest) {
  if (bits & 128 /* entryPoint */) return bits & 4096 /* libc */ ? 4 /* inStartUp */ : 8 /* shown */;
  if (start & (8 /* shown */ | 16 /* adrift */)) return start;
  if (start & (2 /* inLibc */ | 4 /* inStartUp */)) return bits & 4096 /* libc */ ? start : 8 /* shown */;
  if (start === 0 && bits & 8192 /* starter */) return 8 /* shown */;
  if (bits & 8 /* hasLine */) return 16 /* adrift */;
  if (bits & 4096 /* libc */) return deepest <= START_UP_DEPTH ? 2 /* inLibc */ : 16 /* adrift */;
  return start === 0 && deepest === 1 ? 1 /* perhaps */ : 16 /* adrift */;
}

// symbolicator/quality/unwinding.ts
var FIREFOX_DEPTH = 4;
var Unwinding = class {
  constructor(profile, frames) {
    this.profile = profile;
    this.frames = frames;
    const { meta, tables } = profile;
    this.roots = new Roots(tables, frames);
    this.seen = readFromRoots(tables.stacks, frames.traits, this.roots);
    this.isFirefox = meta.stackwalk === 1;
    this.isOff = meta.stackwalk === 0 && Boolean(meta.configuration);
  }
  profile;
  frames;
  roots;
  seen;
  isFirefox;
  /** Firefox was told to record its labels alone. */
  isOff;
  judge(stack) {
    const seen = this.seen[stack];
    if (this.isOff) return 0 /* notJudged */;
    if (this.isFirefox && this.roots.depth[stack] > (seen & 256 /* js */ ? 1 : FIREFOX_DEPTH)) return 1 /* whole */;
    return this.judgeByStart(stack, seen);
  }
  judgeByStart(stack, seen) {
    const { traits } = this.frames;
    const { prefix, frame } = this.profile.tables.stacks;
    if (!(seen & 32 /* oneCall */)) {
      return prefix[stack] === NONE && traits[frame[stack]] & 16384 /* kernel */ ? 4 /* leafOnly */ : 0 /* notJudged */;
    }
    if (!(seen & 64 /* moreCalls */)) return 4 /* leafOnly */;
    if (seen & 512 /* firstCall */) return 2 /* firstCall */;
    if (seen & (8 /* shown */ | 4 /* inStartUp */)) {
      return traits[this.roots.root[stack]] & 256 /* main */ ? 3 /* fromMain */ : 1 /* whole */;
    }
    if (this.roots.isSteady(stack, (seen & 128 /* junkRoot */) !== 0)) return 1 /* whole */;
    return seen & 128 /* junkRoot */ ? 5 /* garbage */ : 6 /* cutShort */;
  }
};

// symbolicator/quality/sample-counter.ts
var SampleCounter = class {
  total = new Tally();
  /** Per stack: the weight of the samples that end there. */
  stackWeights;
  /** Per library: the weight of the waking samples that its unresolved code owns or runs. */
  unresolvedWeights;
  stackFacts;
  unwinding;
  thread;
  idleCpu;
  tables;
  constructor(profile, frames) {
    this.stackFacts = findStackFacts(profile.tables.stacks, frames);
    this.unwinding = new Unwinding(profile, frames);
    this.thread = new StackWeights(profile.tables.stacks.sampledLength);
    this.stackWeights = zeros(Float64Array, profile.tables.stacks.sampledLength);
    this.unresolvedWeights = new Float64Array(frames.roles.length);
    this.tables = profile.tables;
    this.idleCpu = idleCpuLimit(profile.meta);
  }
  count(samples) {
    const tally = new Tally();
    const doubtful = new DoubtfulStacks(this.tables);
    const { thread } = this;
    thread.add(samples, this.idleCpu);
    for (const stack of thread.stacks.subarray(0, thread.length)) {
      tally.samples += thread.samples[stack];
      this.countStack(tally, stack, thread.weight[stack], thread.idle[stack]);
      this.countUnwinding(tally, doubtful, stack, thread.weight[stack]);
    }
    thread.clear();
    doubtful.settle(tally);
    this.total.add(tally);
    return tally;
  }
  countStack(tally, stack, weight, idle) {
    const { facts, calls, unresolvedCalls } = this.stackFacts;
    const known = facts[stack];
    const asleep = known & 8 /* leafInSystem */ ? idle : 0;
    this.stackWeights[stack] += weight;
    tally.all += weight;
    tally.asleep += asleep;
    if (unresolvedCalls[stack] > 0) tally.unresolvedCalls += weight * unresolvedCalls[stack] / calls[stack];
    if (known & 64 /* resumes */) tally.resumes += weight;
    if (known & 128 /* resumesNothing */) tally.resumesNothing += weight;
    this.countAwake(tally, stack, weight - asleep);
  }
  countUnwinding(tally, doubtful, stack, weight) {
    const { leafLib, ownerLib } = this.stackFacts;
    const unwind = this.unwinding.judge(stack);
    if (unwind === 1 /* whole */) doubtful.deeper += weight;
    else if (unwind === 3 /* fromMain */) doubtful.fromMain += weight;
    else if (unwind === 2 /* firstCall */) doubtful.addFirstCall(stack, weight);
    else if (unwind === 4 /* leafOnly */) tally.leafOnly += weight;
    else if (unwind === 6 /* cutShort */) tally.cutShort += weight;
    else if (unwind === 5 /* garbage */) {
      tally.garbage += weight;
      if (leafLib[stack] !== NONE && leafLib[stack] === ownerLib[stack]) doubtful.ownGarbage += weight;
    }
  }
  countAwake(tally, stack, weight) {
    const { facts, leafLib, ownerLib } = this.stackFacts;
    const known = facts[stack];
    if ((known & (1 /* hasNative */ | 2 /* hasSymbol */)) === 1 /* hasNative */) tally.noSymbol += weight;
    if (known & 32 /* ownerUnresolved */) {
      tally.unresolvedOwner += weight;
      this.unresolvedWeights[ownerLib[stack]] += weight;
    }
    if (!(known & 4 /* leafUnresolved */)) return;
    tally.unresolvedLeaf += weight;
    if (known & 8 /* leafInSystem */) {
      tally.unresolvedSystem += weight;
      if (leafLib[stack] !== NONE) this.unresolvedWeights[leafLib[stack]] += weight;
    } else if (leafLib[stack] === NONE) tally.leafInNoLibrary += weight;
    else if (!(known & 32 /* ownerUnresolved */)) this.unresolvedWeights[leafLib[stack]] += weight;
  }
};

// symbolicator/quality/threads.ts
var MIN_SAMPLES_ALONE = 50;
var text = (value) => typeof value === "string" || typeof value === "number" ? `${value}` : "";
function judgeThread({ info }, tally, limits, ofProfile) {
  const shares = tally.shares();
  const faults = findFaults(tally, shares, limits);
  const counts = (fault) => Boolean(faults[fault] && (ofProfile[fault] || tally.samples >= MIN_SAMPLES_ALONE));
  const findings = [];
  if (counts("unwinding")) findings.push(finding("unwind-failed", describeUnwindSymptom(tally)));
  if (faults.symbols && counts("symbols")) {
    findings.push(finding("symbols-missing", describeSymptom(shares, faults.symbols)));
  }
  if (counts("jsFrames")) findings.push(finding("js-frames-missing", describeJsSymptom(tally)));
  return {
    name: text(info.name),
    processName: text(info.processName),
    pid: text(info.pid),
    tid: text(info.tid),
    samples: tally.samples,
    shares,
    findings
  };
}

// symbolicator/quality/thresholds.ts
var DEFAULT_THRESHOLDS = {
  noSymbol: 0.8,
  unresolvedLeaf: 0.85,
  unresolvedProgram: 0.25,
  unresolvedSystem: 0.6,
  brokenStack: 0.3,
  jsFramesMissing: 0.2
};

// symbolicator/quality/assess.ts
function assess(profile, answers, thresholds = {}) {
  const given = Object.entries(thresholds).filter(([, value]) => value !== void 0);
  const limits = { ...DEFAULT_THRESHOLDS, ...Object.fromEntries(given) };
  const frames = findFrameTraits(profile);
  const symbols = judgeSymbols(profile, frames, answers);
  const counter = new SampleCounter(profile, frames);
  const tallies = profile.threads.map((thread) => counter.count(thread.data.get().samples));
  const libraries = judgeLibraries(profile.tables, frames, counter, symbols, answers);
  const { total } = counter;
  const shares = total.shares();
  const faults = findFaults(total, shares, limits);
  const culprits = faults.symbols ? findCulprits(libraries) : [];
  const findings = findServerFailures(profile, answers);
  if (total.samples === 0) findings.push(finding("empty", EMPTY));
  if (faults.unwinding)
    findings.push(finding("unwind-failed", describeFailedUnwinding(total, profile)));
  if (faults.symbols) {
    const symptom = describeSymptom(shares, faults.symbols);
    findings.push(finding("symbols-missing", describeMissingSymbols(symptom, total, culprits)));
  }
  if (faults.jsFrames) findings.push(finding("js-frames-missing", describeMissingJsFrames(total)));
  let status = faults.symbols ? "partial" : "symbolicated";
  if (!holdsSymbols(libraries, frames)) status = "unsymbolicated";
  return {
    status,
    findings,
    libraries: libraries.map(({ unresolved, isSystem, serverFailed, holdsNames, ...library }) => library),
    quality: {
      samples: total.samples,
      shares,
      thresholds: limits,
      librariesToFix: culprits.map(({ debugName, breakpadId, unresolved }) => ({
        debugName,
        breakpadId,
        unresolved
      })),
      threads: profile.threads.flatMap(
        (thread, index) => tallies[index].samples > 0 ? [judgeThread(thread, tallies[index], limits, faults)] : []
      )
    }
  };
}
function findCulprits(libraries) {
  const ranked = libraries.filter((lib) => lib.unresolved > 0).sort((a, b) => b.unresolved - a.unresolved);
  return ranked.filter((lib) => lib.unresolved >= Math.min(0.05, ranked[0].unresolved / 2));
}
function holdsSymbols(libraries, { traits }) {
  if (libraries.length > 0) return libraries.some((library) => library.holdsNames);
  return traits.length > 0 && !traits.some((bits) => bits & 1 /* native */);
}
function findServerFailures({ tables }, answers) {
  const byReason = /* @__PURE__ */ new Map();
  for (const [lib, { serverFailure }] of answers) {
    if (serverFailure === void 0) continue;
    byReason.set(serverFailure, [...byReason.get(serverFailure) ?? [], tables.libs.values[lib].debugName]);
  }
  return [...byReason].map(([reason, names]) => {
    const shown = names.sort().slice(0, 3).join(", ") + (names.length > 3 ? ` and ${names.length - 3} more` : "");
    return finding(
      "server-failed",
      `The symbol server gave no answer for ${shown}: ${reason.replace(/\.$/, "")}. Check the server and those symbol files, and run again.`
    );
  });
}

// symbolicator/markers/schemas.ts
var STRING_INDEX_FORMATS = /* @__PURE__ */ new Set(["unique-string", "flow-id", "terminating-flow-id"]);
function modernSchema({ data, ...schema }) {
  const entries = objectsOf(schema.fields ?? data, `the fields of marker schema ${String(schema.name)}`);
  const fields = entries.filter((entry2) => "key" in entry2).map(({ searchable, ...field }) => field);
  const texts = entries.filter((entry2) => !("key" in entry2));
  const description = (texts.find((text2) => text2.label === "Description") ?? texts[0])?.value;
  return { display: [], ...schema, fields, description: schema.description ?? description };
}
function stringFieldsOf(schemas) {
  const byType = /* @__PURE__ */ new Map([["CompositorScreenshot", /* @__PURE__ */ new Set(["url"])]]);
  for (const schema of schemas) {
    const fields = schema.fields.filter((field) => STRING_INDEX_FORMATS.has(field.format));
    if (fields.length > 0) byType.set(schema.name, new Set(fields.map((field) => field.key)));
  }
  return byType;
}

// symbolicator/model/libraries.ts
function toLibrary(lib) {
  const text2 = (key) => typeof lib[key] === "string" ? lib[key] : null;
  return {
    debugName: text2("debugName") ?? "",
    breakpadId: text2("breakpadId") ?? "",
    name: text2("name") ?? "",
    path: text2("path") ?? "",
    debugPath: text2("debugPath") ?? "",
    codeId: text2("codeId"),
    arch: text2("arch")
  };
}
function isUsableId(breakpadId) {
  return /^[0-9a-f]{9,40}$/i.test(breakpadId) && /[^0]/.test(breakpadId);
}
function namedTwinFinder(libraries) {
  const named = /* @__PURE__ */ new Map();
  for (const library of libraries.toReversed()) {
    if (library.debugName && isUsableId(library.breakpadId))
      named.set(library.breakpadId.toUpperCase(), library);
  }
  return (library) => library.debugName ? library : named.get(library.breakpadId.toUpperCase()) ?? library;
}

// symbolicator/gecko/address-space.ts
var isSound = ({ start, end, offset }) => [start, end, offset].every(Number.isInteger) && start < end;
var byStart = (a, b) => a.start - b.start;
var AddressSpace = class {
  mappings;
  constructor(libs, named) {
    this.mappings = libs.map((lib) => ({
      start: Number(lib.start),
      end: Number(lib.end),
      offset: Number(lib.offset ?? 0),
      library: named(toLibrary(lib))
    })).filter(isSound).sort(byStart);
  }
  /** Finds the library of an address such as `0x7f12`, and the address within it. */
  locate(hex) {
    const near = Number(hex);
    if (!Number.isFinite(near)) return void 0;
    const address = Number.isSafeInteger(near) ? near : BigInt(hex);
    let low = 0;
    for (let high = this.mappings.length; low < high; ) {
      const middle = low + high >> 1;
      if (this.mappings[middle].start <= address) low = middle + 1;
      else high = middle;
    }
    const mapping = low > 0 ? this.mappings[low - 1] : void 0;
    if (!mapping || address >= mapping.end) return void 0;
    const past = typeof address === "number" ? address - mapping.start : Number(address - BigInt(mapping.start));
    return { library: mapping.library, address: past + mapping.offset };
  }
};

// symbolicator/model/counter-display.ts
var BYTES = { unit: "bytes" };
var NUMBER = { unit: "number" };
var TRAFFIC = { unit: "bytes", co2: "per-byte" };
var POWER = { unit: "number", co2: "per-watthour", scale: "power" };
var ENERGY = { ...POWER, scale: "energy" };
function row(source, format, label, labelKey) {
  const needsSelection = source.startsWith("selection-") ? { requiresPreviewSelection: true } : {};
  return { type: "value", source, format, label, labelKey, ...needsSelection };
}
var bandwidth = () => ({
  unit: "bytes",
  color: "blue",
  sortWeight: 10,
  label: "Bandwidth",
  tooltipRows: [
    row("rate", { ...TRAFFIC, unit: "bytes-per-second" }, "Speed", "bandwidth-speed"),
    row("sample-number", NUMBER, "Reads and writes since the last sample", "bandwidth-operations"),
    { type: "separator" },
    row("accumulated", TRAFFIC, "Transferred so far", "bandwidth-cumulative"),
    row("count-range", TRAFFIC, "Transferred in view", "bandwidth-total-graph"),
    row("selection-total", TRAFFIC, "Transferred in the selection", "bandwidth-total-selection")
  ]
});
var memory = () => ({
  graphType: "line-accumulated",
  unit: "bytes",
  color: "orange",
  markerSchemaLocation: "timeline-memory",
  sortWeight: 20,
  label: "Memory",
  tooltipRows: [
    row("accumulated", BYTES, "Change in memory so far", "memory-relative"),
    row("count-range", BYTES, "Range in view", "memory-range"),
    row("sample-number", NUMBER, "Allocations and frees since the last sample", "memory-operations")
  ]
});
var power = () => ({
  unit: "pWh",
  sortWeight: 30,
  tooltipRows: [
    row("count", POWER, "Power", "power"),
    row("selection-total", ENERGY, "Energy in the selection", "power-energy-preview"),
    row("selection-rate", POWER, "Mean power in the selection", "power-average-preview"),
    row("committed-range-total", ENERGY, "Energy in view", "power-energy-range")
  ]
});
var processCpu = () => ({
  unit: "percent",
  sortWeight: 40,
  label: "Process CPU",
  tooltipRows: [row("cpu-ratio", { unit: "percent" }, "CPU", "cpu")]
});
function specialDisplay(category, name) {
  if (category === "Bandwidth") return bandwidth();
  if (category === "Memory") return memory();
  if (category === "power") return power();
  return category === "CPU" && name === "processCPU" ? processCpu() : {};
}
function counterDisplay({ category, name }) {
  return {
    graphType: "line-rate",
    unit: "",
    color: "grey",
    markerSchemaLocation: null,
    sortWeight: 50,
    label: name,
    tooltipRows: [row("count", NUMBER, String(name))],
    ...specialDisplay(category, name)
  };
}

// symbolicator/model/time.ts
var NS_PER_MS = 1e6;
function shiftTime(time, shift) {
  return Math.round((time + shift) * NS_PER_MS) / NS_PER_MS;
}
function shiftTimes(times, shift) {
  for (let i = 0; i < times.length; i++) times[i] = shiftTime(times[i], shift);
  return times;
}
function toTimeDeltas(times, shift) {
  for (let i = 0, before = 0; i < times.length; i++) {
    const now = Number.isFinite(times[i]) ? Math.round((times[i] + shift) * NS_PER_MS) : before;
    times[i] = (now - before) / NS_PER_MS;
    before = now;
  }
  return times;
}

// symbolicator/gecko/counters.ts
function convertCounters(process2, owner, timeShift) {
  return process2.counters.flatMap(({ info, samples }, index) => {
    if (!samples || samples.length === 0) return [];
    const { time, ...numbers } = samples.numbers;
    numbers.timeDeltas = toTimeDeltas(
      required(time, `${process2.where}counters[${index}].samples.time`),
      timeShift
    );
    return toRaw({
      ...info,
      ...owner,
      samples: plainColumns({ ...samples, numbers }),
      display: counterDisplay(info)
    });
  });
}
function convertOverhead(process2, owner, timeShift) {
  const { info, samples } = process2.profilerOverhead ?? {};
  if (!samples?.numbers.time) return [];
  const numbers = { ...samples.numbers, time: samples.numbers.time.map((time) => time / 1e3 + timeShift) };
  return [toRaw({ ...info, ...owner, samples: plainColumns({ ...samples, numbers }) })];
}
function plainColumns({ numbers, length }) {
  const columns = Object.entries(numbers).map(([name, column2]) => [name, Array.from(column2)]);
  return { ...Object.fromEntries(columns), length };
}

// symbolicator/gecko/location-syntax.ts
var THUNK = /^non-virtual thunk to /;
var AFTER_IN = /^([^)]*)\)(?: \+ \d+| \([^:]*:.*\))?$/;
var AFTER_SCRIPT = /:(\d{1,15})(?::(\d{1,15}))?(\)?)(?:\[(\d{1,15})\])?$/;
function parseNativeLocation(text2) {
  const at = text2.lastIndexOf(" (in ");
  const match = at < 0 ? null : AFTER_IN.exec(text2.slice(at + " (in ".length));
  return match ? { name: text2.slice(0, at).replace(THUNK, ""), library: match[1] } : void 0;
}
function parseJsLocation(text2) {
  if (/[\n\r\u2028\u2029]/.test(text2)) return void 0;
  const end = AFTER_SCRIPT.exec(text2);
  if (!end) return void 0;
  const { 1: line, 2: column2, 3: named, 4: sourceRow } = end;
  const head = text2.slice(0, end.index);
  const split = named ? head.lastIndexOf(" (", head.length - 3) : 0;
  const script = named ? head.slice(split + 2) : head;
  if (split < 0 || script === "") return void 0;
  return {
    name: head.slice(0, split),
    // A script that another loaded is named by the chain of loaders.
    url: script.split(" -> ").at(-1),
    line: Number(line),
    column: numberIfAny(column2),
    sourceRow: numberIfAny(sourceRow)
  };
}
function numberIfAny(digits) {
  const value = Number(digits);
  return Number.isNaN(value) ? void 0 : value;
}

// symbolicator/gecko/locations.ts
var Locations = class {
  constructor(tables, addressSpace, scripts, sourceRows) {
    this.tables = tables;
    this.addressSpace = addressSpace;
    this.scripts = scripts;
    this.sourceRows = sourceRows;
  }
  tables;
  addressSpace;
  scripts;
  sourceRows;
  /** Threads of one process share many functions. Labels are not kept, since their frames differ by a flag. */
  known = /* @__PURE__ */ new Map();
  libraries = /* @__PURE__ */ new Map();
  resolve(text2, relevantForJS) {
    if (text2.startsWith("0x")) return this.ofAddress(text2);
    const known = this.known.get(text2);
    if (known) return known;
    const location = this.ofFunction(text2);
    if (!location) return this.withoutAddress(text2, { relevantForJS: Number(relevantForJS) });
    this.known.set(text2, location);
    return location;
  }
  ofAddress(hex) {
    const place = this.addressSpace.locate(hex);
    if (!place) return this.withoutAddress(hex, {});
    const { tables, libraries } = this;
    let known = libraries.get(place.library);
    if (!known) {
      const lib = tables.libs.intern(place.library);
      const resource = internLibraryResource(tables, tables.libs.values[lib].name);
      libraries.set(place.library, known = { lib, func: plainFunc(NONE, { resource }) });
    }
    known.func[0 /* name */] = tables.strings.intern(hex);
    return { func: tables.funcs.internValues(known.func), lib: known.lib, address: place.address };
  }
  ofFunction(text2) {
    const native = parseNativeLocation(text2);
    if (native) {
      return this.withoutAddress(native.name, {
        resource: internLibraryResource(this.tables, native.library)
      });
    }
    const js = parseJsLocation(text2);
    if (!js) return void 0;
    return this.withoutAddress(js.name || `(root scope) ${js.url}`, {
      isJS: 1,
      resource: this.scripts.resourceOf(js.url),
      source: this.tables.sources.intern(this.sourceOf(js)),
      lineNumber: js.line,
      columnNumber: js.column
    });
  }
  sourceOf({ url, sourceRow }) {
    const row2 = sourceRow === void 0 ? void 0 : this.sourceRows.at(sourceRow);
    if (!row2) return namedSource(url);
    const id = row2.id ?? row2.uuid;
    return {
      id: typeof id === "string" ? id : null,
      filename: typeof row2.filename === "string" ? row2.filename : url,
      startLine: typeof row2.startLine === "number" ? row2.startLine : 1,
      startColumn: typeof row2.startColumn === "number" ? row2.startColumn : 1,
      sourceMapURL: typeof row2.sourceMapURL === "string" ? row2.sourceMapURL : null,
      content: null
    };
  }
  withoutAddress(name, details) {
    const func = this.tables.funcs.internValues(plainFunc(this.tables.strings.intern(name), details));
    return { func, lib: NONE, address: NONE };
  }
};

// symbolicator/markers/backtrace.ts
function readBacktrace(reader) {
  let tid = NaN;
  let sample;
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "tid") tid = reader.readCell();
    else if (key === "samples" && reader.peek() === 4 /* OpenObject */) sample = readFirstSample(reader);
    else reader.skipValue();
  }
  return sample && { stack: sample.stack, time: sample.time, tid };
}
function readFirstSample(reader) {
  let stackAt = NaN;
  let timeAt = NaN;
  let row2;
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "schema" && reader.peek() === 4 /* OpenObject */) {
      for (let name = reader.firstKey(); name !== void 0; name = reader.nextKey()) {
        const position = reader.readCell();
        if (name === "stack") stackAt = position;
        if (name === "time") timeAt = position;
      }
    } else if (key === "data" && reader.peek() === 3 /* OpenArray */) {
      for (let more = reader.firstItem(); more; more = reader.nextItem()) {
        if (!row2 && reader.peek() === 3 /* OpenArray */) row2 = readRow(reader);
        else reader.skipValue();
      }
    } else {
      reader.skipValue();
    }
  }
  return row2 && { stack: row2[stackAt] ?? NaN, time: row2[timeAt] ?? NaN };
}
function readRow(reader) {
  const row2 = [];
  for (let more = reader.firstItem(); more; more = reader.nextItem()) row2.push(reader.readCell());
  return row2;
}

// symbolicator/markers/scanner.ts
var payloads = new NumberList(2 ** 18);
var spans = new NumberList(2 ** 19);
function scanPayloads(reader, family, walk) {
  payloads.length = spans.length = 0;
  const scanner = new Scanner(reader, family === "gecko");
  const text2 = reader.capture(() => walk(() => scanner.scan()));
  const records2 = copyAs(Int32Array, payloads.view());
  payloads.clear();
  return { text: text2, words: scanner.words.values, payloads: records2, spans: spans.take() };
}
var Scanner = class {
  constructor(reader, isGecko) {
    this.reader = reader;
    this.isGecko = isGecko;
    this.stackKey = this.words.intern(isGecko ? "stack" : "cause");
  }
  reader;
  isGecko;
  words = new KeyedList();
  spellings = new Words((word) => this.words.intern(word));
  noType = this.words.intern("");
  typeKey = this.words.intern("type");
  stackKey;
  scan() {
    const { reader, spellings } = this;
    const start = reader.captureOffset();
    const firstSpan = spans.length;
    let type = this.noType;
    for (reader.at++, passPlainMembers(reader); reader.nextItem(); passPlainMembers(reader)) {
      const keyStart = reader.captureOffset();
      const key = reader.readId(spellings);
      const kind = reader.peek();
      if (kind === 0 /* Number */) this.scanNumber(key);
      else if (kind === 2 /* String */ && key === this.typeKey) type = reader.readId(spellings);
      else if (kind !== 4 /* OpenObject */ || key !== this.stackKey) reader.skipValue();
      else if (this.isGecko) this.scanBacktrace(keyStart);
      else this.scanCause();
    }
    const record = payloads.reserve(5 /* Size */);
    const at = payloads.length;
    record[at + 0 /* Start */] = start;
    record[at + 1 /* End */] = reader.capturedLength();
    record[at + 2 /* Type */] = type;
    record[at + 3 /* FirstSpan */] = firstSpan;
    record[at + 4 /* EndSpan */] = spans.length;
    payloads.length += 5 /* Size */;
    return at / 5 /* Size */;
  }
  scanNumber(key) {
    this.addSpan(key, this.reader.captureOffset(), this.reader.readCell());
  }
  scanBacktrace(start) {
    const backtrace = readBacktrace(this.reader);
    if (!backtrace) return;
    this.addSpan(-2 /* Backtrace */, start, backtrace.stack);
    this.addSpan(-3 /* BacktracePart */, start, backtrace.time);
    this.addSpan(-3 /* BacktracePart */, start, backtrace.tid);
  }
  scanCause() {
    const { reader } = this;
    for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
      if (key === "stack" && reader.peek() === 0 /* Number */) this.scanNumber(-4 /* CauseStack */);
      else reader.skipValue();
    }
  }
  addSpan(key, start, value) {
    const record = spans.reserve(4 /* Size */);
    const at = spans.length;
    record[at + 0 /* Key */] = key;
    record[at + 1 /* Start */] = start;
    record[at + 2 /* End */] = this.reader.capturedLength();
    record[at + 3 /* Value */] = value;
    spans.length += 4 /* Size */;
  }
};
function passPlainMembers(reader) {
  const { kinds, starts, ends, values } = reader.tokens;
  let { at } = reader;
  for (; kinds[at] === 2 /* String */; at += 2) {
    const mayBeType = ends[at] - starts[at] === '"type"'.length || values[at] > 0;
    if (kinds[at + 1] !== 1 /* Literal */ && (kinds[at + 1] !== 2 /* String */ || mayBeType)) break;
  }
  reader.at = at;
}
function findSpan({ payloads: payloads2, spans: spans2 }, index, key) {
  const record = index * 5 /* Size */;
  const end = payloads2[record + 4 /* EndSpan */];
  for (let at = payloads2[record + 3 /* FirstSpan */]; at < end; at += 4 /* Size */) {
    if (spans2[at + 0 /* Key */] === key) return at;
  }
  return -1;
}
function spanValue(scanned, index, key) {
  const at = findSpan(scanned, index, key);
  return at < 0 ? NaN : scanned.spans[at + 3 /* Value */];
}
function parsePayload({ text: text2, payloads: payloads2 }, index) {
  const record = index * 5 /* Size */;
  return parseRaw(
    text2.subarray(payloads2[record + 0 /* Start */], payloads2[record + 1 /* End */])
  );
}
var NO_BACKTRACE = Buffer.from('"stack":null');
function parseWithoutBacktrace(scanned, index) {
  const at = findSpan(scanned, index, -2 /* Backtrace */);
  if (at < 0) return parsePayload(scanned, index);
  const { text: text2, payloads: payloads2, spans: spans2 } = scanned;
  const record = index * 5 /* Size */;
  const before = text2.subarray(payloads2[record + 0 /* Start */], spans2[at + 1 /* Start */]);
  const after = text2.subarray(spans2[at + 2 /* End */], payloads2[record + 1 /* End */]);
  return parseRaw(Buffer.concat([before, NO_BACKTRACE, after]));
}

// symbolicator/gecko/table.ts
var MAX_COLUMNS = 64;
var cells = new NumberList(2 ** 20);
var rowEnds = new NumberList();
function readGeckoTable(reader, readObject) {
  const positions = /* @__PURE__ */ new Map();
  cells.length = rowEnds.length = 0;
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "data") {
      readRows(reader, readObject);
    } else if (key === "schema") {
      for (let name = reader.firstKey(); name !== void 0; name = reader.nextKey()) {
        positions.set(name, reader.readCell());
        if (positions.size > MAX_COLUMNS) reader.fail(`a table has more than ${MAX_COLUMNS} columns`);
      }
    } else {
      reader.skipValue();
    }
  }
  cells.push(NaN);
  const numbers = Object.fromEntries([...positions].map(([name, position]) => [name, column(position)]));
  const { length } = rowEnds;
  cells.clear();
  rowEnds.clear();
  return { length, numbers, raw: {} };
}
function readRows(reader, readObject) {
  const { kinds } = reader.tokens;
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    if (!readObject) takePlainRows(reader, cells.reserve(kinds.length), rowEnds.reserve(kinds.length));
    if (reader.peek() === 5 /* Close */) continue;
    reader.readCells(cells, readObject);
    rowEnds.push(cells.length);
  }
}
function takePlainRows(reader, room, ends) {
  const { kinds, values } = reader.tokens;
  for (let { at } = reader; kinds[at++] === 3 /* OpenArray */; ) {
    let { length } = cells;
    while (kinds[at] <= 1 /* Literal */) room[length++] = values[at++];
    if (kinds[at++] !== 5 /* Close */) return;
    ends[rowEnds.length++] = cells.length = length;
    reader.at = at;
  }
}
function column(position) {
  const picked = uncleared(Float64Array, rowEnds.length);
  if (!isIndex(position, cells.length)) return picked.fill(NaN);
  pickCells(cells.view(), rowEnds.view(), position | 0, picked);
  return picked;
}
function pickCells(values, ends, position, picked) {
  const missing = values.length - 1;
  for (let row2 = 0, at = position; row2 < ends.length; row2++) {
    const end = ends[row2] | 0;
    picked[row2] = values[at < end ? at : missing];
    at = end + position;
  }
}
function rowsOf(table) {
  if (!isObject(table) || !isObject(table.schema) || !Array.isArray(table.data)) return [];
  const positions = Object.entries(table.schema);
  return table.data.map(
    (row2) => Object.fromEntries(positions.map(([name, position]) => [name, row2?.[position] ?? null]))
  );
}

// symbolicator/gecko/parse.ts
function parseProcesses(reader, spool, where = "") {
  const process2 = { where, libs: [], threads: [], counters: [], raw: {} };
  let meta;
  let children = [];
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "meta") meta = reader.readValue();
    else if (key === "libs") process2.libs = objectsOf(reader.readValue(), `${where}libs`);
    else if (key === "threads") process2.threads = parseList(reader, () => spool.park(parseThread(reader)));
    else if (key === "counters") process2.counters = parseList(reader, () => parseSeries(reader));
    else if (key === "profilerOverhead") process2.profilerOverhead = parseSeries(reader);
    else if (key === "processes") {
      children = parseList(reader, (index) => parseProcesses(reader, spool, `${where}processes[${index}].`));
    } else process2.raw[key] = reader.readRaw();
  }
  return [
    { ...process2, meta: required(isObject(meta) ? meta : void 0, `${where}meta`) },
    ...children.flat()
  ];
}
function parseList(reader, parseItem) {
  const items = [];
  for (let more = reader.firstItem(), index = 0; more; more = reader.nextItem(), index++) {
    if (reader.peek() === 1 /* Literal */) reader.skipValue();
    else items.push(parseItem(index));
  }
  return items;
}
function parseThread(reader) {
  const thread = { info: {}, raw: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "samples" || key === "stackTable" || key === "frameTable") {
      thread[key] = readGeckoTable(reader);
    } else if (key === "markers") {
      thread.payloads = scanPayloads(
        reader,
        "gecko",
        (scan) => thread.markers = readGeckoTable(reader, scan)
      );
    } else if (key === "tracedValues" || reader.atContainer()) {
      thread.raw[key] = reader.readRaw();
    } else {
      thread.info[key] = reader.readValue();
    }
  }
  return thread;
}
function parseSeries(reader) {
  const series = { info: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "samples") series.samples = readGeckoTable(reader);
    else if (key === "sample_groups")
      series.samples = parseList(reader, () => parseSeries(reader))[0]?.samples;
    else series.info[key] = reader.readValue();
  }
  return series;
}

// symbolicator/gecko/script-resources.ts
var HOSTED_PROTOCOLS = /* @__PURE__ */ new Set(["http:", "https:", "moz-extension:"]);
var ScriptResources = class {
  constructor(tables, extensions) {
    this.tables = tables;
    for (const { id, name, baseURL } of extensions) {
      const label = `Extension ${JSON.stringify(name)} (ID: ${String(id)})`;
      const origin = parseUrl(String(baseURL))?.origin;
      if (origin) this.intern(origin, label, String(id), ResourceType.addon);
    }
  }
  tables;
  byOrigin = /* @__PURE__ */ new Map();
  byUrl = /* @__PURE__ */ new Map();
  resourceOf(script) {
    let resource = this.byUrl.get(script);
    if (resource === void 0) {
      const url = parseUrl(script);
      resource = url?.host && HOSTED_PROTOCOLS.has(url.protocol) ? this.intern(url.origin, url.origin, url.host, ResourceType.webhost) : this.intern(script, script, void 0, ResourceType.url);
      this.byUrl.set(script, resource);
    }
    return resource;
  }
  intern(origin, name, host, type) {
    const { strings, resources } = this.tables;
    const resource = this.byOrigin.get(origin) ?? resources.intern({
      name: strings.intern(name),
      host: host === void 0 ? NONE : strings.intern(host),
      type
    });
    this.byOrigin.set(origin, resource);
    return resource;
  }
};
function parseUrl(text2) {
  return URL.canParse(text2) ? new URL(text2) : void 0;
}

// symbolicator/model/profile.ts
var HoleKind = { string: 0, stack: 1 };

// symbolicator/model/references.ts
var REFERENCES = [
  { table: "samples", column: "stack", to: "stack" },
  { table: "jsAllocations", column: "stack", to: "stack" },
  { table: "nativeAllocations", column: "stack", to: "stack" },
  { table: "markers", column: "name", to: "string" },
  { table: "jsTracer", column: "events", to: "string" }
];
function mapIndexes(indexes, map) {
  for (let row2 = 0; row2 < indexes.length; row2++)
    indexes[row2] = indexes[row2] > NONE ? map.get(indexes[row2] | 0) : NaN;
  return indexes;
}
function mapReferences(data, maps) {
  for (const { table, column: column2, to } of REFERENCES) {
    const columns = data[table];
    if (columns) mapIndexes(columns.numbers[column2], maps[to]);
  }
  mapHoles(data.payloads, maps);
  return data;
}
function mapHoles({ holeKind: holeKind2, holeValue: holeValue2 }, { stack, string }) {
  for (let hole = 0; hole < holeValue2.length; hole++) {
    holeValue2[hole] = (holeKind2[hole] === HoleKind.stack ? stack : string).get(holeValue2[hole] | 0);
  }
}

// symbolicator/model/index-map.ts
var BIAS = 2;
var IndexMap = class {
  /**
   * V8 drops a closure's optimised code along with the closure, and would compile it again for every profile.
   * So a `compute` that does much is a bound function, whose target lives on.
   */
  constructor(length, compute) {
    this.length = length;
    this.compute = compute;
    this.known = zeros(Int32Array, length);
  }
  length;
  compute;
  known;
  get(index) {
    return index === NONE ? NONE : (this.known[index] || this.learn(index)) - BIAS;
  }
  has(index) {
    return index === NONE || this.known[index] !== 0;
  }
  set(index, value) {
    this.known[index] = value + BIAS;
  }
  learn(index) {
    return this.known[index] = this.compute(index) + BIAS;
  }
};
function interning(values, list) {
  return new IndexMap(values.length, internAt.bind(null, values, list));
}
function internAt(values, list, index) {
  return list.intern(values[index]);
}

// symbolicator/model/window-ids.ts
function usedWindowIDs(frameTable, ofMarkers) {
  const ids = /* @__PURE__ */ new Set();
  addPositive(frameTable.numbers.innerWindowID ?? new Float64Array(), ids);
  for (const id of ofMarkers) ids.add(id);
  return ids.size > 0 ? { usedInnerWindowIDs: toRaw([...ids]) } : {};
}
function addPositive(column2, ids) {
  for (let row2 = 0; row2 < column2.length; row2++) if (column2[row2] > 0) ids.add(column2[row2]);
}

// symbolicator/markers/rewriter.ts
var scratch = Buffer.allocUnsafeSlow(8 * MIB);
var [holeOffset, holeKind, holeValue] = [new NumberList(), new NumberList(), new NumberList()];
function rewritePayloads(scanned, order, rules, spool) {
  holeOffset.length = holeKind.length = holeValue.length = 0;
  const { length } = scanned.text;
  const out = new JsonWriter(length > scratch.length ? Buffer.allocUnsafeSlow(length) : scratch);
  const rewriter = new Rewriter(rules, out);
  out.byte(91 /* OpenArray */);
  rewriter.copyAll(
    openText(scanned),
    order,
    scanned.words.map((type) => rules.reshapers.get(type))
  );
  out.byte(93 /* CloseArray */);
  const payloads2 = {
    text: spool.park(keep(out.written(), scanned.text)),
    holeOffset: holeOffset.take(),
    holeKind: holeKind.take(),
    holeValue: holeValue.take()
  };
  return { payloads: payloads2, innerWindowIDs: rewriter.innerWindowIDs };
}
function keep(result, old) {
  if (result.length > old.length || result.length < old.length / 2) return Buffer.from(result);
  copyBytes(result, old, 0);
  return old.subarray(0, result.length);
}
function openText(scanned) {
  return {
    scanned,
    view: viewOf(scanned.text),
    windowKey: scanned.words.indexOf("innerWindowID"),
    roles: scanned.words.map(() => [])
  };
}
function scanOne(payload) {
  return openText(scanPayloads(JsonReader.of([toRaw(payload)]), "processed", (scan) => scan()));
}
var Rewriter = class {
  constructor(rules, out) {
    this.rules = rules;
    this.out = out;
  }
  rules;
  out;
  innerWindowIDs = /* @__PURE__ */ new Set();
  copyAll(text2, order, reshapers) {
    for (let marker = 0; marker < order.length; marker++) {
      if (marker > 0) this.out.byte(44 /* Comma */);
      if (!Number.isFinite(order[marker])) {
        this.out.ascii("null");
        continue;
      }
      const index = order[marker] | 0;
      const reshape = reshapers[text2.scanned.payloads[index * 5 /* Size */ + 2 /* Type */]];
      if (reshape) this.copy(scanOne(reshape(parsePayload(text2.scanned, index))), 0);
      else this.copy(text2, index);
    }
  }
  copy(text2, index) {
    const { payloads: payloads2, spans: spans2 } = text2.scanned;
    const record = index * 5 /* Size */;
    const endSpan = payloads2[record + 4 /* EndSpan */];
    let copied = payloads2[record + 0 /* Start */];
    for (let at = payloads2[record + 3 /* FirstSpan */]; at < endSpan; at += 4 /* Size */) {
      const key = spans2[at + 0 /* Key */] | 0;
      const value = spans2[at + 3 /* Value */];
      if (key === -3 /* BacktracePart */) continue;
      if (key === -2 /* Backtrace */ && Number.isNaN(value)) {
        copied = this.dropMember(text2, copied, at);
        continue;
      }
      if (key === text2.windowKey && value !== 0) this.innerWindowIDs.add(value);
      const role = key < 0 ? void 0 : this.roleOf(text2, payloads2[record + 2 /* Type */], key);
      if (role === 1 /* Keep */) continue;
      this.out.part(text2.view, copied, spans2[at + 1 /* Start */] | 0);
      copied = spans2[at + 2 /* End */] | 0;
      if (role) this.writeField(role, value);
      else if (key === -4 /* CauseStack */) this.writeStack(value);
      else this.writeCause(value, spans2[at + 4 /* Size */ + 3 /* Value */], spans2[at + 2 * 4 /* Size */ + 3 /* Value */]);
    }
    this.out.part(text2.view, copied, payloads2[record + 1 /* End */]);
  }
  roleOf({ scanned: { words }, roles }, type, key) {
    return roles[type][key] ??= this.rules.roleOf(words[type], words[key]);
  }
  /** Copies up to a span's member, and gives the place after it. One of the commas beside it goes too. */
  dropMember({ scanned: { text: text2, spans: spans2 }, view }, copied, at) {
    const [start, end] = [spans2[at + 1 /* Start */], spans2[at + 2 /* End */]];
    let before = start - 1;
    while (text2[before] <= 32 /* Space */) before--;
    const hasCommaBefore = before >= copied && text2[before] === 44 /* Comma */;
    this.out.part(view, copied, hasCommaBefore ? before : start);
    let after = end;
    while (text2[after] <= 32 /* Space */) after++;
    return !hasCommaBefore && text2[after] === 44 /* Comma */ ? after + 1 : end;
  }
  writeField(role, value) {
    const { out, rules } = this;
    if (role === 3 /* Time */) out.number(shiftTime(value, rules.timeShift));
    else if (role === 4 /* Text */) out.ascii(`"${value}"`);
    else if (isIndex(value, rules.string.length)) this.hole(HoleKind.string, rules.string.get(value | 0));
    else out.ascii("null");
  }
  writeCause(stack, time, tid) {
    const { out, rules } = this;
    out.ascii('"cause":{');
    this.writeIfFinite('"tid":', tid);
    this.writeIfFinite('"time":', shiftTime(time, rules.timeShift));
    out.ascii('"stack":');
    this.writeStack(stack);
    out.byte(125 /* CloseObject */);
  }
  writeStack(index) {
    this.hole(HoleKind.stack, stackOfMarker(this.rules.stack, index, this.rules.where));
  }
  writeIfFinite(key, value) {
    if (!Number.isFinite(value)) return;
    this.out.ascii(key);
    this.out.number(value);
    this.out.byte(44 /* Comma */);
  }
  hole(kind, value) {
    holeOffset.push(this.out.length);
    holeKind.push(kind);
    holeValue.push(value);
  }
};

// symbolicator/gecko/allocations.ts
function jsAllocations(markers) {
  const table = allocations(markers);
  const payloads2 = Array.from(markers.payloads, (index) => parseWithoutBacktrace(markers.scanned, index));
  for (const name of ["className", "typeName", "coarseType", "inNursery"]) {
    table.raw[name] = toRaw(payloads2.map((payload) => payload[name]));
  }
  return table;
}
function nativeAllocations(markers) {
  const table = allocations(markers);
  const memoryAddress = numberColumn(markers, "memoryAddress");
  if (!Number.isNaN(memoryAddress[0])) {
    Object.assign(table.numbers, { memoryAddress, threadId: numberColumn(markers, "threadId") });
  }
  return table;
}
function allocations(markers) {
  const stack = markers.payloads.map((index) => {
    const local = spanValue(markers.scanned, index, -2 /* Backtrace */);
    return Number.isNaN(local) ? NaN : stackOfMarker(markers.stack, local, markers.where);
  });
  return {
    length: stack.length,
    numbers: { time: markers.time, weight: numberColumn(markers, "size"), stack },
    raw: { weightType: toRaw("bytes") }
  };
}
function numberColumn({ scanned, payloads: payloads2 }, name) {
  const key = scanned.words.indexOf(name);
  return payloads2.map((index) => spanValue(scanned, index, key));
}

// symbolicator/gecko/markers.ts
var MOVES_PER_MARKER = 20;
function convertMarkers(table, scanned, rules, spool) {
  const { where } = rules;
  const column2 = (name2) => table.numbers[name2] ?? uncleared(Float64Array, table.length).fill(NaN);
  const name = indexColumn(table, "name", { below: rules.string.length, where: `${where}.markers` });
  const [startTime, endTime] = [column2("startTime"), column2("endTime")];
  const payload = column2("data");
  const rows = inOrderOfEnd(startTime, endTime);
  const types = payloadTypes(payload, scanned);
  const [js, native] = ["JS allocation", "Native allocation"].map((type) => scanned.words.indexOf(type));
  const hasAllocations = js >= 0 || native >= 0;
  const markerRows = hasAllocations ? rows.filter((row2) => types[row2] !== js && types[row2] !== native) : rows;
  const [jsRows, nativeRows] = [js, native].map(
    (type) => type < 0 ? new Int32Array() : rows.filter((row2) => types[row2] === type)
  );
  const allocations2 = (rows2) => ({
    scanned,
    payloads: pick(payload, rows2),
    time: shiftTimes(pick(startTime, rows2), rules.timeShift),
    stack: rules.stack,
    where
  });
  const numbers = {
    name: mapIndexes(pick(name, markerRows), rules.string),
    startTime: shiftTimes(pick(startTime, markerRows), rules.timeShift),
    endTime: shiftTimes(pick(endTime, markerRows), rules.timeShift),
    phase: pick(column2("phase"), markerRows),
    category: pick(column2("category"), markerRows)
  };
  return {
    markers: { length: markerRows.length, numbers, raw: {} },
    jsAllocations: jsRows.length > 0 ? jsAllocations(allocations2(jsRows)) : void 0,
    nativeAllocations: nativeRows.length > 0 ? nativeAllocations(allocations2(nativeRows)) : void 0,
    ...rewritePayloads(scanned, pick(payload, markerRows), rules, spool)
  };
}
function payloadTypes(payload, { payloads: payloads2, words }) {
  const types = uncleared(Int32Array, payload.length).fill(words.length);
  const count = payloads2.length / 5 /* Size */;
  for (let row2 = 0; row2 < types.length; row2++) {
    if (isIndex(payload[row2], count)) types[row2] = payloads2[(payload[row2] | 0) * 5 /* Size */ + 2 /* Type */];
    else payload[row2] = NaN;
  }
  return types;
}
function inOrderOfEnd(startTime, endTime) {
  const time = uncleared(Float64Array, startTime.length);
  const rows = uncleared(Int32Array, time.length);
  return insertInOrder(startTime, endTime, time, rows) > 0 ? rows : rows.map((_, row2) => row2).sort((a, b) => time[a] - time[b] || a - b);
}
function insertInOrder(startTime, endTime, time, rows) {
  let movesLeft = MOVES_PER_MARKER * rows.length;
  for (let row2 = 0; row2 < rows.length; row2++) {
    time[row2] = endTime[row2] || startTime[row2] || 0;
    let at = row2;
    for (; --movesLeft > 0 && at > 0 && time[rows[at - 1]] > time[row2]; at--) rows[at] = rows[at - 1];
    rows[at] = row2;
  }
  return movesLeft;
}
function pick(column2, rows) {
  const picked = uncleared(Float64Array, rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column2[rows[i]];
  return picked;
}

// symbolicator/gecko/payload-rules.ts
var NETWORK_TIMES = /* @__PURE__ */ new Set([
  "domainLookupStart",
  "domainLookupEnd",
  "connectStart",
  "tcpConnectEnd",
  "secureConnectionStart",
  "connectEnd",
  "requestStart",
  "responseStart",
  "responseEnd"
]);
function geckoFieldRoles(stringFields, timeShift) {
  return (type, key) => {
    if (stringFields.get(type)?.has(key)) return 2 /* StringIndex */;
    if (type === "IPC" && key === "otherPid") return 4 /* Text */;
    const isTime = key === "startTime" || key === "endTime" || type === "Network" && NETWORK_TIMES.has(key);
    return isTime && timeShift !== 0 ? 3 /* Time */ : 1 /* Keep */;
  };
}
var GECKO_RESHAPERS = /* @__PURE__ */ new Map([
  ["GCSlice", withTimings(({ times, ...rest }) => ({ ...rest, phase_times: inMicroseconds(times) }))],
  [
    "GCMajor",
    withTimings(
      ({ totals, ...rest }) => rest.status === "completed" ? {
        ...rest,
        phase_times: inMicroseconds(totals),
        mmu_20ms: Number(rest.mmu_20ms) / 100,
        mmu_50ms: Number(rest.mmu_50ms) / 100
      } : rest
    )
  ]
]);
function withTimings(convert) {
  return ({ type, timings }) => ({ type, timings: isObject(timings) ? convert(timings) : timings });
}
function inMicroseconds(phases) {
  const entries = isObject(phases) ? Object.entries(phases) : [];
  return Object.fromEntries(entries.map(([phase, time]) => [phase, Number(time) * 1e3]));
}

// symbolicator/gecko/frames.ts
var ThreadFrames = class {
  constructor({ frameTable, strings, where }, locations, tables) {
    this.tables = tables;
    const names = indexColumn(frameTable, "location", {
      below: strings.length,
      where: `${where}.frameTable`
    });
    this.locations = resolveAll(names, tableColumn(frameTable, "relevantForJS"), strings, locations);
    this.category = tableColumn(frameTable, "category");
    this.subcategory = tableColumn(frameTable, "subcategory");
    this.innerWindowID = tableColumn(frameTable, "innerWindowID");
    this.line = tableColumn(frameTable, "line");
    this.column = tableColumn(frameTable, "column");
    this.linked = uncleared(Int32Array, frameTable.length * 2).fill(NONE);
  }
  tables;
  locations;
  category;
  subcategory;
  innerWindowID;
  line;
  column;
  /** Two for each of the thread's frames: the shared frame as it is, and as a return address. NONE until needed. */
  linked;
  frame = blankFrame();
  link(index, isReturnAddress) {
    const at = index * 2 + (isReturnAddress ? 1 : 0);
    if (this.linked[at] === NONE) this.linked[at] = this.intern(index, isReturnAddress);
    return this.linked[at];
  }
  intern(index, isReturnAddress) {
    const { func, lib, address } = this.locations[index];
    const { frame } = this;
    frame[0 /* address */] = isReturnAddress && address !== NONE ? address - 1 : address;
    frame[1 /* lib */] = lib;
    frame[5 /* func */] = func;
    frame[3 /* category */] = this.category[index];
    frame[4 /* subcategory */] = this.subcategory[index];
    frame[7 /* innerWindowID */] = this.innerWindowID[index];
    frame[8 /* line */] = this.line[index];
    frame[9 /* column */] = this.column[index];
    return this.tables.frames.internValues(frame);
  }
};
function resolveAll(names, relevantForJS, strings, locations) {
  const byName = new Array(strings.length);
  const byFrame = new Array(names.length);
  for (let frame = 0; frame < names.length; frame++) {
    const name = names[frame] | 0;
    byFrame[frame] = byName[name] ??= locations.resolve(strings[name], relevantForJS[frame] === 1);
  }
  return byFrame;
}

// symbolicator/gecko/stacks.ts
var ThreadStacks = class {
  constructor(thread, locations, tables) {
    this.tables = tables;
    const { stackTable, frameTable } = thread;
    const where = `${thread.where}.stackTable`;
    this.frame = indexColumn(stackTable, "frame", { below: frameTable.length, where });
    this.prefix = indexColumn(stackTable, "prefix", { below: stackTable.length, optional: true, where });
    checkCallersComeFirst(this.prefix, where);
    this.frames = new ThreadFrames(thread, locations, tables);
    this.sampled = new IndexMap(stackTable.length, this.link.bind(this, false));
    this.backtrace = new IndexMap(stackTable.length, this.link.bind(this, true));
    linkCallers(this.prefix, this.backtrace);
  }
  tables;
  /** For a sample: the innermost address is where the thread was. */
  sampled;
  /** For a caller, a marker or an allocation: all addresses are return addresses. */
  backtrace;
  frame;
  prefix;
  frames;
  link(isCaller, index) {
    const caller = this.backtrace.get(this.prefix[index] | 0);
    return this.tables.stacks.intern(caller, this.frames.link(this.frame[index] | 0, isCaller));
  }
};
function linkCallers(prefix, backtrace) {
  for (let stack = 0; stack < prefix.length; stack++) backtrace.get(prefix[stack] | 0);
}

// symbolicator/gecko/thread.ts
function convertThread(thread, where, context) {
  const { process: process2, timeShift, tables, spool } = context;
  const { stringTable, tracedValues, ...raw } = thread.raw;
  const strings = parseStrings(stringTable, `${where}.stringTable`);
  const stackTable = required(thread.stackTable, `${where}.stackTable`);
  const frameTable = required(thread.frameTable, `${where}.frameTable`);
  const stacks = new ThreadStacks({ stackTable, frameTable, strings, where }, context.locations, tables);
  const geckoSamples = required(thread.samples, `${where}.samples`);
  const stack = sampledStacks(geckoSamples, stacks.sampled, `${where}.samples`);
  const payloads2 = required(thread.payloads, `${where}.markers`);
  linkBacktraces(payloads2.spans, stacks.backtrace);
  const convertRest = () => {
    const samples = convertSamples(geckoSamples, stack, timeShift, `${where}.samples`);
    if (samples.length === 0 && process2.where !== "") samples.numbers.timeDeltas = Float64Array.of(NaN);
    const { innerWindowIDs, ...markerData } = convertMarkers(
      required(thread.markers, `${where}.markers`),
      payloads2,
      {
        stack: stacks.backtrace,
        string: interning(strings, tables.strings),
        where,
        timeShift,
        roleOf: geckoFieldRoles(context.stringFields, timeShift),
        reshapers: GECKO_RESHAPERS
      },
      spool
    );
    Object.assign(raw, usedWindowIDs(frameTable, innerWindowIDs));
    raw.pausedRanges = process2.raw.pausedRanges ?? toRaw([]);
    if (tracedValues?.length > '""'.length) raw.tracedValuesBuffer = tracedValues;
    return { samples, ...markerData, raw };
  };
  return { info: threadInfo(thread.info, context), data: { get: convertRest } };
}
function sampledStacks(samples, stacks, where) {
  required(samples.numbers.stack, `${where}.schema.stack`);
  return mapIndexes(indexColumn(samples, "stack", { below: stacks.length, optional: true, where }), stacks);
}
function linkBacktraces(spans2, stacks) {
  for (let at = 0; at < spans2.length; at += 4 /* Size */) {
    const value = spans2[at + 3 /* Value */];
    if (spans2[at + 0 /* Key */] === -2 /* Backtrace */ && isIndex(value, stacks.length)) stacks.get(value | 0);
  }
}
function threadInfo(info, { process: process2, timeShift }) {
  const shifted = (time) => typeof time === "number" ? time + timeShift : null;
  return {
    ...info,
    isMainThread: info.name === "GeckoMain",
    processName: typeof info.processName === "string" ? info.processName : "",
    pid: String(info.pid),
    processStartupTime: timeShift,
    processShutdownTime: shifted(process2.meta.shutdownTime),
    registerTime: shifted(info.registerTime) ?? timeShift,
    unregisterTime: shifted(info.unregisterTime)
  };
}
function convertSamples(table, stack, timeShift, where) {
  const { time, threadCPUDelta, ...others } = table.numbers;
  const numbers = {
    ...others,
    stack,
    timeDeltas: toTimeDeltas(required(time, `${where}.schema.time`), timeShift)
  };
  if (threadCPUDelta?.some((delta) => !Number.isNaN(delta))) numbers.threadCPUDelta = threadCPUDelta;
  return { length: table.length, numbers, raw: { weightType: toRaw("samples"), weight: toRaw(null) } };
}

// symbolicator/write/members.ts
function writeObject(out, members) {
  out.byte(123 /* OpenObject */);
  writeMembers(out, members);
  out.byte(125 /* CloseObject */);
}
function writeMembers(out, members) {
  const keys = Object.keys(members).filter((key) => members[key] !== void 0);
  for (const [index, key] of keys.sort().entries()) {
    if (index > 0) out.byte(44 /* Comma */);
    if (/^\w*$/.test(key)) out.ascii(`"${key}"`);
    else out.value(key);
    out.byte(58 /* Colon */);
    writeValue(out, members[key]);
  }
}
function writeValue(out, value) {
  if (typeof value === "function") value();
  else if (typeof value === "number") out.number(value);
  else if (!ArrayBuffer.isView(value)) out.value(value);
  else if (value.BYTES_PER_ELEMENT === 1) out.raw(value);
  else out.numbers(value);
}

// symbolicator/write/threads.ts
function writeThread(out, { info, data }) {
  const { raw, payloads: payloads2, markers, samples, jsAllocations: jsAllocations2, nativeAllocations: nativeAllocations2, jsTracer } = data.get();
  const table = (columns, more = {}) => columns && (() => writeObject(out, { ...columns.raw, ...columns.numbers, ...more, length: columns.length }));
  writeObject(out, {
    ...info,
    ...raw,
    samples: table(samples),
    jsAllocations: table(jsAllocations2),
    nativeAllocations: table(nativeAllocations2),
    jsTracer: table(jsTracer),
    markers: table(markers, { data: () => writePayloads(out, payloads2) })
  });
}
function writePayloads(out, { text: text2, holeOffset: holeOffset2, holeValue: holeValue2 }) {
  const bytes = text2.get();
  const copied = fillHoles(out, viewOf(bytes), holeOffset2, holeValue2);
  out.raw(bytes.subarray(copied));
}
function fillHoles(out, text2, offsets, values) {
  let copied = 0;
  for (let hole = 0; hole < offsets.length; hole++) {
    const offset = offsets[hole] | 0;
    out.part(text2, copied, offset);
    out.number(values[hole]);
    copied = offset;
  }
  return copied;
}

// symbolicator/gecko/visual-metrics.ts
var METRICS = ["Visual", "ContentfulSpeedIndex", "PerceptualSpeedIndex"];
var Phase = { instant: 0, interval: 1 };
var PROGRESS_SCHEMA = {
  name: "VisualMetricProgress",
  tableLabel: "{marker.name} \u2014 {marker.data.percentage}",
  display: ["marker-chart", "marker-table"],
  fields: [{ key: "percentage", label: "Percentage", format: "percentage" }]
};
function addVisualMetricMarkers(profile, pages, spool) {
  const { meta, threads, tables } = profile;
  if (!isObject(meta.visualMetrics)) return;
  const isMain = ({ info }, type) => info.isMainThread === true && info.processType === type;
  const parent = threads.find((thread) => isMain(thread, "default"));
  const tab = threads.find((thread) => isMain(thread, "tab") && drawsTopLevelPage(profile, thread, pages));
  if (!parent || !tab) return;
  const { name, startTime } = tab.data.get().markers.numbers;
  const navigationStart = startTime[name.indexOf(tables.strings.intern("Navigation::Start"))];
  const markers = progressMarkers(meta.visualMetrics, navigationStart);
  if (markers.length === 0) return;
  meta.markerSchema = [...meta.markerSchema, PROGRESS_SCHEMA];
  for (const thread of [parent, tab]) {
    thread.data = spool.parkThread(withMarkers(profile, thread.data.get(), markers, spool));
  }
}
function drawsTopLevelPage({ tables }, thread, pages) {
  const topLevel = new Set(
    pages.filter((page) => page.embedderInnerWindowID === 0).map((page) => page.innerWindowID)
  );
  const { markers, payloads: payloads2 } = thread.data.get();
  const out = new JsonWriter();
  writePayloads(out, payloads2);
  const tick = tables.strings.intern("RefreshDriverTick");
  return parseRaw(out.written()).some(
    (payload, row2) => markers.numbers.name[row2] === tick && payload?.innerWindowID && topLevel.has(payload.innerWindowID)
  );
}
function progressMarkers(metrics, navigationStart) {
  return METRICS.flatMap((metric) => {
    const steps = objectsOf(metrics[`${metric}Progress`], `meta.visualMetrics.${metric}Progress`);
    const times = steps.map(({ timestamp }) => typeof timestamp === "number" ? timestamp : NaN);
    const [startTime, endTime] = [navigationStart ?? times[0], times[times.length - 1]];
    const whole = { name: `${metric} Progress`, startTime, endTime, phase: Phase.interval, payload: null };
    const changes = steps.map(({ percent: percent2 }, step) => ({
      name: `${metric} Change`,
      startTime: times[step],
      endTime: NaN,
      phase: Phase.instant,
      payload: { type: PROGRESS_SCHEMA.name, percentage: Number(percent2) / 100 }
    }));
    return [...endTime >= 0 ? [whole] : [], ...changes].filter(
      (marker) => Number.isFinite(marker.startTime)
    );
  });
}
function withMarkers({ meta, tables }, data, added, spool) {
  const category = objectsOf(meta.categories, "meta.categories").findIndex(({ name }) => name === "Test");
  const rows = added.map(({ name, payload, ...rest }) => ({
    ...rest,
    name: tables.strings.intern(name),
    category
  }));
  const numbers = Object.entries(data.markers.numbers).map(([name, column2]) => [
    name,
    Float64Array.from([...column2, ...rows.map((row2) => row2[name])])
  ]);
  const text2 = Buffer.concat([
    data.payloads.text.get().subarray(0, -1),
    Buffer.from(data.markers.length > 0 ? "," : ""),
    toRaw(added.map(({ payload }) => payload)).subarray(1)
  ]);
  return {
    ...data,
    markers: { length: data.markers.length + added.length, numbers: Object.fromEntries(numbers), raw: {} },
    payloads: { ...data.payloads, text: spool.park(text2) }
  };
}

// symbolicator/gecko/read.ts
var USUAL_ROWS = { funcs: 16e3, frames: 16e3, stacks: 64e3 };
function readGecko(reader, inputFormat, spool, onFrames) {
  const processes = parseProcesses(reader, spool);
  const [root] = processes;
  const tables = new Tables(USUAL_ROWS);
  const markerSchema = mergeSchemas(processes);
  const stringFields = stringFieldsOf(markerSchema);
  const extensions = rowsOf(root.meta.extensions);
  const scripts = new ScriptResources(tables, extensions);
  const named = namedTwinFinder(processes.flatMap(({ libs }) => libs.map(toLibrary)));
  const threads = [];
  const unfinished = [];
  const finishThreads = () => {
    for (const thread of unfinished.splice(0)) thread.data = spool.parkThread(thread.data.get());
  };
  const counters = [];
  const overheads = [];
  for (const process2 of processes) {
    const timeShift = Number(process2.meta.startTime) - Number(root.meta.startTime) || -0;
    const sources = rowsOf(member(process2, "sources"));
    const locations = new Locations(tables, new AddressSpace(process2.libs, named), scripts, sources);
    const context = { process: process2, timeShift, locations, stringFields, tables, spool };
    const firstThread = threads.length;
    for (let parked; parked = process2.threads.shift(); ) {
      const where = `${process2.where}threads[${threads.length - firstThread}]`;
      const thread = convertThread(parked.get(), where, context);
      threads.push(thread);
      unfinished.push(thread);
      if (spool.isFull) finishThreads();
    }
    const mainThread = threads.slice(firstThread).find(({ info }) => info.isMainThread);
    if (!mainThread) continue;
    const owner = { pid: mainThread.info.pid, mainThreadIndex: threads.indexOf(mainThread, firstThread) };
    counters.push(...convertCounters(process2, owner, timeShift));
    overheads.push(...convertOverhead(process2, owner, timeShift));
  }
  onFrames(tables);
  finishThreads();
  const pages = processes.flatMap((process2) => objectsOf(member(process2, "pages"), `${process2.where}pages`));
  const raw = {
    pages: toRaw(pages),
    counters: joinRaw(counters),
    profilerOverhead: joinRaw(overheads),
    profilingLog: toRaw(Object.assign({}, ...processes.map((process2) => member(process2, "profilingLog")))),
    profileGatheringLog: root.raw.profileGatheringLog ?? toRaw({})
  };
  const profile = {
    inputFormat,
    meta: convertMeta(root.meta, markerSchema, extensions),
    tables,
    threads,
    raw
  };
  addVisualMetricMarkers(profile, pages, spool);
  return profile;
}
function member({ raw }, key) {
  return raw[key] && parseRaw(raw[key]);
}
function mergeSchemas(processes) {
  const byName = /* @__PURE__ */ new Map();
  for (const { meta, where } of processes) {
    for (const schema of objectsOf(meta.markerSchema, `${where}meta.markerSchema`)) {
      if (!byName.has(schema.name)) byName.set(schema.name, modernSchema(schema));
    }
  }
  return [...byName.values()];
}
function convertMeta({ presymbolicated, ...meta }, markerSchema, extensions) {
  const extensionColumns = ["id", "name", "baseURL"].map((key) => [key, extensions.map((row2) => row2[key])]);
  return {
    ...meta,
    version: FORMATS.reads.gecko.max,
    preprocessedProfileVersion: FORMATS.writes,
    categories: meta.categories === void 0 ? void 0 : objectsOf(meta.categories, "meta.categories"),
    product: meta.product || "",
    debug: Boolean(meta.debug),
    symbolicated: Boolean(presymbolicated),
    extensions: { ...Object.fromEntries(extensionColumns), length: extensions.length },
    markerSchema
  };
}

// symbolicator/model/table-copier.ts
var TableCopier = class {
  constructor(from, to) {
    this.from = from;
    this.to = to;
    const string = interning(from.strings.values, to.strings);
    const lib = interning(from.libs.values, to.libs);
    const source = interning(from.sources.values, to.sources);
    const originalLocation = rowCopier(from.sourceLocations, to.sourceLocations, { source });
    const resource = rowCopier(from.resources, to.resources, { name: string, host: string });
    const nativeSymbol = rowCopier(from.nativeSymbols, to.nativeSymbols, { libIndex: lib, name: string });
    const func = rowCopier(from.funcs, to.funcs, { name: string, resource, source, originalLocation });
    this.string = string;
    this.lib = lib;
    this.resource = resource;
    this.frame = rowCopier(from.frames, to.frames, { lib, nativeSymbol, func, originalLocation });
    this.stack = new IndexMap(from.stacks.length, this.copyStack.bind(this));
    this.pending = uncleared(Int32Array, from.stacks.length);
    this.firstPart = new IndexMap(from.frames.length, this.copyFrame.bind(this));
  }
  from;
  to;
  string;
  lib;
  resource;
  frame;
  stack;
  expander;
  /** Scratch space: the stacks that wait for their callers to be copied. */
  pending;
  /** What each old frame became is in `parts`, from its `firstPart` up to a NONE. */
  firstPart;
  parts = [];
  /** Uses no recursion: a stack can be deeper than ours. */
  copyStack(index) {
    const { stack: copied, pending, firstPart, parts } = this;
    const { prefix, frame } = this.from.stacks;
    const { stacks } = this.to;
    let count = 0;
    let old = index;
    for (; !copied.has(old); old = prefix[old]) pending[count++] = old;
    let stack = copied.get(old);
    while (count > 0) {
      old = pending[--count];
      for (let part = firstPart.get(frame[old]); parts[part] !== NONE; part++)
        stack = stacks.intern(stack, parts[part]);
      copied.set(old, stack);
    }
    return stack;
  }
  copyFrame(frame) {
    const { parts } = this;
    const first = parts.length;
    this.expander?.expand(frame, parts);
    if (parts.length === first) parts.push(this.frame.get(frame));
    parts.push(NONE);
    return first;
  }
};
function rowCopier(from, to, references) {
  const columns = to.names.map((name) => from.columns[name]);
  const maps = to.names.map((name) => references[name]);
  return new IndexMap(from.length, copyRow.bind(null, columns, maps, new Float64Array(columns.length), to));
}
function copyRow(columns, maps, values, to, index) {
  for (let c = 0; c < columns.length; c++) {
    const map = maps[c];
    values[c] = map ? map.get(columns[c][index] | 0) : columns[c][index];
  }
  return to.internValues(values);
}

// symbolicator/processed/parse.ts
var STACK_TABLES = /* @__PURE__ */ new Set([
  "stackTable",
  "frameTable",
  "funcTable",
  "resourceTable",
  "nativeSymbols",
  "sourceLocationTable"
]);
var NEEDED_COLUMNS = /* @__PURE__ */ new Map([
  ["samples", ["stack", "weight", "threadCPUDelta"]],
  ["jsAllocations", ["stack"]],
  ["nativeAllocations", ["stack"]],
  ["markers", ["name"]],
  ["jsTracer", ["events"]]
]);
function parseProcessed(reader, spool) {
  const file = { shared: { info: {}, tables: {}, raw: {} }, raw: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "shared") {
      file.shared = parseSection(reader);
    } else if (key === "threads") {
      file.threads = [];
      for (let more = reader.firstItem(); more; more = reader.nextItem()) {
        file.threads.push(spool.park(parseSection(reader)));
      }
    } else {
      file.raw[key] = reader.readRaw();
    }
  }
  return file;
}
function parseSection(reader) {
  const section = { info: {}, tables: {}, raw: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (reader.peek() === 4 /* OpenObject */ && (STACK_TABLES.has(key) || NEEDED_COLUMNS.has(key))) {
      section.tables[key] = parseTable(reader, key, section);
    } else if (key === "tracedValuesBuffer" || reader.atContainer()) {
      section.raw[key] = reader.readRaw();
    } else {
      section.info[key] = reader.readValue();
    }
  }
  return section;
}
function parseTable(reader, name, section) {
  const needed = NEEDED_COLUMNS.get(name);
  const table = { length: NaN, numbers: {}, raw: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "length") {
      table.length = reader.readCell();
    } else if (name === "markers" && key === "data") {
      section.payloads = scanPayloads(
        reader,
        "processed",
        (scan) => table.numbers.data = readColumn(reader, scan)
      );
    } else if (reader.peek() === 3 /* OpenArray */ && (!needed || needed.includes(key))) {
      table.numbers[key] = readColumn(reader);
    } else {
      table.raw[key] = reader.readRaw();
    }
  }
  return withCheckedLength(table, (cause) => reader.fail(`${name} ${cause}, in the table that ends`));
}
function readColumn(reader, readObject) {
  const cells2 = new NumberList();
  reader.readCells(cells2, readObject);
  return cells2.take();
}
function withCheckedLength(table, fail) {
  const longest = Object.values(table.numbers).reduce((most, column2) => Math.max(most, column2.length), 0);
  const length = Number.isNaN(table.length) ? longest : table.length;
  if (length !== longest) fail(`claims ${length} rows but has ${longest}`);
  for (const [name, column2] of Object.entries(table.numbers)) {
    if (column2.length < length) (table.numbers[name] = new Float64Array(length).fill(NaN)).set(column2);
  }
  return { ...table, length };
}

// symbolicator/processed/tables.ts
var NO_ROWS = { length: 0, numbers: {}, raw: {} };
function checkedTables({ tables }, { strings, libs, sources }, where) {
  const open = (name, optional = false) => new CheckedTable(
    required(tables[name] ?? (optional ? NO_ROWS : void 0), `${where}.${name}`),
    `${where}.${name}`
  );
  const [stacks, frames, funcs] = [open("stackTable"), open("frameTable"), open("funcTable")];
  const [resources, symbols] = [open("resourceTable", true), open("nativeSymbols", true)];
  const locations = open("sourceLocationTable", true);
  const func = frames.index("func", funcs);
  const resource = funcs.optionalIndex("resource", resources);
  const resourceLib = resources.optionalIndex("lib", libs);
  const lib = frames.has("lib") ? frames.optionalIndex("lib", libs) : func.map((index) => resource[index] === NONE ? NONE : resourceLib[resource[index]]);
  const files = funcs.has("fileName") ? fileSources(funcs.optionalIndex("fileName", strings), strings) : void 0;
  return {
    strings: { values: strings },
    libs: { values: libs },
    sources: { values: files?.sources ?? sources },
    sourceLocations: locations.rows(["line", "column"], {
      source: locations.index("source", files?.sources ?? sources)
    }),
    resources: resources.rows(["type"], {
      name: resources.index("name", strings),
      host: resources.optionalIndex("host", strings)
    }),
    nativeSymbols: symbols.rows(["address", "functionSize"], {
      libIndex: symbols.index("libIndex", libs),
      name: symbols.index("name", strings)
    }),
    funcs: funcs.rows(["lineNumber", "columnNumber"], {
      name: funcs.index("name", strings),
      isJS: tableColumn(funcs.table, "isJS", 0),
      relevantForJS: tableColumn(funcs.table, "relevantForJS", 0),
      resource,
      source: files?.source ?? funcs.optionalIndex("source", sources),
      originalLocation: funcs.optionalIndex("originalLocation", locations)
    }),
    frames: frames.rows(["address", "category", "subcategory", "innerWindowID", "line", "column"], {
      lib,
      func,
      inlineDepth: tableColumn(frames.table, "inlineDepth", 0),
      nativeSymbol: frames.optionalIndex("nativeSymbol", symbols),
      originalLocation: frames.optionalIndex("originalLocation", locations)
    }),
    stacks: {
      length: stacks.length,
      frame: new Int32Array(stacks.index("frame", frames)),
      prefix: new Int32Array(prefixes(stacks))
    }
  };
}
var CheckedTable = class {
  constructor(table, where) {
    this.table = table;
    this.where = where;
    this.length = table.length;
  }
  table;
  where;
  length;
  has(name) {
    return name in this.table.numbers;
  }
  index(name, target) {
    return indexColumn(this.table, name, { below: target.length, where: this.where });
  }
  optionalIndex(name, target) {
    return indexColumn(this.table, name, { below: target.length, optional: true, where: this.where });
  }
  /** The table's `plain` columns, with others that are ready. */
  rows(plain, ready) {
    const columns = Object.fromEntries(plain.map((name) => [name, tableColumn(this.table, name)]));
    return { length: this.length, columns: { ...columns, ...ready } };
  }
};
function prefixes(stacks) {
  const { table, where } = stacks;
  if (stacks.has("prefixOffset")) {
    return table.numbers.prefixOffset.map((offset, row2) => {
      if (!isIndex(offset, row2 + 1)) badIndex(`${where}.prefixOffset[${row2}]`, offset, row2 + 1);
      return offset === 0 ? NONE : row2 - offset;
    });
  }
  if (stacks.length > 0) required(table.numbers.prefix, `${where}.prefix`);
  const prefix = stacks.optionalIndex("prefix", stacks);
  checkCallersComeFirst(prefix, where);
  return prefix;
}
function fileSources(fileName, strings) {
  const sources = [];
  const source = fileName.map(
    (index) => index === NONE ? NONE : sources.push(namedSource(strings[index])) - 1
  );
  return { source, sources };
}
function parseSources(text2, strings) {
  const table = text2 && parseRaw(text2);
  if (!isObject(table)) return [];
  const column2 = (name) => Array.isArray(table[name]) ? table[name] : [];
  const stringAt = (index, where) => isIndex(index, strings.length) ? strings[index] : badIndex(`shared.sources.${where}`, Number(index ?? NaN), strings.length);
  return column2("filename").map((filename, row2) => {
    const [id, content, map] = [
      column2("id")[row2] ?? column2("uuid")[row2],
      column2("content")[row2],
      column2("sourceMapURL")[row2]
    ];
    return {
      id: typeof id === "string" ? id : null,
      filename: stringAt(filename, `filename[${row2}]`),
      startLine: Number(column2("startLine")[row2] ?? 1),
      startColumn: Number(column2("startColumn")[row2] ?? 1),
      sourceMapURL: map === void 0 || map === null ? null : stringAt(map, `sourceMapURL[${row2}]`),
      content: typeof content === "string" ? content : null
    };
  });
}

// symbolicator/processed/upgrades.ts
var CYCLE_COLLECTION_TYPE = "tracingCCFrom52Upgrader";
function upgradeSchemas(meta, version) {
  return objectsOf(meta.markerSchema, "meta.markerSchema").map(modernSchema).map((schema) => {
    if (version >= 69 || schema.name !== "Network" || !Array.isArray(schema.display)) return schema;
    return { ...schema, display: [.../* @__PURE__ */ new Set([...schema.display, "timeline-network"])] };
  });
}
function tracingReshapers(schemas, version) {
  if (version >= 52) return /* @__PURE__ */ new Map();
  const has = (name) => schemas.some((schema) => schema.name === name);
  const need = (name, track) => {
    const fields = [{ key: "category", label: "Type", format: "string" }];
    if (!has(name)) schemas.push({ name, display: ["marker-chart", "marker-table", track], fields });
  };
  const reshape = (payload) => {
    if (payload.category) need("tracing", "timeline-overview");
    if (payload.category !== "CC" || !has("CC")) return payload;
    need(CYCLE_COLLECTION_TYPE, "timeline-memory");
    return { ...payload, type: CYCLE_COLLECTION_TYPE, interval: void 0 };
  };
  return /* @__PURE__ */ new Map([["tracing", reshape]]);
}
function moveCategoriesToFrames({ tables: { frameTable, stackTable } }) {
  if (!frameTable || !stackTable?.numbers.category || frameTable.numbers.category) return;
  for (const name of ["category", "subcategory"]) {
    const ofStacks = tableColumn(stackTable, name);
    const ofFrames = frameTable.numbers[name] = new Float64Array(frameTable.length).fill(NaN);
    stackTable.numbers.frame?.forEach((frame, stack) => ofFrames[frame] = ofStacks[stack]);
  }
}
function tierUpgrader(meta) {
  const categories = objectsOf(meta.categories, "meta.categories");
  const js = categories.findIndex(({ name }) => name === "JavaScript");
  const isPlain = ({ subcategories }) => Array.isArray(subcategories) && subcategories.length === 1;
  const applies = js >= 0 && categories.every(isPlain);
  return ({ tables: { frameTable } }, strings) => {
    if (!applies || !frameTable?.numbers.implementation) return;
    const names = categories[js].subcategories;
    const [category, subcategory] = [
      tableColumn(frameTable, "category"),
      tableColumn(frameTable, "subcategory")
    ];
    frameTable.numbers.implementation.forEach((tier, frame) => {
      if (!isIndex(tier, strings.length)) return;
      const name = `JIT (${strings[tier]})`;
      category[frame] = js;
      subcategory[frame] = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    });
    Object.assign(frameTable.numbers, { category, subcategory });
  };
}
function upgradeCounters(raw, version) {
  if (version >= 63 || !raw.counters) return raw;
  const counters = objectsOf(parseRaw(raw.counters), "counters").map(({ color, display, ...counter }) => ({
    ...counter,
    display: {
      ...counterDisplay(counter),
      ...color ? { color } : {},
      ...isObject(display) ? display : {}
    }
  }));
  return { ...raw, counters: toRaw(counters) };
}

// symbolicator/processed/read.ts
function readProcessed(reader, inputFormat, spool) {
  const { version } = inputFormat;
  const file = parseProcessed(reader, spool);
  const { meta: metaText, libs: libsText, ...raw } = file.raw;
  const { doesNotUseFrameImplementation, ...meta } = parseRaw(metaText);
  const listed = objectsOf(libsText && parseRaw(libsText), "libs").map(toLibrary);
  const libs = listed.map(namedTwinFinder(listed));
  const markerSchema = upgradeSchemas(meta, version);
  const stringFields = stringFieldsOf(markerSchema);
  const reshapers = tracingReshapers(markerSchema, version);
  const upgradeTiers = tierUpgrader(meta);
  const roleOf2 = (type, key) => stringFields.get(type)?.has(key) ? 2 /* StringIndex */ : 1 /* Keep */;
  const tables = new Tables();
  const sharedStrings = version >= 56 ? parseStrings(file.shared.raw.stringArray, "shared.stringArray") : void 0;
  const sources = parseSources(file.shared.raw.sources, sharedStrings ?? []);
  const link = (section, where) => {
    const strings = sharedStrings ?? parseStrings(section.raw.stringArray, `${where}.stringArray`);
    if (version < 53) moveCategoriesToFrames(section);
    if (version < 54) upgradeTiers(section, strings);
    return new TableCopier(checkedTables(section, { strings, libs, sources }, where), tables);
  };
  const shared = version >= 60 ? link(file.shared, "shared") : void 0;
  const threads = required(file.threads, "threads").map((parked, index) => {
    const thread = parked.get();
    const where = `threads[${index}]`;
    const copier = shared ?? link(thread, where);
    const { innerWindowIDs, ...data } = convertThread2(thread, copier, { roleOf: roleOf2, reshapers }, spool, where);
    if (version < 59) Object.assign(data.raw, usedWindowIDs(thread.tables.frameTable, innerWindowIDs));
    return { info: thread.info, data: spool.parkThread(data) };
  });
  return {
    inputFormat,
    meta: { ...meta, markerSchema, preprocessedProfileVersion: FORMATS.writes },
    tables,
    threads,
    raw: upgradeCounters(raw, version)
  };
}
function convertThread2(thread, copier, rules, spool, where) {
  const tables = {};
  for (const { table, column: column2, to } of REFERENCES) {
    const columns = thread.tables[table];
    if (!columns) continue;
    const rule = { below: copier[to].length, optional: to === "stack", where: `${where}.${table}` };
    const indexes = mapIndexes(indexColumn(columns, column2, rule), copier[to]);
    tables[table] = { ...columns, numbers: { ...columns.numbers, [column2]: indexes } };
  }
  const markers = required(tables.markers, `${where}.markers`);
  const { data: order, ...numbers } = markers.numbers;
  const payloadRules = { ...rules, stack: copier.stack, string: copier.string, where, timeShift: 0 };
  const { stringArray, ...raw } = thread.raw;
  return {
    ...tables,
    samples: required(tables.samples, `${where}.samples`),
    markers: { ...markers, numbers },
    ...rewritePayloads(required(thread.payloads, `${where}.markers.data`), order, payloadRules, spool),
    raw
  };
}

// symbolicator/read.ts
function readProfile(file, format, spool, onFrames, wholeText) {
  if (format.family === "simpleperf") return readSimpleperf(withFileBytes(file, allOf));
  const readJson = (text2) => {
    const reader = new JsonReader(text2);
    reader.begin();
    const profile = format.family === "gecko" ? readGecko(reader, format, spool, onFrames) : readProcessed(reader, format, spool);
    reader.finish();
    return profile;
  };
  return wholeText ? readJson(wholeText) : withFileBytes(file, readJson);
}
function allOf(nextChunk) {
  const chunks = [];
  for (let chunk; chunk = nextChunk(); ) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

// symbolicator/sources/build-paths.ts
var import_node_path3 = __toESM(require("node:path"));
var FOREIGN = /^\/(usr\/(local\/)?(include|lib|go)|rustc|nix)\/|\/(\.cargo|\.rustup|pkg\/mod|sysroot[^/]*)\//;
var MAX_FOLDERS = 24;
function normalize(file) {
  return import_node_path3.default.posix.normalize(file.replace(/^\\\\\?\\/, "").replaceAll("\\", "/"));
}
var hasDrive = (file) => /^[a-z]:\//i.test(file);
var isAbsolute = (file) => file.startsWith("/") || hasDrive(file);
function below(folder, file) {
  const head = file.slice(0, folder.length);
  const isSame = hasDrive(folder) ? head.toLowerCase() === folder.toLowerCase() : head === folder;
  return isSame && file.length > folder.length ? file.slice(folder.length) : void 0;
}
function inferBuildRoot(files, checkout) {
  const votes = /* @__PURE__ */ new Map();
  for (const file of files) {
    const parts = file.split("/");
    for (let cut = Math.max(1, parts.length - MAX_FOLDERS); cut < parts.length; cut++) {
      const folder = `${parts.slice(0, cut).join("/")}/`;
      const vote = votes.get(folder) ?? { found: 0, all: 0 };
      vote.all++;
      if (checkout.find(parts.slice(cut).join("/"))) vote.found++;
      votes.set(folder, vote);
    }
  }
  return [...votes].filter(([, { found, all }]) => found * 2 >= all).sort(([a, first], [b, second]) => second.found - first.found || a.length - b.length)[0]?.[0];
}
function locateBuildPaths(filenames, root, checkout, mayInfer) {
  const files = filenames.map((name) => normalize(name).replace(/^(\.\.\/)+/, ""));
  const given = isAbsolute(normalize(root)) ? root : import_node_path3.default.resolve(root);
  const roots = [given, checkout.realRoot ?? given].map((folder) => normalize(`${folder}/`));
  const belowRoots = (file) => roots.map((folder) => below(folder, file)).find((relative) => relative !== void 0);
  if (mayInfer && checkout.realRoot !== void 0 && !files.some(belowRoots)) {
    const candidates = files.filter((file) => isAbsolute(file) && !FOREIGN.test(file));
    const inferred = inferBuildRoot(candidates, checkout);
    if (inferred !== void 0) {
      return files.map((file) => {
        const relative = isAbsolute(file) ? below(inferred, file) : file;
        return relative !== void 0 && !FOREIGN.test(file) && checkout.find(relative) ? relative : void 0;
      });
    }
  }
  return files.map((file) => isAbsolute(file) ? belowRoots(file) : checkout.find(file) && file);
}

// symbolicator/sources/checkout.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = __toESM(require("node:path"));
var SOURCE_FILE = /\.(c|cc|cpp|cxx|c\+\+|cppm|ixx|cu|cuh|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp|def|m|mm|s|asm|rs|go|zig|swift|d|nim|ml|hs|ad[bs]|f|f\d\d|pas|cs|java|kt|scala|dart|[cm]?[jt]sx?|py|pyx|rb|lua|jl|l|y|ll|yy)$/i;
var VERSION_CONTROL = /(^|[\\/])\.(git|hg|svn|jj)([\\/]|$)/i;
var Checkout = class {
  /** Undefined if the folder is not on this machine. */
  realRoot;
  constructor(root) {
    this.realRoot = attempt(() => import_node_fs4.realpathSync.native(root));
  }
  /** The real path of a source file, if that lies below the root and outside version control's folders. */
  find(relative) {
    const { realRoot } = this;
    if (realRoot === void 0 || !SOURCE_FILE.test(relative) || VERSION_CONTROL.test(relative))
      return void 0;
    return attempt(() => {
      const real = import_node_fs4.realpathSync.native(import_node_path4.default.join(realRoot, relative));
      const below2 = import_node_path4.default.relative(realRoot, real);
      if (below2.split(import_node_path4.default.sep)[0] === ".." || import_node_path4.default.isAbsolute(below2)) return void 0;
      return SOURCE_FILE.test(below2) && !VERSION_CONTROL.test(below2) && (0, import_node_fs4.statSync)(real).isFile() ? real : void 0;
    });
  }
  /** The text of a source file, if it is text and takes no more than `maxBytes`. */
  read(relative, maxBytes) {
    const file = this.find(relative);
    if (file === void 0) return void 0;
    const text2 = attempt(() => (0, import_node_fs4.statSync)(file).size <= maxBytes ? (0, import_node_fs4.readFileSync)(file, "utf8") : void 0);
    return text2 === void 0 || text2.includes("\0") || Buffer.byteLength(text2) > maxBytes ? void 0 : text2;
  }
};
function attempt(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}

// symbolicator/sources/embed.ts
function weighSources({ threads, tables }) {
  const { stacks, frames, funcs, sources } = tables;
  const sampled = new StackWeights(stacks.length);
  for (const thread of threads) sampled.add(thread.data.get().samples);
  const stackWeights = sampled.weight;
  const weights = new Float64Array(sources.values.length);
  for (let stack = stacks.length - 1; stack >= 0; stack--) {
    const source = funcs.columns.source[frames.columns.func[stacks.frame[stack]]];
    if (source !== NONE) weights[source] += stackWeights[stack];
    if (stacks.prefix[stack] !== NONE) stackWeights[stacks.prefix[stack]] += stackWeights[stack];
  }
  return weights;
}
function embedSources(profile, paths, checkout, maxBytes) {
  const sources = profile.tables.sources.values;
  const weights = weighSources(profile);
  const sampled = [...paths].filter(([index]) => weights[index] > 0).sort(([a, pathA], [b, pathB]) => weights[b] - weights[a] || (pathA < pathB ? -1 : 1));
  let room = maxBytes;
  for (const [index] of sampled) room -= Buffer.byteLength(sources[index].content ?? "");
  let changed = false;
  const leftOut = [];
  for (const [index, relative] of sampled) {
    if (sources[index].content !== null || !checkout.find(relative)) continue;
    const text2 = checkout.read(relative, room);
    if (text2 === void 0) {
      leftOut.push(relative);
      continue;
    }
    sources[index].content = text2;
    room -= Buffer.byteLength(text2);
    changed = true;
  }
  stampSourcesLeftOut(profile, leftOut);
  return changed;
}

// symbolicator/sources/repository.ts
var UNSAFE = /[:?#%]/;
function nameRepository(repo) {
  const saysHg = /^hg:/.test(repo);
  const [first, ...rest] = repo.trim().replace(/^(hg|git):(?!\/\/)/, "").replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d*)?/i, "$1").replace(/^(?:[^/]*@)?([^/:]+):/, "$1/").replace(/(\.git)?\/*$/, "").split("/");
  const isShort = !first.includes(".") && rest.length === 1 && !repo.includes(":");
  const host = isShort ? "github.com" : first.toLowerCase().replace(/^www\./, "");
  const path5 = (isShort ? [first, ...rest] : rest).join("/");
  if (path5 === "" || UNSAFE.test(path5)) return void 0;
  if (saysHg || /^hg[.-]/.test(host)) return `hg:${host}/${path5}`;
  return host === "github.com" || host.endsWith(".googlesource.com") ? `git:${host}/${path5}` : void 0;
}
function formatRepositoryPath({ repository, path: path5, rev }) {
  return UNSAFE.test(path5) || UNSAFE.test(rev) ? void 0 : `${repository}:${path5}:${rev}`;
}
function parseRepositoryPath(filename) {
  const [vcs, repo, path5, rev, ...rest] = filename.split(":");
  if (vcs !== "git" && vcs !== "hg" || rev === void 0 || rest.length > 0) return void 0;
  return { repository: `${vcs}:${repo}`, path: path5, rev };
}

// symbolicator/sources/apply.ts
var HAS_SCHEME = /^[a-z][a-z0-9+.-]+:/i;
function applySources(profile, { root, repo, rev, embedBytes }) {
  const repository = repo ? nameRepository(repo) : void 0;
  if (!(repository && rev) && !embedBytes) return false;
  const sources = profile.tables.sources.values;
  const checkout = new Checkout(root);
  const paths = /* @__PURE__ */ new Map();
  const built = [];
  sources.forEach(({ filename }, index) => {
    const named = parseRepositoryPath(filename);
    if (!HAS_SCHEME.test(filename)) built.push(index);
    else if (named && named.repository === (repository ?? named.repository) && named.rev === (rev ?? named.rev)) {
      paths.set(index, named.path);
    }
  });
  const mayInfer = !(repository && rev && paths.size > 0);
  const filenames = built.map((index) => sources[index].filename);
  let changed = false;
  locateBuildPaths(filenames, root, checkout, mayInfer).forEach((path5, position) => {
    if (path5 === void 0 || VERSION_CONTROL.test(path5)) return;
    paths.set(built[position], path5);
    const filename = repository && rev ? formatRepositoryPath({ repository, path: path5, rev }) : void 0;
    if (filename === void 0) return;
    sources[built[position]].filename = filename;
    changed = true;
  });
  if (embedBytes && paths.size > 0 && embedSources(profile, paths, checkout, embedBytes)) changed = true;
  return changed;
}

// symbolicator/symbols/richness.ts
function richnessOf(name, hasLine) {
  if (!isUnresolvedName(name)) return hasLine ? 4 /* Line */ : 3 /* Name */;
  if (name.startsWith("<")) return 1 /* Unknown */;
  return name.startsWith("fun_") ? 2 /* Bounds */ : 0 /* Address */;
}
function richnessOfFrame({ frames, funcs, strings }, frame) {
  const func = frames.columns.func[frame];
  const hasLine = frames.columns.line[frame] !== NONE || funcs.columns.source[func] !== NONE;
  return richnessOf(strings.values[funcs.columns.name[func]], hasLine);
}
var placeOf = (lib, address) => lib * 2 ** 32 + address;
function placesWithInlines({ frames }) {
  const { lib, address, inlineDepth } = frames.columns;
  const places = /* @__PURE__ */ new Set();
  for (let frame = 0; frame < frames.length; frame++) {
    if (inlineDepth[frame] > 0) places.add(placeOf(lib[frame], address[frame]));
  }
  return places;
}

// symbolicator/symbols/library-frames.ts
var LibraryFrames = class {
  constructor(addresses, symbols, move) {
    this.addresses = addresses;
    this.symbols = symbols;
    this.move = move;
    const { strings } = symbols;
    this.string = interning(strings, move.to.strings);
    this.source = new IndexMap(strings.length, this.internSource.bind(this));
  }
  addresses;
  symbols;
  move;
  string;
  source;
  symbolAtStart = /* @__PURE__ */ new Map();
  frame = blankFrame();
  func = plainFunc(NONE, {});
  /** An address's place in the answer, or NONE if it was not asked for. */
  indexOf(address) {
    const { addresses } = this;
    let low = 0;
    for (let high = addresses.length; low < high; ) {
      const middle = low + high >> 1;
      if (addresses[middle] < address) low = middle + 1;
      else high = middle;
    }
    return addresses[low] === address ? low : NONE;
  }
  richness(index) {
    const { firstFrame, strings, name, file, line } = this.symbols;
    const outer = firstFrame[index];
    const count = firstFrame[index + 1] - outer;
    if (count === 0) return 1 /* Unknown */;
    const richness = richnessOf(strings[name[outer]], Math.max(file[outer], line[outer]) !== NONE);
    return count > 1 && richness >= 3 /* Name */ ? 5 /* Inlines */ : richness;
  }
  /** Adds the frames that take the place of `oldFrame` to `parts`, outermost first. */
  addFrames(index, oldFrame, parts) {
    const { symbols, frame, func } = this;
    const { from, to, copier } = this.move;
    const old = from.frames.columns;
    const oldFunc = old.func[oldFrame] | 0;
    const { isJS, relevantForJS, resource } = from.funcs.columns;
    const first = symbols.firstFrame[index];
    const count = symbols.firstFrame[index + 1] - first;
    const lib = copier.lib.get(old.lib[oldFrame] | 0);
    frame[0 /* address */] = this.addresses[index];
    frame[1 /* lib */] = lib;
    frame[3 /* category */] = old.category[oldFrame];
    frame[4 /* subcategory */] = old.subcategory[oldFrame];
    frame[7 /* innerWindowID */] = old.innerWindowID[oldFrame];
    func[1 /* isJS */] = isJS[oldFunc] | 0;
    func[2 /* relevantForJS */] = relevantForJS[oldFunc] | 0;
    for (let depth = 0; depth < Math.max(count, 1); depth++) {
      const known = depth < count;
      const name = this.nameOf(known ? symbols.name[first + depth] : NONE, index, depth);
      if (depth === 0) frame[6 /* nativeSymbol */] = this.nativeSymbol(index, lib, name);
      func[0 /* name */] = name;
      func[3 /* resource */] = copier.resource.get(resource[oldFunc] | 0);
      func[4 /* source */] = known ? this.source.get(symbols.file[first + depth]) : NONE;
      frame[5 /* func */] = to.funcs.internValues(func);
      frame[2 /* inlineDepth */] = depth;
      frame[8 /* line */] = known ? symbols.line[first + depth] : NONE;
      parts.push(to.frames.internValues(frame));
    }
  }
  internSource(file) {
    return this.move.to.sources.intern(namedSource(this.symbols.strings[file]));
  }
  nameOf(name, index, depth) {
    if (name !== NONE) return this.string.get(name);
    const place = `0x${this.addresses[index].toString(16)}${depth > 0 ? ` at inline depth ${depth}` : ""}`;
    return this.move.to.strings.intern(`<unknown at ${place}>`);
  }
  /** The assembly view shows one symbol's code, so all addresses of a function must share theirs. */
  nativeSymbol(index, libIndex, name) {
    const { functionStart: functionStart2, functionSize } = this.symbols;
    const address = functionStart2[index] === NONE ? this.addresses[index] : functionStart2[index];
    let symbol = this.symbolAtStart.get(address | 0);
    if (symbol === void 0) {
      symbol = this.move.to.nativeSymbols.intern({
        libIndex,
        address,
        name,
        functionSize: functionSize[index]
      });
      this.symbolAtStart.set(address | 0, symbol);
    }
    return symbol;
  }
};

// symbolicator/symbols/apply.ts
var FRAMES_PER_ADDRESS = 2.5;
function applySymbols(profile, lookedUp, spool) {
  const from = profile.tables;
  const to = new Tables({
    nativeSymbols: from.funcs.length / 2,
    funcs: from.funcs.length,
    frames: from.frames.length * FRAMES_PER_ADDRESS,
    stacks: from.stacks.length * FRAMES_PER_ADDRESS
  });
  const copier = new TableCopier(from, to);
  const expander = new Expander(lookedUp, profile.meta, { from, to, copier });
  copier.expander = expander;
  for (const { data } of profile.threads) copyStacks(data.get().samples.numbers.stack, copier.stack);
  to.stacks.endSampled();
  for (const thread of profile.threads)
    thread.data = spool.parkThread(mapReferences(thread.data.get(), copier));
  profile.tables = to;
  return {
    answers: new Map([...lookedUp].map(([index, { answer }]) => [copier.lib.get(index), answer])),
    improved: expander.improved
  };
}
function copyStacks(stacks, map) {
  for (let row2 = 0; row2 < stacks.length; row2++) if (stacks[row2] > NONE) map.get(stacks[row2] | 0);
}
var Expander = class {
  improved = false;
  from;
  libraries = /* @__PURE__ */ new Map();
  /** A stripped binary gives a private function the name of the export before it, so a full table overrules it. */
  noLongerStripped = /* @__PURE__ */ new Set();
  withInlines;
  constructor(lookedUp, meta, move) {
    this.from = move.from;
    this.withInlines = placesWithInlines(move.from);
    const stripped = readStrippedLibraries(meta);
    for (const [lib, { addresses, answer }] of lookedUp) {
      if (answer.status === "resolved" && stripped.has(strippedLibraryKey(move.from.libs.values[lib])))
        this.noLongerStripped.add(lib);
      if (answer.symbols) this.libraries.set(lib, new LibraryFrames(addresses, answer.symbols, move));
    }
  }
  expand(frame, parts) {
    const { from, withInlines } = this;
    const lib = from.frames.columns.lib[frame] | 0;
    const address = from.frames.columns.address[frame];
    const library = this.libraries.get(lib);
    const index = library?.indexOf(address) ?? NONE;
    if (!library || index === NONE) return;
    if (withInlines.size > 0 && withInlines.has(placeOf(lib, address))) return;
    const richness = library.richness(index);
    const held = richnessOfFrame(from, frame);
    const isGuess = held === 3 /* Name */ && this.noLongerStripped.has(lib);
    if (richness < held || richness === held && !isGuess) return;
    this.improved ||= richness >= 3 /* Name */;
    library.addFrames(index, frame, parts);
  }
};

// symbolicator/symbols/look-up.ts
async function lookUpLibraries({ frames, libs }, lookUp) {
  const lookUps = [...addressesByLibrary(frames)].map(async ([index, unsorted]) => {
    const addresses = new Uint32Array([...unsorted]).sort();
    return [index, { addresses, answer: await lookUp({ library: libs.values[index], addresses }) }];
  });
  return new Map(await Promise.all(lookUps));
}
function addressesByLibrary({
  columns: { lib, address },
  length
}) {
  const byLib = /* @__PURE__ */ new Map();
  for (let frame = 0; frame < length; frame++) {
    const index = lib[frame] | 0;
    if (index === NONE) continue;
    let addresses = byLib.get(index);
    if (!addresses) byLib.set(index, addresses = /* @__PURE__ */ new Set());
    if (address[frame] >>> 0 === address[frame]) addresses.add(address[frame]);
  }
  return byLib;
}

// symbolicator/write/profile.ts
var import_node_fs6 = require("node:fs");
var import_promises = require("node:fs/promises");

// symbolicator/write/output.ts
var import_node_fs5 = require("node:fs");

// symbolicator/write/gzip.ts
var import_node_util = require("node:util");
var import_node_zlib2 = require("node:zlib");
var deflate = (0, import_node_util.promisify)(import_node_zlib2.deflateRaw);
var { Z_DEFAULT_CHUNK, Z_SYNC_FLUSH } = import_node_zlib2.constants;
var LEVEL = 1;
var GZIP_HEADER = Uint8Array.of(31, 139, 8, 0, 0, 0, 0, 0, 0, 255);
var EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);
var Gzip2 = class {
  checksum = 0;
  size = 0;
  compress(chunk) {
    this.checksum = (0, import_node_zlib2.crc32)(chunk, this.checksum);
    this.size += chunk.length;
    const chunkSize = Math.max(chunk.length >> 1, Z_DEFAULT_CHUNK);
    return deflate(chunk, { level: LEVEL, flush: Z_SYNC_FLUSH, finishFlush: Z_SYNC_FLUSH, chunkSize });
  }
  trailer() {
    const sums = Buffer.alloc(8);
    sums.writeUInt32LE(this.checksum, 0);
    sums.writeUInt32LE(this.size % 2 ** 32, 4);
    return Buffer.concat([EMPTY_LAST_BLOCK, sums]);
  }
};

// symbolicator/write/output.ts
var CHUNK_BYTES = MIB;
var CHUNKS_IN_FLIGHT = 8;
var idleChunks = [];
var takeChunk = () => idleChunks.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
var Output = class {
  constructor(fd, compress) {
    this.fd = fd;
    this.gzip = compress ? new Gzip2() : void 0;
    if (compress) (0, import_node_fs5.writeFileSync)(fd, GZIP_HEADER);
  }
  fd;
  writer = new JsonWriter(takeChunk(), (chunk, length) => {
    this.put(chunk, length);
    return takeChunk();
  });
  gzip;
  inFlight = [];
  /** Waits until zlib is no further behind than `chunks`. */
  async catchUp(chunks = CHUNKS_IN_FLIGHT) {
    while (this.inFlight.length > chunks) (0, import_node_fs5.writeFileSync)(this.fd, await this.inFlight.shift());
  }
  async finish() {
    this.put(this.writer.bytes, this.writer.length);
    await this.catchUp(0);
    if (this.gzip) (0, import_node_fs5.writeFileSync)(this.fd, this.gzip.trailer());
  }
  put(chunk, length) {
    const release = () => idleChunks.length <= CHUNKS_IN_FLIGHT && idleChunks.push(chunk);
    if (this.gzip) {
      const compressed = this.gzip.compress(chunk.subarray(0, length));
      compressed.then(release, release);
      this.inFlight.push(compressed);
    } else {
      (0, import_node_fs5.writeFileSync)(this.fd, chunk.subarray(0, length));
      release();
    }
  }
};

// symbolicator/write/shared.ts
function writeShared(out, tables) {
  const object = (members) => () => writeObject(out, members);
  const strings = tables.strings.values.slice();
  const sources = sourceColumns(tables.sources.values, strings);
  writeObject(out, {
    stackTable: object(stackColumns(tables.stacks)),
    frameTable: object(rowColumns(out, tables.frames, { minusOne: ["address", "lib"] })),
    funcTable: object(
      rowColumns(out, tables.funcs, { minusOne: ["resource"], flags: ["isJS", "relevantForJS"] })
    ),
    resourceTable: object(rowColumns(out, tables.resources)),
    nativeSymbols: object(rowColumns(out, tables.nativeSymbols)),
    sourceLocationTable: object(rowColumns(out, tables.sourceLocations)),
    sources: object(sources),
    stringArray: () => writeStrings(out, strings)
  });
}
function stackColumns({ length, frame, prefix }) {
  const columns = {
    length,
    frame: uncleared(Float64Array, length),
    prefixOffset: uncleared(Float64Array, length)
  };
  fillStackColumns(frame, prefix, columns.frame, columns.prefixOffset);
  return columns;
}
function fillStackColumns(frame, prefix, frames, offsets) {
  for (let stack = 0; stack < frames.length; stack++) {
    frames[stack] = frame[stack];
    offsets[stack] = prefix[stack] === NONE ? 0 : stack - prefix[stack];
  }
}
function rowColumns(out, { columns, length }, { minusOne = [], flags = [] } = {}) {
  const members = { length };
  for (const name of Object.keys(columns)) {
    const column2 = columns[name].subarray(0, length);
    if (flags.includes(name)) members[name] = () => writeFlags(out, column2);
    else members[name] = minusOne.includes(name) ? column2 : () => out.numbers(column2, NONE);
  }
  return members;
}
function writeFlags(out, flags) {
  out.byte(91 /* OpenArray */);
  for (let row2 = 0; row2 < flags.length; row2++) {
    if (row2 > 0) out.byte(44 /* Comma */);
    out.ascii(flags[row2] ? "true" : "false");
  }
  out.byte(93 /* CloseArray */);
}
function sourceColumns(sources, strings) {
  const [id, filename, startLine, startColumn, sourceMapURL, content] = [[], [], [], [], [], []];
  for (const source of sources) {
    id.push(source.id);
    filename.push(strings.push(source.filename) - 1);
    startLine.push(source.startLine);
    startColumn.push(source.startColumn);
    sourceMapURL.push(source.sourceMapURL === null ? null : strings.push(source.sourceMapURL) - 1);
    content.push(source.content);
  }
  return { length: sources.length, id, filename, startLine, startColumn, sourceMapURL, content };
}
function writeStrings(out, strings) {
  const BATCH = 1e3;
  out.byte(91 /* OpenArray */);
  for (let start = 0; start < strings.length; start += BATCH) {
    if (start > 0) out.byte(44 /* Comma */);
    out.raw(Buffer.from(JSON.stringify(strings.slice(start, start + BATCH))).subarray(1, -1));
  }
  out.byte(93 /* CloseArray */);
}

// symbolicator/write/profile.ts
async function writeProfile(profile, file, gzip) {
  try {
    const fd = (0, import_node_fs6.openSync)(file, "w");
    try {
      await writeTo(new Output(fd, gzip), profile);
    } finally {
      (0, import_node_fs6.closeSync)(fd);
    }
  } catch (error) {
    await (0, import_promises.rm)(file, { force: true }).catch(() => void 0);
    throw new WriteError(error);
  }
}
async function writeTo(output, { meta, tables, threads, raw }) {
  const out = output.writer;
  out.ascii('{"meta":');
  out.value(meta);
  out.byte(44 /* Comma */);
  writeMembers(out, { ...raw, libs: tables.libs.values, shared: () => writeShared(out, tables) });
  out.ascii(',"threads":[');
  for (const [index, thread] of threads.entries()) {
    await output.catchUp();
    if (index > 0) out.byte(44 /* Comma */);
    writeThread(out, thread);
  }
  out.ascii("]}");
  await output.finish();
}

// symbolicator/process-profile.ts
var DEFAULT_MEMORY_BUDGET = 128 * MIB;
async function processProfile(job, lookUp) {
  const identity = identify(job.input);
  if (identity.kind === "unreadable") return failedResult("unreadable", identity.message);
  if (identity.kind === "look-alike") {
    return failedResult(
      "unsupported-format",
      `${job.input} can't be symbolicated: ${identity.reason}. Name a profile.`
    );
  }
  const { format } = identity;
  if (identity.kind === "unsupported")
    return { ...failedResult("unsupported-format", identity.message), format };
  const budget = job.memoryBudget ?? DEFAULT_MEMORY_BUDGET;
  const spool = new Spool(job.tempDir, budget);
  const arena = new Arena(budget);
  let profile;
  let lookedUp;
  const startLookUps = (tables) => {
    lookedUp ??= lookUp ? lookUpLibraries(tables, lookUp) : Promise.resolve(/* @__PURE__ */ new Map());
    lookedUp.catch(() => void 0);
    return lookedUp;
  };
  try {
    const text2 = format.family === "simpleperf" ? void 0 : await loadWholeText(job.input, arena.textSpace());
    profile = arena.during(() => readProfile(job.input, format, spool, startLookUps, text2));
    return await symbolicate(profile, await startLookUps(profile.tables), job, spool, arena);
  } catch (error) {
    if (error instanceof WriteError) {
      return { status: "failed", findings: [writeFailed(job, error)], libraries: [], written: false, format };
    }
    if (profile) throw error;
    return { ...failedResult("unreadable", describeUnreadable(job.input, error)), format };
  } finally {
    spool.close();
    arena.release();
  }
}
async function symbolicate(profile, lookedUp, job, spool, arena) {
  const { answers, improved } = arena.during(() => applySymbols(profile, lookedUp, spool));
  const sourcesChanged = job.sources ? applySources(profile, job.sources) : false;
  const assessment = arena.briefly(() => assess(profile, answers, job.thresholds));
  const result = {
    ...assessment,
    format: profile.inputFormat,
    highlights: arena.briefly(() => measureHighlights(profile)),
    written: false
  };
  const serverFailed = assessment.findings.some(({ code }) => code === "server-failed");
  if (serverFailed && assessment.status === "unsymbolicated") return { ...result, status: "failed" };
  if (!job.output || job.output.onlyIfImproved && !improved && !sourcesChanged) return result;
  stampVerdict(profile, assessment, job.info);
  try {
    const { path: path5, gzip } = job.output;
    await arena.during(() => writeProfile(profile, path5, gzip));
    return { ...result, written: true };
  } catch (error) {
    return { ...result, status: "failed", findings: [writeFailed(job, error), ...result.findings] };
  }
}
function writeFailed({ input }, { message }) {
  return finding(
    "write-failed",
    `The result of ${input} could not be written: ${message}. Check the free space and the permissions of the output and temporary folders, and run again.`
  );
}

// symbolicator/symbols/builder.ts
var SymbolsBuilder = class {
  strings = [];
  /** For each of the `Symbols` that were copied from: where its strings are in ours. */
  copiedStrings = /* @__PURE__ */ new Map();
  functionStart = [];
  functionSize = [];
  firstFrame = [];
  name = [];
  file = [];
  line = [];
  addString(text2) {
    return this.strings.push(text2) - 1;
  }
  addAddress(functionStart2, functionSize) {
    this.functionStart.push(functionStart2);
    this.functionSize.push(functionSize);
    this.firstFrame.push(this.name.length);
  }
  /** Adds a frame to the latest address, further in than its others. */
  addFrame(name, file, line) {
    this.name.push(name);
    this.file.push(file);
    this.line.push(line);
  }
  copyAddress(from, index) {
    let string = this.copiedStrings.get(from);
    if (!string) {
      string = new IndexMap(from.strings.length, (at) => this.addString(from.strings[at]));
      this.copiedStrings.set(from, string);
    }
    this.addAddress(from.functionStart[index], from.functionSize[index]);
    for (let frame = from.firstFrame[index]; frame < from.firstFrame[index + 1]; frame++) {
      this.addFrame(string.get(from.name[frame]), string.get(from.file[frame]), from.line[frame]);
    }
  }
  finish() {
    return {
      strings: this.strings,
      functionStart: new Float64Array(this.functionStart),
      functionSize: new Float64Array(this.functionSize),
      firstFrame: new Uint32Array(this.firstFrame.concat(this.name.length)),
      name: new Int32Array(this.name),
      file: new Int32Array(this.file),
      line: new Int32Array(this.line)
    };
  }
};
function joinSymbols(parts) {
  const builder = new SymbolsBuilder();
  for (const part of parts) part.functionStart.forEach((_, index) => builder.copyAddress(part, index));
  return builder.finish();
}

// symbolicator/symbols/cache.ts
var ADDRESSES_PER_REQUEST = 1e5;
function cacheLookUps(lookUp) {
  const caches = /* @__PURE__ */ new Map();
  return (request) => {
    const key = `${request.library.debugName}/${request.library.breakpadId.toUpperCase()}`;
    const cache = caches.get(key) ?? new LibraryCache(lookUp);
    caches.set(key, cache);
    return cache.answer(request);
  };
}
var LibraryCache = class {
  constructor(lookUp) {
    this.lookUp = lookUp;
  }
  lookUp;
  queue = Promise.resolve();
  known = /* @__PURE__ */ new Map();
  /** Answers enter `known` only when it is needed: many libraries are asked about just once. */
  notEntered = [];
  latestHit;
  /** By path, since another profile may name a place where the library does lie. */
  misses = /* @__PURE__ */ new Map();
  /** Requests take turns, so that each profits from those before it. */
  answer(request) {
    const answer = this.queue.then(() => this.answerInTurn(request));
    this.queue = answer.catch(() => void 0);
    return answer;
  }
  async answerInTurn({ library, addresses }) {
    const paths = `${library.path}\0${library.debugPath}`;
    this.enterAnswers();
    const unknown = this.latestHit ? addresses.filter(this.isUnknown, this) : addresses;
    for (let start = 0; start < unknown.length || !this.latestHit; start += ADDRESSES_PER_REQUEST) {
      const asked = unknown.slice(start, start + ADDRESSES_PER_REQUEST);
      const earlierMiss = this.latestHit ? void 0 : this.misses.get(paths);
      const answer = earlierMiss ?? await this.lookUp({ library, addresses: asked });
      const { symbols } = answer;
      if (!symbols) {
        this.misses.set(paths, answer);
        return answer;
      }
      this.latestHit = answer;
      this.notEntered.push([asked, symbols]);
      if (asked.length === addresses.length) return answer;
    }
    this.enterAnswers();
    return { ...this.latestHit, symbols: this.recall(addresses) };
  }
  isUnknown(address) {
    return !this.known.has(address);
  }
  enterAnswers() {
    for (const [addresses, symbols] of this.notEntered.splice(0)) {
      for (let index = 0; index < addresses.length; index++)
        this.known.set(addresses[index], { symbols, index });
    }
  }
  recall(addresses) {
    const builder = new SymbolsBuilder();
    for (let at = 0; at < addresses.length; at++) {
      const { symbols, index } = this.known.get(addresses[at]);
      builder.copyAddress(symbols, index);
    }
    return builder.finish();
  }
};

// symbolicator/symbols/reply-frames.ts
var KEYS = ["function", "file", "line", "module_offset", "function_offset", "function_size", "inlines"];
var HEX_DIGITS = new Float64Array(256).map((_, byte) => parseInt(String.fromCharCode(byte), 16));
function garbage(cause) {
  throw new Error(`its reply ${cause}`);
}
var ReplyFrames = class {
  constructor(reader) {
    this.reader = reader;
  }
  reader;
  builder = new SymbolsBuilder();
  strings = new Words((text2) => this.builder.addString(text2));
  keys = new Words((key) => KEYS.indexOf(key));
  /** The name, file and line of the address's inlined calls from the inside out, and then of its function. */
  calls = [];
  functionOffset = NaN;
  functionSize = NaN;
  read(addresses) {
    this.readAddresses(addresses);
    return this.builder.finish();
  }
  readAddresses(addresses) {
    const { reader, builder, calls } = this;
    for (let more = reader.firstItem(), index = 0; more; more = reader.nextItem(), index++) {
      if (index === addresses.length) garbage("does not have one frame for each address");
      this.functionOffset = this.functionSize = NaN;
      const end = this.readCall(addresses[index], 0);
      if (calls[end - 3] === NONE) {
        builder.addAddress(NONE, NONE);
        continue;
      }
      const size = this.functionSize >= 0 ? this.functionSize : NONE;
      builder.addAddress(functionStart(addresses[index], this.functionOffset), size);
      for (let at = end - 3; at >= 0; at -= 3) builder.addFrame(calls[at], calls[at + 1], calls[at + 2]);
    }
  }
  /** Reads a frame or an inlined call into `calls` at `end`, and gives the new end. */
  readCall(address, end) {
    const { reader, calls } = this;
    if (reader.peek() !== 4 /* OpenObject */) garbage("has a frame that is no object");
    let name = NONE;
    let file = NONE;
    let line = NONE;
    for (reader.at++; reader.nextItem(); ) {
      const key = reader.readId(this.keys);
      const kind = reader.peek();
      if (key === 0 /* Function */ && kind === 2 /* String */) name = reader.readId(this.strings);
      else if (key === 1 /* File */ && kind === 2 /* String */) file = reader.readId(this.strings);
      else if (key === 2 /* Line */ && kind === 0 /* Number */) line = lineNumber(reader.readCell());
      else if (key === 4 /* FunctionOffset */) this.functionOffset = readHex(reader);
      else if (key === 5 /* FunctionSize */) this.functionSize = readHex(reader);
      else if (key === 6 /* Inlines */ && kind === 3 /* OpenArray */) {
        for (let more = reader.firstItem(); more; more = reader.nextItem()) end = this.readCall(address, end);
      } else if (key !== 3 /* ModuleOffset */) reader.skipValue();
      else if (readHex(reader) !== address) garbage("is about other addresses");
    }
    calls[end] = name;
    calls[end + 1] = file;
    calls[end + 2] = line;
    return end + 3;
  }
};
function lineNumber(line) {
  return line >= 0 && line < 2 ** 31 ? line | 0 : NONE;
}
function readHex(reader) {
  const { window, tokens, at } = reader;
  if (tokens.kinds[at] !== 2 /* String */) {
    reader.skipValue();
    return NaN;
  }
  reader.at++;
  const { bytes } = window;
  const end = tokens.ends[at] - 1;
  let pos = tokens.starts[at] + 1;
  const isNegative = bytes[pos] === 45 /* Minus */ || bytes[pos + 2] === 45 /* Minus */;
  pos += isNegative ? 3 : 2;
  let value = pos < end ? 0 : NaN;
  while (pos < end) value = value * 16 + HEX_DIGITS[bytes[pos++]];
  return isNegative ? -value : value;
}
function functionStart(address, offset) {
  const start = address - (offset > address && offset >= 2 ** 31 ? offset - 2 ** 32 : offset);
  return start >= 0 && start < 2 ** 32 ? start : address;
}

// symbolicator/symbols/reply.ts
var PLACE = "the symbol server";
function parseReply(body, jobs) {
  const results = resultsOf(body, jobs);
  return jobs.map((addresses, job) => answerOf(results[job] ?? garbage("has no results"), addresses));
}
function answerOf({ members, symbols }, addresses) {
  if (!isObject(members.found_modules)) garbage("has no found_modules");
  if (Object.values(members.found_modules)[0] !== true) {
    return {
      status: "missing",
      lookedIn: [{ place: PLACE, status: "missing", detail: moduleErrors(members) }]
    };
  }
  if (symbols?.functionStart.length !== addresses.length) garbage("does not have one frame for each address");
  return { status: "resolved", lookedIn: [{ place: PLACE, status: "resolved" }], symbols };
}
function resultsOf(body, jobs) {
  const reader = JsonReader.of(body);
  let results = [];
  try {
    reader.begin();
    for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
      if (key === "error") garbage(`is the error ${JSON.stringify(reader.readValue()).slice(0, 300)}`);
      else if (key === "results")
        results = readItems(reader, jobs.length, (job) => readResult(reader, jobs[job]));
      else reader.skipValue();
    }
    reader.finish();
  } catch (error) {
    if (!(error instanceof ProfileError)) throw error;
    const start = Buffer.concat(body).toString("utf8", 0, 60);
    garbage(`is no JSON of the right form (${error.message}): ${JSON.stringify(start)}`);
  }
  return results;
}
function readResult(reader, addresses) {
  const result = { members: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "stacks")
      [result.symbols] = readItems(reader, 1, () => new ReplyFrames(reader).read(addresses));
    else result.members[key] = reader.readValue();
  }
  return result;
}
function readItems(reader, count, read) {
  const items = [];
  if (reader.peek() !== 3 /* OpenArray */) {
    reader.skipValue();
    return items;
  }
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    if (items.length < count) items.push(read(items.length));
    else reader.skipValue();
  }
  return items;
}
function moduleErrors({ module_errors: errors }) {
  const messages = Object.values(isObject(errors) ? errors : {}).flat().flatMap((error) => isObject(error) && typeof error.message === "string" ? [error.message] : []);
  return messages.join("; ") || void 0;
}

// symbolicator/symbols/client.ts
var TIMEOUT_MS = 5 * 6e4;
async function askServer(serverUrl, request, signal) {
  return (await askServerAboutAll(serverUrl, [request], signal))[0];
}
async function askServerAboutAll(serverUrl, requests, signal) {
  const url = new URL(serverUrl);
  url.pathname = url.pathname.replace(/\/*$/, "/symbolicate/v5");
  const response = await post(url, `{"jobs":[${requests.map(jobText).join()}]}`, signal);
  const body = await bodyOf(response);
  if (response.statusCode !== 200) throw new Error(`it answered with HTTP status ${response.statusCode}`);
  return parseReply(
    body,
    requests.map(({ addresses }) => addresses)
  );
}
function jobText({ library, addresses }) {
  const memoryMap = JSON.stringify([[library.debugName, library.breakpadId.toUpperCase()]]);
  const stack = addresses.length > 0 ? `[0,${addresses.join("],[0,")}]` : "";
  return `{"memoryMap":${memoryMap},"stacks":[[${stack}]]}`;
}
async function post(url, body, signal) {
  const { request } = url.protocol === "https:" ? await Promise.resolve().then(() => __toESM(require("node:https"))) : await Promise.resolve().then(() => __toESM(require("node:http")));
  return new Promise((resolve, reject) => {
    const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
    request(url, { method: "POST", headers, agent: false, signal }, resolve).on("error", reject).end(body);
  });
}
function bodyOf(response) {
  const chunks = [];
  return new Promise((resolve, reject) => {
    response.on("data", (chunk) => chunks.push(chunk));
    response.on("error", reject).on("end", () => resolve(chunks));
  });
}
function lookUpOnServer(serverUrl) {
  const place = new URL(serverUrl).origin;
  const without = (status, detail) => ({
    status,
    lookedIn: [{ place, status, detail }]
  });
  return async (request) => {
    const { debugName, breakpadId } = request.library;
    if (!debugName || !isUsableId(breakpadId))
      return without("missing", "not asked for: it has no name or no valid id");
    try {
      const answer = await askServer(serverUrl, request, AbortSignal.timeout(TIMEOUT_MS));
      return { ...answer, lookedIn: answer.lookedIn.map((entry2) => ({ ...entry2, place })) };
    } catch (error) {
      const cause = messageOf(error) || "it could not be reached";
      if (debugName.startsWith("[") && cause.includes("HTTP status 4")) return without("missing", cause);
      return { ...without("unreachable", cause), serverFailure: cause };
    }
  };
}

// symbolicator/command.ts
var USAGE = `Usage: symbolicator.js --input FILE --output FILE --server URL

Symbolicates one profile through a server's /symbolicate/v5, and writes processed format 70.

  --input FILE    a Gecko or processed profile, plain or gzip
  --output FILE   the result, compressed if its name ends in .gz; it may be the input
  --server URL    the symbol server, such as the one that \`samply load\` prints

Exit codes: 0, done; 1, an error such as an unreadable profile or a dead server; 2, wrong usage.`;
async function runCommand(argv) {
  if (argv.includes("--help") || argv.includes("-h")) {
    console.log(USAGE);
    return 0;
  }
  let args;
  try {
    args = parseArguments(argv);
  } catch (error) {
    console.error(`${messageOf(error)}

${USAGE}`);
    return 2;
  }
  try {
    return await symbolicateFile(args);
  } catch (error) {
    console.error(
      `error write-failed: ${args.output} could not be written: ${messageOf(error)}. Choose another --output.`
    );
    return 1;
  }
}
function parseArguments(args) {
  const text2 = { type: "string" };
  const { input, output, server } = (0, import_node_util2.parseArgs)({
    args,
    options: { input: text2, output: text2, server: text2 }
  }).values;
  if (!input || !output || !server) throw new Error("--input, --output and --server are all needed.");
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server))
    throw new Error("--server must be an http or https URL.");
  if (!(0, import_node_fs7.existsSync)(input)) throw new Error(`--input ${input} does not exist.`);
  if (import_node_path5.default.dirname(import_node_path5.default.resolve(output)) === "/dev" || (0, import_node_fs7.existsSync)(output) && !(0, import_node_fs7.statSync)(output).isFile())
    throw new Error(`--output ${output} is no plain file.`);
  return { input, output, server };
}
async function symbolicateFile({ input, output, server }) {
  const target = (0, import_node_fs7.existsSync)(output) ? (0, import_node_fs7.realpathSync)(output) : output;
  (0, import_node_fs7.mkdirSync)(import_node_path5.default.dirname(target), { recursive: true });
  const partial = import_node_path5.default.join(import_node_path5.default.dirname(target), `.${uniqueName()}.partial`);
  const removePartial = () => (0, import_node_fs7.rmSync)(partial, { force: true });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      removePartial();
      process.kill(process.pid, signal);
    });
  }
  try {
    const { status, findings, written } = await processProfile(
      {
        input,
        tempDir: (0, import_node_os.tmpdir)(),
        output: { path: partial, gzip: /\.gz$/i.test(output), onlyIfImproved: false }
      },
      cacheLookUps(lookUpOnServer(server))
    );
    if (written) (0, import_node_fs7.renameSync)(partial, target);
    for (const { severity, code, message } of findings)
      console.error(`${severity} ${code}: ${plainText(message)}`);
    console.log(written ? `${output}: ${status}` : `${input}: ${status}; nothing was written`);
    return findings.some(({ severity }) => severity === "error") ? 1 : 0;
  } finally {
    removePartial();
  }
}

// symbolicator/interface.ts
var INTERFACE_VERSION = 1;

// symbolicator/main.ts
if (require.main === module) void runCommand(process.argv.slice(2)).then((code) => process.exitCode = code);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  FORMATS,
  INTERFACE_VERSION,
  askServer,
  askServerAboutAll,
  cacheLookUps,
  identify,
  joinSymbols,
  lookUpOnServer,
  processProfile
});
