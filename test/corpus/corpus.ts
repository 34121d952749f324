import path from 'node:path';
import { ROOT } from '../support/cli';

/** The reference material. It is no part of the project, so `npm test` leaves out the checks that need it. */
export const SHARED = path.resolve(process.env.PROFSYM_SHARED ?? path.join(ROOT, '../shared'));
export const CORPUS = path.join(SHARED, 'corpus');
