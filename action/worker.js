"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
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

// tasks/batch/worker.ts
var import_node_worker_threads = require("node:worker_threads");

// tasks/tools/load-symbolicator.ts
var import_node_module2 = require("node:module");
var import_node_path2 = __toESM(require("node:path"));

// symbolicator/interface.ts
var INTERFACE_VERSION = 1;

// symbolicator/limits.ts
var MIB = 2 ** 20;
var MAX_TOKEN_BYTES = 128 * MIB;
var MAX_CAPTURED_BYTES = 1536 * MIB;
var MAX_PARSED_BYTES = 500 * MIB;
var MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
var MAX_GZIP_RATIO = 400;
var GZIP_RATIO_FROM_BYTES = 1024 * MIB;
var TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;

// tasks/usage-error.ts
var UsageError = class extends Error {
  name = "UsageError";
};

// tasks/tools/bytecode.ts
var import_node_fs = require("node:fs");
var import_node_module = require("node:module");
var import_node_path = __toESM(require("node:path"));
var import_node_vm = require("node:vm");
var import_node_zlib = require("node:zlib");
var BYTECODE_SUFFIX = ".bytecode";
var STAMP_BYTES = 4;
var THIS_NODE = JSON.stringify([process.versions, process.platform, process.arch]);
function stampOf(source, bytecode) {
  return (0, import_node_zlib.crc32)(bytecode, (0, import_node_zlib.crc32)(source, (0, import_node_zlib.crc32)(THIS_NODE)));
}
function requireCompiled(file) {
  const require2 = (0, import_node_module.createRequire)(file);
  const script = compiledScript(file);
  if (!script) return require2(file);
  const module2 = { exports: {} };
  script.runInThisContext()(module2.exports, require2, module2, file, import_node_path.default.dirname(file));
  return module2.exports;
}
function compiledScript(file) {
  if (!(0, import_node_fs.existsSync)(file + BYTECODE_SUFFIX)) return void 0;
  const [source, compiled] = [(0, import_node_fs.readFileSync)(file), (0, import_node_fs.readFileSync)(file + BYTECODE_SUFFIX)];
  const cachedData = compiled.subarray(STAMP_BYTES);
  if (cachedData.length === 0 || compiled.readUInt32LE() !== stampOf(source, cachedData)) return void 0;
  return new import_node_vm.Script((0, import_node_module.wrap)(source.toString()), { filename: file, cachedData });
}

// tasks/tools/load-symbolicator.ts
function loadSymbolicator(file) {
  const load = import_node_path2.default.dirname(file) === __dirname ? requireCompiled : (0, import_node_module2.createRequire)(file);
  let loaded;
  try {
    loaded = load(file);
  } catch (error) {
    const cause = String(error).split("\n")[0];
    throw new UsageError(`The symbolicator ${file} does not load: ${cause}. Pin another version.`);
  }
  if (loaded.INTERFACE_VERSION === INTERFACE_VERSION) return loaded;
  throw new UsageError(
    `The symbolicator ${file} has interface version ${loaded.INTERFACE_VERSION}, but this profsym needs ${INTERFACE_VERSION}. Use the profsym that it was released with, or pin another version.`
  );
}

// tasks/batch/worker.ts
var symbolicator;
var unanswered = /* @__PURE__ */ new Map();
var nextLookUpId = 0;
function send(message) {
  import_node_worker_threads.parentPort.postMessage(message);
}
var lookUp = (request) => new Promise((resolve) => {
  const lookUpId = nextLookUpId++;
  unanswered.set(lookUpId, resolve);
  send({ type: "look-up", lookUpId, request });
});
function work(job, withLookUp) {
  symbolicator.processProfile(job, withLookUp ? lookUp : void 0).then(
    (result) => send({ type: "result", result }),
    // The thread's state can't be trusted now. It ends, and the pool starts another.
    (error) => process.nextTick(() => {
      throw error;
    })
  );
}
import_node_worker_threads.parentPort.on("message", (message) => {
  if (message.type === "load") {
    symbolicator = loadSymbolicator(message.symbolicatorPath);
    send({ type: "loaded" });
  } else if (message.type === "answer") {
    unanswered.get(message.lookUpId)(message.answer);
    unanswered.delete(message.lookUpId);
  } else {
    work(message.job, message.withLookUp);
  }
});
