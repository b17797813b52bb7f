import type { Findings } from '../reading/findings';
import type { Row } from '../reading/grid';
import type { Layout } from '../reading/layout';
import { followedBy, loneText, sectionOf, textsInMatches, type Section } from '../reading/sections';
import { mentions, WORDS } from '../reading/words';

/** Follows the lines such as `2nd round, 13/10/2026` that stand between the matches. */
export class SectionLines {
  current: Section | undefined;
  private readonly hasRounds: boolean;
  /** Below the title of a table, which is often pasted under the results. */
  private isInStandings = false;
  private texts: Set<string> | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly findings: Findings,
  ) {
    this.hasRounds = layout.roles.includes('round');
    const title = layout.titles.at(-1);
    const above = title && sectionOf(title);
    // A title's date or number may be anything, unless such lines go on below.
    if (above && layout.rows.some((row) => sectionOf(row))) {
      this.current = this.hasRounds ? { round: above.round } : above;
    }
  }

  /** Whether the row is such a line, or a note, and no match. */
  takes(row: Row): boolean {
    const text = loneText(row);
    const section = sectionOf(row);
    if (text !== undefined) {
      this.isInStandings = !section?.round && mentions(text, WORDS.standings);
    }
    if (this.isInStandings) {
      this.findings.noticeRow('exchange.notices.standings', row.number, row.sheet);
      return true;
    }
    if (text === undefined) return false;
    if (section) this.current = followedBy(this.current, section);
    if (section || this.hasRounds) return section !== undefined;

    // With no round beside it, a name alone is a bye only if it also plays.
    this.texts ??= textsInMatches(this.layout.rows);
    if (this.texts.has(text)) return false;
    this.findings.noticeRow('exchange.notices.skipped', row.number, row.sheet);
    return true;
  }
}
