import { readFileSync } from "node:fs";

export interface ReleasedLink {
  link: string;
  figures: Record<string, number[]>;
}

const links = JSON.parse(readFileSync(new URL("../released/links.json", import.meta.url), "utf8")) as ReleasedLink[];

/** The first released link that begins with `start`, with the figures that it must show. */
export function released(start: string): ReleasedLink {
  const found = links.find(({ link }) => link.startsWith(start));
  if (!found) throw new Error(`No released link begins with ${start}`);
  return found;
}
