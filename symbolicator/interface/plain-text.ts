/**
 * Makes one line of untrusted text safe to print: it can't move a terminal's cursor, start a new line,
 * or be taken for a command or a test result by GitHub, Azure or Treeherder.
 */
export function plainText(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escape)
    .replace(/^(\s*):(?=:)/, '$1: ')
    .replace(/##(?=\[|vso\[)/g, '## ')
    .replace(/TEST-UNEXPECTED-/g, 'TEST_UNEXPECTED_')
    .replace(/(PERFHERDER_DATA|TinderboxPrint):/g, '$1_:');
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
