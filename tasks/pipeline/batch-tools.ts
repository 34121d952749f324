import { type Context, once } from '../../base';
import type { Symbolicator } from '../../symbolicator';
import type { Report } from '../report/report';
import { type Backends, chooseBackends } from '../samply';
import { findEngine, getTool, loadSymbolicator, type Tool } from '../tools';
import type { BatchSettings } from './settings';

export interface BatchTools {
  symbolicatorPath: string;
  symbolicator(): Symbolicator;
  engine: {
    /** One that the user named takes every profile. One that is merely at hand takes those beyond us. */
    isNamed: boolean;
    /** Asked only when needed: a pinned engine may have to be fetched or built. */
    find(): Promise<Tool | undefined>;
  };
  /** `importer` is the path of the samply that imports captures. */
  samply(withImporter: boolean): Promise<{ backends: Backends; importer?: string }>;
  /** Each tool that was handed out. */
  used: Report['toolchain'];
}

export async function getBatchTools(options: BatchSettings['tools'], context: Context): Promise<BatchTools> {
  const used: Report['toolchain'] = {};
  const note = ({ name, path, ...report }: Tool, as = name): string => ((used[as] = report), path);

  const symbolicatorPath = note(await getTool('symbolicator', options, context));
  const find = once(async () => {
    const engine = await findEngine(options, context);
    if (engine) note(engine, 'engine');
    return engine;
  });
  if (options.engine) await find();

  return {
    symbolicatorPath,
    symbolicator: () => loadSymbolicator(symbolicatorPath),
    engine: { isNamed: Boolean(options.engine), find },
    async samply(withImporter) {
      // A slip in --samply should show in every run, not only in one that meets a capture.
      const given = withImporter || options.samply ? await getTool('samply', options, context) : undefined;
      const importer = withImporter && given ? note(given) : undefined;
      const backends = await chooseBackends(options, context, (tool) => {
        if (given && importer && tool.name === given.name && tool.path !== importer)
          note(given, 'samply-import');
        note(tool);
      });
      return { backends, importer };
    },
    used,
  };
}
