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
function orUndefined(work) {
  try {
    return work();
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

// tasks/samply/embedded/worker.ts
var worker_exports = {};
module.exports = __toCommonJS(worker_exports);
var import_node_worker_threads = require("node:worker_threads");

// base/atomic-file.ts
init_errors();

// base/files.ts
init_errors();

// base/leftovers.ts
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
init_errors();

// base/once.ts
function once(work) {
  let result;
  return () => result ??= work();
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
  async function onMessage(data2, ...extra) {
    let msg;
    try {
      msg = deserialize(data2);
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
function connect(port, functions2 = {}) {
  return createBirpc(functions2, {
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

// base/v8-flags.ts
var import_node_v8 = require("node:v8");
var LAST_TRIED_NODE = 24;
function setV8Flags(...flags) {
  if (parseInt(process.versions.node) <= LAST_TRIED_NODE) (0, import_node_v8.setFlagsFromString)(flags.join(" "));
}

// tasks/samply/backend.ts
var OutOfMemory = class extends Error {
  constructor() {
    super("ran out of memory");
  }
};

// tasks/samply/embedded/locate.ts
var import_node_fs2 = require("node:fs");

// tasks/samply/stage.ts
var import_node_path = __toESM(require("node:path"));

// tasks/binaries/bytes.ts
var MAX_READ = 64 * 2 ** 20;

// tasks/binaries/breakpad.ts
var START_BYTES = 64 * 1024;
var PUBLIC_BYTES = 64 * 1024;

// tasks/binaries/elf-file.ts
var SYMBOLS_PER_READ = 2 ** 16;

// tasks/symbols/names.ts
var SOMETHING_ELSE = new RegExp(
  "\\.(rmeta|d|pp|h|hh|hpp|inc|c|cc|cpp|cxx|m|mm|s|rs|go|java|class|py|pyc|sh|idl|webidl|js|mjs|cjs|jsm|ts|map|json|html|htm|xhtml|xml|css|svg|png|jpg|jpeg|gif|ico|webp|webm|mp4|ogg|ttf|woff2?|md|rst|log|ini|toml|yml|yaml|ftl|properties|manifest|headers|mk|cmake|plist|zip|jar|tar|tgz|bz2|xz|zst|deb|ddeb|rpm|cab|symindex)(\\.gz)?$",
  "i"
);

// tasks/samply/stage.ts
function stageFolders(dir) {
  const below = (name) => import_node_path.default.join(dir, name);
  return { breakpad: below("breakpad"), flat: below("flat"), store: below("store") };
}
function stagedPaths(dir, alias, id) {
  const { breakpad, flat, store } = stageFolders(dir);
  const sym = `${alias.replace(/(\.pdb)+$/, "")}.sym`;
  return {
    indexed: import_node_path.default.join(breakpad, alias, id, sym),
    flat: import_node_path.default.join(flat, alias),
    stored: import_node_path.default.join(store, alias, id, alias)
  };
}

// tasks/samply/embedded/locate.ts
var CACHE_FOLDERS = [
  "/System/Volumes/Preboot/Cryptexes/OS/System/Library/dyld",
  "/System/Library/dyld",
  "/private/var/db/dyld"
];
var CACHES = CACHE_FOLDERS.flatMap(
  (folder) => ["arm64e", "x86_64h", "x86_64"].map((arch) => `${folder}/dyld_shared_cache_${arch}`)
);
function locate({ dir, libraries }, name, id) {
  const known = libraries.find((each) => each.debugName === name && each.breakpadId === id.toUpperCase());
  const { indexed, flat } = stagedPaths(dir, name, id.toUpperCase());
  const candidates = known ? [[known.path, null], ...CACHES.map((cache) => [cache, known.path])] : [indexed, flat].map((file) => [file, null]);
  return candidates.filter(([file]) => (0, import_node_fs2.existsSync)(file));
}

// tasks/samply/embedded/module.ts
var import_node_fs3 = require("node:fs");
var MAX_READ2 = 2 ** 30;
function loadModule(file, locate2) {
  let reply = new ArrayBuffer(0);
  let open;
  const bytesAt = (at, length) => Buffer.from(module2.memory.buffer, at >>> 0, length);
  const textAt = (at, length) => bytesAt(at, length).toString();
  const send = (text) => {
    const length = Buffer.byteLength(text);
    bytesAt(module2.inbox(length), length).write(text);
  };
  const close = () => {
    if (open) (0, import_node_fs3.closeSync)(open.fd);
    open = void 0;
  };
  const host = {
    locate(at, length) {
      const [name, id] = JSON.parse(textAt(at, length));
      send(JSON.stringify(locate2(name, id)));
    },
    size: (at, length) => (0, import_node_fs3.statSync)(textAt(at, length), { throwIfNoEntry: false })?.size ?? -1,
    read(at, length, offset, into, count) {
      const path2 = textAt(at, length);
      if (open?.path !== path2) close();
      open ??= { path: path2, fd: (0, import_node_fs3.openSync)(path2, "r") };
      const target = bytesAt(into, count);
      for (let done = 0; done < count; ) {
        const read = (0, import_node_fs3.readSync)(open.fd, target, done, Math.min(count - done, MAX_READ2), offset + done);
        if (read === 0) throw new Error("the file shrank while it was read");
        done += read;
      }
    },
    /** A .sym's index. Without it, samply makes one in memory. */
    write(at, length, from, count) {
      const path2 = textAt(at, length);
      try {
        (0, import_node_fs3.writeFileSync)(path2, bytesAt(from, count));
      } catch {
        (0, import_node_fs3.rmSync)(path2, { force: true });
      }
    },
    reply(at, length) {
      reply = new Uint8Array(bytesAt(at, length)).buffer;
    },
    panicked(at, length) {
      const text = textAt(at, length);
      throw /out of memory|capacity overflow/.test(text) ? new OutOfMemory() : new Error(text.replace(/\s+/g, " "));
    },
    out_of_memory() {
      throw new OutOfMemory();
    }
  };
  const module2 = new WebAssembly.Instance(new WebAssembly.Module((0, import_node_fs3.readFileSync)(file)), { host }).exports;
  return (endpoint, json) => {
    try {
      send(`${endpoint}
${json}`);
      module2.query();
      return reply;
    } finally {
      close();
    }
  };
}

// tasks/samply/embedded/worker.ts
var data = import_node_worker_threads.workerData;
if (data.ownsProcess) setV8Flags("--wasm-tiering-budget=100000000", "--wasm-lazy-validation");
var loaded = once(() => loadModule(data.moduleFile, (name, id) => locate(data, name, id)));
var functions = {
  load: () => void loaded(),
  /** An error's class would not survive the way to the other thread. */
  query(endpoint, json) {
    try {
      return loaded()(endpoint, json);
    } catch (error) {
      if (error instanceof OutOfMemory) return "out-of-memory";
      throw error;
    }
  }
};
connect(import_node_worker_threads.parentPort, functions);
