"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// base/errors.ts
function orUndefined(work2) {
  try {
    return work2();
  } catch {
    return void 0;
  }
}
var init_errors = __esm({
  "base/errors.ts"() {
    "use strict";
  }
});

// base/download/without-secrets.ts
var init_without_secrets = __esm({
  "base/download/without-secrets.ts"() {
    "use strict";
  }
});

// base/download/download-error.ts
var init_download_error = __esm({
  "base/download/download-error.ts"() {
    "use strict";
    init_errors();
    init_without_secrets();
  }
});

// tasks/workers/worker.ts
var worker_exports = {};
__export(worker_exports, {
  default: () => work,
  warmUp: () => warmUp
});
module.exports = __toCommonJS(worker_exports);

// base/atomic-file.ts
init_errors();

// base/files.ts
init_errors();

// base/leftovers.ts
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
init_errors();

// base/once.ts
function once(work2) {
  let result;
  return () => result ??= work2();
}

// base/processes.ts
init_errors();

// base/leftovers.ts
var WEEK_MS = 7 * 24 * 3600 * 1e3;
var machineTag = once(() => {
  const namespace = orUndefined(() => (0, import_node_fs.readlinkSync)("/proc/self/ns/pid")) ?? "";
  const text = Buffer.from((0, import_node_os.hostname)() + namespace);
  return text.reduce((hash, byte) => hash * 31 + byte >>> 0, 0).toString(36);
});

// base/usage-error.ts
var UsageError = class extends Error {
  name = "UsageError";
};

// base/digests.ts
var CHUNK_BYTES = 4 * 2 ** 20;

// base/download/download.ts
init_download_error();

// base/download/watchdog.ts
init_download_error();

// base/download/index.ts
init_download_error();
init_without_secrets();

// base/index.ts
init_errors();

// base/signals.ts
var ENDING_SIGNALS = process.platform === "win32" ? ["SIGINT", "SIGBREAK", "SIGHUP"] : ["SIGINT", "SIGTERM", "SIGHUP"];

// base/pass-signals.ts
var PASSED = [...ENDING_SIGNALS, "SIGQUIT", "SIGUSR1", "SIGUSR2"];

// node_modules/birpc/dist/index.mjs
function createPromiseWithResolvers() {
  let resolve;
  let reject;
  return {
    promise: new Promise((res, rej) => {
      resolve = res;
      reject = rej;
    }),
    resolve,
    reject
  };
}
var random = Math.random.bind(Math);
var urlAlphabet = "useandom-26T198340PX75pxJACKVERYMINDBUSHWOLF_GQZbfghjklqvwyzrict";
function nanoid(size = 21) {
  let id = "";
  let i = size;
  while (i--) id += urlAlphabet[random() * 64 | 0];
  return id;
}
var DEFAULT_TIMEOUT = 6e4;
var defaultSerialize = (i) => i;
var defaultDeserialize = defaultSerialize;
var { clearTimeout: clearTimeout2, setTimeout: setTimeout2 } = globalThis;
function createBirpc($functions, options) {
  const { post, on, off = () => {
  }, eventNames = [], serialize = defaultSerialize, deserialize = defaultDeserialize, resolver, bind = "rpc", timeout = DEFAULT_TIMEOUT, proxify = true } = options;
  let $closed = false;
  const _rpcPromiseMap = /* @__PURE__ */ new Map();
  let _promiseInit;
  let rpc;
  async function _call(method, args, event, optional) {
    if ($closed) throw new Error(`[birpc] rpc is closed, cannot call "${method}"`);
    const req = {
      m: method,
      a: args,
      t: "q"
    };
    if (optional) req.o = true;
    const send = async (_req) => post(serialize(_req));
    if (event) {
      await send(req);
      return;
    }
    if (_promiseInit) try {
      await _promiseInit;
    } finally {
      _promiseInit = void 0;
    }
    let { promise, resolve, reject } = createPromiseWithResolvers();
    const id = nanoid();
    req.i = id;
    let timeoutId;
    async function handler(newReq = req) {
      if (timeout >= 0) {
        timeoutId = setTimeout2(() => {
          try {
            if (options.onTimeoutError?.call(rpc, method, args) !== true) throw new Error(`[birpc] timeout on calling "${method}"`);
          } catch (e) {
            reject(e);
          }
          _rpcPromiseMap.delete(id);
        }, timeout);
        if (typeof timeoutId === "object") timeoutId = timeoutId.unref?.();
      }
      _rpcPromiseMap.set(id, {
        resolve,
        reject,
        timeoutId,
        method
      });
      await send(newReq);
      return promise;
    }
    try {
      if (options.onRequest) await options.onRequest.call(rpc, req, handler, resolve);
      else await handler();
    } catch (e) {
      if (options.onGeneralError?.call(rpc, e) !== true) throw e;
      return;
    } finally {
      clearTimeout2(timeoutId);
      _rpcPromiseMap.delete(id);
    }
    return promise;
  }
  const builtinMethods = {
    $call: (method, ...args) => _call(method, args, false),
    $callOptional: (method, ...args) => _call(method, args, false, true),
    $callEvent: (method, ...args) => _call(method, args, true),
    $callRaw: (options2) => _call(options2.method, options2.args, options2.event, options2.optional),
    $rejectPendingCalls,
    get $closed() {
      return $closed;
    },
    get $meta() {
      return options.meta;
    },
    $close,
    $functions
  };
  if (proxify) rpc = new Proxy({}, { get(_, method) {
    if (Object.hasOwn(builtinMethods, method)) return builtinMethods[method];
    if (method === "then" && !eventNames.includes("then") && !("then" in $functions)) return void 0;
    const sendEvent = (...args) => _call(method, args, true);
    if (eventNames.includes(method)) {
      sendEvent.asEvent = sendEvent;
      return sendEvent;
    }
    const sendCall = (...args) => _call(method, args, false);
    sendCall.asEvent = sendEvent;
    return sendCall;
  } });
  else rpc = builtinMethods;
  function $close(customError) {
    $closed = true;
    _rpcPromiseMap.forEach(({ reject, method }) => {
      const error = /* @__PURE__ */ new Error(`[birpc] rpc is closed, cannot call "${method}"`);
      if (customError) {
        customError.cause ??= error;
        return reject(customError);
      }
      reject(error);
    });
    _rpcPromiseMap.clear();
    off(onMessage);
  }
  function $rejectPendingCalls(handler) {
    const handlerResults = Array.from(_rpcPromiseMap.values()).map(({ method, reject }) => {
      if (!handler) return reject(/* @__PURE__ */ new Error(`[birpc]: rejected pending call "${method}".`));
      return handler({
        method,
        reject
      });
    });
    _rpcPromiseMap.clear();
    return handlerResults;
  }
  async function onMessage(data, ...extra) {
    let msg;
    try {
      msg = deserialize(data);
    } catch (e) {
      if (options.onGeneralError?.call(rpc, e) !== true) throw e;
      return;
    }
    if (msg.t === "q") {
      const { m: method, a: args, o: optional } = msg;
      let result, error;
      let fn = await (resolver ? resolver.call(rpc, method, $functions[method]) : $functions[method]);
      if (optional) fn ||= () => void 0;
      if (!fn) error = /* @__PURE__ */ new Error(`[birpc] function "${method}" not found`);
      else try {
        result = await fn.apply(bind === "rpc" ? rpc : $functions, args);
      } catch (e) {
        error = e;
      }
      if (msg.i) {
        if (error && options.onFunctionError) {
          if (options.onFunctionError.call(rpc, error, method, args) === true) return;
        }
        if (!error) try {
          await post(serialize({
            t: "s",
            i: msg.i,
            r: result
          }), ...extra);
          return;
        } catch (e) {
          error = e;
          if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
        }
        try {
          await post(serialize({
            t: "s",
            i: msg.i,
            e: error
          }), ...extra);
        } catch (e) {
          if (options.onGeneralError?.call(rpc, e, method, args) !== true) throw e;
        }
      }
    } else {
      const { i: ack, r: result, e: error } = msg;
      const promise = _rpcPromiseMap.get(ack);
      if (promise) {
        clearTimeout2(promise.timeoutId);
        if (error) promise.reject(error);
        else promise.resolve(result);
      }
      _rpcPromiseMap.delete(ack);
    }
  }
  _promiseInit = on(onMessage);
  return rpc;
}

// base/rpc.ts
function connect(port, functions = {}) {
  return createBirpc(functions, {
    post: (message) => port.postMessage(message),
    on: (receive) => port.on("message", receive),
    timeout: -1
  });
}

// base/run-foreground.ts
init_errors();

// node_modules/tinyexec/dist/main.mjs
var isWindows = process.platform === "win32";

// base/work-dir.ts
init_errors();

// tasks/tools/load-symbolicator.ts
var import_node_fs3 = require("node:fs");
var import_node_module = require("node:module");

// symbolicator/interface/symbolicator.ts
var INTERFACE_VERSION = 2;

// symbolicator/jslb/layout.ts
var MAGIC = Buffer.from([220, 223, 74, 83, 76, 66, 1, 0]);
var MAX_FILE_BYTES = 2 ** 32 - 1;

// symbolicator/limits.ts
var MIB = 2 ** 20;
var MAX_TOKEN_BYTES = 128 * MIB;
var MAX_MARKER_BYTES = 1536 * MIB;
var MAX_PART_BYTES = 500 * MIB;
var MAX_SMALL = { bytes: 128 * MIB, values: 1e6, allValues: 16e6 };
var MAX_KEYS = { count: 1e5, length: 16 * MIB };
var MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
var MAX_GZIP_RATIO = 400;
var GZIP_RATIO_FROM_BYTES = 1024 * MIB;
var TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;

// tasks/tools/package-files.ts
var import_node_fs2 = require("node:fs");
var import_node_path = __toESM(require("node:path"));
var BUNDLED = import_node_path.default.basename(__dirname) !== "tools";
var PACKAGE_ROOT = import_node_path.default.join(__dirname, BUNDLED ? ".." : "../..");
function packageFile(name) {
  const folders = [BUNDLED ? __dirname : import_node_path.default.join(PACKAGE_ROOT, "dist"), PACKAGE_ROOT];
  const file = folders.map((folder) => import_node_path.default.join(folder, name)).find(import_node_fs2.existsSync);
  if (file) return file;
  throw new UsageError(
    `${name} is missing from ${folders[0]}. Install profsym again, or run \`npm run build\`.`
  );
}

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
  const { tools } = JSON.parse((0, import_node_fs3.readFileSync)(packageFile("pins.json"), "utf8").trim());
  const back = loaded.INTERFACE_VERSION > INTERFACE_VERSION ? " --allow-downgrade" : "";
  throw new UsageError(
    `The symbolicator ${file} has interface version ${loaded.INTERFACE_VERSION}, but this profsym needs ${INTERFACE_VERSION}. Pin the one that it carries, with the same --pins: profsym pins bump symbolicator ${tools.symbolicator.version}${back}`
  );
}

// tasks/workers/shorten.ts
var LONGEST = { text: 16384, allTexts: 32e6, afterThat: 200 };
var BOUNDED = /* @__PURE__ */ new Set(["detail", "flame", "hottest", "shares"]);
function shortenTexts(result) {
  let total = 0;
  function visit(parent) {
    for (const key of Object.keys(parent)) {
      const value = parent[key];
      if (typeof value === "string") {
        const longest = total < LONGEST.allTexts ? LONGEST.text : LONGEST.afterThat;
        if (value.length > longest) parent[key] = `${value.slice(0, longest)}\u2026`;
        total += Math.min(value.length, longest);
      } else if (typeof value === "object" && value && !BOUNDED.has(key) && !ArrayBuffer.isView(value)) {
        if (!Array.isArray(value) || typeof value[0] !== "number") visit(value);
      }
    }
  }
  visit(result);
  return result;
}

// tasks/workers/worker.ts
function warmUp(symbolicatorPath) {
  loadSymbolicator(symbolicatorPath);
}
async function work({ symbolicatorPath, job, port }) {
  const symbols = port && connect(port);
  return shortenTexts(await loadSymbolicator(symbolicatorPath).processProfile(job, symbols?.lookUp, symbols));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  warmUp
});
