import { Refusal, type Message, type MessageParams, type RefusalData } from '#engine/refusal';

/** Enough to mend a file in one go, and few enough to read. */
const MOST_PROBLEMS = 10;
const MOST_ROWS_LISTED = 8;

/** What reading a file has to tell: problems, which stop the import, and notices, which do not. */
export class Findings {
  readonly problems: RefusalData[] = [];
  private readonly remarks: Message[] = [];
  private readonly rowsByNotice = new Map<MessageKey, number[]>();

  get notices(): Message[] {
    const aboutRows = [...this.rowsByNotice].map(([key, rows]) => {
      const listed = rows.slice(0, MOST_ROWS_LISTED).join(', ');
      const params = {
        count: rows.length,
        rows: rows.length > MOST_ROWS_LISTED ? `${listed}…` : listed,
      };
      return { key, params };
    });
    return [...this.remarks, ...aboutRows];
  }

  notice(key: MessageKey, params: MessageParams = {}): void {
    this.remarks.push({ key, params });
  }

  /** Rows with the same notice are told together. */
  noticeRow(key: MessageKey, row: number): void {
    const rows = this.rowsByNotice.get(key) ?? [];
    rows.push(row);
    this.rowsByNotice.set(key, rows);
  }

  /** Keeps a refusal as a problem, instead of letting it through. */
  attempt<T>(read: () => T): T | undefined {
    if (this.problems.length >= MOST_PROBLEMS) return undefined;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.push(error.data);
      return undefined;
    }
  }

  /** What `read` gives for each item that it neither refuses nor passes over. */
  readEach<Item, T>(items: readonly Item[], read: (item: Item) => T | undefined): T[] {
    return items.map((item) => this.attempt(() => read(item))).filter((item) => item !== undefined);
  }

  refuseFirstProblem(): void {
    const [first] = this.problems;
    if (first) throw new Refusal(first);
  }
}
