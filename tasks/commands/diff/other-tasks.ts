// On Taskcluster, a side may be another task's artifacts.
import path from 'node:path';
import { type Context, isBelow, realPath } from '../../../base';
import { type Fetched, fetchTaskProfiles } from '../../ci/task-files';
import { SIDES, type Sides } from './pair';

export interface LocalSides extends Sides<string[]> {
  /** Undefined for a file that was here already, and will stay. */
  taskOf(file: string): Fetched['task'];
}

export async function fetchSides(
  given: Sides<string[]>,
  tempDir: string,
  context: Context,
): Promise<LocalSides> {
  const paths: Sides<string[]> = { base: [], new: [] };
  const tasks: Fetched['task'][] = [];
  for (const side of SIDES) {
    for (const [index, source] of given[side].entries()) {
      const fetched = await fetchTaskProfiles(source, path.join(tempDir, `${side}-${index + 1}`), context);
      paths[side].push(fetched.path);
      tasks.push(fetched.task);
    }
  }
  const taskOf = (file: string): Fetched['task'] =>
    tasks.find((task) => task && isBelow(realPath(file), realPath(task.dir)));
  return { ...paths, taskOf };
}
