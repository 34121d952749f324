/** Where `--keep-binaries` stores binaries, in the results folder, as NAME/ID/NAME. */
export const BINARIES_FOLDER = 'profsym-binaries';
