import type { RefusalData } from '#engine/refusal';

/** What the native menu asks of the window. */
export type MenuRequest =
  | { readonly kind: 'go'; readonly route: string }
  | { readonly kind: 'undo' | 'redo' | 'open' | 'close' | 'save-copy' | 'copy-report' }
  | { readonly kind: 'open-recent'; readonly index: number };

/** What the main process tells the windows. */
export type AppEvent =
  /** The club, or anything else that a query reads, has changed. */
  | { readonly type: 'changed'; readonly revision: number }
  | { readonly type: 'progress'; readonly task: string; readonly done: number; readonly of: number }
  /** What commands, or quitting, are waiting for; null once they no longer are. */
  | {
      readonly type: 'waiting';
      readonly reason: 'other-program' | 'long-work' | 'second-copy' | null;
    }
  | { readonly type: 'menu'; readonly request: MenuRequest }
  /** Something failed that no command was waiting for. */
  | { readonly type: 'trouble'; readonly refusal: RefusalData };
