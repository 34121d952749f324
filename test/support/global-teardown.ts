import { rmSync } from 'node:fs';

export default function tearDown() {
  rmSync(process.env.PROFSYM_HOME, { recursive: true, force: true });
}
