/** Work that ends sooner is not worth a word. */
const SAY_AFTER_MS = 700;

interface Running {
  readonly ended: Promise<void>;
  readonly stopper: AbortController;
  readonly isWriting: boolean;
  saying?: NodeJS.Timeout;
}

/** What another process is doing with the club for this one. It does one thing at a time. */
export class LongWork {
  private running: Running | undefined;
  private readonly promised = new Set<Promise<unknown>>();

  /** `onBusy` hears of work that writes, or that somebody waits for. */
  constructor(private readonly onBusy?: (isBusy: boolean) => void) {}

  get isWriting(): boolean {
    return this.running?.isWriting ?? false;
  }

  async run<T>(isWriting: boolean, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    while (this.running) await this.whenDone();
    const { promise: ended, resolve: end } = Promise.withResolvers<undefined>();
    const running: Running = { ended, stopper: new AbortController(), isWriting };
    this.running = running;
    if (isWriting) this.sayBusy(running);
    try {
      return await work(running.stopper.signal);
    } finally {
      this.running = undefined;
      clearInterval(running.saying);
      if (running.saying) this.onBusy?.(false);
      end(undefined);
    }
  }

  /** Gives nothing where there is none. */
  whenDone(): Promise<void> | undefined {
    if (this.running) this.sayBusy(this.running);
    return this.running?.ended;
  }

  /** For a command that waits for something else before it comes to its long work. */
  promise<T>(command: () => Promise<T>): Promise<T> {
    const done = command().finally(() => this.promised.delete(done));
    this.promised.add(done);
    return done;
  }

  /** With the work that is promised. Gives nothing where there is none. */
  whenAllDone(): Promise<unknown> | undefined {
    const running = this.whenDone();
    return this.promised.size > 0 ? Promise.allSettled([running, ...this.promised]) : running;
  }

  /** What it was writing is then either all there or all absent, as after a crash. */
  stop(): void {
    this.running?.stopper.abort();
  }

  private sayBusy(running: Running): void {
    // Said again and again, for a window that has only just loaded.
    running.saying ??= setInterval(() => this.onBusy?.(true), SAY_AFTER_MS);
  }
}
