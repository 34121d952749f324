import type { Entry } from '../entry';
import { idInPath, stemOf } from '../names';
import type { Leads, Wanted } from './source';

type Listing = () => Promise<Entry[]>;

/** A store may hold thousands of builds of one library. A few explain a miss well enough. */
const MAX_NAMESAKES = 20;

/** The files of a folder or an archive, by id and by name. */
export class Catalog {
  /** Set if a part could not be listed. */
  trouble: Leads['trouble'];
  private readonly byId = new Map<string, Listing[]>();
  private readonly byStem = new Map<string, Listing[]>();

  /** A file at NAME/ID/ is taken at its word until it is wanted. Any other has its id read now. */
  async add(entry: Entry): Promise<void> {
    const claimed = idInPath(entry.name);
    const ids = claimed ? [claimed] : ((await entry.peek()) ?? (await idsOfWhole(entry)));
    this.addUnread(ids, entry.name, async () => [entry]);
  }

  /** For a NAME/ID folder, which need not be listed until it is wanted. */
  addUnread(ids: string[], name: string, listing: Listing): void {
    for (const id of ids) append(this.byId, id, listing);
    append(this.byStem, stemOf(name), listing);
  }

  async search({ id, debugName, name }: Wanted): Promise<Leads> {
    return {
      entries: await list(this.byId.get(id) ?? []),
      namesakes: () => this.named(debugName, name),
      trouble: this.trouble,
    };
  }

  named(...names: string[]): Promise<Entry[]> {
    const stems = [...new Set(names.map(stemOf))].filter(Boolean);
    return list(stems.flatMap((stem) => this.byStem.get(stem)?.slice(0, MAX_NAMESAKES) ?? []));
  }
}

async function idsOfWhole(entry: Entry): Promise<string[]> {
  return (await entry.inspect()).info?.builds.map((build) => build.breakpadId) ?? [];
}

function append(map: Map<string, Listing[]>, key: string, listing: Listing): void {
  if (!map.get(key)?.push(listing)) map.set(key, [listing]);
}

async function list(listings: Listing[]): Promise<Entry[]> {
  return (await Promise.all(listings.map((listing) => listing()))).flat();
}
