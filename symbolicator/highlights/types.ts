/** A small picture of where a profile's time goes, for the HTML report. */
export interface Highlights {
  hottest: { name: string; share: number }[];
}
