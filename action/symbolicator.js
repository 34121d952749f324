"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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

// node_modules/protobufjs/src/util/aspromise.js
var require_aspromise = __commonJS({
  "node_modules/protobufjs/src/util/aspromise.js"(exports2, module2) {
    "use strict";
    module2.exports = asPromise;
    function asPromise(fn, ctx) {
      var params = new Array(arguments.length - 1), offset = 0, index = 2, pending = true;
      while (index < arguments.length)
        params[offset++] = arguments[index++];
      return new Promise(function executor(resolve, reject) {
        params[offset] = function callback(err) {
          if (pending) {
            pending = false;
            if (err)
              reject(err);
            else {
              var params2 = new Array(arguments.length - 1), offset2 = 0;
              while (offset2 < params2.length)
                params2[offset2++] = arguments[offset2];
              resolve.apply(null, params2);
            }
          }
        };
        try {
          fn.apply(ctx || null, params);
        } catch (err) {
          if (pending) {
            pending = false;
            reject(err);
          }
        }
      });
    }
  }
});

// node_modules/protobufjs/src/util/base64.js
var require_base64 = __commonJS({
  "node_modules/protobufjs/src/util/base64.js"(exports2) {
    "use strict";
    var base64 = exports2;
    base64.length = function length(string) {
      var p = string.length;
      if (!p)
        return 0;
      while (p > 0 && string.charAt(p - 1) === "=")
        --p;
      return Math.floor(p * 3 / 4);
    };
    var b64 = new Array(64);
    var s64 = new Array(123);
    for (i = 0; i < 64; )
      s64[b64[i] = i < 26 ? i + 65 : i < 52 ? i + 71 : i < 62 ? i - 4 : i - 59 | 43] = i++;
    var i;
    s64[45] = 62;
    s64[95] = 63;
    base64.encode = function encode(buffer, start, end) {
      var parts = null, chunk = [];
      var i2 = 0, j = 0, t;
      while (start < end) {
        var b = buffer[start++];
        switch (j) {
          case 0:
            chunk[i2++] = b64[b >> 2];
            t = (b & 3) << 4;
            j = 1;
            break;
          case 1:
            chunk[i2++] = b64[t | b >> 4];
            t = (b & 15) << 2;
            j = 2;
            break;
          case 2:
            chunk[i2++] = b64[t | b >> 6];
            chunk[i2++] = b64[b & 63];
            j = 0;
            break;
        }
        if (i2 > 8191) {
          (parts || (parts = [])).push(String.fromCharCode.apply(String, chunk));
          i2 = 0;
        }
      }
      if (j) {
        chunk[i2++] = b64[t];
        chunk[i2++] = 61;
        if (j === 1)
          chunk[i2++] = 61;
      }
      if (parts) {
        if (i2)
          parts.push(String.fromCharCode.apply(String, chunk.slice(0, i2)));
        return parts.join("");
      }
      return String.fromCharCode.apply(String, chunk.slice(0, i2));
    };
    var invalidEncoding = "invalid encoding";
    base64.decode = function decode(string, buffer, offset) {
      var start = offset;
      var j = 0, t;
      for (var i2 = 0; i2 < string.length; ) {
        var c = string.charCodeAt(i2++);
        if (c === 61 && j > 1)
          break;
        if ((c = s64[c]) === void 0)
          throw Error(invalidEncoding);
        switch (j) {
          case 0:
            t = c;
            j = 1;
            break;
          case 1:
            buffer[offset++] = t << 2 | (c & 48) >> 4;
            t = c;
            j = 2;
            break;
          case 2:
            buffer[offset++] = (t & 15) << 4 | (c & 60) >> 2;
            t = c;
            j = 3;
            break;
          case 3:
            buffer[offset++] = (t & 3) << 6 | c;
            j = 0;
            break;
        }
      }
      if (j === 1)
        throw Error(invalidEncoding);
      return offset - start;
    };
    var base64Re = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;
    var base64UrlRe = /[-_]/;
    var base64UrlNoPaddingRe = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2}(?:==)?|[A-Za-z0-9_-]{3}=?)?$/;
    base64.test = function test(string) {
      return base64Re.test(string) || base64UrlRe.test(string) && base64UrlNoPaddingRe.test(string);
    };
  }
});

// node_modules/protobufjs/src/util/eventemitter.js
var require_eventemitter = __commonJS({
  "node_modules/protobufjs/src/util/eventemitter.js"(exports2, module2) {
    "use strict";
    module2.exports = EventEmitter2;
    function EventEmitter2() {
      this._listeners = /* @__PURE__ */ Object.create(null);
    }
    EventEmitter2.prototype.on = function on(evt, fn, ctx) {
      (this._listeners[evt] || (this._listeners[evt] = [])).push({
        fn,
        ctx: ctx || this
      });
      return this;
    };
    EventEmitter2.prototype.off = function off(evt, fn) {
      if (evt === void 0)
        this._listeners = /* @__PURE__ */ Object.create(null);
      else {
        if (fn === void 0)
          this._listeners[evt] = [];
        else {
          var listeners = this._listeners[evt];
          if (!listeners)
            return this;
          for (var i = 0; i < listeners.length; )
            if (listeners[i].fn === fn)
              listeners.splice(i, 1);
            else
              ++i;
        }
      }
      return this;
    };
    EventEmitter2.prototype.emit = function emit(evt) {
      var listeners = this._listeners[evt];
      if (listeners) {
        var args = [], i = 1;
        for (; i < arguments.length; )
          args.push(arguments[i++]);
        for (i = 0; i < listeners.length; )
          listeners[i].fn.apply(listeners[i++].ctx, args);
      }
      return this;
    };
  }
});

// node_modules/protobufjs/src/util/float.js
var require_float = __commonJS({
  "node_modules/protobufjs/src/util/float.js"(exports2, module2) {
    "use strict";
    module2.exports = factory(factory);
    function factory(exports3) {
      if (typeof Float32Array !== "undefined") (function() {
        var f32 = new Float32Array([-0]), f8b = new Uint8Array(f32.buffer), le = f8b[3] === 128;
        function writeFloat_f32_cpy(val, buf, pos) {
          f32[0] = val;
          buf[pos] = f8b[0];
          buf[pos + 1] = f8b[1];
          buf[pos + 2] = f8b[2];
          buf[pos + 3] = f8b[3];
        }
        function writeFloat_f32_rev(val, buf, pos) {
          f32[0] = val;
          buf[pos] = f8b[3];
          buf[pos + 1] = f8b[2];
          buf[pos + 2] = f8b[1];
          buf[pos + 3] = f8b[0];
        }
        exports3.writeFloatLE = le ? writeFloat_f32_cpy : writeFloat_f32_rev;
        exports3.writeFloatBE = le ? writeFloat_f32_rev : writeFloat_f32_cpy;
        function readFloat_f32_cpy(buf, pos) {
          f8b[0] = buf[pos];
          f8b[1] = buf[pos + 1];
          f8b[2] = buf[pos + 2];
          f8b[3] = buf[pos + 3];
          return f32[0];
        }
        function readFloat_f32_rev(buf, pos) {
          f8b[3] = buf[pos];
          f8b[2] = buf[pos + 1];
          f8b[1] = buf[pos + 2];
          f8b[0] = buf[pos + 3];
          return f32[0];
        }
        exports3.readFloatLE = le ? readFloat_f32_cpy : readFloat_f32_rev;
        exports3.readFloatBE = le ? readFloat_f32_rev : readFloat_f32_cpy;
      })();
      else (function() {
        function writeFloat_ieee754(writeUint, val, buf, pos) {
          var sign = val < 0 ? 1 : 0;
          if (sign)
            val = -val;
          if (val === 0)
            writeUint(1 / val > 0 ? (
              /* positive */
              0
            ) : (
              /* negative 0 */
              2147483648
            ), buf, pos);
          else if (isNaN(val))
            writeUint(2143289344, buf, pos);
          else if (val > 34028234663852886e22)
            writeUint((sign << 31 | 2139095040) >>> 0, buf, pos);
          else if (val < 11754943508222875e-54)
            writeUint((sign << 31 | Math.round(val / 1401298464324817e-60)) >>> 0, buf, pos);
          else {
            var exponent = Math.floor(Math.log(val) / Math.LN2), mantissa = Math.round(val * Math.pow(2, -exponent) * 8388608) & 8388607;
            writeUint((sign << 31 | exponent + 127 << 23 | mantissa) >>> 0, buf, pos);
          }
        }
        exports3.writeFloatLE = writeFloat_ieee754.bind(null, writeUintLE);
        exports3.writeFloatBE = writeFloat_ieee754.bind(null, writeUintBE);
        function readFloat_ieee754(readUint, buf, pos) {
          var uint = readUint(buf, pos), sign = (uint >> 31) * 2 + 1, exponent = uint >>> 23 & 255, mantissa = uint & 8388607;
          return exponent === 255 ? mantissa ? NaN : sign * Infinity : exponent === 0 ? sign * 1401298464324817e-60 * mantissa : sign * Math.pow(2, exponent - 150) * (mantissa + 8388608);
        }
        exports3.readFloatLE = readFloat_ieee754.bind(null, readUintLE);
        exports3.readFloatBE = readFloat_ieee754.bind(null, readUintBE);
      })();
      if (typeof Float64Array !== "undefined") (function() {
        var f64 = new Float64Array([-0]), f8b = new Uint8Array(f64.buffer), le = f8b[7] === 128;
        function writeDouble_f64_cpy(val, buf, pos) {
          f64[0] = val;
          buf[pos] = f8b[0];
          buf[pos + 1] = f8b[1];
          buf[pos + 2] = f8b[2];
          buf[pos + 3] = f8b[3];
          buf[pos + 4] = f8b[4];
          buf[pos + 5] = f8b[5];
          buf[pos + 6] = f8b[6];
          buf[pos + 7] = f8b[7];
        }
        function writeDouble_f64_rev(val, buf, pos) {
          f64[0] = val;
          buf[pos] = f8b[7];
          buf[pos + 1] = f8b[6];
          buf[pos + 2] = f8b[5];
          buf[pos + 3] = f8b[4];
          buf[pos + 4] = f8b[3];
          buf[pos + 5] = f8b[2];
          buf[pos + 6] = f8b[1];
          buf[pos + 7] = f8b[0];
        }
        exports3.writeDoubleLE = le ? writeDouble_f64_cpy : writeDouble_f64_rev;
        exports3.writeDoubleBE = le ? writeDouble_f64_rev : writeDouble_f64_cpy;
        function readDouble_f64_cpy(buf, pos) {
          f8b[0] = buf[pos];
          f8b[1] = buf[pos + 1];
          f8b[2] = buf[pos + 2];
          f8b[3] = buf[pos + 3];
          f8b[4] = buf[pos + 4];
          f8b[5] = buf[pos + 5];
          f8b[6] = buf[pos + 6];
          f8b[7] = buf[pos + 7];
          return f64[0];
        }
        function readDouble_f64_rev(buf, pos) {
          f8b[7] = buf[pos];
          f8b[6] = buf[pos + 1];
          f8b[5] = buf[pos + 2];
          f8b[4] = buf[pos + 3];
          f8b[3] = buf[pos + 4];
          f8b[2] = buf[pos + 5];
          f8b[1] = buf[pos + 6];
          f8b[0] = buf[pos + 7];
          return f64[0];
        }
        exports3.readDoubleLE = le ? readDouble_f64_cpy : readDouble_f64_rev;
        exports3.readDoubleBE = le ? readDouble_f64_rev : readDouble_f64_cpy;
      })();
      else (function() {
        function writeDouble_ieee754(writeUint, off0, off1, val, buf, pos) {
          var sign = val < 0 ? 1 : 0;
          if (sign)
            val = -val;
          if (val === 0) {
            writeUint(0, buf, pos + off0);
            writeUint(1 / val > 0 ? (
              /* positive */
              0
            ) : (
              /* negative 0 */
              2147483648
            ), buf, pos + off1);
          } else if (isNaN(val)) {
            writeUint(0, buf, pos + off0);
            writeUint(2146959360, buf, pos + off1);
          } else if (val > 17976931348623157e292) {
            writeUint(0, buf, pos + off0);
            writeUint((sign << 31 | 2146435072) >>> 0, buf, pos + off1);
          } else {
            var mantissa;
            if (val < 22250738585072014e-324) {
              mantissa = val / 5e-324;
              writeUint(mantissa >>> 0, buf, pos + off0);
              writeUint((sign << 31 | mantissa / 4294967296) >>> 0, buf, pos + off1);
            } else {
              var exponent = Math.floor(Math.log(val) / Math.LN2);
              if (exponent === 1024)
                exponent = 1023;
              mantissa = val * Math.pow(2, -exponent);
              writeUint(mantissa * 4503599627370496 >>> 0, buf, pos + off0);
              writeUint((sign << 31 | exponent + 1023 << 20 | mantissa * 1048576 & 1048575) >>> 0, buf, pos + off1);
            }
          }
        }
        exports3.writeDoubleLE = writeDouble_ieee754.bind(null, writeUintLE, 0, 4);
        exports3.writeDoubleBE = writeDouble_ieee754.bind(null, writeUintBE, 4, 0);
        function readDouble_ieee754(readUint, off0, off1, buf, pos) {
          var lo = readUint(buf, pos + off0), hi = readUint(buf, pos + off1);
          var sign = (hi >> 31) * 2 + 1, exponent = hi >>> 20 & 2047, mantissa = 4294967296 * (hi & 1048575) + lo;
          return exponent === 2047 ? mantissa ? NaN : sign * Infinity : exponent === 0 ? sign * 5e-324 * mantissa : sign * Math.pow(2, exponent - 1075) * (mantissa + 4503599627370496);
        }
        exports3.readDoubleLE = readDouble_ieee754.bind(null, readUintLE, 0, 4);
        exports3.readDoubleBE = readDouble_ieee754.bind(null, readUintBE, 4, 0);
      })();
      return exports3;
    }
    function writeUintLE(val, buf, pos) {
      buf[pos] = val & 255;
      buf[pos + 1] = val >>> 8 & 255;
      buf[pos + 2] = val >>> 16 & 255;
      buf[pos + 3] = val >>> 24;
    }
    function writeUintBE(val, buf, pos) {
      buf[pos] = val >>> 24;
      buf[pos + 1] = val >>> 16 & 255;
      buf[pos + 2] = val >>> 8 & 255;
      buf[pos + 3] = val & 255;
    }
    function readUintLE(buf, pos) {
      return (buf[pos] | buf[pos + 1] << 8 | buf[pos + 2] << 16 | buf[pos + 3] << 24) >>> 0;
    }
    function readUintBE(buf, pos) {
      return (buf[pos] << 24 | buf[pos + 1] << 16 | buf[pos + 2] << 8 | buf[pos + 3]) >>> 0;
    }
  }
});

// node_modules/protobufjs/src/util/utf8.js
var require_utf8 = __commonJS({
  "node_modules/protobufjs/src/util/utf8.js"(exports2) {
    "use strict";
    var utf8 = exports2;
    var looseDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    var strictDecoder;
    var TEXT_DECODER_MIN_LENGTH = 64;
    try {
      strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    } catch (err) {
      strictDecoder = looseDecoder;
    }
    utf8.length = function utf8_length(string) {
      var len = 0, c = 0;
      for (var i = 0; i < string.length; ++i) {
        c = string.charCodeAt(i);
        if (c < 128)
          len += 1;
        else if (c < 2048)
          len += 2;
        else if ((c & 64512) === 55296 && (string.charCodeAt(i + 1) & 64512) === 56320) {
          ++i;
          len += 4;
        } else
          len += 3;
      }
      return len;
    };
    function utf8_read_decoder(decoder2, buffer, start, end) {
      var source = start === 0 && end === buffer.length ? buffer : buffer.subarray(start, end);
      return decoder2.decode(source);
    }
    utf8.read = function utf8_read_loose(buffer, start, end) {
      if (end - start < 1)
        return "";
      if (end - start >= TEXT_DECODER_MIN_LENGTH)
        return utf8_read_decoder(looseDecoder, buffer, start, end);
      var str = "", i = start, c1, c2, c3, c4, c5, c6, c7, c8;
      for (; i + 7 < end; i += 8) {
        c1 = buffer[i];
        c2 = buffer[i + 1];
        c3 = buffer[i + 2];
        c4 = buffer[i + 3];
        c5 = buffer[i + 4];
        c6 = buffer[i + 5];
        c7 = buffer[i + 6];
        c8 = buffer[i + 7];
        if ((c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8) & 128)
          return str + utf8_read_decoder(looseDecoder, buffer, i, end);
        str += String.fromCharCode(c1, c2, c3, c4, c5, c6, c7, c8);
      }
      for (; i < end; ++i) {
        c1 = buffer[i];
        if (c1 & 128)
          return str + utf8_read_decoder(looseDecoder, buffer, i, end);
        str += String.fromCharCode(c1);
      }
      return str;
    };
    utf8.readStrict = function utf8_read_strict(buffer, start, end) {
      if (end - start < 1)
        return "";
      if (end - start >= TEXT_DECODER_MIN_LENGTH)
        return utf8_read_decoder(strictDecoder, buffer, start, end);
      var str = "", i = start, c1, c2, c3, c4, c5, c6, c7, c8;
      for (; i + 7 < end; i += 8) {
        c1 = buffer[i];
        c2 = buffer[i + 1];
        c3 = buffer[i + 2];
        c4 = buffer[i + 3];
        c5 = buffer[i + 4];
        c6 = buffer[i + 5];
        c7 = buffer[i + 6];
        c8 = buffer[i + 7];
        if ((c1 | c2 | c3 | c4 | c5 | c6 | c7 | c8) & 128)
          return str + utf8_read_decoder(strictDecoder, buffer, i, end);
        str += String.fromCharCode(c1, c2, c3, c4, c5, c6, c7, c8);
      }
      for (; i < end; ++i) {
        c1 = buffer[i];
        if (c1 & 128)
          return str + utf8_read_decoder(strictDecoder, buffer, i, end);
        str += String.fromCharCode(c1);
      }
      return str;
    };
    utf8.write = function utf8_write(string, buffer, offset) {
      var start = offset, c1, c2;
      for (var i = 0; i < string.length; ++i) {
        c1 = string.charCodeAt(i);
        if (c1 < 128) {
          buffer[offset++] = c1;
        } else if (c1 < 2048) {
          buffer[offset++] = c1 >> 6 | 192;
          buffer[offset++] = c1 & 63 | 128;
        } else if ((c1 & 64512) === 55296 && ((c2 = string.charCodeAt(i + 1)) & 64512) === 56320) {
          c1 = 65536 + ((c1 & 1023) << 10) + (c2 & 1023);
          ++i;
          buffer[offset++] = c1 >> 18 | 240;
          buffer[offset++] = c1 >> 12 & 63 | 128;
          buffer[offset++] = c1 >> 6 & 63 | 128;
          buffer[offset++] = c1 & 63 | 128;
        } else {
          buffer[offset++] = c1 >> 12 | 224;
          buffer[offset++] = c1 >> 6 & 63 | 128;
          buffer[offset++] = c1 & 63 | 128;
        }
      }
      return offset - start;
    };
  }
});

// node_modules/protobufjs/src/util/pool.js
var require_pool = __commonJS({
  "node_modules/protobufjs/src/util/pool.js"(exports2, module2) {
    "use strict";
    module2.exports = pool;
    function pool(alloc, slice, size) {
      var SIZE = size || 8192;
      var MAX = SIZE >>> 1;
      var slab = null;
      var offset = SIZE;
      return function pool_alloc(size2) {
        if (size2 < 1 || size2 > MAX)
          return alloc(size2);
        if (offset + size2 > SIZE) {
          slab = alloc(SIZE);
          offset = 0;
        }
        var buf = slice.call(slab, offset, offset += size2);
        if (offset & 7)
          offset = (offset | 7) + 1;
        return buf;
      };
    }
  }
});

// node_modules/protobufjs/src/util/longbits.js
var require_longbits = __commonJS({
  "node_modules/protobufjs/src/util/longbits.js"(exports2, module2) {
    "use strict";
    module2.exports = LongBits;
    var Long;
    function LongBits(lo, hi) {
      this.lo = lo >>> 0;
      this.hi = hi >>> 0;
    }
    var zero = LongBits.zero = new LongBits(0, 0);
    zero.toNumber = function() {
      return 0;
    };
    zero.zzEncode = zero.zzDecode = function() {
      return this;
    };
    zero.length = function() {
      return 1;
    };
    var zeroHash = LongBits.zeroHash = "\0\0\0\0\0\0\0\0";
    LongBits.fromNumber = function fromNumber(value) {
      if (value === 0)
        return zero;
      var sign = value < 0;
      if (sign)
        value = -value;
      var lo = value >>> 0, hi = (value - lo) / 4294967296 >>> 0;
      if (sign) {
        hi = ~hi >>> 0;
        lo = ~lo >>> 0;
        if (++lo > 4294967295) {
          lo = 0;
          if (++hi > 4294967295)
            hi = 0;
        }
      }
      return new LongBits(lo, hi);
    };
    LongBits.from = function from(value) {
      if (typeof value === "number")
        return LongBits.fromNumber(value);
      if (typeof value === "string" || value instanceof String) {
        if (Long)
          value = Long.fromString(value);
        else
          return LongBits.fromNumber(parseInt(value, 10));
      }
      return value.low || value.high ? new LongBits(value.low >>> 0, value.high >>> 0) : zero;
    };
    LongBits.prototype.toNumber = function toNumber2(unsigned) {
      if (!unsigned && this.hi >>> 31) {
        var lo = ~this.lo + 1 >>> 0, hi = ~this.hi >>> 0;
        if (!lo)
          hi = hi + 1 >>> 0;
        return -(lo + hi * 4294967296);
      }
      return this.lo + this.hi * 4294967296;
    };
    LongBits.prototype.toLong = function toLong(unsigned) {
      return Long ? new Long(this.lo | 0, this.hi | 0, Boolean(unsigned)) : { low: this.lo | 0, high: this.hi | 0, unsigned: Boolean(unsigned) };
    };
    var charCodeAt = String.prototype.charCodeAt;
    LongBits.fromHash = function fromHash(hash) {
      if (hash === zeroHash)
        return zero;
      return new LongBits(
        (charCodeAt.call(hash, 0) | charCodeAt.call(hash, 1) << 8 | charCodeAt.call(hash, 2) << 16 | charCodeAt.call(hash, 3) << 24) >>> 0,
        (charCodeAt.call(hash, 4) | charCodeAt.call(hash, 5) << 8 | charCodeAt.call(hash, 6) << 16 | charCodeAt.call(hash, 7) << 24) >>> 0
      );
    };
    LongBits.prototype.toHash = function toHash() {
      return String.fromCharCode(
        this.lo & 255,
        this.lo >>> 8 & 255,
        this.lo >>> 16 & 255,
        this.lo >>> 24,
        this.hi & 255,
        this.hi >>> 8 & 255,
        this.hi >>> 16 & 255,
        this.hi >>> 24
      );
    };
    LongBits.prototype.zzEncode = function zzEncode() {
      var mask = this.hi >> 31;
      this.hi = ((this.hi << 1 | this.lo >>> 31) ^ mask) >>> 0;
      this.lo = (this.lo << 1 ^ mask) >>> 0;
      return this;
    };
    LongBits.prototype.zzDecode = function zzDecode() {
      var mask = -(this.lo & 1);
      this.lo = ((this.lo >>> 1 | this.hi << 31) ^ mask) >>> 0;
      this.hi = (this.hi >>> 1 ^ mask) >>> 0;
      return this;
    };
    LongBits.prototype.length = function length() {
      var part0 = this.lo, part1 = (this.lo >>> 28 | this.hi << 4) >>> 0, part2 = this.hi >>> 24;
      return part2 === 0 ? part1 === 0 ? part0 < 16384 ? part0 < 128 ? 1 : 2 : part0 < 2097152 ? 3 : 4 : part1 < 16384 ? part1 < 128 ? 5 : 6 : part1 < 2097152 ? 7 : 8 : part2 < 128 ? 9 : 10;
    };
    LongBits._configure = function(Long_) {
      Long = Long_;
    };
  }
});

// node_modules/long/umd/index.js
var require_umd = __commonJS({
  "node_modules/long/umd/index.js"(exports2, module2) {
    "use strict";
    (function(global2, factory) {
      function preferDefault(exports3) {
        return exports3.default || exports3;
      }
      if (typeof define === "function" && define.amd) {
        define([], function() {
          var exports3 = {};
          factory(exports3);
          return preferDefault(exports3);
        });
      } else if (typeof exports2 === "object") {
        factory(exports2);
        if (typeof module2 === "object") module2.exports = preferDefault(exports2);
      } else {
        (function() {
          var exports3 = {};
          factory(exports3);
          global2.Long = preferDefault(exports3);
        })();
      }
    })(
      typeof globalThis !== "undefined" ? globalThis : typeof self !== "undefined" ? self : exports2,
      function(_exports) {
        "use strict";
        Object.defineProperty(_exports, "__esModule", {
          value: true
        });
        _exports.default = void 0;
        var wasm = null;
        try {
          wasm = new WebAssembly.Instance(
            new WebAssembly.Module(
              new Uint8Array([
                // \0asm
                0,
                97,
                115,
                109,
                // version 1
                1,
                0,
                0,
                0,
                // section "type"
                1,
                13,
                2,
                // 0, () => i32
                96,
                0,
                1,
                127,
                // 1, (i32, i32, i32, i32) => i32
                96,
                4,
                127,
                127,
                127,
                127,
                1,
                127,
                // section "function"
                3,
                7,
                6,
                // 0, type 0
                0,
                // 1, type 1
                1,
                // 2, type 1
                1,
                // 3, type 1
                1,
                // 4, type 1
                1,
                // 5, type 1
                1,
                // section "global"
                6,
                6,
                1,
                // 0, "high", mutable i32
                127,
                1,
                65,
                0,
                11,
                // section "export"
                7,
                50,
                6,
                // 0, "mul"
                3,
                109,
                117,
                108,
                0,
                1,
                // 1, "div_s"
                5,
                100,
                105,
                118,
                95,
                115,
                0,
                2,
                // 2, "div_u"
                5,
                100,
                105,
                118,
                95,
                117,
                0,
                3,
                // 3, "rem_s"
                5,
                114,
                101,
                109,
                95,
                115,
                0,
                4,
                // 4, "rem_u"
                5,
                114,
                101,
                109,
                95,
                117,
                0,
                5,
                // 5, "get_high"
                8,
                103,
                101,
                116,
                95,
                104,
                105,
                103,
                104,
                0,
                0,
                // section "code"
                10,
                191,
                1,
                6,
                // 0, "get_high"
                4,
                0,
                35,
                0,
                11,
                // 1, "mul"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                126,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 2, "div_s"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                127,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 3, "div_u"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                128,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 4, "rem_s"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                129,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 5, "rem_u"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                130,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11
              ])
            ),
            {}
          ).exports;
        } catch {
        }
        function Long(low, high, unsigned) {
          this.low = low | 0;
          this.high = high | 0;
          this.unsigned = !!unsigned;
        }
        Long.prototype.__isLong__;
        Object.defineProperty(Long.prototype, "__isLong__", {
          value: true
        });
        function isLong(obj) {
          return (obj && obj["__isLong__"]) === true;
        }
        function ctz32(value) {
          var c = Math.clz32(value & -value);
          return value ? 31 - c : c;
        }
        Long.isLong = isLong;
        var INT_CACHE = {};
        var UINT_CACHE = {};
        function fromInt(value, unsigned) {
          var obj, cachedObj, cache;
          if (unsigned) {
            value >>>= 0;
            if (cache = 0 <= value && value < 256) {
              cachedObj = UINT_CACHE[value];
              if (cachedObj) return cachedObj;
            }
            obj = fromBits(value, 0, true);
            if (cache) UINT_CACHE[value] = obj;
            return obj;
          } else {
            value |= 0;
            if (cache = -128 <= value && value < 128) {
              cachedObj = INT_CACHE[value];
              if (cachedObj) return cachedObj;
            }
            obj = fromBits(value, value < 0 ? -1 : 0, false);
            if (cache) INT_CACHE[value] = obj;
            return obj;
          }
        }
        Long.fromInt = fromInt;
        function fromNumber(value, unsigned) {
          if (isNaN(value)) return unsigned ? UZERO : ZERO;
          if (unsigned) {
            if (value < 0) return UZERO;
            if (value >= TWO_PWR_64_DBL) return MAX_UNSIGNED_VALUE;
          } else {
            if (value <= -TWO_PWR_63_DBL) return MIN_VALUE;
            if (value + 1 >= TWO_PWR_63_DBL) return MAX_VALUE;
          }
          if (value < 0) return fromNumber(-value, unsigned).neg();
          return fromBits(
            value % TWO_PWR_32_DBL | 0,
            value / TWO_PWR_32_DBL | 0,
            unsigned
          );
        }
        Long.fromNumber = fromNumber;
        function fromBits(lowBits, highBits, unsigned) {
          return new Long(lowBits, highBits, unsigned);
        }
        Long.fromBits = fromBits;
        var pow_dbl = Math.pow;
        function fromString(str, unsigned, radix) {
          if (str.length === 0) throw Error("empty string");
          if (typeof unsigned === "number") {
            radix = unsigned;
            unsigned = false;
          } else {
            unsigned = !!unsigned;
          }
          if (str === "NaN" || str === "Infinity" || str === "+Infinity" || str === "-Infinity")
            return unsigned ? UZERO : ZERO;
          radix = radix || 10;
          if (radix < 2 || 36 < radix) throw RangeError("radix");
          var p;
          if ((p = str.indexOf("-")) > 0) throw Error("interior hyphen");
          else if (p === 0) {
            return fromString(str.substring(1), unsigned, radix).neg();
          }
          var radixToPower = fromNumber(pow_dbl(radix, 8));
          var result = ZERO;
          for (var i = 0; i < str.length; i += 8) {
            var size = Math.min(8, str.length - i), value = parseInt(str.substring(i, i + size), radix);
            if (size < 8) {
              var power2 = fromNumber(pow_dbl(radix, size));
              result = result.mul(power2).add(fromNumber(value));
            } else {
              result = result.mul(radixToPower);
              result = result.add(fromNumber(value));
            }
          }
          result.unsigned = unsigned;
          return result;
        }
        Long.fromString = fromString;
        function fromValue(val, unsigned) {
          if (typeof val === "number") return fromNumber(val, unsigned);
          if (typeof val === "string") return fromString(val, unsigned);
          return fromBits(
            val.low,
            val.high,
            typeof unsigned === "boolean" ? unsigned : val.unsigned
          );
        }
        Long.fromValue = fromValue;
        var TWO_PWR_16_DBL = 1 << 16;
        var TWO_PWR_24_DBL = 1 << 24;
        var TWO_PWR_32_DBL = TWO_PWR_16_DBL * TWO_PWR_16_DBL;
        var TWO_PWR_64_DBL = TWO_PWR_32_DBL * TWO_PWR_32_DBL;
        var TWO_PWR_63_DBL = TWO_PWR_64_DBL / 2;
        var TWO_PWR_24 = fromInt(TWO_PWR_24_DBL);
        var ZERO = fromInt(0);
        Long.ZERO = ZERO;
        var UZERO = fromInt(0, true);
        Long.UZERO = UZERO;
        var ONE = fromInt(1);
        Long.ONE = ONE;
        var UONE = fromInt(1, true);
        Long.UONE = UONE;
        var NEG_ONE = fromInt(-1);
        Long.NEG_ONE = NEG_ONE;
        var MAX_VALUE = fromBits(4294967295 | 0, 2147483647 | 0, false);
        Long.MAX_VALUE = MAX_VALUE;
        var MAX_UNSIGNED_VALUE = fromBits(4294967295 | 0, 4294967295 | 0, true);
        Long.MAX_UNSIGNED_VALUE = MAX_UNSIGNED_VALUE;
        var MIN_VALUE = fromBits(0, 2147483648 | 0, false);
        Long.MIN_VALUE = MIN_VALUE;
        var LongPrototype = Long.prototype;
        LongPrototype.toInt = function toInt() {
          return this.unsigned ? this.low >>> 0 : this.low;
        };
        LongPrototype.toNumber = function toNumber2() {
          if (this.unsigned)
            return (this.high >>> 0) * TWO_PWR_32_DBL + (this.low >>> 0);
          return this.high * TWO_PWR_32_DBL + (this.low >>> 0);
        };
        LongPrototype.toString = function toString(radix) {
          radix = radix || 10;
          if (radix < 2 || 36 < radix) throw RangeError("radix");
          if (this.isZero()) return "0";
          if (this.isNegative()) {
            if (this.eq(MIN_VALUE)) {
              var radixLong = fromNumber(radix), div = this.div(radixLong), rem1 = div.mul(radixLong).sub(this);
              return div.toString(radix) + rem1.toInt().toString(radix);
            } else return "-" + this.neg().toString(radix);
          }
          var radixToPower = fromNumber(pow_dbl(radix, 6), this.unsigned), rem = this;
          var result = "";
          while (true) {
            var remDiv = rem.div(radixToPower), intval = rem.sub(remDiv.mul(radixToPower)).toInt() >>> 0, digits = intval.toString(radix);
            rem = remDiv;
            if (rem.isZero()) return digits + result;
            else {
              while (digits.length < 6) digits = "0" + digits;
              result = "" + digits + result;
            }
          }
        };
        LongPrototype.getHighBits = function getHighBits() {
          return this.high;
        };
        LongPrototype.getHighBitsUnsigned = function getHighBitsUnsigned() {
          return this.high >>> 0;
        };
        LongPrototype.getLowBits = function getLowBits() {
          return this.low;
        };
        LongPrototype.getLowBitsUnsigned = function getLowBitsUnsigned() {
          return this.low >>> 0;
        };
        LongPrototype.getNumBitsAbs = function getNumBitsAbs() {
          if (this.isNegative())
            return this.eq(MIN_VALUE) ? 64 : this.neg().getNumBitsAbs();
          var val = this.high != 0 ? this.high : this.low;
          for (var bit = 31; bit > 0; bit--) if ((val & 1 << bit) != 0) break;
          return this.high != 0 ? bit + 33 : bit + 1;
        };
        LongPrototype.isSafeInteger = function isSafeInteger() {
          var top11Bits = this.high >> 21;
          if (!top11Bits) return true;
          if (this.unsigned) return false;
          return top11Bits === -1 && !(this.low === 0 && this.high === -2097152);
        };
        LongPrototype.isZero = function isZero() {
          return this.high === 0 && this.low === 0;
        };
        LongPrototype.eqz = LongPrototype.isZero;
        LongPrototype.isNegative = function isNegative() {
          return !this.unsigned && this.high < 0;
        };
        LongPrototype.isPositive = function isPositive() {
          return this.unsigned || this.high >= 0;
        };
        LongPrototype.isOdd = function isOdd() {
          return (this.low & 1) === 1;
        };
        LongPrototype.isEven = function isEven() {
          return (this.low & 1) === 0;
        };
        LongPrototype.equals = function equals(other) {
          if (!isLong(other)) other = fromValue(other);
          if (this.unsigned !== other.unsigned && this.high >>> 31 === 1 && other.high >>> 31 === 1)
            return false;
          return this.high === other.high && this.low === other.low;
        };
        LongPrototype.eq = LongPrototype.equals;
        LongPrototype.notEquals = function notEquals(other) {
          return !this.eq(
            /* validates */
            other
          );
        };
        LongPrototype.neq = LongPrototype.notEquals;
        LongPrototype.ne = LongPrototype.notEquals;
        LongPrototype.lessThan = function lessThan(other) {
          return this.comp(
            /* validates */
            other
          ) < 0;
        };
        LongPrototype.lt = LongPrototype.lessThan;
        LongPrototype.lessThanOrEqual = function lessThanOrEqual(other) {
          return this.comp(
            /* validates */
            other
          ) <= 0;
        };
        LongPrototype.lte = LongPrototype.lessThanOrEqual;
        LongPrototype.le = LongPrototype.lessThanOrEqual;
        LongPrototype.greaterThan = function greaterThan(other) {
          return this.comp(
            /* validates */
            other
          ) > 0;
        };
        LongPrototype.gt = LongPrototype.greaterThan;
        LongPrototype.greaterThanOrEqual = function greaterThanOrEqual(other) {
          return this.comp(
            /* validates */
            other
          ) >= 0;
        };
        LongPrototype.gte = LongPrototype.greaterThanOrEqual;
        LongPrototype.ge = LongPrototype.greaterThanOrEqual;
        LongPrototype.compare = function compare(other) {
          if (!isLong(other)) other = fromValue(other);
          if (this.eq(other)) return 0;
          var thisNeg = this.isNegative(), otherNeg = other.isNegative();
          if (thisNeg && !otherNeg) return -1;
          if (!thisNeg && otherNeg) return 1;
          if (!this.unsigned) return this.sub(other).isNegative() ? -1 : 1;
          return other.high >>> 0 > this.high >>> 0 || other.high === this.high && other.low >>> 0 > this.low >>> 0 ? -1 : 1;
        };
        LongPrototype.comp = LongPrototype.compare;
        LongPrototype.negate = function negate() {
          if (!this.unsigned && this.eq(MIN_VALUE)) return MIN_VALUE;
          return this.not().add(ONE);
        };
        LongPrototype.neg = LongPrototype.negate;
        LongPrototype.add = function add(addend) {
          if (!isLong(addend)) addend = fromValue(addend);
          var a48 = this.high >>> 16;
          var a32 = this.high & 65535;
          var a16 = this.low >>> 16;
          var a00 = this.low & 65535;
          var b48 = addend.high >>> 16;
          var b32 = addend.high & 65535;
          var b16 = addend.low >>> 16;
          var b00 = addend.low & 65535;
          var c48 = 0, c32 = 0, c16 = 0, c00 = 0;
          c00 += a00 + b00;
          c16 += c00 >>> 16;
          c00 &= 65535;
          c16 += a16 + b16;
          c32 += c16 >>> 16;
          c16 &= 65535;
          c32 += a32 + b32;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c48 += a48 + b48;
          c48 &= 65535;
          return fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
        };
        LongPrototype.subtract = function subtract(subtrahend) {
          if (!isLong(subtrahend)) subtrahend = fromValue(subtrahend);
          return this.add(subtrahend.neg());
        };
        LongPrototype.sub = LongPrototype.subtract;
        LongPrototype.multiply = function multiply2(multiplier) {
          if (this.isZero()) return this;
          if (!isLong(multiplier)) multiplier = fromValue(multiplier);
          if (wasm) {
            var low = wasm["mul"](
              this.low,
              this.high,
              multiplier.low,
              multiplier.high
            );
            return fromBits(low, wasm["get_high"](), this.unsigned);
          }
          if (multiplier.isZero()) return this.unsigned ? UZERO : ZERO;
          if (this.eq(MIN_VALUE)) return multiplier.isOdd() ? MIN_VALUE : ZERO;
          if (multiplier.eq(MIN_VALUE)) return this.isOdd() ? MIN_VALUE : ZERO;
          if (this.isNegative()) {
            if (multiplier.isNegative()) return this.neg().mul(multiplier.neg());
            else return this.neg().mul(multiplier).neg();
          } else if (multiplier.isNegative())
            return this.mul(multiplier.neg()).neg();
          if (this.lt(TWO_PWR_24) && multiplier.lt(TWO_PWR_24))
            return fromNumber(
              this.toNumber() * multiplier.toNumber(),
              this.unsigned
            );
          var a48 = this.high >>> 16;
          var a32 = this.high & 65535;
          var a16 = this.low >>> 16;
          var a00 = this.low & 65535;
          var b48 = multiplier.high >>> 16;
          var b32 = multiplier.high & 65535;
          var b16 = multiplier.low >>> 16;
          var b00 = multiplier.low & 65535;
          var c48 = 0, c32 = 0, c16 = 0, c00 = 0;
          c00 += a00 * b00;
          c16 += c00 >>> 16;
          c00 &= 65535;
          c16 += a16 * b00;
          c32 += c16 >>> 16;
          c16 &= 65535;
          c16 += a00 * b16;
          c32 += c16 >>> 16;
          c16 &= 65535;
          c32 += a32 * b00;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c32 += a16 * b16;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c32 += a00 * b32;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c48 += a48 * b00 + a32 * b16 + a16 * b32 + a00 * b48;
          c48 &= 65535;
          return fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
        };
        LongPrototype.mul = LongPrototype.multiply;
        LongPrototype.divide = function divide(divisor) {
          if (!isLong(divisor)) divisor = fromValue(divisor);
          if (divisor.isZero()) throw Error("division by zero");
          if (wasm) {
            if (!this.unsigned && this.high === -2147483648 && divisor.low === -1 && divisor.high === -1) {
              return this;
            }
            var low = (this.unsigned ? wasm["div_u"] : wasm["div_s"])(
              this.low,
              this.high,
              divisor.low,
              divisor.high
            );
            return fromBits(low, wasm["get_high"](), this.unsigned);
          }
          if (this.isZero()) return this.unsigned ? UZERO : ZERO;
          var approx, rem, res;
          if (!this.unsigned) {
            if (this.eq(MIN_VALUE)) {
              if (divisor.eq(ONE) || divisor.eq(NEG_ONE))
                return MIN_VALUE;
              else if (divisor.eq(MIN_VALUE)) return ONE;
              else {
                var halfThis = this.shr(1);
                approx = halfThis.div(divisor).shl(1);
                if (approx.eq(ZERO)) {
                  return divisor.isNegative() ? ONE : NEG_ONE;
                } else {
                  rem = this.sub(divisor.mul(approx));
                  res = approx.add(rem.div(divisor));
                  return res;
                }
              }
            } else if (divisor.eq(MIN_VALUE)) return this.unsigned ? UZERO : ZERO;
            if (this.isNegative()) {
              if (divisor.isNegative()) return this.neg().div(divisor.neg());
              return this.neg().div(divisor).neg();
            } else if (divisor.isNegative()) return this.div(divisor.neg()).neg();
            res = ZERO;
          } else {
            if (!divisor.unsigned) divisor = divisor.toUnsigned();
            if (divisor.gt(this)) return UZERO;
            if (divisor.gt(this.shru(1)))
              return UONE;
            res = UZERO;
          }
          rem = this;
          while (rem.gte(divisor)) {
            approx = Math.max(1, Math.floor(rem.toNumber() / divisor.toNumber()));
            var log2 = Math.ceil(Math.log(approx) / Math.LN2), delta = log2 <= 48 ? 1 : pow_dbl(2, log2 - 48), approxRes = fromNumber(approx), approxRem = approxRes.mul(divisor);
            while (approxRem.isNegative() || approxRem.gt(rem)) {
              approx -= delta;
              approxRes = fromNumber(approx, this.unsigned);
              approxRem = approxRes.mul(divisor);
            }
            if (approxRes.isZero()) approxRes = ONE;
            res = res.add(approxRes);
            rem = rem.sub(approxRem);
          }
          return res;
        };
        LongPrototype.div = LongPrototype.divide;
        LongPrototype.modulo = function modulo(divisor) {
          if (!isLong(divisor)) divisor = fromValue(divisor);
          if (wasm) {
            var low = (this.unsigned ? wasm["rem_u"] : wasm["rem_s"])(
              this.low,
              this.high,
              divisor.low,
              divisor.high
            );
            return fromBits(low, wasm["get_high"](), this.unsigned);
          }
          return this.sub(this.div(divisor).mul(divisor));
        };
        LongPrototype.mod = LongPrototype.modulo;
        LongPrototype.rem = LongPrototype.modulo;
        LongPrototype.not = function not() {
          return fromBits(~this.low, ~this.high, this.unsigned);
        };
        LongPrototype.countLeadingZeros = function countLeadingZeros() {
          return this.high ? Math.clz32(this.high) : Math.clz32(this.low) + 32;
        };
        LongPrototype.clz = LongPrototype.countLeadingZeros;
        LongPrototype.countTrailingZeros = function countTrailingZeros() {
          return this.low ? ctz32(this.low) : ctz32(this.high) + 32;
        };
        LongPrototype.ctz = LongPrototype.countTrailingZeros;
        LongPrototype.and = function and(other) {
          if (!isLong(other)) other = fromValue(other);
          return fromBits(
            this.low & other.low,
            this.high & other.high,
            this.unsigned
          );
        };
        LongPrototype.or = function or(other) {
          if (!isLong(other)) other = fromValue(other);
          return fromBits(
            this.low | other.low,
            this.high | other.high,
            this.unsigned
          );
        };
        LongPrototype.xor = function xor(other) {
          if (!isLong(other)) other = fromValue(other);
          return fromBits(
            this.low ^ other.low,
            this.high ^ other.high,
            this.unsigned
          );
        };
        LongPrototype.shiftLeft = function shiftLeft(numBits) {
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          else if (numBits < 32)
            return fromBits(
              this.low << numBits,
              this.high << numBits | this.low >>> 32 - numBits,
              this.unsigned
            );
          else return fromBits(0, this.low << numBits - 32, this.unsigned);
        };
        LongPrototype.shl = LongPrototype.shiftLeft;
        LongPrototype.shiftRight = function shiftRight(numBits) {
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          else if (numBits < 32)
            return fromBits(
              this.low >>> numBits | this.high << 32 - numBits,
              this.high >> numBits,
              this.unsigned
            );
          else
            return fromBits(
              this.high >> numBits - 32,
              this.high >= 0 ? 0 : -1,
              this.unsigned
            );
        };
        LongPrototype.shr = LongPrototype.shiftRight;
        LongPrototype.shiftRightUnsigned = function shiftRightUnsigned(numBits) {
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          if (numBits < 32)
            return fromBits(
              this.low >>> numBits | this.high << 32 - numBits,
              this.high >>> numBits,
              this.unsigned
            );
          if (numBits === 32) return fromBits(this.high, 0, this.unsigned);
          return fromBits(this.high >>> numBits - 32, 0, this.unsigned);
        };
        LongPrototype.shru = LongPrototype.shiftRightUnsigned;
        LongPrototype.shr_u = LongPrototype.shiftRightUnsigned;
        LongPrototype.rotateLeft = function rotateLeft(numBits) {
          var b;
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          if (numBits === 32) return fromBits(this.high, this.low, this.unsigned);
          if (numBits < 32) {
            b = 32 - numBits;
            return fromBits(
              this.low << numBits | this.high >>> b,
              this.high << numBits | this.low >>> b,
              this.unsigned
            );
          }
          numBits -= 32;
          b = 32 - numBits;
          return fromBits(
            this.high << numBits | this.low >>> b,
            this.low << numBits | this.high >>> b,
            this.unsigned
          );
        };
        LongPrototype.rotl = LongPrototype.rotateLeft;
        LongPrototype.rotateRight = function rotateRight(numBits) {
          var b;
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          if (numBits === 32) return fromBits(this.high, this.low, this.unsigned);
          if (numBits < 32) {
            b = 32 - numBits;
            return fromBits(
              this.high << b | this.low >>> numBits,
              this.low << b | this.high >>> numBits,
              this.unsigned
            );
          }
          numBits -= 32;
          b = 32 - numBits;
          return fromBits(
            this.low << b | this.high >>> numBits,
            this.high << b | this.low >>> numBits,
            this.unsigned
          );
        };
        LongPrototype.rotr = LongPrototype.rotateRight;
        LongPrototype.toSigned = function toSigned2() {
          if (!this.unsigned) return this;
          return fromBits(this.low, this.high, false);
        };
        LongPrototype.toUnsigned = function toUnsigned() {
          if (this.unsigned) return this;
          return fromBits(this.low, this.high, true);
        };
        LongPrototype.toBytes = function toBytes(le) {
          return le ? this.toBytesLE() : this.toBytesBE();
        };
        LongPrototype.toBytesLE = function toBytesLE() {
          var hi = this.high, lo = this.low;
          return [
            lo & 255,
            lo >>> 8 & 255,
            lo >>> 16 & 255,
            lo >>> 24,
            hi & 255,
            hi >>> 8 & 255,
            hi >>> 16 & 255,
            hi >>> 24
          ];
        };
        LongPrototype.toBytesBE = function toBytesBE() {
          var hi = this.high, lo = this.low;
          return [
            hi >>> 24,
            hi >>> 16 & 255,
            hi >>> 8 & 255,
            hi & 255,
            lo >>> 24,
            lo >>> 16 & 255,
            lo >>> 8 & 255,
            lo & 255
          ];
        };
        Long.fromBytes = function fromBytes(bytes, unsigned, le) {
          return le ? Long.fromBytesLE(bytes, unsigned) : Long.fromBytesBE(bytes, unsigned);
        };
        Long.fromBytesLE = function fromBytesLE(bytes, unsigned) {
          return new Long(
            bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24,
            bytes[4] | bytes[5] << 8 | bytes[6] << 16 | bytes[7] << 24,
            unsigned
          );
        };
        Long.fromBytesBE = function fromBytesBE(bytes, unsigned) {
          return new Long(
            bytes[4] << 24 | bytes[5] << 16 | bytes[6] << 8 | bytes[7],
            bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3],
            unsigned
          );
        };
        if (typeof BigInt === "function") {
          Long.fromBigInt = function fromBigInt(value, unsigned) {
            var lowBits = Number(BigInt.asIntN(32, value));
            var highBits = Number(BigInt.asIntN(32, value >> BigInt(32)));
            return fromBits(lowBits, highBits, unsigned);
          };
          Long.fromValue = function fromValueWithBigInt(value, unsigned) {
            if (typeof value === "bigint") return Long.fromBigInt(value, unsigned);
            return fromValue(value, unsigned);
          };
          LongPrototype.toBigInt = function toBigInt2() {
            var lowBigInt = BigInt(this.low >>> 0);
            var highBigInt = BigInt(this.unsigned ? this.high >>> 0 : this.high);
            return highBigInt << BigInt(32) | lowBigInt;
          };
        }
        var _default = _exports.default = Long;
      }
    );
  }
});

// node_modules/protobufjs/src/util/minimal.js
var require_minimal = __commonJS({
  "node_modules/protobufjs/src/util/minimal.js"(exports2) {
    "use strict";
    var util = exports2;
    util.asPromise = require_aspromise();
    util.base64 = require_base64();
    util.EventEmitter = require_eventemitter();
    util.float = require_float();
    util.utf8 = require_utf8();
    util.pool = require_pool();
    util.LongBits = require_longbits();
    function isUnsafeProperty(key) {
      return key === "__proto__" || key === "prototype" || key === "constructor";
    }
    util.isUnsafeProperty = isUnsafeProperty;
    util.isNode = Boolean(typeof global !== "undefined" && global && global.process && global.process.versions && global.process.versions.node);
    util.global = util.isNode && global || typeof window !== "undefined" && window || typeof self !== "undefined" && self || typeof globalThis !== "undefined" && globalThis || exports2;
    util.emptyArray = Object.freeze ? Object.freeze([]) : (
      /* istanbul ignore next */
      []
    );
    util.emptyObject = Object.freeze ? Object.freeze({}) : (
      /* istanbul ignore next */
      {}
    );
    util.isInteger = Number.isInteger || /* istanbul ignore next */
    function isInteger(value) {
      return typeof value === "number" && isFinite(value) && Math.floor(value) === value;
    };
    util.isString = function isString(value) {
      return typeof value === "string" || value instanceof String;
    };
    util.isObject = function isObject2(value) {
      return value && typeof value === "object";
    };
    util.isset = /**
     * Checks if a property on a message is considered to be present.
     * @param {Object} obj Plain object or message instance
     * @param {string} prop Property name
     * @returns {boolean} `true` if considered to be present, otherwise `false`
     */
    util.isSet = function isSet(obj, prop) {
      var value = obj[prop];
      if (value != null && Object.hasOwnProperty.call(obj, prop))
        return typeof value !== "object" || (Array.isArray(value) ? value.length : Object.keys(value).length) > 0;
      return false;
    };
    util.Buffer = (function() {
      try {
        var Buffer3 = util.global.Buffer;
        return Buffer3.prototype.utf8Write || util.isNode ? Buffer3 : (
          /* istanbul ignore next */
          null
        );
      } catch (e) {
        return null;
      }
    })();
    util.newBuffer = function newBuffer(sizeOrArray) {
      var Buffer3 = util.Buffer;
      return typeof sizeOrArray === "number" ? Buffer3 ? Buffer3.allocUnsafe(sizeOrArray) : new Uint8Array(sizeOrArray) : Buffer3 ? Buffer3.from(sizeOrArray) : new Uint8Array(sizeOrArray);
    };
    util.rawField = function rawField(id, wireType, data) {
      var out = [], tag = id << 3 | wireType;
      tag >>>= 0;
      while (tag > 127) {
        out.push(tag & 127 | 128);
        tag >>>= 7;
      }
      out.push(tag);
      for (var i = 0; i < data.length; ++i)
        out.push(data[i]);
      return util.newBuffer(out);
    };
    util.Array = Uint8Array;
    util.Long = /* istanbul ignore next */
    util.global.dcodeIO && /* istanbul ignore next */
    util.global.dcodeIO.Long || /* istanbul ignore next */
    util.global.Long || (function() {
      try {
        var Long = require_umd();
        return Long && Long.isLong ? Long : null;
      } catch (e) {
        return null;
      }
    })();
    util.key2Re = /^(?:true|false|0|1)$/;
    util.key32Re = /^-?(?:0|[1-9][0-9]*)$/;
    util.key64Re = /^(?:[\x00-\xff]{8}|-?(?:0|[1-9][0-9]*))$/;
    util.longToHash = function longToHash(value) {
      return value ? util.LongBits.from(value).toHash() : util.LongBits.zeroHash;
    };
    util.longFromHash = function longFromHash(hash, unsigned) {
      var bits = util.LongBits.fromHash(hash);
      if (util.Long)
        return util.Long.fromBits(bits.lo, bits.hi, unsigned);
      return bits.toNumber(Boolean(unsigned));
    };
    util.longFromKey = function longFromKey(key, unsigned) {
      return util.key64Re.test(key) && !util.key32Re.test(key) ? util.longFromHash(key, unsigned) : key;
    };
    util.boolFromKey = function boolFromKey(key) {
      return key === "true" || key === "1";
    };
    function merge(dst) {
      var ifNotSet = typeof arguments[arguments.length - 1] === "boolean", limit = ifNotSet ? arguments.length - 1 : arguments.length;
      ifNotSet = ifNotSet && arguments[arguments.length - 1];
      for (var a = 1; a < limit; ++a) {
        var src = arguments[a];
        if (!src)
          continue;
        for (var keys = Object.keys(src), i = 0; i < keys.length; ++i)
          if (!isUnsafeProperty(keys[i]) && (!ifNotSet || !Object.prototype.hasOwnProperty.call(dst, keys[i]) || dst[keys[i]] === void 0))
            dst[keys[i]] = src[keys[i]];
      }
      return dst;
    }
    util.merge = merge;
    util.nestingLimit = 32;
    util.recursionLimit = 100;
    util.makeProp = function makeProp(obj, key, enumerable) {
      if (Object.prototype.hasOwnProperty.call(obj, key))
        return;
      Object.defineProperty(obj, key, {
        enumerable: enumerable === void 0 ? true : enumerable,
        configurable: true,
        writable: true
      });
    };
    util.lcFirst = function lcFirst(str) {
      return str.charAt(0).toLowerCase() + str.substring(1);
    };
    function newError(name) {
      function CustomError(message, properties) {
        if (!(this instanceof CustomError))
          return new CustomError(message, properties);
        Object.defineProperty(this, "message", { get: function() {
          return message;
        } });
        if (Error.captureStackTrace)
          Error.captureStackTrace(this, CustomError);
        else
          Object.defineProperty(this, "stack", { value: new Error().stack || "" });
        if (properties)
          merge(this, properties);
      }
      CustomError.prototype = Object.create(Error.prototype, {
        constructor: {
          value: CustomError,
          writable: true,
          enumerable: false,
          configurable: true
        },
        name: {
          get: function get() {
            return name;
          },
          set: void 0,
          enumerable: false,
          // configurable: false would accurately preserve the behavior of
          // the original, but I'm guessing that was not intentional.
          // For an actual error subclass, this property would
          // be configurable.
          configurable: true
        },
        toString: {
          value: function value() {
            return this.name + ": " + this.message;
          },
          writable: true,
          enumerable: false,
          configurable: true
        }
      });
      return CustomError;
    }
    util.newError = newError;
    util.ProtocolError = newError("ProtocolError");
    util.oneOfGetter = function getOneOf(fieldNames) {
      var fieldMap = {};
      for (var i = 0; i < fieldNames.length; ++i)
        fieldMap[fieldNames[i]] = 1;
      return function() {
        for (var keys = Object.keys(this), i2 = keys.length - 1; i2 > -1; --i2)
          if (fieldMap[keys[i2]] === 1 && this[keys[i2]] !== void 0 && this[keys[i2]] !== null)
            return keys[i2];
      };
    };
    util.oneOfSetter = function setOneOf(fieldNames) {
      return function(name) {
        for (var i = 0; i < fieldNames.length; ++i)
          if (fieldNames[i] !== name)
            delete this[fieldNames[i]];
      };
    };
    util.toJSONOptions = {
      longs: String,
      enums: String,
      bytes: String,
      json: true
    };
  }
});

// node_modules/protobufjs/src/writer.js
var require_writer = __commonJS({
  "node_modules/protobufjs/src/writer.js"(exports2, module2) {
    "use strict";
    module2.exports = Writer;
    var util = require_minimal();
    var BufferWriter;
    var LongBits = util.LongBits;
    var base64 = util.base64;
    var utf8 = util.utf8;
    function Writer() {
      this.pos = 0;
      this.buf = this.constructor.alloc(Writer.initialBufferSize);
      this.view = null;
      this.states = null;
    }
    Writer.initialBufferSize = 128;
    Object.defineProperty(Writer.prototype, "len", {
      configurable: true,
      enumerable: true,
      get: function get_len() {
        return this.pos;
      }
    });
    var create = function create2() {
      return util.Buffer ? function create_buffer_setup() {
        return (Writer.create = function create_buffer() {
          return new BufferWriter();
        })();
      } : function create_array() {
        return new Writer();
      };
    };
    Writer.create = create();
    Writer.alloc = function alloc(size) {
      return new Uint8Array(size);
    };
    Writer.alloc = util.pool(Writer.alloc, Uint8Array.prototype.subarray);
    function sizeVarint32(value) {
      return value < 128 ? 1 : value < 16384 ? 2 : value < 2097152 ? 3 : value < 268435456 ? 4 : 5;
    }
    Writer.prototype._reserve = function _reserve(n) {
      var need = this.pos + n;
      if (need > this.buf.length) {
        var size = this.buf.length << 1;
        if (size < need)
          size = need;
        var buf = this.constructor.alloc(size);
        buf.set(this.buf.subarray(0, this.pos), 0);
        this.buf = buf;
        this.view = null;
      }
    };
    function writeStringAscii(val, buf, pos) {
      for (var i = 0; i < val.length; )
        buf[pos++] = val.charCodeAt(i++);
    }
    function writeVarint32(val, buf, pos) {
      while (val > 127) {
        buf[pos++] = val & 127 | 128;
        val >>>= 7;
      }
      buf[pos] = val;
      return pos + 1;
    }
    Writer.prototype.uint32 = function write_uint32(value) {
      value = value >>> 0;
      this._reserve(5);
      var pos = this.pos;
      this.pos = writeVarint32(value, this.buf, pos);
      return this;
    };
    Writer.prototype.int32 = function write_int32(value) {
      if ((value |= 0) < 0) {
        this._reserve(10);
        writeVarint64(LongBits.fromNumber(value), this.buf, this.pos);
        this.pos += 10;
        return this;
      }
      return this.uint32(value);
    };
    Writer.prototype.sint32 = function write_sint32(value) {
      return this.uint32((value << 1 ^ value >> 31) >>> 0);
    };
    function writeVarint64(val, buf, pos) {
      var lo = val.lo, hi = val.hi;
      while (hi) {
        buf[pos++] = lo & 127 | 128;
        lo = (lo >>> 7 | hi << 25) >>> 0;
        hi >>>= 7;
      }
      while (lo > 127) {
        buf[pos++] = lo & 127 | 128;
        lo = lo >>> 7;
      }
      buf[pos] = lo;
      return pos + 1;
    }
    Writer.prototype.uint64 = function write_uint64(value) {
      var bits = LongBits.from(value);
      this._reserve(10);
      var pos = this.pos;
      this.pos = writeVarint64(bits, this.buf, pos);
      return this;
    };
    Writer.prototype.int64 = Writer.prototype.uint64;
    Writer.prototype.sint64 = function write_sint64(value) {
      var bits = LongBits.from(value).zzEncode();
      this._reserve(10);
      var pos = this.pos;
      this.pos = writeVarint64(bits, this.buf, pos);
      return this;
    };
    Writer.prototype.bool = function write_bool(value) {
      this._reserve(1);
      this.buf[this.pos++] = value ? 1 : 0;
      return this;
    };
    function writeFixed32(val, buf, pos) {
      buf[pos] = val & 255;
      buf[pos + 1] = val >>> 8 & 255;
      buf[pos + 2] = val >>> 16 & 255;
      buf[pos + 3] = val >>> 24;
    }
    Writer.prototype.fixed32 = function write_fixed32(value) {
      this._reserve(4);
      writeFixed32(value >>> 0, this.buf, this.pos);
      this.pos += 4;
      return this;
    };
    Writer.prototype.sfixed32 = Writer.prototype.fixed32;
    Writer.prototype.fixed64 = function write_fixed64(value) {
      var bits = LongBits.from(value);
      this._reserve(8);
      writeFixed32(bits.lo, this.buf, this.pos);
      writeFixed32(bits.hi, this.buf, this.pos + 4);
      this.pos += 8;
      return this;
    };
    Writer.prototype.sfixed64 = Writer.prototype.fixed64;
    Writer.prototype.float = function write_float(value) {
      this._reserve(4);
      util.float.writeFloatLE(value, this.buf, this.pos);
      this.pos += 4;
      return this;
    };
    Writer.prototype.double = function write_double(value) {
      this._reserve(8);
      util.float.writeDoubleLE(value, this.buf, this.pos);
      this.pos += 8;
      return this;
    };
    Writer.prototype.bytes = function write_bytes(value) {
      var len = value.length >>> 0;
      if (!len) {
        this._reserve(1);
        this.buf[this.pos++] = 0;
        return this;
      }
      if (util.isString(value)) {
        var buf = Writer.alloc(len = base64.length(value));
        base64.decode(value, buf, 0);
        value = buf;
      }
      this.uint32(len);
      this._reserve(len);
      this.buf.set(value, this.pos);
      this.pos += len;
      return this;
    };
    Writer.prototype.raw = function write_raw(value) {
      var len = value.length >>> 0;
      if (!len)
        return this;
      this._reserve(len);
      this.buf.set(value, this.pos);
      this.pos += len;
      return this;
    };
    Writer.prototype._delim = function _delim(pos, len) {
      var n = sizeVarint32(len);
      if (n > 1)
        this.buf.copyWithin(pos + n, pos + 1, pos + 1 + len);
      writeVarint32(len, this.buf, pos);
      this.pos = pos + n + len;
      return this;
    };
    Writer.prototype.string = function write_string(value) {
      var n = value.length;
      if (!n) {
        this._reserve(1);
        this.buf[this.pos++] = 0;
        return this;
      }
      if (n < 128) {
        this._reserve(n * 3 + 5);
        var lenPos = this.pos;
        return this._delim(lenPos, utf8.write(value, this.buf, lenPos + 1));
      }
      var len = utf8.length(value);
      this.uint32(len);
      this._reserve(len);
      if (len === value.length)
        writeStringAscii(value, this.buf, this.pos);
      else
        utf8.write(value, this.buf, this.pos);
      this.pos += len;
      return this;
    };
    Writer.prototype.uint32s = function write_uint32s(value) {
      var n = value.length;
      this._reserve(n * 5 + 5);
      var buf = this.buf, lenPos = this.pos, p = lenPos + 1;
      for (var i = 0; i < n; ++i)
        p = writeVarint32(value[i] >>> 0, buf, p);
      return this._delim(lenPos, p - lenPos - 1);
    };
    Writer.prototype.int32s = function write_int32s(value) {
      var n = value.length;
      this._reserve(n * 10 + 5);
      var buf = this.buf, lenPos = this.pos, pos = lenPos + 1, val;
      for (var i = 0; i < n; ++i) {
        if ((val = value[i] | 0) < 0) {
          pos = writeVarint64(LongBits.fromNumber(val), buf, pos);
        } else {
          pos = writeVarint32(val, buf, pos);
        }
      }
      return this._delim(lenPos, pos - lenPos - 1);
    };
    Writer.prototype.sint32s = function write_sint32s(value) {
      var n = value.length;
      this._reserve(n * 5 + 5);
      var buf = this.buf, lenPos = this.pos, pos = lenPos + 1;
      for (var i = 0; i < n; ++i)
        pos = writeVarint32((value[i] << 1 ^ value[i] >> 31) >>> 0, buf, pos);
      return this._delim(lenPos, pos - lenPos - 1);
    };
    Writer.prototype.uint64s = function write_uint64s(value) {
      var n = value.length;
      this._reserve(n * 10 + 5);
      var buf = this.buf, lenPos = this.pos, pos = lenPos + 1;
      for (var i = 0; i < n; ++i) {
        pos = writeVarint64(LongBits.from(value[i]), buf, pos);
      }
      return this._delim(lenPos, pos - lenPos - 1);
    };
    Writer.prototype.int64s = Writer.prototype.uint64s;
    Writer.prototype.sint64s = function write_sint64s(value) {
      var n = value.length;
      this._reserve(n * 10 + 5);
      var buf = this.buf, lenPos = this.pos, pos = lenPos + 1;
      for (var i = 0; i < n; ++i) {
        pos = writeVarint64(LongBits.from(value[i]).zzEncode(), buf, pos);
      }
      return this._delim(lenPos, pos - lenPos - 1);
    };
    Writer.prototype.bools = function write_bools(value) {
      var n = value.length;
      this.uint32(n);
      this._reserve(n);
      var buf = this.buf, p = this.pos;
      for (var i = 0; i < n; ++i)
        buf[p++] = value[i] ? 1 : 0;
      this.pos += n;
      return this;
    };
    var VIEW_THRESHOLD_FLOAT = 16;
    var VIEW_THRESHOLD_INT = 128;
    function getLazyView(writer, count, threshold) {
      var view = writer.view;
      if (view || count < threshold)
        return view;
      var buf = writer.buf;
      return writer.view = new DataView(buf.buffer, buf.byteOffset, buf.byteLength);
    }
    Writer.prototype.fixed32s = function write_fixed32s(value) {
      var n = value.length, bytes = n * 4;
      this.uint32(bytes);
      this._reserve(bytes);
      var p = this.pos, i, dv = getLazyView(this, n, VIEW_THRESHOLD_INT);
      if (dv)
        for (i = 0; i < n; ++i) {
          dv.setUint32(p, value[i] >>> 0, true);
          p += 4;
        }
      else {
        var buf = this.buf;
        for (i = 0; i < n; ++i) {
          writeFixed32(value[i] >>> 0, buf, p);
          p += 4;
        }
      }
      this.pos += bytes;
      return this;
    };
    Writer.prototype.sfixed32s = Writer.prototype.fixed32s;
    Writer.prototype.fixed64s = function write_fixed64s(value) {
      var n = value.length, bytes = n * 8;
      this.uint32(bytes);
      this._reserve(bytes);
      var p = this.pos, i, bits, dv = getLazyView(this, n, VIEW_THRESHOLD_INT);
      if (dv)
        for (i = 0; i < n; ++i) {
          bits = LongBits.from(value[i]);
          dv.setUint32(p, bits.lo, true);
          dv.setUint32(p + 4, bits.hi, true);
          p += 8;
        }
      else {
        var buf = this.buf;
        for (i = 0; i < n; ++i) {
          bits = LongBits.from(value[i]);
          writeFixed32(bits.lo, buf, p);
          writeFixed32(bits.hi, buf, p + 4);
          p += 8;
        }
      }
      this.pos += bytes;
      return this;
    };
    Writer.prototype.sfixed64s = Writer.prototype.fixed64s;
    Writer.prototype.floats = function write_floats(value) {
      var n = value.length, bytes = n * 4;
      this.uint32(bytes);
      this._reserve(bytes);
      var p = this.pos, i, dv = getLazyView(this, n, VIEW_THRESHOLD_FLOAT);
      if (dv)
        for (i = 0; i < n; ++i) {
          dv.setFloat32(p, value[i], true);
          p += 4;
        }
      else {
        var buf = this.buf;
        for (i = 0; i < n; ++i) {
          util.float.writeFloatLE(value[i], buf, p);
          p += 4;
        }
      }
      this.pos += bytes;
      return this;
    };
    Writer.prototype.doubles = function write_doubles(value) {
      var n = value.length, bytes = n * 8;
      this.uint32(bytes);
      this._reserve(bytes);
      var p = this.pos, i, dv = getLazyView(this, n, VIEW_THRESHOLD_FLOAT);
      if (dv)
        for (i = 0; i < n; ++i) {
          dv.setFloat64(p, value[i], true);
          p += 8;
        }
      else {
        var buf = this.buf;
        for (i = 0; i < n; ++i) {
          util.float.writeDoubleLE(value[i], buf, p);
          p += 8;
        }
      }
      this.pos += bytes;
      return this;
    };
    Writer.prototype.fork = function fork() {
      this._reserve(1);
      (this.states || (this.states = [])).push(this.pos);
      this.pos += 1;
      return this;
    };
    Writer.prototype.reset = function reset() {
      var states = this.states;
      if (states && states.length) {
        this.pos = states.pop();
      } else {
        this.pos = 0;
      }
      return this;
    };
    Writer.prototype.ldelim = function ldelim() {
      var states = this.states, len, vlen;
      if (states && states.length) {
        var lenPos = states.pop();
        len = this.pos - lenPos - 1;
        vlen = sizeVarint32(len);
        if (vlen > 1) {
          this._reserve(vlen - 1);
          this.buf.copyWithin(lenPos + vlen, lenPos + 1, lenPos + 1 + len);
          this.pos += vlen - 1;
          writeVarint32(len, this.buf, lenPos);
        } else {
          this.buf[lenPos] = len;
        }
      } else {
        len = this.pos;
        vlen = sizeVarint32(len);
        this._reserve(vlen);
        this.buf.copyWithin(vlen, 0, len);
        writeVarint32(len, this.buf, 0);
        this.pos += vlen;
      }
      return this;
    };
    Writer.prototype.finish = function finish(shared) {
      if (shared)
        return this.buf.subarray(0, this.pos);
      var buf = this.constructor.alloc(this.pos);
      buf.set(this.buf.subarray(0, this.pos), 0);
      return buf;
    };
    Writer.prototype.finishInto = function finishInto(buf, offset) {
      if (offset === void 0)
        offset = 0;
      buf.set(this.buf.subarray(0, this.pos), offset);
      return buf;
    };
    Writer._configure = function(BufferWriter_) {
      BufferWriter = BufferWriter_;
      Writer.create = create();
      BufferWriter._configure();
    };
  }
});

// node_modules/protobufjs/src/writer_buffer.js
var require_writer_buffer = __commonJS({
  "node_modules/protobufjs/src/writer_buffer.js"(exports2, module2) {
    "use strict";
    module2.exports = BufferWriter;
    var Writer = require_writer();
    BufferWriter.prototype = Object.create(Writer.prototype, {
      constructor: {
        value: BufferWriter,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    var util = require_minimal();
    function BufferWriter() {
      Writer.call(this);
    }
    var writeStringBuffer;
    BufferWriter._configure = function() {
      BufferWriter.alloc = util.Buffer && util.Buffer.allocUnsafe;
      writeStringBuffer = util.Buffer && util.Buffer.prototype.utf8Write ? function writeStringBuffer_utf8Write(val, buf, pos) {
        return buf.utf8Write(val, pos);
      } : function writeStringBuffer_write(val, buf, pos) {
        return buf.write(val, pos);
      };
    };
    BufferWriter.prototype.bytes = function write_bytes_buffer(value) {
      if (util.isString(value))
        value = util.Buffer.from(value, "base64");
      var len = value.length >>> 0;
      this.uint32(len);
      if (len) {
        this._reserve(len);
        this.buf.set(value, this.pos);
        this.pos += len;
      }
      return this;
    };
    BufferWriter.prototype.string = function write_string_buffer(value) {
      var n = value.length;
      if (!n) {
        this._reserve(1);
        this.buf[this.pos++] = 0;
        return this;
      }
      if (n < 128) {
        this._reserve(n * 3 + 5);
        var pos = this.pos, buf = this.buf;
        return this._delim(
          pos,
          n < 40 ? util.utf8.write(value, buf, pos + 1) : writeStringBuffer(value, buf, pos + 1)
        );
      }
      var len = util.Buffer.byteLength(value);
      this.uint32(len);
      this._reserve(len);
      writeStringBuffer(value, this.buf, this.pos);
      this.pos += len;
      return this;
    };
    BufferWriter._configure();
  }
});

// node_modules/protobufjs/src/reader.js
var require_reader = __commonJS({
  "node_modules/protobufjs/src/reader.js"(exports2, module2) {
    "use strict";
    module2.exports = Reader;
    var util = require_minimal();
    var BufferReader;
    var LongBits = util.LongBits;
    var utf8 = util.utf8;
    function indexOutOfRange(reader, writeLength) {
      return RangeError("index out of range: " + reader.pos + " + " + (writeLength || 1) + " > " + reader.len);
    }
    function Reader(buffer) {
      this.buf = buffer;
      this.pos = 0;
      this.len = buffer.length;
      this.view = null;
      this.discardUnknown = Reader.discardUnknown;
    }
    function create_array(buffer) {
      if (Array.isArray(buffer))
        buffer = new Uint8Array(buffer);
      if (buffer instanceof Uint8Array)
        return new Reader(buffer);
      throw Error("illegal buffer");
    }
    var create = function create2() {
      return util.Buffer ? function create_buffer_setup(buffer) {
        return (Reader.create = function create_buffer(buffer2) {
          return util.Buffer.isBuffer(buffer2) ? new BufferReader(buffer2) : create_array(buffer2);
        })(buffer);
      } : create_array;
    };
    Reader.create = create();
    Reader.prototype.raw = function read_raw(start, end) {
      return this.buf.subarray(start, end);
    };
    function readVarint32NearEnd(reader) {
      var value = 0;
      for (var i = 0; i < 4; ++i) {
        if (reader.pos >= reader.len)
          throw indexOutOfRange(reader);
        var b = reader.buf[reader.pos++];
        value = (value | (b & 127) << i * 7) >>> 0;
        if (b < 128)
          return value;
      }
      throw indexOutOfRange(reader);
    }
    Reader.prototype.uint32 = function read_uint32() {
      if (this.len - this.pos < 5) {
        if (this.pos >= this.len)
          throw indexOutOfRange(this);
        if (this.buf[this.pos] >= 128)
          return readVarint32NearEnd(this);
      }
      var buf = this.buf, pos = this.pos, value = (buf[pos] & 127) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 7) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 14) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 21) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 15) << 28) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      for (var i = 0; i < 5; ++i) {
        if (pos >= this.len) {
          this.pos = pos;
          throw indexOutOfRange(this);
        }
        if (buf[pos++] < 128) {
          this.pos = pos;
          return value;
        }
      }
      this.pos = pos;
      throw Error("invalid varint encoding");
    };
    Reader.prototype.tag = function read_tag() {
      if (this.len - this.pos < 5) {
        if (this.pos >= this.len)
          throw indexOutOfRange(this);
        if (this.buf[this.pos] >= 128)
          return readVarint32NearEnd(this);
      }
      var buf = this.buf, pos = this.pos, value = (buf[pos] & 127) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 7) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 14) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 21) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 15) << 28) >>> 0;
      if (buf[pos] < 128 && (buf[pos] & 112) === 0) {
        this.pos = pos + 1;
        return value;
      }
      this.pos = pos + 1;
      throw Error("invalid tag encoding");
    };
    Reader.prototype.size = function read_size() {
      if (this.len - this.pos < 5) {
        if (this.pos >= this.len)
          throw indexOutOfRange(this);
        if (this.buf[this.pos] >= 128)
          return readVarint32NearEnd(this);
      }
      var buf = this.buf, pos = this.pos, value = (buf[pos] & 127) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 7) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 14) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      value = (value | (buf[pos] & 127) << 21) >>> 0;
      if (buf[pos++] < 128) {
        this.pos = pos;
        return value;
      }
      this.pos = pos + 1;
      if (buf[pos] > 7)
        throw Error("invalid length encoding");
      return (value | buf[pos] << 28) >>> 0;
    };
    Reader.prototype.int32 = function read_int32() {
      return this.uint32() | 0;
    };
    Reader.prototype.sint32 = function read_sint32() {
      var value = this.uint32();
      return value >>> 1 ^ -(value & 1) | 0;
    };
    function readLongVarint() {
      var bits = new LongBits(0, 0);
      var i = 0;
      if (this.len - this.pos > 4) {
        for (; i < 4; ++i) {
          bits.lo = (bits.lo | (this.buf[this.pos] & 127) << i * 7) >>> 0;
          if (this.buf[this.pos++] < 128)
            return bits;
        }
        bits.lo = (bits.lo | (this.buf[this.pos] & 127) << 28) >>> 0;
        bits.hi = (bits.hi | (this.buf[this.pos] & 127) >> 4) >>> 0;
        if (this.buf[this.pos++] < 128)
          return bits;
        i = 0;
      } else {
        for (; i < 4; ++i) {
          if (this.pos >= this.len)
            throw indexOutOfRange(this);
          bits.lo = (bits.lo | (this.buf[this.pos] & 127) << i * 7) >>> 0;
          if (this.buf[this.pos++] < 128)
            return bits;
        }
        throw indexOutOfRange(this);
      }
      if (this.len - this.pos > 4) {
        for (; i < 5; ++i) {
          bits.hi = (bits.hi | (this.buf[this.pos] & 127) << i * 7 + 3) >>> 0;
          if (this.buf[this.pos++] < 128)
            return bits;
        }
      } else {
        for (; i < 5; ++i) {
          if (this.pos >= this.len)
            throw indexOutOfRange(this);
          bits.hi = (bits.hi | (this.buf[this.pos] & 127) << i * 7 + 3) >>> 0;
          if (this.buf[this.pos++] < 128)
            return bits;
        }
      }
      throw Error("invalid varint encoding");
    }
    Reader.prototype.bool = function read_bool() {
      var value = false, b;
      for (var i = 0; i < 10; ++i) {
        if (this.pos >= this.len)
          throw indexOutOfRange(this);
        b = this.buf[this.pos++];
        if (b & 127)
          value = true;
        if (b < 128)
          return value;
      }
      throw Error("invalid varint encoding");
    };
    function readFixed32_end(buf, end) {
      return (buf[end - 4] | buf[end - 3] << 8 | buf[end - 2] << 16 | buf[end - 1] << 24) >>> 0;
    }
    Reader.prototype.fixed32 = function read_fixed32() {
      if (this.pos + 4 > this.len)
        throw indexOutOfRange(this, 4);
      return readFixed32_end(this.buf, this.pos += 4);
    };
    Reader.prototype.sfixed32 = function read_sfixed32() {
      if (this.pos + 4 > this.len)
        throw indexOutOfRange(this, 4);
      return readFixed32_end(this.buf, this.pos += 4) | 0;
    };
    function readFixed64() {
      if (this.pos + 8 > this.len)
        throw indexOutOfRange(this, 8);
      return new LongBits(readFixed32_end(this.buf, this.pos += 4), readFixed32_end(this.buf, this.pos += 4));
    }
    Reader.prototype.float = function read_float() {
      if (this.pos + 4 > this.len)
        throw indexOutOfRange(this, 4);
      var value = util.float.readFloatLE(this.buf, this.pos);
      this.pos += 4;
      return value;
    };
    Reader.prototype.double = function read_double() {
      if (this.pos + 8 > this.len)
        throw indexOutOfRange(this, 4);
      var value = util.float.readDoubleLE(this.buf, this.pos);
      this.pos += 8;
      return value;
    };
    Reader.prototype.uint32s = function read_uint32s(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len, buf = this.buf, pos = this.pos, value;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (pos < end) {
        value = buf[pos++];
        if (value < 128)
          array.push(value);
        else {
          this.pos = pos - 1;
          array.push(this.uint32());
          pos = this.pos;
        }
      }
      this.pos = pos;
      if (pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    Reader.prototype.int32s = function read_int32s(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len, buf = this.buf, pos = this.pos, value;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (pos < end) {
        value = buf[pos++];
        if (value < 128)
          array.push(value);
        else {
          this.pos = pos - 1;
          array.push(this.int32());
          pos = this.pos;
        }
      }
      this.pos = pos;
      if (pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    Reader.prototype.sint32s = function read_sint32s(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (this.pos < end)
        array.push(this.sint32());
      if (this.pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    Reader.prototype.bools = function read_bools(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len, buf = this.buf, pos = this.pos, value;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (pos < end) {
        value = buf[pos++];
        if (value < 128)
          array.push(value !== 0);
        else {
          this.pos = pos - 1;
          array.push(this.bool());
          pos = this.pos;
        }
      }
      this.pos = pos;
      if (pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    var VIEW_THRESHOLD_FLOAT = 8;
    var VIEW_THRESHOLD_INT = 128;
    function getLazyView(reader, count, threshold) {
      var view = reader.view;
      if (view || count < threshold)
        return view;
      var buf = reader.buf;
      return reader.view = new DataView(buf.buffer, buf.byteOffset, buf.byteLength);
    }
    Reader.prototype.fixed32s = function read_fixed32s(array) {
      if (array === void 0) array = [];
      var len = this.size(), end = this.pos + len;
      if (end > this.len) throw indexOutOfRange(this, len);
      var count = len >>> 2, i = array.length, pos = this.pos;
      array.length = i + count;
      var dv = getLazyView(this, count, VIEW_THRESHOLD_INT);
      if (dv)
        for (var k = 0; k < count; ++k, pos += 4) array[i++] = dv.getUint32(pos, true);
      else {
        var buf = this.buf;
        for (var j = 0; j < count; ++j, pos += 4) array[i++] = readFixed32_end(buf, pos + 4);
      }
      this.pos = pos;
      if (pos !== end) throw indexOutOfRange(this, 4);
      return array;
    };
    Reader.prototype.sfixed32s = function read_sfixed32s(array) {
      if (array === void 0) array = [];
      var len = this.size(), end = this.pos + len;
      if (end > this.len) throw indexOutOfRange(this, len);
      var count = len >>> 2, i = array.length, pos = this.pos;
      array.length = i + count;
      var dv = getLazyView(this, count, VIEW_THRESHOLD_INT);
      if (dv)
        for (var k = 0; k < count; ++k, pos += 4) array[i++] = dv.getInt32(pos, true);
      else {
        var buf = this.buf;
        for (var j = 0; j < count; ++j, pos += 4) array[i++] = readFixed32_end(buf, pos + 4) | 0;
      }
      this.pos = pos;
      if (pos !== end) throw indexOutOfRange(this, 4);
      return array;
    };
    Reader.prototype.floats = function read_floats(array) {
      if (array === void 0) array = [];
      var len = this.size(), end = this.pos + len;
      if (end > this.len) throw indexOutOfRange(this, len);
      var count = len >>> 2, i = array.length, pos = this.pos;
      array.length = i + count;
      var dv = getLazyView(this, count, VIEW_THRESHOLD_FLOAT);
      if (dv)
        for (var k = 0; k < count; ++k, pos += 4) array[i++] = dv.getFloat32(pos, true);
      else {
        var buf = this.buf;
        for (var j = 0; j < count; ++j, pos += 4) array[i++] = util.float.readFloatLE(buf, pos);
      }
      this.pos = pos;
      if (pos !== end) throw indexOutOfRange(this, 4);
      return array;
    };
    Reader.prototype.doubles = function read_doubles(array) {
      if (array === void 0) array = [];
      var len = this.size(), end = this.pos + len;
      if (end > this.len) throw indexOutOfRange(this, len);
      var count = len >>> 3, i = array.length, pos = this.pos;
      array.length = i + count;
      var dv = getLazyView(this, count, VIEW_THRESHOLD_FLOAT);
      if (dv)
        for (var k = 0; k < count; ++k, pos += 8) array[i++] = dv.getFloat64(pos, true);
      else {
        var buf = this.buf;
        for (var j = 0; j < count; ++j, pos += 8) array[i++] = util.float.readDoubleLE(buf, pos);
      }
      this.pos = pos;
      if (pos !== end) throw indexOutOfRange(this, 8);
      return array;
    };
    Reader.prototype.uint64s = function read_uint64s(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (this.pos < end)
        array.push(this.uint64());
      if (this.pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    Reader.prototype.int64s = function read_int64s(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (this.pos < end)
        array.push(this.int64());
      if (this.pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    Reader.prototype.sint64s = function read_sint64s(array) {
      if (array === void 0) array = [];
      var end = this.size() + this.pos, len = this.len;
      if (end > len) throw indexOutOfRange(this, end - this.pos);
      this.len = end;
      while (this.pos < end)
        array.push(this.sint64());
      if (this.pos !== end) throw RangeError("index out of range");
      this.len = len;
      return array;
    };
    Reader.prototype.fixed64s = function read_fixed64s(array) {
      if (array === void 0) array = [];
      var len = this.size(), end = this.pos + len, i = array.length;
      if (end > this.len) throw indexOutOfRange(this, len);
      var count = len >>> 3;
      array.length = i + count;
      for (var j = 0; j < count; ++j)
        array[i++] = this.fixed64();
      if (this.pos !== end) throw indexOutOfRange(this, 8);
      return array;
    };
    Reader.prototype.sfixed64s = function read_sfixed64s(array) {
      if (array === void 0) array = [];
      var len = this.size(), end = this.pos + len, i = array.length;
      if (end > this.len) throw indexOutOfRange(this, len);
      var count = len >>> 3;
      array.length = i + count;
      for (var j = 0; j < count; ++j)
        array[i++] = this.sfixed64();
      if (this.pos !== end) throw indexOutOfRange(this, 8);
      return array;
    };
    Reader.prototype.bytes = function read_bytes() {
      var length = this.size(), start = this.pos, end = this.pos + length;
      if (end > this.len)
        throw indexOutOfRange(this, length);
      this.pos = end;
      return this.raw(start, end);
    };
    Reader.prototype.string = function read_string() {
      var length = this.size(), start = this.pos, end = this.pos + length;
      if (end > this.len)
        throw indexOutOfRange(this, length);
      this.pos = end;
      return utf8.read(this.buf, start, end);
    };
    Reader.prototype.stringVerify = function read_string_verify() {
      var length = this.size(), start = this.pos, end = this.pos + length;
      if (end > this.len)
        throw indexOutOfRange(this, length);
      this.pos = end;
      return utf8.readStrict(this.buf, start, end);
    };
    Reader.prototype.skip = function skip(length) {
      if (typeof length === "number") {
        if (this.pos + length > this.len)
          throw indexOutOfRange(this, length);
        this.pos += length;
      } else {
        do {
          if (this.pos >= this.len)
            throw indexOutOfRange(this);
        } while (this.buf[this.pos++] & 128);
      }
      return this;
    };
    Reader.recursionLimit = util.recursionLimit;
    Reader.discardUnknown = true;
    Reader.prototype.skipType = function(wireType, depth, fieldNumber) {
      if (depth === void 0) depth = 0;
      if (depth > Reader.recursionLimit)
        throw Error("max depth exceeded");
      if (fieldNumber === 0)
        throw Error("illegal tag: field number 0");
      switch (wireType) {
        case 0:
          this.skip();
          break;
        case 1:
          this.skip(8);
          break;
        case 2:
          this.skip(this.size());
          break;
        case 3:
          while (true) {
            var tag = this.tag();
            var nestedField = tag >>> 3;
            wireType = tag & 7;
            if (!nestedField)
              throw Error("illegal tag: field number 0");
            if (wireType === 4) {
              if (fieldNumber !== void 0 && nestedField !== fieldNumber)
                throw Error("invalid end group tag");
              break;
            }
            this.skipType(wireType, depth + 1, nestedField);
          }
          break;
        case 5:
          this.skip(4);
          break;
        /* istanbul ignore next */
        default:
          throw Error("invalid wire type " + wireType + " at offset " + this.pos);
      }
      return this;
    };
    Reader._configure = function(BufferReader_) {
      BufferReader = BufferReader_;
      Reader.create = create();
      BufferReader._configure();
      var fn = util.Long ? "toLong" : (
        /* istanbul ignore next */
        "toNumber"
      );
      util.merge(Reader.prototype, {
        int64: function read_int64() {
          return readLongVarint.call(this)[fn](false);
        },
        uint64: function read_uint64() {
          return readLongVarint.call(this)[fn](true);
        },
        sint64: function read_sint64() {
          return readLongVarint.call(this).zzDecode()[fn](false);
        },
        fixed64: function read_fixed64() {
          return readFixed64.call(this)[fn](true);
        },
        sfixed64: function read_sfixed64() {
          return readFixed64.call(this)[fn](false);
        }
      });
    };
  }
});

// node_modules/protobufjs/src/reader_buffer.js
var require_reader_buffer = __commonJS({
  "node_modules/protobufjs/src/reader_buffer.js"(exports2, module2) {
    "use strict";
    module2.exports = BufferReader;
    var Reader = require_reader();
    BufferReader.prototype = Object.create(Reader.prototype, {
      constructor: {
        value: BufferReader,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    var util = require_minimal();
    function BufferReader(buffer) {
      Reader.call(this, buffer);
    }
    BufferReader._configure = function() {
      if (util.Buffer)
        BufferReader.prototype._slice = util.Buffer.prototype.slice;
    };
    BufferReader.prototype.raw = function read_raw_buffer(start, end) {
      return this._slice.call(this.buf, start, end);
    };
    BufferReader.prototype.string = function read_string_buffer() {
      var len = this.size(), start = this.pos, end = this.pos + len;
      if (end > this.len)
        throw RangeError("index out of range: " + this.pos + " + " + len + " > " + this.len);
      this.pos = end;
      return this.buf.utf8Slice ? this.buf.utf8Slice(start, end) : this.buf.toString("utf-8", start, end);
    };
    BufferReader._configure();
  }
});

// node_modules/protobufjs/src/rpc/service.js
var require_service = __commonJS({
  "node_modules/protobufjs/src/rpc/service.js"(exports2, module2) {
    "use strict";
    module2.exports = Service;
    var util = require_minimal();
    Service.prototype = Object.create(util.EventEmitter.prototype, {
      constructor: {
        value: Service,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    function Service(rpcImpl, requestDelimited, responseDelimited) {
      if (typeof rpcImpl !== "function")
        throw TypeError("rpcImpl must be a function");
      util.EventEmitter.call(this);
      this.rpcImpl = rpcImpl;
      this.requestDelimited = Boolean(requestDelimited);
      this.responseDelimited = Boolean(responseDelimited);
    }
    Service.prototype.rpcCall = function rpcCall(method, requestCtor, responseCtor, request, callback) {
      if (!request)
        throw TypeError("request must be specified");
      var self2 = this;
      if (!callback)
        return util.asPromise(rpcCall, self2, method, requestCtor, responseCtor, request);
      if (!self2.rpcImpl) {
        setTimeout(function() {
          callback(Error("already ended"));
        }, 0);
        return void 0;
      }
      try {
        return self2.rpcImpl(
          method,
          requestCtor[self2.requestDelimited ? "encodeDelimited" : "encode"](request).finish(),
          function rpcCallback(err, response) {
            if (err) {
              self2.emit("error", err, method);
              return callback(err);
            }
            if (response === null) {
              self2.end(
                /* endedByRPC */
                true
              );
              return void 0;
            }
            if (!(response instanceof responseCtor)) {
              try {
                response = responseCtor[self2.responseDelimited ? "decodeDelimited" : "decode"](response);
              } catch (err2) {
                self2.emit("error", err2, method);
                return callback(err2);
              }
            }
            self2.emit("data", response, method);
            return callback(null, response);
          }
        );
      } catch (err) {
        self2.emit("error", err, method);
        setTimeout(function() {
          callback(err);
        }, 0);
        return void 0;
      }
    };
    Service.prototype.end = function end(endedByRPC) {
      if (this.rpcImpl) {
        if (!endedByRPC)
          this.rpcImpl(null, null, null);
        this.rpcImpl = null;
        this.emit("end").off();
      }
      return this;
    };
  }
});

// node_modules/protobufjs/src/rpc.js
var require_rpc = __commonJS({
  "node_modules/protobufjs/src/rpc.js"(exports2) {
    "use strict";
    var rpc = exports2;
    rpc.Service = require_service();
  }
});

// node_modules/protobufjs/src/roots.js
var require_roots = __commonJS({
  "node_modules/protobufjs/src/roots.js"(exports2, module2) {
    "use strict";
    module2.exports = /* @__PURE__ */ Object.create(null);
  }
});

// node_modules/protobufjs/src/index-minimal.js
var require_index_minimal = __commonJS({
  "node_modules/protobufjs/src/index-minimal.js"(exports2) {
    "use strict";
    exports2.build = "minimal";
    exports2.Writer = require_writer();
    exports2.BufferWriter = require_writer_buffer();
    exports2.Reader = require_reader();
    exports2.BufferReader = require_reader_buffer();
    exports2.util = require_minimal();
    exports2.rpc = require_rpc();
    exports2.roots = require_roots();
    exports2.configure = configure;
    function configure() {
      exports2.util.LongBits._configure(exports2.util.Long);
      exports2.Writer._configure(exports2.BufferWriter);
      exports2.Reader._configure(exports2.BufferReader);
    }
    configure();
  }
});

// node_modules/protobufjs/src/util/patterns.js
var require_patterns = __commonJS({
  "node_modules/protobufjs/src/util/patterns.js"(exports2) {
    "use strict";
    var patterns = exports2;
    patterns.numberRe = /^(?![eE])[0-9]*(?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?$/;
    patterns.typeRefRe = /^(?:\.?[a-zA-Z_][a-zA-Z_0-9]*)(?:\.[a-zA-Z_][a-zA-Z_0-9]*)*$/;
    patterns.reservedRe = /^(?:do|if|in|for|let|new|try|var|case|else|enum|eval|false|null|this|true|void|with|break|catch|class|const|super|throw|while|yield|delete|export|import|public|return|static|switch|typeof|default|extends|finally|package|private|continue|debugger|function|arguments|interface|protected|implements|instanceof)$/;
  }
});

// node_modules/protobufjs/src/util/codegen.js
var require_codegen = __commonJS({
  "node_modules/protobufjs/src/util/codegen.js"(exports2, module2) {
    "use strict";
    module2.exports = codegen;
    var patterns = require_patterns();
    var reservedRe = patterns.reservedRe;
    function codegen(functionParams, functionName) {
      if (typeof functionParams === "string") {
        functionName = functionParams;
        functionParams = void 0;
      }
      var body = [];
      function Codegen(formatStringOrScope) {
        if (typeof formatStringOrScope !== "string") {
          var source = toString();
          if (codegen.verbose)
            console.log("codegen: " + source);
          source = "return " + source;
          if (formatStringOrScope) {
            var scopeKeys = Object.keys(formatStringOrScope), scopeParams = new Array(scopeKeys.length + 1), scopeValues = new Array(scopeKeys.length), scopeOffset = 0;
            while (scopeOffset < scopeKeys.length) {
              scopeParams[scopeOffset] = scopeKeys[scopeOffset];
              scopeValues[scopeOffset] = formatStringOrScope[scopeKeys[scopeOffset++]];
            }
            scopeParams[scopeOffset] = source;
            return Function.apply(null, scopeParams).apply(null, scopeValues);
          }
          return Function(source)();
        }
        var formatParams = new Array(arguments.length - 1), formatOffset = 0;
        while (formatOffset < formatParams.length)
          formatParams[formatOffset] = arguments[++formatOffset];
        formatOffset = 0;
        formatStringOrScope = formatStringOrScope.replace(/%([%dfijs])/g, function replace($0, $1) {
          var value = formatParams[formatOffset++];
          switch ($1) {
            case "d":
            case "f":
              value = Number(value);
              return Object.is(value, -0) ? "-0" : String(value);
            case "i":
              return String(Math.floor(value));
            case "j":
              return JSON.stringify(value);
            case "s":
              return String(value);
          }
          return "%";
        });
        if (formatOffset !== formatParams.length)
          throw Error("parameter count mismatch");
        body.push(formatStringOrScope);
        return Codegen;
      }
      function toString(functionNameOverride) {
        return "function " + safeFunctionName(functionNameOverride || functionName) + "(" + (functionParams && functionParams.join(",") || "") + "){\n  " + body.join("\n  ") + "\n}";
      }
      Object.defineProperty(Codegen, "toString", {
        value: toString,
        writable: true,
        enumerable: true,
        configurable: true
      });
      return Codegen;
    }
    codegen.verbose = false;
    function safeFunctionName(name) {
      if (!name)
        return "";
      name = String(name).replace(/[^\w$]/g, "");
      if (!name)
        return "";
      if (/^\d/.test(name))
        name = "_" + name;
      return reservedRe.test(name) ? name + "_" : name;
    }
  }
});

// node_modules/protobufjs/src/util/fs.js
var require_fs = __commonJS({
  "node_modules/protobufjs/src/util/fs.js"(exports2, module2) {
    "use strict";
    var fs = null;
    try {
      fs = require(
        /* webpackIgnore: true */
        "fs"
      );
      if (!fs || !fs.readFile || !fs.readFileSync)
        fs = null;
    } catch (e) {
    }
    module2.exports = fs;
  }
});

// node_modules/protobufjs/src/util/fetch.js
var require_fetch = __commonJS({
  "node_modules/protobufjs/src/util/fetch.js"(exports2, module2) {
    "use strict";
    module2.exports = fetch;
    var asPromise = require_aspromise();
    var fs = require_fs();
    function fetch(filename, options, callback) {
      if (typeof options === "function") {
        callback = options;
        options = {};
      } else if (!options)
        options = {};
      if (!callback)
        return asPromise(fetch, this, filename, options);
      if (!options.xhr && fs && fs.readFile)
        return fs.readFile(filename, function fetchReadFileCallback(err, contents) {
          return err && typeof XMLHttpRequest !== "undefined" ? fetch.xhr(filename, options, callback) : err ? callback(err) : callback(null, options.binary ? contents : contents.toString("utf8"));
        });
      return fetch.xhr(filename, options, callback);
    }
    fetch.xhr = function fetch_xhr(filename, options, callback) {
      var xhr = new XMLHttpRequest();
      xhr.onreadystatechange = function fetchOnReadyStateChange() {
        if (xhr.readyState !== 4)
          return void 0;
        if (xhr.status !== 0 && xhr.status !== 200)
          return callback(Error("status " + xhr.status));
        if (options.binary) {
          var buffer = xhr.response;
          if (!buffer) {
            buffer = [];
            for (var i = 0; i < xhr.responseText.length; ++i)
              buffer.push(xhr.responseText.charCodeAt(i) & 255);
          }
          return callback(null, typeof Uint8Array !== "undefined" ? new Uint8Array(buffer) : buffer);
        }
        return callback(null, xhr.responseText);
      };
      if (options.binary) {
        if ("overrideMimeType" in xhr)
          xhr.overrideMimeType("text/plain; charset=x-user-defined");
        xhr.responseType = "arraybuffer";
      }
      xhr.open("GET", filename);
      xhr.send();
    };
  }
});

// node_modules/protobufjs/src/util/path.js
var require_path = __commonJS({
  "node_modules/protobufjs/src/util/path.js"(exports2) {
    "use strict";
    var path7 = exports2;
    var urlRe = /^[a-zA-Z][a-zA-Z0-9+.-]+:\/\//;
    function normalizeUrl(path8) {
      if (typeof URL === "undefined" || !urlRe.test(path8))
        return null;
      try {
        return new URL(path8).href;
      } catch (e) {
        return null;
      }
    }
    function resolveUrl(originPath, includePath) {
      if (typeof URL === "undefined" || !urlRe.test(originPath) || urlRe.test(includePath))
        return null;
      try {
        return new URL(includePath, originPath).href;
      } catch (e) {
        return null;
      }
    }
    var isAbsolute2 = (
      /**
       * Tests if the specified path is absolute.
       * @param {string} path Path to test
       * @returns {boolean} `true` if path is absolute
       */
      path7.isAbsolute = function isAbsolute3(path8) {
        return /^(?:\/|\w+:|\\\\\w+)/.test(path8);
      }
    );
    var normalize2 = (
      /**
       * Normalizes the specified path.
       * @param {string} path Path to normalize
       * @returns {string} Normalized path
       */
      path7.normalize = function normalize3(path8) {
        var normalizedUrl = normalizeUrl(path8);
        if (normalizedUrl)
          return normalizedUrl;
        var firstTwoCharacters = path8.substring(0, 2);
        var uncPrefix = "";
        if (firstTwoCharacters === "\\\\") {
          uncPrefix = firstTwoCharacters;
          path8 = path8.substring(2);
        }
        path8 = path8.replace(/\\/g, "/").replace(/\/{2,}/g, "/");
        var parts = path8.split("/"), absolute = isAbsolute2(path8), prefix = "";
        if (absolute)
          prefix = parts.shift() + "/";
        for (var i = 0; i < parts.length; ) {
          if (parts[i] === "..") {
            if (i > 0 && parts[i - 1] !== "..")
              parts.splice(--i, 2);
            else if (absolute)
              parts.splice(i, 1);
            else
              ++i;
          } else if (parts[i] === ".")
            parts.splice(i, 1);
          else
            ++i;
        }
        return uncPrefix + prefix + parts.join("/");
      }
    );
    path7.resolve = function resolve(originPath, includePath, alreadyNormalized) {
      var resolvedUrl = resolveUrl(originPath, includePath);
      if (resolvedUrl)
        return resolvedUrl;
      if (!alreadyNormalized)
        includePath = normalize2(includePath);
      if (isAbsolute2(includePath))
        return includePath;
      if (!alreadyNormalized)
        originPath = normalize2(originPath);
      return (originPath = originPath.replace(/(?:\/|^)[^/]+$/, "")).length ? normalize2(originPath + "/" + includePath) : includePath;
    };
  }
});

// node_modules/protobufjs/src/namespace.js
var require_namespace = __commonJS({
  "node_modules/protobufjs/src/namespace.js"(exports2, module2) {
    "use strict";
    module2.exports = Namespace;
    var ReflectionObject = require_object();
    Namespace.prototype = Object.create(ReflectionObject.prototype, {
      constructor: {
        value: Namespace,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Namespace.className = "Namespace";
    var Field2 = require_field();
    var util = require_util();
    var OneOf = require_oneof();
    var Type;
    var Service;
    var Enum;
    Namespace.fromJSON = function fromJSON(name, json, depth) {
      if (depth === void 0)
        depth = 0;
      if (depth > util.recursionLimit)
        throw Error("max depth exceeded");
      return new Namespace(name, json.options).addJSON(json.nested, depth);
    };
    function arrayToJSON(array, toJSONOptions) {
      if (!(array && array.length))
        return void 0;
      var obj = {};
      for (var i = 0; i < array.length; ++i)
        obj[array[i].name] = array[i].toJSON(toJSONOptions);
      return obj;
    }
    Namespace.arrayToJSON = arrayToJSON;
    Namespace.isReservedId = function isReservedId(reserved, id) {
      if (reserved) {
        for (var i = 0; i < reserved.length; ++i)
          if (typeof reserved[i] !== "string" && reserved[i][0] <= id && reserved[i][1] >= id)
            return true;
      }
      return false;
    };
    Namespace.isReservedName = function isReservedName(reserved, name) {
      if (reserved) {
        for (var i = 0; i < reserved.length; ++i)
          if (reserved[i] === name)
            return true;
      }
      return false;
    };
    function Namespace(name, options) {
      ReflectionObject.call(this, name, options);
      this.nested = void 0;
      this._nestedArray = null;
      this._lookupCache = /* @__PURE__ */ Object.create(null);
      this._needsRecursiveFeatureResolution = true;
      this._needsRecursiveResolve = true;
    }
    function clearCache(namespace) {
      namespace._nestedArray = null;
      namespace._lookupCache = /* @__PURE__ */ Object.create(null);
      var parent = namespace;
      while (parent = parent.parent) {
        parent._lookupCache = /* @__PURE__ */ Object.create(null);
      }
      return namespace;
    }
    Object.defineProperty(Namespace.prototype, "nestedArray", {
      get: function() {
        return this._nestedArray || (this._nestedArray = util.toArray(this.nested));
      }
    });
    Namespace.prototype.toJSON = function toJSON(toJSONOptions) {
      return util.toObject([
        "options",
        this.options,
        "nested",
        arrayToJSON(this.nestedArray, toJSONOptions)
      ]);
    };
    Namespace.prototype.addJSON = function addJSON(nestedJson, depth) {
      if (depth === void 0)
        depth = 0;
      if (depth > util.recursionLimit)
        throw Error("max depth exceeded");
      var ns = this;
      if (nestedJson) {
        for (var names = Object.keys(nestedJson), i = 0, nested; i < names.length; ++i) {
          nested = nestedJson[names[i]];
          ns.add(
            // most to least likely
            (nested.fields !== void 0 ? Type.fromJSON : nested.values !== void 0 ? Enum.fromJSON : nested.methods !== void 0 ? Service.fromJSON : nested.id !== void 0 ? Field2.fromJSON : Namespace.fromJSON)(names[i], nested, depth + 1)
          );
        }
      }
      return this;
    };
    Namespace.prototype.get = function get(name) {
      return this.nested && Object.prototype.hasOwnProperty.call(this.nested, name) ? this.nested[name] : null;
    };
    Namespace.prototype.getEnum = function getEnum(name) {
      if (this.nested && Object.prototype.hasOwnProperty.call(this.nested, name) && this.nested[name] instanceof Enum)
        return this.nested[name].values;
      throw Error("no such enum: " + name);
    };
    Namespace.prototype.add = function add(object) {
      if (!(object instanceof Field2 && object.extend !== void 0 || object instanceof Type || object instanceof OneOf || object instanceof Enum || object instanceof Service || object instanceof Namespace))
        throw TypeError("object must be a valid nested object");
      if (object.name === "__proto__")
        return this;
      if (!this.nested)
        this.nested = {};
      else {
        var prev = this.get(object.name);
        if (prev) {
          if (prev instanceof Namespace && object instanceof Namespace && !(prev instanceof Type || prev instanceof Service)) {
            var nested = prev.nestedArray;
            for (var i = 0; i < nested.length; ++i)
              object.add(nested[i]);
            this.remove(prev);
            if (!this.nested)
              this.nested = {};
            object.setOptions(prev.options, true);
          } else
            throw Error("duplicate name '" + object.name + "' in " + this);
        }
      }
      this.nested[object.name] = object;
      if (!(this instanceof Type || this instanceof Service || this instanceof Enum || this instanceof Field2)) {
        if (!object._edition) {
          object._edition = object._defaultEdition;
        }
      }
      this._needsRecursiveFeatureResolution = true;
      this._needsRecursiveResolve = true;
      var parent = this;
      while (parent = parent.parent) {
        parent._needsRecursiveFeatureResolution = true;
        parent._needsRecursiveResolve = true;
      }
      object.onAdd(this);
      return clearCache(this);
    };
    Namespace.prototype.remove = function remove(object) {
      if (!(object instanceof ReflectionObject))
        throw TypeError("object must be a ReflectionObject");
      if (object.parent !== this)
        throw Error(object + " is not a member of " + this);
      if (!util.remove(this.nested, object, object.name))
        throw Error(object + " is not a member of " + this);
      if (!Object.keys(this.nested).length)
        this.nested = void 0;
      object.onRemove(this);
      return clearCache(this);
    };
    Namespace.prototype.define = function define2(path7, json) {
      if (util.isString(path7))
        path7 = path7.split(".");
      else if (!Array.isArray(path7))
        throw TypeError("illegal path");
      if (path7 && path7.length && path7[0] === "")
        throw Error("path must be relative");
      if (path7.length > util.recursionLimit)
        throw Error("max depth exceeded");
      var ptr = this;
      while (path7.length > 0) {
        var part = path7.shift();
        if (ptr.nested && ptr.nested[part]) {
          ptr = ptr.nested[part];
          if (!(ptr instanceof Namespace))
            throw Error("path conflicts with non-namespace objects");
        } else
          ptr.add(ptr = new Namespace(part));
      }
      if (json)
        ptr.addJSON(json);
      return ptr;
    };
    Namespace.prototype.resolveAll = function resolveAll2() {
      if (!this._needsRecursiveResolve) return this;
      if (this._needsRecursiveFeatureResolution)
        this._resolveFeaturesRecursive(this._edition);
      var nested = this.nestedArray, i = 0;
      this.resolve();
      while (i < nested.length)
        if (nested[i] instanceof Namespace)
          nested[i++].resolveAll();
        else
          nested[i++].resolve();
      this._needsRecursiveResolve = false;
      return this;
    };
    Namespace.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
      if (!this._needsRecursiveFeatureResolution) return this;
      this._needsRecursiveFeatureResolution = false;
      edition = this._edition || edition;
      ReflectionObject.prototype._resolveFeaturesRecursive.call(this, edition);
      this.nestedArray.forEach((nested) => {
        nested._resolveFeaturesRecursive(edition);
      });
      return this;
    };
    Namespace.prototype.lookup = function lookup(path7, filterTypes, parentAlreadyChecked) {
      if (typeof filterTypes === "boolean") {
        parentAlreadyChecked = filterTypes;
        filterTypes = void 0;
      } else if (filterTypes && !Array.isArray(filterTypes))
        filterTypes = [filterTypes];
      if (util.isString(path7) && path7.length) {
        if (path7 === ".")
          return this.root;
        path7 = path7.split(".");
      } else if (!path7.length)
        return this;
      var flatPath = path7.join(".");
      if (path7[0] === "")
        return this.root.lookup(path7.slice(1), filterTypes);
      var found = this._lookupImpl(path7, flatPath);
      if (found && (!filterTypes || filterTypes.indexOf(found.constructor) > -1)) {
        return found;
      }
      found = this.root._fullyQualifiedObjects && this.root._fullyQualifiedObjects["." + flatPath];
      if (found && (!filterTypes || filterTypes.indexOf(found.constructor) > -1)) {
        return found;
      }
      if (parentAlreadyChecked)
        return null;
      var current2 = this;
      while (current2.parent) {
        found = current2.parent._lookupImpl(path7, flatPath);
        if (found && (!filterTypes || filterTypes.indexOf(found.constructor) > -1)) {
          return found;
        }
        current2 = current2.parent;
      }
      return null;
    };
    Namespace.prototype._lookupImpl = function lookup(path7, flatPath) {
      if (Object.prototype.hasOwnProperty.call(this._lookupCache, flatPath)) {
        return this._lookupCache[flatPath];
      }
      var found = this.get(path7[0]);
      var exact = null;
      if (found) {
        if (path7.length === 1) {
          exact = found;
        } else if (found instanceof Namespace) {
          path7 = path7.slice(1);
          exact = found._lookupImpl(path7, path7.join("."));
        }
      } else {
        for (var i = 0; i < this.nestedArray.length; ++i)
          if (this._nestedArray[i] instanceof Namespace && (found = this._nestedArray[i]._lookupImpl(path7, flatPath))) {
            exact = found;
            break;
          }
      }
      this._lookupCache[flatPath] = exact;
      return exact;
    };
    Namespace.prototype.lookupType = function lookupType(path7) {
      var found = this.lookup(path7, [Type]);
      if (!found)
        throw Error("no such type: " + path7);
      return found;
    };
    Namespace.prototype.lookupEnum = function lookupEnum(path7) {
      var found = this.lookup(path7, [Enum]);
      if (!found)
        throw Error("no such Enum '" + path7 + "' in " + this);
      return found;
    };
    Namespace.prototype.lookupTypeOrEnum = function lookupTypeOrEnum(path7) {
      var found = this.lookup(path7, [Type, Enum]);
      if (!found)
        throw Error("no such Type or Enum '" + path7 + "' in " + this);
      return found;
    };
    Namespace.prototype.lookupService = function lookupService(path7) {
      var found = this.lookup(path7, [Service]);
      if (!found)
        throw Error("no such Service '" + path7 + "' in " + this);
      return found;
    };
    Namespace._configure = function(Type_, Service_, Enum_) {
      Type = Type_;
      Service = Service_;
      Enum = Enum_;
    };
  }
});

// node_modules/protobufjs/src/mapfield.js
var require_mapfield = __commonJS({
  "node_modules/protobufjs/src/mapfield.js"(exports2, module2) {
    "use strict";
    module2.exports = MapField;
    var Field2 = require_field();
    MapField.prototype = Object.create(Field2.prototype, {
      constructor: {
        value: MapField,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    MapField.className = "MapField";
    var types = require_types();
    var util = require_util();
    function MapField(name, id, keyType, type, options, comment) {
      Field2.call(this, name, id, type, void 0, void 0, options, comment);
      if (!util.isString(keyType))
        throw TypeError("keyType must be a string");
      this.keyType = keyType;
      this.resolvedKeyType = null;
      this.map = true;
    }
    MapField.fromJSON = function fromJSON(name, json) {
      var field2 = new MapField(name, json.id, json.keyType, json.type, json.options, json.comment);
      if (json.protoName)
        field2.protoName = json.protoName;
      if (json.jsonName !== void 0)
        field2.jsonName = json.jsonName;
      else if (json.options && json.options.json_name !== void 0)
        field2.jsonName = json.options.json_name;
      return field2;
    };
    MapField.prototype.toJSON = function toJSON(toJSONOptions) {
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "keyType",
        this.keyType,
        "type",
        this.type,
        "id",
        this.id,
        "extend",
        this.extend,
        "protoName",
        this.protoName !== this.name ? this.protoName : void 0,
        "jsonName",
        this.jsonName !== util.jsonName(this.protoName || this.name) ? this.jsonName : void 0,
        "options",
        this.options,
        "comment",
        keepComments ? this.comment : void 0
      ]);
    };
    MapField.prototype.resolve = function resolve() {
      if (this.resolved)
        return this;
      if (types.mapKey[this.keyType] === void 0)
        throw Error("invalid key type: " + this.keyType);
      return Field2.prototype.resolve.call(this);
    };
    MapField.d = function decorateMapField(fieldId, fieldKeyType, fieldValueType) {
      if (typeof fieldValueType === "function")
        fieldValueType = util.decorateType(fieldValueType).name;
      else if (fieldValueType && typeof fieldValueType === "object")
        fieldValueType = util.decorateEnum(fieldValueType).name;
      return function mapFieldDecorator(prototype, fieldName) {
        util.decorateType(prototype.constructor).add(new MapField(fieldName, fieldId, fieldKeyType, fieldValueType));
      };
    };
  }
});

// node_modules/protobufjs/src/method.js
var require_method = __commonJS({
  "node_modules/protobufjs/src/method.js"(exports2, module2) {
    "use strict";
    module2.exports = Method;
    var ReflectionObject = require_object();
    Method.prototype = Object.create(ReflectionObject.prototype, {
      constructor: {
        value: Method,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Method.className = "Method";
    var util = require_util();
    function Method(name, type, requestType, responseType, requestStream, responseStream, options, comment, parsedOptions) {
      if (util.isObject(requestStream)) {
        options = requestStream;
        requestStream = responseStream = void 0;
      } else if (util.isObject(responseStream)) {
        options = responseStream;
        responseStream = void 0;
      }
      if (!(type === void 0 || util.isString(type)))
        throw TypeError("type must be a string");
      if (!util.isString(requestType))
        throw TypeError("requestType must be a string");
      if (!util.isString(responseType))
        throw TypeError("responseType must be a string");
      ReflectionObject.call(this, name, options);
      this.type = type || "rpc";
      this.requestType = requestType;
      this.requestStream = requestStream ? true : void 0;
      this.responseType = responseType;
      this.responseStream = responseStream ? true : void 0;
      this.path = "/" + this.name;
      this.resolvedRequestType = null;
      this.resolvedResponseType = null;
      this.comment = comment;
      this.parsedOptions = parsedOptions;
    }
    Method.fromJSON = function fromJSON(name, json) {
      return new Method(name, json.type, json.requestType, json.responseType, json.requestStream, json.responseStream, json.options, json.comment, json.parsedOptions);
    };
    Method.prototype.toJSON = function toJSON(toJSONOptions) {
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "type",
        this.type !== "rpc" && /* istanbul ignore next */
        this.type || void 0,
        "requestType",
        this.requestType,
        "requestStream",
        this.requestStream,
        "responseType",
        this.responseType,
        "responseStream",
        this.responseStream,
        "options",
        this.options,
        "comment",
        keepComments ? this.comment : void 0,
        "parsedOptions",
        this.parsedOptions
      ]);
    };
    Method.prototype.resolve = function resolve() {
      if (this.resolved)
        return this;
      if (this.parent) {
        var serviceName = this.parent.fullName;
        if (serviceName.charAt(0) === ".")
          serviceName = serviceName.substring(1);
        this.path = "/" + serviceName + "/" + this.name;
      } else
        this.path = "/" + this.name;
      this.resolvedRequestType = this.parent.lookupType(this.requestType);
      this.resolvedResponseType = this.parent.lookupType(this.responseType);
      return ReflectionObject.prototype.resolve.call(this);
    };
  }
});

// node_modules/protobufjs/src/service.js
var require_service2 = __commonJS({
  "node_modules/protobufjs/src/service.js"(exports2, module2) {
    "use strict";
    module2.exports = Service;
    var Namespace = require_namespace();
    Service.prototype = Object.create(Namespace.prototype, {
      constructor: {
        value: Service,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Service.className = "Service";
    var Method = require_method();
    var util = require_util();
    var rpc = require_rpc();
    function Service(name, options) {
      Namespace.call(this, name, options);
      this.methods = {};
      this._methodsArray = null;
    }
    Service.fromJSON = function fromJSON(name, json, depth) {
      if (depth === void 0)
        depth = 0;
      if (depth > util.recursionLimit)
        throw Error("max depth exceeded");
      var service = new Service(name, json.options);
      if (json.methods)
        for (var names = Object.keys(json.methods), i = 0; i < names.length; ++i)
          service.add(Method.fromJSON(names[i], json.methods[names[i]]));
      if (json.nested)
        service.addJSON(json.nested, depth);
      if (json.edition)
        service._edition = json.edition;
      service.comment = json.comment;
      service._defaultEdition = "proto3";
      return service;
    };
    Service.prototype.toJSON = function toJSON(toJSONOptions) {
      var inherited = Namespace.prototype.toJSON.call(this, toJSONOptions);
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "edition",
        this._editionToJSON(),
        "options",
        inherited && inherited.options || void 0,
        "methods",
        Namespace.arrayToJSON(this.methodsArray, toJSONOptions) || /* istanbul ignore next */
        {},
        "nested",
        inherited && inherited.nested || void 0,
        "comment",
        keepComments ? this.comment : void 0
      ]);
    };
    Object.defineProperty(Service.prototype, "methodsArray", {
      get: function() {
        return this._methodsArray || (this._methodsArray = util.toArray(this.methods));
      }
    });
    function clearCache(service) {
      service._methodsArray = null;
      return service;
    }
    Service.prototype.get = function get(name) {
      return Object.prototype.hasOwnProperty.call(this.methods, name) ? this.methods[name] : Namespace.prototype.get.call(this, name);
    };
    Service.prototype.resolveAll = function resolveAll2() {
      if (!this._needsRecursiveResolve) return this;
      Namespace.prototype.resolve.call(this);
      var methods = this.methodsArray;
      for (var i = 0; i < methods.length; ++i)
        methods[i].resolve();
      return this;
    };
    Service.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
      if (!this._needsRecursiveFeatureResolution) return this;
      edition = this._edition || edition;
      Namespace.prototype._resolveFeaturesRecursive.call(this, edition);
      this.methodsArray.forEach((method) => {
        method._resolveFeaturesRecursive(edition);
      });
      return this;
    };
    Service.prototype.add = function add(object) {
      if (this.get(object.name))
        throw Error("duplicate name '" + object.name + "' in " + this);
      if (object instanceof Method) {
        if (object.name === "__proto__")
          return this;
        this.methods[object.name] = object;
        object.parent = this;
        return clearCache(this);
      }
      return Namespace.prototype.add.call(this, object);
    };
    Service.prototype.remove = function remove(object) {
      if (object instanceof Method) {
        if (this.methods[object.name] !== object)
          throw Error(object + " is not a member of " + this);
        delete this.methods[object.name];
        object.parent = null;
        return clearCache(this);
      }
      return Namespace.prototype.remove.call(this, object);
    };
    Service.prototype.create = function create(rpcImpl, requestDelimited, responseDelimited) {
      var rpcService = new rpc.Service(rpcImpl, requestDelimited, responseDelimited);
      for (var i = 0, method; i < /* initializes */
      this.methodsArray.length; ++i) {
        var methodName = util.lcFirst((method = this._methodsArray[i]).resolve().name).replace(/[^$\w_]/g, "");
        rpcService[methodName] = /* @__PURE__ */ (function(method2, requestType, responseType) {
          return function rpcMethod(request, callback) {
            return rpc.Service.prototype.rpcCall.call(this, method2, requestType, responseType, request, callback);
          };
        })(method, method.resolvedRequestType.ctor, method.resolvedResponseType.ctor);
      }
      return rpcService;
    };
  }
});

// node_modules/protobufjs/src/message.js
var require_message = __commonJS({
  "node_modules/protobufjs/src/message.js"(exports2, module2) {
    "use strict";
    module2.exports = Message;
    var util = require_minimal();
    function Message(properties) {
      if (properties) {
        for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
          if (properties[keys[i]] != null && keys[i] !== "__proto__")
            this[keys[i]] = properties[keys[i]];
      }
    }
    Message.create = function create(properties) {
      return this.$type.create(properties);
    };
    Message.encode = function encode(message, writer) {
      return this.$type.encode(message, writer);
    };
    Message.encodeDelimited = function encodeDelimited(message, writer) {
      return this.$type.encodeDelimited(message, writer);
    };
    Message.decode = function decode(reader) {
      return this.$type.decode(reader);
    };
    Message.decodeDelimited = function decodeDelimited(reader) {
      return this.$type.decodeDelimited(reader);
    };
    Message.verify = function verify(message) {
      return this.$type.verify(message);
    };
    Message.fromObject = function fromObject(object) {
      return this.$type.fromObject(object);
    };
    Message.toObject = function toObject(message, options) {
      return this.$type.toObject(message, options);
    };
    Message.prototype.toJSON = function toJSON() {
      return this.$type.toObject(this, util.toJSONOptions);
    };
  }
});

// node_modules/protobufjs/src/decoder.js
var require_decoder = __commonJS({
  "node_modules/protobufjs/src/decoder.js"(exports2, module2) {
    "use strict";
    module2.exports = decoder2;
    var Enum = require_enum();
    var types = require_types();
    var util = require_util();
    function missing(field2) {
      return "missing required '" + field2.name + "'";
    }
    function stringMethod(field2) {
      return field2._features.utf8_validation === "VERIFY" ? "stringVerify" : "string";
    }
    function genPreserveUnknown(gen, ref) {
      return gen("if(!r.discardUnknown){")('util.makeProp(m,"$unknowns",false);')("(m.$unknowns||(m.$unknowns=[])).push(%s)", ref)("}");
    }
    function decoder2(mtype) {
      var hasMapField = false, needsValueVar = false, i = 0;
      for (; i < mtype.fieldsArray.length; ++i) {
        var pfield = mtype._fieldsArray[i];
        if (pfield.map)
          hasMapField = true;
        if (pfield.resolvedType instanceof Enum || !pfield.repeated && !pfield.map && !pfield.hasPresence)
          needsValueVar = true;
      }
      var gen = util.codegen(["r", "l", "z", "q", "g"])("if(!(r instanceof Reader))")("r=Reader.create(r)")("if(q===undefined)q=0")("if(q>Reader.recursionLimit)")('throw Error("max depth exceeded")')("var c,m" + (hasMapField ? ",k,v" : needsValueVar ? ",v" : ""))("if(l===undefined)")("c=r.len")("else{")("c=r.pos+l")("if(c>r.len)")('throw RangeError("index out of range")')("l=r.len")("r.len=c")("}")("m=g||new C")("while(r.pos<c){")("var s=r.pos")("var t=r.tag()")("if(t===z){")("z=undefined")("break")("}");
      if (mtype.fieldsArray.length) gen("var u=t&7")("switch(t>>>=3){");
      for (i = 0; i < /* initializes */
      mtype.fieldsArray.length; ++i) {
        var field2 = mtype._fieldsArray[i].resolve(), type = field2.resolvedType instanceof Enum ? "int32" : field2.type, ref = "m" + util.safeProp(field2.name), closed2 = field2.resolvedType instanceof Enum && field2.resolvedType._features.enum_type === "CLOSED";
        if (field2.map) {
          gen("case %i:{", field2.id)("if(u!==2)")("break");
          if (!closed2) gen("if(%s===util.emptyObject)", ref)("%s={}", ref);
          gen("var c2=r.size()+r.pos")("if(c2>r.len)")('throw RangeError("index out of range")')("r.len=c2");
          if (types.defaults[field2.keyType] !== void 0) gen("k=%j", types.defaults[field2.keyType]);
          else gen("k=null");
          if (types.long[type] !== void 0) gen("v=util.Long?util.Long.fromNumber(0,%j):0", type === "uint64" || type === "fixed64");
          else if (types.defaults[type] !== void 0) gen("v=%j", types.defaults[type]);
          else gen("v=null");
          gen("while(r.pos<c2){")("var t2=r.tag()")("u=t2&7")("switch(t2>>>=3){")("case 1:")("if(u!==%i)", types.mapKey[field2.keyType])("break")("k=r.%s()", field2.keyType === "string" ? stringMethod(field2) : field2.keyType)("continue")("case 2:")("if(u!==%i)", types.basic[type] === void 0 ? 2 : types.basic[type])("break");
          if (types.basic[type] === void 0) gen("v=types[%i].decode(r,r.size(),undefined,q+1,v)", i);
          else gen("v=r.%s()", type === "string" ? stringMethod(field2) : type);
          gen("continue")("}")("r.skipType(u,q,t2)")("}");
          gen("if(r.pos!==c2)")('throw RangeError("index out of range")')("r.len=c");
          if (closed2) {
            gen("if(types[%i].valuesById[v]===undefined){", i);
            genPreserveUnknown(gen, "r.raw(s,r.pos)")("continue")("}")("if(%s===util.emptyObject)", ref)("%s={}", ref);
          }
          var val = types.basic[type] === void 0 ? "v||new types[" + i + "].ctor" : "v";
          if (types.long[field2.keyType] !== void 0) gen('%s[typeof k==="object"?util.longToHash(k):k]=%s', ref, val);
          else {
            if (field2.keyType === "string") gen('if(k==="__proto__")')("util.makeProp(%s,k)", ref);
            gen("%s[k]=%s", ref, val);
          }
        } else if (field2.repeated) {
          gen("case %i:", field2.id)("{");
          if (types.packed[type] !== void 0) {
            gen("if(u===2){");
            if (closed2) {
              gen("var c2=r.size()+r.pos")("if(c2>r.len)")('throw RangeError("index out of range")')("r.len=c2")("while(r.pos<c2){")("s=r.pos")("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref)("%s.push(v)", ref)("}else");
              genPreserveUnknown(gen, "util.rawField(" + field2.id + ",0,r.raw(s,r.pos))")("}");
              gen("if(r.pos!==c2)")('throw RangeError("index out of range")')("r.len=c");
            } else gen("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref)("r.%ss(%s)", type, ref);
            gen("continue")("}");
          }
          gen("if(u!==%i)", types.basic[type] === void 0 ? field2.delimited ? 3 : 2 : types.basic[type])("break");
          if (!closed2) gen("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref);
          if (types.basic[type] === void 0) {
            if (field2.delimited) gen("%s.push(types[%i].decode(r,undefined,%i,q+1))", ref, i, field2.id * 8 + 4);
            else gen("%s.push(types[%i].decode(r,r.size(),undefined,q+1))", ref, i);
          } else if (closed2) {
            gen("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("if(!(%s&&%s.length))", ref, ref)("%s=[]", ref)("%s.push(v)", ref)("}else");
            genPreserveUnknown(gen, "r.raw(s,r.pos)");
          } else gen("%s.push(r.%s())", ref, type === "string" ? stringMethod(field2) : type);
        } else if (types.basic[type] === void 0) {
          gen("case %i:{", field2.id)("if(u!==%i)", field2.delimited ? 3 : 2)("break");
          if (field2.delimited) gen("%s=types[%i].decode(r,undefined,%i,q+1,%s)", ref, i, field2.id * 8 + 4, ref);
          else gen("%s=types[%i].decode(r,r.size(),undefined,q+1,%s)", ref, i, ref);
        } else if (field2.hasPresence) {
          gen("case %i:{", field2.id)("if(u!==%i)", types.basic[type])("break");
          if (closed2) {
            gen("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("%s=v", ref);
            if (field2.partOf) gen("m%s=%j", util.safeProp(field2.partOf.name), field2.name);
            gen("}else");
            genPreserveUnknown(gen, "r.raw(s,r.pos)");
          } else gen("%s=r.%s()", ref, type === "string" ? stringMethod(field2) : type);
        } else {
          gen("case %i:{", field2.id)("if(u!==%i)", types.basic[type])("break");
          if (closed2) {
            gen("v=r.%s()", type)("if(types[%i].valuesById[v]!==undefined){", i)("if(v!==%j)", field2.typeDefault)("%s=v", ref)("else")("delete %s", ref)("}else{");
            genPreserveUnknown(gen, "r.raw(s,r.pos)")("}");
          } else {
            if (field2.resolvedType instanceof Enum && field2.typeDefault !== 0) gen("if((v=r.%s())!==%j)", type, field2.typeDefault);
            else if (type === "string") gen("if((v=r.%s()).length)", stringMethod(field2));
            else if (type === "bytes") gen("if((v=r.%s()).length)", type);
            else if (types.long[type] !== void 0) gen('if(typeof(v=r.%s())==="object"?v.low||v.high:v!==0)', type);
            else if (type === "double" || type === "float") gen("if(!Object.is(v=r.%s(),0))", type);
            else gen("if(v=r.%s())", type);
            gen("%s=v", ref)("else")("delete %s", ref);
          }
        }
        if (field2.partOf && !closed2) gen("m%s=%j", util.safeProp(field2.partOf.name), field2.name);
        gen("continue")("}");
      }
      if (i) gen("}");
      gen("r.skipType(%s,q,t)", i ? "u" : "t&7");
      genPreserveUnknown(gen, "r.raw(s,r.pos)")("}")("if(l!==undefined){")("if(r.pos!==c)")('throw RangeError("index out of range")')("r.len=l")("}")("if(z!==undefined)")('throw Error("missing end group")');
      for (i = 0; i < mtype._fieldsArray.length; ++i) {
        var rfield = mtype._fieldsArray[i];
        if (rfield.required) gen("if(!Object.hasOwnProperty.call(m,%j))", rfield.name)("throw util.ProtocolError(%j,{instance:m})", missing(rfield));
      }
      return gen("return m");
    }
  }
});

// node_modules/protobufjs/src/verifier.js
var require_verifier = __commonJS({
  "node_modules/protobufjs/src/verifier.js"(exports2, module2) {
    "use strict";
    module2.exports = verifier;
    var Enum = require_enum();
    var util = require_util();
    function invalid(field2, expected) {
      return field2.name + ": " + expected + (field2.repeated && expected !== "array" ? "[]" : field2.map && expected !== "object" ? "{k:" + field2.keyType + "}" : "") + " expected";
    }
    function genVerifyValue(gen, field2, fieldIndex, ref) {
      var resolvedType = field2.resolvedType;
      if (resolvedType) {
        if (resolvedType instanceof Enum) {
          if (resolvedType._features.enum_type === "CLOSED") {
            gen("switch(%s){", ref)("default:")("return%j", invalid(field2, "enum value"));
            for (var keys = Object.keys(resolvedType.values), j = 0; j < keys.length; ++j) gen("case %i:", resolvedType.values[keys[j]]);
            gen("break")("}");
          } else gen('if(typeof %s!=="number"||(%s|0)!==%s)', ref, ref, ref)("return%j", invalid(field2, "enum value"));
        } else {
          gen("{")("var e=types[%i].verify(%s,q+1);", fieldIndex, ref)("if(e)")("return%j+e", field2.name + ".")("}");
        }
      } else {
        switch (field2.type) {
          case "int32":
          case "uint32":
          case "sint32":
          case "fixed32":
          case "sfixed32":
            gen("if(!util.isInteger(%s))", ref)("return%j", invalid(field2, "integer"));
            break;
          case "int64":
          case "uint64":
          case "sint64":
          case "fixed64":
          case "sfixed64":
            gen("if(!util.isInteger(%s)&&!(%s&&util.isInteger(%s.low)&&util.isInteger(%s.high)))", ref, ref, ref, ref)("return%j", invalid(field2, "integer|Long"));
            break;
          case "float":
          case "double":
            gen('if(typeof %s!=="number")', ref)("return%j", invalid(field2, "number"));
            break;
          case "bool":
            gen('if(typeof %s!=="boolean")', ref)("return%j", invalid(field2, "boolean"));
            break;
          case "string":
            gen("if(!util.isString(%s))", ref)("return%j", invalid(field2, "string"));
            break;
          case "bytes":
            gen('if(!(%s&&typeof %s.length==="number"||util.isString(%s)))', ref, ref, ref)("return%j", invalid(field2, "buffer"));
            break;
        }
      }
      return gen;
    }
    function genVerifyKey(gen, field2, ref) {
      switch (field2.keyType) {
        case "int32":
        case "uint32":
        case "sint32":
        case "fixed32":
        case "sfixed32":
          gen("if(!util.key32Re.test(%s))", ref)("return%j", invalid(field2, "integer key"));
          break;
        case "int64":
        case "uint64":
        case "sint64":
        case "fixed64":
        case "sfixed64":
          gen("if(!util.key64Re.test(%s))", ref)("return%j", invalid(field2, "integer|Long key"));
          break;
        case "bool":
          gen("if(!util.key2Re.test(%s))", ref)("return%j", invalid(field2, "boolean key"));
          break;
      }
      return gen;
    }
    function verifier(mtype) {
      var gen = util.codegen(["m", "q"])('if(typeof m!=="object"||m===null)')("return%j", "object expected")("if(q===undefined)q=0")("if(q>util.recursionLimit)")("return%j", "max depth exceeded");
      var oneofs = mtype.oneofsArray, seenFirstField = {};
      if (oneofs.length) gen("var p={}");
      for (var i = 0; i < /* initializes */
      mtype.fieldsArray.length; ++i) {
        var field2 = mtype._fieldsArray[i].resolve(), ref = "m" + util.safeProp(field2.name);
        if (field2.optional) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)){", ref, field2.name);
        if (field2.map) {
          gen("if(!util.isObject(%s))", ref)("return%j", invalid(field2, "object"))("var k=Object.keys(%s)", ref)("for(var i=0;i<k.length;++i){");
          genVerifyKey(gen, field2, "k[i]");
          genVerifyValue(gen, field2, i, ref + "[k[i]]")("}");
        } else if (field2.repeated) {
          gen("if(!Array.isArray(%s))", ref)("return%j", invalid(field2, "array"))("for(var i=0;i<%s.length;++i){", ref);
          genVerifyValue(gen, field2, i, ref + "[i]")("}");
        } else {
          if (field2.partOf) {
            var oneofProp = util.safeProp(field2.partOf.name);
            if (seenFirstField[field2.partOf.name] === 1) gen("if(p%s===1)", oneofProp)("return%j", field2.partOf.name + ": multiple values");
            seenFirstField[field2.partOf.name] = 1;
            gen("p%s=1", oneofProp);
          }
          genVerifyValue(gen, field2, i, ref);
        }
        if (field2.optional) gen("}");
      }
      return gen("return null");
    }
  }
});

// node_modules/protobufjs/src/converter.js
var require_converter = __commonJS({
  "node_modules/protobufjs/src/converter.js"(exports2) {
    "use strict";
    var converter = exports2;
    var Enum = require_enum();
    var types = require_types();
    var util = require_util();
    function genValuePartial_fromObject(gen, field2, fieldIndex, prop, dstProp) {
      if (field2.resolvedType) {
        if (field2.resolvedType instanceof Enum) {
          var dst = dstProp ? "m" + dstProp + "[m" + dstProp + ".length]" : "m" + prop;
          gen("switch(d%s){", prop);
          for (var values = field2.resolvedType.values, keys = Object.keys(values), i = 0; i < keys.length; ++i) {
            gen("case%j:", keys[i])("case %i:", values[keys[i]])("%s=%j", dst, values[keys[i]])("break");
          }
          gen("default:");
          if (field2.resolvedType._features.enum_type !== "CLOSED") {
            gen('if(typeof d%s==="number"&&(d%s|0)===d%s)', prop, prop, prop)("%s=d%s", dst, prop);
          }
          gen("}");
        } else gen("if(!util.isObject(d%s))", prop)("throw TypeError(%j)", field2.fullName + ": object expected")("m%s=types[%i].fromObject(d%s,q+1)", prop, fieldIndex, prop);
      } else {
        var isUnsigned = false;
        switch (field2.type) {
          case "double":
          case "float":
            gen("m%s=Number(d%s)", prop, prop);
            break;
          case "uint32":
          case "fixed32":
            gen("m%s=d%s>>>0", prop, prop);
            break;
          case "int32":
          case "sint32":
          case "sfixed32":
            gen("m%s=d%s|0", prop, prop);
            break;
          case "uint64":
          case "fixed64":
            isUnsigned = true;
          // eslint-disable-next-line no-fallthrough
          case "int64":
          case "sint64":
          case "sfixed64":
            gen("if(util.Long)")("m%s=util.Long.fromValue(d%s,%j)", prop, prop, isUnsigned)('else if(typeof d%s==="string")', prop)("m%s=parseInt(d%s,10)", prop, prop)('else if(typeof d%s==="number")', prop)("m%s=d%s", prop, prop)('else if(typeof d%s==="object")', prop)("m%s=new util.LongBits(d%s.low>>>0,d%s.high>>>0).toNumber(%s)", prop, prop, prop, isUnsigned ? "true" : "");
            break;
          case "bytes":
            gen('if(typeof d%s==="string")', prop)("util.base64.decode(d%s,m%s=util.newBuffer(util.base64.length(d%s)),0)", prop, prop, prop)("else if(d%s.length>=0)", prop)("m%s=d%s", prop, prop);
            break;
          case "string":
            gen("m%s=String(d%s)", prop, prop);
            break;
          case "bool":
            gen("m%s=Boolean(d%s)", prop, prop);
            break;
        }
      }
      return gen;
    }
    converter.fromObject = function fromObject(mtype) {
      var fields = mtype.fieldsArray;
      var gen = util.codegen(["d", "q"])("if(d instanceof C)")("return d")("if(!util.isObject(d))")("throw TypeError(%j)", mtype.fullName + ": object expected")("if(q===undefined)q=0")("if(q>util.recursionLimit)")('throw Error("max depth exceeded")');
      if (!fields.length) return gen("return new C");
      gen("var m=new C");
      for (var i = 0; i < fields.length; ++i) {
        var field2 = fields[i].resolve(), prop = util.safeProp(field2.name), implicitPresence = !field2.hasPresence && !field2.repeated && !field2.map && (field2.resolvedType instanceof Enum || types.basic[field2.type] !== void 0);
        if (field2.map) {
          gen("if(d%s){", prop)("if(!util.isObject(d%s))", prop)("throw TypeError(%j)", field2.fullName + ": object expected")("m%s={}", prop)("for(var ks=Object.keys(d%s),i=0;i<ks.length;++i){", prop);
          gen('if(ks[i]==="__proto__")')("util.makeProp(m%s,ks[i])", prop);
          genValuePartial_fromObject(
            gen,
            field2,
            /* not sorted */
            i,
            prop + "[ks[i]]"
          )("}")("}");
        } else if (field2.repeated) {
          gen("if(d%s){", prop)("if(!Array.isArray(d%s))", prop)("throw TypeError(%j)", field2.fullName + ": array expected");
          if (field2.resolvedType instanceof Enum) gen("m%s=[]", prop);
          else gen("m%s=Array(d%s.length)", prop, prop);
          gen("for(var i=0;i<d%s.length;++i){", prop);
          genValuePartial_fromObject(
            gen,
            field2,
            /* not sorted */
            i,
            prop + "[i]",
            field2.resolvedType instanceof Enum ? prop : void 0
          )("}")("}");
        } else {
          if (!(field2.resolvedType instanceof Enum)) gen("if(d%s!=null){", prop);
          if (implicitPresence) {
            if (field2.resolvedType instanceof Enum) gen('if(d%s!==%j&&(typeof d%s!=="string"||types[%i].values[d%s]!==%j)){', prop, field2.typeDefault, prop, i, prop, field2.typeDefault);
            else if (field2.type === "string") gen('if(typeof d%s!=="string"||d%s.length){', prop, prop);
            else if (field2.type === "bytes") gen("if(d%s.length){", prop);
            else if (field2.type === "bool") gen("if(d%s){", prop);
            else if (field2.type === "double" || field2.type === "float") gen("if(!Object.is(Number(d%s),0)){", prop);
            else if (types.long[field2.type] !== void 0) gen('if(typeof d%s==="object"?d%s.low||d%s.high:Number(d%s)!==0){', prop, prop, prop, prop);
            else gen("if(Number(d%s)!==0){", prop);
          }
          genValuePartial_fromObject(
            gen,
            field2,
            /* not sorted */
            i,
            prop
          );
          if (implicitPresence) gen("}");
          if (!(field2.resolvedType instanceof Enum)) gen("}");
        }
      }
      return gen("return m");
    };
    function genValuePartial_toObject(gen, field2, fieldIndex, dstProp, srcProp) {
      if (!srcProp)
        srcProp = dstProp;
      if (field2.resolvedType) {
        if (field2.resolvedType instanceof Enum) gen("d%s=o.enums===String?(types[%i].values[m%s]===undefined?m%s:types[%i].values[m%s]):m%s", dstProp, fieldIndex, srcProp, srcProp, fieldIndex, srcProp, srcProp);
        else gen("d%s=types[%i].toObject(m%s,o,q+1)", dstProp, fieldIndex, srcProp);
      } else {
        var isUnsigned = false;
        switch (field2.type) {
          case "double":
          case "float":
            gen("d%s=o.json&&!isFinite(m%s)?String(m%s):m%s", dstProp, srcProp, srcProp, srcProp);
            break;
          case "uint64":
          case "fixed64":
            isUnsigned = true;
          // eslint-disable-next-line no-fallthrough
          case "int64":
          case "sint64":
          case "sfixed64":
            gen('if(typeof BigInt!=="undefined"&&o.longs===BigInt)')('d%s=typeof m%s==="number"?BigInt(m%s):util.Long.fromBits(m%s.low>>>0,m%s.high>>>0,%j).toBigInt()', dstProp, srcProp, srcProp, srcProp, srcProp, isUnsigned)('else if(typeof m%s==="number")', srcProp)("d%s=o.longs===String?String(m%s):m%s", dstProp, srcProp, srcProp)("else")("d%s=o.longs===String?util.Long.prototype.toString.call(m%s):o.longs===Number?new util.LongBits(m%s.low>>>0,m%s.high>>>0).toNumber(%s):m%s", dstProp, srcProp, srcProp, srcProp, isUnsigned ? "true" : "", srcProp);
            break;
          case "bytes":
            gen("d%s=o.bytes===String?util.base64.encode(m%s,0,m%s.length):o.bytes===Array?Array.prototype.slice.call(m%s):m%s", dstProp, srcProp, srcProp, srcProp, srcProp);
            break;
          default:
            gen("d%s=m%s", dstProp, srcProp);
            break;
        }
      }
      return gen;
    }
    converter.toObject = function toObject(mtype) {
      var fields = mtype.fieldsArray.slice().sort(util.compareFieldsById);
      if (!fields.length)
        return util.codegen()("return {}");
      var gen = util.codegen(["m", "o", "q"])("if(!o)")("o={}")("if(q===undefined)q=0")("if(q>util.recursionLimit)")('throw Error("max depth exceeded")')("var d={}");
      var repeatedFields = [], mapFields = [], normalFields = [], i = 0;
      for (; i < fields.length; ++i)
        if (!fields[i].partOf)
          (fields[i].resolve().repeated ? repeatedFields : fields[i].map ? mapFields : normalFields).push(fields[i]);
      if (repeatedFields.length) {
        gen("if(o.arrays||o.defaults){");
        for (i = 0; i < repeatedFields.length; ++i) gen("d%s=[]", util.safeProp(repeatedFields[i].name));
        gen("}");
      }
      if (mapFields.length) {
        gen("if(o.objects||o.defaults){");
        for (i = 0; i < mapFields.length; ++i) gen("d%s={}", util.safeProp(mapFields[i].name));
        gen("}");
      }
      if (normalFields.length) {
        gen("if(o.defaults){");
        for (i = 0; i < normalFields.length; ++i) {
          var field2 = normalFields[i], prop = util.safeProp(field2.name);
          if (field2.resolvedType instanceof Enum) gen("d%s=o.enums===String?%j:%j", prop, field2.resolvedType.valuesById[field2.typeDefault], field2.typeDefault);
          else if (field2.long) gen("if(util.Long){")("var n=new util.Long(%i,%i,%j)", field2.typeDefault.low, field2.typeDefault.high, field2.typeDefault.unsigned)('d%s=o.longs===String?n.toString():o.longs===Number?n.toNumber():typeof BigInt!=="undefined"&&o.longs===BigInt?n.toBigInt():n', prop)("}else")('d%s=o.longs===String?%j:typeof BigInt!=="undefined"&&o.longs===BigInt?BigInt(%j):%i', prop, field2.typeDefault.toString(), field2.typeDefault.toString(), field2.typeDefault.toNumber());
          else if (field2.bytes) {
            var arrayDefault = Array.prototype.slice.call(field2.typeDefault);
            gen("if(o.bytes===String)d%s=%j", prop, util.base64.encode(field2.typeDefault, 0, field2.typeDefault.length))("else{")("d%s=%j", prop, arrayDefault)("if(o.bytes!==Array)d%s=util.newBuffer(d%s)", prop, prop)("}");
          } else if ((field2.type === "double" || field2.type === "float") && typeof field2.typeDefault === "number" && (!isFinite(field2.typeDefault) || Object.is(field2.typeDefault, -0))) gen("d%s=%f", prop, field2.typeDefault)("if(o.json&&!isFinite(d%s))d%s=String(d%s)", prop, prop, prop);
          else gen("d%s=%j", prop, field2.typeDefault);
        }
        gen("}");
      }
      var hasKs2 = false;
      for (i = 0; i < fields.length; ++i) {
        var field2 = fields[i], index = mtype._fieldsArray.indexOf(field2), prop = util.safeProp(field2.name);
        if (field2.map) {
          if (!hasKs2) {
            hasKs2 = true;
            gen("var ks2");
          }
          gen("if(m%s&&(ks2=Object.keys(m%s)).length){", prop, prop)("d%s={}", prop);
          var longKey = types.long[field2.keyType] !== void 0, srcProp = prop + "[ks2[j]]";
          gen("for(var j=0;j<ks2.length;++j){");
          if (longKey) gen("var k2=util.longFromKey(ks2[j],%j).toString()", field2.keyType === "uint64" || field2.keyType === "fixed64");
          gen('if(ks2[j]==="__proto__")')("util.makeProp(d%s,ks2[j])", prop);
          genValuePartial_toObject(
            gen,
            field2,
            /* sorted */
            index,
            longKey ? prop + "[k2]" : srcProp,
            srcProp
          )("}");
        } else if (field2.repeated) {
          gen("if(m%s&&m%s.length){", prop, prop)("d%s=Array(m%s.length)", prop, prop)("for(var j=0;j<m%s.length;++j){", prop);
          genValuePartial_toObject(
            gen,
            field2,
            /* sorted */
            index,
            prop + "[j]"
          )("}");
        } else {
          gen("if(m%s!=null&&Object.hasOwnProperty.call(m,%j)){", prop, field2.name);
          genValuePartial_toObject(
            gen,
            field2,
            /* sorted */
            index,
            prop
          );
          if (field2.partOf && !field2.partOf.isProto3Optional) gen("if(o.oneofs)")("d%s=%j", util.safeProp(field2.partOf.name), field2.name);
        }
        gen("}");
      }
      return gen("return d");
    };
  }
});

// node_modules/protobufjs/src/wrappers.js
var require_wrappers = __commonJS({
  "node_modules/protobufjs/src/wrappers.js"(exports2) {
    "use strict";
    var wrappers = exports2;
    var Message = require_message();
    var util = require_minimal();
    wrappers[".google.protobuf.Any"] = {
      fromObject: function(object, depth) {
        if (depth === void 0)
          depth = 0;
        if (depth > util.recursionLimit)
          throw Error("max depth exceeded");
        if (object && object["@type"]) {
          var name = object["@type"].substring(object["@type"].lastIndexOf("/") + 1);
          var type = this.lookup(name, [this.constructor]);
          if (type) {
            var type_url = object["@type"].charAt(0) === "." ? object["@type"].slice(1) : object["@type"];
            if (type_url.indexOf("/") === -1) {
              type_url = "/" + type_url;
            }
            return this.create({
              type_url,
              value: type.encode(type.fromObject(object, depth + 1)).finish()
            });
          }
        }
        return this.fromObject(object, depth);
      },
      toObject: function(message, options, depth) {
        if (depth === void 0)
          depth = 0;
        if (depth > util.recursionLimit)
          throw Error("max depth exceeded");
        var googleApi = "type.googleapis.com/";
        var prefix = "";
        var name = "";
        if (options && options.json && message.type_url && message.value) {
          name = message.type_url.substring(message.type_url.lastIndexOf("/") + 1);
          prefix = message.type_url.substring(0, message.type_url.lastIndexOf("/") + 1);
          var type = this.lookup(name, [this.constructor]);
          if (type)
            message = type.decode(message.value, void 0, void 0, depth + 1);
        }
        if (!(message instanceof this.ctor) && message instanceof Message) {
          var object = message.$type.toObject(message, options, depth + 1);
          var messageName = message.$type.fullName[0] === "." ? message.$type.fullName.slice(1) : message.$type.fullName;
          if (prefix === "") {
            prefix = googleApi;
          }
          name = prefix + messageName;
          object["@type"] = name;
          return object;
        }
        return this.toObject(message, options, depth);
      }
    };
  }
});

// node_modules/protobufjs/src/type.js
var require_type = __commonJS({
  "node_modules/protobufjs/src/type.js"(exports2, module2) {
    "use strict";
    module2.exports = Type;
    var Namespace = require_namespace();
    Type.prototype = Object.create(Namespace.prototype, {
      constructor: {
        value: Type,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Type.className = "Type";
    var Enum = require_enum();
    var OneOf = require_oneof();
    var Field2 = require_field();
    var MapField = require_mapfield();
    var Service = require_service2();
    var Message = require_message();
    var Reader = require_reader();
    var Writer = require_writer();
    var util = require_util();
    var encoder = require_encoder();
    var decoder2 = require_decoder();
    var verifier = require_verifier();
    var converter = require_converter();
    var wrappers = require_wrappers();
    function Type(name, options) {
      name = name.replace(/\W/g, "");
      Namespace.call(this, name, options);
      this.fields = {};
      this.oneofs = void 0;
      this.extensions = void 0;
      this.reserved = void 0;
      this.group = void 0;
      this.visibility = void 0;
      this._fieldsById = null;
      this._fieldsArray = null;
      this._oneofsArray = null;
      this._ctor = null;
      this._fieldsByJsonName = null;
    }
    Object.defineProperties(Type.prototype, {
      /**
       * Message fields by id.
       * @name Type#fieldsById
       * @type {Object.<number,Field>}
       * @readonly
       */
      fieldsById: {
        get: function() {
          if (this._fieldsById)
            return this._fieldsById;
          this._fieldsById = {};
          for (var names = Object.keys(this.fields), i = 0; i < names.length; ++i) {
            var field2 = this.fields[names[i]], id = field2.id;
            if (this._fieldsById[id])
              throw Error("duplicate id " + id + " in " + this);
            this._fieldsById[id] = field2;
          }
          return this._fieldsById;
        }
      },
      /**
       * Fields of this message as an array for iteration.
       * @name Type#fieldsArray
       * @type {Field[]}
       * @readonly
       */
      fieldsArray: {
        get: function() {
          return this._fieldsArray || (this._fieldsArray = util.toArray(this.fields));
        }
      },
      /**
       * Oneofs of this message as an array for iteration.
       * @name Type#oneofsArray
       * @type {OneOf[]}
       * @readonly
       */
      oneofsArray: {
        get: function() {
          return this._oneofsArray || (this._oneofsArray = util.toArray(this.oneofs));
        }
      },
      /**
       * The registered constructor, if any registered, otherwise a generic constructor.
       * Assigning a function replaces the internal constructor. If the function does not extend {@link Message} yet, its prototype will be setup accordingly and static methods will be populated. If it already extends {@link Message}, it will just replace the internal constructor.
       * When assigning manually, add the type to its parent namespace/root first if fields reference other reflected types, because constructor setup resolves field defaults.
       * @name Type#ctor
       * @type {Constructor<{}>}
       */
      ctor: {
        get: function() {
          return this._ctor || (this.ctor = Type.generateConstructor(this)());
        },
        set: function(ctor) {
          var prototype = ctor.prototype;
          if (!(prototype instanceof Message)) {
            ctor.prototype = new Message();
            Object.defineProperty(ctor.prototype, "constructor", {
              value: ctor,
              writable: true,
              enumerable: false,
              configurable: true
            });
            util.merge(ctor.prototype, prototype);
          }
          ctor.$type = ctor.prototype.$type = this;
          util.merge(ctor, Message, true);
          this._ctor = ctor;
          delete this.decode;
          delete this.fromObject;
          var i = 0;
          for (var field2; i < /* initializes */
          this.fieldsArray.length; ++i) {
            field2 = this._fieldsArray[i].resolve();
            ctor.prototype[field2.name] = field2.defaultValue;
          }
          var ctorProperties = {};
          for (i = 0; i < /* initializes */
          this.oneofsArray.length; ++i)
            ctorProperties[this._oneofsArray[i].resolve().name] = {
              get: util.oneOfGetter(this._oneofsArray[i].oneof),
              set: util.oneOfSetter(this._oneofsArray[i].oneof)
            };
          if (i)
            Object.defineProperties(ctor.prototype, ctorProperties);
        }
      }
    });
    Type.generateConstructor = function generateConstructor(mtype) {
      var gen = util.codegen(["p"]);
      for (var i = 0, field2; i < mtype.fieldsArray.length; ++i)
        if ((field2 = mtype._fieldsArray[i]).map) gen("this%s={}", util.safeProp(field2.name));
        else if (field2.repeated) gen("this%s=[]", util.safeProp(field2.name));
      return gen('if(p)for(var ks=Object.keys(p),i=0;i<ks.length;++i)if(p[ks[i]]!=null&&ks[i]!=="__proto__")')("this[ks[i]]=p[ks[i]]");
    };
    function clearCache(type) {
      type._fieldsById = type._fieldsArray = type._oneofsArray = type._fieldsByJsonName = null;
      delete type.encode;
      delete type.decode;
      delete type.verify;
      return type;
    }
    Type.fromJSON = function fromJSON(name, json, depth) {
      if (depth === void 0)
        depth = 0;
      if (depth > util.nestingLimit)
        throw Error("max depth exceeded");
      var type = new Type(name, json.options);
      type.extensions = json.extensions;
      type.reserved = json.reserved;
      var names = Object.keys(json.fields), i = 0;
      for (; i < names.length; ++i)
        type.add(
          (typeof json.fields[names[i]].keyType !== "undefined" ? MapField.fromJSON : Field2.fromJSON)(names[i], json.fields[names[i]])
        );
      if (json.oneofs)
        for (names = Object.keys(json.oneofs), i = 0; i < names.length; ++i)
          type.add(OneOf.fromJSON(names[i], json.oneofs[names[i]]));
      if (json.nested)
        for (names = Object.keys(json.nested), i = 0; i < names.length; ++i) {
          var nested = json.nested[names[i]];
          type.add(
            // most to least likely
            (nested.id !== void 0 ? Field2.fromJSON : nested.fields !== void 0 ? Type.fromJSON : nested.values !== void 0 ? Enum.fromJSON : nested.methods !== void 0 ? Service.fromJSON : Namespace.fromJSON)(names[i], nested, depth + 1)
          );
        }
      if (json.extensions && json.extensions.length)
        type.extensions = json.extensions;
      if (json.reserved && json.reserved.length)
        type.reserved = json.reserved;
      if (json.group)
        type.group = true;
      if (json.visibility)
        type.visibility = json.visibility;
      if (json.comment)
        type.comment = json.comment;
      if (json.edition)
        type._edition = json.edition;
      type._defaultEdition = "proto3";
      return type;
    };
    Type.prototype.toJSON = function toJSON(toJSONOptions) {
      var inherited = Namespace.prototype.toJSON.call(this, toJSONOptions);
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "edition",
        this._editionToJSON(),
        "options",
        inherited && inherited.options || void 0,
        "oneofs",
        Namespace.arrayToJSON(this.oneofsArray, toJSONOptions),
        "fields",
        Namespace.arrayToJSON(this.fieldsArray.filter(function(obj) {
          return !obj.declaringField;
        }), toJSONOptions) || {},
        "extensions",
        this.extensions && this.extensions.length ? this.extensions : void 0,
        "reserved",
        this.reserved && this.reserved.length ? this.reserved : void 0,
        "group",
        this.group || void 0,
        "visibility",
        this.visibility,
        "nested",
        inherited && inherited.nested || void 0,
        "comment",
        keepComments ? this.comment : void 0
      ]);
    };
    Type.prototype.resolveAll = function resolveAll2() {
      if (!this._needsRecursiveResolve) return this;
      Namespace.prototype.resolveAll.call(this);
      var oneofs = this.oneofsArray;
      i = 0;
      while (i < oneofs.length)
        oneofs[i++].resolve();
      var fields = this.fieldsArray, i = 0;
      while (i < fields.length)
        fields[i++].resolve();
      return this;
    };
    Type.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
      if (!this._needsRecursiveFeatureResolution) return this;
      edition = this._edition || edition;
      Namespace.prototype._resolveFeaturesRecursive.call(this, edition);
      this.oneofsArray.forEach((oneof) => {
        oneof._resolveFeatures(edition);
      });
      this.fieldsArray.forEach((field2) => {
        field2._resolveFeatures(edition);
      });
      return this;
    };
    Type.prototype.get = function get(name) {
      if (Object.prototype.hasOwnProperty.call(this.fields, name))
        return this.fields[name];
      if (this.oneofs && Object.prototype.hasOwnProperty.call(this.oneofs, name))
        return this.oneofs[name];
      if (this.nested && Object.prototype.hasOwnProperty.call(this.nested, name))
        return this.nested[name];
      return null;
    };
    Type.prototype.add = function add(object) {
      if (this.get(object.name))
        throw Error("duplicate name '" + object.name + "' in " + this);
      if (object instanceof Field2 && object.extend === void 0) {
        if (this._fieldsById ? (
          /* istanbul ignore next */
          this._fieldsById[object.id]
        ) : this.fieldsById[object.id])
          throw Error("duplicate id " + object.id + " in " + this);
        if (this.isReservedId(object.id))
          throw Error("id " + object.id + " is reserved in " + this);
        if (this.isReservedName(object.name) || object.name.charAt(0) === "$")
          throw Error("name '" + object.name + "' is reserved in " + this);
        if (object.name === "__proto__")
          return this;
        if (object.parent)
          object.parent.remove(object);
        this.fields[object.name] = object;
        object.message = this;
        object.onAdd(this);
        return clearCache(this);
      }
      if (object instanceof OneOf) {
        if (object.name.charAt(0) === "$")
          throw Error("name '" + object.name + "' is reserved in " + this);
        if (object.name === "__proto__")
          return this;
        if (!this.oneofs)
          this.oneofs = {};
        this.oneofs[object.name] = object;
        object.onAdd(this);
        return clearCache(this);
      }
      return Namespace.prototype.add.call(this, object);
    };
    Type.prototype.remove = function remove(object) {
      if (object instanceof Field2 && object.extend === void 0) {
        if (!util.remove(this.fields, object, object.name))
          throw Error(object + " is not a member of " + this);
        object.parent = null;
        object.onRemove(this);
        return clearCache(this);
      }
      if (object instanceof OneOf) {
        if (!util.remove(this.oneofs, object, object.name))
          throw Error(object + " is not a member of " + this);
        object.parent = null;
        object.onRemove(this);
        return clearCache(this);
      }
      return Namespace.prototype.remove.call(this, object);
    };
    Type.prototype.isReservedId = function isReservedId(id) {
      return Namespace.isReservedId(this.reserved, id);
    };
    Type.prototype.isReservedName = function isReservedName(name) {
      return Namespace.isReservedName(this.reserved, name);
    };
    Type.prototype.create = function create(properties) {
      return new this.ctor(properties);
    };
    Type.prototype.setup = function setup() {
      var root = this.root;
      if (root && root._needsRecursiveFeatureResolution) {
        var edition = root._edition || this._edition;
        if (edition)
          root._resolveFeaturesRecursive(edition);
      }
      var fullName = this.fullName, types = [];
      for (var i = 0; i < /* initializes */
      this.fieldsArray.length; ++i)
        types.push(this._fieldsArray[i].resolve().resolvedType);
      this.encode = encoder(this)({
        Writer,
        types,
        util
      });
      this.decode = decoder2(this)({
        Reader,
        types,
        util,
        C: this.ctor
      });
      this.verify = verifier(this)({
        types,
        util
      });
      this.fromObject = converter.fromObject(this)({
        types,
        util,
        C: this.ctor
      });
      this.toObject = converter.toObject(this)({
        types,
        util
      });
      var wrapper = wrappers[fullName];
      if (wrapper) {
        var wrapperThis = Object.create(this);
        wrapperThis._ctor = this.ctor;
        wrapperThis.fromObject = this.fromObject;
        this.fromObject = wrapper.fromObject.bind(wrapperThis);
        wrapperThis.toObject = this.toObject;
        this.toObject = wrapper.toObject.bind(wrapperThis);
      }
      return this;
    };
    Type.prototype.encode = function encode_setup(message, writer) {
      return this.setup().encode.apply(this, arguments);
    };
    Type.prototype.encodeDelimited = function encodeDelimited(message, writer) {
      return this.encode(message, (writer || Writer.create()).fork()).ldelim();
    };
    Type.prototype.decode = function decode_setup(reader, length) {
      return this.setup().decode.apply(this, arguments);
    };
    Type.prototype.decodeDelimited = function decodeDelimited(reader) {
      if (!(reader instanceof Reader))
        reader = Reader.create(reader);
      return this.decode(reader, reader.size());
    };
    Type.prototype.verify = function verify_setup(message) {
      return this.setup().verify.apply(this, arguments);
    };
    Type.prototype.fromObject = function fromObject(object) {
      return this.setup().fromObject.apply(this, arguments);
    };
    Type.prototype.toObject = function toObject(message, options) {
      return this.setup().toObject.apply(this, arguments);
    };
    Type.prototype.getTypeUrl = function getTypeUrl(prefix) {
      if (prefix === void 0)
        prefix = "type.googleapis.com";
      var fullName = this.fullName;
      return prefix + "/" + (fullName.charAt(0) === "." ? fullName.substring(1) : fullName);
    };
    Type.d = function decorateType(typeName) {
      return function typeDecorator(target) {
        util.decorateType(target, typeName);
      };
    };
  }
});

// node_modules/protobufjs/src/root.js
var require_root = __commonJS({
  "node_modules/protobufjs/src/root.js"(exports2, module2) {
    "use strict";
    module2.exports = Root;
    var Namespace = require_namespace();
    Root.prototype = Object.create(Namespace.prototype, {
      constructor: {
        value: Root,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Root.className = "Root";
    var Field2 = require_field();
    var Enum = require_enum();
    var OneOf = require_oneof();
    var util = require_util();
    var Type;
    var parse;
    var common;
    function Root(options) {
      Namespace.call(this, "", options);
      this.deferred = [];
      this.files = [];
      this._edition = "proto2";
      this._fullyQualifiedObjects = {};
    }
    Root.fromJSON = function fromJSON(json, root, depth) {
      if (depth === void 0)
        depth = 0;
      if (depth > util.recursionLimit)
        throw Error("max depth exceeded");
      if (!root)
        root = new Root();
      if (json.options)
        root.setOptions(json.options);
      return root.addJSON(json.nested, depth).resolveAll();
    };
    Root.prototype.resolvePath = util.path.resolve;
    Root.prototype.fetch = util.fetch;
    function SYNC() {
    }
    Root.prototype.load = function load(filename, options, callback) {
      if (typeof options === "function") {
        callback = options;
        options = void 0;
      }
      var self2 = this;
      if (!callback) {
        return util.asPromise(load, self2, filename, options);
      }
      var sync = callback === SYNC;
      function finish(err, root) {
        if (!callback) {
          return;
        }
        if (sync) {
          throw err;
        }
        if (root) {
          root.resolveAll();
        }
        var cb = callback;
        callback = null;
        cb(err, root);
      }
      function getBundledFileName(filename2) {
        var idx = filename2.lastIndexOf("google/protobuf/");
        if (idx > -1) {
          var altname = filename2.substring(idx);
          if (Object.prototype.hasOwnProperty.call(common, altname)) return altname;
        }
        if (Object.prototype.hasOwnProperty.call(common, filename2)) return filename2;
        return null;
      }
      function process2(filename2, source, depth) {
        if (depth === void 0)
          depth = 0;
        try {
          if (depth > util.recursionLimit)
            throw Error("max depth exceeded");
          if (util.isString(source) && source.charAt(0) === "{")
            source = JSON.parse(source);
          if (!util.isString(source))
            self2.setOptions(source.options).addJSON(source.nested);
          else {
            parse.filename = filename2;
            var parsed = parse(source, self2, options), resolved2, i2 = 0;
            if (parsed.imports) {
              for (; i2 < parsed.imports.length; ++i2)
                if (resolved2 = getBundledFileName(parsed.imports[i2]) || self2.resolvePath(filename2, parsed.imports[i2]))
                  fetch(resolved2, false, depth + 1);
            }
            if (parsed.weakImports) {
              for (i2 = 0; i2 < parsed.weakImports.length; ++i2)
                if (resolved2 = getBundledFileName(parsed.weakImports[i2]) || self2.resolvePath(filename2, parsed.weakImports[i2]))
                  fetch(resolved2, true, depth + 1);
            }
          }
        } catch (err) {
          finish(err);
        }
        if (!sync && !queued) {
          finish(null, self2);
        }
      }
      function fetch(filename2, weak, depth) {
        if (depth === void 0)
          depth = 0;
        filename2 = getBundledFileName(filename2) || filename2;
        if (self2.files.indexOf(filename2) > -1) {
          return;
        }
        self2.files.push(filename2);
        if (Object.prototype.hasOwnProperty.call(common, filename2)) {
          if (sync) {
            process2(filename2, common[filename2], depth);
          } else {
            ++queued;
            setTimeout(function() {
              --queued;
              process2(filename2, common[filename2], depth);
            });
          }
          return;
        }
        if (sync) {
          var source;
          try {
            source = util.fs.readFileSync(filename2).toString("utf8");
          } catch (err) {
            if (!weak)
              finish(err);
            return;
          }
          process2(filename2, source, depth);
        } else {
          ++queued;
          self2.fetch(filename2, function(err, source2) {
            --queued;
            if (!callback) {
              return;
            }
            if (err) {
              if (!weak)
                finish(err);
              else if (!queued)
                finish(null, self2);
              return;
            }
            process2(filename2, source2, depth);
          });
        }
      }
      var queued = 0;
      if (util.isString(filename)) {
        filename = [filename];
      }
      for (var i = 0, resolved; i < filename.length; ++i)
        if (resolved = self2.resolvePath("", filename[i]))
          fetch(resolved);
      if (sync) {
        self2.resolveAll();
        return self2;
      }
      if (!queued) {
        finish(null, self2);
      }
      return self2;
    };
    Root.prototype.loadSync = function loadSync(filename, options) {
      if (!util.isNode)
        throw Error("not supported");
      return this.load(filename, options, SYNC);
    };
    Root.prototype.resolveAll = function resolveAll2() {
      if (!this._needsRecursiveResolve) return this;
      if (this.deferred.length)
        throw Error("unresolvable extensions: " + this.deferred.map(function(field2) {
          return "'extend " + field2.extend + "' in " + field2.parent.fullName;
        }).join(", "));
      return Namespace.prototype.resolveAll.call(this);
    };
    var exposeRe = /^[A-Z]/;
    function tryHandleExtension(root, field2) {
      var extendedType = field2.parent.lookup(field2.extend);
      if (extendedType) {
        var sisterField = new Field2(field2.fullName, field2.id, field2.type, field2.rule, void 0, field2.options);
        if (extendedType.get(sisterField.name)) {
          return true;
        }
        sisterField.declaringField = field2;
        field2.extensionField = sisterField;
        extendedType.add(sisterField);
        return true;
      }
      return false;
    }
    Root.prototype._handleAdd = function _handleAdd(object) {
      if (object instanceof Field2) {
        if (
          /* an extension field (implies not part of a oneof) */
          object.extend !== void 0 && /* not already handled */
          !object.extensionField
        ) {
          if (!tryHandleExtension(this, object))
            this.deferred.push(object);
        }
      } else if (object instanceof Enum) {
        if (exposeRe.test(object.name))
          object.parent[object.name] = object.values;
      } else if (!(object instanceof OneOf)) {
        if (object instanceof Type)
          for (var i = 0; i < this.deferred.length; )
            if (tryHandleExtension(this, this.deferred[i]))
              this.deferred.splice(i, 1);
            else
              ++i;
        for (var j = 0; j < /* initializes */
        object.nestedArray.length; ++j)
          this._handleAdd(object._nestedArray[j]);
        if (exposeRe.test(object.name))
          object.parent[object.name] = object;
      }
      if (object instanceof Type || object instanceof Enum || object instanceof Field2) {
        this._fullyQualifiedObjects[object.fullName] = object;
      }
    };
    Root.prototype._handleRemove = function _handleRemove(object) {
      if (object instanceof Field2) {
        if (
          /* an extension field */
          object.extend !== void 0
        ) {
          if (
            /* already handled */
            object.extensionField
          ) {
            object.extensionField.parent.remove(object.extensionField);
            object.extensionField = null;
          } else {
            var index = this.deferred.indexOf(object);
            if (index > -1)
              this.deferred.splice(index, 1);
          }
        }
      } else if (object instanceof Enum) {
        if (exposeRe.test(object.name))
          delete object.parent[object.name];
      } else if (object instanceof Namespace) {
        for (var i = 0; i < /* initializes */
        object.nestedArray.length; ++i)
          this._handleRemove(object._nestedArray[i]);
        if (exposeRe.test(object.name))
          delete object.parent[object.name];
      }
      delete this._fullyQualifiedObjects[object.fullName];
    };
    Root._configure = function(Type_, parse_, common_) {
      Type = Type_;
      parse = parse_;
      common = common_;
    };
  }
});

// node_modules/protobufjs/src/util.js
var require_util = __commonJS({
  "node_modules/protobufjs/src/util.js"(exports2, module2) {
    "use strict";
    var util = module2.exports = require_minimal();
    var roots = require_roots();
    var Type;
    var Enum;
    util.codegen = require_codegen();
    util.fetch = require_fetch();
    util.path = require_path();
    util.patterns = require_patterns();
    var reservedRe = util.patterns.reservedRe;
    util.fs = require_fs();
    util.toArray = function toArray(object) {
      if (object) {
        var keys = Object.keys(object), array = new Array(keys.length), index = 0;
        while (index < keys.length)
          array[index] = object[keys[index++]];
        return array;
      }
      return [];
    };
    util.toObject = function toObject(array) {
      var object = {}, index = 0;
      while (index < array.length) {
        var key = array[index++], val = array[index++];
        if (val !== void 0)
          object[key] = val;
      }
      return object;
    };
    util.remove = function remove(object, value, key) {
      if (!object)
        return false;
      if (key !== void 0 && Object.prototype.hasOwnProperty.call(object, key) && object[key] === value) {
        delete object[key];
        return true;
      }
      for (var names = Object.keys(object), i = 0; i < names.length; ++i)
        if (object[names[i]] === value) {
          delete object[names[i]];
          return true;
        }
      return false;
    };
    util.isReserved = function isReserved(name) {
      return reservedRe.test(name);
    };
    util.safeProp = function safeProp(prop) {
      if (!/^[$\w_]+$/.test(prop) || reservedRe.test(prop))
        return "[" + JSON.stringify(prop) + "]";
      return "." + prop;
    };
    util.ucFirst = function ucFirst(str) {
      return str.charAt(0).toUpperCase() + str.substring(1);
    };
    var camelCaseRe = /_([a-z])/g;
    util.camelCase = function camelCase(str) {
      return str.substring(0, 1) + str.substring(1).replace(camelCaseRe, function($0, $1) {
        return $1.toUpperCase();
      });
    };
    util.jsonName = function jsonName(str) {
      var result = "", upperNext = false, i = 0;
      for (; i < str.length; ++i) {
        var ch = str.charAt(i);
        if (ch === "_")
          upperNext = true;
        else if (upperNext) {
          result += ch.toUpperCase();
          upperNext = false;
        } else
          result += ch;
      }
      return result;
    };
    util.compareFieldsById = function compareFieldsById(a, b) {
      return a.id - b.id;
    };
    util.decorateType = function decorateType(ctor, typeName) {
      if (ctor.$type) {
        if (typeName && ctor.$type.name !== typeName) {
          util.decorateRoot.remove(ctor.$type);
          ctor.$type.name = typeName;
          util.decorateRoot.add(ctor.$type);
        }
        return ctor.$type;
      }
      if (!Type)
        Type = require_type();
      var type = new Type(typeName || ctor.name);
      util.decorateRoot.add(type);
      type.ctor = ctor;
      Object.defineProperty(ctor, "$type", { value: type, enumerable: false });
      Object.defineProperty(ctor.prototype, "$type", { value: type, enumerable: false });
      return type;
    };
    var decorateEnumIndex = 0;
    util.decorateEnum = function decorateEnum(object) {
      if (object.$type)
        return object.$type;
      if (!Enum)
        Enum = require_enum();
      var enm = new Enum("Enum" + decorateEnumIndex++, object);
      util.decorateRoot.add(enm);
      Object.defineProperty(object, "$type", { value: enm, enumerable: false });
      return enm;
    };
    util.setProperty = function setProperty(dst, path7, value, ifNotSet) {
      function setProp(dst2, path8, value2) {
        var part = path8.shift();
        if (util.isUnsafeProperty(part))
          return dst2;
        if (path8.length > 0) {
          dst2[part] = setProp(dst2[part] || {}, path8, value2);
        } else {
          var prevValue = dst2[part];
          if (prevValue && ifNotSet)
            return dst2;
          if (prevValue)
            value2 = [].concat(prevValue).concat(value2);
          dst2[part] = value2;
        }
        return dst2;
      }
      if (typeof dst !== "object")
        throw TypeError("dst must be an object");
      if (!path7)
        throw TypeError("path must be specified");
      path7 = path7.split(".");
      if (path7.length > util.recursionLimit)
        throw Error("max depth exceeded");
      return setProp(dst, path7, value);
    };
    Object.defineProperty(util, "decorateRoot", {
      get: function() {
        return roots["decorated"] || (roots["decorated"] = new (require_root())());
      }
    });
  }
});

// node_modules/protobufjs/src/types.js
var require_types = __commonJS({
  "node_modules/protobufjs/src/types.js"(exports2) {
    "use strict";
    var types = exports2;
    var util = require_util();
    var s = [
      "double",
      // 0
      "float",
      // 1
      "int32",
      // 2
      "uint32",
      // 3
      "sint32",
      // 4
      "fixed32",
      // 5
      "sfixed32",
      // 6
      "int64",
      // 7
      "uint64",
      // 8
      "sint64",
      // 9
      "fixed64",
      // 10
      "sfixed64",
      // 11
      "bool",
      // 12
      "string",
      // 13
      "bytes"
      // 14
    ];
    function bake(values, offset) {
      var i = 0, o = /* @__PURE__ */ Object.create(null);
      offset |= 0;
      while (i < values.length) o[s[i + offset]] = values[i++];
      return o;
    }
    types.basic = bake([
      /* double   */
      1,
      /* float    */
      5,
      /* int32    */
      0,
      /* uint32   */
      0,
      /* sint32   */
      0,
      /* fixed32  */
      5,
      /* sfixed32 */
      5,
      /* int64    */
      0,
      /* uint64   */
      0,
      /* sint64   */
      0,
      /* fixed64  */
      1,
      /* sfixed64 */
      1,
      /* bool     */
      0,
      /* string   */
      2,
      /* bytes    */
      2
    ]);
    types.defaults = bake([
      /* double   */
      0,
      /* float    */
      0,
      /* int32    */
      0,
      /* uint32   */
      0,
      /* sint32   */
      0,
      /* fixed32  */
      0,
      /* sfixed32 */
      0,
      /* int64    */
      0,
      /* uint64   */
      0,
      /* sint64   */
      0,
      /* fixed64  */
      0,
      /* sfixed64 */
      0,
      /* bool     */
      false,
      /* string   */
      "",
      /* bytes    */
      util.emptyArray,
      /* message  */
      null
    ]);
    types.long = bake([
      /* int64    */
      0,
      /* uint64   */
      0,
      /* sint64   */
      0,
      /* fixed64  */
      1,
      /* sfixed64 */
      1
    ], 7);
    types.mapKey = bake([
      /* int32    */
      0,
      /* uint32   */
      0,
      /* sint32   */
      0,
      /* fixed32  */
      5,
      /* sfixed32 */
      5,
      /* int64    */
      0,
      /* uint64   */
      0,
      /* sint64   */
      0,
      /* fixed64  */
      1,
      /* sfixed64 */
      1,
      /* bool     */
      0,
      /* string   */
      2
    ], 2);
    types.packed = bake([
      /* double   */
      1,
      /* float    */
      5,
      /* int32    */
      0,
      /* uint32   */
      0,
      /* sint32   */
      0,
      /* fixed32  */
      5,
      /* sfixed32 */
      5,
      /* int64    */
      0,
      /* uint64   */
      0,
      /* sint64   */
      0,
      /* fixed64  */
      1,
      /* sfixed64 */
      1,
      /* bool     */
      0
    ]);
  }
});

// node_modules/protobufjs/src/field.js
var require_field = __commonJS({
  "node_modules/protobufjs/src/field.js"(exports2, module2) {
    "use strict";
    module2.exports = Field2;
    var ReflectionObject = require_object();
    Field2.prototype = Object.create(ReflectionObject.prototype, {
      constructor: {
        value: Field2,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Field2.className = "Field";
    var Enum = require_enum();
    var types = require_types();
    var util = require_util();
    var Type;
    var ruleRe = /^(?:required|optional|repeated)$/;
    Field2.fromJSON = function fromJSON(name, json) {
      var field2 = new Field2(name, json.id, json.type, json.rule, json.extend, json.options, json.comment);
      if (json.edition)
        field2._edition = json.edition;
      if (json.protoName)
        field2.protoName = json.protoName;
      if (json.jsonName !== void 0)
        field2.jsonName = json.jsonName;
      else if (json.options && json.options.json_name !== void 0)
        field2.jsonName = json.options.json_name;
      field2._defaultEdition = "proto3";
      return field2;
    };
    function Field2(name, id, type, rule, extend, options, comment) {
      if (util.isObject(rule)) {
        comment = extend;
        options = rule;
        rule = extend = void 0;
      } else if (util.isObject(extend)) {
        comment = options;
        options = extend;
        extend = void 0;
      }
      ReflectionObject.call(this, name, options);
      if (!util.isInteger(id) || id < 0)
        throw TypeError("id must be a non-negative integer");
      if (!util.isString(type))
        throw TypeError("type must be a string");
      if (rule !== void 0 && !ruleRe.test(rule = rule.toString().toLowerCase()))
        throw TypeError("rule must be a string rule");
      if (extend !== void 0 && !util.isString(extend))
        throw TypeError("extend must be a string");
      this.rule = rule && rule !== "optional" ? rule : void 0;
      this.type = type;
      this.id = id;
      this.extend = extend || void 0;
      this.repeated = rule === "repeated";
      this.map = false;
      this.message = null;
      this.partOf = null;
      this.typeDefault = null;
      this.defaultValue = null;
      this.long = util.Long ? types.long[type] !== void 0 : (
        /* istanbul ignore next */
        false
      );
      this.bytes = type === "bytes";
      this.resolvedType = null;
      this.extensionField = null;
      this.declaringField = null;
      this.comment = comment;
      this.protoName = void 0;
      this.jsonName = void 0;
    }
    Object.defineProperty(Field2.prototype, "required", {
      get: function() {
        return this._features.field_presence === "LEGACY_REQUIRED";
      }
    });
    Object.defineProperty(Field2.prototype, "optional", {
      get: function() {
        return !this.required;
      }
    });
    Object.defineProperty(Field2.prototype, "delimited", {
      get: function() {
        return this.resolvedType instanceof Type && this._features.message_encoding === "DELIMITED";
      }
    });
    Object.defineProperty(Field2.prototype, "packed", {
      get: function() {
        return this._features.repeated_field_encoding === "PACKED";
      }
    });
    Object.defineProperty(Field2.prototype, "hasPresence", {
      get: function() {
        if (this.repeated || this.map) {
          return false;
        }
        return this.partOf || // oneofs
        this.declaringField || this.extensionField || // extensions
        this._features.field_presence !== "IMPLICIT";
      }
    });
    Field2.prototype.setOption = function setOption(name, value, ifNotSet) {
      return ReflectionObject.prototype.setOption.call(this, name, value, ifNotSet);
    };
    Field2.prototype.toJSON = function toJSON(toJSONOptions) {
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "edition",
        this._editionToJSON(),
        "rule",
        this.rule !== "optional" && this.rule || void 0,
        "type",
        this.type,
        "id",
        this.id,
        "extend",
        this.extend,
        "protoName",
        this.protoName !== this.name ? this.protoName : void 0,
        "jsonName",
        this.jsonName !== util.jsonName(this.protoName || this.name) ? this.jsonName : void 0,
        "options",
        this.options,
        "comment",
        keepComments ? this.comment : void 0
      ]);
    };
    Field2.prototype.resolve = function resolve() {
      if (this.resolved)
        return this;
      if ((this.typeDefault = types.defaults[this.type]) === void 0) {
        this.resolvedType = (this.declaringField ? this.declaringField.parent : this.parent).lookupTypeOrEnum(this.type);
        if (this.resolvedType instanceof Type)
          this.typeDefault = null;
        else
          this.typeDefault = this.resolvedType.values[Object.keys(this.resolvedType.values)[0]];
      } else if (this.options && this.options.proto3_optional) {
        this.typeDefault = null;
      }
      if (this.options && this.options["default"] != null) {
        this.typeDefault = this.options["default"];
        if (this.resolvedType instanceof Enum && typeof this.typeDefault === "string")
          this.typeDefault = this.resolvedType.values[this.typeDefault];
      }
      if (this.options) {
        if (this.options.packed !== void 0 && this.resolvedType && !(this.resolvedType instanceof Enum))
          delete this.options.packed;
        if (!Object.keys(this.options).length)
          this.options = void 0;
      }
      if (this.long) {
        var unsigned = this.type === "uint64" || this.type === "fixed64";
        this.typeDefault = typeof this.typeDefault === "string" ? util.Long.fromString(this.typeDefault, unsigned) : util.Long.fromNumber(this.typeDefault, unsigned);
        if (Object.freeze)
          Object.freeze(this.typeDefault);
      } else if (types.long[this.type] !== void 0 && typeof this.typeDefault === "string") {
        this.typeDefault = parseInt(this.typeDefault, 10);
      } else if (this.bytes && typeof this.typeDefault === "string") {
        var buf;
        if (util.base64.test(this.typeDefault))
          util.base64.decode(this.typeDefault, buf = util.newBuffer(util.base64.length(this.typeDefault)), 0);
        else
          util.utf8.write(this.typeDefault, buf = util.newBuffer(util.utf8.length(this.typeDefault)), 0);
        this.typeDefault = buf;
      }
      if (this.map)
        this.defaultValue = util.emptyObject;
      else if (this.repeated)
        this.defaultValue = util.emptyArray;
      else
        this.defaultValue = this.typeDefault;
      if (this.parent instanceof Type && this.parent._ctor)
        this.parent._ctor.prototype[this.name] = this.defaultValue;
      if (this.protoName === void 0)
        this.protoName = this.name;
      if (this.jsonName === void 0)
        this.jsonName = util.jsonName(this.protoName);
      return ReflectionObject.prototype.resolve.call(this);
    };
    Field2.prototype._inferLegacyProtoFeatures = function _inferLegacyProtoFeatures(edition) {
      if (edition !== "proto2" && edition !== "proto3") {
        return {};
      }
      var features = {};
      if (this.rule === "required") {
        features.field_presence = "LEGACY_REQUIRED";
      }
      if (this.parent && types.defaults[this.type] === void 0) {
        var type = this.parent.get(this.type.split(".").pop());
        if (type && type instanceof Type && type.group) {
          features.message_encoding = "DELIMITED";
        }
      }
      if (this.getOption("packed") === true) {
        features.repeated_field_encoding = "PACKED";
      } else if (this.getOption("packed") === false) {
        features.repeated_field_encoding = "EXPANDED";
      }
      return features;
    };
    Field2.prototype._resolveFeatures = function _resolveFeatures(edition) {
      return ReflectionObject.prototype._resolveFeatures.call(this, this._edition || edition);
    };
    Field2.d = function decorateField(fieldId, fieldType, fieldRule, defaultValue) {
      if (typeof fieldType === "function")
        fieldType = util.decorateType(fieldType).name;
      else if (fieldType && typeof fieldType === "object")
        fieldType = util.decorateEnum(fieldType).name;
      return function fieldDecorator(prototype, fieldName) {
        util.decorateType(prototype.constructor).add(new Field2(fieldName, fieldId, fieldType, fieldRule, { "default": defaultValue }));
      };
    };
    Field2._configure = function configure(Type_) {
      Type = Type_;
    };
  }
});

// node_modules/protobufjs/src/oneof.js
var require_oneof = __commonJS({
  "node_modules/protobufjs/src/oneof.js"(exports2, module2) {
    "use strict";
    module2.exports = OneOf;
    var ReflectionObject = require_object();
    OneOf.prototype = Object.create(ReflectionObject.prototype, {
      constructor: {
        value: OneOf,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    OneOf.className = "OneOf";
    var Field2 = require_field();
    var util = require_util();
    function OneOf(name, fieldNames, options, comment) {
      if (!Array.isArray(fieldNames)) {
        options = fieldNames;
        fieldNames = void 0;
      }
      ReflectionObject.call(this, name, options);
      if (!(fieldNames === void 0 || Array.isArray(fieldNames)))
        throw TypeError("fieldNames must be an Array");
      this.oneof = fieldNames || [];
      this.fieldsArray = [];
      this.comment = comment;
    }
    OneOf.fromJSON = function fromJSON(name, json) {
      return new OneOf(name, json.oneof, json.options, json.comment);
    };
    OneOf.prototype.toJSON = function toJSON(toJSONOptions) {
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "options",
        this.options,
        "oneof",
        this.oneof,
        "comment",
        keepComments ? this.comment : void 0
      ]);
    };
    function addFieldsToParent(oneof) {
      if (oneof.parent) {
        for (var i = 0; i < oneof.fieldsArray.length; ++i)
          if (!oneof.fieldsArray[i].parent)
            oneof.parent.add(oneof.fieldsArray[i]);
      }
    }
    OneOf.prototype.add = function add(field2) {
      if (!(field2 instanceof Field2))
        throw TypeError("field must be a Field");
      if (field2.parent && field2.parent !== this.parent)
        field2.parent.remove(field2);
      this.oneof.push(field2.name);
      this.fieldsArray.push(field2);
      field2.partOf = this;
      addFieldsToParent(this);
      return this;
    };
    OneOf.prototype.remove = function remove(field2) {
      if (!(field2 instanceof Field2))
        throw TypeError("field must be a Field");
      var index = this.fieldsArray.indexOf(field2);
      if (index < 0)
        throw Error(field2 + " is not a member of " + this);
      this.fieldsArray.splice(index, 1);
      index = this.oneof.indexOf(field2.name);
      if (index > -1)
        this.oneof.splice(index, 1);
      field2.partOf = null;
      return this;
    };
    OneOf.prototype.onAdd = function onAdd(parent) {
      ReflectionObject.prototype.onAdd.call(this, parent);
      var self2 = this;
      for (var i = 0; i < this.oneof.length; ++i) {
        var field2 = parent.get(this.oneof[i]);
        if (field2 && !field2.partOf) {
          field2.partOf = self2;
          self2.fieldsArray.push(field2);
        }
      }
      addFieldsToParent(this);
    };
    OneOf.prototype.onRemove = function onRemove(parent) {
      for (var i = 0, field2; i < this.fieldsArray.length; ++i)
        if ((field2 = this.fieldsArray[i]).parent)
          field2.parent.remove(field2);
      ReflectionObject.prototype.onRemove.call(this, parent);
    };
    Object.defineProperty(OneOf.prototype, "isProto3Optional", {
      get: function() {
        if (this.fieldsArray == null || this.fieldsArray.length !== 1) {
          return false;
        }
        var field2 = this.fieldsArray[0];
        return field2.options != null && field2.options["proto3_optional"] === true;
      }
    });
    OneOf.d = function decorateOneOf() {
      var fieldNames = new Array(arguments.length), index = 0;
      while (index < arguments.length)
        fieldNames[index] = arguments[index++];
      return function oneOfDecorator(prototype, oneofName) {
        util.decorateType(prototype.constructor).add(new OneOf(oneofName, fieldNames));
        Object.defineProperty(prototype, oneofName, {
          get: util.oneOfGetter(fieldNames),
          set: util.oneOfSetter(fieldNames)
        });
      };
    };
  }
});

// node_modules/protobufjs/src/object.js
var require_object = __commonJS({
  "node_modules/protobufjs/src/object.js"(exports2, module2) {
    "use strict";
    module2.exports = ReflectionObject;
    ReflectionObject.className = "ReflectionObject";
    var OneOf = require_oneof();
    var util = require_util();
    var Root;
    var proto2Defaults = { enum_type: "CLOSED", field_presence: "EXPLICIT", json_format: "LEGACY_BEST_EFFORT", message_encoding: "LENGTH_PREFIXED", repeated_field_encoding: "EXPANDED", utf8_validation: "NONE", enforce_naming_style: "STYLE_LEGACY", default_symbol_visibility: "EXPORT_ALL" };
    var proto3Defaults = { enum_type: "OPEN", field_presence: "IMPLICIT", json_format: "ALLOW", message_encoding: "LENGTH_PREFIXED", repeated_field_encoding: "PACKED", utf8_validation: "VERIFY", enforce_naming_style: "STYLE_LEGACY", default_symbol_visibility: "EXPORT_ALL" };
    var editions2023Defaults = { enum_type: "OPEN", field_presence: "EXPLICIT", json_format: "ALLOW", message_encoding: "LENGTH_PREFIXED", repeated_field_encoding: "PACKED", utf8_validation: "VERIFY", enforce_naming_style: "STYLE_LEGACY", default_symbol_visibility: "EXPORT_ALL" };
    var editions2024Defaults = { enum_type: "OPEN", field_presence: "EXPLICIT", json_format: "ALLOW", message_encoding: "LENGTH_PREFIXED", repeated_field_encoding: "PACKED", utf8_validation: "VERIFY", enforce_naming_style: "STYLE2024", default_symbol_visibility: "EXPORT_TOP_LEVEL" };
    var editions2026Defaults = { enum_type: "OPEN", field_presence: "EXPLICIT", json_format: "ALLOW", message_encoding: "LENGTH_PREFIXED", repeated_field_encoding: "PACKED", utf8_validation: "VERIFY", enforce_naming_style: "STYLE2026", default_symbol_visibility: "STRICT", enforce_proto_limits: "PROTO_LIMITS2026" };
    function ReflectionObject(name, options) {
      if (!util.isString(name))
        throw TypeError("name must be a string");
      if (options && !util.isObject(options))
        throw TypeError("options must be an object");
      this.options = options;
      this.parsedOptions = null;
      this.name = name;
      this._edition = null;
      this._defaultEdition = "proto2";
      this._features = {};
      this._featuresResolved = false;
      this.parent = null;
      this.resolved = false;
      this.comment = null;
      this.filename = null;
    }
    Object.defineProperties(ReflectionObject.prototype, {
      /**
       * Reference to the root namespace.
       * @name ReflectionObject#root
       * @type {Root}
       * @readonly
       */
      root: {
        get: function() {
          var ptr = this;
          while (ptr.parent !== null)
            ptr = ptr.parent;
          return ptr;
        }
      },
      /**
       * Full name including leading dot.
       * @name ReflectionObject#fullName
       * @type {string}
       * @readonly
       */
      fullName: {
        get: function() {
          var path7 = [this.name], ptr = this.parent;
          while (ptr) {
            path7.unshift(ptr.name);
            ptr = ptr.parent;
          }
          return path7.join(".");
        }
      }
    });
    ReflectionObject.prototype.toJSON = /* istanbul ignore next */
    function toJSON() {
      throw Error();
    };
    ReflectionObject.prototype.onAdd = function onAdd(parent) {
      if (this.parent && this.parent !== parent)
        this.parent.remove(this);
      this.parent = parent;
      this.resolved = false;
      var root = parent.root;
      if (root instanceof Root)
        root._handleAdd(this);
    };
    ReflectionObject.prototype.onRemove = function onRemove(parent) {
      var root = parent.root;
      if (root instanceof Root)
        root._handleRemove(this);
      this.parent = null;
      this.resolved = false;
    };
    ReflectionObject.prototype.resolve = function resolve() {
      if (this.resolved)
        return this;
      if (this.root instanceof Root)
        this.resolved = true;
      return this;
    };
    ReflectionObject.prototype._resolveFeaturesRecursive = function _resolveFeaturesRecursive(edition) {
      return this._resolveFeatures(this._edition || edition);
    };
    ReflectionObject.prototype._resolveFeatures = function _resolveFeatures(edition) {
      if (this._featuresResolved) {
        return;
      }
      var defaults = {};
      if (!edition) {
        throw new Error("Unknown edition for " + this.fullName);
      }
      var protoFeatures = util.merge(
        {},
        this.options && this.options.features,
        this._inferLegacyProtoFeatures(edition)
      );
      if (this._edition) {
        if (edition === "proto2") {
          defaults = Object.assign({}, proto2Defaults);
        } else if (edition === "proto3") {
          defaults = Object.assign({}, proto3Defaults);
        } else if (edition === "2023") {
          defaults = Object.assign({}, editions2023Defaults);
        } else if (edition === "2024") {
          defaults = Object.assign({}, editions2024Defaults);
        } else if (edition === "2026") {
          defaults = Object.assign({}, editions2026Defaults);
        } else {
          throw new Error("Unknown edition: " + edition);
        }
        this._features = util.merge(defaults, protoFeatures);
      } else {
        if (this.partOf instanceof OneOf) {
          var lexicalParentFeaturesCopy = util.merge({}, this.partOf._features);
          this._features = util.merge(lexicalParentFeaturesCopy, protoFeatures);
        } else if (this.declaringField) {
        } else if (this.parent) {
          var parentFeaturesCopy = util.merge({}, this.parent._features);
          this._features = util.merge(parentFeaturesCopy, protoFeatures);
        } else {
          throw new Error("Unable to find a parent for " + this.fullName);
        }
      }
      if (this.extensionField) {
        this.extensionField._features = this._features;
      }
      this._featuresResolved = true;
    };
    ReflectionObject.prototype._inferLegacyProtoFeatures = function _inferLegacyProtoFeatures() {
      return {};
    };
    ReflectionObject.prototype.getOption = function getOption(name) {
      if (this.options && Object.prototype.hasOwnProperty.call(this.options, name))
        return this.options[name];
      return void 0;
    };
    ReflectionObject.prototype.setOption = function setOption(name, value, ifNotSet) {
      if (name === "__proto__")
        return this;
      if (!this.options)
        this.options = {};
      if (/^features\./.test(name)) {
        util.setProperty(this.options, name, value, ifNotSet);
      } else {
        var prev = this.getOption(name);
        if (!ifNotSet || prev === void 0) {
          if (prev !== value) this.resolved = false;
          this.options[name] = value;
        }
      }
      return this;
    };
    ReflectionObject.prototype.setParsedOption = function setParsedOption(name, value, propName) {
      if (name === "__proto__")
        return this;
      if (!this.parsedOptions) {
        this.parsedOptions = [];
      }
      var parsedOptions = this.parsedOptions;
      if (propName) {
        var opt = parsedOptions.find(function(opt2) {
          return Object.prototype.hasOwnProperty.call(opt2, name);
        });
        if (opt) {
          var newValue = opt[name];
          util.setProperty(newValue, propName, value);
        } else {
          opt = {};
          opt[name] = util.setProperty({}, propName, value);
          parsedOptions.push(opt);
        }
      } else {
        var newOpt = {};
        newOpt[name] = value;
        parsedOptions.push(newOpt);
      }
      return this;
    };
    ReflectionObject.prototype.setOptions = function setOptions(options, ifNotSet) {
      if (options)
        for (var keys = Object.keys(options), i = 0; i < keys.length; ++i)
          this.setOption(keys[i], options[keys[i]], ifNotSet);
      return this;
    };
    Object.defineProperty(ReflectionObject.prototype, "toString", {
      value: function toString() {
        var className = this.constructor.className, fullName = this.fullName;
        if (fullName.length)
          return className + " " + fullName;
        return className;
      },
      writable: true,
      enumerable: false,
      configurable: true
    });
    ReflectionObject.prototype._editionToJSON = function _editionToJSON() {
      if (!this._edition || this._edition === "proto3") {
        return void 0;
      }
      return this._edition;
    };
    ReflectionObject._configure = function(Root_) {
      Root = Root_;
    };
  }
});

// node_modules/protobufjs/src/enum.js
var require_enum = __commonJS({
  "node_modules/protobufjs/src/enum.js"(exports2, module2) {
    "use strict";
    module2.exports = Enum;
    var ReflectionObject = require_object();
    Enum.prototype = Object.create(ReflectionObject.prototype, {
      constructor: {
        value: Enum,
        writable: true,
        enumerable: false,
        configurable: true
      }
    });
    Enum.className = "Enum";
    var Namespace = require_namespace();
    var util = require_util();
    function Enum(name, values, options, comment, comments, valuesOptions) {
      ReflectionObject.call(this, name, options);
      if (values && typeof values !== "object")
        throw TypeError("values must be an object");
      this.valuesById = /* @__PURE__ */ Object.create(null);
      this.values = Object.create(this.valuesById);
      this.comment = comment;
      this.comments = comments || {};
      this.valuesOptions = valuesOptions;
      this._valuesFeatures = {};
      this.reserved = void 0;
      this.visibility = void 0;
      if (values) {
        for (var keys = Object.keys(values), i = 0; i < keys.length; ++i)
          if (keys[i] !== "__proto__" && typeof values[keys[i]] === "number") {
            this.values[keys[i]] = values[keys[i]];
            if (this.valuesById[values[keys[i]]] === void 0)
              this.valuesById[values[keys[i]]] = keys[i];
          }
      }
    }
    Enum.prototype._resolveFeatures = function _resolveFeatures(edition) {
      edition = this._edition || edition;
      ReflectionObject.prototype._resolveFeatures.call(this, edition);
      Object.keys(this.values).forEach((key) => {
        var parentFeaturesCopy = util.merge({}, this._features);
        this._valuesFeatures[key] = util.merge(parentFeaturesCopy, this.valuesOptions && this.valuesOptions[key] && this.valuesOptions[key].features || {});
      });
      return this;
    };
    Enum.fromJSON = function fromJSON(name, json) {
      var enm = new Enum(name, json.values, json.options, json.comment, json.comments, json.valuesOptions);
      enm.reserved = json.reserved;
      if (json.visibility)
        enm.visibility = json.visibility;
      if (json.edition)
        enm._edition = json.edition;
      enm._defaultEdition = "proto3";
      return enm;
    };
    Enum.prototype.toJSON = function toJSON(toJSONOptions) {
      var keepComments = toJSONOptions ? Boolean(toJSONOptions.keepComments) : false;
      return util.toObject([
        "edition",
        this._editionToJSON(),
        "options",
        this.options,
        "valuesOptions",
        this.valuesOptions,
        "values",
        this.values,
        "reserved",
        this.reserved && this.reserved.length ? this.reserved : void 0,
        "visibility",
        this.visibility,
        "comment",
        keepComments ? this.comment : void 0,
        "comments",
        keepComments ? this.comments : void 0
      ]);
    };
    Enum.prototype.add = function add(name, id, comment, options) {
      if (!util.isString(name))
        throw TypeError("name must be a string");
      if (!util.isInteger(id))
        throw TypeError("id must be an integer");
      if (name === "__proto__")
        return this;
      if (this.values[name] !== void 0)
        throw Error("duplicate name '" + name + "' in " + this);
      if (this.isReservedId(id))
        throw Error("id " + id + " is reserved in " + this);
      if (this.isReservedName(name))
        throw Error("name '" + name + "' is reserved in " + this);
      if (this.valuesById[id] !== void 0) {
        if (!(this.options && this.options.allow_alias))
          throw Error("duplicate id " + id + " in " + this);
        this.values[name] = id;
      } else
        this.valuesById[this.values[name] = id] = name;
      if (options) {
        if (this.valuesOptions === void 0)
          this.valuesOptions = {};
        this.valuesOptions[name] = options || null;
      }
      this.comments[name] = comment || null;
      return this;
    };
    Enum.prototype.remove = function remove(name) {
      if (!util.isString(name))
        throw TypeError("name must be a string");
      var val = this.values[name];
      if (val == null)
        throw Error("name '" + name + "' does not exist in " + this);
      delete this.valuesById[val];
      delete this.values[name];
      delete this.comments[name];
      if (this.valuesOptions)
        delete this.valuesOptions[name];
      return this;
    };
    Enum.prototype.isReservedId = function isReservedId(id) {
      return Namespace.isReservedId(this.reserved, id);
    };
    Enum.prototype.isReservedName = function isReservedName(name) {
      return Namespace.isReservedName(this.reserved, name);
    };
  }
});

// node_modules/protobufjs/src/encoder.js
var require_encoder = __commonJS({
  "node_modules/protobufjs/src/encoder.js"(exports2, module2) {
    "use strict";
    module2.exports = encoder;
    var Enum = require_enum();
    var types = require_types();
    var util = require_util();
    function genTypePartial(gen, field2, fieldIndex, ref) {
      return field2.delimited ? gen("types[%i].encode(%s,w.uint32(%i),q+1).uint32(%i)", fieldIndex, ref, (field2.id << 3 | 3) >>> 0, (field2.id << 3 | 4) >>> 0) : gen("types[%i].encode(%s,w.uint32(%i).fork(),q+1).ldelim()", fieldIndex, ref, (field2.id << 3 | 2) >>> 0);
    }
    function encoder(mtype) {
      var gen = util.codegen(["m", "w", "q"])("if(!w)")("w=Writer.create()")("if(q===undefined)q=0")("if(q>util.recursionLimit)")('throw Error("max depth exceeded")');
      var i, ref;
      var fields = (
        /* initializes */
        mtype.fieldsArray.slice().sort(util.compareFieldsById)
      );
      for (var i = 0; i < fields.length; ++i) {
        var field2 = fields[i].resolve(), index = mtype._fieldsArray.indexOf(field2), type = field2.resolvedType instanceof Enum ? "int32" : field2.type, wireType = types.basic[type];
        ref = "m" + util.safeProp(field2.name);
        if (field2.map) {
          gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)){", ref, field2.name)("for(var ks=Object.keys(%s),i=0;i<ks.length;++i){", ref);
          if (field2.keyType === "bool") gen("w.uint32(%i).fork().uint32(%i).bool(util.boolFromKey(ks[i]))", (field2.id << 3 | 2) >>> 0, 8 | types.mapKey[field2.keyType]);
          else if (types.long[field2.keyType] !== void 0) gen("w.uint32(%i).fork().uint32(%i).%s(util.longFromKey(ks[i],%j))", (field2.id << 3 | 2) >>> 0, 8 | types.mapKey[field2.keyType], field2.keyType, field2.keyType === "uint64" || field2.keyType === "fixed64");
          else gen("w.uint32(%i).fork().uint32(%i).%s(ks[i])", (field2.id << 3 | 2) >>> 0, 8 | types.mapKey[field2.keyType], field2.keyType);
          if (wireType === void 0) gen("types[%i].encode(%s[ks[i]],w.uint32(18).fork(),q+1).ldelim().ldelim()", index, ref);
          else gen(".uint32(%i).%s(%s[ks[i]]).ldelim()", 16 | wireType, type, ref);
          gen("}")("}");
        } else if (field2.repeated) {
          gen("if(%s!=null&&%s.length){", ref, ref);
          if (field2.packed && types.packed[type] !== void 0) {
            gen("w.uint32(%i).%ss(%s)", (field2.id << 3 | 2) >>> 0, type, ref);
          } else {
            gen("for(var i=0;i<%s.length;++i)", ref);
            if (wireType === void 0)
              genTypePartial(gen, field2, index, ref + "[i]");
            else gen("w.uint32(%i).%s(%s[i])", (field2.id << 3 | wireType) >>> 0, type, ref);
          }
          gen("}");
        } else {
          if (!field2.required)
            if (field2.hasPresence || !(field2.resolvedType instanceof Enum || types.basic[type] !== void 0)) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j))", ref, field2.name);
            else if (field2.resolvedType instanceof Enum) gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==%j)", ref, field2.name, ref, field2.typeDefault);
            else if (type === "bool") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==false)", ref, field2.name, ref);
            else if (type === "string") gen('if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!=="")', ref, field2.name, ref);
            else if (type === "bytes") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s.length)", ref, field2.name, ref);
            else if (type === "double" || type === "float") gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&!Object.is(%s,0))", ref, field2.name, ref);
            else if (types.long[type] !== void 0) gen('if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&(typeof %s==="object"?%s.low||%s.high:%s!==0))', ref, field2.name, ref, ref, ref, ref);
            else gen("if(%s!=null&&Object.hasOwnProperty.call(m,%j)&&%s!==0)", ref, field2.name, ref);
          if (wireType === void 0)
            genTypePartial(gen, field2, index, ref);
          else gen("w.uint32(%i).%s(%s)", (field2.id << 3 | wireType) >>> 0, type, ref);
        }
      }
      return gen('if(m.$unknowns!=null&&Object.hasOwnProperty.call(m,"$unknowns"))')("for(var i=0;i<m.$unknowns.length;++i)")("w.raw(m.$unknowns[i])")("return w");
    }
  }
});

// node_modules/protobufjs/src/index-light.js
var require_index_light = __commonJS({
  "node_modules/protobufjs/src/index-light.js"(exports2, module2) {
    "use strict";
    exports2 = module2.exports = require_index_minimal();
    exports2.build = "light";
    function load(filename, root, callback) {
      if (typeof root === "function") {
        callback = root;
        root = new exports2.Root();
      } else if (!root)
        root = new exports2.Root();
      return root.load(filename, callback);
    }
    exports2.load = load;
    function loadSync(filename, root) {
      if (!root)
        root = new exports2.Root();
      return root.loadSync(filename);
    }
    exports2.loadSync = loadSync;
    exports2.encoder = require_encoder();
    exports2.decoder = require_decoder();
    exports2.verifier = require_verifier();
    exports2.converter = require_converter();
    exports2.ReflectionObject = require_object();
    exports2.Namespace = require_namespace();
    exports2.Root = require_root();
    exports2.Enum = require_enum();
    exports2.Type = require_type();
    exports2.Field = require_field();
    exports2.OneOf = require_oneof();
    exports2.MapField = require_mapfield();
    exports2.Service = require_service2();
    exports2.Method = require_method();
    exports2.Message = require_message();
    exports2.wrappers = require_wrappers();
    exports2.types = require_types();
    exports2.util = require_util();
    exports2.ReflectionObject._configure(exports2.Root);
    exports2.Namespace._configure(exports2.Type, exports2.Service, exports2.Enum);
    exports2.Root._configure(exports2.Type, void 0, {});
    exports2.Field._configure(exports2.Type);
  }
});

// node_modules/protobufjs/light.js
var require_light = __commonJS({
  "node_modules/protobufjs/light.js"(exports2, module2) {
    "use strict";
    module2.exports = require_index_light();
  }
});

// symbolicator/main.ts
var main_exports = {};
__export(main_exports, {
  FORMATS: () => FORMATS,
  INTERFACE_VERSION: () => INTERFACE_VERSION,
  askAbout: () => askAbout,
  cacheLookUps: () => cacheLookUps,
  compareRuns: () => compareRuns,
  identify: () => identify,
  joinSymbols: () => joinSymbols,
  lookUpOnServer: () => lookUpOnServer,
  processProfile: () => processProfile,
  recognises: () => recognises
});
module.exports = __toCommonJS(main_exports);

// symbolicator/cli.ts
var import_node_fs10 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path8 = __toESM(require("node:path"));
var import_node_util4 = require("node:util");

// symbolicator/errors.ts
var ProfileError = class extends Error {
  name = "ProfileError";
};
var LimitError = class extends ProfileError {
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
  const nextStep = fromSystem ? "Check its path and permissions." : error instanceof LimitError ? "Capture fewer threads, fewer markers or less time." : "Check that its program finished writing it, and capture it again.";
  return `${file} can't be read: ${messageOf(error)}. ${nextStep}`;
}

// symbolicator/interface/plain-text.ts
function plainText(text2) {
  return text2.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escape).replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=\[|vso\[)/g, "## ").replace(/TEST-UNEXPECTED-/g, "TEST_UNEXPECTED_").replace(/(PERFHERDER_DATA|TinderboxPrint):/g, "$1_:");
}
function escape(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

// symbolicator/io/original.ts
var import_node_fs = require("node:fs");
var import_node_path = __toESM(require("node:path"));
var ORIGINAL_PREFIX = "profsym-original-";
var needsOriginal = (findings) => findings.some(({ code }) => code === "not-converted");
function placeForOriginal(file) {
  for (let count = 1; ; count++) {
    const place = import_node_path.default.join(
      import_node_path.default.dirname(file),
      `${ORIGINAL_PREFIX}${count > 1 ? `${count}-` : ""}${import_node_path.default.basename(file)}`
    );
    if (!(0, import_node_fs.existsSync)(place)) return place;
  }
}
var sayWhereKept = (findings, place) => findings.map(
  (found) => needsOriginal([found]) ? { ...found, message: `${found.message} It is kept beside the result, as ${import_node_path.default.basename(place)}.` } : found
);

// symbolicator/io/unique-name.ts
function uniqueName() {
  return `profsym-${process.pid.toString(36)}${Math.random().toString(36).slice(2)}`;
}

// symbolicator/limits.ts
var MIB = 2 ** 20;
var MAX_DEPTH = 512;
var MAX_TOKEN_BYTES = 128 * MIB;
var MAX_MARKER_BYTES = 1536 * MIB;
var MAX_PART_BYTES = 500 * MIB;
var MAX_PARSED = { values: 16e6, structures: 2e6 };
var MAX_SMALL = { bytes: 128 * MIB, values: 1e6, allValues: 16e6 };
var MAX_KEYS = { count: 1e5, length: 16 * MIB };
var MAX_LIBRARY_TEXT = 8192;
var MAX_CELLS = 64e6;
var MAX_TRACKS = 1e5;
var MAX_UNPACKED_BYTES = 32 * 1024 * MIB;
var MAX_GZIP_RATIO = 400;
var GZIP_RATIO_FROM_BYTES = 1024 * MIB;
var TOO_DENSE = `it unpacks to more than the limit of ${MAX_GZIP_RATIO} times its size`;
var isTooDense = (packed, unpacked) => unpacked > GZIP_RATIO_FROM_BYTES && unpacked > packed * MAX_GZIP_RATIO;
var overBytes = (what, limit) => `${what} is larger than the limit of ${limit / MIB} MiB`;
var overCount = (what, limit, things) => `${what} has more than the limit of ${limit.toLocaleString("en")} ${things}`;

// symbolicator/memory/arena.ts
var BLOCK_BYTES = 4 * MIB;
var MAX_ARRAY_BYTES = BLOCK_BYTES / 2;
var WORD = Float64Array.BYTES_PER_ELEMENT;
var TEXT_SPACE_BYTES = 64 * MIB;
var ZERO_PAGE = new Uint8Array(4096);
var POISON = process.env.PROFSYM_POISON_ARENA ? Buffer.alloc(4096, 122) : void 0;
var sharedBytes = (length) => Buffer.from(new SharedArrayBuffer(length));
function copyBytes(from, to, at) {
  if (from.length > 0) to.fill(from, at, at + from.length);
}
var Block = class {
  bytes = sharedBytes(BLOCK_BYTES);
  used = 0;
  constructor() {
    if (POISON) this.bytes.fill(POISON);
  }
};
var idleBlocks = [];
var idleTextSpaces = [];
var current;
function uninitialized(Type, length) {
  return current?.allocate(Type, length, false) ?? new Type(length);
}
function zeros(Type, length) {
  return current?.allocate(Type, length, true) ?? new Type(length).fill(0);
}
function copyAs(Type, values) {
  const copy = uninitialized(Type, values.length);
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
  textLength = 0;
  /** Serves the arrays until `work` returns, or first waits. */
  run(work) {
    const outer = current;
    current = this;
    try {
      return work();
    } finally {
      current = outer;
    }
  }
  /** For work whose result holds no typed array: all that it used is free again at once. */
  runAndRelease(work) {
    const scratch2 = new _Arena(this.maxBytes);
    try {
      return scratch2.run(work);
    } finally {
      scratch2.release();
    }
  }
  /** Room for the profile's text, with old content, unless it is too long. A page that is never touched costs nothing. */
  textSpace(length) {
    if (length > Math.min(this.maxBytes / 2, TEXT_SPACE_BYTES)) return void 0;
    this.text ??= idleTextSpaces.pop() ?? sharedBytes(TEXT_SPACE_BYTES);
    this.textLength = Math.max(this.textLength, length);
    return this.text.subarray(0, length);
  }
  release() {
    if (POISON) this.text?.fill(POISON, 0, this.textLength);
    if (this.text) idleTextSpaces.push(this.text);
    this.text = void 0;
    for (const block of this.blocks.splice(0).reverse()) {
      if (POISON) block.bytes.fill(POISON, 0, block.used);
      block.used = 0;
      idleBlocks.push(block);
    }
  }
  allocate(Type, length, clear) {
    const size = Math.ceil(length * Type.BYTES_PER_ELEMENT / WORD) * WORD;
    const block = size <= MAX_ARRAY_BYTES ? this.blockWithRoom(size) : void 0;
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

// symbolicator/memory/free.ts
var import_node_worker_threads = require("node:worker_threads");
var closed;
function free({ buffer }) {
  if (!closed) (closed = new import_node_worker_threads.MessageChannel().port1).close();
  closed.postMessage(void 0, [buffer]);
}

// symbolicator/json/number-list.ts
var MAX_KEPT = 2 ** 21;
var NumberList = class _NumberList {
  constructor(room = new Float64Array(8)) {
    this.room = room;
    this.values = room;
  }
  room;
  length = 0;
  values;
  /** For a list that serves every profile. Room that is never used costs nothing, and growing does. */
  static withRoom(length) {
    return new _NumberList(new Float64Array(sharedBytes(length * Float64Array.BYTES_PER_ELEMENT).buffer));
  }
  push(value) {
    this.reserve(1)[this.length++] = value;
  }
  /** Makes room for `count` more, and gives the array. Whoever writes there moves `length`. */
  reserve(count) {
    if (this.length + count > this.values.length) {
      if (this.length > MAX_CELLS) throw new LimitError(overCount("a table", MAX_CELLS, "cells"));
      const larger = new Float64Array(Math.min((this.length + count) * 2, MAX_CELLS + count) + 256);
      larger.set(this.view());
      if (this.values.length > MAX_KEPT) free(this.values);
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
    if (this.length <= MAX_KEPT) {
      const copy = copyAs(Float64Array, this.view());
      this.clear();
      return copy;
    }
    const taken = this.view();
    [this.values, this.length] = [this.room, 0];
    return taken;
  }
  clear() {
    this.length = 0;
    if (this.values.length <= MAX_KEPT) return;
    free(this.values);
    this.values = this.room;
  }
};
function enlarged(values, length = values.length * 2) {
  const larger = zeros(Int32Array, length);
  larger.set(values);
  return larger;
}

// symbolicator/memory/hash-table.ts
function rehashed(old, length, slotSize = 2) {
  const slots = zeros(Int32Array, length);
  const mask = length - slotSize;
  for (let from = 0; from < old.length; from += slotSize) {
    if (old[from] === 0) continue;
    let slot = old[from + 1] & mask;
    while (slots[slot] > 0) slot = slot + slotSize & mask;
    for (let field2 = 0; field2 < slotSize; field2++) slots[slot + field2] = old[from + field2];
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
  /** Gives the values a row of their own, even if an earlier one has them. */
  append(values) {
    const { length } = this;
    if (this.internValues(values) === length) return length;
    if (length === this.arrays[0].length) this.grow(length * 2);
    values.forEach((value, c) => this.arrays[c][length] = value);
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
      const array = uninitialized(Float64Array, capacity);
      if (this.length > 0) array.set(this.columns[name]);
      return this.columns[name] = array;
    });
  }
};

// symbolicator/highlights/call-tree.ts
function buildCallTree({ sampledLength: length, prefix, frame }, totalOfStack, { keys, keyCount }, leastWeight) {
  const next = uninitialized(Int32Array, length + 1).fill(NONE);
  const firstBelow = uninitialized(Int32Array, length + 1).fill(NONE);
  listCallees(prefix, totalOfStack, firstBelow, next);
  const [key, firstCallee, firstStack] = [1, 2, 3].map(() => uninitialized(Int32Array, length + 2));
  const total = uninitialized(Float64Array, length + 2);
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

// symbolicator/highlights/totals.ts
function totalsOfStacks(prefix, weightOfStack) {
  const totals = copyAs(Float64Array, weightOfStack);
  for (let stack = totals.length - 1; stack >= 0; stack--) {
    if (prefix[stack] !== NONE) totals[prefix[stack]] += totals[stack];
  }
  return totals;
}
function totalsOfKeys({ sampledLength: length, prefix, frame }, totals, keyOfFrame, keyCount) {
  const [firstBelow, next] = [1, 2].map(() => uninitialized(Int32Array, length + 1).fill(NONE));
  listCallees(prefix, totals, firstBelow, next);
  const sums = zeros(Float64Array, keyCount);
  addOutermost(prefix, frame, firstBelow, next, totals, keyOfFrame, zeros(Int32Array, keyCount), sums);
  return sums;
}
function addOutermost(prefix, frame, firstBelow, next, totals, keyOfFrame, open, sums) {
  for (let stack = firstBelow[totals.length]; stack !== NONE; ) {
    const key = keyOfFrame[frame[stack]];
    if (open[key]++ === 0) sums[key] += totals[stack];
    let following = firstBelow[stack];
    for (; following === NONE && stack !== NONE; stack = prefix[stack]) {
      open[keyOfFrame[frame[stack]]]--;
      following = next[stack];
    }
    stack = following;
  }
}

// symbolicator/model/keyed-list.ts
var KeyedList = class {
  /** Without `keyOf`, the values are strings, and their own keys. */
  constructor(keyOf2) {
    this.keyOf = keyOf2;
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
  /** Gives the value a place of its own, even if an earlier one has its key. */
  append(value) {
    const { length } = this.values;
    if (this.intern(value) === length) return length;
    this.keys.push("");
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

// symbolicator/quality/traits.ts
var isUserCall = (bits) => (bits & (1 /* native */ | 4 /* inlined */ | 16384 /* kernel */)) === 1 /* native */;

// symbolicator/quality/names.ts
var ADDRESS = /^0x[0-9a-f]+$/i;
var ADDRESS_IN_LIBRARY = /^(<unknown at .*>|[^(]*[^ (]\+0x[0-9a-f]+)$/;
var PLACEHOLDER = /^(fun_[0-9a-f]+|<unknown in .*>|<name omitted>|<\S+ ELF section in .*>)$/;
var IN_BRACKETS = /^\[(unknown|[^ ]+\.so(\.\d+)*|kernel\.kallsyms)\]$/;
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
var MAIN = new RegExp(`^_*w?(main|WinMain)${SUFFIX}`);
var ENTRY_POINT = new RegExp(`^_*(w?(main|WinMain)|${ENTRY_POINTS.join("|")})${SUFFIX}`);
var isSignalReturn = (name) => name === "__restore_rt" || name === "__kernel_rt_sigreturn" || name === "_sigtramp";
var isResumption = (name) => name === "AsyncFunctionNext" || name === "InterpretGeneratorResume";
function traitsOfUnresolved(name) {
  const first = name[0];
  if (first === "0" && ADDRESS.test(name)) return 16 /* unresolved */ | 32 /* lacksSymbols */ | 1 /* native */;
  if ((first === "<" || first === "f") && PLACEHOLDER.test(name)) {
    return 16 /* unresolved */ | 32 /* lacksSymbols */ | 64 /* placeholder */;
  }
  if (first === "[" && IN_BRACKETS.test(name)) return 16 /* unresolved */;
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
  if (isSignalReturn(name)) return 32768 /* signalReturn */;
  if (!ENTRY_POINT.test(name)) return traitsOfUnresolved(name);
  return MAIN.test(name) ? 128 /* entryPoint */ | 256 /* main */ : 128 /* entryPoint */;
}

// symbolicator/compare/costs/jit-names.ts
var V8_TAG = /^(?:JS|Script|Eval|Function|LazyCompile):(?!:)(?:[*+]'?|[~^])?/;
var PYTHON_TAG = /^py::/;
var PYTHON_NAME = /^([^:\s]+):(?=[/<]|.*\.py$)/;
var POSITION = /:(\d+(?::\d+)?)$/;
var BEFORE_PATH = / (?=\/|[a-z]+:)/i;
var WASM_INDEX = /-\d+-(?:liftoff|turbofan)$| \(WASM:\d+\)$/;
function functionOfCode(name) {
  if (V8_TAG.test(name)) return ofV8(name.replace(V8_TAG, ""));
  return PYTHON_TAG.test(name) ? ofPython(name.replace(PYTHON_TAG, "")) : void 0;
}
function functionOfScriptFrame(name) {
  return ofV8(name) ?? ofPython(name);
}
function ofV8(text2) {
  if (WASM_INDEX.test(text2)) return { name: text2.replace(WASM_INDEX, ""), file: "WebAssembly" };
  const position = POSITION.exec(text2);
  if (!position) return void 0;
  const head = text2.slice(0, position.index);
  const space = BEFORE_PATH.exec(head)?.index ?? head.lastIndexOf(" ");
  if (space < 0) return void 0;
  return { name: head.slice(0, space) || `(anonymous at ${position[1]})`, file: head.slice(space + 1) };
}
function ofPython(text2) {
  const match = PYTHON_NAME.exec(text2);
  return match ? { name: match[1], file: text2.slice(match[0].length) } : void 0;
}

// symbolicator/compare/costs/plain-name.ts
var CLONE = "(?:\\.(?:cold|localalias|abi0)(?:\\.\\d+)?|\\.(?:isra|constprop|part|lto_priv|llvm|__uniq|specialized|clone)\\.\\d+)+";
var ADDITIONS = [
  new RegExp(` \\[clone [^\\]]{1,80}\\]| \\(${CLONE}\\)|${CLONE}$`, "g"),
  // Rust's hashes, in its two manglings.
  /::h[0-9a-f]{16}$|(?<=\w)\[[0-9a-f]{12,16}\]/g,
  // The number and address of a class that Java makes as it runs.
  /(?<=\$\$Lambda)(?:\$\d+)?[/.](?:0x[0-9a-f]+|\d+)|(?<=LambdaForm\$\w{1,20})[/.](?:0x[0-9a-f]+|\d+)/g,
  // A symbol's version.
  /@@?[A-Z]+_[\d.]+$/
];
var LONGEST_NAME = 300;
function plainName(name) {
  const canHaveAdditions = /[.[@$]|::h/.test(name) && name.length < LONGEST_NAME * 20;
  const plain = canHaveAdditions ? ADDITIONS.reduce((text2, each) => text2.replace(each, ""), name) || name : name;
  if (plain.length <= LONGEST_NAME) return plain;
  const { createHash } = process.getBuiltinModule("node:crypto");
  const digest = createHash("sha256").update(plain).digest("hex").slice(0, 8);
  return `${plain.slice(0, LONGEST_NAME - digest.length - 1)}\u2026${digest}`;
}
function plainFile(file) {
  return file.replace(/[?#].*/s, "").split(/[/\\]/).at(-1).slice(0, LONGEST_NAME);
}
function plainLibrary(library2) {
  return plainFile(library2).replace(/^(perf|jit|jitted)-[\d-]+(\.(?:map|dump|so))$/, "$1-PID$2");
}

// symbolicator/compare/costs/function-list.ts
var FunctionList = class {
  constructor(tables) {
    this.tables = tables;
    this.indexOfFrame = uninitialized(Int32Array, tables.frames.length).fill(NONE);
  }
  tables;
  list = new KeyedList(({ name, library: library2 }) => `${library2}\0${name}`);
  indexOfFrame;
  indexOfRow = /* @__PURE__ */ new Map();
  ofFrame(frame) {
    if (this.indexOfFrame[frame] !== NONE) return this.indexOfFrame[frame];
    const { func, lib } = this.tables.frames.columns;
    const row2 = (lib[frame] + 1) * this.tables.funcs.length + func[frame];
    const index = this.indexOfRow.get(row2) ?? this.list.intern(this.describe(func[frame], lib[frame]));
    this.indexOfRow.set(row2, index);
    return this.indexOfFrame[frame] = index;
  }
  /** Whether `frame` is a JIT's code for the script frame above it, and so no further call. */
  isCodeOf(frame, above) {
    const { func } = this.tables.frames.columns;
    const { isJS } = this.tables.funcs.columns;
    return isJS[func[above]] > isJS[func[frame]] && this.ofFrame(frame) === this.ofFrame(above);
  }
  describe(func, libIndex) {
    const { funcs, libs, resources, sources, strings } = this.tables;
    const name = strings.values[funcs.columns.name[func]] ?? "";
    const file = sources.values[funcs.columns.source[func]]?.filename ?? "";
    const script = funcs.columns.isJS[func] === 1 ? scriptFunctionOf(name, file) : functionOfCode(name);
    if (script) return { name: plainName(script.name), library: plainFile(script.file) };
    const lib = libs.values[libIndex];
    const resource = strings.values[resources.columns.name[funcs.columns.resource[func]]];
    const library2 = lib ? lib.debugName || lib.name : resource ?? "";
    return { name: isUnresolvedName(name) ? "" : plainName(name), library: plainLibrary(library2) };
  }
};
function scriptFunctionOf(name, file) {
  const named = file ? void 0 : functionOfScriptFrame(name);
  return named ?? { name: name || "(anonymous)", file };
}

// symbolicator/model/stack-rows.ts
var StackRows = class {
  length = 0;
  /** Each row's stack. */
  stacks;
  /** Per stack: its row + 1. */
  rows;
  constructor(stackCount) {
    this.stacks = uninitialized(Int32Array, stackCount);
    this.rows = zeros(Int32Array, stackCount);
  }
  /** NONE if it has no row. */
  rowOf(stack) {
    return this.rows[stack] - 1;
  }
  /** Gives the new row. */
  add(stack) {
    this.stacks[this.length] = stack;
    return (this.rows[stack] = ++this.length) - 1;
  }
  clear() {
    while (this.length > 0) this.rows[this.stacks[--this.length]] = 0;
  }
};

// symbolicator/json/reader.ts
var import_node_v8 = require("node:v8");

// symbolicator/io/read-at.ts
var import_node_fs2 = require("node:fs");
var MAX_BYTES_PER_CALL = 2 ** 30;
function readAt(fd, into, position) {
  let done = 0;
  while (done < into.length) {
    const count = (0, import_node_fs2.readSync)(fd, into, done, Math.min(into.length - done, MAX_BYTES_PER_CALL), position + done);
    if (count === 0) break;
    done += count;
  }
  return done;
}

// symbolicator/io/stored-text.ts
function extended(text2, bytes, put) {
  const place = put(bytes);
  return text2 ? { ...text2, length: text2.length + bytes.length } : { ...place, length: bytes.length };
}
function readStored({ fd, position, length }, start = 0, bytes = Buffer.allocUnsafeSlow(length - start)) {
  if (readAt(fd, bytes, position + start) < bytes.length)
    throw new WriteError("a temporary file was cut short");
  return bytes;
}
function* chunksOfStored(text2, size) {
  const room = Buffer.allocUnsafeSlow(size);
  for (let start = 0; start < text2.length; start += size) {
    yield readStored(text2, start, room.subarray(0, text2.length - start));
  }
}

// symbolicator/json/interner.ts
var Interner = class {
  /** `add` gives the id of a string whose spelling is new. */
  constructor(add) {
    this.add = add;
  }
  add;
  slots = new Int32Array(16 * 4 /* Size */);
  count = 0;
  spellings = new Int32Array(16);
  spellingsLength = 0;
  /** For the JSON string, quotes included, that lies at `start`. */
  idOf(window2, start, length) {
    const { slots, spellings } = this;
    const { view } = window2;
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
    return this.learn(window2, start, length, hash, slot);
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

// symbolicator/json/key-count.ts
function keyCounter() {
  let [count, length] = [0, 0];
  return (key) => {
    if (++count > MAX_KEYS.count) throw new LimitError(overCount("it", MAX_KEYS.count, "different keys"));
    if ((length += key.length) > MAX_KEYS.length)
      throw new LimitError(overBytes("the text of its keys", MAX_KEYS.length));
  };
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

// symbolicator/json/syntax-errors.ts
var LONGEST_UNIT = 6;
var LITERALS = ["null", "true", "false"];
function failWithSyntaxError({ pos, stuckAt, next, depth, closers }, window2) {
  const first = String.fromCharCode(window2.bytes[pos]);
  const rest = window2.bytes.toString("latin1", stuckAt, Math.min(stuckAt + LONGEST_UNIT, window2.end));
  if (stuckAt > pos && first === '"') {
    const isCutOff = /^\\(u[0-9a-f]{0,3})?$/i.test(rest);
    failExpecting("a character or a valid escape", window2, isCutOff ? window2.end : stuckAt);
  }
  if (stuckAt > pos) failExpecting("a valid number", window2, stuckAt < window2.end ? pos : stuckAt);
  if (next & 1 /* Value */) {
    if (first === "[" || first === "{")
      window2.fail(`the JSON is nested deeper than the limit of ${MAX_DEPTH}`, pos, LimitError);
    const literal = LITERALS.find((word) => word[0] === first);
    const matching = literal ? [...literal].findIndex((letter, i) => letter !== rest[i]) : 0;
    failExpecting(literal ?? "a JSON value", window2, pos + matching);
  }
  if (next & 4 /* Comma */) failExpecting(`',' or '${String.fromCharCode(closers[depth])}'`, window2, pos);
  failExpecting(
    next & 2 /* Key */ ? "a string" : next & 8 /* Colon */ ? "':'" : "the end of the file",
    window2,
    pos
  );
}
function failExpecting(what, window2, pos) {
  if (pos >= window2.end) window2.fail("the JSON is cut off", window2.end);
  const byte = window2.bytes[pos];
  const printable = byte > 32 /* Space */ && byte < 127;
  const found = printable ? `'${String.fromCharCode(byte)}'` : `byte 0x${byte.toString(16)}`;
  window2.fail(`expected ${what} but found ${found}`, pos);
}

// symbolicator/json/window.ts
var ZEROS = 8;
var LONGEST_COPY = 4 * MIB;
var Window = class {
  /** A whole text comes with the zeros after it. */
  constructor(text2, overflow) {
    this.overflow = overflow;
    this.nextChunk = typeof text2 === "function" ? text2 : void 0;
    this.bytes = typeof text2 === "function" ? Buffer.alloc(ZEROS) : text2;
    this.view = viewOf(this.bytes);
    this.end = this.bytes.length - ZEROS;
    this.isLast = !this.nextChunk;
  }
  overflow;
  bytes;
  view;
  end;
  /** The offset of `bytes[0]` in the whole text. */
  base = 0;
  /** Whether the window reaches to the end of the text. */
  isLast;
  /** Negative once the capture has overflowed. */
  captureStart = 0;
  /** Absent outside a capture. */
  bound;
  overflowed;
  /** The line that `base` is in, and that line's offset. */
  line = 1;
  lineOffset = 0;
  /** Whether a capture has taken a part of `bytes`. */
  isTaken = false;
  /** Absent if the window holds the whole text from the start. */
  nextChunk;
  /** Reads on, and keeps what lies from `pos`. Gives the new place of `pos`. */
  advance(pos) {
    const unfinished = this.end - pos;
    if (unfinished > MAX_TOKEN_BYTES)
      this.fail(`a value is longer than the limit of ${MAX_TOKEN_BYTES / MIB} MiB`, pos, LimitError);
    const passed = this.bound ? this.keepCaptured(pos, this.bound) : pos;
    this.drop(passed);
    const enough = pos - passed + Math.min(unfinished * 2, MAX_TOKEN_BYTES);
    while (this.end <= enough && !this.isLast) this.append(this.nextChunk());
    this.bytes.fill(0, this.end, this.end + ZEROS);
    return pos - passed;
  }
  /** Keeps all from `pos` on, until `endCapture`. Captures don't nest. */
  beginCapture(pos, bound) {
    this.captureStart = pos;
    this.bound = bound;
  }
  get isCapturing() {
    return this.bound !== void 0;
  }
  /** During a capture: a part of its text so far. */
  copyCaptured(start, end) {
    const text2 = Buffer.allocUnsafe(end - start);
    const stored2 = Math.max(0, (this.overflowed?.length ?? 0) - start);
    if (stored2 > 0) readStored(this.overflowed, start, text2.subarray(0, stored2));
    this.bytes.copy(text2, stored2, this.captureStart + start + stored2, this.captureStart + end);
    return text2;
  }
  endCapture(pos) {
    const { overflowed } = this;
    const text2 = this.bytes.subarray(Math.max(this.captureStart, 0), pos);
    this.bound = this.overflowed = void 0;
    if (overflowed) return extended(overflowed, text2, this.overflow.put);
    if (this.nextChunk && text2.length <= LONGEST_COPY) return Buffer.from(text2);
    this.isTaken = true;
    return text2;
  }
  /** Throws an error that names the place of `pos`. */
  fail(cause, pos, Kind = ProfileError) {
    const offset = this.base + pos;
    this.countLines(pos);
    throw new Kind(`${cause} at line ${this.line}, column ${offset - this.lineOffset + 1} (byte ${offset})`);
  }
  /** Gives the place from which the capture still needs the window. */
  keepCaptured(pos, [what, limit]) {
    const [start, length] = [Math.max(this.captureStart, 0), pos - this.captureStart];
    if (length > limit) this.fail(overBytes(what, limit), pos, LimitError);
    if (!this.overflow || length <= this.overflow.after) return start;
    this.overflowed = extended(this.overflowed, this.bytes.subarray(start, pos), this.overflow.put);
    return pos;
  }
  drop(count) {
    if (count === 0) return;
    this.countLines(count);
    if (this.isTaken) this.moveTo(Buffer.allocUnsafe(this.end - count + ZEROS), count);
    else this.bytes.copyWithin(0, count, this.end);
    this.base += count;
    this.end -= count;
    if (this.bound) this.captureStart -= count;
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

// symbolicator/json/reader.ts
var BATCH_TOKENS = 2048;
var PART = ["one of its tables", MAX_PART_BYTES];
var SMALL = ["its meta, or another small part,", MAX_SMALL.bytes];
var NOT_A_NUMBER = Infinity;
var JsonReader = class _JsonReader {
  window;
  tokens;
  /** The index of the next token. */
  at = 0;
  tokenizer = new Tokenizer();
  texts = [];
  interner = new Interner((text2) => this.texts.push(text2) - 1);
  countKey = keyCounter();
  smallValues = 0;
  tracks = 0;
  constructor(text2, overflow, batchTokens = BATCH_TOKENS) {
    this.window = new Window(text2, overflow);
    this.tokens = new Tokens(batchTokens);
  }
  static of(chunks) {
    const length = chunks.reduce((sum2, chunk) => sum2 + chunk.length, 0);
    let next = 0;
    return new _JsonReader(() => chunks[next++], void 0, Math.min(length >> 3, BATCH_TOKENS) + 1);
  }
  /** Passes a byte order mark. */
  begin() {
    const { window: window2, tokenizer } = this;
    while (window2.end < 3 && !window2.isLast) window2.advance(0);
    const head = window2.bytes.toString("hex", 0, 3);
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
    if (!this.nextItem()) return void 0;
    const known = this.texts.length;
    const key = this.readInterned();
    if (this.texts.length > known) this.countKey(key);
    return key;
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
  /** Walks a list of threads, processes or counters. `visit` consumes each. */
  eachTrack(visit) {
    for (let more = this.firstItem(), index = 0; more; more = this.nextItem(), index++) {
      if (++this.tracks > MAX_TRACKS)
        throw new LimitError(overCount("it", MAX_TRACKS, "threads, processes and counters"));
      visit(index);
    }
  }
  atContainer() {
    const kind = this.peek();
    return kind === 3 /* OpenArray */ || kind === 4 /* OpenObject */;
  }
  /** The string that `peek` has found. For keys and other strings that recur: each is remembered. */
  readInterned() {
    return this.texts[this.readId(this.interner)];
  }
  /** The id that `interner` has for the string that `peek` has found. */
  readId(interner) {
    const { starts, ends } = this.tokens;
    const at = this.at++;
    return interner.idOf(this.window, starts[at], ends[at] - starts[at]);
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
  capture(bound, consume) {
    this.peek();
    this.window.beginCapture(this.tokens.starts[this.at], bound);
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
    return this.textOf(() => this.skipValue());
  }
  /** Like `capture`, but always in memory, and also inside another capture. */
  textOf(consume) {
    if (!this.window.isCapturing) return inMemory(this.capture(PART, consume));
    this.peek();
    const start = this.captureOffset();
    consume();
    return this.window.copyCaptured(start, this.capturedLength());
  }
  /** The next value as JSON.parse gives it. For small parts. */
  readValue() {
    let size;
    const text2 = inMemory(this.capture(SMALL, () => size = this.measure(SMALL[0], MAX_SMALL.values)));
    if ((this.smallValues += size.values) > MAX_SMALL.allValues) {
      throw new LimitError(overCount("it", MAX_SMALL.allValues, "values outside its tables"));
    }
    return parseMeasured(text2, size);
  }
  /** Like `skipValue`, but it counts what parsing would build, and stops at a limit. */
  measure(what, maxValues) {
    const size = { values: 0, structures: 0 };
    const isObject2 = [false];
    let depth = 0;
    do {
      const kind = this.peek();
      if (kind === 6 /* End */) break;
      this.at++;
      const opens = kind === 3 /* OpenArray */ || kind === 4 /* OpenObject */;
      depth += opens ? 1 : kind === 5 /* Close */ ? -1 : 0;
      if (opens) isObject2[depth] = kind === 4 /* OpenObject */;
      size.structures += opens ? 1 : kind !== 5 /* Close */ && isObject2[depth] ? 0.5 : 0;
      if (kind !== 5 /* Close */ && ++size.values > maxValues)
        throw new LimitError(overCount(what, maxValues, "values"));
      if (size.structures > MAX_PARSED.structures) {
        throw new LimitError(overCount(what, MAX_PARSED.structures, "lists, objects and keys"));
      }
    } while (depth > 0);
    return size;
  }
  /** Throws an error that names the end of the token that was just taken. */
  fail(cause) {
    this.window.fail(cause, this.tokens.ends[this.at - 1]);
  }
  /** Replaces the spent tokens, and gives the kind of the first new one. A fault shows only when its turn comes. */
  nextBatch() {
    const { window: window2, tokenizer, tokens } = this;
    this.at = 0;
    while (tokenizer.scan(window2.bytes, window2.view, window2.isLast ? -1 : window2.end, tokens) === 0) {
      if (!window2.isLast && tokenizer.stuckAt + LONGEST_UNIT > window2.end) {
        tokenizer.pos = window2.advance(tokenizer.pos);
      } else if (tokenizer.pos === window2.end && tokenizer.depth === 0) {
        return 6 /* End */;
      } else {
        failWithSyntaxError(tokenizer, window2);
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
var inMemory = (text2) => "fd" in text2 ? readStored(text2) : text2;
function parseRaw(text2) {
  if (text2.length <= MIB) return parseMeasured(text2);
  if (text2.length > MAX_PART_BYTES) throw new LimitError(overBytes(...PART));
  let at = 0;
  const reader = new JsonReader(() => at < text2.length ? text2.subarray(at, at += MIB / 4) : void 0);
  return parseMeasured(text2, reader.measure(PART[0], MAX_PARSED.values));
}
function parseMeasured(text2, size) {
  if (size && text2.length > MIB) {
    const { heap_size_limit: limit, used_heap_size: used } = (0, import_node_v8.getHeapStatistics)();
    if (used + 3 * text2.length + 32 * size.values + 128 * size.structures > limit) {
      throw new LimitError(
        `one of its parts won't fit within the limit of ${Math.round(limit / MIB)} MiB on Node's heap, which --max-old-space-size in NODE_OPTIONS raises`
      );
    }
  }
  return JSON.parse(Buffer.from(text2.buffer, text2.byteOffset, text2.length).toString());
}

// symbolicator/model/checks.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
var listOf = (value) => Array.isArray(value) ? value : [];
var categoryNamed = ({ categories }, name) => listOf(categories).findIndex((category) => category?.name === name);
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
  const values = uninitialized(Float64Array, table.length);
  if (!column2) return values.fill(fallback);
  for (let row2 = 0; row2 < values.length; row2++)
    values[row2] = Number.isFinite(column2[row2]) ? column2[row2] : fallback;
  return values;
}
function indexColumn(table, name, { below: below2, optional, where }) {
  const column2 = table.numbers[name];
  if (!optional && table.length > 0) required(column2, `${where}.${name}`);
  const indexes = uninitialized(Float64Array, table.length);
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

// symbolicator/highlights/idle.ts
function findIdleStacks({ meta, tables }) {
  const { sampledLength: length, prefix, frame } = tables.stacks;
  const idle = zeros(Uint8Array, length);
  const idleCategory = categoryNamed(meta, "Idle");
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

// symbolicator/model/sample-units.ts
function countedEvent({ sampleUnits }) {
  const event = sampleUnits?.weight;
  return typeof event === "string" ? event : void 0;
}
function applyUnit({ meta, threads }, { unit, event }) {
  const units = meta.sampleUnits;
  if (unit === "cycles") meta.sampleUnits = { ...units, threadCPUDelta: "variable CPU cycles" };
  if (unit !== "count" || countedEvent(meta)) return;
  meta.sampleUnits = { ...units, weight: event };
  meta.product = `${event} of ${String(meta.product)}`;
  for (const thread of threads) {
    const { data } = thread;
    thread.data = { get: () => weighByCount(data.get()) };
  }
}
function weighByCount({ samples, ...rest }) {
  const { threadCPUDelta: counts, ...numbers } = samples.numbers;
  return { ...rest, samples: { ...samples, numbers: { ...numbers, ...counts && { weight: counts } } } };
}

// symbolicator/highlights/units.ts
var UNITS_PER_MS = { ns: 1e6, \u00B5s: 1e3 };
function weightUnit({ raw }, meta) {
  const type = raw?.weightType && JSON.parse(Buffer.from(raw.weightType).toString());
  const event = countedEvent(meta);
  if (type === "bytes") return { unit: "bytes", isTime: false };
  return { unit: type === "tracing-ms" ? "ms" : event ?? "samples", isTime: event === void 0 };
}
function cpuUnit({ interval, sampleUnits }) {
  const perMs = UNITS_PER_MS[String(sampleUnits?.threadCPUDelta)];
  if (typeof perMs !== "number") return { unit: "CPU cycles", scale: 1, ofBusySample: 0 };
  return { unit: "ms", scale: perMs, ofBusySample: Number(interval) * perMs || 0 };
}

// symbolicator/highlights/weights.ts
var ABSENT = new Float64Array(0);
function weighSamples(profile) {
  const { sampledLength } = profile.tables.stacks;
  const sums = new Sums(findIdleStacks(profile), sampledLength);
  const cpu = cpuUnit(profile.meta);
  const summed = profile.threads.map(({ data }) => {
    const { samples } = data.get();
    const { unit: unit2, isTime } = weightUnit(samples, profile.meta);
    const { stack = ABSENT, weight = ABSENT, threadCPUDelta = ABSENT } = samples.numbers;
    sums.add(samples.length, stack, weight, isTime ? threadCPUDelta : ABSENT, cpu.ofBusySample);
    return { unit: unit2, isTime, ...sums.take(cpu.scale) };
  });
  const threads = summed.map(({ unit: unit2, isTime, stacks, all, busy, used }) => ({
    stacks,
    all: { unit: unit2, values: all },
    awake: sums.hasReading && isTime ? { unit: cpu.unit, values: used } : { unit: unit2, values: busy }
  }));
  const unit = threads.find(({ stacks }) => stacks.length > 0)?.awake.unit ?? "samples";
  const ofStack = zeros(Float64Array, sampledLength);
  const ofThread = Float64Array.from(
    threads,
    ({ stacks, awake }) => awake.unit === unit ? spread(stacks, awake.values, ofStack) : 0
  );
  const total = ofThread.reduce((sum2, weight) => sum2 + weight, 0);
  const weighting = sums.hasReading && unit === cpu.unit ? "cpu" : "samples";
  return { weighting, threads, unit, ofStack, ofThread, total };
}
function spread(stacks, weights, ofStack) {
  let sum2 = 0;
  for (let row2 = 0; row2 < stacks.length; row2++) {
    ofStack[stacks[row2]] += weights[row2];
    sum2 += weights[row2];
  }
  return sum2;
}
var Sums = class {
  constructor(idle, stackCount) {
    this.idle = idle;
    this.rows = new StackRows(stackCount);
    this.weight = uninitialized(Float64Array, stackCount);
    this.cpu = uninitialized(Float64Array, stackCount);
  }
  idle;
  hasReading = false;
  rows;
  /** Per row. */
  weight;
  cpu;
  add(count, stacks, weights, readings, unread) {
    const { weight, cpu, idle, rows } = this;
    for (let sample = 0; sample < count; sample++) {
      const given = sample < weights.length ? weights[sample] : NaN;
      const own = Number.isNaN(given) ? 1 : given;
      if (!(stacks[sample] >= 0 && own > 0 && own < Infinity)) continue;
      const stack = stacks[sample] | 0;
      let row2 = rows.rowOf(stack);
      if (row2 === NONE) {
        row2 = rows.add(stack);
        weight[row2] = cpu[row2] = 0;
      }
      weight[row2] += own;
      if (idle[stack] === 1) continue;
      const reading = sample < readings.length ? readings[sample] : NaN;
      if (reading > 0) this.hasReading = true;
      if (reading !== Infinity) cpu[row2] += reading >= 0 ? reading : own * unread;
    }
  }
  take(cpuScale) {
    const { weight, cpu, idle, rows } = this;
    const stacks = Array.from(rows.stacks.subarray(0, rows.length).sort());
    const all = stacks.map((stack) => weight[rows.rowOf(stack)]);
    const busy = stacks.map((stack, at) => idle[stack] === 1 ? 0 : all[at]);
    const used = stacks.map((stack) => Math.round(cpu[rows.rowOf(stack)] / cpuScale * 1e3) / 1e3);
    rows.clear();
    return { stacks, all, busy, used };
  }
};
function shareOf(weight, total) {
  return Math.round(weight / total * 1e4) / 1e4;
}

// symbolicator/list-some.ts
function listSome(items, most) {
  const more = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + more;
}

// symbolicator/compare/costs/time.ts
var CYCLES_PER_MS = 3e6;
var MAX_NAMES = 10;
function timeStacks(profile, choice) {
  const { meta } = profile;
  const threads = profile.threads.filter((thread) => isChosen(thread, choice));
  const { weighting, unit, ofStack, total } = weighSamples({ ...profile, threads });
  const interval = Number(meta.interval) || 0;
  const msPerWeight = (/* @__PURE__ */ new Map([
    ["ms", 1],
    ["samples", interval],
    ["CPU cycles", 1 / CYCLES_PER_MS]
  ])).get(unit);
  for (let stack = 0; stack < ofStack.length; stack++) ofStack[stack] *= msPerWeight || 1;
  const count = threads.reduce((sum2, { data }) => sum2 + data.get().samples.length, 0);
  const meanMs = total * (msPerWeight || 1) / count;
  const time = {
    ofStack,
    sampleMs: weighting === "cpu" ? Math.max(interval, meanMs) : interval || meanMs,
    measure: weighting !== "cpu" ? "sampled time" : unit === "ms" ? "CPU time" : unit
  };
  if (threads.length === 0 && (choice.process || choice.thread)) {
    const names = listSome([...new Set(profile.threads.map(describeThread))], MAX_NAMES);
    return { ...time, fault: `has no such thread. Choose --process and --thread from: ${names}.` };
  }
  if (!(total > 0)) return { ...time, fault: "has no samples of running code. Record it again, for longer." };
  if (msPerWeight) return time;
  return { ...time, fault: `measures ${unit}, not time. Compare profiles that sample a clock.` };
}
function isChosen({ info }, { process: process2, thread }) {
  const holds = (name, text2 = "") => (typeof name === "string" ? name : "").toLowerCase().includes(text2.toLowerCase());
  return holds(info.name, thread) && (holds(info.processName, process2) || holds(info.processType, process2));
}
function describeThread({ info }) {
  return `${String(info.processName ?? info.processType)} / ${String(info.name)}`.slice(0, 100);
}

// symbolicator/model/stack-table.ts
var StackTable = class {
  constructor(expectedStacks = 0) {
    this.expectedStacks = expectedStacks;
  }
  expectedStacks;
  length = 0;
  /** Each holds at least `length` values, and is replaced when the table grows. */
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
  /** Makes these the rows of an empty table. `intern` won't find them, and so may add equal ones. */
  take(prefix, frame) {
    Object.assign(this, { prefix, frame, length: frame.length });
  }
  intern(prefix, frame) {
    if (this.length + 1 >= this.frame.length) this.grow();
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
    for (const name of ["prefix", "frame"]) {
      const larger = uninitialized(Int32Array, capacity);
      larger.set(this[name]);
      this[name] = larger;
    }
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

// symbolicator/compare/costs/trees.ts
var MAX_CALLERS = 8;
var TreeBuilder = class {
  nodes = new StackTable();
  ms = [];
  add(parent, func, ms) {
    const node = this.nodes.intern(parent, func);
    this.ms[node] = (this.ms[node] ?? 0) + ms;
    return node;
  }
  /** The result owns its memory. No node outweighs its parent, so none loses it. */
  build(leastMs) {
    const kept = [];
    const placeOf2 = new Int32Array(this.ms.length);
    this.ms.forEach((ms, node) => ms >= leastMs && (placeOf2[node] = kept.push(node) - 1));
    const { prefix, frame } = this.nodes;
    return {
      parent: Int32Array.from(kept, (node) => prefix[node] === NONE ? NONE : placeOf2[prefix[node]]),
      func: Int32Array.from(kept, (node) => frame[node]),
      ms: Float64Array.from(kept, (node) => this.ms[node])
    };
  }
};
function callTree({ prefix, frame }, totalMs, functions, leastMs) {
  const tree = new TreeBuilder();
  const nodeOfStack = uninitialized(Int32Array, totalMs.length);
  for (let stack = 0; stack < totalMs.length; stack++) {
    if (totalMs[stack] === 0) continue;
    const parent = prefix[stack] === NONE ? NONE : nodeOfStack[prefix[stack]];
    nodeOfStack[stack] = parent !== NONE && functions.isCodeOf(frame[stack], frame[prefix[stack]]) ? parent : tree.add(parent, functions.ofFrame(frame[stack]), totalMs[stack]);
  }
  return tree.build(leastMs);
}
function callerTree({ prefix, frame }, stacks, selfMs, functions, leastMs) {
  const tree = new TreeBuilder();
  for (const leaf of stacks) {
    let [node, last, depth] = [NONE, NONE, 0];
    for (let at = leaf, steps = 0; at !== NONE && depth <= MAX_CALLERS && steps < 200; at = prefix[at], steps++) {
      const func = functions.ofFrame(frame[at]);
      if (func !== last) [node, last, depth] = [tree.add(node, func, selfMs[leaf]), func, depth + 1];
    }
  }
  return tree.build(leastMs);
}

// symbolicator/compare/costs/measure.ts
var LEAST_SHARE = { call: 5e-4, caller: 1e-4, explained: 5e-4 };
function measureCosts(profile, choice) {
  const { tables } = profile;
  const { stacks, frames } = tables;
  const { ofStack, ...time } = timeStacks(profile, choice);
  const functions = new FunctionList(tables);
  const sampled = [];
  const [selfMs, inlinedMs] = [[], []];
  for (let stack = 0; stack < ofStack.length; stack++) {
    if (ofStack[stack] === 0) continue;
    const frame = stacks.frame[stack];
    const func = functions.ofFrame(frame);
    sampled.push(stack);
    selfMs[func] = (selfMs[func] ?? 0) + ofStack[stack];
    inlinedMs[func] = (inlinedMs[func] ?? 0) + (frames.columns.inlineDepth[frame] > 0 ? ofStack[stack] : 0);
  }
  const total = selfMs.reduce((sum2, ms) => sum2 + ms, 0);
  const explained2 = sampled.filter(
    (stack) => selfMs[functions.ofFrame(stacks.frame[stack])] >= total * LEAST_SHARE.explained
  );
  const callers = callerTree(stacks, explained2, ofStack, functions, total * LEAST_SHARE.caller);
  const calls = callTree(stacks, totalsOfStacks(stacks.prefix, ofStack), functions, total * LEAST_SHARE.call);
  const kept = new Map(selfMs.map((_, func) => [func, func]));
  const renumber = (tree) => ({
    ...tree,
    func: tree.func.map((func) => kept.get(func) ?? kept.set(func, kept.size).size - 1)
  });
  return {
    ...time,
    startTime: Number(profile.meta.startTime) || 0,
    selfMs: Float64Array.from(selfMs),
    inlinedMs: Float64Array.from(inlinedMs),
    lines: timeLines(tables, explained2, ofStack, functions),
    callers: renumber(callers),
    calls: renumber(calls),
    functions: Array.from(kept.keys(), (func) => functions.list.values[func])
  };
}
function timeLines(tables, stacks, ms, functions) {
  const { frames, funcs, sources } = tables;
  const lines = /* @__PURE__ */ new Map();
  for (const stack of stacks) {
    const frame = tables.stacks.frame[stack];
    const [func, line] = [functions.ofFrame(frame), frames.columns.line[frame]];
    const source = funcs.columns.source[frames.columns.func[frame]];
    const file = sources.values[source]?.filename;
    if (!file || line <= 0) continue;
    const key = `${func} ${source} ${line}`;
    const known = lines.get(key) ?? { func, file: file.slice(0, 1e3), line, ms: 0 };
    known.ms += ms[stack];
    lines.set(key, known);
  }
  return [...lines.values()];
}

// symbolicator/formats/convert.ts
var import_node_zlib2 = require("node:zlib");

// symbolicator/io/file-bytes.ts
var import_node_fs3 = require("node:fs");
var import_node_zlib = require("node:zlib");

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

// symbolicator/io/is-gzip.ts
function isGzip(head) {
  return head[0] === 31 && head[1] === 139;
}

// symbolicator/io/file-bytes.ts
var SUSPECT_BYTES = 32 * MIB;
function withFileBytes(file, use) {
  const fd = (0, import_node_fs3.openSync)(file, "r");
  try {
    const magic = Buffer.alloc(2);
    (0, import_node_fs3.readSync)(fd, magic, 0, 2, 0);
    return use(isGzip(magic) ? gunzipped(fd) : chunksOf(fd, 256 * 1024));
  } finally {
    (0, import_node_fs3.closeSync)(fd);
  }
}
function allOf(nextChunk) {
  const chunks = [];
  for (let chunk; chunk = nextChunk(); ) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}
function readHead(file) {
  const head = Buffer.alloc(1024);
  const fd = (0, import_node_fs3.openSync)(file, "r");
  try {
    return head.subarray(0, (0, import_node_fs3.readSync)(fd, head));
  } finally {
    (0, import_node_fs3.closeSync)(fd);
  }
}
function unpackHead(head) {
  if (!isGzip(head)) return head;
  try {
    return (0, import_node_zlib.gunzipSync)(head, { finishFlush: import_node_zlib.constants.Z_SYNC_FLUSH });
  } catch {
    return unpackHead(head.subarray(0, head.length * 3 >> 2));
  }
}
function chunksOf(fd, size) {
  let position = 0;
  const chunk = Buffer.allocUnsafeSlow(size);
  return () => {
    const length = (0, import_node_fs3.readSync)(fd, chunk, 0, size, position);
    position += length;
    return length > 0 ? chunk.subarray(0, length) : void 0;
  };
}
function lookAhead(fd) {
  const next = gunzipped(fd, true);
  for (let left = GZIP_RATIO_FROM_BYTES + SUSPECT_BYTES; left > 0; ) left -= next()?.length ?? left;
}
function gunzipped(fd, hasLookedAhead = false) {
  const nextPacked = chunksOf(fd, 32 * 1024);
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
      if (!hasLookedAhead && unpackedBytes > Math.max(SUSPECT_BYTES, packedBytes * MAX_GZIP_RATIO)) {
        hasLookedAhead = true;
        if ((0, import_node_fs3.fstatSync)(fd).size * 1032 > GZIP_RATIO_FROM_BYTES) lookAhead(fd);
      }
    }
    return ready.shift();
  };
}
function checkUnpackedSize(packed, unpacked) {
  if (unpacked > MAX_UNPACKED_BYTES) {
    throw new LimitError(`it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MIB / 1024} GiB`);
  }
  if (isTooDense(packed, unpacked)) throw new LimitError(TOO_DENSE);
}

// symbolicator/jslb/content.ts
var import_node_fs4 = require("node:fs");

// symbolicator/jslb/layout.ts
var MAGIC = Buffer.from([220, 223, 74, 83, 76, 66, 1, 0]);
var VERSION = 1;
var HEADER_BYTES = 20;
var ENTRY_BYTES = 12;
var MAX_FILE_BYTES = 2 ** 32 - 1;
var PLACEHOLDER_KEY = "$s";
var ARRAY_TYPES = [
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array
];
var bytesPerValue = (type) => ARRAY_TYPES[type]?.BYTES_PER_ELEMENT ?? 1;
var isJslb = (head) => MAGIC.equals(head.subarray(0, MAGIC.length));
var placeholder = (slab) => `{"${PLACEHOLDER_KEY}":${slab}}`;
var bytesOf = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);
function headOf(slabs) {
  const entries = slabs.flatMap(({ type, offset, length }) => [type, offset, length]);
  return Buffer.concat([
    MAGIC,
    bytesOf(Uint32Array.from([VERSION, slabs.length, slabs.length - 1].concat(entries)))
  ]);
}

// symbolicator/jslb/content.ts
function withContent(file, unpacked, spool, use) {
  if (unpacked) {
    return use({
      size: unpacked.length,
      read: (into, at) => copyBytes(unpacked.subarray(at, at + into.length), into, 0)
    });
  }
  if (!isJslb(readHead(file))) return use(unpack(file, spool));
  const fd = (0, import_node_fs4.openSync)(file, "r");
  try {
    return use(inFile(fd, 0, (0, import_node_fs4.fstatSync)(fd).size));
  } finally {
    (0, import_node_fs4.closeSync)(fd);
  }
}
function unpack(file, spool) {
  return withFileBytes(file, (next) => {
    const { fd, position } = spool.file.put(new Uint8Array());
    let size = 0;
    for (let chunk; chunk = next(); spool.file.put(chunk)) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new LimitError("it unpacks to more than JSLB's limit of 4 GiB");
    }
    return inFile(fd, position, size);
  });
}
function inFile(fd, start, size) {
  return {
    size,
    read(into, position) {
      const count = readAt(fd, into, start + position);
      if (count < into.length) throw new ProfileError(`it is cut off at byte ${position + count}`);
    }
  };
}

// symbolicator/formats/builder/limits.ts
var LIMITS = {
  samples: 2e7,
  "distinct stacks": 2e7,
  "distinct frames": 2e6,
  "frames in all stacks": 5e8,
  nodes: 2e6,
  scripts: 1e5,
  tracks: 5e4,
  libraries: 1e4,
  "sample types": 64,
  "bytes of protobuf": 256 * 2 ** 20,
  "bytes in one record": 2 ** 20,
  strings: 5e6,
  "characters in a line": 2 ** 20
};
function checkLimit(what, count) {
  if (count > LIMITS[what]) throw new ProfileError(overCount("it", LIMITS[what], what));
}

// symbolicator/formats/cpuprofile/parse.ts
var damaged = (cause) => new ProfileError(`it is damaged: ${cause}`);
function parseCpuProfile(reader) {
  const profile = { nodes: /* @__PURE__ */ new Map(), samples: [], timeDeltas: [] };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key !== "nodes" && key !== "samples" && key !== "timeDeltas") {
      reader.skipValue();
      continue;
    }
    for (let more = reader.firstItem(); more; more = reader.nextItem()) {
      if (key !== "nodes") {
        checkLimit("samples", profile[key].push(reader.readCell()));
        continue;
      }
      const node = toNode(reader.readValue());
      checkLimit("nodes", profile.nodes.set(node.id, node).size);
    }
  }
  const { samples, timeDeltas } = profile;
  if (timeDeltas.length < samples.length || !timeDeltas.every((delta) => Math.abs(delta) < 2 ** 53)) {
    throw damaged("a sample has no time");
  }
  return profile;
}
var textOf = (value) => typeof value === "string" ? value : "";
var isCount = (value) => typeof value === "number" && value >>> 0 === value;
var countOr = (value, otherwise) => isCount(value) ? value : otherwise;
function toNode(node) {
  if (!isObject(node) || !isCount(node.id) || !isObject(node.callFrame))
    throw damaged("a node has no id or no callFrame");
  const { functionName, url, lineNumber: lineNumber2, columnNumber } = node.callFrame;
  return {
    id: node.id,
    name: textOf(functionName),
    url: textOf(url),
    line: countOr(lineNumber2, -1),
    column: countOr(columnNumber, -1),
    parent: isCount(node.parent) ? node.parent : void 0,
    children: listOf(node.children).filter(isCount),
    hitCount: countOr(node.hitCount, 0),
    ticks: listOf(node.positionTicks).filter(isObject).map(({ line, ticks }) => ({ line: countOr(line, 0) - 1, ticks: countOr(ticks, 0) }))
  };
}

// symbolicator/formats/builder/builder.ts
var import_node_path3 = require("node:path");

// symbolicator/interface/formats.ts
var FORMATS = {
  reads: { gecko: { min: 24, max: 37 }, processed: { min: 41, max: 77 } },
  /** A newer input keeps its version. */
  writes: 70
};

// symbolicator/model/extras.ts
var import_node_util = require("node:util");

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
for (let round2 = 0; round2 < 24; round2++) {
  const writer = new JsonWriter(Buffer.alloc(0));
  writer.part(viewOf(new Uint8Array(STEP_BYTES * 2)), 0, round2 % 2 ? STEP_BYTES : STEP_BYTES * 2);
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

// symbolicator/model/extras.ts
var Extras = class {
  tables = {};
  /** The members of `shared` that are none of its tables. */
  shared = {};
  /**
   * An unknown value may be an index. So where there are any, every row keeps its place, used or not.
   * Frames and stacks can't: inline frames come between them.
   */
  keepsOrder = false;
  /** What the result has no place for, in the file's own words. */
  notCarried = /* @__PURE__ */ new Set();
  /** Takes over all of `from` but its rows. */
  addColumns(name, from) {
    const table = this.of(name);
    for (const column2 of from.columns) table.columns.add(column2);
    for (const [key, text2] of Object.entries(from.members)) {
      if (Buffer.compare(table.members[key] ??= text2, text2) !== 0) this.notCarried.add(`${name}.${key}`);
    }
  }
  /** Where two rows became one, the first has its way. */
  setRow(name, row2, cells2) {
    if (!cells2) return;
    const { columns, rows } = this.of(name);
    const held = rows[row2] ??= cells2;
    for (const column2 in cells2) {
      columns.add(column2);
      const isRounded = Number.isInteger(cells2[column2]) && !Number.isSafeInteger(cells2[column2]);
      if (isRounded || !(0, import_node_util.isDeepStrictEqual)(held[column2], cells2[column2]))
        this.notCarried.add(`${name}.${column2}`);
    }
  }
  of(name) {
    this.keepsOrder = true;
    return this.tables[name] ??= { columns: /* @__PURE__ */ new Set(), rows: [], members: {} };
  }
};
var toTexts = (members) => Object.fromEntries(Object.entries(members).map(([key, value]) => [key, toRaw(value)]));
function mapRawColumns({ raw, length }, change2) {
  const members = Object.entries(raw).map(([key, text2]) => {
    const values = parseRaw(text2);
    return [key, Array.isArray(values) && values.length === length ? toRaw(change2(values)) : text2];
  });
  return Object.fromEntries(members);
}
function extrasOf({ raw, length }) {
  if (Object.keys(raw).length === 0) return void 0;
  const extras = { columns: /* @__PURE__ */ new Set(), rows: [], members: {} };
  for (const [key, text2] of Object.entries(raw)) {
    const values = parseRaw(text2);
    if (Array.isArray(values) && values.length === length) {
      extras.columns.add(key);
      values.forEach((value, row2) => value !== null && ((extras.rows[row2] ??= {})[key] = value));
    } else {
      extras.members[key] = text2;
    }
  }
  return extras;
}
function unknownCells(object, known) {
  const keys = Object.keys(object).filter((key) => !known.includes(key));
  return keys.length > 0 ? Object.fromEntries(keys.map((key) => [key, object[key]])) : void 0;
}

// symbolicator/model/libraries.ts
var LIBRARY_FIELDS = ["debugName", "breakpadId", "name", "path", "debugPath", "codeId", "arch"];
function toLibrary(lib) {
  const text2 = (key) => {
    const value = lib[key];
    if (typeof value !== "string") return null;
    if (value.length <= MAX_LIBRARY_TEXT) return value;
    throw new LimitError(overCount(`a library's ${key}`, MAX_LIBRARY_TEXT, "characters"));
  };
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
function libraryKey({ debugName, breakpadId, codeId }) {
  return `${debugName}/${(breakpadId + (codeId?.slice(32) ?? "")).toUpperCase()}`;
}
function isUsableId(breakpadId) {
  return /^[0-9a-f]{9,40}$/i.test(breakpadId) && /[^0]/.test(breakpadId);
}
function namedTwinFinder(libraries) {
  const named = /* @__PURE__ */ new Map();
  for (const library2 of libraries.toReversed()) {
    if (library2.debugName && isUsableId(library2.breakpadId))
      named.set(library2.breakpadId.toUpperCase(), library2);
  }
  return (library2) => library2.debugName ? library2 : named.get(library2.breakpadId.toUpperCase()) ?? library2;
}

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
var SOURCE_COLUMNS = [
  "id",
  "uuid",
  "filename",
  "startLine",
  "startColumn",
  "sourceMapURL",
  "content"
];
var Tables = class {
  strings = new KeyedList();
  libs = new KeyedList(libraryKey);
  sources = new KeyedList(
    (source) => source.id === null ? source.filename : `\0${source.id}`
  );
  sourceLocations = new RowTable(["source", "line", "column"], "source");
  resources = new RowTable(["name", "host", "type"], "name");
  nativeSymbols;
  funcs;
  frames;
  stacks;
  extras = new Extras();
  /** By a frame and its extras, as text. */
  frameVariants = /* @__PURE__ */ new Map();
  /** A good guess of the rows to come spares the tables from growing. */
  constructor({ nativeSymbols = 0, funcs = 0, frames = 0, stacks = 0 } = {}) {
    this.nativeSymbols = new RowTable(["libIndex", "address", "name", "functionSize"], "name", nativeSymbols);
    this.funcs = new RowTable(FUNC_COLUMNS, "name", funcs);
    this.frames = new RowTable(FRAME_COLUMNS, "func", frames);
    this.stacks = new StackTable(stacks);
  }
  /** The frame that is like `frame` and has these extras. They may be all that tells two frames apart. */
  frameWith(frame, cells2) {
    const key = `${frame} ${JSON.stringify(cells2)}`;
    let variant = this.frameVariants.get(key);
    if (variant === void 0) {
      const { frames } = this;
      const isTaken = this.frameVariants.has(String(frame));
      variant = isTaken ? frames.append(Float64Array.from(Object.values(frames.row(frame)))) : frame;
      this.frameVariants.set(String(frame), frame).set(key, variant);
      this.extras.setRow("frameTable", variant, cells2);
    }
    return variant;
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

// symbolicator/model/spool-file.ts
var import_node_fs5 = require("node:fs");
var import_node_path2 = __toESM(require("node:path"));
var import_node_v82 = require("node:v8");
var LARGEST_SERIALIZED = 8 * MIB;
var SpoolFile = class {
  file;
  fd;
  length = 0;
  constructor(tempDir) {
    this.file = import_node_path2.default.join(tempDir, `${uniqueName()}.spool`);
  }
  store(value) {
    return { get: this.serialize(value) };
  }
  close() {
    if (this.fd === void 0) return;
    (0, import_node_fs5.closeSync)(this.fd);
    this.fd = void 0;
    (0, import_node_fs5.rmSync)(this.file, { force: true });
  }
  /** It gives bound functions, since a closure would keep the value alive. */
  serialize(value) {
    if (Buffer.isBuffer(value)) return this.append(value);
    if (ArrayBuffer.isView(value)) {
      const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
      return getArray.bind(null, this.append(bytes), value.constructor);
    }
    if (!isObject(value) || bytesIn(value) <= LARGEST_SERIALIZED)
      return getSerialized.bind(null, this.append((0, import_node_v82.serialize)(value)));
    const members = new Map(Object.entries(value).map(([key, member2]) => [key, this.serialize(member2)]));
    return getObject.bind(null, members);
  }
  append(bytes) {
    return readStored.bind(null, { ...this.put(bytes), length: bytes.length });
  }
  /** Adds the bytes at the end, and gives their place. */
  put(bytes) {
    const position = this.length;
    try {
      this.fd ??= this.open();
      for (let done = 0; done < bytes.length; ) {
        const count = Math.min(bytes.length - done, MAX_BYTES_PER_CALL);
        done += (0, import_node_fs5.writeSync)(this.fd, bytes, done, count, position + done);
      }
    } catch (error) {
      throw new WriteError(error);
    }
    this.length += bytes.length;
    return { fd: this.fd, position };
  }
  open() {
    const fd = (0, import_node_fs5.openSync)(this.file, "wx+", 384);
    if (process.platform !== "win32") (0, import_node_fs5.rmSync)(this.file);
    return fd;
  }
};
var getArray = (bytes, Type) => new Type(bytes().buffer);
var getSerialized = (bytes) => (0, import_node_v82.deserialize)(bytes());
var getObject = (members) => Object.fromEntries([...members].map(([key, get]) => [key, get()]));
function bytesIn(value) {
  const OBJECT_OVERHEAD = 128;
  if (ArrayBuffer.isView(value)) return OBJECT_OVERHEAD + value.byteLength;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce((sum2, part) => sum2 + bytesIn(part), OBJECT_OVERHEAD);
}

// symbolicator/model/spool.ts
var Spool = class {
  constructor(tempDir, bytesLeft) {
    this.bytesLeft = bytesLeft;
    this.file = new SpoolFile(tempDir);
    this.hugeBytes = bytesLeft / 2 || Infinity;
  }
  bytesLeft;
  file;
  hugeBytes;
  huge;
  get isFull() {
    return this.bytesLeft <= 0;
  }
  /** For a reader: a text that would take an eighth of the budget goes to the file as it is read. */
  overflow() {
    return { put: (bytes) => this.file.put(bytes), after: this.bytesLeft / 8 };
  }
  store(value) {
    const size = bytesIn(value);
    this.bytesLeft -= size;
    if (!this.isFull) return inMemory2(value);
    if (size <= this.hugeBytes) return this.file.store(value);
    if (this.huge) this.huge.get = this.file.store(this.huge.get()).get;
    return this.huge = inMemory2(value);
  }
  /** The markers are spooled on their own, since most steps need only the samples; and their text is already. */
  storeThread({ payloads: { text: text2, ...holes }, markers, ...rest }) {
    return joined(this.store(rest), this.store({ markers, holes }), text2);
  }
  close() {
    this.file.close();
  }
};
function inMemory2(value) {
  return { get: () => value };
}
function joined(rest, spooled, text2) {
  return {
    get() {
      let loaded;
      return {
        ...rest.get(),
        get markers() {
          return (loaded ??= spooled.get()).markers;
        },
        get payloads() {
          return { ...(loaded ??= spooled.get()).holes, text: text2 };
        }
      };
    }
  };
}

// symbolicator/formats/imported.ts
var GECKO_VERSION = 30;
var categoriesOf = (colors) => Object.entries(colors).map(([name, color]) => ({ name, color, subcategories: ["Other"] }));
function importedThread(info, samples) {
  const none = new Float64Array(0);
  return {
    info: {
      ...info,
      processType: "default",
      processStartupTime: 0,
      processShutdownTime: null,
      registerTime: 0,
      unregisterTime: null,
      pausedRanges: []
    },
    data: inMemory2({
      samples,
      markers: {
        length: 0,
        numbers: { name: none },
        raw: { startTime: toRaw([]), endTime: toRaw([]), phase: toRaw([]), category: toRaw([]) }
      },
      payloads: { text: inMemory2(toRaw([])), holeOffset: none, holeKind: none, holeValue: none },
      raw: {}
    })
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

// symbolicator/formats/builder/track.ts
var MAX_SPREAD = 1e6;
var WEIGHT_TYPES = { ms: "tracing-ms", bytes: "bytes" };
var isSampled = ({ unit }) => unit === "samples" || unit === "cpu" || unit === "cycles";
var Track = class {
  constructor(thread, measure) {
    this.thread = thread;
    this.measure = measure;
  }
  thread;
  measure;
  rows = { stack: [], count: [], amount: [] };
  times = [];
  /** `count` samples that come to `amount` in all. Either all rows have a `time`, in ms, or none. */
  add(stack, count, amount, time) {
    this.rows.stack.push(stack === NONE ? NaN : stack);
    this.rows.count.push(count);
    this.rows.amount.push(amount);
    if (time !== void 0) this.times.push(time);
  }
  /** Times are counted from `start`. */
  toThread(isMain, interval, start) {
    const { thread, measure } = this;
    const hasCpu = isMain && (measure.unit === "cpu" || measure.unit === "cycles");
    const { order, parts } = this.arrange(hasCpu || measure.unit === "samples");
    const column2 = (values) => Float64Array.from(order, (row2) => values[row2] / parts(row2));
    const stack = Float64Array.from(order, (row2) => this.rows.stack[row2]);
    const isCpuTime = !hasCpu && measure.unit === "cpu";
    const weight = column2(hasCpu ? this.rows.count : this.rows.amount).map(
      (each) => isCpuTime ? each / 1e3 : each
    );
    const timeDeltas = this.hasTimes ? toTimeDeltas(
      Float64Array.from(order, (row2) => this.times[row2]),
      -start
    ) : weight.map((each) => (hasCpu ? Math.abs(each) : 1) * interval);
    const info = {
      name: isMain || thread.name === measure.name ? thread.name : `${thread.name} (${measure.name})`,
      pid: String(thread.pid),
      // Each track needs an id of its own.
      tid: isMain ? thread.tid : `${thread.tid}:${measure.name}`,
      isMainThread: isMain && thread.tid === thread.pid,
      ...!isMain && { profsymOtherMeasure: true }
    };
    return importedThread(info, {
      length: order.length,
      numbers: { stack, weight, timeDeltas, ...hasCpu && { threadCPUDelta: column2(this.rows.amount) } },
      raw: { weightType: toRaw(isCpuTime ? "tracing-ms" : WEIGHT_TYPES[measure.unit] ?? "samples") }
    });
  }
  get hasTimes() {
    return this.times.length === this.rows.count.length;
  }
  /** The rows in the order of time, each as often as it has `parts`. */
  arrange(countsSamples) {
    const { count } = this.rows;
    const rows = [...count.keys()];
    if (this.hasTimes) return { order: rows.sort((a, b) => this.times[a] - this.times[b]), parts: () => 1 };
    const total = count.reduce(
      (sum2, each) => sum2 + (Number.isInteger(each) && each > 0 ? each : Infinity),
      0
    );
    if (!countsSamples || total > MAX_SPREAD) return { order: rows, parts: () => 1 };
    return {
      order: rows.flatMap((row2) => new Array(count[row2]).fill(row2)),
      parts: (row2) => count[row2]
    };
  }
};

// symbolicator/formats/builder/builder.ts
var COLORS = {
  Other: "grey",
  Native: "blue",
  Kernel: "orange",
  JavaScript: "yellow",
  GC: "purple",
  Idle: "transparent"
};
var CATEGORIES = Object.keys(COLORS);
var SOME_LIBRARY = "unnamed code";
function libraryAt(path7, ids) {
  const name = import_node_path3.win32.basename(path7) || SOME_LIBRARY;
  return { debugName: name, name, path: path7, debugPath: path7, breakpadId: "", codeId: null, arch: null, ...ids };
}
var Builder = class {
  tables = new Tables();
  tracks = /* @__PURE__ */ new Map();
  counts = { samples: 0, frames: 0 };
  frame({ name, category, library: library2, address = NONE, inlineDepth = 0, file, ...place }) {
    const { strings, libs, sources, funcs, frames } = this.tables;
    const func = plainFunc(strings.intern(name), {
      isJS: Number(category === "JavaScript"),
      resource: library2 && internLibraryResource(this.tables, library2.name),
      source: file ? sources.intern(namedSource(file)) : NONE,
      lineNumber: place.startLine,
      columnNumber: place.startColumn
    });
    const frame = blankFrame();
    frame[5 /* func */] = funcs.internValues(func);
    frame[1 /* lib */] = library2 ? libs.intern(library2) : NONE;
    frame[0 /* address */] = address;
    frame[2 /* inlineDepth */] = inlineDepth;
    frame[8 /* line */] = place.line ?? NONE;
    frame[3 /* category */] = CATEGORIES.indexOf(category);
    frame[4 /* subcategory */] = 0;
    checkLimit("libraries", libs.values.length);
    checkLimit("distinct frames", frames.length);
    return frames.internValues(frame);
  }
  /** The stack in which `caller`, which is NONE at a root, goes on to these frames, outermost first. */
  stack(caller, frames) {
    const { stacks } = this.tables;
    checkLimit("frames in all stacks", this.counts.frames += frames.length);
    checkLimit("distinct stacks", stacks.length);
    let stack = caller;
    for (const frame of frames) stack = stacks.intern(stack, frame);
    return stack;
  }
  /** See `Track.add`. A thread goes by its last name. */
  sample(thread, measure, ...row2) {
    const key = `${thread.pid} ${thread.tid} ${measure.name}`;
    let track = this.tracks.get(key);
    if (!track) this.tracks.set(key, track = new Track({ ...thread }, measure));
    track.thread.name = thread.name;
    checkLimit("tracks", this.tracks.size);
    checkLimit("samples", ++this.counts.samples);
    track.add(...row2);
  }
  finish({ main: main2, product, interval = 1, start = 0, ...converted }) {
    const isMain = ({ measure }) => measure.name === main2.name;
    const tracks = [...this.tracks.values()].sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
    if (tracks.length === 0) tracks.push(new Track({ name: main2.name, pid: 0, tid: 0 }, main2));
    const threads = tracks.map((track) => track.toThread(isMain(track), interval, start));
    const meta = {
      version: GECKO_VERSION,
      preprocessedProfileVersion: FORMATS.writes,
      product,
      startTime: 0,
      interval,
      processType: 0,
      stackwalk: 0,
      categories: categoriesOf(COLORS),
      markerSchema: [],
      sampleUnits: {
        time: "ms",
        eventDelay: "ms",
        threadCPUDelta: main2.unit === "cycles" ? "variable CPU cycles" : "\xB5s",
        ...(main2.unit === "bytes" || main2.unit === "count") && { weight: main2.name }
      },
      initialSelectedThreads: [0],
      ...threads.length <= 10 && { initialVisibleThreads: [...threads.keys()] },
      keepProfileThreadOrder: true,
      sourceCodeIsNotOnSearchfox: true,
      usesOnlyOneStackType: true,
      profsymConverted: { version: 1, isSampled: isSampled(main2), ...converted }
    };
    return { meta, tables: this.tables, threads, raw: {} };
  }
};

// symbolicator/formats/cpuprofile/read.ts
var SAMPLES = { name: "samples", unit: "samples" };
var THREAD = { name: "JavaScript", pid: 0, tid: 0 };
var LABELS = /* @__PURE__ */ new Map([
  ["(root)", "Other"],
  ["(program)", "Other"],
  ["(idle)", "Idle"],
  ["(garbage collector)", "GC"]
]);
function readCpuProfile({ nodes, samples, timeDeltas }, scripts) {
  const builder = new Builder();
  const frameOf2 = (node, line) => builder.frame(describe(node, scripts.get(node.url), line));
  const callers = findCallers(nodes, (caller, node) => builder.stack(caller, [frameOf2(node)]));
  const perScript = /* @__PURE__ */ new Map();
  let awake = 0;
  function add(node, count, time2) {
    if (!node || !callers.has(node.id)) throw damaged("a sample is in no node of the call tree");
    while (node.ticks.at(-1)?.ticks === 0) node.ticks.pop();
    const tick = time2 === void 0 ? void 0 : node.ticks.at(-1);
    if (tick) tick.ticks--;
    const stack = builder.stack(callers.get(node.id), [frameOf2(node, tick?.line)]);
    builder.sample(THREAD, SAMPLES, stack, count, count, time2);
    perScript.set(node.url, (perScript.get(node.url) ?? 0) + count);
    if (node.name !== "(idle)") awake += count;
  }
  let time = 0;
  samples.forEach((id, index) => add(nodes.get(id), 1, time += timeDeltas[index] / 1e3));
  if (samples.length === 0) {
    for (const node of nodes.values()) if (node.hitCount > 0) add(node, node.hitCount);
  }
  const interval = (time - timeDeltas[0] / 1e3) / (samples.length - 1);
  return builder.finish({
    main: SAMPLES,
    product: "V8 CPU profile",
    interval: interval > 0 && interval < Infinity ? interval : void 0,
    placed: [...scripts.values()].reduce((sum2, { placed }) => sum2 + placed, 0),
    unmapped: [...scripts].filter(([url, { isUnmapped }]) => isUnmapped && perScript.has(url)).map(([script, { fault }]) => ({ script, share: perScript.get(script) / awake, fault }))
  });
}
function findCallers(nodes, call) {
  for (const { id, parent } of nodes.values()) if (parent !== void 0) nodes.get(parent)?.children.push(id);
  const called = new Set([...nodes.values()].flatMap(({ children }) => children));
  const callers = new Map([...nodes.keys()].filter((id) => !called.has(id)).map((id) => [id, NONE]));
  for (const [id, caller] of callers) {
    const node = nodes.get(id);
    const stack = node.name === "(root)" && caller === NONE ? NONE : call(caller, node);
    for (const child of node.children) if (nodes.has(child) && !callers.has(child)) callers.set(child, stack);
  }
  return callers;
}
function describe(node, script, sampledLine) {
  const label = node.url === "" ? LABELS.get(node.name) : void 0;
  if (label) return { name: node.name, category: label };
  const original = script?.functionAt(node);
  const { name, file, line, column: column2 } = original ?? { ...node, file: pathOf(node.url) };
  const sampled = sampledLine === void 0 ? null : original ? script.lineAt(sampledLine) : { file, line: sampledLine };
  const from1 = (number) => number < 0 ? void 0 : number + 1;
  return {
    name: name || "(anonymous)",
    category: "JavaScript",
    file,
    line: from1(sampled?.file === file && sampled.line >= line ? sampled.line : line),
    startLine: from1(line),
    startColumn: from1(column2)
  };
}
function pathOf(url) {
  try {
    return url.startsWith("file:///") ? decodeURIComponent(url.slice(7)).replace(/^\/(?=[A-Za-z]:)/, "") : url;
  } catch {
    return url;
  }
}

// symbolicator/formats/cpuprofile/scripts.ts
var MINIFIED = { column: 120, nameLength: 2 };
var keyOf = ({ name, line, column: column2 }) => `${line}:${column2}:${name}`;
async function mapScripts(nodes, resolver) {
  const scripts = /* @__PURE__ */ new Map();
  for (const { url, name, line, column: column2, ticks } of nodes) {
    if (url === "" || url.startsWith("node:") || line < 0 || column2 < 0) continue;
    if (!scripts.has(url))
      checkLimit("scripts", scripts.set(url, { functions: /* @__PURE__ */ new Map(), lines: /* @__PURE__ */ new Set() }).size);
    const { functions, lines } = scripts.get(url);
    if (name || line + column2 > 0) functions.set(keyOf({ name, line, column: column2 }), { name, line, column: column2 });
    for (const tick of ticks) if (tick.line >= 0) lines.add(tick.line);
  }
  const names = /* @__PURE__ */ new Map();
  for (const [url, script] of scripts) {
    const [functions, lines] = [[...script.functions.values()], [...script.lines]];
    const mapped = functions.length > 0 ? await resolver?.mapScript({ url, functions, lines }) : void 0;
    const byKey = new Map(functions.map((each, index) => [keyOf(each), mapped?.functions[index]]));
    const byLine = new Map(lines.map((line, index) => [line, mapped?.lines[index]]));
    const placed = mapped?.functions.filter(Boolean).length ?? 0;
    const isMinified = functions.some(
      ({ name, column: column2 }) => column2 >= MINIFIED.column && name !== "" && name.length <= MINIFIED.nameLength
    );
    names.set(url, {
      functionAt: (node) => byKey.get(keyOf(node)) ?? null,
      lineAt: (line) => byLine.get(line) ?? null,
      placed,
      isUnmapped: placed === 0 && (isMinified || mapped?.fault !== void 0),
      fault: mapped?.fault
    });
  }
  return names;
}

// symbolicator/formats/cpuprofile/index.ts
var USUAL_START = /^\uFEFF?\s*\{\s*"nodes"\s*:\s*\[\s*\{\s*"id"\s*:\s*\d+\s*,\s*"callFrame"/;
var cpuprofile = {
  family: "cpuprofile",
  title: "V8 CPU profile",
  result: "beside",
  matchHead: ({ content }) => USUAL_START.test(content.toString("utf8", 0, 256)) ? 1 : void 0,
  matchJson: ({ keys }) => keys.has("nodes") && keys.has("timeDeltas") ? 1 : void 0,
  async convert(input, resolver) {
    const profile = input.json(parseCpuProfile);
    const scripts = await mapScripts(profile.nodes.values(), resolver);
    return () => readCpuProfile(profile, scripts);
  }
};

// symbolicator/formats/builder/lines.ts
function* linesOf(next) {
  const decoder2 = new TextDecoder();
  let rest = "";
  for (let chunk; chunk = next(); ) {
    const lines = (rest + decoder2.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop();
    for (const line of lines) {
      checkLimit("characters in a line", line.length);
      yield line.trimEnd();
    }
    checkLimit("characters in a line", rest.length);
  }
  yield rest.trimEnd();
}
var detached = (text2) => Buffer.from(text2).toString();

// symbolicator/formats/folded.ts
var USUAL_NAME = /\.(folded|collapsed)(\.txt)?(\.(gz|zst|xz|bz2))?$/;
var COUNT = /^\d{1,18}(\.\d+)?$/;
var NO_FUNCTION = /^$|^\s|^["']|^\[?[\d\s.,:/+TZ-]+\]?$|^\d{4}-\d\d|^\w+=|"\}$|^[\w,.:]+( [\w,.:=%-]+)+$|\t/;
var LOG_LEVEL = /^\[?(TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|PASS|FAIL|OK)\]?$/i;
var MARK = /_\[[kjiw01]\]$/;
var SAMPLES2 = { name: "samples", unit: "samples" };
var THREAD2 = { name: "All threads", pid: 0, tid: 0 };
var folded = {
  family: "folded",
  title: "folded stacks",
  result: "beside",
  matchText: (text2) => isFolded(text2) ? 1 : void 0,
  convert: async (input) => () => input.chunks((next) => readFolded(linesOf(next)))
};
var isStack = (line) => line !== "" && !line.startsWith("# ");
function parseLine(line) {
  const end = Math.max(line.lastIndexOf(" "), line.lastIndexOf("	"));
  const count = line.slice(end + 1);
  if (end < 0 || !COUNT.test(count)) return void 0;
  const stack = line.slice(0, end).trimEnd();
  return { names: stack === "" ? [] : stack.replace(/;$/, "").split(";"), count: Number(count) };
}
function isFolded({ name, lines, rest, isGlimpse }) {
  const parsed = lines.filter(isStack).map(parseLine);
  if (parsed.length === 0) return isGlimpse && rest.includes(";");
  if (USUAL_NAME.test(name)) return parsed[0] !== void 0;
  if (parsed.includes(void 0)) return false;
  const stacks = parsed.map((line) => line.names).filter((names) => names.length > 1);
  if (stacks.length === 0 || stacks.length * 2 < parsed.length) return isGlimpse && rest.includes(";");
  const callees = stacks.flatMap((names) => names.slice(1));
  const odd = callees.filter((each) => NO_FUNCTION.test(each.slice(0, 200))).length;
  const roots = new Set(stacks.map(([root]) => root));
  const isLog = [...roots].every((root) => LOG_LEVEL.test(root) || /^\[?\d[\d:./-]{4}/.test(root));
  const isTree = roots.size < stacks.length || stacks.some((names) => names.length > 3);
  return odd * 10 <= callees.length && !isLog && (isTree || isGlimpse);
}
function readFolded(lines) {
  const builder = new Builder();
  const [library2, kernel] = [libraryAt(SOME_LIBRARY), libraryAt("[kernel]")];
  const frames = /* @__PURE__ */ new Map();
  const frameOf2 = (text2) => {
    let frame = frames.get(text2);
    if (frame === void 0) {
      const key = detached(text2);
      const isKernel = key.endsWith("_[k]");
      frame = builder.frame({
        ...splitName(key.replace(MARK, "")),
        category: isKernel ? "Kernel" : "Native",
        library: isKernel ? kernel : library2
      });
      frames.set(key, frame);
    }
    return frame;
  };
  let [number, stacks, withTwoCounts] = [0, 0, 0];
  for (const line of lines) {
    number++;
    if (!isStack(line)) continue;
    const { names, count } = parseLine(line) ?? {};
    if (!names || count === void 0) throw new ProfileError(`its line ${number} is no stack with a count`);
    stacks++;
    if (/ \d{1,18}$/.test(names.at(-1) ?? "")) withTwoCounts++;
    if (count > 0) builder.sample(THREAD2, SAMPLES2, builder.stack(NONE, names.map(frameOf2)), count, count);
  }
  if (stacks > 1 && withTwoCounts === stacks) {
    throw new ProfileError("each line has two counts, so it is a comparison and no profile");
  }
  return builder.finish({ main: SAMPLES2, product: "Folded stacks" });
}
function splitName(text2) {
  const at = text2.lastIndexOf(" (");
  const place = at > 0 ? /^([^()]+):(\d{1,9})\)$/.exec(text2.slice(at + 2, at + 1e3)) : null;
  return place ? { name: text2.slice(0, at), file: place[1], line: Number(place[2]) || void 0 } : { name: text2 };
}

// symbolicator/markers/schemas.ts
var STRING_INDEX_FORMATS = /* @__PURE__ */ new Set(["unique-string", "flow-id", "terminating-flow-id"]);
function modernSchema({ data, ...schema }) {
  const entries = objectsOf(schema.fields ?? data, `the fields of marker schema ${String(schema.name)}`);
  const fields = entries.filter((entry2) => "key" in entry2).map(({ searchable, ...field2 }) => field2);
  const texts = entries.filter((entry2) => !("key" in entry2));
  const description = (texts.find((text2) => text2.label === "Description") ?? texts[0])?.value;
  return { display: [], ...schema, fields, description: schema.description ?? description };
}
function stringFieldsOf(schemas) {
  const byType = /* @__PURE__ */ new Map([["CompositorScreenshot", /* @__PURE__ */ new Set(["url"])]]);
  for (const schema of schemas) {
    const fields = schema.fields.filter((field2) => STRING_INDEX_FORMATS.has(field2.format));
    if (fields.length > 0) byType.set(schema.name, new Set(fields.map((field2) => field2.key)));
  }
  return byType;
}

// symbolicator/formats/late-fields.ts
var LATE_FIELDS = /* @__PURE__ */ new Map([
  ["FileIO", { key: "threadId", label: "Thread ID", format: "string" }],
  ["DOMEvent", { key: "eventType", label: "Event Type", format: "string" }]
]);
function withLateFields(schema) {
  const [late, fields] = [LATE_FIELDS.get(schema.name), schema.fields];
  return late && !fields.some(({ key }) => key === late.key) ? { ...schema, fields: [...fields, late] } : schema;
}

// symbolicator/formats/gecko/address-space.ts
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

// symbolicator/formats/gecko/counters.ts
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
      display: info.display ?? counterDisplay(info)
    });
  });
}
function convertOverhead(process2, owner, timeShift) {
  const { info, samples } = process2.profilerOverhead ?? {};
  if (!samples?.numbers.time) return [];
  const numbers = { ...samples.numbers, time: samples.numbers.time.map((time) => time / 1e3 + timeShift) };
  return [toRaw({ ...info, ...owner, samples: plainColumns({ ...samples, numbers }) })];
}
function plainColumns({ numbers, raw, length }) {
  const columns = Object.entries(numbers).map(([name, column2]) => [name, Array.from(column2)]);
  const extras = Object.entries(raw).map(([name, text2]) => [name, parseRaw(text2)]);
  return { ...Object.fromEntries([...extras, ...columns]), length };
}

// symbolicator/formats/gecko/extras.ts
var import_node_util2 = require("node:util");
var MAPPING_FIELDS = [...LIBRARY_FIELDS, "start", "end", "offset"];
var PROCESS_MEMBERS = ["pages", "pausedRanges", "sources", "profilingLog", "jsTracerDictionary"];
var PROCESS_META = "version startTime startTimeAsClockMonotonicNanosecondsSinceBoot startTimeAsMachAbsoluteTimeNanoseconds startTimeAsQueryPerformanceCounterValue shutdownTime profilingStartTime profilingEndTime contentEarliestTime categories markerSchema configuration interval stackwalk debug gcpoison asyncstack processType updateChannel platform oscpu misc abi toolkit product appBuildID sourceURL device physicalCPUs logicalCPUs CPUName extensions sampleUnits presymbolicated".split(" ");
function carryExtras(processes, tables, named) {
  const [root, ...children] = processes;
  const { extras } = tables;
  for (const { libs, counters, raw } of processes) {
    for (const lib of libs) {
      const cells2 = unknownCells(lib, MAPPING_FIELDS);
      if (cells2) extras.setRow("libs", tables.libs.intern(named(toLibrary(lib))), cells2);
    }
    if (counters.some(({ hasMoreGroups }) => hasMoreGroups))
      extras.notCarried.add("the further sample_groups of a counter");
    const sources = raw.sources && parseRaw(raw.sources);
    const members = toTexts(tableMembers(sources));
    if (Object.keys(members).length > 0)
      extras.addColumns("sources", { columns: /* @__PURE__ */ new Set(), rows: [], members });
  }
  for (const { raw, meta } of children) {
    for (const [key, text2] of Object.entries(raw)) {
      const isKnown = PROCESS_MEMBERS.includes(key) || root.raw[key] && Buffer.compare(root.raw[key], text2) === 0;
      if (!isKnown) extras.notCarried.add(`processes[].${key}`);
    }
    for (const [key, value] of Object.entries(unknownCells(meta, PROCESS_META) ?? {}))
      if (!(0, import_node_util2.isDeepStrictEqual)(root.meta[key], value)) extras.notCarried.add(`processes[].meta.${key}`);
  }
  const { shared, ...others } = unknownCells(root.raw, PROCESS_MEMBERS) ?? {};
  if (shared) extras.notCarried.add("shared");
  const { jsTracerDictionary } = root.raw;
  return jsTracerDictionary ? { ...others, jsTracerDictionary } : others;
}
var tableMembers = (table) => isObject(table) && unknownCells(table, ["schema", "data"]) || {};

// symbolicator/formats/gecko/location-syntax.ts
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
  const split2 = named ? head.lastIndexOf(" (", head.length - 3) : 0;
  const script = named ? head.slice(split2 + 2) : head;
  if (split2 < 0 || script === "") return void 0;
  return {
    name: head.slice(0, split2),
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

// symbolicator/formats/gecko/locations.ts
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
      source: this.sourceOf(js),
      lineNumber: js.line,
      columnNumber: js.column
    });
  }
  sourceOf({ url, sourceRow }) {
    const { sources, extras } = this.tables;
    const row2 = sourceRow === void 0 ? void 0 : this.sourceRows.at(sourceRow);
    if (!row2) return sources.intern(namedSource(url));
    const id = row2.id ?? row2.uuid;
    const source = sources.intern({
      id: typeof id === "string" ? id : null,
      filename: typeof row2.filename === "string" ? row2.filename : url,
      startLine: typeof row2.startLine === "number" ? row2.startLine : 1,
      startColumn: typeof row2.startColumn === "number" ? row2.startColumn : 1,
      sourceMapURL: typeof row2.sourceMapURL === "string" ? row2.sourceMapURL : null,
      content: typeof row2.content === "string" ? row2.content : null
    });
    extras.setRow("sources", source, unknownCells(row2, SOURCE_COLUMNS));
    return source;
  }
  withoutAddress(name, details) {
    const func = this.tables.funcs.internValues(plainFunc(this.tables.strings.intern(name), details));
    return { func, lib: NONE, address: NONE };
  }
};

// symbolicator/markers/backtrace.ts
var LONGEST_ROW = 64;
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
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    const cell = reader.readCell();
    if (row2.length < LONGEST_ROW) row2.push(cell);
  }
  return row2;
}

// symbolicator/markers/scanner.ts
var payloads = NumberList.withRoom(2 ** 18);
var spans = NumberList.withRoom(2 ** 19);
function scanPayloads(reader, family, walk) {
  payloads.length = spans.length = 0;
  const scanner = new Scanner(reader, family === "gecko");
  const text2 = reader.capture(
    ["the text of one thread's markers", MAX_MARKER_BYTES],
    () => walk(() => scanner.scan())
  );
  const records2 = copyAs(Int32Array, payloads.view());
  payloads.clear();
  return {
    text: "fd" in text2 ? Buffer.alloc(0) : text2,
    stored: "fd" in text2 ? text2 : void 0,
    strings: scanner.strings.values,
    payloads: records2,
    spans: spans.take()
  };
}
var Scanner = class {
  constructor(reader, isGecko) {
    this.reader = reader;
    this.isGecko = isGecko;
    this.stackKey = this.strings.intern(isGecko ? "stack" : "cause");
  }
  reader;
  isGecko;
  strings = new KeyedList();
  countKey = keyCounter();
  interner = new Interner((string) => (this.countKey(string), this.strings.intern(string)));
  noType = this.strings.intern("");
  typeKey = this.strings.intern("type");
  stackKey;
  scan() {
    const { reader, interner } = this;
    const start = reader.captureOffset();
    const firstSpan = spans.length;
    let type = this.noType;
    for (reader.at++, passPlainMembers(reader); reader.nextItem(); passPlainMembers(reader)) {
      const keyStart = reader.captureOffset();
      const key = reader.readId(interner);
      const kind = reader.peek();
      if (kind === 0 /* Number */) this.scanNumber(key);
      else if (kind === 2 /* String */ && key === this.typeKey) type = reader.readId(interner);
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
function textBetween({ text: text2, stored: stored2 }, start, end) {
  return stored2 ? readStored(stored2, start, Buffer.allocUnsafe(end - start)) : text2.subarray(start, end);
}
function parsePayload(scanned, index) {
  const { payloads: payloads2 } = scanned;
  const record = index * 5 /* Size */;
  return parseRaw(
    textBetween(scanned, payloads2[record + 0 /* Start */], payloads2[record + 1 /* End */])
  );
}
var NO_BACKTRACE = Buffer.from('"stack":null');
function parseWithoutBacktrace(scanned, index) {
  const at = findSpan(scanned, index, -2 /* Backtrace */);
  if (at < 0) return parsePayload(scanned, index);
  const { payloads: payloads2, spans: spans2 } = scanned;
  const record = index * 5 /* Size */;
  const before = textBetween(scanned, payloads2[record + 0 /* Start */], spans2[at + 1 /* Start */]);
  const after = textBetween(scanned, spans2[at + 2 /* End */], payloads2[record + 1 /* End */]);
  return parseRaw(Buffer.concat([before, NO_BACKTRACE, after]));
}

// symbolicator/formats/gecko/text-columns.ts
var NULL = toRaw(null);
function textColumns(rows, positions) {
  if (positions.size === 0) return {};
  const columns = [...positions].map(([name, position]) => ({ name, position, out: new JsonWriter() }));
  for (const { out } of columns) out.byte(91 /* OpenArray */);
  const wanted = new Set(positions.values());
  const reader = JsonReader.of([rows ?? toRaw([])]);
  for (let more = reader.firstItem(); more; more = reader.nextItem()) {
    const row2 = /* @__PURE__ */ new Map();
    for (let cell = reader.firstItem(), at = 0; cell; cell = reader.nextItem(), at++) {
      if (wanted.has(at)) row2.set(at, reader.readRaw());
      else reader.skipValue();
    }
    for (const { position, out } of columns) {
      if (out.length > 1) out.byte(44 /* Comma */);
      out.raw(row2.get(position) ?? NULL);
    }
  }
  return Object.fromEntries(
    columns.map(({ name, out }) => (out.byte(93 /* CloseArray */), [name, out.written()]))
  );
}

// symbolicator/formats/gecko/table.ts
var MAX_COLUMNS = 64;
var cells = NumberList.withRoom(2 ** 20);
var rowEnds = new NumberList();
function readGeckoTable(reader, known, readObject) {
  const positions = /* @__PURE__ */ new Map();
  const unknown = /* @__PURE__ */ new Map();
  const raw = {};
  let rows;
  cells.length = rowEnds.length = 0;
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "data") {
      if (positions.size > 0 && unknown.size === 0) readRows(reader, readObject);
      else rows = reader.textOf(() => readRows(reader, readObject));
    } else if (key === "schema") {
      for (let name = reader.firstKey(); name !== void 0; name = reader.nextKey()) {
        (known.includes(name) ? positions : unknown).set(name, reader.readCell());
        if (positions.size + unknown.size > MAX_COLUMNS)
          reader.fail(`a table has more than ${MAX_COLUMNS} columns`);
      }
    } else {
      raw[key] = reader.textOf(() => reader.skipValue());
    }
  }
  checkCells(rowEnds.length * (positions.size + unknown.size), MAX_CELLS);
  cells.push(NaN);
  const numbers = Object.fromEntries([...positions].map(([name, position]) => [name, column(position)]));
  const { length } = rowEnds;
  cells.clear();
  rowEnds.clear();
  return { length, numbers, raw: { ...raw, ...textColumns(rows, unknown) } };
}
function checkCells(count, limit) {
  if (count > limit) throw new LimitError(overCount("a table", limit, "cells"));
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
  const picked = uninitialized(Float64Array, rowEnds.length);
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
  checkCells(table.data.length * positions.length, MAX_SMALL.values);
  return table.data.map(
    (row2) => Object.fromEntries(positions.map(([name, position]) => [name, row2?.[position] ?? null]))
  );
}

// symbolicator/formats/gecko/parse.ts
var COLUMNS = {
  samples: ["stack", "time", "eventDelay", "responsiveness", "threadCPUDelta", "argumentValues", "weight"],
  stackTable: ["prefix", "frame", "category", "subcategory"],
  frameTable: [
    "location",
    "relevantForJS",
    "innerWindowID",
    "line",
    "column",
    "category",
    "subcategory",
    "implementation",
    "optimizations"
  ],
  markers: ["name", "startTime", "endTime", "phase", "category", "data"],
  series: ["time", "count", "number", "locking", "expiredMarkerCleaning", "counters", "threads"]
};
function parseProcesses(reader, spool, where = "") {
  const process2 = { where, libs: [], threads: [], counters: [], raw: {} };
  let meta;
  let children = [];
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "meta") meta = reader.readValue();
    else if (key === "libs") process2.libs = objectsOf(reader.readValue(), `${where}libs`);
    else if (key === "threads") process2.threads = parseList(reader, () => spool.store(parseThread(reader)));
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
  reader.eachTrack((index) => {
    if (reader.peek() === 1 /* Literal */) reader.skipValue();
    else items.push(parseItem(index));
  });
  return items;
}
function parseThread(reader) {
  const thread = { info: {}, raw: {} };
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "samples" || key === "stackTable" || key === "frameTable") {
      thread[key] = readGeckoTable(reader, COLUMNS[key]);
    } else if (key === "markers") {
      thread.payloads = scanPayloads(
        reader,
        "gecko",
        (scan) => thread.markers = readGeckoTable(reader, COLUMNS.markers, scan)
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
    if (key === "samples") series.samples = readGeckoTable(reader, COLUMNS.series);
    else if (key === "sample_groups") {
      const groups = parseList(reader, () => parseSeries(reader));
      Object.assign(series, { samples: groups[0]?.samples, hasMoreGroups: groups.length > 1 });
    } else series.info[key] = reader.readValue();
  }
  return series;
}

// symbolicator/formats/gecko/script-resources.ts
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

// symbolicator/formats/gecko/js-tracer.ts
function convertJsTracer({ jsTracerEvents }, process2, tables, timeShift, where) {
  const { jsTracerDictionary } = process2.raw;
  const table = jsTracerEvents && jsTracerDictionary && parseRaw(jsTracerEvents);
  if (!isObject(table) || !Array.isArray(table.events)) return void 0;
  const { events, length, ...others } = table;
  const dictionary = parseStrings(jsTracerDictionary, `${process2.where}jsTracerDictionary`);
  if (Array.isArray(others.timestamps))
    others.timestamps = others.timestamps.map((time) => time + timeShift * 1e3);
  const raw = toTexts(others);
  const columns = { length: events.length, numbers: { events: Float64Array.from(events, Number) }, raw };
  const indexes = indexColumn(columns, "events", {
    below: dictionary.length,
    where: `${where}.jsTracerEvents`
  });
  return { ...columns, numbers: { events: mapIndexes(indexes, interning(dictionary, tables.strings)) } };
}

// symbolicator/markers/payload-text.ts
var READ_BYTES = 16 * 1024;
var PayloadText = class {
  constructor(scanned) {
    this.scanned = scanned;
    this.bytes = scanned.text;
    this.view = viewOf(this.bytes);
    this.end = this.bytes.length;
  }
  scanned;
  bytes;
  view;
  /** The place of `bytes` in the whole text. */
  base = 0;
  end;
  cover(start, end) {
    if (start < this.base || end > this.end) this.load(start, end);
  }
  load(start, end) {
    const stored2 = this.scanned.stored;
    const length = Math.min(Math.max(end - start, READ_BYTES), stored2.length - start);
    if (length > this.bytes.length) this.view = viewOf(this.bytes = Buffer.allocUnsafeSlow(length));
    readStored(stored2, start, this.bytes.subarray(0, length));
    this.base = start;
    this.end = start + length;
  }
};

// symbolicator/markers/rewriter.ts
var scratch = sharedBytes(8 * MIB);
var [holeOffset, holeKind, holeValue] = [new NumberList(), new NumberList(), new NumberList()];
function rewritePayloads(scanned, order, rules, spool) {
  holeOffset.length = holeKind.length = holeValue.length = 0;
  const { length } = scanned.text;
  let stored2;
  const store = (bytes, length2) => {
    stored2 = extended(stored2, bytes.subarray(0, length2), (part) => spool.file.put(part));
    rewriter.passedOn = stored2.length;
    return bytes;
  };
  const room = length > scratch.length ? Buffer.allocUnsafeSlow(length) : scratch;
  const out = new JsonWriter(room, scanned.stored && store);
  const rewriter = new Rewriter(rules, out);
  out.byte(91 /* OpenArray */);
  rewriter.copyAll(
    openText(scanned),
    order,
    scanned.strings.map((type) => rules.reshapers.get(type))
  );
  out.byte(93 /* CloseArray */);
  if (scanned.stored) store(out.bytes, out.length);
  const payloads2 = {
    text: stored2 ? inFile2(stored2) : spool.store(keep(out.written(), scanned.text)),
    holeOffset: holeOffset.take(),
    holeKind: holeKind.take(),
    holeValue: holeValue.take()
  };
  return { payloads: payloads2, innerWindowIDs: rewriter.innerWindowIDs };
}
function inFile2(text2) {
  return { get: () => readStored(text2), chunks: () => chunksOfStored(text2, MIB) };
}
function keep(result, old) {
  if (result.length > old.length || result.length < old.length / 2) return Buffer.from(result);
  copyBytes(result, old, 0);
  return old.subarray(0, result.length);
}
function openText(scanned) {
  return {
    scanned,
    part: new PayloadText(scanned),
    windowKey: scanned.strings.indexOf("innerWindowID"),
    roles: scanned.strings.map(() => [])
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
  /** How much of the result has left `out`. */
  passedOn = 0;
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
    text2.part.cover(payloads2[record + 0 /* Start */], payloads2[record + 1 /* End */]);
    const { view, base } = text2.part;
    let copied = payloads2[record + 0 /* Start */] - base;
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
      this.out.part(view, copied, (spans2[at + 1 /* Start */] | 0) - base);
      copied = (spans2[at + 2 /* End */] | 0) - base;
      if (role) this.writeField(role, value);
      else if (key === -4 /* CauseStack */) this.writeStack(value);
      else this.writeCause(value, spans2[at + 4 /* Size */ + 3 /* Value */], spans2[at + 2 * 4 /* Size */ + 3 /* Value */]);
    }
    this.out.part(view, copied, payloads2[record + 1 /* End */] - base);
  }
  roleOf({ scanned: { strings }, roles }, type, key) {
    return roles[type][key] ??= this.rules.roleOf(strings[type], strings[key]);
  }
  /** Copies up to a span's member, and gives the place after it. One of the commas beside it goes too. */
  dropMember({ scanned: { spans: spans2 }, part }, copied, at) {
    const { bytes: text2, view, base } = part;
    const [start, end] = [spans2[at + 1 /* Start */] - base, spans2[at + 2 /* End */] - base];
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
    holeOffset.push(this.passedOn + this.out.length);
    holeKind.push(kind);
    holeValue.push(value);
  }
};

// symbolicator/formats/gecko/allocations.ts
function jsAllocations(markers) {
  const table = allocations(markers);
  addPayloadColumns(table, markers, ["className", "typeName", "coarseType", "inNursery"]);
  return table;
}
function nativeAllocations(markers) {
  const table = allocations(markers);
  const memoryAddress = numberColumn(markers, "memoryAddress");
  if (!Number.isNaN(memoryAddress[0])) {
    Object.assign(table.numbers, { memoryAddress, threadId: numberColumn(markers, "threadId") });
  }
  const known = Object.keys(table.numbers).length;
  if (markers.payloads.some((index) => countMembers(markers.scanned, index) > known))
    addPayloadColumns(table, markers, []);
  return table;
}
function addPayloadColumns(table, { scanned, payloads: indexes }, usual) {
  const payloads2 = Array.from(indexes, (index) => parseWithoutBacktrace(scanned, index));
  const names = new Set(usual);
  for (const payload of payloads2) for (const name in payload) names.add(name);
  for (const name of names) {
    if (name !== "type" && name !== "size" && !(name in table.numbers))
      table.raw[name] = toRaw(payloads2.map((payload) => payload[name]));
  }
}
function countMembers({ text: text2, payloads: payloads2, spans: spans2 }, index) {
  const record = index * 5 /* Size */;
  let count = 0;
  const countColons = (start, end) => {
    for (let at = start; at < end; at++) if (text2[at] === 58 /* Colon */) count++;
  };
  let from = payloads2[record + 0 /* Start */];
  for (let at = payloads2[record + 3 /* FirstSpan */]; at < payloads2[record + 4 /* EndSpan */]; at += 4 /* Size */) {
    if (spans2[at + 0 /* Key */] !== -2 /* Backtrace */) continue;
    countColons(from, spans2[at + 1 /* Start */] | 0);
    from = spans2[at + 2 /* End */] | 0;
    count++;
  }
  countColons(from, payloads2[record + 1 /* End */]);
  return count;
}
function allocations(markers) {
  const stack = markers.payloads.map((index) => {
    const local = spanValue(markers.scanned, index, -2 /* Backtrace */);
    return Number.isNaN(local) ? NaN : stackOfMarker(markers.stack, local, markers.where);
  });
  return {
    length: stack.length,
    numbers: { time: markers.time, weight: numberColumn(markers, "size"), stack },
    raw: { ...markers.extras, weightType: toRaw("bytes") }
  };
}
function numberColumn({ scanned, payloads: payloads2 }, name) {
  const key = scanned.strings.indexOf(name);
  return payloads2.map((index) => spanValue(scanned, index, key));
}

// symbolicator/formats/gecko/markers.ts
var MOVES_PER_MARKER = 20;
function convertMarkers(table, scanned, rules, spool) {
  const { where } = rules;
  const column2 = (name2) => table.numbers[name2] ?? uninitialized(Float64Array, table.length).fill(NaN);
  const name = indexColumn(table, "name", { below: rules.string.length, where: `${where}.markers` });
  const [startTime, endTime] = [column2("startTime"), column2("endTime")];
  const payload = column2("data");
  const rows = inOrderOfEnd(startTime, endTime);
  const types = payloadTypes(payload, scanned);
  const [js, native] = ["JS allocation", "Native allocation"].map((type) => scanned.strings.indexOf(type));
  const hasAllocations = js >= 0 || native >= 0;
  const markerRows = hasAllocations ? rows.filter((row2) => types[row2] !== js && types[row2] !== native) : rows;
  const [jsRows, nativeRows] = [js, native].map(
    (type) => type < 0 ? new Int32Array() : rows.filter((row2) => types[row2] === type)
  );
  const allocations2 = (rows2) => ({
    scanned,
    payloads: pick(payload, rows2),
    time: shiftTimes(pick(startTime, rows2), rules.timeShift),
    extras: pickExtras(table, rows2),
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
    markers: { length: markerRows.length, numbers, raw: pickExtras(table, markerRows) },
    jsAllocations: jsRows.length > 0 ? jsAllocations(allocations2(jsRows)) : void 0,
    nativeAllocations: nativeRows.length > 0 ? nativeAllocations(allocations2(nativeRows)) : void 0,
    ...rewritePayloads(scanned, pick(payload, markerRows), rules, spool)
  };
}
function payloadTypes(payload, { payloads: payloads2, strings }) {
  const types = uninitialized(Int32Array, payload.length).fill(strings.length);
  const count = payloads2.length / 5 /* Size */;
  for (let row2 = 0, last = -1; row2 < types.length; row2++) {
    if (isIndex(payload[row2], count) && payload[row2] > last) {
      last = payload[row2] | 0;
      types[row2] = payloads2[last * 5 /* Size */ + 2 /* Type */];
    } else payload[row2] = NaN;
  }
  return types;
}
function inOrderOfEnd(startTime, endTime) {
  const time = uninitialized(Float64Array, startTime.length);
  const rows = uninitialized(Int32Array, time.length);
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
  const picked = uninitialized(Float64Array, rows.length);
  for (let i = 0; i < rows.length; i++) picked[i] = column2[rows[i]];
  return picked;
}
function pickExtras(table, rows) {
  return mapRawColumns(table, (column2) => Array.from(rows, (row2) => column2[row2]));
}

// symbolicator/formats/gecko/payload-rules.ts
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
  return ({ timings, ...rest }) => ({ ...rest, timings: isObject(timings) ? convert(timings) : timings });
}
function inMicroseconds(phases) {
  const entries = isObject(phases) ? Object.entries(phases) : [];
  return Object.fromEntries(entries.map(([phase, time]) => [phase, Number(time) * 1e3]));
}

// symbolicator/formats/gecko/frames.ts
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
    this.linked = uninitialized(Int32Array, frameTable.length * 2).fill(NONE);
    this.extras = extrasOf(frameTable);
    if (this.extras) tables.extras.addColumns("frameTable", this.extras);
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
  extras;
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
    const shared = this.tables.frames.internValues(frame);
    return this.extras ? this.tables.frameWith(shared, this.extras.rows[index]) : shared;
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

// symbolicator/formats/gecko/stacks.ts
var ThreadStacks = class {
  constructor(thread, locations, tables) {
    this.tables = tables;
    const { stackTable, frameTable } = thread;
    const where = `${thread.where}.stackTable`;
    this.frame = indexColumn(stackTable, "frame", { below: frameTable.length, where });
    this.prefix = indexColumn(stackTable, "prefix", { below: stackTable.length, optional: true, where });
    checkCallersComeFirst(this.prefix, where);
    this.frames = new ThreadFrames(thread, locations, tables);
    this.extras = extrasOf(stackTable);
    if (this.extras) tables.extras.addColumns("stackTable", this.extras);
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
  extras;
  link(isCaller, index) {
    const caller = this.backtrace.get(this.prefix[index] | 0);
    const stack = this.tables.stacks.intern(caller, this.frames.link(this.frame[index] | 0, isCaller));
    if (this.extras) this.tables.extras.setRow("stackTable", stack, this.extras.rows[index]);
    return stack;
  }
};
function linkCallers(prefix, backtrace) {
  for (let stack = 0; stack < prefix.length; stack++) backtrace.get(prefix[stack] | 0);
}

// symbolicator/formats/gecko/thread.ts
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
  const jsTracer = convertJsTracer(raw, process2, tables, timeShift, where);
  if (jsTracer) delete raw.jsTracerEvents;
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
    return { samples, ...markerData, jsTracer, raw };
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
  const shifted2 = (time) => typeof time === "number" ? time + timeShift : null;
  return {
    ...info,
    isMainThread: info.name === "GeckoMain",
    processName: typeof info.processName === "string" ? info.processName : "",
    pid: String(info.pid),
    processStartupTime: timeShift,
    processShutdownTime: shifted2(process2.meta.shutdownTime),
    registerTime: shifted2(info.registerTime) ?? timeShift,
    unregisterTime: shifted2(info.unregisterTime)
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
  return {
    length: table.length,
    numbers,
    raw: { weightType: toRaw("samples"), weight: toRaw(null), ...table.raw }
  };
}

// symbolicator/json/write-object.ts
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
function writeThread(out, info, { raw, payloads: payloads2, markers, samples, jsAllocations: jsAllocations2, nativeAllocations: nativeAllocations2, jsTracer }, inSlabs) {
  const table = (columns, more = {}) => columns && (() => writeObject(out, {
    ...columns.raw,
    ...columns.numbers,
    ...inSlabs?.get(columns),
    ...more,
    length: columns.length
  }));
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
  const next = { hole: 0, base: 0 };
  for (const bytes of text2.chunks?.() ?? [text2.get()]) {
    out.raw(bytes.subarray(fillHoles(out, viewOf(bytes), holeOffset2, holeValue2, next)));
    next.base += bytes.length;
  }
}
function fillHoles(out, text2, offsets, values, next) {
  const { base } = next;
  const end = base + text2.byteLength;
  let copied = 0;
  for (let { hole } = next; hole < offsets.length && offsets[hole] <= end; next.hole = ++hole) {
    const offset = offsets[hole] - base | 0;
    out.part(text2, copied, offset);
    out.number(values[hole]);
    copied = offset;
  }
  return copied;
}

// symbolicator/formats/gecko/visual-metrics.ts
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
    thread.data = spool.storeThread(withMarkers(profile, thread.data.get(), markers, spool));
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
  const reader = JsonReader.of([out.written()]);
  for (let more = reader.firstItem(), row2 = 0; more; more = reader.nextItem(), row2++) {
    if (markers.numbers.name[row2] !== tick) {
      reader.skipValue();
      continue;
    }
    const window2 = reader.readValue()?.innerWindowID;
    if (window2 && topLevel.has(window2)) return true;
  }
  return false;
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
    markers: {
      length: data.markers.length + added.length,
      numbers: Object.fromEntries(numbers),
      raw: mapRawColumns(data.markers, (column2) => [...column2, ...added.map(() => null)])
    },
    payloads: { ...data.payloads, text: spool.store(text2) }
  };
}

// symbolicator/formats/gecko/read.ts
var USUAL_ROWS = { funcs: 16e3, frames: 16e3, stacks: 64e3 };
var NEWEST_CHECKED = 36;
var FIELD_FORMATS = new Set(
  "url file-path sanitized-string string unique-string flow-id terminating-flow-id duration time seconds milliseconds microseconds nanoseconds bytes percentage integer hexadecimal decimal pid tid list table".split(" ")
);
function readGecko(reader, { format: { version }, spool, onFrames }) {
  const processes = parseProcesses(reader, spool);
  const [root] = processes;
  const tables = new Tables(USUAL_ROWS);
  const markerSchema = mergeSchemas(processes).map(
    (schema) => version < 26 ? withLateFields(schema) : schema
  );
  if (version > NEWEST_CHECKED) noteUnknownFieldFormats(markerSchema, tables.extras);
  const stringFields = stringFieldsOf(markerSchema);
  const extensions = rowsOf(root.meta.extensions);
  const scripts = new ScriptResources(tables, extensions);
  const named = namedTwinFinder(processes.flatMap(({ libs }) => libs.map(toLibrary)));
  const unknown = carryExtras(processes, tables, named);
  const threads = [];
  const unfinished = [];
  const finishThreads = () => {
    for (const thread of unfinished.splice(0)) thread.data = spool.storeThread(thread.data.get());
  };
  const counters = [];
  const overheads = [];
  for (const process2 of processes) {
    const timeShift = Number(process2.meta.startTime) - Number(root.meta.startTime) || -0;
    const sources = rowsOf(member(process2, "sources"));
    const locations = new Locations(tables, new AddressSpace(process2.libs, named), scripts, sources);
    const context = { process: process2, timeShift, locations, stringFields, tables, spool };
    const firstThread = threads.length;
    for (let spooled; spooled = process2.threads.shift(); ) {
      const where = `${process2.where}threads[${threads.length - firstThread}]`;
      const thread = convertThread(spooled.get(), where, context);
      threads.push(thread);
      unfinished.push(thread);
      if (spool.isFull) finishThreads();
    }
    const mainThread = threads.slice(firstThread).find(({ info }) => info.isMainThread);
    if (!mainThread) {
      if (process2.counters.some(({ samples }) => samples?.length))
        tables.extras.notCarried.add("the counters of a process whose main thread was not sampled");
      continue;
    }
    const owner = { pid: mainThread.info.pid, mainThreadIndex: threads.indexOf(mainThread, firstThread) };
    counters.push(...convertCounters(process2, owner, timeShift));
    overheads.push(...convertOverhead(process2, owner, timeShift));
  }
  onFrames(tables);
  finishThreads();
  const pages = processes.flatMap((process2) => objectsOf(member(process2, "pages"), `${process2.where}pages`));
  const raw = {
    ...unknown,
    pages: toRaw(pages),
    counters: joinRaw(counters),
    profilerOverhead: joinRaw(overheads),
    profilingLog: toRaw(Object.assign({}, ...processes.map((process2) => member(process2, "profilingLog")))),
    profileGatheringLog: root.raw.profileGatheringLog ?? toRaw({})
  };
  const profile = {
    meta: convertMeta(root.meta, version, markerSchema, extensions),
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
function noteUnknownFieldFormats(schemas, { notCarried }) {
  for (const { format } of schemas.flatMap(({ fields }) => fields)) {
    if (typeof format === "string" && !FIELD_FORMATS.has(format))
      notCarried.add(`marker fields of the format ${format}`);
  }
}
function convertMeta({ presymbolicated, ...meta }, version, markerSchema, extensions) {
  const names = /* @__PURE__ */ new Set(["id", "name", "baseURL", ...Object.keys(extensions[0] ?? {})]);
  const extensionColumns = [...names].map((key) => [key, extensions.map((row2) => row2[key])]);
  return {
    ...meta,
    version: Math.max(version, NEWEST_CHECKED),
    preprocessedProfileVersion: FORMATS.writes,
    categories: meta.categories === void 0 ? void 0 : objectsOf(meta.categories, "meta.categories"),
    product: meta.product || "",
    debug: Boolean(meta.debug),
    symbolicated: Boolean(presymbolicated),
    extensions: {
      ...tableMembers(meta.extensions),
      ...Object.fromEntries(extensionColumns),
      length: extensions.length
    },
    markerSchema
  };
}

// symbolicator/formats/gecko/index.ts
var typicalKeys = ["libs", "threads", "processes"];
var gecko = {
  family: "gecko",
  title: "Gecko",
  result: "replaces",
  versions: FORMATS.reads.gecko,
  typicalKeys,
  // Many kinds of JSON have a `meta.version`.
  matchJson: ({ keys, meta: { version } }) => typeof version === "number" && typicalKeys.some((key) => keys.has(key)) ? version : void 0,
  read: (input) => input.json((reader) => readGecko(reader, input))
};

// symbolicator/interface/findings.ts
var SEVERITIES = {
  unreadable: "error",
  "unsupported-format": "error",
  "server-failed": "error",
  "write-failed": "error",
  "symbols-missing": "warning",
  "unwind-failed": "warning",
  empty: "warning",
  "few-samples": "warning",
  "samples-lost": "warning",
  "js-frames-missing": "note",
  "debug-info-missing": "note",
  "not-judged": "note",
  "not-converted": "note"
};
function finding(code, message) {
  return { code, severity: SEVERITIES[code], message };
}

// symbolicator/interface/result.ts
function failedResult(code, message) {
  return { status: "failed", findings: [finding(code, message)], libraries: [], written: false };
}

// symbolicator/jslb/placeholders.ts
var DOLLAR = 36;
var LOWER_S = 115;
var REACH = 256;
var FROM_KEY = /^"\$s"\s*:\s*(-?[\d.eE+-]+)\s*\}/;
function* placeholdersIn(text2) {
  for (let at = text2.indexOf(DOLLAR); at >= 0; at = text2.indexOf(DOLLAR, at + 1)) {
    if (text2[at - 1] !== 34 /* Quote */ || text2[at + 1] !== LOWER_S) continue;
    let start = at - 2;
    while (text2[start] <= 32 /* Space */) start--;
    const match = text2[start] === 123 /* OpenObject */ && FROM_KEY.exec(text2.toString("latin1", at - 1, at + REACH));
    if (match) yield { start, end: at - 1 + match[0].length, slab: Number(match[1]) };
  }
}
function slabOf(text2) {
  const [first] = placeholdersIn(text2.subarray(0, REACH));
  return first?.start === 0 ? first.slab : void 0;
}

// symbolicator/jslb/slab-table.ts
var MAX_SLABS = 1e6;
function readSlabTable(content) {
  const header = bytesAt(content, 0, HEADER_BYTES);
  const [count, root] = [header.readUInt32LE(12), header.readUInt32LE(16)];
  if (count > MAX_SLABS) throw new LimitError(overCount("it", MAX_SLABS, "slabs"));
  const table = bytesAt(content, HEADER_BYTES, count * ENTRY_BYTES);
  const slabs = Array.from({ length: count }, (_, index) => {
    const [type, offset, length] = [0, 4, 8].map((at) => table.readUInt32LE(index * ENTRY_BYTES + at));
    if (type > 10 /* Json */) throw new ProfileError(`slab ${index} has the unknown type ${type}`);
    if (length % bytesPerValue(type) !== 0) throw new ProfileError(`slab ${index} ends inside a number`);
    if (offset + length > content.size)
      throw new ProfileError(`it is cut off at byte ${content.size}, before the end of slab ${index}`);
    return { type, offset, length };
  });
  if (slabs[root]?.type !== 10 /* Json */) throw new ProfileError(`its root, slab ${root}, is no JSON slab`);
  return { slabs, root };
}
function bytesAt(content, position, length) {
  if (position + length > content.size)
    throw new ProfileError(`it is cut off at byte ${content.size}, inside its list of slabs`);
  const bytes = Buffer.allocUnsafe(length);
  content.read(bytes, position);
  return bytes;
}

// symbolicator/jslb/slabs.ts
var MAX_NESTING = 16;
var MAX_USES = 4;
var LEAST_COST = 64;
var MAX_VALUES = 2 ** 28;
var LONGEST_WHOLE = 8 * MIB;
var CHUNK_BYTES = MIB / 4;
var Slabs = class {
  /** Typed arrays that are only passed on go to `kept`. Without it, they become text. */
  constructor(content, spool, kept) {
    this.content = content;
    this.spool = spool;
    this.kept = kept;
    ({ slabs: this.slabs, root: this.root } = readSlabTable(content));
    this.bytesLeft = MAX_USES * content.size + MIB;
  }
  content;
  spool;
  kept;
  root;
  slabs;
  nesting = 0;
  bytesLeft;
  valuesLeft = MAX_VALUES;
  typeOf(index) {
    if (!this.slabs[index])
      throw new ProfileError(`it names slab ${index}, but has ${this.slabs.length} slabs`);
    return this.slabs[index].type;
  }
  /** Lets `read` take the value of a JSON slab. */
  json(index, read) {
    if (this.typeOf(index) !== 10 /* Json */)
      throw new ProfileError(`slab ${index} has numbers, where a list or an object belongs`);
    if (++this.nesting > MAX_NESTING)
      throw new ProfileError(`its slabs form a cycle, or nest deeper than the limit of ${MAX_NESTING}`);
    const slab = this.use(index);
    const reader = new JsonReader(
      slab.length > LONGEST_WHOLE ? this.chunksOf(slab) : this.bytes(slab, ZEROS)
    );
    try {
      reader.begin();
      const result = read(reader);
      reader.finish();
      this.nesting--;
      return result;
    } catch (error) {
      if (error instanceof ProfileError && /\(byte \d+\)$/.test(error.message))
        error.message += ` of slab ${index}`;
      throw error;
    }
  }
  /** A typed slab of up to 32 bits, or of floats. */
  numbers(index) {
    return this.array(index);
  }
  /** Makes JSON text of this file stand on its own, but for the `kept` arrays. Most text is given back as it is. */
  resolve(text2, kept = this.kept ?? null) {
    let out;
    let copied = 0;
    for (const { start, end, slab } of placeholdersIn(bytesOf(text2))) {
      (out ??= new JsonWriter()).raw(text2.subarray(copied, start));
      copied = end;
      const type = this.typeOf(slab);
      if (type === 10 /* Json */) {
        out.raw(this.json(slab, (reader) => this.resolve(reader.readRaw(), kept)));
      } else if (kept) {
        const bytes = this.spool.store(this.bytes(this.use(slab), 0));
        out.ascii(placeholder(kept.arrays.push({ type, bytes }) - 1));
      } else if (type >= 8 /* Int64 */) {
        out.ascii(`[${this.array(slab).join()}]`);
      } else {
        out.numbers(Float64Array.from(this.numbers(slab)));
      }
    }
    out?.raw(text2.subarray(copied));
    return out?.written() ?? text2;
  }
  array(index) {
    const { type, offset, length } = this.use(index);
    const count = length / bytesPerValue(type);
    if ((this.valuesLeft -= count) < 0)
      throw new LimitError(
        `its typed columns have more than the limit of ${MAX_VALUES.toLocaleString("en")} values`
      );
    const array = uninitialized(ARRAY_TYPES[type], count);
    this.content.read(bytesOf(array), offset);
    return array;
  }
  use(index) {
    const slab = this.slabs[index];
    if ((this.bytesLeft -= Math.max(slab.length, LEAST_COST)) < 0)
      throw new ProfileError(
        `its slabs are used again, to more than the limit of ${MAX_USES} times its size`
      );
    return slab;
  }
  bytes({ offset, length }, zeros2) {
    const bytes = Buffer.allocUnsafeSlow(length + zeros2).fill(0, length);
    this.content.read(bytes.subarray(0, length), offset);
    return bytes;
  }
  chunksOf({ offset, length }) {
    const room = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    let done = 0;
    return () => {
      const chunk = room.subarray(0, Math.min(length - done, CHUNK_BYTES));
      this.content.read(chunk, offset + done);
      done += chunk.length;
      return chunk.length > 0 ? chunk : void 0;
    };
  }
};

// symbolicator/jslb/walk.ts
function eachMember(place, visit) {
  const { reader, slabs } = place;
  let key = reader.firstKey();
  if (slabs && key === PLACEHOLDER_KEY && reader.peek() === 0 /* Number */) {
    const text2 = reader.readRaw();
    key = reader.nextKey();
    if (key === void 0)
      return slabs.json(Number(text2.toString()), (inner) => eachMember({ reader: inner, slabs }, visit));
    visit(PLACEHOLDER_KEY, { reader: JsonReader.of([text2]) });
  }
  for (; key !== void 0; key = reader.nextKey()) visit(key, place);
}
function followList(place, read, readTyped) {
  const { reader, slabs } = place;
  if (!slabs || reader.peek() !== 4 /* OpenObject */) return read(place);
  const text2 = reader.readRaw();
  const slab = slabOf(bytesOf(text2));
  if (slab === void 0) read({ reader: JsonReader.of([text2]), slabs });
  else if (readTyped && slabs.typeOf(slab) !== 10 /* Json */) readTyped(slab);
  else slabs.json(slab, (inner) => followList({ reader: inner, slabs }, read, readTyped));
}
function passedOn({ reader, slabs }) {
  return slabs ? slabs.resolve(reader.readRaw()) : reader.readRaw();
}
function wholeText({ reader, slabs }) {
  return slabs ? slabs.resolve(reader.readRaw(), null) : reader.readRaw();
}

// symbolicator/formats/not-judged.ts
function notJudged(cause, format) {
  const message = `${cause}, so it was left as it is, and its stacks were not checked. Open it in the Firefox Profiler.`;
  return {
    status: "symbolicated",
    findings: [finding("not-judged", message)],
    libraries: [],
    written: false,
    format
  };
}

// symbolicator/model/table-copier.ts
var TableCopier = class {
  constructor(from, to) {
    this.from = from;
    this.to = to;
    for (const [name, table] of Object.entries(from.extras.tables))
      to.extras.addColumns(name, table);
    to.extras.keepsOrder ||= from.extras.keepsOrder;
    const string = this.listCopier(from.strings.values, to.strings);
    const lib = this.listCopier(from.libs.values, to.libs, "libs");
    const source = this.listCopier(from.sources.values, to.sources, "sources");
    const originalLocation = this.rowCopier("sourceLocationTable", from.sourceLocations, to.sourceLocations, {
      source
    });
    const resource = this.rowCopier("resourceTable", from.resources, to.resources, {
      name: string,
      host: string
    });
    const nativeSymbol = this.rowCopier("nativeSymbols", from.nativeSymbols, to.nativeSymbols, {
      libIndex: lib,
      name: string
    });
    const func = this.rowCopier("funcTable", from.funcs, to.funcs, {
      name: string,
      resource,
      source,
      originalLocation
    });
    this.string = string;
    this.lib = lib;
    this.resource = resource;
    this.frame = this.rowCopier("frameTable", from.frames, to.frames, {
      lib,
      nativeSymbol,
      func,
      originalLocation
    });
    this.stack = new IndexMap(from.stacks.length, this.copyStack.bind(this));
    this.pending = uninitialized(Int32Array, from.stacks.length);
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
  /** Moves all stacks at once to tables that have none, each to its own index. It uses up those of `from`. */
  takeStacks() {
    const { stacks, extras } = this.from;
    if (extras.tables.stackTable) return;
    const { length, prefix, frame } = stacks;
    for (let stack = 0; stack < length; stack++) frame[stack] = this.parts[this.firstPart.get(frame[stack])];
    this.to.stacks.take(prefix, frame);
    this.stack = new IndexMap(length, Number);
  }
  /** Uses no recursion: a stack can be deeper than ours. */
  copyStack(index) {
    const { stack: copied, pending, firstPart, parts } = this;
    const { prefix, frame } = this.from.stacks;
    const { stacks } = this.to;
    const cells2 = this.from.extras.tables.stackTable?.rows;
    let count = 0;
    let old = index;
    for (; !copied.has(old); old = prefix[old]) pending[count++] = old;
    let stack = copied.get(old);
    while (count > 0) {
      old = pending[--count];
      for (let part = firstPart.get(frame[old]); parts[part] !== NONE; part++) {
        stack = stacks.intern(stack, parts[part]);
        if (cells2) this.to.extras.setRow("stackTable", stack, cells2[old]);
      }
      copied.set(old, stack);
    }
    return stack;
  }
  copyFrame(frame) {
    const { parts } = this;
    const first = parts.length;
    this.expander?.expand(frame, parts);
    if (parts.length === first) parts.push(this.frame.get(frame));
    if (this.from.extras.keepsOrder) this.passOnExtras(frame, first);
    parts.push(NONE);
    return first;
  }
  /** To the frames that took the place of `frame`, and to those of their functions that are new. */
  passOnExtras(frame, firstPart) {
    const { from, to, parts } = this;
    const { frameTable, funcTable } = from.extras.tables;
    const ofFunc = funcTable?.rows[from.frames.columns.func[frame]];
    for (let part = firstPart; part < parts.length; part++) {
      if (frameTable) parts[part] = to.frameWith(parts[part], frameTable.rows[frame]);
      const func = to.frames.columns.func[parts[part]];
      if (ofFunc && func >= from.funcs.length) to.extras.tables.funcTable.rows[func] ??= ofFunc;
    }
  }
  listCopier(values, to, name) {
    const map = interning(values, to);
    const { keepsOrder, tables } = this.from.extras;
    if (!keepsOrder) return map;
    const isFirst = to.values.length === 0;
    values.forEach((value, index) => {
      const place = isFirst ? to.append(value) : map.get(index);
      if (name === "sources") map.set(index, place);
      if (name && isFirst) this.to.extras.setRow(name, place, tables[name]?.rows[index]);
    });
    return map;
  }
  rowCopier(name, from, to, references) {
    const columns = to.names.map((column2) => from.columns[column2]);
    const maps = to.names.map((column2) => references[column2]);
    const { keepsOrder, tables } = this.from.extras;
    const isCopiedAtOnce = keepsOrder && name !== "frameTable";
    const appends = isCopiedAtOnce && (to.length === 0 || name in tables);
    const target = appends ? { internValues: to.append.bind(to) } : to;
    const map = new IndexMap(
      from.length,
      copyRow.bind(null, columns, maps, new Float64Array(columns.length), target)
    );
    for (let row2 = 0; isCopiedAtOnce && row2 < from.length; row2++)
      this.to.extras.setRow(name, map.get(row2), tables[name]?.rows[row2]);
    return map;
  }
};
function copyRow(columns, maps, values, to, index) {
  for (let c = 0; c < columns.length; c++) {
    const map = maps[c];
    values[c] = map ? map.get(columns[c][index] | 0) : columns[c][index];
  }
  return to.internValues(values);
}

// symbolicator/formats/processed/sources.ts
function parseSources(text2, strings) {
  const table = text2 && parseRaw(text2);
  if (!isObject(table)) return { sources: [] };
  const column2 = (name) => listOf(table[name]);
  const stringAt = (index, where) => isIndex(index, strings.length) ? strings[index] : badIndex(`shared.sources.${where}`, Number(index ?? NaN), strings.length);
  const sources = column2("filename").map((filename, row2) => {
    const id = column2("id")[row2] ?? column2("uuid")[row2];
    const content = column2("content")[row2];
    const map = column2("sourceMapURL")[row2];
    return {
      id: typeof id === "string" ? id : null,
      filename: stringAt(filename, `filename[${row2}]`),
      startLine: Number(column2("startLine")[row2] ?? 1),
      startColumn: Number(column2("startColumn")[row2] ?? 1),
      sourceMapURL: (map ?? NONE) === NONE ? null : stringAt(map, `sourceMapURL[${row2}]`),
      content: typeof content === "string" ? content : null
    };
  });
  const raw = toTexts(unknownCells(table, [...SOURCE_COLUMNS, "length"]) ?? {});
  return { sources, extras: extrasOf({ raw, length: sources.length }) };
}

// symbolicator/model/flags.ts
var FRAME_FLAGS = {
  since: 71,
  replaced: { inlineDepth: 1 },
  guarded: {
    address: 2,
    lib: 2,
    category: 4,
    subcategory: 4,
    nativeSymbol: 8,
    line: 16,
    column: 32,
    originalLocation: 64
  }
};
var FUNC_FLAGS = {
  since: 75,
  replaced: { isJS: 1, relevantForJS: 2 },
  guarded: { resource: 4, source: 8, lineNumber: 16, columnNumber: 32, originalLocation: 64 }
};
var KNOWN_FLAGS = 127;

// symbolicator/formats/processed/columns.ts
function sharedColumns(version) {
  const flags = ({ since }) => version >= since ? ["flags"] : [];
  return /* @__PURE__ */ new Map([
    ["stackTable", ["frame", "prefix", "prefixOffset", "category", "subcategory"]],
    ["frameTable", [...FRAME_COLUMNS, ...flags(FRAME_FLAGS), "implementation", "optimizations"]],
    ["funcTable", [...FUNC_COLUMNS, ...flags(FUNC_FLAGS), "fileName", "address"]],
    ["resourceTable", ["name", "host", "type", "lib"]],
    ["nativeSymbols", ["libIndex", "address", "name", "functionSize"]],
    ["sourceLocationTable", ["source", "line", "column"]]
  ]);
}
var ALLOCATIONS = ["time", "weight", "weightType"];
var THREAD_COLUMNS = /* @__PURE__ */ new Map([
  [
    "samples",
    {
      needed: ["stack", "weight", "threadCPUDelta"],
      others: [
        "time",
        "timeDeltas",
        "weightType",
        "eventDelay",
        "responsiveness",
        "argumentValues",
        "threadId"
      ]
    }
  ],
  [
    "jsAllocations",
    { needed: ["stack"], others: [...ALLOCATIONS, "className", "typeName", "coarseType", "inNursery"] }
  ],
  [
    "nativeAllocations",
    { needed: ["stack"], others: [...ALLOCATIONS, "memoryAddress", "threadId", "argumentValues"] }
  ],
  ["markers", { needed: ["name"], others: ["startTime", "endTime", "phase", "category", "threadId"] }],
  ["jsTracer", { needed: ["events"], others: ["timestamps", "durations", "line", "column"] }]
]);
var THREAD_MEMBERS = [
  "stringArray",
  "pausedRanges",
  "usedInnerWindowIDs",
  "tracedValuesBuffer",
  "tracedObjectShapes"
];

// symbolicator/formats/processed/flags.ts
function unpackFlags(table, name, { replaced, guarded }, extras) {
  if (!table || table.length === 0) return;
  const { numbers } = table;
  const { flags } = numbers;
  if (!flags) throw new ProfileError(`shared.${name}.flags is missing`);
  for (const [column2, bit] of Object.entries(replaced)) numbers[column2] = bitColumn(flags, bit);
  for (const [column2, bit] of Object.entries(guarded))
    if (numbers[column2]) clearWithout(flags, bit, numbers[column2]);
  for (let row2 = 0; row2 < flags.length; row2++) {
    const unknown = flags[row2] & ~KNOWN_FLAGS;
    if (unknown === 0) continue;
    const { rows } = extras.tables[name] ??= { columns: /* @__PURE__ */ new Set(), rows: [], members: {} };
    rows[row2] = { ...rows[row2], flags: unknown };
  }
}
function bitColumn(flags, bit) {
  const column2 = uninitialized(Float64Array, flags.length);
  for (let row2 = 0; row2 < flags.length; row2++) column2[row2] = flags[row2] & bit ? 1 : 0;
  return column2;
}
function clearWithout(flags, bit, column2) {
  for (let row2 = 0; row2 < flags.length; row2++) if (!(flags[row2] & bit)) column2[row2] = NaN;
}

// symbolicator/formats/processed/tables.ts
var NO_ROWS = { length: 0, numbers: {}, raw: {} };
function checkedTables({ tables }, { strings, libs, sources, extras: ofTargets }, version, where) {
  const extras = new Extras();
  Object.assign(extras.tables, ofTargets.tables);
  for (const [name, table] of Object.entries(tables)) {
    const found = !THREAD_COLUMNS.has(name) && extrasOf(table);
    if (found) extras.tables[name] = found;
  }
  if (version >= FRAME_FLAGS.since) unpackFlags(tables.frameTable, "frameTable", FRAME_FLAGS, extras);
  else unsignAddresses(tables.frameTable);
  if (version >= FUNC_FLAGS.since) unpackFlags(tables.funcTable, "funcTable", FUNC_FLAGS, extras);
  extras.keepsOrder = ofTargets.keepsOrder || Object.keys(extras.tables).length > 0;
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
    extras,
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
    stacks: { length: stacks.length, frame: stackFrames(stacks, frames), prefix: prefixes(stacks) }
  };
}
function unsignAddresses(frames) {
  if (frames?.slabTypes?.address !== 4 /* Int32 */) return;
  frames.numbers.address = frames.numbers.address.map((address) => address === NONE ? NONE : address >>> 0);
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
function stackFrames({ table, where, length }, frames) {
  const column2 = length > 0 ? required(table.numbers.frame, `${where}.frame`) : [];
  const indexes = uninitialized(Int32Array, length);
  for (let row2 = 0; row2 < length; row2++) {
    if (!isIndex(column2[row2], frames.length)) badIndex(`${where}.frame[${row2}]`, column2[row2], frames.length);
    indexes[row2] = column2[row2];
  }
  return indexes;
}
function prefixes(stacks) {
  const { table, where, length } = stacks;
  const offsets = table.numbers.prefixOffset;
  if (offsets) {
    const prefix2 = uninitialized(Int32Array, length);
    for (let row2 = 0; row2 < length; row2++) {
      if (!isIndex(offsets[row2], row2 + 1)) badIndex(`${where}.prefixOffset[${row2}]`, offsets[row2], row2 + 1);
      prefix2[row2] = offsets[row2] === 0 ? NONE : row2 - offsets[row2];
    }
    return prefix2;
  }
  if (length > 0) required(table.numbers.prefix, `${where}.prefix`);
  const prefix = stacks.optionalIndex("prefix", stacks);
  checkCallersComeFirst(prefix, where);
  return new Int32Array(prefix);
}
function fileSources(fileName, strings) {
  const sources = [];
  const source = fileName.map(
    (index) => index === NONE ? NONE : sources.push(namedSource(strings[index])) - 1
  );
  return { source, sources };
}

// symbolicator/formats/processed/upgrades.ts
var CYCLE_COLLECTION_TYPE = "tracingCCFrom52Upgrader";
function upgradeSchemas(meta, version) {
  return objectsOf(meta.markerSchema, "meta.markerSchema").map((schema) => version >= 57 && schema.fields ? withCheckedFields(schema) : modernSchema(schema)).map((schema) => version < 44 ? withLateFields(schema) : schema).map((schema) => {
    if (version >= 69 || schema.name !== "Network" || !Array.isArray(schema.display)) return schema;
    return { ...schema, display: [.../* @__PURE__ */ new Set([...schema.display, "timeline-network"])] };
  });
}
function withCheckedFields(schema) {
  objectsOf(schema.fields, `the fields of marker schema ${String(schema.name)}`);
  return { display: [], ...schema };
}
function upgradeThreadInfo(info, version) {
  if (version >= 47) return info;
  const { name, pid, tid } = info;
  const wasMain = name === "GeckoMain" || typeof pid === "string" || String(pid) === tid;
  return { ...info, pid: String(pid), isMainThread: version < 46 ? wasMain : info.isMainThread };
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
    const category = tableColumn(frameTable, "category");
    const subcategory = tableColumn(frameTable, "subcategory");
    frameTable.numbers.implementation.forEach((tier, frame) => {
      if (!isIndex(tier, strings.length)) return;
      const name = `JIT (${strings[tier]})`;
      category[frame] = js;
      subcategory[frame] = names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    });
    Object.assign(frameTable.numbers, { category, subcategory });
  };
}
function upgradeCounters(raw, version, { notCarried }) {
  if (version >= 63) return raw;
  const upgrade = (key, step) => {
    if (!raw[key]) return {};
    const series = objectsOf(parseRaw(raw[key]), key).map(step);
    return { [key]: toRaw(version < 47 ? series.map((one) => ({ ...one, pid: String(one.pid) })) : series) };
  };
  const upgradeCounter = ({ color, display, sampleGroups, ...counter }) => {
    const [group, ...more] = objectsOf(sampleGroups, "the sampleGroups of a counter");
    if (more.length > 0) notCarried.add("the further sampleGroups of a counter");
    return {
      samples: group?.samples ?? { time: [], count: [], length: 0 },
      ...counter,
      display: {
        ...counterDisplay(counter),
        ...color ? { color } : {},
        ...isObject(display) ? display : {}
      }
    };
  };
  return {
    ...raw,
    ...upgrade("counters", upgradeCounter),
    ...upgrade("profilerOverhead", (overhead) => overhead)
  };
}

// symbolicator/formats/processed/converter.ts
var NO_SECTION = { info: {}, tables: {}, raw: {} };
function converterFor(file, version, spool, slabs) {
  const { doesNotUseFrameImplementation, ...meta } = parseRaw(file.raw.meta);
  const libObjects = objectsOf(file.raw.libs && parseRaw(file.raw.libs), "libs");
  const listed = libObjects.map(toLibrary);
  const libs = listed.map(namedTwinFinder(listed));
  const markerSchema = upgradeSchemas(meta, version);
  const stringFields = stringFieldsOf(markerSchema);
  const reshapers = tracingReshapers(markerSchema, version);
  const upgradeTiers = tierUpgrader(meta);
  const roleOf2 = (type, key) => {
    if (stringFields.get(type)?.has(key)) return 2 /* StringIndex */;
    return version < 47 && type === "IPC" && key === "otherPid" ? 4 /* Text */ : 1 /* Keep */;
  };
  const tables = new Tables();
  const { shared = NO_SECTION } = file;
  const { stringArray, sources: sourcesText, ...sharedRaw } = shared.raw;
  const sharedStrings = version >= 56 ? parseStrings(stringArray, "shared.stringArray") : void 0;
  const { sources, extras: ofSources } = parseSources(sourcesText, sharedStrings ?? []);
  tables.extras.shared = { ...sharedRaw, ...toTexts(shared.info) };
  const extras = {
    tables: { ...libraryExtras(libObjects), ...ofSources && { sources: ofSources } },
    // A thread that is yet to come may hold something unknown.
    keepsOrder: file.hasUnknown || version >= 60
  };
  const link = (section, where) => {
    const strings = sharedStrings ?? parseStrings(section.raw.stringArray, `${where}.stringArray`);
    if (version < 53) moveCategoriesToFrames(section);
    if (version < 54) upgradeTiers(section, strings);
    return new TableCopier(
      checkedTables(section, { strings, libs, sources, extras }, version, where),
      tables
    );
  };
  const ofAll = version >= 60 ? link(shared, "shared") : void 0;
  ofAll?.takeStacks();
  function convert(thread, index) {
    const where = `threads[${index}]`;
    const copier = ofAll ?? link(thread, where);
    const { innerWindowIDs, ...data } = convertThread2(thread, copier, { roleOf: roleOf2, reshapers }, spool, where);
    if (version < 59) Object.assign(data.raw, usedWindowIDs(thread.tables.frameTable, innerWindowIDs));
    if (slabs)
      for (const { table } of REFERENCES)
        slabs.threadColumns += Object.keys(data[table]?.slabTypes ?? {}).length;
    return { info: upgradeThreadInfo(thread.info, version), data: spool.storeThread(data) };
  }
  return { meta: { ...meta, markerSchema }, tables, convert };
}
function libraryExtras(libs) {
  const rows = libs.map((lib) => unknownCells(lib, LIBRARY_FIELDS));
  return rows.some(Boolean) ? { libs: { columns: /* @__PURE__ */ new Set(), rows, members: {} } } : {};
}
function convertThread2(thread, copier, rules, spool, where) {
  const tables = {};
  for (const { table, column: column2, to } of REFERENCES) {
    const columns = thread.tables[table];
    if (!columns) continue;
    const rule = { below: copier[to].length, optional: to === "stack", where: `${where}.${table}` };
    const indexes = mapIndexes(indexColumn(columns, column2, rule), copier[to]);
    if (columns.slabTypes && column2 in columns.slabTypes) columns.slabTypes[column2] = 4 /* Int32 */;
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

// symbolicator/formats/processed/parse.ts
var PARSED = /* @__PURE__ */ new Set(["meta", "libs", "stringArray", "sources"]);
function parseProcessed(root, version, onThread) {
  return new Parser(version).parse(root, onThread);
}
var Parser = class {
  file = { raw: {}, hasThreads: false, hasUnknown: false };
  sharedColumns;
  constructor(version) {
    this.sharedColumns = sharedColumns(version);
  }
  parse(root, onThread) {
    const { file } = this;
    const parseThreads = (list) => {
      if (file.hasThreads) list.reader.fail("it has a second list of threads");
      file.hasThreads = true;
      list.reader.eachTrack(() => {
        const thread = this.section(list);
        file.hasUnknown ||= Object.keys(thread.raw).some((key) => !THREAD_MEMBERS.includes(key));
        onThread(thread, file);
      });
    };
    eachMember(root, (key, place) => {
      if (key === "shared") file.shared = this.section(place);
      else if (key === "threads") followList(place, parseThreads);
      else file.raw[key] = PARSED.has(key) ? wholeText(place) : passedOn(place);
    });
    return file;
  }
  section(start) {
    const section = { info: {}, tables: {}, raw: {} };
    eachMember(start, (key, place) => {
      const { reader } = place;
      if (reader.peek() === 4 /* OpenObject */ && (this.sharedColumns.has(key) || THREAD_COLUMNS.has(key))) {
        section.tables[key] = this.table(place, key, section);
      } else if (key === "tracedValuesBuffer" || reader.atContainer()) {
        section.raw[key] = PARSED.has(key) ? wholeText(place) : passedOn(place);
      } else {
        section.info[key] = reader.readValue();
      }
    });
    return section;
  }
  /** Of a table that may be shared, `raw` has the extras. */
  table(start, name, section) {
    const ofThread = THREAD_COLUMNS.get(name);
    const { needed, others } = ofThread ?? { needed: this.sharedColumns.get(name), others: [] };
    const table = { length: NaN, numbers: {}, raw: {} };
    eachMember(start, (key, place) => {
      if (key === "length") {
        table.length = place.reader.readCell();
      } else if (name === "markers" && key === "data") {
        followList(place, (list) => section.payloads = scanMarkers(list, table));
      } else if (needed.includes(key) || others.includes(key)) {
        const readText = (list) => {
          if (needed.includes(key) && list.reader.peek() === 3 /* OpenArray */)
            table.numbers[key] = readColumn(list.reader);
          else if (ofThread) table.raw[key] = passedOn(list);
          else list.reader.skipValue();
        };
        followList(place, readText, (slab) => {
          const slabs = place.slabs;
          const type = slabs.typeOf(slab);
          if (type >= 8 /* Int64 */)
            return readText({ reader: JsonReader.of([slabs.resolve(Buffer.from(placeholder(slab)), null)]) });
          const values = slabs.numbers(slab);
          table.numbers[key] = type === 7 /* Float64 */ ? values : copyAs(Float64Array, values);
          (table.slabTypes ??= {})[key] = type;
        });
      } else {
        table.raw[key] = ofThread ? passedOn(place) : wholeText(place);
        this.file.hasUnknown = true;
      }
    });
    return withCheckedLength(table, (cause) => start.reader.fail(`${name} ${cause}, in the table that ends`));
  }
};
function scanMarkers({ reader, slabs }, table) {
  const scanned = scanPayloads(
    reader,
    "processed",
    (scan) => table.numbers.data = readColumn(reader, scan)
  );
  const filled = table.numbers.data.reduce((count, cell) => count + (Number.isFinite(cell) ? 1 : 0), 0);
  if (filled * 5 /* Size */ > scanned.payloads.length)
    reader.fail("a marker's data is no object, in the list that ends");
  const text2 = slabs?.resolve(scanned.text) ?? scanned.text;
  return text2 === scanned.text ? scanned : scanMarkers({ reader: JsonReader.of([text2]) }, table);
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
  const padding = Object.values(table.numbers).reduce((sum2, column2) => sum2 + length - column2.length, 0);
  if (padding > MAX_CELLS) throw new LimitError(overCount("a table", MAX_CELLS, "missing cells"));
  for (const [name, column2] of Object.entries(table.numbers)) {
    if (column2.length < length) (table.numbers[name] = new Float64Array(length).fill(NaN)).set(column2);
  }
  return { ...table, length };
}

// symbolicator/formats/processed/read.ts
var NEWEST_CHECKED2 = 75;
function readProcessed(root, version, spool) {
  const threads = [];
  const waiting = [];
  let converter;
  const file = parseProcessed(root, version, (thread, before) => {
    if (version >= 60 && before.raw.meta && before.raw.libs && before.shared) {
      converter ??= converterFor(before, version, spool, root.slabs?.kept);
      threads.push(converter.convert(thread, threads.length));
    } else {
      waiting.push(spool.store(thread));
    }
  });
  const { meta, tables, convert } = converter ?? converterFor(file, version, spool, root.slabs?.kept);
  if (!file.hasThreads) throw new ProfileError("threads is missing");
  for (let spooled; spooled = waiting.shift(); ) threads.push(convert(spooled.get(), threads.length));
  const { extras } = tables;
  const hasExtras = Object.keys({ ...extras.tables, ...extras.shared }).length > 0;
  extras.keepsOrder = hasExtras || file.hasUnknown || version > NEWEST_CHECKED2;
  const { meta: metaText, libs, ...raw } = file.raw;
  return {
    meta: { ...meta, preprocessedProfileVersion: Math.max(version, FORMATS.writes) },
    tables,
    threads,
    raw: upgradeCounters(raw, version, extras)
  };
}

// symbolicator/formats/processed/index.ts
var processed = {
  family: "processed",
  title: "processed",
  result: "replaces",
  versions: FORMATS.reads.processed,
  typicalKeys: ["libs", "threads"],
  matchJson: ({ meta: { preprocessedProfileVersion: version } }) => typeof version === "number" ? version : void 0,
  read: (input) => input.json((reader) => readProcessed({ reader }, input.format.version, input.spool))
};

// symbolicator/formats/refusal.ts
var Declined = class extends Error {
  constructor(resultFor) {
    super();
    this.resultFor = resultFor;
  }
  resultFor;
};
function refusalOf({ title, versions }, version) {
  if (!versions) return void 0;
  const { min, max } = versions;
  if (Number.isInteger(version) && version >= min && version <= max) return void 0;
  const nextStep = version > max ? "Pin a newer symbolicator (`profsym pins bump symbolicator VERSION`), or pass a profiler-edit.js that knows the format as --engine." : "Pass a profiler-edit.js as --engine, or load it in the Firefox Profiler and save it again.";
  return `has ${title} format ${version}, and this symbolicator reads ${title} formats ${min} to ${max}. ${nextStep}`;
}

// symbolicator/formats/jslb.ts
var jslb = {
  family: "jslb",
  title: "JSLB",
  result: "replaces",
  versions: { min: VERSION, max: VERSION },
  matchHead({ content }) {
    if (!isJslb(content)) return void 0;
    return content.length < HEADER_BYTES ? VERSION : content.readUInt32LE(MAGIC.length);
  },
  read: (input) => input.ranges((content) => {
    const kept = input.container === "json" ? void 0 : { arrays: [], threadColumns: 0 };
    return readSlabs(new Slabs(content, input.spool, kept), input);
  })
};
function readSlabs(slabs, input) {
  const meta = metaOf(slabs);
  const isProcessed = typeof meta.preprocessedProfileVersion === "number";
  const [entry2, version] = isProcessed ? [processed, meta.preprocessedProfileVersion] : [gecko, meta.version];
  if (typeof version !== "number")
    throw new ProfileError("it is JSLB, but holds no Gecko or processed profile");
  const format = { family: entry2.family, version, container: "jslb" };
  if (meta.symbolicationNotSupported)
    throw new Declined((file) => notJudged(`${file} says symbolicationNotSupported`, format));
  const refusal = refusalOf(entry2, version);
  if (refusal)
    throw new Declined((file) => ({ ...failedResult("unsupported-format", `${file} ${refusal}`), format }));
  const profile = slabs.json(
    slabs.root,
    (reader) => isProcessed ? readProcessed({ reader, slabs }, version, input.spool) : (
      // Its tables are rows, so it has no columns that could be typed.
      readGecko(JsonReader.of([wholeText({ reader, slabs })]), { ...input, format })
    )
  );
  return { ...profile, format, slabs: slabs.kept };
}
function metaOf(slabs) {
  let meta;
  slabs.json(
    slabs.root,
    (reader) => eachMember({ reader, slabs }, (key, place) => {
      if (key === "meta") meta = parseRaw(wholeText(place));
      else place.reader.skipValue();
    })
  );
  return isObject(meta) ? meta : {};
}

// symbolicator/formats/perf-data.ts
var MAGIC2 = /^(PERFILE2|2ELIFREP)/;
var USUAL_NAME2 = /^perf.*\.data$|\.perf\.data$/;
var perfData = {
  family: "perf.data",
  title: "perf.data",
  result: "beside",
  importer: "samply",
  matchHead({ name, raw, content }) {
    const isStub = raw.length < 10 && USUAL_NAME2.test(name);
    return isStub || MAGIC2.test(content.toString("latin1", 0, 8)) ? 2 : void 0;
  }
};

// symbolicator/formats/perf-script/syntax.ts
var THREAD3 = String.raw`^ {0,20}(?:(\S.{0,63}?) {1,10})??(-?\d{1,10})(?:/(-?\d{1,10}))? {1,10}(?:\[-?\d{1,5}\] {1,10})?`;
var TIME = String.raw`(\d{1,12}\.\d{6,9}):`;
var EVENT = String.raw`(?:(\d{1,20}) {1,80})?([A-Za-z]\S{0,200}):(?: |$)`;
var PERIOD_ALONE = String.raw`(\d{1,20})(?:$| {1,20}(?=[0-9a-f]{4,16} ))`;
var TIMED = new RegExp(`${THREAD3}${TIME} {0,80}(?:${EVENT}|${PERIOD_ALONE})?`);
var UNTIMED = new RegExp(`${THREAD3}() {0,80}${EVENT}`);
var FRAME = /^\s{0,40}([0-9a-f]{1,16})(?: (.*))?$/;
var SOURCE_LINE = /^ {2}(\S.*):(\d{1,9})( \(inlined\))?$/;
function parseHeader(line) {
  const match = line.startsWith("	") ? null : TIMED.exec(line) ?? UNTIMED.exec(line);
  if (!match) return void 0;
  const [all, command = "", pid, tid = pid, seconds, periodOfEvent, event, period = periodOfEvent] = match;
  return {
    command,
    pid: Number(pid),
    tid: Number(tid),
    time: seconds ? Number(seconds) * 1e3 : void 0,
    period: period ? Number(period) : void 0,
    event,
    rest: line.slice(all.length)
  };
}
function parseFrame(text2) {
  const match = FRAME.exec(text2);
  if (!match) return void 0;
  const [, address, rest = ""] = match;
  const at = libraryStart(rest);
  const library2 = at < 0 ? void 0 : rest.slice(at + 1, -1).replace(/ \(deleted\)$|\+0x[0-9a-f]{1,16}$/, "");
  const symbol = (at < 0 ? rest : rest.slice(0, at)).trim().replace(/\+0x[0-9a-f]{1,16}$/, "");
  return {
    address,
    symbol: symbol === "" || symbol === "[unknown]" ? void 0 : symbol,
    library: library2 === "inlined" ? void 0 : library2,
    isInlined: library2 === "inlined"
  };
}
function libraryStart(text2) {
  if (!text2.endsWith(")")) return -1;
  const spaced = ` ${text2}`;
  const at = Math.max(spaced.lastIndexOf(" (/"), spaced.lastIndexOf(" (["));
  if (at >= 0) return at;
  const last = spaced.lastIndexOf(" (");
  return last >= 0 && /^\([\w.+-]+\)$/.test(text2.slice(last)) ? last : -1;
}
function parseSourceLine(line) {
  const match = SOURCE_LINE.exec(line);
  if (!match) return line.endsWith(" (inlined)") && /^ {2}\S/.test(line) ? { isInlined: true } : void 0;
  const number = Number(match[2]);
  return { ...number > 0 && { file: match[1], line: number }, ...match[3] && { isInlined: true } };
}

// symbolicator/formats/perf-script/samples.ts
function* samplesIn(lines) {
  let sample;
  let [number, last] = [0, ""];
  for (const line of lines) {
    number++;
    last = line;
    const header = line.startsWith("#") ? void 0 : parseHeader(line);
    if (header || line === "") {
      if (sample) yield sample;
      sample = header && !header.rest.includes("PERF_RECORD_") && !header.event?.startsWith("PERF_RECORD_") ? { ...header, frames: [] } : void 0;
      const only = sample && /^\s*[0-9a-f]{4}/.test(sample.rest.slice(0, 50)) ? parseFrame(sample.rest) : void 0;
      if (only) sample.frames.push(only);
      continue;
    }
    const source = sample?.frames.length ? parseSourceLine(line) : void 0;
    const frame = !source && /^(\t| {4}|[0-9a-f]{6,16} )/.test(line) ? parseFrame(line) : void 0;
    if (source) Object.assign(sample.frames.at(-1), source);
    if (!frame) continue;
    if (!sample) throw new ProfileError(`its line ${number} has a frame, but no sample begins before it`);
    checkLimit("distinct frames", sample.frames.push(frame));
  }
  if (sample && last.endsWith(")")) yield sample;
}

// symbolicator/formats/perf-script/read.ts
var UNITS = ["cpu", "cycles", "samples", "count"];
var KERNEL = /^\[kernel|\.ko(\.\w+)?$|vmlinux/;
var MAX_GAPS = 1e3;
function readPerfScript(lines) {
  const builder = new Builder();
  const frames = /* @__PURE__ */ new Map();
  const series = /* @__PURE__ */ new Map();
  let [start, product, namesLibraries] = [Infinity, "", false];
  function frameOf2({ address, symbol, file, line }, path7, inlineDepth) {
    const key = [symbol ?? `0x${address}`, path7, inlineDepth, file, line].join("\n");
    let frame = frames.get(key);
    if (frame === void 0) {
      const kept = detached(key);
      const [name, library2, , source] = kept.split("\n");
      frame = builder.frame({
        name,
        category: KERNEL.test(path7) ? "Kernel" : "Native",
        library: path7 === "[unknown]" && !symbol ? void 0 : libraryAt(library2),
        inlineDepth,
        file: source,
        line
      });
      frames.set(kept, frame);
    }
    return frame;
  }
  function stackOf(innermostFirst) {
    let [path7, depth] = [SOME_LIBRARY, 0];
    const calls = innermostFirst.toReversed().map((frame, index, all) => {
      depth = frame.isInlined && all[index - 1]?.address === frame.address ? depth + 1 : 0;
      if (depth === 0) path7 = frame.library ?? SOME_LIBRARY;
      namesLibraries ||= frame.library !== void 0;
      return frameOf2(frame, path7, depth);
    });
    return builder.stack(NONE, calls);
  }
  for (const sample of samplesIn(lines)) {
    const { command, pid, tid, time, period = 1 } = sample;
    const found = measureOf(sample);
    if (!series.has(found.name))
      checkLimit("sample types", series.set(found.name, { ...found, gaps: [] }).size);
    const measure = series.get(found.name);
    const amount = { cpu: period / 1e3, samples: 1 }[measure.unit] ?? period;
    const sinceLast = measure.last?.tid === tid ? time - measure.last.time : 0;
    const gap = measure.unit === "cpu" ? amount / 1e3 : sinceLast;
    if (gap > 0 && measure.gaps.length < MAX_GAPS) measure.gaps.push(gap);
    measure.last = sample;
    start = Math.min(start, time ?? Infinity);
    product ||= command;
    const thread = { name: command || `Thread ${tid}`, pid, tid };
    builder.sample(thread, measure, stackOf(sample.frames), 1, amount, time);
  }
  const ranked = [...series.values()].sort((a, b) => UNITS.indexOf(a.unit) - UNITS.indexOf(b.unit));
  const main2 = ranked.at(0) ?? { name: "samples", unit: "samples", gaps: [] };
  return builder.finish({
    main: main2,
    product: `${main2.name} of ${product || "a perf script"}`,
    interval: main2.gaps.sort((a, b) => a - b).at(main2.gaps.length >> 1),
    start,
    showsThreadStarts: namesLibraries
  });
}
function measureOf({ event = "samples", period }) {
  const name = event.replace(/^cpu_(?:core|atom|lowpower)\/([^/]*)\/?/, "$1:").replace(/:$/, "");
  const clock = /^(cpu-clock|task-clock|(cpu-)?cycles|samples)\b/.exec(name)?.[1];
  if (!clock) return { name, unit: "count" };
  if (period === void 0 || clock === "samples") return { name, unit: "samples" };
  return { name, unit: clock.endsWith("clock") ? "cpu" : "cycles" };
}

// symbolicator/formats/perf-script/index.ts
var perfScript = {
  family: "perf-script",
  title: "perf script",
  result: "beside",
  matchText: (text2) => isPerfScript(text2) ? 1 : void 0,
  convert: async (input) => () => input.chunks((next) => readPerfScript(linesOf(next)))
};
function isPerfScript({ lines, isGlimpse }) {
  const data = lines.filter((line) => line !== "" && !line.startsWith("#") && !line.includes("PERF_RECORD_"));
  if (data.length === 0) return isGlimpse && lines.some((line) => /^# ={8}$|PERF_RECORD_/.test(line));
  let [samples, strangers] = [0, 0];
  for (const [index, line] of data.entries()) {
    const header = parseHeader(line);
    const frame = header && (header.rest.trim() ? header.rest : data.at(index + 1));
    if (frame && /^\s?[ 0-9a-f]{15,}[0-9a-f] /.test(frame.slice(0, 50)) && parseFrame(frame)) samples++;
    else if (header && data.at(index + 1)?.startsWith("	") && parseFrame(data[index + 1])) samples++;
    else if (!header && !/^(\s|[0-9a-f]{6,16} )/.test(line))
      strangers += samples === 0 && index >= 3 ? Infinity : 1;
  }
  return samples > 0 && strangers <= samples / 2;
}

// symbolicator/formats/protobuf.ts
var library = () => require_light();
var protobufReader = (bytes) => library().Reader.create(bytes);
function decoder(messages, name) {
  const { Root, Type } = library();
  const root = new Root();
  for (const [typeName, listed] of Object.entries(messages)) {
    const fields = Object.entries(listed).map(([key, [id, type2, more]]) => [key, { id, type: type2, ...more }]);
    root.add(Type.fromJSON(typeName, { edition: "proto2", fields: Object.fromEntries(fields) }));
  }
  const type = root.resolveAll().lookupType(name);
  return (bytes) => type.decode(bytes);
}
var toNumber = ({ high, low }) => (high >>> 0) * 2 ** 32 + (low >>> 0);
var toBigInt = ({ high, low }) => BigInt(high >>> 0) << 32n | BigInt(low >>> 0);

// symbolicator/formats/pprof/messages.ts
var repeated = { rule: "repeated", options: { packed: true } };
var MESSAGES = {
  ValueType: { type: [1, "uint32"], unit: [2, "uint32"] },
  Sample: { locations: [1, "uint64", repeated], values: [2, "int64", repeated] },
  Mapping: {
    id: [1, "uint64"],
    start: [2, "uint64"],
    limit: [3, "uint64"],
    offset: [4, "uint64"],
    file: [5, "uint32"],
    buildId: [6, "uint32"]
  },
  Line: { func: [1, "uint64"], line: [2, "int32"] },
  Location: {
    id: [1, "uint64"],
    mapping: [2, "uint64"],
    address: [3, "uint64"],
    lines: [4, "Line", { rule: "repeated" }]
  },
  Func: { id: [1, "uint64"], name: [2, "uint32"], systemName: [3, "uint32"], file: [4, "uint32"] }
};
var idOf = ({ high, low }) => high === 0 ? low : `${high} ${low}`;
var damaged2 = (cause) => new ProfileError(`it is cut off or damaged: ${cause}`);
function* fieldsOf(bytes) {
  const reader = protobufReader(bytes);
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    if ((tag & 7) === 0) yield [tag >>> 3, toNumber(reader.uint64())];
    else if ((tag & 7) === 2) yield [tag >>> 3, reader.bytes()];
    else throw new Error(`no field of pprof's is at byte ${reader.pos}`);
  }
}
function decodePprof(bytes) {
  const strings = [];
  const valueType = decoder(MESSAGES, "ValueType");
  const sample = decoder(MESSAGES, "Sample");
  const pprof2 = {
    ...{ sampleTypes: [], period: 0, defaultSampleType: 0 },
    ...{ mappings: /* @__PURE__ */ new Map(), locations: /* @__PURE__ */ new Map(), funcs: /* @__PURE__ */ new Map() },
    text(index) {
      if (index >= strings.length) throw damaged2("it lacks a string that it names");
      return strings[index];
    },
    *samples() {
      for (const [field2, value] of fieldsOf(bytes)) {
        if (field2 === 2 /* sample */ && typeof value !== "number") yield explained(() => sample(value));
      }
    }
  };
  let lines = 0;
  const into = (table, name) => {
    const decode = decoder(MESSAGES, name);
    return (part) => {
      const message = decode(part);
      checkLimit("distinct frames", lines += message.lines?.length ?? 0);
      checkLimit("distinct frames", table.set(idOf(message.id), message).size);
    };
  };
  let samples = 0;
  const readers = {
    [1 /* sampleType */]: (part) => checkLimit("sample types", pprof2.sampleTypes.push(valueType(part))),
    [2 /* sample */]: () => checkLimit("samples", ++samples),
    [3 /* mapping */]: into(pprof2.mappings, "Mapping"),
    [4 /* location */]: into(pprof2.locations, "Location"),
    [5 /* func */]: into(pprof2.funcs, "Func"),
    [6 /* string */]: (part) => checkLimit("strings", strings.push(part.toString())),
    [11 /* periodType */]: (part) => pprof2.periodType = valueType(part)
  };
  explained(() => {
    for (const [field2, value] of fieldsOf(bytes)) {
      if (typeof value !== "number") checkLimit("bytes in one record", value.length);
      if (typeof value !== "number") readers[field2]?.(value);
      else if (field2 === 12 /* period */) pprof2.period = value;
      else if (field2 === 14 /* defaultSampleType */) pprof2.defaultSampleType = value;
    }
  });
  if (pprof2.sampleTypes.length === 0) throw damaged2("it has no sample type");
  return pprof2;
}
function explained(decode) {
  try {
    return decode();
  } catch (error) {
    throw error instanceof ProfileError ? error : damaged2(messageOf(error));
  }
}

// symbolicator/formats/pprof/mappings.ts
var WHOLE_SPACE = 2n ** 64n - 1n;
function needsLookUp({ lines }, { funcs, text: text2 }) {
  const func = lines.length === 1 ? funcs.get(idOf(lines[0].func)) : void 0;
  return lines.length === 0 || func !== void 0 && !/\.(go|s)$/.test(text2(func.file));
}
async function placeMappings(pprof2, resolver) {
  checkLimit("libraries", pprof2.mappings.size);
  const wanted = /* @__PURE__ */ new Set();
  for (const each of pprof2.locations.values()) if (needsLookUp(each, pprof2)) wanted.add(idOf(each.mapping));
  const placed = [...pprof2.mappings].map(async ([id, mapping]) => {
    const [start, limit, offset] = [mapping.start, mapping.limit, mapping.offset].map(toBigInt);
    const library2 = libraryAt(pprof2.text(mapping.file), idsOf(pprof2.text(mapping.buildId)));
    const isLinked = start === 0n && offset === 0n && (limit === 0n || limit === WHOLE_SPACE);
    const range = { offset: toNumber(mapping.offset), length: isLinked ? void 0 : Number(limit - start) };
    const first = wanted.has(id) && library2.codeId ? await resolver?.placeMapping(library2, range) : void 0;
    const addressOf = (location) => {
      const at = toBigInt(location.address);
      const address = first !== void 0 && (isLinked || at >= start && at < limit) ? Number(at - start) + first : -1;
      return address >>> 0 === address ? address : void 0;
    };
    return [
      id,
      {
        library: library2,
        addressOf,
        offsetOf: ({ address }) => BigInt.asUintN(64, toBigInt(address) - start + offset)
      }
    ];
  });
  return new Map(await Promise.all(placed));
}
function idsOf(buildId) {
  if (!/^([0-9a-f]{2}){8,64}$/i.test(buildId)) return void 0;
  const guid = Buffer.concat([Buffer.from(buildId, "hex")], 16);
  guid.subarray(0, 4).swap32();
  guid.subarray(4, 8).swap16();
  return { breakpadId: `${guid.toString("hex").toUpperCase()}0`, codeId: buildId.toLowerCase() };
}

// symbolicator/formats/pprof/measures.ts
var MS_PER_UNIT = new Map([
  ...["nanosecond", "ns"].map((unit) => [unit, 1e-6]),
  ...["microsecond", "us"].map((unit) => [unit, 1e-3]),
  ...["millisecond", "ms"].map((unit) => [unit, 1]),
  ...["second", "s"].map((unit) => [unit, 1e3])
]);
var BYTES_PER_UNIT = new Map(
  ["byte", "kilobyte", "megabyte", "gigabyte"].map((unit, power2) => [unit, 1024 ** power2])
);
var scaleOf = (unit, scales) => scales.get(unit) ?? scales.get(unit.replace(/s$/, ""));
function intervalOf({ periodType, period, text: text2 }) {
  return periodType && period * (scaleOf(text2(periodType.unit), MS_PER_UNIT) ?? 0) || void 0;
}
function columnsOf(pprof2) {
  const columns = pprof2.sampleTypes.map((type, index) => ({ ...columnOf(type, pprof2), index }));
  for (const column2 of columns) {
    if (columns.find(({ name }) => name === column2.name) !== column2) column2.name += ` ${column2.index + 1}`;
  }
  const counts = columns.find(({ unit }) => unit === "samples");
  const cpu = columns.find(({ type, unit }) => type === "cpu" && unit === "ms");
  if (!counts || !cpu) return columns;
  const joined2 = { ...cpu, name: "cpu", unit: "cpu", scale: cpu.scale * 1e3, countAt: counts.index };
  return columns.flatMap((column2) => column2 === counts ? [] : column2 === cpu ? joined2 : column2);
}
function columnOf(valueType, { text: text2 }) {
  const [type, unit] = [text2(valueType.type).slice(0, 60), text2(valueType.unit).slice(0, 60).toLowerCase()];
  const [ms, bytes] = [scaleOf(unit, MS_PER_UNIT), scaleOf(unit, BYTES_PER_UNIT)];
  if (ms) return { type, name: `${type} (ms)`, unit: "ms", scale: ms };
  if (bytes) return { type, name: `${type} (bytes)`, unit: "bytes", scale: bytes };
  if (/^samples?$/.test(type)) return { type, name: "samples", unit: "samples", scale: 1 };
  return { type, name: unit === "count" ? type : `${type} (${unit})`, unit: "count", scale: 1 };
}

// symbolicator/formats/pprof/read.ts
var toSigned = ({ high, low }) => (high | 0) * 2 ** 32 + (low >>> 0);
function readPprof(pprof2, mappings) {
  const { text: text2, funcs, locations, sampleTypes } = pprof2;
  const builder = new Builder();
  const known = /* @__PURE__ */ new Map();
  let placed = 0;
  function framesAt(location) {
    const mapping = mappings.get(idOf(location.mapping));
    const address = needsLookUp(location, pprof2) ? mapping?.addressOf(location) : void 0;
    if (address !== void 0) placed++;
    const nameless = `0x${(address ?? mapping?.offsetOf(location) ?? toBigInt(location.address)).toString(16)}`;
    const place = { category: "Native", library: mapping?.library, address };
    if (location.lines.length === 0) return [builder.frame({ ...place, name: nameless })];
    return location.lines.toReversed().map(({ func: id, line }, inlineDepth) => {
      const func = funcs.get(idOf(id));
      if (!func) throw damaged2("it lacks a function that it names");
      const name = text2(func.name) || text2(func.systemName);
      return builder.frame({
        ...place,
        library: place.library ?? libraryAt(SOME_LIBRARY),
        name: name === "" || name === "??" ? nameless : name,
        file: text2(func.file).replace(/^\?\?$/, ""),
        line: line > 0 ? line : void 0,
        inlineDepth
      });
    });
  }
  function call(caller, given) {
    const id = idOf(given);
    if (!locations.has(id)) throw damaged2("it lacks a location that it names");
    if (!known.has(id)) known.set(id, framesAt(locations.get(id)));
    return builder.stack(caller, known.get(id));
  }
  const columns = columnsOf(pprof2);
  const filled = /* @__PURE__ */ new Set();
  for (const sample of pprof2.samples()) {
    if (sample.values.length !== sampleTypes.length)
      throw damaged2("a sample lacks a value, or has one too many");
    const stack = sample.locations.reduceRight(call, NONE);
    for (const column2 of columns) {
      const amount = toSigned(sample.values[column2.index]) * column2.scale;
      const count = column2.countAt === void 0 ? amount : toSigned(sample.values[column2.countAt]);
      if (amount === 0) continue;
      builder.sample({ name: column2.name, pid: 0, tid: 0 }, column2, stack, count, amount);
      filled.add(column2);
    }
  }
  const candidates = filled.size > 0 ? columns.filter((column2) => filled.has(column2)) : columns;
  const main2 = candidates.find(({ type }) => type === text2(pprof2.defaultSampleType)) ?? candidates.at(-1);
  const program = mappings.values().next().value?.library.name;
  return builder.finish({
    main: main2,
    product: `${main2.name} of ${program ?? "a pprof profile"}`,
    interval: intervalOf(pprof2),
    placed,
    showsThreadStarts: main2.unit === "cpu" && isNative(pprof2, mappings)
  });
}
function isNative({ locations, funcs, text: text2 }, mappings) {
  const isMapped = ({ mapping, address }) => idOf(address) !== 0 && mappings.has(idOf(mapping));
  return [...locations.values()].some(isMapped) && ![...funcs.values()].some(({ file }) => text2(file).endsWith(".go"));
}

// symbolicator/formats/pprof/index.ts
var USUAL_NAME3 = /\.pprof(\.gz)?$/;
var FIRST_BYTES = [10, 18, 26, 34, 42, 50, 72, 80, 90, 96];
var VALUE_TYPE = /^08([89a-f].)*[0-7].10([89a-f].)*[0-7].$/;
var NUMBER_FIELDS = [7, 8, 9, 10, 12, 13, 14, 15];
var pprof = {
  family: "pprof",
  title: "pprof",
  result: "beside",
  matchHead: (head) => isPprof(head) ? 1 : void 0,
  async convert(input, resolver) {
    let size = 0;
    const bytes = input.chunks(
      (next) => allOf(() => {
        const chunk = next();
        checkLimit("bytes of protobuf", size += chunk?.length ?? 0);
        return chunk;
      })
    );
    const decoded = decodePprof(bytes);
    const mappings = await placeMappings(decoded, resolver);
    return () => readPprof(decoded, mappings);
  }
};
function isPprof({ content, name }) {
  if (!FIRST_BYTES.includes(content[0]) || !content.includes(8)) return false;
  const seen = /* @__PURE__ */ new Set();
  try {
    for (const [field2, value] of fieldsOf(content)) {
      const isType = field2 === 1 /* sampleType */ || field2 === 11 /* periodType */;
      if (field2 < 1 || field2 > 15) return false;
      if (typeof value === "number" ? !NUMBER_FIELDS.includes(field2) : isType && value.length > 0 && !VALUE_TYPE.test(value.toString("hex")))
        return false;
      seen.add(field2);
    }
  } catch (error) {
    if (error.name !== "RangeError") return false;
  }
  if (!seen.has(1 /* sampleType */)) return seen.size > 1 && USUAL_NAME3.test(name);
  return [2 /* sample */, 3 /* mapping */, 4 /* location */, 6 /* string */].some((part) => seen.has(part));
}

// symbolicator/formats/simpleperf/categories.ts
var COLORS2 = {
  Other: "grey",
  Native: "magenta",
  Java: "green",
  System: "yellow",
  Kernel: "orange"
};
var CATEGORIES2 = categoriesOf(COLORS2);
var KERNEL_FILE = /^\[kernel\.kallsyms\]$|\.ko$/;
var MANAGED_FILE = /^\[JIT app cache\]$|\.(apk|jar|oat|odex|vdex)$/;
var SYSTEM_PARTITION = /^\/(apex|system|vendor)\//;
var PLATFORM_PACKAGE = /^(javax?|kotlinx?|androidx?|com\.android|dalvik|libcore)\./;
function categoryOf(file, functionName) {
  const name = categoryName(file, functionName);
  return CATEGORIES2.findIndex((category) => category.name === name);
}
function categoryName(file, functionName) {
  if (KERNEL_FILE.test(file)) return "Kernel";
  const isManaged = MANAGED_FILE.test(file);
  if (!isManaged && !file.endsWith(".so")) return "Other";
  if (SYSTEM_PARTITION.test(file) || isManaged && PLATFORM_PACKAGE.test(functionName)) return "System";
  return isManaged ? "Java" : "Native";
}

// symbolicator/formats/simpleperf/frames.ts
function stackInterner(tables, files) {
  const known = new Map(
    [...files].map(([id, file]) => [id, { file, frames: /* @__PURE__ */ new Map() }])
  );
  function frameOf2({ fileId, symbolId, address }) {
    const entry2 = known.get(fileId);
    if (!entry2 || symbolId >= entry2.file.symbols.length) {
      throw new ProfileError(
        "the simpleperf trace is damaged: a sample names a file or symbol that it does not list"
      );
    }
    const { file, frames } = entry2;
    const key = symbolId < 0 ? toBigInt(address) : symbolId;
    let frame = frames.get(key);
    if (frame === void 0) {
      const name = symbolId < 0 ? `${file.path.split(/[\\/]/).at(-1)}+0x${key.toString(16)}` : file.symbols[symbolId];
      frames.set(key, frame = addFrame(tables, file.path, name));
    }
    return frame;
  }
  return (callChain) => callChain.reduceRight((prefix, entry2) => tables.stacks.intern(prefix, frameOf2(entry2)), NONE);
}
function addFrame(tables, file, name) {
  const resource = internLibraryResource(tables, file);
  const frame = blankFrame();
  frame[5 /* func */] = tables.funcs.internValues(plainFunc(tables.strings.intern(name), { resource }));
  frame[3 /* category */] = categoryOf(file, name);
  frame[4 /* subcategory */] = 0;
  return tables.frames.internValues(frame);
}

// symbolicator/formats/simpleperf/records.ts
var MAGIC3 = "SIMPLEPERF";
var MESSAGES2 = {
  SampleRecord: { sample: [1, "Sample"] },
  DirectoryRecord: { lost: [2, "Lost"], file: [3, "File"], thread: [4, "Thread"], meta: [5, "Meta"] },
  Sample: {
    nanoseconds: [1, "uint64"],
    tid: [2, "int32"],
    callChain: [3, "CallChainEntry", { rule: "repeated" }],
    eventCount: [4, "uint64"],
    eventIndex: [5, "uint32"]
  },
  CallChainEntry: {
    address: [1, "uint64"],
    fileId: [2, "uint32"],
    symbolId: [3, "int32", { options: { default: -1 } }]
  },
  Lost: { count: [2, "uint64"] },
  File: { id: [1, "uint32"], path: [2, "string"], symbols: [3, "string", { rule: "repeated" }] },
  Thread: { tid: [1, "int32"], pid: [2, "int32"], name: [3, "string"] },
  Meta: { events: [1, "string", { rule: "repeated" }], appName: [2, "string"] }
};
function readDirectory(bytes) {
  const directory = { files: /* @__PURE__ */ new Map(), threads: [], events: [], lostSamples: 0 };
  for (const { lost, file, thread, meta } of records(bytes, "DirectoryRecord")) {
    if (lost) directory.lostSamples = toNumber(lost.count);
    if (file) directory.files.set(file.id, file);
    if (thread) directory.threads.push(thread);
    if (meta) directory.events = directory.events.concat(meta.events);
    if (meta?.appName) directory.appName = meta.appName;
  }
  return directory;
}
function* readSamples(bytes) {
  for (const { sample } of records(bytes, "SampleRecord")) if (sample) yield sample;
}
function* records(bytes, type) {
  const decode = decoder(MESSAGES2, type);
  for (let end = MAGIC3.length + 2; end + 4 <= bytes.length; ) {
    const start = end + 4;
    end = start + bytes.readUInt32LE(end);
    if (end === start) return;
    if (end > bytes.length) break;
    try {
      yield decode(bytes.subarray(start, end));
    } catch (error) {
      throw new ProfileError(
        `the simpleperf trace is damaged: ${messageOf(error)} in the record at byte ${start}`
      );
    }
  }
  throw new ProfileError(`the simpleperf trace is cut off after ${bytes.length} bytes`);
}

// symbolicator/formats/simpleperf/read.ts
var NANOSECONDS_PER_MS = 1e6;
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
    track.time.push(toNumber(nanoseconds) / NANOSECONDS_PER_MS);
    track.weight.push(eventIndex === clock ? toNumber(eventCount) / NANOSECONDS_PER_MS : 0);
    sampleCount++;
  }
  return {
    meta: describe2(directory, sampleCount),
    tables,
    threads: [...tracks.values()].map((track) => toThread(track, clock >= 0)),
    raw: {}
  };
}
function newTrack({ tid, pid, name }) {
  return { tid, pid, name, stack: [], time: [], weight: [] };
}
function describe2({ appName, events, lostSamples }, sampleCount) {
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
    categories: CATEGORIES2,
    markerSchema: [],
    extra: [{ label: "Profile Information", entries }],
    keepProfileThreadOrder: true,
    sourceCodeIsNotOnSearchfox: true,
    symbolicationNotSupported: true,
    usesOnlyOneStackType: true
  };
}
function toThread({ name, pid, tid, stack, time, weight }, weighted) {
  const info = { name, pid: String(pid), tid, isMainThread: tid === pid };
  return importedThread(info, {
    length: stack.length,
    numbers: { stack: Float64Array.from(stack), ...weighted && { weight: Float64Array.from(weight) } },
    raw: {
      time: toRaw(time),
      weightType: toRaw(weighted ? "tracing-ms" : "samples"),
      ...!weighted && { weight: toRaw(null) }
    }
  });
}

// symbolicator/formats/simpleperf/index.ts
var simpleperf = {
  family: "simpleperf",
  title: "simpleperf",
  result: "beside",
  matchHead: ({ content }) => content.toString("latin1", 0, MAGIC3.length) === MAGIC3 ? 1 : void 0,
  read: (input) => readSimpleperf(input.bytes())
};

// symbolicator/formats/registry.ts
var REGISTRY = [
  processed,
  // It would also pass for a Gecko profile.
  gecko,
  jslb,
  simpleperf,
  perfData,
  pprof,
  cpuprofile,
  perfScript,
  folded
];

// symbolicator/formats/read.ts
function readProfile(file, wholeText2, context) {
  const entry2 = REGISTRY.find(({ family }) => family === context.format.family);
  const overflow = context.spool.overflow();
  return entry2.read({
    ...context,
    chunks: (read) => withFileBytes(file, read),
    bytes: () => wholeText2?.subarray(0, -ZEROS) ?? withFileBytes(file, allOf),
    ranges: (read) => withContent(file, wholeText2?.subarray(0, -ZEROS), context.spool, read),
    json: (read) => wholeText2 ? readJson(new JsonReader(wholeText2), read) : streamJson(file, read, overflow)
  });
}
function streamJson(file, read, overflow) {
  return withFileBytes(file, (next) => readJson(new JsonReader(next, overflow), read));
}
function readJson(reader, read) {
  reader.begin();
  const result = read(reader);
  reader.finish();
  return result;
}

// symbolicator/formats/convert.ts
async function prepareConversion(file, { family }, resolver) {
  const entry2 = REGISTRY.find((each) => each.family === family);
  if (!entry2.convert) return void 0;
  const build = await entry2.convert(
    { chunks: (read) => withFileBytes(file, read), json: (read) => streamJson(file, read) },
    resolver
  );
  return () => {
    const profile = build();
    profile.meta.importedFrom = entry2.title;
    const checksum = withFileBytes(file, checksumOf);
    Object.assign(profile.meta.profsymConverted, { from: family, checksum });
    return profile;
  };
}
function checksumOf(next) {
  let [size, crc] = [0, 0];
  for (let chunk; chunk = next(); size += chunk.length) crc = (0, import_node_zlib2.crc32)(chunk, crc);
  return `${size}-${crc.toString(16)}`;
}

// symbolicator/formats/identify.ts
var import_node_path4 = __toESM(require("node:path"));

// symbolicator/formats/text-start.ts
var START_BYTES = 256 * 1024;
var isPlainText = (head) => head.length > 0 && !head.includes(0) && !/^\uFEFF?\s*(\{\s*["}]|\[\s*[{"[\]])/.test(head.toString("utf8", 0, 256));
function glimpseText(head, name) {
  return isPlainText(head) ? split(head, name, true) : void 0;
}
function readTextStart(file, raw, name) {
  if (!isPlainText(unpackHead(raw))) return void 0;
  return withFileBytes(file, (next) => {
    let start = Buffer.alloc(0);
    for (let chunk; start.length < START_BYTES && (chunk = next()); ) start = Buffer.concat([start, chunk]);
    const isWhole = start.length < START_BYTES;
    const text2 = isWhole ? Buffer.concat([start, Buffer.from("\n")]) : start.subarray(0, START_BYTES);
    return split(text2, name, false);
  });
}
function split(bytes, name, isGlimpse) {
  const lines = new TextDecoder().decode(bytes).split("\n");
  const rest = lines.pop();
  return { name, lines: lines.map((line) => line.trimEnd()), rest, isGlimpse };
}

// symbolicator/formats/unread-formats.ts
var TO_PPROF = "convert it with `pprof -proto PROGRAM FILE`";
var TO_FOLDED = "convert it to folded stacks";
var IN_PROFILER = "the Firefox Profiler opens it as it is";
var UNREAD = [
  {
    title: "a Chrome trace",
    nextStep: IN_PROFILER,
    start: /^(\xef\xbb\xbf)?\s*\[\s*\{(?=[^]*"ph"\s*:\s*"\w")[^]*"(ts|pid)"\s*:/,
    keys: ["traceEvents"]
  },
  {
    title: "an ART method trace",
    nextStep: IN_PROFILER,
    start: /^(\*version\r?\n|SLOW[\x01-\x05\xf1-\xf5]\0)/
  },
  {
    title: "a Java Flight Recorder file",
    nextStep: "convert it with `jfrconv -o collapsed`",
    start: /^FLR\0/
  },
  {
    title: "a speedscope file",
    nextStep: "have the profiler write folded stacks or pprof",
    start: /^[^]{0,200}"https:\/\/www\.speedscope\.app\//,
    keys: ["shared", "profiles"]
  },
  {
    title: "a Perfetto trace",
    nextStep: "open it in Perfetto",
    start: /^\n/,
    name: /\.(pftrace|perfetto-trace)(\.gz)?$/
  },
  {
    title: "gperftools' own CPU profile",
    nextStep: TO_PPROF,
    start: /^(\0{8}\x03\0{15}|\0{4}\x03\0{7})[^\0]/
  },
  { title: "a heap profile as text", nextStep: TO_PPROF, start: /^heap profile: +\d+:/ },
  {
    title: "jemalloc's own heap profile",
    nextStep: "convert it with `jeprof --collapsed`",
    start: /^heap_v2\/\d/
  },
  {
    title: "a Go execution trace",
    nextStep: "convert it with `go tool trace -pprof=TYPE`",
    start: /^go 1\.\d+ trace\0/
  },
  {
    title: "a Callgrind profile",
    nextStep: "open it in KCachegrind",
    start: /^(# callgrind format|version: 1\r?\ncreator: )/
  },
  { title: "a Massif profile", nextStep: "open it with ms_print", start: /^desc: .*\ncmd: .*\ntime_unit: / },
  { title: "a DHAT profile", nextStep: IN_PROFILER, keys: ["dhatFileVersion"] },
  { title: "a gprof profile", nextStep: "open it with gprof", start: /^gmon\x01\0\0\0/ },
  { title: "a .NET trace", nextStep: "open it in PerfView", start: /^Nettrace/ },
  {
    title: "a Windows event trace",
    nextStep: "convert it with `samply import` on Windows",
    start: /^[^]{0,16}\0/,
    name: /\.etl$/
  },
  {
    title: "Python's pstats",
    nextStep: "record with `py-spy record --format raw`",
    start: /^[\xfb{][\xa9)(\xa8]\x03/
  },
  { title: "a Java heap dump", nextStep: "open it in a heap analyser", start: /^JAVA PROFILE 1/ },
  { title: "a V8 heap snapshot", nextStep: "open it in Chrome's DevTools", start: /^\{"snapshot":\{"meta":/ },
  {
    title: "a V8 CPU profile in its old form",
    nextStep: "open it in Chrome's DevTools",
    keys: ["head", "samples"]
  },
  { title: "V8's tick log", nextStep: "record with `node --cpu-prof`", start: /^v8-version,\d/ },
  {
    title: "a V8 heap profile",
    nextStep: "open it in Chrome's DevTools",
    start: /^\{\s*"head"\s*:\s*\{\s*"callFrame"/
  },
  {
    title: "a recording of Safari's",
    nextStep: "open it in the Web Inspector",
    start: /^\{"version":\d+,"recording":/
  },
  {
    title: "a recording of Firefox's old DevTools",
    nextStep: "save its `profile` member as a file",
    keys: ["ticks", "profile"]
  },
  { title: "a GHC profile", nextStep: "open it in speedscope", keys: ["cost_centres"] },
  {
    title: "a part of an Instruments trace",
    nextStep: "record with samply",
    start: /^bplist/,
    name: /(^|\/)form\.template$/
  },
  {
    title: "DTrace's stacks",
    nextStep: "fold them with stackcollapse.pl",
    start: /^CPU +ID +FUNCTION:NAME\s[^]*\w`\w/
  },
  { title: "a StackProf profile", nextStep: TO_FOLDED, keys: ["missed_samples", "frames"] }
];
var reasonOf = (format) => format && `it is ${format.title}, which profsym doesn't read; ${format.nextStep}`;
function unreadByHead({ content, name }) {
  const text2 = content.toString("latin1", 0, 1024);
  return reasonOf(UNREAD.find((format) => format.start?.test(text2) && (format.name?.test(name) ?? true)));
}
function unreadByKeys(seen) {
  return reasonOf(UNREAD.find(({ keys }) => keys?.every((key) => seen.has(key))));
}

// symbolicator/formats/identify.ts
var JSON_START = /^\uFEFF?\s*([{[]|$)/;
var NO_PROFILE = "it is JSON, but no Gecko or processed profile";
var PERFHERDER_DATA = "it is Perfherder data";
function recognises(head, name) {
  const raw = Buffer.from(head);
  return isGzip(raw) || JSON_START.test(raw.toString()) || (matchHead(raw, name) ?? matchText(glimpseText(raw, name))) !== void 0;
}
function identify(file, name = import_node_path4.default.basename(file)) {
  const keys = /* @__PURE__ */ new Set();
  try {
    const raw = readHead(file);
    const match = matchHead(raw, name) ?? matchText(readTextStart(file, raw, name)) ?? withFileBytes(file, (next) => matchJson(new JsonReader(next), keys));
    if (typeof match === "string") return { kind: "look-alike", reason: match };
    const { family, result, importer } = match.entry;
    const format = { family, version: match.version };
    const found = { format, gzip: isGzip(raw), result, ...importer && { importer } };
    const refusal = refusalOf(match.entry, match.version);
    return refusal ? { kind: "unsupported", ...found, message: `${file} ${refusal}` } : { kind: "profile", ...found };
  } catch (error) {
    const resemblesProfile = REGISTRY.some(({ typicalKeys: typicalKeys2 }) => typicalKeys2?.some((key) => keys.has(key)));
    return { kind: "unreadable", message: describeUnreadable(file, error), resemblesProfile };
  }
}
function firstMatch(versionOf) {
  for (const entry2 of REGISTRY) {
    const version = versionOf(entry2);
    if (version !== void 0) return { entry: entry2, version };
  }
  return void 0;
}
function matchHead(raw, name) {
  const head = { name, raw, content: unpackHead(raw) };
  return firstMatch((entry2) => entry2.matchHead?.(head)) ?? unreadByHead(head);
}
function matchText(text2) {
  return text2 && firstMatch((entry2) => entry2.matchText?.(text2));
}
function matchJson(reader, keys) {
  reader.begin();
  if (reader.peek() !== 4 /* OpenObject */) {
    reader.skipValue();
    reader.finish();
    return NO_PROFILE;
  }
  let meta = {};
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (keys.size < 100) keys.add(key);
    if (key === "meta") {
      const value = reader.readValue();
      if (isObject(value)) meta = value;
    }
    if (meta.symbolicationNotSupported) return "it says symbolicationNotSupported";
    const match = firstMatch((entry2) => entry2.matchJson?.({ keys, meta }));
    if (match) return match;
    const unread = unreadByKeys(keys);
    if (unread) return unread;
    if (key !== "meta") reader.skipValue();
  }
  reader.finish();
  return keys.has("suites") && keys.has("framework") ? PERFHERDER_DATA : NO_PROFILE;
}

// symbolicator/formats/unsupported.ts
var THREAD_PARTS = ["stringTable", "stringArray", "frameTable", "funcTable"];
var MAX_ADDRESS_SHARE = 0.2;
function unsupportedResult(file, format, message) {
  let entry2 = [gecko, processed].find(({ family }) => family === format.family);
  if (!entry2 || !(format.version < entry2.versions.min))
    return { ...failedResult("unsupported-format", message), format };
  const survey = { frames: 0, addresses: 0, saysSymbolicated: false, hasFuncTable: false };
  try {
    streamJson(file, (reader) => surveyProcess(reader, survey));
  } catch (error) {
    return { ...failedResult("unreadable", describeUnreadable(file, error)), format };
  }
  if (entry2 === gecko && survey.hasFuncTable)
    [entry2, format] = [processed, { family: processed.family, version: 0 }];
  const hasNames = survey.frames > 0 && (survey.saysSymbolicated || survey.addresses <= survey.frames * MAX_ADDRESS_SHARE);
  if (!hasNames)
    return { ...failedResult("unsupported-format", `${file} ${refusalOf(entry2, format.version)}`), format };
  const cause = `${file} has ${entry2.title} format ${format.version}, and this symbolicator reads none before ${entry2.versions.min}. It has its names`;
  return notJudged(cause, format);
}
function surveyProcess(reader, survey) {
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (key === "meta") {
      const meta = reader.readValue();
      survey.saysSymbolicated ||= isObject(meta) && (meta.symbolicated === true || meta.presymbolicated === true);
    } else if ((key === "threads" || key === "processes") && reader.peek() === 3 /* OpenArray */) {
      for (let more = reader.firstItem(); more; more = reader.nextItem()) {
        if (reader.peek() !== 4 /* OpenObject */) reader.skipValue();
        else (key === "threads" ? surveyThread : surveyProcess)(reader, survey);
      }
    } else reader.skipValue();
  }
}
function surveyThread(reader, survey) {
  const thread = {};
  for (let key = reader.firstKey(); key !== void 0; key = reader.nextKey()) {
    if (THREAD_PARTS.includes(key)) thread[key] = reader.readValue();
    else reader.skipValue();
  }
  const { frameTable, funcTable } = thread;
  const strings = listIn(thread, thread.stringArray ? "stringArray" : "stringTable");
  const [names, resources] = [listIn(funcTable, "name"), listIn(funcTable, "resource")];
  const ofFrames = funcTable ? listIn(frameTable, "func").map(
    (func) => resources[Number(func)] === -1 ? void 0 : names[Number(func)]
  ) : rowsOf(frameTable).map(({ location }) => location);
  survey.hasFuncTable ||= isObject(funcTable);
  survey.frames += ofFrames.length;
  survey.addresses += ofFrames.filter((name) => /^0x[0-9a-f]+$/i.test(String(strings[Number(name)]))).length;
}
var listIn = (table, key) => isObject(table) ? listOf(table[key]) : [];

// symbolicator/model/thread-names.ts
var text = (value) => typeof value === "string" || typeof value === "number" ? `${value}` : "";
function threadNames({ info }) {
  return {
    name: text(info.name),
    processName: text(info.processName),
    pid: text(info.pid),
    tid: text(info.tid)
  };
}

// symbolicator/highlights/places.ts
var LONGEST_TEXT = 4e3;
var shorten = (text2, longest = LONGEST_TEXT) => text2.length > longest ? `${text2.slice(0, longest - 1)}\u2026` : text2;
var field = (text2) => shorten(text2.includes("\0") ? text2.replaceAll("\0", " ") : text2);
var Places = class {
  constructor(tables) {
    this.tables = tables;
    this.lastLib = new Int32Array(tables.sources.values.length + 1).fill(NONE);
    this.lastIndex = new Int32Array(this.lastLib.length);
  }
  tables;
  indexes = /* @__PURE__ */ new Map();
  /** By source: the library and the place of its last native function. Most others have the same. */
  lastLib;
  lastIndex;
  /** `func` is NONE for nameless code. */
  indexOf(func, lib) {
    const { isJS, source, lineNumber: lineNumber2 } = this.tables.funcs.columns;
    if (func === NONE || lib === NONE || isJS[func] === 1 || lineNumber2[func] > 0)
      return this.intern(func, lib);
    const slot = source[func] + 1 | 0;
    if (this.lastLib[slot] !== lib) this.lastIndex[slot] = this.intern(func, lib);
    this.lastLib[slot] = lib;
    return this.lastIndex[slot];
  }
  intern(func, lib) {
    const place = this.describe(func, lib);
    return this.indexes.get(place) ?? this.indexes.set(place, this.indexes.size).size - 1;
  }
  describe(func, lib) {
    const { funcs, libs, resources, sources, strings } = this.tables;
    let library2 = lib === NONE ? "" : libs.values[lib].debugName || libs.values[lib].name || "";
    if (func === NONE) return `unresolved\0${field(library2)}\0\0\0`;
    const { isJS, resource, source, lineNumber: lineNumber2 } = funcs.columns;
    if (lib === NONE && resource[func] !== NONE && resources.columns.type[resource[func] | 0] === ResourceType.library) {
      library2 = strings.values[resources.columns.name[resource[func] | 0] | 0] ?? "";
    }
    const file = source[func] === NONE ? "" : sources.values[source[func] | 0].filename;
    const kind = isJS[func] === 1 ? "js" : library2 || file ? "native" : "label";
    return `${kind}\0${field(library2)}\0${field(file)}\0${lineNumber2[func] > 0 ? lineNumber2[func] : ""}\0`;
  }
};

// symbolicator/highlights/same-function.ts
function functionOfFrames({ frames, funcs, nativeSymbols, strings }) {
  const { func, nativeSymbol, inlineDepth } = frames.columns;
  const { name } = funcs.columns;
  const counts = countNames(name, funcs.length, zeros(Uint8Array, strings.values.length));
  const sameAs = uninitialized(Int32Array, funcs.length).fill(NONE);
  const seen = /* @__PURE__ */ new Map();
  for (const frame of framesOfNamesakes(frames.length, func, name, counts)) {
    if (nativeSymbol[frame] === NONE) continue;
    const row2 = func[frame] | 0;
    const place = (name[row2] * nativeSymbols.length + nativeSymbol[frame]) * 2 + Math.min(inlineDepth[frame], 1);
    const [own, other] = [firstOf(row2, sameAs), firstOf(seen.get(place) ?? row2, sameAs)];
    if (own === other) seen.set(place, row2);
    else sameAs[own] = other;
  }
  return firstOfEach(func, sameAs, uninitialized(Int32Array, frames.length));
}
function framesOfNamesakes(count, func, name, counts) {
  const found = [];
  for (let frame = 0; frame < count; frame++) if (counts[name[func[frame] | 0] | 0] === 2) found.push(frame);
  return found;
}
function firstOf(row2, sameAs) {
  let first = row2;
  while (sameAs[first] !== NONE) first = sameAs[first];
  if (first !== row2) sameAs[row2] = first;
  return first;
}
function firstOfEach(func, sameAs, functions) {
  for (let frame = 0; frame < functions.length; frame++) functions[frame] = firstOf(func[frame] | 0, sameAs);
  return functions;
}
function countNames(name, rows, counts) {
  for (let row2 = 0; row2 < rows; row2++) counts[name[row2] | 0] = counts[name[row2] | 0] === 0 ? 1 : 2;
  return counts;
}

// symbolicator/highlights/frame-names.ts
var LONGEST_TEXT2 = 300;
var namelessCode = (library2) => library2 ? `no symbol in ${library2}` : "code outside any library";
var FrameNames = class {
  constructor(tables) {
    this.tables = tables;
    const { frames, funcs, libs, strings } = tables;
    this.firstNamelessKey = funcs.length * 2;
    this.keyCount = this.firstNamelessKey + libs.values.length + 1;
    this.keys = uninitialized(Int32Array, frames.length);
    this.frameOfKey = zeros(Int32Array, this.keyCount);
    const nameless = findNameless(funcs.columns.name.subarray(0, funcs.length), strings.values);
    const { lib, inlineDepth } = frames.columns;
    assignKeys(this.keys, this.frameOfKey, nameless, functionOfFrames(tables), lib, inlineDepth);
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
    const library2 = lib && shorten(lib.debugName || lib.name, LONGEST_TEXT2) || void 0;
    if (key >= this.firstNamelessKey) {
      return { name: namelessCode(library2), kind: "unresolved", library: library2 };
    }
    const func = frames.columns.func[frame];
    const native = key % 2 === 1 ? "inline" : "native";
    const kind = funcs.columns.isJS[func] === 1 ? "js" : lib ? native : "label";
    return { name: shorten(strings.values[funcs.columns.name[func]] ?? "", LONGEST_TEXT2), kind, library: library2 };
  }
  fileOf(func) {
    const { funcs, sources } = this.tables;
    const source = sources.values[funcs.columns.source[func]];
    return source && shorten(source.filename, LONGEST_TEXT2);
  }
  isNameless(key) {
    return key >= this.firstNamelessKey;
  }
};
function findNameless(nameOfFunc, strings) {
  const nameless = uninitialized(Uint8Array, nameOfFunc.length);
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

// symbolicator/highlights/function-list.ts
var ALL_NAMES = 32e6;
var SHORT_NAME = 200;
var FunctionList2 = class {
  constructor(tables, names) {
    this.tables = tables;
    this.names = names;
    this.idOfKey = uninitialized(Int32Array, names.keyCount).fill(NONE);
    this.frameOfId = uninitialized(Int32Array, names.keyCount);
    this.func = tables.frames.columns.func;
  }
  tables;
  names;
  length = 0;
  idOfKey;
  frameOfId;
  func;
  idOf(frame) {
    const named = this.names.keys[frame];
    const key = named >= this.names.firstNamelessKey ? named : this.func[frame] | 0;
    if (this.idOfKey[key] === NONE) this.frameOfId[this.idOfKey[key] = this.length++] = frame;
    return this.idOfKey[key];
  }
  /** Per frame. It also numbers the functions that only markers and allocations have. */
  ids() {
    const ids = uninitialized(Int32Array, this.tables.frames.length);
    for (let frame = 0; frame < ids.length; frame++) ids[frame] = this.idOf(frame);
    return ids;
  }
  /** As in `Detail.functions`. */
  describe() {
    const places = new Places(this.tables);
    const [placeOf2, names] = [[], []];
    this.addEach(places, placeOf2, names);
    return JSON.stringify([[...places.indexes.keys()], placeOf2, names]);
  }
  addEach(places, placeOf2, names) {
    const { frames, funcs, libs, strings } = this.tables;
    const { lib } = frames.columns;
    const { name } = funcs.columns;
    for (let id = 0, room = ALL_NAMES; id < this.length; id++) {
      const frame = this.frameOfId[id];
      const func = this.names.isNameless(this.names.keys[frame]) ? NONE : this.func[frame] | 0;
      const library2 = func === NONE ? libs.values[lib[frame] | 0] : void 0;
      placeOf2.push(places.indexOf(func, lib[frame] | 0));
      const own = func === NONE ? namelessCode(library2?.debugName || library2?.name) : strings.values[name[func] | 0] ?? "";
      names.push(shorten(own, room > 0 ? void 0 : SHORT_NAME));
      room -= names[id].length;
    }
  }
};

// symbolicator/highlights/packed-numbers.ts
var import_node_zlib3 = require("node:zlib");
var PackedNumbers = class {
  bytes;
  length = 0;
  constructor(mostNumbers) {
    this.bytes = uninitialized(Uint8Array, mostNumbers * 5);
  }
  add(value) {
    for (; value > 127; value >>>= 7) this.bytes[this.length++] = value | 128;
    this.bytes[this.length++] = value;
  }
  pack(heading = "") {
    return pack(Buffer.concat([Buffer.from(heading), this.bytes.subarray(0, this.length)]));
  }
};
function pack(content) {
  return (0, import_node_zlib3.deflateRawSync)(content, { level: 1, chunkSize: 2 ** 17 }).toString("base64");
}

// symbolicator/highlights/source-lines.ts
var MOST_HOT_LINES = 2e3;
var LINES_AROUND = 2;
var LONGEST_LINE = 200;
function sourcesWithText({ frames, funcs, sources }) {
  if (!sources.values.some(({ content }) => content)) return void 0;
  return Int32Array.from(frames.columns.func.subarray(0, frames.length), (func) => {
    const source = funcs.columns.source[func];
    return sources.values[source]?.content ? source : NONE;
  });
}
function quoteHotLines(tables, sourceOfFrame, totals) {
  const ofFrame = new Float64Array(tables.frames.length);
  totals.forEach((total, stack) => ofFrame[tables.stacks.frame[stack]] += total);
  const { line: lineOf } = tables.frames.columns;
  const hot = [...ofFrame.keys()].filter((frame) => ofFrame[frame] > 0 && sourceOfFrame[frame] !== NONE && lineOf[frame] > 0).sort((a, b) => ofFrame[b] - ofFrame[a]);
  const wanted = /* @__PURE__ */ new Map();
  let count = 0;
  for (const frame of hot) {
    const lines = wanted.get(sourceOfFrame[frame]) ?? /* @__PURE__ */ new Set();
    if (!lines.has(lineOf[frame]) && ++count > MOST_HOT_LINES) break;
    wanted.set(sourceOfFrame[frame], lines.add(lineOf[frame]));
  }
  return [...wanted].map(([source, lines]) => {
    const { filename, content, startLine } = tables.sources.values[source];
    const texts = content.replace(/^\uFEFF|\r?\n$/g, "").split(/\r\n|[\r\n]/);
    const quoted = /* @__PURE__ */ new Map();
    for (const middle of lines) {
      for (let line = middle - LINES_AROUND; line <= middle + LINES_AROUND; line++) {
        const text2 = texts[line - (startLine || 1)];
        if (text2 === void 0) continue;
        quoted.set(line, text2.length > LONGEST_LINE ? `${text2.slice(0, LONGEST_LINE)}\u2026` : text2);
      }
    }
    return [field(filename), [...quoted]];
  });
}

// symbolicator/highlights/detail.ts
var MOST_STACKS = 2e6;
function packDetail(profile, weights, totals, names) {
  const { stacks } = profile.tables;
  const list = new FunctionList2(profile.tables, names);
  const calls = packCalls(profile, weights, totals, list);
  const ids = list.ids();
  const self2 = zeros(Float64Array, list.length);
  for (const thread of weights.threads) {
    if (thread.awake.unit !== weights.unit) continue;
    const { values } = thread.awake;
    for (let row2 = 0; row2 < values.length; row2++) self2[ids[stacks.frame[thread.stacks[row2]]]] += values[row2];
  }
  const step = weights.total > 0 ? 10 ** (Math.floor(Math.log10(weights.total)) - 4) : 1;
  const costs = new PackedNumbers(list.length * 2);
  addSteps(self2, step, costs);
  addSteps(totalsOfKeys(stacks, totals, ids, list.length), step, costs);
  const { unit, total } = weights;
  return {
    version: 1,
    functions: pack(list.describe()),
    count: list.length,
    unit,
    total,
    step,
    costs: costs.pack(),
    ...calls && { calls }
  };
}
function addSteps(weights, step, out) {
  for (let id = 0; id < weights.length; id++) {
    out.add(weights[id] > 0 ? Math.max(1, Math.round(weights[id] / step)) | 0 : 0);
  }
}
function packCalls({ tables, threads }, weights, totals, list) {
  const { sampledLength, prefix, frame } = tables.stacks;
  const use = zeros(Uint8Array, sampledLength);
  for (const { stacks } of weights.threads) for (const stack of stacks) use[stack] = 2 /* sampled */;
  const count = markCallers(prefix, use);
  if (count > MOST_STACKS) return void 0;
  const numbers = new PackedNumbers(count * 3);
  const place = uninitialized(Int32Array, sampledLength);
  addStacks(tables, use, list, place, numbers);
  const sourceOfFrame = sourcesWithText(tables);
  addLines(frame, tables.frames.columns.line, use, sourceOfFrame, numbers);
  const calls = {
    stacks: count,
    threads: weights.threads.flatMap(({ stacks, all, awake }, index) => {
      const names = threadNames(threads[index]);
      return stacks.length > 0 ? { ...names, stacks: stacks.map((stack) => place[stack]), all, awake } : [];
    }),
    sources: sourceOfFrame ? quoteHotLines(tables, sourceOfFrame, totals) : []
  };
  return numbers.pack(`${JSON.stringify(calls)}
`);
}
function markCallers(prefix, use) {
  let count = 0;
  for (let stack = use.length - 1; stack >= 0; stack--) {
    if (use[stack] === 0 /* none */) continue;
    count++;
    if (prefix[stack] !== NONE && use[prefix[stack]] === 0 /* none */) use[prefix[stack]] = 1 /* caller */;
  }
  return count;
}
function addStacks(tables, use, list, place, out) {
  const { prefix, frame } = tables.stacks;
  const { inlineDepth } = tables.frames.columns;
  const symbolOf = uninitialized(Int32Array, use.length);
  const lastCalled = uninitialized(Int32Array, tables.frames.length * 2 + 1).fill(NONE);
  for (let stack = 0, count = 0; stack < use.length; stack++) {
    if (use[stack] === 0 /* none */) continue;
    const seen = list.length;
    const inlined = inlineDepth[frame[stack]] > 0 ? 1 : 0;
    const symbol = symbolOf[stack] = list.idOf(frame[stack]) * 2 + inlined;
    const caller = prefix[stack] === NONE ? 0 : symbolOf[prefix[stack]] + 1;
    const code = lastCalled[caller] === symbol ? 0 : list.length > seen ? 1 + inlined : 3 + symbol;
    lastCalled[caller] = symbol;
    const distance2 = prefix[stack] === NONE ? 0 : count - place[prefix[stack]];
    out.add(code * 2 + (distance2 === 1 ? 0 : 1));
    if (distance2 !== 1) out.add(distance2);
    place[stack] = count++;
  }
}
function addLines(frame, line, use, sourceOfFrame, out) {
  for (let stack = 0; stack < use.length; stack++) {
    if (use[stack] === 0 /* none */) continue;
    const isWanted = use[stack] === 2 /* sampled */ || sourceOfFrame && sourceOfFrame[frame[stack]] !== NONE;
    out.add(isWanted ? Math.max(0, line[frame[stack]] | 0) : 0);
  }
}

// symbolicator/highlights/flame.ts
var MAX_BOXES = 600;
var NARROWEST_SHARE = 3e-3;
var PASSED_ON = 0.9;
var RUN_HEAD = 3;
var RUN_TAIL = 5;
var SHORTEST_FOLD = 6;
function pruneFlame(tree, total, names) {
  let boxes;
  for (let share2 = NARROWEST_SHARE; !boxes; share2 *= 1.4) boxes = layOut(tree, share2 * total);
  return boxes.map(({ node, depth, folds }) => {
    const { name, kind, library: library2 } = folds ? { name: `${folds} more frames`, kind: "folded" } : names.describe(tree.key[node]);
    return { name, kind, library: library2, depth, share: shareOf(tree.total[node], total) };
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
    if (boxes.length > MAX_BOXES) return void 0;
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

// symbolicator/highlights/hottest.ts
var MAX_FUNCTIONS = 10;
var MAX_INLINED = 6;
var LEAST_SHARE2 = { function: 1e-3, inlined: 0.05 };
var Code = class _Code {
  constructor(key, depth) {
    this.key = key;
    this.depth = depth;
  }
  key;
  depth;
  weight = 0;
  /** By the row of the function table, which has the file, and then by line. */
  lines = /* @__PURE__ */ new Map();
  inlined = /* @__PURE__ */ new Map();
  /** Counts a stack's frames from this code's own, which is the last, inwards. */
  add(frames, weight, tables, names) {
    const frame = frames.pop();
    const [func, line] = [tables.frames.columns.func[frame], tables.frames.columns.line[frame]];
    this.weight += weight;
    const lines = this.lines.get(func) ?? /* @__PURE__ */ new Map();
    this.lines.set(func, lines.set(line, (lines.get(line) ?? 0) + weight));
    if (frames.length === 0 || this.depth === MAX_INLINED) return;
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
  const [holder, ownWeight] = [uninitialized(Int32Array, length), zeros(Float64Array, names.keyCount)];
  weighHolders(
    prefix,
    frame,
    tables.frames.columns.inlineDepth,
    names.keys,
    weights.ofStack,
    holder,
    ownWeight
  );
  const keys = largest(ownWeight, MAX_FUNCTIONS).filter(
    (key) => ownWeight[key] >= weights.total * LEAST_SHARE2.function
  );
  const hot = keys.map((key) => weighCode(key, holder, weights.ofStack, tables, names));
  const describe3 = ({ key, lines, weight }) => {
    const places = [...lines].flatMap(
      ([func2, ofFile]) => [...ofFile].map(([line2, weight2]) => ({ func: func2, line: line2, weight: weight2 }))
    );
    const [{ func, line }] = places.sort(
      (a, b) => +(b.line > 0) - +(a.line > 0) || b.weight - a.weight || a.line - b.line
    );
    const file = names.isNameless(key) ? void 0 : names.fileOf(func);
    return {
      name: names.describe(key).name,
      ...file && { file, ...line > 0 && { line } },
      share: shareOf(weight, weights.total)
    };
  };
  const totals = totalsOfKeys(tables.stacks, totalOfStack, names.keys, names.keyCount);
  return hot.map((code) => ({
    ...names.describe(code.key),
    ...describe3(code),
    total: shareOf(totals[code.key], weights.total),
    inlined: heaviestInlined(code).map((inner) => ({ ...describe3(inner), depth: inner.depth }))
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
  const codes = holder.descendants().filter(({ weight }) => weight >= holder.weight * LEAST_SHARE2.inlined);
  const kept = new Set(codes.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_INLINED));
  return codes.filter((code) => kept.has(code));
}

// symbolicator/highlights/measure.ts
var MAX_THREADS = 20;
function measureHighlights(profile) {
  const weights = weighSamples(profile);
  const names = new FrameNames(profile.tables);
  const totals = totalsOfStacks(profile.tables.stacks.prefix, weights.ofStack);
  const tree = buildCallTree(profile.tables.stacks, totals, names, weights.total * NARROWEST_SHARE);
  return {
    weighting: weights.weighting,
    unit: weights.unit,
    threads: largest(weights.ofThread, MAX_THREADS).map((index) => ({
      pid: String(profile.threads[index].info.pid),
      tid: String(profile.threads[index].info.tid),
      share: shareOf(weights.ofThread[index], weights.total)
    })),
    hottest: findHottest(profile.tables, weights, totals, names),
    flame: pruneFlame(tree, weights.total, names),
    libraries: librariesWithFrames(profile),
    detail: packDetail(profile, weights, totals, names)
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

// symbolicator/json/whole-text.ts
var import_node_fs6 = require("node:fs");
var import_node_zlib4 = require("node:zlib");
async function loadWholeText(file, arena) {
  const { size } = (0, import_node_fs6.statSync)(file);
  const space = arena.textSpace(size + ZEROS);
  if (!space) return void 0;
  if (size < 4 || !isGzip(readHead(file)))
    return readInto(space, file) === size ? space.fill(0, size) : void 0;
  const packed = (0, import_node_fs6.readFileSync)(file);
  const length = packed.readUInt32LE(packed.length - 4);
  const text2 = arena.textSpace(length + ZEROS);
  return text2 && await gunzipInto(text2.subarray(0, length), packed) ? text2.fill(0, length) : void 0;
}
function readInto(space, file) {
  const fd = (0, import_node_fs6.openSync)(file, "r");
  try {
    return (0, import_node_fs6.readSync)(fd, space);
  } finally {
    (0, import_node_fs6.closeSync)(fd);
  }
}
async function gunzipInto(text2, packed) {
  const gunzip = (0, import_node_zlib4.createGunzip)({ chunkSize: MIB }).end(packed);
  let length = 0;
  try {
    for await (const chunk of gunzip) {
      if (length + chunk.length > text2.length) return false;
      copyBytes(chunk, text2, length);
      length += chunk.length;
    }
  } catch {
    return false;
  }
  return length === text2.length && gunzip.bytesWritten === packed.length;
}

// symbolicator/model/converted.ts
function convertedOf({ profsymConverted: given }) {
  if (!isObject(given) || given.version !== 1) return void 0;
  const text2 = (value) => typeof value === "string" ? value.slice(0, 500) : "";
  const amount = (value) => typeof value === "number" ? value : 0;
  return {
    version: 1,
    from: text2(given.from),
    checksum: text2(given.checksum),
    placed: amount(given.placed),
    isSampled: given.isSampled === true,
    showsThreadStarts: given.showsThreadStarts === true,
    unmapped: listOf(given.unmapped).filter(isObject).map(({ script, share: share2, fault }) => ({
      script: text2(script),
      share: amount(share2),
      fault: text2(fault)
    }))
  };
}
function mainMeasureOf(profile) {
  const threads = profile.threads.filter(({ info }) => info.profsymOtherMeasure !== true);
  return threads.length === profile.threads.length ? profile : { ...profile, threads };
}

// symbolicator/interface/thresholds.ts
var DEFAULT_THRESHOLDS = {
  noSymbol: 0.8,
  unresolvedLeaf: 0.5,
  unresolvedProgram: 0.25,
  unresolvedSystem: 0.5,
  brokenStack: 0.3,
  jsFramesMissing: 0.2
};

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
  atSignal = 0;
  skipsCallers = 0;
  resumes = 0;
  resumesNothing = 0;
  get broken() {
    return this.leafOnly + this.garbage + this.cutShort + this.atSignal + this.skipsCallers;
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
function describeUnwindSymptom(tally) {
  const { leafOnly, garbage: garbage2, cutShort, atSignal, skipsCallers, broken, all } = tally;
  const kinds = [
    { weight: leafOnly, text: "have a single frame" },
    { weight: garbage2, text: "end in an address outside any library" },
    { weight: cutShort, text: "stop before the start of their thread" },
    { weight: atSignal, text: "stop at a signal handler" },
    { weight: skipsCallers, text: "jump from the start of their thread to the sampled function" }
  ].filter(({ weight }) => weight > broken / 20);
  const total = percent(share(broken, all));
  if (kinds.length === 1) return `${total} of stacks ${kinds[0].text}.`;
  const parts = kinds.map(({ weight, text: text2 }) => `${percent(share(weight, all))} ${text2}`);
  return `${total} of stacks are broken: ${parts.join(", ")}.`;
}
function unwindingAdvice(tally, { meta }) {
  const { leafOnly, garbage: garbage2, atSignal, skipsCallers, broken } = tally;
  if (meta.stackwalk === 1 || convertedOf(meta)?.from === "pprof") {
    return `The profiler could not walk this build's stacks: keep its unwind tables, or ${KEEP_FRAME_POINTERS}.`;
  }
  if (atSignal > broken / 2) {
    return `A DWARF stack can't be followed into the interrupted code. Record with --call-graph fp, and ${KEEP_FRAME_POINTERS}.`;
  }
  if (garbage2 + skipsCallers > broken / 4) {
    return `Frame pointers were followed through code that has none. Record again with ${RECORD_WITH_DWARF}; or ${KEEP_FRAME_POINTERS} (Rust: -C force-frame-pointers=yes; Java: -XX:+PreserveFramePointer). ` + BINARIES_AT_HAND;
  }
  if (leafOnly > broken * 0.75) {
    return `No call graph was recorded, or the code has no frame pointers. Record again with ${RECORD_WITH_DWARF}. ` + BINARIES_AT_HAND;
  }
  return `The stack dump was probably too small. Record again with a larger one: perf record --call-graph dwarf,65528, or profsym record --stack-size 65528. With --call-graph fp, ${KEEP_FRAME_POINTERS}, and raise kernel.perf_event_max_stack for over 127 frames.`;
}
var describeFailedUnwinding = (tally, profile) => `${describeUnwindSymptom(tally)} Total times and callers can't be trusted. ${unwindingAdvice(tally, profile)}`;
var describeJsSymptom = ({ resumesNothing, resumes }) => `${percent(share(resumesNothing, resumes))} of the samples that resume an async function have no JS function below.`;
var describeMissingJsFrames = (tally) => `${describeJsSymptom(tally)} This Firefox build loses the resumed function, so its time shows under AsyncFunctionNext or InterpretGeneratorResume. To see it by name, profile another build.`;
var EMPTY = "The profile has no samples: the program ended before the first one, or sampling was off. Profile a longer run or sample more often, and check which threads are profiled.";
var describeFewSamples = (samples) => `The profile has only ${samples} ${samples === 1 ? "sample" : "samples"}, so a function's share may be off by ${Math.round(98 / Math.sqrt(samples))} points. Profile a longer run, or sample more often.`;

// symbolicator/quality/converted-messages.ts
var MAX_SHOWN = 3;
function describeLostNames(symptom, { from }, toFix) {
  const names = toFix.slice(0, MAX_SHOWN).map(({ debugName }) => debugName).join(", ");
  if (from === "pprof") {
    if (toFix.length === 0 || toFix.some(({ breakpadId }) => breakpadId !== "")) return void 0;
    return `${symptom} The profile has no build id for ${names}, so no symbol file can be matched to it. Have pprof add the names where the binaries are: \`pprof -proto PROGRAM PROFILE\`.`;
  }
  const where = from === "perf-script" && names ? ` Most are in ${names}.` : "";
  return `${symptom}${where} This text has only the names that its writer found, and no build ids, so --symbols adds none. Make it again where the unstripped binaries are, or give profsym the perf.data itself.`;
}
function describeUnmapped({ unmapped }, limit) {
  const share2 = unmapped.reduce((sum2, each) => sum2 + each.share, 0);
  if (!(share2 > limit)) return void 0;
  const causes = unmapped.toSorted((a, b) => b.share - a.share).slice(0, MAX_SHOWN).map(
    ({ script, fault }) => `${script} ${fault ? `has no usable source map: ${fault}` : "is minified, and no source map was found"}.`
  );
  return `${percent(Math.min(share2, 1))} of samples are in generated scripts. ${causes.join(" ")} Pass --symbols with the folder that has SCRIPT.map from the very build that was profiled.`;
}

// symbolicator/quality/frame-traits.ts
var import_node_path5 = require("node:path");

// symbolicator/quality/library-roles.ts
var Role = ((Role2) => {
  Role2[Role2["program"] = 2048 /* program */] = "program";
  Role2[Role2["system"] = 0] = "system";
  Role2[Role2["libc"] = 4096 /* libc */] = "libc";
  Role2[Role2["starter"] = 8192 /* starter */] = "starter";
  Role2[Role2["kernel"] = 16384 /* kernel */] = "kernel";
  return Role2;
})(Role || {});
var KERNEL2 = /^(\[kernel|vmlinux|ntoskrnl\.|ntkrnl|kernel(\.release.*)?$)|\.(ko(\.\w+)?|sys)$/i;
var STARTER = /^(ld-linux|ld-[\d.]+so|ld(64)?\.so|linker(64)?$|dyld$|libdyld\.|libsystem_pthread\.|ntdll\.)/i;
var LIBC = /^(lib(c|pthread)(-[\d.]+|\.)so|ld-musl-|libc\.musl-)/;
var RUNTIME = /^(\[|linux-(vdso|gate)|lib(m|dl|rt|gcc_s|stdc\+\+|c\+\+(abi|_shared)?)[.-]|(ucrtbase|kernel32|kernelbase|win32u)\.|vcruntime|msvc[pr])/i;
var SYSTEM_FOLDER = /^((\/usr)?\/lib(32|64)?\/([^/]+$|\w+-linux-\w+\/|system\/|dri\/)|\/(system|apex|vendor)\/|[a-z]:\/windows\/)/i;
function roleOf(library2) {
  const name = library2.name || library2.debugName;
  if (KERNEL2.test(name)) return Role.kernel;
  if (STARTER.test(name)) return Role.starter;
  if (LIBC.test(name)) return Role.libc;
  if (RUNTIME.test(name) || SYSTEM_FOLDER.test(library2.path.replaceAll("\\", "/"))) return 0 /* system */;
  return Role.program;
}

// symbolicator/quality/frame-traits.ts
function findFrameTraits({ tables, meta }) {
  const { lib, libraries } = findLibraries(tables);
  const roles = Uint16Array.from(libraries, roleOf);
  const traits = combineTraits(tables, findFuncTraits(tables), lib, roles, categoryNamed(meta, "Kernel"));
  return { traits, lib, libraries, roles };
}
function findFuncTraits({ funcs, strings: { values } }) {
  const { name, isJS } = funcs.columns;
  const traits = uninitialized(Uint16Array, funcs.length);
  for (let func = 0; func < traits.length; func++) {
    traits[func] = traitsOfName(values[name[func]] ?? "", isJS[func] === 1);
  }
  return traits;
}
function combineTraits({ frames, nativeSymbols }, funcTraits, lib, roles, kernelCategory) {
  const { func, inlineDepth, category, line, address, nativeSymbol } = frames.columns;
  const traits = uninitialized(Uint16Array, frames.length);
  for (let frame = 0; frame < traits.length; frame++) {
    const bits = funcTraits[func[frame]] | (lib[frame] === NONE ? 0 : 1 /* native */ | 1024 /* inLibrary */ | roles[lib[frame]]) | (line[frame] === NONE ? 0 : 8 /* hasLine */) | (inlineDepth[frame] > 0 ? 4 /* inlined */ : 0);
    const isKernel = kernelCategory >= 0 && category[frame] === kernelCategory;
    traits[frame] = isKernel ? bits & ~2048 /* program */ | 16384 /* kernel */ : bits;
    const isUnnamedInLibc = bits & 64 /* placeholder */ && bits & 4096 /* libc */;
    if (isUnnamedInLibc && nativeSymbols.columns.address[nativeSymbol[frame]] === address[frame]) {
      traits[frame] |= 32768 /* signalReturn */;
    }
  }
  return traits;
}
function findLibraries(tables) {
  const { libs, frames, funcs, resources, strings } = tables;
  const libraries = [...libs.values];
  const lib = new Int32Array(frames.columns.lib.subarray(0, frames.length));
  if (libraries.length > 0) return { libraries, lib };
  for (let resource = 0; resource < resources.length; resource++) {
    const path7 = strings.values[resources.columns.name[resource]] ?? "";
    const name = import_node_path5.win32.basename(path7);
    libraries.push({ name, debugName: name, breakpadId: "", path: path7 });
  }
  for (let frame = 0; frame < frames.length; frame++) {
    const resource = funcs.columns.resource[frames.columns.func[frame]];
    if (resources.columns.type[resource] === ResourceType.library) lib[frame] = resource;
  }
  return { libraries, lib };
}

// symbolicator/quality/libraries.ts
function findFirstAppearances({ prefix, frame, sampledLength: length }, libs) {
  const first = uninitialized(Int32Array, length);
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
    answeredBy: answers.get(lib)?.answeredBy,
    unresolved: Math.max(
      share(counter.unresolvedWeights[lib], symbolBase),
      share(unresolvedCalls[lib], all)
    ),
    isSystem: frames.roles[lib] !== Role.program,
    serverFailed: answers.get(lib)?.serverFailure !== void 0,
    holdsNames
  })).sort((a, b) => b.share - a.share || (a.debugName + a.breakpadId < b.debugName + b.breakpadId ? -1 : 1));
}

// symbolicator/quality/library-label.ts
var nameLibrary = ({ debugName, breakpadId, unresolved }) => `${debugName || "a library without a name"} (${breakpadId ? `id ${breakpadId}` : "no id"}, ${percent(unresolved)} of the profile)`;

// symbolicator/quality/info-panel.ts
var VERDICT = "profsym verdict";
var CAPTURE = "profsym capture";
var SOURCES = "profsym sources";
var STRIPPED = "Stripped libraries";
var MAX_LIBRARIES = 5;
var MAX_FILES = 20;
var entry = (label, value) => ({
  label,
  format: Array.isArray(value) ? "list" : "string",
  value
});
var entriesOf = (meta, label) => listOf(listOf(meta.extra).find((section) => section?.label === label)?.entries);
var strippedLibraryKey = ({ debugName, breakpadId }) => `${debugName} ${breakpadId}`;
function readStrippedLibraries(meta) {
  return new Set(listOf(entriesOf(meta, VERDICT).find((found) => found?.label === STRIPPED)?.value));
}
function readVerdictEntry(meta, label) {
  const value = entriesOf(meta, VERDICT).find((found) => found?.label === label)?.value;
  return typeof value === "string" ? plainText(value.slice(0, 1e3)) : void 0;
}
function addVerdict({ meta }, assessment, info = {}) {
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
function addSourcesLeftOut({ meta }, files) {
  const others = listOf(meta.extra).filter((section) => section?.label !== SOURCES);
  const more = files.length > MAX_FILES ? [`and ${files.length - MAX_FILES} more`] : [];
  const entries = [
    entry("Not embedded (over --embed-limit, or not text)", [...files.slice(0, MAX_FILES), ...more])
  ];
  meta.extra = files.length > 0 ? [...others, { label: SOURCES, entries }] : others;
}
function describeVerdict({ status, findings, libraries, quality }) {
  const stripped = libraries.filter((library2) => library2.status === "exports-only").map(strippedLibraryKey);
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
  if (code === "debug-info-missing")
    return `${message.split(". ")[0]}. The job's report names the files to add.`;
  if (code !== "symbols-missing" || librariesToFix.length === 0) return message;
  return `Function names are missing for ${librariesToFix.slice(0, MAX_LIBRARIES).map(nameLibrary).join(", ")}. Run profsym again with --symbols from the build that was profiled. The job's report says where it looked.`;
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
function hasOnlyNamesOf({ symbols }, library2, { tables: { frames, funcs, strings } }, { traits, lib }) {
  const names = new Set(symbols?.strings);
  for (let frame = lib.indexOf(library2); frame >= 0; frame = lib.indexOf(library2, frame + 1)) {
    const name = strings.values[funcs.columns.name[frames.columns.func[frame]]];
    if (!(traits[frame] & 16 /* unresolved */) && !names.has(name)) return false;
  }
  return true;
}
function statusOf(held, answer, isStripped) {
  if (answer?.status === "corrupt" && answer.symbols && held.unresolved > 0) return "corrupt";
  if (answer?.status === "incomplete") return "incomplete";
  if (answer?.status === "resolved" || held.withLine > 0 && held.named > 0) return "resolved";
  if (isStripped()) return "exports-only";
  if (held.placeholders * 10 > held.named) return "exports-only";
  return held.named > 0 ? "resolved" : answer?.status ?? "missing";
}

// symbolicator/quality/rules.ts
var MIN_FAULTY = 5;
var SYMBOL_SHARES = ["noSymbol", "unresolvedSystem", "unresolvedLeaf", "unresolvedProgram"];
function findViolations(tally, shares, limits) {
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
      const sum2 = (functions.get(key) ?? 0) + weight;
      functions.set(key, sum2);
      all += weight;
      largest2 = Math.max(largest2, sum2);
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
    facts: uninitialized(Uint8Array, length),
    leafLib: uninitialized(Int32Array, length),
    ownerLib: uninitialized(Int32Array, length),
    calls: uninitialized(Uint16Array, length),
    unresolvedCalls: uninitialized(Uint16Array, length)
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
var ABSENT2 = new Float64Array(0);
function idleCpuLimit(meta) {
  if (countedEvent(meta)) return -1;
  const unit = meta.sampleUnits?.threadCPUDelta;
  const unitsPerMs = unit === "ns" ? 1e6 : unit === "\xB5s" ? 1e3 : 0;
  return typeof meta.interval === "number" ? meta.interval * unitsPerMs / 2 : 0;
}
var StackWeights = class {
  rows;
  /** Per row: its samples, their weight, and the weight of those that used no CPU time. */
  samples;
  weight;
  idle;
  constructor(stackCount) {
    this.rows = new StackRows(stackCount);
    this.samples = uninitialized(Uint32Array, stackCount);
    this.weight = uninitialized(Float64Array, stackCount);
    this.idle = uninitialized(Float64Array, stackCount);
  }
  add({ length, numbers }, idleCpu = 0) {
    if (length === 0) return;
    this.addColumns(
      length,
      numbers.stack,
      numbers.weight ?? ABSENT2,
      numbers.threadCPUDelta ?? ABSENT2,
      idleCpu
    );
  }
  addColumns(count, stacks, weights, cpu, idleCpu) {
    const { samples, weight, idle, rows } = this;
    for (let sample = 0; sample < count; sample++) {
      if (!(stacks[sample] >= 0)) continue;
      const stack = stacks[sample] | 0;
      const given = sample < weights.length ? weights[sample] : NaN;
      const own = Number.isFinite(given) ? Math.abs(given) : 1;
      const used = sample < cpu.length ? cpu[sample] : NaN;
      const repeats = sample > 0 && stacks[sample - 1] === stack || sample + 1 < count && stacks[sample + 1] === stack;
      let row2 = rows.rowOf(stack);
      if (row2 === NONE) {
        row2 = rows.add(stack);
        samples[row2] = weight[row2] = idle[row2] = 0;
      }
      samples[row2]++;
      weight[row2] += own;
      idle[row2] += (Number.isNaN(used) ? repeats && idleCpu >= 0 : used <= idleCpu) ? own : 0;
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
    this.depth = uninitialized(Uint8Array, tables.stacks.length);
    this.root = uninitialized(Int32Array, tables.stacks.length);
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
  const all = uninitialized(Uint16Array, length);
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
    this.isOff = meta.stackwalk === 0 && Boolean(meta.configuration) || convertedOf(meta)?.showsThreadStarts === false;
  }
  profile;
  frames;
  roots;
  seen;
  isFirefox;
  /** Firefox was told to record its labels alone, or the format leaves the outermost frames out. */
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
    if (traits[this.roots.root[stack]] & 32768 /* signalReturn */) return 7 /* atSignal */;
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
    const { rows } = thread;
    thread.add(samples, this.idleCpu);
    for (let row2 = 0; row2 < rows.length; row2++) {
      tally.samples += thread.samples[row2];
      this.countStack(tally, rows.stacks[row2], thread.weight[row2], thread.idle[row2]);
      this.countUnwinding(tally, doubtful, rows.stacks[row2], thread.weight[row2]);
    }
    rows.clear();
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
    else if (unwind === 7 /* atSignal */) tally.atSignal += weight;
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

// symbolicator/interface/jit-advice.ts
var JIT_ADVICE = "JIT code is named as a capture is imported, from its runtime's perf map or jitdump. Give profsym the perf.data with that file beside it, or use profsym record.";

// symbolicator/quality/symbol-messages.ts
var MAX_LIBRARIES2 = 3;
var MAX_PLACES = 6;
var SYMPTOMS = {
  noSymbol: "have no function name at any depth",
  unresolvedLeaf: "end in a function without a name",
  unresolvedProgram: "are in code of the program that lacks symbols",
  unresolvedSystem: "are running in system code that has no function names"
};
var CAUSES = {
  missing: "has no symbols",
  "exports-only": "is stripped, so its private functions have no name",
  mismatch: "has symbols only from another build",
  corrupt: "has a damaged symbol file",
  unreachable: "has no symbols, because a symbol source could not be reached",
  incomplete: "lacks a part of its debug information",
  resolved: "has a symbol file that does not cover the sampled code"
};
var ADVICE = {
  missing: "Pass --symbols with this build's symbol files or unstripped binaries.",
  "exports-only": "Pass --symbols with the unstripped binary or its debug file.",
  mismatch: "Pass --symbols from the very build that was profiled: a rebuild has another id.",
  corrupt: "Download or make the symbol file again.",
  unreachable: "Check that the source can be reached from this machine, and run again.",
  incomplete: "Pass --symbols with those files too, as they were when the program was linked.",
  resolved: "Make the symbol file again, from the unstripped binary."
};
var describeSymptom = (shares, name) => `${percent(shares[name])} of samples ${SYMPTOMS[name]}.`;
var listDistinct = (items) => listSome([...new Set(items)], MAX_PLACES);
function causeOf(lib) {
  if (lib.serverFailed) return `${nameLibrary(lib)} got no answer from the symbol server.`;
  const details = lib.lookedIn.flatMap(({ detail }) => detail ?? []);
  return `${nameLibrary(lib)} ${CAUSES[lib.status]}${details.length > 0 ? ` (${listDistinct(details)})` : ""}.`;
}
function adviceFor({ isSystem, serverFailed, status }) {
  if (serverFailed) return "Mend what server-failed says, and run again.";
  return isSystem && (status === "missing" || status === "exports-only") ? "For a system library, install its debug package, or pass --symbols with the system's debug files." : ADVICE[status];
}
function describeMissingSymbols(symptom, tally, toFix) {
  const shown = toFix.slice(0, MAX_LIBRARIES2);
  const causes = shown.map(causeOf);
  if (toFix.length > shown.length) causes.push(`The report lists ${toFix.length - shown.length} more.`);
  const places = shown.flatMap((lib) => lib.serverFailed ? [] : lib.lookedIn.map(({ place }) => place));
  if (places.length > 0) causes.push(`Searched ${listDistinct(places)}.`);
  const advice = new Set(shown.map(adviceFor));
  const inNoLibrary = share(tally.leafInNoLibrary, tally.symbolBase);
  if (inNoLibrary > 0.25 || inNoLibrary > 0 && shown.length === 0) {
    causes.push(`${percent(inNoLibrary)} end at an address in no library, as JIT code does.`);
    advice.add(JIT_ADVICE);
  }
  if (advice.size === 0) {
    advice.add("For kernel code, record as root or with kernel.kptr_restrict=0; or record user code alone.");
  }
  return [symptom, ...causes, ...advice].join(" ");
}
function describeIncomplete(libraries) {
  const names = listDistinct(libraries.map(({ debugName }) => debugName));
  const details = libraries.flatMap(
    ({ lookedIn }) => lookedIn.flatMap(({ status, detail }) => status === "incomplete" ? detail ?? [] : [])
  );
  return `Inline frames and lines may be missing in ${names}. Some debug information is absent or of another build: ${details.slice(0, MAX_LIBRARIES2).join("; ")}. ${ADVICE.incomplete}`;
}

// symbolicator/quality/threads.ts
var MIN_FAULTY_ALONE = 10;
function judgeThread(thread, tally, limits, ofProfile) {
  const shares = tally.shares();
  const violations = findViolations(tally, shares, limits);
  const faulty = {
    unwinding: tally.broken,
    symbols: violations.symbols ? shares[violations.symbols] * tally.symbolBase : 0,
    jsFrames: tally.resumesNothing
  };
  const counts = (rule) => Boolean(
    violations[rule] && (ofProfile[rule] || faulty[rule] * tally.samples >= MIN_FAULTY_ALONE * tally.all)
  );
  const findings = [];
  if (counts("unwinding")) findings.push(finding("unwind-failed", describeUnwindSymptom(tally)));
  if (violations.symbols && counts("symbols")) {
    findings.push(finding("symbols-missing", describeSymptom(shares, violations.symbols)));
  }
  if (counts("jsFrames")) findings.push(finding("js-frames-missing", describeJsSymptom(tally)));
  return {
    ...threadNames(thread),
    samples: tally.samples,
    shares,
    findings
  };
}

// symbolicator/quality/assess.ts
var MIN_SAMPLES = 50;
function assess(profile, answers, thresholds = {}) {
  const given = Object.entries(thresholds).filter(([, value]) => value !== void 0);
  const limits = { ...DEFAULT_THRESHOLDS, ...Object.fromEntries(given) };
  const frames = findFrameTraits(profile);
  const symbols = judgeSymbols(profile, frames, answers);
  const counter = new SampleCounter(profile, frames);
  const tallies = profile.threads.map((thread) => counter.count(thread.data.get().samples));
  const libraries = judgeLibraries(profile.tables, frames, counter, symbols, answers);
  const converted = convertedOf(profile.meta);
  const { total } = counter;
  const shares = total.shares();
  const violations = findViolations(total, shares, limits);
  const toFix = violations.symbols ? findLibrariesToFix(libraries) : [];
  const findings = findServerFailures(profile, answers);
  if (total.samples === 0) findings.push(finding("empty", EMPTY));
  const samples = Math.max(total.samples, countedEvent(profile.meta) ? 0 : Math.round(total.all));
  if (samples > 0 && samples < MIN_SAMPLES && converted?.isSampled !== false)
    findings.push(finding("few-samples", describeFewSamples(samples)));
  if (violations.unwinding)
    findings.push(finding("unwind-failed", describeFailedUnwinding(total, profile)));
  if (violations.symbols) {
    const symptom = describeSymptom(shares, violations.symbols);
    const lostNames = converted && describeLostNames(symptom, converted, toFix);
    findings.push(finding("symbols-missing", lostNames ?? describeMissingSymbols(symptom, total, toFix)));
  }
  const unmapped = converted && describeUnmapped(converted, limits.unresolvedProgram);
  if (unmapped) findings.push(finding("symbols-missing", unmapped));
  const incomplete = libraries.filter(({ status: status2, share: share2 }) => status2 === "incomplete" && share2 > 0);
  if (incomplete.length > 0) findings.push(finding("debug-info-missing", describeIncomplete(incomplete)));
  if (violations.jsFrames)
    findings.push(finding("js-frames-missing", describeMissingJsFrames(total)));
  let status = violations.symbols || unmapped ? "partial" : "symbolicated";
  if (!holdsSymbols(libraries, frames)) status = "unsymbolicated";
  return {
    status,
    findings,
    libraries: libraries.map(({ unresolved, isSystem, serverFailed, holdsNames, ...library2 }) => library2),
    quality: {
      samples: total.samples,
      shares,
      thresholds: limits,
      librariesToFix: toFix.map(({ debugName, breakpadId, unresolved }) => ({
        debugName,
        breakpadId,
        unresolved
      })),
      threads: profile.threads.flatMap(
        (thread, index) => tallies[index].samples > 0 ? [judgeThread(thread, tallies[index], limits, violations)] : []
      )
    }
  };
}
function findLibrariesToFix(libraries) {
  const ranked = libraries.filter((lib) => lib.unresolved > 0).sort((a, b) => b.unresolved - a.unresolved);
  return ranked.filter((lib) => lib.unresolved >= Math.min(0.05, ranked[0].unresolved / 2));
}
function holdsSymbols(libraries, { traits }) {
  if (libraries.length > 0) return libraries.some((library2) => library2.holdsNames);
  return traits.length > 0 && !traits.some((bits) => bits & 1 /* native */);
}
function findServerFailures({ tables }, answers) {
  const byReason = /* @__PURE__ */ new Map();
  for (const [lib, { serverFailure, serverAdvice }] of answers) {
    if (serverFailure === void 0) continue;
    const advice = serverAdvice ?? "Check the server and those symbol files";
    const reason = `${serverFailure.replace(/\.$/, "")}. ${advice}`;
    byReason.set(reason, [...byReason.get(reason) ?? [], tables.libs.values[lib].debugName]);
  }
  return [...byReason].map(([reason, names]) => {
    const shown = listSome(names.sort(), 3);
    return finding(
      "server-failed",
      `The symbol server gave no answer for ${shown}: ${reason}, and run again.`
    );
  });
}

// symbolicator/quality/lost-samples.ts
var HARMLESS_LOSS = 0.01;
function findLostSamples({ meta, threads }, imported) {
  const message = imported ? describeLoss(imported, threads) : readVerdictEntry(meta, "samples-lost");
  return message ? [finding("samples-lost", message)] : [];
}
function describeLoss({ samples, recorder: { kept, lost } }, threads) {
  const held = threads.reduce((sum2, { data }) => sum2 + data.get().samples.length, 0);
  const sentences = [
    lost > (kept + lost) * HARMLESS_LOSS && `The recorder lost ${lost} of ${kept + lost} samples (${percent(lost / (kept + lost))}), so some of the run is missing. Record again at a lower frequency (-F), with smaller stack dumps, or with a larger buffer (-m).`,
    held < samples && `The capture has ${samples} samples, but samply imported only ${held}. Read it with "perf report", and tell profsym's makers how it was recorded.`
  ];
  return sentences.filter(Boolean).join(" ");
}

// symbolicator/sources/build-paths.ts
var import_node_path6 = __toESM(require("node:path"));
var FOREIGN = /^\/(usr\/(local\/)?(include|lib|go)|rustc|nix)\/|\/(\.cargo|\.rustup|pkg\/mod|sysroot[^/]*)\//;
var MAX_FOLDERS = 24;
function normalize(file) {
  return import_node_path6.default.posix.normalize(file.replace(/^\\\\\?\\/, "").replaceAll("\\", "/"));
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
  const given = isAbsolute(normalize(root)) ? root : import_node_path6.default.resolve(root);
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
var import_node_fs7 = require("node:fs");
var import_node_path7 = __toESM(require("node:path"));
var SOURCE_FILE = /\.(c|cc|cpp|cxx|c\+\+|cppm|ixx|cu|cuh|h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp|def|m|mm|s|asm|rs|go|zig|swift|d|nim|ml|hs|ad[bs]|f|f\d\d|pas|cs|java|kt|scala|dart|[cm]?[jt]sx?|py|pyx|rb|lua|jl|l|y|ll|yy)$/i;
var VERSION_CONTROL = /(^|[\\/])\.(git|hg|svn|jj)([\\/]|$)/i;
var Checkout = class {
  /** Undefined if the folder is not on this machine. */
  realRoot;
  constructor(root) {
    this.realRoot = attempt(() => import_node_fs7.realpathSync.native(root));
  }
  /** The real path of a source file, if that lies below the root and outside version control's folders. */
  find(relative) {
    const { realRoot } = this;
    if (realRoot === void 0 || !SOURCE_FILE.test(relative) || VERSION_CONTROL.test(relative))
      return void 0;
    return attempt(() => {
      const real = import_node_fs7.realpathSync.native(import_node_path7.default.join(realRoot, relative));
      const below2 = import_node_path7.default.relative(realRoot, real);
      if (below2.split(import_node_path7.default.sep)[0] === ".." || import_node_path7.default.isAbsolute(below2)) return void 0;
      return SOURCE_FILE.test(below2) && !VERSION_CONTROL.test(below2) && (0, import_node_fs7.statSync)(real).isFile() ? real : void 0;
    });
  }
  /** The text of a source file, if it is text and takes no more than `maxBytes`. */
  read(relative, maxBytes) {
    const file = this.find(relative);
    if (file === void 0) return void 0;
    const text2 = attempt(() => (0, import_node_fs7.statSync)(file).size <= maxBytes ? (0, import_node_fs7.readFileSync)(file, "utf8") : void 0);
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
  const stackWeights = new Float64Array(stacks.length);
  const { rows, weight } = sampled;
  for (let row2 = 0; row2 < rows.length; row2++) stackWeights[rows.stacks[row2]] = weight[row2];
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
  addSourcesLeftOut(profile, leftOut);
  return changed;
}

// symbolicator/sources/repository.ts
var UNSAFE = /[:?#%]/;
function nameRepository(repo) {
  const saysHg = /^hg:/.test(repo);
  const [first, ...rest] = repo.trim().replace(/^(hg|git):(?!\/\/)/, "").replace(/^[a-z+]+:\/\/(?:[^/]*@)?([^/:]*)(?::\d*)?/i, "$1").replace(/^(?:[^/]*@)?([^/:]+):/, "$1/").replace(/(\.git)?\/*$/, "").split("/");
  const isShort = !first.includes(".") && rest.length === 1 && !repo.includes(":");
  const host = isShort ? "github.com" : first.toLowerCase().replace(/^www\./, "");
  const path7 = (isShort ? [first, ...rest] : rest).join("/");
  if (path7 === "" || UNSAFE.test(path7)) return void 0;
  if (saysHg || /^hg[.-]/.test(host)) return `hg:${host}/${path7}`;
  return host === "github.com" || host.endsWith(".googlesource.com") ? `git:${host}/${path7}` : void 0;
}
function formatRepositoryPath({ repository, path: path7, rev }) {
  return UNSAFE.test(path7) || UNSAFE.test(rev) ? void 0 : `${repository}:${path7}:${rev}`;
}
function parseRepositoryPath(filename) {
  const [vcs, repo, path7, rev, ...rest] = filename.split(":");
  if (vcs !== "git" && vcs !== "hg" || rev === void 0 || rest.length > 0) return void 0;
  return { repository: `${vcs}:${repo}`, path: path7, rev };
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
  locateBuildPaths(filenames, root, checkout, mayInfer).forEach((path7, position) => {
    if (path7 === void 0 || VERSION_CONTROL.test(path7)) return;
    paths.set(built[position], path7);
    const filename = repository && rev ? formatRepositoryPath({ repository, path: path7, rev }) : void 0;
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
    const { from, to, copier, maxInlineDepth } = this.move;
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
      frame[2 /* inlineDepth */] = Math.min(depth, maxInlineDepth);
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

// symbolicator/symbols/specialized-code.ts
function dropSpecializationMarks({ funcs, strings }) {
  const { name, isJS } = funcs.columns;
  const marked = [];
  for (let func = 0; func < funcs.length; func++) {
    if (isJS[func] === 1 && strings.values[name[func]]?.startsWith("'")) marked.push(func);
  }
  if (marked.length === 0) return;
  const known = new Set(strings.values);
  for (const func of marked) {
    const text2 = strings.values[name[func]];
    const hasCodeIn = (...tiers) => tiers.some((tier) => known.has(`JS:${tier}${text2}`));
    if (hasCodeIn("*", "+") && !hasCodeIn("~", "^", "*'", "+'")) name[func] = strings.intern(text2.slice(1));
  }
}

// symbolicator/symbols/apply.ts
var FRAMES_PER_ADDRESS = 2.5;
function applySymbols(profile, lookedUp, spool) {
  const from = profile.tables;
  dropSpecializationMarks(from);
  const to = new Tables({
    nativeSymbols: from.funcs.length / 2,
    funcs: from.funcs.length,
    frames: from.frames.length * FRAMES_PER_ADDRESS,
    stacks: from.stacks.length * FRAMES_PER_ADDRESS
  });
  to.extras.shared = from.extras.shared;
  for (const part of from.extras.notCarried) to.extras.notCarried.add(part);
  const copier = new TableCopier(from, to);
  const maxInlineDepth = Number(profile.meta.preprocessedProfileVersion) >= FRAME_FLAGS.since ? 1 : Infinity;
  const expander = new Expander(lookedUp, profile.meta, { from, to, copier, maxInlineDepth });
  copier.expander = expander;
  for (const { data } of profile.threads) copyStacks(data.get().samples.numbers.stack, copier.stack);
  to.stacks.endSampled();
  for (const thread of profile.threads)
    thread.data = spool.storeThread(mapReferences(thread.data.get(), copier));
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
      const hasAllNames = answer.status === "resolved" || answer.status === "incomplete";
      if (hasAllNames && stripped.has(strippedLibraryKey(move.from.libs.values[lib])))
        this.noLongerStripped.add(lib);
      if (answer.symbols) this.libraries.set(lib, new LibraryFrames(addresses, answer.symbols, move));
    }
  }
  expand(frame, parts) {
    const { from, withInlines } = this;
    const lib = from.frames.columns.lib[frame] | 0;
    const address = from.frames.columns.address[frame];
    const library2 = this.libraries.get(lib);
    const index = library2?.indexOf(address) ?? NONE;
    if (!library2 || index === NONE) return;
    if (withInlines.size > 0 && withInlines.has(placeOf(lib, address))) return;
    const richness = library2.richness(index);
    const held = richnessOfFrame(from, frame);
    const isGuess = held === 3 /* Name */ && this.noLongerStripped.has(lib);
    if (richness < held || richness === held && !isGuess) return;
    this.improved ||= richness >= 3 /* Name */;
    library2.addFrames(index, frame, parts);
  }
};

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

// symbolicator/symbols/trampolines.ts
var TRAMPOLINES = ["__restore_rt", "__start_context"];
async function nameTrampolines({ library: library2, addresses }, symbols, lookUp) {
  const { firstFrame } = symbols;
  const gaps = addresses.filter(
    (address, at) => firstFrame[at] === firstFrame[at + 1] && address < 2 ** 32 - 1
  );
  if (gaps.length === 0) return symbols;
  const { symbols: next } = await lookUp({ library: library2, addresses: gaps.map((address) => address + 1) });
  if (!next) return symbols;
  const named = /* @__PURE__ */ new Map();
  gaps.forEach((address, at) => {
    const isStart = next.functionStart[at] === address + 1;
    if (isStart && TRAMPOLINES.includes(next.strings[next.name[next.firstFrame[at]]])) named.set(address, at);
  });
  if (named.size === 0) return symbols;
  const builder = new SymbolsBuilder();
  addresses.forEach(
    (address, at) => named.has(address) ? builder.copyAddress(next, named.get(address)) : builder.copyAddress(symbols, at)
  );
  return builder.finish();
}

// symbolicator/symbols/look-up.ts
var LIBC2 = /^(libc[.-]|libpthread[.-]|ld-musl-)/;
async function lookUpLibraries({ frames, libs }, lookUp) {
  const lookUps = [...addressesByLibrary(frames)].map(async ([index, unsorted]) => {
    const addresses = new Uint32Array([...unsorted]).sort();
    const request = { library: libs.values[index], addresses };
    const answer = await lookUp(request);
    if (!answer.symbols || !LIBC2.test(request.library.debugName))
      return [index, { addresses, answer }];
    const symbols = await nameTrampolines(request, answer.symbols, lookUp);
    return [index, { addresses, answer: { ...answer, symbols } }];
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
var import_node_fs9 = require("node:fs");
var import_promises = require("node:fs/promises");

// symbolicator/write/column.ts
var Column = class {
  constructor(values, type, nullValue = NaN) {
    this.values = values;
    this.type = type;
    this.nullValue = nullValue;
  }
  values;
  type;
  nullValue;
  /** Undefined if it has no type, or a value that the type can't hold. */
  toTyped() {
    if (this.type === void 0) return void 0;
    const Type = ARRAY_TYPES[this.type];
    if (this.values instanceof Type) return this.values;
    const typed = uninitialized(Type, this.values.length);
    typed.set(this.values);
    return areEqual(typed, this.values) ? typed : void 0;
  }
};
function areEqual(typed, values) {
  for (let row2 = 0; row2 < values.length; row2++) if (typed[row2] !== values[row2]) return false;
  return true;
}
function writeTable(out, table) {
  const write = ({ values, nullValue }) => out.numbers(
    values.BYTES_PER_ELEMENT === 8 ? values : copyAs(Float64Array, values),
    nullValue
  );
  const members = Object.entries(table).map(([name, member2]) => [
    name,
    member2 instanceof Column ? () => write(member2) : member2
  ]);
  writeObject(out, Object.fromEntries(members));
}

// symbolicator/write/flags.ts
var TYPES = {
  address: 5 /* Uint32 */,
  category: 1 /* Uint8 */,
  subcategory: 1 /* Uint8 */,
  innerWindowID: 7 /* Float64 */
};
function flaggedColumns({ columns, names, length }, { replaced, guarded }, extras) {
  const flags = zeros(Int32Array, length);
  extras?.rows.forEach((cells2, row2) => flags[row2] = Number(cells2?.flags ?? 0));
  const members = { length, flags: new Column(flags, 1 /* Uint8 */) };
  let decided = 0;
  for (const name of names) {
    const bit = replaced[name] ?? guarded[name] ?? 0;
    if (bit & ~decided) setBits(flags, bit, columns[name], name in replaced ? 0 : NONE);
    decided |= bit;
    if (!(name in replaced))
      members[name] = new Column(withZeros(columns[name], length), TYPES[name] ?? 4 /* Int32 */);
  }
  return members;
}
function setBits(flags, bit, column2, absent) {
  for (let row2 = 0; row2 < flags.length; row2++) if (column2[row2] !== absent) flags[row2] |= bit;
}
function withZeros(column2, length) {
  const values = uninitialized(Float64Array, length);
  for (let row2 = 0; row2 < length; row2++) values[row2] = column2[row2] === NONE ? 0 : column2[row2];
  return values;
}

// symbolicator/write/shared.ts
function sharedTables(out, { meta, tables }) {
  const version = Number(meta.preprocessedProfileVersion);
  const { frames, funcs, extras } = tables;
  const shared = {
    stackTable: stackColumns(tables.stacks),
    frameTable: version < FRAME_FLAGS.since ? rowColumns(frames, {
      address: 4 /* Int32 */,
      lib: 4 /* Int32 */,
      func: 4 /* Int32 */,
      inlineDepth: 1 /* Uint8 */
    }) : flaggedColumns(frames, FRAME_FLAGS, extras.tables.frameTable),
    funcTable: version < FUNC_FLAGS.since ? {
      ...rowColumns(funcs),
      resource: funcs.columns.resource.subarray(0, funcs.length),
      isJS: () => writeBooleans(out, funcs.columns.isJS, funcs.length),
      relevantForJS: () => writeBooleans(out, funcs.columns.relevantForJS, funcs.length)
    } : flaggedColumns(funcs, FUNC_FLAGS, extras.tables.funcTable),
    resourceTable: rowColumns(tables.resources),
    // From 74 on, an unknown size is -1.
    nativeSymbols: rowColumns(
      tables.nativeSymbols,
      version < 74 ? {} : {
        libIndex: 4 /* Int32 */,
        address: 5 /* Uint32 */,
        name: 4 /* Int32 */,
        functionSize: 4 /* Int32 */
      }
    ),
    sourceLocationTable: rowColumns(tables.sourceLocations),
    sources: sourceColumns(tables)
  };
  for (const [name, members] of Object.entries(shared)) {
    const table = extras.tables[name];
    if (table)
      shared[name] = { ...extraMembers(table, members.length), ...members };
  }
  return shared;
}
var BOOLEANS = viewOf(Buffer.from(",true,false".padEnd(32)));
function stackColumns({ length, frame, prefix }) {
  const offsets = uninitialized(Int32Array, length);
  fillOffsets(prefix, offsets);
  return {
    length,
    frame: new Column(frame.subarray(0, length), 4 /* Int32 */),
    prefixOffset: new Column(offsets, 4 /* Int32 */)
  };
}
function fillOffsets(prefix, offsets) {
  for (let stack = 0; stack < offsets.length; stack++)
    offsets[stack] = prefix[stack] === NONE ? 0 : stack - prefix[stack];
}
function rowColumns({ columns, names, length }, types = {}) {
  const members = names.map((name) => [
    name,
    new Column(columns[name].subarray(0, length), types[name], name in types ? NaN : NONE)
  ]);
  return { ...Object.fromEntries(members), length };
}
function extraMembers({ columns, rows, members }, length) {
  const lists = [...columns].map((name) => [
    name,
    Array.from({ length }, (_, row2) => rows[row2]?.[name] ?? null)
  ]);
  return { ...members, ...Object.fromEntries(lists) };
}
function writeBooleans(out, values, length) {
  out.byte(91 /* OpenArray */);
  writeEachBoolean(out, values, length);
  out.byte(93 /* CloseArray */);
}
function writeEachBoolean(out, values, length) {
  for (let row2 = 0; row2 < length; row2++) {
    const start = (values[row2] ? 0 : ",true".length) + (row2 === 0 ? 1 : 0);
    out.part(BOOLEANS, start, values[row2] ? ",true".length : ",true,false".length);
  }
}
function sourceColumns({ sources: { values: sources }, strings }) {
  const [id, filename, startLine, startColumn, sourceMapURL, content] = [[], [], [], [], [], []];
  for (const source of sources) {
    id.push(source.id);
    filename.push(strings.intern(source.filename));
    startLine.push(source.startLine);
    startColumn.push(source.startColumn);
    sourceMapURL.push(source.sourceMapURL === null ? null : strings.intern(source.sourceMapURL));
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

// symbolicator/write/json.ts
async function writeJson(output, profile) {
  const out = output.writer;
  const shared = sharedTables(out, profile);
  writeUpToThreads(out, profile, shared, () => writeStrings(out, profile.tables.strings.values));
  for (const [index, { info, data }] of profile.threads.entries()) {
    await output.catchUp();
    if (index > 0) out.byte(44 /* Comma */);
    writeThread(out, info, data.get());
  }
  out.ascii("]}");
  await output.finish();
}
function writeUpToThreads(out, { meta, raw, tables }, shared, stringArray) {
  const members = { ...tables.extras.shared, stringArray };
  for (const [name, table] of Object.entries(shared)) members[name] = () => writeTable(out, table);
  const libs = tables.libs.values.map((lib, row2) => ({ ...lib, ...tables.extras.tables.libs?.rows[row2] }));
  out.ascii('{"meta":');
  out.value(meta);
  out.byte(44 /* Comma */);
  writeMembers(out, { ...raw, libs, shared: () => writeObject(out, members) });
  out.ascii(',"threads":[');
}

// symbolicator/write/jslb.ts
async function writeJslb(output, profile) {
  const out = output.writer;
  const { arrays, threadColumns } = profile.slabs ?? { arrays: [], threadColumns: 0 };
  const shared = sharedTables(out, profile);
  const typed = Object.values(shared).flatMap(
    (table) => Object.entries(table).flatMap(([name, column2]) => {
      const values = column2 instanceof Column && column2.toTyped();
      return values ? [{ table, name, values, type: column2.type }] : [];
    })
  );
  const file = new SlabWriter(
    output,
    arrays.length + typed.length + threadColumns + profile.threads.length + 2
  );
  for (const { type, bytes } of arrays) await file.addBytes(type, bytes.get());
  for (const { table, name, type, values } of typed) table[name] = await file.addBytes(type, bytesOf(values));
  const stringArray = file.add(10 /* Json */, () => writeStrings(out, profile.tables.strings.values));
  const threads = [];
  for (const thread of profile.threads) threads.push(await addThread(file, thread));
  file.add(10 /* Json */, () => {
    writeUpToThreads(out, profile, shared, stringArray);
    threads.forEach((thread, index) => (index > 0 && out.byte(44 /* Comma */), out.raw(thread)));
    out.ascii("]}");
  });
  await output.finish(headOf(file.slabs));
}
async function addThread(file, { info, data: spooled }) {
  await file.output.catchUp();
  const data = spooled.get();
  const inSlabs = /* @__PURE__ */ new Map();
  for (const { table, column: column2 } of REFERENCES) {
    const columns = data[table];
    if (!columns?.slabTypes) continue;
    const members = {};
    for (const name of Object.keys(columns.slabTypes).sort()) {
      const type = columns.slabTypes[name];
      const values = asType(columns.numbers[name], type, name === column2);
      members[name] = await file.addBytes(type, bytesOf(values));
    }
    inSlabs.set(columns, members);
  }
  return file.add(10 /* Json */, () => writeThread(file.output.writer, info, data, inSlabs));
}
function asType(values, type, areIndexes) {
  if (type === 7 /* Float64 */) return values;
  const typed = new ARRAY_TYPES[type](values);
  for (let row2 = 0; areIndexes && row2 < values.length; row2++)
    if (Number.isNaN(values[row2])) typed[row2] = NONE;
  return typed;
}
var SlabWriter = class {
  constructor(output, count) {
    this.output = output;
    output.reserveHead(HEADER_BYTES + count * ENTRY_BYTES);
  }
  output;
  slabs = [];
  /** Gives the slab's placeholder. */
  add(type, write) {
    const { output } = this;
    while (output.position % bytesPerValue(type) !== 0) output.writer.byte(0);
    const offset = output.position;
    write();
    if (output.position > MAX_FILE_BYTES) throw new Error("it would be larger than JSLB's limit of 4 GiB");
    return Buffer.from(placeholder(this.slabs.push({ type, offset, length: output.position - offset }) - 1));
  }
  async addBytes(type, bytes) {
    await this.output.catchUp();
    return this.add(type, () => this.output.bytes(bytes));
  }
};

// symbolicator/write/output.ts
var import_node_fs8 = require("node:fs");

// symbolicator/write/gzip.ts
var import_node_util3 = require("node:util");
var import_node_zlib5 = require("node:zlib");
var deflate = (0, import_node_util3.promisify)(import_node_zlib5.deflateRaw);
var { Z_DEFAULT_CHUNK, Z_SYNC_FLUSH } = import_node_zlib5.constants;
var LEVEL = 1;
var GZIP_HEADER = Uint8Array.of(31, 139, 8, 0, 0, 0, 0, 0, 0, 255);
var EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);
var MAX_STORED_BYTES = 65535;
var POLYNOMIAL = 3988292384;
var X_TO_THE_8 = 8388608;
var Gzip2 = class {
  checksum = 0;
  size = 0;
  compress(chunk) {
    return deflate(chunk, this.add(chunk));
  }
  /** On this thread. The result is a copy, since zlib's own has all of its room. */
  compressNow(chunk) {
    return Buffer.from((0, import_node_zlib5.deflateRawSync)(chunk, this.add(chunk)));
  }
  add(chunk) {
    this.checksum = (0, import_node_zlib5.crc32)(chunk, this.checksum);
    this.size += chunk.length;
    const chunkSize = Math.max(chunk.length >> 1, Z_DEFAULT_CHUNK);
    return { level: LEVEL, flush: Z_SYNC_FLUSH, finishFlush: Z_SYNC_FLUSH, chunkSize };
  }
  /** `head` is what was `stored` before the chunks. */
  trailer(head = new Uint8Array()) {
    const sums = Buffer.alloc(8);
    sums.writeUInt32LE((shifted((0, import_node_zlib5.crc32)(head), this.size) ^ this.checksum) >>> 0, 0);
    sums.writeUInt32LE((head.length + this.size) % 2 ** 32, 4);
    return Buffer.concat([EMPTY_LAST_BLOCK, sums]);
  }
};
function stored(bytes) {
  const blocks = [];
  for (let at = 0; at < bytes.length; at += MAX_STORED_BYTES) {
    const block = bytes.subarray(at, at + MAX_STORED_BYTES);
    const { length } = block;
    blocks.push(Uint8Array.of(0, length, length >> 8, ~length, ~length >> 8), block);
  }
  return Buffer.concat(blocks);
}
function shifted(checksum, count) {
  for (let power2 = X_TO_THE_8; count > 0; count = Math.floor(count / 2), power2 = multiply(power2, power2)) {
    if (count % 2 === 1) checksum = multiply(checksum, power2);
  }
  return checksum;
}
function multiply(a, b) {
  let product = 0;
  for (; a !== 0; a <<= 1, b = b >>> 1 ^ (b & 1 ? POLYNOMIAL : 0)) if (a >>> 31) product ^= b;
  return product;
}

// symbolicator/write/output.ts
var CHUNK_BYTES2 = MIB;
var CHUNKS_IN_FLIGHT = 8;
var MOST_CHUNKS_HELD = 32;
var idleChunks = [];
var takeChunk = () => idleChunks.pop() ?? Buffer.allocUnsafeSlow(CHUNK_BYTES2);
var Output = class {
  constructor(fd, compress) {
    this.fd = fd;
    this.gzip = compress ? new Gzip2() : void 0;
    if (compress) (0, import_node_fs8.writeFileSync)(fd, GZIP_HEADER);
  }
  fd;
  writer = new JsonWriter(takeChunk(), (chunk, length) => {
    this.put(chunk, length);
    return takeChunk();
  });
  gzip;
  inFlight = [];
  passedOn = 0;
  /** How much there is so far, before compression. */
  get position() {
    return this.passedOn + this.writer.length;
  }
  /** Leaves room, before all else, for bytes that `finish` will get. */
  reserveHead(length) {
    const room = Buffer.alloc(length);
    (0, import_node_fs8.writeFileSync)(this.fd, this.gzip ? stored(room) : room);
    this.passedOn = length;
  }
  /** Like `writer.raw`. A long run goes straight to a plain file. */
  bytes(bytes) {
    const { writer } = this;
    if (this.gzip || bytes.length < CHUNK_BYTES2) return writer.raw(bytes);
    (0, import_node_fs8.writeFileSync)(this.fd, writer.written());
    (0, import_node_fs8.writeFileSync)(this.fd, bytes);
    this.passedOn += writer.length + bytes.length;
    writer.length = 0;
  }
  /** Waits until zlib is no further behind than `chunks`. */
  async catchUp(chunks = CHUNKS_IN_FLIGHT) {
    while (this.inFlight.length > chunks) (0, import_node_fs8.writeFileSync)(this.fd, await this.inFlight.shift());
  }
  async finish(head) {
    this.put(this.writer.bytes, this.writer.length);
    await this.catchUp(0);
    if (this.gzip) (0, import_node_fs8.writeFileSync)(this.fd, this.gzip.trailer(head));
    if (!head) return;
    const [bytes, at] = this.gzip ? [stored(head), GZIP_HEADER.length] : [head, 0];
    for (let done = 0; done < bytes.length; )
      done += (0, import_node_fs8.writeSync)(this.fd, bytes, done, bytes.length - done, at + done);
  }
  put(chunk, length) {
    this.passedOn += length;
    const release = () => idleChunks.length <= CHUNKS_IN_FLIGHT && idleChunks.push(chunk);
    if (this.gzip && this.inFlight.length >= MOST_CHUNKS_HELD) {
      this.inFlight.push(Promise.resolve(this.gzip.compressNow(chunk.subarray(0, length))));
      release();
    } else if (this.gzip) {
      const compressed = this.gzip.compress(chunk.subarray(0, length));
      compressed.then(release, release);
      this.inFlight.push(compressed);
    } else {
      (0, import_node_fs8.writeFileSync)(this.fd, chunk.subarray(0, length));
      release();
    }
  }
};

// symbolicator/write/profile.ts
async function writeProfile(profile, file, gzip, container = "json") {
  try {
    const fd = (0, import_node_fs9.openSync)(file, "w");
    try {
      await (container === "jslb" ? writeJslb : writeJson)(new Output(fd, gzip), profile);
    } finally {
      (0, import_node_fs9.closeSync)(fd);
    }
  } catch (error) {
    await (0, import_promises.rm)(file, { force: true }).catch(() => void 0);
    throw new WriteError(error);
  }
}

// symbolicator/process-profile.ts
var DEFAULT_MEMORY_BUDGET = 128 * MIB;
async function processProfile(job, lookUp, resolver) {
  const identity = identify(job.input, job.name);
  if (identity.kind === "unreadable") return failedResult("unreadable", identity.message);
  if (identity.kind === "look-alike") {
    return failedResult(
      "unsupported-format",
      `${job.input} can't be symbolicated: ${identity.reason}. Name a profile.`
    );
  }
  const { format } = identity;
  if (identity.kind === "unsupported") return unsupportedResult(job.input, format, identity.message);
  if (identity.importer) {
    const message = `${job.input} is a ${format.family} capture, and no profile yet. \`profsym run\` imports it.`;
    return { ...failedResult("unsupported-format", message), format };
  }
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
    const convert = await prepareConversion(job.input, format, resolver);
    const text2 = convert ? void 0 : await loadWholeText(job.input, arena);
    const context = { format, container: job.output?.container, spool, onFrames: startLookUps };
    profile = arena.run(convert ?? (() => readProfile(job.input, text2, context)));
    return {
      ...await symbolicate(profile, await startLookUps(profile.tables), job, spool, arena),
      format: profile.format ?? format
    };
  } catch (error) {
    if (error instanceof WriteError) {
      return { status: "failed", findings: [writeFailed(job, error)], libraries: [], written: false, format };
    }
    if (error instanceof Declined) return error.resultFor(job.input);
    if (profile) throw error;
    return { ...failedResult("unreadable", describeUnreadable(job.input, error)), format };
  } finally {
    spool.close();
    arena.release();
  }
}
async function symbolicate(profile, lookedUp, job, spool, arena) {
  const { answers, improved } = arena.run(() => applySymbols(profile, lookedUp, spool));
  if (job.imported) applyUnit(profile, job.imported);
  const sourcesChanged = job.sources ? applySources(profile, job.sources) : false;
  const judged = mainMeasureOf(profile);
  const converted = convertedOf(profile.meta);
  const assessment = arena.runAndRelease(() => assess(judged, answers, job.thresholds));
  assessment.findings.push(...findLostSamples(profile, job.imported));
  const { costs: choice } = job;
  if (choice) {
    const costs = arena.runAndRelease(() => measureCosts(judged, choice));
    return { ...assessment, costs: { ...costs, gainedSymbols: improved }, written: false };
  }
  const result = {
    ...assessment,
    event: countedEvent(profile.meta),
    highlights: arena.runAndRelease(() => measureHighlights(judged)),
    ...converted && { conversion: { checksum: converted.checksum, placed: converted.placed } },
    written: false
  };
  const serverFailed = assessment.findings.some(({ code }) => code === "server-failed");
  if (serverFailed && assessment.status === "unsymbolicated") return { ...result, status: "failed" };
  if (!job.output || job.output.onlyIfImproved && !improved && !sourcesChanged) return result;
  addVerdict(profile, assessment, job.info);
  try {
    const { path: path7, gzip, container = profile.format?.container } = job.output;
    await arena.run(() => writeProfile(profile, path7, gzip, container));
    return { ...result, findings: [...result.findings, ...notConverted(profile)], written: true };
  } catch (error) {
    return { ...result, status: "failed", findings: [writeFailed(job, error), ...result.findings] };
  }
}
function notConverted({ tables }) {
  const parts = [...tables.extras.notCarried].map((part) => part.slice(0, 80));
  if (parts.length === 0) return [];
  const listed = listSome(parts, 5);
  return [
    finding("not-converted", `The result has no place for ${listed}. If you need that, read the original.`)
  ];
}
function writeFailed({ input }, { message }) {
  return finding(
    "write-failed",
    `The result of ${input} could not be written: ${message}. Check the free space and the permissions of the output and temporary folders, and run again.`
  );
}

// symbolicator/symbols/cache.ts
var ADDRESSES_PER_REQUEST = 1e5;
function cacheLookUps(lookUp) {
  const caches = /* @__PURE__ */ new Map();
  return (request) => {
    const key = libraryKey(request.library);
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
  /** Requests are queued, so that each profits from those before it. */
  answer(request) {
    const answer = this.queue.then(() => this.answerNow(request));
    this.queue = answer.catch(() => void 0);
    return answer;
  }
  async answerNow({ library: library2, addresses }) {
    const paths = `${library2.path}\0${library2.debugPath}`;
    this.enterAnswers();
    const unknown = this.latestHit ? addresses.filter(this.isUnknown, this) : addresses;
    for (let start = 0; start < unknown.length || !this.latestHit; start += ADDRESSES_PER_REQUEST) {
      const asked = unknown.slice(start, start + ADDRESSES_PER_REQUEST);
      const earlierMiss = this.latestHit ? void 0 : this.misses.get(paths);
      const answer = earlierMiss ?? await this.lookUp({ library: library2, addresses: asked });
      const { symbols } = answer;
      if (!symbols) {
        this.misses.set(paths, answer);
        return answer;
      }
      if (this.latestHit?.status !== "incomplete") this.latestHit = answer;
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

// symbolicator/symbols/reply-symbols.ts
var WRONG_COUNT = "does not have one frame for each address";
var WRONG_ADDRESSES = "is about other addresses";
function garbage(cause) {
  throw new Error(`its reply ${cause}`);
}
function symbolsOfStack(stack, addresses) {
  if (!Array.isArray(stack) || stack.length !== addresses.length) garbage(WRONG_COUNT);
  const builder = new SymbolsBuilder();
  const strings = new KeyedList();
  const indexOf = (text2) => typeof text2 === "string" ? strings.intern(text2) : NONE;
  addresses.forEach((address, index) => {
    const frame = frameOf(stack[index]);
    if ("module_offset" in frame && parseHex(frame.module_offset) !== address) garbage(WRONG_ADDRESSES);
    if (typeof frame.function !== "string") return builder.addAddress(NONE, NONE);
    const size = parseHex(frame.function_size);
    builder.addAddress(functionStart(address, parseHex(frame.function_offset)), size >= 0 ? size : NONE);
    const inlines = Array.isArray(frame.inlines) ? frame.inlines.map(frameOf).reverse() : [];
    for (const call of [frame, ...inlines])
      builder.addFrame(indexOf(call.function), indexOf(call.file), lineNumber(call.line));
  });
  return { ...builder.finish(), strings: strings.values };
}
function symbolsOfColumns(columns, addresses) {
  const { strings } = columns;
  if (!Array.isArray(strings) || strings.some((text2) => typeof text2 !== "string")) garbage("has no strings");
  const column2 = (name, length2, below2 = 2 ** 32) => {
    const values = columns[name];
    if (!Array.isArray(values) || values.length !== length2) garbage(WRONG_COUNT);
    return areAllBelow(values, below2) ? values : garbage(`has an impossible ${name}`);
  };
  const { length } = addresses;
  if (column2("address", length).some((address, at) => address !== addresses[at])) garbage(WRONG_ADDRESSES);
  const firstFrame = new Uint32Array(length + 1);
  column2("frame_count", length, 2 ** 16).forEach(
    (count, at) => firstFrame[at + 1] = firstFrame[at] + Math.max(count, 0)
  );
  return {
    strings,
    functionStart: new Float64Array(column2("function_start", length)),
    functionSize: new Float64Array(column2("function_size", length)),
    firstFrame,
    name: new Int32Array(column2("function", firstFrame[length], strings.length)),
    file: new Int32Array(column2("file", firstFrame[length], strings.length)),
    line: new Int32Array(column2("line", firstFrame[length]).map(lineNumber))
  };
}
function areAllBelow(values, limit) {
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!(Number.isInteger(value) && value >= NONE && value < limit)) return false;
  }
  return true;
}
var frameOf = (frame) => isObject(frame) ? frame : garbage("has a frame that is no object");
var lineNumber = (line) => typeof line === "number" && line >= 0 && line < 2 ** 31 ? line | 0 : NONE;
function parseHex(text2) {
  if (typeof text2 !== "string") return NaN;
  return text2.includes("-") ? -Number(text2.replace("-", "")) : Number(text2 || NaN);
}
function functionStart(address, offset) {
  const start = address - (offset > address && offset >= 2 ** 31 ? offset - 2 ** 32 : offset);
  return start >= 0 && start < 2 ** 32 ? start : address;
}

// symbolicator/symbols/reply.ts
var PLACE = "the symbol server";
function parseReply(body, jobs) {
  const { error, results } = parseObject(Buffer.concat(body));
  if (error !== void 0) garbage(`is the error ${JSON.stringify(error).slice(0, 300)}`);
  return jobs.map((addresses, job) => {
    const result = Array.isArray(results) ? results[job] : void 0;
    return isObject(result) ? answerOf(result, addresses) : garbage("has no results");
  });
}
function parseObject(body) {
  try {
    const reply = JSON.parse(new TextDecoder().decode(body));
    if (isObject(reply)) return reply;
    throw new Error("it is no object");
  } catch (error) {
    const start = JSON.stringify(body.toString("utf8", 0, 60));
    return garbage(`is no JSON of the right form (${messageOf(error)}): ${start}`);
  }
}
function answerOf(result, addresses) {
  const { found_modules: found, missing_files: missing, columns, stacks } = result;
  if (!isObject(found)) garbage("has no found_modules");
  if (Object.values(found)[0] !== true) {
    return {
      status: "missing",
      lookedIn: [{ place: PLACE, status: "missing", detail: moduleErrors(result) }]
    };
  }
  const answer = {
    status: "resolved",
    lookedIn: [{ place: PLACE, status: "resolved" }],
    symbols: isObject(columns) ? symbolsOfColumns(columns, addresses) : symbolsOfStack(Array.isArray(stacks) && stacks[0], addresses)
  };
  return Array.isArray(missing) ? { ...answer, missingFiles: missing.map(missingFile) } : answer;
}
function missingFile(file) {
  const { suffix, path: path7, build_id: buildId } = isObject(file) ? file : {};
  if (typeof suffix !== "string" || !/^(\.\w+)+$/.test(suffix) || typeof path7 !== "string")
    garbage("names a missing file wrongly");
  return { suffix, path: path7, buildId: typeof buildId === "string" ? buildId : void 0 };
}
function moduleErrors({ module_errors: errors }) {
  const messages = Object.values(isObject(errors) ? errors : {}).flat().flatMap((error) => isObject(error) && typeof error.message === "string" ? [error.message] : []);
  return messages.join("; ") || void 0;
}

// symbolicator/symbols/client.ts
var TIMEOUT_MS = 5 * 6e4;
async function askAbout(requests, send, isSamply = true) {
  const reply = await send(`{"jobs":[${requests.map((each) => jobText(each, isSamply)).join()}]}`);
  return parseReply(
    reply,
    requests.map(({ addresses }) => addresses)
  );
}
async function askServer(serverUrl, request) {
  const url = new URL(serverUrl);
  url.pathname = url.pathname.replace(/\/*$/, "/symbolicate/v5");
  const send = async (json) => {
    const response = await post(url, json);
    const body = await response.toArray();
    if (response.statusCode !== 200) throw new Error(`it answered with HTTP status ${response.statusCode}`);
    return body;
  };
  return (await askAbout([request], send, false))[0];
}
function jobText({ library: library2, addresses }, isSamply) {
  const memoryMap = JSON.stringify([[library2.debugName, library2.breakpadId.toUpperCase()]]);
  const stack = addresses.length > 0 ? `[0,${addresses.join("],[0,")}]` : "";
  return `{"memoryMap":${memoryMap},"stacks":[[${stack}]]${isSamply ? ',"columns":true' : ""}}`;
}
async function post(url, body) {
  const { request } = url.protocol === "https:" ? await Promise.resolve().then(() => __toESM(require("node:https"))) : await Promise.resolve().then(() => __toESM(require("node:http")));
  return new Promise((resolve, reject) => {
    const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    request(url, { method: "POST", headers, agent: false, signal }, resolve).on("error", reject).end(body);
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
      const answer = await askServer(serverUrl, request);
      return { ...answer, lookedIn: answer.lookedIn.map((entry2) => ({ ...entry2, place })) };
    } catch (error) {
      const cause = messageOf(error) || "it could not be reached";
      if (debugName.startsWith("[") && cause.includes("HTTP status 4")) return without("missing", cause);
      return { ...without("unreachable", cause), serverFailure: cause };
    }
  };
}

// symbolicator/cli.ts
var USAGE = `Usage: symbolicator.js --input FILE --output FILE --server URL

Symbolicates one profile through a server's /symbolicate/v5, and writes processed format 70, or the input's if that is newer.

  --input FILE    a Gecko or processed profile, as JSON or JSLB, plain or gzip
  --output FILE   the result, whose name may say .json or .jslb, and .gz; it may be the input
  --server URL    the symbol server, such as the one that \`samply load\` prints

Exit codes: 0, done; 1, an error such as an unreadable profile or a dead server; 2, wrong usage.`;
async function main(argv) {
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
  const { input, output, server } = (0, import_node_util4.parseArgs)({
    args,
    options: { input: text2, output: text2, server: text2 }
  }).values;
  if (!input || !output || !server) throw new Error("--input, --output and --server are all needed.");
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server))
    throw new Error("--server must be an http or https URL.");
  if (!(0, import_node_fs10.existsSync)(input)) throw new Error(`--input ${input} does not exist.`);
  if (import_node_path8.default.dirname(import_node_path8.default.resolve(output)) === "/dev" || (0, import_node_fs10.existsSync)(output) && !(0, import_node_fs10.statSync)(output).isFile())
    throw new Error(`--output ${output} is no plain file.`);
  return { input, output, server };
}
async function symbolicateFile({ input, output, server }) {
  const target = (0, import_node_fs10.existsSync)(output) ? (0, import_node_fs10.realpathSync)(output) : output;
  (0, import_node_fs10.mkdirSync)(import_node_path8.default.dirname(target), { recursive: true });
  const partial = import_node_path8.default.join(import_node_path8.default.dirname(target), `.${uniqueName()}.partial`);
  const removePartial = () => (0, import_node_fs10.rmSync)(partial, { force: true });
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      removePartial();
      process.kill(process.pid, signal);
    });
  }
  try {
    const container = /\.(json|jslb)(\.gz)?$/i.exec(output)?.[1].toLowerCase();
    const { status, written, ...result } = await processProfile(
      {
        input,
        tempDir: (0, import_node_os.tmpdir)(),
        output: { path: partial, gzip: /\.gz$/i.test(output), container, onlyIfImproved: false }
      },
      cacheLookUps(lookUpOnServer(server))
    );
    let { findings } = result;
    if (needsOriginal(findings) && target === (0, import_node_fs10.realpathSync)(input)) {
      const place = placeForOriginal(target);
      (0, import_node_fs10.copyFileSync)(input, place);
      findings = sayWhereKept(findings, place);
    }
    if (written) (0, import_node_fs10.renameSync)(partial, target);
    for (const { severity, code, message } of findings)
      console.error(`${severity} ${code}: ${plainText(message)}`);
    console.log(written ? `${output}: ${status}` : `${input}: ${status}; nothing was written`);
    return findings.some(({ severity }) => severity === "error") ? 1 : 0;
  } finally {
    removePartial();
  }
}

// symbolicator/compare/joint-tree.ts
function jointTree(table, kind, slow) {
  const paths = new StackTable();
  const [nodes, roots] = [[], []];
  table.runs.forEach((costs, run) => {
    const { parent, func, ms } = costs[kind];
    const isBase = run < table.baseRuns;
    const scale = 1 / slow[run] / (isBase ? table.baseRuns : table.newRuns);
    const joint = new Int32Array(parent.length);
    for (let own = 0; own < parent.length; own++) {
      const above = parent[own] === NONE ? NONE : joint[parent[own]];
      const number = table.numbers[run][func[own]];
      const node = joint[own] = paths.intern(above, number);
      if (node === nodes.length) {
        nodes.push({ func: number, baseMs: 0, newMs: 0, children: [] });
        (above === NONE ? roots : nodes[above].children).push(nodes[node]);
      }
      if (isBase) nodes[node].baseMs += ms[own] * scale;
      else nodes[node].newMs += ms[own] * scale;
    }
  });
  return roots;
}

// symbolicator/compare/stats/basics.ts
var sum = (values) => values.reduce((total, value) => total + value, 0);
var mean = (values) => sum(values) / values.length;
function squares(values) {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}
function weightedMedian(values, weights) {
  const order = values.map((_, index) => index).sort((a, b) => values[a] - values[b]);
  let left = sum(weights) / 2;
  return values[order.find((index) => (left -= weights[index]) <= 0) ?? order[order.length - 1]];
}
function median(values) {
  const weights = values.map(() => 1);
  return weightedMedian(values, weights);
}
function seededRandom(seed) {
  let state = seed;
  return () => (state = state * 48271 % 2147483647) / 2147483647;
}
function shuffled(items, random) {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

// symbolicator/compare/stats/design.ts
var LEAST_CHANGE = 0.01;
function sidesOf(row2, { baseRuns }) {
  return [row2.slice(0, baseRuns), row2.slice(baseRuns)];
}

// symbolicator/compare/rounding.ts
var round = (ms) => Math.round(ms * 1e3) / 1e3 + 0;
function change(baseMs, newMs) {
  return { baseMs: round(baseMs), newMs: round(newMs), deltaMs: round(newMs - baseMs) };
}
function measuredChange(row2, design, marginMs) {
  const [base, next] = sidesOf(row2, design);
  const means = change(mean(base), mean(next));
  return {
    ...means,
    ...marginMs !== void 0 && {
      intervalMs: [round(means.deltaMs - marginMs), round(means.deltaMs + marginMs)]
    },
    baseRunsMs: base.map(round),
    newRunsMs: next.map(round)
  };
}

// symbolicator/compare/table.ts
function joinRuns(base, next) {
  const runs = [...base, ...next];
  const [before, after] = [base, next].map(librariesOf);
  const keyOf2 = ({ name, library: library2 }) => `${before.has(library2) && after.has(library2) ? library2 : "\0"}\0${name}`;
  const list = new KeyedList(keyOf2);
  const numbers = runs.toReversed().map(({ functions }) => Int32Array.from(functions, (each) => list.intern(each))).reverse();
  const sampleMs = mean(runs.map((run) => run.sampleMs));
  return tabulate({
    runs,
    functions: list.values,
    numbers,
    baseRuns: base.length,
    newRuns: next.length,
    sampleMs
  });
}
function renamed(table, newOfOld) {
  if (newOfOld.size === 0) return table;
  return tabulate({
    ...table,
    numbers: table.numbers.map((own) => own.map((func) => newOfOld.get(func) ?? func))
  });
}
function tabulate(table) {
  const { runs, numbers, functions } = table;
  const [before, after] = sidesOf(numbers, table).map((side) => {
    const seen = new Uint8Array(functions.length);
    for (const own of side) for (const func of own) seen[func] = 1;
    return seen;
  });
  const totals = runs.map(({ selfMs }) => sum([...selfMs]));
  return { ...table, seen: [before, after], rows: rowsOf2(table, "selfMs"), totals };
}
function rowsOf2({ runs, numbers }, column2) {
  const rows = /* @__PURE__ */ new Map();
  runs.forEach(
    (costs, run) => costs[column2].forEach((ms, own) => {
      const func = numbers[run][own];
      if (ms > 0 && !rows.has(func)) rows.set(func, new Array(runs.length).fill(0));
      if (ms > 0) rows.get(func)[run] += ms;
    })
  );
  return rows;
}
function librariesOf(runs) {
  const libraries = /* @__PURE__ */ new Set();
  for (const { functions } of runs) for (const { library: library2 } of functions) libraries.add(library2);
  return libraries;
}
function nameOf({ functions }, func) {
  const { name, library: library2 } = functions[func];
  return name || namelessCode(library2);
}

// symbolicator/compare/flame.ts
var MAX_BOXES2 = 1500;
var NARROWEST_SHARE2 = 2e-3;
function differentialFlame(table, slow) {
  const roots = jointTree(table, "calls", slow);
  for (let leastMs = mean(table.totals) * NARROWEST_SHARE2; ; leastMs *= 1.4) {
    const boxes = layOut2(table, roots, leastMs);
    if (boxes.length <= MAX_BOXES2) return boxes;
  }
}
function layOut2(table, roots, leastMs) {
  const widestLast = (nodes, depth) => nodes.filter(({ baseMs, newMs }) => Math.max(baseMs, newMs) >= leastMs).sort((a, b) => a.newMs - b.newMs || a.baseMs - b.baseMs).map((node) => [node, depth]);
  const boxes = [];
  const waiting = widestLast(roots, 0);
  for (let next; boxes.length <= MAX_BOXES2 && (next = waiting.pop()); ) {
    const [{ func, baseMs, newMs, children }, depth] = next;
    const { library: library2 } = table.functions[func];
    boxes.push({ name: nameOf(table, func), library: library2, depth, baseMs: round(baseMs), newMs: round(newMs) });
    waiting.push(...widestLast(children, depth + 1));
  }
  return boxes;
}

// symbolicator/compare/callers.ts
var MAX_PATHS = 5;
var LEAST_SHARE3 = 0.1;
var FOLLOWED_SHARE = 0.7;
function explainCallers(table, root) {
  const sign = Math.sign(root.newMs - root.baseMs);
  const growth = ({ baseMs, newMs }) => (newMs - baseMs) * sign;
  const follow = (node, path7) => {
    const callers = node.children.filter((caller) => growth(caller) >= growth(root) * LEAST_SHARE3);
    const carried = sum(callers.map(growth)) / growth(node);
    if (node !== root && (carried < FOLLOWED_SHARE || carried > 1 / FOLLOWED_SHARE)) return [{ node, path: path7 }];
    return callers.flatMap((caller) => follow(caller, [...path7, nameOf(table, caller.func)]));
  };
  return follow(root, []).sort((a, b) => growth(b.node) - growth(a.node)).slice(0, MAX_PATHS).map(({ node, path: path7 }) => ({ path: path7, ...change(node.baseMs, node.newMs) }));
}

// symbolicator/compare/lines.ts
var MAX_SHOWN2 = 5;
var MAX_MATCHED = 40;
var LEAST_SHARE4 = 0.1;
var SHIFT_COST = 0.08;
function explainLines(table, slow, func, deltaMs) {
  const files = /* @__PURE__ */ new Map();
  table.runs.forEach(({ lines }, run) => {
    const side = +(run >= table.baseRuns);
    const scale = 1 / slow[run] / (side ? table.newRuns : table.baseRuns);
    for (const { file, line, ms } of lines.filter((each) => table.numbers[run][each.func] === func)) {
      const key = plainFile(parseRepositoryPath(file)?.path ?? file);
      const sides = files.get(key)?.sides ?? [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
      sides[side].set(line, (sides[side].get(line) ?? 0) + ms * scale);
      files.set(key, { file, sides });
    }
  });
  return [...files.values()].flatMap(({ file, sides: [base, next] }) => {
    const before = renumbered(base, next);
    return [.../* @__PURE__ */ new Set([...next.keys(), ...before.keys()])].map((line) => ({
      file,
      line,
      ...change(before.get(line) ?? 0, next.get(line) ?? 0)
    }));
  }).filter((line) => line.line > 0 && line.deltaMs / deltaMs >= LEAST_SHARE4).sort((a, b) => Math.abs(b.deltaMs) - Math.abs(a.deltaMs) || a.line - b.line).slice(0, MAX_SHOWN2);
}
function renumbered(base, next) {
  const cost = sum([...base.values()]) * SHIFT_COST;
  const start = { old: -Infinity, shift: 0, score: 0 };
  const matches = [start];
  for (const [old, baseMs] of hottest(base)) {
    for (const [line, newMs] of hottest(next)) {
      const shift = line - old;
      const fit = Math.min(baseMs, newMs) - Math.abs(newMs - baseMs) / 4;
      const scoreAfter = (match) => match.old < old && match.old + match.shift < line ? match.score - (match.shift === shift ? 0 : cost) : -Infinity;
      const previous = matches.reduce((best, match) => scoreAfter(match) > scoreAfter(best) ? match : best);
      matches.push({ old, shift, previous, score: scoreAfter(previous) + fit });
    }
  }
  const chain = [matches.reduce((best, match) => match.score > best.score ? match : best)];
  while (chain[0].previous?.previous) chain.unshift(chain[0].previous);
  const lines = /* @__PURE__ */ new Map();
  for (const [old, ms] of base) {
    const line = old + (chain.findLast((match) => match.old <= old) ?? chain[0]).shift;
    lines.set(line, (lines.get(line) ?? 0) + ms);
  }
  return lines;
}
function hottest(lines) {
  return [...lines].sort((a, b) => b[1] - a[1]).slice(0, MAX_MATCHED).sort((a, b) => a[0] - b[0]);
}

// symbolicator/compare/stats/noise.ts
var MODEL_RUNS = 6;
var ASSUMED_SPREAD = 0.08;
var LEAST_SAMPLES = 20;
function fitNoise(rows, design) {
  const { baseRuns, newRuns, sampleMs } = design;
  const freedom = baseRuns + newRuns - 2;
  const bias = (1 - 2 / (9 * freedom)) ** 3;
  const spreads = rows.filter((row2) => freedom > 0 && mean(row2) >= LEAST_SAMPLES * sampleMs).map((row2) => {
    const [base, next] = sidesOf(row2, design);
    return ((squares(base) + squares(next)) / freedom / bias - sampleMs * mean(row2)) / mean(row2) ** 2;
  });
  const spread2 = spreads.length > 0 ? Math.max(0, median(spreads)) : ASSUMED_SPREAD ** 2;
  return (ms) => sampleMs * Math.max(ms, sampleMs) + spread2 * ms * ms;
}
function difference(row2, isNew, noise) {
  let baseRuns = 0, baseSum = 0, baseSquares = 0, newSum = 0, newSquares = 0;
  for (let run = 0; run < row2.length; run++) {
    const ms = row2[run];
    if (isNew[run]) {
      newSum += ms;
      newSquares += ms * ms;
    } else {
      baseRuns++;
      baseSum += ms;
      baseSquares += ms * ms;
    }
  }
  const newRuns = row2.length - baseRuns;
  const variance = varianceOfMean(baseRuns, baseSum, baseSquares, noise) + varianceOfMean(newRuns, newSum, newSquares, noise);
  return { deltaMs: newSum / newRuns - baseSum / baseRuns, errorMs: Math.sqrt(variance) };
}
function varianceOfMean(runs, sum2, squares2, noise) {
  const own = squares2 - sum2 * sum2 / runs;
  const moderated = (own + MODEL_RUNS * noise(sum2 / runs)) / (runs - 1 + MODEL_RUNS);
  return Math.max(moderated, runs > 1 ? own / (runs - 1) : 0) / runs;
}
var freedomOf = ({ baseRuns, newRuns }) => baseRuns + newRuns - 2 + MODEL_RUNS;

// symbolicator/compare/stats/speed.ts
var LEAST_SAMPLES2 = 3;
var ENOUGH_SAMPLES = 100;
function isWitness(row2, design) {
  return sidesOf(row2, design).every((side) => mean(side) >= LEAST_SAMPLES2 * design.sampleMs);
}
function sayOf(witnesses, { sampleMs }) {
  return sum(witnesses.map((row2) => 1 / (sampleMs / mean(row2) + 1 / ENOUGH_SAMPLES)));
}
function slowness(witnesses, totals, design) {
  const means = witnesses.map(mean);
  const weights = witnesses.map((row2) => sayOf([row2], design));
  const ratios = totals.map((total, run) => {
    const ofRun = witnesses.map((row2, index) => row2[run] / means[index]);
    return witnesses.length > 0 && weightedMedian(ofRun, weights) || total * totals.length / sum(totals);
  });
  const base = mean(sidesOf(ratios, design)[0]);
  return ratios.map((ratio) => ratio / base);
}
var scaled = (row2, slow) => row2.map((ms, run) => ms / slow[run]);

// symbolicator/compare/stats/student.ts
function criticalT(chance, freedom) {
  let [low, high] = [0, Math.PI / 2];
  const whole = Math.max(1, Math.floor(freedom));
  for (let step = 0; step < 40; step++) {
    const angle = (low + high) / 2;
    if (1 - chanceWithin(angle, whole) > chance) low = angle;
    else high = angle;
  }
  return Math.sqrt(whole) * Math.tan(high);
}
function chanceWithin(angle, freedom) {
  const isOdd = freedom % 2 === 1;
  const cos = Math.cos(angle);
  let series = 0;
  for (let power2 = +isOdd, term = isOdd ? cos : 1; power2 <= freedom - 2; power2 += 2) {
    series += term;
    term *= cos * cos * (power2 + 1) / (power2 + 2);
  }
  return isOdd ? (angle + Math.sin(angle) * series) * 2 / Math.PI : Math.sin(angle) * series;
}

// symbolicator/compare/functions.ts
var MAX_UNCHANGED = 20;
var MAX_EXPLAINED = 20;
function listFunctions(table, rows, evidence, moves) {
  const { slow, noise, leastMs } = evidence;
  const funcs = [...rows.keys()];
  const holds = new Map(evidence.indexes.map((index, place) => [funcs[index], evidence.tested[place].holds]));
  const isNew = slow.map((_, run) => run >= table.baseRuns);
  const hasIntervals = Math.min(table.baseRuns, table.newRuns) > 1;
  const bar = hasIntervals ? criticalT(0.05, freedomOf(table)) : 1.5;
  const listed = [.../* @__PURE__ */ new Set([...holds.keys(), ...moves.keys()])].flatMap((func) => {
    const move = moves.get(func);
    const isMoved = move && !holds.get(func);
    const own = (isMoved ? table.rows : rows).get(func);
    if (!own) return [];
    const row2 = scaled(own, slow);
    const { deltaMs, errorMs } = difference(row2, isNew, noise);
    let verdict = isMoved ? "moved" : "unchanged";
    if (holds.get(func)) verdict = deltaMs > 0 ? "slower" : "faster";
    else if (!isMoved && Math.abs(deltaMs) >= Math.max(leastMs, bar * errorMs)) verdict = "candidate";
    const change2 = {
      name: nameOf(table, func),
      library: table.functions[func].library,
      verdict,
      ...move && { move },
      ...measuredChange(row2, table, hasIntervals ? bar * errorMs : void 0)
    };
    return [{ func, change: change2 }];
  });
  listed.sort((a, b) => Math.abs(b.change.deltaMs) - Math.abs(a.change.deltaMs) || a.func - b.func);
  const explained2 = listed.filter(
    ({ change: change2 }) => change2.verdict !== "unchanged" && change2.verdict !== "moved"
  );
  const roots = explained2.length > 0 ? jointTree(table, "callers", slow) : [];
  for (const { func, change: change2 } of explained2.slice(0, MAX_EXPLAINED)) {
    const root = roots.find((node) => node.func === func);
    change2.callers = root ? explainCallers(table, root) : [];
    change2.lines = explainLines(table, slow, func, change2.deltaMs);
  }
  let unchanged = 0;
  return listed.map(({ change: change2 }) => change2).filter(({ verdict }) => verdict !== "unchanged" || unchanged++ < MAX_UNCHANGED);
}

// symbolicator/compare/inlining.ts
function undoInlining(table, slow, leastMs) {
  const rows = new Map(table.rows);
  const inlinings = /* @__PURE__ */ new Map();
  const inlinedRows = rowsOf2(table, "inlinedMs");
  const meansOf = (row2 = table.totals.map(() => 0)) => sidesOf(scaled(row2, slow), table).map(mean);
  const deltaOf = (row2) => meansOf(row2).reduce((base, next) => next - base);
  const large = [...table.rows].filter(([, row2]) => Math.max(...meansOf(row2)) >= leastMs);
  const hostsOf = timeByHost(table, new Set(large.map(([func]) => func)));
  for (const [func, row2] of large.sort(([, a], [, b]) => Math.abs(deltaOf(b)) - Math.abs(deltaOf(a)))) {
    const [self2, delta] = [meansOf(row2), deltaOf(row2)];
    const [before, after] = meansOf(inlinedRows.get(func)).map((ms, side) => ms / self2[side]);
    const flipped = Math.min(...self2) >= leastMs && Math.abs(after - before) > 0.8;
    const hosts = [...hostsOf.get(func) ?? []].filter(([, via]) => flipped || meansOf(via)[delta > 0 ? 0 : 1] === 0).sort(([, a], [, b]) => sum(b) - sum(a));
    if (hosts.length === 0) continue;
    const moved = sum(hosts.map(([, via]) => deltaOf(via))) / delta;
    const limit = (ms, via) => Math.sign(ms) * Math.min(Math.abs(ms), 2 * Math.abs(deltaOf(via)));
    const taken = -sum(hosts.map(([host, via]) => limit(deltaOf(rows.get(host)), via))) / delta;
    const shifted2 = Math.abs(delta) >= leastMs && moved >= 0.5 && taken >= moved / 2;
    if (!shifted2 && !flipped) continue;
    inlinings.set(func, {
      how: (flipped ? after > before : delta < 0) ? "inlined" : "outlined",
      host: hosts[0][0]
    });
    if (!shifted2) continue;
    for (const [host, via] of hosts) {
      const ofHost = via.map((ms, run) => (rows.get(host)?.[run] ?? 0) + ms);
      rows.set(host, ofHost);
      const left = via.map((ms, run) => Math.max(0, rows.get(func)[run] - ms));
      rows.set(func, left);
    }
  }
  return { rows, inlinings };
}
function timeByHost({ runs, numbers, seen }, funcs) {
  const hostsOf = new Map([...funcs].map((func) => [func, /* @__PURE__ */ new Map()]));
  runs.forEach(({ callers: { parent, func, ms } }, run) => {
    const seeker = new Int32Array(parent.length).fill(NONE);
    for (let node = 0; node < parent.length; node++) {
      const number = numbers[run][func[node]];
      if (parent[node] === NONE) seeker[node] = number;
      else if (seen[0][number] !== seen[1][number]) seeker[node] = seeker[parent[node]];
      else {
        const hosts = hostsOf.get(seeker[parent[node]]);
        if (!hosts) continue;
        if (!hosts.has(number)) hosts.set(number, new Array(runs.length).fill(0));
        hosts.get(number)[run] += ms[node];
      }
    }
  });
  return hostsOf;
}

// symbolicator/compare/renames.ts
var LEAST_OVERLAP = 0.5;
var MAX_GROWTH = { any: 2, alike: 10 };
var MAX_FUNCTIONS2 = 300;
function findRenames(table, slow, leastMs) {
  const places = placesOfStrangers(table, jointTree(table, "callers", slow));
  const strangers = [...places].map(([func, own]) => ({ func, places: own, ms: sum([...own.values()]) })).filter(({ func, ms }) => ms >= leastMs && table.functions[func].name).sort((a, b) => b.ms - a.ms).slice(0, MAX_FUNCTIONS2).map((each) => ({ ...each, words: wordsOf(table.functions[each.func].name) }));
  const [gone, come] = table.seen.map((seen) => strangers.filter(({ func }) => seen[func]));
  const pairs = gone.flatMap((old) => come.map((next) => ({ old, next, distance: distance(old, next) })));
  const newOfOld = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  for (const { old, next } of pairs.filter((pair) => pair.distance < Infinity).sort((a, b) => a.distance - b.distance)) {
    if (newOfOld.has(old.func) || taken.has(next.func)) continue;
    newOfOld.set(old.func, next.func);
    taken.add(next.func);
  }
  return newOfOld;
}
function placesOfStrangers({ seen }, roots) {
  const all = /* @__PURE__ */ new Map();
  const isShared = (func) => seen[0][func] === seen[1][func];
  const timeOf = ({ baseMs, newMs }) => baseMs + newMs;
  const visit = (node, below2) => {
    const path7 = [...below2, node.func];
    const ms = timeOf(node) - sum(node.children.map(timeOf));
    path7.forEach((func, depth) => {
      if (isShared(func) || ms <= 0) return;
      const callee = depth === 0 ? "self" : path7.slice(0, depth).findLast(isShared);
      const place = `${callee} ${path7.slice(depth).find(isShared)}`;
      const own = all.get(func) ?? /* @__PURE__ */ new Map();
      all.set(func, own.set(place, (own.get(place) ?? 0) + ms));
    });
    for (const child of node.children) visit(child, path7);
  };
  for (const root of roots) visit(root, []);
  return all;
}
function distance(old, next) {
  const overlap = sum(
    [...old.places].map(([place, ms]) => Math.min(ms / old.ms, (next.places.get(place) ?? 0) / next.ms))
  );
  const shared = [...old.words].filter((word) => next.words.has(word)).length;
  const likeness = shared / Math.max(old.words.size, next.words.size, 1);
  const growth = Math.abs(Math.log(next.ms / old.ms));
  const fits = overlap >= LEAST_OVERLAP && growth <= Math.log(MAX_GROWTH[likeness >= 0.5 ? "alike" : "any"]);
  return fits ? growth - overlap - likeness : Infinity;
}
function wordsOf(name) {
  return new Set(name.match(/[A-Z]*[a-z]+|[A-Z]+|\d+/g)?.map((word) => word.toLowerCase()));
}

// symbolicator/compare/spoilers.ts
var LEAST_SHARE5 = 0.01;
var LEAST_SAMPLES3 = 20;
function findSpoiler(runs) {
  for (const { label, costs, findings } of runs) {
    const error = findings.find(({ severity }) => severity === "error");
    if (error || !costs) return `${label} can't be compared. ${(error ?? findings[0])?.message ?? ""}`.trim();
    if (costs.fault) return `${label} ${costs.fault}`;
  }
  const [first] = runs;
  const other = runs.find(({ costs }) => costs.measure !== first.costs.measure);
  if (other) {
    return `${first.label} measures ${first.costs.measure}, but ${other.label} measures ${other.costs.measure}. Record both sides in the same way.`;
  }
  return findUnevenSymbols(runs);
}
function findUnevenSymbols(runs) {
  const all = runs.map(({ label, costs }) => ({ label, ...symbolsOf(costs) }));
  const rich = all.find(({ total }) => total.nameless < total.named);
  const bare = all.find(({ total, leastMs }) => total.named < leastMs && total.named <= total.nameless);
  if (bare && rich)
    return `${bare.label} has no symbols, but ${rich.label} has. Give --symbols for both builds.`;
  for (const library2 of new Set(all.flatMap(({ libraries }) => [...libraries.keys()]))) {
    const known = all.flatMap(({ label, libraries, leastMs }) => {
      const own = libraries.get(library2);
      const ms = own ? own.named + own.nameless : 0;
      return own && library2 && ms >= leastMs ? [{ label, named: own.named / ms, located: own.located / ms }] : [];
    });
    for (const [kind, words] of [
      ["named", "symbols"],
      ["located", "debug information"]
    ]) {
      const [has, lacks] = [known.find((run) => run[kind] > 0.8), known.find((run) => run[kind] < 0.2)];
      if (has && lacks && (kind === "named" || lacks.located === 0)) {
        return `${lacks.label} lacks the ${words} of ${library2}, but ${has.label} does not. Give --symbols for both builds.`;
      }
    }
  }
  return void 0;
}
function symbolsOf(costs) {
  const { functions, selfMs, lines, sampleMs } = costs;
  const libraries = /* @__PURE__ */ new Map();
  const total = { named: 0, nameless: 0, located: 0 };
  const add = (func, kind, ms) => {
    const { library: library2 } = functions[func];
    if (!libraries.has(library2)) libraries.set(library2, { named: 0, nameless: 0, located: 0 });
    libraries.get(library2)[kind] += ms;
    total[kind] += ms;
  };
  selfMs.forEach((ms, func) => add(func, functions[func].name ? "named" : "nameless", ms));
  for (const { func, ms } of lines) add(func, "located", ms);
  return { libraries, total, leastMs: Math.max(sum([...selfMs]) * LEAST_SHARE5, sampleMs * LEAST_SAMPLES3) };
}

// symbolicator/compare/stats/family.ts
var ERROR_RATE = 0.04;
var MAX_DEALS = 1e3;
function boundT(functions, design) {
  return criticalT(ERROR_RATE / Math.max(1, functions), freedomOf(design));
}
function testFamily(rows, design, noise, leastMs) {
  const strength = ({ deltaMs, errorMs }) => Math.abs(deltaMs) >= leastMs ? Math.abs(deltaMs) / errorMs : 0;
  const deals = dealRuns(design);
  const tested = rows.map((row2) => ({ ...difference(row2, deals[0], noise), holds: false }));
  if (Math.min(design.baseRuns, design.newRuns) < 2) return { tested, critical: boundT(rows.length, design) };
  const rank = Math.floor(deals.length * ERROR_RATE);
  const byChance = rank > 0 ? rows.map((row2) => deals.map((deal) => strength(difference(row2, deal, noise)))) : [];
  for (; ; ) {
    const open = rows.map((_, index) => index).filter((index) => !tested[index].holds);
    let critical = boundT(open.length, design);
    if (rank > 0) {
      const largest2 = deals.map(
        (_, deal) => open.reduce((most, row2) => Math.max(most, byChance[row2][deal]), 0)
      );
      critical = Math.max(largest2.sort((a, b) => b - a)[rank], boundT(1, design));
    }
    const convicted = open.filter((index) => strength(tested[index]) > critical);
    if (convicted.length === 0) return { tested, critical };
    for (const index of convicted) tested[index].holds = true;
  }
}
function dealRuns({ baseRuns, newRuns }) {
  const truth = Array.from({ length: baseRuns + newRuns }, (_, run) => run >= baseRuns);
  let ways = 1;
  for (let run = 1; run <= newRuns; run++) ways *= (baseRuns + run) / run;
  if (ways > MAX_DEALS) {
    const random = seededRandom(20260101);
    return [truth, ...Array.from({ length: MAX_DEALS - 1 }, () => shuffled(truth, random))];
  }
  const deal = (base, next) => base + next === 0 ? [[]] : [
    ...base > 0 ? deal(base - 1, next).map((rest) => [false, ...rest]) : [],
    ...next > 0 ? deal(base, next - 1).map((rest) => [true, ...rest]) : []
  ];
  return deal(baseRuns, newRuns);
}

// symbolicator/compare/stats/evidence.ts
var DOMINANT_SHARE = 0.25;
var FIRM_SAY = 2 * ENOUGH_SAMPLES;
function weighEvidence(rows, totals, design) {
  const leastMs = mean(sidesOf(totals, design)[0]) * LEAST_CHANGE;
  const testAgainst = (reference2) => {
    const slow = slowness(reference2, totals, design);
    const indexes = [...rows.keys()].filter(
      (index) => rows[index].some((ms, run) => ms >= leastMs * slow[run])
    );
    const family = indexes.map((index) => scaled(rows[index], slow));
    const noise = fitNoise(family, design);
    return { ...testFamily(family, design, noise, leastMs), indexes, slow, noise, leastMs };
  };
  const changedIn = ({ indexes, tested }) => indexes.filter((_, place) => tested[place].holds).map((index) => rows[index]);
  const all = rows.filter((row2) => isWitness(row2, design));
  const suspect = dominantSuspect(all, totals, design);
  const rest = all.filter((row2) => row2 !== suspect);
  const trial = suspect && testAgainst(rest);
  const [witnesses, first] = trial && changedIn(trial).includes(suspect) ? [rest, trial] : [all, testAgainst(all)];
  const changed = changedIn(first);
  if (changed.length === 0) return first;
  const steady = witnesses.filter((row2) => !changed.includes(row2));
  const others = witnesses.filter((row2) => changed.includes(row2));
  const drift = (group) => Math.abs(logRatio(slowness(group, totals, design), design));
  const swaps = others.length >= steady.length && others.length > 0 && drift(others) < drift(steady);
  const reference = swaps ? others : steady;
  const evidence = testAgainst(reference);
  if (differs(evidence.slow, design)) {
    const still = Math.abs(logRatio(evidence.slow, design)) * (sayOf(reference, design) < FIRM_SAY ? 2 : 1 / 4);
    evidence.tested.forEach((tested, place) => {
      tested.holds &&= Math.abs(logRatio(rows[evidence.indexes[place]], design)) > still;
    });
  }
  return evidence;
}
function dominantSuspect(witnesses, totals, design) {
  const [largest2, ...rest] = witnesses.toSorted((a, b) => mean(b) - mean(a));
  if (rest.length === 0 || sayOf([largest2], design) < sayOf(witnesses, design) * DOMINANT_SHARE)
    return void 0;
  const slow = slowness(rest, totals, design);
  const driftsMore = Math.abs(logRatio(largest2, design)) > Math.abs(logRatio(slow, design));
  return driftsMore && differs(largest2, design) && !differs(slow, design) ? largest2 : void 0;
}
function logRatio(row2, design) {
  const [base, next] = sidesOf(row2, design).map(mean);
  return Math.log(next / base);
}
function marginOf(row2, design) {
  const sides = sidesOf(row2, design);
  if (sides.some(({ length }) => length < 2)) return void 0;
  const [base, next] = sides.map((side) => squares(side) / (side.length - 1) / side.length);
  const freedom = (base + next) ** 2 / (base ** 2 / (design.baseRuns - 1) + next ** 2 / (design.newRuns - 1));
  return base + next > 0 ? criticalT(0.05, freedom) * Math.sqrt(base + next) : 0;
}
function differs(row2, design) {
  const [base, next] = sidesOf(row2, design).map(mean);
  return Math.abs(next - base) > (marginOf(row2, design) ?? Infinity);
}

// symbolicator/compare/stats/power.ts
var POWER_MARGIN = 0.84;
var FEWEST_RUNS = 4;
var MOST_RUNS = 100;
function typicalMs(rows, { indexes, slow, leastMs }, design) {
  const sizes = indexes.map((index) => mean(sidesOf(scaled(rows[index], slow), design)[0]));
  return median(sizes.filter((ms) => ms >= leastMs)) ?? leastMs;
}
function detectableMs(baseMs, { noise, critical, leastMs }, design) {
  let deltaMs = 0;
  for (let step = 0; step < 4; step++) {
    const errorMs = Math.sqrt(noise(baseMs) / design.baseRuns + noise(baseMs + deltaMs) / design.newRuns);
    deltaMs = Math.max((critical + POWER_MARGIN) * errorMs, leastMs + POWER_MARGIN * errorMs);
  }
  return deltaMs;
}
function runsToSettle(deltaMs, variance, functions, design) {
  let runs = Math.max(FEWEST_RUNS, Math.min(design.baseRuns, design.newRuns) + 1);
  const needed = () => boundT(functions, { ...design, baseRuns: runs, newRuns: runs }) + POWER_MARGIN;
  while (runs < MOST_RUNS && Math.abs(deltaMs) / Math.sqrt(variance / runs) < needed()) runs++;
  return runs;
}

// symbolicator/interface/milliseconds.ts
function formatMs(ms) {
  const size = Math.abs(ms);
  return `${ms.toFixed(size >= 100 || size === 0 ? 0 : size >= 1 ? 1 : 2)} ms`;
}
function formatChange(ms) {
  return `${ms > 0 ? "+" : ""}${formatMs(ms)}`;
}

// symbolicator/compare/verdict.ts
var LARGE_SHARE = 0.1;
function giveVerdict(findings) {
  const { functions, total, evenMs, detectableMs: detectableMs2, runsNeeded, evenHolds, lacksSymbols } = findings;
  const say = (verdict, ...sentences) => ({
    verdict,
    summary: sentences.filter(Boolean).join(" ")
  });
  const share2 = (ms) => `${(Math.abs(ms) / total.baseMs * 100).toFixed(1)}% of the total`;
  const isEven = Math.abs(evenMs) >= total.baseMs * (evenHolds ? LEAST_CHANGE : LARGE_SHARE);
  const even = `${formatChange(evenMs)} (${share2(evenMs)}) is spread evenly, which can't be told from another machine.`;
  const describe3 = (each) => `${each.name} is ${formatMs(Math.abs(each.deltaMs))} ${each.verdict} (${formatMs(each.baseMs)} to ${formatMs(each.newMs)}, ${share2(each.deltaMs)}).`;
  const [slower, faster, candidates] = ["slower", "faster", "candidate"].map(
    (verdict) => functions.filter((each) => each.verdict === verdict)
  );
  const changed = [...slower, ...faster];
  if (changed.length > 0) {
    const net = sum(changed.map(({ deltaMs }) => deltaMs));
    const margin = Math.hypot(...changed.map(({ deltaMs, intervalMs }) => intervalMs[1] - deltaMs));
    if (slower.length > 0 && faster.length > 0 && Math.abs(net) < Math.max(margin, total.baseMs * LEAST_CHANGE)) {
      return say("inconclusive", describe3(slower[0]), describe3(faster[0]), "The changes cancel out.");
    }
    const [verdict, [culprit]] = net > 0 ? ["slower", slower] : ["faster", faster];
    const more = changed.length > 1 && `${changed.length} functions changed, by ${formatChange(net)} in all.`;
    return say(verdict, describe3(culprit), more, isEven && evenHolds && `Another ${even}`);
  }
  const [suspect] = candidates;
  const candidate = suspect && `The largest candidate is ${suspect.name} (${formatChange(suspect.deltaMs)}).`;
  const record = runsNeeded !== void 0 && `Record ${runsNeeded} runs a side to tell.`;
  if (lacksSymbols)
    return say("inconclusive", "Much of the code has no names. Give --symbols for both builds.");
  if (!total.intervalMs) {
    return say(
      "inconclusive",
      "With one run on a side, a change can't be told from noise.",
      candidate,
      record
    );
  }
  if (isEven) return say("inconclusive", `No function stands out. A change of ${even}`, candidate);
  if (suspect && Math.abs(suspect.deltaMs) >= detectableMs2) {
    return say("inconclusive", "No change is certain.", candidate, record);
  }
  const limit = `${formatMs(detectableMs2)} (${share2(detectableMs2)})`;
  return detectableMs2 > total.baseMs * LARGE_SHARE ? say(
    "inconclusive",
    `The runs are too short or too noisy to show a change below ${limit}.`,
    "Record more runs, or longer ones."
  ) : say(
    "unchanged",
    `No function is slower or faster. These runs would show a change from about ${limit}.`
  );
}

// symbolicator/compare/compare.ts
var LEAST_SAMPLES_TO_MISS = 12;
var USUAL_CHANGE = 0.03;
function compareRuns(name, baseRuns, newRuns) {
  const [base, next] = [baseRuns, newRuns].map(withoutCopies);
  const runs = { base: base.map(({ label }) => label), new: next.map(({ label }) => label) };
  const spoiler = findSpoiler([...base, ...next]);
  if (spoiler) return { name, verdict: "inconclusive", summary: spoiler, runs, functions: [] };
  const costsOf = (side) => side.map((run) => run.costs);
  const { table, rows, moves } = undoMoves(joinRuns(costsOf(base), costsOf(next)));
  const evidence = weighEvidence([...rows.values()], table.totals, table);
  const functions = listFunctions(table, rows, evidence, moves);
  const total = measuredChange(table.totals, table, marginOf(table.totals, table));
  const typical = typicalMs([...rows.values()], evidence, table);
  const suspect = functions.find(({ verdict: verdict2 }) => verdict2 === "candidate") ?? (total.intervalMs ? void 0 : { baseMs: typical, newMs: typical + total.baseMs * USUAL_CHANGE });
  const figures = {
    functions,
    total,
    evenMs: round(total.baseMs * (mean(sidesOf(evidence.slow, table)[1]) - 1)),
    detectableMs: round(detectableMs(typical, evidence, table)),
    ...suspect && { runsNeeded: runsFor(suspect, evidence, table) }
  };
  const lacksSymbols = [...base, ...next].some(
    ({ findings }) => findings.some(({ code }) => code === "symbols-missing")
  );
  const { verdict, summary } = giveVerdict({
    ...figures,
    lacksSymbols,
    evenHolds: differs(evidence.slow, table)
  });
  const copies = baseRuns.length + newRuns.length - table.runs.length;
  const note = copies > 0 ? ` ${copies} of the files only repeat another, and were left out.` : "";
  return {
    name,
    verdict,
    summary: summary + note,
    runs,
    ...figures,
    flame: differentialFlame(table, evidence.slow)
  };
}
function withoutCopies(runs) {
  const keys = runs.map(
    ({ costs }, index) => costs ? `${costs.startTime} ${costs.selfMs.toSorted().join()}` : index
  );
  return runs.filter((_, index) => keys.indexOf(keys[index]) === index);
}
function undoMoves(joined2) {
  const speedOf = (table2) => slowness(
    [...table2.rows.values()].filter((row2) => isWitness(row2, table2)),
    table2.totals,
    table2
  );
  const leastMs = Math.max(
    mean(sidesOf(joined2.totals, joined2)[0]) * LEAST_CHANGE / 2,
    joined2.sampleMs * LEAST_SAMPLES_TO_MISS / Math.min(joined2.baseRuns, joined2.newRuns)
  );
  const renames = findRenames(joined2, speedOf(joined2), leastMs);
  const table = renamed(joined2, renames);
  const { rows, inlinings } = undoInlining(table, speedOf(table), leastMs);
  const moves = /* @__PURE__ */ new Map();
  for (const [func, { how, host }] of inlinings) moves.set(func, { how, other: nameOf(table, host) });
  for (const [old, func] of renames) moves.set(func, { how: "renamed", other: nameOf(table, old) });
  return { table, rows, moves };
}
function runsFor(suspect, { noise, indexes }, table) {
  const { baseMs, newMs, baseRunsMs = [], newRunsMs = [] } = suspect;
  const varianceOf = (ms, runs) => Math.max(noise(ms), runs.length > 1 ? squares(runs) / (runs.length - 1) : 0);
  const variance = varianceOf(baseMs, baseRunsMs) + varianceOf(newMs, newRunsMs);
  return runsToSettle(newMs - baseMs, variance, indexes.length, table);
}

// symbolicator/interface/symbolicator.ts
var INTERFACE_VERSION = 2;

// symbolicator/main.ts
if (require.main === module) void main(process.argv.slice(2)).then((code) => process.exitCode = code);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  FORMATS,
  INTERFACE_VERSION,
  askAbout,
  cacheLookUps,
  compareRuns,
  identify,
  joinSymbols,
  lookUpOnServer,
  processProfile,
  recognises
});
/*! Bundled license information:

long/umd/index.js:
  (**
   * @license
   * Copyright 2009 The Closure Library Authors
   * Copyright 2020 Daniel Wirtz / The long.js Authors.
   *
   * Licensed under the Apache License, Version 2.0 (the "License");
   * you may not use this file except in compliance with the License.
   * You may obtain a copy of the License at
   *
   *     http://www.apache.org/licenses/LICENSE-2.0
   *
   * Unless required by applicable law or agreed to in writing, software
   * distributed under the License is distributed on an "AS IS" BASIS,
   * WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
   * See the License for the specific language governing permissions and
   * limitations under the License.
   *
   * SPDX-License-Identifier: Apache-2.0
   *)
*/
