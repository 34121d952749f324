/** What GCC and LLVM add to the copies and parts that they make of a function. */
const CLONE =
  '(?:\\.(?:cold|localalias|abi0)(?:\\.\\d+)?|\\.(?:isra|constprop|part|lto_priv|llvm|__uniq|specialized|clone)\\.\\d+)+';
const ADDITIONS = [
  new RegExp(` \\[clone [^\\]]{1,80}\\]| \\(${CLONE}\\)|${CLONE}$`, 'g'),
  // Rust's hashes, in its two manglings.
  /::h[0-9a-f]{16}$|(?<=\w)\[[0-9a-f]{12,16}\]/g,
  // The number and address of a class that Java makes as it runs.
  /(?<=\$\$Lambda)(?:\$\d+)?[/.](?:0x[0-9a-f]+|\d+)|(?<=LambdaForm\$\w{1,20})[/.](?:0x[0-9a-f]+|\d+)/g,
  // A symbol's version.
  /@@?[A-Z]+_[\d.]+$/,
];
/** C++ templates can spell a name in megabytes. */
const LONGEST_NAME = 300;

/** A function's name, less all that another build of the same source may spell otherwise. */
export function plainName(name: string): string {
  const canHaveAdditions = /[.[@$]|::h/.test(name) && name.length < LONGEST_NAME * 20;
  const plain = canHaveAdditions
    ? ADDITIONS.reduce((text, each) => text.replace(each, ''), name) || name
    : name;
  if (plain.length <= LONGEST_NAME) return plain;
  // Only a comparison needs it, and every worker would load it.
  const { createHash } = process.getBuiltinModule('node:crypto');
  const digest = createHash('sha256').update(plain).digest('hex').slice(0, 8);
  return `${plain.slice(0, LONGEST_NAME - digest.length - 1)}…${digest}`;
}

/** The last part of a path or URL. The folders, the port and the query change from job to job. */
export function plainFile(file: string): string {
  return file
    .replace(/[?#].*/s, '')
    .split(/[/\\]/)
    .at(-1)!
    .slice(0, LONGEST_NAME);
}

/** A JIT's file is named for its process. */
export function plainLibrary(library: string): string {
  return plainFile(library).replace(/^(perf|jit|jitted)-[\d-]+(\.(?:map|dump|so))$/, '$1-PID$2');
}
