"use strict";

// tasks/batch/worker.ts
var import_node_worker_threads = require("node:worker_threads");

// tasks/tools/load-symbolicator.ts
var import_node_module = require("node:module");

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

// tasks/tools/load-symbolicator.ts
function loadSymbolicator(file) {
  let loaded;
  try {
    loaded = (0, import_node_module.createRequire)(file)(file);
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
