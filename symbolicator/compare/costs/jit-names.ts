// A JIT names each piece of code that it makes, and samply puts a script frame above it:
//
//   the code                           the frame above it
//   JS:*hash /job/app.js:2:14          hash /job/app.js:2:14      V8; ~ ^ + and * are its tiers
//   JS:hash-12-liftoff                 hash (WASM:12)             V8's WebAssembly, which has two tiers
//   py::hash:/job/app.py               hash:/job/app.py           Python
//
// A function's tier changes from run to run, its folder from job to job, and its line with any edit above it.

export interface ScriptFunction {
  name: string;
  file: string;
}

const V8_TAG = /^(?:JS|Script|Eval|Function|LazyCompile):(?!:)(?:[*+]'?|[~^])?/;
const PYTHON_TAG = /^py::/;
/** A file follows, such as `<frozen os>`. pybind11's C++ has the same tag, and none. */
const PYTHON_NAME = /^([^:\s]+):(?=[/<]|.*\.py$)/;
const POSITION = /:(\d+(?::\d+)?)$/;
/** A name and a path may both hold spaces. */
const BEFORE_PATH = / (?=\/|[a-z]+:)/i;
const WASM_INDEX = /-\d+-(?:liftoff|turbofan)$| \(WASM:\d+\)$/;

/** The function whose code has this name, if that is a JIT's. */
export function functionOfCode(name: string): ScriptFunction | undefined {
  if (V8_TAG.test(name)) return ofV8(name.replace(V8_TAG, ''));
  return PYTHON_TAG.test(name) ? ofPython(name.replace(PYTHON_TAG, '')) : undefined;
}

/** The same for the frame above the code. */
export function functionOfScriptFrame(name: string): ScriptFunction | undefined {
  return ofV8(name) ?? ofPython(name);
}

function ofV8(text: string): ScriptFunction | undefined {
  if (WASM_INDEX.test(text)) return { name: text.replace(WASM_INDEX, ''), file: 'WebAssembly' };
  const position = POSITION.exec(text);
  if (!position) return undefined;
  const head = text.slice(0, position.index);
  const space = BEFORE_PATH.exec(head)?.index ?? head.lastIndexOf(' ');
  if (space < 0) return undefined;
  // Nothing else tells one file's nameless functions apart.
  return { name: head.slice(0, space) || `(anonymous at ${position[1]})`, file: head.slice(space + 1) };
}

function ofPython(text: string): ScriptFunction | undefined {
  const match = PYTHON_NAME.exec(text);
  return match ? { name: match[1], file: text.slice(match[0].length) } : undefined;
}
