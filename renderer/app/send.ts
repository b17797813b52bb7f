import type { CommandName, InputArguments, OutputOf } from '#api/commands';
import type { RefusalData } from '#engine/refusal';
import { invoke } from './bridge';
import { catchUpWith } from './live-query';
import { notifyFault, notifyRefusal, UNEXPECTED } from './notices';
import { ask } from './questions';
import { explain, hasWords, say, t } from './words';

/** A failure has no refusal where the user was asked a question and said no. */
export type Outcome<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly refusal?: RefusalData };

/** Runs a command, and resolves once the screen's queries show it. A refusal becomes a notice. */
export async function send<Name extends CommandName>(
  name: Name,
  ...input: InputArguments<Name>
): Promise<Outcome<OutputOf<Name>>> {
  const outcome = await attempt(name, ...input);
  if (!outcome.ok && outcome.refusal) notifyRefusal(outcome.refusal);
  return outcome;
}

/** Like `send`, for a caller that shows the refusal itself. */
export async function attempt<Name extends CommandName>(
  name: Name,
  ...[input]: InputArguments<Name>
): Promise<Outcome<OutputOf<Name>>> {
  const confirmed: string[] = [];
  for (;;) {
    const reply = await invoke(name, input, confirmed);
    if (reply.ok) {
      await catchUpWith(reply.revision);
      return { ok: true, value: reply.value };
    }

    const { refusal } = reply;
    if (refusal.code === UNEXPECTED.code) notifyFault();
    if (refusal.consequences) {
      if (!(await confirm(refusal))) return { ok: false };
      confirmed.push(refusal.code);
    } else if (!refusal.unsaved || !(await saveElsewhere(refusal))) {
      return { ok: false, refusal };
    }
  }
}

function confirm(question: RefusalData): Promise<boolean> {
  const ownAnswer = question.code.replace('.', '.confirm.');
  return ask({
    title: t('app.question'),
    text: explain(question),
    items: question.consequences?.map(say),
    yes: hasWords(ownAnswer) ? t(ownAnswer, question.params) : t('app.goAhead'),
  });
}

async function saveElsewhere(cause: RefusalData): Promise<boolean> {
  const agreed = await ask({
    title: t('club.unsaved.title'),
    text: `${explain(cause)} ${t('club.unsaved.advice')}`,
    yes: t('club.unsaved.saveElsewhere'),
  });
  if (!agreed) return false;
  const saved = await send('club.saveElsewhere');
  return saved.ok && saved.value !== null;
}
