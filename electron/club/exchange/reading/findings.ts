import { isDeepStrictEqual } from 'node:util';
import { Refusal, type Message, type MessageParams, type RefusalData } from '#engine/refusal';
import { onSheet } from './grid';

/** Something that a file leaves open. The window asks it, and the command line warns of it. */
export interface Question<Answer extends string = string> {
  readonly topic: string;
  /** What it is asked of, where the topic may come up several times. */
  readonly subject: string;
  readonly text: Message;
  readonly options: readonly { readonly value: Answer; readonly label: Message }[];
  /** How the file is read. */
  readonly answer: Answer;
  /** The usual reading may well be wrong, so the window waits for the user's own answer. */
  readonly isPressing?: boolean;
  /** How to give the other answer on the command line. */
  readonly advice?: Message;
}

/** With no subject, it answers every question on its topic that has no answer of its own. */
export interface GivenAnswer {
  readonly topic: string;
  readonly subject?: string;
  readonly value: string;
}

/** Enough to mend a file in one go, and few enough to read. */
const MOST_PROBLEMS = 10;
const MOST_REMARKS = 100;
const MOST_LISTED = 8;

/** Rows or sheets, as a notice lists them. */
export function firstFew(all: readonly string[]): string {
  return all.slice(0, MOST_LISTED).join(', ') + (all.length > MOST_LISTED ? '…' : '');
}

/** What reading a file has to tell: problems, which stop the import, and notices, which do not. */
export class Findings {
  readonly problems: RefusalData[] = [];
  private readonly remarks: Message[] = [];
  private readonly rowsByNotice = new Map<MessageKey, Set<string>>();

  readonly questions: Question[] = [];
  private readonly asked = new Set<string>();
  private refusals = 0;
  private readonly answers: ReadonlyMap<string, string>;

  constructor(answers: readonly GivenAnswer[] = []) {
    this.answers = new Map(
      answers.map(({ topic, subject, value }) => [`${topic}\n${subject ?? ''}`, value]),
    );
  }

  /** Gives the user's answer, or else the question's usual one. */
  ask<Answer extends string>(question: Question<Answer>): Answer {
    const { topic, subject, options } = question;
    const isNew = this.asked.size < this.asked.add(`${topic}\n${subject}`).size;
    const given = this.answers.get(`${topic}\n${subject}`) ?? this.answers.get(`${topic}\n`);
    const answer = options.find(({ value }) => value === given)?.value;
    if (isNew) this.questions.push(answer ? { ...question, answer, isPressing: false } : question);
    return answer ?? question.answer;
  }

  get notices(): Message[] {
    const aboutRows = [...this.rowsByNotice].map(([key, all]) => {
      const rows = [...all];
      if (rows.every(Number)) rows.sort((a, b) => Number(a) - Number(b));
      return { key, params: { count: rows.length, rows: firstFew(rows) } };
    });
    return [...this.remarks, ...aboutRows];
  }

  notice(key: MessageKey, params: MessageParams = {}, parts?: Message['parts']): void {
    if (this.remarks.length < MOST_REMARKS)
      this.remarks.push({ key, params, ...(parts && { parts }) });
  }

  /** Rows with the same notice are told together. */
  noticeRow(key: MessageKey, row: number, sheet?: string): void {
    const rows = this.rowsByNotice.get(key) ?? new Set();
    this.rowsByNotice.set(key, rows.add(onSheet(row, sheet)));
  }

  /** Keeps a refusal as a problem, instead of letting it through. */
  attempt<T>(read: () => T): T | undefined {
    if (this.refusals >= MOST_PROBLEMS) return undefined;
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusals++;
      if (!this.problems.some((one) => isDeepStrictEqual(one, error.data)))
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
