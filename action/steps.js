"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err2) => function __init() {
  if (err2) throw err2[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err2 = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps = (to2, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to2, key) && key !== except)
        __defProp(to2, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to2;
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

// node_modules/tunnel/lib/tunnel.js
var require_tunnel = __commonJS({
  "node_modules/tunnel/lib/tunnel.js"(exports2) {
    "use strict";
    var net = require("net");
    var tls = require("tls");
    var http2 = require("http");
    var https2 = require("https");
    var events = require("events");
    var assert = require("assert");
    var util = require("util");
    exports2.httpOverHttp = httpOverHttp2;
    exports2.httpsOverHttp = httpsOverHttp2;
    exports2.httpOverHttps = httpOverHttps2;
    exports2.httpsOverHttps = httpsOverHttps2;
    function httpOverHttp2(options2) {
      var agent = new TunnelingAgent(options2);
      agent.request = http2.request;
      return agent;
    }
    function httpsOverHttp2(options2) {
      var agent = new TunnelingAgent(options2);
      agent.request = http2.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function httpOverHttps2(options2) {
      var agent = new TunnelingAgent(options2);
      agent.request = https2.request;
      return agent;
    }
    function httpsOverHttps2(options2) {
      var agent = new TunnelingAgent(options2);
      agent.request = https2.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function TunnelingAgent(options2) {
      var self = this;
      self.options = options2 || {};
      self.proxyOptions = self.options.proxy || {};
      self.maxSockets = self.options.maxSockets || http2.Agent.defaultMaxSockets;
      self.requests = [];
      self.sockets = [];
      self.on("free", function onFree(socket, host, port, localAddress) {
        var options3 = toOptions(host, port, localAddress);
        for (var i = 0, len = self.requests.length; i < len; ++i) {
          var pending = self.requests[i];
          if (pending.host === options3.host && pending.port === options3.port) {
            self.requests.splice(i, 1);
            pending.request.onSocket(socket);
            return;
          }
        }
        socket.destroy();
        self.removeSocket(socket);
      });
    }
    util.inherits(TunnelingAgent, events.EventEmitter);
    TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
      var self = this;
      var options2 = mergeOptions({ request: req }, self.options, toOptions(host, port, localAddress));
      if (self.sockets.length >= this.maxSockets) {
        self.requests.push(options2);
        return;
      }
      self.createSocket(options2, function(socket) {
        socket.on("free", onFree);
        socket.on("close", onCloseOrRemove);
        socket.on("agentRemove", onCloseOrRemove);
        req.onSocket(socket);
        function onFree() {
          self.emit("free", socket, options2);
        }
        function onCloseOrRemove(err2) {
          self.removeSocket(socket);
          socket.removeListener("free", onFree);
          socket.removeListener("close", onCloseOrRemove);
          socket.removeListener("agentRemove", onCloseOrRemove);
        }
      });
    };
    TunnelingAgent.prototype.createSocket = function createSocket(options2, cb) {
      var self = this;
      var placeholder = {};
      self.sockets.push(placeholder);
      var connectOptions = mergeOptions({}, self.proxyOptions, {
        method: "CONNECT",
        path: options2.host + ":" + options2.port,
        agent: false,
        headers: {
          host: options2.host + ":" + options2.port
        }
      });
      if (options2.localAddress) {
        connectOptions.localAddress = options2.localAddress;
      }
      if (connectOptions.proxyAuth) {
        connectOptions.headers = connectOptions.headers || {};
        connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
      }
      debug2("making CONNECT request");
      var connectReq = self.request(connectOptions);
      connectReq.useChunkedEncodingByDefault = false;
      connectReq.once("response", onResponse);
      connectReq.once("upgrade", onUpgrade);
      connectReq.once("connect", onConnect);
      connectReq.once("error", onError);
      connectReq.end();
      function onResponse(res) {
        res.upgrade = true;
      }
      function onUpgrade(res, socket, head) {
        process.nextTick(function() {
          onConnect(res, socket, head);
        });
      }
      function onConnect(res, socket, head) {
        connectReq.removeAllListeners();
        socket.removeAllListeners();
        if (res.statusCode !== 200) {
          debug2(
            "tunneling socket could not be established, statusCode=%d",
            res.statusCode
          );
          socket.destroy();
          var error2 = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
          error2.code = "ECONNRESET";
          options2.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        if (head.length > 0) {
          debug2("got illegal response body from proxy");
          socket.destroy();
          var error2 = new Error("got illegal response body from proxy");
          error2.code = "ECONNRESET";
          options2.request.emit("error", error2);
          self.removeSocket(placeholder);
          return;
        }
        debug2("tunneling connection has established");
        self.sockets[self.sockets.indexOf(placeholder)] = socket;
        return cb(socket);
      }
      function onError(cause) {
        connectReq.removeAllListeners();
        debug2(
          "tunneling socket could not be established, cause=%s\n",
          cause.message,
          cause.stack
        );
        var error2 = new Error("tunneling socket could not be established, cause=" + cause.message);
        error2.code = "ECONNRESET";
        options2.request.emit("error", error2);
        self.removeSocket(placeholder);
      }
    };
    TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
      var pos = this.sockets.indexOf(socket);
      if (pos === -1) {
        return;
      }
      this.sockets.splice(pos, 1);
      var pending = this.requests.shift();
      if (pending) {
        this.createSocket(pending, function(socket2) {
          pending.request.onSocket(socket2);
        });
      }
    };
    function createSecureSocket(options2, cb) {
      var self = this;
      TunnelingAgent.prototype.createSocket.call(self, options2, function(socket) {
        var hostHeader = options2.request.getHeader("host");
        var tlsOptions = mergeOptions({}, self.options, {
          socket,
          servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options2.host
        });
        var secureSocket = tls.connect(0, tlsOptions);
        self.sockets[self.sockets.indexOf(socket)] = secureSocket;
        cb(secureSocket);
      });
    }
    function toOptions(host, port, localAddress) {
      if (typeof host === "string") {
        return {
          host,
          port,
          localAddress
        };
      }
      return host;
    }
    function mergeOptions(target) {
      for (var i = 1, len = arguments.length; i < len; ++i) {
        var overrides = arguments[i];
        if (typeof overrides === "object") {
          var keys = Object.keys(overrides);
          for (var j2 = 0, keyLen = keys.length; j2 < keyLen; ++j2) {
            var k2 = keys[j2];
            if (overrides[k2] !== void 0) {
              target[k2] = overrides[k2];
            }
          }
        }
      }
      return target;
    }
    var debug2;
    if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
      debug2 = function() {
        var args = Array.prototype.slice.call(arguments);
        if (typeof args[0] === "string") {
          args[0] = "TUNNEL: " + args[0];
        } else {
          args.unshift("TUNNEL:");
        }
        console.error.apply(console, args);
      };
    } else {
      debug2 = function() {
      };
    }
    exports2.debug = debug2;
  }
});

// node_modules/tunnel/index.js
var require_tunnel2 = __commonJS({
  "node_modules/tunnel/index.js"(exports2, module2) {
    module2.exports = require_tunnel();
  }
});

// <data:text/javascript,module.exports = {}>
var require_javascript_module = __commonJS({
  "<data:text/javascript,module.exports = {}>"(exports2, module2) {
    module2.exports = {};
  }
});

// node_modules/zod/v4/core/util.js
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v2) => typeof v2 === "number");
  const values = Object.entries(entries).filter(([k2, _2]) => numericValues.indexOf(+k2) === -1).map(([_2, v2]) => v2);
  return values;
}
function jsonStringifyReplacer(_2, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
  if (isObject(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k2) => {
    return shape[k2]._zod.optin !== void 0 && shape[k2]._zod.optout === "optional";
  });
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path53, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path53);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k2 of Object.keys(iss)) {
    if (k2 === "inst" || k2 === "schema" || k2 === "continue" || k2 === "input" || k2 === "__proto__")
      continue;
    full[k2] = iss[k2];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count--;
      i++;
    }
  }
  return count;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function members(proto, table2) {
  for (const key in table2) {
    const desc = Object.getOwnPropertyDescriptor(table2, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err2) {
        delete this[key];
        broke = broke || outer;
        throw err2;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var Cached, captureStackTrace, propertyKeyTypes, NUMBER_FORMAT_RANGES, highSurrogate, installing, broke, breaker;
var init_util = __esm({
  "node_modules/zod/v4/core/util.js"() {
    Cached = class {
      constructor(getter) {
        this._getter = getter;
        this._value = void 0;
      }
      get value() {
        const getter = this._getter;
        if (getter !== void 0) {
          this._value = getter();
          this._getter = void 0;
        }
        return this._value;
      }
    };
    captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
    };
    propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
    NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
      safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
      int32: [-2147483648, 2147483647],
      uint32: [0, 4294967295],
      float32: [-34028234663852886e22, 34028234663852886e22],
      float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
    }))();
    highSurrogate = /[\uD800-\uDBFF]/;
    broke = false;
    breaker = {
      configurable: true,
      get() {
        broke = true;
        return void 0;
      }
    };
  }
});

// node_modules/zod/v4/core/core.js
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name2, initializer2, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _2;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name2)) {
      return;
    }
    inst._zod.traits.add(name2);
    initializer2(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _2.prototype;
    for (const k2 in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k2))
        continue;
      if (!(k2 in inst)) {
        inst[k2] = proto2[k2].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name2 });
  function _2(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_2, "init", { value: init });
  Object.defineProperty(_2, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name2);
    }
  });
  Object.defineProperty(_2, "name", { value: name2 });
  return _2;
}
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}
var _a, _zodDesc, _E, $ZodAsyncError, globalConfig;
var init_core = __esm({
  "node_modules/zod/v4/core/core.js"() {
    init_util();
    _zodDesc = { value: void 0, enumerable: false };
    _E = "captureStackTrace" in Error ? Error : null;
    $ZodAsyncError = class extends Error {
      constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
      }
    };
    (_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
    globalConfig = globalThis.__zod_globalConfig;
  }
});

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc, _issuesDesc, _installedToString, initializer, $ZodError, $ZodRealError;
var init_errors = __esm({
  "node_modules/zod/v4/core/errors.js"() {
    init_core();
    init_util();
    _messageDesc = {
      get: _getMessage,
      set: _setMessage,
      enumerable: true,
      configurable: true
    };
    _issuesDesc = { value: void 0, enumerable: false };
    _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
    initializer = (inst, def) => {
      inst.name = "$ZodError";
      _issuesDesc.value = def;
      Object.defineProperty(inst, "issues", _issuesDesc);
      _issuesDesc.value = void 0;
      Object.defineProperty(inst, "message", _messageDesc);
      const proto = Object.getPrototypeOf(inst);
      if (!_installedToString.has(proto)) {
        _installedToString.add(proto);
        Object.defineProperty(proto, "toString", {
          configurable: true,
          enumerable: false,
          get() {
            const value = () => this.message;
            Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
            return value;
          },
          set(value) {
            Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
          }
        });
      }
    };
    $ZodError = $constructor("$ZodError", initializer);
    $ZodRealError = $constructor("$ZodError", initializer, void 0, {
      Parent: Error
    });
  }
});

// node_modules/zod/v4/core/parse.js
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e) {
      error2 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _parse, parse, _parseAsync, parseAsync, _safeParse, safeParse, _safeParseAsync, safeParseAsync;
var init_parse = __esm({
  "node_modules/zod/v4/core/parse.js"() {
    init_core();
    init_errors();
    init_util();
    _parse = (_Err) => {
      const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
        const result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise) {
          throw new $ZodAsyncError();
        }
        if (result.issues.length) {
          const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
          captureStackTrace(e, _params?.callee ?? fn);
          throw e;
        }
        return result.value;
      };
      return fn;
    };
    parse = /* @__PURE__ */ _parse($ZodRealError);
    _parseAsync = (_Err) => {
      const fn = async (schema, value, _ctx, params) => {
        const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
        let result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise)
          result = await result;
        if (result.issues.length) {
          const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
          captureStackTrace(e, params?.callee ?? fn);
          throw e;
        }
        return result.value;
      };
      return fn;
    };
    parseAsync = /* @__PURE__ */ _parseAsync($ZodRealError);
    _safeParse = (_Err) => (schema, value, _ctx) => {
      const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
      const result = schema._zod.run({ value, issues: [] }, ctx);
      if (result instanceof Promise) {
        throw new $ZodAsyncError();
      }
      return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
    };
    safeParse = /* @__PURE__ */ _safeParse($ZodRealError);
    _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
      const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
      let result = schema._zod.run({ value, issues: [] }, ctx);
      if (result instanceof Promise)
        result = await result;
      return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
    };
    safeParseAsync = /* @__PURE__ */ _safeParseAsync($ZodRealError);
  }
});

// node_modules/zod/v4/core/regexes.js
var anyString, number;
var init_regexes = __esm({
  "node_modules/zod/v4/core/regexes.js"() {
    anyString = /^[\s\S]{0,}$/;
    number = /^-?\d+(?:\.\d+)?$/;
  }
});

// node_modules/zod/v4/core/checks.js
var $ZodCheck, _whenHasLength, numericOriginMap, $ZodCheckGreaterThan, $ZodCheckNumberFormat, $ZodCheckMinLength, $ZodCheckStringFormat, $ZodCheckRegex;
var init_checks = __esm({
  "node_modules/zod/v4/core/checks.js"() {
    init_core();
    init_util();
    $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
      var _a3;
      inst._zod ?? (inst._zod = {});
      inst._zod.def = def;
      (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
    });
    _whenHasLength = (payload) => {
      const val = payload.value;
      return !nullish(val) && val.length !== void 0;
    };
    numericOriginMap = {
      number: "number",
      bigint: "bigint",
      object: "date"
    };
    $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
      $ZodCheck.init(inst, def);
      const origin = numericOriginMap[typeof def.value];
      inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
          return;
        }
        payload.issues.push({
          origin: numericOriginMap[typeof payload.value] ?? origin,
          code: "too_small",
          minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
          input: payload.value,
          inclusive: def.inclusive,
          inst,
          continue: !def.abort
        });
      };
    });
    $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
      $ZodCheck.init(inst, def);
      def.format = def.format || "float64";
      const isInt = def.format?.includes("int");
      const origin = isInt ? "int" : "number";
      const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
      inst._zod.check = (payload) => {
        const input = payload.value;
        if (isInt) {
          if (!Number.isInteger(input)) {
            payload.issues.push({
              expected: origin,
              format: def.format,
              code: "invalid_type",
              continue: false,
              input,
              inst
            });
            return;
          }
          if (!Number.isSafeInteger(input)) {
            if (input > 0) {
              payload.issues.push({
                input,
                code: "too_big",
                maximum: Number.MAX_SAFE_INTEGER,
                note: "Integers must be within the safe integer range.",
                inst,
                origin,
                inclusive: true,
                continue: !def.abort
              });
            } else {
              payload.issues.push({
                input,
                code: "too_small",
                minimum: Number.MIN_SAFE_INTEGER,
                note: "Integers must be within the safe integer range.",
                inst,
                origin,
                inclusive: true,
                continue: !def.abort
              });
            }
            return;
          }
        }
        if (input < minimum) {
          payload.issues.push({
            origin: "number",
            input,
            code: "too_small",
            minimum,
            inclusive: true,
            inst,
            continue: !def.abort
          });
        }
        if (input > maximum) {
          payload.issues.push({
            origin: "number",
            input,
            code: "too_big",
            maximum,
            inclusive: true,
            inst,
            continue: !def.abort
          });
        }
      };
    });
    $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
      var _a3;
      $ZodCheck.init(inst, def);
      (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
      inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
        if (length >= def.minimum)
          return;
        const origin = getLengthableOrigin(input);
        payload.issues.push({
          origin,
          code: "too_small",
          minimum: def.minimum,
          inclusive: true,
          input,
          inst,
          continue: !def.abort
        });
      };
    });
    $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
      var _a3, _b;
      $ZodCheck.init(inst, def);
      if (def.pattern)
        (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
          def.pattern.lastIndex = 0;
          if (def.pattern.test(payload.value))
            return;
          payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: def.format,
            input: payload.value,
            ...def.pattern ? { pattern: def.pattern.toString() } : {},
            inst,
            continue: !def.abort
          });
        });
      else
        (_b = inst._zod).check ?? (_b.check = () => {
        });
    });
    $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
      $ZodCheckStringFormat.init(inst, def);
      inst._zod.check = (payload) => {
        def.pattern.lastIndex = 0;
        if (def.pattern.test(payload.value))
          return;
        payload.issues.push({
          origin: "string",
          code: "invalid_format",
          format: "regex",
          input: payload.value,
          pattern: def.pattern.toString(),
          inst,
          continue: !def.abort
        });
      };
    });
  }
});

// node_modules/zod/v4/core/doc.js
var init_doc = __esm({
  "node_modules/zod/v4/core/doc.js"() {
  }
});

// node_modules/zod/v4/core/versions.js
var version;
var init_versions = __esm({
  "node_modules/zod/v4/core/versions.js"() {
    version = {
      major: 4,
      minor: 6,
      patch: 7
    };
  }
});

// node_modules/zod/v4/core/schemas.js
async function validateAsync(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_2) {
      }
      return validateAsync(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k2 of allKeys) {
    if (!def.shape?.[k2]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k2)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
function discriminatorMap(def) {
  const map = /* @__PURE__ */ new Map();
  for (const option of def.options) {
    const values = option._zod.propValues?.[def.discriminator];
    if (!values || values.size === 0)
      throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
    for (const value of values) {
      if (map.has(value)) {
        if (value !== void 0)
          throw new Error(`Duplicate discriminator value "${String(value)}"`);
        map.set(value, null);
      } else {
        map.set(value, option);
      }
    }
  }
  return map;
}
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodType, toStandardResult, $ZodString, $ZodNumber, $ZodNumberFormat, $ZodUnknown, $ZodNever, arraySize, $ZodArray, NO_SYMBOL_KEYS, $ZodObject, $ZodUnion, $ZodDiscriminatedUnion, $ZodRecord, $ZodEnum, $ZodLiteral, $ZodOptional;
var init_schemas = __esm({
  "node_modules/zod/v4/core/schemas.js"() {
    init_checks();
    init_core();
    init_regexes();
    init_util();
    init_versions();
    init_util();
    $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
      var _a3;
      inst ?? (inst = {});
      inst._zod.def = def;
      inst._zod.bag = inst._zod.bag || {};
      inst._zod.version = version;
      const defChecks = inst._zod.def.checks;
      const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
      for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
          fn(inst);
        }
      }
      if (checks.length === 0) {
        (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
        inst._zod.deferred?.push(() => {
          inst._zod.run = inst._zod.parse;
        });
      } else {
        const runChecks = (payload, checks2, ctx) => {
          if (payload.memo)
            return payload;
          let isAborted = aborted(payload);
          let asyncResult;
          for (const ch of checks2) {
            if (ch._zod.def.when) {
              if (explicitlyAborted(payload))
                continue;
              const shouldRun = ch._zod.def.when(payload);
              if (!shouldRun)
                continue;
            } else if (isAborted) {
              continue;
            }
            const currLen = payload.issues.length;
            const _2 = ch._zod.check(payload);
            if (_2 instanceof Promise && ctx?.async === false) {
              throw new $ZodAsyncError();
            }
            if (asyncResult || _2 instanceof Promise) {
              asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
                await _2;
                const nextLen = payload.issues.length;
                if (nextLen === currLen)
                  return;
                attachSchema(payload.issues, currLen, inst);
                if (!isAborted)
                  isAborted = aborted(payload, currLen);
              });
            } else {
              const nextLen = payload.issues.length;
              if (nextLen === currLen)
                continue;
              attachSchema(payload.issues, currLen, inst);
              if (!isAborted)
                isAborted = aborted(payload, currLen);
            }
          }
          if (asyncResult) {
            return asyncResult.then(() => {
              return payload;
            });
          }
          return payload;
        };
        const handleCanaryResult = (canary, payload, ctx) => {
          if (aborted(canary)) {
            canary.aborted = true;
            return canary;
          }
          const checkResult = runChecks(payload, checks, ctx);
          if (checkResult instanceof Promise) {
            if (ctx.async === false)
              throw new $ZodAsyncError();
            return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
          }
          return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
          if (ctx.skipChecks) {
            return inst._zod.parse(payload, ctx);
          }
          if (ctx.direction === "backward") {
            const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
            if (canary instanceof Promise) {
              return canary.then((canary2) => {
                return handleCanaryResult(canary2, payload, ctx);
              });
            }
            return handleCanaryResult(canary, payload, ctx);
          }
          const result = inst._zod.parse(payload, ctx);
          if (result instanceof Promise) {
            if (ctx.async === false)
              throw new $ZodAsyncError();
            return result.then((result2) => runChecks(result2, checks, ctx));
          }
          return runChecks(result, checks, ctx);
        };
      }
    }, {
      // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
      get "~standard"() {
        return hide(this, "~standard", standardProps(this));
      },
      set "~standard"(value) {
        own(this, "~standard", value);
      }
    });
    toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
    $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.pattern = def.pattern ?? anyString;
      inst._zod.parse = (payload, _2) => {
        if (def.coerce)
          try {
            payload.value = String(payload.value);
          } catch (_3) {
          }
        if (typeof payload.value === "string")
          return payload;
        payload.issues.push({
          expected: "string",
          code: "invalid_type",
          input: payload.value,
          inst
        });
        return payload;
      };
    });
    $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.pattern = number;
      inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
          try {
            payload.value = Number(payload.value);
          } catch (_2) {
          }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
          return payload;
        }
        const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
        payload.issues.push({
          expected: "number",
          code: "invalid_type",
          input,
          inst,
          ...received ? { received } : {}
        });
        return payload;
      };
    });
    $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
      $ZodCheckNumberFormat.init(inst, def);
      $ZodNumber.init(inst, def);
    });
    $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.parse = (payload) => payload;
    });
    $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
      $ZodType.init(inst, def);
      inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
          expected: "never",
          code: "invalid_type",
          input: payload.value,
          inst
        });
        return payload;
      };
    });
    arraySize = (input) => Array.isArray(input) ? input.length : -1;
    $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
      $ZodType.init(inst, def);
      const memo = globalConfig.memoizer;
      memo?.attach(inst);
      inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
          payload.issues.push({
            expected: "array",
            code: "invalid_type",
            input,
            inst
          });
          return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
        const proms = [];
        const abortEarly = ctx?.abortEarly;
        for (let i = 0; i < input.length; i++) {
          const item = input[i];
          const result = def.element._zod.run({
            value: item,
            issues: []
          }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
          } else {
            handleArrayResult(result, payload, i);
            if (abortEarly && result.issues.length !== 0 && aborted(result))
              break;
          }
        }
        if (proms.length) {
          return Promise.all(proms).then(() => payload);
        }
        return payload;
      };
      capSize(inst, arraySize);
    });
    NO_SYMBOL_KEYS = [];
    $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
      $ZodType.init(inst, def);
      const desc = Object.getOwnPropertyDescriptor(def, "shape");
      const sh = desc?.get ? desc.get.raw : def.shape ?? {};
      if (sh) {
        const get2 = () => {
          const newSh = { ...sh };
          Object.defineProperty(def, "shape", { value: newSh });
          get2.raw = newSh;
          return newSh;
        };
        get2.raw = sh;
        Object.defineProperty(def, "shape", { get: get2 });
      }
      const _normalized = cached(() => normalizeDef(def));
      defineLazyInternal(inst, "propValues", (zod) => {
        const shape = zod.def.shape;
        const propValues = {};
        for (const key in shape) {
          const field = shape[key]._zod;
          if (field.values) {
            if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
              assignProp(propValues, key, /* @__PURE__ */ new Set());
            }
            for (const v2 of field.values)
              propValues[key].add(v2);
            if (field.optin !== void 0)
              propValues[key].add(void 0);
          }
        }
        return propValues;
      });
      const isObject2 = isObject;
      const catchall = def.catchall;
      let value;
      const memo = globalConfig.memoizer;
      memo?.attach(inst);
      inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject2(input)) {
          payload.issues.push({
            expected: "object",
            code: "invalid_type",
            input,
            inst
          });
          return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
        const proms = [];
        const shape = value.shape;
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const key of value.allKeys) {
          if (abortEarly && payload.issues.length !== seen) {
            if (aborted(payload, seen))
              break;
            seen = payload.issues.length;
          }
          if (key === "__proto__")
            continue;
          const el = shape[key];
          const optin = el._zod.optin;
          const optout = el._zod.optout;
          const r = el._zod.run({ value: input[key], issues: [] }, ctx);
          if (r instanceof Promise) {
            proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
          } else {
            handlePropertyResult(r, payload, key, input, optin, optout);
          }
        }
        if (!catchall) {
          return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
      };
    });
    $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
      $ZodType.init(inst, def);
      defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
      defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
      defineLazyInternal(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
          return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return void 0;
      });
      defineLazyInternal(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
          const patterns = zod.def.options.map((o) => o._zod.pattern);
          return new RegExp(`^(${patterns.map((p2) => cleanRegex(p2.source)).join("|")})$`);
        }
        return void 0;
      });
      const first = def.options.length === 1 ? def.options[0]._zod.run : null;
      inst._zod.parse = (payload, ctx) => {
        if (first) {
          return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
          const result = option._zod.run({
            value: payload.value,
            issues: []
          }, ctx);
          if (result instanceof Promise) {
            results.push(result);
            async = true;
          } else {
            if (result.issues.length === 0)
              return result;
            results.push(result);
          }
        }
        if (!async)
          return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results2) => {
          return handleUnionResults(results2, payload, inst, ctx);
        });
      };
    });
    $ZodDiscriminatedUnion = /* @__PURE__ */ $constructor("$ZodDiscriminatedUnion", (inst, def) => {
      def.inclusive = false;
      $ZodUnion.init(inst, def);
      const _super = inst._zod.parse;
      defineLazyInternal(inst, "propValues", (zod) => {
        const propValues = {};
        let undefinedCount = 0;
        for (const option of zod.def.options) {
          const pv = option._zod.propValues;
          if (!pv || Object.keys(pv).length === 0)
            throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
          if (pv[zod.def.discriminator]?.has(void 0))
            undefinedCount++;
          for (const [k2, v2] of Object.entries(pv)) {
            if (!Object.prototype.hasOwnProperty.call(propValues, k2)) {
              assignProp(propValues, k2, /* @__PURE__ */ new Set());
            }
            for (const val of v2) {
              propValues[k2].add(val);
            }
          }
        }
        if (!zod.def.unionFallback && undefinedCount > 1)
          propValues[zod.def.discriminator]?.delete(void 0);
        return propValues;
      });
      def.options.forEach((option, i) => {
        const propShape = rawShape(option._zod.def);
        if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
          throw new Error(`Invalid discriminated union option at index "${i}"`);
        }
      });
      const disc = cached(() => discriminatorMap(def));
      inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!isObject(input)) {
          payload.issues.push({
            code: "invalid_type",
            expected: "object",
            input,
            inst
          });
          return payload;
        }
        const value = input?.[def.discriminator];
        const opt = disc.value.get(value);
        if (opt && (value !== void 0 || ctx.direction !== "backward")) {
          return opt._zod.run(payload, ctx);
        }
        if (def.unionFallback || ctx.direction === "backward") {
          return _super(payload, ctx);
        }
        payload.issues.push({
          code: "invalid_union",
          errors: [],
          note: "No matching discriminator",
          discriminator: def.discriminator,
          options: Array.from(disc.value.keys()).filter((value2) => disc.value.get(value2) !== null),
          input,
          path: [def.discriminator],
          inst
        });
        return payload;
      };
    });
    $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
      $ZodType.init(inst, def);
      const memo = globalConfig.memoizer;
      memo?.attach(inst);
      inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!isPlainObject(input)) {
          payload.issues.push({
            expected: "record",
            code: "invalid_type",
            input,
            inst
          });
          return payload;
        }
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
          payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
          const recordKeys = /* @__PURE__ */ new Set();
          for (const key of values) {
            if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
              recordKeys.add(typeof key === "number" ? key.toString() : key);
              if (key === "__proto__")
                continue;
              const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
              if (keyResult instanceof Promise) {
                throw new Error("Async schemas not supported in object keys currently");
              }
              if (keyResult.issues.length) {
                payload.issues.push({
                  code: "invalid_key",
                  origin: "record",
                  issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                  input: key,
                  path: [key],
                  inst
                });
                continue;
              }
              const outKey = keyResult.value;
              if (outKey === "__proto__")
                continue;
              const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
              if (result instanceof Promise) {
                proms.push(result.then((result2) => {
                  if (result2.issues.length) {
                    payload.issues.push(...prefixIssues(key, result2.issues));
                  }
                  payload.value[outKey] = result2.value;
                }));
              } else {
                if (result.issues.length) {
                  payload.issues.push(...prefixIssues(key, result.issues));
                }
                payload.value[outKey] = result.value;
              }
            }
          }
          let unrecognized;
          for (const key in input) {
            if (!recordKeys.has(key)) {
              if (def.mode === "loose") {
                if (key === "__proto__")
                  continue;
                payload.value[key] = input[key];
              } else {
                unrecognized = unrecognized ?? [];
                unrecognized.push(key);
              }
            }
          }
          if (unrecognized && unrecognized.length > 0) {
            payload.issues.push({
              code: "unrecognized_keys",
              input,
              inst,
              keys: unrecognized,
              continue: true
            });
          }
        } else {
          payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
          let unrecognized;
          for (const key of Reflect.ownKeys(input)) {
            if (key === "__proto__")
              continue;
            if (!Object.prototype.propertyIsEnumerable.call(input, key))
              continue;
            let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            if (keyResult instanceof Promise) {
              throw new Error("Async schemas not supported in object keys currently");
            }
            const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
            if (checkNumericKey) {
              const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
              if (retryResult instanceof Promise) {
                throw new Error("Async schemas not supported in object keys currently");
              }
              if (retryResult.issues.length === 0) {
                keyResult = retryResult;
              }
            }
            if (keyResult.issues.length) {
              if (def.mode === "loose") {
                payload.value[key] = input[key];
              } else if (values) {
                unrecognized = unrecognized ?? [];
                unrecognized.push(key);
              } else {
                payload.issues.push({
                  code: "invalid_key",
                  origin: "record",
                  issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                  input: key,
                  path: [key],
                  inst
                });
              }
              continue;
            }
            const outKey = keyResult.value;
            if (outKey === "__proto__")
              continue;
            const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
            if (result instanceof Promise) {
              proms.push(result.then((result2) => {
                if (result2.issues.length) {
                  payload.issues.push(...prefixIssues(key, result2.issues));
                }
                payload.value[outKey] = result2.value;
              }));
            } else {
              if (result.issues.length) {
                payload.issues.push(...prefixIssues(key, result.issues));
              }
              payload.value[outKey] = result.value;
            }
          }
          if (unrecognized && unrecognized.length > 0) {
            payload.issues.push({
              code: "unrecognized_keys",
              input,
              inst,
              keys: unrecognized,
              continue: true
            });
          }
        }
        if (proms.length) {
          return Promise.all(proms).then(() => payload);
        }
        return payload;
      };
    });
    $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
      $ZodType.init(inst, def);
      const values = getEnumValues(def.entries);
      const valuesSet = new Set(values);
      inst._zod.values = valuesSet;
      defineLazyInternal(inst, "pattern", (zod) => {
        const patternValues = getEnumValues(zod.def.entries).filter((k2) => propertyKeyTypes.has(typeof k2));
        return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
      });
      inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (valuesSet.has(input)) {
          return payload;
        }
        payload.issues.push({
          code: "invalid_value",
          values,
          input,
          inst
        });
        return payload;
      };
    });
    $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
      $ZodType.init(inst, def);
      const values = new Set(def.values);
      inst._zod.values = values;
      defineLazyInternal(inst, "pattern", (zod) => {
        const vals = zod.def.values;
        return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
      });
      inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (values.has(input)) {
          return payload;
        }
        payload.issues.push({
          code: "invalid_value",
          values: def.values,
          input,
          inst
        });
        return payload;
      };
    });
    $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
      $ZodType.init(inst, def);
      defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
      inst._zod.optout = "optional";
      defineLazyInternal(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
      });
      defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
      });
      inst._zod.parse = (payload, ctx) => {
        if (payload.value === void 0) {
          if (def.innerType._zod.optin !== "defaulted")
            return payload;
          const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
          if (result instanceof Promise)
            return result.then((result2) => handleOptionalResult(payload, result2));
          return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
      };
    });
  }
});

// node_modules/zod/v4/core/memoizer.js
var init_memoizer = __esm({
  "node_modules/zod/v4/core/memoizer.js"() {
  }
});

// node_modules/zod/v4/locales/index.js
var init_locales = __esm({
  "node_modules/zod/v4/locales/index.js"() {
  }
});

// node_modules/zod/v4/core/registries.js
function registry() {
  return new $ZodRegistry();
}
var _a2, $ZodRegistry, globalRegistry;
var init_registries = __esm({
  "node_modules/zod/v4/core/registries.js"() {
    $ZodRegistry = class {
      constructor() {
        this._map = /* @__PURE__ */ new WeakMap();
        this._idmap = /* @__PURE__ */ new Map();
      }
      add(schema, ..._meta) {
        const meta2 = _meta[0];
        this._map.set(schema, meta2);
        if (meta2 && typeof meta2 === "object" && "id" in meta2) {
          this._idmap.set(meta2.id, schema);
        }
        return this;
      }
      clear() {
        this._map = /* @__PURE__ */ new WeakMap();
        this._idmap = /* @__PURE__ */ new Map();
        return this;
      }
      remove(schema) {
        const meta2 = this._map.get(schema);
        if (meta2 && typeof meta2 === "object" && "id" in meta2) {
          this._idmap.delete(meta2.id);
        }
        this._map.delete(schema);
        return this;
      }
      get(schema) {
        const p2 = schema._zod.parent;
        if (p2) {
          const pm = { ...this.get(p2) ?? {} };
          delete pm.id;
          const f2 = { ...pm, ...this._map.get(schema) };
          return Object.keys(f2).length ? f2 : void 0;
        }
        return this._map.get(schema);
      }
      has(schema) {
        return this._map.has(schema);
      }
    };
    (_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
    globalRegistry = globalThis.__zod_globalRegistry;
  }
});

// node_modules/zod/v4/core/compile.js
var init_compile = __esm({
  "node_modules/zod/v4/core/compile.js"() {
  }
});

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
  return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
  return new Class({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
  return new Class({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
  return new Class({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
var init_api = __esm({
  "node_modules/zod/v4/core/api.js"() {
    init_checks();
    init_util();
  }
});

// node_modules/zod/v4/core/to-json-schema.js
var init_to_json_schema = __esm({
  "node_modules/zod/v4/core/to-json-schema.js"() {
  }
});

// node_modules/zod/v4/core/json-schema.js
var init_json_schema = __esm({
  "node_modules/zod/v4/core/json-schema.js"() {
  }
});

// node_modules/zod/v4/core/index.js
var init_core2 = __esm({
  "node_modules/zod/v4/core/index.js"() {
    init_core();
    init_parse();
    init_errors();
    init_schemas();
    init_memoizer();
    init_checks();
    init_versions();
    init_util();
    init_regexes();
    init_locales();
    init_registries();
    init_doc();
    init_compile();
    init_api();
    init_to_json_schema();
    init_json_schema();
  }
});

// node_modules/zod/v4/mini/parse.js
var init_parse2 = __esm({
  "node_modules/zod/v4/mini/parse.js"() {
    init_core2();
  }
});

// node_modules/zod/v4/mini/schemas.js
// @__NO_SIDE_EFFECTS__
function string2(params) {
  return _string(ZodMiniString, params);
}
function int(params) {
  return _int(ZodMiniNumberFormat, params);
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _unknown(ZodMiniUnknown);
}
// @__NO_SIDE_EFFECTS__
function never(params) {
  return _never(ZodMiniNever, params);
}
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...normalizeParams(params)
  };
  return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
  return new ZodMiniObject({
    type: "object",
    shape,
    catchall: /* @__PURE__ */ never(),
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function discriminatedUnion(discriminator, options2, params) {
  return new ZodMiniDiscriminatedUnion({
    type: "union",
    options: options2,
    discriminator,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({
      type: "record",
      keyType: /* @__PURE__ */ string2(),
      valueType: keyType,
      ...normalizeParams(valueType)
    });
  }
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function partialRecord(keyType, valueType, params) {
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params),
    partial: true
  });
}
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v2) => [v2, v2])) : values;
  return new ZodMiniEnum({
    type: "enum",
    entries,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
  return new ZodMiniLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniType, ZodMiniString, ZodMiniNumber, ZodMiniNumberFormat, ZodMiniUnknown, ZodMiniNever, ZodMiniArray, ZodMiniObject, ZodMiniDiscriminatedUnion, ZodMiniRecord, ZodMiniEnum, ZodMiniLiteral, ZodMiniOptional;
var init_schemas2 = __esm({
  "node_modules/zod/v4/mini/schemas.js"() {
    init_core2();
    init_util();
    init_parse2();
    ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
      if (!inst._zod)
        throw new Error("Uninitialized schema in ZodMiniType.");
      $ZodType.init(inst, def);
      inst.def = def;
      inst.type = def.type;
    }, {
      // `with` is an alias for `check`: the same function object, not a wrapper.
      get with() {
        return this.check;
      },
      set with(value) {
        own(this, "with", value);
      },
      parse(data, params) {
        return parse(this, data, params, { callee: this.parse });
      },
      parseAsync(data, params) {
        return parseAsync(this, data, params, { callee: this.parseAsync });
      },
      safeParse(data, params) {
        return safeParse(this, data, params);
      },
      safeParseAsync(data, params) {
        return safeParseAsync(this, data, params);
      },
      check(...checks) {
        const def = this.def;
        return this.clone({
          ...def,
          checks: [
            ...def.checks ?? [],
            ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
          ]
        }, { parent: true });
      },
      clone(_def, params) {
        return clone(this, _def, params);
      },
      brand() {
        return this;
      },
      register(reg, meta2) {
        reg.add(this, meta2);
        return this;
      },
      apply(fn, ...args) {
        return args.length === 0 ? fn(this) : fn(this, ...args);
      }
    });
    ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
      $ZodString.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
      $ZodNumber.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniNumberFormat = /* @__PURE__ */ $constructor("ZodMiniNumberFormat", (inst, def) => {
      $ZodNumberFormat.init(inst, def);
      ZodMiniNumber.init(inst, def);
    });
    ZodMiniUnknown = /* @__PURE__ */ $constructor("ZodMiniUnknown", (inst, def) => {
      $ZodUnknown.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniNever = /* @__PURE__ */ $constructor("ZodMiniNever", (inst, def) => {
      $ZodNever.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
      $ZodArray.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
      $ZodObject.init(inst, def);
      ZodMiniType.init(inst, def);
      installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
    });
    ZodMiniDiscriminatedUnion = /* @__PURE__ */ $constructor("ZodMiniDiscriminatedUnion", (inst, def) => {
      $ZodDiscriminatedUnion.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniRecord = /* @__PURE__ */ $constructor("ZodMiniRecord", (inst, def) => {
      $ZodRecord.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniEnum = /* @__PURE__ */ $constructor("ZodMiniEnum", (inst, def) => {
      $ZodEnum.init(inst, def);
      ZodMiniType.init(inst, def);
      inst.options = [...inst._zod.values];
    });
    ZodMiniLiteral = /* @__PURE__ */ $constructor("ZodMiniLiteral", (inst, def) => {
      $ZodLiteral.init(inst, def);
      ZodMiniType.init(inst, def);
    });
    ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
      $ZodOptional.init(inst, def);
      ZodMiniType.init(inst, def);
    });
  }
});

// node_modules/zod/v4/mini/checks.js
var init_checks2 = __esm({
  "node_modules/zod/v4/mini/checks.js"() {
    init_core2();
  }
});

// node_modules/zod/v4/mini/iso.js
var init_iso = __esm({
  "node_modules/zod/v4/mini/iso.js"() {
  }
});

// node_modules/zod/v4/mini/coerce.js
var init_coerce = __esm({
  "node_modules/zod/v4/mini/coerce.js"() {
  }
});

// node_modules/zod/v4/mini/external.js
var init_external = __esm({
  "node_modules/zod/v4/mini/external.js"() {
    init_core2();
    init_parse2();
    init_schemas2();
    init_checks2();
    init_locales();
    init_iso();
    init_coerce();
  }
});

// node_modules/zod/mini/index.js
var init_mini = __esm({
  "node_modules/zod/mini/index.js"() {
    init_external();
  }
});

// toolchain/digest.ts
async function digestFile(file) {
  const hash = (0, import_node_crypto.createHash)("sha256");
  const buffer = Buffer.allocUnsafe(1 << 20);
  const handle = await (0, import_promises.open)(file);
  try {
    for (; ; ) {
      const { bytesRead } = await handle.read(buffer);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await handle.close();
  }
}
async function listFiles(dir, prefix = "") {
  const files = [];
  for (const entry of await (0, import_promises.readdir)(import_node_path2.default.join(dir, prefix), { withFileTypes: true })) {
    const name2 = prefix + entry.name;
    if (entry.isDirectory()) files.push(...await listFiles(dir, `${name2}/`));
    else files.push({ name: name2, regular: entry.isFile() });
  }
  return files.sort((a, b2) => a.name < b2.name ? -1 : 1);
}
async function digestFiles(dir) {
  const digests = /* @__PURE__ */ Object.create(null);
  for (const { name: name2, regular } of await listFiles(dir)) {
    digests[name2] = regular ? await digestFile(import_node_path2.default.join(dir, name2)) : "not a file";
  }
  return digests;
}
function treeDigest(files) {
  const line = (name2) => `${files[name2]}  ${name2.replaceAll("\n", "\\n")}
`;
  return sha256(Object.keys(files).sort().map(line).join(""));
}
function canonicalJson(value) {
  return JSON.stringify(
    value,
    (_key, item) => item && typeof item === "object" && !Array.isArray(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b2]) => a < b2 ? -1 : 1)) : item
  );
}
var import_node_crypto, import_promises, import_node_path2, sha256;
var init_digest = __esm({
  "toolchain/digest.ts"() {
    "use strict";
    import_node_crypto = require("node:crypto");
    import_promises = require("node:fs/promises");
    import_node_path2 = __toESM(require("node:path"));
    sha256 = (data) => (0, import_node_crypto.createHash)("sha256").update(data).digest("hex");
  }
});

// toolchain/platform.ts
function glibcVersion() {
  const { header: header2 } = process.report.getReport();
  return header2.glibcVersionRuntime;
}
var PLATFORMS, ANY, HOST_PLATFORM, isScript, archivePlatform, entryFile;
var init_platform = __esm({
  "toolchain/platform.ts"() {
    "use strict";
    PLATFORMS = ["linux-x64", "darwin-x64", "darwin-arm64", "win32-x64"];
    ANY = "any";
    HOST_PLATFORM = `${process.platform}-${process.arch}`;
    isScript = (entry) => /\.[cm]?js$/.test(entry);
    archivePlatform = (entry, platform2 = HOST_PLATFORM) => isScript(entry) ? ANY : platform2;
    entryFile = (entry, platform2 = HOST_PLATFORM) => platform2.startsWith("win32") && !isScript(entry) ? `${entry}.exe` : entry;
  }
});

// toolchain/pins/schema.ts
var PINS_VERSION, text, digest, name, whole, innerPath, crateSource, packageSource, gitSource, range, formatsSchema, sourceSchema, locationSchema, archive, platformSchema, versionSchema, pin, pinsSchema, archivesOf;
var init_schema = __esm({
  "toolchain/pins/schema.ts"() {
    "use strict";
    init_mini();
    init_platform();
    PINS_VERSION = 1;
    text = (pattern, expected) => string2(expected).check(_regex(pattern, expected));
    digest = text(/^[0-9a-f]{64}$/, "a SHA-256: 64 lower-case hex digits");
    name = text(/^[A-Za-z0-9][\w-]*$/, "a name of letters, digits, - and _");
    whole = int("a whole number").check(_gte(0, "a whole number"));
    innerPath = text(
      /^(?!(.*\/)?\.\.(\/|$))[^/\\:][^\\:]*$/,
      'a relative path with forward slashes and without ".."'
    );
    crateSource = strictObject({ kind: literal("crate"), crate: name, sha256: digest });
    packageSource = strictObject({ kind: literal("package"), inputs: digest });
    gitSource = strictObject({
      kind: literal("git"),
      url: text(/^[^-\s]/, "a git repository's URL or path"),
      revision: text(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "a commit's full hash, in lower case"),
      commands: array(string2()),
      /** A path in the archive's folder, to the file or folder in the checkout that goes there. */
      files: record(innerPath, innerPath)
    });
    range = strictObject({ min: whole, max: whole });
    formatsSchema = strictObject({ reads: record(name, range), writes: whole });
    sourceSchema = discriminatedUnion(
      "kind",
      [crateSource, packageSource, gitSource],
      'of the kind "crate", "package" or "git"'
    );
    locationSchema = text(
      /^(https?:\/\/[^\s/]|file:\/\/|task:\S|index:\S)/,
      "an http(s) or file URL, task:ID/ARTIFACT or index:NAMESPACE/ARTIFACT"
    );
    archive = strictObject({
      size: whole,
      sha256: digest,
      tree: digest,
      locations: array(locationSchema).check(_minLength(1, "at least one location"))
    });
    platformSchema = _enum([ANY, ...PLATFORMS]);
    versionSchema = text(
      /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?(\+[\dA-Za-z.-]+)?$/,
      'an exact version such as "1.2.3"'
    );
    pin = strictObject({
      version: versionSchema,
      source: sourceSchema,
      /** The program in the archive's folder, without `.exe`. */
      entry: innerPath,
      /** Arguments with which a sound build exits 0. */
      smokeTest: optional(array(string2())),
      formats: optional(formatsSchema),
      archives: optional(partialRecord(platformSchema, archive))
    });
    pinsSchema = strictObject({
      $schema: optional(string2()),
      version: literal(PINS_VERSION, `${PINS_VERSION} (a later format needs a later profsym)`),
      tools: record(name, pin)
    });
    archivesOf = (of) => Object.entries(of.archives ?? {});
  }
});

// toolchain/archive/manifest.ts
async function readManifest(dir) {
  try {
    return manifestSchema.parse(JSON.parse(await (0, import_promises2.readFile)(import_node_path3.default.join(dir, MANIFEST_FILE), "utf8")));
  } catch {
    return void 0;
  }
}
function contentsDigest({ [MANIFEST_FILE]: _manifest, ...others }) {
  return treeDigest(others);
}
var import_promises2, import_node_path3, MANIFEST_FILE, manifestSchema, archiveName;
var init_manifest = __esm({
  "toolchain/archive/manifest.ts"() {
    "use strict";
    import_promises2 = require("node:fs/promises");
    import_node_path3 = __toESM(require("node:path"));
    init_mini();
    init_digest();
    init_schema();
    MANIFEST_FILE = "manifest.json";
    manifestSchema = object({
      manifestVersion: literal(1),
      tool: string2(),
      version: versionSchema,
      platform: platformSchema,
      source: sourceSchema,
      formats: optional(formatsSchema),
      /** What else decided the bytes, such as the compiler and its flags. */
      inputs: record(string2(), unknown()),
      /** The tree digest of every other file, by which a damaged copy differs from another build. */
      contents: string2()
    });
    archiveName = (tool, version2, platform2) => `${tool}-${version2}-${platform2}.tar.gz`;
  }
});

// toolchain/error.ts
async function explainingFaults(what, wayOut, work) {
  try {
    return await work();
  } catch (error2) {
    if (error2 instanceof ToolchainError || !error2?.syscall) throw error2;
    const advice = isOutOfSpace(error2) ? "Free some space" : "Make that place writable";
    throw new ToolchainError(`${what}: ${messageOf(error2)}. ${advice}, or ${wayOut}.`, { cause: error2 });
  }
}
function insteadOfBuilding(tool) {
  if (!["samply", "dump_syms"].includes(tool)) return "pin an archive of it";
  const [flag, variable] = [tool.replace("_", "-"), tool.toUpperCase()];
  return `name a ${tool} of your own with --${flag} PATH or PROFSYM_${variable}`;
}
var ToolchainError, FailedCheck, messageOf, codeOf, isOutOfSpace;
var init_error = __esm({
  "toolchain/error.ts"() {
    "use strict";
    ToolchainError = class extends Error {
      name = "ToolchainError";
    };
    FailedCheck = class extends ToolchainError {
    };
    messageOf = (error2) => error2?.message || String(error2);
    codeOf = (error2) => String(error2?.code ?? "");
    isOutOfSpace = (error2) => ["ENOSPC", "EDQUOT", "EFBIG"].includes(codeOf(error2));
  }
});

// toolchain/files.ts
async function rename2(from, to2) {
  for (let pause = 10; ; pause *= 2) {
    try {
      return await import_promises3.default.rename(from, to2);
    } catch (error2) {
      if (pause > 2e3 || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error2))) throw error2;
      await (0, import_promises4.setTimeout)(pause);
    }
  }
}
async function makeExecutable(file) {
  if (!await isExecutable(file)) await import_promises3.default.chmod(file, 493);
}
var import_node_fs2, import_promises3, import_promises4, remove, isFile, isExecutable;
var init_files = __esm({
  "toolchain/files.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_promises3 = __toESM(require("node:fs/promises"));
    import_promises4 = require("node:timers/promises");
    init_error();
    remove = (target) => import_promises3.default.rm(target, { recursive: true, force: true, maxRetries: 5 });
    isFile = (file) => import_promises3.default.stat(file).then(
      (stats) => stats.isFile(),
      () => false
    );
    isExecutable = (file) => import_promises3.default.access(file, import_node_fs2.constants.X_OK).then(
      () => true,
      () => false
    );
  }
});

// toolchain/archive/pack.ts
var init_pack = __esm({
  "toolchain/archive/pack.ts"() {
    "use strict";
    init_digest();
    init_files();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text3, ignoreTrivia = false) {
  const len = text3.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text3.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text3.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text3.length && text3.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text3.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text3.length && (text3.charCodeAt(pos) === 69 || text3.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text3.length && text3.charCodeAt(pos) === 43 || text3.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text3.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text3.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text3.charCodeAt(pos);
      if (ch === 34) {
        result += text3.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text3.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text3.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text3.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code2 = text3.charCodeAt(pos);
    if (isWhiteSpace(code2)) {
      do {
        pos++;
        value += String.fromCharCode(code2);
        code2 = text3.charCodeAt(pos);
      } while (isWhiteSpace(code2));
      return token = 15;
    }
    if (isLineBreak(code2)) {
      pos++;
      value += String.fromCharCode(code2);
      if (code2 === 13 && text3.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code2) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text3.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text3.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text3.substring(start, pos);
          return token = 12;
        }
        if (text3.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text3.charCodeAt(pos);
            if (ch === 42 && text3.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text3.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text3.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code2);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code2);
        pos++;
        if (pos === len || !isDigit(text3.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code2)) {
          pos++;
          code2 = text3.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text3.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code2);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code2) {
    if (isWhiteSpace(code2) || isLineBreak(code2)) {
      return false;
    }
    switch (code2) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
var init_scanner = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/scanner.js"() {
    "use strict";
    (function(CharacterCodes2) {
      CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
      CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
      CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
      CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
      CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
      CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
      CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
      CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
      CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
      CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
      CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
      CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
      CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
      CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
      CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
      CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
      CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
      CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
      CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
      CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
      CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
      CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
      CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
      CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
      CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
      CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
      CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
      CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
      CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
      CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
      CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
      CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
      CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
      CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
      CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
      CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
      CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
      CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
      CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
      CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
      CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
      CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
      CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
      CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
      CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
      CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
      CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
      CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
      CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
      CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
      CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
      CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
      CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
      CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
      CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
      CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
      CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
      CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
      CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
      CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
      CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
      CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
      CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
      CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
      CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
      CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
      CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
      CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
      CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
      CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
      CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
      CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
      CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
      CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
      CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
      CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
      CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
      CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
      CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
      CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces, maxCachedValues, cachedBreakLinesWithSpaces;
var init_string_intern = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/string-intern.js"() {
    cachedSpaces = new Array(20).fill(0).map((_2, index) => {
      return " ".repeat(index);
    });
    maxCachedValues = 200;
    cachedBreakLinesWithSpaces = {
      " ": {
        "\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\n" + " ".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r" + " ".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r\n" + " ".repeat(index);
        })
      },
      "	": {
        "\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\n" + "	".repeat(index);
        }),
        "\r": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r" + "	".repeat(index);
        }),
        "\r\n": new Array(maxCachedValues).fill(0).map((_2, index) => {
          return "\r\n" + "	".repeat(index);
        })
      }
    };
  }
});

// node_modules/jsonc-parser/lib/esm/impl/format.js
var init_format = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/format.js"() {
    "use strict";
    init_scanner();
    init_string_intern();
  }
});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parseTree(text3, errors = [], options2 = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name2, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name2, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error2, offset, length) => {
      errors.push({ error: error2, offset, length });
    }
  };
  visit(text3, visitor, options2);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path53) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path53) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text3, visitor, options2 = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text3, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options2 && options2.disallowComments;
  const allowTrailingComma = options2 && options2.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error2, skipUntilAfter = [], skipUntil = []) {
    onError(error2);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options2.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var ParseOptions;
var init_parser = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/parser.js"() {
    "use strict";
    init_scanner();
    (function(ParseOptions2) {
      ParseOptions2.DEFAULT = {
        allowTrailingComma: false
      };
    })(ParseOptions || (ParseOptions = {}));
  }
});

// node_modules/jsonc-parser/lib/esm/impl/edit.js
var init_edit = __esm({
  "node_modules/jsonc-parser/lib/esm/impl/edit.js"() {
    "use strict";
    init_format();
    init_parser();
  }
});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code2) {
  switch (code2) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
var ScanError, SyntaxKind, parseTree2, findNodeAtLocation2, getNodeValue2, ParseErrorCode;
var init_main = __esm({
  "node_modules/jsonc-parser/lib/esm/main.js"() {
    "use strict";
    init_format();
    init_edit();
    init_scanner();
    init_parser();
    (function(ScanError2) {
      ScanError2[ScanError2["None"] = 0] = "None";
      ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
      ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
      ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
      ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
      ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
      ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (ScanError = {}));
    (function(SyntaxKind2) {
      SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
      SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
      SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
      SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
      SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
      SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
      SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
      SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
      SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
      SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
      SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
      SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
      SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
      SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
      SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
      SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
      SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
    })(SyntaxKind || (SyntaxKind = {}));
    parseTree2 = parseTree;
    findNodeAtLocation2 = findNodeAtLocation;
    getNodeValue2 = getNodeValue;
    (function(ParseErrorCode2) {
      ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
      ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
      ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
      ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
      ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
      ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
      ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
      ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
      ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
      ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
      ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
      ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
      ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (ParseErrorCode = {}));
  }
});

// toolchain/pins/parse.ts
function parsePins(text3, file) {
  const malformed = (mistakes2) => {
    const lines2 = mistakes2.map(({ offset, message }) => `${file}:${placeOf(offset, text3)}: ${message}.`);
    return new MalformedPins(lines2.join("\n"));
  };
  const errors = [];
  const root = parseTree2(text3, errors, { disallowComments: true });
  if (!root || errors.length > 0) throw malformed([syntaxMistake(errors[0], text3)]);
  const { data, error: error2 } = pinsSchema.safeParse(getNodeValue2(root), { error: expectation });
  const mistakes = [...repeatedKeys(root), ...(error2?.issues ?? []).flatMap((issue3) => explain(issue3, root))];
  if (!data || mistakes.length > 0) throw malformed(mistakes);
  return data;
}
function placeOf(offset, text3) {
  const lines2 = text3.slice(0, offset).split(/\r\n?|\n/);
  return `${lines2.length}:${lines2[lines2.length - 1].length + 1}`;
}
function repeatedKeys({ type, children: children2 = [] }) {
  const keys = type === "object" ? children2.map((property) => property.children[0]) : [];
  const repeats = keys.filter((key) => keys.find(({ value }) => value === key.value) !== key);
  return [
    ...repeats.map(({ offset, value }) => ({ offset, message: `"${value}" is given twice: remove one` })),
    ...children2.flatMap(repeatedKeys)
  ];
}
function syntaxMistake({ error: error2, offset, length }, text3) {
  const comma = /,\s*$/.exec(text3.slice(0, offset));
  if (comma && /[\]}]/.test(text3.charAt(offset))) {
    return { offset: comma.index, message: "not JSON: remove the comma after the last item" };
  }
  const code2 = printParseErrorCode(error2);
  if (code2 === "InvalidCommentToken") return { offset, message: "not JSON: remove the comment" };
  if (code2 === "InvalidSymbol") {
    return {
      offset,
      message: `not JSON: ${JSON.stringify(text3.slice(offset, offset + length))} is unexpected`
    };
  }
  const words2 = code2.replace(/\B[A-Z]/g, " $&");
  return { offset, message: `not JSON: ${words2.toLowerCase()}` };
}
function expectation(issue3) {
  if (issue3.code !== "invalid_type") return void 0;
  return { string: "text in quotes", array: "a list" }[issue3.expected] ?? "an object";
}
function explain(issue3, root) {
  const path53 = issue3.path;
  const at2 = (where, message) => ({
    offset: nearestNode(root, where).offset,
    message: `${where.join(".") || "the file"} ${message}`
  });
  if (issue3.code === "unrecognized_keys") {
    return issue3.keys.map((key) => at2([...path53, key], "is not a known key: check its spelling"));
  }
  if (issue3.code === "invalid_key") return [at2(path53, `must be named with ${issue3.issues[0].message}`)];
  const node = findNodeAtLocation2(root, path53);
  if (!node) return [at2(path53, `is missing: it must be ${issue3.message}`)];
  const found = node.children ? `this ${node.type}` : JSON.stringify(node.value);
  return [at2(path53, `must be ${issue3.message}, not ${found}`)];
}
var MalformedPins, nearestNode;
var init_parse3 = __esm({
  "toolchain/pins/parse.ts"() {
    "use strict";
    init_main();
    init_error();
    init_schema();
    MalformedPins = class extends ToolchainError {
    };
    nearestNode = (root, path53) => findNodeAtLocation2(root, path53) ?? nearestNode(root, path53.slice(0, -1));
  }
});

// toolchain/pins/read.ts
async function readPins(file) {
  const bytes = await (0, import_promises5.readFile)(file).catch((error2) => {
    throw new ToolchainError(`Can't read the pins in ${file}: ${messageOf(error2)}. Check --pins.`);
  });
  return parsePins(decode2(bytes), file);
}
function decode2(bytes) {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
function pinOf(pins, name2) {
  if (Object.hasOwn(pins.tools, name2)) return pins.tools[name2];
  const known = Object.keys(pins.tools).join(", ") || "none";
  throw new ToolchainError(`No tool named "${name2}" is pinned. The pinned tools are: ${known}.`);
}
var import_promises5;
var init_read = __esm({
  "toolchain/pins/read.ts"() {
    "use strict";
    import_promises5 = require("node:fs/promises");
    init_error();
    init_parse3();
  }
});

// toolchain/command.ts
async function runCommand(command, options2, host) {
  host.signal.throwIfAborted();
  const shown = command.join(" ");
  const child = (0, import_node_child_process.spawn)(command[0], command.slice(1), {
    cwd: options2.cwd,
    env: { ...host.env, ...options2.env },
    shell: options2.shell,
    stdio: ["ignore", "pipe", "pipe"],
    // In a group of its own, so that the compilers that it starts can be ended with it.
    detached: !WINDOWS,
    windowsHide: true
  });
  let stdout = "";
  let tail = "";
  const keep = (text3) => tail = (tail + text3).slice(-8e3);
  child.stdout.setEncoding("utf8").on("data", (text3) => keep(text3) && (stdout += text3));
  child.stderr.setEncoding("utf8").on("data", keep);
  const end = () => endWithChildren(child);
  const deadline = options2.timeoutMs ? setTimeout(end, options2.timeoutMs) : void 0;
  const step = () => tail.match(/^ *[A-Z][a-z]+ .*/gm)?.at(-1) ?? shown;
  const remind = () => host.log.info(`  still working: ${step().trim().slice(0, 100)}`);
  const reminder = setInterval(remind, REMINDER_MS);
  host.signal.addEventListener("abort", end);
  try {
    const outcome = await new Promise((resolve, reject) => {
      child.on("close", (code2, signal) => resolve(code2 ?? signal));
      child.on("error", (error2) => {
        const missing = codeOf(error2) === "ENOENT" && options2.ifMissing;
        reject(new ToolchainError(missing || `Can't start ${command[0]}: ${messageOf(error2)}.`));
      });
    });
    host.signal.throwIfAborted();
    if (outcome === 0) return stdout;
    const lastLines = tail.trimEnd().split(/\r?\n/).slice(-LINES_SHOWN).join("\n");
    throw new ToolchainError(`\`${shown}\` failed (${outcome}):
${lastLines}`);
  } finally {
    clearTimeout(deadline);
    clearInterval(reminder);
    host.signal.removeEventListener("abort", end);
  }
}
function endWithChildren({ pid }) {
  if (pid === void 0) return;
  try {
    if (WINDOWS)
      (0, import_node_child_process.spawn)("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" }).on("error", () => {
      });
    else process.kill(-pid, "SIGKILL");
  } catch {
  }
}
var import_node_child_process, WINDOWS, LINES_SHOWN, REMINDER_MS;
var init_command = __esm({
  "toolchain/command.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    init_error();
    WINDOWS = process.platform === "win32";
    LINES_SHOWN = 20;
    REMINDER_MS = 3e4;
  }
});

// toolchain/build/binary-format.ts
function binaryPlatform(bytes) {
  const has = (hex2, at2 = 0) => bytes.toString("hex", at2, at2 + hex2.length / 2) === hex2;
  if (bytes.length < 64) return void 0;
  if (has(ELF_64_LITTLE)) return bytes.readUInt16LE(18) === ELF_X86_64 ? "linux-x64" : void 0;
  if (has(MACH_O_64)) return MACH_O_CPUS[bytes.readUInt32LE(4)];
  return has("4d5a") && has(PE_X86_64, bytes.readUInt32LE(60)) ? "win32-x64" : void 0;
}
var ELF_64_LITTLE, ELF_X86_64, MACH_O_64, MACH_O_CPUS, PE_X86_64;
var init_binary_format = __esm({
  "toolchain/build/binary-format.ts"() {
    "use strict";
    ELF_64_LITTLE = "7f454c460201";
    ELF_X86_64 = 62;
    MACH_O_64 = "cffaedfe";
    MACH_O_CPUS = { 16777223: "darwin-x64", 16777228: "darwin-arm64" };
    PE_X86_64 = "504500006486";
  }
});

// toolchain/build/check-program.ts
var init_check_program = __esm({
  "toolchain/build/check-program.ts"() {
    "use strict";
    init_command();
    init_error();
    init_files();
    init_platform();
    init_binary_format();
  }
});

// toolchain/build/licenses.ts
async function readLicenseTexts(dir) {
  const names = (await (0, import_promises6.readdir)(dir, { withFileTypes: true })).filter((entry) => entry.isFile() && /^((un)?licen[cs]e|copying|copyright|notice)/i.test(entry.name)).map((entry) => entry.name);
  const texts = await Promise.all(names.sort().map((name2) => (0, import_promises6.readFile)(import_node_path4.default.join(dir, name2), "utf8")));
  return texts.map((text3) => text3.replaceAll("\r\n", "\n").trim());
}
var import_promises6, import_node_path4, RULE;
var init_licenses = __esm({
  "toolchain/build/licenses.ts"() {
    "use strict";
    import_promises6 = require("node:fs/promises");
    import_node_path4 = __toESM(require("node:path"));
    RULE = `
${"=".repeat(79)}
`;
  }
});

// node_modules/tar/dist/esm/index.min.js
var index_min_exports = {};
__export(index_min_exports, {
  Header: () => F,
  Pack: () => wt,
  PackJob: () => pi,
  PackSync: () => kt,
  Parser: () => rt,
  Pax: () => ft,
  ReadEntry: () => Ve,
  Unpack: () => Xt,
  UnpackSync: () => xe,
  WriteEntry: () => de,
  WriteEntrySync: () => ni,
  WriteEntryTar: () => oi,
  c: () => Jn,
  create: () => Jn,
  extract: () => yo,
  filesFilter: () => Qi,
  list: () => Ct,
  r: () => Mt,
  replace: () => Mt,
  t: () => Ct,
  types: () => Hi,
  u: () => To,
  update: () => To,
  x: () => yo
});
function Yn(s3, t, e) {
  let i = t, r = t ? t.next : s3.head, n = new me(e, i, r, s3);
  return n.next === void 0 && (s3.tail = n), n.prev === void 0 && (s3.head = n), s3.length++, n;
}
function Kn(s3, t) {
  s3.tail = new me(t, s3.tail, void 0, s3), s3.head || (s3.head = s3.tail), s3.length++;
}
function $n(s3, t) {
  s3.head = new me(t, void 0, s3.head, s3), s3.tail || (s3.tail = s3.head), s3.length++;
}
var import_events, import_fs2, import_node_events, import_node_stream, import_node_string_decoder, import_node_path5, import_node_fs3, import_path, import_events2, import_assert, import_buffer, Ps, import_zlib, import_node_path6, import_node_path7, import_fs3, import_fs4, import_path2, import_node_path8, import_path3, import_node_fs4, import_node_assert, import_node_crypto2, import_node_fs5, import_node_path9, import_fs5, import_node_fs6, import_node_path10, import_node_fs7, import_promises7, import_node_path11, import_node_path12, import_node_fs8, import_node_path13, zr, Ur, Ds, Wr, Gr, Zr, Q, J, nt, De, qt, Ne, Ns, Ae, As, z, vt, g, Qt, Bt, b, N, _, bi, Ie, L, S, _i, Oi, Is, Ti, Z, xi, Ce, Jt, Rt, C, jt, Yr, Kr, $r, Vr, Fe, Li, Xr, qr, A, Jr, ht, H, te, u, Ni, tt, Ai, ki, Mi, ie, ke, Ut, Ht, Ii, Pt, at, U, ot, Y, zt, Ci, j, ee, Fi, Me, gt, ve, bt, _t, Be, et, Wt, jr, Fs, ks, Ms, vs, Bs, tn, se, K, sn, v, rn, zs, nn, Bi, Tt, Gt, Pi, re, Pe, ze, Ue, He, We, Ge, Ze, Ye, Ke, Us, hn, an, Hs, ln, cn, Ws, Gs, Hi, ne, dn, Ui, oe, $e, mn, F, un, xt, Wi, pn, lt, En, wn, Sn, ct, yn, Rn, gn, Gi, bn, Lt, On, ft, Tn, xn, Ln, Dn, f, Ve, Dt, An, Xi, qi, In, B, Nt, it, Zi, Zs, $, he, dt, Ys, p, st, mt, Yi, At, w, Xe, qe, Ki, Ks, $s, ae, $i, Qe, Yt, V, Je, It, je, ti, Vs, Cn, le, Vi, Xs, Fn, rt, ut, vn, Qi, Bn, Pn, Ct, Ji, Un, qs, ce, ei, ji, Hn, Wn, ts, Qs, rr, Gn, tr, er, ir, is, sr, fe, ii, ss, si, rs, ns, os5, hs, pt, ri, as, es, q, de, ni, oi, Zn, hi, me, pi, nr, li, ue, W, pe, Et, Ft, Ee, ai, G, ls, ci, or, ds, ms, fi, di, hr, cs, mi, lr, fs4, wt, kt, Vn, Xn, fr, dr, qn, Qn, Jn, jn, Er, wr, mr, Sr, yr, Rr, to, eo, io, ur, us, ps, Ei, so, Es, ro, ws, Se, St, oo, gr, Ss, br, ho, _r, ys, Or, $t, Tr, ao, lo, co, yi, Lr, Dr, _s, Nr, Os, P, Ts, xs, gi, Ar, Ir, Re, Cr, Fr, Rs, yt, O, Ri, kr, Vt, gs, bs, Ls, ge, be, _e, Oe, mo, Te, uo, po, Eo, Mr, Xt, ye, xe, wo, So, yo, Ro, go, bo, _o, Oo, Mt, To, xo;
var init_index_min = __esm({
  "node_modules/tar/dist/esm/index.min.js"() {
    import_events = __toESM(require("events"), 1);
    import_fs2 = __toESM(require("fs"), 1);
    import_node_events = require("node:events");
    import_node_stream = __toESM(require("node:stream"), 1);
    import_node_string_decoder = require("node:string_decoder");
    import_node_path5 = __toESM(require("node:path"), 1);
    import_node_fs3 = __toESM(require("node:fs"), 1);
    import_path = require("path");
    import_events2 = require("events");
    import_assert = __toESM(require("assert"), 1);
    import_buffer = require("buffer");
    Ps = __toESM(require("zlib"), 1);
    import_zlib = __toESM(require("zlib"), 1);
    import_node_path6 = require("node:path");
    import_node_path7 = require("node:path");
    import_fs3 = __toESM(require("fs"), 1);
    import_fs4 = __toESM(require("fs"), 1);
    import_path2 = __toESM(require("path"), 1);
    import_node_path8 = require("node:path");
    import_path3 = __toESM(require("path"), 1);
    import_node_fs4 = __toESM(require("node:fs"), 1);
    import_node_assert = __toESM(require("node:assert"), 1);
    import_node_crypto2 = require("node:crypto");
    import_node_fs5 = __toESM(require("node:fs"), 1);
    import_node_path9 = __toESM(require("node:path"), 1);
    import_fs5 = __toESM(require("fs"), 1);
    import_node_fs6 = __toESM(require("node:fs"), 1);
    import_node_path10 = __toESM(require("node:path"), 1);
    import_node_fs7 = __toESM(require("node:fs"), 1);
    import_promises7 = __toESM(require("node:fs/promises"), 1);
    import_node_path11 = __toESM(require("node:path"), 1);
    import_node_path12 = require("node:path");
    import_node_fs8 = __toESM(require("node:fs"), 1);
    import_node_path13 = __toESM(require("node:path"), 1);
    zr = Object.defineProperty;
    Ur = (s3, t) => {
      for (var e in t) zr(s3, e, { get: t[e], enumerable: true });
    };
    Ds = typeof process == "object" && process ? process : { stdout: null, stderr: null };
    Wr = (s3) => !!s3 && typeof s3 == "object" && (s3 instanceof A || s3 instanceof import_node_stream.default || Gr(s3) || Zr(s3));
    Gr = (s3) => !!s3 && typeof s3 == "object" && s3 instanceof import_node_events.EventEmitter && typeof s3.pipe == "function" && s3.pipe !== import_node_stream.default.Writable.prototype.pipe;
    Zr = (s3) => !!s3 && typeof s3 == "object" && s3 instanceof import_node_events.EventEmitter && typeof s3.write == "function" && typeof s3.end == "function";
    Q = /* @__PURE__ */ Symbol("EOF");
    J = /* @__PURE__ */ Symbol("maybeEmitEnd");
    nt = /* @__PURE__ */ Symbol("emittedEnd");
    De = /* @__PURE__ */ Symbol("emittingEnd");
    qt = /* @__PURE__ */ Symbol("emittedError");
    Ne = /* @__PURE__ */ Symbol("closed");
    Ns = /* @__PURE__ */ Symbol("read");
    Ae = /* @__PURE__ */ Symbol("flush");
    As = /* @__PURE__ */ Symbol("flushChunk");
    z = /* @__PURE__ */ Symbol("encoding");
    vt = /* @__PURE__ */ Symbol("decoder");
    g = /* @__PURE__ */ Symbol("flowing");
    Qt = /* @__PURE__ */ Symbol("paused");
    Bt = /* @__PURE__ */ Symbol("resume");
    b = /* @__PURE__ */ Symbol("buffer");
    N = /* @__PURE__ */ Symbol("pipes");
    _ = /* @__PURE__ */ Symbol("bufferLength");
    bi = /* @__PURE__ */ Symbol("bufferPush");
    Ie = /* @__PURE__ */ Symbol("bufferShift");
    L = /* @__PURE__ */ Symbol("objectMode");
    S = /* @__PURE__ */ Symbol("destroyed");
    _i = /* @__PURE__ */ Symbol("error");
    Oi = /* @__PURE__ */ Symbol("emitData");
    Is = /* @__PURE__ */ Symbol("emitEnd");
    Ti = /* @__PURE__ */ Symbol("emitEnd2");
    Z = /* @__PURE__ */ Symbol("async");
    xi = /* @__PURE__ */ Symbol("abort");
    Ce = /* @__PURE__ */ Symbol("aborted");
    Jt = /* @__PURE__ */ Symbol("signal");
    Rt = /* @__PURE__ */ Symbol("dataListeners");
    C = /* @__PURE__ */ Symbol("discarded");
    jt = (s3) => Promise.resolve().then(s3);
    Yr = (s3) => s3();
    Kr = (s3) => s3 === "end" || s3 === "finish" || s3 === "prefinish";
    $r = (s3) => s3 instanceof ArrayBuffer || !!s3 && typeof s3 == "object" && s3.constructor && s3.constructor.name === "ArrayBuffer" && s3.byteLength >= 0;
    Vr = (s3) => !Buffer.isBuffer(s3) && ArrayBuffer.isView(s3);
    Fe = class {
      src;
      dest;
      opts;
      ondrain;
      constructor(t, e, i) {
        this.src = t, this.dest = e, this.opts = i, this.ondrain = () => t[Bt](), this.dest.on("drain", this.ondrain);
      }
      unpipe() {
        this.dest.removeListener("drain", this.ondrain);
      }
      proxyErrors(t) {
      }
      end() {
        this.unpipe(), this.opts.end && this.dest.end();
      }
    };
    Li = class extends Fe {
      unpipe() {
        this.src.removeListener("error", this.proxyErrors), super.unpipe();
      }
      constructor(t, e, i) {
        super(t, e, i), this.proxyErrors = (r) => this.dest.emit("error", r), t.on("error", this.proxyErrors);
      }
    };
    Xr = (s3) => !!s3.objectMode;
    qr = (s3) => !s3.objectMode && !!s3.encoding && s3.encoding !== "buffer";
    A = class extends import_node_events.EventEmitter {
      [g] = false;
      [Qt] = false;
      [N] = [];
      [b] = [];
      [L];
      [z];
      [Z];
      [vt];
      [Q] = false;
      [nt] = false;
      [De] = false;
      [Ne] = false;
      [qt] = null;
      [_] = 0;
      [S] = false;
      [Jt];
      [Ce] = false;
      [Rt] = 0;
      [C] = false;
      writable = true;
      readable = true;
      constructor(...t) {
        let e = t[0] || {};
        if (super(), e.objectMode && typeof e.encoding == "string") throw new TypeError("Encoding and objectMode may not be used together");
        Xr(e) ? (this[L] = true, this[z] = null) : qr(e) ? (this[z] = e.encoding, this[L] = false) : (this[L] = false, this[z] = null), this[Z] = !!e.async, this[vt] = this[z] ? new import_node_string_decoder.StringDecoder(this[z]) : null, e && e.debugExposeBuffer === true && Object.defineProperty(this, "buffer", { get: () => this[b] }), e && e.debugExposePipes === true && Object.defineProperty(this, "pipes", { get: () => this[N] });
        let { signal: i } = e;
        i && (this[Jt] = i, i.aborted ? this[xi]() : i.addEventListener("abort", () => this[xi]()));
      }
      get bufferLength() {
        return this[_];
      }
      get encoding() {
        return this[z];
      }
      set encoding(t) {
        throw new Error("Encoding must be set at instantiation time");
      }
      setEncoding(t) {
        throw new Error("Encoding must be set at instantiation time");
      }
      get objectMode() {
        return this[L];
      }
      set objectMode(t) {
        throw new Error("objectMode must be set at instantiation time");
      }
      get async() {
        return this[Z];
      }
      set async(t) {
        this[Z] = this[Z] || !!t;
      }
      [xi]() {
        this[Ce] = true, this.emit("abort", this[Jt]?.reason), this.destroy(this[Jt]?.reason);
      }
      get aborted() {
        return this[Ce];
      }
      set aborted(t) {
      }
      write(t, e, i) {
        if (this[Ce]) return false;
        if (this[Q]) throw new Error("write after end");
        if (this[S]) return this.emit("error", Object.assign(new Error("Cannot call write after a stream was destroyed"), { code: "ERR_STREAM_DESTROYED" })), true;
        typeof e == "function" && (i = e, e = "utf8"), e || (e = "utf8");
        let r = this[Z] ? jt : Yr;
        if (!this[L] && !Buffer.isBuffer(t)) {
          if (Vr(t)) t = Buffer.from(t.buffer, t.byteOffset, t.byteLength);
          else if ($r(t)) t = Buffer.from(t);
          else if (typeof t != "string") throw new Error("Non-contiguous data written to non-objectMode stream");
        }
        return this[L] ? (this[g] && this[_] !== 0 && this[Ae](true), this[g] ? this.emit("data", t) : this[bi](t), this[_] !== 0 && this.emit("readable"), i && r(i), this[g]) : t.length ? (typeof t == "string" && !(e === this[z] && !this[vt]?.lastNeed) && (t = Buffer.from(t, e)), Buffer.isBuffer(t) && this[z] && (t = this[vt].write(t)), this[g] && this[_] !== 0 && this[Ae](true), this[g] ? this.emit("data", t) : this[bi](t), this[_] !== 0 && this.emit("readable"), i && r(i), this[g]) : (this[_] !== 0 && this.emit("readable"), i && r(i), this[g]);
      }
      read(t) {
        if (this[S]) return null;
        if (this[C] = false, this[_] === 0 || t === 0 || t && t > this[_]) return this[J](), null;
        this[L] && (t = null), this[b].length > 1 && !this[L] && (this[b] = [this[z] ? this[b].join("") : Buffer.concat(this[b], this[_])]);
        let e = this[Ns](t || null, this[b][0]);
        return this[J](), e;
      }
      [Ns](t, e) {
        if (this[L]) this[Ie]();
        else {
          let i = e;
          t === i.length || t === null ? this[Ie]() : typeof i == "string" ? (this[b][0] = i.slice(t), e = i.slice(0, t), this[_] -= t) : (this[b][0] = i.subarray(t), e = i.subarray(0, t), this[_] -= t);
        }
        return this.emit("data", e), !this[b].length && !this[Q] && this.emit("drain"), e;
      }
      end(t, e, i) {
        return typeof t == "function" && (i = t, t = void 0), typeof e == "function" && (i = e, e = "utf8"), t !== void 0 && this.write(t, e), i && this.once("end", i), this[Q] = true, this.writable = false, (this[g] || !this[Qt]) && this[J](), this;
      }
      [Bt]() {
        this[S] || (!this[Rt] && !this[N].length && (this[C] = true), this[Qt] = false, this[g] = true, this.emit("resume"), this[b].length ? this[Ae]() : this[Q] ? this[J]() : this.emit("drain"));
      }
      resume() {
        return this[Bt]();
      }
      pause() {
        this[g] = false, this[Qt] = true, this[C] = false;
      }
      get destroyed() {
        return this[S];
      }
      get flowing() {
        return this[g];
      }
      get paused() {
        return this[Qt];
      }
      [bi](t) {
        this[L] ? this[_] += 1 : this[_] += t.length, this[b].push(t);
      }
      [Ie]() {
        return this[L] ? this[_] -= 1 : this[_] -= this[b][0].length, this[b].shift();
      }
      [Ae](t = false) {
        do
          ;
        while (this[As](this[Ie]()) && this[b].length);
        !t && !this[b].length && !this[Q] && this.emit("drain");
      }
      [As](t) {
        return this.emit("data", t), this[g];
      }
      pipe(t, e) {
        if (this[S]) return t;
        this[C] = false;
        let i = this[nt];
        return e = e || {}, t === Ds.stdout || t === Ds.stderr ? e.end = false : e.end = e.end !== false, e.proxyErrors = !!e.proxyErrors, i ? e.end && t.end() : (this[N].push(e.proxyErrors ? new Li(this, t, e) : new Fe(this, t, e)), this[Z] ? jt(() => this[Bt]()) : this[Bt]()), t;
      }
      unpipe(t) {
        let e = this[N].find((i) => i.dest === t);
        e && (this[N].length === 1 ? (this[g] && this[Rt] === 0 && (this[g] = false), this[N] = []) : this[N].splice(this[N].indexOf(e), 1), e.unpipe());
      }
      addListener(t, e) {
        return this.on(t, e);
      }
      on(t, e) {
        let i = super.on(t, e);
        if (t === "data") this[C] = false, this[Rt]++, !this[N].length && !this[g] && this[Bt]();
        else if (t === "readable" && this[_] !== 0) super.emit("readable");
        else if (Kr(t) && this[nt]) super.emit(t), this.removeAllListeners(t);
        else if (t === "error" && this[qt]) {
          let r = e;
          this[Z] ? jt(() => r.call(this, this[qt])) : r.call(this, this[qt]);
        }
        return i;
      }
      removeListener(t, e) {
        return this.off(t, e);
      }
      off(t, e) {
        let i = super.off(t, e);
        return t === "data" && (this[Rt] = this.listeners("data").length, this[Rt] === 0 && !this[C] && !this[N].length && (this[g] = false)), i;
      }
      removeAllListeners(t) {
        let e = super.removeAllListeners(t);
        return (t === "data" || t === void 0) && (this[Rt] = 0, !this[C] && !this[N].length && (this[g] = false)), e;
      }
      get emittedEnd() {
        return this[nt];
      }
      [J]() {
        !this[De] && !this[nt] && !this[S] && this[b].length === 0 && this[Q] && (this[De] = true, this.emit("end"), this.emit("prefinish"), this.emit("finish"), this[Ne] && this.emit("close"), this[De] = false);
      }
      emit(t, ...e) {
        let i = e[0];
        if (t !== "error" && t !== "close" && t !== S && this[S]) return false;
        if (t === "data") return !this[L] && !i ? false : this[Z] ? (jt(() => this[Oi](i)), true) : this[Oi](i);
        if (t === "end") return this[Is]();
        if (t === "close") {
          if (this[Ne] = true, !this[nt] && !this[S]) return false;
          let n = super.emit("close");
          return this.removeAllListeners("close"), n;
        } else if (t === "error") {
          this[qt] = i, super.emit(_i, i);
          let n = !this[Jt] || this.listeners("error").length ? super.emit("error", i) : false;
          return this[J](), n;
        } else if (t === "resume") {
          let n = super.emit("resume");
          return this[J](), n;
        } else if (t === "finish" || t === "prefinish") {
          let n = super.emit(t);
          return this.removeAllListeners(t), n;
        }
        let r = super.emit(t, ...e);
        return this[J](), r;
      }
      [Oi](t) {
        for (let i of this[N]) i.dest.write(t) === false && this.pause();
        let e = this[C] ? false : super.emit("data", t);
        return this[J](), e;
      }
      [Is]() {
        return this[nt] ? false : (this[nt] = true, this.readable = false, this[Z] ? (jt(() => this[Ti]()), true) : this[Ti]());
      }
      [Ti]() {
        if (this[vt]) {
          let e = this[vt].end();
          if (e) {
            for (let i of this[N]) i.dest.write(e);
            this[C] || super.emit("data", e);
          }
        }
        for (let e of this[N]) e.end();
        let t = super.emit("end");
        return this.removeAllListeners("end"), t;
      }
      async collect() {
        let t = Object.assign([], { dataLength: 0 });
        this[L] || (t.dataLength = 0);
        let e = this.promise();
        return this.on("data", (i) => {
          t.push(i), this[L] || (t.dataLength += i.length);
        }), await e, t;
      }
      async concat() {
        if (this[L]) throw new Error("cannot concat in objectMode");
        let t = await this.collect();
        return this[z] ? t.join("") : Buffer.concat(t, t.dataLength);
      }
      async promise() {
        return new Promise((t, e) => {
          this.on(S, () => e(new Error("stream destroyed"))), this.on("error", (i) => e(i)), this.on("end", () => t());
        });
      }
      [Symbol.asyncIterator]() {
        this[C] = false;
        let t = false, e = async () => (this.pause(), t = true, { value: void 0, done: true });
        return { next: () => {
          if (t) return e();
          let r = this.read();
          if (r !== null) return Promise.resolve({ done: false, value: r });
          if (this[Q]) return e();
          let n, o, h = (d) => {
            this.off("data", a), this.off("end", l), this.off(S, c), e(), o(d);
          }, a = (d) => {
            this.off("error", h), this.off("end", l), this.off(S, c), this.pause(), n({ value: d, done: !!this[Q] });
          }, l = () => {
            this.off("error", h), this.off("data", a), this.off(S, c), e(), n({ done: true, value: void 0 });
          }, c = () => h(new Error("stream destroyed"));
          return new Promise((d, y) => {
            o = y, n = d, this.once(S, c), this.once("error", h), this.once("end", l), this.once("data", a);
          });
        }, throw: e, return: e, [Symbol.asyncIterator]() {
          return this;
        }, [Symbol.asyncDispose]: async () => {
        } };
      }
      [Symbol.iterator]() {
        this[C] = false;
        let t = false, e = () => (this.pause(), this.off(_i, e), this.off(S, e), this.off("end", e), t = true, { done: true, value: void 0 }), i = () => {
          if (t) return e();
          let r = this.read();
          return r === null ? e() : { done: false, value: r };
        };
        return this.once("end", e), this.once(_i, e), this.once(S, e), { next: i, throw: e, return: e, [Symbol.iterator]() {
          return this;
        }, [Symbol.dispose]: () => {
        } };
      }
      destroy(t) {
        if (this[S]) return t ? this.emit("error", t) : this.emit(S), this;
        this[S] = true, this[C] = true, this[b].length = 0, this[_] = 0;
        let e = this;
        return typeof e.close == "function" && !this[Ne] && e.close(), t ? this.emit("error", t) : this.emit(S), this;
      }
      static get isStream() {
        return Wr;
      }
    };
    Jr = import_fs2.default.writev;
    ht = /* @__PURE__ */ Symbol("_autoClose");
    H = /* @__PURE__ */ Symbol("_close");
    te = /* @__PURE__ */ Symbol("_ended");
    u = /* @__PURE__ */ Symbol("_fd");
    Ni = /* @__PURE__ */ Symbol("_finished");
    tt = /* @__PURE__ */ Symbol("_flags");
    Ai = /* @__PURE__ */ Symbol("_flush");
    ki = /* @__PURE__ */ Symbol("_handleChunk");
    Mi = /* @__PURE__ */ Symbol("_makeBuf");
    ie = /* @__PURE__ */ Symbol("_mode");
    ke = /* @__PURE__ */ Symbol("_needDrain");
    Ut = /* @__PURE__ */ Symbol("_onerror");
    Ht = /* @__PURE__ */ Symbol("_onopen");
    Ii = /* @__PURE__ */ Symbol("_onread");
    Pt = /* @__PURE__ */ Symbol("_onwrite");
    at = /* @__PURE__ */ Symbol("_open");
    U = /* @__PURE__ */ Symbol("_path");
    ot = /* @__PURE__ */ Symbol("_pos");
    Y = /* @__PURE__ */ Symbol("_queue");
    zt = /* @__PURE__ */ Symbol("_read");
    Ci = /* @__PURE__ */ Symbol("_readSize");
    j = /* @__PURE__ */ Symbol("_reading");
    ee = /* @__PURE__ */ Symbol("_remain");
    Fi = /* @__PURE__ */ Symbol("_size");
    Me = /* @__PURE__ */ Symbol("_write");
    gt = /* @__PURE__ */ Symbol("_writing");
    ve = /* @__PURE__ */ Symbol("_defaultFlag");
    bt = /* @__PURE__ */ Symbol("_errored");
    _t = class extends A {
      [bt] = false;
      [u];
      [U];
      [Ci];
      [j] = false;
      [Fi];
      [ee];
      [ht];
      constructor(t, e) {
        if (e = e || {}, super(e), this.readable = true, this.writable = false, typeof t != "string") throw new TypeError("path must be a string");
        this[bt] = false, this[u] = typeof e.fd == "number" ? e.fd : void 0, this[U] = t, this[Ci] = e.readSize || 16 * 1024 * 1024, this[j] = false, this[Fi] = typeof e.size == "number" ? e.size : 1 / 0, this[ee] = this[Fi], this[ht] = typeof e.autoClose == "boolean" ? e.autoClose : true, typeof this[u] == "number" ? this[zt]() : this[at]();
      }
      get fd() {
        return this[u];
      }
      get path() {
        return this[U];
      }
      write() {
        throw new TypeError("this is a readable stream");
      }
      end() {
        throw new TypeError("this is a readable stream");
      }
      [at]() {
        import_fs2.default.open(this[U], "r", (t, e) => this[Ht](t, e));
      }
      [Ht](t, e) {
        t ? this[Ut](t) : (this[u] = e, this.emit("open", e), this[zt]());
      }
      [Mi]() {
        return Buffer.allocUnsafe(Math.min(this[Ci], this[ee]));
      }
      [zt]() {
        if (!this[j]) {
          this[j] = true;
          let t = this[Mi]();
          if (t.length === 0) return process.nextTick(() => this[Ii](null, 0, t));
          import_fs2.default.read(this[u], t, 0, t.length, null, (e, i, r) => this[Ii](e, i, r));
        }
      }
      [Ii](t, e, i) {
        this[j] = false, t ? this[Ut](t) : this[ki](e, i) && this[zt]();
      }
      [H]() {
        if (this[ht] && typeof this[u] == "number") {
          let t = this[u];
          this[u] = void 0, import_fs2.default.close(t, (e) => e ? this.emit("error", e) : this.emit("close"));
        }
      }
      [Ut](t) {
        this[j] = true, this[H](), this.emit("error", t);
      }
      [ki](t, e) {
        let i = false;
        return this[ee] -= t, t > 0 && (i = super.write(t < e.length ? e.subarray(0, t) : e)), (t === 0 || this[ee] <= 0) && (i = false, this[H](), super.end()), i;
      }
      emit(t, ...e) {
        switch (t) {
          case "prefinish":
          case "finish":
            return false;
          case "drain":
            return typeof this[u] == "number" && this[zt](), false;
          case "error":
            return this[bt] ? false : (this[bt] = true, super.emit(t, ...e));
          default:
            return super.emit(t, ...e);
        }
      }
    };
    Be = class extends _t {
      [at]() {
        let t = true;
        try {
          this[Ht](null, import_fs2.default.openSync(this[U], "r")), t = false;
        } finally {
          t && this[H]();
        }
      }
      [zt]() {
        let t = true;
        try {
          if (!this[j]) {
            this[j] = true;
            do {
              let e = this[Mi](), i = e.length === 0 ? 0 : import_fs2.default.readSync(this[u], e, 0, e.length, null);
              if (!this[ki](i, e)) break;
            } while (true);
            this[j] = false;
          }
          t = false;
        } finally {
          t && this[H]();
        }
      }
      [H]() {
        if (this[ht] && typeof this[u] == "number") {
          let t = this[u];
          this[u] = void 0, import_fs2.default.closeSync(t), this.emit("close");
        }
      }
    };
    et = class extends import_events.default {
      readable = false;
      writable = true;
      [bt] = false;
      [gt] = false;
      [te] = false;
      [Y] = [];
      [ke] = false;
      [U];
      [ie];
      [ht];
      [u];
      [ve];
      [tt];
      [Ni] = false;
      [ot];
      constructor(t, e) {
        e = e || {}, super(e), this[U] = t, this[u] = typeof e.fd == "number" ? e.fd : void 0, this[ie] = e.mode === void 0 ? 438 : e.mode, this[ot] = typeof e.start == "number" ? e.start : void 0, this[ht] = typeof e.autoClose == "boolean" ? e.autoClose : true;
        let i = this[ot] !== void 0 ? "r+" : "w";
        this[ve] = e.flags === void 0, this[tt] = e.flags === void 0 ? i : e.flags, this[u] === void 0 && this[at]();
      }
      emit(t, ...e) {
        if (t === "error") {
          if (this[bt]) return false;
          this[bt] = true;
        }
        return super.emit(t, ...e);
      }
      get fd() {
        return this[u];
      }
      get path() {
        return this[U];
      }
      [Ut](t) {
        this[H](), this[gt] = true, this.emit("error", t);
      }
      [at]() {
        import_fs2.default.open(this[U], this[tt], this[ie], (t, e) => this[Ht](t, e));
      }
      [Ht](t, e) {
        this[ve] && this[tt] === "r+" && t && t.code === "ENOENT" ? (this[tt] = "w", this[at]()) : t ? this[Ut](t) : (this[u] = e, this.emit("open", e), this[gt] || this[Ai]());
      }
      end(t, e) {
        return t && this.write(t, e), this[te] = true, !this[gt] && !this[Y].length && typeof this[u] == "number" && this[Pt](null, 0), this;
      }
      write(t, e) {
        return typeof t == "string" && (t = Buffer.from(t, e)), this[te] ? (this.emit("error", new Error("write() after end()")), false) : this[u] === void 0 || this[gt] || this[Y].length ? (this[Y].push(t), this[ke] = true, false) : (this[gt] = true, this[Me](t), true);
      }
      [Me](t) {
        import_fs2.default.write(this[u], t, 0, t.length, this[ot], (e, i) => this[Pt](e, i));
      }
      [Pt](t, e) {
        t ? this[Ut](t) : (this[ot] !== void 0 && typeof e == "number" && (this[ot] += e), this[Y].length ? this[Ai]() : (this[gt] = false, this[te] && !this[Ni] ? (this[Ni] = true, this[H](), this.emit("finish")) : this[ke] && (this[ke] = false, this.emit("drain"))));
      }
      [Ai]() {
        if (this[Y].length === 0) this[te] && this[Pt](null, 0);
        else if (this[Y].length === 1) this[Me](this[Y].pop());
        else {
          let t = this[Y];
          this[Y] = [], Jr(this[u], t, this[ot], (e, i) => this[Pt](e, i));
        }
      }
      [H]() {
        if (this[ht] && typeof this[u] == "number") {
          let t = this[u];
          this[u] = void 0, import_fs2.default.close(t, (e) => e ? this.emit("error", e) : this.emit("close"));
        }
      }
    };
    Wt = class extends et {
      [at]() {
        let t;
        if (this[ve] && this[tt] === "r+") try {
          t = import_fs2.default.openSync(this[U], this[tt], this[ie]);
        } catch (e) {
          if (e?.code === "ENOENT") return this[tt] = "w", this[at]();
          throw e;
        }
        else t = import_fs2.default.openSync(this[U], this[tt], this[ie]);
        this[Ht](null, t);
      }
      [H]() {
        if (this[ht] && typeof this[u] == "number") {
          let t = this[u];
          this[u] = void 0, import_fs2.default.closeSync(t), this.emit("close");
        }
      }
      [Me](t) {
        let e = true;
        try {
          this[Pt](null, import_fs2.default.writeSync(this[u], t, 0, t.length, this[ot])), e = false;
        } finally {
          if (e) try {
            this[H]();
          } catch {
          }
        }
      }
    };
    jr = /* @__PURE__ */ new Map([["C", "cwd"], ["f", "file"], ["z", "gzip"], ["P", "preservePaths"], ["U", "unlink"], ["strip-components", "strip"], ["stripComponents", "strip"], ["keep-newer", "newer"], ["keepNewer", "newer"], ["keep-newer-files", "newer"], ["keepNewerFiles", "newer"], ["k", "keep"], ["keep-existing", "keep"], ["keepExisting", "keep"], ["m", "noMtime"], ["no-mtime", "noMtime"], ["p", "preserveOwner"], ["L", "follow"], ["h", "follow"], ["onentry", "onReadEntry"]]);
    Fs = (s3) => !!s3.sync && !!s3.file;
    ks = (s3) => !s3.sync && !!s3.file;
    Ms = (s3) => !!s3.sync && !s3.file;
    vs = (s3) => !s3.sync && !s3.file;
    Bs = (s3) => !!s3.file;
    tn = (s3) => {
      let t = jr.get(s3);
      return t || s3;
    };
    se = (s3 = {}) => {
      if (!s3) return {};
      let t = {};
      for (let [e, i] of Object.entries(s3)) {
        let r = tn(e);
        t[r] = i;
      }
      return t.chmod === void 0 && t.noChmod === false && (t.chmod = true), delete t.noChmod, t;
    };
    K = (s3, t, e, i, r) => Object.assign((n = [], o, h) => {
      Array.isArray(n) && (o = n, n = {}), typeof o == "function" && (h = o, o = void 0), o = o ? Array.from(o) : [];
      let a = se(n);
      if (r?.(a, o), Fs(a)) {
        if (typeof h == "function") throw new TypeError("callback not supported for sync tar functions");
        return s3(a, o);
      } else if (ks(a)) {
        let l = t(a, o);
        return h ? l.then(() => h(), h) : l;
      } else if (Ms(a)) {
        if (typeof h == "function") throw new TypeError("callback not supported for sync tar functions");
        return e(a, o);
      } else if (vs(a)) {
        if (typeof h == "function") throw new TypeError("callback only supported with file option");
        return i(a, o);
      }
      throw new Error("impossible options??");
    }, { syncFile: s3, asyncFile: t, syncNoFile: e, asyncNoFile: i, validate: r });
    sn = import_zlib.default.constants || { ZLIB_VERNUM: 4736 };
    v = Object.freeze(Object.assign(/* @__PURE__ */ Object.create(null), { Z_NO_FLUSH: 0, Z_PARTIAL_FLUSH: 1, Z_SYNC_FLUSH: 2, Z_FULL_FLUSH: 3, Z_FINISH: 4, Z_BLOCK: 5, Z_OK: 0, Z_STREAM_END: 1, Z_NEED_DICT: 2, Z_ERRNO: -1, Z_STREAM_ERROR: -2, Z_DATA_ERROR: -3, Z_MEM_ERROR: -4, Z_BUF_ERROR: -5, Z_VERSION_ERROR: -6, Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: -1, Z_FILTERED: 1, Z_HUFFMAN_ONLY: 2, Z_RLE: 3, Z_FIXED: 4, Z_DEFAULT_STRATEGY: 0, DEFLATE: 1, INFLATE: 2, GZIP: 3, GUNZIP: 4, DEFLATERAW: 5, INFLATERAW: 6, UNZIP: 7, BROTLI_DECODE: 8, BROTLI_ENCODE: 9, Z_MIN_WINDOWBITS: 8, Z_MAX_WINDOWBITS: 15, Z_DEFAULT_WINDOWBITS: 15, Z_MIN_CHUNK: 64, Z_MAX_CHUNK: 1 / 0, Z_DEFAULT_CHUNK: 16384, Z_MIN_MEMLEVEL: 1, Z_MAX_MEMLEVEL: 9, Z_DEFAULT_MEMLEVEL: 8, Z_MIN_LEVEL: -1, Z_MAX_LEVEL: 9, Z_DEFAULT_LEVEL: -1, BROTLI_OPERATION_PROCESS: 0, BROTLI_OPERATION_FLUSH: 1, BROTLI_OPERATION_FINISH: 2, BROTLI_OPERATION_EMIT_METADATA: 3, BROTLI_MODE_GENERIC: 0, BROTLI_MODE_TEXT: 1, BROTLI_MODE_FONT: 2, BROTLI_DEFAULT_MODE: 0, BROTLI_MIN_QUALITY: 0, BROTLI_MAX_QUALITY: 11, BROTLI_DEFAULT_QUALITY: 11, BROTLI_MIN_WINDOW_BITS: 10, BROTLI_MAX_WINDOW_BITS: 24, BROTLI_LARGE_MAX_WINDOW_BITS: 30, BROTLI_DEFAULT_WINDOW: 22, BROTLI_MIN_INPUT_BLOCK_BITS: 16, BROTLI_MAX_INPUT_BLOCK_BITS: 24, BROTLI_PARAM_MODE: 0, BROTLI_PARAM_QUALITY: 1, BROTLI_PARAM_LGWIN: 2, BROTLI_PARAM_LGBLOCK: 3, BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING: 4, BROTLI_PARAM_SIZE_HINT: 5, BROTLI_PARAM_LARGE_WINDOW: 6, BROTLI_PARAM_NPOSTFIX: 7, BROTLI_PARAM_NDIRECT: 8, BROTLI_DECODER_RESULT_ERROR: 0, BROTLI_DECODER_RESULT_SUCCESS: 1, BROTLI_DECODER_RESULT_NEEDS_MORE_INPUT: 2, BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT: 3, BROTLI_DECODER_PARAM_DISABLE_RING_BUFFER_REALLOCATION: 0, BROTLI_DECODER_PARAM_LARGE_WINDOW: 1, BROTLI_DECODER_NO_ERROR: 0, BROTLI_DECODER_SUCCESS: 1, BROTLI_DECODER_NEEDS_MORE_INPUT: 2, BROTLI_DECODER_NEEDS_MORE_OUTPUT: 3, BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_NIBBLE: -1, BROTLI_DECODER_ERROR_FORMAT_RESERVED: -2, BROTLI_DECODER_ERROR_FORMAT_EXUBERANT_META_NIBBLE: -3, BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_ALPHABET: -4, BROTLI_DECODER_ERROR_FORMAT_SIMPLE_HUFFMAN_SAME: -5, BROTLI_DECODER_ERROR_FORMAT_CL_SPACE: -6, BROTLI_DECODER_ERROR_FORMAT_HUFFMAN_SPACE: -7, BROTLI_DECODER_ERROR_FORMAT_CONTEXT_MAP_REPEAT: -8, BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_1: -9, BROTLI_DECODER_ERROR_FORMAT_BLOCK_LENGTH_2: -10, BROTLI_DECODER_ERROR_FORMAT_TRANSFORM: -11, BROTLI_DECODER_ERROR_FORMAT_DICTIONARY: -12, BROTLI_DECODER_ERROR_FORMAT_WINDOW_BITS: -13, BROTLI_DECODER_ERROR_FORMAT_PADDING_1: -14, BROTLI_DECODER_ERROR_FORMAT_PADDING_2: -15, BROTLI_DECODER_ERROR_FORMAT_DISTANCE: -16, BROTLI_DECODER_ERROR_DICTIONARY_NOT_SET: -19, BROTLI_DECODER_ERROR_INVALID_ARGUMENTS: -20, BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MODES: -21, BROTLI_DECODER_ERROR_ALLOC_TREE_GROUPS: -22, BROTLI_DECODER_ERROR_ALLOC_CONTEXT_MAP: -25, BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_1: -26, BROTLI_DECODER_ERROR_ALLOC_RING_BUFFER_2: -27, BROTLI_DECODER_ERROR_ALLOC_BLOCK_TYPE_TREES: -30, BROTLI_DECODER_ERROR_UNREACHABLE: -31 }, sn));
    rn = import_buffer.Buffer.concat;
    zs = Object.getOwnPropertyDescriptor(import_buffer.Buffer, "concat");
    nn = (s3) => s3;
    Bi = zs?.writable === true || zs?.set !== void 0 ? (s3) => {
      import_buffer.Buffer.concat = s3 ? nn : rn;
    } : (s3) => {
    };
    Tt = /* @__PURE__ */ Symbol("_superWrite");
    Gt = class extends Error {
      code;
      errno;
      constructor(t, e) {
        super("zlib: " + t.message, { cause: t }), this.code = t.code, this.errno = t.errno, this.code || (this.code = "ZLIB_ERROR"), this.message = "zlib: " + t.message, Error.captureStackTrace(this, e ?? this.constructor);
      }
      get name() {
        return "ZlibError";
      }
    };
    Pi = /* @__PURE__ */ Symbol("flushFlag");
    re = class extends A {
      #t = false;
      #i = false;
      #s;
      #n;
      #r;
      #e;
      #o;
      get sawError() {
        return this.#t;
      }
      get handle() {
        return this.#e;
      }
      get flushFlag() {
        return this.#s;
      }
      constructor(t, e) {
        if (!t || typeof t != "object") throw new TypeError("invalid options for ZlibBase constructor");
        if (super(t), this.#s = t.flush ?? 0, this.#n = t.finishFlush ?? 0, this.#r = t.fullFlushFlag ?? 0, typeof Ps[e] != "function") throw new TypeError("Compression method not supported: " + e);
        try {
          this.#e = new Ps[e](t);
        } catch (i) {
          throw new Gt(i, this.constructor);
        }
        this.#o = (i) => {
          this.#t || (this.#t = true, this.close(), this.emit("error", i));
        }, this.#e?.on("error", (i) => this.#o(new Gt(i))), this.once("end", () => this.close);
      }
      close() {
        this.#e && (this.#e.close(), this.#e = void 0, this.emit("close"));
      }
      reset() {
        if (!this.#t) return (0, import_assert.default)(this.#e, "zlib binding closed"), this.#e.reset?.();
      }
      flush(t) {
        this.ended || (typeof t != "number" && (t = this.#r), this.write(Object.assign(import_buffer.Buffer.alloc(0), { [Pi]: t })));
      }
      end(t, e, i) {
        return typeof t == "function" && (i = t, e = void 0, t = void 0), typeof e == "function" && (i = e, e = void 0), t && (e ? this.write(t, e) : this.write(t)), this.flush(this.#n), this.#i = true, super.end(i);
      }
      get ended() {
        return this.#i;
      }
      [Tt](t) {
        return super.write(t);
      }
      write(t, e, i) {
        if (typeof e == "function" && (i = e, e = "utf8"), typeof t == "string" && (t = import_buffer.Buffer.from(t, e)), this.#t) return;
        (0, import_assert.default)(this.#e, "zlib binding closed");
        let r = this.#e._handle, n = r.close;
        r.close = () => {
        };
        let o = this.#e.close;
        this.#e.close = () => {
        }, Bi(true);
        let h;
        try {
          let l = typeof t[Pi] == "number" ? t[Pi] : this.#s;
          h = this.#e._processChunk(t, l), Bi(false);
        } catch (l) {
          Bi(false), this.#o(new Gt(l, this.write));
        } finally {
          this.#e && (this.#e._handle = r, r.close = n, this.#e.close = o, this.#e.removeAllListeners("error"));
        }
        this.#e && this.#e.on("error", (l) => this.#o(new Gt(l, this.write)));
        let a;
        if (h) if (Array.isArray(h) && h.length > 0) {
          let l = h[0];
          a = this[Tt](import_buffer.Buffer.from(l));
          for (let c = 1; c < h.length; c++) a = this[Tt](h[c]);
        } else a = this[Tt](import_buffer.Buffer.from(h));
        return i && i(), a;
      }
    };
    Pe = class extends re {
      #t;
      #i;
      constructor(t, e) {
        t = t || {}, t.flush = t.flush || v.Z_NO_FLUSH, t.finishFlush = t.finishFlush || v.Z_FINISH, t.fullFlushFlag = v.Z_FULL_FLUSH, super(t, e), this.#t = t.level, this.#i = t.strategy;
      }
      params(t, e) {
        if (!this.sawError) {
          if (!this.handle) throw new Error("cannot switch params when binding is closed");
          if (!this.handle.params) throw new Error("not supported in this implementation");
          if (this.#t !== t || this.#i !== e) {
            this.flush(v.Z_SYNC_FLUSH), (0, import_assert.default)(this.handle, "zlib binding closed");
            let i = this.handle.flush;
            this.handle.flush = (r, n) => {
              typeof r == "function" && (n = r, r = this.flushFlag), this.flush(r), n?.();
            };
            try {
              this.handle.params(t, e);
            } finally {
              this.handle.flush = i;
            }
            this.handle && (this.#t = t, this.#i = e);
          }
        }
      }
    };
    ze = class extends Pe {
      #t;
      constructor(t) {
        super(t, "Gzip"), this.#t = t && !!t.portable;
      }
      [Tt](t) {
        return this.#t ? (this.#t = false, t[9] = 255, super[Tt](t)) : super[Tt](t);
      }
    };
    Ue = class extends Pe {
      constructor(t) {
        super(t, "Unzip");
      }
    };
    He = class extends re {
      constructor(t, e) {
        t = t || {}, t.flush = t.flush || v.BROTLI_OPERATION_PROCESS, t.finishFlush = t.finishFlush || v.BROTLI_OPERATION_FINISH, t.fullFlushFlag = v.BROTLI_OPERATION_FLUSH, super(t, e);
      }
    };
    We = class extends He {
      constructor(t) {
        super(t, "BrotliCompress");
      }
    };
    Ge = class extends He {
      constructor(t) {
        super(t, "BrotliDecompress");
      }
    };
    Ze = class extends re {
      constructor(t, e) {
        t = t || {}, t.flush = t.flush || v.ZSTD_e_continue, t.finishFlush = t.finishFlush || v.ZSTD_e_end, t.fullFlushFlag = v.ZSTD_e_flush, super(t, e);
      }
    };
    Ye = class extends Ze {
      constructor(t) {
        super(t, "ZstdCompress");
      }
    };
    Ke = class extends Ze {
      constructor(t) {
        super(t, "ZstdDecompress");
      }
    };
    Us = (s3, t) => {
      if (Number.isSafeInteger(s3)) s3 < 0 ? an(s3, t) : hn(s3, t);
      else throw Error("cannot encode number outside of javascript safe integer range");
      return t;
    };
    hn = (s3, t) => {
      t[0] = 128;
      for (var e = t.length; e > 1; e--) t[e - 1] = s3 & 255, s3 = Math.floor(s3 / 256);
    };
    an = (s3, t) => {
      t[0] = 255;
      var e = false;
      s3 = s3 * -1;
      for (var i = t.length; i > 1; i--) {
        var r = s3 & 255;
        s3 = Math.floor(s3 / 256), e ? t[i - 1] = Ws(r) : r === 0 ? t[i - 1] = 0 : (e = true, t[i - 1] = Gs(r));
      }
    };
    Hs = (s3) => {
      let t = s3[0], e = t === 128 ? cn(s3.subarray(1, s3.length)) : t === 255 ? ln(s3) : null;
      if (e === null) throw Error("invalid base256 encoding");
      if (!Number.isSafeInteger(e)) throw Error("parsed number outside of javascript safe integer range");
      return e;
    };
    ln = (s3) => {
      for (var t = s3.length, e = 0, i = false, r = t - 1; r > -1; r--) {
        var n = Number(s3[r]), o;
        i ? o = Ws(n) : n === 0 ? o = n : (i = true, o = Gs(n)), o !== 0 && (e -= o * Math.pow(256, t - r - 1));
      }
      return e;
    };
    cn = (s3) => {
      for (var t = s3.length, e = 0, i = t - 1; i > -1; i--) {
        var r = Number(s3[i]);
        r !== 0 && (e += r * Math.pow(256, t - i - 1));
      }
      return e;
    };
    Ws = (s3) => (255 ^ s3) & 255;
    Gs = (s3) => (255 ^ s3) + 1 & 255;
    Hi = {};
    Ur(Hi, { code: () => $e, isCode: () => ne, isName: () => dn, name: () => oe, normalFsTypes: () => Ui });
    ne = (s3) => oe.has(s3);
    dn = (s3) => $e.has(s3);
    Ui = /* @__PURE__ */ new Set(["0", "", "1", "2", "3", "4", "5", "6", "7", "D"]);
    oe = /* @__PURE__ */ new Map([["0", "File"], ["", "OldFile"], ["1", "Link"], ["2", "SymbolicLink"], ["3", "CharacterDevice"], ["4", "BlockDevice"], ["5", "Directory"], ["6", "FIFO"], ["7", "ContiguousFile"], ["g", "GlobalExtendedHeader"], ["x", "ExtendedHeader"], ["A", "SolarisACL"], ["D", "GNUDumpDir"], ["I", "Inode"], ["K", "NextFileHasLongLinkpath"], ["L", "NextFileHasLongPath"], ["M", "ContinuationFile"], ["N", "OldGnuLongPath"], ["S", "SparseFile"], ["V", "TapeVolumeHeader"], ["X", "OldExtendedHeader"]]);
    $e = new Map(Array.from(oe).map((s3) => [s3[1], s3[0]]));
    mn = (s3) => s3 === void 0 || s3 < 0 ? void 0 : s3;
    F = class {
      cksumValid = false;
      needPax = false;
      nullBlock = false;
      block;
      path;
      mode;
      uid;
      gid;
      size;
      cksum;
      #t = "Unsupported";
      linkpath;
      uname;
      gname;
      devmaj = 0;
      devmin = 0;
      atime;
      ctime;
      mtime;
      charset;
      comment;
      constructor(t, e = 0, i, r) {
        Buffer.isBuffer(t) ? this.decode(t, e || 0, i, r) : t && this.#i(t);
      }
      decode(t, e, i, r) {
        if (e || (e = 0), !t || !(t.length >= e + 512)) throw new Error("need 512 bytes for header");
        let n = xt(t, e + 156, 1), o = Ui.has(n), h = o ? i : void 0, a = o ? r : void 0;
        if (this.path = h?.path ?? xt(t, e, 100), this.mode = h?.mode ?? a?.mode ?? lt(t, e + 100, 8), this.uid = h?.uid ?? a?.uid ?? lt(t, e + 108, 8), this.gid = h?.gid ?? a?.gid ?? lt(t, e + 116, 8), this.size = mn(h?.size ?? a?.size ?? lt(t, e + 124, 12)), this.mtime = h?.mtime ?? a?.mtime ?? Wi(t, e + 136, 12), this.cksum = lt(t, e + 148, 12), a && this.#i(a, true), h && this.#i(h), ne(n) && (this.#t = n || "0"), this.#t === "0" && this.path.slice(-1) === "/" && (this.#t = "5"), this.#t === "5" && (this.size = 0), this.linkpath = xt(t, e + 157, 100), t.subarray(e + 257, e + 265).toString() === "ustar\x0000") if (this.uname = h?.uname ?? a?.uname ?? xt(t, e + 265, 32), this.gname = h?.gname ?? a?.gname ?? xt(t, e + 297, 32), this.devmaj = h?.devmaj ?? a?.devmaj ?? lt(t, e + 329, 8) ?? 0, this.devmin = h?.devmin ?? a?.devmin ?? lt(t, e + 337, 8) ?? 0, t[e + 475] !== 0) {
          let c = xt(t, e + 345, 155);
          this.path = c + "/" + this.path;
        } else {
          let c = xt(t, e + 345, 130);
          c && (this.path = c + "/" + this.path), this.atime = i?.atime ?? r?.atime ?? Wi(t, e + 476, 12), this.ctime = i?.ctime ?? r?.ctime ?? Wi(t, e + 488, 12);
        }
        let l = 256;
        for (let c = e; c < e + 148; c++) l += t[c];
        for (let c = e + 156; c < e + 512; c++) l += t[c];
        this.cksumValid = l === this.cksum, this.cksum === void 0 && l === 256 && (this.nullBlock = true);
      }
      #i(t, e = false) {
        Object.assign(this, Object.fromEntries(Object.entries(t).filter(([i, r]) => !(r == null || i === "size" && Number(r) < 0 || i === "path" && e || i === "linkpath" && e || i === "global"))));
      }
      encode(t, e = 0) {
        if (t || (t = this.block = Buffer.alloc(512)), this.#t === "Unsupported" && (this.#t = "0"), !(t.length >= e + 512)) throw new Error("need 512 bytes for header");
        let i = this.ctime || this.atime ? 130 : 155, r = un(this.path || "", i), n = r[0], o = r[1];
        this.needPax = !!r[2], this.needPax = Lt(t, e, 100, n) || this.needPax, this.needPax = ct(t, e + 100, 8, this.mode) || this.needPax, this.needPax = ct(t, e + 108, 8, this.uid) || this.needPax, this.needPax = ct(t, e + 116, 8, this.gid) || this.needPax, this.needPax = ct(t, e + 124, 12, this.size) || this.needPax, this.needPax = Gi(t, e + 136, 12, this.mtime) || this.needPax, t[e + 156] = Number(this.#t.codePointAt(0)), this.needPax = Lt(t, e + 157, 100, this.linkpath) || this.needPax, t.write("ustar\x0000", e + 257, 8), this.needPax = Lt(t, e + 265, 32, this.uname) || this.needPax, this.needPax = Lt(t, e + 297, 32, this.gname) || this.needPax, this.needPax = ct(t, e + 329, 8, this.devmaj) || this.needPax, this.needPax = ct(t, e + 337, 8, this.devmin) || this.needPax, this.needPax = Lt(t, e + 345, i, o) || this.needPax, t[e + 475] !== 0 ? this.needPax = Lt(t, e + 345, 155, o) || this.needPax : (this.needPax = Lt(t, e + 345, 130, o) || this.needPax, this.needPax = Gi(t, e + 476, 12, this.atime) || this.needPax, this.needPax = Gi(t, e + 488, 12, this.ctime) || this.needPax);
        let h = 256;
        for (let a = e; a < e + 148; a++) h += t[a];
        for (let a = e + 156; a < e + 512; a++) h += t[a];
        return this.cksum = h, ct(t, e + 148, 8, this.cksum), this.cksumValid = true, this.needPax;
      }
      get type() {
        return this.#t === "Unsupported" ? this.#t : oe.get(this.#t);
      }
      get typeKey() {
        return this.#t;
      }
      set type(t) {
        let e = String($e.get(t));
        if (ne(e) || e === "Unsupported") this.#t = e;
        else if (ne(t)) this.#t = t;
        else throw new TypeError("invalid entry type: " + t);
      }
    };
    un = (s3, t) => {
      let i = s3, r = "", n, o = import_node_path6.posix.parse(s3).root || ".";
      if (Buffer.byteLength(i) < 100) n = [i, r, false];
      else {
        r = import_node_path6.posix.dirname(i), i = import_node_path6.posix.basename(i);
        do
          Buffer.byteLength(i) <= 100 && Buffer.byteLength(r) <= t ? n = [i, r, false] : Buffer.byteLength(i) > 100 && Buffer.byteLength(r) <= t ? n = [i.slice(0, 99), r, true] : (i = import_node_path6.posix.join(import_node_path6.posix.basename(r), i), r = import_node_path6.posix.dirname(r));
        while (r !== o && n === void 0);
        n || (n = [s3.slice(0, 99), "", true]);
      }
      return n;
    };
    xt = (s3, t, e) => s3.subarray(t, t + e).toString("utf8").replace(/\0.*/, "");
    Wi = (s3, t, e) => pn(lt(s3, t, e));
    pn = (s3) => s3 === void 0 ? void 0 : new Date(s3 * 1e3);
    lt = (s3, t, e) => Number(s3[t]) & 128 ? Hs(s3.subarray(t, t + e)) : wn(s3, t, e);
    En = (s3) => isNaN(s3) ? void 0 : s3;
    wn = (s3, t, e) => En(parseInt(s3.subarray(t, t + e).toString("utf8").replace(/\0.*$/, "").trim(), 8));
    Sn = { 12: 8589934591, 8: 2097151 };
    ct = (s3, t, e, i) => i === void 0 ? false : i > Sn[e] || i < 0 ? (Us(i, s3.subarray(t, t + e)), true) : (yn(s3, t, e, i), false);
    yn = (s3, t, e, i) => s3.write(Rn(i, e), t, e, "ascii");
    Rn = (s3, t) => gn(Math.floor(s3).toString(8), t);
    gn = (s3, t) => (s3.length === t - 1 ? s3 : new Array(t - s3.length - 1).join("0") + s3 + " ") + "\0";
    Gi = (s3, t, e, i) => i === void 0 ? false : ct(s3, t, e, i.getTime() / 1e3);
    bn = new Array(156).join("\0");
    Lt = (s3, t, e, i) => i === void 0 ? false : (s3.write(i + bn, t, e, "utf8"), i.length !== Buffer.byteLength(i) || i.length > e);
    On = /^(?:0|[1-9]\d*)$/;
    ft = class s {
      atime;
      mtime;
      ctime;
      charset;
      comment;
      gid;
      uid;
      gname;
      uname;
      linkpath;
      dev;
      ino;
      nlink;
      path;
      size;
      mode;
      global;
      constructor(t, e = false) {
        this.atime = t.atime, this.charset = t.charset, this.comment = t.comment, this.ctime = t.ctime, this.dev = t.dev, this.gid = t.gid, this.global = e, this.gname = t.gname, this.ino = t.ino, this.linkpath = t.linkpath, this.mtime = t.mtime, this.nlink = t.nlink, this.path = t.path, this.size = t.size, this.uid = t.uid, this.uname = t.uname;
      }
      encode() {
        let t = this.encodeBody();
        if (t === "") return Buffer.allocUnsafe(0);
        let e = Buffer.byteLength(t), i = 512 * Math.ceil(1 + e / 512), r = Buffer.allocUnsafe(i);
        for (let n = 0; n < 512; n++) r[n] = 0;
        new F({ path: ("PaxHeader/" + (0, import_node_path7.basename)(this.path ?? "")).slice(0, 99), mode: this.mode || 420, uid: this.uid, gid: this.gid, size: e, mtime: this.mtime, type: this.global ? "GlobalExtendedHeader" : "ExtendedHeader", linkpath: "", uname: this.uname || "", gname: this.gname || "", devmaj: 0, devmin: 0, atime: this.atime, ctime: this.ctime }).encode(r), r.write(t, 512, e, "utf8");
        for (let n = e + 512; n < r.length; n++) r[n] = 0;
        return r;
      }
      encodeBody() {
        return this.encodeField("path") + this.encodeField("ctime") + this.encodeField("atime") + this.encodeField("dev") + this.encodeField("ino") + this.encodeField("nlink") + this.encodeField("charset") + this.encodeField("comment") + this.encodeField("gid") + this.encodeField("gname") + this.encodeField("linkpath") + this.encodeField("mtime") + this.encodeField("size") + this.encodeField("uid") + this.encodeField("uname");
      }
      encodeField(t) {
        if (this[t] === void 0) return "";
        let e = this[t], i = e instanceof Date ? e.getTime() / 1e3 : e, r = " " + (t === "dev" || t === "ino" || t === "nlink" ? "SCHILY." : "") + t + "=" + i + `
`, n = Buffer.byteLength(r), o = Math.floor(Math.log(n) / Math.log(10)) + 1;
        return n + o >= Math.pow(10, o) && (o += 1), o + n + r;
      }
      static parse(t, e, i = false) {
        return new s(Tn(xn(t), e), i);
      }
    };
    Tn = (s3, t) => t ? Object.assign({}, t, s3) : s3;
    xn = (s3) => s3.replace(/\n$/, "").split(`
`).reduce(Ln, /* @__PURE__ */ Object.create(null));
    Ln = (s3, t) => {
      let e = parseInt(t, 10);
      if (e !== Buffer.byteLength(t) + 1) return s3;
      t = t.slice((e + " ").length);
      let i = t.split("="), r = i.shift();
      if (!r) return s3;
      let n = r.replace(/^SCHILY\.(dev|ino|nlink)/, "$1"), o = i.join("=").replace(/\0.*/, "");
      switch (n) {
        case "path":
        case "linkpath":
        case "type":
        case "charset":
        case "comment":
        case "gname":
        case "uname":
          s3[n] = o;
          break;
        case "ctime":
        case "atime":
        case "mtime":
          s3[n] = new Date(Number(o) * 1e3);
          break;
        case "size":
          if (!On.test(o.trim())) break;
          let h = +o;
          if (!Number.isSafeInteger(h)) break;
          s3[n] = h;
          break;
        case "gid":
        case "uid":
        case "dev":
        case "ino":
        case "nlink":
        case "mode":
          s3[n] = +o;
          break;
      }
      return s3;
    };
    Dn = process.env.TESTING_TAR_FAKE_PLATFORM || process.platform;
    f = Dn !== "win32" ? (s3) => String(s3) : (s3) => String(s3).replaceAll(/\\/g, "/");
    Ve = class extends A {
      extended;
      globalExtended;
      header;
      startBlockSize;
      blockRemain;
      remain;
      type;
      meta = false;
      ignore = false;
      path;
      mode;
      uid;
      gid;
      uname;
      gname;
      size = 0;
      mtime;
      atime;
      ctime;
      linkpath;
      dev;
      ino;
      nlink;
      invalid = false;
      absolute;
      unsupported = false;
      constructor(t, e, i) {
        switch (super({}), this.pause(), this.extended = e, this.globalExtended = i, this.header = t, this.remain = t.size ?? 0, this.startBlockSize = 512 * Math.ceil(this.remain / 512), this.blockRemain = this.startBlockSize, this.type = t.type, this.type) {
          case "File":
          case "OldFile":
          case "Link":
          case "SymbolicLink":
          case "CharacterDevice":
          case "BlockDevice":
          case "Directory":
          case "FIFO":
          case "ContiguousFile":
          case "GNUDumpDir":
            break;
          case "NextFileHasLongLinkpath":
          case "NextFileHasLongPath":
          case "OldGnuLongPath":
          case "GlobalExtendedHeader":
          case "ExtendedHeader":
          case "OldExtendedHeader":
            this.meta = true;
            break;
          default:
            this.ignore = true;
        }
        if (!t.path) throw new Error("no path provided for tar.ReadEntry");
        this.path = f(t.path), this.mode = t.mode, this.mode && (this.mode = this.mode & 4095), this.uid = t.uid, this.gid = t.gid, this.uname = t.uname, this.gname = t.gname, this.size = this.remain, this.mtime = t.mtime, this.atime = t.atime, this.ctime = t.ctime, this.linkpath = t.linkpath ? f(t.linkpath) : void 0, this.uname = t.uname, this.gname = t.gname, e && this.#t(e), i && this.#t(i, true);
      }
      write(t) {
        let e = t.length;
        if (e > this.blockRemain) throw new Error("writing more to entry than is appropriate");
        let i = this.remain, r = this.blockRemain;
        return this.remain = Math.max(0, i - e), this.blockRemain = Math.max(0, r - e), this.ignore ? true : i >= e ? super.write(t) : super.write(t.subarray(0, i));
      }
      #t(t, e = false) {
        t.path && (t.path = f(t.path)), t.linkpath && (t.linkpath = f(t.linkpath)), Object.assign(this, Object.fromEntries(Object.entries(t).filter(([i, r]) => !(r == null || i === "path" && e))));
      }
    };
    Dt = (s3, t, e, i = {}) => {
      s3.file && (i.file = s3.file), s3.cwd && (i.cwd = s3.cwd), i.code = e instanceof Error && e.code || t, i.tarCode = t, !s3.strict && i.recoverable !== false ? (e instanceof Error && (i = Object.assign(e, i), e = e.message), s3.emit("warn", t, e, i)) : e instanceof Error ? s3.emit("error", Object.assign(e, i)) : s3.emit("error", Object.assign(new Error(`${t}: ${e}`), i));
    };
    An = 1024 * 1024;
    Xi = Buffer.from([31, 139]);
    qi = Buffer.from([40, 181, 47, 253]);
    In = Math.max(Xi.length, qi.length);
    B = /* @__PURE__ */ Symbol("state");
    Nt = /* @__PURE__ */ Symbol("writeEntry");
    it = /* @__PURE__ */ Symbol("readEntry");
    Zi = /* @__PURE__ */ Symbol("nextEntry");
    Zs = /* @__PURE__ */ Symbol("processEntry");
    $ = /* @__PURE__ */ Symbol("extendedHeader");
    he = /* @__PURE__ */ Symbol("globalExtendedHeader");
    dt = /* @__PURE__ */ Symbol("meta");
    Ys = /* @__PURE__ */ Symbol("emitMeta");
    p = /* @__PURE__ */ Symbol("buffer");
    st = /* @__PURE__ */ Symbol("queue");
    mt = /* @__PURE__ */ Symbol("ended");
    Yi = /* @__PURE__ */ Symbol("emittedEnd");
    At = /* @__PURE__ */ Symbol("emit");
    w = /* @__PURE__ */ Symbol("unzip");
    Xe = /* @__PURE__ */ Symbol("consumeChunk");
    qe = /* @__PURE__ */ Symbol("consumeChunkSub");
    Ki = /* @__PURE__ */ Symbol("consumeBody");
    Ks = /* @__PURE__ */ Symbol("consumeMeta");
    $s = /* @__PURE__ */ Symbol("consumeHeader");
    ae = /* @__PURE__ */ Symbol("consuming");
    $i = /* @__PURE__ */ Symbol("bufferConcat");
    Qe = /* @__PURE__ */ Symbol("maybeEnd");
    Yt = /* @__PURE__ */ Symbol("writing");
    V = /* @__PURE__ */ Symbol("aborted");
    Je = /* @__PURE__ */ Symbol("onDone");
    It = /* @__PURE__ */ Symbol("sawValidEntry");
    je = /* @__PURE__ */ Symbol("sawNullBlock");
    ti = /* @__PURE__ */ Symbol("sawEOF");
    Vs = /* @__PURE__ */ Symbol("closeStream");
    Cn = 1e3;
    le = /* @__PURE__ */ Symbol("compressedBytesRead");
    Vi = /* @__PURE__ */ Symbol("decompressedBytesRead");
    Xs = /* @__PURE__ */ Symbol("checkDecompressionRatio");
    Fn = () => true;
    rt = class extends import_events2.EventEmitter {
      file;
      strict;
      maxMetaEntrySize;
      filter;
      brotli;
      zstd;
      maxDecompressionRatio;
      writable = true;
      readable = false;
      [st] = [];
      [p];
      [it];
      [Nt];
      [B] = "begin";
      [dt] = "";
      [$];
      [he];
      [mt] = false;
      [w];
      [V] = false;
      [It];
      [je] = false;
      [ti] = false;
      [Yt] = false;
      [ae] = false;
      [Yi] = false;
      [le] = 0;
      [Vi] = 0;
      constructor(t = {}) {
        super(), this.file = t.file || "", this.on(Je, () => {
          (this[B] === "begin" || this[It] === false) && this.warn("TAR_BAD_ARCHIVE", "Unrecognized archive format");
        }), t.ondone ? this.on(Je, t.ondone) : this.on(Je, () => {
          this.emit("prefinish"), this.emit("finish"), this.emit("end");
        }), this.strict = !!t.strict, this.maxDecompressionRatio = typeof t.maxDecompressionRatio == "number" ? t.maxDecompressionRatio : Cn, this.maxMetaEntrySize = t.maxMetaEntrySize || An, this.filter = typeof t.filter == "function" ? t.filter : Fn;
        let e = t.file && (t.file.endsWith(".tar.br") || t.file.endsWith(".tbr"));
        this.brotli = !(t.gzip || t.zstd) && t.brotli !== void 0 ? t.brotli : e ? void 0 : false;
        let i = t.file && (t.file.endsWith(".tar.zst") || t.file.endsWith(".tzst"));
        this.zstd = !(t.gzip || t.brotli) && t.zstd !== void 0 ? t.zstd : i ? true : void 0, this.on("end", () => this[Vs]()), typeof t.onwarn == "function" && this.on("warn", t.onwarn), typeof t.onReadEntry == "function" && this.on("entry", t.onReadEntry);
      }
      warn(t, e, i = {}) {
        Dt(this, t, e, i);
      }
      [$s](t, e) {
        this[It] === void 0 && (this[It] = false);
        let i;
        try {
          i = new F(t, e, this[$], this[he]);
        } catch (r) {
          return this.warn("TAR_ENTRY_INVALID", r);
        }
        if (i.nullBlock) this[je] ? (this[ti] = true, this[B] === "begin" && (this[B] = "header"), this[At]("eof")) : (this[je] = true, this[At]("nullBlock"));
        else if (this[je] = false, !i.cksumValid) this.warn("TAR_ENTRY_INVALID", "checksum failure", { header: i });
        else if (!i.path) this.warn("TAR_ENTRY_INVALID", "path is required", { header: i });
        else {
          let r = i.type;
          if (/^(Symbolic)?Link$/.test(r) && !i.linkpath) this.warn("TAR_ENTRY_INVALID", "linkpath required", { header: i });
          else if (!/^(Symbolic)?Link$/.test(r) && !/^(Global)?ExtendedHeader$/.test(r) && i.linkpath) this.warn("TAR_ENTRY_INVALID", "linkpath forbidden", { header: i });
          else {
            let n = this[Nt] = new Ve(i, this[$], this[he]);
            if (!this[It]) if (n.remain) {
              let o = () => {
                n.invalid || (this[It] = true);
              };
              n.on("end", o);
            } else this[It] = true;
            n.meta ? n.size > this.maxMetaEntrySize ? (n.ignore = true, this[At]("ignoredEntry", n), this[B] = "ignore", n.resume()) : n.size > 0 && (this[dt] = "", n.on("data", (o) => this[dt] += o), this[B] = "meta") : (this[$] = void 0, n.ignore = n.ignore || !this.filter(n.path, n), n.ignore ? (this[At]("ignoredEntry", n), this[B] = n.remain ? "ignore" : "header", n.resume()) : (n.remain ? this[B] = "body" : (this[B] = "header", n.end()), this[it] ? this[st].push(n) : (this[st].push(n), this[Zi]())));
          }
        }
      }
      [Vs]() {
        queueMicrotask(() => this.emit("close"));
      }
      [Zs](t) {
        let e = true;
        if (!t) this[it] = void 0, e = false;
        else if (Array.isArray(t)) {
          let [i, ...r] = t;
          this.emit(i, ...r);
        } else this[it] = t, this.emit("entry", t), t.emittedEnd || (t.on("end", () => this[Zi]()), e = false);
        return e;
      }
      [Zi]() {
        do
          ;
        while (this[Zs](this[st].shift()));
        if (this[st].length === 0) {
          let t = this[it];
          !t || t.flowing || t.size === t.remain ? this[Yt] || this.emit("drain") : t.once("drain", () => this.emit("drain"));
        }
      }
      [Ki](t, e) {
        let i = this[Nt];
        if (!i) throw new Error("attempt to consume body without entry??");
        let r = i.blockRemain ?? 0, n = r >= t.length && e === 0 ? t : t.subarray(e, e + r);
        return i.write(n), i.blockRemain || (this[B] = "header", this[Nt] = void 0, i.end()), n.length;
      }
      [Ks](t, e) {
        let i = this[Nt], r = this[Ki](t, e);
        return !this[Nt] && i && this[Ys](i), r;
      }
      [At](t, e, i) {
        this[st].length === 0 && !this[it] ? this.emit(t, e, i) : this[st].push([t, e, i]);
      }
      [Ys](t) {
        switch (this[At]("meta", this[dt]), t.type) {
          case "ExtendedHeader":
          case "OldExtendedHeader":
            this[$] = ft.parse(this[dt], this[$], false);
            break;
          case "GlobalExtendedHeader":
            this[he] = ft.parse(this[dt], this[he], true);
            break;
          case "NextFileHasLongPath":
          case "OldGnuLongPath": {
            let e = this[$] ?? /* @__PURE__ */ Object.create(null);
            this[$] = e, e.path = this[dt].replace(/\0.*/, "");
            break;
          }
          case "NextFileHasLongLinkpath": {
            let e = this[$] || /* @__PURE__ */ Object.create(null);
            this[$] = e, e.linkpath = this[dt].replace(/\0.*/, "");
            break;
          }
          default:
            throw new Error("unknown meta: " + t.type);
        }
      }
      abort(t) {
        if (!this[V]) {
          if (this[w]) {
            let e = this[w];
            e.write = () => true, e.end = () => e, e.emit = () => false, e.destroy?.();
          }
          this[V] = true, this.emit("abort", t), this.warn("TAR_ABORT", t, { recoverable: false });
        }
      }
      [Xs](t) {
        this[Vi] += t.length;
        let e = this[Vi] / this[le];
        return e > this.maxDecompressionRatio ? (this.abort(new Error(`max decompression ratio exceeded: ${e.toFixed(2)} > ${this.maxDecompressionRatio}`)), false) : true;
      }
      write(t, e, i) {
        if (typeof e == "function" && (i = e, e = void 0), typeof t == "string" && (t = Buffer.from(t, typeof e == "string" ? e : "utf8")), this[V]) return i?.(), false;
        if ((this[w] === void 0 || this.brotli === void 0 && this[w] === false) && t) {
          if (this[p] && (t = Buffer.concat([this[p], t]), this[p] = void 0), t.length < In) return this[p] = t, i?.(), true;
          for (let a = 0; this[w] === void 0 && a < Xi.length; a++) t[a] !== Xi[a] && (this[w] = false);
          let o = false;
          if (this[w] === false && this.zstd !== false) {
            o = true;
            for (let a = 0; a < qi.length; a++) if (t[a] !== qi[a]) {
              o = false;
              break;
            }
          }
          let h = this.brotli === void 0 && !o;
          if (this[w] === false && h) if (t.length < 512) if (this[mt]) this.brotli = true;
          else return this[p] = t, i?.(), true;
          else try {
            new F(t.subarray(0, 512)), this.brotli = false;
          } catch {
            this.brotli = true;
          }
          if (this[w] === void 0 || this[w] === false && (this.brotli || o)) {
            let a = this[mt];
            this[mt] = false, this[w] = this[w] === void 0 ? new Ue({}) : o ? new Ke({}) : new Ge({}), this[w].on("data", (c) => {
              this[Xs](c) && this[Xe](c);
            }), this[w].on("error", (c) => {
              this[V] || this.abort(c);
            }), this[w].on("end", () => {
              this[mt] = true, this[Xe]();
            }), this[Yt] = true, this[le] += t.length;
            let l = !!this[w][a ? "end" : "write"](t);
            return this[Yt] = false, i?.(), l;
          }
        }
        this[Yt] = true, this[w] ? (this[le] += t.length, this[w].write(t)) : this[Xe](t), this[Yt] = false;
        let n = this[st].length > 0 ? false : this[it] ? this[it].flowing : true;
        return !n && this[st].length === 0 && this[it]?.once("drain", () => this.emit("drain")), i?.(), n;
      }
      [$i](t) {
        t && !this[V] && (this[p] = this[p] ? Buffer.concat([this[p], t]) : t);
      }
      [Qe]() {
        if (this[mt] && !this[Yi] && !this[V] && !this[ae]) {
          this[Yi] = true;
          let t = this[Nt];
          if (t?.blockRemain) {
            let e = this[p] ? this[p].length : 0;
            this.warn("TAR_BAD_ARCHIVE", `Truncated input (needed ${t.blockRemain} more bytes, only ${e} available)`, { entry: t }), this[p] && t.write(this[p]), t.end();
          }
          this[At](Je);
        }
      }
      [Xe](t) {
        if (this[ae] && t) this[$i](t);
        else if (!t && !this[p]) this[Qe]();
        else if (t) {
          if (this[ae] = true, this[p]) {
            this[$i](t);
            let e = this[p];
            this[p] = void 0, this[qe](e);
          } else this[qe](t);
          for (; this[p] && this[p]?.length >= 512 && !this[V] && !this[ti]; ) {
            let e = this[p];
            this[p] = void 0, this[qe](e);
          }
          this[ae] = false;
        }
        (!this[p] || this[mt]) && this[Qe]();
      }
      [qe](t) {
        let e = 0, i = t.length;
        for (; e + 512 <= i && !this[V] && !this[ti]; ) switch (this[B]) {
          case "begin":
          case "header":
            this[$s](t, e), e += 512;
            break;
          case "ignore":
          case "body":
            e += this[Ki](t, e);
            break;
          case "meta":
            e += this[Ks](t, e);
            break;
          default:
            throw new Error("invalid state: " + this[B]);
        }
        e < i && (this[p] = this[p] ? Buffer.concat([t.subarray(e), this[p]]) : t.subarray(e));
      }
      end(t, e, i) {
        return typeof t == "function" && (i = t, e = void 0, t = void 0), typeof e == "function" && (i = e, e = void 0), typeof t == "string" && (t = Buffer.from(t, e)), i && this.once("finish", i), this[V] || (this[w] ? (t && (this[le] += t.length, this[w].write(t)), this[w].end()) : (this[mt] = true, (this.brotli === void 0 || this.zstd === void 0) && (t = t || Buffer.alloc(0)), t && this.write(t), this[Qe]())), this;
      }
    };
    ut = (s3) => {
      let t = s3.length - 1, e = -1;
      for (; t > -1 && s3.charAt(t) === "/"; ) e = t, t--;
      return e === -1 ? s3 : s3.slice(0, e);
    };
    vn = (s3) => {
      let t = s3.onReadEntry;
      s3.onReadEntry = t ? (e) => {
        t(e), e.resume();
      } : (e) => e.resume();
    };
    Qi = (s3, t) => {
      let e = new Map(t.map((o) => [ut(o), true])), i = s3.filter, r = 100, n = (o, h = "", a = 0) => {
        if (a >= r) return e.set(o, false), false;
        let l = h || (0, import_path.parse)(o).root || ".", c;
        if (o === l) c = false;
        else {
          let d = e.get(o);
          c = d !== void 0 ? d : n((0, import_path.dirname)(o), l, a + 1);
        }
        return e.set(o, c), c;
      };
      s3.filter = i ? (o, h) => i(o, h) && n(ut(o)) : (o) => n(ut(o));
    };
    Bn = (s3) => {
      let t = new rt(s3), e = s3.file, i;
      try {
        i = import_node_fs3.default.openSync(e, "r");
        let r = import_node_fs3.default.fstatSync(i), n = s3.maxReadSize || 16 * 1024 * 1024;
        if (r.size < n) {
          let o = Buffer.allocUnsafe(r.size), h = import_node_fs3.default.readSync(i, o, 0, r.size, 0);
          t.end(h === o.byteLength ? o : o.subarray(0, h));
        } else {
          let o = 0, h = Buffer.allocUnsafe(n);
          for (; o < r.size; ) {
            let a = import_node_fs3.default.readSync(i, h, 0, n, o);
            if (a === 0) break;
            o += a, t.write(h.subarray(0, a));
          }
          t.end();
        }
      } finally {
        if (typeof i == "number") try {
          import_node_fs3.default.closeSync(i);
        } catch {
        }
      }
    };
    Pn = (s3, t) => {
      let e = new rt(s3), i = s3.maxReadSize || 16 * 1024 * 1024, r = s3.file;
      return new Promise((o, h) => {
        e.on("error", h), e.on("end", o), import_node_fs3.default.stat(r, (a, l) => {
          if (a) h(a);
          else {
            let c = new _t(r, { readSize: i, size: l.size });
            c.on("error", h), c.pipe(e);
          }
        });
      });
    };
    Ct = K(Bn, Pn, (s3) => new rt(s3), (s3) => new rt(s3), (s3, t) => {
      t?.length && Qi(s3, t), s3.noResume || vn(s3);
    });
    Ji = (s3, t, e) => (s3 &= 4095, e && (s3 = (s3 | 384) & -19), t && (s3 & 256 && (s3 |= 64), s3 & 32 && (s3 |= 8), s3 & 4 && (s3 |= 1)), s3);
    ({ isAbsolute: Un, parse: qs } = import_node_path8.win32);
    ce = (s3) => {
      let t = "", e = qs(s3);
      for (; Un(s3) || e.root; ) {
        let i = s3.charAt(0) === "/" && s3.slice(0, 4) !== "//?/" ? "/" : e.root;
        s3 = s3.slice(i.length), t += i, e = qs(s3);
      }
      return [t, s3];
    };
    ei = ["|", "<", ">", "?", ":"];
    ji = ei.map((s3) => String.fromCodePoint(61440 + Number(s3.codePointAt(0))));
    Hn = new Map(ei.map((s3, t) => [s3, ji[t]]));
    Wn = new Map(ji.map((s3, t) => [s3, ei[t]]));
    ts = (s3) => ei.reduce((t, e) => t.split(e).join(Hn.get(e)), s3);
    Qs = (s3) => ji.reduce((t, e) => t.split(e).join(Wn.get(e)), s3);
    rr = (s3, t) => t ? (s3 = f(s3).replace(/^\.(\/|$)/, ""), ut(t) + "/" + s3) : f(s3);
    Gn = 16 * 1024 * 1024;
    tr = /* @__PURE__ */ Symbol("process");
    er = /* @__PURE__ */ Symbol("file");
    ir = /* @__PURE__ */ Symbol("directory");
    is = /* @__PURE__ */ Symbol("symlink");
    sr = /* @__PURE__ */ Symbol("hardlink");
    fe = /* @__PURE__ */ Symbol("header");
    ii = /* @__PURE__ */ Symbol("read");
    ss = /* @__PURE__ */ Symbol("lstat");
    si = /* @__PURE__ */ Symbol("onlstat");
    rs = /* @__PURE__ */ Symbol("onread");
    ns = /* @__PURE__ */ Symbol("onreadlink");
    os5 = /* @__PURE__ */ Symbol("openfile");
    hs = /* @__PURE__ */ Symbol("onopenfile");
    pt = /* @__PURE__ */ Symbol("close");
    ri = /* @__PURE__ */ Symbol("mode");
    as = /* @__PURE__ */ Symbol("awaitDrain");
    es = /* @__PURE__ */ Symbol("ondrain");
    q = /* @__PURE__ */ Symbol("prefix");
    de = class extends A {
      path;
      portable;
      myuid = process.getuid && process.getuid() || 0;
      myuser = process.env.USER || "";
      maxReadSize;
      linkCache;
      statCache;
      preservePaths;
      cwd;
      strict;
      mtime;
      noPax;
      noMtime;
      prefix;
      fd;
      blockLen = 0;
      blockRemain = 0;
      buf;
      pos = 0;
      remain = 0;
      length = 0;
      offset = 0;
      win32;
      absolute;
      header;
      type;
      linkpath;
      stat;
      onWriteEntry;
      #t = false;
      constructor(t, e = {}) {
        let i = se(e);
        super(), this.path = f(t), this.portable = !!i.portable, this.maxReadSize = i.maxReadSize || Gn, this.linkCache = i.linkCache || /* @__PURE__ */ new Map(), this.statCache = i.statCache || /* @__PURE__ */ new Map(), this.preservePaths = !!i.preservePaths, this.cwd = f(i.cwd || process.cwd()), this.strict = !!i.strict, this.noPax = !!i.noPax, this.noMtime = !!i.noMtime, this.mtime = i.mtime, this.prefix = i.prefix ? f(i.prefix) : void 0, this.onWriteEntry = i.onWriteEntry, typeof i.onwarn == "function" && this.on("warn", i.onwarn);
        let r = false;
        if (!this.preservePaths) {
          let [o, h] = ce(this.path);
          o && typeof h == "string" && (this.path = h, r = o);
        }
        this.win32 = !!i.win32 || process.platform === "win32", this.win32 && (this.path = Qs(this.path.replaceAll(/\\/g, "/")), t = t.replaceAll(/\\/g, "/")), this.absolute = f(i.absolute || import_path2.default.resolve(this.cwd, t)), this.path === "" && (this.path = "./"), r && this.warn("TAR_ENTRY_INFO", `stripping ${r} from absolute path`, { entry: this, path: r + this.path });
        let n = this.statCache.get(this.absolute);
        n ? this[si](n) : this[ss]();
      }
      warn(t, e, i = {}) {
        return Dt(this, t, e, i);
      }
      emit(t, ...e) {
        return t === "error" && (this.#t = true), super.emit(t, ...e);
      }
      [ss]() {
        import_fs4.default.lstat(this.absolute, (t, e) => {
          if (t) return this.emit("error", t);
          this[si](e);
        });
      }
      [si](t) {
        this.statCache.set(this.absolute, t), this.stat = t, t.isFile() || (t.size = 0), this.type = Zn(t), this.emit("stat", t), this[tr]();
      }
      [tr]() {
        switch (this.type) {
          case "File":
            return this[er]();
          case "Directory":
            return this[ir]();
          case "SymbolicLink":
            return this[is]();
          default:
            return this.end();
        }
      }
      [ri](t) {
        return Ji(t, this.type === "Directory", this.portable);
      }
      [q](t) {
        return rr(t, this.prefix);
      }
      [fe]() {
        if (!this.stat) throw new Error("cannot write header before stat");
        this.type === "Directory" && this.portable && (this.noMtime = true), this.onWriteEntry?.(this), this.header = new F({ path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, mode: this[ri](this.stat.mode), uid: this.portable ? void 0 : this.stat.uid, gid: this.portable ? void 0 : this.stat.gid, size: this.stat.size, mtime: this.noMtime ? void 0 : this.mtime || this.stat.mtime, type: this.type === "Unsupported" ? void 0 : this.type, uname: this.portable ? void 0 : this.stat.uid === this.myuid ? this.myuser : "", atime: this.portable ? void 0 : this.stat.atime, ctime: this.portable ? void 0 : this.stat.ctime }), this.header.encode() && !this.noPax && super.write(new ft({ atime: this.portable ? void 0 : this.header.atime, ctime: this.portable ? void 0 : this.header.ctime, gid: this.portable ? void 0 : this.header.gid, mtime: this.noMtime ? void 0 : this.mtime || this.header.mtime, path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, size: this.header.size, uid: this.portable ? void 0 : this.header.uid, uname: this.portable ? void 0 : this.header.uname, dev: this.portable ? void 0 : this.stat.dev, ino: this.portable ? void 0 : this.stat.ino, nlink: this.portable ? void 0 : this.stat.nlink }).encode());
        let t = this.header?.block;
        if (!t) throw new Error("failed to encode header");
        super.write(t);
      }
      [ir]() {
        if (!this.stat) throw new Error("cannot create directory entry without stat");
        this.path.slice(-1) !== "/" && (this.path += "/"), this.stat.size = 0, this[fe](), this.end();
      }
      [is]() {
        import_fs4.default.readlink(this.absolute, (t, e) => {
          if (t) return this.emit("error", t);
          this[ns](e);
        });
      }
      [ns](t) {
        this.linkpath = f(t), this[fe](), this.end();
      }
      [sr](t) {
        if (!this.stat) throw new Error("cannot create link entry without stat");
        this.type = "Link", this.linkpath = f(import_path2.default.relative(this.cwd, t)), this.stat.size = 0, this[fe](), this.end();
      }
      [er]() {
        if (!this.stat) throw new Error("cannot create file entry without stat");
        if (this.stat.nlink > 1) {
          let t = `${this.stat.dev}:${this.stat.ino}`, e = this.linkCache.get(t);
          if (e?.indexOf(this.cwd) === 0) return this[sr](e);
          this.linkCache.set(t, this.absolute);
        }
        if (this[fe](), this.stat.size === 0) return this.end();
        this[os5]();
      }
      [os5]() {
        import_fs4.default.open(this.absolute, "r", (t, e) => {
          if (t) return this.emit("error", t);
          this[hs](e);
        });
      }
      [hs](t) {
        if (this.fd = t, this.#t) return this[pt]();
        if (!this.stat) throw new Error("should stat before calling onopenfile");
        this.blockLen = 512 * Math.ceil(this.stat.size / 512), this.blockRemain = this.blockLen;
        let e = Math.min(this.blockLen, this.maxReadSize);
        this.buf = Buffer.allocUnsafe(e), this.offset = 0, this.pos = 0, this.remain = this.stat.size, this.length = this.buf.length, this[ii]();
      }
      [ii]() {
        let { fd: t, buf: e, offset: i, length: r, pos: n } = this;
        if (t === void 0 || e === void 0) throw new Error("cannot read file without first opening");
        import_fs4.default.read(t, e, i, r, n, (o, h) => {
          if (o) return this[pt](() => this.emit("error", o));
          this[rs](h);
        });
      }
      [pt](t = () => {
      }) {
        this.fd !== void 0 && import_fs4.default.close(this.fd, t);
      }
      [rs](t) {
        if (t <= 0 && this.remain > 0) {
          let r = Object.assign(new Error("encountered unexpected EOF"), { path: this.absolute, syscall: "read", code: "EOF" });
          return this[pt](() => this.emit("error", r));
        }
        if (t > this.remain) {
          let r = Object.assign(new Error("did not encounter expected EOF"), { path: this.absolute, syscall: "read", code: "EOF" });
          return this[pt](() => this.emit("error", r));
        }
        if (!this.buf) throw new Error("should have created buffer prior to reading");
        if (t === this.remain) for (let r = t; r < this.length && t < this.blockRemain; r++) this.buf[r + this.offset] = 0, t++, this.remain++;
        let e = this.offset === 0 && t === this.buf.length ? this.buf : this.buf.subarray(this.offset, this.offset + t);
        this.write(e) ? this[es]() : this[as](() => this[es]());
      }
      [as](t) {
        this.once("drain", t);
      }
      write(t, e, i) {
        if (typeof e == "function" && (i = e, e = void 0), typeof t == "string" && (t = Buffer.from(t, typeof e == "string" ? e : "utf8")), this.blockRemain < t.length) {
          let r = Object.assign(new Error("writing more data than expected"), { path: this.absolute });
          return this.emit("error", r);
        }
        return this.remain -= t.length, this.blockRemain -= t.length, this.pos += t.length, this.offset += t.length, super.write(t, null, i);
      }
      [es]() {
        if (!this.remain) return this.blockRemain && super.write(Buffer.alloc(this.blockRemain)), this[pt]((t) => t ? this.emit("error", t) : this.end());
        if (!this.buf) throw new Error("buffer lost somehow in ONDRAIN");
        this.offset >= this.length && (this.buf = Buffer.allocUnsafe(Math.min(this.blockRemain, this.buf.length)), this.offset = 0), this.length = this.buf.length - this.offset, this[ii]();
      }
    };
    ni = class extends de {
      sync = true;
      [ss]() {
        this[si](import_fs4.default.lstatSync(this.absolute));
      }
      [is]() {
        this[ns](import_fs4.default.readlinkSync(this.absolute));
      }
      [os5]() {
        this[hs](import_fs4.default.openSync(this.absolute, "r"));
      }
      [ii]() {
        let t = true;
        try {
          let { fd: e, buf: i, offset: r, length: n, pos: o } = this;
          if (e === void 0 || i === void 0) throw new Error("fd and buf must be set in READ method");
          let h = import_fs4.default.readSync(e, i, r, n, o);
          this[rs](h), t = false;
        } finally {
          if (t) try {
            this[pt](() => {
            });
          } catch {
          }
        }
      }
      [as](t) {
        t();
      }
      [pt](t = () => {
      }) {
        this.fd !== void 0 && import_fs4.default.closeSync(this.fd), t();
      }
    };
    oi = class extends A {
      blockLen = 0;
      blockRemain = 0;
      buf = 0;
      pos = 0;
      remain = 0;
      length = 0;
      preservePaths;
      portable;
      strict;
      noPax;
      noMtime;
      readEntry;
      type;
      prefix;
      path;
      mode;
      uid;
      gid;
      uname;
      gname;
      header;
      mtime;
      atime;
      ctime;
      linkpath;
      size;
      onWriteEntry;
      warn(t, e, i = {}) {
        return Dt(this, t, e, i);
      }
      constructor(t, e = {}) {
        let i = se(e);
        super(), this.preservePaths = !!i.preservePaths, this.portable = !!i.portable, this.strict = !!i.strict, this.noPax = !!i.noPax, this.noMtime = !!i.noMtime, this.onWriteEntry = i.onWriteEntry, this.readEntry = t;
        let { type: r } = t;
        if (r === "Unsupported") throw new Error("writing entry that should be ignored");
        this.type = r, this.type === "Directory" && this.portable && (this.noMtime = true), this.prefix = i.prefix, this.path = f(t.path), this.mode = t.mode !== void 0 ? this[ri](t.mode) : void 0, this.uid = this.portable ? void 0 : t.uid, this.gid = this.portable ? void 0 : t.gid, this.uname = this.portable ? void 0 : t.uname, this.gname = this.portable ? void 0 : t.gname, this.size = t.size, this.mtime = this.noMtime ? void 0 : i.mtime || t.mtime, this.atime = this.portable ? void 0 : t.atime, this.ctime = this.portable ? void 0 : t.ctime, this.linkpath = t.linkpath !== void 0 ? f(t.linkpath) : void 0, typeof i.onwarn == "function" && this.on("warn", i.onwarn);
        let n = false;
        if (!this.preservePaths) {
          let [h, a] = ce(this.path);
          h && typeof a == "string" && (this.path = a, n = h);
        }
        this.remain = t.size, this.blockRemain = t.startBlockSize, this.onWriteEntry?.(this), this.header = new F({ path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, mode: this.mode, uid: this.portable ? void 0 : this.uid, gid: this.portable ? void 0 : this.gid, size: this.size, mtime: this.noMtime ? void 0 : this.mtime, type: this.type, uname: this.portable ? void 0 : this.uname, atime: this.portable ? void 0 : this.atime, ctime: this.portable ? void 0 : this.ctime }), n && this.warn("TAR_ENTRY_INFO", `stripping ${n} from absolute path`, { entry: this, path: n + this.path }), this.header.encode() && !this.noPax && super.write(new ft({ atime: this.portable ? void 0 : this.atime, ctime: this.portable ? void 0 : this.ctime, gid: this.portable ? void 0 : this.gid, mtime: this.noMtime ? void 0 : this.mtime, path: this[q](this.path), linkpath: this.type === "Link" && this.linkpath !== void 0 ? this[q](this.linkpath) : this.linkpath, size: this.size, uid: this.portable ? void 0 : this.uid, uname: this.portable ? void 0 : this.uname, dev: this.portable ? void 0 : this.readEntry.dev, ino: this.portable ? void 0 : this.readEntry.ino, nlink: this.portable ? void 0 : this.readEntry.nlink }).encode());
        let o = this.header?.block;
        if (!o) throw new Error("failed to encode header");
        super.write(o), t.pipe(this);
      }
      [q](t) {
        return rr(t, this.prefix);
      }
      [ri](t) {
        return Ji(t, this.type === "Directory", this.portable);
      }
      write(t, e, i) {
        typeof e == "function" && (i = e, e = void 0), typeof t == "string" && (t = Buffer.from(t, typeof e == "string" ? e : "utf8"));
        let r = t.length;
        if (r > this.blockRemain) throw new Error("writing more to entry than is appropriate");
        return this.blockRemain -= r, super.write(t, i);
      }
      end(t, e, i) {
        return this.blockRemain && super.write(Buffer.alloc(this.blockRemain)), typeof t == "function" && (i = t, e = void 0, t = void 0), typeof e == "function" && (i = e, e = void 0), typeof t == "string" && (t = Buffer.from(t, e ?? "utf8")), i && this.once("finish", i), t ? super.end(t, i) : super.end(i), this;
      }
    };
    Zn = (s3) => s3.isFile() ? "File" : s3.isDirectory() ? "Directory" : s3.isSymbolicLink() ? "SymbolicLink" : "Unsupported";
    hi = class s2 {
      tail;
      head;
      length = 0;
      static create(t = []) {
        return new s2(t);
      }
      constructor(t = []) {
        for (let e of t) this.push(e);
      }
      *[Symbol.iterator]() {
        for (let t = this.head; t; t = t.next) yield t.value;
      }
      removeNode(t) {
        if (t.list !== this) throw new Error("removing node which does not belong to this list");
        let e = t.next, i = t.prev;
        return e && (e.prev = i), i && (i.next = e), t === this.head && (this.head = e), t === this.tail && (this.tail = i), this.length--, t.next = void 0, t.prev = void 0, t.list = void 0, e;
      }
      unshiftNode(t) {
        if (t === this.head) return;
        t.list && t.list.removeNode(t);
        let e = this.head;
        t.list = this, t.next = e, e && (e.prev = t), this.head = t, this.tail || (this.tail = t), this.length++;
      }
      pushNode(t) {
        if (t === this.tail) return;
        t.list && t.list.removeNode(t);
        let e = this.tail;
        t.list = this, t.prev = e, e && (e.next = t), this.tail = t, this.head || (this.head = t), this.length++;
      }
      push(...t) {
        for (let e = 0, i = t.length; e < i; e++) Kn(this, t[e]);
        return this.length;
      }
      unshift(...t) {
        for (var e = 0, i = t.length; e < i; e++) $n(this, t[e]);
        return this.length;
      }
      pop() {
        if (!this.tail) return;
        let t = this.tail.value, e = this.tail;
        return this.tail = this.tail.prev, this.tail ? this.tail.next = void 0 : this.head = void 0, e.list = void 0, this.length--, t;
      }
      shift() {
        if (!this.head) return;
        let t = this.head.value, e = this.head;
        return this.head = this.head.next, this.head ? this.head.prev = void 0 : this.tail = void 0, e.list = void 0, this.length--, t;
      }
      forEach(t, e) {
        e = e || this;
        for (let i = this.head, r = 0; i; r++) t.call(e, i.value, r, this), i = i.next;
      }
      forEachReverse(t, e) {
        e = e || this;
        for (let i = this.tail, r = this.length - 1; i; r--) t.call(e, i.value, r, this), i = i.prev;
      }
      get(t) {
        let e = 0, i = this.head;
        for (; i && e < t; e++) i = i.next;
        if (e === t && i) return i.value;
      }
      getReverse(t) {
        let e = 0, i = this.tail;
        for (; i && e < t; e++) i = i.prev;
        if (e === t && i) return i.value;
      }
      map(t, e) {
        e = e || this;
        let i = new s2();
        for (let r = this.head; r; ) i.push(t.call(e, r.value, this)), r = r.next;
        return i;
      }
      mapReverse(t, e) {
        e = e || this;
        var i = new s2();
        for (let r = this.tail; r; ) i.push(t.call(e, r.value, this)), r = r.prev;
        return i;
      }
      reduce(t, e) {
        let i, r = this.head;
        if (arguments.length > 1) i = e;
        else if (this.head) r = this.head.next, i = this.head.value;
        else throw new TypeError("Reduce of empty list with no initial value");
        for (var n = 0; r; n++) i = t(i, r.value, n), r = r.next;
        return i;
      }
      reduceReverse(t, e) {
        let i, r = this.tail;
        if (arguments.length > 1) i = e;
        else if (this.tail) r = this.tail.prev, i = this.tail.value;
        else throw new TypeError("Reduce of empty list with no initial value");
        for (let n = this.length - 1; r; n--) i = t(i, r.value, n), r = r.prev;
        return i;
      }
      toArray() {
        let t = new Array(this.length);
        for (let e = 0, i = this.head; i; e++) t[e] = i.value, i = i.next;
        return t;
      }
      toArrayReverse() {
        let t = new Array(this.length);
        for (let e = 0, i = this.tail; i; e++) t[e] = i.value, i = i.prev;
        return t;
      }
      slice(t = 0, e = this.length) {
        e < 0 && (e += this.length), t < 0 && (t += this.length);
        let i = new s2();
        if (e < t || e < 0) return i;
        t < 0 && (t = 0), e > this.length && (e = this.length);
        let r = this.head, n = 0;
        for (n = 0; r && n < t; n++) r = r.next;
        for (; r && n < e; n++, r = r.next) i.push(r.value);
        return i;
      }
      sliceReverse(t = 0, e = this.length) {
        e < 0 && (e += this.length), t < 0 && (t += this.length);
        let i = new s2();
        if (e < t || e < 0) return i;
        t < 0 && (t = 0), e > this.length && (e = this.length);
        let r = this.length, n = this.tail;
        for (; n && r > e; r--) n = n.prev;
        for (; n && r > t; r--, n = n.prev) i.push(n.value);
        return i;
      }
      splice(t, e = 0, ...i) {
        t > this.length && (t = this.length - 1), t < 0 && (t = this.length + t);
        let r = this.head;
        for (let o = 0; r && o < t; o++) r = r.next;
        let n = [];
        for (let o = 0; r && o < e; o++) n.push(r.value), r = this.removeNode(r);
        r ? r !== this.tail && (r = r.prev) : r = this.tail;
        for (let o of i) r = Yn(this, r, o);
        return n;
      }
      reverse() {
        let t = this.head, e = this.tail;
        for (let i = t; i; i = i.prev) {
          let r = i.prev;
          i.prev = i.next, i.next = r;
        }
        return this.head = e, this.tail = t, this;
      }
    };
    me = class {
      list;
      next;
      prev;
      value;
      constructor(t, e, i, r) {
        this.list = r, this.value = t, e ? (e.next = this, this.prev = e) : this.prev = void 0, i ? (i.prev = this, this.next = i) : this.next = void 0;
      }
    };
    pi = class {
      path;
      absolute;
      entry;
      stat;
      readdir;
      pending = false;
      pendingLink = false;
      ignore = false;
      piped = false;
      constructor(t, e) {
        this.path = t || "./", this.absolute = e;
      }
    };
    nr = Buffer.alloc(1024);
    li = /* @__PURE__ */ Symbol("onStat");
    ue = /* @__PURE__ */ Symbol("ended");
    W = /* @__PURE__ */ Symbol("queue");
    pe = /* @__PURE__ */ Symbol("pendingLinks");
    Et = /* @__PURE__ */ Symbol("current");
    Ft = /* @__PURE__ */ Symbol("process");
    Ee = /* @__PURE__ */ Symbol("processing");
    ai = /* @__PURE__ */ Symbol("processJob");
    G = /* @__PURE__ */ Symbol("jobs");
    ls = /* @__PURE__ */ Symbol("jobDone");
    ci = /* @__PURE__ */ Symbol("addFSEntry");
    or = /* @__PURE__ */ Symbol("addTarEntry");
    ds = /* @__PURE__ */ Symbol("stat");
    ms = /* @__PURE__ */ Symbol("readdir");
    fi = /* @__PURE__ */ Symbol("onreaddir");
    di = /* @__PURE__ */ Symbol("pipe");
    hr = /* @__PURE__ */ Symbol("entry");
    cs = /* @__PURE__ */ Symbol("entryOpt");
    mi = /* @__PURE__ */ Symbol("writeEntryClass");
    lr = /* @__PURE__ */ Symbol("write");
    fs4 = /* @__PURE__ */ Symbol("ondrain");
    wt = class extends A {
      sync = false;
      opt;
      cwd;
      maxReadSize;
      preservePaths;
      strict;
      noPax;
      prefix;
      linkCache;
      statCache;
      file;
      portable;
      zip;
      readdirCache;
      noDirRecurse;
      follow;
      noMtime;
      mtime;
      filter;
      jobs;
      [mi];
      onWriteEntry;
      [W];
      [pe] = /* @__PURE__ */ new Map();
      [G] = 0;
      [Ee] = false;
      [ue] = false;
      constructor(t = {}) {
        if (super(), this.opt = t, this.file = t.file || "", this.cwd = t.cwd || process.cwd(), this.maxReadSize = t.maxReadSize, this.preservePaths = !!t.preservePaths, this.strict = !!t.strict, this.noPax = !!t.noPax, this.prefix = f(t.prefix || ""), this.linkCache = t.linkCache || /* @__PURE__ */ new Map(), this.statCache = t.statCache || /* @__PURE__ */ new Map(), this.readdirCache = t.readdirCache || /* @__PURE__ */ new Map(), this.onWriteEntry = t.onWriteEntry, this[mi] = de, typeof t.onwarn == "function" && this.on("warn", t.onwarn), this.portable = !!t.portable, t.gzip || t.brotli || t.zstd) {
          if ((t.gzip ? 1 : 0) + (t.brotli ? 1 : 0) + (t.zstd ? 1 : 0) > 1) throw new TypeError("gzip, brotli, zstd are mutually exclusive");
          if (t.gzip && (typeof t.gzip != "object" && (t.gzip = {}), this.portable && (t.gzip.portable = true), this.zip = new ze(t.gzip)), t.brotli && (typeof t.brotli != "object" && (t.brotli = {}), this.zip = new We(t.brotli)), t.zstd && (typeof t.zstd != "object" && (t.zstd = {}), this.zip = new Ye(t.zstd)), !this.zip) throw new Error("impossible");
          let e = this.zip;
          e.on("data", (i) => super.write(i)), e.on("end", () => super.end()), e.on("drain", () => this[fs4]()), this.on("resume", () => e.resume());
        } else this.on("drain", this[fs4]);
        this.noDirRecurse = !!t.noDirRecurse, this.follow = !!t.follow, this.noMtime = !!t.noMtime, t.mtime && (this.mtime = t.mtime), this.filter = typeof t.filter == "function" ? t.filter : () => true, this[W] = new hi(), this[G] = 0, this.jobs = Number(t.jobs) || 4, this[Ee] = false, this[ue] = false;
      }
      [lr](t) {
        return super.write(t);
      }
      add(t) {
        return this.write(t), this;
      }
      end(t, e, i) {
        return typeof t == "function" && (i = t, t = void 0), typeof e == "function" && (i = e, e = void 0), t && this.add(t), this[ue] = true, this[Ft](), i && i(), this;
      }
      write(t) {
        if (this[ue]) throw new Error("write after end");
        return typeof t == "string" ? this[ci](t) : this[or](t), this.flowing;
      }
      [or](t) {
        let e = f(import_path3.default.resolve(this.cwd, t.path));
        if (!this.filter(t.path, t)) t.resume();
        else {
          let i = new pi(t.path, e);
          i.entry = new oi(t, this[cs](i)), i.entry.on("end", () => this[ls](i)), this[G] += 1, this[W].push(i);
        }
        this[Ft]();
      }
      [ci](t) {
        let e = f(import_path3.default.resolve(this.cwd, t));
        this[W].push(new pi(t, e)), this[Ft]();
      }
      [ds](t) {
        t.pending = true, this[G] += 1;
        let e = this.follow ? "stat" : "lstat";
        import_fs3.default[e](t.absolute, (i, r) => {
          t.pending = false, this[G] -= 1, i ? this.emit("error", i) : this[li](t, r);
        });
      }
      [li](t, e) {
        if (this.statCache.set(t.absolute, e), t.stat = e, !this.filter(t.path, e)) t.ignore = true;
        else if (e.isFile() && e.nlink > 1 && !this.linkCache.get(`${e.dev}:${e.ino}`) && !this.sync) if (t === this[Et]) this[ai](t);
        else {
          let i = `${e.dev}:${e.ino}`, r = this[pe].get(i);
          r ? r.push(t) : this[pe].set(i, [t]), t.pendingLink = true, t.pending = true;
        }
        this[Ft]();
      }
      [ms](t) {
        t.pending = true, this[G] += 1, import_fs3.default.readdir(t.absolute, (e, i) => {
          if (t.pending = false, this[G] -= 1, e) return this.emit("error", e);
          this[fi](t, i);
        });
      }
      [fi](t, e) {
        this.readdirCache.set(t.absolute, e), t.readdir = e, this[Ft]();
      }
      [Ft]() {
        if (!this[Ee]) {
          this[Ee] = true;
          for (let t = this[W].head; t && this[G] < this.jobs; t = t.next) if (this[ai](t.value), t.value.ignore) {
            let e = t.next;
            this[W].removeNode(t), t.next = e;
          }
          this[Ee] = false, this[ue] && this[W].length === 0 && this[G] === 0 && (this.zip ? this.zip.end(nr) : (super.write(nr), super.end()));
        }
      }
      get [Et]() {
        return this[W] && this[W].head && this[W].head.value;
      }
      [ls](t) {
        this[W].shift(), this[G] -= 1;
        let { stat: e } = t;
        if (e && e.isFile() && e.nlink > 1) {
          let i = `${e.dev}:${e.ino}`, r = this[pe].get(i);
          if (r) {
            this[pe].delete(i);
            for (let n of r) n.pending = false, this[ai](n);
          }
        }
        this[Ft]();
      }
      [ai](t) {
        if (t.pending && t.pendingLink && t === this[Et] && (t.pending = false, t.pendingLink = false), !t.pending) {
          if (t.entry) {
            t === this[Et] && !t.piped && this[di](t);
            return;
          }
          if (!t.stat) {
            let e = this.statCache.get(t.absolute);
            e ? this[li](t, e) : this[ds](t);
          }
          if (t.stat && !t.ignore) {
            if (!this.noDirRecurse && t.stat.isDirectory() && !t.readdir) {
              let e = this.readdirCache.get(t.absolute);
              if (e ? this[fi](t, e) : this[ms](t), !t.readdir) return;
            }
            if (t.entry = this[hr](t), !t.entry) {
              t.ignore = true;
              return;
            }
            t === this[Et] && !t.piped && this[di](t);
          }
        }
      }
      [cs](t) {
        return { onwarn: (e, i, r) => this.warn(e, i, r), noPax: this.noPax, cwd: this.cwd, absolute: t.absolute, preservePaths: this.preservePaths, maxReadSize: this.maxReadSize, strict: this.strict, portable: this.portable, linkCache: this.linkCache, statCache: this.statCache, noMtime: this.noMtime, mtime: this.mtime, prefix: this.prefix, onWriteEntry: this.onWriteEntry };
      }
      [hr](t) {
        this[G] += 1;
        try {
          return new this[mi](t.path, this[cs](t)).on("end", () => this[ls](t)).on("error", (i) => this.emit("error", i));
        } catch (e) {
          this.emit("error", e);
        }
      }
      [fs4]() {
        this[Et] && this[Et].entry && this[Et].entry.resume();
      }
      [di](t) {
        t.piped = true, t.readdir && t.readdir.forEach((r) => {
          let n = t.path, o = n === "./" ? "" : n.replace(/\/*$/, "/");
          this[ci](o + r);
        });
        let e = t.entry, i = this.zip;
        if (!e) throw new Error("cannot pipe without source");
        i ? e.on("data", (r) => {
          i.write(r) || e.pause();
        }) : e.on("data", (r) => {
          super.write(r) || e.pause();
        });
      }
      pause() {
        return this.zip && this.zip.pause(), super.pause();
      }
      warn(t, e, i = {}) {
        Dt(this, t, e, i);
      }
    };
    kt = class extends wt {
      sync = true;
      constructor(t) {
        super(t), this[mi] = ni;
      }
      pause() {
      }
      resume() {
      }
      [ds](t) {
        let e = this.follow ? "statSync" : "lstatSync";
        this[li](t, import_fs3.default[e](t.absolute));
      }
      [ms](t) {
        this[fi](t, import_fs3.default.readdirSync(t.absolute));
      }
      [di](t) {
        let e = t.entry, i = this.zip;
        if (t.readdir && t.readdir.forEach((r) => {
          let n = t.path, o = n === "./" ? "" : n.replace(/\/*$/, "/");
          this[ci](o + r);
        }), !e) throw new Error("Cannot pipe without source");
        i ? e.on("data", (r) => {
          i.write(r);
        }) : e.on("data", (r) => {
          super[lr](r);
        });
      }
    };
    Vn = (s3, t) => {
      let e = new kt(s3), i = new Wt(s3.file, { mode: s3.mode || 438 });
      e.pipe(i), fr(e, t);
    };
    Xn = (s3, t) => {
      let e = new wt(s3), i = new et(s3.file, { mode: s3.mode || 438 });
      e.pipe(i);
      let r = new Promise((n, o) => {
        i.on("error", o), i.on("close", n), e.on("error", o);
      });
      return dr(e, t).catch((n) => e.emit("error", n)), r;
    };
    fr = (s3, t) => {
      t.forEach((e) => {
        e.charAt(0) === "@" ? Ct({ file: import_node_path5.default.resolve(s3.cwd, e.slice(1)), sync: true, noResume: true, onReadEntry: (i) => s3.add(i) }) : s3.add(e);
      }), s3.end();
    };
    dr = async (s3, t) => {
      for (let e of t) e.charAt(0) === "@" ? await Ct({ file: import_node_path5.default.resolve(String(s3.cwd), e.slice(1)), noResume: true, onReadEntry: (i) => {
        s3.add(i);
      } }) : s3.add(e);
      s3.end();
    };
    qn = (s3, t) => {
      let e = new kt(s3);
      return fr(e, t), e;
    };
    Qn = (s3, t) => {
      let e = new wt(s3);
      return dr(e, t).catch((i) => e.emit("error", i)), e;
    };
    Jn = K(Vn, Xn, qn, Qn, (s3, t) => {
      if (!t?.length) throw new TypeError("no paths specified to add to archive");
    });
    jn = process.env.__FAKE_PLATFORM__ || process.platform;
    Er = jn === "win32";
    ({ O_CREAT: wr, O_NOFOLLOW: mr, O_TRUNC: Sr, O_WRONLY: yr } = import_fs5.default.constants);
    Rr = Number(process.env.__FAKE_FS_O_FILENAME__) || import_fs5.default.constants.UV_FS_O_FILEMAP || 0;
    to = Er && !!Rr;
    eo = 512 * 1024;
    io = Rr | Sr | wr | yr;
    ur = !Er && typeof mr == "number" ? mr | Sr | wr | yr : null;
    us = ur !== null ? () => ur : to ? (s3) => s3 < eo ? io : "w" : () => "w";
    ps = (s3, t, e) => {
      try {
        return import_node_fs6.default.lchownSync(s3, t, e);
      } catch (i) {
        if (i?.code !== "ENOENT") throw i;
      }
    };
    Ei = (s3, t, e, i) => {
      import_node_fs6.default.lchown(s3, t, e, (r) => {
        i(r && r?.code !== "ENOENT" ? r : null);
      });
    };
    so = (s3, t, e, i, r) => {
      if (t.isDirectory()) Es(import_node_path10.default.resolve(s3, t.name), e, i, (n) => {
        if (n) return r(n);
        let o = import_node_path10.default.resolve(s3, t.name);
        Ei(o, e, i, r);
      });
      else {
        let n = import_node_path10.default.resolve(s3, t.name);
        Ei(n, e, i, r);
      }
    };
    Es = (s3, t, e, i) => {
      import_node_fs6.default.readdir(s3, { withFileTypes: true }, (r, n) => {
        if (r) {
          if (r.code === "ENOENT") return i();
          if (r.code !== "ENOTDIR" && r.code !== "ENOTSUP") return i(r);
        }
        if (r || !n.length) return Ei(s3, t, e, i);
        let o = n.length, h = null, a = (l) => {
          if (!h) {
            if (l) return i(h = l);
            if (--o === 0) return Ei(s3, t, e, i);
          }
        };
        for (let l of n) so(s3, l, t, e, a);
      });
    };
    ro = (s3, t, e, i) => {
      t.isDirectory() && ws(import_node_path10.default.resolve(s3, t.name), e, i), ps(import_node_path10.default.resolve(s3, t.name), e, i);
    };
    ws = (s3, t, e) => {
      let i;
      try {
        i = import_node_fs6.default.readdirSync(s3, { withFileTypes: true });
      } catch (r) {
        let n = r;
        if (n?.code === "ENOENT") return;
        if (n?.code === "ENOTDIR" || n?.code === "ENOTSUP") return ps(s3, t, e);
        throw n;
      }
      for (let r of i) ro(s3, r, t, e);
      return ps(s3, t, e);
    };
    Se = class extends Error {
      path;
      code;
      syscall = "chdir";
      constructor(t, e) {
        super(`${e}: Cannot cd into '${t}'`), this.path = t, this.code = e;
      }
      get name() {
        return "CwdError";
      }
    };
    St = class extends Error {
      path;
      symlink;
      syscall = "symlink";
      code = "TAR_SYMLINK_ERROR";
      constructor(t, e) {
        super("TAR_SYMLINK_ERROR: Cannot extract through symbolic link"), this.symlink = t, this.path = e;
      }
      get name() {
        return "SymlinkError";
      }
    };
    oo = (s3, t) => {
      import_node_fs7.default.stat(s3, (e, i) => {
        (e || !i.isDirectory()) && (e = new Se(s3, e?.code || "ENOTDIR")), t(e);
      });
    };
    gr = (s3, t, e) => {
      s3 = f(s3);
      let i = t.umask ?? 18, r = t.mode | 448, n = (r & i) !== 0, o = t.uid, h = t.gid, a = typeof o == "number" && typeof h == "number" && (o !== t.processUid || h !== t.processGid), l = t.preserve, c = t.unlink, d = f(t.cwd), y = (E, x) => {
        E ? e(E) : x && a ? Es(x, o, h, (Le) => y(Le)) : n ? import_node_fs7.default.chmod(s3, r, e) : e();
      };
      if (s3 === d) return oo(s3, y);
      if (l) return import_promises7.default.mkdir(s3, { mode: r, recursive: true }).then((E) => y(null, E ?? void 0), y);
      let D = f(import_node_path11.default.relative(d, s3)).split("/");
      Ss(d, D, r, c, d, void 0, y);
    };
    Ss = (s3, t, e, i, r, n, o) => {
      if (t.length === 0) return o(null, n);
      let h = t.shift(), a = f(import_node_path11.default.resolve(s3 + "/" + h));
      import_node_fs7.default.mkdir(a, e, br(a, t, e, i, r, n, o));
    };
    br = (s3, t, e, i, r, n, o) => (h) => {
      h ? import_node_fs7.default.lstat(s3, (a, l) => {
        if (a) a.path = a.path && f(a.path), o(a);
        else if (l.isDirectory()) Ss(s3, t, e, i, r, n, o);
        else if (i) import_node_fs7.default.unlink(s3, (c) => {
          if (c) return o(c);
          import_node_fs7.default.mkdir(s3, e, br(s3, t, e, i, r, n, o));
        });
        else {
          if (l.isSymbolicLink()) return o(new St(s3, s3 + "/" + t.join("/")));
          o(h);
        }
      }) : (n = n || s3, Ss(s3, t, e, i, r, n, o));
    };
    ho = (s3) => {
      let t = false, e;
      try {
        t = import_node_fs7.default.statSync(s3).isDirectory();
      } catch (i) {
        e = i?.code;
      } finally {
        if (!t) throw new Se(s3, e ?? "ENOTDIR");
      }
    };
    _r = (s3, t) => {
      s3 = f(s3);
      let e = t.umask ?? 18, i = t.mode | 448, r = (i & e) !== 0, n = t.uid, o = t.gid, h = typeof n == "number" && typeof o == "number" && (n !== t.processUid || o !== t.processGid), a = t.preserve, l = t.unlink, c = f(t.cwd), d = (E) => {
        E && h && ws(E, n, o), r && import_node_fs7.default.chmodSync(s3, i);
      };
      if (s3 === c) return ho(c), d();
      if (a) return d(import_node_fs7.default.mkdirSync(s3, { mode: i, recursive: true }) ?? void 0);
      let T = f(import_node_path11.default.relative(c, s3)).split("/"), D;
      for (let E = T.shift(), x = c; E && (x += "/" + E); E = T.shift()) {
        x = f(import_node_path11.default.resolve(x));
        try {
          import_node_fs7.default.mkdirSync(x, i), D = D || x;
        } catch {
          let Le = import_node_fs7.default.lstatSync(x);
          if (Le.isDirectory()) continue;
          if (l) {
            import_node_fs7.default.unlinkSync(x), import_node_fs7.default.mkdirSync(x, i), D = D || x;
            continue;
          } else if (Le.isSymbolicLink()) return new St(x, x + "/" + T.join("/"));
        }
      }
      return d(D);
    };
    ys = /* @__PURE__ */ Object.create(null);
    Or = 1e4;
    $t = /* @__PURE__ */ new Set();
    Tr = (s3) => {
      $t.has(s3) ? $t.delete(s3) : ys[s3] = s3.normalize("NFD").toLocaleLowerCase("en").toLocaleUpperCase("en"), $t.add(s3);
      let t = ys[s3], e = $t.size - Or;
      if (e > Or / 10) {
        for (let i of $t) if ($t.delete(i), delete ys[i], --e <= 0) break;
      }
      return t;
    };
    ao = process.env.TESTING_TAR_FAKE_PLATFORM || process.platform;
    lo = ao === "win32";
    co = (s3) => s3.split("/").slice(0, -1).reduce((e, i) => {
      let r = e.at(-1);
      return r !== void 0 && (i = (0, import_node_path12.join)(r, i)), e.push(i || "/"), e;
    }, []);
    yi = class {
      #t = /* @__PURE__ */ new Map();
      #i = /* @__PURE__ */ new Map();
      #s = /* @__PURE__ */ new Set();
      reserve(t, e) {
        t = lo ? ["win32 parallelization disabled"] : t.map((r) => ut((0, import_node_path12.join)(Tr(r))));
        let i = new Set(t.map((r) => co(r)).reduce((r, n) => r.concat(n)));
        this.#i.set(e, { dirs: i, paths: t });
        for (let r of t) {
          let n = this.#t.get(r);
          n ? n.push(e) : this.#t.set(r, [e]);
        }
        for (let r of i) {
          let n = this.#t.get(r);
          if (!n) this.#t.set(r, [/* @__PURE__ */ new Set([e])]);
          else {
            let o = n.at(-1);
            o instanceof Set ? o.add(e) : n.push(/* @__PURE__ */ new Set([e]));
          }
        }
        return this.#r(e);
      }
      #n(t) {
        let e = this.#i.get(t);
        if (!e) throw new Error("function does not have any path reservations");
        return { paths: e.paths.map((i) => this.#t.get(i)), dirs: [...e.dirs].map((i) => this.#t.get(i)) };
      }
      check(t) {
        let { paths: e, dirs: i } = this.#n(t);
        return e.every((r) => r && r[0] === t) && i.every((r) => r && r[0] instanceof Set && r[0].has(t));
      }
      #r(t) {
        return this.#s.has(t) || !this.check(t) ? false : (this.#s.add(t), t(() => this.#e(t)), true);
      }
      #e(t) {
        if (!this.#s.has(t)) return false;
        let e = this.#i.get(t);
        if (!e) throw new Error("invalid reservation");
        let { paths: i, dirs: r } = e, n = /* @__PURE__ */ new Set();
        for (let o of i) {
          let h = this.#t.get(o);
          if (!h || h?.[0] !== t) continue;
          let a = h[1];
          if (!a) {
            this.#t.delete(o);
            continue;
          }
          if (h.shift(), typeof a == "function") n.add(a);
          else for (let l of a) n.add(l);
        }
        for (let o of r) {
          let h = this.#t.get(o), a = h?.[0];
          if (!(!h || !(a instanceof Set))) if (a.size === 1 && h.length === 1) {
            this.#t.delete(o);
            continue;
          } else if (a.size === 1) {
            h.shift();
            let l = h[0];
            typeof l == "function" && n.add(l);
          } else a.delete(t);
        }
        return this.#s.delete(t), n.forEach((o) => this.#r(o)), true;
      }
    };
    Lr = () => process.umask();
    Dr = /* @__PURE__ */ Symbol("onEntry");
    _s = /* @__PURE__ */ Symbol("checkFs");
    Nr = /* @__PURE__ */ Symbol("checkFs2");
    Os = /* @__PURE__ */ Symbol("isReusable");
    P = /* @__PURE__ */ Symbol("makeFs");
    Ts = /* @__PURE__ */ Symbol("file");
    xs = /* @__PURE__ */ Symbol("directory");
    gi = /* @__PURE__ */ Symbol("link");
    Ar = /* @__PURE__ */ Symbol("symlink");
    Ir = /* @__PURE__ */ Symbol("hardlink");
    Re = /* @__PURE__ */ Symbol("ensureNoSymlink");
    Cr = /* @__PURE__ */ Symbol("unsupported");
    Fr = /* @__PURE__ */ Symbol("checkPath");
    Rs = /* @__PURE__ */ Symbol("stripAbsolutePath");
    yt = /* @__PURE__ */ Symbol("mkdir");
    O = /* @__PURE__ */ Symbol("onError");
    Ri = /* @__PURE__ */ Symbol("pending");
    kr = /* @__PURE__ */ Symbol("pend");
    Vt = /* @__PURE__ */ Symbol("unpend");
    gs = /* @__PURE__ */ Symbol("ended");
    bs = /* @__PURE__ */ Symbol("maybeClose");
    Ls = /* @__PURE__ */ Symbol("skip");
    ge = /* @__PURE__ */ Symbol("doChown");
    be = /* @__PURE__ */ Symbol("uid");
    _e = /* @__PURE__ */ Symbol("gid");
    Oe = /* @__PURE__ */ Symbol("checkedCwd");
    mo = process.env.TESTING_TAR_FAKE_PLATFORM || process.platform;
    Te = mo === "win32";
    uo = 1024;
    po = (s3, t) => {
      if (!Te) return import_node_fs5.default.unlink(s3, t);
      let e = s3 + ".DELETE." + (0, import_node_crypto2.randomBytes)(16).toString("hex");
      import_node_fs5.default.rename(s3, e, (i) => {
        if (i) return t(i);
        import_node_fs5.default.unlink(e, t);
      });
    };
    Eo = (s3) => {
      if (!Te) return import_node_fs5.default.unlinkSync(s3);
      let t = s3 + ".DELETE." + (0, import_node_crypto2.randomBytes)(16).toString("hex");
      import_node_fs5.default.renameSync(s3, t), import_node_fs5.default.unlinkSync(t);
    };
    Mr = (s3, t, e) => s3 !== void 0 && s3 === s3 >>> 0 ? s3 : t !== void 0 && t === t >>> 0 ? t : e;
    Xt = class extends rt {
      [gs] = false;
      [Oe] = false;
      [Ri] = 0;
      reservations = new yi();
      transform;
      writable = true;
      readable = false;
      uid;
      gid;
      setOwner;
      preserveOwner;
      processGid;
      processUid;
      maxDepth;
      forceChown;
      win32;
      newer;
      keep;
      noMtime;
      preservePaths;
      unlink;
      cwd;
      strip;
      processUmask;
      umask;
      dmode;
      fmode;
      chmod;
      constructor(t = {}) {
        if (t.ondone = () => {
          this[gs] = true, this[bs]();
        }, super(t), this.transform = t.transform, this.chmod = !!t.chmod, typeof t.uid == "number" || typeof t.gid == "number") {
          if (typeof t.uid != "number" || typeof t.gid != "number") throw new TypeError("cannot set owner without number uid and gid");
          if (t.preserveOwner) throw new TypeError("cannot preserve owner in archive and also set owner explicitly");
          this.uid = t.uid, this.gid = t.gid, this.setOwner = true;
        } else this.uid = void 0, this.gid = void 0, this.setOwner = false;
        this.preserveOwner = t.preserveOwner === void 0 && typeof t.uid != "number" ? process.getuid?.() === 0 : !!t.preserveOwner, this.processUid = (this.preserveOwner || this.setOwner) && process.getuid ? process.getuid() : void 0, this.processGid = (this.preserveOwner || this.setOwner) && process.getgid ? process.getgid() : void 0, this.maxDepth = typeof t.maxDepth == "number" ? t.maxDepth : uo, this.forceChown = t.forceChown === true, this.win32 = !!t.win32 || Te, this.newer = !!t.newer, this.keep = !!t.keep, this.noMtime = !!t.noMtime, this.preservePaths = !!t.preservePaths, this.unlink = !!t.unlink, this.cwd = f(import_node_path9.default.resolve(t.cwd || process.cwd())), this.strip = Number(t.strip) || 0, this.processUmask = this.chmod ? typeof t.processUmask == "number" ? t.processUmask : Lr() : 0, this.umask = typeof t.umask == "number" ? t.umask : this.processUmask, this.dmode = t.dmode || 511 & ~this.umask, this.fmode = t.fmode || 438 & ~this.umask, this.on("entry", (e) => this[Dr](e));
      }
      warn(t, e, i = {}) {
        return (t === "TAR_BAD_ARCHIVE" || t === "TAR_ABORT") && (i.recoverable = false), super.warn(t, e, i);
      }
      [bs]() {
        this[gs] && this[Ri] === 0 && (this.emit("prefinish"), this.emit("finish"), this.emit("end"));
      }
      [Rs](t, e) {
        let i = t[e], { type: r } = t;
        if (!i || this.preservePaths) return true;
        let [n, o] = ce(i), h = o.replaceAll(/\\/g, "/").split("/");
        if (h.includes("..") || Te && /^[a-z]:\.\.$/i.test(h[0] ?? "")) {
          if (e === "path" || r === "Link") return this.warn("TAR_ENTRY_ERROR", `${e} contains '..'`, { entry: t, [e]: i }), false;
          let a = import_node_path9.default.posix.dirname(t.path), l = import_node_path9.default.posix.normalize(import_node_path9.default.posix.join(a, h.join("/")));
          if (l.startsWith("../") || l === "..") return this.warn("TAR_ENTRY_ERROR", `${e} escapes extraction directory`, { entry: t, [e]: i }), false;
        }
        return n && (t[e] = String(o), this.warn("TAR_ENTRY_INFO", `stripping ${n} from absolute ${e}`, { entry: t, [e]: i })), true;
      }
      [Fr](t) {
        let e = f(t.path), i = e.split("/");
        if (this.strip) {
          if (i.length < this.strip) return false;
          if (t.type === "Link") {
            let r = f(String(t.linkpath)).split("/");
            if (r.length >= this.strip) t.linkpath = r.slice(this.strip).join("/");
            else return false;
          }
          i.splice(0, this.strip), t.path = i.join("/");
        }
        if (isFinite(this.maxDepth) && i.length > this.maxDepth) return this.warn("TAR_ENTRY_ERROR", "path excessively deep", { entry: t, path: e, depth: i.length, maxDepth: this.maxDepth }), false;
        if (!this[Rs](t, "path") || !this[Rs](t, "linkpath")) return false;
        if (t.absolute = import_node_path9.default.isAbsolute(t.path) ? f(import_node_path9.default.resolve(t.path)) : f(import_node_path9.default.resolve(this.cwd, t.path)), !this.preservePaths && typeof t.absolute == "string" && t.absolute.indexOf(this.cwd + "/") !== 0 && t.absolute !== this.cwd) return this.warn("TAR_ENTRY_ERROR", "path escaped extraction target", { entry: t, path: f(t.path), resolvedPath: t.absolute, cwd: this.cwd }), false;
        if (t.absolute === this.cwd && t.type !== "Directory" && t.type !== "GNUDumpDir") return false;
        if (this.win32) {
          let { root: r } = import_node_path9.default.win32.parse(String(t.absolute));
          t.absolute = r + ts(String(t.absolute).slice(r.length));
          let { root: n } = import_node_path9.default.win32.parse(t.path);
          t.path = n + ts(t.path.slice(n.length));
        }
        return true;
      }
      [Dr](t) {
        if (!this[Fr](t)) return t.resume();
        switch (import_node_assert.default.equal(typeof t.absolute, "string"), t.type) {
          case "Directory":
          case "GNUDumpDir":
            t.mode && (t.mode = t.mode | 448);
          case "File":
          case "OldFile":
          case "ContiguousFile":
          case "Link":
          case "SymbolicLink":
            return this[_s](t);
          default:
            return this[Cr](t);
        }
      }
      [O](t, e) {
        t.name === "CwdError" ? this.emit("error", t) : (this.warn("TAR_ENTRY_ERROR", t, { entry: e }), this[Vt](), e.resume());
      }
      [yt](t, e, i) {
        gr(f(t), { uid: this.uid, gid: this.gid, processUid: this.processUid, processGid: this.processGid, umask: this.processUmask, preserve: this.preservePaths, unlink: this.unlink, cwd: this.cwd, mode: e }, i);
      }
      [ge](t) {
        return this.forceChown || this.preserveOwner && (typeof t.uid == "number" && t.uid !== this.processUid || typeof t.gid == "number" && t.gid !== this.processGid) || typeof this.uid == "number" && this.uid !== this.processUid || typeof this.gid == "number" && this.gid !== this.processGid;
      }
      [be](t) {
        return Mr(this.uid, t.uid, this.processUid);
      }
      [_e](t) {
        return Mr(this.gid, t.gid, this.processGid);
      }
      [Ts](t, e) {
        let i = typeof t.mode == "number" ? t.mode & 4095 : this.fmode, r = new et(String(t.absolute), { flags: us(t.size), mode: i, autoClose: false });
        r.on("error", (a) => {
          r.fd && import_node_fs5.default.close(r.fd, () => {
          }), r.write = () => true, this[O](a, t), e();
        });
        let n = 1, o = (a) => {
          if (a) {
            r.fd && import_node_fs5.default.close(r.fd, () => {
            }), this[O](a, t), e();
            return;
          }
          --n === 0 && r.fd !== void 0 && import_node_fs5.default.close(r.fd, (l) => {
            l ? this[O](l, t) : this[Vt](), e();
          });
        };
        r.on("finish", () => {
          let a = String(t.absolute), l = r.fd;
          if (typeof l == "number" && t.mtime && !this.noMtime) {
            n++;
            let c = t.atime || /* @__PURE__ */ new Date(), d = t.mtime;
            import_node_fs5.default.futimes(l, c, d, (y) => y ? import_node_fs5.default.utimes(a, c, d, (T) => o(T && y)) : o());
          }
          if (typeof l == "number" && this[ge](t)) {
            n++;
            let c = this[be](t), d = this[_e](t);
            typeof c == "number" && typeof d == "number" && import_node_fs5.default.fchown(l, c, d, (y) => y ? import_node_fs5.default.chown(a, c, d, (T) => o(T && y)) : o());
          }
          o();
        });
        let h = this.transform && this.transform(t) || t;
        h !== t && (h.on("error", (a) => {
          this[O](a, t), e();
        }), t.pipe(h)), h.pipe(r);
      }
      [xs](t, e) {
        let i = typeof t.mode == "number" ? t.mode & 4095 : this.dmode;
        this[yt](String(t.absolute), i, (r) => {
          if (r) {
            this[O](r, t), e();
            return;
          }
          let n = 1, o = () => {
            --n === 0 && (e(), this[Vt](), t.resume());
          };
          t.mtime && !this.noMtime && (n++, import_node_fs5.default.utimes(String(t.absolute), t.atime || /* @__PURE__ */ new Date(), t.mtime, o)), this[ge](t) && (n++, import_node_fs5.default.chown(String(t.absolute), Number(this[be](t)), Number(this[_e](t)), o)), o();
        });
      }
      [Cr](t) {
        t.unsupported = true, this.warn("TAR_ENTRY_UNSUPPORTED", `unsupported entry type: ${t.type}`, { entry: t }), t.resume();
      }
      [Ar](t, e) {
        let i = f(import_node_path9.default.relative(this.cwd, import_node_path9.default.resolve(import_node_path9.default.dirname(String(t.absolute)), String(t.linkpath)))).split("/");
        this[Re](t, this.cwd, i, () => this[gi](t, String(t.linkpath), "symlink", e), (r) => {
          this[O](r, t), e();
        });
      }
      [Ir](t, e) {
        let i = f(import_node_path9.default.resolve(this.cwd, String(t.linkpath))), r = f(String(t.linkpath)).split("/");
        this[Re](t, this.cwd, r, () => this[gi](t, i, "link", e), (n) => {
          this[O](n, t), e();
        });
      }
      [Re](t, e, i, r, n) {
        let o = i.shift();
        if (this.preservePaths || o === void 0) return r();
        let h = import_node_path9.default.resolve(e, o);
        import_node_fs5.default.lstat(h, (a, l) => {
          if (a) return r();
          if (l?.isSymbolicLink()) return n(new St(h, import_node_path9.default.resolve(h, i.join("/"))));
          this[Re](t, h, i, r, n);
        });
      }
      [kr]() {
        this[Ri]++;
      }
      [Vt]() {
        this[Ri]--, this[bs]();
      }
      [Ls](t) {
        this[Vt](), t.resume();
      }
      [Os](t, e) {
        return t.type === "File" && !this.unlink && e.isFile() && e.nlink <= 1 && !Te;
      }
      [_s](t) {
        this[kr]();
        let e = [t.path];
        t.linkpath && e.push(t.linkpath), this.reservations.reserve(e, (i) => this[Nr](t, i));
      }
      [Nr](t, e) {
        let i = (h) => {
          e(h);
        }, r = () => {
          this[yt](this.cwd, this.dmode, (h) => {
            if (h) {
              this[O](h, t), i();
              return;
            }
            this[Oe] = true, n();
          });
        }, n = () => {
          if (t.absolute !== this.cwd) {
            let h = f(import_node_path9.default.dirname(String(t.absolute)));
            if (h !== this.cwd) return this[yt](h, this.dmode, (a) => {
              if (a) {
                this[O](a, t), i();
                return;
              }
              o();
            });
          }
          o();
        }, o = () => {
          import_node_fs5.default.lstat(String(t.absolute), (h, a) => {
            if (a && (this.keep || this.newer && a.mtime > (t.mtime ?? a.mtime))) {
              this[Ls](t), i();
              return;
            }
            if (h || this[Os](t, a)) return this[P](null, t, i);
            if (a.isDirectory()) {
              if (t.type === "Directory") {
                let l = this.chmod && t.mode && (a.mode & 4095) !== t.mode, c = (d) => this[P](d ?? null, t, i);
                return l ? import_node_fs5.default.chmod(String(t.absolute), Number(t.mode), c) : c();
              }
              if (t.absolute !== this.cwd) return import_node_fs5.default.rmdir(String(t.absolute), (l) => this[P](l ?? null, t, i));
            }
            if (t.absolute === this.cwd) return this[P](null, t, i);
            po(String(t.absolute), (l) => this[P](l ?? null, t, i));
          });
        };
        this[Oe] ? n() : r();
      }
      [P](t, e, i) {
        if (t) {
          this[O](t, e), i();
          return;
        }
        switch (e.type) {
          case "File":
          case "OldFile":
          case "ContiguousFile":
            return this[Ts](e, i);
          case "Link":
            return this[Ir](e, i);
          case "SymbolicLink":
            return this[Ar](e, i);
          case "Directory":
          case "GNUDumpDir":
            return this[xs](e, i);
        }
      }
      [gi](t, e, i, r) {
        import_node_fs5.default[i](e, String(t.absolute), (n) => {
          n ? this[O](n, t) : (this[Vt](), t.resume()), r();
        });
      }
    };
    ye = (s3) => {
      try {
        return [null, s3()];
      } catch (t) {
        return [t, null];
      }
    };
    xe = class extends Xt {
      sync = true;
      [P](t, e) {
        return super[P](t, e, () => {
        });
      }
      [_s](t) {
        if (!this[Oe]) {
          let n = this[yt](this.cwd, this.dmode);
          if (n) return this[O](n, t);
          this[Oe] = true;
        }
        if (t.absolute !== this.cwd) {
          let n = f(import_node_path9.default.dirname(String(t.absolute)));
          if (n !== this.cwd) {
            let o = this[yt](n, this.dmode);
            if (o) return this[O](o, t);
          }
        }
        let [e, i] = ye(() => import_node_fs5.default.lstatSync(String(t.absolute)));
        if (i && (this.keep || this.newer && i.mtime > (t.mtime ?? i.mtime))) return this[Ls](t);
        if (e || this[Os](t, i)) return this[P](null, t);
        if (i.isDirectory()) {
          if (t.type === "Directory") {
            let o = this.chmod && t.mode && (i.mode & 4095) !== t.mode, [h] = o ? ye(() => {
              import_node_fs5.default.chmodSync(String(t.absolute), Number(t.mode));
            }) : [];
            return this[P](h, t);
          }
          let [n] = ye(() => import_node_fs5.default.rmdirSync(String(t.absolute)));
          this[P](n, t);
        }
        let [r] = t.absolute === this.cwd ? [] : ye(() => Eo(String(t.absolute)));
        this[P](r, t);
      }
      [Ts](t, e) {
        let i = typeof t.mode == "number" ? t.mode & 4095 : this.fmode, r = (h) => {
          let a;
          try {
            import_node_fs5.default.closeSync(n);
          } catch (l) {
            a = l;
          }
          (h || a) && this[O](h || a, t), e();
        }, n;
        try {
          n = import_node_fs5.default.openSync(String(t.absolute), us(t.size), i);
        } catch (h) {
          return r(h);
        }
        let o = this.transform && this.transform(t) || t;
        o !== t && (o.on("error", (h) => this[O](h, t)), t.pipe(o)), o.on("data", (h) => {
          try {
            import_node_fs5.default.writeSync(n, h, 0, h.length);
          } catch (a) {
            r(a);
          }
        }), o.on("end", () => {
          let h = null;
          if (t.mtime && !this.noMtime) {
            let a = t.atime || /* @__PURE__ */ new Date(), l = t.mtime;
            try {
              import_node_fs5.default.futimesSync(n, a, l);
            } catch (c) {
              try {
                import_node_fs5.default.utimesSync(String(t.absolute), a, l);
              } catch {
                h = c;
              }
            }
          }
          if (this[ge](t)) {
            let a = this[be](t), l = this[_e](t);
            try {
              import_node_fs5.default.fchownSync(n, Number(a), Number(l));
            } catch (c) {
              try {
                import_node_fs5.default.chownSync(String(t.absolute), Number(a), Number(l));
              } catch {
                h = h || c;
              }
            }
          }
          r(h);
        });
      }
      [xs](t, e) {
        let i = typeof t.mode == "number" ? t.mode & 4095 : this.dmode, r = this[yt](String(t.absolute), i);
        if (r) {
          this[O](r, t), e();
          return;
        }
        if (t.mtime && !this.noMtime) try {
          import_node_fs5.default.utimesSync(String(t.absolute), t.atime || /* @__PURE__ */ new Date(), t.mtime);
        } catch {
        }
        if (this[ge](t)) try {
          import_node_fs5.default.chownSync(String(t.absolute), Number(this[be](t)), Number(this[_e](t)));
        } catch {
        }
        e(), t.resume();
      }
      [yt](t, e) {
        try {
          return _r(f(t), { uid: this.uid, gid: this.gid, processUid: this.processUid, processGid: this.processGid, umask: this.processUmask, preserve: this.preservePaths, unlink: this.unlink, cwd: this.cwd, mode: e });
        } catch (i) {
          return i;
        }
      }
      [Re](t, e, i, r, n) {
        if (this.preservePaths || i.length === 0) return r();
        let o = e;
        for (let h of i) {
          o = import_node_path9.default.resolve(o, h);
          let [a, l] = ye(() => import_node_fs5.default.lstatSync(o));
          if (a) return r();
          if (l.isSymbolicLink()) return n(new St(o, import_node_path9.default.resolve(e, i.join("/"))));
        }
        r();
      }
      [gi](t, e, i, r) {
        let n = `${i}Sync`;
        try {
          import_node_fs5.default[n](e, String(t.absolute)), r(), t.resume();
        } catch (o) {
          return this[O](o, t);
        }
      }
    };
    wo = (s3) => {
      let t = new xe(s3), e = s3.file, i = import_node_fs4.default.statSync(e), r = s3.maxReadSize || 16 * 1024 * 1024;
      new Be(e, { readSize: r, size: i.size }).pipe(t);
    };
    So = (s3, t) => {
      let e = new Xt(s3), i = s3.maxReadSize || 16 * 1024 * 1024, r = s3.file;
      return new Promise((o, h) => {
        e.on("error", h), e.on("close", o), import_node_fs4.default.stat(r, (a, l) => {
          if (a) h(a);
          else {
            let c = new _t(r, { readSize: i, size: l.size });
            c.on("error", h), c.pipe(e);
          }
        });
      });
    };
    yo = K(wo, So, (s3) => new xe(s3), (s3) => new Xt(s3), (s3, t) => {
      t?.length && Qi(s3, t);
    });
    Ro = (s3, t) => {
      let e = new kt(s3), i = true, r, n;
      try {
        try {
          r = import_node_fs8.default.openSync(s3.file, "r+");
        } catch (a) {
          if (a?.code === "ENOENT") r = import_node_fs8.default.openSync(s3.file, "w+");
          else throw a;
        }
        let o = import_node_fs8.default.fstatSync(r), h = Buffer.alloc(512);
        t: for (n = 0; n < o.size; n += 512) {
          for (let c = 0, d = 0; c < 512; c += d) {
            if (d = import_node_fs8.default.readSync(r, h, c, h.length - c, n + c), n === 0 && h[0] === 31 && h[1] === 139) throw new Error("cannot append to compressed archives");
            if (!d) break t;
          }
          let a = new F(h);
          if (!a.cksumValid) break;
          let l = 512 * Math.ceil((a.size || 0) / 512);
          if (n + l + 512 > o.size) break;
          n += l, s3.mtimeCache && a.mtime && s3.mtimeCache.set(String(a.path), a.mtime);
        }
        i = false, go(s3, e, n, r, t);
      } finally {
        if (i) try {
          import_node_fs8.default.closeSync(r);
        } catch {
        }
      }
    };
    go = (s3, t, e, i, r) => {
      let n = new Wt(s3.file, { fd: i, start: e });
      t.pipe(n), _o(t, r);
    };
    bo = (s3, t) => {
      t = Array.from(t);
      let e = new wt(s3), i = (n, o, h) => {
        let a = (T, D) => {
          T ? import_node_fs8.default.close(n, (E) => h(T)) : h(null, D);
        }, l = 0;
        if (o === 0) return a(null, 0);
        let c = 0, d = Buffer.alloc(512), y = (T, D) => {
          if (T || D === void 0) return a(T);
          if (c += D, c < 512 && D) return import_node_fs8.default.read(n, d, c, d.length - c, l + c, y);
          if (l === 0 && d[0] === 31 && d[1] === 139) return a(new Error("cannot append to compressed archives"));
          if (c < 512) return a(null, l);
          let E = new F(d);
          if (!E.cksumValid) return a(null, l);
          let x = 512 * Math.ceil((E.size ?? 0) / 512);
          if (l + x + 512 > o || (l += x + 512, l >= o)) return a(null, l);
          s3.mtimeCache && E.mtime && s3.mtimeCache.set(String(E.path), E.mtime), c = 0, import_node_fs8.default.read(n, d, 0, 512, l, y);
        };
        import_node_fs8.default.read(n, d, 0, 512, l, y);
      };
      return new Promise((n, o) => {
        e.on("error", o);
        let h = "r+", a = (l, c) => {
          if (l && l.code === "ENOENT" && h === "r+") return h = "w+", import_node_fs8.default.open(s3.file, h, a);
          if (l || !c) return o(l);
          import_node_fs8.default.fstat(c, (d, y) => {
            if (d) return import_node_fs8.default.close(c, () => o(d));
            i(c, y.size, (T, D) => {
              if (T) return o(T);
              let E = new et(s3.file, { fd: c, start: D });
              e.pipe(E), E.on("error", o), E.on("close", n), Oo(e, t);
            });
          });
        };
        import_node_fs8.default.open(s3.file, h, a);
      });
    };
    _o = (s3, t) => {
      t.forEach((e) => {
        e.charAt(0) === "@" ? Ct({ file: import_node_path13.default.resolve(s3.cwd, e.slice(1)), sync: true, noResume: true, onReadEntry: (i) => s3.add(i) }) : s3.add(e);
      }), s3.end();
    };
    Oo = async (s3, t) => {
      for (let e of t) e.charAt(0) === "@" ? await Ct({ file: import_node_path13.default.resolve(String(s3.cwd), e.slice(1)), noResume: true, onReadEntry: (i) => s3.add(i) }) : s3.add(e);
      s3.end();
    };
    Mt = K(Ro, bo, () => {
      throw new TypeError("file is required");
    }, () => {
      throw new TypeError("file is required");
    }, (s3, t) => {
      if (!Bs(s3)) throw new TypeError("file is required");
      if (s3.gzip || s3.brotli || s3.zstd || s3.file.endsWith(".br") || s3.file.endsWith(".tbr")) throw new TypeError("cannot append to compressed archives");
      if (!t?.length) throw new TypeError("no paths specified to add/replace");
    });
    To = K(Mt.syncFile, Mt.asyncFile, Mt.syncNoFile, Mt.asyncNoFile, (s3, t = []) => {
      Mt.validate?.(s3, t), xo(s3);
    });
    xo = (s3) => {
      let t = s3.filter;
      s3.mtimeCache || (s3.mtimeCache = /* @__PURE__ */ new Map()), s3.filter = t ? (e, i) => t(e, i) && !((s3.mtimeCache?.get(e) ?? i.mtime ?? 0) > (i.mtime ?? 0)) : (e, i) => !((s3.mtimeCache?.get(e) ?? i.mtime ?? 0) > (i.mtime ?? 0));
    };
  }
});

// toolchain/archive/unpack.ts
async function unpack(file, dir) {
  const tar = await Promise.resolve().then(() => (init_index_min(), index_min_exports));
  const tops = /* @__PURE__ */ new Set();
  const problems = [];
  const inspect2 = ({ path: name2, type }) => {
    const parts = name2.split("/").filter((part) => part !== "." && part !== "");
    if (name2.startsWith("/") || /[\\:]/.test(name2) || parts.includes("..")) {
      problems.push(`its entry ${JSON.stringify(name2)} points outside its folder`);
    } else if (type !== "File" && type !== "Directory") {
      problems.push(`its entry ${JSON.stringify(name2)} is a ${type}, which could point outside its folder`);
    } else if (parts.length > 0) {
      tops.add(parts[0]);
    }
  };
  try {
    await tar.list({ file, strict: true, onReadEntry: inspect2 });
  } catch (error2) {
    problems.push(`it is no sound .tar.gz (${messageOf(error2)})`);
  }
  if (tops.size !== 1) problems.push("it must hold exactly one top folder");
  if (problems.length > 0) {
    throw new FailedCheck(`Refusing ${import_node_path14.default.basename(file)}: ${problems[0]}. Build the archive again.`);
  }
  await (0, import_promises8.mkdir)(dir, { recursive: true });
  tar.extract({ file, cwd: dir, sync: true, strict: true, preserveOwner: false, noMtime: true });
  return [...tops][0];
}
var import_promises8, import_node_path14;
var init_unpack = __esm({
  "toolchain/archive/unpack.ts"() {
    "use strict";
    import_promises8 = require("node:fs/promises");
    import_node_path14 = __toESM(require("node:path"));
    init_error();
  }
});

// toolchain/build/registry.ts
async function unpackCrate({ crate, sha256: sha2562 }, version2, workDir, host) {
  const ifMissing = `${crate} ${version2} must be built from source, but cargo is not on the PATH. ${INSTALL_RUST}, or ${insteadOfBuilding(crate)}.`;
  await cargo(["info", "--registry", "crates-io", `${crate}@${version2}`], { cwd: workDir, ifMissing }, host);
  const cache = import_node_path15.default.resolve(host.env.CARGO_HOME || import_node_path15.default.join((0, import_node_os.homedir)(), ".cargo"), "registry/cache");
  const others = [];
  for (const registry2 of await (0, import_promises9.readdir)(cache).catch(() => [])) {
    const file = import_node_path15.default.join(cache, registry2, `${crate}-${version2}.crate`);
    if (!await isFile(file)) continue;
    const found = await digestFile(file);
    if (found === sha2562) {
      const dir = import_node_path15.default.join(workDir, await unpack(file, workDir));
      await (0, import_promises9.appendFile)(import_node_path15.default.join(dir, "Cargo.toml"), "\n[workspace]\n");
      return dir;
    }
    others.push(`  received SHA-256 ${found} (${file})
`);
  }
  if (others.length === 0) {
    throw new ToolchainError(
      `cargo left no ${crate}-${version2}.crate in ${cache}, so its checksum can't be checked. Point cargo at a registry, not at a folder of vendored sources.`
    );
  }
  throw new FailedCheck(
    `Checksum mismatch: the crate ${crate} ${version2} is not the pinned one, so nothing was built.
  expected SHA-256 ${sha2562}
${others.join("")}If that file is damaged, delete it. To change the version, use \`profsym pins bump\`.`
  );
}
async function lockedChecksums(dir) {
  const lock = await (0, import_promises9.readFile)(import_node_path15.default.join(dir, "Cargo.lock"), "utf8");
  const packages = lock.matchAll(/^name = "(.+)"\s+version = "(.+)"\s+source = .+\s+checksum = "(.+)"/gm);
  return new Map([...packages].map(([, name2, version2, checksum]) => [`${name2}@${version2}`, checksum]));
}
var import_promises9, import_node_os, import_node_path15, INSTALL_RUST, cargo;
var init_registry = __esm({
  "toolchain/build/registry.ts"() {
    "use strict";
    import_promises9 = require("node:fs/promises");
    import_node_os = require("node:os");
    import_node_path15 = __toESM(require("node:path"));
    init_unpack();
    init_command();
    init_digest();
    init_error();
    init_files();
    INSTALL_RUST = "Install Rust 1.88 or later (https://rustup.rs)";
    cargo = (args, options2, host) => runCommand(
      ["cargo", ...args],
      { ifMissing: `cargo is not on the PATH. ${INSTALL_RUST}.`, ...options2 },
      host
    );
  }
});

// toolchain/build/crate-graph.ts
var init_crate_graph = __esm({
  "toolchain/build/crate-graph.ts"() {
    "use strict";
    init_licenses();
    init_registry();
  }
});

// toolchain/build/rust-target.ts
var init_rust_target = __esm({
  "toolchain/build/rust-target.ts"() {
    "use strict";
    init_platform();
  }
});

// toolchain/build/rustc.ts
var init_rustc = __esm({
  "toolchain/build/rustc.ts"() {
    "use strict";
    init_command();
    init_error();
  }
});

// toolchain/build/crate.ts
async function installCrate(job, source, host) {
  const dir = await unpackCrate(source, job.pin.version, job.workDir, host);
  await cargoInstall(job, dir, { platform: HOST_PLATFORM, args: [] }, host);
}
async function cargoInstall({ pin: pin2, workDir, toolDir }, dir, { platform: platform2, args, env }, host) {
  const root = import_node_path16.default.join(workDir, "installed");
  await cargo(["install", "--locked", "--path", dir, "--root", root, ...args], { cwd: workDir, env }, host);
  const entry = entryFile(pin2.entry, platform2);
  const program2 = import_node_path16.default.join(root, "bin", import_node_path16.default.basename(entry));
  if (!await isFile(program2)) {
    throw new ToolchainError(`The crate has no program named ${pin2.entry}. Check the pin's "entry".`);
  }
  await (0, import_promises10.mkdir)(import_node_path16.default.dirname(import_node_path16.default.join(toolDir, entry)), { recursive: true });
  await (0, import_promises10.copyFile)(program2, import_node_path16.default.join(toolDir, entry));
}
var import_promises10, import_node_path16;
var init_crate = __esm({
  "toolchain/build/crate.ts"() {
    "use strict";
    import_promises10 = require("node:fs/promises");
    import_node_path16 = __toESM(require("node:path"));
    init_error();
    init_files();
    init_platform();
    init_crate_graph();
    init_registry();
    init_rust_target();
    init_rustc();
  }
});

// toolchain/download/failure.ts
function refusal(url, response) {
  const { statusCode: status = 0, statusMessage, headers } = response;
  const seconds = Number(headers["retry-after"]);
  return new DownloadError(url, `HTTP ${status} ${statusMessage}`.trim(), {
    status,
    transient: status >= 500 || status === 408 || status === 429,
    retryAfterMs: seconds >= 0 ? Math.min(seconds * 1e3, MAX_RETRY_AFTER_MS) : void 0
  });
}
function describeFailure(url, file, error2) {
  const code2 = codeOf(error2);
  const ownDisk = isOutOfSpace(error2) || error2.path === file;
  if (ownDisk || error2 instanceof DownloadError) return error2;
  const reason = code2 === "ECONNRESET" ? "the connection was cut off" : error2.message || code2;
  return new DownloadError(url, reason || messageOf(error2), { transient: PASSING_FAULTS.includes(code2) });
}
var PASSING_FAULTS, MAX_RETRY_AFTER_MS, DownloadError, withoutSecrets;
var init_failure = __esm({
  "toolchain/download/failure.ts"() {
    "use strict";
    init_error();
    PASSING_FAULTS = ["ECONNRESET", "ECONNREFUSED", "EPIPE", "ETIMEDOUT", "EAI_AGAIN", "Z_BUF_ERROR"];
    MAX_RETRY_AFTER_MS = 3e4;
    DownloadError = class extends ToolchainError {
      constructor(url, reason, details = {}) {
        super(`${withoutSecrets(url)}: ${reason}`);
        this.reason = reason;
        Object.assign(this, details);
      }
      reason;
      /** The HTTP status, if the server refused. */
      status;
      transient;
      retryAfterMs;
    };
    withoutSecrets = (url) => url.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/s, "");
  }
});

// toolchain/build/lock-files.ts
async function readLockedDependencies(dir) {
  const read = (name2) => (0, import_promises11.readFile)(import_node_path17.default.join(dir, name2), "utf8").catch(() => "");
  const crates = [...await lockedChecksums(dir).catch(() => [])].map(([id, sha2562]) => {
    const [name2, version2] = id.split("@");
    return {
      name: name2,
      version: version2,
      purl: `pkg:cargo/${name2}@${encodeURIComponent(version2)}`,
      sha256: sha2562,
      licenseTexts: []
    };
  });
  return [...fromNpm(await read("package-lock.json")), ...fromYarn(await read("yarn.lock")), ...crates];
}
function fromNpm(lock) {
  const { packages = {} } = JSON.parse(lock || "{}");
  return Object.entries(packages).flatMap(([folder, { version: version2, license }]) => {
    const name2 = /.*node_modules\/(.+)/.exec(folder)?.[1];
    return name2 && version2 ? [npmComponent(name2, version2, license)] : [];
  });
}
function fromYarn(lock) {
  const entries = lock.matchAll(/^"?(@?[^@\s"]+)@.*:\r?\n\s+version:? "?([^"\s]+)/gm);
  return [...entries].map(([, name2, version2]) => npmComponent(name2, version2));
}
var import_promises11, import_node_path17, npmComponent;
var init_lock_files = __esm({
  "toolchain/build/lock-files.ts"() {
    "use strict";
    import_promises11 = require("node:fs/promises");
    import_node_path17 = __toESM(require("node:path"));
    init_registry();
    npmComponent = (name2, version2, license) => ({
      name: name2,
      version: version2,
      purl: `pkg:npm/${name2.replace("@", "%40")}@${encodeURIComponent(version2)}`,
      license,
      licenseTexts: []
    });
  }
});

// toolchain/build/git.ts
async function buildRevision(job, source, host) {
  const { name: name2, pin: pin2, platform: platform2 } = job;
  const cwd = import_node_path18.default.join(job.workDir, "checkout");
  await checkOut(source, cwd, host);
  const time2 = await git(["log", "-1", "--format=%ct"], cwd, host);
  const env = { SOURCE_DATE_EPOCH: time2.trim(), PROFSYM_PLATFORM: platform2 };
  for (const command of source.commands) await runCommand([command], { cwd, env, shell: true }, host);
  for (const [to2, from] of Object.entries(source.files)) {
    const spell = (file) => to2 === pin2.entry ? entryFile(file, platform2) : file;
    const built = import_node_path18.default.join(cwd, spell(from));
    if (!(0, import_node_fs9.existsSync)(built)) {
      throw new ToolchainError(`The commands of ${name2} left no ${spell(from)}. Check the pin's "files".`);
    }
    await (0, import_promises12.cp)(built, import_node_path18.default.join(job.toolDir, spell(to2)), { recursive: true, dereference: true });
  }
  return {
    source,
    inputs: {},
    tool: { name: name2, version: pin2.version, licenseTexts: await readLicenseTexts(cwd) },
    dependencies: await readLockedDependencies(cwd)
  };
}
async function checkOut({ url, revision }, dir, host) {
  const remote = (0, import_node_fs9.existsSync)(url) ? import_node_path18.default.resolve(url) : url;
  await (0, import_promises12.mkdir)(dir);
  await git(["init", "--quiet"], dir, host);
  try {
    await git(["fetch", "--quiet", "--depth=1", remote, revision], dir, host).catch(
      () => git(["fetch", "--quiet", "--tags", remote, "+refs/heads/*:refs/remotes/origin/*"], dir, host)
    );
    await git(["-c", "core.autocrlf=false", "checkout", "--quiet", "--detach", revision], dir, host);
  } catch (error2) {
    if (!(error2 instanceof ToolchainError)) throw error2;
    const message = `Can't check out ${revision} of ${url}. Check the pin's "url" and "revision". ${error2.message}`;
    throw new ToolchainError(message.replaceAll(url, withoutSecrets(url)));
  }
}
function git(args, cwd, host) {
  const env = { GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 };
  return runCommand(["git", ...args], { cwd, env, ifMissing: "git is not on the PATH. Install it." }, host);
}
var import_node_fs9, import_promises12, import_node_path18;
var init_git = __esm({
  "toolchain/build/git.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_promises12 = require("node:fs/promises");
    import_node_path18 = __toESM(require("node:path"));
    init_command();
    init_failure();
    init_error();
    init_platform();
    init_licenses();
    init_lock_files();
  }
});

// toolchain/build/package.ts
var init_package = __esm({
  "toolchain/build/package.ts"() {
    "use strict";
    init_digest();
    init_error();
    init_schema();
    init_licenses();
    init_lock_files();
  }
});

// toolchain/build/recipes.ts
async function buildForThisMachine(job, host) {
  const { source, version: version2, entry } = job.pin;
  const platform2 = archivePlatform(entry);
  if (source.kind === "package") {
    throw new ToolchainError(
      `Only the symbolicator comes from profsym's package. Check the pin of ${job.name}.`
    );
  }
  host.log.info(
    `No archive of ${job.name} ${version2} is published for ${platform2}. Building it from its pinned source, once; this can take minutes.`
  );
  if (source.kind === "crate") await installCrate(job, source, host);
  else await buildRevision({ ...job, platform: platform2 }, source, host);
}
var init_recipes = __esm({
  "toolchain/build/recipes.ts"() {
    "use strict";
    init_error();
    init_platform();
    init_crate();
    init_git();
    init_package();
  }
});

// toolchain/build/sbom.ts
var init_sbom = __esm({
  "toolchain/build/sbom.ts"() {
    "use strict";
  }
});

// toolchain/build/build-archive.ts
var init_build_archive = __esm({
  "toolchain/build/build-archive.ts"() {
    "use strict";
    init_manifest();
    init_pack();
    init_digest();
    init_error();
    init_files();
    init_read();
    init_schema();
    init_platform();
    init_check_program();
    init_licenses();
    init_recipes();
    init_sbom();
  }
});

// toolchain/download/proxy.ts
function proxyFor(url, env) {
  const variable = (name2) => env[name2] || env[name2.toUpperCase()];
  const proxy = variable(url.protocol === "https:" ? "https_proxy" : "http_proxy");
  const exceptions = (variable("no_proxy") ?? "").toLowerCase().split(/[\s,]+/);
  if (!proxy || exceptions.some((exception) => covers(exception, url))) return void 0;
  return new URL(proxy.includes("://") ? proxy : `http://${proxy}`);
}
function covers(exception, url) {
  if (exception === "*") return true;
  const domain = exception.replace(/^\*?\./, "");
  const port = url.port || (url.protocol === "https:" ? 443 : 80);
  const spellings = [url.hostname.replace(/^\[|\]$/g, ""), url.hostname, `${url.hostname}:${port}`];
  return domain !== "" && spellings.some((host) => host === domain || host.endsWith(`.${domain}`));
}
var init_proxy = __esm({
  "toolchain/download/proxy.ts"() {
    "use strict";
  }
});

// toolchain/download/request.ts
var request_exports = {};
__export(request_exports, {
  get: () => get
});
async function get(url, { env, signal }) {
  const headers = { host: url.host, "user-agent": "profsym", ...credentials("authorization", url) };
  const proxy = proxyFor(url, env);
  if (!proxy) return send(url, { headers, signal, agent: false });
  const toProxy = { signal, agent: false, servername: serverName(proxy) };
  const proxyHeaders = credentials("proxy-authorization", proxy);
  if (url.protocol === "http:") {
    const path53 = url.origin + url.pathname + url.search;
    return send(proxy, { ...toProxy, path: path53, headers: { ...headers, ...proxyHeaders } });
  }
  const target = `${url.hostname}:${url.port || 443}`;
  const connect = { method: "CONNECT", path: target, headers: { host: target, ...proxyHeaders } };
  const tunnel2 = await send(proxy, { ...toProxy, ...connect });
  if (tunnel2.statusCode !== 200) return tunnel2;
  const createConnection = () => (0, import_node_tls.connect)({ socket: tunnel2.socket, host: bareHost(url), servername: serverName(url) });
  return send(url, { headers, signal, createConnection });
}
function send(url, options2) {
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? import_node_https.default : import_node_http.default).request(url.origin + url.pathname + url.search, options2, resolve).on("connect", resolve).on("error", reject).end();
  });
}
function credentials(header2, { username, password }) {
  if (!username && !password) return {};
  return {
    [header2]: `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}`
  };
}
var import_node_http, import_node_https, import_node_net, import_node_tls, bareHost, serverName;
var init_request = __esm({
  "toolchain/download/request.ts"() {
    "use strict";
    import_node_http = __toESM(require("node:http"));
    import_node_https = __toESM(require("node:https"));
    import_node_net = require("node:net");
    import_node_tls = require("node:tls");
    init_proxy();
    bareHost = (url) => url.hostname.replace(/^\[|\]$/g, "");
    serverName = (url) => (0, import_node_net.isIP)(bareHost(url)) ? "" : url.hostname;
  }
});

// toolchain/download/download.ts
async function download(url, file, options2) {
  const { attempts = 3, signal } = options2;
  for (let attempt2 = 1; ; attempt2++) {
    try {
      return await downloadOnce(url, file, options2);
    } catch (error2) {
      await remove(file);
      signal.throwIfAborted();
      if (!(error2 instanceof DownloadError) || !error2.transient || attempt2 >= attempts) throw error2;
      await (0, import_promises14.setTimeout)(error2.retryAfterMs ?? 250 * 3 ** (attempt2 - 1), void 0, { signal });
    }
  }
}
async function downloadOnce(url, file, options2) {
  const { env, maxBytes = Infinity } = options2;
  const timeoutMs = options2.timeoutMs ?? (Number(env.PROFSYM_DOWNLOAD_TIMEOUT) * 1e3 || 2e4);
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), timeoutMs);
  const signal = AbortSignal.any([options2.signal, silence.signal]);
  const hash = (0, import_node_crypto3.createHash)("sha256");
  let size = 0;
  const tooLong = () => new DownloadError(url, `it sends more than the ${maxBytes} bytes expected`);
  async function* measure(chunks) {
    for await (const chunk of chunks) {
      timer.refresh();
      size += chunk.length;
      if (size > maxBytes) throw tooLong();
      hash.update(chunk);
      yield chunk;
    }
  }
  try {
    const response = url.startsWith("file:") ? void 0 : await follow(url, env, signal);
    const { "content-encoding": encoding, "content-length": length } = response?.headers ?? {};
    const isEncoded = encoding === "gzip" && Number(length) !== options2.gzipSize;
    if (!isEncoded && Number(length) > maxBytes) {
      response?.socket.destroy();
      throw tooLong();
    }
    const body = response ?? (0, import_node_fs10.createReadStream)(new URL(url));
    const output = (0, import_node_fs10.createWriteStream)(file);
    if (isEncoded) await (0, import_promises13.pipeline)(body, (0, import_node_zlib.createGunzip)(), measure, output, { signal });
    else await (0, import_promises13.pipeline)(body, measure, output, { signal });
    return { size, sha256: hash.digest("hex"), contentType: response?.headers["content-type"] };
  } catch (error2) {
    if (!silence.signal.aborted) throw describeFailure(url, file, error2);
    throw new DownloadError(url, `timed out: no data for ${timeoutMs / 1e3} s`, { transient: true });
  } finally {
    clearTimeout(timer);
  }
}
async function follow(start, env, signal) {
  const { get: get2 } = await Promise.resolve().then(() => (init_request(), request_exports));
  let url = new URL(start);
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const response = await get2(url, { env, signal });
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.socket.destroy();
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) throw refusal(start, response);
    const next = new URL(headers.location, url);
    if (next.protocol !== "https:" && next.protocol !== url.protocol) {
      throw new DownloadError(start, `it redirects to ${withoutSecrets(next.href)}, which is less safe`);
    }
    url = next;
  }
  throw new DownloadError(start, `it redirects more than ${MAX_REDIRECTS} times`);
}
var import_node_crypto3, import_node_fs10, import_promises13, import_promises14, import_node_zlib, MAX_REDIRECTS;
var init_download = __esm({
  "toolchain/download/download.ts"() {
    "use strict";
    import_node_crypto3 = require("node:crypto");
    import_node_fs10 = require("node:fs");
    import_promises13 = require("node:stream/promises");
    import_promises14 = require("node:timers/promises");
    import_node_zlib = require("node:zlib");
    init_files();
    init_failure();
    MAX_REDIRECTS = 10;
  }
});

// toolchain/download/task-artifact.ts
function locationUrl(location2, env) {
  const match = /^(task|index):([^/]+)\/(.+)$/.exec(location2);
  if (!match) return location2;
  const [, kind, task, artifact] = match;
  const [first, second] = [env.TASKCLUSTER_ROOT_URL, env.TASKCLUSTER_PROXY_URL];
  const root = artifact.startsWith("public/") ? first || second : second || first;
  if (!root) throw new ToolchainError(`${location2} is a Taskcluster artifact: set TASKCLUSTER_ROOT_URL.`);
  const service = kind === "task" ? "queue" : "index";
  const name2 = artifact.split("/").map(encodeURIComponent).join("/");
  return `${root.replace(/\/+$/, "")}/api/${service}/v1/task/${encodeURIComponent(task)}/artifacts/${name2}`;
}
var init_task_artifact = __esm({
  "toolchain/download/task-artifact.ts"() {
    "use strict";
    init_error();
  }
});

// toolchain/store/receipt.ts
async function readReceipt(dir) {
  try {
    const { version: version2, tree, stamp, files } = JSON.parse(await (0, import_promises15.readFile)(import_node_path19.default.join(dir, RECEIPT_FILE), "utf8"));
    return version2 === RECEIPT_VERSION ? { tree, stamp, files } : void 0;
  } catch {
    return void 0;
  }
}
async function stampOf(dir) {
  const lines2 = [];
  for (const { name: name2 } of await listFiles(dir)) {
    const { ino, size, mtimeNs, ctimeNs } = await (0, import_promises15.lstat)(import_node_path19.default.join(dir, name2), { bigint: true });
    if (ctimeNs % NANOSECONDS === 0n) return void 0;
    lines2.push([name2, ino, size, mtimeNs, ctimeNs].join(" "));
  }
  return sha256(lines2.join("\n"));
}
var import_promises15, import_node_path19, RECEIPT_FILE, RECEIPT_VERSION, NANOSECONDS, writeReceipt;
var init_receipt = __esm({
  "toolchain/store/receipt.ts"() {
    "use strict";
    import_promises15 = require("node:fs/promises");
    import_node_path19 = __toESM(require("node:path"));
    init_digest();
    RECEIPT_FILE = "receipt.json";
    RECEIPT_VERSION = 1;
    NANOSECONDS = 1000000000n;
    writeReceipt = (dir, receipt) => (0, import_promises15.writeFile)(import_node_path19.default.join(dir, RECEIPT_FILE), `${JSON.stringify({ version: RECEIPT_VERSION, ...receipt })}
`);
  }
});

// toolchain/store/slot.ts
function storeDir(env, platform2 = process.platform) {
  if (env.PROFSYM_HOME) return import_node_path20.default.resolve(env.PROFSYM_HOME);
  if (env.MOZBUILD_STATE_PATH) return import_node_path20.default.resolve(env.MOZBUILD_STATE_PATH, "profsym");
  const home = (platform2 === "win32" ? env.USERPROFILE : env.HOME) || (0, import_node_os2.homedir)();
  if (platform2 === "win32") return import_node_path20.default.resolve(env.LOCALAPPDATA || `${home}/AppData/Local`, "profsym");
  if (platform2 === "darwin") return import_node_path20.default.resolve(home, "Library/Caches/profsym");
  return import_node_path20.default.resolve(env.XDG_CACHE_HOME || `${home}/.cache`, "profsym");
}
function slotFor(name2, pin2, env) {
  const platform2 = archivePlatform(pin2.entry);
  const archive2 = archivesOf(pin2).find(([published]) => published === platform2)?.[1];
  const digest2 = archive2?.sha256 ?? sha256(canonicalJson([pin2.source, pin2.entry]));
  const dir = import_node_path20.default.join(slotsDir(env), `${name2}-${pin2.version}-${platform2}-${digest2.slice(0, 16)}`);
  return { name: name2, pin: pin2, title: `${name2} ${pin2.version}`, archive: archive2, dir, entry: entryFile(pin2.entry) };
}
async function inspect(slot, quick = false) {
  const toolDir = import_node_path20.default.join(slot.dir, slot.name);
  const receipt = await readReceipt(slot.dir);
  const expected = slot.archive?.tree ?? receipt?.tree;
  try {
    const untouched = quick && receipt?.stamp && receipt.stamp === await stampOf(toolDir);
    const files = untouched && receipt.files || await digestFiles(toolDir);
    const found = treeDigest(files);
    if (found === expected) return { state: "sound", files };
    const problem = expected ? `its tree digest is ${found}, not ${expected}` : "its receipt is gone";
    return { state: "damaged", problem };
  } catch (error2) {
    const absent = ["ENOENT", "ENOTDIR"].includes(codeOf(error2)) && !receipt;
    return absent ? { state: "absent" } : { state: "damaged", problem: messageOf(error2) };
  }
}
var import_node_os2, import_node_path20, slotsDir, programOf;
var init_slot = __esm({
  "toolchain/store/slot.ts"() {
    "use strict";
    import_node_os2 = require("node:os");
    import_node_path20 = __toESM(require("node:path"));
    init_digest();
    init_error();
    init_schema();
    init_platform();
    init_receipt();
    slotsDir = (env) => import_node_path20.default.join(storeDir(env), "tools");
    programOf = (slot) => import_node_path20.default.join(slot.dir, slot.name, slot.entry);
  }
});

// toolchain/find/unpinned.ts
async function explicitTool(name2, given, host) {
  const file = import_node_path21.default.resolve(given);
  if (!await isFile(file)) {
    throw new ToolchainError(`The ${name2} that was named, ${file}, is no file. Give the program's own path.`);
  }
  if (!isScript(file) && !await isExecutable(file)) {
    throw new ToolchainError(`The ${name2} that was named, ${file}, is not executable. Run chmod +x on it.`);
  }
  return describeUnpinned({ name: name2, path: file, origin: "path" }, host);
}
async function describeUnpinned(found, host) {
  const [digest2, version2] = await Promise.all([
    digestFile(found.path),
    found.version ?? askVersion(found.path, host)
  ]);
  return { ...found, version: version2, digest: digest2, pinned: false };
}
async function askVersion(file, host) {
  const handle = await (0, import_promises16.open)(file);
  const { buffer: head } = await handle.read(Buffer.alloc(4096)).finally(() => handle.close());
  if (binaryPlatform(head) !== HOST_PLATFORM) return "unknown";
  const answer = await runCommand([file, "--version"], { timeoutMs: 5e3 }, host).catch(() => "");
  return /\d+\.\d+\.\d+\S*/.exec(answer)?.[0] ?? "unknown";
}
var import_promises16, import_node_path21, notPinned;
var init_unpinned = __esm({
  "toolchain/find/unpinned.ts"() {
    "use strict";
    import_promises16 = require("node:fs/promises");
    import_node_path21 = __toESM(require("node:path"));
    init_binary_format();
    init_command();
    init_digest();
    init_error();
    init_files();
    init_platform();
    notPinned = (name2, why) => new ToolchainError(`--require-pinned refuses ${name2}: no digest in the pins covers it, because ${why}.`);
  }
});

// toolchain/find/pre-fetched.ts
async function findPreFetched({ name: name2, entry, pin: pin2, archive: archive2 }, requirePinned, host) {
  if (!host.env.MOZ_FETCHES_DIR) return void 0;
  const dir = import_node_path22.default.resolve(host.env.MOZ_FETCHES_DIR, name2);
  const found = { name: name2, path: import_node_path22.default.join(dir, entry), origin: "pre-fetched" };
  if (!await isFile(found.path)) return void 0;
  const manifest = await readManifest(dir);
  const files = archive2 || manifest ? await digestFiles(dir) : {};
  const tree = treeDigest(files);
  const pinned = pin2 && archive2?.tree === tree;
  if (!pinned) {
    const mismatch = archive2 && `the tree digest of ${dir} is ${tree}, but the pin says ${archive2.tree}`;
    if (manifest && manifest.contents !== contentsDigest(files)) {
      throw new FailedCheck(
        `The pre-fetched ${name2} was changed or damaged after it was built: ${mismatch ?? `${dir} does not match its manifest`}. Fetch it again, or remove that folder.`
      );
    }
    if (requirePinned) throw notPinned(name2, mismatch ?? `the pins have no archive to compare ${dir} with`);
    if (mismatch) host.log.warn(`The pre-fetched ${name2} is another build, and runs unpinned: ${mismatch}.`);
    else if (pin2 && manifest && manifest.version !== pin2.version) {
      host.log.warn(
        `The pre-fetched ${name2} is ${manifest.version}, and runs in place of the pinned ${pin2.version}.`
      );
    }
  }
  if (!isScript(entry)) await makeExecutable(found.path);
  return pinned ? { ...found, version: pin2.version, digest: archive2.sha256, pinned } : describeUnpinned({ ...found, version: manifest?.version }, host);
}
var import_node_path22;
var init_pre_fetched = __esm({
  "toolchain/find/pre-fetched.ts"() {
    "use strict";
    import_node_path22 = __toESM(require("node:path"));
    init_manifest();
    init_digest();
    init_error();
    init_files();
    init_platform();
    init_unpinned();
  }
});

// toolchain/download/archive.ts
async function downloadFrom(location2, pin2, file, host) {
  const url = locationUrl(location2, host.env);
  const options2 = { ...host, maxBytes: pin2.size + SLACK_BYTES, gzipSize: pin2.size };
  const { size, sha256: sha2562 } = await download(url, file, options2);
  if (size === pin2.size && sha2562 === pin2.sha256) return;
  const isPage = /^\s*</.test((await (0, import_promises17.readFile)(file)).toString("utf8", 0, 100));
  await remove(file);
  throw new FailedCheck(
    `${withoutSecrets(url)}: ${isPage ? "an HTML page came, not" : "checksum mismatch: this is not"} the pinned archive
    expected SHA-256 ${pin2.sha256} (${pin2.size} bytes)
    received SHA-256 ${sha2562} (${size} bytes)`
  );
}
async function downloadArchive(title, pin2, file, host) {
  const failures = [];
  for (const location2 of pin2.locations) {
    try {
      await downloadFrom(location2, pin2, file, host);
      for (const failure2 of failures) host.log.warn(`A mirror was used, because of ${failure2.message}`);
      return;
    } catch (error2) {
      if (!(error2 instanceof ToolchainError)) throw error2;
      failures.push(error2);
    }
  }
  const Kind = failures.some((failure2) => failure2 instanceof FailedCheck) ? FailedCheck : ToolchainError;
  throw new Kind(
    `Can't fetch ${title}, so nothing was installed:
${failures.map(({ message }) => `  ${message}
`).join("")}Check the network and the proxy variables, or give the pin a location that serves its archive.`
  );
}
var import_promises17, SLACK_BYTES;
var init_archive = __esm({
  "toolchain/download/archive.ts"() {
    "use strict";
    import_promises17 = require("node:fs/promises");
    init_error();
    init_files();
    init_download();
    init_failure();
    init_task_artifact();
    SLACK_BYTES = 64 << 20;
  }
});

// toolchain/store/ci-cache.ts
async function restoreSlot(slot, cache, host) {
  let hit = false;
  try {
    hit = await cache.restore(slot.dir, cacheKey(slot));
  } catch (error2) {
    host.log.warn(`The cache could not restore ${slot.title}: ${messageOf(error2)}`);
  }
  const found = await inspect(slot);
  if (found.state === "sound") return true;
  await remove(slot.dir);
  if (hit) {
    const problem = found.state === "damaged" ? found.problem : "it is empty";
    host.log.warn(`The cache's copy of ${slot.title} is corrupt, and is not used: ${problem}.`);
  }
  return false;
}
async function saveSlot(slot, cache, host) {
  try {
    await cache.save(slot.dir, cacheKey(slot));
  } catch (error2) {
    host.log.warn(`The cache could not save ${slot.title}: ${messageOf(error2)}`);
  }
}
function cacheKey(slot) {
  const glibc = slot.archive ? void 0 : glibcVersion();
  return `profsym-${import_node_path23.default.basename(slot.dir)}${glibc ? `-glibc${glibc}` : ""}`;
}
var import_node_path23;
var init_ci_cache = __esm({
  "toolchain/store/ci-cache.ts"() {
    "use strict";
    import_node_path23 = __toESM(require("node:path"));
    init_error();
    init_files();
    init_platform();
    init_slot();
  }
});

// toolchain/store/lock.ts
async function tryLock(dir) {
  const lock = `${dir}.lock`;
  await (0, import_promises18.mkdir)(import_node_path24.default.dirname(dir), { recursive: true });
  const touched = (await (0, import_promises18.stat)(lock).catch(() => void 0))?.mtimeMs;
  if (touched !== void 0 && Math.abs(Date.now() - touched) > STALE_MS) await remove(lock);
  try {
    await (0, import_promises18.mkdir)(lock);
  } catch (error2) {
    if (codeOf(error2) === "EEXIST") return void 0;
    throw error2;
  }
  const touch = () => void (0, import_promises18.utimes)(lock, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => {
  });
  const timer = setInterval(touch, TOUCH_MS);
  return () => {
    clearInterval(timer);
    return remove(lock);
  };
}
async function waitForLock(dir, title, host) {
  for (let polls = 0; ; polls++) {
    const release = await tryLock(dir);
    if (release) return release;
    if (polls === POLLS_BEFORE_NOTICE) host.log.info(`Waiting for another process to install ${title}.`);
    await (0, import_promises19.setTimeout)(POLL_MS, void 0, { signal: host.signal });
  }
}
var import_promises18, import_node_path24, import_promises19, TOUCH_MS, STALE_MS, POLL_MS, POLLS_BEFORE_NOTICE;
var init_lock = __esm({
  "toolchain/store/lock.ts"() {
    "use strict";
    import_promises18 = require("node:fs/promises");
    import_node_path24 = __toESM(require("node:path"));
    import_promises19 = require("node:timers/promises");
    init_error();
    init_files();
    TOUCH_MS = 1e3;
    STALE_MS = 5e3;
    POLL_MS = 100;
    POLLS_BEFORE_NOTICE = 20;
  }
});

// toolchain/store/staging.ts
async function clearStaging(slotDir) {
  const parent = import_node_path25.default.dirname(slotDir);
  const prefix = `${import_node_path25.default.basename(slotDir)}.tmp-`;
  for (const name2 of await (0, import_promises20.readdir)(parent)) {
    if (name2.startsWith(prefix) && !isAnotherLiveProcess(parseInt(name2.slice(prefix.length)))) {
      await remove(import_node_path25.default.join(parent, name2));
    }
  }
}
function isAnotherLiveProcess(pid) {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error2) {
    return codeOf(error2) === "EPERM";
  }
}
var import_promises20, import_node_path25, makeStaging;
var init_staging = __esm({
  "toolchain/store/staging.ts"() {
    "use strict";
    import_promises20 = require("node:fs/promises");
    import_node_path25 = __toESM(require("node:path"));
    init_error();
    init_files();
    makeStaging = (slotDir) => (0, import_promises20.mkdtemp)(`${slotDir}.tmp-${process.pid}-`);
  }
});

// toolchain/store/install.ts
var install_exports = {};
__export(install_exports, {
  install: () => install
});
async function install(slot, { build, cache }, host) {
  const release = await waitForLock(slot.dir, slot.title, host);
  try {
    const found = await inspect(slot);
    if (found.state === "sound") return "store";
    if (found.state === "damaged") {
      host.log.warn(`${slot.title} in ${slot.dir} is damaged, and will be replaced: ${found.problem}.`);
    }
    await clearStaging(slot.dir);
    await remove(slot.dir);
    if (cache && await restoreSlot(slot, cache, host)) return "ci-cache";
    if (!slot.archive && build === false) {
      throw new ToolchainError(
        `${slot.title} has no archive for ${archivePlatform(slot.pin.entry)}, and --no-build forbids building it. Drop --no-build, or ${insteadOfBuilding(slot.name)}.`
      );
    }
    await fill(slot, host);
    if (cache) await saveSlot(slot, cache, host);
    return slot.archive ? "download" : "source-build";
  } finally {
    await release();
  }
}
async function fill(slot, host) {
  const staging = await makeStaging(slot.dir);
  try {
    const ready = import_node_path26.default.join(staging, "ready");
    const toolDir = import_node_path26.default.join(ready, slot.name);
    await (0, import_promises21.mkdir)(toolDir, { recursive: true });
    if (slot.archive) await fetchInto(ready, slot, slot.archive, host);
    else await buildForThisMachine({ name: slot.name, pin: slot.pin, workDir: staging, toolDir }, host);
    const [stamp, files] = [await stampOf(toolDir), await digestFiles(toolDir)];
    const tree = treeDigest(files);
    if (slot.archive && tree !== slot.archive.tree) {
      throw new FailedCheck(
        `The archive of ${slot.title} unpacks to the tree digest ${tree}, but the pin says ${slot.archive.tree}. Nothing was installed. Pin it again with \`profsym pins record\`.`
      );
    }
    await writeReceipt(ready, { tree, stamp, files });
    await rename2(ready, slot.dir).catch(async (error2) => {
      if ((await inspect(slot)).state !== "sound") throw error2;
    });
  } finally {
    await remove(staging);
  }
}
async function fetchInto(dir, slot, archive2, host) {
  host.log.info(`Fetching ${slot.title} (${(archive2.size / 1e6).toFixed(1)} MB).`);
  const file = import_node_path26.default.join(
    dir,
    "..",
    archiveName(slot.name, slot.pin.version, archivePlatform(slot.pin.entry))
  );
  await downloadArchive(slot.title, archive2, file, host);
  await unpack(file, dir);
}
var import_promises21, import_node_path26;
var init_install = __esm({
  "toolchain/store/install.ts"() {
    "use strict";
    import_promises21 = require("node:fs/promises");
    import_node_path26 = __toESM(require("node:path"));
    init_manifest();
    init_unpack();
    init_recipes();
    init_digest();
    init_archive();
    init_error();
    init_files();
    init_platform();
    init_ci_cache();
    init_lock();
    init_receipt();
    init_slot();
    init_staging();
  }
});

// toolchain/find/find-tool.ts
async function findTool(name2, pins, options2, host) {
  const { explicit, bundled, requirePinned } = options2;
  if (explicit && requirePinned) throw notPinned(name2, `it was named by its path, ${explicit}`);
  const wayOut = `set PROFSYM_HOME to another place than ${storeDir(host.env)}`;
  return explainingFaults(`Can't get ${name2}`, wayOut, async () => {
    if (explicit) return explicitTool(name2, explicit, host);
    const slot = slotFor(name2, pinOf(pins, name2), host.env);
    const preFetched = await findPreFetched(slot, requirePinned, host);
    if (preFetched) return preFetched;
    if (!slot.archive && requirePinned) {
      const platform2 = archivePlatform(slot.pin.entry);
      throw notPinned(
        name2,
        `they have no archive for ${platform2}. Publish one, then run \`profsym pins record\``
      );
    }
    if (!slot.archive && bundled) {
      return describeUnpinned({ name: name2, path: bundled, origin: "package", version: slot.pin.version }, host);
    }
    return fromStore(slot, options2, host);
  });
}
async function fromStore(slot, options2, host) {
  const { name: name2, pin: pin2, archive: archive2, entry } = slot;
  let origin = "store";
  let found = await inspect(slot, !options2.requirePinned);
  if (found.state !== "sound") {
    const { install: install2 } = await Promise.resolve().then(() => (init_install(), install_exports));
    origin = await install2(slot, options2, host);
    found = await inspect(slot);
  }
  if (found.state !== "sound" || !found.files[entry]) {
    throw new FailedCheck(`${slot.title} in ${slot.dir} holds no sound ${entry}. Check the pin's "entry".`);
  }
  const tool = { name: name2, path: programOf(slot), version: pin2.version };
  if (!isScript(entry)) await makeExecutable(tool.path);
  return archive2 ? { ...tool, digest: archive2.sha256, origin, pinned: true } : { ...tool, digest: found.files[entry], origin: "source-build", pinned: false };
}
var init_find_tool = __esm({
  "toolchain/find/find-tool.ts"() {
    "use strict";
    init_error();
    init_files();
    init_read();
    init_platform();
    init_slot();
    init_pre_fetched();
    init_unpinned();
  }
});

// toolchain/pins/bump.ts
var init_bump = __esm({
  "toolchain/pins/bump.ts"() {
    "use strict";
    init_git();
    init_package();
    init_registry();
    init_digest();
    init_error();
    init_schema();
  }
});

// toolchain/archive/measure.ts
var init_measure = __esm({
  "toolchain/archive/measure.ts"() {
    "use strict";
    init_digest();
    init_error();
    init_files();
    init_manifest();
    init_unpack();
  }
});

// toolchain/pins/check-archives.ts
var init_check_archives = __esm({
  "toolchain/pins/check-archives.ts"() {
    "use strict";
    init_manifest();
    init_measure();
    init_archive();
    init_failure();
    init_error();
    init_files();
    init_platform();
    init_schema();
  }
});

// toolchain/pins/check.ts
var init_check = __esm({
  "toolchain/pins/check.ts"() {
    "use strict";
    init_package();
    init_digest();
    init_check_archives();
    init_read();
    init_schema();
  }
});

// toolchain/pins/describe.ts
var init_describe = __esm({
  "toolchain/pins/describe.ts"() {
    "use strict";
    init_failure();
    init_schema();
  }
});

// toolchain/pins/record.ts
var init_record = __esm({
  "toolchain/pins/record.ts"() {
    "use strict";
    init_measure();
    init_package();
    init_digest();
    init_failure();
    init_error();
    init_platform();
    init_schema();
  }
});

// toolchain/pins/write.ts
var init_write = __esm({
  "toolchain/pins/write.ts"() {
    "use strict";
    init_error();
    init_files();
    init_schema();
  }
});

// toolchain/store/upkeep.ts
var init_upkeep = __esm({
  "toolchain/store/upkeep.ts"() {
    "use strict";
    init_digest();
    init_error();
    init_files();
    init_read();
    init_platform();
    init_lock();
    init_receipt();
    init_slot();
    init_staging();
  }
});

// toolchain/index.ts
var init_toolchain = __esm({
  "toolchain/index.ts"() {
    "use strict";
    init_build_archive();
    init_package();
    init_download();
    init_failure();
    init_task_artifact();
    init_error();
    init_find_tool();
    init_pre_fetched();
    init_bump();
    init_check();
    init_describe();
    init_parse3();
    init_read();
    init_record();
    init_write();
    init_upkeep();
  }
});

// tasks/usage-error.ts
var UsageError;
var init_usage_error = __esm({
  "tasks/usage-error.ts"() {
    "use strict";
    UsageError = class extends Error {
      name = "UsageError";
    };
  }
});

// symbolicator/formats.ts
var init_formats = __esm({
  "symbolicator/formats.ts"() {
    "use strict";
  }
});

// symbolicator/interface.ts
var INTERFACE_VERSION;
var init_interface = __esm({
  "symbolicator/interface.ts"() {
    "use strict";
    INTERFACE_VERSION = 1;
  }
});

// symbolicator/is-gzip.ts
function isGzip(head) {
  return head[0] === 31 && head[1] === 139;
}
var init_is_gzip = __esm({
  "symbolicator/is-gzip.ts"() {
    "use strict";
  }
});

// symbolicator/plain-text.ts
function plainText(text3) {
  return text3.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escape).replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=\[|vso\[)/g, "## ").replace(/TEST-UNEXPECTED-/g, "TEST_UNEXPECTED_").replace(/(PERFHERDER_DATA|TinderboxPrint):/g, "$1_:");
}
function escape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
var init_plain_text = __esm({
  "symbolicator/plain-text.ts"() {
    "use strict";
  }
});

// symbolicator/result.ts
function finding(code2, message) {
  return { code: code2, severity: SEVERITIES[code2], message };
}
function failedResult(code2, message) {
  return { status: "failed", findings: [finding(code2, message)], libraries: [], written: false };
}
var SEVERITIES;
var init_result = __esm({
  "symbolicator/result.ts"() {
    "use strict";
    SEVERITIES = {
      unreadable: "error",
      "unsupported-format": "error",
      "server-failed": "error",
      "write-failed": "error",
      "symbols-missing": "warning",
      "unwind-failed": "warning",
      empty: "warning",
      "js-frames-missing": "note"
    };
  }
});

// symbolicator/quality/thresholds.ts
var DEFAULT_THRESHOLDS;
var init_thresholds = __esm({
  "symbolicator/quality/thresholds.ts"() {
    "use strict";
    DEFAULT_THRESHOLDS = {
      noSymbol: 0.8,
      unresolvedLeaf: 0.85,
      unresolvedProgram: 0.25,
      unresolvedSystem: 0.6,
      brokenStack: 0.3,
      jsFramesMissing: 0.2
    };
  }
});

// symbolicator/limits.ts
var MIB, MAX_TOKEN_BYTES, MAX_CAPTURED_BYTES, MAX_PARSED_BYTES, MAX_UNPACKED_BYTES, MAX_GZIP_RATIO, GZIP_RATIO_FROM_BYTES, TOO_DENSE, isTooDense;
var init_limits = __esm({
  "symbolicator/limits.ts"() {
    "use strict";
    MIB = 2 ** 20;
    MAX_TOKEN_BYTES = 128 * MIB;
    MAX_CAPTURED_BYTES = 1536 * MIB;
    MAX_PARSED_BYTES = 500 * MIB;
    MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
    MAX_GZIP_RATIO = 400;
    GZIP_RATIO_FROM_BYTES = 1024 * MIB;
    TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;
    isTooDense = (packed, unpacked) => unpacked > GZIP_RATIO_FROM_BYTES && unpacked > packed * MAX_GZIP_RATIO;
  }
});

// symbolicator/sources/checkout.ts
var init_checkout = __esm({
  "symbolicator/sources/checkout.ts"() {
    "use strict";
  }
});

// symbolicator/sources/build-paths.ts
var init_build_paths = __esm({
  "symbolicator/sources/build-paths.ts"() {
    "use strict";
  }
});

// symbolicator/sources/repository.ts
function nameRepository(repo) {
  const saysHg = /^hg:/.test(repo);
  const [first, ...rest] = repo.trim().replace(/^(hg|git):(?!\/\/)/, "").replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d*)?/i, "$1").replace(/^(?:[^/]*@)?([^/:]+):/, "$1/").replace(/(\.git)?\/*$/, "").split("/");
  const isShort = !first.includes(".") && rest.length === 1 && !repo.includes(":");
  const host = isShort ? "github.com" : first.toLowerCase().replace(/^www\./, "");
  const path53 = (isShort ? [first, ...rest] : rest).join("/");
  if (path53 === "" || UNSAFE.test(path53)) return void 0;
  if (saysHg || /^hg[.-]/.test(host)) return `hg:${host}/${path53}`;
  return host === "github.com" || host.endsWith(".googlesource.com") ? `git:${host}/${path53}` : void 0;
}
function parseRepositoryPath(filename) {
  const [vcs, repo, path53, rev, ...rest] = filename.split(":");
  if (vcs !== "git" && vcs !== "hg" || rev === void 0 || rest.length > 0) return void 0;
  return { repository: `${vcs}:${repo}`, path: path53, rev };
}
var UNSAFE;
var init_repository = __esm({
  "symbolicator/sources/repository.ts"() {
    "use strict";
    UNSAFE = /[:?#%]/;
  }
});

// symbolicator/index.ts
var init_symbolicator = __esm({
  "symbolicator/index.ts"() {
    "use strict";
    init_formats();
    init_interface();
    init_is_gzip();
    init_plain_text();
    init_result();
    init_thresholds();
    init_limits();
    init_checkout();
    init_build_paths();
    init_repository();
  }
});

// tasks/system/processes.ts
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs12.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error2) {
    return error2.code === "EPERM";
  }
}
function commandLineOf(pid) {
  try {
    if (process.platform === "linux") return (0, import_node_fs12.readFileSync)(`/proc/${pid}/cmdline`, "utf8");
    if (process.platform === "win32") return "";
    return (0, import_node_child_process2.execFileSync)("ps", ["-ww", "-o", "command=", "-p", String(pid)], { encoding: "utf8" });
  } catch {
    return "";
  }
}
var import_node_child_process2, import_node_fs12;
var init_processes = __esm({
  "tasks/system/processes.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    import_node_fs12 = require("node:fs");
  }
});

// tasks/system/leftovers.ts
function machineTag() {
  let namespace = "";
  try {
    namespace = (0, import_node_fs13.readlinkSync)("/proc/self/ns/pid");
  } catch {
  }
  const text3 = Buffer.from((0, import_node_os3.hostname)() + namespace);
  return text3.reduce((hash, byte) => hash * 31 + byte >>> 0, 0).toString(36);
}
function temporaryName() {
  machine ??= machineTag();
  return `profsym-tmp1-${machine}-${process.pid}-${Math.floor(Math.random() * 2 ** 48).toString(36)}`;
}
function isTemporaryName(name2) {
  return TEMPORARY_NAME.test(name2);
}
function findLeftovers(dir) {
  try {
    return (0, import_node_fs13.readdirSync)(dir).filter(isTemporaryName).map((name2) => import_node_path28.default.join(dir, name2)).filter(isAbandoned);
  } catch {
    return [];
  }
}
function isAbandoned(file) {
  const [, owner, pid] = TEMPORARY_NAME.exec(import_node_path28.default.basename(file));
  const stats = (0, import_node_fs13.lstatSync)(file, { throwIfNoEntry: false });
  if (!stats || stats.isSymbolicLink() || stats.uid !== (process.getuid?.() ?? stats.uid)) return false;
  machine ??= machineTag();
  return owner === machine ? !isRunning(Number(pid)) : Date.now() - stats.mtimeMs > WEEK_MS;
}
var import_node_fs13, import_node_os3, import_node_path28, TEMPORARY_NAME, WEEK_MS, machine;
var init_leftovers = __esm({
  "tasks/system/leftovers.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    import_node_os3 = require("node:os");
    import_node_path28 = __toESM(require("node:path"));
    init_processes();
    TEMPORARY_NAME = /^\.?profsym-tmp1-([0-9a-z]+)-(\d+)-[0-9a-z]+$/;
    WEEK_MS = 7 * 24 * 3600 * 1e3;
  }
});

// tasks/system/atomic-file.ts
function isSpecialFile(file) {
  if (import_node_path29.default.dirname(import_node_path29.default.resolve(file)) === "/dev") return true;
  try {
    const stats = (0, import_node_fs14.statSync)(file);
    return !stats.isFile() && !stats.isDirectory();
  } catch {
    return false;
  }
}
function tempBeside(target) {
  if (isSpecialFile(target)) throw new UsageError(`${target} is a device or a pipe, not a plain file.`);
  const dir = import_node_path29.default.dirname(import_node_path29.default.resolve(target));
  (0, import_node_fs14.mkdirSync)(dir, { recursive: true });
  if (!swept.has(dir)) {
    swept.add(dir);
    for (const file of findLeftovers(dir).filter((file2) => import_node_path29.default.basename(file2).startsWith("."))) {
      (0, import_node_fs14.rmSync)(file, { force: true });
    }
  }
  return import_node_path29.default.join(dir, `.${temporaryName()}`);
}
async function moveIntoPlace(temp, target) {
  await prepareToReplace(temp, target);
  await renamePatiently(temp, target);
}
async function prepareToReplace(temp, target) {
  const old = await (0, import_promises22.stat)(target).catch(() => void 0);
  if (!old?.isFile()) return;
  await (0, import_promises22.chmod)(temp, 384).catch(() => {
  });
  const file = await (0, import_promises22.open)(temp, "r+");
  try {
    await file.datasync();
    await file.chown(old.uid, old.gid).catch(() => {
    });
    await file.chmod(old.mode).catch(() => {
    });
  } finally {
    await file.close();
  }
}
async function renamePatiently(from, to2) {
  for (let attempt2 = 1; ; attempt2++) {
    try {
      return (0, import_node_fs14.renameSync)(from, to2);
    } catch (error2) {
      const held = /^(EPERM|EACCES|EBUSY)$/.test(error2.code ?? "");
      if (process.platform !== "win32" || !held || attempt2 === 10) throw error2;
      await (0, import_promises23.setTimeout)(50 * attempt2);
      await (0, import_promises22.chmod)(to2, 384).catch(() => {
      });
    }
  }
}
async function replaceFile(target, write) {
  const temp = tempBeside(target);
  try {
    await write(temp);
    await moveIntoPlace(temp, target);
  } catch (error2) {
    await discard(temp);
    throw error2;
  }
}
function writeFileAtomically(target, data) {
  return replaceFile(target, (temp) => (0, import_promises22.writeFile)(temp, data));
}
function discard(temp) {
  return (0, import_promises22.rm)(temp, { force: true, recursive: true, maxRetries: 3 }).catch(() => {
  });
}
var import_node_fs14, import_promises22, import_node_path29, import_promises23, swept;
var init_atomic_file = __esm({
  "tasks/system/atomic-file.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_promises22 = require("node:fs/promises");
    import_node_path29 = __toESM(require("node:path"));
    import_promises23 = require("node:timers/promises");
    init_usage_error();
    init_leftovers();
    swept = /* @__PURE__ */ new Set();
  }
});

// tasks/report/browser/flame-graph.ts
function drawFlameGraph(holder, graph, names) {
  const ROW_HEIGHT = 19;
  const levels = Math.max(...graph.filter((_2, index) => index % 3 === 1)) + 1;
  const HELP = `${levels} rows. Click a box to zoom. Or use the arrow keys, Enter to zoom and Escape to zoom out.`;
  const KINDS = { inline: "inlined", js: "JavaScript", label: "a label" };
  function add(parent, tag, attributes) {
    const element = parent.appendChild(document.createElement(tag));
    for (const [name2, value] of Object.entries(attributes)) element.setAttribute(name2, value);
    return element;
  }
  const tree = add(holder, "div", { role: "tree", tabindex: "0", "aria-label": "Flame graph" });
  const canvas = add(tree, "div", { role: "none" });
  const caption = add(holder, "p", { class: "hint" });
  caption.textContent = HELP;
  const boxes = [];
  const lastAtDepth = [];
  for (let i = 0; i < graph.length; i += 3) {
    const [[name2, kind, library], depth, width] = [names[graph[i]], graph[i + 1], graph[i + 2]];
    const caller = lastAtDepth[depth - 1];
    const before = lastAtDepth[depth];
    const start = before && before.caller === caller ? before.start + before.width : caller?.start ?? 0;
    const notes = [KINDS[kind], kind !== "unresolved" && library && `in ${library}`].filter(Boolean).join(", ");
    const text3 = `${(width / 100).toFixed(1)}% ${name2}${notes && ` (${notes})`}`;
    const id = `box-${holder.getAttribute("data-graph")}-${i}`;
    const element = add(canvas, "div", { id, role: "treeitem", class: kind, title: text3 });
    element.ariaLevel = String(depth + 1);
    element.ariaLabel = text3;
    element.textContent = name2;
    element.style.top = `${depth * ROW_HEIGHT}px`;
    boxes.push(lastAtDepth[depth] = { element, caption: text3, depth, start, width, caller });
  }
  let zoomed;
  function zoom(to2) {
    zoomed = to2;
    const { start, width } = to2 ?? { start: 0, width: 1e4 };
    const above = /* @__PURE__ */ new Set();
    for (let box = to2; box; box = box.caller) above.add(box);
    const below = /* @__PURE__ */ new Set([to2]);
    let rows = 0;
    for (const box of boxes) {
      if (below.has(box.caller)) below.add(box);
      const { element } = box;
      element.hidden = !above.has(box) && !below.has(box);
      if (element.hidden) continue;
      element.style.left = above.has(box) ? "0" : `${(box.start - start) / width * 100}%`;
      element.style.width = above.has(box) ? "100%" : `${box.width / width * 100}%`;
      rows = Math.max(rows, box.depth + 1);
    }
    canvas.style.height = `${rows * ROW_HEIGHT}px`;
  }
  let selected = boxes[0];
  function select(box = selected) {
    selected.element.ariaSelected = null;
    selected = box;
    box.element.ariaSelected = "true";
    tree.setAttribute("aria-activedescendant", box.element.id);
    caption.textContent = box.caption;
  }
  const boxAt = (event) => boxes.find((box) => box.element === event.target);
  tree.addEventListener("focus", () => select());
  tree.addEventListener("mouseover", (event) => caption.textContent = boxAt(event)?.caption ?? HELP);
  tree.addEventListener("mouseleave", () => caption.textContent = HELP);
  tree.addEventListener("click", (event) => {
    const box = boxAt(event);
    select(box);
    zoom(box === zoomed ? void 0 : box);
  });
  tree.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const row2 = boxes.filter((box) => box.depth === selected.depth && !box.element.hidden);
    if (event.key === "ArrowUp") select(selected.caller);
    else if (event.key === "ArrowDown")
      select(boxes.find((box) => box.caller === selected && !box.element.hidden));
    else if (event.key === "ArrowLeft") select(row2[row2.indexOf(selected) - 1]);
    else if (event.key === "ArrowRight") select(row2[row2.indexOf(selected) + 1]);
    else if (event.key === "Enter" || event.key === " ") zoom(selected === zoomed ? void 0 : selected);
    else if (event.key === "Escape") zoom(void 0);
    else return;
    event.preventDefault();
    selected.element.scrollIntoView({ block: "nearest" });
  });
  zoom(void 0);
}
var init_flame_graph = __esm({
  "tasks/report/browser/flame-graph.ts"() {
    "use strict";
  }
});

// tasks/report/browser/start-page.ts
function startPage(draw) {
  const profiles = [...document.querySelectorAll(".profile")];
  const form = document.querySelector("#filter");
  const search = document.querySelector("#filter [type=search]");
  let flames;
  const observer = new IntersectionObserver(
    (entries) => entries.filter((entry) => entry.isIntersecting).forEach(({ target }) => drawOnce(target)),
    { rootMargin: "2000px" }
  );
  const waiting = new Set(document.querySelectorAll(".flame"));
  waiting.forEach((holder) => observer.observe(holder));
  function drawOnce(holder) {
    if (!holder || !waiting.delete(holder)) return;
    observer.unobserve(holder);
    flames ??= JSON.parse(document.querySelector("#flames").textContent);
    draw(holder, flames.graphs[Number(holder.getAttribute("data-graph"))], flames.names);
  }
  let texts;
  function filter() {
    const fields = new FormData(form);
    const tag = String(fields.get("tag"));
    const words2 = String(fields.get("words")).toLowerCase().split(/\s+/);
    texts ??= profiles.map(
      (profile) => [...profile.querySelectorAll(".name, .finding")].map((part) => part.textContent.toLowerCase()).join("\n")
    );
    profiles.forEach((profile, index) => {
      const matches = words2.every((word) => texts[index].includes(word));
      profile.hidden = !matches || tag !== "" && !profile.dataset.tags.split(" ").includes(tag);
    });
    const shown = profiles.filter((profile) => !profile.hidden).length;
    document.querySelector("#shown").textContent = shown < profiles.length ? `Showing ${shown} of ${profiles.length} profiles.` : "";
  }
  function step(by) {
    const shown = profiles.filter((profile) => !profile.hidden);
    const at2 = shown.findIndex((profile) => profile.contains(document.activeElement));
    shown[at2 < 0 ? 0 : at2 + by]?.querySelector("summary")?.focus();
  }
  if (form) {
    form.hidden = false;
    form.addEventListener("input", filter);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      step(1);
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === search) return;
    const onRow = event.target.matches(".profile > summary");
    if (event.key === "/" && search) search.focus();
    else if (event.key === "j" || onRow && event.key === "ArrowDown") step(1);
    else if (event.key === "k" || onRow && event.key === "ArrowUp") step(-1);
    else return;
    event.preventDefault();
  });
  function followLink() {
    const linked = profiles.find((profile) => `#${profile.id}` === location.hash);
    if (!linked) return;
    profiles.forEach((profile) => profile.open = profile === linked);
    linked.scrollIntoView();
  }
  addEventListener("hashchange", followLink);
  followLink();
}
var init_start_page = __esm({
  "tasks/report/browser/start-page.ts"() {
    "use strict";
  }
});

// tasks/report/browser/index.ts
var browser_exports = {};
__export(browser_exports, {
  drawFlameGraph: () => drawFlameGraph,
  startPage: () => startPage
});
var init_browser = __esm({
  "tasks/report/browser/index.ts"() {
    "use strict";
    init_flame_graph();
    init_start_page();
  }
});

// tasks/system/errors.ts
function errorText(error2) {
  const { code: code2 = "", errno, path: path53, message = String(error2) } = error2 ?? {};
  const cause = CAUSES[code2] ?? (path53 && errno && (0, import_node_util.getSystemErrorMap)().get(errno)?.[1]);
  return cause ? `${cause} (${code2})` : message.replace(/\.$/, "");
}
function isDiskFull(error2) {
  return /^(ENOSPC|EDQUOT|EFBIG)$/.test(error2?.code ?? "");
}
var import_node_util, CAUSES;
var init_errors2 = __esm({
  "tasks/system/errors.ts"() {
    "use strict";
    import_node_util = require("node:util");
    CAUSES = {
      EDQUOT: "the disk quota is used up",
      EFBIG: "the file is larger than the system allows",
      EISDIR: "it is a folder",
      ELOOP: "its symbolic links form a loop",
      ENOENT: "it does not exist",
      ENOSPC: "the disk is full",
      ENOTDIR: "a part of its path is not a folder",
      EPERM: "permission denied",
      EACCES: "permission denied",
      EROFS: "the file system is read-only"
    };
  }
});

// tasks/system/work-dir.ts
function makeWorkDir() {
  const parent = import_node_path32.default.resolve((0, import_node_os4.tmpdir)());
  findLeftovers(parent).forEach(clear);
  const dir = import_node_path32.default.join(parent, temporaryName());
  try {
    (0, import_node_fs16.mkdirSync)(dir, { mode: 448 });
  } catch (error2) {
    throw new UsageError(
      `Can't make a temporary folder in ${parent}: ${errorText(error2)}. Set TMPDIR (TEMP on Windows) to a writable folder.`
    );
  }
  const remove2 = () => {
    process.off("exit", remove2);
    clear(dir);
  };
  process.on("exit", remove2);
  return { path: dir, remove: remove2 };
}
async function withWorkDir(work) {
  const dir = makeWorkDir();
  try {
    return await work(dir.path);
  } finally {
    dir.remove();
  }
}
function recordChild(dir, child) {
  while (!isTemporaryName(import_node_path32.default.basename(dir))) {
    if (dir === import_node_path32.default.dirname(dir)) return;
    dir = import_node_path32.default.dirname(dir);
  }
  if (child.pid === void 0) return;
  const record2 = import_node_path32.default.join(dir, `${child.pid}.pid`);
  try {
    (0, import_node_fs16.writeFileSync)(record2, "");
    child.once("exit", () => (0, import_node_fs16.rmSync)(record2, { force: true }));
  } catch {
  }
}
function clear(dir) {
  try {
    for (const name2 of (0, import_node_fs16.readdirSync)(dir).filter((name3) => /^\d+\.pid$/.test(name3))) {
      const pid = parseInt(name2);
      if (commandLineOf(pid).includes(import_node_path32.default.basename(dir))) process.kill(pid, "SIGKILL");
    }
  } catch {
  }
  try {
    (0, import_node_fs16.rmSync)(dir, { recursive: true, force: true, maxRetries: 5 });
  } catch {
  }
}
var import_node_fs16, import_node_os4, import_node_path32;
var init_work_dir = __esm({
  "tasks/system/work-dir.ts"() {
    "use strict";
    import_node_fs16 = require("node:fs");
    import_node_os4 = require("node:os");
    import_node_path32 = __toESM(require("node:path"));
    init_usage_error();
    init_errors2();
    init_leftovers();
    init_processes();
  }
});

// node_modules/pend/index.js
var require_pend = __commonJS({
  "node_modules/pend/index.js"(exports2, module2) {
    module2.exports = Pend;
    function Pend() {
      this.pending = 0;
      this.max = Infinity;
      this.listeners = [];
      this.waiting = [];
      this.error = null;
    }
    Pend.prototype.go = function(fn) {
      if (this.pending < this.max) {
        pendGo(this, fn);
      } else {
        this.waiting.push(fn);
      }
    };
    Pend.prototype.wait = function(cb) {
      if (this.pending === 0) {
        cb(this.error);
      } else {
        this.listeners.push(cb);
      }
    };
    Pend.prototype.hold = function() {
      return pendHold(this);
    };
    function pendHold(self) {
      self.pending += 1;
      var called = false;
      return onCb;
      function onCb(err2) {
        if (called) throw new Error("callback called twice");
        called = true;
        self.error = self.error || err2;
        self.pending -= 1;
        if (self.waiting.length > 0 && self.pending < self.max) {
          pendGo(self, self.waiting.shift());
        } else if (self.pending === 0) {
          var listeners = self.listeners;
          self.listeners = [];
          listeners.forEach(cbListener);
        }
      }
      function cbListener(listener) {
        listener(self.error);
      }
    }
    function pendGo(self, fn) {
      fn(pendHold(self));
    }
  }
});

// node_modules/yauzl/fd-slicer.js
var require_fd_slicer = __commonJS({
  "node_modules/yauzl/fd-slicer.js"(exports2) {
    var fs5 = require("fs");
    var util = require("util");
    var stream = require("stream");
    var Readable = stream.Readable;
    var PassThrough = stream.PassThrough;
    var Pend = require_pend();
    var EventEmitter = require("events").EventEmitter;
    exports2.BufferSlicer = BufferSlicer;
    exports2.FdSlicer = FdSlicer;
    util.inherits(FdSlicer, EventEmitter);
    function FdSlicer(fd) {
      EventEmitter.call(this);
      this.fd = fd;
      this.pend = new Pend();
      this.pend.max = 1;
      this.refCount = 0;
    }
    FdSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      var self = this;
      self.pend.go(function(cb) {
        fs5.read(self.fd, buffer, offset, length, position, function(err2, bytesRead, buffer2) {
          cb();
          callback(err2, bytesRead, buffer2);
        });
      });
    };
    FdSlicer.prototype.createReadStream = function(options2) {
      return new ReadStream(this, options2);
    };
    FdSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    FdSlicer.prototype.unref = function() {
      var self = this;
      self.refCount -= 1;
      if (self.refCount < 0) throw new Error("invalid unref");
      if (self.refCount > 0) return;
      fs5.close(self.fd, onCloseDone);
      function onCloseDone(err2) {
        if (err2) {
          self.emit("error", err2);
        } else {
          self.emit("close");
        }
      }
    };
    util.inherits(ReadStream, Readable);
    function ReadStream(context, options2) {
      options2 = options2 || {};
      Readable.call(this, options2);
      this.context = context;
      this.context.ref();
      this.start = options2.start || 0;
      this.endOffset = options2.end;
      this.pos = this.start;
    }
    ReadStream.prototype._read = function(n) {
      var self = this;
      var toRead = Math.min(self._readableState.highWaterMark, n);
      if (self.endOffset != null) {
        toRead = Math.min(toRead, self.endOffset - self.pos);
      }
      if (toRead <= 0) {
        self.push(null);
        this._cleanup();
        return;
      }
      self.context.pend.go(function(cb) {
        var buffer = Buffer.allocUnsafe(toRead);
        fs5.read(self.context.fd, buffer, 0, toRead, self.pos, function(err2, bytesRead) {
          if (err2) {
            self.destroy(err2);
          } else if (bytesRead === 0) {
            self.push(null);
            self._cleanup();
          } else {
            self.pos += bytesRead;
            self.push(buffer.slice(0, bytesRead));
          }
          cb();
        });
      });
    };
    ReadStream.prototype._destroy = function(err2, cb) {
      this._cleanup();
      cb(err2);
    };
    ReadStream.prototype._cleanup = function() {
      if (this.context != null) {
        this.context.unref();
        this.context = null;
      }
    };
    util.inherits(BufferSlicer, EventEmitter);
    function BufferSlicer(buffer) {
      EventEmitter.call(this);
      this.refCount = 0;
      this.buffer = buffer;
    }
    BufferSlicer.prototype.read = function(buffer, offset, length, position, callback) {
      if (!(0 <= offset && offset <= buffer.length)) throw new RangeError("offset outside buffer: 0 <= " + offset + " <= " + buffer.length);
      if (position < 0) throw new RangeError("position is negative: " + position);
      if (offset + length > buffer.length) {
        length = buffer.length - offset;
      }
      if (position + length > this.buffer.length) {
        length = this.buffer.length - position;
      }
      if (length <= 0) {
        setImmediate(function() {
          callback(null, 0);
        });
        return;
      }
      this.buffer.copy(buffer, offset, position, position + length);
      setImmediate(function() {
        callback(null, length);
      });
    };
    BufferSlicer.prototype.createReadStream = function(options2) {
      options2 = options2 || {};
      var readStream = new PassThrough(options2);
      readStream.start = options2.start || 0;
      readStream.endOffset = options2.end;
      readStream.pos = readStream.endOffset || this.buffer.length;
      var entireSlice = this.buffer.slice(readStream.start, readStream.pos);
      var maxChunkSize = 65536;
      var offset = 0;
      while (true) {
        var nextOffset = offset + maxChunkSize;
        if (nextOffset >= entireSlice.length) {
          if (offset < entireSlice.length) {
            readStream.write(entireSlice.slice(offset, entireSlice.length));
          }
          break;
        }
        readStream.write(entireSlice.slice(offset, nextOffset));
        offset = nextOffset;
      }
      readStream.end();
      return readStream;
    };
    BufferSlicer.prototype.ref = function() {
      this.refCount += 1;
    };
    BufferSlicer.prototype.unref = function() {
      this.refCount -= 1;
      if (this.refCount < 0) {
        throw new Error("invalid unref");
      }
    };
  }
});

// node_modules/yauzl/crc32.js
var require_crc32 = __commonJS({
  "node_modules/yauzl/crc32.js"(exports2, module2) {
    var CRC_TABLE = new Int32Array([
      0,
      1996959894,
      3993919788,
      2567524794,
      124634137,
      1886057615,
      3915621685,
      2657392035,
      249268274,
      2044508324,
      3772115230,
      2547177864,
      162941995,
      2125561021,
      3887607047,
      2428444049,
      498536548,
      1789927666,
      4089016648,
      2227061214,
      450548861,
      1843258603,
      4107580753,
      2211677639,
      325883990,
      1684777152,
      4251122042,
      2321926636,
      335633487,
      1661365465,
      4195302755,
      2366115317,
      997073096,
      1281953886,
      3579855332,
      2724688242,
      1006888145,
      1258607687,
      3524101629,
      2768942443,
      901097722,
      1119000684,
      3686517206,
      2898065728,
      853044451,
      1172266101,
      3705015759,
      2882616665,
      651767980,
      1373503546,
      3369554304,
      3218104598,
      565507253,
      1454621731,
      3485111705,
      3099436303,
      671266974,
      1594198024,
      3322730930,
      2970347812,
      795835527,
      1483230225,
      3244367275,
      3060149565,
      1994146192,
      31158534,
      2563907772,
      4023717930,
      1907459465,
      112637215,
      2680153253,
      3904427059,
      2013776290,
      251722036,
      2517215374,
      3775830040,
      2137656763,
      141376813,
      2439277719,
      3865271297,
      1802195444,
      476864866,
      2238001368,
      4066508878,
      1812370925,
      453092731,
      2181625025,
      4111451223,
      1706088902,
      314042704,
      2344532202,
      4240017532,
      1658658271,
      366619977,
      2362670323,
      4224994405,
      1303535960,
      984961486,
      2747007092,
      3569037538,
      1256170817,
      1037604311,
      2765210733,
      3554079995,
      1131014506,
      879679996,
      2909243462,
      3663771856,
      1141124467,
      855842277,
      2852801631,
      3708648649,
      1342533948,
      654459306,
      3188396048,
      3373015174,
      1466479909,
      544179635,
      3110523913,
      3462522015,
      1591671054,
      702138776,
      2966460450,
      3352799412,
      1504918807,
      783551873,
      3082640443,
      3233442989,
      3988292384,
      2596254646,
      62317068,
      1957810842,
      3939845945,
      2647816111,
      81470997,
      1943803523,
      3814918930,
      2489596804,
      225274430,
      2053790376,
      3826175755,
      2466906013,
      167816743,
      2097651377,
      4027552580,
      2265490386,
      503444072,
      1762050814,
      4150417245,
      2154129355,
      426522225,
      1852507879,
      4275313526,
      2312317920,
      282753626,
      1742555852,
      4189708143,
      2394877945,
      397917763,
      1622183637,
      3604390888,
      2714866558,
      953729732,
      1340076626,
      3518719985,
      2797360999,
      1068828381,
      1219638859,
      3624741850,
      2936675148,
      906185462,
      1090812512,
      3747672003,
      2825379669,
      829329135,
      1181335161,
      3412177804,
      3160834842,
      628085408,
      1382605366,
      3423369109,
      3138078467,
      570562233,
      1426400815,
      3317316542,
      2998733608,
      733239954,
      1555261956,
      3268935591,
      3050360625,
      752459403,
      1541320221,
      2607071920,
      3965973030,
      1969922972,
      40735498,
      2617837225,
      3943577151,
      1913087877,
      83908371,
      2512341634,
      3803740692,
      2075208622,
      213261112,
      2463272603,
      3855990285,
      2094854071,
      198958881,
      2262029012,
      4057260610,
      1759359992,
      534414190,
      2176718541,
      4139329115,
      1873836001,
      414664567,
      2282248934,
      4279200368,
      1711684554,
      285281116,
      2405801727,
      4167216745,
      1634467795,
      376229701,
      2685067896,
      3608007406,
      1308918612,
      956543938,
      2808555105,
      3495958263,
      1231636301,
      1047427035,
      2932959818,
      3654703836,
      1088359270,
      936918e3,
      2847714899,
      3736837829,
      1202900863,
      817233897,
      3183342108,
      3401237130,
      1404277552,
      615818150,
      3134207493,
      3453421203,
      1423857449,
      601450431,
      3009837614,
      3294710456,
      1567103746,
      711928724,
      3020668471,
      3272380065,
      1510334235,
      755167117
    ]);
    function crc324(buf) {
      let crc = -1;
      for (let x of buf) {
        crc = CRC_TABLE[(crc ^ x) & 255] ^ crc >>> 8;
      }
      return (crc ^ -1) >>> 0;
    }
    module2.exports = crc324;
  }
});

// node_modules/yauzl/index.js
var require_yauzl = __commonJS({
  "node_modules/yauzl/index.js"(exports2) {
    var fs5 = require("fs");
    var zlib = require("zlib");
    var fd_slicer = require_fd_slicer();
    var util = require("util");
    var EventEmitter = require("events").EventEmitter;
    var Transform = require("stream").Transform;
    var PassThrough = require("stream").PassThrough;
    var Writable = require("stream").Writable;
    var crc324 = typeof zlib.crc32 === "function" ? zlib.crc32 : require_crc32();
    exports2.open = open9;
    exports2.fromFd = fromFd;
    exports2.fromBuffer = fromBuffer;
    exports2.fromRandomAccessReader = fromRandomAccessReader;
    exports2.openPromise = openPromise2;
    exports2.fromFdPromise = fromFdPromise;
    exports2.fromBufferPromise = fromBufferPromise;
    exports2.fromRandomAccessReaderPromise = fromRandomAccessReaderPromise2;
    exports2.dosDateTimeToDate = dosDateTimeToDate;
    exports2.getFileNameLowLevel = getFileNameLowLevel2;
    exports2.validateFileName = validateFileName;
    exports2.parseExtraFields = parseExtraFields;
    exports2.ZipFile = ZipFile;
    exports2.Entry = Entry;
    exports2.LocalFileHeader = LocalFileHeader;
    exports2.RandomAccessReader = RandomAccessReader2;
    function openPromise2(path53, options2) {
      return new Promise((resolve, reject) => {
        open9(path53, { ...options2, lazyEntries: true }, function(err2, zipfile) {
          if (err2) return reject(err2);
          resolve(zipfile);
        });
      });
    }
    function fromFdPromise(fd, options2) {
      return new Promise((resolve, reject) => {
        fromFd(fd, { ...options2, lazyEntries: true }, function(err2, zipfile) {
          if (err2) return reject(err2);
          resolve(zipfile);
        });
      });
    }
    function fromBufferPromise(buffer, options2) {
      return new Promise((resolve, reject) => {
        fromBuffer(buffer, { ...options2, lazyEntries: true }, function(err2, zipfile) {
          if (err2) return reject(err2);
          resolve(zipfile);
        });
      });
    }
    function fromRandomAccessReaderPromise2(reader, totalSize, options2) {
      return new Promise((resolve, reject) => {
        fromRandomAccessReader(reader, totalSize, { ...options2, lazyEntries: true }, function(err2, zipfile) {
          if (err2) return reject(err2);
          resolve(zipfile);
        });
      });
    }
    function open9(path53, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs5.open(path53, "r", function(err2, fd) {
        if (err2) return callback(err2);
        fromFd(fd, options2, function(err3, zipfile) {
          if (err3) fs5.close(fd, defaultCallback);
          callback(err3, zipfile);
        });
      });
    }
    function fromFd(fd, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      fs5.fstat(fd, function(err2, stats) {
        if (err2) return callback(err2);
        var reader = new fd_slicer.FdSlicer(fd);
        fromRandomAccessReader(reader, stats.size, options2, callback);
      });
    }
    function fromBuffer(buffer, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      options2.autoClose = false;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      var reader = new fd_slicer.BufferSlicer(buffer);
      fromRandomAccessReader(reader, buffer.length, options2, callback);
    }
    function fromRandomAccessReader(reader, totalSize, options2, callback) {
      if (typeof options2 === "function") {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      if (options2.autoClose == null) options2.autoClose = true;
      if (options2.lazyEntries == null) options2.lazyEntries = false;
      if (options2.decodeStrings == null) options2.decodeStrings = true;
      var decodeStrings = !!options2.decodeStrings;
      if (options2.validateEntrySizes == null) options2.validateEntrySizes = true;
      if (options2.strictFileNames == null) options2.strictFileNames = false;
      if (callback == null) callback = defaultCallback;
      if (typeof totalSize !== "number") throw new Error("expected totalSize parameter to be a number");
      if (totalSize > Number.MAX_SAFE_INTEGER) {
        throw new Error("zip file too large. only file sizes up to 2^52 are supported due to JavaScript's Number type being an IEEE 754 double.");
      }
      reader.ref();
      var eocdrWithoutCommentSize = 22;
      var zip64EocdlSize = 20;
      var maxCommentSize = 65535;
      var bufferSize = Math.min(zip64EocdlSize + eocdrWithoutCommentSize + maxCommentSize, totalSize);
      var buffer = newBuffer(bufferSize);
      var bufferReadStart = totalSize - buffer.length;
      readAndAssertNoEof(reader, buffer, 0, bufferSize, bufferReadStart, function(err2) {
        if (err2) return callback(err2);
        for (var i = bufferSize - eocdrWithoutCommentSize; i >= 0; i -= 1) {
          if (buffer.readUInt32LE(i) !== 101010256) continue;
          var eocdrBuffer = buffer.subarray(i);
          var diskNumber = eocdrBuffer.readUInt16LE(4);
          var entryCount = eocdrBuffer.readUInt16LE(10);
          var centralDirectoryOffset = eocdrBuffer.readUInt32LE(16);
          var commentLength = eocdrBuffer.readUInt16LE(20);
          var expectedCommentLength = eocdrBuffer.length - eocdrWithoutCommentSize;
          if (commentLength !== expectedCommentLength) {
            return callback(new Error("Invalid comment length. Expected: " + expectedCommentLength + ". Found: " + commentLength + ". Are there extra bytes at the end of the file? Or is the end of central dir signature `PK\u263A\u263B` in the comment?"));
          }
          var comment = decodeStrings ? decodeBuffer(eocdrBuffer.subarray(22), false) : eocdrBuffer.subarray(22);
          if (i - zip64EocdlSize >= 0 && buffer.readUInt32LE(i - zip64EocdlSize) === 117853008) {
            var zip64EocdlBuffer = buffer.subarray(i - zip64EocdlSize, i - zip64EocdlSize + zip64EocdlSize);
            var zip64EocdrOffset = readUInt64LE(zip64EocdlBuffer, 8);
            var zip64EocdrBuffer = newBuffer(56);
            return readAndAssertNoEof(reader, zip64EocdrBuffer, 0, zip64EocdrBuffer.length, zip64EocdrOffset, function(err3) {
              if (err3) return callback(err3);
              if (zip64EocdrBuffer.readUInt32LE(0) !== 101075792) {
                return callback(new Error("invalid zip64 end of central directory record signature"));
              }
              diskNumber = zip64EocdrBuffer.readUInt32LE(16);
              if (diskNumber !== 0) {
                return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
              }
              entryCount = readUInt64LE(zip64EocdrBuffer, 32);
              centralDirectoryOffset = readUInt64LE(zip64EocdrBuffer, 48);
              return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
            });
          }
          if (diskNumber !== 0) {
            return callback(new Error("multi-disk zip files are not supported: found disk number: " + diskNumber));
          }
          return callback(null, new ZipFile(reader, centralDirectoryOffset, totalSize, entryCount, comment, options2.autoClose, options2.lazyEntries, decodeStrings, options2.validateEntrySizes, options2.strictFileNames));
        }
        callback(new Error("End of central directory record signature not found. Either not a zip file, or file is truncated."));
      });
    }
    util.inherits(ZipFile, EventEmitter);
    function ZipFile(reader, centralDirectoryOffset, fileSize, entryCount, comment, autoClose, lazyEntries, decodeStrings, validateEntrySizes, strictFileNames) {
      var self = this;
      EventEmitter.call(self);
      self.reader = reader;
      self.reader.on("error", function(err2) {
        emitError(self, err2);
      });
      self.reader.once("close", function() {
        self.emit("close");
      });
      self.readEntryCursor = centralDirectoryOffset;
      self.fileSize = fileSize;
      self.entryCount = entryCount;
      self.comment = comment;
      self.entriesRead = 0;
      self.autoClose = !!autoClose;
      self.lazyEntries = !!lazyEntries;
      self.decodeStrings = !!decodeStrings;
      self.validateEntrySizes = !!validateEntrySizes;
      self.strictFileNames = !!strictFileNames;
      self.isOpen = true;
      self.emittedError = false;
      self.hasEachEntryBeenCalled = false;
      if (!self.lazyEntries) self._readEntry();
    }
    ZipFile.prototype.close = function() {
      if (!this.isOpen) return;
      this.isOpen = false;
      this.reader.unref();
    };
    function emitErrorAndAutoClose(self, err2) {
      if (self.autoClose) self.close();
      emitError(self, err2);
    }
    function emitError(self, err2) {
      if (self.emittedError) return;
      self.emittedError = true;
      self.emit("error", err2);
    }
    ZipFile.prototype.readEntry = function() {
      if (!this.lazyEntries) throw new Error("readEntry() called without lazyEntries:true");
      this._readEntry();
    };
    ZipFile.prototype._readEntry = function() {
      var self = this;
      if (self.entryCount === self.entriesRead) {
        setImmediate(function() {
          if (self.autoClose) self.close();
          if (self.emittedError) return;
          self.emit("end");
        });
        return;
      }
      if (self.emittedError) return;
      var buffer = newBuffer(46);
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err2) {
        if (err2) return emitErrorAndAutoClose(self, err2);
        if (self.emittedError) return;
        var entry = new Entry();
        var signature = buffer.readUInt32LE(0);
        if (signature !== 33639248) return emitErrorAndAutoClose(self, new Error("invalid central directory file header signature: 0x" + signature.toString(16)));
        entry.versionMadeBy = buffer.readUInt16LE(4);
        entry.versionNeededToExtract = buffer.readUInt16LE(6);
        entry.generalPurposeBitFlag = buffer.readUInt16LE(8);
        entry.compressionMethod = buffer.readUInt16LE(10);
        entry.lastModFileTime = buffer.readUInt16LE(12);
        entry.lastModFileDate = buffer.readUInt16LE(14);
        entry.crc32 = buffer.readUInt32LE(16);
        entry.compressedSize = buffer.readUInt32LE(20);
        entry.uncompressedSize = buffer.readUInt32LE(24);
        entry.fileNameLength = buffer.readUInt16LE(28);
        entry.extraFieldLength = buffer.readUInt16LE(30);
        entry.fileCommentLength = buffer.readUInt16LE(32);
        entry.internalFileAttributes = buffer.readUInt16LE(36);
        entry.externalFileAttributes = buffer.readUInt32LE(38);
        entry.relativeOffsetOfLocalHeader = buffer.readUInt32LE(42);
        if (entry.generalPurposeBitFlag & 64) return emitErrorAndAutoClose(self, new Error("strong encryption is not supported"));
        self.readEntryCursor += 46;
        buffer = newBuffer(entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength);
        readAndAssertNoEof(self.reader, buffer, 0, buffer.length, self.readEntryCursor, function(err3) {
          if (err3) return emitErrorAndAutoClose(self, err3);
          if (self.emittedError) return;
          entry.fileNameRaw = buffer.subarray(0, entry.fileNameLength);
          var fileCommentStart = entry.fileNameLength + entry.extraFieldLength;
          entry.extraFieldRaw = buffer.subarray(entry.fileNameLength, fileCommentStart);
          entry.fileCommentRaw = buffer.subarray(fileCommentStart, fileCommentStart + entry.fileCommentLength);
          try {
            entry.extraFields = parseExtraFields(entry.extraFieldRaw);
          } catch (err4) {
            return emitErrorAndAutoClose(self, err4);
          }
          if (self.decodeStrings) {
            var isUtf8 = (entry.generalPurposeBitFlag & 2048) !== 0;
            entry.fileComment = decodeBuffer(entry.fileCommentRaw, isUtf8);
            entry.fileName = getFileNameLowLevel2(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, self.strictFileNames);
            var errorMessage = validateFileName(entry.fileName);
            if (errorMessage != null) return emitErrorAndAutoClose(self, new Error(errorMessage));
          } else {
            entry.fileComment = entry.fileCommentRaw;
            entry.fileName = entry.fileNameRaw;
          }
          entry.comment = entry.fileComment;
          self.readEntryCursor += buffer.length;
          self.entriesRead += 1;
          for (var i = 0; i < entry.extraFields.length; i++) {
            var extraField = entry.extraFields[i];
            if (extraField.id !== 1) continue;
            var zip64EiefBuffer = extraField.data;
            var index = 0;
            if (entry.uncompressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include uncompressed size"));
              }
              entry.uncompressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.compressedSize === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include compressed size"));
              }
              entry.compressedSize = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            if (entry.relativeOffsetOfLocalHeader === 4294967295) {
              if (index + 8 > zip64EiefBuffer.length) {
                return emitErrorAndAutoClose(self, new Error("zip64 extended information extra field does not include relative header offset"));
              }
              entry.relativeOffsetOfLocalHeader = readUInt64LE(zip64EiefBuffer, index);
              index += 8;
            }
            break;
          }
          if (self.validateEntrySizes && entry.compressionMethod === 0) {
            var expectedCompressedSize = entry.uncompressedSize;
            if (entry.isEncrypted()) {
              expectedCompressedSize += 12;
            }
            if (entry.compressedSize !== expectedCompressedSize) {
              var msg = "compressed/uncompressed size mismatch for stored file: " + entry.compressedSize + " != " + entry.uncompressedSize;
              return emitErrorAndAutoClose(self, new Error(msg));
            }
          }
          self.emit("entry", entry);
          if (!self.lazyEntries) self._readEntry();
        });
      });
    };
    ZipFile.prototype.eachEntry = function() {
      const self = this;
      if (!self.lazyEntries) throw new Error("eachEntry() requires lazyEntries: true");
      if (self.hasEachEntryBeenCalled) throw new Error("eachEntry() must only be called once per ZipFile");
      self.hasEachEntryBeenCalled = true;
      let pendingResolveReject = null;
      self.on("entry", onEntry);
      self.on("end", onEnd);
      self.on("error", onError);
      function cleanup() {
        self.removeListener("entry", onEntry);
        self.removeListener("end", onEnd);
        self.removeListener("error", onError);
        if (self.autoClose) self.close();
      }
      function onEntry(entry) {
        let { resolve } = pendingResolveReject;
        pendingResolveReject = null;
        resolve({ value: entry });
      }
      function onEnd() {
        let { resolve } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        resolve({ done: true });
      }
      function onError(err2) {
        let { reject } = pendingResolveReject;
        pendingResolveReject = null;
        cleanup();
        reject(err2);
      }
      return {
        [Symbol.asyncIterator]() {
          return this;
        },
        next() {
          const promise = new Promise((resolve, reject) => {
            if (pendingResolveReject != null) throw new Error("next() called before previous Promise was resolved.");
            pendingResolveReject = { resolve, reject };
          });
          self.readEntry();
          return promise;
        },
        return(value) {
          cleanup();
          return Promise.resolve({ done: true, value });
        },
        throw(value) {
          cleanup();
          return Promise.reject(value);
        }
      };
    };
    ZipFile.prototype.openReadStream = function(entry, options2, callback) {
      var self = this;
      var relativeStart = 0;
      var relativeEnd = entry.compressedSize;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) {
        options2 = {};
      } else {
        if (options2.decodeFileData === false) {
          if (options2.decrypt != null) {
            throw new Error("cannot use options.decrypt when options.decodeFileData === false");
          }
          if (options2.decompress != null) {
            throw new Error("cannot use options.decompress when options.decodeFileData === false");
          }
        } else {
          if (options2.decrypt != null) {
            if (!entry.isEncrypted()) {
              throw new Error("options.decrypt can only be specified for encrypted entries. See also option decodeFileData.");
            }
            if (options2.decrypt !== false) throw new Error("invalid options.decrypt value: " + options2.decrypt);
            if (entry.isCompressed()) {
              if (options2.decompress !== false) throw new Error("entry is encrypted and compressed, and options.decompress !== false. See also option decodeFileData.");
            }
          }
          if (options2.decompress != null) {
            if (!entry.isCompressed()) {
              throw new Error("options.decompress can only be specified for compressed entries. See also option decodeFileData.");
            }
            if (!(options2.decompress === false || options2.decompress === true)) {
              throw new Error("invalid options.decompress value: " + options2.decompress);
            }
            decompress2 = options2.decompress;
          }
        }
        if (options2.start != null) {
          relativeStart = options2.start;
          if (relativeStart < 0) throw new Error("options.start < 0");
          if (relativeStart > entry.compressedSize) throw new Error("options.start > entry.compressedSize");
        }
        if (options2.end != null) {
          relativeEnd = options2.end;
          if (relativeEnd < 0) throw new Error("options.end < 0");
          if (relativeEnd > entry.compressedSize) throw new Error("options.end > entry.compressedSize");
          if (relativeEnd < relativeStart) throw new Error("options.end < options.start");
        }
      }
      var rawMode = options2.decodeFileData === false || // Explicitly requested raw.
      (entry.compressionMethod === 0 || // Naturally without compression.
      entry.compressionMethod === 8 && options2.decompress === false) && (!entry.isEncrypted() || // Naturally without encryption.
      options2.decrypt === false);
      if (options2.start != null || options2.end != null) {
        if (!rawMode) throw new Error("start/end range require options.decodeFileData === false for non-trivial encoded entries.");
      }
      if (!self.isOpen) return callback(new Error("closed"));
      if (entry.isEncrypted() && !rawMode) {
        if (options2.decrypt !== false) return callback(new Error("entry is encrypted, and options.decodeFileData !== false"));
      }
      var decompress2;
      if (rawMode) {
        decompress2 = false;
      } else if (entry.compressionMethod === 8) {
        decompress2 = options2.decodeFileData !== true;
      } else {
        return callback(new Error("unsupported compression method: " + entry.compressionMethod));
      }
      self.readLocalFileHeader(entry, { minimal: true }, function(err2, localFileHeader) {
        if (err2) return callback(err2);
        self.openReadStreamLowLevel(
          localFileHeader.fileDataStart,
          entry.compressedSize,
          relativeStart,
          relativeEnd,
          decompress2,
          entry.uncompressedSize,
          callback
        );
      });
    };
    ZipFile.prototype.openReadStreamLowLevel = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress2, uncompressedSize, callback) {
      var self = this;
      var fileDataEnd = fileDataStart + compressedSize;
      var readStream = self.reader.createReadStream({
        start: fileDataStart + relativeStart,
        end: fileDataStart + relativeEnd
      });
      var endpointStream = readStream;
      if (decompress2) {
        var destroyed = false;
        var inflateFilter = zlib.createInflateRaw();
        readStream.on("error", function(err2) {
          setImmediate(function() {
            if (!destroyed) inflateFilter.emit("error", err2);
          });
        });
        readStream.pipe(inflateFilter);
        if (self.validateEntrySizes) {
          endpointStream = new AssertByteCountStream(uncompressedSize);
          inflateFilter.on("error", function(err2) {
            setImmediate(function() {
              if (!destroyed) endpointStream.emit("error", err2);
            });
          });
          inflateFilter.pipe(endpointStream);
        } else {
          endpointStream = inflateFilter;
        }
        installDestroyFn(endpointStream, function() {
          destroyed = true;
          if (inflateFilter !== endpointStream) inflateFilter.unpipe(endpointStream);
          readStream.unpipe(inflateFilter);
          readStream.destroy();
        });
      }
      callback(null, endpointStream);
    };
    ZipFile.prototype.readLocalFileHeader = function(entry, options2, callback) {
      var self = this;
      if (callback == null) {
        callback = options2;
        options2 = null;
      }
      if (options2 == null) options2 = {};
      self.reader.ref();
      var buffer = newBuffer(30);
      readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader, function(err2) {
        try {
          if (err2) return callback(err2);
          var signature = buffer.readUInt32LE(0);
          if (signature !== 67324752) {
            return callback(new Error("invalid local file header signature: 0x" + signature.toString(16)));
          }
          var fileNameLength = buffer.readUInt16LE(26);
          var extraFieldLength = buffer.readUInt16LE(28);
          var fileDataStart = entry.relativeOffsetOfLocalHeader + 30 + fileNameLength + extraFieldLength;
          if (fileDataStart + entry.compressedSize > self.fileSize) {
            return callback(new Error("file data overflows file bounds: " + fileDataStart + " + " + entry.compressedSize + " > " + self.fileSize));
          }
          if (options2.minimal) {
            return callback(null, { fileDataStart });
          }
          var localFileHeader = new LocalFileHeader();
          localFileHeader.fileDataStart = fileDataStart;
          localFileHeader.versionNeededToExtract = buffer.readUInt16LE(4);
          localFileHeader.generalPurposeBitFlag = buffer.readUInt16LE(6);
          localFileHeader.compressionMethod = buffer.readUInt16LE(8);
          localFileHeader.lastModFileTime = buffer.readUInt16LE(10);
          localFileHeader.lastModFileDate = buffer.readUInt16LE(12);
          localFileHeader.crc32 = buffer.readUInt32LE(14);
          localFileHeader.compressedSize = buffer.readUInt32LE(18);
          localFileHeader.uncompressedSize = buffer.readUInt32LE(22);
          localFileHeader.fileNameLength = fileNameLength;
          localFileHeader.extraFieldLength = extraFieldLength;
          buffer = newBuffer(fileNameLength + extraFieldLength);
          self.reader.ref();
          readAndAssertNoEof(self.reader, buffer, 0, buffer.length, entry.relativeOffsetOfLocalHeader + 30, function(err3) {
            try {
              if (err3) return callback(err3);
              localFileHeader.fileName = buffer.subarray(0, fileNameLength);
              localFileHeader.extraField = buffer.subarray(fileNameLength);
              return callback(null, localFileHeader);
            } finally {
              self.reader.unref();
            }
          });
        } finally {
          self.reader.unref();
        }
      });
    };
    ZipFile.prototype.openReadStreamPromise = function(entry, options2) {
      return new Promise((resolve, reject) => {
        this.openReadStream(entry, options2, function(err2, readStream) {
          if (err2) return reject(err2);
          resolve(readStream);
        });
      });
    };
    ZipFile.prototype.openReadStreamLowLevelPromise = function(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress2, uncompressedSize) {
      return new Promise((resolve, reject) => {
        this.openReadStream(fileDataStart, compressedSize, relativeStart, relativeEnd, decompress2, uncompressedSize, function(err2, readStream) {
          if (err2) return reject(err2);
          resolve(readStream);
        });
      });
    };
    ZipFile.prototype.readLocalFileHeaderPromise = function(entry, options2) {
      return new Promise((resolve, reject) => {
        this.readLocalFileHeader(entry, options2, function(err2, localFileHeader) {
          if (err2) return reject(err2);
          resolve(localFileHeader);
        });
      });
    };
    function Entry() {
    }
    Entry.prototype.getLastModDate = function(options2) {
      if (options2 == null) options2 = {};
      if (!options2.forceDosFormat) {
        for (var i = 0; i < this.extraFields.length; i++) {
          var extraField = this.extraFields[i];
          if (extraField.id === 21589) {
            var data = extraField.data;
            if (data.length < 5) continue;
            var flags = data[0];
            var HAS_MTIME = 1;
            if (!(flags & HAS_MTIME)) continue;
            var posixTimestamp = data.readInt32LE(1);
            return new Date(posixTimestamp * 1e3);
          } else if (extraField.id === 10) {
            var data = extraField.data;
            if (data.length !== 32) continue;
            if (data.readUInt16LE(4) !== 1) continue;
            if (data.readUInt16LE(6) !== 24) continue;
            var hundredNanoSecondsSince1601 = data.readUInt32LE(8) + 4294967296 * data.readInt32LE(12);
            var millisecondsSince1970 = hundredNanoSecondsSince1601 / 1e4 - 116444736e5;
            return new Date(millisecondsSince1970);
          }
        }
      }
      return dosDateTimeToDate(this.lastModFileDate, this.lastModFileTime, options2.timezone);
    };
    Entry.prototype.canDecodeFileData = function() {
      return !this.isEncrypted() && (this.compressionMethod === 0 || this.compressionMethod === 8);
    };
    Entry.prototype.isEncrypted = function() {
      return (this.generalPurposeBitFlag & 1) !== 0;
    };
    Entry.prototype.isCompressed = function() {
      return this.compressionMethod === 8;
    };
    function LocalFileHeader() {
    }
    function dosDateTimeToDate(date2, time2, timezone) {
      var day = date2 & 31;
      var month = (date2 >> 5 & 15) - 1;
      var year = (date2 >> 9 & 127) + 1980;
      var millisecond = 0;
      var second = (time2 & 31) * 2;
      var minute = time2 >> 5 & 63;
      var hour = time2 >> 11 & 31;
      if (timezone == null || timezone === "local") {
        return new Date(year, month, day, hour, minute, second, millisecond);
      } else if (timezone === "UTC") {
        return new Date(Date.UTC(year, month, day, hour, minute, second, millisecond));
      } else {
        throw new Error("unrecognized options.timezone: " + options.timezone);
      }
    }
    function getFileNameLowLevel2(generalPurposeBitFlag, fileNameBuffer, extraFields, strictFileNames) {
      var fileName = null;
      for (var i = 0; i < extraFields.length; i++) {
        var extraField = extraFields[i];
        if (extraField.id === 28789) {
          if (extraField.data.length < 6) {
            continue;
          }
          if (extraField.data.readUInt8(0) !== 1) {
            continue;
          }
          var oldNameCrc32 = extraField.data.readUInt32LE(1);
          if (crc324(fileNameBuffer) !== oldNameCrc32) {
            continue;
          }
          fileName = decodeBuffer(extraField.data.subarray(5), true);
          break;
        }
      }
      if (fileName == null) {
        var isUtf8 = (generalPurposeBitFlag & 2048) !== 0;
        fileName = decodeBuffer(fileNameBuffer, isUtf8);
      }
      if (!strictFileNames) {
        fileName = fileName.replace(/\\/g, "/");
      }
      return fileName;
    }
    function validateFileName(fileName) {
      if (fileName.indexOf("\\") !== -1) {
        return "invalid characters in fileName: " + fileName;
      }
      if (/^[a-zA-Z]:/.test(fileName) || /^\//.test(fileName)) {
        return "absolute path: " + fileName;
      }
      if (fileName.split("/").indexOf("..") !== -1) {
        return "invalid relative path: " + fileName;
      }
      return null;
    }
    function parseExtraFields(extraFieldBuffer) {
      var extraFields = [];
      var i = 0;
      while (i < extraFieldBuffer.length - 3) {
        var headerId = extraFieldBuffer.readUInt16LE(i + 0);
        var dataSize = extraFieldBuffer.readUInt16LE(i + 2);
        var dataStart2 = i + 4;
        var dataEnd = dataStart2 + dataSize;
        if (dataEnd > extraFieldBuffer.length) throw new Error("extra field length exceeds extra field buffer size");
        var dataBuffer = extraFieldBuffer.subarray(dataStart2, dataEnd);
        extraFields.push({
          id: headerId,
          data: dataBuffer
        });
        i = dataEnd;
      }
      return extraFields;
    }
    function readAndAssertNoEof(reader, buffer, offset, length, position, callback) {
      if (length === 0) {
        return setImmediate(function() {
          callback(null, newBuffer(0));
        });
      }
      reader.read(buffer, offset, length, position, function(err2, bytesRead) {
        if (err2) return callback(err2);
        if (bytesRead < length) {
          return callback(new Error("unexpected EOF"));
        }
        callback();
      });
    }
    util.inherits(AssertByteCountStream, Transform);
    function AssertByteCountStream(byteCount) {
      Transform.call(this);
      this.actualByteCount = 0;
      this.expectedByteCount = byteCount;
    }
    AssertByteCountStream.prototype._transform = function(chunk, encoding, cb) {
      this.actualByteCount += chunk.length;
      if (this.actualByteCount > this.expectedByteCount) {
        var msg = "too many bytes in the stream. expected " + this.expectedByteCount + ". got at least " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb(null, chunk);
    };
    AssertByteCountStream.prototype._flush = function(cb) {
      if (this.actualByteCount < this.expectedByteCount) {
        var msg = "not enough bytes in the stream. expected " + this.expectedByteCount + ". got only " + this.actualByteCount;
        return cb(new Error(msg));
      }
      cb();
    };
    util.inherits(RandomAccessReader2, EventEmitter);
    function RandomAccessReader2() {
      EventEmitter.call(this);
      this.refCount = 0;
    }
    RandomAccessReader2.prototype.ref = function() {
      this.refCount += 1;
    };
    RandomAccessReader2.prototype.unref = function() {
      var self = this;
      self.refCount -= 1;
      if (self.refCount > 0) return;
      if (self.refCount < 0) throw new Error("invalid unref");
      self.close(onCloseDone);
      function onCloseDone(err2) {
        if (err2) return self.emit("error", err2);
        self.emit("close");
      }
    };
    RandomAccessReader2.prototype.createReadStream = function(options2) {
      if (options2 == null) options2 = {};
      var start = options2.start;
      var end = options2.end;
      if (start === end) {
        var emptyStream = new PassThrough();
        setImmediate(function() {
          emptyStream.end();
        });
        return emptyStream;
      }
      var stream = this._readStreamForRange(start, end);
      var destroyed = false;
      var refUnrefFilter = new RefUnrefFilter(this);
      stream.on("error", function(err2) {
        setImmediate(function() {
          if (!destroyed) refUnrefFilter.emit("error", err2);
        });
      });
      installDestroyFn(refUnrefFilter, function() {
        stream.unpipe(refUnrefFilter);
        refUnrefFilter.unref();
        stream.destroy();
      });
      var byteCounter = new AssertByteCountStream(end - start);
      refUnrefFilter.on("error", function(err2) {
        setImmediate(function() {
          if (!destroyed) byteCounter.emit("error", err2);
        });
      });
      installDestroyFn(byteCounter, function() {
        destroyed = true;
        refUnrefFilter.unpipe(byteCounter);
        refUnrefFilter.destroy();
      });
      return stream.pipe(refUnrefFilter).pipe(byteCounter);
    };
    RandomAccessReader2.prototype._readStreamForRange = function(start, end) {
      throw new Error("not implemented");
    };
    RandomAccessReader2.prototype.read = function(buffer, offset, length, position, callback) {
      var readStream = this.createReadStream({ start: position, end: position + length });
      var writeStream = new Writable();
      var written = 0;
      writeStream._write = function(chunk, encoding, cb) {
        chunk.copy(buffer, offset + written, 0, chunk.length);
        written += chunk.length;
        cb();
      };
      writeStream.on("finish", callback);
      readStream.on("error", function(error2) {
        callback(error2);
      });
      readStream.pipe(writeStream);
    };
    RandomAccessReader2.prototype.close = function(callback) {
      setImmediate(callback);
    };
    util.inherits(RefUnrefFilter, PassThrough);
    function RefUnrefFilter(context) {
      PassThrough.call(this);
      this.context = context;
      this.context.ref();
      this.unreffedYet = false;
    }
    RefUnrefFilter.prototype._flush = function(cb) {
      this.unref();
      cb();
    };
    RefUnrefFilter.prototype.unref = function(cb) {
      if (this.unreffedYet) return;
      this.unreffedYet = true;
      this.context.unref();
    };
    var cp437 = "\0\u263A\u263B\u2665\u2666\u2663\u2660\u2022\u25D8\u25CB\u25D9\u2642\u2640\u266A\u266B\u263C\u25BA\u25C4\u2195\u203C\xB6\xA7\u25AC\u21A8\u2191\u2193\u2192\u2190\u221F\u2194\u25B2\u25BC !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u2302\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0";
    function decodeBuffer(buffer, isUtf8) {
      if (isUtf8) {
        return buffer.toString("utf8");
      } else {
        var result = "";
        for (var i = 0; i < buffer.length; i++) {
          result += cp437[buffer[i]];
        }
        return result;
      }
    }
    function readUInt64LE(buffer, offset) {
      var lower32 = buffer.readUInt32LE(offset);
      var upper32 = buffer.readUInt32LE(offset + 4);
      return upper32 * 4294967296 + lower32;
    }
    var newBuffer;
    if (typeof Buffer.allocUnsafe === "function") {
      newBuffer = function(len) {
        return Buffer.allocUnsafe(len);
      };
    } else {
      newBuffer = function(len) {
        return new Buffer(len);
      };
    }
    function installDestroyFn(stream, fn) {
      if (typeof stream.destroy === "function") {
        stream._destroy = function(err2, cb) {
          fn();
          if (cb != null) cb(err2);
        };
      } else {
        stream.destroy = fn;
      }
    }
    function defaultCallback(err2) {
      if (err2) throw err2;
    }
  }
});

// tasks/archives/limits.ts
function pointsOutside(name2) {
  return /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)|\0/i.test(name2);
}
var MAX_UNPACKED_BYTES2, MAX_ENTRIES, CHUNK_BYTES, TOO_LARGE, TOO_MANY;
var init_limits2 = __esm({
  "tasks/archives/limits.ts"() {
    "use strict";
    MAX_UNPACKED_BYTES2 = 16 * 2 ** 30;
    MAX_ENTRIES = 1e6;
    CHUNK_BYTES = 2 ** 20;
    TOO_LARGE = `it unpacks to more than the limit of ${MAX_UNPACKED_BYTES2 / 2 ** 30} GiB`;
    TOO_MANY = `it has more than the limit of ${MAX_ENTRIES} entries`;
  }
});

// tasks/archives/compression.ts
function compressionOf(head) {
  const hex2 = head.toString("hex", 0, 8);
  return Object.keys(MAGIC).find((name2) => hex2.startsWith(MAGIC[name2]));
}
function gunzipHead(head) {
  try {
    return (0, import_node_zlib3.gunzipSync)(head, { finishFlush: import_node_zlib3.constants.Z_SYNC_FLUSH });
  } catch {
    return Buffer.alloc(0);
  }
}
async function* decompress(file, compression) {
  if (compression && compression !== "gzip") return yield* decompressWith(compression, file);
  const input = (0, import_node_fs20.createReadStream)(file, { highWaterMark: CHUNK_BYTES });
  yield* compression ? gunzip(input) : input;
}
async function* gunzipSymbols(file) {
  const input = (0, import_node_fs20.createReadStream)(file, { highWaterMark: CHUNK_BYTES / 4 });
  let size = 0;
  for await (const chunk of gunzip(input)) {
    size += chunk.length;
    if (isTooDense(input.bytesRead, size)) throw new Error(TOO_DENSE);
    yield chunk;
  }
}
async function* gunzip(input, chunkSize = CHUNK_BYTES) {
  const output = (0, import_node_zlib3.createGunzip)({ chunkSize });
  (0, import_promises25.pipeline)(input, output).catch(() => void 0);
  try {
    yield* output;
  } catch (error2) {
    const { code: code2, message } = error2;
    if (!code2?.startsWith("Z_")) throw error2;
    const cause = code2 === "Z_BUF_ERROR" ? "it is cut off" : `its data is damaged (${message})`;
    throw new Error(cause, { cause: error2 });
  }
}
async function* decompressWith(program2, file) {
  const child = (0, import_node_child_process3.spawn)(program2, ["-dc", "--", file], {
    stdio: ["ignore", "pipe", "ignore"],
    windowsHide: true
  });
  const failure2 = new Promise((resolve) => {
    child.on(
      "error",
      () => resolve(`it needs the program ${program2}; install that, or use a zip or a .tar.gz`)
    );
    child.on("close", (code2) => resolve(code2 === 0 ? void 0 : `${program2} found it cut off or damaged`));
  });
  try {
    yield* child.stdout;
    const cause = await failure2;
    if (cause) throw new Error(cause);
  } finally {
    child.kill();
  }
}
var import_node_child_process3, import_node_fs20, import_promises25, import_node_zlib3, MAGIC;
var init_compression = __esm({
  "tasks/archives/compression.ts"() {
    "use strict";
    import_node_child_process3 = require("node:child_process");
    import_node_fs20 = require("node:fs");
    import_promises25 = require("node:stream/promises");
    import_node_zlib3 = require("node:zlib");
    init_symbolicator();
    init_limits2();
    MAGIC = {
      gzip: "1f8b08",
      xz: "fd377a585a",
      zstd: "28b52ffd",
      bzip2: "425a68"
    };
  }
});

// tasks/archives/write-whole.ts
async function writeWhole2(content, target, signal) {
  async function* limited() {
    let size = 0;
    for await (const chunk of content) {
      if ((size += chunk.length) > MAX_UNPACKED_BYTES2) throw new Error(TOO_LARGE);
      yield chunk;
    }
  }
  const output = (0, import_node_fs21.createWriteStream)(target, { highWaterMark: 4 * CHUNK_BYTES });
  const closed = new Promise((resolve) => output.once("close", resolve));
  try {
    await (0, import_promises27.pipeline)(limited, output, { signal });
  } catch (error2) {
    await closed;
    await (0, import_promises26.rm)(target, { force: true });
    throw error2;
  }
}
var import_node_fs21, import_promises26, import_promises27;
var init_write_whole = __esm({
  "tasks/archives/write-whole.ts"() {
    "use strict";
    import_node_fs21 = require("node:fs");
    import_promises26 = require("node:fs/promises");
    import_promises27 = require("node:stream/promises");
    init_limits2();
  }
});

// tasks/archives/zip-content.ts
async function* readZipEntry(entry, chunkBytes = CHUNK_BYTES) {
  if (isSmall(entry)) return yield readSmall(entry);
  const start = dataStart(entry);
  const end = start + Math.max(0, entry.compressedSize - 1);
  const packed = (0, import_node_fs22.createReadStream)(entry.zip, { start, end, highWaterMark: chunkBytes });
  packed.on("error", () => void 0);
  let size = 0;
  let checksum = 0;
  try {
    for await (const chunk of entry.deflated ? gunzip(asGzip(entry, packed), chunkBytes) : packed) {
      size += chunk.length;
      if (size > entry.size) throw new Error("it is larger than the zip says");
      if (!entry.deflated) checksum = (0, import_node_zlib4.crc32)(chunk, checksum);
      yield chunk;
    }
  } finally {
    packed.destroy();
  }
  if (size < entry.size) throw new Error("it is cut off");
  if (!entry.deflated && checksum !== entry.crc32) throw new Error("its checksum is wrong");
}
function readZipEntryHead(entry, length) {
  const packed = readRange(entry.zip, dataStart(entry), Math.min(length, entry.compressedSize));
  return (entry.deflated ? inflate(packed, { finishFlush: import_node_zlib4.constants.Z_SYNC_FLUSH }) : packed).subarray(
    0,
    length
  );
}
async function extractZipEntry(entry, target, signal) {
  if (!isSmall(entry)) return writeWhole2(readZipEntry(entry), target, signal);
  try {
    (0, import_node_fs22.writeFileSync)(target, readSmall(entry));
  } catch (error2) {
    (0, import_node_fs22.rmSync)(target, { force: true });
    throw error2;
  }
}
function isSmall({ size, compressedSize }) {
  return Math.max(size, compressedSize) <= SMALL_BYTES;
}
function readSmall(entry) {
  const packed = readRange(entry.zip, dataStart(entry), entry.compressedSize);
  const content = entry.deflated ? inflate(packed, { maxOutputLength: SMALL_BYTES }) : packed;
  if (content.length === entry.size && (0, import_node_zlib4.crc32)(content) === entry.crc32) return content;
  throw new Error("its checksum is wrong");
}
function inflate(packed, options2) {
  try {
    return (0, import_node_zlib4.inflateRawSync)(packed, options2);
  } catch (error2) {
    throw new Error("its data is damaged", { cause: error2 });
  }
}
function dataStart(entry) {
  if (entry.refusal) throw new Error(entry.refusal);
  const header2 = readRange(entry.zip, entry.headerOffset, 30);
  if (header2.toString("hex", 0, 4) !== "504b0304") throw new Error("its header is damaged");
  return entry.headerOffset + header2.length + header2.readUInt16LE(26) + header2.readUInt16LE(28);
}
function readRange(file, offset, length) {
  const buffer = Buffer.alloc(length);
  const fd = (0, import_node_fs22.openSync)(file, "r");
  try {
    (0, import_node_fs22.readSync)(fd, buffer, 0, length, offset);
    return buffer;
  } finally {
    (0, import_node_fs22.closeSync)(fd);
  }
}
async function* asGzip(entry, packed) {
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(entry.crc32, 0);
  trailer.writeUInt32LE(entry.size % 2 ** 32, 4);
  yield GZIP_HEADER;
  yield* packed;
  yield trailer;
}
var import_node_fs22, import_node_zlib4, SMALL_BYTES, GZIP_HEADER;
var init_zip_content = __esm({
  "tasks/archives/zip-content.ts"() {
    "use strict";
    import_node_fs22 = require("node:fs");
    import_node_zlib4 = require("node:zlib");
    init_compression();
    init_limits2();
    init_write_whole();
    SMALL_BYTES = 128 * 1024;
    GZIP_HEADER = Buffer.from("1f8b0800000000000000", "hex");
  }
});

// tasks/archives/zip.ts
function isZip(head) {
  return ["504b0304", "504b0506"].includes(head.toString("hex", 0, 4));
}
async function listZip(zip) {
  const fd = (0, import_node_fs23.openSync)(zip, "r");
  try {
    const options2 = { decodeStrings: false, validateEntrySizes: false };
    const reader = await (0, import_yauzl.fromRandomAccessReaderPromise)(new SyncReader(fd), (0, import_node_fs23.fstatSync)(fd).size, options2).catch(
      (error2) => {
        throw error2.code ? error2 : new Error("its list of entries is missing, so it is cut off or no zip");
      }
    );
    if (reader.entryCount > MAX_ENTRIES) throw new Error(TOO_MANY);
    const entries = [];
    for await (const entry of reader.eachEntry()) entries.push(describeEntry(zip, entry));
    return entries;
  } finally {
    (0, import_node_fs23.closeSync)(fd);
  }
}
function describeEntry(zip, entry) {
  const name2 = (0, import_yauzl.getFileNameLowLevel)(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
  const mode = entry.externalFileAttributes >>> 16;
  return {
    zip,
    name: name2,
    kind: name2.endsWith("/") ? "folder" : (mode & 61440) === 40960 ? "link" : "file",
    refusal: refusalOf(name2, entry),
    size: entry.uncompressedSize,
    compressedSize: entry.compressedSize,
    deflated: entry.compressionMethod === DEFLATED && entry.compressedSize > 0,
    crc32: entry.crc32,
    mode,
    mtime: entry.getLastModDate(),
    headerOffset: entry.relativeOffsetOfLocalHeader
  };
}
function refusalOf(name2, entry) {
  if (pointsOutside(name2)) return "its name points outside its folder";
  if (entry.isEncrypted()) return "it is encrypted";
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
    return `it uses compression method ${entry.compressionMethod}; only stored and deflated entries can be read`;
  }
  return entry.uncompressedSize > MAX_UNPACKED_BYTES2 ? TOO_LARGE : void 0;
}
var import_node_fs23, import_yauzl, STORED, DEFLATED, SyncReader;
var init_zip = __esm({
  "tasks/archives/zip.ts"() {
    "use strict";
    import_node_fs23 = require("node:fs");
    import_yauzl = __toESM(require_yauzl());
    init_limits2();
    init_zip_content();
    STORED = 0;
    DEFLATED = 8;
    SyncReader = class extends import_yauzl.RandomAccessReader {
      constructor(fd) {
        super();
        this.fd = fd;
      }
      fd;
      read(buffer, offset, length, position, done) {
        try {
          process.nextTick(done, null, (0, import_node_fs23.readSync)(this.fd, buffer, offset, length, position));
        } catch (error2) {
          process.nextTick(done, error2);
        }
      }
    };
  }
});

// tasks/archives/tar.ts
function isTar(head) {
  return head.toString("latin1", 257, 262) === "ustar";
}
async function readTar(file, pass) {
  const { Parser } = await Promise.resolve().then(() => (init_index_min(), index_min_exports));
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  const reading = /* @__PURE__ */ new Set();
  const work = [];
  let failure2;
  let resume = () => {
  };
  const fail = (error2) => {
    failure2 ??= error2;
    resume();
  };
  let count = 0;
  parser.on("error", (error2) => fail(new Error(explain2(error2))));
  parser.on("drain", () => resume());
  parser.on("entry", (entry) => {
    if (!["File", "OldFile", "ContiguousFile"].includes(entry.type) || failure2) return void entry.resume();
    if (count >= MAX_ENTRIES) return fail(new Error(TOO_MANY));
    if (entry.size > MAX_UNPACKED_BYTES2) return fail(new Error(`${entry.path}: ${TOO_LARGE}`));
    reading.add(entry);
    work.push(
      visit2(entry, count++, pass).catch(fail).finally(() => reading.delete(entry))
    );
  });
  try {
    for await (const chunk of decompress(file, pass.compression)) {
      const drained = new Promise((resolve) => resume = resolve);
      if (!failure2 && !parser.write(chunk) && !failure2) await drained;
      pass.signal.throwIfAborted();
      if (failure2) throw failure2;
      if (pass.isDone?.()) return;
    }
    parser.end();
    await Promise.all(work);
    if (failure2) throw failure2;
  } finally {
    for (const entry of reading) if (entry.blockRemain > 0) entry.destroy(new Error("it is cut off"));
    await Promise.all(work);
  }
}
async function visit2(stream, index, pass) {
  const chunks = stream[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  let rest = head;
  while (head.length < pass.headBytes) {
    const { done, value } = await chunks.next();
    if (done) break;
    rest = value.subarray(pass.headBytes - head.length);
    head = Buffer.concat([head, value.subarray(0, pass.headBytes - head.length)]);
  }
  const { path: name2, size } = stream;
  const refusal2 = pointsOutside(name2) ? "its name points outside its folder" : void 0;
  const entry = { index, name: name2, size, head, refusal: refusal2 };
  const target = pass.choose(entry);
  if (!target || refusal2) return void stream.resume();
  async function* content() {
    let total = head.length + rest.length;
    yield* [head, rest];
    for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
      total += next.value.length;
      yield next.value;
    }
    if (total < size) throw new Error("it is cut off");
  }
  await writeWhole2(content(), target);
  pass.written(entry, target);
}
function explain2(error2) {
  if (/truncated/i.test(error2.message)) return "it is cut off";
  return `it is damaged, or no tar (${error2.message})`;
}
var init_tar = __esm({
  "tasks/archives/tar.ts"() {
    "use strict";
    init_compression();
    init_limits2();
    init_write_whole();
  }
});

// tasks/symbols/formats/bytes.ts
function cString(buffer, start = 0) {
  const end = buffer.indexOf(0, start);
  return buffer.toString("utf8", start, end < 0 ? void 0 : end);
}
var Damage, MAX_READ, Bytes;
var init_bytes = __esm({
  "tasks/symbols/formats/bytes.ts"() {
    "use strict";
    Damage = class extends Error {
    };
    MAX_READ = 64 * 2 ** 20;
    Bytes = class _Bytes {
      constructor(size, fetch) {
        this.size = size;
        this.fetch = fetch;
      }
      size;
      fetch;
      static of(buffer) {
        return new _Bytes(buffer.length, (offset, length) => buffer.subarray(offset, offset + length));
      }
      require(offset, length) {
        if (offset + length > this.size) throw new Damage("it is cut off");
      }
      read(offset, length) {
        this.require(offset, length);
        if (length > MAX_READ) throw new Damage("its headers are damaged");
        return this.fetch(offset, length);
      }
      /** Up to `length` bytes from the start. */
      head(length) {
        return this.read(0, Math.min(length, this.size));
      }
      slice(start, size) {
        this.require(start, size);
        return new _Bytes(size, (offset, length) => this.fetch(start + offset, length));
      }
    };
  }
});

// tasks/symbols/once.ts
function once(work) {
  let result;
  return () => result ??= work();
}
var init_once = __esm({
  "tasks/symbols/once.ts"() {
    "use strict";
  }
});

// tasks/symbols/sources/source.ts
function statusOfError(error2) {
  const { syscall, code: code2 } = error2;
  if (!syscall) return "corrupt";
  return code2 === "ENOENT" || code2 === "ELOOP" ? "missing" : "unreachable";
}
function causeOf(error2) {
  const cause = errorText(error2);
  return isDiskFull(error2) ? `no room to unpack it: ${cause}; set TMPDIR (TEMP on Windows) to a larger disk` : cause;
}
var Unusable;
var init_source = __esm({
  "tasks/symbols/sources/source.ts"() {
    "use strict";
    init_errors2();
    Unusable = class extends Error {
      constructor(status, cause) {
        super(cause);
        this.status = status;
      }
      status;
    };
  }
});

// tasks/symbols/ids.ts
function normalizeId(id) {
  const match = /^([0-9A-F]{32})([0-9A-F]{1,8})$/.exec(id.toUpperCase());
  if (!match || /^0+$/.test(match[1])) return void 0;
  return match[1] + hexAge(parseInt(match[2], 16));
}
function isWindowsId(id) {
  return id.slice(32) !== "0";
}
function idFromGuid(bytes, littleEndian2, age = 0) {
  const guid2 = Buffer.alloc(16);
  bytes.copy(guid2, 0, 0, 16);
  if (littleEndian2) {
    guid2.subarray(0, 4).swap32();
    guid2.subarray(4, 8).swap16();
  }
  return guid2.toString("hex").toUpperCase() + hexAge(age);
}
function hexAge(age) {
  return age.toString(16).toUpperCase();
}
var init_ids = __esm({
  "tasks/symbols/ids.ts"() {
    "use strict";
  }
});

// tasks/symbols/formats/breakpad.ts
function readBreakpad(bytes, info2) {
  const start = bytes.head(START_BYTES).toString();
  const [, arch2, id = "", name2] = /^MODULE +\S+ +(\S+) +(\S+) +([^\r\n]*)/.exec(start) ?? [];
  const breakpadId = normalizeId(id);
  if (!breakpadId) throw new Damage("its MODULE line has no valid id");
  const richness = start.includes("\nFILE ") ? "lines" : "names";
  const codeId = /\nINFO CODE_ID (\w+)/.exec(start)?.[1];
  info2.builds.push({ breakpadId, codeId, arch: arch2, richness, hasCode: false });
  info2.moduleName = name2;
  const end = bytes.read(Math.max(0, bytes.size - START_BYTES), Math.min(bytes.size, START_BYTES)).toString();
  const lastLine = end.slice(end.lastIndexOf("\n") + 1).trim();
  info2.endsMidLine = lastLine !== "";
  if (info2.endsMidLine && !MAY_BE_LAST.test(lastLine)) throw new Damage("it is cut off");
  info2.endAddress = endAddressOf(end);
  if (bytes.size <= START_BYTES && !/\n(FUNC|PUBLIC) /.test(start)) throw new Damage("it holds no functions");
}
function endAddressOf(tail) {
  if (tail.includes("\nSTACK ")) return void 0;
  const ends = [...tail.matchAll(/\n(FUNC|PUBLIC) (?:m )?([\da-f]+) ([\da-f]+) /gi)].map(
    ([, type, start, size]) => parseInt(start, 16) + (type === "FUNC" ? parseInt(size, 16) : PUBLIC_BYTES)
  );
  return ends.length > 0 ? Math.max(...ends) : void 0;
}
var START_BYTES, MAY_BE_LAST, PUBLIC_BYTES;
var init_breakpad = __esm({
  "tasks/symbols/formats/breakpad.ts"() {
    "use strict";
    init_ids();
    init_bytes();
    START_BYTES = 64 * 1024;
    MAY_BE_LAST = /^([\da-f]+ [\da-f]+ \d+ \d+$|FUNC (m )?([\da-f]+ ){3}\S|PUBLIC (m )?([\da-f]+ ){2}\S|STACK )/i;
    PUBLIC_BYTES = 64 * 1024;
  }
});

// tasks/symbols/formats/elf.ts
function fieldsOf(header2) {
  const wide = header2[4] === 2;
  const little = header2[5] === 1;
  const field = (size) => (buffer, at32, at64 = at32) => {
    const at2 = wide ? at64 : at32;
    if (size < 8) return little ? buffer.readUIntLE(at2, size) : buffer.readUIntBE(at2, size);
    return Number(little ? buffer.readBigUInt64LE(at2) : buffer.readBigUInt64BE(at2));
  };
  return { little, u16: field(2), u32: field(4), word: field(wide ? 8 : 4) };
}
function readElf(bytes, info2) {
  const header2 = bytes.read(0, 64);
  const { little, u16: u163, u32: u322, word } = fieldsOf(header2);
  const table2 = (offset, rowSize, count) => {
    const rows = bytes.read(offset, rowSize * count);
    return Array.from({ length: count }, (_2, i) => rows.subarray(i * rowSize, (i + 1) * rowSize));
  };
  const identify = (id, codeId) => {
    const arch2 = ARCHES[u163(header2, 18)];
    info2.builds = [{ breakpadId: idFromGuid(id, little), codeId, arch: arch2, richness: "exports", hasCode: true }];
    return info2.builds[0];
  };
  const identifyByNotes = (ranges, type) => {
    for (const range2 of ranges.filter((each) => each.type === type)) {
      const id = findBuildId(bytes.read(range2.offset, range2.size), u322);
      if (id) return identify(id, id.toString("hex"));
    }
    return void 0;
  };
  const segments = table2(word(header2, 28, 32), u163(header2, 42, 54), u163(header2, 44, 56)).map((row2) => ({
    type: u322(row2, 0),
    offset: word(row2, 4, 8),
    size: word(row2, 16, 32),
    row: row2
  }));
  const inFile = segments.filter(({ offset, size }) => offset + size <= bytes.size);
  const bySegments = identifyByNotes(inFile, PT_NOTE);
  const sections = table2(word(header2, 32, 40), u163(header2, 46, 58), u163(header2, 48, 60)).map((row2) => ({
    nameAt: u322(row2, 0),
    type: u322(row2, 4),
    offset: word(row2, 16, 24),
    size: word(row2, 20, 32)
  }));
  const content = ({ offset, size }, limit = size) => bytes.read(offset, Math.min(size, limit));
  const nameTable = sections.at(u163(header2, 50, 62));
  const names = nameTable ? content(nameTable) : Buffer.alloc(0);
  const present = sections.filter(({ type, size }) => type !== SHT_NOBITS && size > 0);
  present.forEach(({ offset, size }) => bytes.require(offset, size));
  const named = new Map(present.map((section) => [cString(names, section.nameAt), section]));
  const text3 = named.get(".text");
  let build = identifyByNotes(sections, SHT_NOTE) ?? bySegments;
  if (!build && text3 && u163(header2, 16) !== ET_REL) build = identify(foldTo16Bytes(content(text3, 4096)));
  if (!build) return;
  build.hasCode = text3 !== void 0 || sections.length === 0;
  if (named.has(".debug_info") || named.has(".zdebug_info")) build.richness = "lines";
  else if (named.has(".symtab") || named.has(".gnu_debugdata")) build.richness = "names";
  const loads = segments.filter(({ type }) => type === PT_LOAD).map(({ row: row2 }) => row2);
  build.codeSegments = loads.filter((row2) => u322(row2, 24, 4) & PF_X).map((row2) => ({ start: word(row2, 8, 16) - word(loads[0], 8, 16), size: word(row2, 20, 40) }));
  const link = named.get(".gnu_debuglink");
  if (link) info2.debugLink = cString(content(link, 1024));
}
function findBuildId(notes, u322) {
  const padded = (size) => Math.ceil(size / 4) * 4;
  for (let at2 = 0; at2 + 12 <= notes.length; ) {
    const value = at2 + 12 + padded(u322(notes, at2));
    const end = value + u322(notes, at2 + 4);
    const isBuildId = u322(notes, at2 + 8) === NT_GNU_BUILD_ID && cString(notes, at2 + 12) === "GNU";
    if (isBuildId && end <= notes.length) return notes.subarray(value, end);
    at2 = padded(end);
  }
  return void 0;
}
function foldTo16Bytes(code2) {
  const id = Buffer.alloc(16);
  code2.forEach((byte, i) => id[i % 16] ^= byte);
  return id;
}
var ARCHES, ET_REL, PT_LOAD, PF_X, PT_NOTE, SHT_NOTE, SHT_NOBITS, NT_GNU_BUILD_ID;
var init_elf = __esm({
  "tasks/symbols/formats/elf.ts"() {
    "use strict";
    init_ids();
    init_bytes();
    ARCHES = { 3: "x86", 40: "arm", 62: "x86_64", 183: "arm64", 243: "riscv64" };
    ET_REL = 1;
    PT_LOAD = 1;
    PF_X = 1;
    PT_NOTE = 4;
    SHT_NOTE = 7;
    SHT_NOBITS = 8;
    NT_GNU_BUILD_ID = 3;
  }
});

// tasks/symbols/formats/jitdump.ts
function readJitdump(bytes, info2) {
  const guid2 = Buffer.concat([Buffer.from("JITD"), bytes.read(20, 12)]);
  info2.builds.push({ breakpadId: idFromGuid(guid2, true), richness: "lines", hasCode: false });
}
var JITDUMP_MAGIC;
var init_jitdump = __esm({
  "tasks/symbols/formats/jitdump.ts"() {
    "use strict";
    init_ids();
    JITDUMP_MAGIC = "DTiJ";
  }
});

// tasks/symbols/formats/mach-o.ts
function isMachO(head) {
  const magic = head.toString("hex", 0, 4);
  if (["cefaedfe", "cffaedfe"].includes(magic)) return true;
  return ["cafebabe", "cafebabf"].includes(magic) && head.length >= 8 && head.readUInt32BE(4) < 45;
}
function readMachO(bytes, info2) {
  const isFat = bytes.read(0, 1)[0] === 202;
  for (const slice of isFat ? fatSlices(bytes) : [bytes]) readSlice(slice, info2);
}
function fatSlices(bytes) {
  const header2 = bytes.read(0, 8);
  const wide = header2[3] === 191;
  const rowSize = wide ? 32 : 20;
  return Array.from({ length: header2.readUInt32BE(4) }, (_2, i) => {
    const row2 = bytes.read(8 + i * rowSize, rowSize);
    return wide ? bytes.slice(Number(row2.readBigUInt64BE(8)), Number(row2.readBigUInt64BE(16))) : bytes.slice(row2.readUInt32BE(8), row2.readUInt32BE(12));
  });
}
function readSlice(bytes, info2) {
  const header2 = bytes.read(0, 28);
  if (!isMachO(header2)) return;
  const commands = bytes.read(header2[0] === 207 ? 32 : 28, header2.readUInt32LE(20));
  let uuid2;
  let hasDwarf = false;
  let localSymbols = 0;
  let end = 0;
  for (let at2 = 0; at2 < commands.length; ) {
    const size = commands.readUInt32LE(at2 + 4);
    if (size < 8) throw new Damage("its headers are damaged");
    const command = commands.subarray(at2, at2 += size);
    const type = command.readUInt32LE(0);
    if (type === LC_UUID) uuid2 = command.subarray(8, 24);
    if (type === LC_DYSYMTAB) localSymbols = command.readUInt32LE(12);
    if (type === LC_SEGMENT || type === LC_SEGMENT_64) {
      hasDwarf ||= cString(command, 8) === "__DWARF";
      end = Math.max(end, segmentEnd(command, type === LC_SEGMENT_64));
    }
  }
  if (!uuid2) return;
  const hasCode = header2.readUInt32LE(12) !== MH_DSYM;
  const richness = hasDwarf ? "lines" : localSymbols > 1 || !hasCode ? "names" : "exports";
  const codeId = uuid2.toString("hex").toUpperCase();
  info2.builds.push({ breakpadId: idFromGuid(uuid2, false), codeId, arch: archOf(header2), richness, hasCode });
  bytes.require(0, end);
}
function segmentEnd(command, wide) {
  return wide ? Number(command.readBigUInt64LE(40) + command.readBigUInt64LE(48)) : command.readUInt32LE(32) + command.readUInt32LE(36);
}
function archOf(header2) {
  const arch2 = ARCHES2[header2.readUInt32LE(4)];
  return arch2 === "arm64" && header2[8] === CPU_SUBTYPE_ARM64E ? "arm64e" : arch2;
}
var ARCHES2, CPU_SUBTYPE_ARM64E, MH_DSYM, LC_SEGMENT, LC_DYSYMTAB, LC_SEGMENT_64, LC_UUID;
var init_mach_o = __esm({
  "tasks/symbols/formats/mach-o.ts"() {
    "use strict";
    init_ids();
    init_bytes();
    ARCHES2 = { 7: "x86", 12: "arm", 16777223: "x86_64", 16777228: "arm64" };
    CPU_SUBTYPE_ARM64E = 2;
    MH_DSYM = 10;
    LC_SEGMENT = 1;
    LC_DYSYMTAB = 11;
    LC_SEGMENT_64 = 25;
    LC_UUID = 27;
  }
});

// tasks/symbols/formats/pe.ts
function readPe(bytes, info2) {
  const start = bytes.read(60, 4).readUInt32LE();
  const header2 = bytes.read(start, 24);
  if (header2.toString("latin1", 0, 4) !== "PE\0\0") return;
  const optional2 = bytes.read(start + 24, header2.readUInt16LE(20));
  const sections = Array.from({ length: header2.readUInt16LE(6) }, (_2, i) => {
    const row2 = bytes.read(start + 24 + optional2.length + i * 40, 40);
    return {
      name: cString(row2.subarray(0, 8)),
      address: row2.readUInt32LE(12),
      size: row2.readUInt32LE(16),
      offset: row2.readUInt32LE(20)
    };
  });
  const directory = (optional2.readUInt16LE(0) === PE32_PLUS ? 112 : 96) + DEBUG_DIRECTORY * 8;
  const address = optional2.readUInt32LE(directory);
  const home = sections.find(
    (section) => address >= section.address && address < section.address + section.size
  );
  if (!home) return;
  const record2 = findCodeView(
    bytes,
    bytes.read(home.offset + address - home.address, optional2.readUInt32LE(directory + 4))
  );
  if (!record2) return;
  const timeStamp = header2.readUInt32LE(8).toString(16).toUpperCase().padStart(8, "0");
  const build = {
    breakpadId: idFromGuid(record2.subarray(4, 20), true, record2.readUInt32LE(20)),
    codeId: timeStamp + optional2.readUInt32LE(56).toString(16),
    arch: WINDOWS_ARCHES[header2.readUInt16LE(4)],
    richness: "exports",
    hasCode: true
  };
  info2.builds.push(build);
  info2.debugLink = cString(record2, 24) || void 0;
  sections.forEach(({ offset, size }) => bytes.require(offset, size));
  const [symbolsAt, symbolCount] = [header2.readUInt32LE(12), header2.readUInt32LE(16)];
  const isDebugInfo = ({ name: name2 }) => {
    if (!/^\/\d+$/.test(name2)) return false;
    const at2 = symbolsAt + symbolCount * 18 + Number(name2.slice(1));
    return at2 + 12 <= bytes.size && cString(bytes.read(at2, 12)) === ".debug_info";
  };
  if (symbolCount > 0) build.richness = "names";
  if (sections.some(isDebugInfo)) build.richness = "lines";
}
function findCodeView(bytes, directory) {
  for (let at2 = 0; at2 + 28 <= directory.length; at2 += 28) {
    if (directory.readUInt32LE(at2 + 12) !== CODEVIEW) continue;
    const record2 = bytes.read(directory.readUInt32LE(at2 + 24), directory.readUInt32LE(at2 + 16));
    if (record2.toString("latin1", 0, 4) === "RSDS") return record2;
  }
  return void 0;
}
var WINDOWS_ARCHES, PE32_PLUS, DEBUG_DIRECTORY, CODEVIEW;
var init_pe = __esm({
  "tasks/symbols/formats/pe.ts"() {
    "use strict";
    init_ids();
    init_bytes();
    WINDOWS_ARCHES = {
      332: "x86",
      452: "arm",
      34404: "x86_64",
      43620: "arm64"
    };
    PE32_PLUS = 523;
    DEBUG_DIRECTORY = 6;
    CODEVIEW = 2;
  }
});

// tasks/symbols/formats/pdb.ts
function readPdb(bytes, info2) {
  const header2 = bytes.read(32, 24);
  const blockSize = header2.readUInt32LE(0);
  if (blockSize < 512 || blockSize % 4 !== 0) throw new Damage("its headers are damaged");
  bytes.require(0, blockSize * header2.readUInt32LE(8));
  const directoryWord = (index) => {
    const blockList = header2.readUInt32LE(20) * blockSize;
    const block = bytes.read(blockList + 4 * Math.floor(index * 4 / blockSize), 4).readUInt32LE();
    return bytes.read(block * blockSize + index * 4 % blockSize, 4).readUInt32LE();
  };
  const blocksOf = (stream) => {
    const size = stream < directoryWord(0) ? directoryWord(1 + stream) : NO_STREAM;
    return size === NO_STREAM ? 0 : Math.ceil(size / blockSize);
  };
  const headOf = (stream) => {
    if (blocksOf(stream) === 0) throw new Damage("it holds no symbols");
    let index = 1 + directoryWord(0);
    for (let earlier = 0; earlier < stream; earlier++) index += blocksOf(earlier);
    return bytes.read(directoryWord(index) * blockSize, 64);
  };
  const identity = headOf(INFO_STREAM);
  const debugInfo = headOf(DEBUG_INFO_STREAM);
  const age = debugInfo.readUInt32LE(8) || identity.readUInt32LE(8);
  info2.builds.push({
    breakpadId: idFromGuid(identity.subarray(12, 28), true, age),
    arch: WINDOWS_ARCHES[debugInfo.readUInt16LE(58)],
    richness: debugInfo.readUInt16LE(56) & PRIVATE_SYMBOLS_STRIPPED ? "names" : "lines",
    hasCode: false
  });
}
var PDB_MAGIC, INFO_STREAM, DEBUG_INFO_STREAM, NO_STREAM, PRIVATE_SYMBOLS_STRIPPED;
var init_pdb = __esm({
  "tasks/symbols/formats/pdb.ts"() {
    "use strict";
    init_ids();
    init_bytes();
    init_pe();
    PDB_MAGIC = "Microsoft C/C++ MSF 7.00\r\n";
    INFO_STREAM = 1;
    DEBUG_INFO_STREAM = 3;
    NO_STREAM = 4294967295;
    PRIVATE_SYMBOLS_STRIPPED = 2;
  }
});

// tasks/symbols/symbol-file.ts
function readSymbolFile(file) {
  return withBytes(file, parseSymbolFile);
}
function readHead(file, length) {
  return withBytes(file, (bytes) => bytes.head(length));
}
function parseSymbolFile(bytes) {
  const format2 = formatOf(bytes.head(32));
  if (!format2) return void 0;
  const info2 = { format: format2, builds: [] };
  try {
    READERS[format2](bytes, info2);
  } catch (error2) {
    const outOfBounds = /^ERR_(OUT_OF_RANGE|BUFFER_OUT_OF_BOUNDS)$/.test(
      error2.code ?? ""
    );
    if (!(error2 instanceof Damage) && !outOfBounds) throw error2;
    info2.damage = error2 instanceof Damage ? error2.message : "its headers are damaged";
  }
  return info2;
}
function formatOf(head) {
  const text3 = head.toString("latin1");
  if (text3.startsWith("\x7FELF")) return "elf";
  if (text3.startsWith("MODULE ")) return "breakpad";
  if (text3.startsWith(PDB_MAGIC)) return "pdb";
  if (text3.startsWith("MZ")) return "pe";
  if (text3.startsWith(JITDUMP_MAGIC)) return "jitdump";
  return isMachO(head) ? "mach-o" : void 0;
}
function withBytes(file, use) {
  if (!(0, import_node_fs24.statSync)(file).isFile()) return use(Bytes.of(Buffer.alloc(0)));
  const fd = (0, import_node_fs24.openSync)(file, "r");
  try {
    return use(
      new Bytes((0, import_node_fs24.fstatSync)(fd).size, (offset, length) => {
        const buffer = Buffer.alloc(length);
        (0, import_node_fs24.readSync)(fd, buffer, 0, length, offset);
        return buffer;
      })
    );
  } finally {
    (0, import_node_fs24.closeSync)(fd);
  }
}
var import_node_fs24, READERS;
var init_symbol_file = __esm({
  "tasks/symbols/symbol-file.ts"() {
    "use strict";
    import_node_fs24 = require("node:fs");
    init_breakpad();
    init_bytes();
    init_elf();
    init_jitdump();
    init_mach_o();
    init_pdb();
    init_pe();
    READERS = {
      elf: readElf,
      "mach-o": readMachO,
      pe: readPe,
      pdb: readPdb,
      breakpad: readBreakpad,
      jitdump: readJitdump
    };
  }
});

// tasks/symbols/entry.ts
function idsOf(info2) {
  return info2?.builds.map((build) => build.breakpadId) ?? [];
}
function glimpseOfHead(head) {
  const content = compressionOf(head) === "gzip" ? gunzipHead(head) : head;
  const info2 = parseSymbolFile(Bytes.of(content));
  if (info2) return { ids: idsOf(info2), format: info2.format, moduleName: info2.moduleName };
  return { ids: [], failure: content.length === 0 && head.length > 0 ? "it is damaged" : whatElse(content) };
}
function makeEntry(name2, look, unpack3, scratch) {
  const peek = once(() => {
    try {
      return look();
    } catch (error2) {
      return { ids: [], ...failureOf(error2) };
    }
  });
  const inspect2 = once(async () => {
    const { failure: failure2, status } = peek();
    return failure2 ? { failure: failure2, status } : inspectWhole(unpack3, scratch).catch(failureOf);
  });
  return { name: name2, peek, inspect: inspect2 };
}
function entryOnDisk(name2, file, scratch) {
  const look = () => {
    const glimpse = glimpseOfHead(readHead(file, HEAD_BYTES));
    return glimpse.failure || glimpse.ids.length > 0 ? glimpse : { ...glimpse, ids: idsOf(readSymbolFile(file)) };
  };
  return makeEntry(name2, look, async () => file, scratch);
}
async function inspectWhole(unpack3, scratch) {
  let path53 = await unpack3();
  if (compressionOf(readHead(path53, 8)) === "gzip") {
    const packed = path53;
    path53 = scratch.newFile();
    await writeWhole2(gunzipSymbols(packed), path53, scratch.context.signal);
  }
  const info2 = readSymbolFile(path53);
  if (!info2) return { failure: "it changed while it was read" };
  return info2.damage ? { failure: info2.damage, info: info2 } : { path: path53, info: info2 };
}
function failureOf(error2) {
  return { failure: causeOf(error2), status: statusOfError(error2) };
}
function whatElse(head) {
  const text3 = head.toString("utf8", 0, 256).trimStart();
  if (head.length === 0) return "it is empty";
  if (text3.startsWith("<")) return "it is a web page or XML, not symbols";
  if (text3.startsWith("version https://git-lfs")) return "it is a Git LFS pointer; fetch the file itself";
  return "it is no binary and no symbol file";
}
var HEAD_BYTES;
var init_entry = __esm({
  "tasks/symbols/entry.ts"() {
    "use strict";
    init_compression();
    init_write_whole();
    init_bytes();
    init_once();
    init_source();
    init_symbol_file();
    HEAD_BYTES = 8 * 1024;
  }
});

// tasks/symbols/names.ts
function isBuildStep(name2) {
  return BUILD_STEP.test(name2);
}
function mayHoldSymbols(name2) {
  return !isBuildStep(name2) && !SOMETHING_ELSE.test(name2);
}
function isSystemPath(path53) {
  return /^(\/(usr\/)?(lib\w*|s?bin)\/|\/(System|apex|vendor)\/|[a-z]:\\Windows\\)/i.test(path53);
}
function baseName(name2) {
  return name2.slice(Math.max(name2.lastIndexOf("/"), name2.lastIndexOf("\\")) + 1);
}
function stemOf(name2) {
  return baseName(name2).toLowerCase().replace(/(\.(gz|sym|debug|dbg|dwarf|pdb|dll|exe))+$/, "");
}
function isArchiveName(name2) {
  return /\.(zip|tar|tgz|tar\.(gz|xz|zst|bz2))$/i.test(name2);
}
function isSymFileName(name2) {
  return /\.sym(\.gz)?$/i.test(name2);
}
function idOfFolder(name2) {
  return name2.length <= 34 ? normalizeId(name2) : void 0;
}
function idInPath(name2) {
  return idOfFolder(name2.split("/").at(-2) ?? "");
}
var BUILD_STEP, SOMETHING_ELSE;
var init_names = __esm({
  "tasks/symbols/names.ts"() {
    "use strict";
    init_ids();
    BUILD_STEP = /\.(o|obj|a|lib|rlib|dwo|dwp)(\.gz)?$/i;
    SOMETHING_ELSE = new RegExp(
      "\\.(rmeta|d|pp|h|hh|hpp|inc|c|cc|cpp|cxx|m|mm|s|rs|go|java|class|py|pyc|sh|idl|webidl|js|mjs|cjs|jsm|ts|map|json|html|htm|xhtml|xml|css|svg|png|jpg|jpeg|gif|ico|webp|webm|mp4|ogg|ttf|woff2?|md|rst|log|ini|toml|yml|yaml|ftl|properties|manifest|headers|mk|cmake|plist|zip|jar|tar|tgz|bz2|xz|zst|cab|pd_|dl_|ex_|symindex)(\\.gz)?$",
      "i"
    );
  }
});

// tasks/symbols/sources/catalog.ts
async function withId(id, entries) {
  const matches = [];
  for (const entry of entries) if (idsOf((await entry.inspect()).info).includes(id)) matches.push(entry);
  return matches;
}
function append(map, key, listing) {
  if (!map.get(key)?.push(listing)) map.set(key, [listing]);
}
function list(listings) {
  return listings.flatMap((listing) => listing());
}
var MAX_NAMESAKES, LONG_SHOTS, Catalog;
var init_catalog = __esm({
  "tasks/symbols/sources/catalog.ts"() {
    "use strict";
    init_entry();
    init_ids();
    init_names();
    MAX_NAMESAKES = 20;
    LONG_SHOTS = 2e3;
    Catalog = class {
      /** Set if a part could not be listed. */
      trouble;
      byId = /* @__PURE__ */ new Map();
      byStem = /* @__PURE__ */ new Map();
      /** Files that must be unpacked to learn their ids, such as a PDB in a zip. */
      unidentified = [];
      longShots = LONG_SHOTS;
      get isEmpty() {
        return this.byId.size === 0 && this.unidentified.length === 0;
      }
      /** Whether a file of this name is worth opening. Ask once for each file. */
      admits(name2) {
        return mayHoldSymbols(name2) || !isBuildStep(name2) && this.longShots-- > 0;
      }
      /** A file at NAME/ID/ is taken at its word until it is wanted. Any other has its start read now. */
      add(entry) {
        const claimed = idInPath(entry.name);
        const listing = () => [entry];
        if (claimed) return this.addUnread([claimed], entry.name, listing);
        const { ids, failure: failure2, moduleName } = entry.peek();
        if (ids.length === 0 && !failure2) this.unidentified.push(entry);
        this.addUnread(ids, entry.name, listing);
        if (moduleName && stemOf(moduleName) !== stemOf(entry.name)) this.addUnread([], moduleName, listing);
      }
      /** For a NAME/ID folder, which need not be listed until it is wanted. */
      addUnread(ids, name2, listing) {
        for (const id of ids) append(this.byId, id, listing);
        append(this.byStem, stemOf(name2), listing);
      }
      async search({ id, debugName, name: name2, path: path53 }) {
        const stems = [debugName, name2].map(stemOf);
        const hasName = (entry) => stems.includes(stemOf(entry.name));
        const mayBeRenamed = (entry) => !isSystemPath(path53) && /^(pe|pdb)$/.test(entry.peek().format ?? "") === isWindowsId(id);
        return {
          entries: [...list(this.byId.get(id) ?? []), ...await withId(id, this.unidentified.filter(hasName))],
          renamed: () => withId(id, this.unidentified.filter(mayBeRenamed)),
          namesakes: () => this.named(debugName, name2),
          trouble: this.trouble
        };
      }
      named(...names) {
        const stems = [...new Set(names.map(stemOf))].filter(Boolean);
        return list(stems.flatMap((stem) => this.byStem.get(stem)?.slice(0, MAX_NAMESAKES) ?? []));
      }
    };
  }
});

// tasks/symbols/sources/folder.ts
async function catalogFolder(root, scratch) {
  const catalog = new Catalog();
  const entered = /* @__PURE__ */ new Set();
  let archive2;
  const childrenOf = (dir) => {
    try {
      const real = import_node_fs25.realpathSync.native(dir);
      if (entered.has(real)) return [];
      entered.add(real);
      return (0, import_node_fs25.readdirSync)(dir, { withFileTypes: true }).sort((a, b2) => a.name < b2.name ? -1 : 1).map((child) => ({
        name: child.name,
        file: import_node_path37.default.join(dir, child.name),
        isFolder: isFolder(dir, child)
      })).filter(({ name: name2, isFolder: isFolder2 }) => isFolder2 ? ![".git", ".hg"].includes(name2) : catalog.admits(name2));
    } catch (error2) {
      const status = dir === root ? "unreachable" : "missing";
      catalog.trouble ??= { status, detail: `${dir} can't be listed: ${errorText(error2)}` };
      return [];
    }
  };
  const walk = async (dir, prefix) => {
    for (const { name: name2, file, isFolder: isFolder2 } of childrenOf(dir)) {
      await scratch.letOthersRun();
      if (!isFolder2 && isArchiveName(name2)) archive2 ??= file;
      const id = idOfFolder(name2);
      if (!isFolder2) catalog.add(entryOnDisk(prefix + name2, file, scratch));
      else if (!id) await walk(file, `${prefix}${name2}/`);
      else {
        const listing = once(() => filesBelow2(file, `${prefix}${name2}/`));
        catalog.addUnread([id], import_node_path37.default.basename(dir), listing);
      }
    }
  };
  const filesBelow2 = (dir, prefix) => childrenOf(dir).flatMap(
    ({ name: name2, file, isFolder: isFolder2 }) => isFolder2 ? filesBelow2(file, `${prefix}${name2}/`) : entryOnDisk(prefix + name2, file, scratch)
  );
  await walk(root, "");
  if (catalog.isEmpty && archive2) {
    const detail = `archives in a folder are not opened; if ${archive2} holds the symbols, name it in --symbols`;
    catalog.trouble ??= { status: "missing", detail };
  }
  return catalog;
}
function isFolder(dir, child) {
  try {
    return child.isSymbolicLink() ? (0, import_node_fs25.statSync)(import_node_path37.default.join(dir, child.name)).isDirectory() : child.isDirectory();
  } catch {
    return false;
  }
}
var import_node_fs25, import_node_path37;
var init_folder = __esm({
  "tasks/symbols/sources/folder.ts"() {
    "use strict";
    import_node_fs25 = require("node:fs");
    import_node_path37 = __toESM(require("node:path"));
    init_errors2();
    init_entry();
    init_names();
    init_once();
    init_catalog();
  }
});

// tasks/symbols/sources/tar.ts
async function catalogTar(file, compression, scratch) {
  const unpacked = /* @__PURE__ */ new Map();
  const pass = (choose, isDone) => readTar(file, {
    compression,
    headBytes: HEAD_BYTES,
    choose: (entry) => choose(entry) ? scratch.newFile() : void 0,
    written: ({ index }, target) => unpacked.set(index, target),
    isDone,
    signal: scratch.context.signal
  });
  const asked = /* @__PURE__ */ new Set();
  let lastPass = Promise.resolve();
  const unpack3 = (index) => {
    if (unpacked.has(index)) return Promise.resolve(unpacked.get(index));
    asked.add(index);
    const result = lastPass.then(async () => {
      const isDue = (each) => asked.has(each) && !unpacked.has(each);
      if (isDue(index)) {
        await pass(
          (entry) => isDue(entry.index),
          () => unpacked.has(index) && ![...asked].some((each) => isDue(each) && each > index)
        ).catch((error2) => {
          if (isDue(index)) throw error2;
        });
      }
      if (isDue(index)) throw new Error("the archive has changed");
      return unpacked.get(index);
    });
    lastPass = result.catch(() => void 0);
    return result;
  };
  const catalog = new Catalog();
  let isUnread = true;
  let allowance = CHEAP_TOTAL_BYTES;
  try {
    await pass(({ index, name: name2, size, head, refusal: refusal2 }) => {
      isUnread = false;
      if (!catalog.admits(name2)) return false;
      const glimpse = refusal2 ? { ids: [], failure: refusal2 } : glimpseOfHead(head);
      const look = () => glimpse;
      catalog.add(makeEntry(name2.replace(/^\.\//, ""), look, () => unpack3(index), scratch));
      if (glimpse.failure) return false;
      if (glimpse.ids.length === 0 || glimpse.ids.some((id) => scratch.wanted.has(id))) return true;
      return size <= CHEAP_FILE_BYTES && (allowance -= size) >= 0;
    });
  } catch (error2) {
    if (isUnread) throw error2;
    catalog.trouble = {
      status: statusOfError(error2),
      detail: `only a part could be read: ${causeOf(error2)}`
    };
  }
  return catalog;
}
var CHEAP_FILE_BYTES, CHEAP_TOTAL_BYTES;
var init_tar2 = __esm({
  "tasks/symbols/sources/tar.ts"() {
    "use strict";
    init_tar();
    init_entry();
    init_catalog();
    init_source();
    CHEAP_FILE_BYTES = 4 * 2 ** 20;
    CHEAP_TOTAL_BYTES = 128 * 2 ** 20;
  }
});

// tasks/symbols/sources/zip.ts
async function catalogZip(file, scratch) {
  const catalog = new Catalog();
  for (const entry of await listZip(file)) {
    if (entry.kind !== "file" || !catalog.admits(entry.name)) continue;
    await scratch.letOthersRun();
    const look = () => glimpseOfHead(readZipEntryHead(entry, HEAD_BYTES));
    const unpack3 = async () => {
      const target = scratch.newFile();
      await extractZipEntry(entry, target, scratch.context.signal);
      return target;
    };
    catalog.add(makeEntry(entry.name, look, unpack3, scratch));
  }
  return catalog;
}
var init_zip2 = __esm({
  "tasks/symbols/sources/zip.ts"() {
    "use strict";
    init_zip();
    init_entry();
    init_catalog();
  }
});

// tasks/symbols/sources/local.ts
function kindOf(file) {
  if ((0, import_node_fs26.statSync)(file).isDirectory()) return "folder";
  const head = readHead(file, HEAD_BYTES);
  if (isZip(head)) return "zip";
  const compression = compressionOf(head);
  if (compression === "gzip" ? isTar(gunzipHead(head)) : compression || isTar(head)) return "tar";
  return glimpseOfHead(head).failure ? void 0 : "symbol file";
}
function catalogSource(place, obtain, scratch) {
  const { log, signal } = scratch.context;
  const catalog = once(async () => {
    try {
      const made = await makeCatalog(await obtain(), scratch);
      if (made.trouble && made.trouble.status !== "missing" && !signal.aborted)
        log.warn(`Symbols in ${place}: ${made.trouble.detail}.`);
      return made;
    } catch (error2) {
      if (!signal.aborted) log.warn(`Can't use the symbols at ${place}: ${causeOf(error2)}.`);
      throw error2 instanceof Unusable ? error2 : new Unusable(statusOfError(error2), causeOf(error2));
    }
  });
  return {
    place,
    search: async (library) => (await catalog()).search(library),
    named: async (name2) => (await catalog()).named(name2)
  };
}
async function makeCatalog(file, scratch) {
  switch (kindOf(file)) {
    case "folder":
      return catalogFolder(file, scratch);
    case "zip":
      return catalogZip(file, scratch);
    case "tar":
      return catalogTar(file, compressionOf(readHead(file, 8)), scratch);
    case "symbol file": {
      const catalog = new Catalog();
      catalog.add(entryOnDisk(import_node_path38.default.basename(file), file, scratch));
      return catalog;
    }
    default:
      throw new Error(NO_ARCHIVE);
  }
}
var import_node_fs26, import_node_path38, NO_ARCHIVE;
var init_local = __esm({
  "tasks/symbols/sources/local.ts"() {
    "use strict";
    import_node_fs26 = require("node:fs");
    import_node_path38 = __toESM(require("node:path"));
    init_compression();
    init_tar();
    init_zip();
    init_entry();
    init_once();
    init_symbol_file();
    init_catalog();
    init_folder();
    init_source();
    init_tar2();
    init_zip2();
    NO_ARCHIVE = "it is no zip, no tar and no symbol file";
  }
});

// tasks/symbols/turns.ts
var Turns;
var init_turns = __esm({
  "tasks/symbols/turns.ts"() {
    "use strict";
    Turns = class {
      constructor(size) {
        this.size = size;
        this.free = size;
      }
      size;
      free;
      waiting = [];
      shared(task) {
        return this.run(1, task);
      }
      alone(task) {
        return this.run(this.size, task);
      }
      async run(needs, task) {
        await new Promise((start) => {
          this.waiting.push({ needs, start });
          this.admit();
        });
        try {
          return await task();
        } finally {
          this.free += needs;
          this.admit();
        }
      }
      admit() {
        while (this.waiting.length > 0 && this.waiting[0].needs <= this.free) {
          const next = this.waiting.shift();
          this.free -= next.needs;
          next.start();
        }
      }
    };
  }
});

// tasks/symbols/sources/url.ts
function isUrl(source) {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(source);
}
function withoutFileScheme(source) {
  try {
    return (0, import_node_url.fileURLToPath)(source);
  } catch {
    return source;
  }
}
function urlSource(url, scratch) {
  const place = withoutSecrets(url);
  const { pathname } = new URL(url);
  if (isArchiveName(pathname)) return catalogSource(place, () => fetchFile(url, scratch), scratch);
  if (pathname.endsWith("/")) return symbolServer(url, scratch);
  const actual = once(async () => {
    try {
      const file = await fetchFile(url, scratch);
      if (kindOf(file)) return catalogSource(place, async () => file, scratch);
    } catch (error2) {
      if (!(error2 instanceof Refused)) return catalogSource(place, () => Promise.reject(error2), scratch);
    }
    return symbolServer(url, scratch);
  });
  return {
    place,
    search: async (library) => (await actual()).search(library),
    named: async (name2) => (await actual()).named?.(name2) ?? []
  };
}
function symbolServer(base, scratch) {
  const place = withoutSecrets(base);
  const turns = new Turns(PARALLEL_DOWNLOADS);
  const fetched = /* @__PURE__ */ new Map();
  let chances = 2;
  let lastFailure;
  let warned = false;
  async function fetchSym(parts) {
    if (chances <= 0) throw lastFailure;
    const url = new URL(base);
    url.pathname = [url.pathname.replace(/\/+$/, ""), ...parts.map(encodeURIComponent)].join("/");
    try {
      const file = await fetchFile(url.href, scratch);
      chances = PARALLEL_DOWNLOADS;
      return { entries: [entryOnDisk(parts.join("/"), file, scratch)] };
    } catch (error2) {
      chances = error2 instanceof Refused ? PARALLEL_DOWNLOADS : chances - 1;
      if (error2 instanceof Refused && [404, 410].includes(error2.httpStatus)) return { entries: [] };
      if (!warned && !scratch.context.signal.aborted) {
        scratch.context.log.warn(`Can't fetch symbols from ${place}: ${errorText(error2)}.`);
      }
      warned = true;
      throw lastFailure = error2;
    }
  }
  async function search({ debugName, id }) {
    if (new RegExp("^\\.*$|^\\[|[/\\\\]|\\p{Cs}", "u").test(debugName)) return { entries: [] };
    const parts = [debugName, id, `${debugName.replace(/\.pdb$/i, "")}.sym`];
    const key = parts.join("/");
    const leads = fetched.get(key) ?? turns.shared(() => fetchSym(parts));
    fetched.set(key, leads);
    return leads;
  }
  return { place, search };
}
async function fetchFile(url, scratch) {
  const file = scratch.newFile();
  try {
    await download(url, file, { ...scratch.context, maxBytes: MAX_UNPACKED_BYTES2 });
    return file;
  } catch (error2) {
    if (!(error2 instanceof DownloadError)) throw new Unusable("unreachable", causeOf(error2));
    throw error2.status ? new Refused(error2.status, error2.reason) : new Unusable("unreachable", error2.reason);
  }
}
var import_node_url, PARALLEL_DOWNLOADS, Refused;
var init_url = __esm({
  "tasks/symbols/sources/url.ts"() {
    "use strict";
    import_node_url = require("node:url");
    init_toolchain();
    init_limits2();
    init_errors2();
    init_entry();
    init_names();
    init_once();
    init_turns();
    init_local();
    init_source();
    PARALLEL_DOWNLOADS = 8;
    Refused = class extends Unusable {
      constructor(httpStatus, cause) {
        super("unreachable", cause);
        this.httpStatus = httpStatus;
      }
      httpStatus;
    };
  }
});

// tasks/symbols/check-sources.ts
async function checkSymbolSources(sources) {
  for (const source of sources.map(withoutFileScheme)) {
    if (isUrl(source)) checkUrl(source);
    else await checkPath(source);
  }
}
function checkUrl(source) {
  if (!URL.canParse(source)) {
    throw new UsageError("A --symbols URL is malformed. Percent-encode any special character in it.");
  }
  if (!/^https?:/i.test(source)) {
    throw new UsageError(
      `Can't fetch symbols from ${withoutSecrets(source)}. Give a path, or an http or https URL.`
    );
  }
}
async function checkPath(source) {
  try {
    const kind = kindOf(source);
    if (!kind) throw new Error(NO_ARCHIVE);
    if (kind === "zip") await listZip(source);
    if (kind === "folder") (0, import_node_fs27.opendirSync)(source).closeSync();
  } catch (error2) {
    throw new UsageError(
      `Can't use the symbols at ${source}: ${errorText(error2)}. Give --symbols a folder, a whole zip or tar, a binary or symbol file, or a URL.`
    );
  }
}
var import_node_fs27;
var init_check_sources = __esm({
  "tasks/symbols/check-sources.ts"() {
    "use strict";
    import_node_fs27 = require("node:fs");
    init_toolchain();
    init_zip();
    init_errors2();
    init_usage_error();
    init_local();
    init_url();
  }
});

// tasks/symbols/richness.ts
function isFull({ richness, fallsShort, endsMidLine }) {
  return richness === "lines" && !fallsShort && !endsMidLine;
}
function richestFirst(a, b2) {
  const ofA = merits(a);
  const gaps = merits(b2).map((merit, i) => merit - ofA[i]);
  return gaps.find((gap) => gap !== 0) ?? 0;
}
function merits(file) {
  const { richness, fallsShort, endsMidLine, format: format2, size } = file;
  return [RICHNESS.indexOf(richness), !fallsShort, !endsMidLine, format2 !== "breakpad", size].map(Number);
}
var RICHNESS;
var init_richness = __esm({
  "tasks/symbols/richness.ts"() {
    "use strict";
    RICHNESS = ["exports", "names", "lines"];
  }
});

// tasks/symbols/scratch.ts
var import_node_events3, import_node_fs28, import_node_path39, import_promises28, SLICE_MS, Scratch;
var init_scratch = __esm({
  "tasks/symbols/scratch.ts"() {
    "use strict";
    import_node_events3 = require("node:events");
    import_node_fs28 = require("node:fs");
    import_node_path39 = __toESM(require("node:path"));
    import_promises28 = require("node:timers/promises");
    SLICE_MS = 10;
    Scratch = class {
      /** The ids asked for so far. A pass over a tar keeps their files as it meets them. */
      wanted = /* @__PURE__ */ new Set();
      context;
      closing = new AbortController();
      dir;
      running = /* @__PURE__ */ new Set();
      count = 0;
      sliceEnd = 0;
      constructor(tempDir, context) {
        this.dir = (0, import_node_fs28.mkdtempSync)(import_node_path39.default.join(tempDir, "symbols-"));
        this.context = { ...context, signal: AbortSignal.any([context.signal, this.closing.signal]) };
        (0, import_node_events3.setMaxListeners)(0, this.context.signal);
      }
      /** Files are numbered, so that no name from an archive or a profile ever makes a path. */
      newFile() {
        return import_node_path39.default.join(this.dir, String(this.count++));
      }
      /** Files are listed and opened synchronously, which is several times faster. A long loop calls this. */
      async letOthersRun() {
        if (performance.now() < this.sliceEnd) return;
        await (0, import_promises28.setImmediate)();
        this.context.signal.throwIfAborted();
        this.sliceEnd = performance.now() + SLICE_MS;
      }
      /** Makes `close` wait for `work`. */
      track(work) {
        this.running.add(work);
        return work.finally(() => this.running.delete(work));
      }
      async close() {
        this.closing.abort();
        await Promise.allSettled(this.running);
        (0, import_node_fs28.rmSync)(this.dir, { recursive: true, force: true, maxRetries: 5 });
      }
    };
  }
});

// tasks/symbols/search-source.ts
async function searchSource(source, search) {
  const visit3 = new Visit(source.place, search);
  try {
    await visit3.follow(await source.search(search.library));
  } catch (error2) {
    visit3.note(error2 instanceof Unusable ? error2.status : "unreachable", errorText(error2));
  }
  return { files: visit3.files, lookedIn: visit3.lookedIn };
}
var import_node_fs29, Visit;
var init_search_source = __esm({
  "tasks/symbols/search-source.ts"() {
    "use strict";
    import_node_fs29 = require("node:fs");
    init_errors2();
    init_entry();
    init_source();
    Visit = class {
      constructor(place, search) {
        this.place = place;
        this.search = search;
      }
      place;
      search;
      files = [];
      lookedIn = [];
      otherBuilds = [];
      seen = /* @__PURE__ */ new Set();
      note(status, detail) {
        const place = { place: this.place, status, ...detail && { detail } };
        this.lookedIn.push(place);
        return place;
      }
      async follow({ entries, renamed, namesakes, trouble }) {
        await this.examine(entries);
        if (renamed && !this.files.some(this.search.isEnough)) await this.examine(await renamed());
        if (this.files.length > 0) return;
        const sameName = namesakes?.() ?? [];
        await this.examine(sameName.filter((entry) => !entry.peek().failure));
        if (this.files.length > 0) return;
        if (this.otherBuilds.length > 0) {
          const more = this.otherBuilds.length > 1 ? "; other builds of that name are there too" : "";
          this.note("mismatch", `${this.otherBuilds[0]}, not ${this.search.library.id}${more}`);
        }
        if (this.lookedIn.length === 0) await this.examine(sameName.slice(0, 1));
        if (this.lookedIn.length === 0 || trouble) this.note(trouble?.status ?? "missing", trouble?.detail);
      }
      async examine(entries) {
        for (const entry of entries) {
          if (this.seen.has(entry) || this.search.skip?.(entry)) continue;
          this.seen.add(entry);
          if (!this.isOtherBuild(entry, entry.peek().ids)) await this.open(entry);
        }
      }
      isOtherBuild({ name: name2 }, ids) {
        if (ids.length === 0 || ids.includes(this.search.library.id)) return false;
        this.otherBuilds.push(`${name2} has the id ${ids.join(" and ")}`);
        return true;
      }
      async open(entry) {
        const { library, highestAddress = 0, rejected } = this.search;
        const { name: name2 } = entry;
        const fail = (cause, status) => void this.note(status ?? "corrupt", `${name2}: ${cause}`);
        const inspection = await entry.inspect();
        if (this.isOtherBuild(entry, idsOf(inspection.info))) return;
        if (inspection.failure !== void 0) return fail(inspection.failure, inspection.status);
        const { path: path53 } = inspection;
        const { builds, ...info2 } = inspection.info;
        const build = builds.find(({ breakpadId }) => breakpadId === library.id);
        const fallsShort = highestAddress >= (info2.endAddress ?? Infinity);
        if (!build) return fail("it has no build id");
        if (rejected.has(path53)) return fail(rejected.get(path53));
        if (fallsShort && info2.endsMidLine) return fail("it is cut off");
        const place = build.richness === "exports" ? this.note("exports-only", `${name2} is stripped`) : this.note(
          "resolved",
          fallsShort ? `${name2} ends before a sampled address; it may be cut off` : name2
        );
        this.files.push({ ...info2, ...build, path: path53, size: (0, import_node_fs29.statSync)(path53).size, name: name2, fallsShort, place });
      }
    };
  }
});

// tasks/symbols/sources/this-machine.ts
function thisMachine2(scratch) {
  const vdso = once(async () => copyOwnVdso(scratch.newFile()));
  async function search(library) {
    const entries = [];
    const paths = /* @__PURE__ */ new Set([library.path, library.debugPath, ...debugFilesOf(library)]);
    const isVdso = VDSO_NAME.test(library.name);
    if (isVdso) paths.add(await vdso());
    for (const file of paths) {
      const info2 = readIfLocal(file);
      const build = info2?.builds.find(({ breakpadId }) => breakpadId === library.id);
      if (!info2 || !build) continue;
      entries.push(entryOnDisk(isVdso ? library.name : file, file, scratch));
      if (!build.hasCode) continue;
      [...byBuildId(build.codeId), ...byDebugLink(file, info2.debugLink)].forEach((each) => paths.add(each));
    }
    if (entries.length > 0 || !readIfLocal(library.path)?.builds.length) return { entries };
    return isSystemPath(library.path) ? { entries, trouble: { status: "missing", detail: `${library.path} is another build` } } : { entries, namesakes: () => [entryOnDisk(library.path, library.path, scratch)] };
  }
  return { place: "this machine", search };
}
function debugFilesOf({ path: file, debugName, codeId }) {
  const dir = import_node_path40.default.dirname(file);
  const name2 = import_node_path40.default.basename(file);
  return [
    import_node_path40.default.join(dir, baseName(debugName)),
    `${file}.debug`,
    `${file}.dbg`,
    import_node_path40.default.join(`${file}.dSYM`, "Contents/Resources/DWARF", name2),
    ...byBuildId(codeId)
  ];
}
function byBuildId(codeId) {
  const id = codeId?.toLowerCase() ?? "";
  return /^[\da-f]{4,}$/.test(id) ? [`${DEBUG_ROOT}/.build-id/${id.slice(0, 2)}/${id.slice(2)}.debug`] : [];
}
function byDebugLink(binary, link) {
  if (!link) return [];
  const dir = import_node_path40.default.dirname(binary);
  const folders = [dir, import_node_path40.default.join(dir, ".debug"), import_node_path40.default.join(DEBUG_ROOT, dir)];
  return [link, ...folders.map((folder) => import_node_path40.default.join(folder, baseName(link)))];
}
function readIfLocal(file) {
  if (!import_node_path40.default.isAbsolute(file) || /^[/\\]{2}/.test(file)) return void 0;
  try {
    return readSymbolFile(file);
  } catch {
    return void 0;
  }
}
function copyOwnVdso(target) {
  try {
    const range2 = /^(\w+)-(\w+) .*\[vdso\]$/m.exec((0, import_node_fs30.readFileSync)("/proc/self/maps", "utf8"));
    const [start, end] = [range2[1], range2[2]].map((hex2) => BigInt(`0x${hex2}`));
    const image = Buffer.alloc(Number(end - start));
    const memory = (0, import_node_fs30.openSync)("/proc/self/mem", "r");
    try {
      (0, import_node_fs30.readSync)(memory, image, 0, image.length, start);
    } finally {
      (0, import_node_fs30.closeSync)(memory);
    }
    (0, import_node_fs30.writeFileSync)(target, image);
    return target;
  } catch {
    return "";
  }
}
var import_node_fs30, import_node_path40, DEBUG_ROOT, VDSO_NAME;
var init_this_machine = __esm({
  "tasks/symbols/sources/this-machine.ts"() {
    "use strict";
    import_node_fs30 = require("node:fs");
    import_node_path40 = __toESM(require("node:path"));
    init_entry();
    init_names();
    init_once();
    init_symbol_file();
    DEBUG_ROOT = "/usr/lib/debug";
    VDSO_NAME = /^(\[vdso\]|linux-(vdso|gate)\.so\.1)$/;
  }
});

// tasks/symbols/finder.ts
function openSymbolSources(sources, tempDir, context) {
  const scratch = new Scratch(tempDir, context);
  const unique = [...new Set(sources.map(withoutFileScheme))];
  const rounds = [
    unique.filter((each) => !isUrl(each)).map((file) => catalogSource(file, async () => file, scratch)),
    ...unique.filter(isUrl).map((url) => [urlSource(url, scratch)]),
    [thisMachine2(scratch)]
  ];
  const rejected = /* @__PURE__ */ new Map();
  async function search(query, goal) {
    const library = wanted(query);
    if (!library) return { files: [], lookedIn: [NO_ID] };
    scratch.wanted.add(library.id);
    const results = [];
    for (const round of rounds) {
      scratch.context.signal.throwIfAborted();
      results.push(
        ...await Promise.all(round.map((each) => searchSource(each, { ...goal, library, rejected })))
      );
      if (results.some(({ files }) => files.some(goal.isEnough))) break;
    }
    scratch.context.signal.throwIfAborted();
    return {
      files: results.flatMap(({ files }) => files).sort(richestFirst),
      lookedIn: results.flatMap(({ lookedIn }) => lookedIn)
    };
  }
  return {
    find: (library, highestAddress) => scratch.track(search(library, { isEnough: isFull, highestAddress })),
    async findBinary(library) {
      const hasCode = (file) => file.hasCode;
      const { files } = await scratch.track(
        search(library, { isEnough: hasCode, skip: (entry) => isSymFileName(entry.name) })
      );
      return files.find(hasCode)?.path;
    },
    binariesNamed: (name2) => scratch.track(binariesNamed(name2, rounds.flat())),
    reject: (file, cause) => rejected.set(file.path, cause),
    close: () => scratch.close()
  };
}
async function binariesNamed(name2, sources) {
  const byId = /* @__PURE__ */ new Map();
  for (const source of sources) {
    for (const entry of await source.named?.(name2).catch(() => []) ?? []) {
      const inspection = baseName(entry.name) === name2 ? await entry.inspect() : void 0;
      if (!inspection || inspection.failure !== void 0) continue;
      const build = inspection.info.builds.find(({ hasCode }) => hasCode);
      if (build && !byId.has(build.breakpadId)) byId.set(build.breakpadId, inspection.path);
    }
  }
  return [...byId.values()];
}
function statusOfMiss(lookedIn) {
  const telling = ["corrupt", "unreachable", "mismatch"];
  return telling.find((status) => lookedIn.some((place) => place.status === status)) ?? "missing";
}
function wanted(query) {
  const {
    breakpadId,
    debugName = "",
    name: name2 = "",
    path: path53 = "",
    debugPath = "",
    codeId = null,
    arch: arch2 = null
  } = query;
  const id = normalizeId(breakpadId);
  return id ? { id, breakpadId, debugName, name: name2, path: path53, debugPath, codeId, arch: arch2 } : void 0;
}
var NO_ID;
var init_finder = __esm({
  "tasks/symbols/finder.ts"() {
    "use strict";
    init_ids();
    init_names();
    init_richness();
    init_scratch();
    init_search_source();
    init_local();
    init_this_machine();
    init_url();
    NO_ID = { place: "the profile", status: "missing", detail: "it gives this library no valid id" };
  }
});

// tasks/symbols/index.ts
var init_symbols = __esm({
  "tasks/symbols/index.ts"() {
    "use strict";
    init_check_sources();
    init_finder();
    init_ids();
    init_symbol_file();
  }
});

// tasks/server/samply-process.ts
function announcedUrl(child) {
  return new Promise((resolve) => {
    let text3 = "";
    child.stdout?.setEncoding("utf8").on("data", (chunk) => {
      text3 = (text3 + chunk).slice(-4096);
      const query = /(symbolServer=\S+)\r?\n/.exec(text3)?.[1];
      if (query) resolve(new URLSearchParams(query).get("symbolServer"));
    });
  });
}
function watch(child, signal) {
  let said = "";
  child.stderr?.setEncoding("utf8").on("data", (chunk) => said = (said + chunk).slice(-1e3));
  const lastWords2 = () => said.split(/\r?\n/).filter((line) => !/^\s*$|^\s+at |^Local server|^Press Ctrl|^note: run with|QuotaManager/.test(line)).slice(-2);
  const kill = () => void child.kill("SIGKILL");
  const stop = async () => {
    child.kill();
    const timer = setTimeout(kill, GRACE_MS);
    await ended;
    clearTimeout(timer);
  };
  const onAbort = () => void stop();
  process.on("exit", kill);
  signal.addEventListener("abort", onAbort);
  const ended = new Promise((resolve) => {
    child.on("error", (error2) => resolve(`can't be run: ${errorText(error2)}`));
    child.on("close", (code2, by) => {
      resolve([by ? `was ended by ${by}` : `exited with code ${code2}`, ...lastWords2()].join(": "));
    });
    child.on("exit", () => setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 100).unref());
  }).finally(() => {
    process.off("exit", kill);
    signal.removeEventListener("abort", onAbort);
  });
  return { ended, stop };
}
var GRACE_MS;
var init_samply_process = __esm({
  "tasks/server/samply-process.ts"() {
    "use strict";
    init_errors2();
    GRACE_MS = 1e3;
  }
});

// tasks/server/stage.ts
function stageFolders(dir) {
  const folders = { breakpad: import_node_path42.default.join(dir, "breakpad"), flat: import_node_path42.default.join(dir, "flat") };
  for (const folder of Object.values(folders)) (0, import_node_fs32.mkdirSync)(folder, { recursive: true });
  return folders;
}
function createStage(dir) {
  const { breakpad, flat } = stageFolders(dir);
  const aliases = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const prefix = process.platform === "win32" ? `${(0, import_node_crypto5.randomBytes)(4).toString("hex")}-` : "";
  const claimAlias = (file) => {
    const name2 = baseName(file.moduleName ?? file.name).replace(/[^\w.+-]|^\.|\.$/g, "_").slice(0, 60);
    for (let n = 0; ; n++) {
      const alias = `${prefix}${n > 0 ? `${n}-` : ""}${name2 || "_"}`;
      const claims = [`${alias}/${file.breakpadId}`, ...needsIndex(file) ? [] : [alias]];
      if (claims.some((claim2) => taken.has(claim2.toLowerCase()))) continue;
      claims.forEach((claim2) => taken.add(claim2.toLowerCase()));
      return alias;
    }
  };
  return (file) => {
    const key = `${file.breakpadId} ${file.path}`;
    if (aliases.has(key)) return aliases.get(key);
    let alias = claimAlias(file);
    if (needsIndex(file)) {
      const folder = import_node_path42.default.join(breakpad, alias, file.breakpadId);
      (0, import_node_fs32.mkdirSync)(folder, { recursive: true });
      linkFile(file.path, import_node_path42.default.join(folder, `${alias.replace(/(\.pdb)+$/, "")}.sym`));
    } else if (needsNeighbours(file)) {
      const real = (0, import_node_fs32.realpathSync)(file.path);
      (0, import_node_fs32.symlinkSync)(import_node_path42.default.dirname(real), import_node_path42.default.join(flat, alias));
      alias += `/${import_node_path42.default.basename(real)}`;
    } else {
      linkFile(file.path, import_node_path42.default.join(flat, alias));
    }
    aliases.set(key, alias);
    return alias;
  };
}
function needsIndex({ format: format2, size }) {
  return format2 === "breakpad" && size > 2 ** 19;
}
function needsNeighbours({ format: format2, richness }) {
  return format2 === "elf" && richness === "lines" && process.platform !== "win32";
}
function linkFile(file, target) {
  (0, import_node_fs32.rmSync)(target, { force: true });
  try {
    (0, import_node_fs32.symlinkSync)(import_node_path42.default.resolve(file), target);
  } catch {
    try {
      (0, import_node_fs32.linkSync)(file, target);
    } catch {
      (0, import_node_fs32.copyFileSync)(file, target);
    }
  }
}
var import_node_crypto5, import_node_fs32, import_node_path42;
var init_stage = __esm({
  "tasks/server/stage.ts"() {
    "use strict";
    import_node_crypto5 = require("node:crypto");
    import_node_fs32 = require("node:fs");
    import_node_path42 = __toESM(require("node:path"));
    init_names();
  }
});

// tasks/server/samply.ts
async function startSamply(options2, context) {
  const { samply, dir, timeoutMs = START_TIMEOUT_MS } = options2;
  const { signal } = context;
  signal.throwIfAborted();
  const child = (0, import_node_child_process4.spawn)(samply, prepareArguments(options2), {
    env: cleanEnvironment(dir, context.env),
    stdio: ["ignore", "pipe", "pipe"],
    windowsHide: true
  });
  recordChild(dir, child);
  const { ended, stop } = watch(child, signal);
  let timer;
  const outcome = await Promise.race([
    announcedUrl(child).then((url) => ({ url })),
    ended,
    new Promise((resolve) => {
      timer = setTimeout(resolve, timeoutMs, `was not ready after ${timeoutMs / 1e3} s`);
    })
  ]);
  clearTimeout(timer);
  if (typeof outcome !== "string") return { ...outcome, ended, stop };
  await stop();
  signal.throwIfAborted();
  throw new Error(`samply (${samply}) did not start: it ${outcome}`);
}
function prepareArguments({ dir, libraries: libraries2 = [] }) {
  const { breakpad, flat } = stageFolders(import_node_path43.default.resolve(dir));
  const libs = libraries2.map(({ symbolFile, ...library }, i) => {
    if (!symbolFile) return library;
    const debugPath = import_node_path43.default.join(flat, `.known-${i}.pdb`);
    linkFile(symbolFile, debugPath);
    return { ...library, debugPath };
  });
  const stub = import_node_path43.default.resolve(dir, "stub.json");
  (0, import_node_fs33.writeFileSync)(stub, JSON.stringify({ libs }));
  const port = 2e4 + Math.floor(Math.random() * 12e3);
  const address = ["--address", "127.0.0.1", "--port", `${port}+`];
  return ["load", stub, "--no-open", ...address, "--breakpad-symbol-dir", breakpad, "--symbol-dir", flat];
}
function cleanEnvironment(dir, env) {
  const home = import_node_path43.default.resolve(dir, "home");
  const [local, roaming] = ["Local", "Roaming"].map((name2) => import_node_path43.default.join(home, "AppData", name2));
  const cache = import_node_path43.default.join(home, process.platform === "darwin" ? "Library/Caches" : "cache");
  const database = import_node_path43.default.join(cache, "samply/symbols.db");
  const folders = process.platform === "win32" ? [local, roaming, database] : [database];
  for (const folder of folders) (0, import_node_fs33.mkdirSync)(folder, { recursive: true });
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name2]) => INHERITED.test(name2))),
    HOME: home,
    XDG_CACHE_HOME: cache,
    // A request blocks its thread, and a small one must not time out behind a large one.
    TOKIO_WORKER_THREADS: String(PARALLEL_REQUESTS + 1),
    // By default, glibc hands each reply's memory back and faults it in again: a quarter of samply's time.
    GLIBC_TUNABLES: "glibc.malloc.top_pad=16777216:glibc.malloc.mxfast=0",
    ...process.platform === "win32" && { USERPROFILE: home, LOCALAPPDATA: local, APPDATA: roaming }
  };
}
var import_node_child_process4, import_node_fs33, import_node_os6, import_node_path43, INHERITED, START_TIMEOUT_MS, PARALLEL_REQUESTS;
var init_samply = __esm({
  "tasks/server/samply.ts"() {
    "use strict";
    import_node_child_process4 = require("node:child_process");
    import_node_fs33 = require("node:fs");
    import_node_os6 = require("node:os");
    import_node_path43 = __toESM(require("node:path"));
    init_work_dir();
    init_samply_process();
    init_stage();
    INHERITED = /^(PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC|LD_LIBRARY_PATH)$/i;
    START_TIMEOUT_MS = 3e4;
    PARALLEL_REQUESTS = Math.min(4, (0, import_node_os6.availableParallelism)()) + 1;
  }
});

// tasks/system/run-tool.ts
async function runTool(file, args, options2 = {}) {
  const { signal, env, cwd, input, timeoutMs, tempDir } = options2;
  signal?.throwIfAborted();
  const child = (0, import_node_child_process5.spawn)(file, args, { env, cwd, windowsHide: true });
  if (tempDir) recordChild(tempDir, child);
  const output = { stdout: [], stderr: [] };
  child.stdout.on("data", (chunk) => output.stdout.push(chunk));
  child.stderr.on("data", (chunk) => output.stderr.push(chunk));
  child.stdin.on("error", () => {
  }).end(input);
  let killed = false;
  const kill = () => {
    killed = true;
    child.kill("SIGKILL");
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const timer = timeoutMs === void 0 ? void 0 : setTimeout(kill, timeoutMs);
  signal?.addEventListener("abort", kill);
  try {
    await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", kill);
  }
  signal?.throwIfAborted();
  const code2 = child.exitCode;
  const [stdout, stderr] = [output.stdout, output.stderr].map((chunks) => Buffer.concat(chunks).toString());
  if (code2 === 0 && !killed) return { code: code2, stdout, stderr };
  const ending = killed ? `did not finish in ${timeoutMs / 1e3} s` : code2 === null ? `was ended by ${child.signalCode}` : `exited with code ${code2}`;
  return { code: code2, stdout, stderr, failure: [ending, lastWords(stderr)].filter(Boolean).join(": ") };
}
function lastWords(text3) {
  const lines2 = text3.split(/\r?\n/).filter((line) => !/^\s*$|^\s+at |^Node\.js v/.test(line));
  const thrown = lines2.findLast((line) => /^(\w+Error|Error|FATAL ERROR)\b.*: ./.test(line));
  return (thrown ? [thrown] : lines2.slice(-3)).map((line) => line.trim().slice(0, 300)).join(" ").replace(/\.$/, "");
}
var import_node_child_process5;
var init_run_tool = __esm({
  "tasks/system/run-tool.ts"() {
    "use strict";
    import_node_child_process5 = require("node:child_process");
    init_work_dir();
  }
});

// tasks/captures/capture-error.ts
var CaptureError;
var init_capture_error = __esm({
  "tasks/captures/capture-error.ts"() {
    "use strict";
    CaptureError = class extends Error {
      constructor(code2, message) {
        super(message);
        this.code = code2;
      }
      code;
    };
  }
});

// tasks/captures/caveats.ts
function captureInfo({ lostSamples }, located) {
  const byName2 = located.filter(({ byNameAlone }) => byNameAlone);
  const unplaced = located.filter(({ isGuess }) => isGuess);
  return {
    ...lostSamples > 0 && { "Lost samples": String(lostSamples) },
    ...byName2.length > 0 && { "Matched by name alone": namesOf(byName2) },
    ...unplaced.length > 0 && { "Addresses taken from file offsets": namesOf(unplaced) }
  };
}
function captureWarnings({ samples, lostSamples }, located, result) {
  const sampled = sampledOf(located, result);
  const byName2 = sampled.filter(({ byNameAlone }) => byNameAlone);
  const unplaced = sampled.filter(({ isGuess }) => isGuess);
  return [
    lostSamples > (samples + lostSamples) * HARMLESS_LOSS && `the recorder lost ${lostSamples} samples and kept ${samples}. Record at a lower frequency, or with a larger buffer.`,
    byName2.length > 0 && `it has no build id for ${namesOf(byName2)}, so name and size had to do. Record with --buildid-all to be sure.`,
    unplaced.length > 0 && `without the binary of ${namesOf(unplaced)}, file offsets were taken for addresses, which gives wrong names if lld linked it. Add the binary to --symbols; a stripped one will do.`
  ].filter((warning2) => warning2 !== false);
}
function explainFindings(data, located, result) {
  return result.findings.map((finding2) => {
    if (finding2.code === "empty" && data.samples > 0 && result.quality?.samples === 0) {
      const message = "samply could read none of the capture's samples: it takes only the first event's, and none that carry further counters. Record again with one event.";
      return { ...finding2, message };
    }
    const cause = finding2.code === "unwind-failed" && whyNotUnwound(data, located, result);
    return cause ? { ...finding2, message: `${finding2.message.split(". ")[0]}. ${cause}` } : finding2;
  });
}
function whyNotUnwound({ callers, arch: arch2 }, located, result) {
  if (callers === "unwound") return void 0;
  if (callers === "none") return `No call graph was recorded. ${RECORD_WITH_DWARF}`;
  if (callers === "frame-pointers") {
    return `The recorder followed frame pointers, which some of the code lacks. ${RECORD_WITH_DWARF} Or build all of it with -fno-omit-frame-pointer.`;
  }
  if (arch2 && !UNWINDABLE_ARCHES.includes(arch2)) {
    return `samply can't unwind ${arch2} code. Record with frame pointers, or let simpleperf unwind on the device.`;
  }
  const absent = sampledOf(located, result).filter(({ binary }) => !binary);
  const cutShort = result.libraries.filter(({ debugName }) => absent.some(({ name: name2 }) => name2 === debugName)).reduce((sum, { share }) => sum + share, 0);
  if (cutShort <= (result.quality?.shares.brokenStack ?? 0) / 2) return void 0;
  return `Unwinding needs the very binaries that were recorded, and ${namesOf(absent)} could not be found. Add them to --symbols: stripped ones will do, but a .debug or .sym file will not.`;
}
function sampledOf(located, { libraries: libraries2 }) {
  return located.filter(
    ({ name: name2 }) => libraries2.some(({ debugName, share }) => debugName === name2 && share > 0)
  );
}
function namesOf(located) {
  const names = [...new Set(located.map(({ name: name2 }) => name2))];
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  return names.slice(0, MOST_NAMES).join(", ") + more;
}
var MOST_NAMES, HARMLESS_LOSS, RECORD_WITH_DWARF, UNWINDABLE_ARCHES;
var init_caveats = __esm({
  "tasks/captures/caveats.ts"() {
    "use strict";
    MOST_NAMES = 5;
    HARMLESS_LOSS = 0.05;
    RECORD_WITH_DWARF = "Record again with --call-graph dwarf, or with profsym record.";
    UNWINDABLE_ARCHES = ["x86_64", "aarch64"];
  }
});

// tasks/symbol-tables/sym-functions.ts
async function readSymFunctions(symFile) {
  const rows = [];
  const input = (0, import_node_fs34.createReadStream)(symFile);
  for await (const line of (0, import_node_readline.createInterface)({ input, crlfDelay: Infinity })) {
    const func = FUNC.exec(line);
    const label = func ? null : PUBLIC.exec(line);
    if (func) rows.push({ address: parseInt(func[1], 16), size: parseInt(func[2], 16), name: func[3] });
    if (label) rows.push({ address: parseInt(label[1], 16), size: null, name: label[2] });
  }
  return withSizes(rows.filter(({ name: name2 }) => !END_MARK.test(name2)).sort((a, b2) => a.address - b2.address));
}
function withSizes(rows) {
  const isMark = ({ name: name2 }) => SECTION_MARK.test(name2);
  const marksBound = rows.findIndex(isMark) < rows.findLastIndex((row2) => !isMark(row2));
  return rows.flatMap((row2, index) => {
    if (isMark(row2)) return [];
    const next = rows.at(index + 1);
    if (row2.size !== null || !next || isMark(next) && !marksBound) return row2;
    return { ...row2, size: next.address - row2.address, estimated: true };
  });
}
var import_node_fs34, import_node_readline, FUNC, PUBLIC, SECTION_MARK, END_MARK;
var init_sym_functions = __esm({
  "tasks/symbol-tables/sym-functions.ts"() {
    "use strict";
    import_node_fs34 = require("node:fs");
    import_node_readline = require("node:readline");
    FUNC = /^FUNC (?:m )?([0-9a-f]+) ([0-9a-f]+) [0-9a-f]+ (.*)/i;
    PUBLIC = /^PUBLIC (?:m )?([0-9a-f]+) [0-9a-f]+ (.*)/i;
    SECTION_MARK = /^<\S+ ELF section in .*>$/;
    END_MARK = /^<unknown( in .*)?>$/;
  }
});

// tasks/captures/place-code.ts
function segmentOf({ length, offset }, segments) {
  for (const page of PAGE_SIZES) {
    for (const { start, size } of segments) {
      const firstPage = Math.floor(start / page) * page;
      const span = Math.ceil((start + size) / page) * page - firstPage;
      if (length === span || start === 0 && offset === 0 && length > span)
        return { start, size, firstPage };
    }
  }
  return void 0;
}
function placeByBinary(mappings, segments) {
  const corrected = mappings.flatMap((mapping) => {
    const segment = segmentOf(mapping, segments);
    if (!segment || mapping.offset > 0 || segment.firstPage === 0) return [];
    const offset = segment.start - segment.firstPage;
    return { ...mapping, address: mapping.address + BigInt(offset), length: segment.size, offset };
  });
  return { corrected };
}
function placeByDebugFile(mappings, segments) {
  const corrected = mappings.flatMap((mapping) => {
    const offset = segmentOf(mapping, segments)?.firstPage ?? mapping.offset;
    return offset === mapping.offset ? [] : { ...mapping, offset };
  });
  return { corrected };
}
async function placeBySymFile(mappings, symFile) {
  const functions = await readSymFunctions(symFile);
  const [first, last] = [functions.at(0), functions.at(-1)];
  if (!first || !last) return { corrected: [] };
  const end = last.address + (last.size ?? 1);
  const placement = { corrected: [] };
  for (const mapping of mappings) {
    const fitting = [0, ...PAGE_SIZES].map((shift) => mapping.offset + shift).filter((start) => start <= first.address && end <= start + mapping.length);
    if (fitting.length !== 1) placement.isGuess = true;
    else if (fitting[0] !== mapping.offset) placement.corrected.push({ ...mapping, offset: fitting[0] });
  }
  return placement;
}
var PAGE_SIZES;
var init_place_code = __esm({
  "tasks/captures/place-code.ts"() {
    "use strict";
    init_sym_functions();
    PAGE_SIZES = [4096, 16384, 65536];
  }
});

// tasks/captures/locate-binaries.ts
function locateBinaries(capture, data, symbols) {
  return Promise.all(
    data.files.filter((file) => !file.hasNames).map(async (file) => {
      const name2 = import_node_path44.default.posix.basename(file.path);
      const nearby = [file.path, import_node_path44.default.join(import_node_path44.default.dirname(capture), name2)];
      const found = file.buildId ? await locateById(file, file.buildId, name2, nearby, symbols) : await locateByName(file, name2, nearby, (0, import_node_fs35.statSync)(capture).mtimeMs, symbols);
      const segments = found.binary && buildAt(found.binary)?.codeSegments;
      return {
        file,
        name: name2,
        corrected: [],
        ...found,
        ...segments && placeByBinary(file.mappings, segments)
      };
    })
  );
}
async function locateById({ mappings }, codeId, name2, nearby, symbols) {
  const library = {
    breakpadId: idFromGuid(Buffer.from(codeId, "hex"), true),
    codeId,
    name: name2,
    debugName: name2
  };
  const binary = nearby.find((place) => buildAt(place)?.breakpadId === library.breakpadId) ?? await symbols.findBinary(library);
  if (binary) return { binary };
  const { files } = await symbols.find(library);
  const segments = files.find((file) => file.codeSegments)?.codeSegments;
  if (segments) return placeByDebugFile(mappings, segments);
  const symFile = files.find(({ format: format2 }) => format2 === "breakpad");
  return symFile ? placeBySymFile(mappings, symFile.path) : {};
}
async function locateByName({ inode, mappings }, name2, [recorded, beside], capturedMs, symbols) {
  const stats = buildAt(recorded) && (0, import_node_fs35.statSync)(recorded);
  if (stats && stats.ino === inode && stats.mtimeMs <= capturedMs) return { binary: recorded };
  for (const places of [await symbols.binariesNamed(name2), [beside], [recorded]]) {
    const fitting = places.filter((place) => {
      const segments = buildAt(place)?.codeSegments ?? [];
      return mappings.some((mapping) => segmentOf(mapping, segments));
    });
    if (fitting.length === 1) return { binary: fitting[0], byNameAlone: true };
  }
  return {};
}
function buildAt(file) {
  try {
    const info2 = readSymbolFile(file);
    return info2?.damage ? void 0 : info2?.builds.find(({ hasCode }) => hasCode);
  } catch {
    return void 0;
  }
}
var import_node_fs35, import_node_path44;
var init_locate_binaries = __esm({
  "tasks/captures/locate-binaries.ts"() {
    "use strict";
    import_node_fs35 = require("node:fs");
    import_node_path44 = __toESM(require("node:path"));
    init_symbols();
    init_place_code();
  }
});

// tasks/captures/perf-header.ts
async function readLayout(file) {
  const { size } = await file.stat();
  const within = (section) => {
    const end = section.offset + section.size;
    if (end <= size) return section;
    throw new CaptureError(
      "unreadable",
      `The capture is ${size === 0 ? "empty" : `cut off: it has ${size} bytes, and needs at least ${end}`}. Check that the disk had room and that the file was copied whole, then record again.`
    );
  };
  const start = await readSection(file, within({ offset: 0, size: PIPE_HEADER_SIZE }));
  checkMagic(start.toString("latin1", 0, MAGIC2.length));
  if (start.readUInt32LE(At2.headerSize) === PIPE_HEADER_SIZE) {
    const records2 = { offset: PIPE_HEADER_SIZE, size: size - PIPE_HEADER_SIZE };
    return { isPlain: false, attributes: [], records: records2, features: /* @__PURE__ */ new Map() };
  }
  const header2 = await readSection(file, within({ offset: 0, size: HEADER_SIZE }));
  const bits = Array.from({ length: 256 }, (_2, bit) => bit).filter(
    (bit) => header2[At2.featureBits + (bit >> 3)] & 1 << (bit & 7)
  );
  if (bits.includes(Feature.directory))
    throw unsupported("is one part of a folder", "Record without --threads.");
  const records = within(sectionAt(header2, At2.records));
  if (records.size === 0) {
    throw new CaptureError(
      "unreadable",
      "The capture was never finished: the recorder was killed, ran out of disk, or is still running. Record again, and stop the recorder with SIGINT or SIGTERM, never SIGKILL."
    );
  }
  const tableSection = within({ offset: records.offset + records.size, size: bits.length * SECTION_SIZE });
  const table2 = await readSection(file, tableSection);
  return {
    isPlain: !bits.includes(Feature.compressed),
    attributes: splitAttributes(
      within(sectionAt(header2, At2.attributes)),
      header2.readUInt32LE(At2.attributeSize)
    ),
    records,
    features: new Map(bits.map((bit, index) => [bit, within(sectionAt(table2, index * SECTION_SIZE))]))
  };
}
function layOutAround(recordsSize, attributes, features) {
  const header2 = Buffer.alloc(HEADER_SIZE);
  const table2 = Buffer.alloc(features.size * SECTION_SIZE);
  const tail = [table2];
  let end = HEADER_SIZE + recordsSize + table2.length;
  const append2 = (bytes) => {
    tail.push(bytes);
    end += bytes.length;
    return words(end - bytes.length, bytes.length);
  };
  for (const [index, [bit, bytes]] of [...features].sort(([a], [b2]) => a - b2).entries()) {
    header2[At2.featureBits + (bit >> 3)] |= 1 << (bit & 7);
    append2(bytes).copy(table2, index * SECTION_SIZE);
  }
  header2.write(MAGIC2);
  words(HEADER_SIZE, (attributes.at(0)?.length ?? 0) + SECTION_SIZE).copy(header2, At2.headerSize);
  append2(Buffer.concat(attributes.flatMap((bytes) => [bytes, words(0, 0)]))).copy(header2, At2.attributes);
  words(HEADER_SIZE, recordsSize).copy(header2, At2.records);
  return { header: header2, tail: Buffer.concat(tail) };
}
async function readSection(file, { offset, size }) {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, offset);
  return buffer.subarray(0, bytesRead);
}
function words(...values) {
  const bytes = Buffer.alloc(values.length * 8);
  values.forEach((value, index) => bytes.writeBigUInt64LE(BigInt(value), index * 8));
  return bytes;
}
function splitAttributes({ offset, size }, rowSize) {
  const count = rowSize > SECTION_SIZE ? Math.floor(size / rowSize) : 0;
  return Array.from({ length: count }, (_2, row2) => ({
    offset: offset + row2 * rowSize,
    size: rowSize - SECTION_SIZE
  }));
}
function checkMagic(magic) {
  if (magic === "2ELIFREP")
    throw unsupported("comes from a big-endian machine", "Read it there with perf report.");
  if (magic !== MAGIC2) {
    throw new CaptureError("unreadable", "The file does not start as a perf.data does. Record again.");
  }
}
function unsupported(what, wayOut) {
  return new CaptureError("unsupported-format", `The capture ${what}, which profsym can't import. ${wayOut}`);
}
function sectionAt(bytes, at2) {
  return { offset: Number(bytes.readBigUInt64LE(at2)), size: Number(bytes.readBigUInt64LE(at2 + 8)) };
}
var Feature, HEADER_SIZE, MAGIC2, PIPE_HEADER_SIZE, SECTION_SIZE, At2;
var init_perf_header = __esm({
  "tasks/captures/perf-header.ts"() {
    "use strict";
    init_capture_error();
    Feature = {
      buildIds: 2,
      arch: 6,
      directory: 24,
      compressed: 27,
      simpleperfFiles: 128,
      simpleperfFiles2: 132
    };
    HEADER_SIZE = 104;
    MAGIC2 = "PERFILE2";
    PIPE_HEADER_SIZE = 16;
    SECTION_SIZE = 16;
    At2 = { headerSize: 8, attributeSize: 16, attributes: 24, records: 40, featureBits: 72 };
  }
});

// tasks/captures/perf-records.ts
async function forEachRecord(file, section, signal, visit3) {
  const end = section.offset + section.size;
  for (let at2 = section.offset; at2 < end; ) {
    signal.throwIfAborted();
    const start = at2;
    const chunk = await readSection(file, { offset: start, size: Math.min(CHUNK_SIZE, end - start) });
    while (at2 - start + RECORD_HEADER_SIZE <= chunk.length) {
      const type = chunk.readUInt32LE(at2 - start);
      const size = chunk.readUInt16LE(at2 - start + 6);
      if (size < RECORD_HEADER_SIZE || at2 - start + size > chunk.length) break;
      const record2 = chunk.subarray(at2 - start, at2 - start + size);
      visit3(type, record2, at2);
      at2 += size + attachedSize(type, record2);
    }
    if (at2 === start) {
      throw new CaptureError(
        "unreadable",
        `The capture is cut off or damaged at byte ${at2}. Copy or record it again.`
      );
    }
  }
}
function wholeRecords(bytes) {
  let at2 = 0;
  while (at2 + RECORD_HEADER_SIZE <= bytes.length) {
    const size = Math.max(bytes.readUInt16LE(at2 + 6), RECORD_HEADER_SIZE);
    if (at2 + size > bytes.length) break;
    at2 += size;
  }
  return at2;
}
function attachedSize(type, record2) {
  if (type === RecordType.auxtrace) return readNumber(record2, 8);
  return type === RecordType.tracingData && record2.length <= 16 ? record2.readUInt32LE(8) : 0;
}
function readCodeMapping(type, record2) {
  if (type !== RecordType.mmap && type !== RecordType.mmap2) return void 0;
  const flags = record2.readUInt16LE(4);
  const pathAt = type === RecordType.mmap ? 40 : 72;
  if (record2.length <= pathAt || (flags & Flags.cpuMode) !== Flags.user) return void 0;
  const isCode = type === RecordType.mmap ? !(flags & Flags.dataMapping) : record2.readUInt32LE(64) & PROT_EXEC;
  const path53 = cString(record2, pathAt);
  if (!isCode || !/^\/[^/]/.test(path53)) return void 0;
  const mapping = {
    path: path53,
    pathAt,
    address: record2.readBigUInt64LE(MAPPING_AT),
    length: readNumber(record2, MAPPING_AT + 8),
    offset: readNumber(record2, MAPPING_AT + 16)
  };
  if (type === RecordType.mmap) return mapping;
  if (!(flags & Flags.mmapBuildId)) return { ...mapping, inode: readNumber(record2, 48) };
  const idSize = Math.min(record2[40], LONGEST_BUILD_ID);
  return { ...mapping, buildId: record2.toString("hex", 44, 44 + idSize) || void 0 };
}
function readBuildId(record2) {
  const padded = record2.toString("hex", 12, 12 + LONGEST_BUILD_ID);
  const hasSize = record2.readUInt16LE(4) & Flags.buildIdSize;
  const buildId = hasSize ? padded.slice(0, record2[32] * 2) : padded.replace(/(0{8})+$/, "");
  return { path: cString(record2, BUILD_ID_PATH_AT), buildId: buildId || void 0 };
}
function readLostCount(record2) {
  return readNumber(record2, 16);
}
function readNumber(record2, at2) {
  return at2 + 8 <= record2.length ? Number(record2.readBigUInt64LE(at2)) : 0;
}
var RecordType, MAPPING_AT, BUILD_ID_PATH_AT, Flags, RECORD_HEADER_SIZE, PROT_EXEC, LONGEST_BUILD_ID, CHUNK_SIZE;
var init_perf_records = __esm({
  "tasks/captures/perf-records.ts"() {
    "use strict";
    init_bytes();
    init_capture_error();
    init_perf_header();
    RecordType = {
      mmap: 1,
      lost: 2,
      sample: 9,
      mmap2: 10,
      /** The kernel writes the types below this one. */
      firstOfPerf: 64,
      attributes: 64,
      tracingData: 66,
      buildId: 67,
      finishedRound: 68,
      auxtrace: 71,
      feature: 80,
      compressed: 81,
      compressed2: 83
    };
    MAPPING_AT = 16;
    BUILD_ID_PATH_AT = 36;
    Flags = {
      cpuMode: 7,
      user: 2,
      dataMapping: 1 << 13,
      mmapBuildId: 1 << 14,
      buildIdSize: 1 << 15
    };
    RECORD_HEADER_SIZE = 8;
    PROT_EXEC = 4;
    LONGEST_BUILD_ID = 20;
    CHUNK_SIZE = 1 << 19;
  }
});

// tasks/captures/perf-data.ts
async function readPerfData(capture, signal) {
  const file = await (0, import_promises29.open)(capture);
  try {
    const layout = await readLayout(file);
    const listed = await readBuildIds(file, layout, signal);
    const nameTables = await readNameTables(file, layout);
    const files = /* @__PURE__ */ new Map();
    const totals = { samples: 0, lostSamples: 0 };
    await forEachRecord(file, layout.records, signal, (type, record2, at2) => {
      if (type === RecordType.sample) totals.samples++;
      if (type === RecordType.lost) totals.lostSamples += readLostCount(record2);
      const mapping = readCodeMapping(type, record2);
      if (!mapping) return;
      const { path: path53, inode, address, length, offset, buildId = listed.get(path53)?.buildId } = mapping;
      const key = `${buildId}/${path53}`;
      let mapped = files.get(key);
      if (!mapped) {
        const hasNames = nameTables.some((table2) => table2.includes(path53));
        const pathAt = [...listed.get(path53)?.pathAt ?? []];
        files.set(key, mapped = { path: path53, buildId, inode, hasNames, pathAt, mappings: [] });
      }
      mapped.pathAt.push(at2 + mapping.pathAt);
      mapped.mappings.push({ at: at2, address, length, offset });
    });
    return {
      files: [...files.values()],
      callers: await readCallers(file, layout),
      arch: await readArch(file, layout),
      ...totals
    };
  } finally {
    await file.close();
  }
}
async function readBuildIds(file, { features }, signal) {
  const listed = /* @__PURE__ */ new Map();
  const section = features.get(Feature.buildIds) ?? { offset: 0, size: 0 };
  await forEachRecord(file, section, signal, (_type, record2, at2) => {
    const { path: path53, buildId } = readBuildId(record2);
    listed.set(path53, {
      buildId,
      pathAt: [...listed.get(path53)?.pathAt ?? [], at2 + BUILD_ID_PATH_AT]
    });
  });
  return listed;
}
async function readCallers(file, { attributes, features }) {
  if (attributes.length === 0)
    throw new CaptureError("unreadable", "The capture lists no event. Record again.");
  const sampleType = (await readSection(file, attributes[0])).readUInt32LE(SAMPLE_TYPE_AT);
  if (!(sampleType & SampleType.callChain)) return "none";
  if (features.has(Feature.simpleperfFiles) || features.has(Feature.simpleperfFiles2)) return "unwound";
  return sampleType & SampleType.userStack ? "stack-dump" : "frame-pointers";
}
async function readArch(file, { features }) {
  const section = features.get(Feature.arch);
  return section && cString(await readSection(file, section), 4);
}
function readNameTables(file, { features }) {
  const sections = [Feature.simpleperfFiles, Feature.simpleperfFiles2].flatMap(
    (bit) => features.get(bit) ?? []
  );
  return Promise.all(sections.map((section) => readSection(file, section)));
}
var import_promises29, SAMPLE_TYPE_AT, SampleType;
var init_perf_data = __esm({
  "tasks/captures/perf-data.ts"() {
    "use strict";
    import_promises29 = require("node:fs/promises");
    init_bytes();
    init_capture_error();
    init_perf_header();
    init_perf_records();
    SAMPLE_TYPE_AT = 24;
    SampleType = { callChain: 1 << 5, userStack: 1 << 13 };
  }
});

// node_modules/fzstd/esm/index.mjs
var ab, u8, u16, i16, i32, slc, fill2, cpw, ec, err, rb, b4, rzfh, msb, rfse, rhu, dllt, dmlt, doct, b2bl, llb, llbl, mlb, mlbl, dhu, dhu4, rzb, cct, Decompress;
var init_esm = __esm({
  "node_modules/fzstd/esm/index.mjs"() {
    ab = ArrayBuffer;
    u8 = Uint8Array;
    u16 = Uint16Array;
    i16 = Int16Array;
    i32 = Int32Array;
    slc = function(v2, s3, e) {
      if (u8.prototype.slice)
        return u8.prototype.slice.call(v2, s3, e);
      if (s3 == null || s3 < 0)
        s3 = 0;
      if (e == null || e > v2.length)
        e = v2.length;
      var n = new u8(e - s3);
      n.set(v2.subarray(s3, e));
      return n;
    };
    fill2 = function(v2, n, s3, e) {
      if (u8.prototype.fill)
        return u8.prototype.fill.call(v2, n, s3, e);
      if (s3 == null || s3 < 0)
        s3 = 0;
      if (e == null || e > v2.length)
        e = v2.length;
      for (; s3 < e; ++s3)
        v2[s3] = n;
      return v2;
    };
    cpw = function(v2, t, s3, e) {
      if (u8.prototype.copyWithin)
        return u8.prototype.copyWithin.call(v2, t, s3, e);
      if (s3 == null || s3 < 0)
        s3 = 0;
      if (e == null || e > v2.length)
        e = v2.length;
      while (s3 < e) {
        v2[t++] = v2[s3++];
      }
    };
    ec = [
      "invalid zstd data",
      "window size too large (>2046MB)",
      "invalid block type",
      "FSE accuracy too high",
      "match distance too far back",
      "unexpected EOF"
    ];
    err = function(ind, msg, nt2) {
      var e = new Error(msg || ec[ind]);
      e.code = ind;
      if (Error.captureStackTrace)
        Error.captureStackTrace(e, err);
      if (!nt2)
        throw e;
      return e;
    };
    rb = function(d, b2, n) {
      var i = 0, o = 0;
      for (; i < n; ++i)
        o |= d[b2++] << (i << 3);
      return o;
    };
    b4 = function(d, b2) {
      return (d[b2] | d[b2 + 1] << 8 | d[b2 + 2] << 16 | d[b2 + 3] << 24) >>> 0;
    };
    rzfh = function(dat, w2) {
      var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
      if (n3 == 3126568 && dat[3] == 253) {
        var flg = dat[4];
        var ss2 = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
        if (flg & 8)
          err(0);
        var bt2 = 6 - ss2;
        var db = df == 3 ? 4 : df;
        var di2 = rb(dat, bt2, db);
        bt2 += db;
        var fsb = fcf ? 1 << fcf : ss2;
        var fss = rb(dat, bt2, fsb) + (fcf == 1 && 256);
        var ws2 = fss;
        if (!ss2) {
          var wb = 1 << 10 + (dat[5] >> 3);
          ws2 = wb + (wb >> 3) * (dat[5] & 7);
        }
        if (ws2 > 2145386496)
          err(1);
        var buf = new u8((w2 == 1 ? fss || ws2 : w2 ? 0 : ws2) + 12);
        buf[0] = 1, buf[4] = 4, buf[8] = 8;
        return {
          b: bt2 + fsb,
          y: 0,
          l: 0,
          d: di2,
          w: w2 && w2 != 1 ? w2 : buf.subarray(12),
          e: ws2,
          o: new i32(buf.buffer, 0, 3),
          u: fss,
          c: cc,
          m: Math.min(131072, ws2)
        };
      } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
        return b4(dat, 4) + 8;
      }
      err(0);
    };
    msb = function(val) {
      var bits = 0;
      for (; 1 << bits <= val; ++bits)
        ;
      return bits - 1;
    };
    rfse = function(dat, bt2, mal) {
      var tpos = (bt2 << 3) + 4;
      var al = (dat[bt2] & 15) + 5;
      if (al > mal)
        err(3);
      var sz = 1 << al;
      var probs = sz, sym = -1, re2 = -1, i = -1, ht2 = sz;
      var buf = new ab(512 + (sz << 2));
      var freq = new i16(buf, 0, 256);
      var dstate = new u16(buf, 0, 256);
      var nstate = new u16(buf, 512, sz);
      var bb1 = 512 + (sz << 1);
      var syms = new u8(buf, bb1, sz);
      var nbits = new u8(buf, bb1 + sz);
      while (sym < 255 && probs > 0) {
        var bits = msb(probs + 1);
        var cbt = tpos >> 3;
        var msk = (1 << bits + 1) - 1;
        var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
        var msk1fb = (1 << bits) - 1;
        var msv = msk - probs - 1;
        var sval = val & msk1fb;
        if (sval < msv)
          tpos += bits, val = sval;
        else {
          tpos += bits + 1;
          if (val > msk1fb)
            val -= msv;
        }
        freq[++sym] = --val;
        if (val == -1) {
          probs += val;
          syms[--ht2] = sym;
        } else
          probs -= val;
        if (!val) {
          do {
            var rbt = tpos >> 3;
            re2 = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
            tpos += 2;
            sym += re2;
          } while (re2 == 3);
        }
      }
      if (sym > 255 || probs)
        err(0);
      var sympos = 0;
      var sstep = (sz >> 1) + (sz >> 3) + 3;
      var smask = sz - 1;
      for (var s3 = 0; s3 <= sym; ++s3) {
        var sf = freq[s3];
        if (sf < 1) {
          dstate[s3] = -sf;
          continue;
        }
        for (i = 0; i < sf; ++i) {
          syms[sympos] = s3;
          do {
            sympos = sympos + sstep & smask;
          } while (sympos >= ht2);
        }
      }
      if (sympos)
        err(0);
      for (i = 0; i < sz; ++i) {
        var ns2 = dstate[syms[i]]++;
        var nb = nbits[i] = al - msb(ns2);
        nstate[i] = (ns2 << nb) - sz;
      }
      return [tpos + 7 >> 3, {
        b: al,
        s: syms,
        n: nbits,
        t: nstate
      }];
    };
    rhu = function(dat, bt2) {
      var i = 0, wc = -1;
      var buf = new u8(292), hb = dat[bt2];
      var hw = buf.subarray(0, 256);
      var rc = buf.subarray(256, 268);
      var ri2 = new u16(buf.buffer, 268);
      if (hb < 128) {
        var _a3 = rfse(dat, bt2 + 1, 6), ebt = _a3[0], fdt = _a3[1];
        bt2 += hb;
        var epos = ebt << 3;
        var lb = dat[bt2];
        if (!lb)
          err(0);
        var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
        var fpos = (++bt2 << 3) - 8 + msb(lb);
        for (; ; ) {
          fpos -= btr1;
          if (fpos < epos)
            break;
          var cbt = fpos >> 3;
          st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
          hw[++wc] = fdt.s[st1];
          fpos -= btr2;
          if (fpos < epos)
            break;
          cbt = fpos >> 3;
          st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
          hw[++wc] = fdt.s[st2];
          btr1 = fdt.n[st1];
          st1 = fdt.t[st1];
          btr2 = fdt.n[st2];
          st2 = fdt.t[st2];
        }
        if (++wc > 255)
          err(0);
      } else {
        wc = hb - 127;
        for (; i < wc; i += 2) {
          var byte = dat[++bt2];
          hw[i] = byte >> 4;
          hw[i + 1] = byte & 15;
        }
        ++bt2;
      }
      var wes = 0;
      for (i = 0; i < wc; ++i) {
        var wt2 = hw[i];
        if (wt2 > 11)
          err(0);
        wes += wt2 && 1 << wt2 - 1;
      }
      var mb = msb(wes) + 1;
      var ts2 = 1 << mb;
      var rem = ts2 - wes;
      if (rem & rem - 1)
        err(0);
      hw[wc++] = msb(rem) + 1;
      for (i = 0; i < wc; ++i) {
        var wt2 = hw[i];
        ++rc[hw[i] = wt2 && mb + 1 - wt2];
      }
      var hbuf = new u8(ts2 << 1);
      var syms = hbuf.subarray(0, ts2), nb = hbuf.subarray(ts2);
      ri2[mb] = 0;
      for (i = mb; i > 0; --i) {
        var pv = ri2[i];
        fill2(nb, i, pv, ri2[i - 1] = pv + rc[i] * (1 << mb - i));
      }
      if (ri2[0] != ts2)
        err(0);
      for (i = 0; i < wc; ++i) {
        var bits = hw[i];
        if (bits) {
          var code2 = ri2[bits];
          fill2(syms, i, code2, ri2[bits] = code2 + (1 << mb - bits));
        }
      }
      return [bt2, {
        n: nb,
        b: mb,
        s: syms
      }];
    };
    dllt = rfse(/* @__PURE__ */ new u8([
      81,
      16,
      99,
      140,
      49,
      198,
      24,
      99,
      12,
      33,
      196,
      24,
      99,
      102,
      102,
      134,
      70,
      146,
      4
    ]), 0, 6)[1];
    dmlt = rfse(/* @__PURE__ */ new u8([
      33,
      20,
      196,
      24,
      99,
      140,
      33,
      132,
      16,
      66,
      8,
      33,
      132,
      16,
      66,
      8,
      33,
      68,
      68,
      68,
      68,
      68,
      68,
      68,
      68,
      36,
      9
    ]), 0, 6)[1];
    doct = rfse(/* @__PURE__ */ new u8([
      32,
      132,
      16,
      66,
      102,
      70,
      68,
      68,
      68,
      68,
      36,
      73,
      2
    ]), 0, 5)[1];
    b2bl = function(b2, s3) {
      var len = b2.length, bl = new i32(len);
      for (var i = 0; i < len; ++i) {
        bl[i] = s3;
        s3 += 1 << b2[i];
      }
      return bl;
    };
    llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
      0,
      0,
      0,
      0,
      16843009,
      50528770,
      134678020,
      202050057,
      269422093
    ])).buffer, 0, 36);
    llbl = /* @__PURE__ */ b2bl(llb, 0);
    mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      0,
      16843009,
      50528770,
      117769220,
      185207048,
      252579084,
      16
    ])).buffer, 0, 53);
    mlbl = /* @__PURE__ */ b2bl(mlb, 3);
    dhu = function(dat, out, hu) {
      var len = dat.length, ss2 = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
      if (!lb)
        err(0);
      var st2 = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
      for (; pos > eb && i < ss2; ) {
        var cbt = pos >> 3;
        var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
        st2 = (st2 << btr | val) & msk;
        out[++i] = hu.s[st2];
        pos -= btr = hu.n[st2];
      }
      if (pos != eb || i + 1 != ss2)
        err(0);
    };
    dhu4 = function(dat, out, hu) {
      var bt2 = 6;
      var ss2 = out.length, sz1 = ss2 + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
      dhu(dat.subarray(bt2, bt2 += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
      dhu(dat.subarray(bt2, bt2 += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
      dhu(dat.subarray(bt2, bt2 += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
      dhu(dat.subarray(bt2), out.subarray(sz3), hu);
    };
    rzb = function(dat, st2, out) {
      var _a3;
      var bt2 = st2.b;
      var b0 = dat[bt2], btype = b0 >> 1 & 3;
      st2.l = b0 & 1;
      var sz = b0 >> 3 | dat[bt2 + 1] << 5 | dat[bt2 + 2] << 13;
      var ebt = (bt2 += 3) + sz;
      if (btype == 1) {
        if (bt2 >= dat.length)
          return;
        st2.b = bt2 + 1;
        if (out) {
          fill2(out, dat[bt2], st2.y, st2.y += sz);
          return out;
        }
        return fill2(new u8(sz), dat[bt2]);
      }
      if (ebt > dat.length)
        return;
      if (btype == 0) {
        st2.b = ebt;
        if (out) {
          out.set(dat.subarray(bt2, ebt), st2.y);
          st2.y += sz;
          return out;
        }
        return slc(dat, bt2, ebt);
      }
      if (btype == 2) {
        var b3 = dat[bt2], lbt = b3 & 3, sf = b3 >> 2 & 3;
        var lss = b3 >> 4, lcs = 0, s4 = 0;
        if (lbt < 2) {
          if (sf & 1)
            lss |= dat[++bt2] << 4 | (sf & 2 && dat[++bt2] << 12);
          else
            lss = b3 >> 3;
        } else {
          s4 = sf;
          if (sf < 2)
            lss |= (dat[++bt2] & 63) << 4, lcs = dat[bt2] >> 6 | dat[++bt2] << 2;
          else if (sf == 2)
            lss |= dat[++bt2] << 4 | (dat[++bt2] & 3) << 12, lcs = dat[bt2] >> 2 | dat[++bt2] << 6;
          else
            lss |= dat[++bt2] << 4 | (dat[++bt2] & 63) << 12, lcs = dat[bt2] >> 6 | dat[++bt2] << 2 | dat[++bt2] << 10;
        }
        ++bt2;
        var buf = out ? out.subarray(st2.y, st2.y + st2.m) : new u8(st2.m);
        var spl = buf.length - lss;
        if (lbt == 0)
          buf.set(dat.subarray(bt2, bt2 += lss), spl);
        else if (lbt == 1)
          fill2(buf, dat[bt2++], spl);
        else {
          var hu = st2.h;
          if (lbt == 2) {
            var hud = rhu(dat, bt2);
            lcs += bt2 - (bt2 = hud[0]);
            st2.h = hu = hud[1];
          } else if (!hu)
            err(0);
          (s4 ? dhu4 : dhu)(dat.subarray(bt2, bt2 += lcs), buf.subarray(spl), hu);
        }
        var ns2 = dat[bt2++];
        if (ns2) {
          if (ns2 == 255)
            ns2 = (dat[bt2++] | dat[bt2++] << 8) + 32512;
          else if (ns2 > 127)
            ns2 = ns2 - 128 << 8 | dat[bt2++];
          var scm = dat[bt2++];
          if (scm & 3)
            err(0);
          var dts = [dmlt, doct, dllt];
          for (var i = 2; i > -1; --i) {
            var md = scm >> (i << 1) + 2 & 3;
            if (md == 1) {
              var rbuf = new u8([0, 0, dat[bt2++]]);
              dts[i] = {
                s: rbuf.subarray(2, 3),
                n: rbuf.subarray(0, 1),
                t: new u16(rbuf.buffer, 0, 1),
                b: 0
              };
            } else if (md == 2) {
              _a3 = rfse(dat, bt2, 9 - (i & 1)), bt2 = _a3[0], dts[i] = _a3[1];
            } else if (md == 3) {
              if (!st2.t)
                err(0);
              dts[i] = st2.t[i];
            }
          }
          var _b = st2.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
          var lb = dat[ebt - 1];
          if (!lb)
            err(0);
          var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
          var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
          cbt = (spos -= oct.b) >> 3;
          var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
          cbt = (spos -= mlt.b) >> 3;
          var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
          for (++ns2; --ns2; ) {
            var llc = llt.s[lst];
            var lbtr = llt.n[lst];
            var mlc = mlt.s[mst];
            var mbtr = mlt.n[mst];
            var ofc = oct.s[ost];
            var obtr = oct.n[ost];
            cbt = (spos -= ofc) >> 3;
            var ofp = 1 << ofc;
            var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
            cbt = (spos -= mlb[mlc]) >> 3;
            var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
            cbt = (spos -= llb[llc]) >> 3;
            var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
            cbt = (spos -= lbtr) >> 3;
            lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
            cbt = (spos -= mbtr) >> 3;
            mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
            cbt = (spos -= obtr) >> 3;
            ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
            if (off > 3) {
              st2.o[2] = st2.o[1];
              st2.o[1] = st2.o[0];
              st2.o[0] = off -= 3;
            } else {
              var idx = off - (ll != 0);
              if (idx) {
                off = idx == 3 ? st2.o[0] - 1 : st2.o[idx];
                if (idx > 1)
                  st2.o[2] = st2.o[1];
                st2.o[1] = st2.o[0];
                st2.o[0] = off;
              } else
                off = st2.o[0];
            }
            for (var i = 0; i < ll; ++i) {
              buf[oubt + i] = buf[spl + i];
            }
            oubt += ll, spl += ll;
            var stin = oubt - off;
            if (stin < 0) {
              var len = -stin;
              var bs2 = st2.e + stin;
              if (len > ml)
                len = ml;
              for (var i = 0; i < len; ++i) {
                buf[oubt + i] = st2.w[bs2 + i];
              }
              oubt += len, ml -= len, stin = 0;
            }
            for (var i = 0; i < ml; ++i) {
              buf[oubt + i] = buf[stin + i];
            }
            oubt += ml;
          }
          if (oubt != spl) {
            while (spl < buf.length) {
              buf[oubt++] = buf[spl++];
            }
          } else
            oubt = buf.length;
          if (out)
            st2.y += oubt;
          else
            buf = slc(buf, 0, oubt);
        } else if (out) {
          st2.y += lss;
          if (spl) {
            for (var i = 0; i < lss; ++i) {
              buf[i] = buf[spl + i];
            }
          }
        } else if (spl)
          buf = slc(buf, spl);
        st2.b = ebt;
        return buf;
      }
      err(2);
    };
    cct = function(bufs, ol) {
      if (bufs.length == 1)
        return bufs[0];
      var buf = new u8(ol);
      for (var i = 0, b2 = 0; i < bufs.length; ++i) {
        var chk = bufs[i];
        buf.set(chk, b2);
        b2 += chk.length;
      }
      return buf;
    };
    Decompress = /* @__PURE__ */ (function() {
      function Decompress2(ondata) {
        this.ondata = ondata;
        this.c = [];
        this.l = 0;
        this.z = 0;
      }
      Decompress2.prototype.push = function(chunk, final) {
        if (typeof this.s == "number") {
          var sub = Math.min(chunk.length, this.s);
          chunk = chunk.subarray(sub);
          this.s -= sub;
        }
        var sl = chunk.length;
        var ncs = sl + this.l;
        if (!this.s) {
          if (final) {
            if (!ncs) {
              this.ondata(new u8(0), true);
              return;
            }
            if (ncs < 5)
              err(5);
          } else if (ncs < 18) {
            this.c.push(chunk);
            this.l = ncs;
            return;
          }
          if (this.l) {
            this.c.push(chunk);
            chunk = cct(this.c, ncs);
            this.c = [];
            this.l = 0;
          }
          if (typeof (this.s = rzfh(chunk)) == "number")
            return this.push(chunk, final);
        }
        if (typeof this.s != "number") {
          if (ncs < (this.z || 3)) {
            if (final)
              err(5);
            this.c.push(chunk);
            this.l = ncs;
            return;
          }
          if (this.l) {
            this.c.push(chunk);
            chunk = cct(this.c, ncs);
            this.c = [];
            this.l = 0;
          }
          if (!this.z && ncs < (this.z = chunk[this.s.b] & 2 ? 4 : 3 + (chunk[this.s.b] >> 3 | chunk[this.s.b + 1] << 5 | chunk[this.s.b + 2] << 13))) {
            if (final)
              err(5);
            this.c.push(chunk);
            this.l = ncs;
            return;
          } else
            this.z = 0;
          for (; ; ) {
            var blk = rzb(chunk, this.s);
            if (!blk) {
              if (final)
                err(5);
              var adc = chunk.subarray(this.s.b);
              this.s.b = 0;
              this.c.push(adc), this.l += adc.length;
              return;
            } else {
              this.ondata(blk, false);
              cpw(this.s.w, 0, blk.length);
              this.s.w.set(blk, this.s.w.length - blk.length);
            }
            if (this.s.l) {
              var rest = chunk.subarray(this.s.b);
              this.s = this.s.c * 4;
              this.push(rest, final);
              return;
            }
          }
        } else if (final)
          err(5);
      };
      return Decompress2;
    })();
  }
});

// tasks/captures/rewrite-capture.ts
async function rewriteCapture(file, layout, target, signal) {
  const attributes = await Promise.all(layout.attributes.map((section) => readSection(file, section)));
  const features = /* @__PURE__ */ new Map();
  for (const [bit, section] of layout.features) features.set(bit, await readSection(file, section));
  const addToFeature = (bit, bytes) => void features.set(bit, Buffer.concat([features.get(bit) ?? Buffer.alloc(0), bytes]));
  const output = await (0, import_promises30.open)(target, "w", 384);
  try {
    await output.write(Buffer.alloc(HEADER_SIZE));
    let recordsSize = 0;
    const write = (bytes) => {
      (0, import_node_fs36.writeFileSync)(output.fd, bytes);
      recordsSize += bytes.length;
    };
    const unpack3 = unpacker(write);
    await forEachRecord(file, layout.records, signal, (type, record2) => {
      if (type < RecordType.firstOfPerf || type === RecordType.finishedRound) write(record2);
      else if (type === RecordType.compressed) unpack3(record2.subarray(8));
      else if (type === RecordType.compressed2) unpack3(record2.subarray(16, 16 + record2.readUInt32LE(8)));
      else if (type === RecordType.attributes)
        attributes.push(record2.subarray(8, 8 + record2.readUInt32LE(12)));
      else if (type === RecordType.buildId) addToFeature(Feature.buildIds, record2);
      else if (type === RecordType.feature && record2.length > 16)
        addToFeature(record2[8], record2.subarray(16));
    });
    features.delete(Feature.compressed);
    const { header: header2, tail } = layOutAround(recordsSize, attributes, features);
    await output.writeFile(tail);
    await output.write(header2, 0, header2.length, 0);
  } finally {
    await output.close();
  }
}
function unpacker(write) {
  let pieces = [];
  const stream = new Decompress((piece) => pieces.push(piece));
  return (packed) => {
    try {
      stream.push(packed);
    } catch {
      throw new CaptureError(
        "unreadable",
        "The capture's compressed data is damaged. Copy or record it again."
      );
    }
    const bytes = Buffer.concat(pieces);
    const length = wholeRecords(bytes);
    write(bytes.subarray(0, length));
    pieces = [bytes.subarray(length)];
  };
}
var import_node_fs36, import_promises30;
var init_rewrite_capture = __esm({
  "tasks/captures/rewrite-capture.ts"() {
    "use strict";
    import_node_fs36 = require("node:fs");
    import_promises30 = require("node:fs/promises");
    init_esm();
    init_capture_error();
    init_perf_header();
    init_perf_records();
  }
});

// tasks/captures/plain-capture.ts
async function plainCapture(capture, temp, signal) {
  const isGzip2 = compressionOf(readHead(capture, 8)) === "gzip";
  const source = isGzip2 ? await unpack2(capture, `${temp}.unpacked`, signal) : capture;
  const file = await (0, import_promises31.open)(source);
  try {
    const layout = await readLayout(file);
    if (layout.isPlain) return source;
    await rewriteCapture(file, layout, temp, signal);
  } finally {
    await file.close();
  }
  if (isGzip2) await (0, import_promises31.rm)(source);
  return temp;
}
async function unpack2(capture, target, signal) {
  try {
    await writeWhole2(decompress(capture, "gzip"), target, signal);
    return target;
  } catch (error2) {
    if (!(error2 instanceof Error) || "code" in error2) throw error2;
    const nextStep = error2.message === TOO_LARGE ? "Unpack it first, with gunzip" : "Copy it again";
    throw new CaptureError("unreadable", `The capture can't be unpacked: ${error2.message}. ${nextStep}.`);
  }
}
var import_promises31;
var init_plain_capture = __esm({
  "tasks/captures/plain-capture.ts"() {
    "use strict";
    import_promises31 = require("node:fs/promises");
    init_compression();
    init_limits2();
    init_write_whole();
    init_symbol_file();
    init_capture_error();
    init_perf_header();
    init_rewrite_capture();
  }
});

// tasks/captures/restore-paths.ts
function restorePaths(input, output, lastingPaths) {
  const asBytes = (text3) => Buffer.from(JSON.stringify(text3)).toString("latin1");
  const replacements = new Map([...lastingPaths].map(([from, to2]) => [asBytes(from), asBytes(to2)]));
  async function* replaceInHead(chunks) {
    let isHead = true;
    for await (const chunk of chunks) {
      const replace = (_2, key, value) => key + (replacements.get(value) ?? value);
      yield isHead ? Buffer.from(chunk.toString("latin1").replace(LIBRARY_PATH, replace), "latin1") : chunk;
      isHead = false;
    }
  }
  return (0, import_promises32.pipeline)(
    (0, import_node_fs37.createReadStream)(input, { highWaterMark: HEAD_BYTES2 }),
    replaceInHead,
    (0, import_node_fs37.createWriteStream)(output)
  );
}
var import_node_fs37, import_promises32, HEAD_BYTES2, LIBRARY_PATH;
var init_restore_paths = __esm({
  "tasks/captures/restore-paths.ts"() {
    "use strict";
    import_node_fs37 = require("node:fs");
    import_promises32 = require("node:stream/promises");
    HEAD_BYTES2 = 16 << 20;
    LIBRARY_PATH = /("(?:path|debugPath)":)("(?:[^"\\]|\\.)*")/g;
  }
});

// tasks/captures/stage-binaries.ts
async function stageBinaries(capture, plain, located, dir) {
  const cwd = import_node_path45.default.join(dir, "stage");
  (0, import_node_fs38.mkdirSync)(cwd);
  const beside = (name2) => import_node_path45.default.join(import_node_path45.default.dirname(capture), name2);
  const displaced = located.filter(({ file, name: name2, binary }) => binary !== file.path && PLAIN_NAME.test(name2));
  const wouldMislead = (each) => (0, import_node_fs38.existsSync)(each.file.path) || !each.binary && (0, import_node_fs38.existsSync)(beside(each.name)) || displaced.some((other) => other.binary && other.name === each.name && other.binary !== each.binary);
  const mappingPatches = located.flatMap(({ corrected }) => corrected.map(mappingPatch));
  const needsCopy = plain !== capture || mappingPatches.length > 0 || displaced.some(wouldMislead);
  const lastingPaths = /* @__PURE__ */ new Map();
  const pathPatches = displaced.flatMap(({ file, name: name2, binary }, index) => {
    const staged = needsCopy ? noLongerThan(file.path, index) : import_node_path45.default.join(FLAT_FOLDER, name2);
    if (binary) {
      (0, import_node_fs38.mkdirSync)(import_node_path45.default.dirname(import_node_path45.default.join(cwd, staged)), { recursive: true });
      linkFile(binary, import_node_path45.default.join(cwd, staged));
    }
    if (binary || needsCopy) lastingPaths.set(staged, binary === beside(name2) ? binary : file.path);
    return file.pathAt.map((at2) => ({ at: at2, bytes: Buffer.from(`${staged}\0`) }));
  });
  if (!needsCopy) return { args: [capture, "--symbol-dir", FLAT_FOLDER], cwd, lastingPaths };
  const copy = import_node_path45.default.join(dir, "capture", import_node_path45.default.basename(capture));
  (0, import_node_fs38.mkdirSync)(import_node_path45.default.dirname(copy));
  await (plain === capture ? (0, import_promises33.copyFile)(capture, copy, import_node_fs38.constants.COPYFILE_FICLONE) : (0, import_promises33.rename)(plain, copy));
  await patch(copy, [...mappingPatches, ...pathPatches]);
  const { atime, mtime } = await (0, import_promises33.stat)(capture);
  await (0, import_promises33.utimes)(copy, atime, mtime);
  return { args: [copy, "--aux-file-dir", import_node_path45.default.dirname(capture)], cwd, lastingPaths };
}
function noLongerThan(recorded, index) {
  const name2 = import_node_path45.default.posix.basename(recorded);
  const numbered = `${index.toString(36)}/${name2}`;
  return numbered.length <= recorded.length ? numbered : name2;
}
function mappingPatch({ at: at2, address, length, offset }) {
  return { at: at2 + MAPPING_AT, bytes: words(address, length, offset) };
}
async function patch(copy, patches) {
  await (0, import_promises33.chmod)(copy, 384);
  const file = await (0, import_promises33.open)(copy, "r+");
  try {
    for (const { at: at2, bytes } of patches) await file.write(bytes, 0, bytes.length, at2);
  } finally {
    await file.close();
  }
}
var import_node_fs38, import_promises33, import_node_path45, FLAT_FOLDER, PLAIN_NAME;
var init_stage_binaries = __esm({
  "tasks/captures/stage-binaries.ts"() {
    "use strict";
    import_node_fs38 = require("node:fs");
    import_promises33 = require("node:fs/promises");
    import_node_path45 = __toESM(require("node:path"));
    init_stage();
    init_perf_header();
    init_perf_records();
    FLAT_FOLDER = "binaries";
    PLAIN_NAME = process.platform === "win32" ? /^(?!\.*$)[^\\:*?"<>|\ufffd]{1,200}$/ : /^(?!\.*$)[^\ufffd]+$/;
  }
});

// tasks/captures/import-capture.ts
var import_capture_exports = {};
__export(import_capture_exports, {
  importCapture: () => importCapture
});
async function importCapture(job, context, processProfile2) {
  let dir;
  try {
    let imported;
    try {
      dir = await (0, import_promises34.mkdtemp)(import_node_path46.default.join(job.tempDir, "import-"));
      imported = await importInto(dir, job, context);
    } catch (error2) {
      context.signal.throwIfAborted();
      return failureOf2(error2, job.capture);
    }
    const { profile, data, located } = imported;
    const result = await processProfile2(profile, captureInfo(data, located));
    for (const warning2 of captureWarnings(data, located, result)) {
      context.log.warn(`${import_node_path46.default.basename(job.capture)}: ${warning2}`);
    }
    return { ...result, findings: explainFindings(data, located, result) };
  } finally {
    if (dir) await discard(dir);
  }
}
function failureOf2(error2, capture) {
  if (error2 instanceof CaptureError) return failedResult(error2.code, error2.message);
  if (error2 instanceof RangeError) {
    return failedResult("unreadable", "The capture is damaged. Copy or record it again.");
  }
  const { code: code2, path: file } = error2;
  if (file === import_node_path46.default.resolve(capture) && (code2 === "EACCES" || code2 === "ENOENT")) {
    return failedResult(
      "unreadable",
      `The capture can't be read: ${errorText(error2)}. perf lets only the user who recorded it read it.`
    );
  }
  return failedResult(
    "write-failed",
    `The import's temporary files can't be written: ${errorText(error2)}. Set TMPDIR to a folder with room.`
  );
}
async function importInto(dir, job, context) {
  const capture = import_node_path46.default.resolve(job.capture);
  const plain = await plainCapture(capture, import_node_path46.default.join(dir, "plain"), context.signal);
  const data = await readPerfData(plain, context.signal);
  const located = await locateBinaries(capture, data, job.symbols);
  const staging = await stageBinaries(capture, plain, located, dir);
  const raw = await runSamplyImport(job, staging, data, dir, context);
  if (staging.lastingPaths.size === 0) return { profile: raw, data, located };
  const profile = import_node_path46.default.join(dir, "restored.json");
  await restorePaths(raw, profile, staging.lastingPaths);
  await (0, import_promises34.rm)(raw);
  return { profile, data, located };
}
async function runSamplyImport({ samply, title }, { args, cwd }, { samples }, dir, { env, signal }) {
  const output = import_node_path46.default.join(dir, "imported.json");
  const timeoutMs = TIMEOUT_MS.base + samples * TIMEOUT_MS.perSample;
  const options2 = { cwd, env: cleanEnvironment(dir, env), signal, timeoutMs, tempDir: dir };
  const { code: code2, stderr, failure: failure2 } = await runTool(
    samply,
    ["import", ...args, ...title ? [`--profile-name=${title}`] : [], "--save-only", "-o", output],
    options2
  ).catch((error2) => ({ code: null, stderr: "", failure: `can't be run: ${errorText(error2)}` }));
  if (!failure2) return output;
  if (/Couldn't write JSON/.test(stderr)) throw new Error("samply could not write its profile");
  throw code2 === 1 || code2 === 101 ? new CaptureError(
    "unreadable",
    `samply import ${failure2}. See whether "perf report" reads it, or record again.`
  ) : new CaptureError(
    "server-failed",
    `samply import ${failure2}. Check the machine's memory, and run again.`
  );
}
var import_promises34, import_node_path46, TIMEOUT_MS;
var init_import_capture = __esm({
  "tasks/captures/import-capture.ts"() {
    "use strict";
    import_promises34 = require("node:fs/promises");
    import_node_path46 = __toESM(require("node:path"));
    init_symbolicator();
    init_samply();
    init_atomic_file();
    init_errors2();
    init_run_tool();
    init_capture_error();
    init_caveats();
    init_locate_binaries();
    init_perf_data();
    init_plain_capture();
    init_restore_paths();
    init_stage_binaries();
    TIMEOUT_MS = { base: 12e4, perSample: 1 };
  }
});

// tasks/engine/symbol-bridge.ts
var symbol_bridge_exports = {};
__export(symbol_bridge_exports, {
  withSymbolBridge: () => withSymbolBridge
});
async function withSymbolBridge(ask, work) {
  const token = (0, import_node_crypto6.randomUUID)();
  const server = (0, import_node_http2.createServer)((request, response) => {
    const reply = (status, body) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (request.url !== `/${token}/symbolicate/v5`) return void reply(404, { error: "not found" });
    (0, import_consumers.json)(request).then((body) => Promise.all((body.jobs ?? [body]).map((job) => answerJob(job, ask)))).then(
      (results) => reply(200, { results }),
      (error2) => reply(400, { error: String(error2) })
    );
  });
  await (0, import_node_events4.once)(server.listen(0, "127.0.0.1"), "listening");
  try {
    return await work(`http://127.0.0.1:${server.address().port}/${token}`);
  } finally {
    server.close().closeAllConnections();
  }
}
async function answerJob({ memoryMap, stacks }, ask) {
  const frames = stacks.flat().filter(([, address]) => address === address >>> 0);
  const libraries2 = await Promise.all(
    memoryMap.map(async ([debugName, breakpadId], index) => {
      const wanted2 = frames.filter(([library]) => library === index).map(([, address]) => address);
      const addresses = Uint32Array.from(new Set(wanted2)).sort();
      const { symbols } = await ask(String(debugName), String(breakpadId), addresses);
      return { symbols, positions: new Map(Array.from(addresses, (address, i) => [address, i])) };
    })
  );
  return {
    found_modules: Object.fromEntries(
      memoryMap.map((key, i) => [key.join("/"), Boolean(libraries2[i].symbols)])
    ),
    stacks: stacks.map(
      (stack) => stack.map(([library, address], frame) => {
        const { symbols, positions } = libraries2[library] ?? {};
        const position = positions?.get(address);
        const known = symbols && position !== void 0 ? describe2(symbols, position, address) : {};
        return { frame, module: memoryMap[library]?.[0], module_offset: hex(address), ...known };
      })
    )
  };
}
function describe2(symbols, position, address) {
  const { strings, firstFrame, name: name2, file, line, functionStart, functionSize } = symbols;
  const frames = [];
  for (let i = firstFrame[position]; i < firstFrame[position + 1]; i++) {
    frames.push({
      function: strings[name2[i]],
      file: strings[file[i]],
      line: line[i] < 0 ? void 0 : line[i]
    });
  }
  const [outer, ...inlines] = frames;
  if (outer?.function === void 0) return {};
  const [start, size] = [functionStart[position], functionSize[position]];
  return {
    ...outer,
    function_offset: hex(start < 0 ? 0 : Math.max(0, address - start)),
    function_size: size < 0 ? void 0 : hex(size),
    inlines: inlines.length > 0 ? inlines.reverse() : void 0
  };
}
function hex(number3) {
  return `0x${number3.toString(16)}`;
}
var import_node_crypto6, import_node_events4, import_node_http2, import_consumers;
var init_symbol_bridge = __esm({
  "tasks/engine/symbol-bridge.ts"() {
    "use strict";
    import_node_crypto6 = require("node:crypto");
    import_node_events4 = require("node:events");
    import_node_http2 = require("node:http");
    import_consumers = require("node:stream/consumers");
  }
});

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports2) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code2, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code2;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports2.CommanderError = CommanderError2;
    exports2.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports2) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name2, description) {
        this.description = description || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name2[0]) {
          case "<":
            this.required = true;
            this._name = name2.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name2.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name2;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports2.Argument = Argument2;
    exports2.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports2) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b2) => {
            return a.name().localeCompare(b2.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b2) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b2));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options2, group) => {
          const optionList = options2.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports2.Help = Help2;
    exports2.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports2) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description) {
        this.flags = flags;
        this.description = description || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name2) {
        this.envVar = name2;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide2 = true) {
        this.hidden = !!hide2;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options2) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options2.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports2.Option = Option2;
    exports2.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports2) {
    var maxDistance = 3;
    function editDistance(a, b2) {
      if (Math.abs(a.length - b2.length) > maxDistance)
        return Math.max(a.length, b2.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j2 = 0; j2 <= b2.length; j2++) {
        d[0][j2] = j2;
      }
      for (let j2 = 1; j2 <= b2.length; j2++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b2[j2 - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j2] = Math.min(
            d[i - 1][j2] + 1,
            // deletion
            d[i][j2 - 1] + 1,
            // insertion
            d[i - 1][j2 - 1] + cost
            // substitution
          );
          if (i > 1 && j2 > 1 && a[i - 1] === b2[j2 - 2] && a[i - 2] === b2[j2 - 1]) {
            d[i][j2] = Math.min(d[i][j2], d[i - 2][j2 - 2] + 1);
          }
        }
      }
      return d[a.length][b2.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b2) => a.localeCompare(b2));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports2.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports2) {
    var EventEmitter = require("node:events").EventEmitter;
    var childProcess = require("node:child_process");
    var path53 = require("node:path");
    var fs5 = require("node:fs");
    var process2 = require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command3 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name2) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name2 || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name2, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name2);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name2) {
        return new _Command(name2);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name2, description) {
        return new Argument2(name2, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name2, description, parseArg, defaultValue) {
        const argument = this.createArgument(name2, description);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err2) => {
            if (err2.code !== "commander.executeSubCommandAsync") {
              throw err2;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code2, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code2, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err2) {
          if (err2.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err2.message}`;
            this.error(message, { exitCode: err2.exitCode, code: err2.code });
          }
          throw err2;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name2) => this._findCommand(name2)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name2 = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name2,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name2, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name2);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name2, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config2, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description);
        option.makeOptionMandatory(!!config2.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex = fn;
          fn = (val, def) => {
            const m2 = regex.exec(val);
            return m2 ? m2[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv, parseOptions) {
        if (argv !== void 0 && !Array.isArray(argv)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv === void 0) {
          argv = process2.argv;
        }
        this.rawArgs = argv.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv[1];
              userArgs = argv.slice(2);
            } else {
              userArgs = argv.slice(1);
            }
            break;
          case "user":
            userArgs = argv.slice(0);
            break;
          case "eval":
            userArgs = argv.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs5.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName2) {
          const localBin = path53.resolve(baseDir, baseName2);
          if (fs5.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path53.extname(baseName2))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs5.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs5.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path53.resolve(
            path53.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path53.basename(
              this._scriptPath,
              path53.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path53.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code2) => {
          code2 = code2 ?? 1;
          if (!exitCallback) {
            process2.exit(code2);
          } else {
            exitCallback(
              new CommanderError2(
                code2,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err2) => {
          if (err2.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err2.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err2;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown2) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown2));
          } else {
            return subCommand._parseCommand(operands, unknown2);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v2) => {
                  return myParseArg(declaredArg, v2, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown2) {
        const parsed = this.parseOptions(unknown2);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown2 = parsed.unknown;
        this.args = operands.concat(unknown2);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown2);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown2);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown2
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown2);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown2);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown2);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown2);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name2) {
        if (!name2) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name2 || cmd._aliases.includes(name2)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown2 = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown2) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown2;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown2.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown2.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown2.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown: unknown2 };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config2 = errorOptions || {};
        const exitCode = config2.exitCode || 1;
        const code2 = config2.code || "commander.error";
        this._exit(exitCode, code2, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name2) {
        const message = `error: missing required argument '${name2}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s3 = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s3} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description = description || "output the version number";
        const versionOption = this.createOption(flags, description);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path53.basename(filename, path53.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path54) {
        if (path54 === void 0) return this._executableDir;
        this._executableDir = path54;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text3 = helper.formatHelp(this, helper);
        if (context.hasColors) return text3;
        return this._outputConfiguration.stripColor(text3);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error2 = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error2) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error: error2, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text3) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text3 === "function") {
            helpStr = text3({ error: context.error, command: context.command });
          } else {
            helpStr = text3;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports2.Command = Command3;
    exports2.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports2) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command3 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports2.program = new Command3();
    exports2.createCommand = (name2) => new Command3(name2);
    exports2.createOption = (flags, description) => new Option2(flags, description);
    exports2.createArgument = (name2, description) => new Argument2(name2, description);
    exports2.Command = Command3;
    exports2.Option = Option2;
    exports2.Argument = Argument2;
    exports2.Help = Help2;
    exports2.CommanderError = CommanderError2;
    exports2.InvalidArgumentError = InvalidArgumentError2;
    exports2.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// tasks/action/steps.ts
var steps_exports = {};
__export(steps_exports, {
  main: () => main,
  post: () => post
});
module.exports = __toCommonJS(steps_exports);

// node_modules/@actions/core/lib/command.js
var os = __toESM(require("os"), 1);

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s3) {
  return toCommandValue(s3).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s3) {
  return toCommandValue(s3).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
var crypto = __toESM(require("crypto"), 1);
var fs = __toESM(require("fs"), 1);
var os2 = __toESM(require("os"), 1);
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
var os4 = __toESM(require("os"), 1);

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel2(), 1);
var import_undici = __toESM(require_javascript_module(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
var import_os = require("os");
var import_fs = require("fs");
var __awaiter = function(thisArg, _arguments, P2, generator) {
  function adopt(value) {
    return value instanceof P2 ? value : new P2(function(resolve) {
      resolve(value);
    });
  }
  return new (P2 || (P2 = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a3) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options2) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options2 === null || options2 === void 0 ? void 0 : options2.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text3, addEOL = false) {
    this._buffer += text3;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row2) => {
      const cells = row2.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header: header2, data, colspan, rowspan } = cell;
        const tag = header2 ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options2) {
    const { width, height } = options2 || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text3, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text3);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text3, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text3, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text3, href) {
    const element = this.wrap("a", text3, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
var import_os2 = __toESM(require("os"), 1);

// node_modules/@actions/io/lib/io-util.js
var fs2 = __toESM(require("fs"), 1);
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name2, options2) {
  const val = process.env[`INPUT_${name2.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options2 && options2.required && !val) {
    throw new Error(`Input required and not supplied: ${name2}`);
  }
  if (options2 && options2.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name2, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name2, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name: name2 }, toCommandValue(value));
}
function debug(message) {
  issueCommand("debug", {}, message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}
function saveState(name2, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name2, value));
  }
  issueCommand("save-state", { name: name2 }, toCommandValue(value));
}
function getState(name2) {
  return process.env[`STATE_${name2}`] || "";
}

// tasks/action/steps.ts
var import_node_crypto7 = require("node:crypto");
var import_node_fs52 = require("node:fs");
var import_promises46 = require("node:fs/promises");
var import_node_os7 = require("node:os");
var import_node_path61 = __toESM(require("node:path"));

// tasks/ci/checkout.ts
function checkoutOfJob(env) {
  if (env.GITHUB_REPOSITORY && env.GITHUB_SHA) {
    return {
      repo: `${env.GITHUB_SERVER_URL || "https://github.com"}/${env.GITHUB_REPOSITORY}`,
      rev: env.GITHUB_SHA,
      root: env.GITHUB_WORKSPACE || void 0
    };
  }
  const prefix = taskRepositoryPrefix(env);
  if (prefix) {
    return {
      repo: env[`${prefix}_HEAD_REPOSITORY`],
      rev: env[`${prefix}_HEAD_REV`],
      root: env[`${prefix}_PATH`] || env.VCS_PATH || void 0
    };
  }
  return { root: env.MOZ_DEVELOPER_REPO_DIR || void 0 };
}
function taskRepositoryPrefix(env) {
  const prefixes = Object.keys(env).flatMap((name2) => /^(\w+)_HEAD_REPOSITORY$/.exec(name2)?.[1] ?? []).filter((prefix) => env[`${prefix}_HEAD_REPOSITORY`] && env[`${prefix}_HEAD_REV`]);
  return prefixes.length === 1 ? prefixes[0] : prefixes.find((prefix) => prefix === "GECKO");
}

// tasks/ci/symbols-at-hand.ts
var import_node_fs = require("node:fs");
var import_node_path = __toESM(require("node:path"));
var SYMBOL_ARCHIVE = /symbols.*\.(zip|tar|tar\.gz|tgz)$/i;
function symbolsAtHand(env) {
  const { MOZ_FETCHES_DIR: fetches, MOZ_DEVELOPER_OBJ_DIR: objDir } = env;
  return [
    // The folder itself holds whatever the worker unpacked: Breakpad files, debug files or the build.
    ...fetches ? [...fetchedArchives(fetches), fetches] : [],
    ...objDir ? [import_node_path.default.join(objDir, "dist/crashreporter-symbols"), import_node_path.default.join(objDir, "dist/bin")] : []
  ].filter((source) => (0, import_node_fs.existsSync)(source));
}
function fetchedArchives(fetches) {
  const top = children(fetches);
  return [...top, ...top.flatMap(children)].filter((file) => SYMBOL_ARCHIVE.test(import_node_path.default.basename(file)));
}
function children(dir) {
  try {
    return (0, import_node_fs.readdirSync)(dir).sort().map((name2) => import_node_path.default.join(dir, name2));
  } catch {
    return [];
  }
}

// tasks/ci/task-artifacts.ts
init_toolchain();
init_usage_error();
var DEFAULT_ARTIFACT = "public/build/target.crashreporter-symbols.zip";
var TASK_ID = /^[\w-]{22}$/;
function resolveTaskArtifact(source, env) {
  const match = /^(task|index):([^/]*)(?:\/(.*))?$/.exec(source);
  if (!match) return source;
  const [, kind, task] = match;
  const artifact = match[3] || DEFAULT_ARTIFACT;
  if (kind === "task" ? !TASK_ID.test(task) : !task) {
    throw new UsageError(
      `--symbols ${source} names no task. Write task:ID/ARTIFACT, with an id of 22 characters, or index:PATH/ARTIFACT.`
    );
  }
  if (!artifact.startsWith("public/") && !env.TASKCLUSTER_PROXY_URL) {
    throw new UsageError(
      `--symbols ${source} names an artifact outside public/, but TASKCLUSTER_PROXY_URL is not set. Turn on the task's taskcluster-proxy, and give it the scope queue:get-artifact:${artifact}.`
    );
  }
  return locationUrl(`${kind}:${task}/${artifact}`, env);
}

// tasks/ci/upload-dir.ts
var import_node_fs11 = require("node:fs");
var import_node_path27 = __toESM(require("node:path"));
function uploadDir(env) {
  return env.MOZ_UPLOAD_DIR || env.UPLOAD_DIR || void 0;
}
function belowUploadDir(file, env) {
  const upload = uploadDir(env);
  if (!upload) return void 0;
  const relative = import_node_path27.default.relative(upload, file);
  const parts = relative.split(import_node_path27.default.sep).filter(Boolean);
  return parts[0] === ".." || import_node_path27.default.isAbsolute(relative) ? void 0 : parts;
}
function uploadedUrl(place, env) {
  const { TASKCLUSTER_ROOT_URL: root, TASK_ID: task, RUN_ID: run2 } = env;
  if (!root || !task) return void 0;
  const isFile2 = (0, import_node_fs11.statSync)(place, { throwIfNoEntry: false })?.isFile();
  const below = belowUploadDir(isFile2 ? import_node_path27.default.dirname(place) : place, env);
  const prefix = artifactPrefix(env).split("/").filter(Boolean);
  if (!below || prefix[0] !== "public") return void 0;
  const route = [task, ...run2 ? ["runs", run2] : [], "artifacts", ...prefix, ...below];
  return `${root.replace(/\/+$/, "")}/api/queue/v1/task/${route.map(encodeURIComponent).join("/")}`;
}
function artifactPrefix(env) {
  return env.PROFSYM_ARTIFACT_PREFIX || /(?:^|\/)(public(?:\/.*)?)$/.exec((uploadDir(env) ?? "").replaceAll("\\", "/"))?.[1] || (env.MOZ_UPLOAD_DIR ? "public/test_info" : "public/build");
}

// tasks/ci/defaults.ts
function withCiDefaults(options2, env) {
  const upload = uploadDir(env);
  const paths = options2.paths?.length ? options2.paths : upload ? [upload] : void 0;
  const named = (options2.symbols ?? []).map((source) => resolveTaskArtifact(source, env));
  const resultsDir = options2.out ?? paths?.[0];
  const checkout = checkoutOfJob(env);
  return {
    ...options2,
    paths,
    // Added, not replaced: naming a server for system libraries must not lose the build's own symbols.
    symbols: [.../* @__PURE__ */ new Set([...named, ...symbolsAtHand(env)])],
    sourceRepo: options2.sourceRepo ?? checkout.repo,
    sourceRev: options2.sourceRev ?? checkout.rev,
    sourceRoot: options2.sourceRoot ?? checkout.root,
    artifactUrl: options2.artifactUrl ?? (resultsDir && uploadedUrl(resultsDir, env))
  };
}

// tasks/cli/print-report.ts
var import_node_path30 = __toESM(require("node:path"));
init_symbolicator();

// tasks/report/summary.ts
var LEVELS = ["error", "warning", "note", "ok"];
var STATUSES = ["failed", "unsymbolicated", "partial", "symbolicated"];
function countProfiles({ profiles, skipped }) {
  const withStatus = (status) => profiles.filter((p2) => p2.status === status).length;
  const atLevel = (level) => profiles.filter((p2) => levelOf(p2) === level).length;
  return {
    profiles: profiles.length,
    symbolicated: withStatus("symbolicated"),
    partial: withStatus("partial"),
    unsymbolicated: withStatus("unsymbolicated"),
    failed: withStatus("failed"),
    skipped: skipped.length,
    errors: atLevel("error"),
    warnings: atLevel("warning")
  };
}
function levelOf({ findings: findings2 }) {
  return LEVELS.find((level) => findings2.some(({ severity }) => severity === level)) ?? "ok";
}
function exitCodeFor({ profiles }, failOn) {
  if (failOn === "never") return 0;
  return profiles.some((profile) => LEVELS.indexOf(levelOf(profile)) <= LEVELS.indexOf(failOn)) ? 1 : 0;
}
function worstFirst(profiles) {
  return profiles.toSorted(
    (a, b2) => LEVELS.indexOf(levelOf(a)) - LEVELS.indexOf(levelOf(b2)) || worstFindings(b2).length - worstFindings(a).length || STATUSES.indexOf(a.status) - STATUSES.indexOf(b2.status) || spoiltShare(b2) - spoiltShare(a) || byName(a, b2)
  );
}
function worstFindings(profile) {
  const level = levelOf(profile);
  return profile.findings.filter(({ severity }) => severity === level);
}
function spoiltShare(profile) {
  const shares = levelOf(profile) === "warning" ? profile.quality?.shares : void 0;
  return shares ? Math.max(shares.unresolvedLeaf, shares.brokenStack) : 0;
}
function profileName({ input, entry }) {
  return entry === void 0 ? input : `${input}/${entry}`;
}
function byName(a, b2) {
  const [first, second] = [profileName(a), profileName(b2)];
  return first < second ? -1 : Number(first > second);
}
var CLAUSES = {
  unreadable: () => "the file could not be read",
  "unsupported-format": () => "its format is not supported",
  "server-failed": () => "the symbol server failed",
  "write-failed": () => "the result could not be written",
  "symbols-missing": (profile) => {
    const [first, ...others] = librariesToFix(profile).map(({ debugName }) => debugName.slice(0, 60));
    const more = others.length > 1 ? `${others.length} more libraries` : others[0];
    return first ? `symbols are missing for ${first}${more ? ` and ${more}` : ""}` : "symbols are missing";
  },
  "unwind-failed": ({ quality }) => {
    const share = quality?.shares.brokenStack ?? 1;
    return share >= 0.99 ? "its stacks are broken" : `${Math.round(share * 100)}% of its stacks are broken`;
  },
  empty: () => "it has no samples",
  "js-frames-missing": () => "some resumed async functions lack their JS frame"
};
var OPENINGS = {
  error: "Failed",
  warning: "Do not trust this profile",
  note: "Good to use, with one gap"
};
function verdict(profile) {
  const level = levelOf(profile);
  const spoilt = profile.quality?.threads.filter((thread) => levelOf(thread) === "warning") ?? [];
  if (level === "ok" && spoilt.length > 0) {
    const which2 = spoilt.length > 1 ? `${spoilt.length} of its threads` : `the thread ${spoilt[0].name.slice(0, 60) || spoilt[0].tid}`;
    return `Good to use as a whole, but do not trust ${which2}.`;
  }
  if (level === "ok") return "Good to use: no fault was found in its symbols or its stacks.";
  const clauses = new Set(worstFindings(profile).map(({ code: code2 }) => CLAUSES[code2](profile)));
  return `${OPENINGS[level]}: ${[...clauses].join(", and ")}.`;
}
function headline(report) {
  const sentence = sentenceForProfiles(report);
  return describeGaps(report).length > 0 ? `This report is incomplete. ${sentence}` : sentence;
}
function sentenceForProfiles(report) {
  const { profiles, errors, warnings } = countProfiles(report);
  const bad = errors + warnings;
  if (profiles === 0) return "No profiles were found.";
  if (profiles === 1) return bad ? "The profile needs attention." : "The profile is good to use.";
  if (bad === 0) return `All ${profiles} profiles are good to use.`;
  return `${bad} of ${profiles} profiles ${bad === 1 ? "needs" : "need"} attention.`;
}
function describeGaps({ missingShards, unreadReports = [] }) {
  const unread = unreadReports.map(({ file, reason }) => `The report ${file} is left out: ${reason}.`);
  if (!missingShards) return unread;
  const { indexes, count } = missingShards;
  return [
    ...unread,
    ...indexes.map((index) => `Missing shard ${index}/${count}: its profiles are not in this report.`)
  ];
}
function resolvedShare({ quality }) {
  return quality?.samples ? 1 - quality.shares.unresolvedLeaf : void 0;
}
function librariesToFix({ libraries: libraries2, quality }) {
  const blamed = (quality?.librariesToFix ?? []).flatMap(
    ({ debugName, breakpadId }) => libraries2.filter((library) => library.debugName === debugName && library.breakpadId === breakpadId)
  );
  return quality ? blamed : libraries2.filter(({ status }) => status === "unreachable");
}
function percent(share) {
  if (share > 0 && share < 1e-3) return "<0.1%";
  if (share > 0.999 && share < 1) return ">99.9%";
  return `${Number((share * 100).toFixed(1))}%`;
}

// tasks/report/write.ts
var import_promises24 = require("node:fs/promises");
init_atomic_file();

// tasks/report/html/page.ts
var import_node_crypto4 = require("node:crypto");

// tasks/report/html/filter.ts
init_symbolicator();

// tasks/report/html/markup.ts
var Markup = class {
  constructor(text3) {
    this.text = text3;
  }
  text;
};
var ENTITIES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;"
};
function render(content) {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === void 0) return "";
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}
var unindented = /* @__PURE__ */ new WeakMap();
function html(template, ...values) {
  let parts = unindented.get(template);
  if (!parts) unindented.set(template, parts = template.map((part) => part.replace(/\s*\n\s*/g, " ")));
  return new Markup(parts.reduce((text3, part, index) => text3 + render(values[index - 1]) + part));
}
function scriptJson(value) {
  return new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
}

// tasks/report/html/parts.ts
var LEVEL_LABELS = {
  error: "Failed",
  warning: "Don\u2019t trust",
  note: "Note",
  ok: "Good"
};
function badge(level, label = LEVEL_LABELS[level]) {
  return html`<span class="badge ${level}">${label}</span>`;
}
function number2(value) {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(count, one, many = `${one}s`) {
  return `${number2(count)} ${count === 1 ? one : many}`;
}
function shareCell(share, full = 1) {
  if (share === void 0) return html`<td class="num"></td>`;
  return html`<td class="num bar" style="--share:${Math.round(share / full * 100)}%">
    ${percent(share)}
  </td>`;
}
function table(label, headings, rows, kind = "") {
  const cells = headings.map(
    (heading) => heading.startsWith("#") ? html`<th class="num">${heading.slice(1)}</th>` : html`<th>${heading}</th>`
  );
  const body = html`${rows}`.text.replace(/ ?(<\/?t[rd]\b[^>]*>) ?/g, "$1");
  return html`<div class="scroll ${kind}"><table aria-label="${label}">
    <thead><tr>${cells}</tr></thead><tbody>${new Markup(body)}</tbody></table></div>`;
}
function leftOut(count, one, many = `${one}s`) {
  return count > 0 && html`<p class="hint">The JSON report has ${plural(count, `more ${one}`, `more ${many}`)}.</p>`;
}

// tasks/report/html/filter.ts
function tagsOf(profile) {
  return [levelOf(profile), ...profile.findings.map(({ code: code2 }) => code2)];
}
function filterForm(profiles) {
  const tags = profiles.map(tagsOf);
  const choice = (tag, label, tone = "") => {
    const count = tags.filter((own2) => tag === "" || own2.includes(tag)).length;
    if (count === 0) return false;
    return html`<label class="${tone}">
      <input type="radio" name="tag" value="${tag}" ${tag === "" && "checked"} /> ${label}
      <b>${number2(count)}</b>
    </label>`;
  };
  const codes = Object.keys(SEVERITIES);
  return html`<form id="filter" role="search" hidden>
    <div role="radiogroup" aria-label="Verdict or finding">
      ${choice("", "All")} ${Object.entries(LEVEL_LABELS).map(([level, label]) => choice(level, label))}
      ${codes.map((code2) => choice(code2, code2, `code ${SEVERITIES[code2]}`))}
    </div>
    <input
      type="search"
      name="words"
      aria-label="Filter the profiles"
      placeholder="Filter by file, library, thread or hot function ( / )"
    />
  </form>`;
}

// tasks/report/html/flame.ts
function packFlames(flames) {
  const names = [];
  const indexes = /* @__PURE__ */ new Map();
  const graphs = flames.map(
    (boxes) => boxes.flatMap(({ name: name2, kind, library = "", depth, share }) => {
      const key = `${kind}\0${library}\0${name2}`;
      let index = indexes.get(key);
      if (index === void 0) indexes.set(key, index = names.push([name2, kind, library]) - 1);
      return [index, depth, Math.round(share * 1e4)];
    })
  );
  return { names, graphs };
}
var LEGEND = {
  native: "native",
  inline: "inlined",
  js: "JavaScript",
  label: "label",
  unresolved: "no symbol"
};
function flameSection({ flame }, index, hasBrokenStacks) {
  if (flame.length === 0) return false;
  const legend = Object.entries(LEGEND).map(
    ([kind, label]) => flame.some((box) => box.kind === kind) && html`<i class="${kind}">${label}</i>`
  );
  return html`<h3>
      Flame graph <span class="hint">callers on top</span>
      ${hasBrokenStacks && badge("warning", "Callers can\u2019t be trusted")}
      <span class="legend" aria-hidden="true">${legend}</span>
    </h3>
    <div class="flame" data-graph="${index}"><noscript>The flame graph needs JavaScript.</noscript></div>`;
}

// tasks/report/html/libraries.ts
var MOST_LIBRARIES = 8;
var MOST_PLACES = 6;
var PROBLEMS = {
  resolved: "found",
  "exports-only": "only a stripped binary",
  missing: "not found",
  mismatch: "another build\u2019s symbols",
  corrupt: "a damaged symbol file",
  unreachable: "could not be reached"
};
function nameCell({ debugName, breakpadId }) {
  return html`<td>
    <code class="name">${debugName || "(no name)"}</code><small class="id">${breakpadId}</small>
  </td>`;
}
function placeLine({ place, status, detail }) {
  return html`<small><code>${place}</code>: ${detail ?? PROBLEMS[status]}</small>`;
}
function libraryRow(library) {
  const places = library.lookedIn.toSorted((a, b2) => +(a.status === "missing") - +(b2.status === "missing"));
  const more = places.length - MOST_PLACES;
  return html`<tr>
    ${nameCell(library)}${shareCell(library.share)}
    <td>
      <span class="sentence">${PROBLEMS[library.status]}</span>${places.slice(0, MOST_PLACES).map(placeLine)}
      ${more > 0 && html`<small>and ${more} more</small>`}
    </td>
  </tr>`;
}
function libraryTable(libraries2) {
  const rows = libraries2.slice(0, MOST_LIBRARIES).map(libraryRow);
  const headings = ["Library", "#In samples", "Symbols, and where they were looked for"];
  return html`${table("Libraries", headings, rows)}${leftOut(libraries2.length - rows.length, "library", "libraries")}`;
}
function librariesSection(profile) {
  const toFix = librariesToFix(profile);
  const others = profile.libraries.filter(
    (library) => library.status !== "resolved" && library.share > 0 && !toFix.includes(library)
  );
  const first = toFix.length > 0 && html`<h3>Libraries to fix</h3>
      ${libraryTable(toFix)}`;
  if (others.length === 0) return html`${first}`;
  return html`${first}
    <details class="aside">
      <summary>
        ${first ? "Other libraries" : "Libraries"} without symbols, which raised no warning (${others.length})
      </summary>
      ${libraryTable(others)}
    </details>`;
}
function commonLibrariesSection(profiles) {
  const common = /* @__PURE__ */ new Map();
  for (const profile of profiles) {
    librariesToFix(profile).forEach((library, rank) => {
      const key = `${library.debugName}/${library.breakpadId}`;
      const entry = common.get(key) ?? { library, profiles: 0, harm: 0 };
      const harm = profile.quality?.librariesToFix[rank]?.unresolved ?? library.share;
      common.set(key, { library, profiles: entry.profiles + 1, harm: entry.harm + harm });
    });
  }
  const worst = [...common.values()].filter((entry) => entry.profiles > 1).sort((a, b2) => b2.harm - a.harm);
  if (worst.length === 0) return false;
  const rows = worst.slice(0, 5).map(
    ({ library, profiles: profiles2, harm }) => html`<tr>
        ${nameCell(library)}
        <td class="sentence">${PROBLEMS[library.status]}</td>
        <td class="num">${number2(profiles2)}</td>
        ${shareCell(harm / profiles2)}
      </tr>`
  );
  return html`<section class="card">
    <h2>Missing from several profiles</h2>
    ${table("Libraries missing from several profiles", ["Library", "Symbols", "#Profiles", "#Unnamed"], rows)}
  </section>`;
}

// tasks/report/links.ts
init_symbolicator();
var PROFILER_ORIGIN = "https://profiler.firefox.com";
function profilerUrl(url, query = {}) {
  const pairs = Object.entries(query).flatMap(([name2, value]) => value ? [`${name2}=${encode2(value)}`] : []);
  return `${PROFILER_ORIGIN}/from-url/${encode2(url)}/${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}
function resultUrl(report, profile) {
  const base = profile.artifactUrl ?? report.artifactUrl;
  if (base === void 0 || !URL.canParse(base)) return void 0;
  const url = new URL(base);
  if (url.protocol !== "https:" && url.protocol !== "http:") return void 0;
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${profile.output.split("/").map(encode2).join("/")}`;
  return url.href;
}
function profilerLink(report, profile) {
  const url = resultUrl(report, profile);
  return url && profilerUrl(url, { file: profile.entry });
}
function sourceUrl(file, line) {
  const named = parseRepositoryPath(file);
  if (!named?.rev) return void 0;
  const [vcs, repository] = named.repository.split(":");
  const [host, ...folders] = repository.split("/");
  const page = (view, anchor) => `https://${host}/${[...folders.map(encode2), view].join("/")}/${encode2(named.rev)}/${named.path.split("/").map(encode2).join("/")}${line ? `#${anchor}${line}` : ""}`;
  if (!/^[a-z\d.-]+$/i.test(host)) return void 0;
  if (vcs === "hg") return page("file", "l");
  if (host === "github.com") return page("blob", "L");
  return host.endsWith(".googlesource.com") ? page("+", "") : void 0;
}
function encode2(text3) {
  return encodeURIComponent(Buffer.from(text3).toString());
}

// tasks/report/html/findings.ts
init_symbolicator();
function findingNote({ severity, code: code2, message }) {
  const [first, ...rest] = message.split(/(?<=\. )/).map(keepFlagsWhole);
  return html`<p class="finding ${severity}">
    <code>${code2}</code> <b>${first}</b>${rest.map((sentence) => html`<span>${sentence}</span>`)}
  </p>`;
}
function keepFlagsWhole(sentence) {
  return sentence.split(/(?<= )(--?[a-zA-Z][\w-]{0,24})/).map((part, index) => index % 2 ? html`<kbd>${part}</kbd>` : part);
}
var TILES = {
  noSymbol: { label: "no symbol at any depth", raises: "symbols-missing", always: true },
  unresolvedLeaf: { label: "unnamed leaf", raises: "symbols-missing", always: true },
  unresolvedProgram: { label: "unnamed program code", raises: "symbols-missing" },
  unresolvedSystem: { label: "unnamed system code", raises: "symbols-missing" },
  brokenStack: { label: "broken stack", raises: "unwind-failed", always: true },
  jsFramesMissing: { label: "async resumed without JS", raises: "js-frames-missing" },
  asleep: { label: "asleep" }
};
function shareTiles({ quality, findings: findings2 }) {
  if (!quality?.samples) return false;
  const [limits, defaults] = [quality.thresholds, DEFAULT_THRESHOLDS];
  const tiles = Object.keys(TILES).map((name2) => {
    const { label, raises, always } = TILES[name2];
    const share = quality.shares[name2];
    const limit = limits[name2] ?? 1;
    const isOwnLimit = limits[name2] !== defaults[name2];
    const raised = share > limit && findings2.find(({ code: code2 }) => code2 === raises)?.severity;
    return (always || share > 0 || isOwnLimit) && html`<li class="${raised}">
        <b>${percent(share)}</b> ${label}${isOwnLimit && ` (this job\u2019s limit: ${percent(limit)})`}
      </li>`;
  });
  return html`<h3>Samples</h3>
    <ul class="tiles">
      ${tiles}
    </ul>`;
}

// tasks/report/html/hottest.ts
var PATH_AT_REVISION = /^(?:git|hg):[^:]+:(.+):[^:]*$|^(?:s3|cargo):[^:]+:(?:[^:]+:)?([^:]+):?$/;
function sourceCell({ file, line }, library = "") {
  if (!file) return html`<td class="source">${library}</td>`;
  const [, inRepository, inArchive] = PATH_AT_REVISION.exec(file) ?? [];
  const name2 = (inRepository ?? inArchive ?? file).split(/[\\/]/).at(-1) || file;
  const place = line ? `${name2}:${line}` : name2;
  const url = sourceUrl(file, line);
  const link = url ? html`<a href="${url}" target="_blank" rel="noreferrer">${place}</a>` : place;
  return html`<td class="source" title="${file}">${link}${library && ` in ${library}`}</td>`;
}
function nameCell2(name2, kind) {
  const title = name2.length > 40 && html`title="${name2}"`;
  return html`<td ${title}><code class="name ${kind}">${name2}</code></td>`;
}
function functionRows(hot, widest) {
  const own2 = html`<tr>
    ${shareCell(hot.share, widest)}
    <td class="num">${(hot.kind !== "unresolved" || hot.library !== void 0) && percent(hot.total)}</td>
    ${nameCell2(hot.name, hot.kind)} ${sourceCell(hot, hot.kind === "unresolved" ? "" : hot.library)}
  </tr>`;
  const inlined = hot.inlined.map(
    (code2) => html`<tr class="inlined" style="--depth:${code2.depth}">
        ${shareCell(code2.share, widest)}
        <td></td>
        ${nameCell2(code2.name, "inline")} ${sourceCell(code2)}
      </tr>`
  );
  return [own2, ...inlined];
}
function hottestSection({ hottest, weighting }, hasBrokenStacks) {
  if (hottest.length === 0) return false;
  const rows = hottest.flatMap((hot) => functionRows(hot, hottest[0].share));
  return html`<h3>
      Hottest functions
      <span class="hint">by ${weighting === "cpu" ? "CPU time" : "samples"}, on all threads</span>
      ${hasBrokenStacks && badge("warning", "Totals can\u2019t be trusted")}
    </h3>
    ${table("Hottest functions", ["#Self", "#Total", "Function", "Hottest line"], rows, "hottest")}`;
}

// tasks/report/html/threads.ts
function threadsSection({ quality, highlights }, mostRows) {
  if (!quality?.threads.length) return false;
  const busy = new Map(highlights?.threads.map(({ pid, tid, share }) => [`${pid}/${tid}`, share]));
  const ofTheRest = [...busy.values()].reduce((sum, share) => sum + share, 0) > 0.999 ? 0 : void 0;
  const ranked = quality.threads.map((thread) => ({
    thread,
    work: busy.get(`${thread.pid}/${thread.tid}`) ?? ofTheRest,
    warns: levelOf(thread) === "warning"
  })).sort(
    (a, b2) => +b2.warns - +a.warns || (b2.work ?? 0) - (a.work ?? 0) || b2.thread.samples - a.thread.samples
  );
  const rows = ranked.slice(0, mostRows).map(({ thread, work: work2 }) => threadRow(thread, work2));
  const work = highlights?.weighting === "cpu" ? "#CPU time" : "#Share";
  const headings = ["Thread", work, "#Samples", "#No symbol", "#Unnamed leaf", "#Broken stack", "Verdict"];
  return html`<h3>Threads <span class="hint">${number2(ranked.length)}</span></h3>
    ${table("Threads", headings, rows, "threads")} ${leftOut(ranked.length - rows.length, "thread")}`;
}
function threadRow(thread, work) {
  const { name: name2, processName, tid, samples, shares, findings: findings2 } = thread;
  const measured = [shares.noSymbol, shares.unresolvedLeaf, shares.brokenStack].map(
    (share) => html`<td class="num">${percent(share)}</td>`
  );
  const verdicts = findings2.map(
    ({ severity, code: code2, message }) => html`<span class="badge ${severity}" title="${message}">${code2}</span> `
  );
  return html`<tr>
    <td>
      <span class="name">${name2}</span>
      <span class="hint">${processName && processName !== name2 && `${processName}, `}${tid}</span>
    </td>
    ${shareCell(work)}
    <td class="num">${number2(samples)}</td>
    ${measured}
    <td>${findings2.length > 0 ? verdicts : badge("ok")}</td>
  </tr>`;
}

// tasks/report/html/profile.ts
function profileCard(report, profile, index) {
  const level = levelOf(profile);
  const { highlights } = profile;
  const hasBrokenStacks = profile.findings.some(({ code: code2 }) => code2 === "unwind-failed");
  const origin = profile.mergedFrom && ` (${profile.mergedFrom})`;
  const mostThreads = Math.min(200, Math.max(8, Math.floor(3e3 / report.profiles.length)));
  return html`<details
    class="card profile"
    id="profile-${index + 1}"
    data-tags="${tagsOf(profile).join(" ")}"
    ${index === 0 && "open"}
  >
    <summary>
      ${badge(level)}
      <span class="title"
        ><b class="name">${profileName(profile)}${origin}</b> <span>${verdict(profile)}</span></span
      >
      ${figures(profile)}
    </summary>
    <div class="body">
      ${profile.findings.map(findingNote)} ${actions(report, profile)} ${shareTiles(profile)}
      ${librariesSection(profile)} ${highlights && hottestSection(highlights, hasBrokenStacks)}
      ${highlights && flameSection(highlights, index, hasBrokenStacks)}
      ${threadsSection(profile, mostThreads)} ${about(report, profile, index)}
    </div>
  </details>`;
}
function figures(profile) {
  const resolved = resolvedShare(profile);
  if (resolved === void 0 || !profile.quality) return false;
  return html`<span class="figures">
    <span>${plural(profile.quality.samples, "sample")}</span> <span>${percent(resolved)} named</span>
  </span>`;
}
function actions(report, profile) {
  const url = resultUrl(report, profile);
  const readable = profile.findings.every(({ code: code2 }) => code2 !== "unreadable");
  const file = profile.output.replace(/^-/, "./-");
  const words2 = [file, ...profile.entry === void 0 ? [] : ["--entry", profile.entry]];
  return html`<p class="actions">
    ${url && readable && html`<a class="button" href="${profilerLink(report, profile)}" target="_blank" rel="noreferrer"
        >Open in the Firefox Profiler</a
      >`}
    ${url && html`<a href="${url}" rel="noreferrer">Download</a>`}
    ${readable && html`<span class="hint"
        >With source and assembly:
        <code class="command">profsym view ${words2.map(shellWord).join(" ")}</code></span
      >`}
  </p>`;
}
function shellWord(word) {
  return /^[\w./+,=@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function about({ toolchain }, { status, format: format2, engine, capture }, index) {
  const facts = [
    `Status: ${status}`,
    format2 && `Read as ${format2.family} format ${format2.version}`,
    ...Object.entries(toolchain).map(([name2, { version: version2 }]) => `${name2} ${version2}`),
    engine && `Written by ${engine}`,
    ...Object.entries(capture ?? {}).map(([name2, value]) => `${name2}: ${value}`)
  ];
  return html`<p class="about hint">
    ${facts.filter(Boolean).join(" \xB7 ")} &middot; <a href="#profile-${index + 1}">Link to this profile</a>
  </p>`;
}

// tasks/report/html/script.ts
function pageScript() {
  const { startPage: startPage2, drawFlameGraph: drawFlameGraph2 } = (init_browser(), __toCommonJS(browser_exports));
  return `const __name = (value) => value; (${startPage2.toString()})(${drawFlameGraph2.toString()});`;
}

// tasks/report/html/style.ts
var LIGHT = `
  --page: #f5f6f8; --card: #fff; --line: #dfe2e8; --ink: #1b1f27; --dim: #5a6272; --accent: #1d58d1; --bar: #dce7fc;
  --error: #b42318; --warning: #8a5200; --note: #1d58d1; --ok: #17703c;
  --native: #f8c790; --inline: #fbe3c0; --js: #b9e0b4; --label: #c5d8f7; --unresolved: #d9dce2; --folded: #eff0f3;`;
var DARK = `
  --page: #101319; --card: #191d26; --line: #2e3543; --ink: #e6e9ef; --dim: #9da6b7; --accent: #8db4ff; --bar: #25375a;
  --error: #ff9288; --warning: #f2bc57; --note: #8db4ff; --ok: #6fd394;
  --native: #80481a; --inline: #573a20; --js: #2b5a34; --label: #2c4570; --unresolved: #3e4452; --folded: #242935;`;
var PAGE = `
  * { box-sizing: border-box }
  [hidden] { display: none !important }
  body { max-width: 72rem; margin: 0 auto; padding: 1.75rem 1.25rem 3rem; background: var(--page); color: var(--ink);
    font: 15px/1.45 system-ui, sans-serif }
  h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; letter-spacing: -.01em }
  h2 { margin: 0 0 .3rem; font-size: 1rem }
  h3 { display: flex; flex-wrap: wrap; gap: .2rem .5rem; align-items: baseline; margin: 1.4rem 0 .35rem; font-size: 1rem }
  p { margin: .5rem 0 }
  a { color: var(--accent) }
  code, small, .source { font-family: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace; font-size: .8rem }
  code, small, .title, .name, .finding, .about { overflow-wrap: anywhere }
  .name { unicode-bidi: isolate }
  small { display: block; color: var(--dim); font-size: .72rem }
  small code { font-size: inherit } .id { white-space: nowrap }
  .hint { color: var(--dim); font-size: .85rem; font-weight: 400 }
  .sentence { display: block } td.sentence { display: table-cell } .sentence::first-letter { text-transform: uppercase }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
  .error { --tone: var(--error) } .warning { --tone: var(--warning) } .note { --tone: var(--note) } .ok { --tone: var(--ok) }
  .meter { display: flex; gap: 3px; margin: .9rem 0 1.25rem }
  .meter i { min-width: 8px; height: 8px; border-radius: 4px; background: #3ba76a }
  .meter .error { background: #e5484d } .meter .warning { background: #eda820 } .meter .note { background: #5b8def }
  .badge { padding: .1rem .55rem; border-radius: 1rem; color: var(--tone); font-size: .78rem; font-weight: 600;
    background: color-mix(in srgb, var(--tone) 11%, var(--card)); text-align: center; white-space: nowrap }
  .card { margin: .5rem 0; border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
  section.card { padding: .9rem 1.1rem .6rem } .toolchain { margin-top: 1.5rem }
  summary { cursor: pointer }
  .aside { margin-top: 1.1rem } .aside > summary { width: fit-content; color: var(--dim); font-size: .9rem }
  #filter, #filter div { display: flex; flex-wrap: wrap; gap: .4rem }
  #filter { margin: 1.25rem 0 .75rem }
  #filter label, #filter [type=search] { padding: .3rem .8rem; border: 1px solid var(--line); border-radius: 8px;
    background: var(--card); color: inherit; font: inherit; font-size: .9rem }
  #filter label { cursor: pointer } ::placeholder { color: var(--dim) }
  #filter [type=search] { flex: 1 1 24rem; min-width: 0 }
  #filter .code { color: var(--tone) }
  #filter [type=radio] { position: absolute; opacity: 0 }
  #filter label:has(input:checked) { border-color: var(--ink); background: var(--ink); color: var(--card) }
  #filter label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 2px }`;
var PROFILE = `
  .profile > summary { display: grid; grid-template-columns: 6.3rem 1fr auto .5rem; gap: .9rem; align-items: center;
    padding: .6rem 1.1rem; border-radius: 10px; list-style: none; scroll-margin: 1rem }
  .profile > summary::-webkit-details-marker { display: none }
  .profile > summary::after { content: ''; grid-area: 1 / -2; width: .45rem; height: .45rem; rotate: -45deg;
    border: solid var(--dim); border-width: 0 2px 2px 0 }
  .profile[open] > summary::after { rotate: 45deg }
  .profile > summary:hover b { color: var(--accent) }
  .title b { display: block; font-weight: 600 }
  .title span, .figures { color: var(--dim); font-size: .87rem }
  .figures { display: grid; text-align: right; font-variant-numeric: tabular-nums }
  .body { padding: .5rem 1.1rem .6rem; border-top: 1px solid var(--line) }
  .finding { padding: .6rem .85rem; border-left: 3px solid var(--tone); border-radius: 0 6px 6px 0;
    background: color-mix(in srgb, var(--tone) 8%, var(--card)) }
  .finding b { font-weight: 600 } .finding span { font-size: .92rem }
  .finding span::before { content: ''; display: block; height: .2rem }
  .finding kbd { font: inherit; white-space: nowrap }
  .finding code { margin-right: .3rem; color: var(--tone); font-weight: 700 }
  .actions { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; margin: .75rem 0 }
  .button { padding: .35rem .85rem; border-radius: 7px; background: var(--accent); color: var(--card); font-weight: 600;
    font-size: .9rem; text-decoration: none }
  .command { color: var(--ink); user-select: all }
  .tiles { display: flex; flex-wrap: wrap; gap: .5rem; margin: 0; padding: 0; list-style: none }
  .tiles li { flex: 1 1 8.5rem; padding: .5rem .85rem; border-radius: 8px; background: var(--page); color: var(--dim);
    font-size: .85rem }
  .tiles :is(.warning, .note) { background: color-mix(in srgb, var(--tone) 10%, var(--card)) }
  .tiles b { display: block; color: var(--tone, var(--ink)); font-size: 1.2rem }
  .about { margin-top: 1.1rem }`;
var TABLES = `
  .scroll { overflow: auto } .threads { max-height: 22rem }
  table { width: 100%; min-width: 36rem; border-collapse: collapse; font-size: .87rem }
  th { position: sticky; top: 0; background: var(--card); color: var(--dim); font-size: .78rem; font-weight: 500;
    white-space: nowrap }
  th, td { padding: .28rem .55rem; text-align: left; vertical-align: baseline }
  td { border-top: 1px solid var(--line) }
  .num { width: 5.5rem; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
  .bar { background: linear-gradient(to left, var(--bar) var(--share), transparent 0) 0 .25rem / 100% 1.2rem no-repeat }
  .source { color: var(--dim); font-size: .75rem }
  .hottest table { table-layout: fixed } .hottest th:last-child { width: 30% }
  .hottest td { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
  .name.unresolved { color: var(--dim); font-style: italic }
  .inlined td { padding-block: .1rem; border: 0; color: var(--dim); background-position-y: .1rem }
  .inlined .name { margin-left: calc(var(--depth) * .9rem - .6rem) }
  .inlined .name::before { content: '\u21B3 inlined '; font: italic .75rem system-ui, sans-serif }`;
var FLAME = `
  .flame { min-height: 2rem }
  .flame [role=tree] { max-height: 85vh; overflow: hidden auto; border-radius: 4px }
  .flame [role=none] { position: relative }
  .flame [role=treeitem] { position: absolute; height: 19px; overflow: hidden; border: solid var(--card);
    border-width: 0 1px 1px 0; border-radius: 3px; font-size: 11.5px; line-height: 18px; text-indent: 4px;
    background: var(--shade); white-space: nowrap; text-overflow: ellipsis; cursor: pointer }
  .native { --shade: var(--native) } .inline { --shade: var(--inline) } .js { --shade: var(--js) }
  .label { --shade: var(--label) } .unresolved { --shade: var(--unresolved) } .folded { --shade: var(--folded) }
  .flame :is(.unresolved, .folded) { font-style: italic }
  .legend { margin-left: auto }
  .legend i { margin-left: .25rem; padding: .1rem .45rem; border-radius: 3px; background: var(--shade); font: 11.5px system-ui, sans-serif }
  .flame [role=treeitem]:hover, .flame :focus [aria-selected=true] { outline: 2px solid var(--ink); outline-offset: -2px }
  .flame p { min-height: 2.9em; margin: .4rem 0 0; overflow-wrap: anywhere }`;
var NARROW = `
  body { padding: 1rem .6rem 2rem } h1 { font-size: 1.35rem }
  .profile > summary { grid-template-columns: auto 1fr .5rem; gap: .3rem .6rem; padding-inline: .75rem }
  .profile > summary .badge { justify-self: start }
  .title { grid-area: 2 / 1 / 3 / -1 }
  .figures { display: flex; gap: .75rem; justify-content: end }
  .body, section.card { padding-inline: .75rem }
  .num { width: 4.2rem }
  .hottest table { min-width: 0 } .hottest thead { display: none }
  .hottest tr { display: grid; grid-template-columns: 4.2rem minmax(0, 1fr); border-top: 1px solid var(--line) }
  .hottest .inlined, .hottest td { border: 0 } .hottest td:nth-child(2), .hottest .source:empty { display: none }
  .hottest .source { grid-column: 2; padding-top: 0 }
  .hottest .inlined .source { margin-left: calc(var(--depth) * .9rem - .6rem) }`;
var STYLE = `
  :root { color-scheme: light dark; ${LIGHT} }
  @media (prefers-color-scheme: dark) { :root { ${DARK} } }
  ${PAGE}${PROFILE}${TABLES}${FLAME}
  @media (max-width: 40rem) { ${NARROW} }`;

// tasks/report/html/page.ts
var MOST_SKIPPED = 200;
function renderPage(report) {
  const profiles = worstFirst(report.profiles);
  const script = pageScript();
  const digest2 = (0, import_node_crypto4.createHash)("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest2}'`;
  const flames = packFlames(profiles.map(({ highlights }) => highlights?.flame ?? []));
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>profsym: ${headline(report)}</title>
      <link rel="icon" href="data:,">
      <style>${new Markup(STYLE)}</style>
    </head>
    <body>
      ${header(report)}
      <main>
        ${commonLibrariesSection(profiles)}
        ${profiles.length > 1 && filterForm(profiles)}
        ${profiles.map((profile, index) => profileCard(report, profile, index))}
        <p id="shown" class="hint" role="status"></p>
        ${skippedSection(report)}
        ${toolchainSection(report)}
      </main>
      <script type="application/json" id="flames">${scriptJson(flames)}</script>
      <script>${new Markup(script)}</script>
    </body>
    </html>`.text;
}
function countLevels({ profiles }) {
  const levels = Object.keys(LEVEL_LABELS);
  return levels.map((level) => [level, profiles.filter((profile) => levelOf(profile) === level).length]).filter(([, count]) => count > 0);
}
function header(report) {
  const { shard } = report;
  const parts = countLevels(report).map(
    ([level, count]) => html`<i class="${level}" style="flex:${count}"></i>`
  );
  return html`<header>
    <p class="hint">profsym report${shard && `, shard ${shard.index} of ${shard.count}`}</p>
    <h1>${headline(report)}</h1>
    <div class="meter" aria-hidden="true">${parts}</div>
    ${describeGaps(report).map((gap) => html`<p class="finding error">${gap}</p>`)}
  </header>`;
}
function skippedSection({ skipped }) {
  if (skipped.length === 0) return false;
  const rows = skipped.slice(0, MOST_SKIPPED).map(
    (file) => html`<tr>
        <td><code>${profileName(file)}</code></td>
        <td>${file.reason}</td>
      </tr>`
  );
  return html`<details class="aside">
    <summary>Skipped files (${number2(skipped.length)})</summary>
    ${table("Skipped files", ["File", "Why"], rows)} ${leftOut(skipped.length - rows.length, "file")}
  </details>`;
}
function toolchainSection({ toolchain }) {
  const rows = Object.entries(toolchain).map(
    ([name2, { version: version2, digest: digest2, origin, pinned }]) => html`<tr>
        <td>${name2}</td>
        <td>${version2}</td>
        <td>${origin}</td>
        <td>${pinned ? badge("ok", "pinned") : badge("note", "not pinned")}</td>
        <td><small>${digest2 ?? ""}</small></td>
      </tr>`
  );
  if (rows.length === 0) return false;
  return html`<section class="card toolchain">
    <h2>Toolchain</h2>
    ${table("Toolchain", ["Tool", "Version", "Origin", "Pin", "Digest"], rows)}
  </section>`;
}

// tasks/report/write.ts
function htmlFileOf(reportFile) {
  return `${reportFile.replace(/\.json$/i, "")}.html`;
}
async function writeReport(report, file) {
  await replaceFile(file, (temp) => (0, import_promises24.writeFile)(temp, jsonParts(report)));
  await writeFileAtomically(htmlFileOf(file), renderPage(report));
}
function* jsonParts({ profiles, ...rest }) {
  yield `${JSON.stringify(rest, null, 2).slice(0, -"\n}".length)},
  "profiles": [`;
  for (const [index, { highlights, ...profile }] of profiles.entries()) {
    let text3 = JSON.stringify(profile, null, 2);
    if (highlights) {
      const { libraries: libraries2, ...drawn } = highlights;
      text3 = `${text3.slice(0, -"\n}".length)},
  "highlights": ${JSON.stringify(drawn)}
}`;
    }
    yield `${index === 0 ? "" : ","}${`
${text3}`.replaceAll("\n", "\n    ")}`;
  }
  yield "\n  ]\n}\n";
}

// tasks/cli/print-report.ts
var MAX_MESSAGES = 20;
var MAX_NAMES = 3;
var MAX_SKIPPED = 5;
function printReport({ report, reportFile }, log) {
  printSkipped(report, log);
  const groups = groupFindings(report.profiles);
  const shown = groups.slice(0, reportFile ? MAX_MESSAGES : void 0);
  for (const { finding: finding2, names } of shown) {
    const lines2 = `${finding2.code}: ${plainText(listOf(names))}
${plainText(finding2.message)}`;
    if (finding2.severity === "warning") log.warn(lines2);
    else log.info(`${finding2.severity}: ${lines2}`);
  }
  if (shown.length < groups.length)
    log.info(`${groups.length - shown.length} more findings are in the report.`);
  const counts = countProfiles(report);
  const tally = ["symbolicated", "partial", "unsymbolicated", "failed", "skipped"].filter((key) => counts[key] > 0).map((key) => `${counts[key]} ${key}`);
  const shard = report.shard ? `Shard ${report.shard.index}/${report.shard.count}: ` : "";
  log.info(`${shard}${tally.length > 0 ? `${tally.join(", ")}. ` : ""}${headline(report)}`);
  if (reportFile) log.info(`Report: ${shortPath(htmlFileOf(reportFile))} and ${import_node_path30.default.basename(reportFile)}`);
}
function printSkipped({ profiles, skipped }, log) {
  const isFault = ({ reason }) => reason.startsWith("it can't be ");
  const worthALine = profiles.length === 0 ? skipped : skipped.filter(isFault);
  for (const file of worthALine.slice(0, MAX_SKIPPED)) {
    const line = plainText(`skipped ${profileName(file)}: ${file.reason}.`);
    if (isFault(file)) log.warn(line);
    else log.info(line);
  }
}
function groupFindings(profiles) {
  const groups = /* @__PURE__ */ new Map();
  for (const profile of worstFirst(profiles)) {
    for (const finding2 of profile.findings) {
      const words2 = finding2.message.replaceAll(profileName(profile), "");
      if (!groups.has(words2)) groups.set(words2, { finding: finding2, names: [] });
      groups.get(words2).names.push(profileName(profile));
    }
  }
  return [...groups.values()];
}
function listOf(names) {
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "";
  return names.slice(0, MAX_NAMES).join(", ") + more;
}
function shortPath(file) {
  const relative = import_node_path30.default.relative(".", file);
  return plainText(relative.startsWith("..") ? file : relative);
}

// tasks/discover/list-files.ts
var import_node_fs15 = require("node:fs");
var import_node_path31 = __toESM(require("node:path"));
init_errors2();
init_leftovers();

// tasks/view/binaries-folder.ts
var BINARIES_FOLDER = "profsym-binaries";

// tasks/discover/list-files.ts
var UNSEARCHED = /* @__PURE__ */ new Set([".git", BINARIES_FOLDER]);
var PARTIAL_RESULT = /^\.profsym-.*\.partial$/;
function listFiles2(paths, excluded = []) {
  const listing = { files: [], skipped: [] };
  const avoided = new Set(excluded.map(realPath));
  const seen = /* @__PURE__ */ new Map();
  const links = [];
  function visit3(place, real) {
    const earlier = seen.get(real);
    if (earlier) earlier.named ||= place.named;
    if (seen.has(real) || avoided.has(real) && !place.named) return;
    seen.set(real, void 0);
    try {
      const stats = (0, import_node_fs15.statSync)(real, { bigint: true });
      if (stats.isDirectory()) visitFolder(place, real);
      if (!stats.isFile()) return;
      const file = { ...place, file: real, size: Number(stats.size), stats };
      seen.set(real, file);
      listing.files.push(file);
    } catch (error2) {
      const gone = error2.code === "ENOENT";
      if (gone && !import_node_path31.default.posix.basename(place.name).startsWith("profile_")) return;
      listing.skipped.push({ input: place.name || ".", reason: `it can't be opened: ${errorText(error2)}` });
    }
  }
  function visitFolder({ root, name: name2 }, real) {
    const children2 = (0, import_node_fs15.readdirSync)(real, { withFileTypes: true }).sort((a, b2) => a.name < b2.name ? -1 : 1);
    for (const child of children2) {
      if (UNSEARCHED.has(child.name) || isTemporaryName(child.name) || PARTIAL_RESULT.test(child.name))
        continue;
      const place = { root, name: import_node_path31.default.posix.join(name2, child.name), named: false };
      if (child.isSymbolicLink()) links.push(place);
      else visit3(place, import_node_path31.default.join(real, child.name));
    }
  }
  for (const given of paths) {
    const root = folderOf(given);
    visit3({ root, name: import_node_path31.default.relative(root, given), named: true }, realPath(given));
  }
  for (const link of links) {
    const real = realPath(import_node_path31.default.join(link.root, link.name));
    const leadsUp = isBelow(realPath(link.root), real);
    if (!leadsUp && ![...avoided].some((folder) => isBelow(real, folder))) visit3(link, real);
  }
  return listing;
}
function isBelow(file, folder) {
  return file.startsWith(import_node_path31.default.join(folder, import_node_path31.default.sep));
}
function folderOf(given) {
  const isFile2 = statOf(given)?.isFile() ?? /\.(json|gz|zip|data|trace)$/.test(given);
  return import_node_path31.default.resolve(isFile2 ? import_node_path31.default.dirname(given) : given);
}
function realPath(file) {
  const absolute = import_node_path31.default.resolve(file);
  try {
    return import_node_fs15.realpathSync.native(absolute);
  } catch {
    const parent = import_node_path31.default.dirname(absolute);
    return parent === absolute ? absolute : import_node_path31.default.join(realPath(parent), import_node_path31.default.basename(absolute));
  }
}
function statOf(file) {
  try {
    return (0, import_node_fs15.statSync)(file, { bigint: true });
  } catch {
    return void 0;
  }
}
function versionOf(stats) {
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : "absent";
}
function hasChanged({ file, stats }) {
  return versionOf(statOf(file)) !== versionOf(stats);
}

// tasks/discover/snapshot.ts
function takeSnapshot(paths) {
  const { files } = listFiles2(paths);
  return { version: 1, fingerprints: Object.fromEntries(files.map((f2) => [f2.file, fingerprintOf(f2)])) };
}
function isWrittenSince(snapshot, listed) {
  return snapshot.fingerprints[listed.file] !== fingerprintOf(listed);
}
function fingerprintOf({ stats }) {
  return `${versionOf(stats)}:${stats.ctimeNs}`;
}

// tasks/batch/batch.ts
var import_node_events2 = require("node:events");
init_work_dir();

// tasks/tools/index.ts
var import_node_path36 = __toESM(require("node:path"));
init_toolchain();

// tasks/tools/package-files.ts
var import_node_fs17 = require("node:fs");
var import_node_path33 = __toESM(require("node:path"));
init_usage_error();
var BUNDLED = import_node_path33.default.basename(__dirname) !== "tools";
var PACKAGE_ROOT = import_node_path33.default.join(__dirname, BUNDLED ? ".." : "../..");
function packageFile(name2) {
  const folders = [BUNDLED ? __dirname : import_node_path33.default.join(PACKAGE_ROOT, "dist"), PACKAGE_ROOT];
  const file = folders.map((folder) => import_node_path33.default.join(folder, name2)).find(import_node_fs17.existsSync);
  if (file) return file;
  throw new UsageError(
    `${name2} is missing from ${folders[0]}. Install profsym again, or run \`npm run build\`.`
  );
}

// tasks/tools/load-symbolicator.ts
var import_node_module2 = require("node:module");
var import_node_path35 = __toESM(require("node:path"));
init_symbolicator();
init_usage_error();

// tasks/tools/bytecode.ts
var import_node_fs18 = require("node:fs");
var import_node_module = require("node:module");
var import_node_path34 = __toESM(require("node:path"));
var import_node_vm = require("node:vm");
var import_node_zlib2 = require("node:zlib");
var BYTECODE_SUFFIX = ".bytecode";
var STAMP_BYTES = 4;
var THIS_NODE = JSON.stringify([process.versions, process.platform, process.arch]);
function stampOf2(source, bytecode) {
  return (0, import_node_zlib2.crc32)(bytecode, (0, import_node_zlib2.crc32)(source, (0, import_node_zlib2.crc32)(THIS_NODE)));
}
function requireCompiled(file) {
  const require2 = (0, import_node_module.createRequire)(file);
  const script = compiledScript(file);
  if (!script) return require2(file);
  const module2 = { exports: {} };
  script.runInThisContext()(module2.exports, require2, module2, file, import_node_path34.default.dirname(file));
  return module2.exports;
}
function compiledScript(file) {
  if (!(0, import_node_fs18.existsSync)(file + BYTECODE_SUFFIX)) return void 0;
  const [source, compiled] = [(0, import_node_fs18.readFileSync)(file), (0, import_node_fs18.readFileSync)(file + BYTECODE_SUFFIX)];
  const cachedData = compiled.subarray(STAMP_BYTES);
  if (cachedData.length === 0 || compiled.readUInt32LE() !== stampOf2(source, cachedData)) return void 0;
  return new import_node_vm.Script((0, import_node_module.wrap)(source.toString()), { filename: file, cachedData });
}

// tasks/tools/load-symbolicator.ts
function loadSymbolicator(file) {
  const load = import_node_path35.default.dirname(file) === __dirname ? requireCompiled : (0, import_node_module2.createRequire)(file);
  let loaded;
  try {
    loaded = load(file);
  } catch (error2) {
    const cause = String(error2).split("\n")[0];
    throw new UsageError(`The symbolicator ${file} does not load: ${cause}. Pin another version.`);
  }
  if (loaded.INTERFACE_VERSION === INTERFACE_VERSION) return loaded;
  throw new UsageError(
    `The symbolicator ${file} has interface version ${loaded.INTERFACE_VERSION}, but this profsym needs ${INTERFACE_VERSION}. Use the profsym that it was released with, or pin another version.`
  );
}

// tasks/tools/index.ts
var ENGINES = [
  { name: "profiler-node-tools", entry: "profiler-edit.js" },
  { name: "symbolicator-cli", entry: "symbolicator-cli.js" }
];
var pinsFile = (options2) => options2.pins ?? packageFile("pins.json");
async function getTool(name2, options2, context) {
  const pins = await readPins(pinsFile(options2));
  const explicit = (/* @__PURE__ */ new Map([
    ["samply", options2.samply || context.env.PROFSYM_SAMPLY],
    ["dump_syms", options2.dumpSyms || context.env.PROFSYM_DUMP_SYMS],
    ["engine", options2.engine]
  ])).get(name2);
  const isOurs = name2 === "symbolicator" && pins.tools[name2]?.source.kind === "package";
  const bundled = isOurs ? packageFile("symbolicator.js") : void 0;
  return findTool(name2, pins, { ...options2, explicit, bundled }, context);
}
async function findEngine(options2, context) {
  if (options2.engine) return getTool("engine", options2, context);
  const { tools } = await readPins(pinsFile(options2));
  const isEngine = (name2) => name2 === "engine" || ENGINES.some(({ entry }) => entry === import_node_path36.default.basename(tools[name2].entry));
  try {
    const pinned = Object.keys(tools).find(isEngine);
    if (pinned) return await getTool(pinned, options2, context);
    for (const engine of ENGINES) {
      const found = await findPreFetched(engine, options2.requirePinned, context);
      if (found) return found;
    }
  } catch (error2) {
    if (!(error2 instanceof ToolchainError)) throw error2;
    context.log.warn(`No engine can be tried. ${error2.message}`);
  }
  return void 0;
}

// tasks/batch/capacity.ts
var import_node_fs19 = require("node:fs");
var import_node_os5 = __toESM(require("node:os"));
var MIB2 = 2 ** 20;
var RESERVED_BYTES = 200 * MIB2;
var WORKER_BYTES = 300 * MIB2;
function capacityOf({ cores, bytes }, jobs) {
  const usable = Math.max(0, 0.8 * bytes - RESERVED_BYTES);
  return { workers: Math.max(1, Math.min(jobs ?? cores, Math.floor(usable / WORKER_BYTES))), bytes: usable };
}
function thisMachine() {
  const free = process.platform === "darwin" ? import_node_os5.default.totalmem() / 2 : import_node_os5.default.freemem();
  return {
    cores: Math.min(import_node_os5.default.availableParallelism(), cpuQuota(readOrEmpty)),
    bytes: Math.min(free, process.constrainedMemory() || Infinity)
  };
}
function cpuQuota(read) {
  const v1 = ["quota", "period"].map((name2) => read(`/sys/fs/cgroup/cpu/cpu.cfs_${name2}_us`)).join(" ");
  const groups = (/^0::(.*)$/m.exec(read("/proc/self/cgroup"))?.[1] ?? "").split("/");
  const v2 = groups.map((_2, i) => read(`/sys/fs/cgroup${groups.slice(0, i + 1).join("/")}/cpu.max`));
  const quotas = [v1, ...v2].map((text3) => {
    const [quota, period] = text3.split(/\s+/).map(Number);
    return quota > 0 && period > 0 ? Math.ceil(quota / period) : Infinity;
  });
  return Math.min(...quotas);
}
function readOrEmpty(file) {
  try {
    return (0, import_node_fs19.readFileSync)(file, "utf8");
  } catch {
    return "";
  }
}
function unpackedSize(size, gzip2) {
  return gzip2 ? 10 * size : size;
}
function memoryForJob(unpackedBytes) {
  return 4 * unpackedBytes + 100 * MIB2;
}

// tasks/batch/gate.ts
var Gate = class {
  constructor(capacity) {
    this.capacity = capacity;
  }
  capacity;
  inUse = { workers: 0, bytes: 0 };
  waiting = [];
  /** `work` takes one worker, and `bytes` of memory. */
  async admit(bytes, work) {
    await new Promise((enter) => {
      this.waiting.push({ bytes, enter });
      this.letIn();
    });
    try {
      return await work();
    } finally {
      this.inUse.workers--;
      this.inUse.bytes -= bytes;
      this.letIn();
    }
  }
  letIn() {
    while (this.waiting.length > 0 && this.hasRoomFor(this.waiting[0].bytes)) {
      const { bytes, enter } = this.waiting.shift();
      this.inUse.workers++;
      this.inUse.bytes += bytes;
      enter();
    }
  }
  hasRoomFor(bytes) {
    const { inUse, capacity } = this;
    return inUse.workers === 0 || inUse.workers < capacity.workers && inUse.bytes + bytes <= capacity.bytes;
  }
};

// tasks/batch/pool.ts
init_errors2();
var Pool = class {
  constructor(size, symbolicatorPath, startWorker2) {
    this.size = size;
    this.symbolicatorPath = symbolicatorPath;
    this.startWorker = startWorker2;
  }
  size;
  symbolicatorPath;
  startWorker;
  threads = /* @__PURE__ */ new Set();
  queue = [];
  isWarmingUp = false;
  closing;
  /** Starts threads ahead of their jobs. Once all are loaded, and before any has a job, it calls `whileIdle`. */
  warmUp(count, whileIdle) {
    const loaded = Array.from({ length: Math.min(count, this.size) }, () => {
      const { worker } = this.startThread();
      return new Promise((done) => worker.once("message", done).once("exit", done));
    });
    this.isWarmingUp = true;
    void Promise.all(loaded).then(() => {
      whileIdle();
      this.isWarmingUp = false;
      this.dispatch();
    });
  }
  /** Rejects if the job's thread dies, or the pool is closed. */
  process(job, lookUp) {
    return new Promise((resolve, reject) => {
      this.queue.push({ job, lookUp, resolve, reject });
      this.dispatch();
    });
  }
  /** Ends the idle threads that `jobsLeft` jobs won't need. That takes a while, which is better spent beside those. */
  shrinkFor(jobsLeft) {
    const busy = [...this.threads].filter(({ pending }) => pending).length;
    for (const thread of this.idleThreads().slice(Math.max(0, jobsLeft - busy))) {
      thread.isEnding = true;
      void thread.worker.terminate();
    }
  }
  /** A job is rejected only once its thread is gone, so it writes nothing after that. */
  close() {
    this.closing ??= Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
    this.dispatch();
    return this.closing;
  }
  dispatch() {
    if (this.closing) this.queue.splice(0).forEach(({ reject }) => reject(new Error("the run has ended")));
    while (this.queue.length > 0 && !this.isWarmingUp) {
      const [idle] = this.idleThreads();
      if (!idle && this.threads.size === this.size) return;
      const thread = idle ?? this.startThread();
      const { job, lookUp } = thread.pending = this.queue.shift();
      send2(thread, { type: "job", job, withLookUp: lookUp !== void 0 });
    }
  }
  idleThreads() {
    return [...this.threads].filter(({ pending, isEnding }) => !pending && !isEnding);
  }
  startThread() {
    const worker = this.startWorker();
    const thread = { worker };
    let cause = new Error("its worker thread ended");
    this.threads.add(thread);
    worker.on("message", (message) => this.receive(thread, message));
    worker.on("error", (error2) => cause = error2);
    worker.on("exit", () => {
      this.threads.delete(thread);
      thread.pending?.reject(cause);
      this.dispatch();
    });
    send2(thread, { type: "load", symbolicatorPath: this.symbolicatorPath });
    return thread;
  }
  receive(thread, message) {
    if (message.type === "loaded") return;
    if (message.type === "look-up") {
      void thread.pending?.lookUp?.(message.request).catch(unanswered).then((answer) => send2(thread, { type: "answer", lookUpId: message.lookUpId, answer }));
      return;
    }
    thread.pending.resolve(message.result);
    thread.pending = void 0;
    this.dispatch();
  }
};
function send2({ worker }, message) {
  worker.postMessage(message);
}
function unanswered(error2) {
  return { status: "unreachable", lookedIn: [], serverFailure: errorText(error2) };
}

// tasks/batch/start-worker.ts
var import_node_worker_threads = require("node:worker_threads");

// tasks/batch/tune-v8.ts
var import_node_v8 = require("node:v8");
var LAST_TRIED_NODE = 24;
var AT_START = [
  // With every core busy, compiling in the background only keeps a thread on slow code for longer.
  "--no-concurrent-recompilation",
  // A full collection drops the code that was compiled for running loops. A short batch then needs none.
  "--initial-old-space-size=128"
];
var AFTER_START = ["--initial-old-space-size=0"];
var FLAGS = [
  // A batch lasts seconds, and V8 would spend a quarter of them on optimising code. These more than halve that.
  // Not --max-inlined-bytecode-size: V8 crashes if that falls while it compiles.
  "--max-inlined-bytecode-size-small=60",
  "--max-inlined-bytecode-size-absolute=200",
  "--max-inlined-bytecode-size-cumulative=0",
  "--no-turbo-loop-peeling",
  "--no-turbo-loop-rotation",
  "--no-turbo-cf-optimization",
  "--no-turbo-escape",
  "--no-turbo-store-elimination",
  // Skips the interpreter, for code that the build has not compiled.
  "--always-sparkplug",
  // Optimised code is thrown away with the shapes of the last profile's objects.
  "--retain-maps-for-n-gc=100",
  // So is code that relied on a field's class, when the field turns out to hold another.
  "--no-track-field-types",
  // No core is free for the collector's helpers.
  "--no-parallel-scavenge"
];
var MOST_NAPS = 20;
function startTuned(start) {
  setFlags(AT_START);
  const worker = start();
  for (let naps = 0, isDue = false; !isDue && naps < MOST_NAPS; naps++) {
    isDue = worker.resourceLimits.maxOldGenerationSizeMb > 0;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }
  setFlags(AFTER_START);
  return worker;
}
function tuneV8() {
  setFlags(FLAGS);
}
function setFlags(flags) {
  if (parseInt(process.versions.node) <= LAST_TRIED_NODE) (0, import_node_v8.setFlagsFromString)(flags.join(" "));
}

// tasks/batch/start-worker.ts
var resourceLimits = { maxYoungGenerationSizeMb: 12 };
var newWorker = () => new import_node_worker_threads.Worker(packageFile("worker.js"), { resourceLimits });
function startWorker({ ownsProcess, spareWorkers }) {
  const spare = spareWorkers?.shift();
  if (!spare || spare.threadId < 0) return ownsProcess ? startTuned(newWorker) : newWorker();
  spare.ref();
  return spare;
}

// tasks/batch/batch.ts
var THREADS_AHEAD = 4;
async function withBatch(options2, outer, fileCount, work) {
  const ended = new AbortController();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, ended.signal]) };
  (0, import_node_events2.setMaxListeners)(0, context.signal);
  const tool = await getTool("symbolicator", options2, context);
  return withWorkDir(async (tempDir) => {
    const capacity = capacityOf(thisMachine(), options2.jobs);
    const pool = new Pool(capacity.workers, tool.path, () => startWorker(context));
    context.signal.addEventListener("abort", () => void pool.close());
    let batch;
    try {
      pool.warmUp(Math.min(fileCount, THREADS_AHEAD), () => context.ownsProcess && tuneV8());
      batch = {
        options: options2,
        context,
        tempDir,
        symbolicator: loadSymbolicator(tool.path),
        pool,
        gate: new Gate(capacity),
        engineGate: new Gate(capacity),
        toolchain: { symbolicator: toolReport(tool) }
      };
      return await work(batch);
    } finally {
      ended.abort(new Error("the run has ended"));
      await Promise.all([pool.close(), batch?.symbols?.service.close()]);
    }
  });
}
function toolReport({ name: name2, path: path53, ...report }) {
  return report;
}

// tasks/report/report.ts
var REPORT_VERSION = 1;

// tasks/batch/conclude.ts
init_errors2();
async function conclude({ profiles, skipped }, { resultsDir, reportFile }, { options: options2, toolchain, context }) {
  const { shard, artifactUrl, failOn = "error" } = options2;
  const report = {
    version: REPORT_VERSION,
    toolchain,
    shard,
    artifactUrl,
    profiles,
    // Every shard sees the same look-alikes. One lists them.
    skipped: shard && shard.index > 1 ? [] : skipped
  };
  const result = { report, reportFile, resultsDir, exitCode: exitCodeFor(report, failOn) };
  try {
    if (reportFile) await writeReport(report, reportFile);
  } catch (error2) {
    context.log.warn(
      `Can't write the report ${reportFile}: ${errorText(error2)}. Give --report another place.`
    );
    result.reportFile = void 0;
    if (failOn !== "never") result.exitCode = 1;
  }
  context.signal.throwIfAborted();
  return result;
}

// tasks/batch/places.ts
var import_node_fs31 = require("node:fs");
var import_node_path41 = __toESM(require("node:path"));
init_symbolicator();
init_symbols();
init_atomic_file();
init_errors2();
init_usage_error();
async function checkPlaces(options2) {
  const { paths = [], out, report, shard, since, artifactUrl } = options2;
  if (paths.length === 0 || paths.includes("")) {
    throw new UsageError("No folder to search. Name one, or set MOZ_UPLOAD_DIR or UPLOAD_DIR.");
  }
  if (!since) paths.forEach(checkSearchable);
  await checkSymbolSources(options2.symbols ?? []);
  checkSources(options2);
  if (out !== void 0) checkOut2(out, paths);
  if (report !== void 0) checkReport(report);
  if (artifactUrl && !(/^https?:\/\//i.test(artifactUrl) && URL.canParse(artifactUrl))) {
    throw new UsageError("--artifact-url is no http or https URL. Give the address of the results folder.");
  }
  const resultsDir = out ? import_node_path41.default.resolve(out) : folderOf(paths[0]);
  const reportFile = report ? import_node_path41.default.resolve(report) : defaultReportFile(resultsDir, shard);
  return { paths, resultsDir, reportFile };
}
function defaultReportFile(resultsDir, shard) {
  return import_node_path41.default.join(resultsDir, `profsym-report${shard ? `-${shard.index}-of-${shard.count}` : ""}.json`);
}
function checkSearchable(given) {
  const check = () => {
    const stats = (0, import_node_fs31.statSync)(given);
    if (stats.isDirectory()) (0, import_node_fs31.accessSync)(given, import_node_fs31.constants.R_OK);
    else if (!stats.isFile()) throw new Error("it is a device or a pipe, not a plain file");
  };
  attempt(check, `Can't search ${given}`, "Check the path.");
}
function checkOut2(out, paths) {
  if (out === "") throw new UsageError("--out is empty. Name a folder, or drop --out to work in place.");
  if (paths.some((given) => realPath(given) === realPath(out))) {
    throw new UsageError("--out is the folder to search. Choose another, or drop --out to work in place.");
  }
  checkWritable(out, "--out");
}
function checkReport(report) {
  const isFolder2 = /(^|[/\\])$/.test(report) || statOf(report)?.isDirectory();
  if (isFolder2 || isSpecialFile(report)) {
    const kind = isFolder2 ? "a folder" : "a device or a pipe";
    throw new UsageError(`--report "${report}" is ${kind}. Name a file, such as profsym-report.json.`);
  }
  checkWritable(import_node_path41.default.dirname(report), "--report");
}
function checkSources({ embedSources, sourceRoot, sourceRepo, sourceRev }) {
  if (embedSources && !(sourceRoot && statOf(sourceRoot)?.isDirectory())) {
    const cause = sourceRoot ? `${sourceRoot} is no folder` : "none is known here";
    throw new UsageError(`--embed-sources reads from the checkout, but ${cause}. Give it as --source-root.`);
  }
  if (Boolean(sourceRepo) !== Boolean(sourceRev)) {
    throw new UsageError("--source-repo and --source-rev work only together. Give both.");
  }
}
function warnOfUselessRepo({ sourceRepo, embedSources }, { log }) {
  if (!sourceRepo || embedSources || nameRepository(sourceRepo)) return;
  log.warn(
    "--source-repo has no effect, since the Profiler fetches source only from github.com, *.googlesource.com and Mercurial hosts. Use --embed-sources."
  );
}
function checkWritable(dir, flag) {
  let existing = import_node_path41.default.resolve(dir);
  while (!statOf(existing) && existing !== import_node_path41.default.dirname(existing)) existing = import_node_path41.default.dirname(existing);
  const check = () => {
    if (!(0, import_node_fs31.statSync)(existing).isDirectory()) throw new Error(`${existing} is not a folder`);
    (0, import_node_fs31.accessSync)(existing, import_node_fs31.constants.W_OK);
  };
  attempt(check, `Can't write to ${dir}`, `Give ${flag} another place.`);
}
function attempt(action, failure2, nextStep) {
  try {
    action();
  } catch (error2) {
    throw new UsageError(`${failure2}: ${errorText(error2)}. ${nextStep}`);
  }
}

// tasks/batch/process-all.ts
var import_node_path55 = __toESM(require("node:path"));

// tasks/batch/process-task.ts
init_symbolicator();

// tasks/discover/classify.ts
var import_node_fs40 = require("node:fs");
var import_node_path48 = __toESM(require("node:path"));
init_symbolicator();

// tasks/captures/index.ts
var import_node_fs39 = require("node:fs");
var import_node_path47 = __toESM(require("node:path"));
init_compression();
var importCapture2 = async (...args) => (await Promise.resolve().then(() => (init_import_capture(), import_capture_exports))).importCapture(...args);
function sniffCapture(head) {
  const text3 = (compressionOf(head) === "gzip" ? gunzipHead(head) : head).toString("latin1", 0, 10);
  if (/^(PERFILE2|2ELIFREP)/.test(text3)) return "perf-data";
  return text3 === "SIMPLEPERF" ? "simpleperf-trace" : void 0;
}
function isNamedLikeCapture(fileName) {
  return /^perf.*\.data$|\.perf\.data$/.test(fileName);
}
function captureResultName(fileName) {
  return `profile_${fileName.replace(/^profile_/, "")}.json.gz`;
}
function binaryCachesBeside(captures) {
  const candidates = new Set(captures.map((file) => import_node_path47.default.resolve(import_node_path47.default.dirname(file), "binary_cache")));
  return [...candidates].filter((dir) => (0, import_node_fs39.statSync)(dir, { throwIfNoEntry: false })?.isDirectory());
}

// tasks/discover/classify.ts
var HEAD_BYTES3 = 256;
var OWN_REPORT = /^\{\s*"version":\s*\d+,\s*"toolchain":/;
var JSON_START = /^\uFEFF?\s*([{[]|$)/;
async function classify({ name: name2, named }, head, identify) {
  const tooShortToTell = head.length < 10 && isNamedLikeCapture(import_node_path48.default.posix.basename(name2));
  const capture = sniffCapture(head) ?? (tooShortToTell ? "perf-data" : void 0);
  if (capture) return { kind: "capture", capture };
  const text3 = head.toString();
  if (OWN_REPORT.test(text3) && !named) return { kind: "other" };
  const gzip2 = isGzip(head);
  const expected = named || isNamedLikeProfile(name2);
  if (!gzip2 && !expected && !JSON_START.test(text3)) return { kind: "other" };
  const identity = await identify();
  if (identity.kind === "look-alike") return identity;
  if (identity.kind === "unreadable") {
    return expected || identity.resemblesProfile ? { kind: "profile", gzip: gzip2 } : { kind: "other" };
  }
  return identity.format.family === "simpleperf" ? { kind: "capture", capture: "simpleperf-trace" } : { kind: "profile", gzip: gzip2 };
}
function isNamedLikeProfile(name2) {
  return import_node_path48.default.posix.basename(name2).startsWith("profile_");
}
function readHead2(file) {
  const head = Buffer.alloc(HEAD_BYTES3);
  const fd = (0, import_node_fs40.openSync)(file, "r");
  try {
    return head.subarray(0, (0, import_node_fs40.readSync)(fd, head));
  } finally {
    (0, import_node_fs40.closeSync)(fd);
  }
}

// tasks/batch/process-task.ts
init_atomic_file();

// tasks/batch/deliver.ts
var import_node_fs41 = require("node:fs");
var import_promises35 = require("node:fs/promises");
init_atomic_file();

// tasks/batch/failures.ts
init_symbolicator();
init_errors2();
var STILL_BEING_WRITTEN = finding(
  "unreadable",
  "It changed while it was read, so a test or another profsym is still writing it. It was left alone. Run profsym after that has ended, or start the test with `profsym exec`."
);
var CURES = {
  results: "Free some space, or choose a writable folder with --out.",
  temporary: "Free some space in the temporary folder, or set TMPDIR (TEMP on Windows) to another."
};
function causeOfLoss(error2, { context }, folder = "results") {
  return finding(
    "write-failed",
    context.signal.aborted ? "The run was stopped before its result was written. The original is unchanged: run profsym again." : `Its result can't be written: ${errorText(error2)}. The original is unchanged. ${CURES[folder]}`
  );
}
function asFailed(result, cause) {
  const others = result?.findings.filter(({ code: code2 }) => code2 !== cause.code) ?? [];
  return { libraries: [], ...result, status: "failed", findings: [cause, ...others], written: false };
}
function lose(results, isLost, cause) {
  return results.map((result) => isLost(result) ? asFailed(result, cause) : result);
}

// tasks/batch/deliver.ts
function destinationOf({ input, unchanged, target }, { options: options2 }) {
  return !options2.out && target === unchanged ? input.file : target;
}
async function prepareDelivery(task, results, temp, batch) {
  try {
    const replaced = gainsSuffix(task, batch) ? task.unchanged : destinationOf(task, batch);
    if (results.some(isWritten)) await prepareToReplace(temp, replaced);
    return results;
  } catch (error2) {
    return lose(results, isWritten, causeOfLoss(error2, batch));
  }
}
async function deliver(task, results, temp, batch) {
  const { input, unchanged, target } = task;
  try {
    if (hasChanged(input)) results = lose(results, () => true, STILL_BEING_WRITTEN);
    if (results.some(isWritten)) {
      if (gainsSuffix(task, batch)) await replaceAndRename(temp, task);
      else await renamePatiently(temp, destinationOf(task, batch));
      return { results, output: target };
    }
  } catch (error2) {
    results = lose(results, isWritten, causeOfLoss(error2, batch));
  } finally {
    if (temp) await discard(temp);
  }
  const keptEarlierResult = input.kind === "capture" && target && results[0].status !== "failed";
  if (keptEarlierResult && !batch.options.out) return { results, output: target };
  try {
    if (batch.options.out) {
      batch.context.signal.throwIfAborted();
      await replaceFile(unchanged, (copy) => (0, import_promises35.copyFile)(input.file, copy, import_node_fs41.constants.COPYFILE_FICLONE));
    }
  } catch (error2) {
    results = lose(results, () => input.kind !== "broken", causeOfLoss(error2, batch));
  }
  return { results, output: unchanged };
}
function isWritten({ written }) {
  return written;
}
function gainsSuffix({ input, unchanged, target }, { options: options2 }) {
  return input.kind === "profile" && target !== unchanged && !options2.out;
}
async function replaceAndRename(temp, { unchanged, target }) {
  await renamePatiently(unchanged, target);
  try {
    await renamePatiently(temp, target);
  } catch (error2) {
    await renamePatiently(target, unchanged);
    throw error2;
  }
}

// tasks/batch/process-capture.ts
var import_promises39 = require("node:fs/promises");

// tasks/discover/plan.ts
var import_node_path49 = __toESM(require("node:path"));
init_usage_error();
function placeOf2({ root, name: name2 }) {
  return import_node_path49.default.join(root, name2);
}
function resultBeside(capture) {
  return import_node_path49.default.join(import_node_path49.default.dirname(capture), captureResultName(import_node_path49.default.basename(capture)));
}
function planOutputs(inputs, options2, reportFile) {
  const derived = new Set(
    inputs.filter(({ kind }) => kind === "capture").map((input) => realPath(resultBeside(placeOf2(input))))
  );
  const tasks = inputs.filter(({ file }) => !derived.has(file)).map((input) => {
    const unchanged = options2.out ? import_node_path49.default.resolve(options2.out, input.name) : placeOf2(input);
    return { input, unchanged, target: targetOf(input, unchanged, options2) };
  });
  refuseOverwrites(tasks, options2, reportFile);
  return tasks;
}
function targetOf(input, unchanged, { gzip: gzip2 }) {
  if (input.kind === "capture") return resultBeside(unchanged);
  const compress = gzip2 && input.kind === "profile" && !input.gzip && !unchanged.endsWith(".gz");
  return compress ? `${unchanged}.gz` : unchanged;
}
function refuseOverwrites(tasks, { out, since }, reportFile) {
  const owners = new Map(tasks.map(({ input }) => [keyOf(input.file), input]));
  for (const { input, unchanged, target } of tasks) {
    for (const file of /* @__PURE__ */ new Set([target, unchanged])) {
      const key = keyOf(file);
      const owner = owners.get(key);
      if (owner && owner !== input) {
        throw new UsageError(
          `${placeOf2(owner)} and ${placeOf2(input)} would both end up as ${file}. Nothing was written. Rename one, or give each its own run and --out.`
        );
      }
      if (out && key === keyOf(input.file)) {
        throw new UsageError(
          `--out would overwrite the input ${file}. Choose another folder, or drop --out.`
        );
      }
      owners.set(key, input);
    }
    if (!out && !since && input.kind === "profile" && target !== unchanged && statOf(target)) {
      throw new UsageError(
        `--gzip would overwrite ${target}. Nothing was written. Move it away, or use --out.`
      );
    }
  }
  if (owners.has(keyOf(reportFile))) throw reportInTheWay(reportFile);
}
function reportInTheWay(file) {
  return new UsageError(`The report would overwrite the profile ${file}. Give --report another name.`);
}
function keyOf(file) {
  return process.platform === "linux" ? realPath(file) : realPath(file).toLowerCase();
}

// tasks/batch/process-capture.ts
init_atomic_file();

// tasks/engine/judge.ts
var import_promises37 = require("node:fs/promises");
var import_node_util2 = require("node:util");
var import_node_zlib6 = require("node:zlib");

// tasks/batch/process-profile.ts
var import_node_fs42 = require("node:fs");
var import_node_path50 = __toESM(require("node:path"));
init_symbolicator();

// tasks/run-options.ts
var DEFAULT_EMBED_LIMIT_MIB = 16;

// tasks/batch/process-profile.ts
init_atomic_file();
init_errors2();

// tasks/batch/users-terms.ts
var CALL_ON_TEMPORARY = /, \w+ '[^\n]*?profsym-tmp1-[^'\n]*'/g;
function inUsersTerms(findings2, { input, name: name2 }, tempDir) {
  return findings2.map((finding2) => {
    const [start, ...afterTemporary] = finding2.message.replaceAll(input, () => name2).replace(CALL_ON_TEMPORARY, "").split(tempDir);
    const rest = afterTemporary.map((text3) => text3.replace(/^[\w\\/.-]*\w/, ""));
    return { ...finding2, message: [start, ...rest].join("a temporary file") };
  });
}

// tasks/batch/process-profile.ts
var TIGHT_BYTES = 510 * MIB2;
var FRUGAL_BUDGET = 16 * MIB2;
async function processProfile(job, lookUp, batch) {
  const { options: options2, gate, pool, context } = batch;
  for (let isRetry = false; ; isRetry = true) {
    const tempDir = (0, import_node_fs42.mkdtempSync)(import_node_path50.default.join(batch.tempDir, "job-"));
    const settings = {
      tempDir,
      memoryBudget: isRetry || gate.capacity.bytes < TIGHT_BYTES ? FRUGAL_BUDGET : void 0,
      thresholds: options2.thresholds,
      sources: job.output && sourceOptions(options2),
      info: job.info || options2.capture ? { ...job.info, ...options2.capture } : void 0
    };
    try {
      const result = await pool.process({ ...job, ...settings }, lookUp);
      return { ...result, findings: inUsersTerms(result.findings, job, batch.tempDir) };
    } catch (error2) {
      if (job.output) await discard(job.output.path);
      context.signal.throwIfAborted();
      if (isRetry) return failedResult("unreadable", describeCrash(error2));
    } finally {
      await discard(tempDir);
    }
  }
}
function sourceOptions(options2) {
  const { sourceRoot, sourceRepo: repo, sourceRev: rev, embedSources, embedLimit } = options2;
  if (!embedSources && !(repo && rev)) return void 0;
  const embedBytes = embedSources ? Math.round((embedLimit ?? DEFAULT_EMBED_LIMIT_MIB) * MIB2) : void 0;
  return { root: import_node_path50.default.resolve(sourceRoot ?? "."), repo, rev, embedBytes };
}
function describeCrash(error2) {
  return /out.of.memory|allocation failed/i.test(String(error2)) ? "Reading it ran out of memory, also on a second try. Give the job more memory (and a larger --max-old-space-size, if NODE_OPTIONS sets one), or capture fewer threads or less time." : `The symbolicator crashed on it: ${errorText(error2)}. Please report this with the profile; --engine can run another symbolicator meanwhile.`;
}

// tasks/engine/check-unknown-format.ts
var import_promises36 = require("node:fs/promises");
var import_node_zlib5 = require("node:zlib");
init_symbolicator();
async function checkUnknownFormat(files, served, thresholds = {}) {
  const known = stringsIn((await readWhole(files.input))?.profile ?? {});
  const written = await readWhole(files.result);
  if (!written) return "wrote a result that is cut off or no JSON";
  const { text: text3, profile } = written;
  if (!profile.meta || !Array.isArray(profile.threads)) return "wrote a result that is no complete profile";
  const strings = stringsIn(profile);
  const held = served.names.filter((name2) => name2 !== void 0 && strings.has(name2));
  if (held.length === 0) return "added no symbols";
  const improved = held.some((name2) => !known.has(name2));
  return { text: text3, improved, result: resultByAddresses(held.length, served, thresholds) };
}
async function readWhole(file) {
  try {
    const bytes = await (0, import_promises36.readFile)(file);
    const text3 = isGzip(bytes) ? (0, import_node_zlib5.gunzipSync)(bytes) : bytes;
    return { text: text3, profile: Object(JSON.parse(text3.toString().trimStart())) };
  } catch {
    return void 0;
  }
}
function resultByAddresses(named, served, thresholds) {
  const asked = [...served.libraries.values()].flatMap(
    ({ library, answer }) => answer ? { ...library, ...answer } : []
  );
  const findings2 = asked.flatMap(
    ({ debugName, serverFailure }) => serverFailure ? finding("server-failed", `${debugName} got no symbols: ${serverFailure}`) : []
  );
  const unnamed = 1 - named / served.names.length;
  const partial2 = unnamed > (thresholds.noSymbol ?? DEFAULT_THRESHOLDS.noSymbol);
  if (partial2) {
    const missing = asked.filter(({ status }) => status !== "resolved").map(({ debugName }) => debugName);
    const message = `${percent(unnamed)} of its addresses got no name in this run. Give --symbols for ${missing.join(", ") || "its libraries"}.`;
    findings2.push(finding("symbols-missing", message));
  }
  const libraries2 = asked.map(({ debugName, breakpadId, status, lookedIn }) => ({
    debugName,
    breakpadId,
    status,
    share: 0,
    lookedIn
  }));
  return { status: partial2 ? "partial" : "symbolicated", findings: findings2, libraries: libraries2, written: true };
}
function stringsIn(root) {
  const strings = /* @__PURE__ */ new Set();
  const open9 = [root];
  for (let next = open9.pop(); next; next = open9.pop()) {
    for (const value of Array.isArray(next) ? next : Object.values(next)) {
      if (typeof value === "string") strings.add(value);
      else if (value && typeof value === "object") open9.push(value);
    }
  }
  return strings;
}

// tasks/engine/judge.ts
function isUnsupported({ findings: findings2 }) {
  return findings2.some(({ code: code2 }) => code2 === "unsupported-format");
}
async function judge(job, result, before, served, batch) {
  const { output } = job;
  const after = await processProfile(
    { ...job, input: result, output: { ...output, onlyIfImproved: false } },
    served.statusOnly,
    batch
  );
  if (isUnsupported(after)) return passOnUnread(job, result, before, served, batch);
  if (after.findings.some(({ code: code2 }) => code2 === "unreadable"))
    return "wrote a result that is no complete profile";
  if (before.quality && after.quality && before.quality.samples !== after.quality.samples) {
    return `turned ${before.quality.samples} samples into ${after.quality.samples}`;
  }
  const gain = unresolvedWeight(before) - unresolvedWeight(after);
  if (before.quality && after.written && (gain < 0 || gain === 0 && output.onlyIfImproved)) return before;
  return { ...after, format: before.format };
}
async function passOnUnread(job, result, before, served, batch) {
  const { name: name2, input, output } = job;
  const checked = await checkUnknownFormat({ input, result }, served, batch.options.thresholds);
  if (typeof checked === "string") return checked;
  const written = checked.improved || !output.onlyIfImproved;
  if (written) await (0, import_promises37.writeFile)(output.path, output.gzip ? await (0, import_node_util2.promisify)(import_node_zlib6.gzip)(checked.text) : checked.text);
  if (before.quality) {
    return {
      ...await processProfile({ ...job, output: void 0 }, batch.symbols.lookUp, batch),
      written
    };
  }
  batch.context.log.info(
    `${name2} is in a format beyond profsym: its names were checked, but not its stacks.`
  );
  return { ...checked.result, format: before.format, written };
}
function unresolvedWeight({ status, quality }) {
  if (!quality) return 0;
  const { asleep, noSymbol, unresolvedLeaf, unresolvedProgram, unresolvedSystem } = quality.shares;
  const unresolved = noSymbol + unresolvedLeaf + unresolvedProgram + unresolvedSystem;
  return Number(status === "unsymbolicated") + (1 - asleep) * unresolved;
}

// tasks/engine/process-with-engine.ts
var import_node_fs44 = require("node:fs");
var import_node_path52 = __toESM(require("node:path"));
init_symbolicator();
init_atomic_file();

// tasks/engine/run-engine.ts
var import_node_fs43 = require("node:fs");
var import_promises38 = require("node:fs/promises");
var import_node_path51 = __toESM(require("node:path"));
init_symbolicator();
init_atomic_file();
init_run_tool();
var MEMORY_FACTOR = 10;
var HEAP_MIB = 8192;
var TIMEOUT_MS2 = 30 * 6e4;
function engineNeed(input) {
  const unpacked = unpackedSize((0, import_node_fs43.statSync)(input).size, isGzip(readHead2(input)));
  return memoryForJob(0) + MEMORY_FACTOR * unpacked;
}
async function runEngine({ engine, input, output, serverUrl }, context) {
  const profilerEdit = ["-i", input, "-o", output, "--symbolicate-with-server", serverUrl];
  const symbolicatorCli = ["--input", input, "--output", output, "--server", serverUrl];
  const takesNewFlags = (await (0, import_promises38.readFile)(engine)).includes("symbolicate-with-server");
  let firstFailure;
  for (const flags of takesNewFlags ? [profilerEdit] : [symbolicatorCli, profilerEdit]) {
    await discard(output);
    const { failure: failure2 } = await runTool(
      process.execPath,
      [`--max-old-space-size=${HEAP_MIB}`, engine, ...flags],
      {
        env: context.env,
        signal: context.signal,
        timeoutMs: TIMEOUT_MS2,
        tempDir: import_node_path51.default.dirname(output)
      }
    );
    if (!failure2 && (0, import_node_fs43.existsSync)(output)) return void 0;
    firstFailure ??= failure2 ?? "wrote no result";
  }
  return firstFailure;
}

// tasks/engine/served-symbols.ts
var ServedSymbols = class {
  constructor(lookUp) {
    this.lookUp = lookUp;
  }
  lookUp;
  libraries = /* @__PURE__ */ new Map();
  /** For each address that the engine asked about, its function's name, if it has one. */
  names = [];
  /** The libraries that had names to give, whether or not the engine asked. */
  available = /* @__PURE__ */ new Set();
  /**
   * For judging: our symbolicator learns where each library was looked for, but gets no symbols, so it can't
   * do the engine's work for it. On the way we learn the libraries' paths, which /symbolicate/v5 leaves out.
   */
  statusOnly = async (request) => {
    const { debugName, breakpadId } = request.library;
    this.libraries.set(`${debugName}/${breakpadId}`, { library: request.library });
    const { symbols, ...answer } = await this.lookUp(request);
    if (answer.status === "resolved" && symbols?.name.length) this.available.add(debugName);
    return answer;
  };
  ask = async (debugName, breakpadId, addresses) => {
    const key = `${debugName}/${breakpadId}`;
    const bare = {
      debugName,
      breakpadId,
      name: debugName,
      path: "",
      debugPath: "",
      codeId: null,
      arch: null
    };
    const library = this.libraries.get(key)?.library ?? bare;
    const answer = await this.lookUp({ library, addresses });
    this.libraries.set(key, { library, answer });
    const { symbols: s3 } = answer;
    for (let i = 0; i < addresses.length; i++) {
      const named = s3 && answer.status === "resolved" && s3.firstFrame[i] < s3.firstFrame[i + 1];
      this.names.push(named ? s3.strings[s3.name[s3.firstFrame[i]]] : void 0);
    }
    return answer;
  };
};

// tasks/engine/process-with-engine.ts
function engineFor(batch) {
  return batch.engine ??= findEngine(batch.options, batch.context).then((engine) => {
    if (engine) batch.toolchain.engine = toolReport(engine);
    return engine;
  });
}
async function processWithEngine(engine, job, batch) {
  const served = new ServedSymbols(batch.symbols.lookUp);
  const before = await processProfile({ ...job, output: void 0 }, served.statusOnly, batch);
  if (before.status === "failed" && !isUnsupported(before)) return before;
  const name2 = import_node_path52.default.basename(engine.path);
  const dir = (0, import_node_fs44.mkdtempSync)(import_node_path52.default.join(batch.tempDir, "engine-"));
  try {
    const { withSymbolBridge: withSymbolBridge2 } = await Promise.resolve().then(() => (init_symbol_bridge(), symbol_bridge_exports));
    const output = import_node_path52.default.join(dir, "result.json");
    const failure2 = await batch.engineGate.admit(
      engineNeed(job.input),
      () => withSymbolBridge2(
        served.ask,
        (serverUrl) => runEngine({ engine: engine.path, input: job.input, output, serverUrl }, batch.context)
      )
    );
    const after = failure2 ?? await judge(job, output, before, served, batch);
    if (typeof after !== "string")
      return { ...after, findings: blameEngine(after, name2, served), engine: name2 };
    const refusal2 = isUnsupported(before) ? failedResult(
      "unsupported-format",
      `${before.findings[0].message} The engine ${name2} was tried, and ${after}.`
    ) : failedResult(
      "write-failed",
      `The engine ${name2} ${after}. Check that build of it, or drop --engine.`
    );
    return {
      ...refusal2,
      findings: inUsersTerms(refusal2.findings, job, batch.tempDir),
      format: before.format,
      engine: name2
    };
  } finally {
    await discard(dir);
  }
}
function blameEngine({ status, findings: findings2 }, name2, { available }) {
  if (status !== "unsymbolicated" || available.size === 0) return findings2;
  const message = `The engine ${name2} added no symbols, although they were found for ${[...available].sort().slice(0, 3).join(", ")}. Check that build of it, or drop --engine.`;
  return findings2.map((other) => other.code === "symbols-missing" ? finding(other.code, message) : other);
}

// tasks/batch/process-work.ts
function needOf(work, size) {
  return memoryForJob(unpackedSize(size, work.kind === "profile" && work.gzip));
}
async function processWork(work, job, batch) {
  const { symbols, tempDir, context } = batch;
  context.signal.throwIfAborted();
  if (work.kind === "profile" && job.output) return symbolicate({ ...job, output: job.output }, batch);
  if (work.kind === "profile" || work.capture === "simpleperf-trace")
    return processProfile(job, void 0, batch);
  const { samply, service, lookUp } = symbols;
  const capture = {
    capture: job.input,
    title: batch.options.capture?.Command,
    samply,
    symbols: service.symbols,
    tempDir
  };
  return importCapture2(
    capture,
    context,
    (input, info2) => job.output ? symbolicate({ ...job, input, info: info2, output: job.output }, batch) : processProfile({ ...job, input, info: info2 }, lookUp, batch)
  );
}
async function symbolicate(job, batch) {
  const ours = batch.options.engine ? void 0 : await processProfile(job, batch.symbols.lookUp, batch);
  if (ours && !isUnsupported(ours)) return ours;
  const engine = await engineFor(batch);
  return engine ? processWithEngine(engine, job, batch) : ours;
}

// tasks/batch/process-capture.ts
async function processCapture(capture, temp, batch) {
  const { name: name2, file } = capture;
  const importJob = { name: name2, input: file, output: { path: temp, gzip: true, onlyIfImproved: false } };
  const fresh = await processWork(capture, importJob, batch);
  const input = resultBeside(placeOf2(capture));
  if (!fresh.written || !statOf(input)) return fresh;
  const output = { path: tempBeside(temp), gzip: true, onlyIfImproved: !batch.options.out };
  try {
    const earlier = await processWork({ kind: "profile", gzip: true }, { name: name2, input, output }, batch);
    if (earlier.status === "failed" || !isAsGood(earlier, fresh)) return fresh;
    if (earlier.written) await (0, import_promises39.copyFile)(output.path, temp);
    return earlier;
  } finally {
    await discard(output.path);
  }
}
function isAsGood({ quality: earlier }, { quality: fresh }) {
  if (!earlier || !fresh) return false;
  const [a, b2] = [earlier, fresh].map(
    ({ threads }) => threads.map(({ pid, tid, samples }) => `${pid}/${tid}/${samples}`).join()
  );
  const faults = ["brokenStack", "unresolvedProgram"];
  return a === b2 && faults.every((fault) => earlier.shares[fault] <= fresh.shares[fault]);
}

// tasks/batch/process-zip.ts
var import_node_fs47 = require("node:fs");
var import_node_path54 = __toESM(require("node:path"));
init_symbolicator();
init_zip();

// tasks/discover/search-zip.ts
var import_node_fs45 = require("node:fs");
var import_node_path53 = __toESM(require("node:path"));
init_zip();
init_atomic_file();
init_errors2();
var START_BYTES2 = 256 * 1024;
async function searchZip(zip, batch) {
  const contents = { members: [], skipped: [] };
  const entries = await listZip(zip);
  const names = new Set(entries.map(({ name: name2 }) => name2));
  for (const [index, entry] of entries.entries()) {
    batch.context.signal.throwIfAborted();
    if (entry.kind !== "file" || entry.name.startsWith("__MACOSX/")) continue;
    const content = await classifyEntry(entry, batch);
    const imported = content.kind === "capture" && names.has(resultEntryName(entry.name));
    if (content.kind === "look-alike") contents.skipped.push({ entry: entry.name, reason: content.reason });
    else if (content.kind !== "other" && !imported) contents.members.push({ ...content, entry, index });
  }
  return contents;
}
function resultEntryName(capture) {
  return import_node_path53.default.posix.join(import_node_path53.default.posix.dirname(capture), captureResultName(import_node_path53.default.posix.basename(capture)));
}
async function classifyEntry(entry, batch) {
  const expected = isNamedLikeProfile(entry.name);
  try {
    const head = await readStart(entry, HEAD_BYTES3);
    if (isZip(head) && expected) {
      return {
        kind: "look-alike",
        reason: "it can't be searched, as a zip inside a zip: unpack the outer one"
      };
    }
    return await classify({ name: entry.name, named: false }, head, () => identifyEntry(entry, batch));
  } catch (error2) {
    if (expected || isDiskFull(error2)) return { kind: "profile", gzip: entry.name.endsWith(".gz") };
    return /\.json(\.gz)?$/.test(entry.name) ? { kind: "look-alike", reason: `it can't be unpacked: ${errorText(error2)}` } : { kind: "other" };
  }
}
async function identifyEntry(entry, { symbolicator, tempDir, context }) {
  const file = import_node_path53.default.join(tempDir, "entry");
  try {
    const start = await readStart(entry, START_BYTES2);
    (0, import_node_fs45.writeFileSync)(file, start);
    const identity = symbolicator.identify(file);
    if (identity.kind !== "unreadable" || start.length === entry.size) return identity;
    await extractZipEntry(entry, file, context.signal);
    return symbolicator.identify(file);
  } finally {
    await discard(file);
  }
}
async function readStart(entry, bytes) {
  let start = Buffer.alloc(0);
  for await (const chunk of readZipEntry(entry, bytes)) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= bytes) break;
  }
  return start;
}

// tasks/batch/process-zip.ts
init_atomic_file();
init_errors2();

// tasks/batch/rewrite-zip.ts
var import_node_fs46 = require("node:fs");
var import_promises40 = require("node:fs/promises");
var import_promises41 = require("node:stream/promises");
var import_node_zlib7 = require("node:zlib");
var import_yauzl2 = __toESM(require_yauzl());
init_limits2();

// tasks/batch/zip-records.ts
var MAX_16 = 65535;
var MAX_32 = 4294967295;
var ZIP64_FIELD = 1;
var ZIP64_VERSION = 45;
var HAS_DESCRIPTOR = 8;
function localHeader(record2) {
  const { fields, extra } = sharedFields(record2, isLarge(record2) ? sizesOf(record2) : []);
  return Buffer.concat([u32(67324752), fields, record2.fileNameRaw, extra]);
}
function dataDescriptor(record2) {
  if (!(record2.generalPurposeBitFlag & HAS_DESCRIPTOR)) return Buffer.alloc(0);
  const size = isLarge(record2) ? u64 : u32;
  return Buffer.concat([u32(134695760, record2.crc32), size(record2.compressedSize, record2.uncompressedSize)]);
}
function centralRecord(record2, offset) {
  const wide = [...isLarge(record2) ? sizesOf(record2) : [], ...offset >= MAX_32 ? [offset] : []];
  const { fields, extra } = sharedFields(record2, wide);
  return Buffer.concat([
    u32(33639248),
    u162(record2.versionMadeBy),
    fields,
    u162(record2.fileCommentRaw.length, 0, record2.internalFileAttributes),
    u32(record2.externalFileAttributes, Math.min(offset, MAX_32)),
    record2.fileNameRaw,
    extra,
    record2.fileCommentRaw
  ]);
}
function endRecords(count, size, offset, comment) {
  const zip64 = [
    ...[
      u32(101075792),
      u64(44),
      u162(ZIP64_VERSION, ZIP64_VERSION),
      u32(0, 0),
      u64(count, count, size, offset)
    ],
    ...[u32(117853008, 0), u64(offset + size), u32(1)]
  ];
  return Buffer.concat([
    ...count >= MAX_16 || size >= MAX_32 || offset >= MAX_32 ? zip64 : [],
    u32(101010256),
    u162(0, 0, Math.min(count, MAX_16), Math.min(count, MAX_16)),
    u32(Math.min(size, MAX_32), Math.min(offset, MAX_32)),
    u162(comment.length),
    comment
  ]);
}
function sharedFields(record2, wide) {
  const extraFields = record2.extraFields.filter(({ id }) => id !== ZIP64_FIELD);
  if (wide.length > 0) extraFields.unshift({ id: ZIP64_FIELD, data: u64(...wide) });
  const extra = Buffer.concat(extraFields.flatMap(({ id, data }) => [u162(id, data.length), data]));
  const fields = Buffer.concat([
    u162(Math.max(record2.versionNeededToExtract, wide.length > 0 ? ZIP64_VERSION : 0)),
    u162(
      record2.generalPurposeBitFlag,
      record2.compressionMethod,
      record2.lastModFileTime,
      record2.lastModFileDate
    ),
    u32(record2.crc32),
    isLarge(record2) ? u32(MAX_32, MAX_32) : u32(record2.compressedSize, record2.uncompressedSize),
    u162(record2.fileNameRaw.length, extra.length)
  ]);
  return { fields, extra };
}
function sizesOf({ uncompressedSize, compressedSize }) {
  return [uncompressedSize, compressedSize];
}
function isLarge(record2) {
  return Math.max(...sizesOf(record2)) >= MAX_32;
}
function littleEndian(width) {
  return (...values) => {
    const bytes = Buffer.alloc(width * values.length);
    values.forEach((value, i) => bytes.writeUIntLE(value, width * i, Math.min(width, 6)));
    return bytes;
  };
}
var [u162, u32, u64] = [2, 4, 8].map(littleEndian);

// tasks/batch/rewrite-zip.ts
var UTF8_NAME = 2048;
var DEFLATE_LEVEL = 4;
async function packEntry(file, deflate, signal) {
  const data = { file, compressionMethod: deflate ? 8 : 0, crc32: 0, uncompressedSize: 0 };
  async function* measured() {
    for await (const chunk of (0, import_node_fs46.createReadStream)(file, { highWaterMark: CHUNK_BYTES })) {
      data.crc32 = (0, import_node_zlib7.crc32)(chunk, data.crc32);
      data.uncompressedSize += chunk.length;
      yield chunk;
    }
  }
  const packed = (0, import_node_fs46.createWriteStream)(`${file}.packed`);
  const deflater = (0, import_node_zlib7.createDeflateRaw)({ level: deflate ? DEFLATE_LEVEL : 0, chunkSize: CHUNK_BYTES });
  await (deflate ? (0, import_promises41.pipeline)(measured, deflater, packed, { signal }) : (0, import_promises41.pipeline)(measured, packed, { signal }));
  await (0, import_promises40.rename)(`${file}.packed`, file);
  return { ...data, compressedSize: (await (0, import_promises40.stat)(file)).size };
}
async function rewriteZip(zip, changes, target, signal) {
  const reader = await (0, import_yauzl2.openPromise)(zip, {
    decodeStrings: false,
    validateEntrySizes: false,
    autoClose: false
  });
  try {
    await (0, import_promises41.pipeline)(rewritten(zip, reader, changes), (0, import_node_fs46.createWriteStream)(target), { signal });
  } finally {
    reader.close();
  }
}
async function* rewritten(zip, reader, changes) {
  const changeAt = new Map(changes.map((change) => [change.index, change]));
  const directory = [];
  let offset = 0;
  async function* write(record2, file, start) {
    const [header2, descriptor] = [localHeader(record2), dataDescriptor(record2)];
    directory.push(centralRecord(record2, offset));
    offset += header2.length + record2.compressedSize + descriptor.length;
    yield header2;
    const end = start + record2.compressedSize - 1;
    if (end >= start) yield* (0, import_node_fs46.createReadStream)(file, { start, end, highWaterMark: CHUNK_BYTES });
    yield descriptor;
  }
  let index = 0;
  for await (const entry of reader.eachEntry()) {
    const change = changeAt.get(index++);
    if (!change || change.addAs) {
      const { fileDataStart } = await reader.readLocalFileHeaderPromise(entry, { minimal: true });
      yield* write(entry, zip, fileDataStart);
    }
    if (change) yield* write(changed(entry, change), change.data.file, 0);
  }
  const list2 = Buffer.concat(directory);
  yield list2;
  yield endRecords(directory.length, list2.length, offset, Buffer.from(reader.comment));
}
function changed(entry, { data, addAs }) {
  const record2 = { ...entry, ...data, generalPurposeBitFlag: entry.generalPurposeBitFlag & UTF8_NAME };
  if (!addAs) return record2;
  return { ...record2, fileNameRaw: Buffer.from(addAs), generalPurposeBitFlag: UTF8_NAME, extraFields: [] };
}

// tasks/batch/process-zip.ts
async function processZip({ zip, name: name2, members: members2, temp, onMemberDone }, batch) {
  const dir = (0, import_node_fs47.mkdtempSync)(import_node_path54.default.join(batch.tempDir, "zip-"));
  const changes = [];
  async function processMember(member) {
    const { entry, index } = member;
    const [input, result] = ["in", "out"].map((side) => import_node_path54.default.join(dir, `${index}.${side}`));
    const label = profileName({ input: name2, entry: entry.name });
    const isCapture = member.kind === "capture";
    const gzip2 = isCapture || member.gzip;
    try {
      const damage = await extractZipEntry(entry, input, batch.context.signal).catch((error2) => error2);
      if (isDiskFull(damage) || batch.context.signal.aborted) throw damage;
      if (damage) {
        return failedResult(
          "unreadable",
          `${label} can't be unpacked: ${errorText(damage)}. Make the zip again.`
        );
      }
      const output = { path: result, gzip: gzip2, onlyIfImproved: !batch.options.out && !isCapture };
      const outcome = await processWork(
        member,
        { name: label, input, output: temp ? output : void 0 },
        batch
      );
      if (outcome.written) {
        const data = await packEntry(result, entry.deflated && !gzip2, batch.context.signal);
        changes.push({ index, data, addAs: isCapture ? resultEntryName(entry.name) : void 0 });
      }
      return outcome;
    } catch (error2) {
      return asFailed(void 0, causeOfLoss(error2, batch, "temporary"));
    } finally {
      await discard(input);
      onMemberDone();
    }
  }
  const results = await Promise.all(
    members2.toSorted((a, b2) => b2.entry.size - a.entry.size).map(async (member) => {
      const result = await batch.gate.admit(needOf(member, member.entry.size), () => processMember(member));
      const isNew = member.kind === "capture" && result.written;
      return { ...result, entry: isNew ? resultEntryName(member.entry.name) : member.entry.name };
    })
  );
  try {
    if (temp && changes.length > 0) await rewriteZip(zip, changes, temp, batch.context.signal);
    return results;
  } catch (error2) {
    return lose(results, ({ written }) => written, causeOfLoss(error2, batch));
  } finally {
    await discard(dir);
  }
}

// tasks/batch/process-task.ts
async function processTask(task, batch, onMemberDone) {
  let { input } = task;
  let temp;
  let results;
  const attempt2 = async () => prepareDelivery(task, await produce(input, temp, batch, onMemberDone), temp, batch);
  try {
    temp = task.target && tempBeside(destinationOf(task, batch));
    results = await attempt2();
    const stats = statOf(input.file);
    if (input.kind === "profile" && stats && hasChanged(input)) {
      input = { ...input, stats, size: Number(stats.size), gzip: isGzip(readHead2(input.file)) };
      if (temp) await discard(temp);
      results = await attempt2();
    }
  } catch (error2) {
    const lost = asFailed(void 0, causeOfLoss(error2, batch));
    results = input.kind === "zip" ? input.members.map(({ entry }) => ({ ...lost, entry: entry.name })) : [lost];
  }
  return deliver({ ...task, input }, results, temp, batch);
}
async function produce(input, temp, batch, onMemberDone) {
  if (input.kind === "broken") return [failedResult("unreadable", input.message)];
  if (input.kind === "zip")
    return processZip(
      { zip: input.file, name: input.name, members: input.members, temp, onMemberDone },
      batch
    );
  const result = await batch.gate.admit(needOf(input, input.size), () => {
    const job = { name: input.name, input: input.file };
    if (!temp) return processWork(input, job, batch);
    if (input.kind === "capture") return processCapture(input, temp, batch);
    const { gzip: gzip2, out } = batch.options;
    const output = { path: temp, gzip: gzip2 || input.gzip, onlyIfImproved: !out };
    return processWork(input, { ...job, output }, batch);
  });
  return [result];
}

// tasks/batch/process-all.ts
async function processAll(tasks, resultsDir, batch) {
  const { capture } = batch.options;
  const countOf = ({ input }) => input.kind === "zip" ? input.members.length : 1;
  const total = tasks.reduce((sum, task) => sum + countOf(task), 0);
  let done = 0;
  const advance = (count) => {
    done += count;
    batch.context.log.progress?.(done, total);
    batch.pool.shrinkFor(total - done);
  };
  advance(0);
  const reports = await Promise.all(
    tasks.map(async (task) => {
      let left = countOf(task);
      const { results, output } = await processTask(task, batch, () => left > 1 && (left--, advance(1)));
      advance(left);
      return results.map(({ written, entry, ...result }) => ({
        input: task.input.name,
        output: import_node_path55.default.relative(resultsDir, output).replaceAll(import_node_path55.default.sep, "/"),
        entry,
        ...result,
        capture
      }));
    })
  );
  return reports.flat().sort(byName);
}

// tasks/server/index.ts
var import_node_events6 = require("node:events");
var import_node_fs48 = require("node:fs");
var import_node_path56 = __toESM(require("node:path"));
init_symbols();

// tasks/server/timeout.ts
init_usage_error();
function samplyTimeoutMs(env) {
  const seconds = Number(env.PROFSYM_SAMPLY_TIMEOUT || 10);
  if (seconds > 0 && seconds <= 3600) return seconds * 1e3;
  throw new UsageError(
    `PROFSYM_SAMPLY_TIMEOUT is "${env.PROFSYM_SAMPLY_TIMEOUT}". Set it to a number of seconds, up to 3600.`
  );
}

// tasks/server/look-up.ts
init_symbols();
init_errors2();

// tasks/server/persistent-asker.ts
init_turns();

// tasks/server/gather.ts
var import_promises42 = require("node:timers/promises");
function gather(doAll) {
  let next;
  let latest = Promise.resolve();
  async function inTurn(items) {
    await Promise.allSettled([latest, (0, import_promises42.setImmediate)()]);
    next = void 0;
    return doAll(items);
  }
  return async (item) => {
    if (!next) {
      const items = [];
      next = { items, results: inTurn(items) };
      latest = next.results;
    }
    const index = next.items.push(item) - 1;
    return (await next.results)[index];
  };
}

// tasks/server/persistent-asker.ts
init_samply();

// tasks/server/supervisor.ts
var import_node_events5 = require("node:events");
var import_promises43 = require("node:timers/promises");
init_errors2();
init_samply();
var Fault = class extends Error {
  constructor(cause, hung = false) {
    super(cause);
    this.hung = hung;
  }
  hung;
};
var Broken = class extends Error {
};
var START_ATTEMPTS = 2;
var Supervisor = class {
  constructor(options2, client, context) {
    this.options = options2;
    this.client = client;
    this.context = context;
  }
  options;
  client;
  context;
  current;
  stopping = Promise.resolve();
  broken;
  libraries = [];
  librariesAtStart = 0;
  restarts = 0;
  running() {
    if (this.broken) return Promise.reject(this.broken);
    return this.current ??= this.start();
  }
  /** Rejects with a Fault or with Broken, unless the run was aborted. */
  async ask(requests, timeoutMs) {
    const started = this.running();
    const samply = await started;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const { askServer, askServerAboutAll } = this.client;
      const signal = AbortSignal.any([deadline.signal, this.context.signal]);
      (0, import_node_events5.setMaxListeners)(0, signal);
      return await (askServerAboutAll?.(samply.url, requests, signal) ?? Promise.all(requests.map((request) => askServer(samply.url, request, signal))));
    } catch (error2) {
      this.context.signal.throwIfAborted();
      const hung = deadline.signal.aborted;
      const cause = hung ? `samply gave no answer in ${Math.round(timeoutMs / 1e3)} s` : await explain3(error2, samply);
      if (this.current === started) {
        if (this.restarts++ === 0) this.context.log.info(`${cause}. Restarting it.`);
        await this.stop();
      }
      throw new Fault(cause, hung);
    } finally {
      clearTimeout(timer);
    }
  }
  /** Lists the library in the stub of every samply from now on. */
  introduce(library) {
    this.libraries.push(library);
  }
  async restartForIntroductions() {
    if (this.librariesAtStart < this.libraries.length) await this.stop();
  }
  giveUp(cause) {
    if (!this.broken) this.context.log.warn(`${cause}.`);
    return this.broken ??= new Broken(cause);
  }
  async stop() {
    const stopped = this.current?.then((samply) => samply.stop());
    this.current = void 0;
    await (this.stopping = Promise.allSettled([this.stopping, stopped]));
  }
  async start() {
    await this.stopping;
    for (let attempt2 = 1; ; attempt2++) {
      try {
        this.librariesAtStart = this.libraries.length;
        return await startSamply({ ...this.options, libraries: this.libraries }, this.context);
      } catch (error2) {
        this.context.signal.throwIfAborted();
        if (attempt2 === START_ATTEMPTS) throw this.giveUp(errorText(error2));
      }
    }
  }
};
async function explain3(error2, samply) {
  const ending = await Promise.race([samply.ended, (0, import_promises43.setTimeout)(50)]);
  return ending ? `samply ${ending}` : `samply failed: ${errorText(error2)}`;
}

// tasks/server/persistent-asker.ts
var MAX_HANGS = 2;
var MIN_ATTEMPTS = 3;
var LARGE_SYM_BYTES = 128 * 2 ** 20;
var ADDRESSES_PER_PART = 1e3;
var SMALL_FILE_BYTES = 2 ** 19;
var FEW_ADDRESSES = 1e3;
var PROBE = {
  library: libraryNamed("profsym-probe", "1".repeat(33)),
  addresses: Uint32Array.of(0)
};
function libraryNamed(debugName, breakpadId) {
  return { debugName, breakpadId, name: debugName, path: "", debugPath: "", codeId: null, arch: null };
}
var PersistentAsker = class {
  constructor(supervisor, joinSymbols, timeoutMs) {
    this.supervisor = supervisor;
    this.joinSymbols = joinSymbols;
    this.timeoutMs = timeoutMs;
  }
  supervisor;
  joinSymbols;
  timeoutMs;
  turns = new Turns(PARALLEL_REQUESTS);
  askWithOthers = gather(
    (requests) => this.turns.shared(() => this.supervisor.ask(requests, this.timeoutMs + 100 * requests.length))
  );
  /** Rejects with a Fault once it has given up on this library, and with Broken once on samply. */
  async ask(request, file) {
    const isSmall2 = file && file.size <= SMALL_FILE_BYTES && request.addresses.length <= FEW_ADDRESSES;
    try {
      if (isSmall2) return await this.askWithOthers(request);
      return await this.turns.shared(() => this.askInParts(request, file, false));
    } catch (error2) {
      if (!(error2 instanceof Fault)) throw error2;
    }
    return this.turns.alone(async () => {
      try {
        return await this.askInParts(request, file, true);
      } catch (error2) {
        if (error2 instanceof Fault) await this.probe();
        throw error2;
      }
    });
  }
  /** For a library that samply can only find by what the profile says of it. */
  async introduce(library) {
    this.supervisor.introduce(library);
    await this.turns.alone(() => this.supervisor.restartForIntroductions());
  }
  /** When it is alone, it halves the parts after each fault, down to a single address. */
  async askInParts(request, file, isAlone) {
    const { library, addresses } = request;
    const parts = [];
    const isLargeSym = file?.format === "breakpad" && file.size > LARGE_SYM_BYTES;
    let [size, faultsInARow, hangs] = [isLargeSym ? ADDRESSES_PER_PART : addresses.length, 0, 0];
    for (let at2 = 0; ; ) {
      const part = addresses.subarray(at2, at2 + size);
      const timeoutMs = (this.timeoutMs + (file?.size ?? 0) / 1e4 + part.length / 3) / (isAlone ? 2 : 1);
      try {
        const [answer] = await this.supervisor.ask([{ library, addresses: part }], timeoutMs);
        if (!answer.symbols || part.length === addresses.length) return answer;
        parts.push(answer.symbols);
        at2 += part.length;
        faultsInARow = 0;
        if (at2 === addresses.length) return { ...answer, symbols: this.joinSymbols(parts) };
      } catch (error2) {
        if (!isAlone || !(error2 instanceof Fault)) throw error2;
        faultsInARow++;
        if (error2.hung) hangs++;
        if (hangs === MAX_HANGS || part.length <= 1 && faultsInARow >= MIN_ATTEMPTS) throw error2;
        size = Math.ceil(part.length / 2);
      }
    }
  }
  /** Spares every other library the same long wait, if it is samply that is at fault. */
  async probe() {
    try {
      await this.supervisor.ask([PROBE], this.timeoutMs / 2);
    } catch (error2) {
      throw error2 instanceof Fault ? this.supervisor.giveUp(`samply fails every request, even after a restart: ${error2.message}`) : error2;
    }
  }
};

// tasks/server/look-up.ts
function createLookUp({ finder, asker, stage, ready }, { log, signal }) {
  const givenUp = /* @__PURE__ */ new Map();
  const introduced = /* @__PURE__ */ new Map();
  async function askAbout(file, addresses) {
    const library = libraryNamed(stage(file), file.breakpadId);
    const { symbols, lookedIn } = await asker.ask({ library, addresses }, file);
    return symbols ?? `samply can't read it: ${complaintIn(lookedIn[0]?.detail)}`;
  }
  async function askDyldCache({ library, addresses }, id) {
    const known = { ...libraryNamed("system-library", id), path: library.path, arch: library.arch || null };
    if (!introduced.has(id)) introduced.set(id, asker.introduce(known));
    await introduced.get(id);
    return (await asker.ask({ library: known, addresses })).symbols;
  }
  async function answer(request, tried) {
    const { library, addresses } = request;
    const id = normalizeId(library.breakpadId) ?? "";
    const { files, lookedIn } = await finder.find(library, addresses.at(-1));
    tried.splice(0, Infinity, ...lookedIn);
    await ready();
    if (givenUp.has(id)) throw givenUp.get(id);
    if (files.length > 0) {
      const [file, ...poorer] = files;
      const symbols = await askAbout(file, addresses);
      if (typeof symbols === "string") {
        finder.reject(file, symbols);
        return answer(request, tried);
      }
      for (const { place } of poorer) place.detail += " (not used)";
      return { status: file.place.status, lookedIn, symbols };
    }
    if (id && isInDyldCache(library)) {
      const symbols = await askDyldCache(request, id);
      lookedIn.push({ place: "the dyld shared cache", status: symbols ? "resolved" : "missing" });
      if (symbols) return { status: "resolved", lookedIn, symbols };
    }
    return { status: statusOfMiss(lookedIn), lookedIn };
  }
  return async (request) => {
    const tried = [];
    try {
      return await answer(request, tried);
    } catch (error2) {
      signal.throwIfAborted();
      const { debugName, breakpadId } = request.library;
      const id = normalizeId(breakpadId) ?? "";
      if (error2 instanceof Fault && !givenUp.has(id)) {
        givenUp.set(id, error2);
        log.warn(
          `Gave up on ${debugName} after restarting samply and splitting the request: ${error2.message}.`
        );
      }
      const serverFailure = error2 instanceof Fault || error2 instanceof Broken ? error2.message : `its symbols can't be handed to samply: ${errorText(error2)}`;
      const lookedIn = [...tried, { place: "samply", status: "unreachable" }];
      return { status: "unreachable", lookedIn, serverFailure };
    }
  };
}
function complaintIn(detail = "") {
  const lines2 = detail.split("\n").filter((line) => !/^All candidate paths|^open_file helper/.test(line));
  return lines2.join("; ") || "it gave no cause";
}
function isInDyldCache({ path: path53 }) {
  return process.platform === "darwin" && /^\/(usr|System)\//.test(path53);
}

// tasks/server/index.ts
init_stage();
init_samply();
async function startSymbolService(options2, outer) {
  const { sources, samply, symbolicator, tempDir } = options2;
  const timeoutMs = samplyTimeoutMs(outer.env);
  const closing = new AbortController();
  const context = { ...outer, signal: AbortSignal.any([outer.signal, closing.signal]) };
  (0, import_node_events6.setMaxListeners)(0, context.signal);
  const dir = (0, import_node_fs48.mkdtempSync)(import_node_path56.default.join(import_node_path56.default.resolve(tempDir), "samply-"));
  const supervisor = new Supervisor({ samply, dir, timeoutMs }, symbolicator, context);
  const started = supervisor.running();
  started.catch(() => void 0);
  const finder = openSymbolSources(sources, dir, context);
  const asker = new PersistentAsker(supervisor, symbolicator.joinSymbols, timeoutMs);
  return {
    lookUp: createLookUp({ finder, asker, stage: createStage(dir), ready: () => started }, context),
    symbols: finder,
    stopServer: () => void supervisor.stop(),
    async close() {
      closing.abort();
      await Promise.all([supervisor.stop(), finder.close()]);
      (0, import_node_fs48.rmSync)(dir, { recursive: true, force: true, maxRetries: 5 });
    }
  };
}

// tasks/batch/symbols.ts
async function startSymbols(tasks, batch) {
  const { options: options2, context, symbolicator, tempDir } = batch;
  const tool = await getTool("samply", options2, context);
  batch.toolchain.samply = toolReport(tool);
  const captures = tasks.filter(({ input }) => input.kind === "capture").map(({ input }) => placeOf2(input));
  const sources = [...options2.symbols ?? [], ...binaryCachesBeside(captures)];
  const service = await startSymbolService({ sources, samply: tool.path, symbolicator, tempDir }, context);
  batch.symbols = { samply: tool.path, service, lookUp: symbolicator.cacheLookUps(service.lookUp) };
}

// tasks/discover/discover.ts
init_zip();
init_errors2();
function listCandidates({ paths, reportFile }, { out, symbols = [], since }) {
  const symbolArchives = symbols.filter((source) => statOf(source)?.isFile());
  const listing = listFiles2(paths, [htmlFileOf(reportFile), ...symbolArchives, ...out ? [out] : []]);
  return since ? { ...listing, files: listing.files.filter((file) => isWrittenSince(since, file)) } : listing;
}
async function discover(listing, batch) {
  const found = { inputs: [], skipped: [...listing.skipped] };
  for (const listed of listing.files) {
    batch.context.signal.throwIfAborted();
    const expected = listed.named || isNamedLikeProfile(listed.name);
    const skip = (reason) => found.skipped.push({ input: listed.name, reason });
    try {
      const head = readHead2(listed.file);
      if (isZip(head)) {
        const { members: members2, skipped } = await searchZip(listed.file, batch);
        found.skipped.push(...skipped.map((entry) => ({ input: listed.name, ...entry })));
        if (members2.length > 0) found.inputs.push({ ...listed, kind: "zip", members: members2 });
        else if (expected && skipped.length === 0) skip("it is a zip that holds no profile");
      } else {
        const content = await classify(listed, head, () => batch.symbolicator.identify(listed.file));
        if (content.kind === "look-alike") skip(content.reason);
        else if (content.kind !== "other") found.inputs.push({ ...listed, ...content });
      }
    } catch (error2) {
      const cause = `can't be read: ${errorText(error2)}`;
      const message = `${listed.name} ${cause}. Check that the test wrote all of it, and that this user may read it.`;
      if (expected) found.inputs.push({ ...listed, kind: "broken", message });
      else if (/\.(json|json\.gz|zip)$/.test(listed.name)) skip(`it ${cause}`);
    }
  }
  batch.context.signal.throwIfAborted();
  return found;
}

// tasks/discover/finished-shards.ts
var import_node_fs49 = require("node:fs");
var import_node_path57 = __toESM(require("node:path"));
function finishedShards(tasks, resultsDir, { shard, out }) {
  const finished = /* @__PURE__ */ new Map();
  if (!shard || out) return finished;
  for (let index = 1; index <= Math.min(shard.count, tasks.length); index++) {
    const reportFile = defaultReportFile(resultsDir, { ...shard, index });
    const written = index !== shard.index && statOf(reportFile)?.mtimeNs;
    if (!written) continue;
    const outputs = new Set(outputsOf(reportFile).map((output) => import_node_path57.default.join(resultsDir, output)));
    const own2 = tasks.filter(({ target, unchanged }) => outputs.has(target) || outputs.has(unchanged));
    const current = own2.length === outputs.size && own2.every(({ input }) => input.stats.mtimeNs <= written);
    if (current && own2.length > 0) finished.set(index, own2);
  }
  return finished;
}
function outputsOf(reportFile) {
  try {
    return JSON.parse((0, import_node_fs49.readFileSync)(reportFile, "utf8")).profiles.map(({ output }) => `${output}`);
  } catch {
    return [];
  }
}

// tasks/discover/shard.ts
function largestFirst(items) {
  return items.toSorted(
    ({ input: a }, { input: b2 }) => b2.size - a.size || (a.name < b2.name ? -1 : Number(a.name > b2.name))
  );
}
function takeShard(items, shard, finished = /* @__PURE__ */ new Map()) {
  const { index, count } = shard ?? { index: 1, count: 1 };
  const loads = Array.from(
    { length: Math.min(count, items.length) },
    (_2, i) => finished.has(i + 1) ? Infinity : 0
  );
  const taken = new Set([...finished.values()].flat());
  return largestFirst(items.filter((item) => !taken.has(item))).filter(({ input }) => {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] += Math.max(input.size, 1);
    return lightest === index - 1;
  });
}

// tasks/view/keep-binaries.ts
var import_node_fs50 = require("node:fs");
var import_promises44 = require("node:fs/promises");
var import_node_path58 = __toESM(require("node:path"));
init_symbols();
init_names();
init_atomic_file();
init_errors2();
async function keepBinaries(profiles, symbols, resultsDir, { log, signal }) {
  const folder = import_node_path58.default.join(resultsDir, BINARIES_FOLDER);
  const sizes = [];
  const absent = [];
  for (const [id, sightings] of sampledLibraries(profiles)) {
    const name2 = safeName(sightings[0].name || sightings[0].debugName || "");
    const target = import_node_path58.default.join(folder, name2, id, name2);
    try {
      if (!hasCodeOf(target, id)) {
        const binary = await firstFound(sightings, symbols);
        if (binary) await copyChecked(binary, target, id);
      }
      if (hasCodeOf(target, id)) sizes.push((await (0, import_promises44.stat)(target)).size);
      else absent.push(`${name2} (${id.slice(0, 8)}\u2026)`);
    } catch (error2) {
      signal.throwIfAborted();
      log.warn(`Can't keep the binary ${name2} in ${folder}: ${errorText(error2)}.`);
    }
  }
  const megabytes = (sizes.reduce((sum, size) => sum + size, 0) / 1e6).toFixed(1);
  const kept = `${sizes.length} ${sizes.length === 1 ? "binary" : "binaries"} (${megabytes} MB)`;
  if (sizes.length > 0) log.info(`Kept ${kept} in ${folder}`);
  if (absent.length === 0) return;
  const names = absent.slice(0, 3).join(", ") + (absent.length > 3 ? ` and ${absent.length - 3} more` : "");
  log.info(`No binary to keep for ${names}. For their assembly view, give --symbols the binaries too.`);
}
function sampledLibraries(profiles) {
  const byId = /* @__PURE__ */ new Map();
  for (const { libraries: libraries2, highlights } of profiles) {
    for (const { debugName, breakpadId, share } of libraries2) {
      const id = normalizeId(breakpadId);
      const described = highlights?.libraries?.find((library2) => library2.breakpadId === breakpadId);
      if (!id || share === 0) continue;
      const library = described ?? { debugName, breakpadId };
      const sightings = byId.get(id) ?? [];
      if (sightings.every(({ path: path53 }) => path53 !== library.path)) byId.set(id, [...sightings, library]);
    }
  }
  return byId;
}
async function firstFound(sightings, symbols) {
  for (const library of sightings) {
    const binary = await symbols.findBinary(library);
    if (binary) return binary;
  }
  return void 0;
}
function copyChecked(binary, target, id) {
  return replaceFile(target, async (temp) => {
    await (0, import_promises44.copyFile)(binary, temp, import_promises44.constants.COPYFILE_FICLONE);
    await (0, import_promises44.chmod)(temp, 420).catch(() => {
    });
    if (!hasCodeOf(temp, id)) throw new Error(`${binary} changed while it was copied`);
  });
}
function hasCodeOf(file, id) {
  const info2 = (0, import_node_fs50.existsSync)(file) ? readSymbolFile(file) : void 0;
  return !!info2 && !info2.damage && info2.builds.some((build) => build.breakpadId === id && build.hasCode);
}
function safeName(name2) {
  const plain = baseName(name2).slice(0, 80).replace(/[^\w.+-]|^\.|\.$/g, "_");
  return /^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(plain) ? `_${plain}` : plain;
}

// tasks/run.ts
async function run(given, context) {
  const options2 = withCiDefaults(given, context.env);
  const places = await checkPlaces(options2);
  warnOfUselessRepo(given, context);
  const candidates = listCandidates(places, options2);
  return withBatch(options2, context, candidates.files.length, async (batch) => {
    if (options2.engine) await engineFor(batch);
    const { inputs, skipped } = await discover(candidates, batch);
    const planned = planOutputs(inputs, options2, places.reportFile);
    const tasks = takeShard(planned, options2.shard, finishedShards(planned, places.resultsDir, options2));
    if (tasks.length > 0) await startSymbols(tasks, batch);
    const profiles = await processAll(tasks, places.resultsDir, batch);
    batch.symbols?.service.stopServer();
    const result = await conclude({ profiles, skipped }, places, batch);
    if (options2.keepBinaries && batch.symbols) {
      await keepBinaries(profiles, batch.symbols.service.symbols, places.resultsDir, batch.context);
    }
    return result;
  });
}

// tasks/action/steps.ts
init_url();
init_usage_error();

// tasks/action/annotations.ts
var MAX_ANNOTATIONS = 10;
function annotationsOf({ profiles }) {
  return worstFirst(profiles).flatMap((profile) => {
    const name2 = profileName(profile);
    return profile.findings.map(({ severity, code: code2, message }) => ({
      severity,
      title: `profsym: ${code2}`,
      message: message.startsWith(`${name2} `) ? message : `${name2}: ${message}`
    }));
  });
}
function withinLimits(annotations) {
  return ["error", "warning", "note"].flatMap((severity) => {
    const all = annotations.filter((annotation) => annotation.severity === severity);
    if (all.length <= MAX_ANNOTATIONS) return all;
    const shown = all.slice(0, MAX_ANNOTATIONS - 1);
    const message = `${all.length - shown.length} more ${severity}s are in the log and the report.`;
    return [...shown, { severity, title: "profsym", message }];
  });
}

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command: Command2,
  Argument,
  Option,
  Help
} = import_index.default;

// tasks/cli/flags.ts
init_symbolicator();
function addToolFlags(command, { samply = true } = {}) {
  command.optionsGroup("Tools:").option("--pins <file>", "the pins to use (default: this package's pins.json)");
  if (samply) {
    command.option(
      "--samply <path>",
      "a samply to run in place of the pinned one (default: $PROFSYM_SAMPLY)"
    );
  }
  return command.option("--no-build", "never build a tool from its pinned source").option("--require-pinned", "refuse any tool that no digest in the pins covers").optionsGroup("Options:");
}
function addVerdictFlags(command, failOn = "error") {
  const defaults = Object.entries(DEFAULT_THRESHOLDS).map(([name2, share]) => `${kebabCase(name2)}=${share}`);
  return command.option("--report <file>", "where the JSON report goes; the HTML one goes next to it").addOption(
    new Option("--fail-on <severity>", "exit with 1 on a finding this severe").choices(["never", "error", "warning"]).default(failOn)
  ).option(
    "--thresholds <name=share,...>",
    `the shares of samples above which a finding is raised (default: ${defaults.join(", ")})`,
    parseThresholds
  ).option("--jobs <n>", "worker threads (default: as cores and memory allow)", parseCount).option("--artifact-url <url>", "where the results will be served, for links to the Profiler");
}
function addRunFlags(command, { failOn, out = true } = {}) {
  command.option(
    "--symbols <source>",
    "a folder, an archive, the URL of an archive or a symbol server, task:ID[/ARTIFACT] or index:PATH[/ARTIFACT]; repeatable",
    collect
  );
  if (out) command.option("--out <dir>", "mirror the inputs there (default: replace each in place)");
  command.option("--gzip", "compress plain results and add .gz");
  addVerdictFlags(command, failOn).option("--shard <i/n>", "take only part i of n, split by size", parseShard).optionsGroup("Source and assembly view:").option("--source-root <dir>", "the checkout that was built (default: the CI's)").option(
    "--source-repo <url>",
    "the repository from which the Profiler fetches source (default: the CI's)"
  ).option("--source-rev <rev>", "the revision that was built (default: the CI's)").option("--embed-sources", "put the text of sampled files below the source root into each profile").option(
    "--embed-limit <MiB>",
    `the most source text to embed in one profile (default: ${DEFAULT_EMBED_LIMIT_MIB})`,
    parseSize
  ).option("--keep-binaries", "store the sampled binaries beside the results, for `profsym view`").optionsGroup("Tools:").option("--engine <path>", "symbolicate with this profiler-edit.js or symbolicator-cli.js");
  return addToolFlags(command);
}
function collect(value, earlier = []) {
  return [...earlier, value];
}
function parseCount(text3) {
  if (!/^[1-9]\d*$/.test(text3)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text3);
}
function parseSize(text3) {
  if (!(Number(text3) > 0 && Number.isFinite(Number(text3)))) {
    throw new InvalidArgumentError("Give a number above 0.");
  }
  return Number(text3);
}
function parseShard(text3) {
  const [index, count] = (/^(\d+)\/(\d+)$/.exec(text3) ?? []).slice(1).map(Number);
  if (!(index >= 1 && index <= count)) {
    throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
  }
  return { index, count };
}
function parseThresholds(text3, earlier = {}) {
  const names = Object.keys(DEFAULT_THRESHOLDS);
  const thresholds = { ...earlier };
  for (const pair of text3.trim().split(/\s*[,\n]\s*/)) {
    const [, given, number3, percent2] = /^([\w-]+)\s*=\s*([\d.]+)(%?)$/.exec(pair) ?? [];
    const name2 = names.find((name3) => given === name3 || given === kebabCase(name3));
    const share = Number(number3) / (percent2 ? 100 : 1);
    if (!name2 || !(share >= 0 && share <= 1)) {
      throw new InvalidArgumentError(
        `Give NAME=SHARE, with a share from 0 to 1 and one of these names: ${names.map(kebabCase).join(", ")}.`
      );
    }
    thresholds[name2] = share;
  }
  return thresholds;
}
function kebabCase(name2) {
  return name2.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

// tasks/action/inputs.ts
init_usage_error();
function parseInputs(getInput2) {
  const command = addRunFlags(new Command2()).exitOverride().configureOutput({ writeErr: () => {
  } });
  const flags = command.options.flatMap((option) => asFlags(option, getInput2(option.name())));
  try {
    command.parse(flags, { from: "user" });
  } catch (error2) {
    if (!(error2 instanceof CommanderError)) throw error2;
    throw new UsageError(
      error2.message.replace(/^error: option '--([\w-]+)[^']*' argument/, "The input $1's value")
    );
  }
  const when = getInput2("when") || "now";
  if (when !== "now" && when !== "post") {
    throw new UsageError(`The input when's value '${when}' is invalid. Give now or post.`);
  }
  return {
    options: { ...command.opts(), paths: lines(getInput2("path")) },
    when,
    uploadAs: getInput2("upload-as") || void 0
  };
}
function asFlags(option, value) {
  if (value === "") return [];
  if (option.required) {
    return (option.parseArg === collect ? lines(value) : [value]).map((each) => `${option.long}=${each}`);
  }
  if (/^true$/i.test(value)) return [`${option.long}`];
  if (/^false$/i.test(value)) return [];
  throw new UsageError(`The input ${option.name()}'s value '${value}' is invalid. Give true or false.`);
}
function lines(text3) {
  return text3.split("\n").flatMap((line) => line.trim() || []);
}

// tasks/action/publish.ts
var import_node_fs51 = require("node:fs");
var import_node_path60 = __toESM(require("node:path"));
init_errors2();
init_usage_error();

// tasks/action/job-summary.ts
init_symbolicator();
var MAX_SUMMARY_BYTES = 1024 * 1024;
var MAX_LIBRARIES = 5;
var MAX_TEXT = 1e3;
var ICONS = { error: "\u274C", warning: "\u26A0\uFE0F", note: "\u2139\uFE0F", ok: "\u2705" };
var COLUMNS = ["Profile", "Verdict", "Resolved", "Libraries to fix"];
function jobSummary(report) {
  const shard = report.shard ? ` (shard ${report.shard.index} of ${report.shard.count})` : "";
  const title = `### profsym${shard}: ${headline(report)}

`;
  const tools = `${describeTools(report)}
`;
  if (report.profiles.length === 0) return title + tools;
  const head = `<table>
<tr>${COLUMNS.map((name2) => `<th>${name2}</th>`).join("")}</tr>
`;
  const foot = (left) => `</table>

${left > 0 ? `${left} more did not fit here. The report has them all.

` : ""}`;
  let room = MAX_SUMMARY_BYTES - Buffer.byteLength(title + head + foot(report.profiles.length) + tools);
  const rows = [];
  for (const profile of worstFirst(report.profiles)) {
    const text3 = row(report, profile);
    if ((room -= Buffer.byteLength(text3)) < 0) break;
    rows.push(text3);
  }
  return title + head + rows.join("") + foot(report.profiles.length - rows.length) + tools;
}
function row(report, profile) {
  const link = profilerLink(report, profile);
  const name2 = code(profileName(profile));
  const share = resolvedShare(profile);
  const sentence = verdict({ ...profile, libraries: [] });
  const cells = [
    link ? `<a href="${escape2(link)}">${name2}</a>` : name2,
    `${ICONS[levelOf(profile)]} ${prose(sentence)}<br><sub>${profile.status}</sub>${findings(profile)}`,
    share === void 0 ? "" : text2(percent(share)),
    libraries(librariesToFix(profile))
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>
`;
}
function findings({ findings: findings2 }) {
  return findings2.map((finding2) => `<details><summary>${finding2.code}</summary>${code(finding2.message)}</details>`).join("");
}
function libraries(all) {
  const shown = all.slice(0, MAX_LIBRARIES).map(
    ({ debugName, status, share }) => `${code(debugName)} ${status}, ${text2(percent(share))} of samples`
  );
  return [...shown, ...all.length > shown.length ? [`and ${all.length - shown.length} more`] : []].join(
    "<br>"
  );
}
function describeTools({ toolchain }) {
  const tools = Object.entries(toolchain).map(
    ([name2, { version: version2, origin, pinned }]) => `${name2} ${version2} (${origin}, ${pinned ? "pinned" : "not pinned"})`
  );
  return tools.length > 0 ? `<p><sub>${text2(tools.join("; "))}</sub></p>` : "";
}
function code(untrusted) {
  return `<code>${text2(untrusted)}</code>`;
}
function prose(sentence) {
  return /[@:#]\S|www\./.test(sentence) ? code(sentence) : text2(sentence);
}
function text2(untrusted) {
  return escape2(plainText(untrusted.length > MAX_TEXT ? `${untrusted.slice(0, MAX_TEXT)}\u2026` : untrusted));
}
function escape2(value) {
  const names = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return value.replace(
    /[&<>"`|[\]*\\$]/g,
    (character) => names[character] ?? `&#${character.charCodeAt(0)};`
  );
}

// tasks/action/services.ts
var import_node_path59 = __toESM(require("node:path"));
init_toolchain();
init_run_tool();
async function callService(call, dir, limits) {
  const { code: code2, stdout, failure: failure2 } = await runTool(process.execPath, [import_node_path59.default.join(__dirname, "services.js")], {
    ...limits,
    cwd: dir,
    // The cache stores paths relative to the workspace. This way an entry fits any folder on any runner.
    env: { ...process.env, GITHUB_WORKSPACE: dir },
    input: JSON.stringify(call)
  });
  const annotation = [...stdout.matchAll(/^::(?:warning|error)::(.*)/gm)].at(-1)?.[1];
  const complaint = annotation?.replace(/(%0[AD])+/g, " ").replaceAll("%25", "%").replace(/https?:\S+/g, withoutSecrets);
  return { done: code2 === 0, complaint: complaint ?? (code2 === null ? failure2 : void 0) };
}

// tasks/action/publish.ts
function setOutputs({ report, reportFile, resultsDir }) {
  const outputs = {
    results: import_node_path60.default.resolve(resultsDir),
    report: reportFile && import_node_path60.default.resolve(reportFile),
    "html-report": reportFile && import_node_path60.default.resolve(htmlFileOf(reportFile)),
    ...countProfiles(report)
  };
  for (const [name2, value] of Object.entries(outputs)) setOutput(name2, value);
}
async function writeSummary({ report }, { env, log }) {
  if (!env.GITHUB_STEP_SUMMARY) return;
  await summary.addRaw(jobSummary(report)).write().catch((error2) => log.warn(`The job summary could not be written: ${errorText(error2)}.`));
}
async function uploadResults(result, name2, context) {
  const { report, reportFile, resultsDir } = result;
  const binaries = import_node_path60.default.resolve(resultsDir, BINARIES_FOLDER);
  const files = [
    ...new Set(report.profiles.map(({ output }) => import_node_path60.default.resolve(resultsDir, output))),
    ...reportFile ? [import_node_path60.default.resolve(reportFile), import_node_path60.default.resolve(htmlFileOf(reportFile))] : [],
    ...(0, import_node_fs51.existsSync)(binaries) ? filesBelow(binaries) : []
  ].filter((file) => (0, import_node_fs51.existsSync)(file));
  let root = import_node_path60.default.resolve(resultsDir);
  const isOutside = (file) => import_node_path60.default.relative(root, file).startsWith(`..${import_node_path60.default.sep}`);
  while (!(0, import_node_fs51.existsSync)(root) || files.some(isOutside)) root = import_node_path60.default.dirname(root);
  const { done, complaint } = await callService({ action: "upload", name: name2, files }, root, {
    signal: context.signal
  });
  if (!done) {
    const nextStep = /\b409\b/.test(`${complaint}`) ? "Each job of a run needs a name of its own in upload-as." : "Run the job again, or upload the results in a step of your own.";
    throw new UsageError(
      `The results could not be uploaded as the artifact ${name2}: ${complaint}. ${nextStep}`
    );
  }
  context.log.info(`Uploaded ${files.length} files as the artifact ${name2}.`);
}
function filesBelow(dir) {
  return (0, import_node_fs51.readdirSync)(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).map((entry) => import_node_path60.default.join(entry.parentPath, entry.name));
}

// tasks/action/step.ts
init_symbolicator();

// tasks/cli/console-log.ts
init_symbolicator();
var BAR_WIDTH = 30;
var REDRAW_MS = 250;
var FIRST_PAUSE_MS = 5e3;
var LONGEST_PAUSE_MS = 6e4;
function consoleLog(stream, env) {
  const terminal = Boolean(stream.isTTY) && env.TERM !== "dumb";
  let bar = "";
  let count = { done: 0, total: 0 };
  let timer;
  function show(text3, newBar = bar) {
    stream.write((bar ? "\r\x1B[K" : "") + text3 + newBar);
    bar = newBar;
  }
  function print(message) {
    show(`profsym: ${message.split(/\r?\n/).map(plainText).join("\n  ")}
`);
  }
  function showProgressAfter(pause, since) {
    timer = setTimeout(() => {
      const { done, total } = count;
      const seconds = Math.round((Date.now() - since) / 1e3);
      const text3 = `${done} of ${total} ${total === 1 ? "profile" : "profiles"} done, ${seconds} s`;
      if (terminal) show("", drawBar(done / total, text3, stream.columns || Infinity));
      else print(text3);
      showProgressAfter(terminal ? pause : Math.min(2 * pause, LONGEST_PAUSE_MS), since);
    }, pause).unref();
  }
  return {
    info: print,
    warn: (message) => print(`warning: ${message}`),
    progress(done, total) {
      count = { done, total };
      if (done < total) {
        if (!timer) showProgressAfter(terminal ? REDRAW_MS : FIRST_PAUSE_MS, Date.now());
        return;
      }
      clearTimeout(timer);
      timer = void 0;
      if (bar) show("", "");
    }
  };
}
function drawBar(share, text3, columns) {
  const width = Math.max(0, Math.min(BAR_WIDTH, columns - text3.length - 4));
  return `[${"#".repeat(Math.floor(width * share)).padEnd(width, "-")}] ${text3}`.slice(0, columns - 1);
}

// tasks/action/step.ts
init_errors2();

// tasks/system/signals.ts
var ENDING_SIGNALS = process.platform === "win32" ? ["SIGINT", "SIGBREAK", "SIGHUP"] : ["SIGINT", "SIGTERM", "SIGHUP"];
var takers = [];
var takerOf = (signal) => takers.findLast(({ signals }) => signals.includes(signal))?.handler;
var dispatch = (signal) => takerOf(signal)?.(signal);
function takeSignals(handler, signals = ENDING_SIGNALS) {
  const taker = { handler, signals };
  const untaken = () => signals.filter((signal) => !takerOf(signal));
  for (const signal of untaken()) process.on(signal, dispatch);
  takers.push(taker);
  return () => {
    takers.splice(takers.indexOf(taker), 1);
    for (const signal of untaken()) process.off(signal, dispatch);
  };
}

// tasks/action/step.ts
var ANNOTATE = { error, warning, note: notice };
async function runStep(work) {
  const stop = new AbortController();
  takeSignals((signal) => {
    if (stop.signal.aborted) process.exit(ExitCode.Failure);
    stop.abort(new Error(`Stopped by ${signal}.`));
  });
  const annotations = [];
  const info2 = (message) => info(plainLines(message));
  const warn = (message) => {
    info2(message);
    annotations.push({ severity: "warning", title: "profsym", message });
  };
  const { progress } = consoleLog(process.stdout, process.env);
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN, ...env } = process.env;
  try {
    await work({ env, log: { info: info2, warn, progress }, signal: stop.signal, ownsProcess: true, annotations });
  } catch (error2) {
    process.exitCode = ExitCode.Failure;
    const message = error2 instanceof Error ? error2.message : errorText(error2);
    annotations.unshift({ severity: "error", title: "profsym", message });
    if (error2 instanceof Error) debug(plainLines(`${error2.stack}`));
  }
  for (const { severity, title, message } of withinLimits(annotations)) {
    ANNOTATE[severity](plainLines(message), { title });
  }
}
function plainLines(text3) {
  return text3.split("\n").map(plainText).join("\n");
}

// tasks/action/tool-cache.ts
var import_promises45 = require("node:fs/promises");
var TIMEOUT_MS3 = 6e4;
var repaired = (key) => `repaired-${key}`;
function githubToolCache({ env, log, signal }) {
  if (!env.ACTIONS_RESULTS_URL && !env.ACTIONS_CACHE_URL) return void 0;
  const restored = /* @__PURE__ */ new Set();
  let isDown = false;
  async function call(action, dir, key) {
    if (isDown) return false;
    await (0, import_promises45.mkdir)(dir, { recursive: true });
    const { done, complaint = "" } = await callService({ action, key }, dir, {
      signal,
      timeoutMs: TIMEOUT_MS3
    });
    if (done || action === "restore" && /tar(\.exe)?\b.* failed/.test(complaint)) return true;
    if (complaint) {
      isDown = true;
      log.info(`Going on without GitHub's cache: ${complaint}`);
    }
    return false;
  }
  return {
    async restore(dir, key) {
      const hit = await call("restore", dir, repaired(key)) || await call("restore", dir, key);
      if (hit) restored.add(key);
      return hit;
    },
    async save(dir, key) {
      await call("save", dir, restored.has(key) ? repaired(key) : key);
    }
  };
}

// tasks/action/steps.ts
var main = () => runStep(async (step) => {
  const inputs = readInputs(step);
  if (inputs.when === "now") return symbolicate2(inputs, step);
  const file = import_node_path61.default.join(step.env.RUNNER_TEMP || (0, import_node_os7.tmpdir)(), `profsym-snapshot-${(0, import_node_crypto7.randomUUID)()}.json`);
  await (0, import_promises46.writeFile)(file, JSON.stringify(takeSnapshot(inputs.options.paths)));
  saveState("snapshot", file);
  step.log.info("The profiles that later steps write will be symbolicated when the job ends.");
});
var post = () => runStep(async (step) => {
  const file = getState("snapshot");
  if (!file) return;
  const since = JSON.parse(await (0, import_promises46.readFile)(file, "utf8"));
  await (0, import_promises46.rm)(file);
  const inputs = readInputs(step);
  inputs.options.symbols = inputs.options.symbols?.filter((source) => {
    if (isUrl(source) || (0, import_node_fs52.existsSync)(source)) return true;
    step.log.warn(`The symbols at ${source} were never made. Check the build, and the input symbols.`);
    return false;
  });
  await symbolicate2(inputs, step, since);
});
function readInputs({ env }) {
  const inputs = parseInputs(getInput);
  const options2 = withCiDefaults(inputs.options, env);
  if (!options2.paths)
    throw new UsageError("The input path is missing. Name the folder that holds the profiles.");
  return { ...inputs, options: options2 };
}
async function symbolicate2({ options: options2, uploadAs }, step, since) {
  const result = await run({ ...options2, since, cache: githubToolCache(step) }, step);
  printReport(result, { info: step.log.info, warn: step.log.info });
  step.annotations.push(...annotationsOf(result.report));
  if (result.exitCode !== 0) {
    process.exitCode = ExitCode.Failure;
    step.log.info(`The step fails because of what is listed above, with fail-on: ${options2.failOn}.`);
  }
  setOutputs(result);
  await writeSummary(result, step);
  if (uploadAs) await uploadResults(result, uploadAs, step);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main,
  post
});
