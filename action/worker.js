"use strict";

// tasks/batch/worker.ts
var import_node_worker_threads = require("node:worker_threads");

// tasks/tools/load-symbolicator.ts
var import_node_module = require("node:module");

// symbolicator/interface.ts
var INTERFACE_VERSION = 1;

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

// tasks/batch/tune-v8.ts
var import_node_v8 = require("node:v8");
var LAST_TRIED_NODE = 24;
var FLAGS = [
  // A batch lasts seconds, and V8 would spend a quarter of them on optimising code. These more than halve that.
  "--max-inlined-bytecode-size=60",
  "--max-inlined-bytecode-size-cumulative=200",
  "--no-turbo-loop-peeling",
  // Optimised code is thrown away with the shapes of the last profile's objects.
  "--retain-maps-for-n-gc=100",
  // Most of what a job allocates lives until it ends, so frequent small collections only copy it about.
  "--semi-space-growth-factor=16"
];
function tuneV8() {
  if (parseInt(process.versions.node) <= LAST_TRIED_NODE) (0, import_node_v8.setFlagsFromString)(FLAGS.join(" "));
}

// tasks/batch/worker.ts
var { symbolicatorPath, ownsProcess } = import_node_worker_threads.workerData;
var symbolicator = loadSymbolicator(symbolicatorPath);
if (ownsProcess) tuneV8();
var unanswered = /* @__PURE__ */ new Map();
var nextLookUpId = 0;
function send(message) {
  import_node_worker_threads.parentPort.postMessage(message);
}
function lookUpFor(jobId) {
  return (request) => new Promise((resolve) => {
    const lookUpId = nextLookUpId++;
    unanswered.set(lookUpId, resolve);
    send({ type: "look-up", jobId, lookUpId, request });
  });
}
import_node_worker_threads.parentPort.on("message", (message) => {
  if (message.type === "answer") {
    unanswered.get(message.lookUpId)(message.answer);
    unanswered.delete(message.lookUpId);
    return;
  }
  const { jobId, job, withLookUp } = message;
  setImmediate(() => send({ type: "waiting" }));
  symbolicator.processProfile(job, withLookUp ? lookUpFor(jobId) : void 0).then(
    (result) => send({ type: "result", jobId, result }),
    // The thread's state can't be trusted now. It ends, and the pool starts another.
    (error) => process.nextTick(() => {
      throw error;
    })
  );
});
