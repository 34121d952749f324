#!/usr/bin/env node
// This is dist/cli.js. Loading the commands leaves a core idle, so a run's first threads start before that.
import { startSpareWorkers } from '../../pipeline/start-worker';
import { requireCompiled } from '../../tools/bytecode';
import { packageFile } from '../../tools/package-files';
import type * as Commands from './main';

const spareWorkers = process.argv[2] === 'run' ? startSpareWorkers() : [];
const { main } = requireCompiled(packageFile('commands.js')) as typeof Commands;

// All output is flushed by then. Leaving at once spares Node from taking its heap apart.
process.once('beforeExit', () => process.exit());
void main(spareWorkers);
